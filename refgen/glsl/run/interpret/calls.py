"""Calls of built-in and library functions."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial, reduce
from typing import Any, cast

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic, Opaque
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.limits import STEPS_FOR_CALL, STEPS_FOR_CUBE, STEPS_FOR_TRAIT
from refgen.glsl.run import builtins, printf, tree
from refgen.glsl.run.builtins.registry import PURE
from refgen.glsl.run.builtins.synchronization import MemoryScope, execution_scope, fence_of, is_atomic
from refgen.glsl.run.data import Data, is_object, merged
from refgen.glsl.run.interpret import matrices
from refgen.glsl.run.interpret.barriers import meet_in_workgroups
from refgen.glsl.run.interpret.conditions import where_it_holds
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate, evaluate_basic, locate
from refgen.glsl.run.interpret.functions import call_user_function, copy_out, passed_arguments
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.objects import opened, scene_spans
from refgen.glsl.run.interpret.places import InMemory, Location
from refgen.glsl.run.interpret.unset import Copy, Partial, combined, data_of
from refgen.glsl.run.printing import literal
from refgen.glsl.run.program import Item
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.values import Array, Lanes, Mask


def call(node: tree.BuiltinCall | tree.UserCall | tree.Print, machine: Machine) -> Copy:
    if isinstance(node, tree.BuiltinCall):
        return _call_builtin(node, machine)
    if isinstance(node, tree.UserCall):
        return call_user_function(node, machine)
    return _call_print(node, machine)


def _call_builtin(node: tree.BuiltinCall, machine: Machine) -> Copy:
    overload = node.overload
    steps, is_plain = _plan_for(overload)
    machine.steps += steps
    host = machine.host
    if is_plain and not (node.undefined or host.rounding or host.call_builtin or host.trace_nan):
        values = [evaluate(argument, machine) for argument in node.arguments]
        return cast("Array", PURE[overload.name](*values))
    if overload.implementation:
        return _call_library(node, machine)
    if "acts_on_stage" in overload.traits:
        if overload.name not in machine.host.actions:
            raise NotEmulated(f"{overload.name} is not emulated in the {machine.host.stage} stage", node.line)
        return machine.host.actions[overload.name](node, machine)
    if overload.family == "cooperative":
        return matrices.call(node, machine)
    if count := _moved_arguments(overload):
        return _call_moving(node, count, machine)
    first = overload.parameters[0] if overload.parameters else None
    if overload.family == "atomic" and first and isinstance(first.type, Basic):
        return _call_atomic(node, machine)
    if first and is_object(first.type):
        return _call_with_object(node, machine)
    values, places = passed_arguments(overload.parameters, node.arguments, machine)
    undefined = _report_undefined(node, node.undefined, values, machine) if node.undefined else None
    if first and isinstance(first.type, Opaque):
        result, *outputs = _call_with_resource(node, values, machine)
    else:
        result, *outputs = _call(node, values, machine, machine.mask)
    copy_out(places, outputs)
    if result is None:
        _synchronize(node, values, machine)
        return NOTHING
    data: Data = result
    if machine.host.rounding and result.dtype.kind == "f":
        data = machine.host.rounding(overload, result)
    elif machine.host.trace_nan:
        data = machine.host.trace_nan(machine, values, data, node.line, overload)
    return data if undefined is None else machine.poisoned(data, undefined)


def _moved_arguments(overload: Overload) -> int:
    """How many of its first arguments a built-in only chooses among, as a shuffle does."""
    if "selects" in overload.traits:
        selector = overload.parameters[-1].type
        return 2 if isinstance(selector, Basic) and selector.scalar.kind == "bool" else 0
    return int("moves" in overload.traits)


def _call_moving(node: tree.BuiltinCall, count: int, machine: Machine) -> Copy:
    given, _ = passed_arguments(node.overload.parameters, node.arguments, machine, copied=count)
    values = [data_of(value) for value in given]
    if node.undefined:
        _report_undefined(node, node.undefined, values, machine)

    def move(*flags: Any) -> Any:
        lanes = Lanes(machine.mask, machine.host.subgroup_size, machine.host.stage, lambda *fault: None)
        return builtins.call(node.overload, [*flags, *given[count:]], lanes)[0]

    return combined(given[:count], _call(node, values, machine, machine.mask)[0], move, machine)


def _call_print(node: tree.Print, machine: Machine) -> Data:
    machine.steps += STEPS_FOR_TRAIT["slow"]
    values = [evaluate_basic(argument, machine) for argument in node.arguments]
    if mistake := printf.mistake_in(node.format, [argument.type for argument in node.arguments]):
        machine.report(machine.mask, "undefined", f"in the format of debugPrintfEXT, {mistake}", node.line)
    elif on_print := machine.host.on_print:
        for lane in np.flatnonzero(machine.live).tolist():
            on_print(printf.formatted(node.format, [each[..., lane % each.shape[-1]] for each in values]))
    return NOTHING


@lru_cache(maxsize=1024)
def _plan_for(overload: Overload) -> tuple[int, bool]:
    """What a call counts as, and whether it needs nothing but the values of its arguments."""
    is_plain = (
        not (overload.implementation or overload.addition or _moved_arguments(overload))
        and isinstance(overload.returns, Basic)
        and all(p.direction == "in" and isinstance(p.type, Basic) for p in overload.parameters)
        and builtins.is_pure(overload)
    )
    return _steps_for(overload), is_plain


def _steps_for(overload: Overload) -> int:
    first = overload.parameters[0].type if overload.parameters else None
    if isinstance(first, Opaque) and first.kind == "sampler" and "cube" in first.flags:
        return STEPS_FOR_CUBE
    for trait in overload.traits & STEPS_FOR_TRAIT.keys():
        return STEPS_FOR_TRAIT[trait]
    return overload.emulation.steps or STEPS_FOR_CALL


def _call(
    node: tree.BuiltinCall,
    values: Sequence[Any],
    machine: Machine,
    active: Mask,
    on_texels: Callable[[Array, Mask, Array | None], None] | None = None,
) -> tuple[Any, ...]:
    undefined: list[Mask] = []

    def report(lanes: Mask, kind: str, message: str) -> None:
        machine.report(lanes, kind, message, node.line)
        undefined.append(lanes)

    host = machine.host
    run = host.call_builtin or builtins.call
    on_barrier = (
        partial(_synchronize_for_library, machine, node.line) if node.overload.implementation else None
    )
    lanes = Lanes(
        active,
        host.subgroup_size,
        host.stage,
        report,
        machine.helpers,
        on_texels,
        on_barrier,
        host.world,
        takes_unset=True,
    )
    try:
        results: tuple[Any, ...] = run(node.overload, values, lanes)
    except GlslError as error:
        raise type(error)(error.message, node.line) from None
    # A library's function may have discarded the value that it reported.
    if undefined and host.poison and not node.overload.implementation:
        return machine.poisoned(results[0], reduce(np.logical_or, undefined)), *results[1:]
    return results


def _call_library(node: tree.BuiltinCall, machine: Machine) -> Copy:
    """It runs on a machine of its own, so it is given each sampler or image itself."""
    parameters, host = node.overload.parameters, machine.host
    values, places = passed_arguments(parameters, node.arguments, machine, copied=len(parameters))
    for position, parameter in enumerate(parameters):
        if isinstance(parameter.type, Opaque) and not is_object(parameter.type):
            if len(handles := np.unique(values[position])) > 1:
                raise NotEmulated(f"the invocations pass different values as {parameter.name}", node.line)
            values[position] = host.handles[handles[0]]
            if host.races:
                host.races.lend(int(handles[0]), node.overload.name, node.line)
    results = _call(node, values, machine, machine.mask)
    result, *outputs = (
        replace(each, line=node.line) if isinstance(each, Partial) else each for each in results
    )
    copy_out(places, outputs)
    data: Copy = NOTHING if result is None else result
    return data


def ray_arguments(node: tree.BuiltinCall, machine: Machine) -> tuple[list[Any], list[Location]]:
    """As `passed_arguments`, without the ray queries and hit objects, and with the span of each scene.

    It reports the catalog's condition.
    """
    values: list[Any] = []
    places: list[Location] = []
    for parameter, argument in zip(node.overload.parameters, node.arguments, strict=True):
        value: Any = None
        if not is_object(parameter.type):
            (value,), more = passed_arguments([parameter], [argument], machine)
            places += more
            value = scene_spans(value, machine) if isinstance(parameter.type, Opaque) else value
        values.append(value)
    if node.undefined:
        _report_undefined(node, node.undefined, values, machine)
    return [
        value for value, p in zip(values, node.overload.parameters, strict=True) if not is_object(p.type)
    ], places


def _call_with_object(node: tree.BuiltinCall, machine: Machine) -> Data:
    values, places = ray_arguments(node, machine)
    with opened(node.arguments[0], machine) as words:
        result, *outputs = _call(node, [words, *values], machine, machine.mask)
    copy_out(places, outputs)
    if result is not None and machine.host.rounding and result.dtype.kind == "f":
        result = machine.host.rounding(node.overload, result)
    return NOTHING if result is None else result


def _call_atomic(node: tree.BuiltinCall, machine: Machine) -> Data:
    target, *operands = node.arguments
    assert isinstance(target, tree.Access)
    place = locate(target, machine)
    assert isinstance(place, InMemory)
    values = [evaluate(operand, machine) for operand in operands]
    traits = node.overload.traits
    place.tell_of_store(tuple(values))
    memory, active, touched = place.for_atomic(stores="stores" in traits)
    if touched and (races := machine.host.races):
        # An exchange whose result is thrown away is a way to give a variable its first value.
        loads = "loads" in traits and not ("overwrites" in traits and machine.unused is node)
        races.atomic(touched[0], fence_of(node.overload, values), loads=loads, stores="stores" in traits)
    found: Data | None = _call(node, [memory, *values], machine, active)[0]
    return NOTHING if found is None else found


def _synchronize(node: tree.BuiltinCall, values: Sequence[Any], machine: Machine) -> None:
    """What a barrier or a memory barrier does."""
    if machine.host.on_barrier:
        machine.host.on_barrier(node, values, machine.only(machine.mask, machine.invocations))
    races = machine.host.races
    if not races or is_atomic(node.overload):
        return
    fence, execution = fence_of(node.overload, values), execution_scope(node.overload, values)
    if execution is MemoryScope.WORKGROUP:
        meet_in_workgroups(machine, node.overload.name, node.line, fence)
    elif execution is MemoryScope.SUBGROUP:
        races.order.control_barrier(execution, fence, machine.only(machine.mask, machine.invocations))
    elif fence.storages:
        races.order.memory_barrier(fence, machine.only(machine.mask, machine.invocations))


def _synchronize_for_library(
    machine: Machine, line: int, node: tree.BuiltinCall, values: Sequence[Any], lanes: Array
) -> None:
    """A barrier inside a library's function orders the accesses of the shader that called it."""
    mask = machine.mask
    if len(lanes) < np.count_nonzero(mask):
        machine.mask = np.isin(np.arange(machine.size), lanes)
    _synchronize(node._replace(line=line), values, machine)
    machine.mask = mask


def _call_with_resource(node: tree.BuiltinCall, values: list[Any], machine: Machine) -> tuple[Any, ...]:
    """Lanes may have picked different samplers, images or counters from an array."""
    machine.host.callers = machine.invocations
    # Helper fragments fetch, for the derivatives' sake, but never write.
    active = machine.live if "stores" in node.overload.traits else machine.mask
    handles, *operands = values
    if "stores" in node.overload.traits and machine.host.on_store:
        machine.host.on_store(machine, tuple(operands))
    if len(handles) == 1:
        return _call_with_handle(node, int(handles[0]), operands, machine, active)
    result = None
    for handle in np.unique(handles[machine.mask]).tolist():
        chosen = handles == handle
        (part,) = _call_with_handle(node, handle, operands, machine, active & chosen)
        result = part if result is None or part is None else merged(chosen, part, result)
    return (result,)


def _call_with_handle(
    node: tree.BuiltinCall, handle: int, operands: list[Any], machine: Machine, active: Mask
) -> tuple[Any, ...]:
    races, on_texels = machine.host.races, None
    if races and (is_atomic(node.overload) or races.items[handle] in races.shadows):
        on_texels = partial(_watch_resource, node, races.items[handle], operands, machine)
        if races.items[handle].kind == "counter":
            on_texels(np.zeros(machine.size, np.intp), active, None)
    return _call(node, [machine.host.handles[handle], *operands], machine, active, on_texels)


def _watch_resource(
    node: tree.BuiltinCall,
    item: Item,
    operands: list[Any],
    machine: Machine,
    texels: Array,
    mask: Mask,
    stored: Array | None,
) -> None:
    """Tell the race detector of an access to an image or a counter."""
    races, overload, operand = machine.host.races, node.overload, node.arguments[0]
    assert races
    if not mask.any():
        return
    lanes = slice(None) if mask.all() else np.flatnonzero(mask)
    # A function's parameter may add qualifiers to those of the image.
    qualifiers = item.qualifiers | (operand.qualifiers if isinstance(operand, tree.Access) else frozenset())
    accessed = Accessed(item, 1, texels[lanes], machine.invocations[lanes], node.line, qualifiers)
    if is_atomic(overload):
        loads, stores = "loads" in overload.traits, "stores" in overload.traits
        races.atomic(accessed, fence_of(overload, operands), loads=loads, stores=stores)
    elif stored is None:
        races.read(accessed)
    else:
        races.write_texels(accessed, stored[:, lanes])


def _report_undefined(
    node: tree.BuiltinCall, condition: tree.Condition, values: list[Any], machine: Machine
) -> Mask | None:
    """The components and lanes in which the call is undefined, if there are any."""
    machine.steps += STEPS_FOR_CALL
    overload = node.overload
    undefined = where_it_holds(condition, values)
    if not np.count_nonzero(undefined):
        return None

    def message(lane: int) -> str:
        pairs = zip(overload.parameters, values, strict=True)
        shown = [(p, v) for p, v in pairs if v is not None and not isinstance(p.type, Opaque)]
        inputs = ", ".join(f"{p.name} = {literal(p.type, v, lane)}" for p, v in shown)
        return f"{overload.name} is undefined if {overload.undefined}; here {inputs}"

    machine.report(np.asarray(undefined.any(0)), "undefined", message, node.line)
    return undefined
