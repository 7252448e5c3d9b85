"""Vertex shaders over a draw, and fragment shaders over a rectangle that one flat primitive covers."""

from collections.abc import Iterator
from functools import partial
from math import lcm

import numpy as np

from refgen.glsl.catalog.types import FLOAT, ArrayOf
from refgen.glsl.errors import GlslError
from refgen.glsl.run.data import Data, in_lanes, lane_count
from refgen.glsl.run.dispatch.fixed_function import ftransform
from refgen.glsl.run.dispatch.interpolation import POSITION, at_centre, at_offset
from refgen.glsl.run.dispatch.nans import with_first_nan
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Inputs, Options, Runner
from refgen.glsl.run.dispatch.vertex_arrays import primitive_input
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.program import Item
from refgen.glsl.run.values import Array, Value

_DEPTH = 0.5  # of a primitive at z = 0, under the default depth range


def _same(*components: float, dtype: type = np.int32) -> Array:
    """A value that all lanes have."""
    return np.array(components, dtype)[..., None] if len(components) > 1 else np.array(components, dtype)


def _default_depth_range() -> Data:
    return tuple(_same(value, dtype=np.float32) for value in (0, 1, 1))


SINGLE_VIEW: Inputs = {
    **dict.fromkeys(("gl_DeviceIndex", "gl_ViewIndex"), partial(_same, 0)),
    "gl_ViewID_OVR": partial(_same, 0, dtype=np.uint32),
    "gl_DepthRange": _default_depth_range,
}
SINGLE_DRAW: Inputs = {
    **SINGLE_VIEW,
    **dict.fromkeys(("gl_BaseVertex", "gl_BaseInstance", "gl_DrawID"), partial(_same, 0)),
    **dict.fromkeys(("gl_BaseVertexARB", "gl_BaseInstanceARB", "gl_DrawIDARB"), partial(_same, 0)),
}
_SINGLE_SAMPLE: Inputs = {
    **SINGLE_VIEW,
    **dict.fromkeys(("gl_SampleID", "gl_PrimitiveID", "gl_Layer", "gl_ViewportIndex"), partial(_same, 0)),
    "gl_NumSamples": partial(_same, 1),
    "gl_SamplePosition": partial(_same, 0.5, 0.5, dtype=np.float32),
    "gl_SampleMaskIn": lambda: _same(1)[None],
    "gl_FrontFacing": partial(_same, True, dtype=np.bool_),
    "gl_ShadingRateEXT": partial(_same, 0),
    **dict.fromkeys(("gl_FragSizeEXT", "gl_FragmentSizeNV"), partial(_same, 1, 1)),
    **dict.fromkeys(("gl_FragInvocationCountEXT", "gl_InvocationsPerPixelNV"), partial(_same, 1)),
}


def machines_in_order(runner: Runner) -> Iterator[Machine]:
    """For a stage with no workgroups, whose invocations fill subgroups in order."""
    total = runner.run.invocations
    team = runner.host.group_lanes = runner.host.team
    for batch in runner.batches(-(-total // team), team):
        lanes = np.arange(batch.start * team, batch.stop * team)
        yield Machine(runner.host, lanes.clip(max=total - 1), lanes < total)


def run_vertex(resources: Resources, vertices: int, instances: int = 1, options: Options = DEFAULTS) -> Run:
    """An input has one value for all, one for each vertex, or one for each vertex of each instance."""
    total = vertices * instances
    runner = Runner(
        "vertex", resources, total, options, lambda n: f"vertex {n % vertices} of instance {n // vertices}"
    )
    runner.host.actions = {"ftransform": partial(ftransform, resources)}
    for machine in machines_in_order(runner):
        instance, vertex = np.array(np.unravel_index(machine.invocations, (instances, vertices)), np.int32)
        builtins = {
            **SINGLE_DRAW,
            **dict.fromkeys(("gl_VertexID", "gl_VertexIndex"), vertex.copy),
            **dict.fromkeys(("gl_InstanceID", "gl_InstanceIndex"), instance.copy),
        }
        runner.run_batch(machine, builtins, partial(given_input, resources, machine, (vertices, total), None))
    return runner.finish()


def run_fragment(resources: Resources, width: int, height: int, options: Options = DEFAULTS) -> Run:
    """An input has one value for all or one for each pixel, or is a function of gl_FragCoord."""
    draw = partial(_draw, resources, width, height)
    return with_first_nan(draw, draw, resources, options)


def _draw(resources: Resources, width: int, height: int, options: Options) -> Run:
    program = resources.program

    def describe(number: int) -> str:
        row, x = divmod(number, width)
        return f"pixel ({x}, {height - 1 - row if program.origin_upper_left else row})"

    runner = Runner("fragment", resources, width * height, options, describe)
    team = runner.host.group_lanes = runner.host.team = lcm(4, runner.host.subgroup_size)
    runner.host.actions = {
        **dict.fromkeys(("interpolateAtCentroid", "interpolateAtSample"), at_centre),
        "interpolateAtOffset": partial(at_offset, resources),
    }
    across = -(-width // 2)
    total = across * -(-height // 2) * 4
    for batch in runner.batches(-(-total // team), team):
        lanes = np.arange(batch.start * team, batch.stop * team)
        quad_y, quad_x, row, column = np.unravel_index(lanes, (batch.stop * team, across, 2, 2))
        x, y = 2 * quad_x + column, 2 * quad_y + row
        machine = Machine(runner.host, y.clip(max=height - 1) * width + x.clip(max=width - 1), lanes < total)
        outside = (x >= width) | (y >= height)
        machine.helpers = outside if outside.any() else None
        position = np.empty((4, machine.size), np.float32)
        position[:2] = x, height - 1 - y if program.origin_upper_left else y
        position[:2] += 0 if program.pixel_center_integer else 0.5
        position[2], position[3] = _DEPTH, 1
        builtins = {**_SINGLE_SAMPLE, "gl_FragCoord": position.copy, "gl_HelperInvocation": outside.copy}
        machine.declare(POSITION, position)
        coordinates = Value(FLOAT.shaped(4), position)
        runner.run_batch(
            machine, builtins, partial(given_input, resources, machine, (width * height,), coordinates)
        )
    return runner.finish()


def given_input(
    resources: Resources, machine: Machine, counts: tuple[int, ...], position: Value | None, item: Item
) -> Data:
    """An input's value in each lane. It may list as many values as any of `counts`, which repeat."""
    if item.variable.counted and isinstance(item.type, ArrayOf):
        return primitive_input(resources, 1, item.type.length or 1, np.zeros(1, np.intp), item)
    value = resources.value(item)
    if callable(value):
        if position is None:
            raise GlslError(f"the input {item.name} needs values, not a function", item.line)
        return value(position)
    count = lane_count(value)
    if count not in (1, *counts):
        raise GlslError(f"{item.name} is given {count} values, but needs 1 or {counts[0]}", item.line)
    return in_lanes(value, machine.invocations % count)
