"""Where the std140, std430 and scalar layouts put each part of a value. Sizes and offsets count bytes."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from refgen.glsl.catalog.types import ArrayOf, Basic, Scalar, Struct, Type

Packing = Literal["std140", "std430", "scalar"]

COUNTER_BYTES = 4  # of an atomic counter
_STD140_ALIGNMENT = 16  # of every array and struct


class Layout(NamedTuple):
    size: int  # without the elements of a runtime-sized array
    alignment: int
    grain: int  # the size of its smallest scalar
    scalar: Scalar | None = None  # of a scalar
    # Of a vector, matrix or array
    element: "Layout | None" = None
    length: int | None = None
    stride: int = 0
    # Of a struct or block: each member's offset and layout
    members: "tuple[tuple[int, Layout], ...]" = ()


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def layout_of(type: Type, packing: Packing = "std430", *, row_major: bool = False) -> Layout:
    if isinstance(type, Struct):
        return _struct([layout_of(each, packing, row_major=row_major) for _, each in type.fields], packing)
    if isinstance(type, ArrayOf):
        return _array(layout_of(type.element, packing, row_major=row_major), type.length, packing)
    assert isinstance(type, Basic)
    size = type.scalar.bits // 8
    scalar = Layout(size, size, size, type.scalar)
    if len(type.shape) < 2:
        return _vector(scalar, type.shape[0], packing) if type.shape else scalar
    columns, rows = type.shape
    if not row_major:
        return _array(_vector(scalar, rows, packing), columns, packing)
    stored = _array(_vector(scalar, columns, packing), rows, packing)
    return stored._replace(element=stored._replace(element=scalar), length=columns, stride=size)


def block_layout(members: Iterable[tuple[int, Layout]]) -> Layout:
    """Of members whose offsets are settled."""
    placed = tuple(members)
    return Layout(
        max(offset + member.size for offset, member in placed),
        max(member.alignment for _, member in placed),
        min(member.grain for _, member in placed),
        members=placed,
    )


def path_to(offset: int, type: Type, layout: Layout) -> str:
    """The way to the scalar, vector or matrix that is at an offset, such as `.lights[2].color`."""
    if isinstance(type, ArrayOf) and layout.element:
        index, rest = divmod(offset, layout.stride)
        return f"[{index}]{path_to(rest, type.element, layout.element)}"
    if isinstance(type, Struct):
        number = sum(start <= offset for start, _ in layout.members) - 1
        (name, member_type), (start, member) = type.fields[number], layout.members[number]
        return f".{name}{path_to(offset - start, member_type, member)}"
    return ""


def _struct(members: Iterable[Layout], packing: Packing) -> Layout:
    placed = []
    end = 0
    for member in members:
        placed.append((round_up(end, member.alignment), member))
        end = placed[-1][0] + member.size
    return _padded(block_layout(placed), packing)


def _vector(scalar: Layout, length: int, packing: Packing) -> Layout:
    alignment = scalar.size * (1 if packing == "scalar" else 2 if length == 2 else 4)
    return Layout(scalar.size * length, alignment, scalar.grain, None, scalar, length, scalar.size)


def _array(element: Layout, length: int | None, packing: Packing) -> Layout:
    padded = _padded(element, packing)
    stride = round_up(element.size, padded.alignment)
    size = stride * (length - 1) + padded.size if length else 0
    return Layout(size, padded.alignment, element.grain, None, element, length, stride)


def _padded(layout: Layout, packing: Packing) -> Layout:
    """With the alignment, and the padding at the end, that a struct or an array's element has."""
    if packing == "scalar":
        return layout
    alignment = max(layout.alignment, _STD140_ALIGNMENT if packing == "std140" else 1)
    return layout._replace(size=round_up(layout.size, alignment), alignment=alignment)
