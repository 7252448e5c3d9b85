"""The arithmetic of cooperative matrices."""

import numpy as np

from refgen.glsl.run.builtins.registry import pure
from refgen.glsl.run.values import Array, Mask

_SATURATING = 0x10  # gl_MatrixOperandsSaturatingAccumulation


@pure("coopMatMulAdd")
def multiply_add_plain(a: Array, b: Array, c: Array) -> Array:
    """On ordinary matrices, which stand for cooperative ones in a formula."""
    return multiply_add(a.T, b.T, c.T, 0)[0].T


def multiply_add(a: Array, b: Array, c: Array, operands: int) -> tuple[Array, Mask]:
    """A * B + C for stacks of matrices, and those of the stack for which it is undefined."""
    nowhere = np.zeros(len(c), bool)
    if "f" in (a.dtype.kind, b.dtype.kind, c.dtype.kind):  # in double precision, and rounded once
        return (np.einsum("sik,skj->sij", a, b, dtype=np.float64) + c).astype(c.dtype), nowhere
    if not operands & _SATURATING:
        return a.astype(c.dtype) @ b.astype(c.dtype) + c, nowhere
    exact = np.int64 if a.itemsize + b.itemsize <= 4 and c.itemsize <= 4 else object
    product, limits = a.astype(exact) @ b.astype(exact), np.iinfo(c.dtype)
    overflows = ((product < limits.min) | (product > limits.max)).any((1, 2))
    return (product + c.astype(exact)).clip(limits.min, limits.max).astype(c.dtype), overflows
