"""Vector clocks, for the order that memory barriers and atomics make between them.

A clock has a slot for each invocation, which holds the latest time up to which that invocation's accesses are
known. A release copies the invocation's clock, an atomic passes copies on through its cell, and an acquire
adds what its atomics saw to the invocation's clock.

In a large dispatch invocations share slots, and cells share rows. That only adds order, so it may hide a race
but cannot invent one.
"""

from dataclasses import dataclass
from math import isqrt, prod

import numpy as np

from refgen.glsl.run.builtins.synchronization import MemoryFence
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.values import Array

_FEWEST_SLOTS, _MOST_SLOTS = 4, 256
_SLOTS_IN_BATCH = 2**16  # over all its lanes, where that allows the fewest
_ROWS = 4093
_ROWS_BETWEEN_GROUPS = 61
_TIME_BITS = 40


@dataclass(slots=True)
class _Channel:
    """For one kind of storage, and either one workgroup or all. Each array has the slot as its first axis."""

    cells: Array  # what atomics have left, by row
    released: Array | None = None  # by lane
    seen: Array | None = None  # by lane: observed by its atomics, but perhaps not yet acquired


class Clocks:
    """Lanes are numbered within the running batch."""

    def __init__(self, grid: DispatchGrid, batch: range) -> None:
        self._grid = grid
        slots = min(max(_SLOTS_IN_BATCH // (len(batch) * grid.lanes), _FEWEST_SLOTS), _MOST_SLOTS)
        # Each workgroup has a run of slots.
        self._runs = min(prod(grid.groups), max(slots // grid.group_size, isqrt(slots)))
        self._run_length = min(grid.group_size, slots // self._runs)
        self._slots = self._runs * self._run_length
        self._channels: dict[tuple[str, bool], _Channel] = {}
        self._known: dict[str, Array] = {}  # each lane's clock, by storage
        self._batch = batch

    def start(self, batch: range) -> None:
        self._batch = batch
        self._known.clear()
        for channel in self._channels.values():
            channel.released = channel.seen = None

    def known(self, storage: str, lanes: Array, invocations: Array) -> Array | int:
        """For each lane, the time up to which it knows the accesses of the matching invocation."""
        if storage not in self._known:
            return 0
        group, index = np.divmod(invocations, self._grid.group_size)
        return np.asarray(self._known[storage][self._slot(group, index), lanes])

    def release(
        self, fence: MemoryFence, lanes: Array, now: int, group_met: Array, subgroup_met: Array
    ) -> None:
        """The last two arguments are the times of each lane's latest barriers."""
        grid, slots = self._grid, np.arange(self._slots)[:, None]
        group, index = np.divmod(lanes + self._batch.start * grid.lanes, grid.lanes)
        in_group = slots // self._run_length == group % self._runs
        in_subgroup = (slots - index + index % grid.subgroup_size) % self._run_length < grid.subgroup_size
        own = in_group * np.maximum(group_met, in_subgroup * subgroup_met)
        own[self._slot(group, index), np.arange(len(lanes))] = now
        for storage in fence.storages:
            clock = np.maximum(own, self._known[storage][:, lanes]) if storage in self._known else own
            for key in _channel_keys(storage, fence):
                if key not in self._channels:
                    self._channels[key] = _Channel(np.zeros((self._slots, _ROWS), np.int64))
                self._channels[key].released = self._joined(self._channels[key].released, lanes, clock)

    def acquire(self, fence: MemoryFence, lanes: Array) -> None:
        for storage in fence.storages:
            for channel in map(self._channels.get, _channel_keys(storage, fence)):
                if channel and channel.seen is not None:
                    self._known[storage] = self._joined(
                        self._known.get(storage), lanes, channel.seen[:, lanes]
                    )

    def exchange(self, cells: Array, lanes: Array, *, loads: bool, stores: bool) -> None:
        """Each lane makes an atomic access to its cell. Those that meet in one go in the order of lanes."""
        groups = lanes // self._grid.lanes + self._batch.start
        for (_, is_wide), channel in self._channels.items():
            rows = (cells if is_wide else cells + groups * _ROWS_BETWEEN_GROUPS) % _ROWS
            seen = channel.cells[:, rows]
            if stores and channel.released is not None:
                seen = _running_maximum(np.maximum(seen, channel.released[:, lanes]), rows)
                channel.cells[:, rows] = seen
            if loads:
                channel.seen = self._joined(channel.seen, lanes, seen)

    def meet(self, teams: Array, size: int) -> None:
        """Some runs of `size` lanes reach a barrier, so each knows what any of its run did."""
        channels = self._channels.values()
        for clocks in (*self._known.values(), *(c.released for c in channels), *(c.seen for c in channels)):
            if clocks is not None:
                by_team = clocks.reshape(self._slots, -1, size)
                by_team[:, teams] = by_team[:, teams].max(-1, keepdims=True)

    def _slot(self, group: Array, index: Array) -> Array:
        return np.asarray(group % self._runs * self._run_length + index % self._run_length)

    def _joined(self, clocks: Array | None, lanes: Array, other: Array) -> Array:
        if clocks is None:
            clocks = np.zeros((self._slots, len(self._batch) * self._grid.lanes), np.int64)
        clocks[:, lanes] = np.maximum(clocks[:, lanes], other)
        return clocks


def _channel_keys(storage: str, fence: MemoryFence) -> list[tuple[str, bool]]:
    return (
        [(storage, False), (storage, True)] if fence.is_wide and storage == "buffer" else [(storage, False)]
    )


def _running_maximum(clocks: Array, rows: Array) -> Array:
    """Each lane's clock joined with those of the earlier lanes that have its row."""
    order = np.argsort(rows.astype(np.int16), kind="stable")
    floors = rows[order] << _TIME_BITS  # each row's values lie above all those of the row before
    clocks[:, order] = np.maximum.accumulate(clocks[:, order] + floors, axis=1) - floors
    return clocks
