"""What a call of a built-in function needs of its arguments, and the node that it becomes."""

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import VOID, Opaque
from refgen.glsl.check.access import integer_value
from refgen.glsl.check.conditions import CheckValue, condition_of
from refgen.glsl.check.constant_arguments import check_constant_arguments
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import folded
from refgen.glsl.check.cooperative import check_call
from refgen.glsl.check.kinds import kind_of
from refgen.glsl.check.templates import instance
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins, tree


def builtin_call(
    overload: Overload,
    arguments: tuple[tree.Expression, ...],
    context: Context,
    line: int,
    check_value: CheckValue,
) -> tree.Expression:
    context.overloads_called.add(overload)
    _check_memory_operands(overload, arguments, context, line)
    _check_slot(overload, arguments, context, line)
    check_constant_arguments(overload, arguments, context, line)
    check_call(overload, arguments, line)
    if "workgroup_barrier" in overload.traits and not arguments:
        return tree.Barrier(VOID, line)
    if "only_hints" in overload.traits:
        return arguments[0]
    if arguments and not overload.needs and isinstance(format := arguments[0], tree.Text):
        return tree.Print(VOID, format.text, arguments[1:], line)
    type = overload.returns if overload.result_like is None else arguments[overload.result_like].type
    if isinstance(type, Opaque) and (template := context.catalog.types.templates.get(type.name)):
        type = instance(template, arguments, context, line)
    if overload.family == "cooperative" and not (context.refusal or overload.needs):
        return tree.BuiltinCall(type, overload, arguments, line)
    if "acts_on_stage" in overload.traits and context.stage in overload.stages:
        undefined = condition_of(overload, context.catalog, check_value)
        return tree.BuiltinCall(type, overload, arguments, line, undefined)
    if reason := builtins.refusal(overload):
        context.refuse(reason, line)
        return tree.Placeholder(type)
    node = tree.BuiltinCall(
        type, overload, arguments, line, condition_of(overload, context.catalog, check_value)
    )
    return folded(node, *arguments) if builtins.is_pure(overload) else node


def _check_memory_operands(
    overload: Overload, arguments: tuple[tree.Expression, ...], context: Context, line: int
) -> None:
    name, traits = overload.name, overload.traits
    for position, (parameter, operand) in enumerate(zip(overload.parameters, arguments, strict=False)):
        kind = kind_of(parameter.type)
        root = operand.root if isinstance(operand, tree.Access) else None
        is_atomic = position == 0 and not kind and overload.family == "atomic"
        if is_atomic or (kind == "any" and "in_memory" in traits):
            if not (isinstance(root, tree.StoredVariable) and root.storage in ("buffer", "shared")):
                what = operand.name if isinstance(operand, tree.Access) else "this value"
                raise GlslError(f"{name} needs a buffer or shared variable, which {what} is not", line)
        elif kind in ("image", "tensor") and isinstance(operand, tree.Access):
            if "readonly" in operand.qualifiers and "stores" in traits:
                raise GlslError(f"{operand.name} is readonly, so {name} cannot write to it", line)
            if "writeonly" in operand.qualifiers and "loads" in traits:
                raise GlslError(f"{operand.name} is writeonly, so {name} cannot read it", line)
            if "stores" in traits and isinstance(root, tree.StoredVariable):
                context.written.add((root, None))


def _check_slot(
    overload: Overload, arguments: tuple[tree.Expression, ...], context: Context, line: int
) -> None:
    """The constant argument of `traceRayEXT` and its kin is the location of a variable."""
    constants = [each for each, p in zip(arguments, overload.parameters, strict=False) if p.constant]
    for trait in overload.traits:
        if trait.startswith("takes_") and context.dialect and constants:
            slot, location = (
                trait.removeprefix("takes_"),
                integer_value(constants[0], context, line, "a location"),
            )
            if (slot, location) not in context.slots:
                report = context.refuse if "any_location" in overload.traits else context.reject
                report(f"no {slot} variable is declared with layout(location = {location})", line, GlslError)
