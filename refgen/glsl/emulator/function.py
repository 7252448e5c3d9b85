"""A GLSL function that Python can call as it calls a built-in."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, cast

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.types import VOID, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_value
from refgen.glsl.check.shader import SourceChecker
from refgen.glsl.errors import NotEmulated
from refgen.glsl.evaluation import NO_VARIABLES, machine_for, supply_builtins
from refgen.glsl.limits import MAX_STEPS
from refgen.glsl.run import tree
from refgen.glsl.run.builtins import Argument
from refgen.glsl.run.data import Data, is_copied_back, is_object, zeros
from refgen.glsl.run.interpret.functions import run_function
from refgen.glsl.run.interpret.machine import Poison, Rounding, running
from refgen.glsl.run.interpret.statements import run_block
from refgen.glsl.run.interpret.unset import used
from refgen.glsl.run.program import Program
from refgen.glsl.run.values import Array, Lanes, Memory, Value
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import preprocess


class Function:
    def __init__(self, function: tree.UserFunction, program: Program) -> None:
        self._function = function
        self._program = program
        self.returns = function.result.type
        self.parameters = function.parameters
        self.builtins_called = program.builtins_called
        self.overloads_called = program.overloads_called
        self.private_scalars = program.private_scalars  # that each lane may hold at once

    def call(
        self,
        args: Sequence[Argument | Data],
        lanes: Lanes,
        variables: Mapping[str, Value] = NO_VARIABLES,
        *,
        rounding: Rounding | None = None,
        poison: Poison | None = None,
        max_steps: int = MAX_STEPS,
        call_builtin: Callable[..., tuple[Array | None, ...]] | None = None,
        place_of: Callable[[int], str] | None = None,
    ) -> tuple[Any, ...]:
        """The result (None for `void`), then each `out` and `inout` parameter. A struct is a tuple.

        `variables` gives built-in inputs. `rounding` may replace the result of each floating-point operator
        (its first argument is then None) and built-in, and `call_builtin` may run the built-ins.
        `poison` may replace the results that are undefined. `place_of` names a line in a fault's message.
        """
        machine = machine_for(lanes)
        if place_of:
            report = machine.host.on_fault
            machine.host.on_fault = lambda invocations, kind, message, line: report(
                invocations, kind, f"{message}\n  at {place_of(line)}", line
            )
        machine.host.rounding, machine.host.max_steps = rounding, max_steps
        machine.host.call_builtin, machine.host.poison = call_builtin, poison
        values: list[Data | None] = []
        for parameter, argument in zip(self.parameters, args, strict=True):
            if isinstance(parameter.type, Opaque) and not is_object(parameter.type):
                values.append(np.array([len(machine.host.handles)], np.int32))
                machine.host.handles.append(cast("Argument", argument))
            elif isinstance(argument, Memory):
                values.append(argument.cells.take(argument.index, mode="clip"))
            else:
                values.append(cast("Data | None", argument))
        if lanes.active.any():
            with running():
                supply_builtins(self._program.builtin_variables, variables, machine)
                run_block(self._program.body, machine, machine.mask)
                results = run_function(self._function, values, machine)
                if not lanes.takes_unset:
                    results = [used(result, machine) for result in results]
        else:
            results = [zeros(self.returns), *(zeros(p.type) for p in self.parameters if is_copied_back(p))]
        result, *outputs = results
        return (None if self.returns == VOID else result, *outputs)


def compile_function(
    source: str, name: str, *, stage: str = "compute", catalog: Catalog | None = None
) -> Function:
    """The last function called `name` in `source`, which may use what any version, extension or stage has.

    A function with a built-in's name hides that built-in, and an argument that GLSL wants to be constant may
    be a parameter.
    """
    catalog = catalog or bundled_catalog()
    preprocessed = preprocess(source, catalog, default_version=catalog.versions["glsl"][-1])
    return checked_function(parse(preprocessed.tokens, catalog), name, stage, catalog)


def checked_function(code: Sequence[syntax.Statement], name: str, stage: str, catalog: Catalog) -> Function:
    """As `compile_function`, from a syntax tree."""
    checker = SourceChecker(_lenient_context(stage, catalog))
    function = checker.check(code, name)
    if checker.program.interface or checker.program.shared:
        raise NotEmulated("uniforms, buffers, inputs and shared variables need a whole shader", function.line)
    return Function(function, checker.program)


def checked_type(
    expression: syntax.Expression, variables: Mapping[str, Type], stage: str, catalog: Catalog
) -> Type:
    """The type that an expression would have in such a function."""
    context = _lenient_context(stage, catalog)
    for name, type in variables.items():
        context.define_variable(tree.StoredVariable(name, type), 0)
    return check_value(expression, context).type


def _lenient_context(stage: str, catalog: Catalog) -> Context:
    context = Context(catalog, stage)
    context.hides_builtins, context.needs_constants = True, False
    context.allows_old_names = bool(catalog.library.functions)  # for their parameters
    return context
