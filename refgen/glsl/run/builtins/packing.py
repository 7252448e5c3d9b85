"""Vectors to words and back. The first component takes the lowest bits."""

from functools import partial
from itertools import product

import numpy as np

from refgen.glsl.run.builtins.registry import PURE, pure
from refgen.glsl.run.values import Array


def _join(fields: Array, word: str) -> Array:
    """The word that each lane's fields make when they lie side by side."""
    side_by_side = np.ascontiguousarray(fields.T, fields.dtype.newbyteorder("<"))
    return side_by_side.view(f"<{word}")[:, 0].astype(word, copy=False)


def _split(words: Array, field: str) -> Array:
    side_by_side = np.ascontiguousarray(words, words.dtype.newbyteorder("<")).view(f"<{field}")
    return np.ascontiguousarray(side_by_side.reshape(len(words), -1).T, field)


def pack_normalized(field: str, v: Array) -> Array:
    lowest = -1 if field.startswith("i") else 0
    clamped = np.fmin(np.fmax(v, lowest), 1)  # also takes out NaN, whose cast depends on the processor
    return _join(np.rint(clamped * np.iinfo(field).max).astype(field), "u4")


def unpack_normalized(field: str, p: Array) -> Array:
    return np.maximum(_split(p, field).astype(np.float32) / np.iinfo(field).max, -1)


for _layout, _field in {"Unorm2x16": "u2", "Snorm2x16": "i2", "Unorm4x8": "u1", "Snorm4x8": "i1"}.items():
    PURE[f"pack{_layout}"] = partial(pack_normalized, _field)
    PURE[f"unpack{_layout}"] = partial(unpack_normalized, _field)


@pure("packHalf2x16")
def pack_half(v: Array) -> Array:
    return _join(v.astype(np.float16), "u4")


@pure("unpackHalf2x16")
def unpack_half(v: Array) -> Array:
    return _split(v, "f2").astype(np.float32)


@pure("packFloat2x16")
def pack_halves(v: Array) -> Array:
    return _join(v, "u4")


@pure("unpackFloat2x16")
def unpack_halves(v: Array) -> Array:
    return _split(v, "f2")


def pack_integers(v: Array) -> Array:
    return _join(v, f"{v.dtype.kind}{v.itemsize * len(v)}")


def unpack_integers(bits: int, v: Array) -> Array:
    return _split(v, f"{v.dtype.kind}{bits // 8}")


for _bits in (8, 16, 32):
    PURE[f"pack{2 * _bits}"] = pack_integers
    PURE[f"unpack{_bits}"] = partial(unpack_integers, _bits)
for _kind, (_count, _bits) in product(("Int", "Uint"), ((2, 16), (4, 16), (2, 32))):
    PURE[f"pack{_kind}{_count}x{_bits}"] = pack_integers
    PURE[f"unpack{_kind}{_count}x{_bits}"] = partial(unpack_integers, _bits)


@pure("packDouble2x32")
def pack_double(v: Array) -> Array:
    return _join(v, "f8")


@pure("unpackDouble2x32")
def unpack_double(v: Array) -> Array:
    return _split(v, "u4")
