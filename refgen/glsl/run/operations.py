"""What GLSL's operators, conversions and constructors compute."""

from collections.abc import Callable, Iterable
from functools import cache, partial, reduce
from math import prod
from typing import NamedTuple

import numpy as np

from refgen.glsl.limits import STEPS_FOR_MATRIX_PRODUCT
from refgen.glsl.run.data import Data, each_leaf, leaves
from refgen.glsl.run.values import DTYPES, Array, Mask


class Operation(NamedTuple):
    compute: Callable[..., Data]
    rounds: bool = False  # it is floating-point arithmetic
    undefined: Callable[..., Mask] | None = None  # for each component, whether GLSL defines no result
    problem: str = ""  # what to say when that is so
    steps: int = 1  # what it counts as, unless it is checked


def _signed_quotient(left: Array, right: Array) -> Array:
    """Rounds toward zero. Seen as unsigned, even the least int has a magnitude."""
    magnitude = (np.abs(left).view(np.uint32) // np.abs(right).view(np.uint32)).view(np.int32)
    negative = (left ^ right) >> 31
    return np.asarray((magnitude ^ negative) - negative)


def _remainder(quotient: Callable[[Array, Array], Array], left: Array, right: Array) -> Array:
    return np.asarray(left - right * quotient(left, right))


def _shift(direction: np.ufunc, value: Array, distance: Array) -> Array:
    return np.asarray(direction(value, (distance & 31).view(value.dtype)))


def _by_zero(left: Array, right: Array) -> Mask:
    return np.asarray(right == 0)


def _too_far(value: Array, distance: Array) -> Mask:
    return distance.view(np.uint32) > 31


def _total(combine: np.ufunc, terms: Iterable[Array]) -> Array:
    total: Array = reduce(combine, terms)
    return total


def _equal(left: Data, right: Data) -> Array:
    same = (a == b for a, b in zip(leaves(left), leaves(right), strict=True))
    return _total(np.logical_and, (s.reshape(-1, s.shape[-1]).all(0) for s in same))


def _matrix_times(matrix: Array, right: Array) -> Array:
    """`right` is a vector or a matrix: its last axis but one runs over the columns of `matrix`."""
    return _total(np.add, (column * right[..., i, None, :] for i, column in enumerate(matrix)))


def _vector_times(vector: Array, matrix: Array) -> Array:
    return _total(np.add, (component * matrix[:, i] for i, component in enumerate(vector)))


_ARITHMETIC = {"+": np.add, "-": np.subtract, "*": np.multiply}
_BAD_SHIFT = "a shift by a negative amount, or by 32 or more, is undefined"
_INTEGER = {
    **{symbol: Operation(function) for symbol, function in _ARITHMETIC.items()},
    "&": Operation(np.bitwise_and),
    "|": Operation(np.bitwise_or),
    "^": Operation(np.bitwise_xor),
    "<<": Operation(partial(_shift, np.left_shift), False, _too_far, _BAD_SHIFT),
    ">>": Operation(partial(_shift, np.right_shift), False, _too_far, _BAD_SHIFT),
}
_FLOATING = {symbol: Operation(f, rounds=True) for symbol, f in {**_ARITHMETIC, "/": np.divide}.items()}
_BAD_DIVISION = "an integer division by zero is undefined"

# Component by component, by scalar type and symbol
BINARY: dict[str, dict[str, Operation]] = {
    "float": _FLOATING,
    "double": _FLOATING,
    "bool": {},
    "int": {
        **_INTEGER,
        "/": Operation(_signed_quotient, False, _by_zero, _BAD_DIVISION),
        "%": Operation(
            partial(_remainder, _signed_quotient),
            False,
            lambda left, right: (left < 0) | (right <= 0),
            "% is undefined for a negative operand or a zero divisor",
        ),
    },
    "uint": {
        **_INTEGER,
        "/": Operation(np.floor_divide, False, _by_zero, _BAD_DIVISION),
        "%": Operation(partial(_remainder, np.floor_divide), False, _by_zero, "% by zero is undefined"),
    },
}
UNARY = {
    "+": Operation(np.positive),
    "-": Operation(np.negative),
    "~": Operation(np.invert),
    "!": Operation(np.logical_not),
}
COMPARISONS = {
    "<": Operation(np.less),
    ">": Operation(np.greater),
    "<=": Operation(np.less_equal),
    ">=": Operation(np.greater_equal),
    "==": Operation(np.equal),
    "!=": Operation(np.not_equal),
}
# Of vectors, matrices, arrays and structs
WHOLE_COMPARISONS = {"==": Operation(_equal), "!=": Operation(lambda left, right: ~_equal(left, right))}
MATRIX_TIMES = Operation(_matrix_times, rounds=True, steps=STEPS_FOR_MATRIX_PRODUCT)
VECTOR_TIMES = Operation(_vector_times, rounds=True, steps=STEPS_FOR_MATRIX_PRODUCT)
STRUCT = Operation(lambda *members: members)
ARRAY = Operation(partial(each_leaf, lambda *elements: np.stack(np.broadcast_arrays(*elements))))


@cache
def conversion(source: str, target: str) -> Operation:
    """From one scalar type to another."""
    if source in ("float", "double") and target == "int":
        return Operation(
            lambda x: x.astype(np.int32),
            undefined=lambda x: ~((np.trunc(x) >= -(2.0**31)) & (x < 2.0**31)),
            problem=f"converting a {source} to int is undefined for NaN and outside the range of int",
        )
    if source in ("float", "double") and target == "uint":
        return Operation(
            lambda x: x.astype(np.int64).astype(np.uint32),
            undefined=lambda x: ~((x >= 0) & (x < 2.0**32)),
            problem=f"converting a {source} to uint is undefined if it is negative, too large or NaN",
        )
    return Operation(lambda x: x.astype(DTYPES[target]))


@cache
def assembly(shape: tuple[int, ...]) -> Operation:
    """Fills a scalar, vector or matrix from the components of its operands, and drops any left over."""

    def assemble(*operands: Array) -> Array:
        lanes = max([operand.shape[-1] for operand in operands])
        result = np.empty((prod(shape), lanes), operands[0].dtype)
        rest = result
        for operand in operands:
            components = operand.reshape(-1, operand.shape[-1])[: len(rest)]
            rest[: len(components)] = components
            rest = rest[len(components) :]
        return result.reshape(*shape, lanes)

    return Operation(assemble)


@cache
def from_scalar(shape: tuple[int, ...]) -> Operation:
    """A vector full of the scalar, or a matrix with it on the diagonal."""
    if len(shape) == 1:
        return Operation(lambda scalar: scalar[None].repeat(shape[0], 0))
    diagonal = np.eye(shape[0], shape[1], dtype=bool)[..., None]
    return Operation(lambda scalar: np.where(diagonal, scalar, 0))


@cache
def from_matrix(columns: int, rows: int) -> Operation:
    """A matrix cut down, or filled out with the identity."""

    def resize(matrix: Array) -> Array:
        result = np.eye(columns, rows, dtype=matrix.dtype)[..., None].repeat(matrix.shape[-1], -1)
        result[: len(matrix), : matrix.shape[1]] = matrix[:columns, :rows]
        return result

    return Operation(resize)
