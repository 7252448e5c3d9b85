"""Geometry shaders, and the vertices and primitives that they emit."""

from functools import partial
from typing import NamedTuple

import numpy as np

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_EMITTED_SCALARS
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, each_leaf, in_lanes, scalar_count, widened
from refgen.glsl.run.dispatch.graphics import SINGLE_VIEW, machines_in_order
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.dispatch.runner import DEFAULTS, Options, Runner
from refgen.glsl.run.dispatch.vertex_arrays import primitive_input
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate_basic
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.unset import Unset, flags_like, lanes_with
from refgen.glsl.run.program import Item, Program
from refgen.glsl.run.values import Array, Mask


def run_geometry(resources: Resources, primitives: int = 1, options: Options = DEFAULTS) -> Run:
    """Invocations go primitive by primitive."""
    program = resources.program
    each = max(1, program.counts.get("invocations", 1))

    def describe(number: int) -> str:
        return f"invocation {number % each} of primitive {number // each}"

    runner = Runner("geometry", resources, primitives * each, options, describe)
    if not ({"in", "out"} <= program.primitives.keys() and "vertices" in program.counts):
        layouts = "'layout(triangles) in;' and 'layout(triangle_strip, max_vertices = 3) out;'"
        raise GlslError(f"a geometry shader needs layouts such as {layouts}", program.main_line)
    emitter = _Emitter(program, primitives * each)
    runner.starts_unset = emitter.variables
    runner.host.actions = {
        **dict.fromkeys(("EmitVertex", "EmitStreamVertex"), emitter.emit),
        **dict.fromkeys(("EndPrimitive", "EndStreamPrimitive"), emitter.end_strip),
    }
    for machine in machines_in_order(runner):
        primitive, invocation = np.divmod(machine.invocations.astype(np.int32), each)
        builtins = {**SINGLE_VIEW, "gl_PrimitiveIDIn": primitive.copy, "gl_InvocationID": invocation.copy}
        inputs = partial(primitive_input, resources, primitives, program.primitives["in"], primitive)
        runner.run_batch(machine, builtins, inputs)
    run = runner.finish()
    emitter.add_to(run)
    return run


class _Emission(NamedTuple):
    """The vertices of one call."""

    invocations: Array
    strips: Array  # each one's number within its invocation
    values: dict[Item, tuple[Data, Mask]]  # with whether any part of each is set


class _Emitter:
    def __init__(self, program: Program, invocations: int) -> None:
        self._most, self._primitive_size = program.counts["vertices"], program.primitives["out"]
        self._outputs = [item for item in program.items if item.kind == "output"]
        self.variables = {item.variable for item in self._outputs}
        self._room = MAX_EMITTED_SCALARS // max(1, sum(scalar_count(item.type) for item in self._outputs))
        self._emitted = np.zeros(invocations, np.intp)
        self._strips: dict[int, Array] = {}  # by stream, how many each invocation has ended
        self._emissions: dict[int, list[_Emission]] = {}

    def emit(self, call: tree.BuiltinCall, machine: Machine) -> Data:
        stream, has_room = self._stream(call, machine), self._emitted[machine.invocations] < self._most
        message = f"this emits more than the {self._most} that max_vertices allows in one invocation"
        machine.report(~has_room, "out-of-bounds", message, call.line)
        lanes = np.flatnonzero(machine.mask & has_room)
        self._room -= len(lanes)
        if self._room < 0:
            raise LimitExceeded(
                f"the emitted vertices pass the limit of {MAX_EMITTED_SCALARS:,} scalars", call.line
            )
        if not len(lanes):
            return NOTHING
        invocations, values = machine.invocations[lanes], {}
        self._emitted[invocations] += 1
        for item in self._outputs:
            if item.variable.stream == stream:
                values[item] = _emitted_value(item, machine, lanes)
        for variable in self.variables:
            _make_undefined(variable, machine)
        emission = _Emission(invocations, self._strips[stream][invocations], values)
        self._emissions.setdefault(stream, []).append(emission)
        return NOTHING

    def end_strip(self, call: tree.BuiltinCall, machine: Machine) -> Data:
        self._strips[self._stream(call, machine)][machine.invocations[machine.mask]] += 1
        return NOTHING

    def add_to(self, run: Run) -> None:
        """Invocation by invocation, and within one in the order of its calls."""
        run.outputs = {item.name: Trace(item.type, 0) for item in self._outputs}
        run.vertices = int(self._emitted.sum())
        for stream, emissions in sorted(self._emissions.items()):
            invocations = np.concatenate([each.invocations for each in emissions])
            order = np.argsort(invocations, kind="stable")
            for item in emissions[0].values:
                parts = [each.values[item] for each in emissions]
                run.outputs[item.name] = Trace.joined(item.type, parts)
                run.outputs[item.name].select(order)
            strips = np.concatenate([each.strips for each in emissions])
            run.primitives[stream] = _assemble(invocations[order], strips[order], self._primitive_size)

    def _stream(self, call: tree.BuiltinCall, machine: Machine) -> int:
        stream = int(evaluate_basic(call.arguments[0], machine)[0]) if call.arguments else 0
        if stream not in self._strips:
            self._strips[stream] = np.zeros_like(self._emitted)
        return stream


def _emitted_value(item: Item, machine: Machine, lanes: Array) -> tuple[Data, Mask]:
    """The parts that are not set are zero."""
    data, flags = machine.values[item.variable], _unset_parts(item.variable, machine)
    if item.member is not None:
        data, flags = data[item.member], flags[item.member]
    data = each_leaf(lambda leaf, unset: np.where(unset, leaf.dtype.type(0), leaf), data, flags)
    return in_lanes(data, lanes), lanes_with(each_leaf(np.logical_not, flags))[lanes]


def _make_undefined(variable: tree.StoredVariable, machine: Machine) -> None:
    """Emitting a vertex does that to the outputs of every stream."""
    flags = each_leaf(lambda leaf: leaf | machine.mask, _unset_parts(variable, machine))
    machine.unset[variable] = Unset(flags, variable)


def _unset_parts(variable: tree.StoredVariable, machine: Machine) -> Data:
    unset = machine.unset.get(variable)
    return widened(
        unset.flags if unset else flags_like(machine.values[variable], is_unset=False), machine.size
    )


def _assemble(invocations: Array, strips: Array, size: int) -> Array:
    """The vertices of each whole primitive. All the triangles of a strip get the winding of the first."""
    positions = np.arange(len(strips))
    starts_strip = (np.diff(invocations, prepend=-1) != 0) | (np.diff(strips, prepend=-1) != 0)
    place = positions - np.maximum.accumulate(positions * starts_strip)
    last = positions[place >= size - 1]
    primitives = last[:, None] + np.arange(1 - size, 1)
    if size == 3:
        is_odd = place[last] % 2 == 1
        primitives[is_odd] = primitives[is_odd][:, [0, 2, 1]]
    return primitives
