"""Graphs of functions of one number."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from refgen.glsl.run.values import Array
from refgen.render.figures import svg
from refgen.render.figures.svg import Point
from refgen.render.figures.tracing import Range, Trace, trace

_LEFT, _RIGHT, _PLOT_HEIGHT = 40, svg.WIDTH - 12, 170
_DOT = 3.5
_TOLERANCE = 0.15  # how far a drawn line may stray from the samples
_SWATCH = 22


@dataclass(frozen=True)
class Plot:
    """Curves are GLSL expressions in `x`. In `label: expression`, the legend shows only the label."""

    curves: tuple[str, ...]
    across: Range
    up: Range
    caption: str
    in_radians: str = ""  # the axes, "x" or "y", whose ticks are fractions of π

    def draw(self) -> str:
        labels = [curve.partition(": ")[0] for curve in self.curves]
        traces = [trace(curve.rpartition(": ")[2], self.across, self.up) for curve in self.curves]
        legend, legend_height = _legend(labels, bool(traces[0].undefined))
        frame = _Frame(self.across, self.up, legend_height + 10)
        parts = [legend, _axes(frame, self.in_radians), _warnings(frame, traces[0])]
        parts += [_curve(frame, traced, number) for number, traced in reversed(list(enumerate(traces)))]
        label = f"Graph of {' and '.join(labels)} for x from {self.across[0]:g} to {self.across[1]:g}"
        return svg.picture(frame.bottom + 22, label, parts)


@dataclass(frozen=True)
class _Frame:
    across: Range
    up: Range
    top: float

    @property
    def bottom(self) -> float:
        return self.top + _PLOT_HEIGHT

    def place(self, points: Array | Point) -> Array:
        (left, right), (low, high) = self.across, self.up
        scale = np.array([(_RIGHT - _LEFT) / (right - left), _PLOT_HEIGHT / (low - high)])
        return np.asarray((np.asarray(points) - (left, high)) * scale + (_LEFT, self.top))

    def x(self, value: float) -> float:
        return float(self.place((value, 0))[0])

    def y(self, value: float) -> float:
        return float(self.place((0, value))[1])

    def vertical(self, value: float) -> str:
        return f"M{svg.pair((self.x(value), self.top))}v{_PLOT_HEIGHT}"

    def horizontal(self, value: float) -> str:
        return f"M{svg.pair((_LEFT, self.y(value)))}H{_RIGHT}"


def _pen(path: list[str], number: int) -> str:
    """Later curves are dashed, so that colour is not all that tells them apart."""
    dashes = (None, "6 4", "2 3")[number]
    return svg.stroke(path, svg.COLORS[number], stroke_width=2 if dashes else 2.4, stroke_dasharray=dashes)


def _legend(labels: list[str], with_undefined: bool) -> tuple[str, float]:
    parts, words = [], []
    x, y = 2.0, svg.LINE / 2
    for number, label in enumerate(labels + ["undefined"] * with_undefined):
        width = _SWATCH + 6 + svg.CHARACTER * len(label)
        if x + width > svg.WIDTH:
            x, y = 2, y + svg.LINE
        if number < len(labels):
            parts.append(_pen([svg.line([(x, y), (x + _SWATCH, y)])], number))
        else:
            parts.append(_shade([svg.rectangle(x, y - 6, _SWATCH, 12)]))
        words.append(svg.text(x + _SWATCH + 6, y, label))
        x += width + 14
    return "".join(parts) + svg.group(words, text_anchor="start"), y + svg.LINE / 2


def _ticks(span: Range, most: int, in_radians: bool) -> dict[float, str]:
    unit = math.pi if in_radians else 1
    low, high = span[0] / unit, span[1] / unit
    steps = (0.5, 1, 2) if in_radians else (0.5, 1, 2, 5, 10, 45, 90)
    step = next(step for step in steps if (high - low) / step <= most)
    counts = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return {n * unit: (_of_pi(n) if in_radians else f"{n:g}").replace("-", "−") for n in counts}


def _of_pi(multiple: float) -> str:
    top, bottom = float(multiple).as_integer_ratio()
    return {0: "0", 1: "π", -1: "-π"}.get(top, f"{top}π") + (f"/{bottom}" if bottom > 1 else "")


def _axes(frame: _Frame, in_radians: str) -> str:
    across, up = _ticks(frame.across, 8, "x" in in_radians), _ticks(frame.up, 7, "y" in in_radians)
    grid = [*map(frame.vertical, across), *map(frame.horizontal, up)]
    axes = [frame.vertical(0)] * (0 in across) + [frame.horizontal(0)] * (0 in up)
    below = [svg.text(frame.x(value), frame.bottom + 12, label) for value, label in across.items()]
    beside = [svg.text(_LEFT - 6, frame.y(value), label) for value, label in up.items()]
    name = svg.text(svg.WIDTH - 6, frame.y(0), "x")
    return svg.stroke(grid, svg.GRID) + svg.group(
        [svg.stroke(axes, svg.INK, opacity=svg.FAINT), *below, svg.group(beside, text_anchor="end"), name],
        opacity=svg.FAINT,
    )


def _shade(path: list[str]) -> str:
    return svg.element("path", d="".join(path), fill=svg.UNDEFINED, opacity=0.2) if path else ""


def _warnings(frame: _Frame, traced: Trace) -> str:
    """Shading where the function is undefined, and a dashed line at each pole."""
    bands = []
    for start, stop in traced.undefined:
        width = max(frame.x(stop) - frame.x(start), 2)
        bands.append(svg.rectangle(frame.x((start + stop) / 2) - width / 2, frame.top, width, _PLOT_HEIGHT))
    return _shade(bands) + svg.stroke(
        map(frame.vertical, traced.poles), svg.UNDEFINED, stroke_dasharray="3 3"
    )


def _curve(frame: _Frame, traced: Trace, number: int) -> str:
    color = svg.COLORS[number]
    rings = [frame.place(end) for end in traced.open_ends]
    path = []
    for piece in traced.pieces:
        points = frame.place(piece)
        for ring in rings:  # an open end stays empty
            points = points[np.hypot(*(points - ring).T) > _DOT]
        path += [svg.line(_simplified(run).tolist()) for run in _runs_in_view(points, frame)]
    dots = _circles([frame.place(end) for end in traced.closed_ends])
    return (
        _pen(path, number)
        + svg.stroke([_circles(rings)], color, stroke_width=1.5)
        + (svg.element("path", d=dots, fill=color, stroke=color, stroke_width=1.5) if dots else "")
    )


def _circles(centres: list[Array]) -> str:
    return "".join(f"M{svg.pair((x, y - _DOT))}a{_DOT} {_DOT} 0 1 0 .01 0z" for x, y in centres)


def _runs_in_view(points: Array, frame: _Frame) -> Iterator[Array]:
    """The stretches that lie in the frame, each carried on to its edge. A clip path would need an id."""
    limited = np.clip(points[:, 1], frame.top, frame.bottom)
    inside = limited == points[:, 1]
    changes = np.flatnonzero(np.diff(inside, prepend=False, append=False))
    for start, stop in changes.reshape(-1, 2):
        run = points[max(start - 1, 0) : stop + 1].copy()
        for end, inner, original in ((0, 1, start - 1), (-1, -2, stop)):
            if 0 <= original < len(points):
                share = (limited[original] - run[inner, 1]) / (run[end, 1] - run[inner, 1])
                run[end] = run[inner] + share * (run[end] - run[inner])
        if len(run) > 1:
            yield run


def _simplified(points: Array) -> Array:
    """Ramer, Douglas and Peucker's method, with every segment split in the same round."""
    places = points[:, 0] + 1j * points[:, 1]
    kept = np.zeros(len(points), np.bool_)
    kept[[0, -1]] = True
    while True:
        corners = np.flatnonzero(kept)
        segment = np.cumsum(kept[:-1]) - 1
        chords = np.diff(places[corners])
        directions = np.exp(1j * np.angle(chords))
        strays = np.abs(((places[:-1] - places[corners[segment]]) / directions[segment]).imag)
        worst = np.maximum.reduceat(strays, corners[:-1])
        if worst.max() <= _TOLERANCE:
            return points[kept]
        kept[:-1] |= (strays == worst[segment]) & (strays > _TOLERANCE)
