"""The types that operators take and give."""

from refgen.glsl.catalog.types import BOOL, VOID, ArrayOf, Basic, Struct, Type
from refgen.glsl.check import cooperative, references
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import (
    applied,
    common_scalar,
    constant,
    converted,
    converts,
    folded,
    note_conversion,
    with_scalar,
)
from refgen.glsl.check.kinds import holds_opaque, kind_of
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree
from refgen.glsl.run.data import parts

BOOLEAN = frozenset({"!", "&&", "||", "^^", *operations.COMPARISONS})  # those that give a bool
_INTEGER_OPERATORS = ("%", "<<", ">>", "&", "|", "^")


def unary(symbol: str, operand: tree.Expression, context: Context, line: int) -> tree.Expression:
    type = operand.type
    if cooperative.takes_operator(symbol, type):
        return tree.Apply(type, operations.UNARY[symbol], (operand,), line)
    _require_operators(symbol, [type], context, line)
    if symbol == "~":
        context.require("an integer operator", line)
    if symbol == "!":
        is_valid = type == BOOL
    else:
        is_valid = isinstance(type, Basic) and (
            type.scalar.is_integer if symbol == "~" else type.scalar != "bool"
        )
    if not is_valid:
        hint = (
            "; use not()" if symbol == "!" and isinstance(type, Basic) and type.scalar.kind == "bool" else ""
        )
        raise GlslError(f"the operator {symbol} does not take {type}{hint}", line)
    return applied(type, operations.UNARY[symbol], line, operand, copies_floats=symbol == "+")


def binary(
    symbol: str, left: tree.Expression, right: tree.Expression, context: Context, line: int
) -> tree.Expression:
    if symbol in ("&&", "||", "^^"):
        if left.type != BOOL or right.type != BOOL:
            raise _mismatch(symbol, left, right, line, "; it needs two bools")
        if symbol == "^^":
            return applied(BOOL, operations.COMPARISONS["!="], line, left, right)
        outcomes = (right, constant(BOOL, False)) if symbol == "&&" else (constant(BOOL, True), right)
        return folded(tree.Select(BOOL, left, *outcomes), left, right)
    if symbol in operations.COMPARISONS:
        return _comparison(symbol, left, right, context, line)
    node = arithmetic(symbol, left, right, context, line)
    return folded(node, *node.operands) if isinstance(node, tree.Apply) else node


def arithmetic(
    symbol: str, left: tree.Expression, right: tree.Expression, context: Context, line: int
) -> tree.Apply | tree.Placeholder:
    first, second = left.type, right.type
    if symbol in _INTEGER_OPERATORS:
        context.require("an integer operator", line)
    if not (isinstance(first, Basic) and isinstance(second, Basic)):
        if by_component := cooperative.arithmetic(symbol, left, right, context, line):
            return by_component
        if type := references.operator_type(symbol, first, second, context, line):
            return tree.Placeholder(type)
        raise _mismatch(symbol, left, right, line)
    _require_operators(symbol, [first, second], context, line)
    if symbol in ("<<", ">>"):
        shift = operations.binary(symbol, first.scalar)
        if not (shift and second.scalar.is_integer and second.shape in ((), first.shape)):
            raise _mismatch(symbol, left, right, line)
        return tree.Apply(first, shift, (left, right), line)
    scalar = common_scalar(first.scalar, second.scalar, context)
    if scalar is None or (operation := operations.binary(symbol, scalar)) is None:
        hint = "; use mod()" if symbol == "%" and scalar and scalar.kind == "float" else ""
        raise _mismatch(symbol, left, right, line, hint or _conversion_hint(first, second, context))
    match symbol, first.shape, second.shape:
        case (_, (), shape) | (_, shape, ()):
            pass
        case "*", (columns, rows), (*others, inner) if columns == inner:
            operation, shape = operations.MATRIX_TIMES, (*others, rows)
        case "*", (size,), (columns, rows) if size == rows:
            operation, shape = operations.VECTOR_TIMES, (columns,)
        case _, shape, other if shape == other and not (symbol == "*" and len(shape) == 2):
            pass
        case _:
            raise _mismatch(symbol, left, right, line, "; their sizes do not match")
    for operand in (first, second):
        note_conversion(operand, Basic(scalar, operand.shape), context, line)
    operands = with_scalar(left, scalar, line), with_scalar(right, scalar, line)
    return tree.Apply(Basic(scalar, shape), operation, operands, line)


def widened(value: tree.Expression, target: Type, context: Context, line: int) -> tree.Expression:
    """The right side of `+=` and its kin, which may be a small float although no operator takes one."""
    source = value.type
    if isinstance(source, Basic) and isinstance(target, Basic) and source.scalar.encoding:
        return converted(value, target.shaped(*source.shape), context, line, "the right side")
    return value


def conditional(
    condition: tree.Expression,
    if_true: tree.Expression,
    if_false: tree.Expression,
    context: Context,
    line: int,
) -> tree.Expression:
    type = _common_type(if_true.type, if_false.type, context)
    if type is None or (type != VOID and holds_opaque(type)):
        raise GlslError(f"?: cannot choose between {if_true.type} and {if_false.type}", line)
    require_whole_arrays(type, context, line)
    if type == VOID or isinstance(type, ArrayOf | Struct):
        context.require("?: on arrays, structs or void", line)
    outcomes = [converted(outcome, type, context, line, "an operand") for outcome in (if_true, if_false)]
    return folded(tree.Select(type, condition, *outcomes), condition, *outcomes)


def holds_array(type: Type) -> bool:
    return not isinstance(type, Basic) and any(isinstance(part, ArrayOf) for part in parts(type))


def require_whole_arrays(type: Type, context: Context, line: int) -> None:
    """For a value that is copied or compared, which may be an array or hold one."""
    if holds_array(type):
        context.require("an array as a value", line)


def _comparison(
    symbol: str, left: tree.Expression, right: tree.Expression, context: Context, line: int
) -> tree.Expression:
    type = _common_type(left.type, right.type, context)
    _require_operators(symbol, [left.type, right.type], context, line)
    if type is None or holds_opaque(type) or kind_of(type):
        raise _mismatch(symbol, left, right, line, _conversion_hint(left.type, right.type, context))
    is_scalar = isinstance(type, Basic) and not type.shape
    if symbol not in operations.WHOLE_COMPARISONS and (not is_scalar or type == BOOL):
        is_vector = isinstance(type, Basic) and len(type.shape) == 1
        hint = "; compare vectors with lessThan() and its kin" if is_vector else ""
        raise _mismatch(symbol, left, right, line, hint)
    require_whole_arrays(type, context, line)
    operands = [converted(operand, type, context, line, "an operand") for operand in (left, right)]
    comparisons = operations.COMPARISONS if is_scalar else operations.WHOLE_COMPARISONS
    return applied(BOOL, comparisons[symbol], line, *operands)


def _require_operators(symbol: str, operands: list[Type], context: Context, line: int) -> None:
    for type in operands:
        context.require_arithmetic(type, line)
        if any(isinstance(part, Basic) and part.scalar.encoding for part in parts(type)):
            raise GlslError(f"the operator {symbol} does not take {type}; convert it to float first", line)


def _common_type(first: Type, second: Type, context: Context) -> Type | None:
    return first if converts(second, first, context) else second if converts(first, second, context) else None


def _conversion_hint(first: Type, second: Type, context: Context) -> str:
    if not (context.dialect and isinstance(first, Basic) and isinstance(second, Basic)):
        return ""
    if common_scalar(first.scalar, second.scalar, context) or "bool" in (first.scalar, second.scalar):
        return ""
    release = context.dialect.target.release
    return f"; {release} does not convert between {first.scalar} and {second.scalar} by itself"


def _mismatch(
    symbol: str, left: tree.Expression, right: tree.Expression, line: int, hint: str = ""
) -> GlslError:
    return GlslError(f"the operator {symbol} does not take {left.type} and {right.type}{hint}", line)
