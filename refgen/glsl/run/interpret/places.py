"""The part of a variable that an expression names, once its subscripts are known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from operator import itemgetter

import numpy as np

from refgen.glsl.catalog.types import Basic, Struct
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_PRIVATE_SCALARS
from refgen.glsl.run.data import (
    Data,
    each_leaf,
    in_lanes,
    lane_count,
    leaves,
    merged,
    scalar_count,
    widened,
    zeros,
)
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.unset import (
    COMPONENTS,
    Copy,
    Partial,
    Unset,
    data_of,
    first_unset,
    flags_like,
    flags_of,
    is_any_unset,
    step_into,
    used,
)
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.tree import Access, Member, StoredVariable
from refgen.glsl.run.values import Array, Mask, Memory

Step = Member | int | Array  # an array is a subscript for each lane
_FEW_SCALARS = 64  # in a larger variable, it would cost too much to look for unset parts after each write


class Location:
    """Outside its array a lane reads zero and writes nothing."""

    def __init__(self, machine: Machine, access: Access, steps: Sequence[Step], inside: Mask | None) -> None:
        self.machine = machine
        self.access = access
        self.steps = steps
        self.inside = inside  # None where all subscripts are in range

    def load(self) -> Data:
        return used(self.copy(), self.machine)

    def copy(self) -> Copy:
        """As `load`, where parts that nothing has set are no fault."""
        if self.inside is not None and not self.inside.any():
            return zeros(self.access.type, holders=self.machine.host.holders)
        return self._with_flags(self._selected(self._read()))

    def store(self, value: Copy) -> None:
        for steps, data in self._pieces(used(value, self.machine)):
            self._write(steps, data)

    def _selected(self, data: Data) -> Data:
        if self.access.swizzle:
            data = data[_selector(self.access.swizzle)]
        if (inside := self.inside) is not None:
            data = each_leaf(lambda leaf: np.where(inside, leaf, leaf.dtype.type(0)), data)
        return data

    def _pieces(self, data: Data) -> Iterator[tuple[Sequence[Step], Data]]:
        if not self.access.swizzle:
            yield self.steps, data
        for position, component in enumerate(self.access.swizzle):
            yield [*self.steps, component], data[position]

    def _with_flags(self, data: Data) -> Copy:
        return data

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

    whole: Copy

    def _read(self) -> Data:
        return _part(data_of(self.whole), self.steps)

    def _with_flags(self, data: Data) -> Copy:
        if not isinstance(self.whole, Partial):
            return data
        flags = self._selected(_part(self.whole.unset.flags, self.steps))
        if not is_any_unset(flags, self.machine.mask):
            return data
        return replace(self.whole, data=data, unset=self.whole.unset._replace(flags=flags))


class Private(Location):
    """In a variable of which each invocation has its own."""

    def _read(self) -> Data:
        variable = self._variable
        data = _part(self.machine.values[variable], self.steps)
        return data if type(variable.type) is Basic else each_leaf(np.ndarray.copy, data)

    def store(self, value: Copy) -> None:
        if self._variable.storage == "out":
            value = used(value, self.machine)
        super().store(data_of(value))
        if isinstance(value, Partial) or self._variable in self.machine.unset:
            self._store_flags(value)

    def _with_flags(self, data: Data) -> Copy:
        if not (unset := self.machine.unset.get(self._variable)):
            return data
        flags = self._selected(_part(unset.flags, self.steps))
        if not is_any_unset(flags, self.machine.mask):
            return data
        flags = each_leaf(np.ndarray.copy, flags)
        name = partial(self._name, flags)
        return Partial(data, Unset(flags, unset.origin), self._variable, name, self.access.line)

    def _name(self, flags: Data, lane: int) -> str:
        """Of the first part that a lane has not set."""
        name, type = self._variable.name, self._variable.type
        for step in self.steps:
            if isinstance(step, Member):
                assert isinstance(type, Struct)
                member, type = type.fields[step.number]
                name += f".{member}"
            else:
                path, type = step_into(type, step if isinstance(step, int) else int(step[lane]))
                name += path
        if swizzle := self.access.swizzle:
            assert not isinstance(flags, tuple)
            return f"{name}.{COMPONENTS[swizzle[flags[:, lane % flags.shape[-1]].argmax()]]}"
        return name + first_unset(type, flags, lane)

    def _store_flags(self, value: Copy) -> None:
        machine, variable = self.machine, self._variable
        present = machine.unset.get(variable)
        whole = present.flags if present else flags_like(machine.values[variable], is_unset=False)
        for steps, flags in self._pieces(flags_of(value)):
            if steps:
                whole = self._with_part(whole, steps, flags)
            else:
                whole = flags if machine.writes_for_all(variable) else merged(machine.mask, flags, whole)
                whole = widened(whole, lane_count(whole))
        is_worth_a_look = lane_count(whole) == 1 or scalar_count(variable.type) <= _FEW_SCALARS
        if is_worth_a_look and not is_any_unset(whole, machine.readers.get(variable, machine.everyone)):
            machine.unset.pop(variable, None)
        elif latest := value.unset if isinstance(value, Partial) else present:
            machine.unset[variable] = Unset(whole, latest.origin)

    def _write(self, steps: Sequence[Step], data: Data) -> None:
        machine, variable = self.machine, self._variable
        if steps:
            machine.values[variable] = self._with_part(machine.values[variable], steps, data)
        else:
            machine.assign(variable, data)

    def _with_part(self, whole: Data, steps: Sequence[Step], data: Data) -> Data:
        """`whole`, which may be changed in place, with a part replaced in the active lanes."""
        machine, variable = self.machine, self._variable
        subscripts = [step for step in steps if not isinstance(step, Member)]
        mask = machine.mask if self.inside is None else machine.mask & self.inside
        varies = any(not isinstance(subscript, int) for subscript in subscripts)
        for_all = mask is machine.mask and machine.writes_for_all(variable)
        held = next(leaves(whole)).shape[-1]
        needed = max(held, lane_count(data) if for_all and not varies else machine.size)
        if needed > held or type(variable.type) is Basic:
            whole = widened(whole, needed)
        part = whole
        for step in steps:
            if isinstance(step, Member):
                part = part[step.number]
        if not varies:
            for target, source in zip(leaves(part), leaves(data), strict=True):
                np.copyto(target[tuple(subscripts)], source, where=for_all or mask)
            return whole
        lanes = machine.numbers(mask)
        where = (lanes, *(s if isinstance(s, int) else s[lanes] for s in subscripts))
        for target, source in zip(leaves(part), leaves(in_lanes(data, lanes)), strict=True):
            _lanes_first(target)[where] = _lanes_first(source)
        return whole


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
        self.tell_of_store(data)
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

    def tell_of_store(self, data: Data) -> None:
        if self._variable.storage == "buffer" and (on_store := self.machine.host.on_store):
            on_store(self.machine, data)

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
