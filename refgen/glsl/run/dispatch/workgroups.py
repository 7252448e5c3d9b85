"""What the stages with workgroups or patches have in common: shared memory, barriers and shared outputs."""

from collections.abc import Iterator
from functools import partial, reduce
from math import prod

import numpy as np

from refgen.glsl.catalog.types import ArrayOf, Type
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_RESOURCE_BYTES
from refgen.glsl.run.builtins.synchronization import may_hide_barriers
from refgen.glsl.run.data import Data, each_leaf, lane_count, leaves
from refgen.glsl.run.dispatch.graphics import given_input
from refgen.glsl.run.dispatch.grid import DispatchGrid, Size, check_dispatch
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Trace
from refgen.glsl.run.dispatch.runner import Inputs, Options, Runner
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.program import Item
from refgen.glsl.run.races.detector import RaceDetector
from refgen.glsl.run.values import Array, Mask


class Workgroups:
    def __init__(
        self,
        stage: str,
        resources: Resources,
        groups: Size,
        local_size: Size,
        options: Options,
        grid_type: type[DispatchGrid] = DispatchGrid,
    ) -> None:
        program = resources.program
        check_dispatch(groups, local_size)
        self.count = prod(groups)
        invocations = self.count * prod(local_size)
        self.runner = Runner(stage, resources, invocations, options, lambda number: grid.describe(number))
        host = self.runner.host
        self.grid = grid = grid_type(groups, local_size, host.subgroup_size)
        host.group_size, host.group_lanes = grid.group_size, grid.lanes
        if any(
            overload.traits & {"workgroup_barrier", "scoped_barrier", "acts_on_stage"}
            or may_hide_barriers(overload)
            for overload in program.overloads_called
        ):
            host.team = grid.lanes
        host.races = self.races = RaceDetector(
            program, grid, host.memory, resources.images, host.on_fault, self.runner.on_note
        )
        self._layouts = {variable: variable.layout for variable in program.shared if variable.layout}
        items = [item for item in program.items if item.variable in self._layouts]
        self._inputs = {item.variable: item for item in items if item.kind == "input"}
        self._outputs: dict[Item, list[tuple[Data, Mask]]] = {
            item: [] for item in items if item.kind == "output"
        }
        size = sum(self._layouts[variable].size for variable in {item.variable for item in self._outputs})
        if size * self.count > MAX_RESOURCE_BYTES:
            raise LimitExceeded(f"the outputs of this run pass the limit of {MAX_RESOURCE_BYTES:,} bytes")

    def machines(self) -> Iterator[tuple[range, Machine]]:
        """Each batch of workgroups, with a machine for the caller to run before it asks for the next."""
        grid, host = self.grid, self.runner.host
        scalars = sum(layout.size // layout.grain for layout in self._layouts.values())
        for batch in self.runner.batches(self.count, grid.lanes, scalars):
            machine, starts = Machine(host, grid.invocations(batch), grid.active(batch)), {}
            for variable, layout in self._layouts.items():
                size = round_up(layout.size, layout.alignment)
                starts[variable] = np.arange(len(batch)) * size
                host.memory[variable] = Storage(np.zeros(len(batch) * size, np.uint8))
                machine.values[variable] = starts[variable].repeat(grid.lanes if len(batch) > 1 else 1)
                if item := self._inputs.get(variable):
                    host.memory[variable].store(layout, starts[variable], self._given(item))
            self.races.start(batch, self._inputs)
            yield batch, machine
            for item, parts in self._outputs.items():
                parts.append(self._collect(item, starts[item.variable]))
        for item, parts in self._outputs.items():
            self.runner.run.outputs[item.name] = Trace.joined(_value_type(item), parts)

    def run_batch(self, machine: Machine, builtins: Inputs) -> None:
        """A built-in input that is given has one value, or one for each invocation of a group or the run."""
        counts = self.grid.group_size, self.runner.run.invocations
        self.runner.run_batch(
            machine, builtins, partial(given_input, self.runner.resources, machine, counts, None)
        )

    def _given(self, item: Item) -> Data:
        value = self.runner.resources.value(item)
        if callable(value) or lane_count(value) != 1:
            raise GlslError(f"{item.name} needs one value, which every workgroup gets", item.line)
        return value

    def _collect(self, item: Item, starts: Array) -> tuple[Data, Mask]:
        """An output's values in this batch, and whether any part of each was written."""
        variable = item.variable

        def values_in(storage: Storage) -> Data:
            data = storage.load(self._layouts[variable], starts)
            data = data if item.member is None else data[item.member]
            return each_leaf(_group_by_group, data) if variable.counted else data

        flags = values_in(Storage(self.races.written(variable).view(np.uint8)))
        written = [(leaf != 0).reshape(-1, leaf.shape[-1]).any(0) for leaf in leaves(flags)]
        return values_in(self.runner.host.memory[variable]), reduce(np.logical_or, written)


def _value_type(item: Item) -> Type:
    return item.type.element if item.variable.counted and isinstance(item.type, ArrayOf) else item.type


def _group_by_group(array: Array) -> Array:
    """From an array for each workgroup to the elements of them all."""
    return np.moveaxis(array, 0, -1).reshape(*array.shape[1:-1], -1)
