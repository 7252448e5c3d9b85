"""What can be done with cooperative matrices, cooperative vectors and tensors. Only matrices can be run."""

from collections.abc import Sequence
from functools import partial
from math import prod

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converts, with_scalar
from refgen.glsl.check.kinds import number_in
from refgen.glsl.check.templates import MATRIX_USES
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree
from refgen.glsl.run.data import innermost
from refgen.glsl.run.interpret import shares

_ARITHMETIC = ("+", "-", "*", "/")
_BITWISE = ("&", "|", "^", "~", "<<", ">>")


def takes_operator(symbol: str, type: Type) -> bool:
    if not isinstance(type, Instance) or type.kind != "cooperative":
        return False
    return symbol in _ARITHMETIC or (
        symbol in _BITWISE and type.scalar.is_integer and "components" in type.numbers
    )


def arithmetic(
    symbol: str, left: tree.Expression, right: tree.Expression, context: Context, line: int
) -> tree.Apply | tree.Placeholder | None:
    """Two of one type combine by component, and a scalar scales one. Only for a vector is it converted."""
    for type, other in (left.type, right.type), (right.type, left.type):
        if isinstance(type, Instance) and takes_operator(symbol, type):
            scalar = Basic(type.scalar)
            scales = converts(other, scalar, context) if "components" in type.numbers else other == scalar
            if not (other == type or (symbol == "*" and scales)):
                return None
            operation = operations.binary(symbol, type.scalar) if type.shape else None
            return tree.Apply(type, operation, (left, right), line) if operation else tree.Placeholder(type)
    return None


def construct(type: Instance, arguments: Sequence[tree.Expression], line: int) -> tree.Expression:
    _check_constructor(type, [argument.type for argument in arguments], line)
    if "rows" not in type.numbers:
        return tree.Placeholder(type)
    if isinstance(other := arguments[0].type, Instance):
        return tree.Apply(type, operations.conversion(other.scalar, type.scalar), (arguments[0],), line)
    scalar = with_scalar(arguments[0], type.scalar, line)
    return tree.Distributed(type, partial(shares.filled, type), (scalar,))


def _check_constructor(type: Instance, arguments: Sequence[Type], line: int) -> None:
    if type.kind != "cooperative":
        raise GlslError(f"{type} has no constructor", line)
    if len(arguments) == 1 and isinstance(arguments[0], Basic) and not arguments[0].shape:
        return
    if components := type.numbers.get("components"):
        sizes = [
            prod(each.shape) if isinstance(each, Basic) else number_in(each, "components")
            for each in arguments
        ]
        known = [size for size in sizes if size]
        if len(known) < len(sizes) or not sum(known[:-1]) < components <= sum(known):
            raise GlslError(f"{type} is made from one scalar, or from {components} components", line)
    elif len(arguments) != 1 or _extent(arguments[0]) != _extent(type):
        raise GlslError(f"{type} is made from one scalar, or from a matrix of the same scope and size", line)


def _extent(matrix: Type) -> tuple[int | None, ...]:
    return tuple(number_in(matrix, name) for name in ("scope", "rows", "columns"))


def check_call(overload: Overload, arguments: Sequence[tree.Expression], line: int) -> None:
    """What a prototype cannot say: how the types of the arguments must agree."""
    name, types = overload.name, [argument.type for argument in arguments]
    if not types or not isinstance(first := types[0], Instance):
        return
    if "multiplies_matrices" in overload.traits:
        _check_product(name, types, line)
    if "rank" in first.numbers:
        _check_tensor_access(name, first, arguments[1:], line)
    if "dimensions" in first.numbers and overload.variadic:
        needed = first.numbers["dimensions"] * (len(overload.parameters) - 1)
        if len(types) - 1 != needed:
            raise GlslError(f"{name} needs {needed} values for a {first}, not {len(types) - 1}", line)
    for function in types:
        if isinstance(function, Opaque) and function.kind == "function" and function.scalar != first.scalar:
            raise GlslError(
                f"{name} needs a function that returns {first.scalar}, not {function.scalar}", line
            )


def _check_product(name: str, types: Sequence[Type], line: int) -> None:
    """The arguments of A * B + C."""
    uses = [number_in(each, "use") for each in types[:3]]
    if uses not in ([0, 1, 2], [None] * 3):
        raise GlslError(f"the matrices of {name} must have the uses {', '.join(MATRIX_USES)}", line)
    (scope, rows, inner), b, c = map(_extent, types[:3])
    if (b[:2], c) != ((scope, inner), (scope, rows, b[2])):
        raise GlslError(f"{name} needs matrices of one scope, with the sizes MxK, KxN and MxN", line)


def _check_tensor_access(
    name: str, tensor: Instance, arguments: Sequence[tree.Expression], line: int
) -> None:
    """The arguments are a dimension, or coordinates and then the data."""
    rank, where = tensor.numbers["rank"], arguments[0]
    if isinstance(where.type, ArrayOf):
        data = arguments[1].type
        if where.type.length != rank:
            raise GlslError(f"{name} needs {rank} coordinates for a {tensor}, not {where.type}", line)
        if innermost(data) != Basic(tensor.scalar):
            raise GlslError(
                f"the data of {name} must be {tensor.scalar} or an array of that, not {data}", line
            )
    elif (
        isinstance(where, tree.Constant)
        and not where.is_specialized
        and np.any(np.asarray(where.data) >= rank)
    ):
        raise GlslError(f"the dimensions of a {tensor} are 0 to {rank - 1}", line)
