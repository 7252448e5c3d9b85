"""The inputs for which a built-in has no defined result, from the conditions in the table."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_value
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.expressions import evaluate_basic
from refgen.glsl.run.interpret.machine import Host, Machine, running
from refgen.glsl.run.values import Array, Mask
from refgen.glsl.syntax.parse import parse_expression
from refgen.glsl.syntax.tokens import tokenize

_QUIET = Host(on_fault=lambda *fault: None)


class Condition:
    """Its text treats each vector as a scalar, so the components are run as if they were further lanes."""

    def __init__(self, overload: Overload) -> None:
        tokens = tokenize(overload.undefined or "false")
        context = Context(bundled_catalog())
        self.inputs: list[tuple[int, tree.Variable, bool]] = []  # position, variable, whether a vector
        self.components = 1
        for position, parameter in enumerate(overload.parameters):
            if isinstance(parameter.type, Basic) and any(token.text == parameter.name for token in tokens):
                is_vector = len(parameter.type.shape) == 1
                variable = tree.Variable(
                    parameter.name, Basic(parameter.type.scalar) if is_vector else parameter.type
                )
                context.define_variable(variable, 0)
                self.inputs.append((position, variable, is_vector))
                self.components = parameter.type.shape[0] if is_vector else self.components
        self.expression = check_value(parse_expression(tokens, context.catalog), context)

    def holds(self, args: Sequence[object]) -> Mask:
        values = {variable: np.asarray(args[position]) for position, variable, _ in self.inputs}
        lanes = max([value.shape[-1] for value in values.values()], default=1)
        # Nothing reads the invocations' numbers, since faults in a condition go unreported.
        machine = Machine(_QUIET, np.empty(self.components * lanes, bool))
        for variable, value in values.items():
            machine.values[variable] = value if self.components == 1 else self._flattened(value, lanes)
        result = evaluate_basic(self.expression, machine)
        if self.components == 1 or len(result) == 1:
            return result
        return np.asarray(result.reshape(self.components, lanes).any(0))

    def _flattened(self, value: Array, lanes: int) -> Array:
        if value.size not in (1, self.components * lanes):
            value = np.broadcast_to(value, (self.components, lanes))
        return value.reshape(-1)


@cache
def condition_of(overload: Overload) -> Condition:
    return Condition(overload)


def undefined_mask(overload: Overload, args: Sequence[object]) -> Mask:
    """For each lane of the arguments, whether the result is undefined in any component."""
    lanes = max([arg.shape[-1] for arg in args if isinstance(arg, np.ndarray)], default=1)
    with running():
        return condition_of(overload).holds(args) | np.zeros(lanes, bool)
