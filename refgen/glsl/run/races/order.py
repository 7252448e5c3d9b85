"""Which accesses happen before which.

Time counts the accesses of a run. A stamp is one number that holds an invocation and a time, so stamps sort
by invocation. Zero is no stamp.
"""

from array import array

import numpy as np

from refgen.glsl.run.builtins.synchronization import MemoryFence
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.races.clocks import Clocks
from refgen.glsl.run.values import Array

_TIME_BITS = 36


def invocation_of(stamps: Array) -> Array:
    return stamps >> _TIME_BITS


def _time_of(stamps: Array) -> Array:
    return np.asarray(stamps & (2**_TIME_BITS - 1))


class AccessOrder:
    """Its methods take invocations of the running batch, by their numbers in the whole dispatch."""

    def __init__(self, grid: DispatchGrid, *, has_clocks: bool) -> None:
        self.grid = grid
        self.has_clocks = has_clocks  # needed only where atomics meet memory barriers
        self.pending_cells = 0  # of the accesses that histories have yet to file
        self._clocks: Clocks | None = None
        self._lines = array("i", [0])  # of the access at each time
        self._batch = range(0)
        # The time of the latest barrier of each workgroup, and each subgroup, of the batch
        self._group_met = self._subgroup_met = np.zeros(0, np.int64)

    @property
    def now(self) -> int:
        return len(self._lines) - 1

    def start(self, batch: range) -> None:
        self._batch = batch
        self._group_met = np.zeros(len(batch), np.int64)
        self._subgroup_met = np.zeros(len(batch) * self.grid.lanes // self.grid.subgroup_size, np.int64)
        if self.has_clocks:
            self._clocks = self._clocks or Clocks(self.grid, batch)
            self._clocks.start(batch)

    def tick(self, line: int) -> int:
        """The time of a new access."""
        self._lines.append(line)
        return self.now

    def stamps(self, invocations: Array, time: int) -> Array:
        return invocations << _TIME_BITS | time

    def line_of(self, stamp: Array) -> int:
        return self._lines[int(_time_of(stamp))]

    def concurrent(self, stamps: Array, invocations: Array, storage: str) -> Array:
        """The positions at which an earlier access does not happen before what the invocation does now."""
        others = invocation_of(stamps)
        at = np.flatnonzero((others != invocations) & (stamps != 0))
        if not at.size:
            return at
        others, times, lanes = others[at], _time_of(stamps[at]), self._lanes(invocations[at])
        theirs, grid = self._lanes(others), self.grid
        group, subgroup = lanes // grid.lanes, lanes // grid.subgroup_size
        known = np.maximum(
            self._group_met[group] * (theirs // grid.lanes == group),
            self._subgroup_met[subgroup] * (theirs // grid.subgroup_size == subgroup),
        )
        if self._clocks:
            known = np.maximum(known, self._clocks.known(storage, lanes, others))
        return np.asarray(at[times > known])

    def has_acquired_from(self, stamps: Array, invocations: Array) -> Array:
        """Whether each invocation has acquired anything that the maker of the stamp released."""
        assert self._clocks
        pairs = self._lanes(invocations), invocation_of(stamps)
        return np.asarray(self._clocks.known("buffer", *pairs) + self._clocks.known("shared", *pairs)) > 0

    def meet(self, leaders: Array, *, whole_groups: bool) -> bool:
        """A barrier of the workgroups or subgroups of `leaders`. True if those are all the workgroups."""
        size = self.grid.lanes if whole_groups else self.grid.subgroup_size
        teams = self._lanes(leaders) // size
        (self._group_met if whole_groups else self._subgroup_met)[teams] = self.now
        if self._clocks:
            self._clocks.meet(teams, size)
        return whole_groups and len(teams) == len(self._batch)

    def release(self, fence: MemoryFence | None, invocations: Array) -> None:
        if self._clocks and fence and fence.releases and fence.storages:
            lanes, grid = self._lanes(invocations), self.grid
            met = self._group_met[lanes // grid.lanes], self._subgroup_met[lanes // grid.subgroup_size]
            self._clocks.release(fence, lanes, self.now, *met)

    def acquire(self, fence: MemoryFence | None, invocations: Array) -> None:
        if self._clocks and fence and fence.acquires:
            self._clocks.acquire(fence, self._lanes(invocations))

    def exchange(self, cells: Array, invocations: Array, *, loads: bool, stores: bool) -> None:
        if self._clocks:
            self._clocks.exchange(cells, self._lanes(invocations), loads=loads, stores=stores)

    def _lanes(self, invocations: Array) -> Array:
        """Counted from the start of the batch, with the padding of each workgroup."""
        grid = self.grid
        lanes = invocations - self._batch.start * grid.group_size
        padding = grid.lanes - grid.group_size
        return lanes + lanes // grid.group_size * padding if padding else lanes
