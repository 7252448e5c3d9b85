"""Moves the few lanes that are still in a loop to a smaller machine, where a pass costs less."""

from collections.abc import Collection

import numpy as np

from refgen.glsl.catalog.types import Basic
from refgen.glsl.run.data import Data, in_lanes, lane_count, leaves, put_lanes, widened
from refgen.glsl.run.interpret.machine import Machine, union
from refgen.glsl.run.interpret.unset import Unset, flags_like
from refgen.glsl.run.tree import WRITABLE, StoredVariable
from refgen.glsl.run.values import Array, Mask

# With fewer lanes than this, Python's overhead outweighs NumPy's work.
_FEWEST_LANES = 512
_SPARSE = 3  # narrow at once if no more than one lane in this many is left
_STEPS_TO_NARROW = 40  # it costs about as much as this many steps of the whole machine


class Idleness:
    """Tells when one run of a loop should narrow: once its idle lanes have cost as much as that would."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._steps = machine.steps
        self._wasted = 0  # lanes times steps
        self._counted = machine.everyone, machine.size

    def few_teams(self, mask: Mask, *, is_long: bool) -> Array | None:
        """After a pass, the lanes of the teams that are left, if it pays. In a long loop any gain does."""
        machine, size = self._machine, self._machine.size
        if size < _FEWEST_LANES and not is_long:
            return None
        is_new = mask is not self._counted[0]
        if is_new:
            self._counted = mask, int(np.count_nonzero(mask))
        left = self._counted[1]
        self._wasted += (size - left) * (machine.steps - self._steps)
        self._steps = machine.steps
        if self._wasted > _STEPS_TO_NARROW * size:
            most = size * 2 // 3
        elif is_new or is_long:
            most = size // _SPARSE
        else:
            return None
        if left > most:
            return None
        self._wasted = 0
        lanes = _whole_teams(machine, mask)
        return lanes if len(lanes) <= most else None


def first_team(machine: Machine, mask: Mask) -> Array | None:
    """The lanes of the first team in `mask`, if it is a small part of a large machine."""
    team = machine.host.team
    if machine.size < max(_FEWEST_LANES, team * _SPARSE):
        return None
    return _whole_teams(machine, mask)[:team]


def _whole_teams(machine: Machine, mask: Mask) -> Array:
    team = machine.host.team
    return np.flatnonzero(mask if team == 1 else mask.reshape(-1, team).any(1).repeat(team))


class _Borrowed(dict[StoredVariable, Data]):
    """Fetches a variable from the wider machine when it is first used."""

    def __init__(self, source: dict[StoredVariable, Data], lanes: Array) -> None:
        self.source = source
        self.lanes = lanes
        self.fetched: dict[StoredVariable, Data] = {}

    def __missing__(self, variable: StoredVariable) -> Data:
        data = in_lanes(self.source[variable], self.lanes)
        if _changes_in_place(variable):
            data = widened(data, lane_count(data))
        else:
            self.fetched[variable] = data
        self[variable] = data
        return data

    def __contains__(self, variable: object) -> bool:
        return super().__contains__(variable) or variable in self.source


class Narrowed(Machine):
    def __init__(self, parent: Machine, lanes: Array, mask: Mask) -> None:
        super().__init__(parent.host, parent.invocations[lanes], mask[lanes])
        self.parent = parent
        self.lanes = lanes
        self.values = self._borrowed = _Borrowed(parent.values, lanes)
        self.helpers = None if parent.helpers is None else parent.helpers[lanes]
        self.steps = parent.steps
        for variable, (flags, origin) in parent.unset.items():
            own = in_lanes(flags, lanes)
            self.unset[variable] = Unset(widened(own, lane_count(own)), origin)
        self._unset_at_start = dict(self.unset)

    def hand_back(self, except_for: Collection[StoredVariable]) -> None:
        parent = self.parent
        for variable, data in self.values.items():
            unchanged = data is self._borrowed.fetched.get(variable)
            is_dead = variable in except_for or variable in self.readers  # those were declared in the loop
            if unchanged or is_dead or variable not in parent.values:
                continue
            whole = parent.values[variable]
            if not _changes_in_place(variable) or lane_count(whole) < parent.size:
                whole = parent.values[variable] = widened(whole, parent.size)
            for target, source in zip(leaves(whole), leaves(data), strict=True):
                put_lanes(target, self.lanes, source)
        self._hand_back_flags()
        parent.returned = union(parent.returned, self._in_parent(self.returned))
        parent.helpers = union(parent.helpers, self._in_parent(self.helpers))

    def _hand_back_flags(self) -> None:
        parent = self.parent
        for variable in {*self.unset, *self._unset_at_start}:
            own, before = self.unset.get(variable), parent.unset.get(variable)
            if own is self._unset_at_start.get(variable) or variable in self.readers:
                continue
            all_set = flags_like(parent.values[variable], is_unset=False)
            whole = widened(before.flags if before else all_set, parent.size)
            for target, source in zip(leaves(whole), leaves(own.flags if own else all_set), strict=True):
                put_lanes(target, self.lanes, source)
            parent.unset[variable] = Unset(whole, (own or self._unset_at_start[variable]).origin)

    def _in_parent(self, mask: Mask | None) -> Mask | None:
        if mask is None:
            return None
        wide = np.zeros(self.parent.size, bool)
        wide[self.lanes] = mask
        return wide


def _changes_in_place(variable: StoredVariable) -> bool:
    return not isinstance(variable.type, Basic) and variable.storage in WRITABLE and not variable.layout
