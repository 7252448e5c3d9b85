"""Judges each access to one buffer or shared variable against those before it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from refgen.glsl.run.races.history import AccessHistory
from refgen.glsl.run.races.order import AccessOrder, invocation_of
from refgen.glsl.run.values import Array, Mask


class Touch(StrEnum):
    """Each value is the verb for a message."""

    READ = "reads"
    WRITE = "writes"
    ATOMIC_READ = "atomically reads"
    ATOMIC_WRITE = "atomically writes"


_RIVALS = {
    Touch.READ: (Touch.WRITE, Touch.ATOMIC_WRITE),
    Touch.WRITE: (Touch.WRITE, Touch.READ, Touch.ATOMIC_WRITE, Touch.ATOMIC_READ),
    Touch.ATOMIC_READ: (Touch.WRITE,),
    Touch.ATOMIC_WRITE: (Touch.WRITE, Touch.READ),
}
_ATOMIC = (Touch.ATOMIC_READ, Touch.ATOMIC_WRITE)


class Clash(NamedTuple):
    """Accesses that race with others of one kind."""

    positions: Array  # among the cells that were touched
    rival: Touch
    stamps: Array  # of the others


class Shadow:
    """A cell is `grain` bytes. Each method takes flat arrays, with an invocation for each cell."""

    def __init__(self, size: int, grain: int, order: AccessOrder, storage: str) -> None:
        self.grain = grain
        self.storage = storage
        self._size = size // grain
        self._order = order
        self._histories: dict[Touch, AccessHistory] = {}
        self._last_atomic: Array | None = None
        self._written: Mask | None = None  # None once there is nothing left to write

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
            history.file_pending()

    def record(self, touch: Touch, cells: Array, invocations: Array, time: int) -> None:
        if touch not in self._histories:
            self._histories[touch] = AccessHistory(self._size, self._order, self.storage)
        self._histories[touch].add(cells, invocations, time)
        if touch in _ATOMIC and self._order.has_clocks:
            if self._last_atomic is None:
                self._last_atomic = np.zeros(self._size, np.int64)
            self._last_atomic[cells] = self._order.stamps(invocations, time)
        if self._written is not None and touch in (Touch.WRITE, Touch.ATOMIC_WRITE):
            self._written[cells] = True
            if self._written.all():
                self._written = None

    def clashes(self, touch: Touch, cells: Array, invocations: Array) -> Iterator[Clash]:
        for rival in _RIVALS[touch]:
            history = self._histories.get(rival)
            earlier = history.stamps(cells) if history and not history.is_all_own(cells, invocations) else []
            for stamps in earlier:
                at = self._order.concurrent(stamps, invocations, self.storage)
                if at.size and rival in _ATOMIC and self._last_atomic is not None:
                    at = at[~self._saw_all_atomics(self._last_atomic[cells[at]], stamps[at], invocations[at])]
                elif at.size and rival is Touch.WRITE and touch is not Touch.WRITE and len(earlier) > 1:
                    at = at[~self._follows_an_equal_store(earlier[0][at], earlier[1][at], invocations[at])]
                if at.size:
                    yield Clash(at, rival, stamps[at])

    def _saw_all_atomics(self, last: Array, stamps: Array, invocations: Array) -> Mask:
        """A release does not cover the atomic after it, yet whoever counts last may reset the counter."""
        return np.asarray(
            self._follows(last, invocations) & self._order.has_acquired_from(stamps, invocations)
        )

    def _follows_an_equal_store(self, lowest: Array, highest: Array, invocations: Array) -> Mask:
        """Stores that met with no race had one value, so it is enough to come after any of them."""
        may_be_one = (invocation_of(lowest) <= invocations) & (invocations <= invocation_of(highest))
        follows = self._follows(lowest, invocations) | self._follows(highest, invocations)
        return np.asarray((highest != 0) & (may_be_one | follows))

    def _follows(self, stamps: Array, invocations: Array) -> Mask:
        follows = np.ones(len(stamps), bool)
        follows[self._order.concurrent(stamps, invocations, self.storage)] = False
        return follows
