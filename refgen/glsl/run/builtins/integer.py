"""Carries, wide products, dot products and bit fields.

These rely on NumPy's rule that an unsigned shift by the whole width or more gives zero.
"""

import numpy as np

from refgen.glsl.run.builtins.packing import unpack_integers
from refgen.glsl.run.builtins.registry import pure
from refgen.glsl.run.values import Array, unsigned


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


@pure("dotEXT")
def dot(a: Array, b: Array) -> Array:
    """In 32 bits or more, and unsigned only if both vectors are."""
    dtype = f"{min(a.dtype.kind, b.dtype.kind)}{max(a.itemsize, 4)}"
    return np.asarray((a.astype(dtype) * b.astype(dtype)).sum(axis=0, dtype=dtype))


@pure("dotAccSatEXT")
def saturating_dot(a: Array, b: Array, c: Array) -> Array:
    exact = np.int64 if a.itemsize < 4 else object
    total = (a.astype(exact) * b.astype(exact)).sum(axis=0) + c.astype(exact)
    return np.asarray(np.clip(total, np.iinfo(c.dtype).min, np.iinfo(c.dtype).max), c.dtype)


@pure("dotPacked4x8EXT")
def packed_dot(a: Array, b: Array) -> Array:
    return dot(unpack_integers(8, a), unpack_integers(8, b))


@pure("dotPacked4x8AccSatEXT")
def saturating_packed_dot(a: Array, b: Array, c: Array) -> Array:
    return saturating_dot(unpack_integers(8, a), unpack_integers(8, b), c)


@pure("bitfieldExtract")
def bitfield_extract(value: Array, offset: Array, bits: Array) -> Array:
    unused = 8 * value.itemsize - bits
    word = unsigned(value)
    at_top = (word << (unused - offset).astype(word.dtype)).view(value.dtype)
    # Shifting back down in the value's own type extends the sign of an int.
    return np.where(bits == 0, 0, at_top >> unused.astype(value.dtype))


@pure("bitfieldInsert")
def bitfield_insert(base: Array, insert: Array, offset: Array, bits: Array) -> Array:
    word = unsigned(base)
    shift = offset.astype(word.dtype)
    field = ((1 << bits.astype(word.dtype)) - 1) << shift
    return np.asarray((word & ~field) | ((unsigned(insert) << shift) & field)).view(base.dtype)


@pure("bitfieldReverse")
def bitfield_reverse(value: Array) -> Array:
    word: Array = unsigned(value).byteswap()
    for width, pattern in ((4, b"\x0f"), (2, b"\x33"), (1, b"\x55")):
        low_halves = int.from_bytes(pattern * value.itemsize)
        word = ((word & low_halves) << width) | ((word >> width) & low_halves)
    return word.view(value.dtype)


@pure("bitCount")
def bit_count(value: Array) -> Array:
    return np.bitwise_count(unsigned(value)).astype(np.int32)


@pure("findLSB")
def find_lsb(value: Array) -> Array:
    word = unsigned(value)
    return find_msb(word & -word)


@pure("findMSB")
def find_msb(value: Array) -> Array:
    if value.dtype.kind == "i":
        value = np.where(value < 0, ~value, value)  # in a negative number, the highest zero counts
    # With the next bit cleared, rounding to a double cannot carry into a higher one.
    return np.asarray(np.frexp((value & ~(value >> 1)).astype(np.float64))[1] - 1)


@pure("countLeadingZeros")
def count_leading_zeros(value: Array) -> Array:
    return np.asarray(31 - find_msb(value), np.uint32)


@pure("countTrailingZeros")
def count_trailing_zeros(value: Array) -> Array:
    return np.asarray(np.bitwise_count(~value & (value - 1)), np.uint32)


@pure("absoluteDifference")
def absolute_difference(x: Array, y: Array) -> Array:
    return unsigned(np.maximum(x, y) - np.minimum(x, y))


@pure("addSaturate")
def saturating_add(x: Array, y: Array) -> Array:
    limits = np.iinfo(x.dtype)
    return np.asarray(np.clip(x, limits.min - np.minimum(y, 0), limits.max - np.maximum(y, 0)) + y)


@pure("subtractSaturate")
def saturating_subtract(x: Array, y: Array) -> Array:
    limits = np.iinfo(x.dtype)
    return np.asarray(np.clip(x, limits.min + np.maximum(y, 0), limits.max + np.minimum(y, 0)) - y)


@pure("average")
def average(x: Array, y: Array) -> Array:
    return np.asarray((x & y) + ((x ^ y) >> 1))


@pure("averageRounded")
def rounded_average(x: Array, y: Array) -> Array:
    return np.asarray((x | y) - ((x ^ y) >> 1))


@pure("multiply32x16")
def multiply_by_low_half(x: Array, y: Array) -> Array:
    return np.asarray(x * (y << 16 >> 16))
