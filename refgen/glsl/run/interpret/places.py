"""The part of a variable that an expression names, once its subscripts are known."""

from collections.abc import Sequence
from functools import cache, partial
from operator import itemgetter

import numpy as np

from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_PRIVATE_SCALARS
from refgen.glsl.run.data import Data, each_leaf, in_lanes, lane_count, leaves, widened, zeros
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.tree import Access, Member, StoredVariable
from refgen.glsl.run.values import Array, Mask, Memory

Step = Member | int | Array  # an array is a subscript for each lane


class Location:
    """Outside its array a lane reads zero and writes nothing."""

    def __init__(self, machine: Machine, access: Access, steps: Sequence[Step], inside: Mask | None) -> None:
        self.machine = machine
        self.access = access
        self.steps = steps
        self.inside = inside  # None where all subscripts are in range

    def load(self) -> Data:
        if self.inside is not None and not self.inside.any():
            return zeros(self.access.type)
        data = self._read()
        if self.access.swizzle:
            data = data[_selector(self.access.swizzle)]
        if (inside := self.inside) is not None:
            data = each_leaf(lambda leaf: np.where(inside, leaf, leaf.dtype.type(0)), data)
        return data

    def store(self, data: Data) -> None:
        if not self.access.swizzle:
            self._write(self.steps, data)
        for position, component in enumerate(self.access.swizzle):
            self._write([*self.steps, component], data[position])

    def _read(self) -> Data:
        raise NotImplementedError

    def _write(self, steps: Sequence[Step], data: Data) -> None:
        raise NotImplementedError

    @property
    def _variable(self) -> StoredVariable:
        assert isinstance(self.access.root, StoredVariable)
        return self.access.root


class Temporary(Location):
    """A part of a value that is in no variable."""

    whole: Data

    def _read(self) -> Data:
        return _part(self.whole, self.steps)


class Private(Location):
    """In a variable of which each invocation has its own."""

    def _read(self) -> Data:
        variable = self._variable
        data = _part(self.machine.values[variable], self.steps)
        return data if type(variable.type) is Basic else each_leaf(np.ndarray.copy, data)

    def _write(self, steps: Sequence[Step], data: Data) -> None:
        machine, variable = self.machine, self._variable
        if not steps:
            machine.assign(variable, data)
            return
        subscripts = [step for step in steps if not isinstance(step, Member)]
        mask = machine.mask if self.inside is None else machine.mask & self.inside
        varies = any(not isinstance(subscript, int) for subscript in subscripts)
        for_all = mask is machine.mask and machine.writes_for_all(variable)
        whole = machine.values[variable]
        held = next(leaves(whole)).shape[-1]
        needed = max(held, lane_count(data) if for_all and not varies else machine.size)
        if needed > held or type(variable.type) is Basic:
            whole = machine.values[variable] = widened(whole, needed)
        for step in steps:
            if isinstance(step, Member):
                whole = whole[step.number]
        if not varies:
            for target, source in zip(leaves(whole), leaves(data), strict=True):
                np.copyto(target[tuple(subscripts)], source, where=for_all or mask)
            return
        lanes = machine.numbers(mask)
        where = (lanes, *(s if isinstance(s, int) else s[lanes] for s in subscripts))
        for target, source in zip(leaves(whole), leaves(in_lanes(data, lanes)), strict=True):
            _lanes_first(target)[where] = _lanes_first(source)


class InMemory(Location):
    """In a buffer, a uniform block or a shared variable."""

    def __init__(self, machine: Machine, access: Access, steps: Sequence[Step], inside: Mask | None) -> None:
        super().__init__(machine, access, (), inside)
        variable = self._variable
        start = machine.values[variable]
        assert variable.layout and not isinstance(start, tuple)
        self.storage = machine.host.memory[variable]
        layout, offset = variable.layout, 0
        for step in steps:
            if isinstance(step, Member):
                member_offset, layout = layout.members[step.number]
                offset += member_offset
                continue
            assert layout.element
            if isinstance(step, int):
                offset += step * layout.stride
            else:
                start = start + np.multiply(step, layout.stride, dtype=np.intp)
            layout = layout.element
        self.layout = layout
        self.address: Array = start + offset if offset else start

    def _read(self) -> Data:
        if self.layout.size // self.layout.grain * len(self.address) > MAX_PRIVATE_SCALARS:
            limit = f"{MAX_PRIVATE_SCALARS:,} scalars"
            raise LimitExceeded(f"copying {self.access.name} to each invocation passes the limit of {limit}")
        races = self.machine.host.races
        if races and self._variable in races.shadows:
            # A swizzle reads only its own components, whatever is loaded here.
            for steps in [[component] for component in self.access.swizzle] or [[]]:
                for accessed in self._accessed(*self._component(steps), self._touching()):
                    races.read(accessed)
        return self.storage.load(self.layout, self.address)

    def _write(self, steps: Sequence[Step], data: Data) -> None:
        machine, (layout, address) = self.machine, self._component(steps)
        mask, writers = self._touching(), machine.invocations
        if mask is not machine.everyone:
            data = in_lanes(data, machine.numbers(mask))
        if (races := machine.host.races) and self._variable in races.shadows:
            parts = (
                self._accessed(layout, address, mask),
                self.storage.spread(layout, address[:0]),
                leaves(data),
            )
            for accessed, (scalar, _), value in zip(*parts, strict=False):
                memory = self.storage.scalars(scalar, accessed.addresses)
                stored = np.broadcast_to(value, memory.index.shape).astype(memory.cells.dtype, copy=False)
                races.write(accessed, stored, partial(memory.cells.take, memory.index))
        if len(address := machine.only(mask, address)):
            self.storage.store(layout, address, data, machine.only(mask, writers))

    def for_atomic(self, *, stores: bool) -> tuple[Memory, Mask, list[Accessed]]:
        """The operand of an atomic function, the lanes that may use it, and what they touch, if any."""
        address, mask = self._spread_address(), self._touching()
        if stores and self.storage.on_write:
            self.storage.on_write(address[mask], None)
        accessed = self._accessed(self.layout, address, mask) if self.machine.host.races else []
        return self.storage.scalars(self.layout, address), mask, accessed

    def _component(self, steps: Sequence[Step]) -> tuple[Layout, Array]:
        """The layout, and each lane's address, of the whole place or of one component."""
        layout, address = self.layout, self._spread_address()
        for component in steps:
            assert layout.element and isinstance(component, int)
            address, layout = address + component * layout.stride, layout.element
        return layout, address

    def _accessed(self, layout: Layout, address: Array, mask: Mask) -> list[Accessed]:
        access, invocations = self.access, self.machine.only(mask, self.machine.invocations)
        return [
            Accessed(self._variable, scalar.size, addresses, invocations, access.line, access.qualifiers)
            for scalar, addresses in self.storage.spread(layout, self.machine.only(mask, address))
            if addresses.size
        ]

    def _spread_address(self) -> Array:
        size = self.machine.size
        return self.address if len(self.address) == size else self.address.repeat(size)

    def _touching(self) -> Mask:
        return self.machine.live if self.inside is None else self.machine.live & self.inside


@cache
def _selector(swizzle: tuple[int, ...]) -> slice | Array:
    """A run of components needs no copy."""
    run = range(swizzle[0], swizzle[0] + len(swizzle))
    return slice(run.start, run.stop) if swizzle == tuple(run) else np.array(swizzle)


def _part(data: Data, steps: Sequence[Step]) -> Data:
    for step in steps:
        if isinstance(step, Member):
            data = data[step.number]
        elif isinstance(step, int):
            data = each_leaf(itemgetter(step), data) if isinstance(data, tuple) else data[step]
        else:
            data = each_leaf(partial(_gather, step), data)
    return data


def _gather(subscript: Array, array: Array) -> Array:
    if array.shape[-1] == 1:
        return np.moveaxis(array[..., 0], 0, -1).take(subscript, -1)
    return np.moveaxis(array[subscript, ..., np.arange(len(subscript))], 0, -1)


def _lanes_first(array: Array) -> Array:
    return np.moveaxis(array, -1, 0)
