"""Runs the condition under which a built-in has no defined result."""

from collections.abc import Sequence

import numpy as np

from refgen.glsl.run.interpret.expressions import evaluate_basic
from refgen.glsl.run.interpret.machine import Host, Machine
from refgen.glsl.run.tree import Condition
from refgen.glsl.run.values import Array, Mask


def where_it_holds(condition: Condition, args: Sequence[object]) -> Mask:
    """As (components, lanes). The components are run as if they were further lanes."""
    values = {variable: np.asarray(args[position]) for position, variable in condition.inputs}
    lanes = max([value.shape[-1] for value in values.values()], default=1)
    components = condition.components
    # Nothing reads the invocations' numbers, since faults in a condition go unreported.
    machine = Machine(Host(on_fault=lambda *fault: None), np.empty(components * lanes, bool))
    for variable, value in values.items():
        machine.values[variable] = value if components == 1 else _flattened(value, components, lanes)
    result = evaluate_basic(condition.expression, machine)
    return result.reshape(components if len(result) > 1 else 1, -1)


def _flattened(value: Array, components: int, lanes: int) -> Array:
    if value.size not in (1, components * lanes):
        value = np.broadcast_to(value, (components, lanes))
    return value.reshape(-1)
