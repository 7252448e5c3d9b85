"""Tables of cells: the subgroup masks, and the pixels of a quad."""

from dataclasses import dataclass

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.emulator import evaluate
from refgen.glsl.run.values import Array, Value
from refgen.render.figures import svg
from refgen.render.figures.lanes import LANES
from refgen.render.figures.running import watched_lanes

_BIT_LEFT, _BIT_WIDTH, _BIT_HEIGHT = 68, 28, 18
_PIXEL = 44


@dataclass(frozen=True)
class MaskTable:
    """A row for each lane, with the bits that it sees in a mask variable."""

    variable: str
    caption: str

    def draw(self) -> str:
        lanes, _ = watched_lanes(np.ones(LANES, np.bool_), LANES)
        masks = evaluate(self.variable, lanes=lanes).data[0].tolist()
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
            digits += [
                svg.spaced_text(columns, middle, bits),
                svg.text(svg.WIDTH - 34, middle, f"0x{mask:02X}"),
            ]
        frame = svg.rectangle(_BIT_LEFT - 1, top - 1, _BIT_WIDTH * LANES + 2, _BIT_HEIGHT * LANES + 2)
        parts = [svg.heading([f"{self.variable}.x"]), svg.group(names, opacity=svg.FAINT)]
        parts += [svg.stroke([frame], svg.GRID), svg.boxes(cells, svg.COLORS[0]), *digits]
        label = f"In lanes 0 to 7, {self.variable}.x is {', '.join(f'0x{mask:02X}' for mask in masks)}"
        return svg.picture(top + _BIT_HEIGHT * LANES + 3, label, parts)


@dataclass(frozen=True)
class Quad:
    """The values of `p` in a 2x2 quad, beside what a call makes of them."""

    call: str
    p: tuple[float, float, float, float]
    caption: str

    def draw(self) -> str:
        lanes, _ = watched_lanes(np.ones(4, np.bool_), 4, "fragment")
        p = np.array(self.p, np.float32)
        result = evaluate(self.call, {"p": Value(FLOAT, p)}, lanes=lanes).data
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
            _quad(self.call, result, 228, top, svg.COLORS[1]),
            svg.group([svg.stroke(guides, svg.INK), *names], opacity=svg.FAINT),
        ]
        given, got = (", ".join(map(svg.number, values)) for values in (p, result))
        return svg.picture(
            bottom + 20, f"In a quad, bottom row first, p is {given}; {self.call} is {got}", parts
        )


def _quad(title: str, values: Array, left: float, top: float, color: str) -> str:
    corners = [(left + _PIXEL * (lane % 2), top + _PIXEL * (1 - lane // 2)) for lane in range(4)]
    cells = svg.boxes((svg.rectangle(x, y, _PIXEL, _PIXEL) for x, y in corners), color)
    numbers = [
        svg.text(x + _PIXEL / 2, y + _PIXEL / 2, svg.number(value))
        for (x, y), value in zip(corners, values, strict=True)
    ]
    return "".join([svg.text(left + _PIXEL, svg.LINE / 2, title), cells, *numbers])
