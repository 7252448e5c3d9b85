"""The state of a batch of invocations."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import numpy as np

from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_STEPS, room_to_nest
from refgen.glsl.run.data import Data, lane_count, merged, widened
from refgen.glsl.run.interpret.leavers import Leavers
from refgen.glsl.run.interpret.unset import Copy, Partial, Unset
from refgen.glsl.run.tree import Access, BuiltinCall, StoredVariable
from refgen.glsl.run.values import Array, Mask

if TYPE_CHECKING:
    from refgen.glsl.catalog.entries import Overload
    from refgen.glsl.run.builtins import Argument
    from refgen.glsl.run.interpret.memory import Storage
    from refgen.glsl.run.races.detector import RaceDetector
    from refgen.glsl.run.rays.world import World

Rounding = Callable[["Overload | None", Array], Array]
Poison = Callable[[Array, Mask, Array], Array]  # a result, where it is undefined, the invocations
# Marks the NaNs in the result of some operands, on a line, by an operator or a built-in.
NanTracer = Callable[["Machine", Sequence[object], Data, int, "Overload | None"], Data]
# Runs a built-in with the trait `acts_on_stage`, such as EmitVertex. It evaluates the arguments itself.
Action = Callable[[BuiltinCall, "Machine"], Data]


@dataclass(slots=True)
class Host:
    """What all the batches of a run have in common."""

    on_fault: Callable[[Array, str, str, int], None]  # invocations, kind, message, line
    stage: str = "compute"
    subgroup_size: int = 1
    group_size: int = 1  # the invocations that meet at a barrier
    group_lanes: int = 1  # the same, padded to whole subgroups
    team: int = 1  # lanes that depend on one another, and so stay in one machine
    handles: list[Argument] = field(default_factory=list)
    memory: dict[StoredVariable, Storage] = field(default_factory=dict)
    max_steps: int = MAX_STEPS
    rounding: Rounding | None = None
    poison: Poison | None = None
    watch: Callable[[Machine, range, Type, Copy], None] | None = None
    callers: Array | None = None  # the invocations that last called a built-in with a resource
    call_builtin: Callable[..., tuple[Array | None, ...]] | None = None  # stands in for `builtins.call`
    races: RaceDetector | None = None
    world: World | None = None
    # In a library's function, it passes a barrier on to the caller: the call, its arguments, the invocations.
    on_barrier: Callable[[BuiltinCall, Sequence[Data], Array], None] | None = None
    on_print: Callable[[str], None] | None = None
    actions: Mapping[str, Action] = field(default_factory=dict)  # by the built-in's name
    on_store: Callable[[Machine, Data], None] | None = None  # told what goes to a buffer, image or output
    trace_nan: NanTracer | None = None
    # Told what is assigned to a variable that has a `precision`, and on which line
    on_assign: Callable[[Machine, Access, Data, int], None] | None = None

    @property
    def holders(self) -> int:
        """The invocations that share a cooperative matrix: a subgroup, or a workgroup that is smaller."""
        return min(self.subgroup_size, self.group_size)


class Machine:
    """A mask is never empty and never changed in place, so `is` tells whether lanes have left it."""

    def __init__(self, host: Host, invocations: Array, active: Mask | None = None) -> None:
        self.host = host
        self.invocations = invocations  # each lane's number in the whole run
        self.size = len(invocations)
        self.everyone: Mask = np.ones(self.size, bool)
        self.mask = self.everyone if active is None or active.all() else active
        # Arrays and structs are changed in place; other values are replaced. For a variable that is in
        # memory, this holds where each lane's copy starts.
        self.values: dict[StoredVariable, Data] = {}
        # Only these lanes can read a variable, so a write by all of them needs no merging.
        self.readers: dict[StoredVariable, Mask] = {}
        self.unset: dict[StoredVariable, Unset] = {}  # only those with some part that is not set
        self.returned: Mask | None = None  # from the current function
        self.continued: Mask | None = None  # in this pass of the current loop
        self.helpers: Mask | None = None  # fragments that run on only to give derivatives
        self.leavers: Leavers | None = None  # of the current loop
        self.steps = 0
        self.unused: object = None  # the expression that is being run as a statement
        self._numbered = self.everyone, np.arange(0)

    @property
    def live(self) -> Mask:
        """The lanes whose faults and stores count. Unlike `mask`, it may be empty."""
        return self.mask if self.helpers is None else self.mask & ~self.helpers

    def numbers(self, mask: Mask) -> Array:
        """The lanes of a mask, by number."""
        if mask is not self._numbered[0] or not self._numbered[1].size:
            self._numbered = mask, np.flatnonzero(mask)
        return self._numbered[1]

    def only(self, mask: Mask, values: Array) -> Array:
        """Of a value for each lane, those of a mask."""
        return values if mask is self.everyone else values.take(self.numbers(mask))

    def declare(self, variable: StoredVariable, data: Copy) -> None:
        if isinstance(data, Partial):
            flags, origin = data.unset
            self.unset[variable], data = Unset(widened(flags, lane_count(flags)), origin), data.data
        elif self.unset:
            self.unset.pop(variable, None)
        self.values[variable] = data if type(variable.type) is Basic else widened(data, lane_count(data))
        self.readers[variable] = self.mask

    def writes_for_all(self, variable: StoredVariable) -> bool:
        return self.mask is self.everyone or self.mask is self.readers.get(variable)

    def assign(self, variable: StoredVariable, data: Data) -> None:
        is_basic = type(variable.type) is Basic
        if self.writes_for_all(variable):
            self.values[variable] = data if is_basic else widened(data, lane_count(data))
        elif is_basic and self.leavers and self.mask is self.leavers.remaining:
            self.leavers.keep(variable, self.values[variable])
            self.values[variable] = data
        else:
            self.values[variable] = merged(self.mask, data, self.values[variable])

    def report(self, lanes: Mask, kind: str, message: str | Callable[[int], str], line: int) -> None:
        """Tell of a fault in the live ones among `lanes`. A message may depend on the first of them."""
        if (faulty := np.flatnonzero(lanes & self.live)).size:
            text = message if isinstance(message, str) else message(int(faulty[0]))
            self.host.on_fault(self.invocations[faulty], kind, text, line)

    def poisoned(self, result: Data, undefined: Mask) -> Data:
        """A result that is undefined in some lanes, or in some of their components."""
        if not self.host.poison or not isinstance(result, np.ndarray):
            return result
        if undefined.shape[:-1] != result.shape[:-1]:
            undefined = np.asarray(undefined.reshape(-1, undefined.shape[-1]).any(0))
        return self.host.poison(result, undefined, self.invocations)

    def out_of_steps(self, line: int, what: str) -> LimitExceeded:
        message = f"{what} is still running at the limit of {self.host.max_steps:,} steps for one invocation"
        return LimitExceeded(message, line)


def within(mask: Mask, condition: Mask) -> Mask | None:
    """The lanes of `mask` in which `condition` holds: `mask` itself for all, and None for none."""
    if len(condition) == 1:
        return mask if condition[0] else None
    lanes = mask & condition
    count = np.count_nonzero(lanes)
    return None if not count else mask if count == np.count_nonzero(mask) else lanes


def split(mask: Mask, condition: Mask) -> tuple[Mask | None, Mask | None]:
    taken = within(mask, condition)
    if taken is None:
        return None, mask
    return taken, None if taken is mask else mask ^ taken


def union(first: Mask | None, second: Mask | None) -> Mask | None:
    return second if first is None else first if second is None else first | second


@contextmanager
def running() -> Iterator[None]:
    """GLSL has no floating-point traps."""
    with room_to_nest(), np.errstate(all="ignore"):
        yield
