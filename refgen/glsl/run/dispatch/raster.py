"""A picture of the triangles that a geometry or mesh shader put out."""

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_RASTER_PIXELS
from refgen.glsl.run.dispatch.launch import Launch
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.program import Program
from refgen.glsl.run.values import Array

_POSITION = "gl_Position"
_COLOUR_TYPES = FLOAT.shaped(3), FLOAT.shaped(4)
_SETUP_PIXELS = 1000  # what a triangle costs before its first pixel


def rasterize(resources: Resources, launch: Launch, run: Run) -> Trace:
    """As OpenGL draws stream 0 with a depth test and no face culling. Of equal depths, the later stays."""
    program, (width, height) = resources.program, launch["size"]
    positions = [trace for name, trace in run.outputs.items() if name.rpartition(".")[2] == _POSITION]
    if program.primitives["out"] != 3 or not positions:
        raise GlslError(f"a picture needs triangles, and their {_POSITION}")
    triangles = run.primitives.get(0, np.zeros((0, 3), np.intp))
    if not positions[0].reached[triangles].all():
        raise GlslError(f"a picture needs the {_POSITION} of each vertex of each triangle")
    corners = np.asarray(positions[0].data, np.float64)[:, triangles]
    colours = _corner_colours(program, run, triangles)
    picture, depths = np.ones((4, height, width), np.float32), np.full((height, width), np.inf)
    centres = [(np.arange(side) + 0.5) * 2 / side - 1 for side in (width, height)]
    room = MAX_RASTER_PIXELS
    for number in range(len(triangles)):
        x, y, z, w = corners[:, number]
        across, up = _span(centres[0], x, w), _span(centres[1], y, w)
        room -= _SETUP_PIXELS + depths[up, across].size
        if room < 0:
            raise LimitExceeded(f"drawing the triangles passes the limit of {MAX_RASTER_PIXELS:,} pixels")
        with np.errstate(all="ignore"):
            weights = _weights(np.array([x, y, w]), centres[0][across], centres[1][up])
            depth = np.tensordot(z, weights, 1)
            is_drawn = (weights >= 0).all(0) & (abs(depth) <= 1) & (depth <= depths[up, across] + 1e-9)
            colour = np.tensordot(colours[:, number], weights / weights.sum(0), 1)
        np.copyto(depths[up, across], depth, where=is_drawn)
        np.copyto(picture[:3, up, across], colour, where=is_drawn)
    return Trace.joined(FLOAT.shaped(4), [(picture.reshape(4, -1), np.isfinite(depths).ravel())])


def _corner_colours(program: Program, run: Run, triangles: Array) -> Array:
    """By channel, triangle and corner. They are those of the first vec3 or vec4 that the shader declares."""
    for item in program.interface:
        trace = run.outputs.get(item.name)
        if trace and trace.type in _COLOUR_TYPES and not item.variable.stream:
            is_flat = item.variable.counted == "primitives"
            places = np.repeat(np.asarray(run.drawn), 3).reshape(-1, 3) if is_flat else triangles
            if not trace.reached[places].all():
                raise GlslError(f"a picture needs the colour {item.name} for all of each triangle", item.line)
            return np.asarray(trace.data)[:3, places]
    raise GlslError("a picture needs a vec3 or vec4 output for the colour")


def _span(centres: Array, coordinates: Array, w: Array) -> slice:
    """The pixels along one axis that a triangle may cover."""
    if not (w > 0).all():
        return slice(None)
    ends = coordinates / w
    return slice(np.searchsorted(centres, ends.min()), np.searchsorted(centres, ends.max(), "right"))


def _weights(corners: Array, x: Array, y: Array) -> Array:
    """By corner and pixel, the weights with which the corners' (x, y, w) add up to (x, y, 1)."""
    edges = np.cross(corners.T[[1, 2, 0]], corners.T[[2, 0, 1]])[..., None, None]
    return np.asarray((edges[:, 0] * x + edges[:, 1] * y[:, None] + edges[:, 2]) / np.linalg.det(corners))
