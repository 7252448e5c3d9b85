"""The names that a shader does not declare: built-in variables and constants, and mistakes."""

import numpy as np

from refgen.glsl.catalog.entries import Declaration, Overload
from refgen.glsl.catalog.types import ArrayOf, Basic, Type
from refgen.glsl.check.context import Context
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.values import DTYPES

# The length of a built-in array that the shader has not given one
_LENGTHS = {"gl_SampleMask": 1, "gl_SampleMaskIn": 1}
_USUAL_LENGTH = 8


def builtin_variable(name: str, context: Context, line: int) -> tree.Expression:
    builtin = context.catalog.lookup(name)
    if not builtin:
        raise undeclared(name, context, line)
    if not builtin.declarations:
        raise GlslError(f"{name} is a function, so it needs arguments in brackets", line)
    declaration = min(
        builtin.declarations,
        key=lambda each: (context.stage not in each.stages, bool(unavailable(each, context))),
    )
    if reason := unavailable(declaration, context):
        raise GlslError(f"{name} {reason}", line)
    if declaration.value and isinstance(type := declaration.type, Basic):
        is_es = context.dialect and context.dialect.language == "essl"
        value = declaration.essl_value if is_es and declaration.essl_value else declaration.value
        return tree.Constant(type, np.array(value, DTYPES[type.scalar]).reshape(*type.shape, 1))
    if name not in context.builtin_variables:
        variable = tree.Variable(name, _sized(name, declaration.type), declaration.storage)
        context.builtin_variables[name] = variable, line
    variable, _ = context.builtin_variables[name]
    return tree.Access(variable.type, variable, name)


def unavailable(form: Overload | Declaration, context: Context) -> str:
    """Why the shader's version or stage lacks something, or "" if it has it."""
    if not context.dialect or context.dialect.has(form.support_in(context.stage)):
        return ""
    if context.stage not in form.stages:
        return f"is not in the {context.stage} stage, only in {', '.join(form.stages)}"
    builtin = context.catalog.lookup(form.name)
    advice = f"; use {builtin.replacement}" if builtin and builtin.replacement else ""
    return context.dialect.why_not(form.support_in(context.stage)) + advice


def undeclared(name: str, context: Context, line: int) -> GlslError:
    from difflib import get_close_matches

    known = [*(declared for scope in context.scopes for declared in scope), *context.catalog.names]
    close = get_close_matches(name[:80], known, n=1, cutoff=0.75)
    return GlslError(f"{name} is not declared" + (f"; did you mean {close[0]}?" if close else ""), line)


def _sized(name: str, type: Type) -> Type:
    if isinstance(type, ArrayOf) and type.length is None and isinstance(type.element, Basic):
        return ArrayOf(type.element, _LENGTHS.get(name, _USUAL_LENGTH))
    return type
