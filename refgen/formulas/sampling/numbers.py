"""Seeded numbers of each type, in blocks that stress different things.

All arguments have the same blocks in the same lanes, so that plain numbers meet plain ones.
"""

import math
from functools import lru_cache

import numpy as np
from numpy.random import Generator, default_rng

from refgen.formulas.sampling.batch import Grade
from refgen.glsl.catalog.types import Basic, Scalar
from refgen.glsl.run.encodings import decoded
from refgen.glsl.run.values import Array, dtype_of

_BLOCK = 512  # a whole number of subgroups of every size
_PLAIN, _ORDINARY, _EXTREME = 6 * _BLOCK, 16 * _BLOCK, 2 * _BLOCK
LANES = _PLAIN + _ORDINARY + _EXTREME
GRADES = np.repeat(np.array([Grade.PLAIN, Grade.ORDINARY, Grade.EXTREME]), (_PLAIN, _ORDINARY, _EXTREME))

_FEW = (0, 1, -1, 2, -2, 0.5)
_MANY = (*_FEW, -0.5, 0.25, -0.25, 0.75, 1.5, -1.5, 2.5, -2.5, 3, -3, 3.5, 4, 5)
_EDGE_BYTES = np.array([0x00, 0x00, 0x01, 0x7F, 0x80, 0x81, 0xFF, 0xFF], np.uint8)
_SHARED = 2**16  # seeds what is equal in all arguments


@lru_cache(maxsize=128)
def numbers(type: Basic, argument: int, draw: int) -> Array:
    """Values for one argument. They are shared between callers, and so are read-only."""
    size = math.prod(type.shape)
    rows = [_row(type.scalar, argument, component, draw) for component in range(size)]
    values = rows[0] if size == 1 else np.stack(rows).reshape(*type.shape, LANES)
    values.flags.writeable = False
    return values


@lru_cache(maxsize=32)
def counts(type: Basic, limit: int, argument: int, draw: int) -> Array:
    """Integers up to a little past `limit`, for an argument that counts bits."""
    random = default_rng([argument, draw, limit])
    shape = (*type.shape, LANES)
    reach = np.where(random.random(shape) < 0.5, limit + 3, min(limit, 32) // 2)
    values = (random.random(shape) * reach).astype(np.int32)
    values[..., :_PLAIN] %= 34
    values[random.random(shape) < 0.15] *= -1
    values.flags.writeable = False
    return values


def with_non_finite(values: Array) -> Array:
    values = values.copy()
    for start, special in enumerate((np.inf, -np.inf, np.nan)):
        values.reshape(-1)[start::11] = special
    return values


@lru_cache(maxsize=512)
def _row(scalar: Scalar, argument: int, component: int, draw: int) -> Array:
    random = default_rng([argument, component, draw, len(scalar)])
    shared = default_rng([_SHARED, component, draw])
    if scalar.kind == "bool":
        row = random.random(LANES) < 0.5
    elif scalar.is_integer:
        row = _integers(random, shared, scalar.kind == "int", scalar.bits).astype(dtype_of(scalar))
    elif scalar.encoding:
        patterns = random.integers(0, 2**scalar.bits, LANES, f"u{-(-scalar.bits // 8)}")
        row = patterns.view(dtype_of(scalar))
        row[~np.isfinite(decoded(scalar, row))] = row.dtype.type(1)
    else:
        row = _floats(random, shared, np.dtype(f"f{scalar.bits // 8}"))
    return row


def _floats(random: Generator, shared: Generator, dtype: np.dtype[np.floating]) -> Array:
    def signed(magnitudes: Array) -> Array:
        return np.asarray(np.copysign(magnitudes, random.random(len(magnitudes)) - 0.5))

    def beside(values: Array) -> Array:
        """The values themselves, or their neighbours."""
        values = values.astype(dtype)
        towards = values + random.integers(-1, 2, len(values)).astype(dtype) * abs(values)
        return np.asarray(np.nextafter(values, towards))

    info = np.finfo(dtype)
    whole = 2.0 ** (info.nmant + 1)
    reach = min(20, info.maxexp - 2)
    ends = (
        0,
        1,
        info.max,
        info.smallest_normal,
        info.eps,
        whole,
        whole - 1,
        whole / 2 - 0.5,
        2.0**31,
        2.0**32,
    )
    blocks = [
        random.choice(_FEW, 2 * _BLOCK),
        random.choice(_MANY, _PLAIN - 2 * _BLOCK),
        random.uniform(-1, 1, 5 * _BLOCK),
        random.uniform(-10, 10, 5 * _BLOCK),
        signed(2 ** random.uniform(-7, 7, 3 * _BLOCK)),
        signed(2 ** random.uniform(-reach, reach, _BLOCK)),
        beside(signed(np.round(2 ** random.uniform(0, 9, _BLOCK)) / 2)),
        beside(shared.uniform(-2, 2, _BLOCK)),
        signed(random.choice(np.minimum(np.array(ends, float), info.max), _BLOCK)),
        signed(2 ** random.uniform(info.minexp, info.maxexp - 1, _BLOCK)),
    ]
    return np.concatenate(blocks, dtype=dtype)


def _integers(random: Generator, shared: Generator, is_signed: bool, width: int) -> Array:
    """As int64, whose low `width` bits count."""

    def bits(count: int, source: Generator = random) -> Array:
        return source.integers(0, 2**width, count, np.uint64).view(np.int64)

    def places(count: int) -> Array:
        return random.integers(0, width, count)

    def beside(values: Array) -> Array:
        return values + random.integers(-1, 2, len(values))

    ends = np.array([0, 2 ** (width // 2 - 1), 2 ** (width // 2), 2 ** (width - 1)], np.uint64).view(np.int64)
    blocks = [
        random.integers(-2 * is_signed, 4, 2 * _BLOCK),
        random.integers(-8 * is_signed, 34, _PLAIN - 2 * _BLOCK),
        bits(7 * _BLOCK),
        (bits(3 * _BLOCK) - ends[-1]) >> places(3 * _BLOCK),
        bits(2 * _BLOCK) << places(2 * _BLOCK),
        beside(1 << places(2 * _BLOCK)),
        beside(bits(_BLOCK, shared)),
        beside(bits(_BLOCK, shared) * random.choice((-1, 1), _BLOCK)),
        random.choice(_EDGE_BYTES, width // 8 * _BLOCK).view(f"<i{width // 8}"),
        beside(random.choice(ends, _BLOCK)),
    ]
    return np.concatenate(blocks)
