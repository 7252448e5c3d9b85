"""The gl_Subgroup* variables, found by counting off the lanes of each workgroup."""

import numpy as np

from refgen.glsl.limits import MAX_SUBGROUP_SIZE
from refgen.glsl.run.values import Array

_MASKS = {
    "gl_SubgroupEqMask": np.equal,
    "gl_SubgroupGeMask": np.greater_equal,
    "gl_SubgroupGtMask": np.greater,
    "gl_SubgroupLeMask": np.less_equal,
    "gl_SubgroupLtMask": np.less,
}


def subgroup_input(name: str, size: int, group_lanes: int, lanes: int) -> Array | None:
    """The value of a variable in each of `lanes` lanes, or None if it is not a subgroup variable."""
    if "Subgroup" not in name:
        return None
    subgroups = -(-group_lanes // size)
    if name in ("gl_SubgroupSize", "gl_NumSubgroups"):
        return np.array([size if name == "gl_SubgroupSize" else subgroups], np.uint32)
    _, subgroup, invocation = np.unravel_index(np.arange(lanes), (lanes, subgroups, size))
    if name not in _MASKS:
        return (subgroup if name == "gl_SubgroupID" else invocation).astype(np.uint32)
    positions = np.arange(MAX_SUBGROUP_SIZE)
    bits = _MASKS[name](positions, np.arange(size)[:, None]) & (positions < size)
    words = np.packbits(bits, axis=1, bitorder="little").view("<u4").astype(np.uint32)
    return words.T.take(invocation, axis=1)
