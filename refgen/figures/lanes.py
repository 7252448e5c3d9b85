"""What each lane of a subgroup gives to a function, and what it gets back."""

import re
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from refgen.figures import svg
from refgen.figures.fence import FenceLine, FigureFence
from refgen.figures.scope import FigureScope, blaming
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import BOOL, UINT
from refgen.glsl.emulator import Options, Resources, compile_shader, run_compute
from refgen.glsl.run.values import Mask, Value

LANES = 8
_LEFT, _PITCH, _BOX_WIDTH, _BOX_HEIGHT = 48, 39, 35, 22
_WIRES = 44  # the height between what is given and what is got
_RELAY_STEPS = 10_000

# How values travel: from one lane each, through a pool, along a scan, or straight down
_WIRINGS = ("moves", "pools", "inclusive", "exclusive", "own")


class _Exchange(NamedTuple):
    given: dict[str, Value]
    setup: list[FenceLine]
    call: FenceLine


class _Wiring(NamedTuple):
    kind: str
    active: Mask
    pool: int = LANES  # how many lanes share one


def draw_lanes(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes("wires", "off", "cluster")
    active = np.arange(LANES) != int(fence.option("off", list(map(str, range(LANES)))) or -1)
    pool = int(fence.option("cluster", ("2", "4")) or LANES)
    exchange, scope = _read(fence), FigureScope(catalog, active, LANES)
    scope.variables |= exchange.given
    for line in exchange.setup:
        if not line.definition:
            raise line.error("write `name: 8 values`, `name = GLSL` or `gets: GLSL`")
        scope.variables[line.definition[0]] = scope.run(line.definition[1], line)
    result = scope.run(exchange.call.value, exchange.call)
    if result.type.shape and result.type != UINT.shaped(4):
        raise exchange.call.error(f"a lane has room for a scalar or a ballot, but this is {result.type}")
    return _picture(exchange, result, scope.undefined, _Wiring(fence.option("wires", _WIRINGS), active, pool))


def draw_relay(fence: FigureFence, catalog: Catalog) -> str:
    """An exchange through `shared uint slots[]`, by statements that know `lane` and `value`."""
    fence.takes()
    exchange = _read(fence)
    if list(exchange.given) != ["value"] or exchange.given["value"].type != UINT:
        raise fence.lacks("one row of numbers, `value: 3 1 4 1 5 9 2 6`")
    shader = f"""layout(local_size_x = {LANES}) in;
        shared uint slots[{LANES}];
        buffer Data {{ uint values[{LANES}]; }};
        void main() {{
            uint lane = gl_SubgroupInvocationID, value = values[lane];
            {" ".join(line.text for line in exchange.setup)}
            values[lane] = {exchange.call.value};
        }}"""
    with blaming([*exchange.setup, exchange.call][0]):
        resources = Resources(compile_shader(shader, "compute", catalog=catalog))
        resources.set("values", exchange.given["value"].data[:, None])
        run = run_compute(resources, options=Options(subgroup_size=LANES, max_steps=_RELAY_STEPS))
    if run.faults:
        raise exchange.call.error(run.faults[0].message)
    result, active = Value(UINT, np.ravel(resources.get("values")[1])), np.ones(LANES, np.bool_)
    return _picture(exchange, result, ~active, _Wiring("moves", active))


def _read(fence: FigureFence) -> _Exchange:
    if not fence.lines or fence.lines[-1].key != "gets":
        raise fence.lacks("a last line `gets: GLSL`")
    *lines, call = fence.lines
    rows = [line for line in lines if line.key.isidentifier() and line.value]
    return _Exchange(
        {row.key: _value(row) for row in rows}, [each for each in lines if each not in rows], call
    )


def _picture(exchange: _Exchange, result: Value, undefined: Mask, wiring: _Wiring) -> str:
    active, call = wiring.active, exchange.call.value
    given = {name: _cells(value) for name, value in exchange.given.items()}
    got = ["?" if unknown else cell for cell, unknown in zip(_cells(result), undefined, strict=True)]

    lines = [row for code in (*(line.text for line in exchange.setup), call) for row in svg.wrapped(code)]
    y = svg.LINE * len(lines) + 14
    numbers = svg.spaced_text(map(_centre, range(LANES)), y, "".join(map(str, range(LANES))))
    parts = [svg.heading(lines), svg.group([_row_name("lane", y), numbers], opacity=svg.FAINT)]
    y += 10
    for name, cells in given.items():
        parts.append(_row(name, cells, y, active, svg.COLORS[0]))
        y += _BOX_HEIGHT + 4
    if wiring.kind == "moves":
        sources = _sources([[], *given.values()][-1], got, active, exchange.call)
        wires = [_curved(source, lane, y - 4, y + _WIRES - 6) for lane, source in sources.items()]
    else:
        wires = _straight_wires(wiring, y - 4) if wiring.kind else []
    parts.append(svg.stroke(wires, svg.INK, opacity=svg.FAINT))
    y += _WIRES - 4 if wiring.kind else 0
    parts.append(_row("gets", got, y, active, svg.COLORS[1]))
    if result.type.shape:
        y += _BOX_HEIGHT
        binary = f"x is {result.data[0, 0]:0{LANES}b} in binary, lane 0 last"
        parts.append(svg.text(_centre(3.5), y + 14, binary, opacity=svg.FAINT))

    def spoken(cells: list[str]) -> str:
        words = ({"?": "undefined", "T": "true", "F": "false"}.get(cell, cell) for cell in cells)
        return ", ".join(word if on else "inactive" for word, on in zip(words, active, strict=True))

    inputs = "".join(f"{name} is {spoken(cells)}; " for name, cells in given.items())
    return svg.picture(y + _BOX_HEIGHT + 2, f"In lanes 0 to 7, {inputs}{call} is {spoken(got)}", parts)


def _sources(gave: list[str], got: list[str], active: Mask, call: FenceLine) -> dict[int, int]:
    """For each lane with a result, the lane that gave that value."""
    lanes = [lane for lane in range(LANES) if active[lane] and got[lane] != "?"]
    if any(gave.count(got[lane]) != 1 for lane in lanes):
        raise call.error("to draw where values move, each result must stand exactly once in the last row")
    return {lane: gave.index(got[lane]) for lane in lanes}


def _straight_wires(wiring: _Wiring, top: float) -> list[str]:
    lanes = np.flatnonzero(wiring.active).tolist()
    middle, bottom = top + _WIRES / 2, top + _WIRES - 2

    def down(start: float) -> list[str]:
        return [svg.arrow((_centre(lane), start), (_centre(lane), bottom)) for lane in lanes]

    match wiring.kind:
        case "pools":
            pools = [
                [lane for lane in lanes if lane // wiring.pool == n] for n in range(LANES // wiring.pool)
            ]
            return down(top) + [svg.line([(_centre(p[0]), middle), (_centre(p[-1]), middle)]) for p in pools]
        case "inclusive":
            onward = (((_centre(a), middle), (_centre(b) - 2, middle)) for a, b in pairwise(lanes))
            return down(top) + [svg.arrow(*ends) for ends in onward]
        case "exclusive":
            # A lane's own value joins the running total just after the lane has read it.
            joins = [
                svg.arrow((_centre(lane), top), (_centre(lane) + _PITCH / 2, middle - 1))
                for lane in lanes[:-1]
            ]
            return [*joins, svg.line([(_LEFT, middle), (_centre(lanes[-1]), middle)]), *down(middle)]
    return down(top)


def _curved(source: int, target: int, top: float, bottom: float) -> str:
    start, end, middle = _centre(source), _centre(target), (top + bottom) / 2
    bend = " ".join(map(svg.pair, [(start, middle), (end, middle - 6), (end, bottom)]))
    return f"M{svg.pair((start, top))}C{bend}m-2.5-4.5 2.5 4.5 2.5-4.5"


def _value(row: FenceLine) -> Value:
    cells = row.value.split()
    if len(cells) == LANES and set(cells) <= {"T", "F"}:
        return Value(BOOL, np.array(cells) == "T")
    if len(cells) == LANES and all(re.fullmatch("[0-9]{1,4}", cell) for cell in cells):
        return Value(UINT, np.array(cells).astype(np.uint32))
    raise row.error(f"a row has {LANES} values: each T or F, or each a whole number below 10000")


def _cells(value: Value) -> list[str]:
    """A ballot is shown by its first word, which is all that eight lanes use."""
    numbers = np.broadcast_to(np.atleast_2d(value.data)[0], LANES).tolist()
    if value.type == BOOL:
        return ["T" if truth else "F" for truth in numbers]
    return [f"0x{n:02X}" if value.type.shape else "max" if n == 2**32 - 1 else f"{n:.4g}" for n in numbers]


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
