"""Vectors to words and back. The first component takes the lowest bits."""

from functools import partial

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


@pure("packDouble2x32")
def pack_double(v: Array) -> Array:
    return _join(v, "f8")


@pure("unpackDouble2x32")
def unpack_double(v: Array) -> Array:
    return _split(v, "u4")
