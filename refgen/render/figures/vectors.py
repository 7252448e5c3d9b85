"""Diagrams of vectors."""

import math
from dataclasses import dataclass
from typing import Literal

import numpy as np

from refgen.glsl.emulator import evaluate
from refgen.glsl.run.values import Array
from refgen.render.figures import svg
from refgen.render.figures.running import define, printed

_UNIT = 90  # the length of a unit vector
_MARGIN = 24
# Where the axes of a vec3 point on the page
_OBLIQUE = np.array([(-0.5, -0.45), (1, 0), (0, 1)])


@dataclass(frozen=True)
class Mark:
    """An arrow or a line between two GLSL expressions. Without a `start`, it leaves the origin."""

    label: str
    tip: str
    start: str = ""
    style: Literal["input", "other", "result", "measure", "guide"] = "input"
    beside: bool = False  # puts the label halfway along, on the right, and not beyond the outer end


@dataclass(frozen=True)
class Diagram:
    inputs: tuple[str, ...]  # definitions, as `name = expression`
    call: str  # marks know its value as `result`
    marks: tuple[Mark, ...]
    caption: str
    scenery: Literal["", "surface", "unit circle"] = ""

    def draw(self) -> str:
        variables = define((*self.inputs, f"result = {self.call}"))
        given = [f"{name} = {printed(value, 2)}" for name, value in variables.items() if name != "result"]
        lines = [*_wrapped(given), f"{self.call} = {printed(variables['result'], 2)}"]

        def position(expression: str) -> Array:
            vector = evaluate(expression or "vec2(0)", variables).data[:, 0]
            return np.asarray((vector @ _OBLIQUE if len(vector) == 3 else vector) * (_UNIT, -_UNIT))

        ends = np.array([(position(mark.start), position(mark.tip)) for mark in self.marks])
        extra = {"surface": [(-1, 0.1), (1, 0)], "unit circle": [(-1, -1), (1, 0.1)]}.get(
            self.scenery, [(0, 0)]
        )
        everything = np.concatenate([ends.reshape(-1, 2), np.array(extra) * _UNIT])
        low, high = everything.min(axis=0), everything.max(axis=0)
        across = 0 if self.scenery == "surface" else (low[0] + high[0]) / 2
        origin = np.round([svg.WIDTH / 2 - across, svg.LINE * len(lines) + _MARGIN + 6 - low[1]])
        height = round(origin[1] + high[1] + _MARGIN)
        parts = [svg.heading(lines), _scenery(self.scenery, origin, height)]
        parts += [
            _mark(mark, start, tip, origin) for mark, (start, tip) in zip(self.marks, ends, strict=True)
        ]
        return svg.picture(height, f"Diagram in which {'; '.join([*given, lines[-1]])}", parts)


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
    if scenery == "unit circle":
        arc = f"M{x - _UNIT:g} {y:g}a{_UNIT} {_UNIT} 0 0 1 {2 * _UNIT} 0"
        name = svg.text(x - _UNIT, y + 12, "length 1")
        return svg.group([svg.stroke([arc], svg.INK, stroke_dasharray=svg.DASHES), name], opacity=svg.FAINT)
    return ""


def _mark(mark: Mark, start: Array, tip: Array, origin: Array) -> str:
    ends = tuple(start + origin), tuple(tip + origin)
    color = {"input": svg.COLORS[0], "other": svg.COLORS[2], "guide": svg.INK}.get(mark.style, svg.COLORS[1])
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
