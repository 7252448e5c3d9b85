"""Where each layout puts the members of a block, sixteen bytes to a row."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple, get_args

from refgen.figures import svg
from refgen.figures.fence import FigureError, FigureFence
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.emulator import Block, compile_shader
from refgen.glsl.errors import GlslError
from refgen.glsl.run.layout import Layout, Packing

_ROW_BYTES, _MOST_BYTES = 16, 512
_LEFT, _BYTE, _ROW = 30, 20.5, 19


class _Placed(NamedTuple):
    """A scalar in memory, named for the vector that it is part of."""

    offset: int
    size: int
    name: str
    member: int


def draw_block(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes("layouts")
    known = get_args(Packing)
    packings = fence.option("layouts").split(",") if fence.option("layouts") else known
    if not set(packings) <= set(known):
        raise FigureError(f"layouts lists any of {', '.join(known)}, with commas between")
    if not fence.lines:
        raise fence.lacks("the members of a block, such as `vec3 position;`")
    ruler = [svg.text(_LEFT + _BYTE * byte, 6, f"+{byte}") for byte in range(0, _ROW_BYTES, 4)]
    parts = [svg.group(ruler, font_size=svg.SMALL, opacity=svg.FAINT, text_anchor="start")]
    said, y = [], 14.0
    for packing in dict.fromkeys(packings):
        block = _block(fence, packing, catalog)
        layout = block.variable.layout
        assert layout
        members = list(zip(block.members, layout.members, strict=True))
        if any(part.element and part.length is None for _, part in layout.members):
            raise fence.lacks("a size for each array")
        if layout.size > _MOST_BYTES:
            raise fence.lacks(f"a block of at most {_MOST_BYTES} bytes, but {packing} takes {layout.size}")
        scalars = [
            _Placed(*scalar, number)
            for number, (item, (offset, part)) in enumerate(members)
            for scalar in _scalars(item.name, item.type, part, offset)
        ]
        rows = -(-layout.size // _ROW_BYTES)
        parts += [
            svg.heading([f"{packing}: ends at byte {layout.size}"], y),
            _grid(scalars, rows, y + svg.LINE),
        ]
        y += svg.LINE + _ROW * rows + 8
        said.append(f"In {packing}, " + ", ".join(f"{item.name} is at {at}" for item, (at, _) in members))
    return svg.picture(y - 6, f"Offsets in bytes. {'. '.join(said)}", parts)


def _block(fence: FigureFence, packing: str, catalog: Catalog) -> Block:
    """The block of the fence's lines. Those before the last that ends a struct come before it."""
    lines = [""] * (fence.lines[-1].number + 1)
    for line in fence.lines:
        lines[line.number - 1] = line.text
    last_struct = max((line.number for line in fence.lines if "}" in line.text), default=0)
    lines[last_struct] = f"layout({packing}) buffer Figure {{ {lines[last_struct]}"
    try:
        return compile_shader("\n".join(lines) + "}; void main() {}", "fragment", catalog=catalog).blocks[-1]
    except GlslError as error:
        raise FigureError(error.message, min(error.line, fence.lines[-1].number) or 1) from error


def _scalars(name: str, type: Type, layout: Layout, offset: int) -> Iterator[tuple[int, int, str]]:
    if isinstance(type, Struct):
        for (field, each), (at, part) in zip(type.fields, layout.members, strict=True):
            yield from _scalars(f"{name}.{field}", each, part, offset + at)
    elif layout.element:
        assert isinstance(type, ArrayOf | Basic)
        element = type.element if isinstance(type, ArrayOf) else type.shaped(*type.shape[1:])
        is_vector = isinstance(type, Basic) and len(type.shape) == 1
        for index in range(layout.length or 0):
            label = name if is_vector else f"{name}[{index}]"
            yield from _scalars(label, element, layout.element, offset + index * layout.stride)
    else:
        yield offset, layout.size, name


def _grid(scalars: list[_Placed], rows: int, top: float) -> str:
    frames = [svg.rectangle(_LEFT, top + _ROW * row, _BYTE * _ROW_BYTES, _ROW) for row in range(rows)]
    starts = [svg.text(_LEFT - 5, top + _ROW * (row + 0.5), str(_ROW_BYTES * row)) for row in range(rows)]
    boxes: dict[str, list[str]] = {color: [] for color in svg.COLORS}
    names = []
    for (row, name, member), run in groupby(sorted(scalars), lambda s: (s.offset // _ROW_BYTES, *s[2:])):
        joined = list(run)
        left, y = _LEFT + _BYTE * (joined[0].offset % _ROW_BYTES), top + _ROW * row
        width = _BYTE * sum(scalar.size for scalar in joined)
        boxes[svg.COLORS[member % len(svg.COLORS)]].append(
            svg.rectangle(left + 1, y + 1, width - 2, _ROW - 2)
        )
        room = int((width - 3) / svg.CHARACTER)
        # The end of a name is what tells an element or a field from its neighbours.
        names.append(
            svg.text(left + width / 2, y + _ROW / 2, name if len(name) <= room else f"…{name[1 - room :]}")
        )
    faint = svg.group(starts, font_size=svg.SMALL, opacity=svg.FAINT, text_anchor="end")
    return "".join(
        [svg.stroke(frames, svg.GRID), faint, *(svg.boxes(p, c) for c, p in boxes.items()), *names]
    )
