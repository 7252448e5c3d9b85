"""Checks the conditions under which the catalog says that a built-in has no defined result."""

from collections.abc import Callable
from functools import lru_cache

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic
from refgen.glsl.check.context import Context
from refgen.glsl.run import tree
from refgen.glsl.syntax.parse import parse_expression
from refgen.glsl.syntax.tokens import tokenize

# Passed in, because checking an expression needs its calls checked, and those need their conditions.
CheckValue = Callable[[syntax.Expression, Context], tree.Expression]


@lru_cache(maxsize=1024)
def condition_of(overload: Overload, catalog: Catalog, check_value: CheckValue) -> tree.Condition | None:
    if overload.undefined is None:
        return None
    tokens, context = tokenize(overload.undefined), Context(catalog)
    inputs, components = [], 1
    for position, parameter in enumerate(overload.parameters):
        type = parameter.type
        if isinstance(type, Basic) and any(token.text == parameter.name for token in tokens):
            if len(type.shape) == 1:
                components, type = type.shape[0], type.shaped()
            inputs.append((position, tree.StoredVariable(parameter.name, type)))
            context.define_variable(inputs[-1][1], 0)
    return tree.Condition(check_value(parse_expression(tokens, catalog), context), tuple(inputs), components)
