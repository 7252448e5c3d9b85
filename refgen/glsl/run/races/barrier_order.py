"""The order that control barriers make within subgroups and workgroups.

An access happens before another invocation's if a release follows it, both invocations then reach a control
barrier, and the other acquires there or later. Each step must name the storage class, with a scope that
holds both invocations.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np

from refgen.glsl.run.builtins.synchronization import MemoryFence, MemoryScope
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.values import Array

Selection = Array | slice  # lanes of the running batch; the slice is ALL
ALL = slice(None)
_SUBGROUP, _WORKGROUP = MemoryScope.SUBGROUP, MemoryScope.WORKGROUP


class _Times:
    """A time for each lane, which only grows. While all lanes have the same, it is one number."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._by_lane: Array | None = None
        self.earliest = self.latest = 0  # no lane's time is outside these

    def __getitem__(self, lanes: Selection) -> Array | int:
        return self.earliest if self._by_lane is None else self._by_lane[lanes]

    def advance(self, lanes: Selection, times: Array | int) -> None:
        latest = times if isinstance(times, int) else int(times.max(initial=0))
        if lanes is ALL and isinstance(times, int) and times >= self.latest:
            self._by_lane, self.earliest = None, times
        elif latest > self.earliest:
            if self._by_lane is None:
                self._by_lane = np.full(self._size, self.earliest, np.int64)
            self._by_lane[lanes] = np.maximum(self._by_lane[lanes], times)
        self.latest = max(self.latest, latest)


class _Progress(NamedTuple):
    """For one storage class and scope."""

    released: _Times  # up to when a lane's accesses are released
    published: _Times  # the same, as of its latest control barrier
    acquired: _Times  # the time of the latest control barrier that it has acquired at or after


class BarrierOrder:
    """For one batch."""

    def __init__(self, grid: DispatchGrid, batch: range, storages: Iterable[str]) -> None:
        self._size = size = len(batch) * grid.lanes
        self._subgroup_size = grid.subgroup_size
        self._team_sizes = {_WORKGROUP: grid.lanes}
        if grid.subgroup_size > 1:
            self._team_sizes[_SUBGROUP] = grid.subgroup_size
        self._met = {scope: _Times(size) for scope in self._team_sizes}
        self._progress: dict[str, dict[MemoryScope, _Progress]] = {}
        for storage in storages:
            self._progress[storage] = {
                scope: _Progress(_Times(size), _Times(size), _Times(size)) for scope in self._team_sizes
            }

    def known(self, storage: str, lanes: Array, others: Array) -> Array:
        """The time up to which each lane knows the accesses of the matching other, of any batch."""
        known = np.zeros(np.broadcast(lanes, others).shape, np.int64)
        for scope, progress in self._progress[storage].items():
            if progress.published.latest:
                size = self._team_sizes[scope]
                is_mate = lanes // size == others // size
                published = progress.published[others * is_mate]
                known = np.maximum(known, np.minimum(published, progress.acquired[lanes]) * is_mate)
        return known

    def most_known(self, storage: str, lanes: Array) -> Array | int:
        """No less than what `known` gives for any other lane."""
        known: Array | int = 0
        for progress in self._progress[storage].values():
            known = np.maximum(known, np.minimum(progress.published.latest, progress.acquired[lanes]))
        return known

    def known_to_all(self, storage: str) -> int:
        """The time up to which every lane knows the accesses of its whole workgroup."""
        progress = self._progress[storage][_WORKGROUP]
        return min(progress.published.earliest, progress.acquired.earliest)

    def met(self, lanes: Array) -> Array | int:
        """The time of the latest barrier of each lane's workgroup."""
        return self._met[_WORKGROUP][lanes]

    def release(self, fence: MemoryFence, lanes: Selection, now: int) -> None:
        for storage, scope, progress in self._within(fence):
            progress.released.advance(lanes, now)
            near = self._progress[storage].get(_SUBGROUP)
            if scope is _WORKGROUP and near and not isinstance(lanes, slice):
                # A release also covers what the lane has acquired from its subgroup.
                mates, acquired = self._latest_in_subgroups(near.acquired, lanes)
                progress.released.advance(mates, np.minimum(near.published[mates], acquired))

    def meet(self, execution: MemoryScope, lanes: Selection, now: int) -> None:
        for scope, met in self._met.items():
            if scope <= execution:
                met.advance(lanes, now)
                for by_scope in self._progress.values():
                    by_scope[scope].published.advance(lanes, by_scope[scope].released[lanes])

    def acquire(self, fence: MemoryFence, lanes: Selection) -> None:
        for _, scope, progress in self._within(fence):
            progress.acquired.advance(lanes, self._met[scope][lanes])

    def relay_in_subgroups(self, fence: MemoryFence, lanes: Selection) -> None:
        """After a control barrier, a lane knows what its subgroup had acquired from the workgroup."""
        for storage, scope, _ in self._within(fence):
            acquired = self._progress[storage][_WORKGROUP].acquired
            if scope is _SUBGROUP and acquired.latest > acquired.earliest:
                acquired.advance(*self._latest_in_subgroups(acquired, lanes))

    def _within(self, fence: MemoryFence) -> Iterator[tuple[str, MemoryScope, _Progress]]:
        for storage in fence.storages:
            for scope, progress in self._progress.get(storage, {}).items():
                if scope <= fence.scope:
                    yield storage, scope, progress

    def _latest_in_subgroups(self, times: _Times, lanes: Selection) -> tuple[Array, Array]:
        """All the lanes of the subgroups of `lanes`, each with the latest time of those in its subgroup."""
        size = self._subgroup_size
        numbers = np.arange(self._size) if isinstance(lanes, slice) else lanes
        subgroups, which = np.unique(numbers // size, return_inverse=True)
        latest = np.zeros(len(subgroups), np.int64)
        np.maximum.at(latest, which, times[lanes])
        return np.ravel(subgroups[:, None] * size + np.arange(size)), latest.repeat(size)
