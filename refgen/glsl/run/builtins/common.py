"""The common functions: rounding, ranges, blends, and the parts of a floating-point number."""

from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import PURE, pure
from refgen.glsl.run.data import selected
from refgen.glsl.run.values import Array

_LARGE = 8192  # scalars

PURE.update(
    abs=np.abs,
    sign=np.sign,
    floor=np.floor,
    ceil=np.ceil,
    trunc=np.trunc,
    round=np.rint,  # may send a half either way; like Mesa, we take the even neighbour
    roundEven=np.rint,
    modf=np.modf,
    frexp=np.frexp,
    ldexp=np.ldexp,
    isnan=np.isnan,
    isinf=np.isinf,
)


@pure("fract")
def fract(x: Array) -> Array:
    return np.asarray(x - np.floor(x))


@pure("mod")
def mod(x: Array, y: Array) -> Array:
    return np.asarray(x - y * np.floor(x / y))


@pure("min")
def minimum(x: Array, y: Array) -> Array:
    return _extreme(np.minimum, np.less, x, y)


@pure("max")
def maximum(x: Array, y: Array) -> Array:
    return _extreme(np.maximum, np.greater, x, y)


def _extreme(choose: np.ufunc, beats: np.ufunc, x: Array, y: Array) -> Array:
    """`y` where it beats `x`. NumPy's choice is quicker, but differs for -0.0 and where `y` is NaN."""
    is_large = x.size >= _LARGE
    if x.dtype.kind == "f" and (not is_large or np.isnan(y.min()) or any(map(_has_negative_zero, (x, y)))):
        return selected(beats(y, x), y, x)
    if is_large and y.shape[-1] == 1 and y.ndim <= x.ndim:  # NumPy has no vector code for a repeated operand
        result = np.empty_like(x)
        result[...] = y
        return np.asarray(choose(x, result, out=result))
    return np.asarray(choose(x, y))


def _has_negative_zero(values: Array) -> bool:
    return bool(reinterpret("i", values).min() == -(1 << 8 * values.itemsize - 1))


@pure("min3")
def least_of_three(x: Array, y: Array, z: Array) -> Array:
    return minimum(minimum(x, y), z)


@pure("max3")
def greatest_of_three(x: Array, y: Array, z: Array) -> Array:
    return maximum(maximum(x, y), z)


@pure("mid3")
def median_of_three(x: Array, y: Array, z: Array) -> Array:
    return clamp(z, minimum(x, y), maximum(x, y))


@pure("clamp")
def clamp(x: Array, low: Array, high: Array) -> Array:
    return minimum(maximum(x, low), high)


@pure("mix")
def mix(x: Array, y: Array, a: Array) -> Array:
    return selected(a, y, x) if a.dtype == np.bool_ else x * (1 - a) + y * a


@pure("step")
def step(edge: Array, x: Array) -> Array:
    return (~(x < edge)).astype(x.dtype)  # 1 for a NaN, which `>=` would not give


@pure("smoothstep")
def smoothstep(edge0: Array, edge1: Array, x: Array) -> Array:
    t = np.clip((x - edge0) / (edge1 - edge0), 0, 1)
    return np.asarray(t * t * (3 - 2 * t))


@pure("fma")
def fma(a: Array, b: Array, c: Array) -> Array:
    return np.asarray(a * b + c)  # two roundings, which GLSL allows


def reinterpret(kind: str, value: Array) -> Array:
    return value.view(f"{kind}{value.itemsize}")


# By the kind of the result
_BIT_CASTS = {
    "i": "floatBitsToInt float16BitsToInt16 halfBitsToInt16 doubleBitsToInt64",
    "u": "floatBitsToUint float16BitsToUint16 halfBitsToUint16 doubleBitsToUint64",
    "f": """intBitsToFloat uintBitsToFloat int16BitsToFloat16 uint16BitsToFloat16 int16BitsToHalf
        uint16BitsToHalf int64BitsToDouble uint64BitsToDouble""",
}
for _kind, _names in _BIT_CASTS.items():
    pure(*_names.split())(partial(reinterpret, _kind))
