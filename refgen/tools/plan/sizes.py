"""Choosing a local size for a grid, and the repeats that cover what one dispatch cannot.

On each axis, an invocation handles the cells `gl_GlobalInvocationID + k * repeat_offset`, for each `k` below
`repeat`, that lie inside the grid.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import prod
from typing import NamedTuple

from refgen.errors import RefgenError

MAX_GRID_SIZE = 2**32 - 1  # on each axis, since a cell's coordinate is a uint
MAX_PLANNED_INVOCATIONS = 4096  # larger groups are not tried, whatever the device allows

_SUBGROUP = 32  # GPUs run whole subgroups, so a group costs the next multiple of this
_AS_GOOD = 1 + 1 / 32  # a plan this close to the best on one count stays in the running for the next

Triple = tuple[int, int, int]


@dataclass(frozen=True)
class Device:
    """A device's limits. The defaults are the least that OpenGL 4.3 allows."""

    max_invocations: int = 1024
    max_size: Triple = (1024, 1024, 64)
    max_groups: Triple = (65535, 65535, 65535)


class Axis(NamedTuple):
    cells: int
    local_size: int
    groups: int
    repeat: int

    @property
    def repeat_offset(self) -> int:
        return self.local_size * self.groups

    @property
    def reach(self) -> int:
        return self.repeat_offset * self.repeat


class Plan(NamedTuple):
    x: Axis
    y: Axis
    z: Axis

    @property
    def invocations(self) -> int:
        """In one workgroup."""
        return self.x.local_size * self.y.local_size * self.z.local_size

    @property
    def idle_share(self) -> float:
        """How many of the invocations' turns fall outside the grid."""
        return 1 - prod(axis.cells for axis in self) / prod(axis.reach for axis in self)

    def per_axis(self, field: str) -> list[int]:
        return [getattr(axis, field) for axis in self]


def make_plan(grid: Triple, device: Device) -> Plan:
    """The plan with the fewest repeats; then the least waste, the largest groups and the squarest."""
    plans = list(_candidates(grid, device)) if max(grid) <= MAX_GRID_SIZE else []
    if not plans:
        raise RefgenError(f"a plan for {max(grid):,} cells on one axis would overflow a uint: split the grid")
    for cost in (_repeats, _lanes_spent, _group_turns, _elongation):
        acceptable = min(map(cost, plans)) * _AS_GOOD
        plans = [plan for plan in plans if cost(plan) <= acceptable]
    # Among equals the widest wins, because neighbours along x are neighbours in memory.
    return min(plans, key=lambda p: (_lanes_spent(p), p.idle_share, -p.x.local_size, -p.y.local_size))


def _candidates(grid: Triple, device: Device) -> Iterator[Plan]:
    budget = min(device.max_invocations, MAX_PLANNED_INVOCATIONS)
    xs, ys, zs = (
        list(_ways_to_cover(cells, min(max_size, budget), max_groups))
        for cells, max_size, max_groups in zip(grid, device.max_size, device.max_groups, strict=True)
    )
    for x in xs:
        for y in ys[: budget // x.local_size]:
            for z in zs[: budget // (x.local_size * y.local_size)]:
                if (plan := Plan(x, y, z)).invocations <= budget:
                    yield plan


def _ways_to_cover(cells: int, max_size: int, max_groups: int) -> Iterator[Axis]:
    for local_size in range(1, min(cells, max_size) + 1):
        repeat = _parts(cells, local_size * max_groups)
        axis = Axis(cells, local_size, _parts(cells, local_size * repeat), repeat)
        if axis.reach <= MAX_GRID_SIZE + 1:  # else a coordinate would wrap round into the grid
            yield axis


def _parts(total: int, part: int) -> int:
    return -(-total // part)


def _repeats(plan: Plan) -> int:
    return plan.x.repeat * plan.y.repeat * plan.z.repeat


def _group_turns(plan: Plan) -> int:
    return plan.x.groups * plan.y.groups * plan.z.groups * _repeats(plan)


def _lanes_spent(plan: Plan) -> int:
    return _group_turns(plan) * _parts(plan.invocations, _SUBGROUP) * _SUBGROUP


def _elongation(plan: Plan) -> float:
    sides = [axis.local_size for axis in plan if axis.cells > 1] or [1]
    return max(sides) / min(sides)
