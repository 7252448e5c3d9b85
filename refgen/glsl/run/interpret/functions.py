"""Calls of a shader's own functions, and the passing of arguments to any function."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from refgen.glsl.catalog.entries import OverloadParameter
from refgen.glsl.catalog.types import VOID, Basic
from refgen.glsl.limits import STEPS_FOR_CALL
from refgen.glsl.run import tree
from refgen.glsl.run.data import is_copied_back
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate, evaluate_copy, locate
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.places import Location
from refgen.glsl.run.interpret.shares import blank
from refgen.glsl.run.interpret.statements import run_block
from refgen.glsl.run.interpret.unset import Copy, Partial, data_of
from refgen.glsl.run.interpret.variables import copy_of, declare, declare_unset
from refgen.glsl.run.values import dtype_of


def call_user_function(node: tree.UserCall, machine: Machine) -> Copy:
    function = node.function
    machine.steps += STEPS_FOR_CALL
    if machine.steps > machine.host.max_steps:
        raise machine.out_of_steps(node.line, f"the call of {function.name}")
    values, places = passed_arguments(
        function.parameters, node.arguments, machine, copied=len(node.arguments)
    )
    result, *outputs = run_function(function, values, machine, node.line)
    copy_out(places, outputs)
    return result


def run_function(
    function: tree.UserFunction, values: Sequence[Copy | None], machine: Machine, line: int = 0
) -> list[Copy]:
    """The result, then the value of each `out` and `inout` parameter. `line` is that of the call."""
    line = line or function.line
    assert function.body
    mask, returned, continued = machine.mask, machine.returned, machine.continued
    machine.returned = machine.continued = None
    for variable, value in zip(function.variables, values, strict=True):
        if value is None:
            declare_unset(variable, machine)
        else:
            declare(variable, value, machine, line)
    has_result = function.result.type != VOID
    if has_result:
        machine.declare(function.result, blank(function.result.type, machine))
    unreturned = run_block(function.body, machine, mask)
    machine.mask, machine.returned, machine.continued = mask, returned, continued
    if has_result and unreturned is not None:
        message = f"{function.name} ends without a return, so its result is undefined"
        machine.report(unreturned, "undefined", message, function.line)
        machine.values[function.result] = machine.poisoned(machine.values[function.result], unreturned)
    outputs = [v for v, p in zip(function.variables, function.parameters, strict=True) if is_copied_back(p)]
    result = copy_of(function.result, machine, line) if has_result else NOTHING
    if isinstance(result, Partial):
        name = result.name
        result = replace(result, name=lambda lane: name(lane).replace(function.name, f"{function.name}()", 1))
    return [result, *(copy_of(variable, machine, line) for variable in outputs)]


def passed_arguments(
    parameters: Sequence[OverloadParameter],
    arguments: Sequence[tree.Expression],
    machine: Machine,
    copied: int = 0,
) -> tuple[list[Any], list[Location]]:
    """The value that goes into each parameter, and the places that the outputs go to.

    The first `copied` arguments may have parts that nothing has set.
    """
    values: list[Copy | None] = []
    places = []
    for parameter, argument in zip(parameters, arguments, strict=True):
        is_copied = len(values) < copied
        if not is_copied_back(parameter):
            values.append((evaluate_copy if is_copied else evaluate)(argument, machine))
        else:
            assert isinstance(argument, tree.Access)
            places.append(locate(argument, machine))
            read = places[-1].copy if is_copied else places[-1].load
            values.append(None if parameter.direction == "out" else read())
    return values, places


def copy_out(places: Sequence[Location], outputs: Sequence[Copy]) -> None:
    for place, value in zip(places, outputs, strict=True):
        access, machine = place.access, place.machine
        if isinstance(access.type, Basic):
            data = np.asarray(data_of(value), dtype_of(access.type.scalar))
            value = replace(value, data=data) if isinstance(value, Partial) else data
        place.store(value)
        if machine.host.on_assign and isinstance(access.root, tree.StoredVariable) and access.root.precision:
            machine.host.on_assign(machine, access, data_of(value), access.line)
