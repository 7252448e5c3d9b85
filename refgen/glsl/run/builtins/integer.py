"""Carries, wide products and bit fields.

These rely on NumPy's rule that an unsigned shift by 32 or more gives zero.
"""

import numpy as np

from refgen.glsl.run.builtins.registry import pure
from refgen.glsl.run.values import Array


@pure("uaddCarry")
def add_with_carry(x: Array, y: Array) -> tuple[Array, Array]:
    total = x + y
    return total, (total < x).astype(np.uint32)


@pure("usubBorrow")
def subtract_with_borrow(x: Array, y: Array) -> tuple[Array, Array]:
    return x - y, (x < y).astype(np.uint32)


@pure("umulExtended", "imulExtended")
def multiply_extended(x: Array, y: Array) -> tuple[None, Array, Array]:
    product = np.multiply(x, y, dtype=f"{x.dtype.kind}8")
    return None, (product >> 32).astype(x.dtype), product.astype(x.dtype)


@pure("bitfieldExtract")
def bitfield_extract(value: Array, offset: Array, bits: Array) -> Array:
    unused = 32 - bits
    at_top = (value.view(np.uint32) << (unused - offset).view(np.uint32)).view(value.dtype)
    # Shifting back down in the value's own type extends the sign of an int.
    return np.where(bits == 0, 0, at_top >> unused.view(value.dtype))


@pure("bitfieldInsert")
def bitfield_insert(base: Array, insert: Array, offset: Array, bits: Array) -> Array:
    shift = offset.view(np.uint32)
    field = ((np.uint32(1) << bits.view(np.uint32)) - 1) << shift
    merged = (base.view(np.uint32) & ~field) | ((insert.view(np.uint32) << shift) & field)
    return np.asarray(merged).view(base.dtype)


@pure("bitfieldReverse")
def bitfield_reverse(value: Array) -> Array:
    word: Array = value.view(np.uint32).byteswap()
    for width, low_halves in ((4, 0x0F0F0F0F), (2, 0x33333333), (1, 0x55555555)):
        word = ((word & low_halves) << width) | ((word >> width) & low_halves)
    return word.view(value.dtype)


@pure("bitCount")
def bit_count(value: Array) -> Array:
    return np.bitwise_count(value.view(np.uint32)).astype(np.int32)


@pure("findLSB")
def find_lsb(value: Array) -> Array:
    word = value.view(np.uint32)
    return find_msb(word & -word)


@pure("findMSB")
def find_msb(value: Array) -> Array:
    if value.dtype == np.int32:
        value = value ^ (value >> 31)  # in a negative number, the highest zero counts
    return np.asarray(np.frexp(value.astype(np.float64))[1] - 1)
