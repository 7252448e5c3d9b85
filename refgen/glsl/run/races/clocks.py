"""Vector clocks, for the order that memory barriers and atomics make between them.

A clock has a slot for each invocation, which holds the latest time up to which that invocation's accesses are
known. A release copies the invocation's clock, an atomic passes copies on through its cell, and an acquire
adds what its atomics saw to the invocation's clock.

In a large dispatch invocations share slots, and cells share rows. That only adds order, so it may hide a race
but cannot invent one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from math import isqrt, prod

import numpy as np

from refgen.glsl.run.builtins.synchronization import DEVICE_STORAGES, MemoryFence, MemoryScope
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.races.barrier_order import BarrierOrder
from refgen.glsl.run.values import Array

_FEWEST_SLOTS, _MOST_SLOTS = 4, 256
_SLOTS_IN_BATCH = 2**16  # over all its lanes, where that allows the fewest
_ROWS = 4093
_ROWS_BETWEEN_TEAMS = 61
_TIME_BITS = 40


@dataclass(slots=True)
class _Channel:
    """For one storage class and scope. Each array has the slot as its first axis."""

    cells: Array  # what atomics have left, by row
    released: Array | None = None  # by lane
    relayed: Array | None = None  # by lane: what it had acquired at its latest release
    seen: Array | None = None  # by lane: observed by its atomics, but perhaps not yet acquired


class Clocks:
    """Lanes are numbered within the running batch."""

    def __init__(self, grid: DispatchGrid, batch: range, storages: Iterable[str]) -> None:
        self._grid = grid
        self._storages = frozenset(storages)
        self._team_sizes = {MemoryScope.SUBGROUP: grid.subgroup_size, MemoryScope.WORKGROUP: grid.lanes}
        slots = min(max(_SLOTS_IN_BATCH // (len(batch) * grid.lanes), _FEWEST_SLOTS), _MOST_SLOTS)
        # Each workgroup has a run of slots.
        self._runs = min(prod(grid.groups), max(slots // grid.group_size, isqrt(slots)))
        self._run_length = min(grid.group_size, slots // self._runs)
        self._slots = self._runs * self._run_length
        self._channels: dict[tuple[str, MemoryScope], _Channel] = {}
        self._known: dict[str, Array] = {}  # each lane's clock, by storage
        self._batch = batch

    def start(self, batch: range) -> None:
        self._batch = batch
        self._known.clear()
        for channel in self._channels.values():
            channel.released = channel.relayed = channel.seen = None

    def known(self, storage: str, lanes: Array, invocations: Array) -> Array | int:
        """For each lane, the time up to which it knows the accesses of the matching invocation."""
        if storage not in self._known:
            return 0
        group, index = np.divmod(invocations, self._grid.group_size)
        return np.asarray(self._known[storage][self._slot(group, index), lanes])

    def release(self, fence: MemoryFence, lanes: Array, now: int, barriers: BarrierOrder) -> None:
        """A memory barrier, which covers all the lanes' later atomics."""
        for storage, clock in self._clocks_to_release(fence, lanes, now, barriers).items():
            for channel in self._channels_within(storage, fence.scope):
                channel.released = self._joined(channel.released, lanes, clock)
                if storage in self._known:
                    channel.relayed = self._joined(channel.relayed, lanes, self._known[storage][:, lanes])

    def acquire(self, fence: MemoryFence, lanes: Array) -> None:
        """A memory barrier, which covers all the lanes' earlier atomics."""
        for (storage, scope), channel in self._channels.items():
            if channel.seen is not None and _acquires(fence, storage, scope):
                self._learn(storage, lanes, channel.seen[:, lanes])

    def exchange(
        self,
        cells: Array,
        lanes: Array,
        fence: MemoryFence,
        now: int,
        barriers: BarrierOrder,
        *,
        loads: bool,
        stores: bool,
    ) -> None:
        """Each lane makes an atomic access to its cell. Those that meet in one go in the order of lanes."""
        own = self._clocks_to_release(fence, lanes, now, barriers) if stores and fence.releases else {}
        for storage in own:
            self._channels_within(storage, fence.scope)
        for (storage, scope), channel in self._channels.items():
            rows = cells
            if size := self._team_sizes.get(scope):
                rows = cells + (lanes + self._batch.start * self._grid.lanes) // size * _ROWS_BETWEEN_TEAMS
            rows = rows % _ROWS
            seen = before = channel.cells[:, rows]
            if stores and channel.released is not None:
                seen = np.maximum(seen, channel.released[:, lanes])
            if storage in own and scope <= fence.scope:
                seen = np.maximum(seen, own[storage])
            if seen is not before:
                channel.cells[:, rows] = seen = _running_maximum(seen, rows)
            if loads:
                channel.seen = self._joined(channel.seen, lanes, seen)
                if _acquires(fence, storage, scope):
                    self._learn(storage, lanes, seen)

    def meet(self, execution: MemoryScope, lanes: Array, fence: MemoryFence) -> None:
        """A control barrier. After it, one lane may signal, or may have seen a signal, for all that met."""
        for (storage, scope), channel in self._channels.items():
            size = self._team_sizes[min(scope, execution)]
            teams = np.flatnonzero(np.bincount(lanes // size))
            for clocks in (channel.released, channel.relayed, channel.seen):
                if clocks is not None:
                    by_team = clocks.reshape(self._slots, -1, size)
                    by_team[:, teams] = by_team[:, teams].max(-1, keepdims=True)
            if channel.relayed is not None and scope <= execution:
                relayed = channel.relayed[:, lanes]
                channel.seen = self._joined(channel.seen, lanes, relayed)
                if _acquires(fence, storage, scope):
                    self._learn(storage, lanes, relayed)

    def _clocks_to_release(
        self, fence: MemoryFence, lanes: Array, now: int, barriers: BarrierOrder
    ) -> dict[str, Array]:
        """By storage class: each lane's own accesses, and all that it knows of."""
        grid, slots = self._grid, np.arange(self._slots)[:, None]
        group, index = np.divmod(lanes + self._batch.start * grid.lanes, grid.lanes)
        in_group = slots // self._run_length == group % self._runs
        clocks = {}
        for storage in self._storages.intersection(fence.storages):
            if self._run_length == grid.group_size:
                clock = in_group * barriers.known(storage, lanes, lanes - index + slots % self._run_length)
            else:
                clock = in_group * barriers.most_known(storage, lanes)
            clock[self._slot(group, index), np.arange(len(lanes))] = now
            clocks[storage] = (
                np.maximum(clock, self._known[storage][:, lanes]) if storage in self._known else clock
            )
        return clocks

    def _channels_within(self, storage: str, widest: MemoryScope) -> list[_Channel]:
        """Opens those that do not exist yet."""
        narrowest = MemoryScope.SUBGROUP if self._grid.subgroup_size > 1 else MemoryScope.WORKGROUP
        if storage not in DEVICE_STORAGES:
            widest = min(widest, MemoryScope.WORKGROUP)
        keys = [(storage, scope) for scope in MemoryScope if narrowest <= scope <= widest]
        for key in keys:
            if key not in self._channels:
                self._channels[key] = _Channel(np.zeros((self._slots, _ROWS), np.int64))
        return [self._channels[key] for key in keys]

    def _learn(self, storage: str, lanes: Array, clock: Array) -> None:
        self._known[storage] = self._joined(self._known.get(storage), lanes, clock)

    def _slot(self, group: Array, index: Array) -> Array:
        return np.asarray(group % self._runs * self._run_length + index % self._run_length)

    def _joined(self, clocks: Array | None, lanes: Array, other: Array) -> Array:
        if clocks is None:
            clocks = np.zeros((self._slots, len(self._batch) * self._grid.lanes), np.int64)
        clocks[:, lanes] = np.maximum(clocks[:, lanes], other)
        return clocks


def _acquires(fence: MemoryFence, storage: str, scope: MemoryScope) -> bool:
    return fence.acquires and storage in fence.storages and scope <= fence.scope


def _running_maximum(clocks: Array, rows: Array) -> Array:
    """Each lane's clock joined with those of the earlier lanes that have its row."""
    order = np.argsort(rows.astype(np.int16), kind="stable")
    floors = rows[order] << _TIME_BITS  # each row's values lie above all those of the row before
    clocks[:, order] = np.maximum.accumulate(clocks[:, order] + floors, axis=1) - floors
    return clocks
