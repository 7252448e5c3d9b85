"""Samples for the compute and subgroup variables: dispatches whose invocations are numbered by counting."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from refgen.formulas.sampling.batch import Batch, Grade
from refgen.glsl.catalog.types import UINT
from refgen.glsl.run.values import Array

_UVEC3, _UVEC4 = UINT.shaped(3), UINT.shaped(4)
_MASKS = {"Eq": np.equal, "Ge": np.greater_equal, "Gt": np.greater, "Le": np.less_equal, "Lt": np.less}

VARIABLES = {
    "gl_NumWorkGroups": _UVEC3,
    "gl_WorkGroupSize": _UVEC3,
    "gl_WorkGroupID": _UVEC3,
    "gl_LocalInvocationID": _UVEC3,
    "gl_GlobalInvocationID": _UVEC3,
    "gl_LocalInvocationIndex": UINT,
    "gl_SubgroupSize": UINT,
    "gl_NumSubgroups": UINT,
    "gl_SubgroupID": UINT,
    "gl_SubgroupInvocationID": UINT,
    **{f"gl_Subgroup{name}Mask": _UVEC4 for name in _MASKS},
}

# The groups, the local size and the subgroup size. No two axes are alike, so none can stand in for another.
_DISPATCHES = (
    ((2, 1, 1), (2, 1, 1), 1),
    ((3, 2, 4), (2, 3, 5), 4),
    ((2, 5, 3), (7, 2, 3), 8),
    ((1, 3, 2), (16, 8, 1), 16),
    ((5, 1, 2), (3, 11, 4), 32),
    ((4, 3, 1), (5, 4, 9), 64),
    ((3, 2, 2), (13, 6, 5), 128),
    ((40, 1, 1), (1, 1, 6), 2),
)


def dispatch_batches() -> Iterator[Batch]:
    return (_dispatch(*shape) for shape in _DISPATCHES)


@cache
def _dispatch(groups: tuple[int, ...], size: tuple[int, ...], subgroup_size: int) -> Batch:
    # Walk the whole grid with x fastest. Along each axis the group changes whenever the local count runs out.
    cells = np.indices([count * extent for count, extent in zip(groups, size, strict=True)][::-1])[
        ::-1
    ].reshape(3, -1)
    group = np.stack([np.arange(groups[axis]).repeat(size[axis])[cells[axis]] for axis in range(3)])
    local = np.stack([np.tile(np.arange(size[axis]), groups[axis])[cells[axis]] for axis in range(3)])
    members = np.lexsort(group).reshape(int(np.prod(groups)), -1)  # of each group, in the order of the walk

    # Each group fills subgroups in turn, and the lanes left over in its last one are inactive.
    index = np.arange(members.shape[1])
    subgroups = len(index[::subgroup_size])
    seats = np.resize(index, subgroups * subgroup_size)
    lanes = members[:, seats].ravel()
    subgroup, lane = np.indices((len(members), subgroups, subgroup_size)).reshape(3, -1)[1:]
    values = {
        "gl_NumWorkGroups": np.array(groups)[:, None],
        "gl_WorkGroupSize": np.array(size)[:, None],
        "gl_WorkGroupID": group[:, lanes],
        "gl_LocalInvocationID": local[:, lanes],
        "gl_GlobalInvocationID": cells[:, lanes],
        "gl_LocalInvocationIndex": np.tile(seats, len(members)),
        "gl_SubgroupSize": np.array([subgroup_size]),
        "gl_NumSubgroups": np.array([subgroups]),
        "gl_SubgroupID": subgroup,
        "gl_SubgroupInvocationID": lane,
        **{f"gl_Subgroup{name}Mask": _masks(name, subgroup_size)[:, lane] for name in _MASKS},
    }
    spread = {
        name: np.broadcast_to(value.astype(np.uint32), (*value.shape[:-1], len(lanes)))
        for name, value in values.items()
    }
    active = np.tile(np.arange(len(seats)) < len(index), len(members))
    return Batch(spread, np.full(len(lanes), Grade.PLAIN), active, "compute", subgroup_size, subgroup_size)


def _masks(name: str, subgroup_size: int) -> Array:
    """The mask of each lane, as (4, lanes)."""
    bit, lane = np.arange(128), np.arange(subgroup_size)[:, None]
    bits = _MASKS[name](bit, lane) & (bit < subgroup_size)
    return np.packbits(bits, axis=1, bitorder="little").view("<u4").T
