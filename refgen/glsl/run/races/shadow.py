"""Judges each access to one buffer, image or shared variable against those before it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from refgen.glsl.run.builtins.synchronization import MemoryScope
from refgen.glsl.run.races.history import AccessHistory
from refgen.glsl.run.races.order import AccessOrder, invocation_of, time_of
from refgen.glsl.run.values import Array, Mask

_MOST_CELLS_FOR_EACH = (
    256  # counting a memory's touched cells pays only for an access to a fair share of them
)


class AccessKind(NamedTuple):
    reads: bool
    writes: bool
    coherence: MemoryScope | None  # None if it is private; that of the invocation if only `nonprivate`
    atomic_scope: MemoryScope | None = None

    @property
    def is_atomic(self) -> bool:
        return self.atomic_scope is not None

    @property
    def is_plain_store(self) -> bool:
        return self.writes and not self.is_atomic

    @property
    def verb(self) -> str:
        return "atomically " * self.is_atomic + ("writes" if self.writes else "reads")


class Clash(NamedTuple):
    """Accesses that conflict with earlier ones of one kind."""

    positions: Array  # among the cells that were touched
    rival: AccessKind
    stamps: Array  # of the earlier ones
    is_ordered: bool = False  # and so only coherence is missing

    def only(self, kept: Array) -> "Clash":
        return self._replace(positions=self.positions[kept], stamps=self.stamps[kept])


class Shadow:
    """A cell is `grain` bytes, or a texel. Methods take flat arrays, with an invocation for each cell."""

    def __init__(self, size: int, grain: int, order: AccessOrder, storage: str, reach: MemoryScope) -> None:
        self.grain = grain
        self.storage = storage
        self.reach = reach  # the invocations that have one copy of the memory
        self._size = size // grain
        self._order = order
        self._histories: dict[AccessKind, AccessHistory] = {}
        self._last_atomic: Array | None = None
        self._written: Mask | None = None  # None once there is nothing left to write
        self._touched = np.zeros(self._size, bool) if reach is MemoryScope.DEVICE else None
        self._exclusive: tuple[Array, Array] | None = None  # the latest access, if it was exclusive

    def start_unwritten(self) -> None:
        self._written = np.zeros(self._size, bool)

    @property
    def has_unwritten(self) -> bool:
        return self._written is not None

    def unwritten(self, cells: Array) -> Array:
        """The positions of the cells that nothing has written."""
        assert self._written is not None
        return np.flatnonzero(~self._written.take(cells))

    def forget(self) -> None:
        """All accesses so far happen before all later ones."""
        while self._histories:
            self._histories.popitem()[1].drop_pending()

    def settle(self) -> None:
        """Call before the batch ends, while the order among its accesses is known."""
        for history in self._histories.values():
            history.settle()

    def claim(self, cells: Array, invocations: Array) -> bool:
        """Mark cells as touched. True if no other invocation has touched any, as with most outputs."""
        if self._touched is None:
            return False
        access = cells, invocations
        if self._exclusive and all(map(np.array_equal, self._exclusive, access)):
            return True
        is_large = len(cells) * _MOST_CELLS_FOR_EACH >= self._size
        before = np.count_nonzero(self._touched) if is_large else 0
        self._touched[cells] = True
        is_exclusive = is_large and np.count_nonzero(self._touched) - before == len(cells)
        self._exclusive = access if is_exclusive else None
        return bool(is_exclusive)

    def record(
        self, kind: AccessKind, cells: Array, invocations: Array, time: int, *, is_exclusive: bool
    ) -> None:
        # Later accesses ask only whether it wrote, and how.
        kind = kind._replace(reads=not kind.writes, coherence=kind.coherence if kind.writes else None)
        if kind not in self._histories:
            self._histories[kind] = AccessHistory(
                self._size, self._order, self.storage, keeps_all=kind.is_plain_store
            )
        self._histories[kind].add(cells, invocations, time, is_exclusive=is_exclusive)
        if kind.is_atomic and self._order.has_clocks:
            if self._last_atomic is None:
                self._last_atomic = np.zeros(self._size, np.int64)
            self._last_atomic[cells] = self._order.stamps(invocations, time)
        if self._written is not None and kind.writes:
            self._written[cells] = True
            if self._written.all():
                self._written = None

    def clashes(self, kind: AccessKind, cells: Array, invocations: Array) -> Iterator[Clash]:
        """Races first, then accesses that are ordered but not coherent."""
        incoherent: list[Clash] = []
        for rival, history in self._histories.items():
            mutual = min(kind.atomic_scope or 0, rival.atomic_scope or 0)
            if (
                not (kind.writes or rival.writes)
                or mutual >= self.reach
                or history.is_all_own(cells, invocations)
            ):
                continue
            earlier = history.stamps(cells)
            for stamps in earlier:
                if mutual:
                    stamps = stamps * (self._order.distance(invocation_of(stamps), invocations) > mutual)
                at = self._order.concurrent(stamps, invocations, self.storage)
                if rival.writes and self.reach is MemoryScope.DEVICE:
                    incoherent += self._incoherent(kind, rival, stamps, invocations, at)
                if at.size and rival.is_atomic and not kind.is_atomic and self._last_atomic is not None:
                    at = at[~self._saw_all_atomics(self._last_atomic[cells[at]], stamps[at], invocations[at])]
                elif (
                    at.size
                    and rival.is_plain_store
                    and not (kind.writes or kind.is_atomic)
                    and len(earlier) > 1
                ):
                    at = at[~self._follows_an_equal_store(history, cells[at], invocations[at])]
                if at.size:
                    yield Clash(at, rival, stamps[at])
        for clash in incoherent:
            # Only the latest write passes its data on.
            yield clash.only(time_of(clash.stamps) == self._latest_write(cells[clash.positions]))

    def _incoherent(
        self, kind: AccessKind, write: AccessKind, stamps: Array, invocations: Array, unordered: Array
    ) -> list[Clash]:
        """Where a write happens before this access, but is not made available to it, or not visible."""
        if write.coherence is kind.coherence is MemoryScope.DEVICE:
            return []
        is_ordered = (stamps != 0) & (invocation_of(stamps) != invocations)
        is_ordered[unordered] = False
        if not (at := np.flatnonzero(is_ordered)).size:
            return []
        times = time_of(stamps[at])
        coherence = self._order.available(self.storage, write.coherence, times)
        if kind.reads:
            coherence = np.minimum(coherence, self._order.visible(self.storage, kind.coherence, times))
        at = at[coherence < self._order.distance(invocation_of(stamps[at]), invocations[at])]
        return [Clash(at, write, stamps[at], is_ordered=True)] if at.size else []

    def _latest_write(self, cells: Array) -> Array:
        latest = np.zeros(len(cells), np.int64)
        for kind, history in self._histories.items():
            for stamps in history.stamps(cells) if kind.writes else ():
                latest = np.maximum(latest, time_of(stamps))
        return latest

    def _saw_all_atomics(self, last: Array, stamps: Array, invocations: Array) -> Mask:
        """A release does not cover the atomic after it, yet whoever counts last may reset the counter."""
        return np.asarray(
            self._follows(last, invocations) & self._order.has_acquired_from(stamps, invocations)
        )

    def _follows_an_equal_store(self, stores: AccessHistory, cells: Array, invocations: Array) -> Mask:
        """Stores that met with no race had one value, so it is enough to come after any of them."""
        lowest, highest = stores.stamps(cells)
        is_between = (invocation_of(lowest) <= invocations) & (invocations <= invocation_of(highest))
        if sides := stores.neighbours(cells, invocations):
            is_between &= np.any([(side != 0) & self._follows(side, invocations) for side in sides], axis=0)
        follows = self._follows(lowest, invocations) | self._follows(highest, invocations)
        return np.asarray((highest != 0) & (is_between | follows))

    def _follows(self, stamps: Array, invocations: Array) -> Mask:
        follows = np.ones(len(stamps), bool)
        follows[self._order.concurrent(stamps, invocations, self.storage)] = False
        return follows
