"""Tables of cells: the subgroup masks, and the pixels of a quad."""

import re

import numpy as np

from refgen.figures import svg
from refgen.figures.fence import FigureFence
from refgen.figures.lanes import LANES
from refgen.figures.scope import FigureScope
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import FLOAT, UINT
from refgen.glsl.run.values import Array, Value

_BIT_LEFT, _BIT_WIDTH, _BIT_HEIGHT = 68, 28, 18
_PIXEL = 44


def draw_mask(fence: FigureFence, catalog: Catalog) -> str:
    """A row for each lane, with the bits that it sees in a mask."""
    fence.takes()
    if len(fence.lines) != 1:
        raise fence.lacks("one line, such as `gl_SubgroupLtMask`")
    (line,) = fence.lines
    value = FigureScope(catalog, np.ones(LANES, np.bool_), LANES).value(line.text, line)
    if value.type != UINT.shaped(4) or (value.data[0] >> LANES).any():
        raise line.error(f"a mask is a uvec4 with a bit for each of {LANES} lanes")
    masks = np.broadcast_to(value.data[0], LANES).tolist()
    columns = [_BIT_LEFT + _BIT_WIDTH * (column + 0.5) for column in range(LANES)]
    top = svg.LINE + 24
    cells, digits = [], []
    names = [
        svg.text(2, top - 10, "bit", text_anchor="start"),
        svg.spaced_text(columns, top - 10, "76543210"),
    ]
    for lane, mask in enumerate(masks):
        y, bits = top + _BIT_HEIGHT * lane, f"{mask:0{LANES}b}"
        cells += [
            svg.rectangle(x - _BIT_WIDTH / 2 + 1, y + 1, _BIT_WIDTH - 2, _BIT_HEIGHT - 2)
            for x, bit in zip(columns, bits, strict=True)
            if bit == "1"
        ]
        middle = y + _BIT_HEIGHT / 2
        names.append(svg.text(2, middle, f"lane {lane}", text_anchor="start"))
        digits += [svg.spaced_text(columns, middle, bits), svg.text(svg.WIDTH - 34, middle, f"0x{mask:02X}")]
    frame = svg.rectangle(_BIT_LEFT - 1, top - 1, _BIT_WIDTH * LANES + 2, _BIT_HEIGHT * LANES + 2)
    parts = [svg.heading([f"{line.text}.x"]), svg.group(names, opacity=svg.FAINT)]
    parts += [svg.stroke([frame], svg.GRID), svg.boxes(cells, svg.COLORS[0]), *digits]
    label = f"In lanes 0 to 7, {line.text}.x is {', '.join(f'0x{mask:02X}' for mask in masks)}"
    return svg.picture(top + _BIT_HEIGHT * LANES + 3, label, parts)


def draw_quad(fence: FigureFence, catalog: Catalog) -> str:
    """The values of `p` in a 2x2 quad, beside what a call makes of them."""
    fence.takes()
    if [line.key for line in fence.lines] != ["p", "gets"]:
        raise fence.lacks("the two lines `p: 1 3 2 8` and `gets: GLSL`")
    row, call = fence.lines
    if not re.fullmatch(r"(-?[0-9]{1,4}(\.[0-9]+)?\s+){4}", f"{row.value} "):
        raise row.error("p has four numbers below 10000, the bottom row first")
    p = np.array(row.value.split(), np.float32)
    scope = FigureScope(catalog, np.ones(4, np.bool_), 4, "fragment")
    scope.variables["p"] = Value(FLOAT, p)
    value = scope.value(call.value, call)
    if value.type.shape:
        raise call.error(f"a pixel has room for one number, but this is {value.type}")
    result = np.broadcast_to(value.data, 4)
    top = svg.LINE + 6
    bottom = top + 2 * _PIXEL
    guides = [
        svg.arrow((160, top + _PIXEL), (208, top + _PIXEL), barb=7),
        svg.arrow((42, bottom + 10), (110, bottom + 10)),
        svg.arrow((42, bottom + 10), (42, top + 30)),
    ]
    names = [svg.text(120, bottom + 9, "x"), svg.text(42, top + 18, "y")]
    parts = [
        _quad("p", p, 52, top, svg.COLORS[0]),
        _quad(call.value, result, 228, top, svg.COLORS[1]),
        svg.group([svg.stroke(guides, svg.INK), *names], opacity=svg.FAINT),
    ]
    given, got = (", ".join(map(svg.number, values)) for values in (p, result))
    label = f"In a quad, bottom row first, p is {given}; {call.value} is {got}"
    return svg.picture(bottom + 20, label, parts)


def _quad(title: str, values: Array, left: float, top: float, color: str) -> str:
    corners = [(left + _PIXEL * (lane % 2), top + _PIXEL * (1 - lane // 2)) for lane in range(4)]
    cells = svg.boxes((svg.rectangle(x, y, _PIXEL, _PIXEL) for x, y in corners), color)
    numbers = [
        svg.text(x + _PIXEL / 2, y + _PIXEL / 2, svg.number(value))
        for (x, y), value in zip(corners, values, strict=True)
    ]
    return "".join([svg.text(svg.kept_inside(left + _PIXEL, title), svg.LINE / 2, title), cells, *numbers])
