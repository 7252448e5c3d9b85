"""Types, structs and the variables that each invocation has to itself."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refgen.glsl import syntax
from refgen.glsl.catalog.types import FLOAT, INT, UINT, VOID, ArrayOf, Basic, Opaque, Precision, Struct, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import specialization_hint
from refgen.glsl.check.expressions import (
    array_type,
    check_initializer,
    check_value,
    find_type,
    require_shallow,
)
from refgen.glsl.check.implied import sized_part, with_implied_length
from refgen.glsl.check.kinds import UNKNOWN, holds_opaque, kind_of
from refgen.glsl.check.qualifiers import HARMLESS, allow_only, words_of
from refgen.glsl.check.restrictions import is_constant, note_initializer
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_STRUCT_MEMBERS
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost, parts
from refgen.spelling import did_you_mean

_WEBGL_STRUCT_DEPTH = 4


class DeclaredMember(NamedTuple):
    """Of a struct or a block."""

    declaration: syntax.VariableDeclaration
    declarator: syntax.Declarator
    type: Type


def lines_of(node: syntax.VariableDeclaration | syntax.ExpressionStatement | syntax.Jump) -> range:
    return range(node.line, node.last_line + 1)


def resolve_type(
    node: syntax.TypeName, qualifiers: syntax.Qualifiers, context: Context, of: str = "a variable"
) -> Type:
    type = (
        find_type(node.name, node.arguments, context, node.line)
        if node.members is None
        else _struct(node, context)
    )
    if type is None:
        if not context.survey:
            hint = did_you_mean(node.name, context.catalog.types.keywords)
            raise GlslError(f"{node.name} is not a type{hint}", node.line, undeclared=node.name)
        context.note_name(node.name, node.line)
        type = UNKNOWN
    _check_precision(type, qualifiers, context, node.line)
    if node.sizes:
        context.require(f"an array size after the type of {of}", node.line)
    return array_type(type, node.sizes, context, node.line)


def members_of(
    declarations: Sequence[syntax.VariableDeclaration], context: Context
) -> Iterator[DeclaredMember]:
    seen = set()
    for declaration in declarations:
        if declaration.type.members is not None:
            context.reject("a struct cannot be defined inside a struct or a block", declaration.line)
        base = resolve_type(declaration.type, declaration.qualifiers, context, "a member")
        for declarator in declaration.declarators:
            if declarator.name in seen:
                context.reject(f"there is already a member named {declarator.name}", declarator.line)
            seen.add(declarator.name)
            context.require_free(declarator.name, declarator.line)
            yield DeclaredMember(declaration, declarator, declared_type(base, declarator, context))


def declared_type(
    base: Type, declarator: syntax.Declarator | syntax.ParameterDeclaration, context: Context
) -> Type:
    if base == VOID:
        context.reject(f"{declarator.name or 'a parameter'} cannot be void", declarator.line)
    return array_type(base, declarator.sizes, context, declarator.line)


def require_sized(type: Type, name: str, context: Context, line: int) -> None:
    while isinstance(type, ArrayOf):
        if type.length is None:
            context.reject(f"the array {name} needs a size", line)
        type = type.element


def declare_private(node: syntax.VariableDeclaration, context: Context) -> Iterator[tree.Statement]:
    base = resolve_type(node.type, node.qualifiers, context)
    allowed = ("const", *HARMLESS, *["memory"] * (kind_of(base) == "reference"))
    allow_only(node.qualifiers, context, allowed, "this variable", node.line)
    is_const, is_global = "const" in node.qualifiers.words, context.function is None
    precision = precision_of(base, node.qualifiers, context)
    for declarator in node.declarators:
        name, line = declarator.name, declarator.line
        type = with_implied_length(declared_type(base, declarator, context), declarator, context)
        if type is None:
            continue
        context.require_arithmetic(type, line)
        if holds_opaque(type) and (kind_of(type) != "object" or declarator.initializer):
            context.reject(f"{name} is {type}, so it must be a uniform or a parameter", line)
        if declarator.initializer is None:
            if is_const:
                context.reject(f"the const {name} needs a value", line)
            require_sized(sized_part(type, name, context), name, context, line)
            variable = tree.StoredVariable(name, type, precision=precision)
            context.define_variable(variable, line)
            yield tree.Declare(variable, context.initial_value(type), lines_of(node), line, is_unset=True)
            continue
        value = check_initializer(declarator.initializer, type, context, f"the value of {name}")
        if isinstance(value, tree.Constant):
            if is_const and is_global and _redeclares_builtin(name, value.type, context, line):
                context.scopes[0][name] = value
                continue
            if is_const:
                context.define(name, value._replace(faults=()), line)
                if precision:  # so that a run checks its range
                    variable = tree.StoredVariable(name, value.type, "const", precision=precision)
                    yield tree.Declare(variable, value, lines_of(node), line)
                else:
                    yield tree.Evaluate(value, lines_of(node))
                continue
        elif is_const and is_global and not _may_be_constant(declarator.initializer, value, context):
            what = f"the value of the global const {name}"
            context.reject(f"{what} must be a constant expression{specialization_hint(value)}", line)
        elif (is_const or is_global) and context.survey:
            note_initializer(declarator.initializer, context, line, is_const=is_const)
        elif is_const or is_global:
            context.require(
                "a const with a varying value" if is_const else "a global with a varying initial value", line
            )
        variable = tree.StoredVariable(
            name, value.type, "const" if is_const else "private", precision=precision
        )
        context.define_variable(variable, line)
        yield tree.Declare(variable, value, lines_of(node), line)


def precision_of(type: Type, qualifiers: syntax.Qualifiers, context: Context) -> Precision | None:
    """The range of a `mediump` or `lowp` variable. Desktop GLSL gives those words no meaning."""
    type, target = innermost(type), context.dialect and context.dialect.target
    if isinstance(type, Struct):
        return next(filter(None, type.precisions), None)
    if not isinstance(type, Basic) or type.shaped() not in (FLOAT, INT, UINT):
        return None
    if target and target.language != "essl":
        return None
    name = "float" if type.scalar.kind == "float" else "int"
    words = [word.name for word in words_of(qualifiers, context, "precision")]
    words += [scope[name] for scope in reversed(context.precisions) if name in scope]
    if target and not words and (name, context.stage) == ("int", "fragment"):
        words = ["mediump"]
    if not words or not (powers := context.catalog.words.qualifiers[words[0]].attributes.get("range")):
        return None
    floats, ints, first_ints = (2 ** int(power) for power in powers)
    if name == "float":
        return Precision(words[0], -floats, floats)
    if target and target.version == context.catalog.versions["essl"][0]:
        return Precision(words[0], 1 - first_ints, first_ints - 1)
    return (
        Precision(words[0], 0, 2 * ints - 1)
        if type.scalar.kind == "uint"
        else Precision(words[0], -ints, ints - 1)
    )


def _redeclares_builtin(name: str, type: Type, context: Context, line: int) -> bool:
    builtin = context.catalog.lookup(name) if name.startswith("gl_") else None
    if not builtin or "redeclarable" not in builtin.traits or context.find(name):
        return False
    return check_value(syntax.Identifier(line, name), context).type == type


def _may_be_constant(node: syntax.Expression, value: tree.Expression, context: Context) -> bool:
    """What cannot be run, and a cooperative matrix, are not folded, so the form of such a value must tell."""
    is_unfolded = any(isinstance(part, tree.Placeholder | tree.Distributed) for part in tree.walk(value))
    return is_unfolded and is_constant(node, context)


def declare_precision(node: syntax.Precision, context: Context) -> None:
    context.require_support(
        node.precision, context.catalog.words.qualifiers[node.precision].support, node.line
    )
    type = find_type(node.type.name, (), context, node.line)
    if node.type.sizes or type == VOID or not (isinstance(type, Opaque) or str(type) in ("int", "float")):
        context.reject("a default precision is for float, int, a sampler, an image or atomic_uint", node.line)
    context.precisions[-1][str(type)] = node.precision


def _struct(node: syntax.TypeName, context: Context) -> Type:
    fields, precisions = [], []
    count = 0
    for declaration, declarator, type in members_of(node.members or (), context):
        allow_only(declaration.qualifiers, context, HARMLESS, "a member of a struct", declaration.line)
        require_sized(type, declarator.name, context, declarator.line)
        fields.append((declarator.name, type))
        precisions.append(precision_of(type, declaration.qualifiers, context))
        if (count := count + sum(1 for _ in parts(type))) > MAX_STRUCT_MEMBERS:
            message = f"the struct has more than the limit of {MAX_STRUCT_MEMBERS:,} members"
            context.reject(message, node.line, LimitExceeded)
            fields[-1] = declarator.name, UNKNOWN
    struct = require_shallow(
        Struct(node.name or "struct", tuple(fields), tuple(precisions)), context, node.line
    )
    if _struct_depth(struct) > _WEBGL_STRUCT_DEPTH:
        context.require(f"a struct nested over {_WEBGL_STRUCT_DEPTH} levels deep", node.line)
    if node.name and isinstance(struct, Struct):
        context.define(node.name, struct, node.line)
    return struct


def _struct_depth(type: Type) -> int:
    element = innermost(type)
    if not isinstance(element, Struct):
        return 0
    return 1 + max((_struct_depth(member) for _, member in element.fields), default=0)


def _check_precision(type: Type, qualifiers: syntax.Qualifiers, context: Context, line: int) -> None:
    type = innermost(type)
    name = type.scalar if isinstance(type, Basic) else str(type)
    if words_of(qualifiers, context, "precision"):
        if name == "bool" or isinstance(type, Struct):
            context.reject(f"{type} takes no precision qualifier", line)
    elif context.dialect and context.dialect.target.language == "essl":
        has_texels = isinstance(type, Opaque) and type.dimensions > 0
        needs_one = has_texels or (name == "float" and context.stage == "fragment")
        if needs_one and not any(
            name in each for each in (context.catalog.words.with_precision, *context.precisions)
        ):
            context.reject(f"{name} has no default precision here; add 'precision highp {name};'", line)
