"""The names that a shader does not declare: built-in variables and constants, and mistakes."""

from collections.abc import Iterable

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Builtin, Form, Recognised
from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.kinds import UNKNOWN
from refgen.glsl.check.survey import Survey, UnknownName
from refgen.glsl.check.uses import Use, stand_in
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.values import dtype_of
from refgen.spelling import did_you_mean

_USUAL_LENGTH = 8  # of a built-in array that the shader has not given one


def builtin_variable(name: str, context: Context, line: int) -> tree.Expression:
    builtin = context.catalog.lookup(name)
    if not builtin:
        raise undeclared(name, context, line)
    if not builtin.declarations:
        raise GlslError(f"{name} is a function, so it needs arguments in brackets", line)
    if builtin.kind == "statement":
        raise GlslError(f"{name} is a statement, so it stands alone before a semicolon", line)
    require_available(builtin, builtin.declarations, context, line)
    declaration = min(builtin.declarations, key=lambda each: context.stage not in each.stages)
    if declaration.member_of and context.stage in declaration.stages and not context.survey:
        raise GlslError(f"here {name} is a member of the elements of {declaration.member_of}", line)
    if declaration.value and isinstance(type := declaration.type, Basic):
        is_es = context.dialect and context.dialect.target.language == "essl"
        value = declaration.essl_value if is_es and declaration.essl_value else declaration.value
        return tree.Constant(type, np.array(value, dtype_of(type.scalar)).reshape(*type.shape, 1))
    if name not in context.builtin_variables:
        variable = tree.StoredVariable(name, _sized(builtin, declaration.type, context), declaration.storage)
        variable.counted = _counted(builtin)
        if "left_out" in builtin.traits:
            context.refuse(f"{name} is not emulated", line)
        context.builtin_variables[name] = variable, line
    variable, _ = context.builtin_variables[name]
    return tree.Access(variable.type, variable, name, line=line)


def builtin_member(name: str, context: Context, line: int) -> Type:
    """The type of a member of a built-in block, such as the `gl_Position` of `gl_in[0]`."""
    builtin = context.catalog.lookup(name)
    if builtin and builtin.declarations:
        require_available(builtin, builtin.declarations, context, line)
        return builtin.declarations[0].type
    error = undeclared(name, context, line)
    if not context.survey:
        raise error
    return UNKNOWN


def builtin_statement(node: syntax.Expression, context: Context) -> Builtin | None:
    """The statement, such as `demote`, that an expression is, unless the shader has declared that name."""
    builtin = context.catalog.lookup(node.name) if isinstance(node, syntax.Identifier) else None
    if not builtin or builtin.kind != "statement" or context.find(builtin.name):
        return None
    require_available(builtin, builtin.declarations, context, node.line)
    return builtin


def use_of(builtin: Builtin, forms: Iterable[Form], context: Context) -> Use | None:
    """None where there is no dialect, and so everything is available."""
    dialect = context.dialect
    if dialect and "uses_int64" in builtin.traits:
        given = context.catalog.type_support("uint64_t")[dialect.target.language].extensions
        dialect = dialect._replace(enabled=dialect.enabled.union(given))
    use = dialect and Use(builtin, tuple(forms), context.stage or None, dialect)
    if use and "derivative" in builtin.traits and not use.supports:
        feature = _derivative_feature(context)
        if feature in context.catalog.features and context.enables(feature):
            return use._replace(stage="fragment")
    return use


def _derivative_feature(context: Context) -> str:
    return f"a derivative in a {context.stage} shader"


def require_available(builtin: Builtin, forms: Iterable[Form], context: Context, line: int) -> None:
    """Refuse a use that the dialect lacks. A survey only notes the use."""
    use = use_of(builtin, forms, context)
    if use and use.stage and use.stage != context.stage:
        context.require(_derivative_feature(context), line)
        context.refuse(f"{_derivative_feature(context)} is not emulated", line)
        context.first_derivative = context.first_derivative or line
    if use and context.survey:
        context.survey.uses.append((line, use))
    elif use and not use.is_available:
        replacement = use.replacement(context.catalog)
        raise GlslError(use.why_not() + (f"; use {replacement}" if replacement else ""), line)


def undeclared(name: str, context: Context, line: int, *, is_called: bool = False) -> GlslError:
    """The error for a name that the catalog does not describe. A survey notes those that may be built in."""
    recognised = context.catalog.recognised.get(name)
    if context.survey:
        if recognised:
            _note_recognised(recognised, context, context.survey, line)
        elif is_called or name.startswith("gl_"):
            context.survey.unknown.add(UnknownName(line, name))
        return GlslError(name, line)
    if recognised:
        advice = f"; {recognised.successor} does the same job" if recognised.successor else ""
        if not context.dialect or recognised.extension in context.dialect.enabled:
            return NotEmulated(f"{name}, of {recognised.extension}, is not emulated{advice}", line)
        return GlslError(f"{name} needs #extension {recognised.extension}{advice}", line)
    known = [*(declared for scope in context.scopes for declared in scope), *context.catalog.names]
    return GlslError(f"{name} is not declared{did_you_mean(name, known)}", line, undeclared=name)


def _note_recognised(recognised: Recognised, context: Context, survey: Survey, line: int) -> None:
    survey.recognised.setdefault(recognised, line)
    builtin = stand_in(recognised, context.catalog)
    require_available(builtin, builtin.forms, context, line)


def _sized(builtin: Builtin, type: Type, context: Context) -> Type:
    if not isinstance(type, ArrayOf):
        return type
    if "sample_mask" in builtin.traits or (
        "draw_buffers" in builtin.traits and not context.allows("several draw buffers")
    ):
        return ArrayOf(type.element, 1)
    if not (counted := _counted(builtin)):
        return _with_usual_length(type)
    element = type.element
    if isinstance(element, Struct):
        element = Struct(
            element.name, tuple((name, _with_usual_length(each)) for name, each in element.fields)
        )
    return ArrayOf(element, type.length or context.counts.get(counted) or None)


def _with_usual_length(type: Type) -> Type:
    return ArrayOf(type.element, type.length or _USUAL_LENGTH) if isinstance(type, ArrayOf) else type


def _counted(builtin: Builtin) -> str:
    """What it has an element for, as `StoredVariable.counted` says."""
    return "".join(trait.removeprefix("counts_") for trait in builtin.traits if trait.startswith("counts_"))
