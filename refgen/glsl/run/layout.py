"""Where std140 and std430 put each part of a value. Sizes and offsets count 32-bit words."""

from collections.abc import Iterable
from typing import NamedTuple

from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type

WORD = 4  # bytes
_VEC4 = 4


class Layout(NamedTuple):
    size: int  # without the elements of a runtime-sized array
    alignment: int
    scalar: str = ""  # of a scalar
    # Of a vector, matrix or array
    element: "Layout | None" = None
    length: int | None = None
    stride: int = 0
    # Of a struct or block: each member's offset and layout
    members: "tuple[tuple[int, Layout], ...]" = ()


def round_up(size: int, alignment: int) -> int:
    return -(-size // alignment) * alignment


def layout_of(type: Type, *, std140: bool = False, row_major: bool = False) -> Layout:
    if isinstance(type, Struct):
        members = [layout_of(member, std140=std140, row_major=row_major) for _, member in type.fields]
        alignment = max(_VEC4 if std140 else 1, *(member.alignment for member in members))
        placed = []
        end = 0
        for member in members:
            placed.append((round_up(end, member.alignment), member))
            end = placed[-1][0] + member.size
        return Layout(round_up(end, alignment), alignment, members=tuple(placed))
    if isinstance(type, ArrayOf):
        return _array(layout_of(type.element, std140=std140, row_major=row_major), type.length, std140)
    assert isinstance(type, Basic)
    width = 2 if type.scalar == "double" else 1
    scalar = Layout(width, width, type.scalar)
    if len(type.shape) < 2:
        return _vector(scalar, type.shape[0]) if type.shape else scalar
    columns, rows = type.shape
    if not row_major:
        return _array(_vector(scalar, rows), columns, std140)
    stored = _array(_vector(scalar, columns), rows, std140)
    column = Layout(stored.size, width, element=scalar, length=rows, stride=stored.stride)
    return stored._replace(element=column, length=columns, stride=width)


def block_layout(members: Iterable[tuple[int, Layout]]) -> Layout:
    placed = tuple(members)
    return Layout(max(offset + member.size for offset, member in placed), _VEC4, members=placed)


def _vector(scalar: Layout, length: int) -> Layout:
    alignment = scalar.size * (2 if length == 2 else 4)
    return Layout(scalar.size * length, alignment, element=scalar, length=length, stride=scalar.size)


def _array(element: Layout, length: int | None, std140: bool) -> Layout:
    alignment = max(element.alignment, _VEC4 if std140 else 1)
    stride = round_up(element.size, alignment)
    return Layout(stride * (length or 0), alignment, element=element, length=length, stride=stride)
