"""Function calls."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from refgen.glsl.catalog.entries import Builtin, Overload, OverloadParameter
from refgen.glsl.catalog.support import is_core
from refgen.glsl.catalog.types import ArrayOf, Basic, Type
from refgen.glsl.check import long_vectors
from refgen.glsl.check.access import readable, writable
from refgen.glsl.check.builtin_calls import builtin_call
from refgen.glsl.check.conditions import CheckValue
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converted, note_conversion, specialization_hint
from refgen.glsl.check.kinds import UNKNOWN, kind_of
from refgen.glsl.check.names import require_available, undeclared, use_of
from refgen.glsl.check.overloads import ambiguous, best, call_text, converts_any, fitting, no_match
from refgen.glsl.check.survey import Survey, UnknownName
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.synchronization import is_atomic

_Callee = Overload | tree.UserFunction


def call(
    name: str, arguments: Sequence[tree.Expression], context: Context, line: int, check_value: CheckValue
) -> tree.Expression:
    types = tuple(argument.type for argument in arguments)
    own = context.find(name) or []
    if not isinstance(own, list):
        raise GlslError(f"{name} is not a function here: a variable has that name", line)
    builtin = context.catalog.lookup(name)
    if own and builtin and (context.hides_builtins or _is_free_name(builtin, context)):
        builtin = None
    if not own and not (builtin and builtin.overloads):
        raise undeclared(name, context, line, is_called=True)
    meant = _meant(own, builtin, types, context)
    if builtin and not meant and (result := _on_long_vectors(builtin, arguments, context, line)):
        return result
    if context.survey:
        if len(meant) == 1:
            _note_arguments(arguments, meant[0].parameters, context, line)
        return _surveyed(meant, builtin, types, context, context.survey, line)
    target = _only(meant, own, builtin, types, context, line)
    passed = tuple(
        _passed(argument, parameter, target, context, line)
        for argument, parameter in zip_longest(arguments, target.parameters)
    )
    if isinstance(target, Overload):
        if context.dialect and passed:
            _check_first_argument(target, passed[0], context, line)
        return builtin_call(target, passed, context, line, check_value)
    for position, argument in enumerate(passed):
        root = argument.root if isinstance(argument, tree.Access) else None
        if isinstance(root, tree.StoredVariable) and kind_of(argument.type) == "image":
            context.passed.add((root, target, position))
        _require_same_limits(argument, target, position, context, line)
    (context.function.calls if context.function else context.global_calls).setdefault(target, line)
    return tree.UserCall(target.result.type, target, passed, line)


def _check_first_argument(overload: Overload, argument: tree.Expression, context: Context, line: int) -> None:
    """Some built-ins need more of a variable than its type."""
    root = argument.root if isinstance(argument, tree.Access) else None
    variable = root if isinstance(root, tree.StoredVariable) else None
    if overload.parameters[0].name == "interpolant" and not (variable and variable.storage == "in"):
        raise GlslError(f"{overload.name} needs an input of the shader, or a part of one", line)
    format = context.formats.get(variable) if variable and is_atomic(overload) else None
    if format and "atomic" not in context.catalog.words.layouts[format.lower()].attributes:
        raise GlslError(
            f"{overload.name} needs a format with one channel of 32 or 64 bits, not {format}", line
        )


def _require_same_limits(
    argument: tree.Expression, function: tree.UserFunction, position: int, context: Context, line: int
) -> None:
    """A parameter must have the memory qualifiers of its argument, apart from `restrict`."""
    if isinstance(argument, tree.Access) and kind_of(argument.type) in ("image", "tensor"):
        kept = context.parameter_limits.get(function.variables[position], argument.qualifiers)
        for limit in sorted(argument.qualifiers - kept - {"restrict"}):
            context.reject(
                f"{argument.name} is {limit}, so the parameter of {function.name} must be too", line
            )


def _on_long_vectors(
    builtin: Builtin, arguments: Sequence[tree.Expression], context: Context, line: int
) -> tree.Placeholder | None:
    types = [argument.type for argument in arguments]
    if not (long := long_vectors.long_among(builtin, types)):
        return None
    meant = _meant([], builtin, tuple(map(long_vectors.shortened, types)), context)
    if len(meant) != 1 or not isinstance(overload := meant[0], Overload):
        return None
    if not long_vectors.takes_any_length(overload, types, context.catalog):
        return None
    require_available(builtin, [overload], context, line)
    for argument, parameter in zip(arguments, overload.parameters, strict=False):
        (readable if parameter.direction == "in" else writable)(argument, context, line)
    context.refuse(f"{builtin.name} of a {long} is not emulated", line)
    return tree.Placeholder(long_vectors.result_of(overload, long, context.catalog))


def _is_free_name(builtin: Builtin, context: Context) -> bool:
    """Whether it is a vendor's, such as `min3`, and the shader has not enabled its extension."""
    extensions = {
        route.extensions[0] for each in builtin.support.values() for route in each.routes if builtin.vendor
    }
    return bool(extensions) and extensions.isdisjoint(context.dialect.enabled if context.dialect else ())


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
    if not context.dialect or context.survey:
        candidates = _without_additions(candidates, types, context)
    anywhere, offered = best(candidates, types), best(list(filter(is_offered, candidates)), types)
    if offered != anywhere and builtin and _only_lacks_extension(builtin, anywhere, types, context):
        return anywhere
    if context.survey and offered != anywhere:
        converts = context.dialect and context.dialect.has(context.catalog.features["an implicit conversion"])
        if UNKNOWN in types or not (converts and context.survey.keeps_to_version):
            return anywhere
        context.survey.has_converted = True
    return offered or anywhere


def _only_lacks_extension(
    builtin: Builtin, callees: list[_Callee], types: tuple[Type, ...], context: Context
) -> bool:
    """A sized type is not converted to get round the extension that has the overload for it."""
    scalars = [type.scalar for type in types if isinstance(type, Basic)]
    if all(is_core(context.catalog.type_support(scalar)) for scalar in scalars):
        return False
    use = use_of(builtin, [each for each in callees if isinstance(each, Overload)], context)
    return use is not None and use.dialect.lacks_extension_for(*use.supports)


def _without_additions(candidates: list[_Callee], types: tuple[Type, ...], context: Context) -> list[_Callee]:
    """Where any overload may be meant, core types are not converted to suit one that an extension adds."""
    scalars = [type.scalar for type in types if isinstance(type, Basic)]
    plain = [
        each
        for each in candidates
        if not (isinstance(each, Overload) and each.addition and converts_any(each, types))
    ]
    are_core = all(is_core(context.catalog.type_support(each)) for each in scalars)
    return plain if plain and are_core else candidates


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
        results = [
            each.returns if each.result_like is None else types[each.result_like] for each in overloads
        ]
    return tree.Placeholder(results[0] if len(set(results)) == 1 else UNKNOWN)


def _note_arguments(
    arguments: Sequence[tree.Expression], parameters: Sequence[OverloadParameter], context: Context, line: int
) -> None:
    """What a survey needs to know of them: which are converted, and which are written to."""
    for argument, parameter in zip(arguments, parameters, strict=False):
        if parameter.direction == "in":
            note_conversion(argument.type, parameter.type, context, line)
        elif isinstance(argument, tree.Access) and isinstance(argument.root, tree.StoredVariable):
            assert context.survey
            context.survey.assigned.append(argument.root)


def _passed(
    argument: tree.Expression,
    parameter: OverloadParameter | None,
    callee: _Callee,
    context: Context,
    line: int,
) -> tree.Expression:
    """`parameter` is None for a further argument of a variadic function."""
    name = callee.name
    if parameter is None:
        takes_any = any(kind_of(each.type) == "function" for each in callee.parameters)  # it passes them on
        is_printed = isinstance(callee, Overload) and not (takes_any or callee.needs)
        if is_printed and (not isinstance(argument.type, Basic) or argument.type.shape[1:]):
            raise GlslError(f"{name} takes scalars and vectors, not {argument.type}", line)
        return readable(argument, context, line)
    if kind_of(parameter.type) == "any" and isinstance(parameter.type, ArrayOf):  # only a part of it is used
        return argument if parameter.direction == "in" else writable(argument, context, line, whole=False)
    if parameter.direction != "out":
        readable(argument, context, line)
    if kind_of(parameter.type) == "object":
        if not (isinstance(argument, tree.Access) and isinstance(argument.root, tree.StoredVariable)):
            raise GlslError(f"{name} needs a variable as its {parameter.type}", line)
    elif parameter.direction != "in":
        return writable(argument, context, line)
    if parameter.constant and not isinstance(argument, tree.Constant) and context.needs_constants:
        what = f"the argument {parameter.name} of {name}"
        if not (parameter.name == "offset" and context.enables("a texel offset that is not constant")):
            raise GlslError(f"{what} must be a constant expression{specialization_hint(argument)}", line)
        context.refuse(f"{what} is emulated only as a constant", line)
    return (
        converted(argument, parameter.type, context, line, "the argument")
        if isinstance(parameter.type, Basic)
        else argument
    )
