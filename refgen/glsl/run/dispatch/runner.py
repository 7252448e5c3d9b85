"""What the stages have in common: binding resources, running batches and collecting results."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from refgen.glsl.catalog.library import NEEDS_SUBGROUPS
from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_INVOCATIONS, MAX_PRIVATE_SCALARS, MAX_STEPS, MAX_SUBGROUP_SIZE
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.registry import PAST_EDGE
from refgen.glsl.run.builtins.synchronization import scope_argument_count
from refgen.glsl.run.data import Data, holds_matrix, zeros
from refgen.glsl.run.dispatch.fixed_function import FIXED_FUNCTION_STATE
from refgen.glsl.run.dispatch.ranges import check_range
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Fault, Run, Trace
from refgen.glsl.run.heap import reserve_heap
from refgen.glsl.run.interpret.machine import Host, Machine, running
from refgen.glsl.run.interpret.statements import run_block
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS, subgroup_input
from refgen.glsl.run.interpret.unset import Copy, used
from refgen.glsl.run.interpret.variables import declare, declare_unset
from refgen.glsl.run.program import Item, Program
from refgen.glsl.run.rays.world import World
from refgen.glsl.run.values import Array

# Enough lanes to hide Python's overhead, and few enough that their values stay in the processor's cache.
BATCH_LANES = 2**18
_LANES_BETWEEN_REPORTS = 2**16  # of progress. It costs about a fifth in speed.

_Key = TypeVar("_Key")
Inputs = Mapping[str, Callable[[], Data]]  # built-in variables, worked out only if they are used


@dataclass(frozen=True, slots=True)
class Options:
    subgroup_size: int = 32
    watch: Collection[int] = ()  # lines
    max_steps: int = MAX_STEPS
    progress: Callable[[int, int], None] | None = None  # told how much is done, and of how much
    on_print: Callable[[str], None] | None = None  # given each message of debugPrintfEXT
    notes_values: bool = True  # the first NaN, and values beyond their precision
    on_start: Callable[["Runner"], None] | None = None  # may set the hooks of its host


DEFAULTS = Options()


class Runner:
    def __init__(
        self,
        stage: str,
        resources: Resources,
        invocations: int,
        options: Options,
        describe: Callable[[int], str],
    ) -> None:
        self.program = program = resources.program
        if program.stage != stage:
            raise GlslError(f"a {program.stage} shader cannot be run as a {stage} shader")
        if invocations > MAX_INVOCATIONS:
            raise LimitExceeded(
                f"{invocations:,} invocations are past the limit of {MAX_INVOCATIONS:,} in one run"
            )
        if not 1 <= options.subgroup_size <= MAX_SUBGROUP_SIZE:
            raise LimitExceeded(f"the subgroup size must be from 1 to {MAX_SUBGROUP_SIZE}")
        self.resources = resources
        self.options = options
        self.describe = describe
        self.run = Run(invocations)
        self.starts_unset: Collection[tree.StoredVariable] = ()  # of the outputs
        self._faults: dict[tuple[int, str], Fault] = {}
        self._notes: dict[tuple[int, str], Fault] = {}
        # Padding to whole subgroups costs time, so it is done only for a shader that could tell.
        subgroup_size = options.subgroup_size if _sees_subgroups(program) else 1
        self.host = Host(
            self._on_fault, stage, subgroup_size, team=subgroup_size, max_steps=options.max_steps
        )
        self.host.handles = [resources.handle(item) for item in program.handles]
        self.host.world = World(resources.scenes.values()) if resources.scenes else None
        self.host.memory = {block.variable: resources.storage(block) for block in program.blocks}
        self.host.on_print = options.on_print
        self._watched = {program.sources.position(line): line for line in options.watch}
        self.host.watch = self._watch if options.watch else None
        self.host.on_assign = partial(check_range, self.on_note) if options.notes_values else None
        if options.on_start:
            options.on_start(self)

    def batches(self, teams: int, lanes_each: int, shared_scalars: int = 0) -> Iterator[range]:
        """Runs of workgroups, quads or subgroups that are small enough to run together."""
        scalars = max(1, self.program.private_scalars) * lanes_each
        if scalars > MAX_PRIVATE_SCALARS:
            limit = f"the limit of {MAX_PRIVATE_SCALARS:,} scalars"
            raise LimitExceeded(f"the variables of {lanes_each} invocations that run together pass {limit}")
        lanes = min(BATCH_LANES, _LANES_BETWEEN_REPORTS) if self.options.progress else BATCH_LANES
        size = max(1, min(lanes // lanes_each, MAX_PRIVATE_SCALARS // (scalars + shared_scalars)))
        if self.program.may_wait and self.host.races:
            size = 1  # in lockstep, the workgroup that is waited for would never get past the loop
        reserve_heap()
        for start in range(0, teams, size):
            yield range(start, min(start + size, teams))
            if self.options.progress:
                self.options.progress(min(start + size, teams), teams)

    def run_batch(self, machine: Machine, builtins: Inputs, input_value: Callable[[Item], Data]) -> None:
        mask = machine.mask
        try:
            with running():
                self._declare_builtins(machine, builtins, input_value)
                self._declare_items(machine, self.program.interface, input_value)
                for variable in self.starts_unset:
                    declare_unset(variable, machine)
                run_block(self.program.body, machine, mask)
        except GlslError as error:
            raise self.program.sources.located(error) from None
        machine.mask = mask
        for item in self.program.items:
            if item.kind == "output" and not item.variable.layout:
                data = machine.values[item.variable]
                data = data if item.member is None else data[item.member]
                self._record(self.run.outputs, item.name, item.type, data, machine)
                if self.host.on_store:
                    self.host.on_store(machine, data)

    def finish(self) -> Run:
        self.run.finds_races = bool(self.host.races)
        for item in () if self.host.races else self.program.interface:
            if item in self.program.written:
                message = f"{item.name} is not watched for races in a {self.host.stage} shader"
                self.on_note(np.arange(0), "unwatched", message, item.line)
        self.run.faults = [fault for _, fault in sorted(self._faults.items())]
        self.run.notes = [note for _, note in sorted(self._notes.items())]
        del self.host  # it points back here, and a cycle would keep the run's arrays until a collection
        return self.run

    def _declare_builtins(
        self, machine: Machine, builtins: Inputs, input_value: Callable[[Item], Data]
    ) -> None:
        host, items = self.host, self.program.builtin_items
        given = {item.variable for item in items if item in self.resources.values or item.variable.counted}
        self._declare_items(machine, [item for item in items if item.variable in given], input_value)
        for name, (variable, line) in self.program.builtin_variables.items():
            data: Data | None
            if variable in given or variable.layout:
                continue
            if name in builtins:
                data = builtins[name]()
            elif variable.storage == "out":
                data = zeros(variable.type)
            elif name in FIXED_FUNCTION_STATE:
                data = FIXED_FUNCTION_STATE[name](self.resources)
            elif (data := subgroup_input(name, host.subgroup_size, host.group_lanes, machine.size)) is None:
                is_settable = any(item.variable is variable for item in items)
                hint = " unless it is given a value" if is_settable else ""
                raise NotEmulated(f"{name} is not emulated in the {host.stage} stage{hint}", line)
            machine.declare(variable, data)

    def _declare_items(
        self, machine: Machine, items: list[Item], input_value: Callable[[Item], Data]
    ) -> None:
        members: dict[tree.StoredVariable, list[Data]] = {}
        for item in items:
            if item.variable.layout:
                machine.values.setdefault(item.variable, np.zeros(1, np.intp))  # a workgroup has set its own
            elif item.kind in ("uniform", "input", "output"):
                value = input_value(item) if item.kind == "input" else self.resources.value(item)
                assert not callable(value)
                if item.member is None:
                    declare(item.variable, value, machine, item.line)
                else:
                    members.setdefault(item.variable, []).append(value)
        for variable, values in members.items():
            machine.declare(variable, tuple(values))

    def _watch(self, machine: Machine, lines: range, type: Type, value: Copy) -> None:
        for line in lines:
            if line in self._watched:
                if holds_matrix(type):
                    raise GlslError(
                        "no invocation holds a whole cooperative matrix: store it, and show that", line
                    )
                self._record(self.run.watched, self._watched[line], type, used(value, machine), machine)

    def _record(self, traces: dict[_Key, Trace], key: _Key, type: Type, data: Data, machine: Machine) -> None:
        if key not in traces or traces[key].type != type:
            traces[key] = Trace(type, self.run.invocations)
        traces[key].record(machine, data)

    def notes(self, kind: str) -> list[Fault]:
        return [note for note in self._notes.values() if note.kind == kind]

    def on_note(self, invocations: Array, kind: str, message: str, line: int) -> None:
        self._count(self._notes, invocations, kind, message, line)

    def _on_fault(self, invocations: Array, kind: str, message: str, line: int) -> None:
        if kind != PAST_EDGE:  # a scan shuffles in every lane, then ignores what the edge lanes got
            self._count(self._faults, invocations, kind, message, line)

    def _count(
        self, found: dict[tuple[int, str], Fault], invocations: Array, kind: str, message: str, line: int
    ) -> None:
        if (line, kind) not in found:
            place = self.program.sources.place(line)
            first = self.describe(int(invocations[0])) if len(invocations) else ""
            found[line, kind] = Fault(kind, message, place.shader_line, first, place=place)
        found[line, kind].count += len(invocations)


def _sees_subgroups(program: Program) -> bool:
    calls_one = any(
        overload.family == "subgroup" or NEEDS_SUBGROUPS in overload.traits or scope_argument_count(overload)
        for overload in program.overloads_called
    )
    return calls_one or not SUBGROUP_INPUTS.keys().isdisjoint(program.builtin_variables)
