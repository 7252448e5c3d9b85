"""The accesses of one kind to one memory that a later access may still race with."""

import numpy as np

from refgen.glsl.run.races.order import AccessOrder, invocation_of
from refgen.glsl.run.values import Array

_MOST_PENDING_CELLS = 2**23  # in all the histories of a run
_MOST_PENDING_ACCESSES = 256
_MOST_CONTESTED_ACCESSES = 32


class AccessHistory:
    """Keeps two for each cell: those of the lowest and the highest invocation.

    Subgroups and workgroups are runs of invocations, so if any of the accesses came from outside one, one of
    these two did. An access is filed only when it is asked about: a barrier makes most of them moot first.
    """

    def __init__(self, size: int, order: AccessOrder, storage: str, *, keeps_all: bool) -> None:
        """With `keeps_all`, it also keeps the accesses in between, for `neighbours`."""
        self._size = size
        self._contested: list[tuple[Array, Array]] | None = [] if keeps_all else None  # cells and stamps
        self._order = order
        self._storage = storage
        self._pending: list[tuple[Array, Array, int, bool]] = []
        self._lowest: Array | None = None
        self._highest: Array | None = None  # stays zero for a cell that has had one invocation at a time

    def add(self, cells: Array, invocations: Array, time: int, *, is_exclusive: bool) -> None:
        """An access is exclusive if no other invocation has touched its cells."""
        self._pending.append((cells, invocations, time, is_exclusive))
        self._order.pending_cells += len(cells)
        if self._order.pending_cells > _MOST_PENDING_CELLS or len(self._pending) > _MOST_PENDING_ACCESSES:
            self.file_pending()

    def is_all_own(self, cells: Array, invocations: Array) -> bool:
        """Whether it holds just one access by each invocation to a cell of its own, as in `x[i] += y`."""
        if self._lowest is not None or len(self._pending) != 1:
            return False
        earlier, makers, *_ = self._pending[0]
        is_same = np.array_equal(earlier, cells) and np.array_equal(makers, invocations)
        return is_same and bool((cells[1:] > cells[:-1]).all())

    def stamps(self, cells: Array) -> list[Array]:
        """Up to two arrays, with a stamp or zero for each cell."""
        self.file_pending()
        return self._lookup(cells)

    def neighbours(self, cells: Array, invocations: Array) -> list[Array] | None:
        """For cells with several accesses, the stamps of the nearest invocation on each side, or zero.

        None if there were too many to keep.
        """
        if not self._contested:
            return None
        touched, stamps = map(np.concatenate, zip(*self._contested, strict=True))
        count = max(invocation_of(stamps).max(), invocations.max()) + 1
        keys = touched * count + invocation_of(stamps)
        order = np.argsort(keys)
        after = np.searchsorted(keys[order], cells * count + invocations)
        sides = order.take(after - 1, mode="clip"), order.take(after, mode="clip")
        return [stamps[side] * (touched[side] == cells) for side in sides]

    def settle(self) -> None:
        """File the accesses that need the order of their batch for that."""
        if not all(is_exclusive for *_, is_exclusive in self._pending):
            self.file_pending()

    def file_pending(self) -> None:
        for cells, invocations, time, is_exclusive in self._pending:
            if self._lowest is None:
                self._lowest = np.zeros(self._size, np.int64)
            stamps = self._order.stamps(invocations, time)
            if is_exclusive:
                self._lowest[cells] = stamps
            else:
                self._file(self._lowest, cells, invocations, stamps)
        self.drop_pending()

    def drop_pending(self) -> None:
        self._order.pending_cells -= sum(len(cells) for cells, *_ in self._pending)
        self._pending.clear()

    def _file(self, lowest: Array, cells: Array, invocations: Array, stamps: Array) -> None:
        # An access is dropped if it happens before the new one: all that races with it races with that.
        rivals = []
        for before in self._lookup(cells):
            kept = self._order.concurrent(before, invocations, self._storage)
            rivals.append((cells[kept], before[kept]))
        if self._highest is not None:
            self._highest[cells] = 0
        lowest[cells] = stamps
        displaced = np.flatnonzero(lowest.take(cells) != stamps)
        contested, others = map(
            np.concatenate, zip(*rivals, (cells[displaced], stamps[displaced]), strict=True)
        )
        if contested.size:
            if self._highest is None:
                self._highest = np.zeros(self._size, np.int64)
            if self._contested is not None:
                self._contested.append((np.tile(contested, 2), np.append(others, lowest.take(contested))))
                if len(self._contested) > _MOST_CONTESTED_ACCESSES:
                    self._contested = None
            self._highest[contested] = lowest.take(contested)
            np.maximum.at(self._highest, contested, others)
            np.minimum.at(lowest, contested, others)

    def _lookup(self, cells: Array) -> list[Array]:
        return [table.take(cells) for table in (self._lowest, self._highest) if table is not None]
