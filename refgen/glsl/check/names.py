"""The names that a shader does not declare: built-in variables and constants, and mistakes."""

from collections.abc import Iterable

import numpy as np

from refgen.glsl.catalog.entries import Builtin, Form
from refgen.glsl.catalog.types import ArrayOf, Basic, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.survey import UnknownName
from refgen.glsl.check.uses import Use
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.values import dtype_of
from refgen.spelling import did_you_mean

_USUAL_LENGTH = 8  # of a built-in array that the shader has not given one


def builtin_variable(name: str, context: Context, line: int) -> tree.Expression:
    builtin = context.catalog.lookup(name)
    if not builtin:
        if context.survey and name.startswith("gl_"):
            context.survey.unknown.add(UnknownName(line, name))
        raise undeclared(name, context, line)
    if not builtin.declarations:
        raise GlslError(f"{name} is a function, so it needs arguments in brackets", line)
    require_available(builtin, builtin.declarations, context, line)
    declaration = min(builtin.declarations, key=lambda each: context.stage not in each.stages)
    if declaration.value and isinstance(type := declaration.type, Basic):
        is_es = context.dialect and context.dialect.target.language == "essl"
        value = declaration.essl_value if is_es and declaration.essl_value else declaration.value
        return tree.Constant(type, np.array(value, dtype_of(type.scalar)).reshape(*type.shape, 1))
    if name not in context.builtin_variables:
        variable = tree.Variable(name, _sized(builtin, declaration.type), declaration.storage)
        context.builtin_variables[name] = variable, line
    variable, _ = context.builtin_variables[name]
    return tree.Access(variable.type, variable, name)


def use_of(builtin: Builtin, forms: Iterable[Form], context: Context) -> Use | None:
    """None where there is no dialect, and so everything is available."""
    return context.dialect and Use(builtin, tuple(forms), context.stage or None, context.dialect)


def require_available(builtin: Builtin, forms: Iterable[Form], context: Context, line: int) -> None:
    """Refuse a use that the dialect lacks. A survey only notes the use."""
    use = use_of(builtin, forms, context)
    if use and context.survey:
        context.survey.uses.append((line, use))
    elif use and not use.is_available:
        replacement = use.replacement(context.catalog)
        raise GlslError(use.why_not() + (f"; use {replacement}" if replacement else ""), line)


def undeclared(name: str, context: Context, line: int) -> GlslError:
    known = [*(declared for scope in context.scopes for declared in scope), *context.catalog.names]
    return GlslError(f"{name} is not declared{'' if context.survey else did_you_mean(name, known)}", line)


def _sized(builtin: Builtin, type: Type) -> Type:
    if isinstance(type, ArrayOf) and type.length is None and isinstance(type.element, Basic):
        return ArrayOf(type.element, 1 if "sample_mask" in builtin.traits else _USUAL_LENGTH)
    return type
