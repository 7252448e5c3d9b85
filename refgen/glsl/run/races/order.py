"""Which accesses happen before which.

Time counts the accesses of a run. A stamp is one number that holds an invocation and a time, so stamps sort
by invocation. Zero is no stamp.
"""

from array import array
from collections.abc import Collection

import numpy as np

from refgen.glsl.run.builtins.synchronization import BARE_BARRIER, MemoryFence, MemoryScope
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.races.barrier_order import ALL, BarrierOrder, Selection
from refgen.glsl.run.races.clocks import Clocks
from refgen.glsl.run.values import Array

_TIME_BITS = 36


def invocation_of(stamps: Array) -> Array:
    return stamps >> _TIME_BITS


def time_of(stamps: Array) -> Array:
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
        self._storages: Collection[str] = ()
        self._barriers = BarrierOrder(grid, self._batch, ())
        self._fenced: set[str] = set()  # the storage classes that a two-way memory barrier has named
        # When a barrier or atomic last made writes available, and visible, by storage class and scope
        self._made_available: dict[tuple[str, MemoryScope], int] = {}
        self._made_visible: dict[tuple[str, MemoryScope], int] = {}

    @property
    def now(self) -> int:
        return len(self._lines) - 1

    def start(self, batch: range, storages: Collection[str]) -> None:
        """`storages` are the storage classes that are watched."""
        self._batch, self._storages = batch, storages
        self._barriers = BarrierOrder(self.grid, batch, storages)
        self._fenced.clear()
        if self.has_clocks:
            self._clocks = self._clocks or Clocks(self.grid, batch, storages)
            self._clocks.start(batch)

    def tick(self, line: int) -> int:
        """The time of a new access."""
        self._lines.append(line)
        return self.now

    def stamps(self, invocations: Array, time: int) -> Array:
        return invocations << _TIME_BITS | time

    def line_of(self, stamp: Array) -> int:
        return self._lines[int(time_of(stamp))]

    def concurrent(self, stamps: Array, invocations: Array, storage: str) -> Array:
        """The positions at which an earlier access does not happen before what the invocation does now."""
        others = invocation_of(stamps)
        at = np.flatnonzero((others != invocations) & (stamps != 0))
        if not at.size:
            return at
        others, lanes = others[at], self._lanes(invocations[at])
        known = self._barriers.known(storage, lanes, self._lanes(others))
        if self._clocks:
            known = np.maximum(known, self._clocks.known(storage, lanes, others))
        return np.asarray(at[time_of(stamps[at]) > known])

    def distance(self, first: Array, second: Array) -> Array:
        """The narrowest scope that holds both of each pair of invocations."""
        ours, theirs = self._lanes(first), self._lanes(second)
        sizes = 1, self.grid.subgroup_size, self.grid.lanes
        return np.asarray(np.sum([ours // size != theirs // size for size in sizes], axis=0))

    def has_acquired_from(self, stamps: Array, invocations: Array) -> Array:
        """Whether each invocation has acquired anything that the maker of the stamp released."""
        assert self._clocks
        pairs = self._lanes(invocations), invocation_of(stamps)
        return np.asarray(sum(self._clocks.known(storage, *pairs) for storage in self._storages)) > 0

    def has_met_since(self, stamp: Array, invocation: Array) -> bool:
        """Whether the invocation's workgroup has been at a control barrier since an access."""
        return bool(self._barriers.met(self._lanes(invocation)) >= time_of(stamp))

    def is_settled(self, storage: str) -> bool:
        """Whether every access so far happens before all that its workgroup does next."""
        return self._barriers.known_to_all(storage) == self.now

    def available(self, storage: str, coherence: MemoryScope | None, times: Array) -> Array:
        """The scope to which each of some writes is available."""
        return _widened(coherence, self._made_available, storage, times)

    def visible(self, storage: str, coherence: MemoryScope | None, times: Array) -> Array:
        """The scope from which each of some writes is visible to a read."""
        return _widened(coherence, self._made_visible, storage, times)

    def memory_barrier(self, fence: MemoryFence, invocations: Array) -> None:
        if fence.acquires and fence.releases:
            self._fenced.update(fence.storages)
        lanes = self._lanes(invocations)
        self._fence(fence, lanes, self._selection(lanes))

    def control_barrier(self, execution: MemoryScope, fence: MemoryFence, invocations: Array) -> None:
        """For a barrier of workgroups, `invocations` has one of each."""
        lanes = self._lanes(invocations)
        if execution is MemoryScope.SUBGROUP:
            selection = self._selection(lanes)
        else:
            is_all = len(lanes) == len(self._batch)
            if self._clocks or not is_all:
                lanes = np.ravel(lanes[:, None] + np.arange(self.grid.group_size))
            selection = ALL if is_all else lanes
        self._fence(fence, lanes, selection)
        self._barriers.meet(execution, selection, self.now)
        # GLSL asks for no second memory barrier after `memoryBarrierBuffer(); barrier();`.
        implied = fence._replace(storages=(*fence.storages, *self._fenced))
        if fence.acquires:
            if execution is MemoryScope.SUBGROUP or fence.scope is MemoryScope.SUBGROUP:
                self._barriers.relay_in_subgroups(implied, selection)
            self._barriers.acquire(implied, selection)
        if self._clocks:
            self._clocks.meet(execution, lanes, implied)
            self._clocks.acquire(fence, lanes)

    def atomic(
        self, cells: Array, invocations: Array, fence: MemoryFence, *, loads: bool, stores: bool
    ) -> None:
        self._note_availability(fence)
        if self._clocks:
            lanes = self._lanes(invocations)
            self._clocks.exchange(cells, lanes, fence, self.now, self._barriers, loads=loads, stores=stores)

    def _fence(self, fence: MemoryFence, lanes: Array, selection: Selection) -> None:
        self._note_availability(fence)
        # What `barrier()` orders, the whole workgroup knows after it, so no atomic need pass that on.
        clocks = None if fence is BARE_BARRIER else self._clocks
        if fence.acquires:
            self._barriers.acquire(fence, selection)
            if clocks:
                clocks.acquire(fence, lanes)
        if fence.releases:
            self._barriers.release(fence, selection, self.now)
            if clocks:
                clocks.release(fence, lanes, self.now, self._barriers)

    def _note_availability(self, fence: MemoryFence) -> None:
        for storage in fence.storages:
            if fence.makes_available:
                self._made_available[storage, fence.scope] = self.now
            if fence.makes_visible:
                self._made_visible[storage, fence.scope] = self.now

    def _selection(self, lanes: Array) -> Selection:
        return ALL if len(lanes) == len(self._batch) * self.grid.group_size else lanes

    def _lanes(self, invocations: Array) -> Array:
        """Counted from the start of the batch, with the padding of each workgroup."""
        grid = self.grid
        lanes = invocations - self._batch.start * grid.group_size
        padding = grid.lanes - grid.group_size
        return lanes + lanes // grid.group_size * padding if padding else lanes


def _widened(
    coherence: MemoryScope | None, made: dict[tuple[str, MemoryScope], int], storage: str, times: Array
) -> Array:
    """A variable's coherence, or a wider scope that a later operation names. None covers a private access."""
    scopes = np.full(len(times), coherence or MemoryScope.INVOCATION)
    for scope in MemoryScope if coherence is not None else ():
        scopes[(times <= made.get((storage, scope), 0)) & (scopes < scope)] = scope
    return scopes
