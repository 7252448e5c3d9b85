"""Specialization constants. Their values are known before the check, so they fold as other constants do."""

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.types import BOOL, Basic
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import with_scalar
from refgen.glsl.check.declarations import declare_private
from refgen.glsl.check.expressions import check_value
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


def specialized(
    id: int, name: str, default: tree.Constant, program: Program, context: Context, line: int
) -> tree.Constant:
    """The value that was given for `id`, or else the default."""
    assert isinstance(default.type, Basic)
    value: tree.Constant | None = default
    if (text := context.constants.get(id)) is not None:
        value = _read(text, default.type, context)
    if value is None:
        raise GlslError(
            f"{name}, the constant {id}, is {default.type}, so it cannot be {text[:40] if text else ''!r}",
            line,
        )
    value = value._replace(faults=(), is_specialized=True)
    program.specializations.append(Specialization(id, name, value.type, line, value, text is not None))
    return value


def _read(text: str, type: Basic, context: Context) -> tree.Constant | None:
    """The value of `text`, unless `type` cannot hold it."""
    try:
        given = check_value(parse_expression(tokenize(text), context.catalog), Context(context.catalog))
    except GlslError:
        return None
    if not (isinstance(given, tree.Constant) and isinstance(given.type, Basic)) or given.type.shape:
        return None
    value = with_scalar(given, type.scalar, 0)
    assert isinstance(value, tree.Constant)
    number, wanted = np.asarray(given.data).item(), np.asarray(value.data).item()
    if given.type == BOOL:
        return value if type == BOOL else None
    # A number such as 0xFFFFFFFF is read as an int, but is meant as its bits.
    is_bits = text.strip()[:1].isdigit() and given.type.scalar.kind == "int" and wanted == number % 2**32
    return value if type.scalar.kind == "float" or wanted == number or is_bits else None
