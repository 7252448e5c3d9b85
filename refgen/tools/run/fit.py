"""Compares the dtype and the rows of a .npy array with the block that its bytes are to fill."""

from collections.abc import Iterator
from math import prod
from typing import Any, NamedTuple

import numpy as np

from refgen.glsl.catalog.types import UINT, ArrayOf, Basic, Scalar, Type
from refgen.glsl.run.data import parts, scalar_count
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.program import Block
from refgen.glsl.run.values import Array, dtype_of

Dtype = np.dtype[Any]


class Mismatch(NamedTuple):
    message: str  # to follow the file's name
    is_refused: bool = False  # else it may be meant


def stored_scalars(type: Type) -> set[Scalar]:
    """A bool or a counter is held as a uint."""
    found = {part.scalar for part in parts(type) if isinstance(part, Basic)}
    return {UINT.scalar if scalar.kind == "bool" else scalar for scalar in found} or {UINT.scalar}


def file_dtype(scalar: Scalar) -> Dtype:
    """A .npy file has no small floats, so it holds their bits."""
    dtype = np.dtype(dtype_of(scalar))
    return np.dtype(f"u{dtype.itemsize}") if scalar.encoding else dtype


def dtype_mismatch(dtype: Dtype, name: str, scalars: set[Scalar]) -> Mismatch | None:
    held = set(map(file_dtype, scalars))
    floats = sorted(each.name for each in held if each.kind == "f")
    others = sorted(set(_scalar_dtypes(dtype)) - held, key=str)
    if not others:
        return None
    holds = f"but {name} holds {' and '.join(sorted(scalars))}"
    for other in others:
        if other.kind == "f" and floats and other.name not in floats:
            if dtype.names:
                return Mismatch(f"has a field of {other.name}, {holds}: make it {floats[0]}", True)
            wanted = "complex64" if dtype.kind == "c" and floats[0] == "float32" else floats[0]
            return Mismatch(f"is {dtype.name}, {holds}: convert it with array.astype(np.{wanted})", True)
    what = f"has a field of {others[0]}" if dtype.names else f"is {dtype}"
    return Mismatch(f"{what}, {holds}: its bytes are not converted")


def _scalar_dtypes(dtype: Dtype) -> Iterator[Dtype]:
    """A complex number is two floats, and padding is nothing."""
    dtype = dtype.base
    if dtype.names:
        for name in dtype.names:
            yield from _scalar_dtypes(dtype[name])
    elif dtype.kind == "c":
        yield np.zeros(0, dtype).real.dtype
    elif dtype.kind != "V":
        yield dtype


def stride_mismatch(array: Array, block: Block) -> Mismatch | None:
    """Whether the rows of `array` miss the elements of the array that ends the block."""
    assert block.variable.layout
    item, (offset, layout) = block.members[-1], block.variable.layout.members[-1]
    if not (isinstance(item.type, ArrayOf) and layout.element) or (offset and layout.length):
        return None
    stride, packed = layout.stride, _packed_size(layout.element)
    # Any number of the last axes may make up an element, as (height, width, 4) does for vec4[].
    rows = [array.shape[axis:] for axis in range(1, array.ndim + 1)]
    sizes = [prod(row) * array.itemsize for row in rows]
    if not rows or stride in sizes:
        return _misplaced_fields(array.dtype, item.name, layout.element)
    steps = f"but {item.name} is {item.type}, whose stride is {stride} bytes"
    if packed < stride and packed in sizes:
        row = rows[sizes.index(packed)]
        is_one_element = bool(array.dtype.names) or array.itemsize * scalar_count(item.type.element) >= packed
        # A flat array may have the padding, or the block's other members, among its numbers.
        fills_block = layout.length and array.nbytes >= layout.size
        has_padding = not row and (offset or array.ndim > 1 or fills_block)
        if is_one_element and (array.dtype.names or not has_padding):
            advice = _padding(array, row, layout)
            return Mismatch(f"has {packed} bytes for each element, {steps}: {advice}", True)
    is_flat = array.ndim == 1 and not array.dtype.names
    if packed == stride and (is_flat or scalar_count(item.type.element) == 1):
        return None
    return Mismatch(f"has the shape {array.shape}, with rows of {sizes[0]} bytes, {steps}")


def _packed_size(layout: Layout) -> int:
    """In bytes, without padding."""
    if layout.element:
        return (layout.length or 1) * _packed_size(layout.element)
    return sum(_packed_size(member) for _, member in layout.members) or layout.size


def _misplaced_fields(dtype: Dtype, name: str, element: Layout) -> Mismatch | None:
    given = [field[1] for field in (dtype.fields or {}).values()]
    wanted = [offset for offset, _ in element.members]
    if wanted and len(given) == len(wanted) and given != wanted:
        return Mismatch(f"has fields at the offsets {given}, but the members of {name} are at {wanted}")
    return None


def _padding(array: Array, row: tuple[int, ...], layout: Layout) -> str:
    """How to bring a row to the stride."""
    assert layout.element
    if offsets := [offset for offset, _ in layout.element.members]:
        return f"pad each to {layout.stride} bytes, with its members at the offsets {offsets}"
    innermost = layout
    while innermost.element and innermost.element.element and innermost.element.element.element:
        innermost = innermost.element
    width = innermost.stride // array.itemsize
    if not row:
        return f"pad it with np.pad(array[:, None], [(0, 0), (0, {width - 1})])"
    if row[-1] < width and prod(row[:-1]) * innermost.stride == layout.stride:
        widths = [(0, 0)] * (array.ndim - 1) + [(0, width - row[-1])]
        return f"pad it with np.pad(array, {widths})"
    return f"pad each vector in it to {innermost.stride} bytes"
