"""Function calls."""

from collections.abc import Sequence
from functools import cache

from refgen.glsl.catalog.entries import Builtin, Overload, Parameter
from refgen.glsl.catalog.types import VOID, Type
from refgen.glsl.check.access import readable, writable
from refgen.glsl.check.conditions import CheckValue, condition_of
from refgen.glsl.check.context import UNKNOWN, Context
from refgen.glsl.check.conversions import converted, folded
from refgen.glsl.check.names import require_available, undeclared, use_of
from refgen.glsl.check.operators import is_image
from refgen.glsl.check.overloads import ambiguous, best, call_text, fitting, no_match
from refgen.glsl.check.survey import Survey, UnknownName
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins, tree

_Callee = Overload | tree.UserFunction


def call(
    name: str, arguments: Sequence[tree.Expression], context: Context, line: int, check_value: CheckValue
) -> tree.Expression:
    types = tuple(argument.type for argument in arguments)
    own = context.find(name) or []
    if not isinstance(own, list):
        raise GlslError(f"{name} is not a function here: a variable has that name", line)
    builtin = None if own and context.hides_builtins else context.catalog.lookup(name)
    if not own and not (builtin and builtin.overloads):
        if context.survey:
            context.survey.unknown.add(UnknownName(line, name))
        raise undeclared(name, context, line)
    meant = _meant(own, builtin, types, context)
    if context.survey:
        return _surveyed(meant, builtin, types, context, context.survey, line)
    target = _only(meant, own, builtin, types, context, line)
    passed = tuple(
        _passed(argument, parameter, name, context, line)
        for argument, parameter in zip(arguments, target.parameters, strict=True)
    )
    if isinstance(target, Overload):
        condition = condition_of(target, context.catalog, check_value)
        return _builtin_call(tree.BuiltinCall(target.returns, target, passed, line, condition), context)
    for position, argument in enumerate(passed):
        root = argument.root if isinstance(argument, tree.Access) else None
        if isinstance(root, tree.Variable) and is_image(argument.type):
            context.passed.add((root, target, position))
    (context.function.calls if context.function else context.global_calls).setdefault(target, line)
    return tree.UserCall(target.result.type, target, passed, line)


@cache
def _by_signature(builtin: Builtin | None) -> dict[tuple[Type, ...], Overload]:
    return {tuple(p.type for p in each.parameters): each for each in builtin.overloads} if builtin else {}


def _meant(
    own: Sequence[tree.UserFunction], builtin: Builtin | None, types: tuple[Type, ...], context: Context
) -> list[_Callee]:
    """The functions that suit the arguments best. Those that the dialect has come before all others."""
    overloads = _by_signature(builtin)

    def is_offered(callee: _Callee) -> bool:
        use = use_of(builtin, [callee], context) if builtin and isinstance(callee, Overload) else None
        return use is None or use.is_available

    if not own and (exact := overloads.get(types)) and is_offered(exact):
        return [exact]
    redefined = [tuple(p.type for p in function.parameters) for function in own]
    candidates: list[_Callee] = [*own, *(each for key, each in overloads.items() if key not in redefined)]
    candidates = fitting(candidates, types, context)
    usual = [each for each in candidates if not (isinstance(each, Overload) and each.addition)]
    anywhere = best(usual or candidates, types)
    offered = best(list(filter(is_offered, candidates)), types) if context.dialect else anywhere
    if context.survey and offered != anywhere:
        converts = context.dialect and context.dialect.has(context.catalog.features["an implicit conversion"])
        if UNKNOWN in types or not (converts and context.survey.keeps_to_version):
            return anywhere
        context.survey.has_converted = True
    return offered or anywhere


def _only(
    meant: Sequence[_Callee],
    own: Sequence[tree.UserFunction],
    builtin: Builtin | None,
    types: tuple[Type, ...],
    context: Context,
    line: int,
) -> _Callee:
    """The one function that a call means, which the dialect must have."""
    overloads = builtin.overloads if builtin else ()
    if builtin and not (own and not meant) and all(isinstance(each, Overload) for each in meant):
        require_available(
            builtin, [each for each in meant if isinstance(each, Overload)] or overloads, context, line
        )
    if not meant:
        uses = ((each, use_of(builtin, [each], context)) for each in overloads if builtin)
        raise no_match(
            [*own, *(each for each, use in uses if not use or use.is_available)], types, context, line
        )
    if len(meant) > 1:
        raise ambiguous(meant, types, line)
    return meant[0]


def _surveyed(
    meant: Sequence[_Callee],
    builtin: Builtin | None,
    types: tuple[Type, ...],
    context: Context,
    survey: Survey,
    line: int,
) -> tree.Expression:
    """Note the use, unless the call may mean a function of the shader's own."""
    results = [each.result.type for each in meant if isinstance(each, tree.UserFunction)]
    overloads = [each for each in meant if isinstance(each, Overload)]
    if builtin and not results and (overloads or not context.find(builtin.name)):
        if not overloads:
            survey.unknown.add(UnknownName(line, call_text(builtin.name, types)))
        require_available(builtin, overloads or builtin.overloads, context, line)
        results = [each.returns for each in overloads]
    return tree.Placeholder(results[0] if len(set(results)) == 1 else UNKNOWN)


def _passed(
    argument: tree.Expression, parameter: Parameter, name: str, context: Context, line: int
) -> tree.Expression:
    if parameter.direction != "out":
        readable(argument, context, line)
    if parameter.direction != "in":
        return writable(argument, context, line)
    if parameter.constant and not isinstance(argument, tree.Constant) and context.needs_constants:
        raise GlslError(f"the argument {parameter.name} of {name} must be a constant expression", line)
    return converted(argument, parameter.type, context, line, "the argument")


def _builtin_call(node: tree.BuiltinCall, context: Context) -> tree.Expression:
    overload, arguments, line = node.overload, node.arguments, node.line
    context.overloads_called.add(overload)
    if "workgroup_barrier" in overload.traits:
        return tree.Barrier(VOID, line)
    if arguments and isinstance(first := arguments[0], tree.Access):
        _check_memory_operand(overload, first, line)
        if (
            overload.family == "image"
            and "stores" in overload.traits
            and isinstance(first.root, tree.Variable)
        ):
            context.written.add((first.root, None))
    if reason := builtins.refusal(overload):
        context.refuse(reason, line)
        return node
    return folded(node, *arguments) if builtins.is_pure(overload) else node


def _check_memory_operand(overload: Overload, operand: tree.Access, line: int) -> None:
    name = overload.name
    if overload.parameters[0].direction == "inout":
        if not (isinstance(operand.root, tree.Variable) and operand.root.layout):
            raise GlslError(f"{name} needs a buffer or shared variable, which {operand.name} is not", line)
    elif "readonly" in operand.qualifiers and "stores" in overload.traits:
        raise GlslError(f"{operand.name} is readonly, so {name} cannot write to it", line)
    elif "writeonly" in operand.qualifiers and "loads" in overload.traits:
        raise GlslError(f"{operand.name} is writeonly, so {name} cannot read it", line)
