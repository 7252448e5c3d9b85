"""The gl_Subgroup* variables, found by counting off the lanes of each workgroup."""

from collections.abc import Callable
from functools import partial

import numpy as np

from refgen.glsl.limits import MAX_SUBGROUP_SIZE
from refgen.glsl.run.values import Array


def _size(size: int, subgroups: int, lanes: int) -> Array:
    return np.array([size], np.uint32)


def _ids(axis: int, size: int, subgroups: int, lanes: int) -> Array:
    return np.unravel_index(np.arange(lanes), (lanes, subgroups, size))[axis].astype(np.uint32)


def _mask(compare: np.ufunc, size: int, subgroups: int, lanes: int) -> Array:
    positions = np.arange(MAX_SUBGROUP_SIZE)
    bits = compare(positions, np.arange(size)[:, None]) & (positions < size)
    words = np.packbits(bits, axis=1, bitorder="little").view("<u4").astype(np.uint32)
    return words.T.take(_ids(2, size, subgroups, lanes), axis=1)


def _short_mask(compare: np.ufunc, size: int, subgroups: int, lanes: int) -> Array:
    low, high = _mask(compare, size, subgroups, lanes)[:2].astype(np.uint64)
    return np.asarray(high << 32 | low)


_MASKS: dict[str, np.ufunc] = {
    "Eq": np.equal,
    "Ge": np.greater_equal,
    "Gt": np.greater,
    "Le": np.less_equal,
    "Lt": np.less,
}
# Each takes the subgroup size, the number of subgroups in a workgroup, and the number of lanes.
SUBGROUP_INPUTS: dict[str, Callable[[int, int, int], Array]] = {
    "gl_SubgroupSize": _size,
    "gl_NumSubgroups": lambda size, subgroups, lanes: np.array([subgroups], np.uint32),
    "gl_SubgroupID": partial(_ids, 1),
    "gl_SubgroupInvocationID": partial(_ids, 2),
    **{f"gl_Subgroup{name}Mask": partial(_mask, compare) for name, compare in _MASKS.items()},
    "gl_SIMDGroupSizeAMD": lambda size, subgroups, lanes: np.array([size], np.int32),
    "gl_SubGroupSizeARB": _size,
    "gl_SubGroupInvocationARB": partial(_ids, 2),
    **{f"gl_SubGroup{name}MaskARB": partial(_short_mask, compare) for name, compare in _MASKS.items()},
}


def subgroup_input(name: str, size: int, group_lanes: int, lanes: int) -> Array | None:
    """The value of a variable in each of `lanes` lanes, or None if it is not a subgroup variable."""
    return SUBGROUP_INPUTS[name](size, -(-group_lanes // size), lanes) if name in SUBGROUP_INPUTS else None
