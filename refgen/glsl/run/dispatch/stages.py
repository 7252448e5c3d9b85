"""The table of the stages that the emulator runs.

A row's `run` gives the stage its built-in inputs and collects its outputs. The built-in functions with the
trait `acts_on_stage` are its `Host.actions`, which report the stage's own faults.
"""

from collections.abc import Callable, Mapping
from functools import partial
from math import prod

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_PATCH_VERTICES
from refgen.glsl.run.dispatch.compute import run_compute
from refgen.glsl.run.dispatch.geometry import run_geometry
from refgen.glsl.run.dispatch.graphics import run_fragment, run_vertex
from refgen.glsl.run.dispatch.grid import Size
from refgen.glsl.run.dispatch.launch import Launch, Parameter, StageRow, counted
from refgen.glsl.run.dispatch.mesh import run_mesh, run_task
from refgen.glsl.run.dispatch.raster import rasterize
from refgen.glsl.run.dispatch.ray_pipeline.rows import ray_rows
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.dispatch.runner import Options
from refgen.glsl.run.dispatch.tessellation import run_tess_control, run_tess_evaluation
from refgen.glsl.run.program import Program

MAX_SIDE = 1024  # of a picture or a texture

GROUPS = Parameter("groups", "X,Y,Z", (1, 1, 1), 1, 64)
SUBGROUP = Parameter("subgroup", "N", (8,), 1, 128)
VERTICES = Parameter("vertices", "N", (3,), 1, 1024)
INSTANCES = Parameter("instances", "N", (1,), 1, 1024)
PRIMITIVES = Parameter("primitives", "N", (1,), 1, 1024)
PATCHES = Parameter("patches", "N", (1,), 1, 1024)
PATCH_VERTICES = Parameter("vertices", "N", (0,), 1, MAX_PATCH_VERTICES)  # by default the inputs tell
SIZE = Parameter("size", "WxH", (256, 128), 1, MAX_SIDE)
AT = Parameter("at", "X,Y", (0, 0), 0, MAX_SIDE)


def _in_workgroups(
    run: Callable[[Resources, Size, Options], Run], resources: Resources, launch: Launch, options: Options
) -> Run:
    x, y, z = launch["groups"]
    return run(resources, (x, y, z), options)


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


def _geometry(resources: Resources, launch: Launch, options: Options) -> Run:
    return run_geometry(resources, launch["primitives"][0], options)


def _describe_primitives(program: Program, launch: Launch) -> str:
    primitives = f"for {counted(launch['primitives'], 'primitive', 'primitives')}"
    invocations = program.counts.get("invocations", 1)
    return f"{primitives}, with {invocations} invocations a primitive" if invocations > 1 else primitives


def _in_patches(
    run: Callable[[Resources, int, int, Options], Run], resources: Resources, launch: Launch, options: Options
) -> Run:
    return run(resources, launch["patches"][0], launch["vertices"][0], options)


def _describe_patches(program: Program, launch: Launch) -> str:
    return f"for {counted(launch['patches'], 'patch', 'patches')}"


def _summarize_primitives(program: Program, run: Run) -> str:
    name = ("point", "line", "triangle")[program.primitives["out"] - 1]
    primitives = counted([sum(map(len, run.primitives.values()))], name, f"{name}s")
    return f"It put out {counted([run.vertices], 'vertex', 'vertices')} and {primitives}."


def _summarize_launches(program: Program, run: Run) -> str:
    assert run.launched is not None
    total = sum(map(prod, run.launched.tolist()))
    return f"It launched {counted([total], 'mesh workgroup', 'mesh workgroups')}."


_PATCH_PARAMETERS = PATCHES, PATCH_VERTICES, SUBGROUP

STAGES: Mapping[str, StageRow] = {
    "compute": StageRow(
        (GROUPS, SUBGROUP), partial(_in_workgroups, run_compute), _describe_workgroups, always_runs=True
    ),
    "vertex": StageRow((VERTICES, INSTANCES), _vertex, _describe_vertices, always_runs=True),
    "fragment": StageRow((SIZE, AT), _fragment, _describe_pixels, _first_colour, always_runs=True),
    "geometry": StageRow(
        (PRIMITIVES, SUBGROUP, SIZE),
        _geometry,
        _describe_primitives,
        rasterize,
        summarize=_summarize_primitives,
    ),
    "tess_control": StageRow(_PATCH_PARAMETERS, partial(_in_patches, run_tess_control), _describe_patches),
    "tess_evaluation": StageRow(
        _PATCH_PARAMETERS, partial(_in_patches, run_tess_evaluation), _describe_patches
    ),
    "task": StageRow(
        (GROUPS, SUBGROUP),
        partial(_in_workgroups, run_task),
        _describe_workgroups,
        summarize=_summarize_launches,
    ),
    "mesh": StageRow(
        (GROUPS, SUBGROUP, SIZE),
        partial(_in_workgroups, run_mesh),
        _describe_workgroups,
        rasterize,
        summarize=_summarize_primitives,
    ),
    **ray_rows(SIZE, SUBGROUP),
}
