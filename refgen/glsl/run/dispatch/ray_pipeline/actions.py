"""The built-ins that run other shaders, or that name a variable by its location."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial

import numpy as np

from refgen.glsl.run import tree
from refgen.glsl.run.builtins import hit_object
from refgen.glsl.run.builtins.ray_query import initialized
from refgen.glsl.run.builtins.registry import CallContext
from refgen.glsl.run.data import Data, in_lanes, is_object
from refgen.glsl.run.dispatch.ray_pipeline.payloads import payload_of, store_payload
from refgen.glsl.run.dispatch.ray_pipeline.shaders import Attributes, Rays, packed, unpacked
from refgen.glsl.run.dispatch.ray_pipeline.tracer import Tracer
from refgen.glsl.run.interpret.calls import ray_arguments
from refgen.glsl.run.interpret.expressions import NOTHING
from refgen.glsl.run.interpret.machine import Action, Machine, union
from refgen.glsl.run.interpret.objects import opened
from refgen.glsl.run.interpret.places import Private
from refgen.glsl.run.program import RayVariable
from refgen.glsl.run.rays import properties
from refgen.glsl.run.rays.properties import ALL_VARIABLES
from refgen.glsl.run.rays.rules import start_ray
from refgen.glsl.run.rays.state import MAX_HIT_KIND, RayState, Status
from refgen.glsl.run.values import Array, Lanes

_MAX_HINT_BITS = 32


class _Call:
    """One call of a built-in. Its arguments go by the names that the catalog gives them."""

    def __init__(self, tracer: Tracer, node: tree.BuiltinCall, machine: Machine) -> None:
        self.tracer, self.node, self.machine = tracer, node, machine
        names = [each.name for each in node.overload.parameters if not is_object(each.type)]
        self.arguments: Mapping[str, Array] = dict(zip(names, ray_arguments(node, machine)[0], strict=True))
        host = machine.host
        report = partial(machine.report, line=node.line)
        self.live = machine.live
        self.lanes = np.flatnonzero(self.live)
        lanes = Lanes(self.live, host.subgroup_size, host.stage, report, world=host.world)
        self.context = CallContext(node.overload, lanes)
        if (bits := self.arguments.get("bits")) is not None:
            self.context.report(bits > _MAX_HINT_BITS, f"is undefined if bits is more than {_MAX_HINT_BITS}")

    def of_live(self, name: str) -> Array:
        return self.context.spread(self.arguments[name]).take(self.lanes, -1)

    def variable(self, slot: str, parameter: str) -> RayVariable:
        key = slot, int(self.arguments[parameter][0])
        variables = self.tracer.frames[-1].shader.program.ray_variables
        return next(each for each in variables if (each.slot, each.location) == key)

    @contextmanager
    def rays(self, state: RayState, slot: str = "payload") -> Iterator[Rays]:
        """The live lanes' rays. What the shaders make of them and of the payload is copied back."""
        machine, lanes, variable = self.machine, self.lanes, self.variable(slot, slot).variable
        payload = payload_of(variable, machine, lanes)
        own = RayState(state.words.take(lanes, 1))
        rays = Rays(machine.invocations[lanes], own, payload, machine.host, self.node.line, machine.steps)
        yield rays
        machine.steps, state.words[:, lanes] = rays.steps, own.words
        store_payload(variable, machine, lanes, payload)


def _trace(call: _Call, *, shades: bool) -> None:
    if is_object(call.node.arguments[0].type):
        with opened(call.node.arguments[0], call.machine) as words:
            _trace_into(RayState(words), call, shades=shades)
    else:
        _trace_into(RayState.blank(call.machine.size), call, shades=shades)


def _trace_into(state: RayState, call: _Call, *, shades: bool) -> None:
    names = ("topLevel", "rayFlags", "cullMask", "origin", "Tmin", "direction", "Tmax")
    start_ray(state, call.live, call.context.report, *(call.arguments[name] for name in names))
    if "currentTime" in call.arguments:  # nothing in a scene moves
        hit_object.set_time(call.context, state, call.arguments["currentTime"])
    with call.rays(state) as rays:
        call.tracer.search(rays, *map(call.of_live, ("sbtRecordOffset", "sbtRecordStride", "missIndex")))
        if shades:
            call.tracer.shade(rays)


def _execute(call: _Call) -> None:
    with opened(call.node.arguments[0], call.machine) as words:
        state = hit_object.recorded(call.context, words)
        with call.rays(state) as rays:
            call.tracer.shade(rays)


def _reorder(call: _Call) -> None:
    """No invocation moves."""
    if is_object(call.node.arguments[0].type):
        with opened(call.node.arguments[0], call.machine) as words:
            hit_object.recorded(call.context, words)


def _execute_callable(call: _Call) -> None:
    with call.rays(RayState.blank(call.machine.size), "callable") as rays:
        call.tracer.call_callables(rays, call.of_live("sbtRecordIndex"))


def _attributes(call: _Call, variable: RayVariable | None, lanes: Array) -> Attributes:
    type = np.full(len(lanes), call.tracer.attribute_type(variable.variable.type if variable else None))
    if not variable:
        return Attributes(RayState.blank(len(lanes)).attributes, type)
    return Attributes(
        packed(variable, in_lanes(call.machine.values[variable.variable], lanes), len(lanes)), type
    )


def _require_hit_kind(call: _Call, lanes: Array) -> None:
    is_large = call.arguments["hitKind"] > MAX_HIT_KIND
    call.context.report(lanes & is_large, f"is undefined if hitKind is more than {MAX_HIT_KIND}")


def _report_intersection(call: _Call) -> Array:
    machine, frame = call.machine, call.tracer.frames[-1]
    assert frame.group
    _require_hit_kind(call, call.live)
    rays, state = frame.rays, frame.rays.state
    lanes, rows = frame.rows(machine)
    t, kind = call.of_live("hitT"), call.of_live("hitKind")
    is_within = (t >= state.t_min[rows]) & (t <= state.committed.t[rows])
    lanes, rows = lanes[is_within], rows[is_within]
    state.candidate.t[rows], state.candidate.kind[rows] = t[is_within], kind[is_within]
    rays.steps = machine.steps
    verdicts = call.tracer.offer(rays, rows, frame.group, _attributes(call, frame.shader.attributes, lanes))
    machine.steps = rays.steps
    is_accepted, is_over = np.zeros((2, machine.size), bool)
    is_accepted[lanes], is_over[lanes] = verdicts
    for name, (variable, _) in frame.shader.program.builtin_variables.items():
        if ALL_VARIABLES.get(name) is properties.t:
            machine.assign(variable, np.where(is_accepted, call.arguments["hitT"], machine.values[variable]))
    if is_over.any():
        machine.helpers = union(machine.helpers, is_over)
    return np.asarray(is_accepted)


def _end_any_hit(call: _Call, *, accepts: bool) -> None:
    """The lanes then run on as helpers, as after `discard`, so their payload is handed back now."""
    frame = call.tracer.frames[-1]
    frame.hand_back(call.machine)
    (frame.terminated if accepts else frame.ignored)[frame.rows(call.machine)[1]] = True
    call.machine.helpers = union(call.machine.helpers, call.machine.mask)


def _get_attributes(call: _Call) -> None:
    machine, variable = call.machine, call.variable("attribute", "attributeLocation")
    with opened(call.node.arguments[0], machine) as words:
        state = hit_object.with_hit(call.context, words)
        attributes = call.tracer.attributes_of(state, np.arange(machine.size))
    is_other = attributes.type != call.tracer.attribute_type(variable.variable.type)
    problem = f"is undefined, since {variable.variable.name} has another type than the attributes of the hit"
    call.context.report(state.having(Status.HIT) & is_other, problem)
    whole = tree.Access(
        variable.variable.type, variable.variable, variable.variable.name, line=call.node.line
    )
    Private(machine, whole, (), None).store(unpacked(variable, attributes.words))


def _record_from_query(call: _Call) -> None:
    context, machine = call.context, call.machine
    with opened(call.node.arguments[1], machine) as words:
        query, lanes = initialized(context, words)
    is_hit = lanes & (query.committed.primitive != 0)
    context.report(lanes & ~is_hit, "is undefined for a query without a committed hit")
    is_box = is_hit & context.world.is_box[query.committed.primitive]
    with opened(call.node.arguments[0], machine) as words:
        state = RayState(words)
        state.clear(call.live, Status.EMPTY)
        words[:, is_hit] = query.words[:, is_hit]
        state.status[is_hit] = Status.HIT
        # It runs no shader until its record is set again.
        np.copyto(state.record, call.arguments["sbtRecordIndex"], where=is_hit)
        variable = call.variable("attribute", "attributeLocation")
        attributes = _attributes(call, variable, np.flatnonzero(is_box))
        state.attributes[:, is_box], state.attribute_type[is_box] = attributes
        if "hitKind" in call.arguments:
            _require_hit_kind(call, is_box)
            np.copyto(state.committed.kind, call.arguments["hitKind"], where=is_box)
        else:
            context.report(is_box, "needs hitKind for a generated hit")


_ACTIONS: Mapping[str, Callable[[_Call], Array | None]] = {
    "traceRayEXT": partial(_trace, shades=True),
    "executeCallableEXT": _execute_callable,
    "reportIntersectionEXT": _report_intersection,
    "ignoreIntersectionEXT": partial(_end_any_hit, accepts=False),
    "terminateRayEXT": partial(_end_any_hit, accepts=True),
    "hitObjectTraceRayEXT": partial(_trace, shades=False),
    "hitObjectTraceRayMotionEXT": partial(_trace, shades=False),
    "hitObjectTraceReorderExecuteEXT": partial(_trace, shades=True),
    "hitObjectTraceMotionReorderExecuteEXT": partial(_trace, shades=True),
    "hitObjectExecuteShaderEXT": _execute,
    "hitObjectReorderExecuteEXT": _execute,
    "hitObjectGetAttributesEXT": _get_attributes,
    "hitObjectRecordFromQueryEXT": _record_from_query,
    "reorderThreadEXT": _reorder,
    "traceNV": partial(_trace, shades=True),
    "traceRayMotionNV": partial(_trace, shades=True),
    "executeCallableNV": _execute_callable,
    "reportIntersectionNV": _report_intersection,
    "ignoreIntersectionNV": partial(_end_any_hit, accepts=False),
    "terminateRayNV": partial(_end_any_hit, accepts=True),
    "hitObjectTraceRayNV": partial(_trace, shades=False),
    "hitObjectTraceRayMotionNV": partial(_trace, shades=False),
    "hitObjectExecuteShaderNV": _execute,
    "hitObjectGetAttributesNV": _get_attributes,
    "reorderThreadNV": _reorder,
}


def actions_of(tracer: Tracer) -> Mapping[str, Action]:
    def act(node: tree.BuiltinCall, machine: Machine) -> Data:
        result = _ACTIONS[node.overload.name](_Call(tracer, node, machine))
        return NOTHING if result is None else result

    return dict.fromkeys(_ACTIONS, act)
