"""Graphs of functions of one number."""

import math
import re
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from refgen.figures import svg
from refgen.figures.fence import FigureError, FigureFence
from refgen.figures.svg import Point
from refgen.figures.tracing import PIXELS, Curve, Range, fitting_range, sample, trace
from refgen.glsl.catalog import Catalog
from refgen.glsl.run.values import Array

_RIGHT, _PLOT_HEIGHT = svg.WIDTH - 12, 170
_LEFT = _RIGHT - PIXELS
_DOT = 3.5
_MOST_DOTS = 128  # on one curve; more would hide it
_TOLERANCE = 0.15  # how far a drawn line may stray from the samples
_SWATCH = 22
_DASHES = (None, "6 4", "2 3")
_MOST_CURVES = len(_DASHES) * len(svg.COLORS)  # each with a pen of its own
_NUMBER = r"[-+]?(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_AXES = ("x", "y", "xy")
_LARGEST_BOUND = 1e30
_LEAST_SPAN = 1e-4  # as a share of the bounds, so that floats tell the samples apart


def draw_plot(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes("x", "y", "radians", "degrees")
    across = _range(fence, "x")
    if not 0 < len(fence.lines) <= _MOST_CURVES:
        raise fence.lacks(f"from 1 to {_MOST_CURVES} lines, each a GLSL expression in x")
    sampled = [sample(line, across, catalog) for line in fence.lines]
    up = _range(fence, "y") if fence.option("y") else fitting_range(sampled)
    for line, samples in zip(fence.lines, sampled, strict=True):
        if np.nanmax(samples.ys) < up[0] or np.nanmin(samples.ys) > up[1]:
            raise line.error(f"the whole curve is outside y={up[0]:g}..{up[1]:g}")
    curves = [trace(samples, up) for samples in sampled]
    labels = [
        (line.label or line.text) + " (too many jumps to mark)" * _is_crowded(traced)
        for line, traced in zip(fence.lines, curves, strict=True)
    ]
    legend, legend_height = _legend(labels, bool(curves[0].undefined))
    frame = _PlotFrame(across, up, legend_height + 10)
    units = {axis: unit for unit in ("radians", "degrees") for axis in fence.option(unit, _AXES)}
    parts = [legend, _axes(frame, units), _warnings(frame, curves[0])]
    parts += [_curve(frame, traced, number) for number, traced in reversed(list(enumerate(curves)))]
    label = f"Graph of {' and '.join(labels)} for x from {across[0]:g} to {across[1]:g}"
    return svg.picture(frame.bottom + 22, label, parts)


def _range(fence: FigureFence, axis: str) -> Range:
    match = re.fullmatch(rf"({_NUMBER})\.\.({_NUMBER})", fence.option(axis))
    if not match or float(match[1]) >= float(match[2]):
        raise FigureError(f"write the range of {axis} with the lower number first, as in {axis}=-1..2.5")
    low, high = float(match[1]), float(match[2])
    size = max(abs(low), abs(high))
    if not 1 / _LARGEST_BOUND <= size <= _LARGEST_BOUND or high - low < _LEAST_SPAN * size:
        raise FigureError(f"{axis}={match[0]} is too wide or too narrow to draw with floats")
    return low, high


class _PlotFrame(NamedTuple):
    across: Range
    up: Range
    top: float

    @property
    def bottom(self) -> float:
        return self.top + _PLOT_HEIGHT

    def place(self, points: Array | Point) -> Array:
        xs, ys = np.transpose(points)
        return np.transpose([self.x(xs), self.y(ys)])

    def x(self, value: float) -> float:
        return (value - self.across[0]) * ((_RIGHT - _LEFT) / (self.across[1] - self.across[0])) + _LEFT

    def y(self, value: float) -> float:
        return (value - self.up[1]) * (_PLOT_HEIGHT / (self.up[0] - self.up[1])) + self.top

    def vertical(self, value: float) -> str:
        return f"M{svg.pair((self.x(value), self.top))}v{_PLOT_HEIGHT}"

    def horizontal(self, value: float) -> str:
        return f"M{svg.pair((_LEFT, self.y(value)))}H{_RIGHT}"


def _color(number: int) -> str:
    return svg.COLORS[number % len(svg.COLORS)]


def _pen(path: list[str], number: int) -> str:
    """Later curves are dashed, so that colour is not all that tells them apart."""
    dashes = _DASHES[number % len(_DASHES)]
    return svg.stroke(path, _color(number), stroke_width=2 if dashes else 2.4, stroke_dasharray=dashes)


def _legend(labels: list[str], with_undefined: bool) -> tuple[str, float]:
    parts, words = [], []
    x, y = 2.0, svg.LINE / 2
    for number, label in enumerate(labels + ["undefined"] * with_undefined):
        width = _SWATCH + 6 + svg.CHARACTER * len(label)
        if number and x + width > svg.WIDTH:
            x, y = 2, y + svg.LINE
        if number < len(labels):
            parts.append(_pen([svg.line([(x, y), (x + _SWATCH, y)])], number))
        else:
            parts.append(_shade([svg.rectangle(x, y - 6, _SWATCH, 12)]))
        for row, text in enumerate(svg.wrapped(label, svg.WIDTH - _SWATCH - 8)):
            y += svg.LINE if row else 0
            words.append(svg.text(x + _SWATCH + 6, y, text))
        x += width + 14
    return "".join(parts) + svg.group(words, text_anchor="start"), y + svg.LINE / 2


def _ticks(span: Range, most: int, unit: str | None) -> dict[float, str]:
    scale = math.pi if unit == "radians" else 1
    low, high = span[0] / scale, span[1] / scale
    if unit:
        steps = ((0.25 if unit == "radians" else 22.5) * 2.0**doublings for doublings in count(1))
    else:
        decades = count(math.floor(math.log10((high - low) / most)))
        steps = (digit * 10.0**decade for decade in decades for digit in (1, 2, 5))
    # Halves read better than fifths, where there is room for a few.
    least = max((high - low) / most, 0.5 if high - low > 1 else 0)
    step = next(step for step in steps if step >= least)
    counts = [n * step for n in range(math.ceil(low / step), math.floor(high / step) + 1)]
    return {n * scale: (_of_pi(n) if unit == "radians" else _short(n)).replace("-", "−") for n in counts}


def _short(number: float) -> str:
    """With an exponent, where the plain form is too wide for the margin and that is shorter."""
    plain, scientific = f"{number:g}", np.format_float_scientific(number, 5, trim="-", exp_digits=1)
    return (
        min(plain, scientific.replace("+", "").replace(".e", "e"), key=len)
        if len(plain) > 5 or "e" in plain
        else plain
    )


def _of_pi(multiple: float) -> str:
    top, bottom = float(multiple).as_integer_ratio()
    return {0: "0", 1: "π", -1: "-π"}.get(top, f"{top}π") + (f"/{bottom}" if bottom > 1 else "")


def _axes(frame: _PlotFrame, units: dict[str, str]) -> str:
    across, up = _ticks(frame.across, 8, units.get("x")), _ticks(frame.up, 7, units.get("y"))
    grid = [*map(frame.vertical, across), *map(frame.horizontal, up)]
    axes = [frame.vertical(0)] * (0 in across) + [frame.horizontal(0)] * (0 in up)
    # Long numbers would touch, so only some are printed.
    stride = math.ceil(sum(svg.CHARACTER * (len(label) + 1) for label in across.values()) / (_RIGHT - _LEFT))
    below = [
        svg.text(svg.kept_inside(frame.x(value), label), frame.bottom + 12, label)
        for value, label in list(across.items())[:: stride or 1]
    ]
    beside = [
        svg.text(max(_LEFT - 6, svg.CHARACTER * len(label) + 1), frame.y(value), label)
        for value, label in up.items()
    ]
    name = svg.text(svg.WIDTH - 6, min(max(frame.y(0), frame.top), frame.bottom), "x")
    return svg.stroke(grid, svg.GRID) + svg.group(
        [svg.stroke(axes, svg.INK, opacity=svg.FAINT), *below, svg.group(beside, text_anchor="end"), name],
        opacity=svg.FAINT,
    )


def _shade(path: list[str]) -> str:
    return svg.element("path", d="".join(path), fill=svg.UNDEFINED, opacity=0.2) if path else ""


def _warnings(frame: _PlotFrame, traced: Curve) -> str:
    """Shading where the function is undefined, and a dashed line at each pole."""
    bands = []
    for start, stop in traced.undefined:
        width = max(frame.x(stop) - frame.x(start), 2)
        bands.append(svg.rectangle(frame.x((start + stop) / 2) - width / 2, frame.top, width, _PLOT_HEIGHT))
    return _shade(bands) + svg.stroke(
        map(frame.vertical, traced.poles), svg.UNDEFINED, stroke_dasharray="3 3"
    )


def _is_crowded(traced: Curve) -> bool:
    return len(traced.open_ends) + len(traced.closed_ends) > _MOST_DOTS


def _crowded_curve(frame: _PlotFrame, traced: Curve, color: str) -> str:
    """Its samples with no marks at the jumps. A piece with no length, as in noise, is a speck."""
    path = []
    for piece in traced.pieces:
        points = frame.place(piece)
        if piece[0, 0] != piece[-1, 0]:
            path += [svg.line(_simplified(run).tolist()) for run in _runs_in_view(points, frame)]
        elif frame.top <= points[0, 1] <= frame.bottom:
            path.append(f"M{svg.pair(points[0].tolist())}h0")
    return svg.stroke(path, color, stroke_width=1.5, stroke_linecap="round")


def _curve(frame: _PlotFrame, traced: Curve, number: int) -> str:
    color = _color(number)
    if _is_crowded(traced):
        return _crowded_curve(frame, traced, color)
    rings = [frame.place(end) for end in traced.open_ends]
    centres = np.reshape(rings, (-1, 1, 2))
    path = []
    for piece in traced.pieces:
        points = frame.place(piece)
        points = points[(np.linalg.norm(points - centres, axis=2) > _DOT).all(axis=0)]  # a ring stays empty
        path += [svg.line(_simplified(run).tolist()) for run in _runs_in_view(points, frame)]
    dots = _circles([frame.place(end) for end in traced.closed_ends])
    return (
        _pen(path, number)
        + svg.stroke([_circles(rings)], color, stroke_width=1.5)
        + (svg.element("path", d=dots, fill=color, stroke=color, stroke_width=1.5) if dots else "")
    )


def _circles(centres: list[Array]) -> str:
    return "".join(f"M{svg.pair((x, y - _DOT))}a{_DOT} {_DOT} 0 1 0 .01 0z" for x, y in centres)


def _runs_in_view(points: Array, frame: _PlotFrame) -> Iterator[Array]:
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
    if len(points) <= 2:
        return points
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
