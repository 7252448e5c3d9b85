"""Compute dispatches.

Every ID is found by counting cells of a grid. None comes from the formulas that relate them, because the
pages print those formulas and are checked against this.
"""

from math import prod

import numpy as np

from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_GROUP_COUNT, MAX_INVOCATIONS
from refgen.glsl.run.data import zeros
from refgen.glsl.run.dispatch.coverage import Coverage
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Inputs, Options, Runner
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.values import Array

Size = tuple[int, int, int]


class Grid:
    """The invocations of a dispatch. Each workgroup takes `lanes` lanes, of which the last may be padding."""

    def __init__(self, groups: Size, local_size: Size, subgroup_size: int = 1) -> None:
        check_dispatch(groups, local_size)
        self.groups = groups
        self.local_size = local_size
        self.group_size = prod(local_size)
        self.lanes = round_up(self.group_size, subgroup_size)
        self.local_index = np.arange(self.lanes).clip(max=self.group_size - 1)
        self.local_ids = _cells(self.local_index, local_size)

    def inputs(self, batch: range) -> Inputs:
        group_ids = _cells(np.arange(batch.start, batch.stop), self.groups)
        return {
            "gl_NumWorkGroups": lambda: np.array(self.groups, np.uint32)[:, None],
            "gl_WorkGroupSize": lambda: np.array(self.local_size, np.uint32)[:, None],
            "gl_WorkGroupID": lambda: group_ids.repeat(self.lanes if len(batch) > 1 else 1, axis=1),
            "gl_LocalInvocationID": lambda: np.tile(self.local_ids, len(batch)),
            "gl_LocalInvocationIndex": lambda: np.tile(self.local_index.astype(np.uint32), len(batch)),
            "gl_GlobalInvocationID": lambda: self._global_ids(group_ids),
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


def run_compute(
    resources: Resources,
    groups: Size = (1, 1, 1),
    options: Options = DEFAULTS,
    coverage: Coverage | None = None,
) -> Run:
    program = resources.program
    check_dispatch(groups, program.local_size)
    invocations = prod(groups) * prod(program.local_size)
    runner = Runner("compute", resources, invocations, options, lambda number: grid.describe(number))
    host = runner.host
    grid = Grid(groups, program.local_size, host.subgroup_size)
    host.group_size, host.group_lanes = grid.group_size, grid.lanes
    if "barrier" in program.builtins_called:
        host.team = grid.lanes
    if coverage:
        coverage.attach(host)
    # Doubles need each workgroup's copy to start at an even word.
    shared = {variable: round_up(variable.layout.size, 2) for variable in program.shared if variable.layout}
    for batch in runner.batches(prod(groups), grid.lanes, sum(shared.values())):
        numbers = np.arange(batch.start, batch.stop)[:, None] * grid.group_size + grid.local_index
        machine = Machine(host, numbers.ravel(), np.tile(np.arange(grid.lanes) < grid.group_size, len(batch)))
        for variable, size in shared.items():
            host.memory[variable] = Storage(np.zeros(len(batch) * size, np.uint32))
            machine.values[variable] = (np.arange(len(batch)) * size).repeat(
                grid.lanes if len(batch) > 1 else 1
            )
        runner.run_batch(machine, grid.inputs(batch), lambda item: zeros(item.type))
    return runner.finish()


def _cells(numbers: Array, size: Size) -> Array:
    """The x, y and z of some cells of a box, counted with x running fastest."""
    return np.array(np.unravel_index(numbers, size[::-1])[::-1], np.uint32)
