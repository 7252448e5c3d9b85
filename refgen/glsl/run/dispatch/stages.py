"""The table of the stages that the emulator runs.

A row's `run` gives the stage its built-in inputs and collects its outputs. The built-in functions with the
trait `acts_on_stage` are its `Host.actions`, which report the stage's own faults.
"""

from collections.abc import Mapping

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError
from refgen.glsl.run.dispatch.compute import run_compute
from refgen.glsl.run.dispatch.graphics import run_fragment, run_vertex
from refgen.glsl.run.dispatch.launch import Launch, Parameter, StageRow, counted
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.dispatch.runner import Options
from refgen.glsl.run.program import Program

MAX_SIDE = 1024  # of a picture or a texture

GROUPS = Parameter("groups", "X,Y,Z", (1, 1, 1), 1, 64)
SUBGROUP = Parameter("subgroup", "N", (8,), 1, 128)
VERTICES = Parameter("vertices", "N", (3,), 1, 1024)
INSTANCES = Parameter("instances", "N", (1,), 1, 1024)
SIZE = Parameter("size", "WxH", (256, 128), 1, MAX_SIDE)
AT = Parameter("at", "X,Y", (0, 0), 0, MAX_SIDE)


def _compute(resources: Resources, launch: Launch, options: Options) -> Run:
    x, y, z = launch["groups"]
    return run_compute(resources, (x, y, z), options)


def _describe_workgroups(program: Program, launch: Launch) -> str:
    groups = counted(launch["groups"], "workgroup", "workgroups")
    return f"as {groups} of {counted(program.local_size, 'invocation', 'invocations')}"


def _vertex(resources: Resources, launch: Launch, options: Options) -> Run:
    return run_vertex(resources, launch["vertices"][0], launch["instances"][0], options)


def _describe_vertices(program: Program, launch: Launch) -> str:
    vertices = f"for {counted(launch['vertices'], 'vertex', 'vertices')}"
    if launch["instances"] == (1,):
        return vertices
    return f"{vertices} in each of {counted(launch['instances'], 'instance', 'instances')}"


def _fragment(resources: Resources, launch: Launch, options: Options) -> Run:
    width, height = launch["size"]
    return run_fragment(resources, width, height, options)


def _describe_pixels(program: Program, launch: Launch) -> str:
    return "at {}×{} pixels".format(*launch["size"])


def _first_colour(resources: Resources, launch: Launch, run: Run) -> Trace:
    for trace in run.outputs.values():
        if trace.type == FLOAT.shaped(4):
            return trace
    raise GlslError("a picture needs a vec4 output")


STAGES: Mapping[str, StageRow] = {
    "compute": StageRow((GROUPS, SUBGROUP), _compute, _describe_workgroups, always_runs=True),
    "vertex": StageRow((VERTICES, INSTANCES), _vertex, _describe_vertices, always_runs=True),
    "fragment": StageRow((SIZE, AT), _fragment, _describe_pixels, _first_colour, always_runs=True),
}
