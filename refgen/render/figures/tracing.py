"""From a function's samples to the pieces of its graph: where it jumps, has a pole, or is undefined."""

import math
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from refgen.glsl.emulator import compile_function
from refgen.glsl.run.values import Array
from refgen.render.figures.running import watched_lanes
from refgen.render.figures.svg import Point

Range = tuple[float, float]

_SAMPLES = 512  # at least
_BESIDE = 2**-9  # how far from a sample its limits are taken, in steps
_JUMP = 0.02  # the least gap that counts, as a share of the height


@dataclass
class Trace:
    pieces: list[Array] = field(default_factory=list)  # each (points, 2), with no break in it
    closed_ends: list[Point] = field(default_factory=list)
    open_ends: list[Point] = field(default_factory=list)
    poles: list[float] = field(default_factory=list)
    undefined: list[Range] = field(default_factory=list)


def trace(expression: str, across: Range, up: Range) -> Trace:
    """The graph of a GLSL expression in `x`. It may pass `float i` and `int e` as out parameters.

    The step is a power of two, so jumps at whole numbers and halves fall exactly on a sample. Each sample
    comes with one just before and one just after, which tell the limits there from the value.
    """
    step = 2.0 ** math.floor(math.log2((across[1] - across[0]) / _SAMPLES))
    grid = np.arange(math.ceil(across[0] / step), math.floor(across[1] / step) + 1) * step
    xs = (grid[:, None] + np.array([-1, 0, 1]) * step * _BESIDE).ravel()[1:-1]
    lanes, undefined = watched_lanes(np.ones(len(xs), np.bool_))
    function = compile_function(f"float graph(float x) {{ float i; int e; return {expression}; }}", "graph")
    values = np.asarray(function.call([xs.astype(np.float32)], lanes)[0], np.float64)
    ys = np.where(undefined | ~np.isfinite(values), np.nan, values)

    nearest = grid.repeat(3)[1:-1]
    points = np.stack([nearest, ys], axis=1)
    side = np.sign(ys - np.clip(ys, *up))  # 0 in view
    same_x = np.diff(nearest) == 0
    jumps = same_x & (np.abs(np.diff(ys)) > _JUMP * (up[1] - up[0])) & ((side[1:] == 0) | (side[:-1] == 0))
    flips = side[1:] * side[:-1] < 0
    borders = np.isnan(ys[1:]) != np.isnan(ys[:-1])

    result = Trace()
    cuts = [0, *(np.flatnonzero(jumps | flips | borders) + 1).tolist(), len(xs)]
    for start, stop in pairwise(cuts):
        if np.isnan(ys[start]):
            result.undefined.append((nearest[start], nearest[stop - 1]))
            continue
        result.pieces.append(points[start:stop])
        for end in sorted({start, stop - 1} - {0, len(xs) - 1}):
            if side[end] == 0:
                ends = result.closed_ends if xs[end] == nearest[end] else result.open_ends
                ends.append((nearest[end], ys[end]))
            elif not result.poles or nearest[end] - result.poles[-1] > step:
                result.poles.append(nearest[end])
    return result
