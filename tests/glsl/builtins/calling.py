"""Calling built-ins directly, without the interpreter."""

import zlib
from functools import cache

import numpy as np

from refgen.glsl.catalog.types import VOID, Basic
from refgen.glsl.run import builtins
from refgen.glsl.run.values import Lanes, dtype_of
from tests.catalog import CATALOG


@cache
def all_emulated_overloads():
    return [o for entry in CATALOG.everything() for o in entry.overloads if not builtins.refusal(o)]


@cache
def emulated_overloads():
    """Those that the tests against Mesa are about. test_vendors.py has the rest."""
    return [o for o in all_emulated_overloads() if not is_beyond_mesa(o)]


def is_beyond_mesa(overload):
    types = [type for type in (overload.returns, *overload.parameter_types) if isinstance(type, Basic)]
    is_counter_twin = overload.name.startswith("atomicCounter") and not overload.is_core
    return bool(CATALOG[overload.name].vendor) or is_counter_twin or any(t.scalar.encoding for t in types)


def is_output(overload, parameter):
    """`atomicStore` declares its memory `out`, but that is given to it as any atomic's is."""
    return parameter.direction == "out" and overload.family != "atomic"


def overload(name, *types):
    """The overload whose first parameters have these types."""
    return next(
        candidate
        for candidate in CATALOG[name].overloads
        if [str(p.type) for p in candidate.parameters if not is_output(candidate, p)] == list(types)
    )


def seeded(subject):
    return np.random.default_rng(zlib.crc32(str(subject).encode()))


def result_types(overload):
    outs = [p.type for p in overload.parameters if is_output(overload, p)]
    return [None if overload.returns == VOID else overload.returns, *outs]


def run(overload, args, active, subgroup_size=1, stage="compute"):
    """The results, one entry for every lane, and the faults as (lanes, kind, message).

    Holds every call to the contract: exact types and shapes, and arguments left as they were.
    """
    active = np.asarray(active, bool)
    faults = []
    lanes = Lanes(active, subgroup_size, stage, lambda mask, *fault: faults.append((mask, *fault)))
    inputs = iter(read_only(arg) for arg in args)
    given = [None if is_output(overload, p) else next(inputs) for p in overload.parameters]
    results = []
    for result, type in zip(builtins.call(overload, given, lanes), result_types(overload), strict=True):
        if type is None:
            assert result is None, overload
            continue
        assert result.dtype == dtype_of(type.scalar), overload
        assert result.shape in ((*type.shape, 1), (*type.shape, len(active))), overload
        results.append(np.broadcast_to(result, (*type.shape, len(active))))
    assert all(mask.shape == active.shape and mask.any() and active[mask].all() for mask, *_ in faults)
    return results, [(np.flatnonzero(mask).tolist(), *fault) for mask, *fault in faults]


def read_only(arg):
    if isinstance(arg, np.ndarray):
        arg = arg.view()
        arg.flags.writeable = False
    return arg


def random_bits(rng, type, lanes):
    """Integers of every magnitude, with the extremes among them."""
    shape, bits = (*type.shape, lanes), type.scalar.bits
    dtype = f"u{bits // 8}"
    shifts = rng.choice([0, 0, bits // 4 - 1, bits // 2, bits - 3], shape).astype(dtype)
    words = rng.integers(0, 2**bits, shape, dtype) >> shifts
    extremes = np.array([0, 1, 2 ** (bits - 1) - 1, 2 ** (bits - 1), 2**bits - 2, 2**bits - 1], dtype)
    return np.where(rng.random(shape) < 0.25, rng.choice(extremes, shape), words).astype(
        dtype_of(type.scalar)
    )


def random_values(rng, type, lanes, low=-8, high=8):
    """For floats, a third are multiples of one half, which makes ties and equal arguments common."""
    shape = (*type.shape, lanes)
    if type.scalar == "bool":
        return rng.random(shape) < 0.5
    if type.scalar.is_integer:
        return random_bits(rng, type, lanes)
    values = rng.uniform(low, high, shape)
    halves = np.clip(np.round(values * 2) / 2, low, high)
    return np.where(rng.random(shape) < 1 / 3, halves, values).astype(dtype_of(type.scalar))
