"""What GLSL's operators, conversions and constructors compute."""

from collections.abc import Callable, Iterable
from functools import cache, partial, reduce
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.types import FLOAT, MXINT8, Scalar
from refgen.glsl.limits import STEPS_FOR_MATRIX_PRODUCT
from refgen.glsl.run.data import Data, each_leaf, leaves
from refgen.glsl.run.encodings import decoded, encoded
from refgen.glsl.run.values import Array, Mask, dtype_of, unsigned


class Operation(NamedTuple):
    compute: Callable[..., Data]
    rounds: bool = False  # it is floating-point arithmetic
    undefined: Callable[..., Mask] | None = None  # for each component, whether GLSL defines no result
    problem: str = ""  # what to say when that is so
    steps: int = 1  # what it counts as, unless it is checked
    assembles: bool = False  # as `assembly` does
    copies: bool = False  # it only regroups the scalars of its operands
    drops: bool = False  # and leaves some out

    @property
    def takes_out(self) -> bool:
        """Whether `compute` gives a new array, or fills the one that is passed as `out`."""
        return self.assembles or (type(self.compute) is np.ufunc and not self.undefined)


def _signed_quotient(left: Array, right: Array) -> Array:
    """Rounds toward zero. Seen as unsigned, even the least int has a magnitude."""
    magnitude = (unsigned(np.abs(left)) // unsigned(np.abs(right))).view(left.dtype)
    negative = (left ^ right) >> (8 * left.itemsize - 1)
    return np.asarray((magnitude ^ negative) - negative)


def _remainder(quotient: Callable[[Array, Array], Array], left: Array, right: Array) -> Array:
    return np.asarray(left - right * quotient(left, right))


def _shift(direction: np.ufunc, value: Array, distance: Array) -> Array:
    return np.asarray(direction(value, distance.astype(value.dtype) & (8 * value.itemsize - 1)))


def _by_zero(left: Array, right: Array) -> Mask:
    return np.asarray(right == 0)


def _too_far(value: Array, distance: Array) -> Mask:
    return unsigned(distance) >= 8 * value.itemsize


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
_SHIFTS = {"<<": np.left_shift, ">>": np.right_shift}
_INTEGER = {
    **{symbol: Operation(function) for symbol, function in _ARITHMETIC.items()},
    "&": Operation(np.bitwise_and),
    "|": Operation(np.bitwise_or),
    "^": Operation(np.bitwise_xor),
}
_BAD_DIVISION = "an integer division by zero is undefined"

# By kind of scalar, then by symbol
_BINARY: dict[str, dict[str, Operation]] = {
    "float": {symbol: Operation(f, rounds=True) for symbol, f in {**_ARITHMETIC, "/": np.divide}.items()},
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
STRUCT = Operation(lambda *members: members, copies=True)
ARRAY = Operation(partial(each_leaf, lambda *elements: np.stack(np.broadcast_arrays(*elements))), copies=True)


def binary(symbol: str, scalar: Scalar) -> Operation | None:
    """What an operator computes for each component, or None if it does not take this scalar."""
    if symbol in _SHIFTS and scalar.is_integer:
        problem = f"a shift by a negative amount, or by {scalar.bits} or more, is undefined"
        return Operation(partial(_shift, _SHIFTS[symbol]), False, _too_far, problem)
    return _BINARY[scalar.kind].get(symbol)


def conversion(source: Scalar, target: Scalar) -> Operation:
    """From one scalar type to another."""
    if source.encoding:
        to_float = partial(decoded, source)
        plain = conversion(FLOAT.scalar, target)
        if source.encoding == MXINT8:
            problem = f"converting a {source} with the bits 0x80 is undefined"
            return Operation(lambda x: plain.compute(to_float(x)), False, lambda x: x == -128, problem)
        is_undefined = plain.undefined
        return plain._replace(
            compute=lambda x: plain.compute(to_float(x)),
            undefined=is_undefined and (lambda x: is_undefined(to_float(x))),
        )
    if target.encoding:
        return Operation(partial(encoded, target))
    dtype = dtype_of(target)
    if source.kind != "float" or not target.is_integer:
        return Operation(lambda x: x.astype(dtype))
    converting = f"converting a {source} to {target} is undefined"
    end = np.float32(2.0 ** (target.bits - (target.kind == "int")))  # a half could not hold it
    if target.kind == "int":
        return Operation(
            lambda x: x.astype(dtype),
            undefined=lambda x: ~((np.trunc(x) >= -end) & (x < end)),
            problem=f"{converting} for NaN and outside the range of {target}",
        )
    # A negative value wraps on every processor only if it goes through a signed type.
    wide = np.int64 if target.bits < 64 else dtype
    return Operation(
        lambda x: x.astype(wide).astype(dtype),
        undefined=lambda x: ~((x >= 0) & (x < end)),
        problem=f"{converting} if it is negative, too large or NaN",
    )


@cache
def assembly(shape: tuple[int, ...], *, drops: bool = False) -> Operation:
    """Fills a scalar, vector or matrix from the components of its operands, and drops any left over."""

    def assemble(*operands: Array, out: Array | None = None) -> Array:
        lanes = max([operand.shape[-1] for operand in operands])
        result = np.empty((*shape, lanes), operands[0].dtype) if out is None else out
        rest = result.reshape(-1, result.shape[-1])
        for operand in operands:
            components = operand.reshape(-1, operand.shape[-1])[: len(rest)]
            rest[: len(components)] = components
            rest = rest[len(components) :]
        return result

    return Operation(assemble, assembles=not drops, copies=True, drops=drops)


@cache
def from_scalar(shape: tuple[int, ...]) -> Operation:
    """A vector full of the scalar, or a matrix with it on the diagonal."""
    if len(shape) == 1:
        return Operation(lambda scalar: scalar[None].repeat(shape[0], 0), copies=True)
    diagonal = np.eye(shape[0], shape[1], dtype=bool)[..., None]
    return Operation(lambda scalar: np.where(diagonal, scalar, 0), copies=True)


@cache
def from_matrix(columns: int, rows: int) -> Operation:
    """A matrix cut down, or filled out with the identity."""

    def resize(matrix: Array) -> Array:
        result = np.eye(columns, rows, dtype=matrix.dtype)[..., None].repeat(matrix.shape[-1], -1)
        result[: len(matrix), : matrix.shape[1]] = matrix[:columns, :rows]
        return result

    return Operation(resize, copies=True, drops=True)
