"""The invocations of a compute dispatch, and their IDs.

Every ID is found by counting cells of a grid. None comes from the formulas that relate them, because the
pages print those formulas and are checked against this.
"""

from collections.abc import Callable
from functools import partial
from math import prod

import numpy as np

from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_GROUP_COUNT, MAX_INVOCATIONS
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.values import Array, Mask

Size = tuple[int, int, int]


def dispatch_variables(
    groups: Size, local_size: Size, subgroup_size: int = 1
) -> tuple[dict[str, Array], Mask]:
    """The compute and subgroup variables in every lane of a dispatch, and the lanes that are not padding."""
    grid, batch = DispatchGrid(groups, local_size, subgroup_size), range(prod(groups))
    active = grid.active(batch)
    values = {name: compute() for name, compute in grid.inputs(batch).items()}
    return {name: np.broadcast_to(v, v.shape[:-1] + active.shape) for name, v in values.items()}, active


class DispatchGrid:
    """Each workgroup takes `lanes` lanes, which make whole subgroups, so the last may be padding."""

    def __init__(self, groups: Size, local_size: Size, subgroup_size: int = 1) -> None:
        check_dispatch(groups, local_size)
        self.groups = groups
        self.local_size = local_size
        self.subgroup_size = subgroup_size
        self.group_size = prod(local_size)
        self.lanes = round_up(self.group_size, subgroup_size)
        self.local_index = np.arange(self.lanes).clip(max=self.group_size - 1)
        self.local_ids = _cells(self.local_index, local_size)

    def invocations(self, batch: range) -> Array:
        """The number in the whole dispatch of each lane of some workgroups."""
        return np.ravel(np.arange(batch.start, batch.stop)[:, None] * self.group_size + self.local_index)

    def active(self, batch: range) -> Mask:
        return np.tile(np.arange(self.lanes) < self.group_size, len(batch))

    def inputs(self, batch: range) -> dict[str, Callable[[], Array]]:
        """The built-in variables of some workgroups, each worked out only if it is asked for."""
        shape = self.subgroup_size, self.lanes // self.subgroup_size, len(batch) * self.lanes
        group_ids = _cells(np.arange(batch.start, batch.stop), self.groups)
        return {
            "gl_NumWorkGroups": lambda: np.array(self.groups, np.uint32)[:, None],
            "gl_WorkGroupSize": lambda: np.array(self.local_size, np.uint32)[:, None],
            "gl_WorkGroupID": lambda: group_ids.repeat(self.lanes if len(batch) > 1 else 1, axis=1),
            "gl_LocalInvocationID": lambda: np.tile(self.local_ids, len(batch)),
            "gl_LocalInvocationIndex": lambda: np.tile(self.local_index.astype(np.uint32), len(batch)),
            "gl_GlobalInvocationID": lambda: self._global_ids(group_ids),
            **{name: partial(value, *shape) for name, value in SUBGROUP_INPUTS.items()},
        }

    def describe(self, invocation: int) -> str:
        group, index = divmod(invocation, self.group_size)
        group_id = _cells(np.array([group]), self.groups)
        ids = self._global_ids(group_id)[:, index], group_id[:, 0], self.local_ids[:, index]
        return "invocation {} (workgroup {}, local {})".format(*(tuple(each.tolist()) for each in ids))

    def _global_ids(self, group_ids: Array) -> Array:
        """Number the cells along each axis, then cut that line into one piece for each workgroup."""
        ids = np.empty((3, group_ids.shape[1], self.lanes), np.uint32)
        for axis in range(3):
            first, last = int(group_ids[axis].min()), int(group_ids[axis].max())
            size = self.local_size[axis]
            pieces = np.arange(first * size, (last + 1) * size, dtype=np.uint32).reshape(-1, size)
            ids[axis] = pieces.take(group_ids[axis] - first, 0).take(self.local_ids[axis], 1)
        return ids.reshape(3, -1)


def check_dispatch(groups: Size, local_size: Size) -> None:
    if not all(0 <= count <= MAX_GROUP_COUNT for count in groups):
        raise LimitExceeded(f"the dispatch is past the limit of {MAX_GROUP_COUNT:,} workgroups on an axis")
    if (count := prod(groups) * prod(local_size)) > MAX_INVOCATIONS:
        raise LimitExceeded(f"the dispatch has {count:,} invocations, past the limit of {MAX_INVOCATIONS:,}")


def _cells(numbers: Array, size: Size) -> Array:
    """The x, y and z of some cells of a box, counted with x running fastest."""
    return np.array(np.unravel_index(numbers, size[::-1])[::-1], np.uint32)
