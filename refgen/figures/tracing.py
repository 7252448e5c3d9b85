"""From a function's samples to the pieces of its graph: where it jumps, has a pole, or is undefined."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from refgen.figures.fence import FenceLine
from refgen.figures.scope import FigureScope, blaming
from refgen.figures.svg import Point
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import FLOAT, INT
from refgen.glsl.emulator.neighbours import QUAD_SIZE, neighbours_of_names
from refgen.glsl.run.values import Array, Mask, Value
from refgen.glsl.syntax.macros import expanded
from refgen.glsl.syntax.tokens import tokenize

Range = tuple[float, float]

PIXELS = 308  # across a plot
_SUBGROUP_SIZE = 8
_SAMPLES = 512  # at least
_BESIDE = 2**-9  # how far from a sample its limits are taken, in steps
_JUMP = 0.02  # the least gap that counts, as a share of the height
_SUDDEN = 8  # how many times a jump between samples exceeds the rise on each side of it


class CurveSamples(NamedTuple):
    xs: Array
    nearest: Array  # the multiple of the step that each is at or beside
    ys: Array  # NaN where the function is undefined
    step: float


@dataclass
class Curve:
    pieces: list[Array] = field(default_factory=list)  # each (points, 2), with no break in it
    closed_ends: list[Point] = field(default_factory=list)
    open_ends: list[Point] = field(default_factory=list)
    poles: list[float] = field(default_factory=list)
    undefined: list[Range] = field(default_factory=list)


def sample(line: FenceLine, across: Range, catalog: Catalog) -> CurveSamples:
    """The values of a GLSL expression in `x`. It may pass `float i` and `int e` as out parameters.

    The step is a power of two, so jumps at whole numbers and halves fall exactly on a sample. Each sample
    comes with one just before and one just after, which tell the limits there from the value.
    """
    step = 2.0 ** math.floor(math.log2((across[1] - across[0]) / _SAMPLES))
    grid = np.arange(math.ceil(across[0] / step), math.floor(across[1] / step) + 1) * step
    xs = (grid[:, None] + np.array([-1, 0, 1]) * step * _BESIDE).ravel()[1:-1]
    ys = _values(line, xs, across, catalog)
    if np.isnan(ys).all():
        raise line.error(f"the curve is undefined for every x from {across[0]:g} to {across[1]:g}")
    return CurveSamples(xs, grid.repeat(3)[1:-1], ys, step)


def _values(line: FenceLine, xs: Array, across: Range, catalog: Catalog) -> Array:
    """The curve at each x, or NaN. If it can see other invocations, they are the plot's pixels beside it."""
    with blaming(line):
        names = [token.text for token in expanded(tokenize(line.text), catalog.library.macros)]
    neighbours = neighbours_of_names(names, catalog)
    size = _SUBGROUP_SIZE if neighbours.subgroup else QUAD_SIZE if neighbours.quad else 1
    lanes = np.arange(size)
    columns = lanes // QUAD_SIZE * 2 + lanes % 2 if neighbours.quad else lanes
    pixel = (across[1] - across[0]) / PIXELS
    own_column = np.zeros(len(xs), int)
    if neighbours.subgroup:  # subgroups tile the plot from its left edge
        own_column = ((xs - across[0]) // pixel).astype(int) % (columns.max() + 1)
    grouped = (xs[:, None] + (columns - own_column[:, None]) * pixel).ravel()
    own = np.arange(len(xs)) * size + (columns == own_column[:, None]).argmax(axis=1)

    scope = FigureScope(catalog, np.ones(len(grouped), np.bool_), size, neighbours.stage)
    scope.variables = {
        "x": Value(FLOAT, grouped.astype(np.float32)),
        "i": Value(FLOAT, np.zeros(len(grouped), np.float32)),
        "e": Value(INT, np.zeros(len(grouped), np.int32)),
    }
    value = scope.run(line.text, line)
    if value.type.shape:
        raise line.error(f"a curve is one number for each x, but this is {value.type}")
    ys = np.broadcast_to(value.data, len(grouped))[own].astype(np.float64)
    undefined = scope.undefined[own] | scope.faulty.reshape(-1, size).any(axis=1)
    return np.where(undefined | ~np.isfinite(ys), np.nan, ys)


def fitting_range(curves: Sequence[CurveSamples]) -> Range:
    """A range of y that shows the curves, but for the spikes at their poles."""
    lows, highs = [], []
    for curve in curves:
        least, low, high, most = np.nanpercentile(curve.ys, [0, 5, 95, 100]).tolist()
        reach = (high - low) or math.inf
        lows.append(least if low - least < 4 * reach else low - reach / 4)
        highs.append(most if most - high < 4 * reach else high + reach / 4)
    low, high = min(lows), max(highs)
    is_flat = high - low <= 1e-4 * abs(high)
    margin = max(abs(high) / 2, 1) if is_flat else (high - low) / 12
    return low - margin, high + margin


def trace(samples: CurveSamples, up: Range) -> Curve:
    xs, nearest, ys, step = samples
    points = np.stack([nearest, ys], axis=1)
    side = np.sign(ys - np.clip(ys, *up))  # 0 in view
    same_x = np.diff(nearest) == 0
    gaps = (np.abs(np.diff(ys)) > _JUMP * (up[1] - up[0])) & ((side[1:] == 0) | (side[:-1] == 0))
    flips = side[1:] * side[:-1] < 0
    borders = np.isnan(ys[1:]) != np.isnan(ys[:-1])
    between = np.flatnonzero(gaps & ~same_x & _sudden(ys)) + 1

    curve = Curve()
    cuts = [0, *(np.flatnonzero(gaps & same_x | flips | borders) + 1).tolist(), len(xs)]
    for start, stop in pairwise(cuts):
        if np.isnan(ys[start]):
            curve.undefined.append((nearest[start], nearest[stop - 1]))
            continue
        # At a jump between samples, nothing tells which end is the value, so neither gets a dot.
        curve.pieces += np.split(points[start:stop], between[(start < between) & (between < stop)] - start)
        at_frame = {0, len(xs) - 1} if stop - start > 1 else set()  # a lone point needs its dot even there
        for end in sorted({start, stop - 1} - at_frame):
            if side[end] == 0:
                ends = curve.closed_ends if xs[end] == nearest[end] else curve.open_ends
                ends.append((nearest[end], ys[end]))
            elif not curve.poles or nearest[end] - curve.poles[-1] > step:
                curve.poles.append(nearest[end])
    return curve


def _sudden(ys: Array) -> Mask:
    """Whether each rise is far greater than those a step before and after it."""
    rises = np.pad(np.abs(np.diff(ys)), 3, constant_values=np.nan)
    return np.asarray(rises[3:-3] > _SUDDEN * np.maximum(rises[:-6], rises[6:]))
