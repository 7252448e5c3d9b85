"""What each lane of a subgroup gives to a function, and what it gets back."""

from dataclasses import dataclass
from itertools import pairwise
from typing import Literal

import numpy as np

from refgen.glsl.catalog.types import BOOL, UINT
from refgen.glsl.emulator import Options, Resources, compile_shader, evaluate, run_compute
from refgen.glsl.run.values import Mask, Value
from refgen.render.figures import svg
from refgen.render.figures.running import define, watched_lanes

LANES = 8
_LEFT, _PITCH, _BOX_WIDTH, _BOX_HEIGHT = 48, 39, 35, 22
_WIRES = 44  # the height between what is given and what is got

# How values travel: from one lane each, through a pool, along a scan, or not at all
Wiring = Literal["moves", "pools", "inclusive", "exclusive", "own", ""]


@dataclass(frozen=True)
class Exchange:
    call: str
    # Each name, then its value in each lane: "vote T F T ...". With "moves", the last row's values differ.
    gives: tuple[str, ...]
    wiring: Wiring
    caption: str
    inactive: int | None = None
    pool: int = LANES  # how many lanes share one
    setup: tuple[str, ...] = ()  # definitions that `call` uses

    def draw(self) -> str:
        active = np.arange(LANES) != self.inactive
        given = {name: cells for name, *cells in map(str.split, self.gives)}
        result, undefined = self._run({name: _value(cells) for name, cells in given.items()}, active)
        got = ["?" if unknown else cell for cell, unknown in zip(_cells(result), undefined, strict=True)]

        lines = [*self.setup, self.call]
        y = svg.LINE * len(lines) + 14
        numbers = svg.spaced_text(map(_centre, range(LANES)), y, "".join(map(str, range(LANES))))
        parts = [svg.heading(lines), svg.group([_row_name("lane", y), numbers], opacity=svg.FAINT)]
        y += 10
        for name, cells in given.items():
            parts.append(_row(name, cells, y, active, svg.COLORS[0]))
            y += _BOX_HEIGHT + 4
        if self.wiring:
            wires = self._wires([*given.values()][-1], got, active, y - 4)
            parts.append(svg.stroke(wires, svg.INK, opacity=svg.FAINT))
            y += _WIRES - 4
        parts.append(_row("gets", got, y, active, svg.COLORS[1]))
        if result.type.shape:
            y += _BOX_HEIGHT
            binary = f"x is {result.data[0, 0]:0{LANES}b} in binary, lane 0 last"
            parts.append(svg.text(_centre(3.5), y + 14, binary, opacity=svg.FAINT))

        def spoken(cells: list[str]) -> str:
            words = ({"?": "undefined", "T": "true", "F": "false"}.get(cell, cell) for cell in cells)
            return ", ".join(word if on else "inactive" for word, on in zip(words, active, strict=True))

        inputs = "".join(f"{name} is {spoken(cells)}; " for name, cells in given.items())
        return svg.picture(
            y + _BOX_HEIGHT + 2, f"In lanes 0 to 7, {inputs}{self.call} is {spoken(got)}", parts
        )

    def _run(self, given: dict[str, Value], active: Mask) -> tuple[Value, Mask]:
        """The result, and the lanes in which it is undefined."""
        lanes, undefined = watched_lanes(active, LANES)
        return evaluate(self.call, define(self.setup, lanes, **given), lanes=lanes), undefined

    def _wires(self, gave: list[str], got: list[str], active: Mask, top: float) -> list[str]:
        lanes = np.flatnonzero(active).tolist()
        middle, bottom = top + _WIRES / 2, top + _WIRES - 2

        def down(source: int, target: int, start: float = top) -> str:
            return svg.arrow((_centre(source), start), (_centre(target), bottom))

        def across(first: int, last: int) -> str:
            return svg.line([(_centre(first), middle), (_centre(last), middle)])

        match self.wiring:
            case "moves":
                return [
                    _curved(gave.index(got[lane]), lane, top, bottom) for lane in lanes if got[lane] != "?"
                ]
            case "pools":
                pools = [
                    [lane for lane in lanes if lane // self.pool == n] for n in range(LANES // self.pool)
                ]
                return [*(down(lane, lane) for lane in lanes), *(across(p[0], p[-1]) for p in pools)]
            case "inclusive":
                onward = (((_centre(a), middle), (_centre(b) - 2, middle)) for a, b in pairwise(lanes))
                return [*(down(lane, lane) for lane in lanes), *(svg.arrow(*ends) for ends in onward)]
            case "exclusive":
                # A lane's own value joins the running total just after the lane has read it.
                joins = [
                    svg.arrow((_centre(lane), top), (_centre(lane) + _PITCH / 2, middle - 1))
                    for lane in lanes[:-1]
                ]
                start = svg.line([(_LEFT, middle), (_centre(lanes[-1]), middle)])
                return [*joins, start, *(down(lane, lane, middle) for lane in lanes)]
        return [down(lane, lane) for lane in lanes]


class Relay(Exchange):
    """An exchange through `shared uint slots[]`. Its `setup` holds statements, and no lane is inactive."""

    def _run(self, given: dict[str, Value], active: Mask) -> tuple[Value, Mask]:
        shader = f"""layout(local_size_x = {LANES}) in;
            shared uint slots[{LANES}];
            buffer Data {{ uint values[{LANES}]; }};
            void main() {{
                uint lane = gl_SubgroupInvocationID, value = values[lane];
                {" ".join(self.setup)}
                values[lane] = {self.call};
            }}"""
        resources = Resources(compile_shader(shader, "compute"))
        resources.set("values", given["value"].data[:, None])
        run_compute(resources, options=Options(subgroup_size=LANES))
        return Value(UINT, np.ravel(resources.get("values")[1])), ~active


def _curved(source: int, target: int, top: float, bottom: float) -> str:
    start, end, middle = _centre(source), _centre(target), (top + bottom) / 2
    bend = " ".join(map(svg.pair, [(start, middle), (end, middle - 6), (end, bottom)]))
    return f"M{svg.pair((start, top))}C{bend}m-2.5-4.5 2.5 4.5 2.5-4.5"


def _value(cells: list[str]) -> Value:
    if cells[0] in "TF":
        return Value(BOOL, np.array(cells) == "T")
    return Value(UINT, np.array(cells).astype(np.uint32))


def _cells(value: Value) -> list[str]:
    """A ballot is shown by its first word, which is all that eight lanes use."""
    numbers = np.broadcast_to(np.atleast_2d(value.data)[0], LANES).tolist()
    if value.type == BOOL:
        return ["T" if truth else "F" for truth in numbers]
    return [f"0x{n:02X}" if value.type.shape else "max" if n == 2**32 - 1 else str(n) for n in numbers]


def _centre(lane: float) -> float:
    return _LEFT + _PITCH * lane + _BOX_WIDTH / 2 + 0.5


def _row_name(name: str, y: float) -> str:
    return svg.text(2, y, name, text_anchor="start")


def _row(name: str, cells: list[str], top: float, active: Mask, color: str) -> str:
    middle = top + _BOX_HEIGHT / 2
    kinds = [
        None if not on else svg.UNDEFINED if cell == "?" else color
        for cell, on in zip(cells, active, strict=True)
    ]

    def outlines(kind: str | None) -> list[str]:
        lefts = (_centre(lane) - _BOX_WIDTH / 2 for lane in range(LANES) if kinds[lane] == kind)
        return [svg.rectangle(left, top, _BOX_WIDTH, _BOX_HEIGHT) for left in lefts]

    words = [svg.text(_centre(lane), middle, cell) for lane, cell in enumerate(cells) if active[lane]]
    idle = [svg.text(_centre(lane), middle, "off") for lane in range(LANES) if not active[lane]]
    return "".join(
        [
            _row_name(name, middle),
            svg.boxes(outlines(color), color),
            svg.stroke(outlines(svg.UNDEFINED), svg.UNDEFINED, stroke_width=1.5),
            svg.group(
                [svg.stroke(outlines(None), svg.INK, stroke_dasharray="2 3"), *idle], opacity=svg.FAINT
            ),
            *words,
        ]
    )
