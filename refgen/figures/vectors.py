"""Diagrams of vectors."""

import math
from typing import NamedTuple

import numpy as np

from refgen.figures import svg
from refgen.figures.fence import FenceLine, FigureFence
from refgen.figures.scope import FigureScope, printed
from refgen.glsl.catalog import Catalog
from refgen.glsl.run.values import Array

_UNIT = 90  # the length of a unit vector
_MARGIN = 24
_LONGEST = svg.WIDTH / _UNIT
# Where the axes of a vec3 point on the page
_OBLIQUE = np.array([(-0.5, -0.45), (1, 0), (0, 1)])
_STYLES = {
    "input": svg.COLORS[0], "other": svg.COLORS[2], "result": svg.COLORS[1], "measure": svg.COLORS[1],
    "guide": svg.INK,
}  # fmt: skip
# The corners of what is drawn behind the vectors
_SCENERY = {"surface": [(-1, 0.1), (1, 0)], "circle": [(-1, -1), (1, 0.1)]}


class _Segment(NamedTuple):
    """An arrow or a line, placed relative to the origin."""

    style: str
    start: Array
    tip: Array
    label: str
    beside: bool  # the label is halfway along, on the right, and not beyond the outer end


def draw_vectors(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes("on")
    scenery, scope = fence.option("on", _SCENERY), FigureScope(catalog)
    given, results, segments = [], [], []
    for line in fence.lines:
        if definition := line.definition:
            name, expression = definition
            scope.variables[name] = value = scope.value(expression, line)
            if name == "result":
                results.append(f"{expression} = {printed(value, 2)}")
            else:
                given.append(f"{name} = {printed(value, 2)}")
        else:
            segments.append(_segment(line, scope))
    if not segments:
        raise fence.lacks("an arrow, as in `input: vec2(1, 1)`")
    lines = [*_wrapped(given), *results]
    ends = [end for segment in segments for end in (segment.start, segment.tip)]
    everything = np.concatenate([ends, np.array(_SCENERY.get(scenery, [(0, 0)])) * _UNIT])
    low, high = everything.min(axis=0), everything.max(axis=0)
    across = 0 if scenery == "surface" else (low[0] + high[0]) / 2
    if max(high[0] - across, across - low[0]) > svg.WIDTH / 2:
        raise fence.lacks(f"vectors that span at most {_LONGEST:g} units from left to right")
    origin = np.round([svg.WIDTH / 2 - across, svg.LINE * len(lines) + _MARGIN + 6 - low[1]])
    height = round(origin[1] + high[1] + _MARGIN)
    parts = [svg.heading(lines), _scenery(scenery, origin, height), *(_mark(s, origin) for s in segments)]
    return svg.picture(height, f"Diagram in which {'; '.join(given + results)}", parts)


def _segment(line: FenceLine, scope: FigureScope) -> _Segment:
    style = line.key.removesuffix(" beside")
    if style not in _STYLES:
        raise line.error(f"write `name = GLSL`, or `STYLE: start -> tip` with one of {', '.join(_STYLES)}")

    def position(expression: str) -> Array:
        value = scope.value(expression, line)
        if value.type.shape not in ((2,), (3,)) or not (np.abs(value.data) <= _LONGEST).all():
            raise line.error(f"{expression} must be a vec2 or vec3 within {_LONGEST:g} units of the origin")
        vector = value.data[:, 0]
        return np.asarray((vector @ _OBLIQUE if len(vector) == 3 else vector) * (_UNIT, -_UNIT))

    start, _, tip = map(str.strip, line.value.rpartition("->"))
    label = line.label or (tip if tip.isidentifier() and style != "guide" else "")
    return _Segment(style, position(start) if start else np.zeros(2), position(tip), label, style != line.key)


def _wrapped(phrases: list[str]) -> list[str]:
    lines = phrases[:1]
    for phrase in phrases[1:]:
        if (len(lines[-1]) + 3 + len(phrase)) * svg.CHARACTER < svg.WIDTH:
            lines[-1] += f" \N{NO-BREAK SPACE} {phrase}"
        else:
            lines.append(phrase)
    return lines


def _scenery(scenery: str, origin: Array, height: float) -> str:
    x, y = origin
    if scenery == "surface":
        below = svg.element("path", d=svg.rectangle(20, y, svg.WIDTH - 40, height - y), opacity=0.08)
        return below + svg.stroke([f"M20 {y:g}H{svg.WIDTH - 20}"], svg.INK, opacity=svg.FAINT)
    if scenery == "circle":
        arc = f"M{x - _UNIT:g} {y:g}a{_UNIT} {_UNIT} 0 0 1 {2 * _UNIT} 0"
        name = svg.text(x - _UNIT, y + 12, "length 1")
        return svg.group([svg.stroke([arc], svg.INK, stroke_dasharray=svg.DASHES), name], opacity=svg.FAINT)
    return ""


def _mark(mark: _Segment, origin: Array) -> str:
    start, tip, color = mark.start, mark.tip, _STYLES[mark.style]
    ends = tuple(start + origin), tuple(tip + origin)
    length = math.dist(start, tip)
    if mark.style == "guide":
        drawn = svg.stroke([svg.line(ends)], color, stroke_dasharray=svg.DASHES, opacity=svg.FAINT)
    elif mark.style == "measure":
        drawn = svg.stroke([svg.line(ends)], color, stroke_width=4)
    elif length:
        drawn = svg.stroke([svg.arrow(*ends, barb=10)], color, stroke_width=2.4, stroke_linecap="round")
    else:
        drawn = svg.element("circle", cx=ends[0][0], cy=ends[0][1], r=4, fill=color)
    if not mark.label:
        return drawn
    along = (tip - start) / length if length else np.array([1.0, 0])
    if mark.beside:
        anchor, away = (start + tip) / 2, np.array([-along[1], along[0]])
    else:
        anchor, away = (start, -along) if np.hypot(*start) > np.hypot(*tip) else (tip, along)
    half_size = np.array([svg.CHARACTER * len(mark.label), svg.FONT_SIZE]) / 2
    x, y = origin + anchor + away * (7 + half_size)
    return drawn + svg.text(x, y, mark.label, fill=color)
