"""Other functions to run in place of the emulator's built-ins."""

from collections.abc import Sequence

import numpy as np

from refgen.formulas.sampling.batch import BuiltinCaller
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.emulator.neighbours import CHOICES
from refgen.glsl.run import builtins
from refgen.glsl.run.values import Array, Lanes

_Results = tuple[Array | None, ...]


def other_driver(overload: Overload, arguments: Sequence[builtins.Argument], lanes: Lanes) -> _Results:
    """A driver that chooses otherwise than the emulator wherever GLSL lets it."""
    if CHOICES.isdisjoint(overload.traits):
        return builtins.call(overload, arguments, lanes)
    x = np.asarray(arguments[0])
    if "halfway" in overload.traits:
        rounded = np.asarray(builtins.call(overload, arguments, lanes)[0])
        return (np.where(np.abs(x) % 1 == 0.5, 2 * x - rounded, rounded),)
    # In a quad that is turned round and negated, the first pixel has the differences of the last.
    pixels = np.arange(len(lanes.active))
    turned = -np.broadcast_to(x, (*x.shape[:-1], len(pixels)))[..., pixels ^ 3]
    return (np.asarray(builtins.call(overload, [turned], lanes)[0])[..., pixels & ~3],)


def impostor_of(name: str) -> BuiltinCaller:
    """A driver on which one built-in gives arbitrary values, though the same ones for the same arguments."""

    def call(overload: Overload, arguments: Sequence[builtins.Argument], lanes: Lanes) -> _Results:
        results = builtins.call(overload, arguments, lanes)
        if overload.name != name:
            return results
        arrays = [each for each in arguments if isinstance(each, np.ndarray)]
        rows = [row for each in arrays for row in each.reshape(-1, each.shape[-1]).astype(np.float64)]
        key = sum((np.sin(row * (at + 0.7)) for at, row in enumerate(rows)), np.ones(len(lanes.active)))
        return tuple(None if each is None else arbitrary(each, key + at) for at, each in enumerate(results))

    return call


def arbitrary(like: Array, key: Array) -> Array:
    """Values with the type of `like` that depend only on each lane's `key`, and are of any size."""
    components = 1 + np.arange(like[..., 0].size).reshape(*like.shape[:-1], 1)
    values: Array = 100 * np.tan(np.nan_to_num(key) * components)
    if like.dtype == bool:
        return values > 0
    return (values if like.dtype.kind == "f" else (values * 12345).astype(np.int64)).astype(like.dtype)
