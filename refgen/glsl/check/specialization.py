"""Specialization constants. Their values are known before the check, so they fold as other constants do."""

from math import isfinite

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.types import BOOL, Basic
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import with_scalar
from refgen.glsl.check.declarations import declare_private
from refgen.glsl.check.expressions import check_value
from refgen.glsl.check.given import plain_number
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.program import Program, Specialization
from refgen.glsl.syntax.parse import parse_expression
from refgen.glsl.syntax.tokens import tokenize


def declare_specialized(
    node: syntax.VariableDeclaration, id: int, program: Program, context: Context
) -> None:
    list(declare_private(node._replace(qualifiers=syntax.Qualifiers(node.qualifiers.words)), context))
    for declarator in node.declarators:
        name, line = declarator.name, declarator.line
        default = context.find(name)
        if not (isinstance(default, tree.Constant) and isinstance(default.type, Basic)) or default.type.shape:
            context.reject(f"the specialization constant {name} must be a scalar", line)
            continue
        if any(each.id == id and each.name in context.scopes[0] for each in program.specializations):
            context.reject(f"another constant has the ID {id}", line)
        context.scopes[0][name] = specialized(id, name, default, program, context, line)


def specialize_builtin(name: syntax.Identifier, id: int, program: Program, context: Context) -> None:
    """As in `layout(constant_id = 7) gl_MaxClipDistances;`."""
    default = None if context.find(name.name) else check_value(name, context)
    if isinstance(default, tree.Constant) and isinstance(default.type, Basic) and not default.type.shape:
        context.scopes[0][name.name] = specialized(id, name.name, default, program, context, name.line)
    else:
        context.reject(f"{name.name} needs a type, unless it is a built-in scalar constant", name.line)


def specialized(
    id: int, name: str, default: tree.Constant, program: Program, context: Context, line: int
) -> tree.Constant:
    """The value that was given for `id`, or else the default."""
    assert isinstance(default.type, Basic)
    value = default
    if (text := context.constants.get(id)) is not None:
        try:
            value = _read(text, default.type, context)
        except GlslError as error:
            refused = f"{name}, the constant {id}, is {default.type}, so it cannot be {text[:40]!r}"
            raise GlslError(f"{refused}: {error.message}", line) from None
    value = value._replace(faults=(), is_specialized=True)
    program.specializations.append(Specialization(id, name, value.type, line, value, text is not None))
    return value


def _read(text: str, type: Basic, context: Context) -> tree.Constant:
    node = parse_expression(tokenize(text), context.catalog)
    if plain := plain_number(node, type):
        return plain
    given = check_value(node, Context(context.catalog))
    if not (isinstance(given, tree.Constant) and isinstance(given.type, Basic)) or given.type.shape:
        raise GlslError("that is not a constant scalar")
    for _, message, _ in given.faults:
        raise GlslError(message)
    value = with_scalar(given, type.scalar, 0)
    assert isinstance(value, tree.Constant)
    number, held = np.asarray(given.data).item(), np.asarray(value.data).item()
    # GLSL reads 0xFFFF0000 | 1 as an int, but it is meant as its bits.
    is_bits = text.strip()[:1].isdigit() and given.type.scalar.kind == "int" and held == number % 2**32
    is_rounded = type.scalar.kind == "float" and isfinite(held) == isfinite(number)
    if (given.type == BOOL and type != BOOL) or not (held == number or is_bits or is_rounded):
        raise GlslError(f"{type} has no such value")
    return value
