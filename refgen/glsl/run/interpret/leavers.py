"""Keeps the values of the lanes that have left a loop, so that the rest can assign without merging."""

from collections.abc import Container

import numpy as np

from refgen.glsl.run.data import Data, put_lanes
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array, Mask


class Leavers:
    """Serves one run of one loop, for scalars, vectors and matrices."""

    def __init__(self, mask: Mask, spent: Container[StoredVariable]) -> None:
        self.entered = mask
        self._spent = spent
        self.remaining = mask  # no other lane runs again before the loop ends
        self.before: dict[StoredVariable, Data] = {}  # right for the lanes that did not enter
        self._right_for: dict[StoredVariable, Mask] = {}  # the lanes in which its present value is right
        self._kept: dict[StoredVariable, list[tuple[Array, Array]]] = {}  # lanes, and their last values
        self._gone = mask, mask, np.arange(0)  # two masks, and the lanes that only the first has

    def keep(self, variable: StoredVariable, old: Data) -> None:
        """Call before the remaining lanes overwrite all of a variable."""
        if variable in self._spent:
            return
        assert not isinstance(old, tuple)
        self.before.setdefault(variable, old)
        right_for = self._right_for.get(variable, self.entered)
        if right_for is not self.remaining:
            self._right_for[variable] = self.remaining
            if self._gone[0] is not right_for or self._gone[1] is not self.remaining:
                self._gone = right_for, self.remaining, (right_for ^ self.remaining).nonzero()[0]
            lanes = self._gone[2]
            self._kept.setdefault(variable, []).append(
                (lanes, old if old.shape[-1] == 1 else old.take(lanes, -1))
            )

    def restored(self, variable: StoredVariable, last: Data) -> Data:
        """The value in every lane that entered the loop."""
        if variable not in self._kept:
            return last
        assert not isinstance(last, tuple)
        whole = np.empty(last.shape[:-1] + self.entered.shape, last.dtype)
        whole[...] = last
        for lanes, values in self._kept[variable]:
            put_lanes(whole, lanes, values)
        return whole
