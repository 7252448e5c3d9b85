"""Tessellation control shaders, and evaluation shaders at given coordinates. There is no tessellator."""

from functools import partial

import numpy as np

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_PATCH_VERTICES
from refgen.glsl.run.data import Data, in_lanes
from refgen.glsl.run.dispatch.graphics import SINGLE_VIEW, machines_in_order
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Inputs, Options, Runner
from refgen.glsl.run.dispatch.vertex_arrays import primitive_input, vertices_listed
from refgen.glsl.run.dispatch.workgroups import Workgroups
from refgen.glsl.run.interpret.bounds import BOUNDS
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.program import Item
from refgen.glsl.run.values import Array

_COORDINATE = "gl_TessCoord"
_TRIANGLE = 3
_TRIANGLE_CORNERS = np.identity(3, np.float32)
_SQUARE_CORNERS = np.array([[0, 1, 0, 1], [0, 0, 1, 1], [0, 0, 0, 0]], np.float32)
_SUM_TOLERANCE = 2e-3  # so that thirds may be written to three decimals


class _Patches(DispatchGrid):
    def describe(self, invocation: int) -> str:
        return f"invocation {invocation % self.group_size} of patch {invocation // self.group_size}"


def run_tess_control(
    resources: Resources, patches: int = 1, vertices: int = 0, options: Options = DEFAULTS
) -> Run:
    """`vertices` is the size of an input patch. With 0, it follows from the inputs."""
    if not (size := resources.program.counts.get("vertices")):
        raise GlslError(
            "a tessellation control shader needs 'layout(vertices = N) out;'", resources.program.main_line
        )
    _check_patch_size(size)
    workgroups = Workgroups("tess_control", resources, (patches, 1, 1), (size, 1, 1), options, _Patches)
    vertices = vertices or _patch_size(resources, patches, size)
    for _, machine in workgroups.machines():
        patch, invocation = np.divmod(machine.invocations.astype(np.int32), size)
        builtins = {
            **_start_patches(machine, vertices),
            "gl_PrimitiveID": patch.copy,
            "gl_InvocationID": invocation.copy,
        }
        workgroups.runner.run_batch(
            machine, builtins, partial(primitive_input, resources, patches, vertices, patch)
        )
    return workgroups.runner.finish()


def run_tess_evaluation(
    resources: Resources, patches: int = 1, vertices: int = 0, options: Options = DEFAULTS
) -> Run:
    """Each patch is evaluated at the values of gl_TessCoord that are given, or else at its corners."""
    if not (corners := resources.program.primitives.get("in")):
        raise GlslError(
            "a tessellation evaluation shader needs a layout such as 'layout(triangles) in;'",
            resources.program.main_line,
        )
    coordinates = _coordinates(resources, corners)
    each = coordinates.shape[-1]

    def describe(number: int) -> str:
        return f"coordinate {number % each} of patch {number // each}"

    runner = Runner("tess_evaluation", resources, patches * each, options, describe)
    vertices = vertices or _patch_size(resources, patches, corners)

    def input_value(patch: Array, point: Array, item: Item) -> Data:
        if item.name == _COORDINATE:
            return in_lanes(coordinates, point)
        return primitive_input(resources, patches, vertices, patch, item)

    for machine in machines_in_order(runner):
        patch, point = np.divmod(machine.invocations.astype(np.int32), each)
        builtins: Inputs = {
            **_start_patches(machine, vertices),
            "gl_PrimitiveID": patch.copy,
            _COORDINATE: partial(in_lanes, coordinates, point),
            "gl_TessLevelOuter": partial(np.ones, (4, 1), np.float32),
            "gl_TessLevelInner": partial(np.ones, (2, 1), np.float32),
        }
        runner.run_batch(machine, builtins, partial(input_value, patch, point))
    return runner.finish()


def _patch_size(resources: Resources, patches: int, usual: int) -> int:
    """The listed vertices are shared out among the patches, unless they make just one of the usual size."""
    listed = vertices_listed(resources)
    if listed in (0, 1, usual):
        return usual
    return listed if listed % patches else listed // patches


def _check_patch_size(vertices: int) -> None:
    if vertices > MAX_PATCH_VERTICES:
        raise LimitExceeded(f"a patch of {vertices} vertices is past the limit of {MAX_PATCH_VERTICES}")


def _start_patches(machine: Machine, vertices: int) -> Inputs:
    """Bound the inputs by the size of a patch, and give the built-ins that are the same for all."""
    _check_patch_size(vertices)
    size = np.array([vertices], np.int32)
    machine.declare(BOUNDS["inputs"], size)
    return {**SINGLE_VIEW, "gl_PatchVerticesIn": size.copy}


def _coordinates(resources: Resources, corners: int) -> Array:
    item = resources.program.item(_COORDINATE)
    if not item or item not in resources.values:
        return _TRIANGLE_CORNERS if corners == _TRIANGLE else _SQUARE_CORNERS[:, :corners]
    given = resources.value(item)
    if not isinstance(given, np.ndarray):
        raise GlslError(f"{_COORDINATE} needs values, not a function")
    is_inside = ((given >= 0) & (given <= 1)).all(0)
    if corners == _TRIANGLE:
        is_inside &= abs(given.sum(0) - 1) <= _SUM_TOLERANCE
    else:
        is_inside &= given[2] == 0
    if not is_inside.all():
        rule = "they add up to 1" if corners == _TRIANGLE else "z is 0"
        number = np.argmin(is_inside) + 1
        raise GlslError(
            f"value {number} of {_COORDINATE} is outside the patch: components are from 0 to 1, and {rule}",
            resources.program.main_line,
        )
    return given
