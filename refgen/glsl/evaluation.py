"""Evaluates one expression."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

import numpy as np

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.types import VOID, Basic, Struct, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_value
from refgen.glsl.check.given import check_given
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, holds_matrix, lane_count, parts, zeros
from refgen.glsl.run.interpret import expressions
from refgen.glsl.run.interpret.machine import Host, Machine, running
from refgen.glsl.run.interpret.subgroup_inputs import subgroup_input
from refgen.glsl.run.values import Array, Lanes, Value
from refgen.glsl.syntax.macros import expanded
from refgen.glsl.syntax.parse import parse_expression
from refgen.glsl.syntax.tokens import tokenize

NO_VARIABLES: Mapping[str, Value] = MappingProxyType({})


def evaluate(
    expression: str,
    variables: Mapping[str, Value] = NO_VARIABLES,
    *,
    lanes: Lanes | None = None,
    catalog: Catalog | None = None,
) -> Value:
    """The value of a scalar, vector or matrix expression. Faults go to `lanes.report`."""
    type, data = evaluate_any(expression, variables, lanes=lanes, catalog=catalog)
    if not isinstance(type, Basic) or isinstance(data, tuple):
        raise GlslError(f"the expression is {type}, not a scalar, vector or matrix", 1)
    return Value(type, data)


def evaluate_any(
    expression: str,
    variables: Mapping[str, Value | tree.Constant] = NO_VARIABLES,
    *,
    lanes: Lanes | None = None,
    expected: Type | None = None,
    catalog: Catalog | None = None,
) -> tuple[Type, Data]:
    """The type and value of any expression. With `expected`, it is read as a value given for that type."""
    if lanes is None:
        count = max((lane_count(value.data) for value in variables.values()), default=1)
        lanes = Lanes(np.ones(count, bool), 1, "compute", lambda *fault: None)
    context = Context(catalog or bundled_catalog(), lanes.stage)
    context.needs_constants = not variables
    machine = machine_for(lanes)
    for name, value in variables.items():
        variable = tree.StoredVariable(name, value.type)
        context.scopes[0][name] = tree.Access(value.type, variable, name)
        machine.declare(variable, value.data)
    tokens = expanded(tokenize(expression), context.catalog.library.macros)
    node = parse_expression(tokens, context.catalog)
    with running():
        if expected is None:
            checked = check_value(node, context)
        else:
            context.scopes[0].update(
                {part.name: part for part in parts(expected) if isinstance(part, Struct)}
            )
            checked = check_given(node, expected, context)
        if context.refusal:
            raise context.refusal
        if checked.type == VOID:
            raise GlslError("the expression is void: it has no value", node.line)
        if holds_matrix(checked.type):
            raise NotEmulated("a cooperative matrix has a value only in a running shader", node.line)
        supply_builtins(context.builtin_variables, variables, machine)
        return checked.type, expressions.evaluate(checked, machine)


def one_lane(warn: Callable[[str], None]) -> Lanes:
    """A lone invocation, whose faults are told to `warn`."""
    return Lanes(np.ones(1, bool), 1, "compute", lambda mask, kind, message: warn(message))


def machine_for(lanes: Lanes) -> Machine:
    """A machine whose lanes are those of a caller, and which reports its faults there."""
    size = len(lanes.active)

    def on_fault(invocations: Array, kind: str, message: str, line: int) -> None:
        mask = np.zeros(size, bool)
        mask[invocations] = True
        lanes.report(mask, kind, message)

    team = int(np.lcm(lanes.subgroup_size, 4 if lanes.stage == "fragment" else 1))
    host = Host(on_fault, lanes.stage, lanes.subgroup_size, team=size if size % team else team)
    host.on_barrier, host.world = lanes.on_barrier, lanes.world
    return Machine(host, np.arange(size), lanes.active)


def supply_builtins(
    used: Mapping[str, tuple[tree.StoredVariable, int]],
    variables: Mapping[str, Value | tree.Constant],
    machine: Machine,
) -> None:
    """Outside a dispatch, the lanes count as one workgroup, and any other input must be given."""
    for name, (variable, line) in used.items():
        data: Data | None
        if name in variables:
            data = variables[name].data
        elif variable.storage == "out":
            data = zeros(variable.type)
        elif (data := subgroup_input(name, machine.host.subgroup_size, machine.size, machine.size)) is None:
            raise NotEmulated(f"{name} has a value only in a running shader", line)
        machine.declare(variable, data)
