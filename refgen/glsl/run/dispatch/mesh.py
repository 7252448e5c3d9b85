"""Task and mesh shaders."""

from collections.abc import Callable

import numpy as np

from refgen.glsl.catalog.types import UINT, ArrayOf
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_GROUP_COUNT, MAX_MESH_GROUPS
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data
from refgen.glsl.run.dispatch.graphics import SINGLE_DRAW
from refgen.glsl.run.dispatch.grid import Size
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Options
from refgen.glsl.run.dispatch.workgroups import Workgroups
from refgen.glsl.run.interpret.bounds import BOUNDS, UNSET
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate_basic
from refgen.glsl.run.interpret.machine import Machine, union
from refgen.glsl.run.values import Array, Mask

_COUNTED = ("vertices", "primitives")  # by the arguments of SetMeshOutputsEXT
_CULLED = "gl_MeshPrimitivesEXT[].gl_CullPrimitiveEXT"


def run_task(resources: Resources, groups: Size = (1, 1, 1), options: Options = DEFAULTS) -> Run:
    """The payload is an output, and `Run.launched` has the arguments of EmitMeshTasksEXT."""
    program = resources.program
    workgroups = Workgroups("task", resources, groups, program.local_size, options)
    counts = _Counts(workgroups, 3)

    def emit_tasks(call: tree.BuiltinCall, machine: Machine) -> Data:
        given = counts.take(call, machine)
        too_many = (given > MAX_GROUP_COUNT).any(0) | (given.prod(0, np.float64) > MAX_MESH_GROUPS)
        limits = f"{MAX_GROUP_COUNT:,} on an axis and {MAX_MESH_GROUPS:,} in all"
        message = f"this launches more workgroups than every device allows, which is {limits}"
        machine.report(too_many, "out-of-bounds", message, call.line)
        if machine.host.watch:
            machine.host.watch(
                machine, range(call.line, call.line + 1), UINT.shaped(3), given.astype(np.uint32)
            )
        machine.helpers = union(machine.helpers, machine.mask)  # the call ends the shader
        return NOTHING

    workgroups.runner.host.actions = {"EmitMeshTasksEXT": emit_tasks}
    _run_all(workgroups)
    message = "the workgroup ends without calling EmitMeshTasksEXT"
    counts.report(np.flatnonzero(counts.values[0] == UNSET), "undefined", message, program.main_line)
    run = workgroups.runner.finish()
    run.launched = counts.values.T.clip(min=0)
    return run


def run_mesh(resources: Resources, groups: Size = (1, 1, 1), options: Options = DEFAULTS) -> Run:
    """The payload is an input. The outputs have the vertices and primitives that SetMeshOutputsEXT counts."""
    program = resources.program
    workgroups = Workgroups("mesh", resources, groups, program.local_size, options)
    if not ("out" in program.primitives and program.counts.keys() >= set(_COUNTED)):
        layout = "'layout(triangles, max_vertices = 3, max_primitives = 1) out;'"
        raise GlslError(f"a mesh shader needs a layout such as {layout}", program.main_line)
    counts, host = _Counts(workgroups, len(_COUNTED)), workgroups.runner.host

    def set_outputs(call: tree.BuiltinCall, machine: Machine) -> Data:
        for what, given, kept in zip(_COUNTED, counts.take(call, machine), counts.values, strict=True):
            most = program.counts[what]
            machine.report(given > most, "out-of-bounds", _too_many(what, given, most), call.line)
            kept.clip(max=most, out=kept)
            machine.assign(BOUNDS[what], given.clip(max=most).astype(np.int32))
        return NOTHING

    host.actions = {"SetMeshOutputsEXT": set_outputs}
    outputs = [item for item in program.items if item.variable.storage == "out" and item.variable.layout]
    workgroups.races.write_only = {item.variable for item in outputs}
    lengths = dict(zip(_COUNTED, counts.values, strict=True))
    _run_all(workgroups)
    run = workgroups.runner.run
    for item in outputs:
        if item.variable.counted and isinstance(item.type, ArrayOf):
            exists = np.arange(item.type.length or 0) < lengths[item.variable.counted][:, None]
            run.outputs[item.name].select(np.flatnonzero(exists))
    _assemble(workgroups, counts, run)
    return workgroups.runner.finish()


class _Counts:
    """The arguments of the one call that a whole workgroup makes: by argument, then workgroup."""

    def __init__(self, workgroups: Workgroups, arguments: int) -> None:
        self._grid, self._on_fault = workgroups.grid, workgroups.runner.host.on_fault
        self.values = np.full((arguments, workgroups.count), UNSET, np.int64)
        self.lines = np.zeros(workgroups.count, np.intp)  # of the calls

    def take(self, call: tree.BuiltinCall, machine: Machine) -> Array:
        """Note a call, and give each lane the arguments of the first invocation of its workgroup."""
        name, size, lanes = call.overload.name, self._grid.group_size, self._grid.lanes
        arguments = np.array(
            [np.broadcast_to(evaluate_basic(each, machine), machine.size) for each in call.arguments]
        )
        arrived, groups = machine.live.reshape(-1, lanes), machine.invocations[::lanes] // size
        arrivals = arrived.sum(1)

        def divergence(lane: int) -> str:
            share = f"{arrivals[lane // lanes]} of the workgroup's {size} invocations"
            return f"{name} is under divergent control flow: only {share} reach it"

        machine.report((arrivals < size).repeat(lanes), "undefined", divergence, call.line)
        is_again = (self.values[0, groups] != UNSET) & (arrivals == size)
        machine.report(is_again.repeat(lanes), "undefined", f"{name} is called a second time", call.line)
        first = arguments[:, np.arange(0, machine.size, lanes) + arrived.argmax(1)].astype(np.int64)
        self.values[:, groups[arrivals > 0]] = first[:, arrivals > 0]
        self.lines[groups[arrivals > 0]] = call.line
        return first.repeat(lanes, 1)

    def report(self, groups: Array, kind: str, message: str, line: int) -> None:
        """Tell of a fault of whole workgroups, as that of their first invocations."""
        if len(groups):
            self._on_fault(groups * self._grid.group_size, kind, message, line)


def _run_all(workgroups: Workgroups) -> None:
    for batch, machine in workgroups.machines():
        for what in _COUNTED:
            machine.declare(BOUNDS[what], np.array([UNSET], np.int32))
        builtins = {**SINGLE_DRAW, **workgroups.grid.inputs(batch)}
        workgroups.run_batch(machine, builtins)


def _too_many(what: str, given: Array, most: int) -> Callable[[int], str]:
    return lambda lane: f"SetMeshOutputsEXT asks for {given[lane]} {what}, but max_{what} is {most}"


def _assemble(workgroups: Workgroups, counts: _Counts, run: Run) -> None:
    """Check the indices of the primitives that are not culled, and number them through the whole run."""
    program = workgroups.runner.program
    size, (vertices, primitives) = program.primitives["out"], counts.values.clip(min=0)
    group = np.arange(workgroups.count).repeat(primitives)
    number = np.arange(len(group)) - (primitives.cumsum() - primitives)[group]
    indices, is_written = np.zeros((size, len(group)), np.int64), np.zeros(len(group), bool)
    line = 0
    for variable in program.vertex_indices:
        trace = run.outputs.get(variable.name)
        if trace and len(listed := np.atleast_2d(np.asarray(trace.data))) == size:
            indices, is_written = listed.astype(np.int64), trace.reached
            _, line = program.builtin_variables[variable.name]
    is_kept: Mask = (
        ~np.asarray(run.outputs[_CULLED].data) if _CULLED in run.outputs else np.ones(len(group), bool)
    )
    is_inside = (indices < vertices[group]).all(0)
    if len(unwritten := np.flatnonzero(is_kept & ~is_written)):
        first = unwritten[0]
        message = f"nothing writes the indices of primitive {number[first]}, which this counts"
        counts.report(np.unique(group[unwritten]), "uninitialized", message, int(counts.lines[group[first]]))
    if len(beyond := np.flatnonzero(is_written & ~is_inside)):
        first = beyond[0]
        message = f"primitive {number[first]} uses vertex {indices[:, first].max()}"
        message += f", but SetMeshOutputsEXT gave a vertex count of {vertices[group[first]]}"
        counts.report(np.unique(group[beyond]), "out-of-bounds", message, line)
    run.vertices = int(vertices.sum())
    run.drawn = np.flatnonzero(is_kept & is_written & is_inside)
    run.primitives[0] = (indices + (vertices.cumsum() - vertices)[group]).T[run.drawn]
