"""Function calls."""

from collections.abc import Sequence
from functools import cache

from refgen.glsl.catalog.entries import Builtin, Overload, Parameter
from refgen.glsl.catalog.types import VOID, Type
from refgen.glsl.check.access import readable, writable
from refgen.glsl.check.conditions import CheckValue, condition_of
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converted, folded
from refgen.glsl.check.names import unavailable, undeclared
from refgen.glsl.check.overloads import call_text, no_match, resolve
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins, tree


def call(
    name: str, arguments: Sequence[tree.Expression], context: Context, line: int, check_value: CheckValue
) -> tree.Expression:
    target = _target(name, tuple(argument.type for argument in arguments), context, line)
    passed = tuple(
        _passed(argument, parameter, name, context, line)
        for argument, parameter in zip(arguments, target.parameters, strict=True)
    )
    if isinstance(target, Overload):
        condition = condition_of(target, context.catalog, check_value)
        return _builtin_call(tree.BuiltinCall(target.returns, target, passed, line, condition), context)
    for position, argument in enumerate(passed):
        root = argument.root if isinstance(argument, tree.Access) else None
        if isinstance(root, tree.Variable) and "image" in str(argument.type):
            context.passed.add((root, target, position))
    (context.function.calls if context.function else context.global_calls).setdefault(target, line)
    return tree.UserCall(target.result.type, target, passed, line)


@cache
def _by_signature(builtin: Builtin | None) -> dict[tuple[Type, ...], Overload]:
    return {tuple(p.type for p in each.parameters): each for each in builtin.overloads} if builtin else {}


def _target(name: str, types: tuple[Type, ...], context: Context, line: int) -> Overload | tree.UserFunction:
    own = context.find(name) or []
    if not isinstance(own, list):
        raise GlslError(f"{name} is not a function here: a variable has that name", line)
    overloads = {} if own and context.hides_builtins else _by_signature(context.catalog.lookup(name))
    if not own and not overloads:
        raise undeclared(name, context, line)
    if not own and (exact := overloads.get(types)) and not unavailable(exact, context):
        return exact
    redefined = [tuple(p.type for p in function.parameters) for function in own]
    others = [overload for signature, overload in overloads.items() if signature not in redefined]
    candidates: list[Overload | tree.UserFunction] = [
        *own,
        *(o for o in others if not unavailable(o, context)),
    ]
    if target := resolve(candidates, types, context, line):
        return target
    if missing := resolve(others, types, context, line) or (None if candidates else others[0]):
        what = call_text(name, types) if candidates else name
        raise GlslError(f"{what} {unavailable(missing, context)}", line)
    raise no_match(candidates, types, context, line)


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
