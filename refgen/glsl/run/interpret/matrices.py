"""The built-ins on cooperative matrices. Each works on the whole matrix of each subgroup."""

from functools import partial
from typing import NamedTuple

import numpy as np

from refgen.glsl.errors import NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.cooperative import multiply_add
from refgen.glsl.run.data import Data
from refgen.glsl.run.interpret import matrix_elements
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate_basic, locate
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.places import InMemory
from refgen.glsl.run.interpret.shares import dealt, gathered, type_of
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.values import Array, Mask, dtype_of

_ROW_MAJOR, _COLUMN_MAJOR = 0, 1


def call(node: tree.BuiltinCall, machine: Machine) -> Data:
    if not (function := _FUNCTIONS.get(node.overload.name)):  # as one from a project's catalog
        raise NotEmulated(f"{node.overload.name} is not emulated", node.line)
    if function is not matrix_elements.coordinate:
        _require_whole_subgroups(node, machine)
    return function(node, machine)


def _require_whole_subgroups(node: tree.BuiltinCall, machine: Machine) -> None:
    host = machine.host
    arrivals = np.count_nonzero(machine.mask.reshape(-1, host.subgroup_size), axis=1).repeat(
        host.subgroup_size
    )

    def message(lane: int) -> str:
        reach = f"only {arrivals[lane]} of {host.holders} reach it"
        return f"{node.overload.name} needs all the invocations of a subgroup, but {reach}"

    machine.report(arrivals < host.holders, "undefined", message, node.line)


def _multiply_add(node: tree.BuiltinCall, machine: Machine) -> Data:
    values = [evaluate_basic(argument, machine) for argument in node.arguments]
    a, b, c = (gathered(type_of(node.arguments[i]), values[i], machine) for i in range(3))
    total, overflows = multiply_add(a, b, c, int(values[3][0]) if values[3:] else 0)
    message = f"{node.overload.name} with saturation is undefined if A * B overflows {type_of(node).scalar}"
    machine.report(overflows.repeat(machine.host.subgroup_size), "undefined", message, node.line)
    result: Data = dealt(type_of(node), total, machine)
    if trace := machine.host.trace_nan:
        result = trace(machine, values, result, node.line, node.overload)
    return result


class _Lines(NamedTuple):
    """Where each row or column lies, in the smallest scalars of the array: (subgroups, lines, cells)."""

    place: InMemory
    cells: Array  # all the memory
    positions: Array
    touched: Mask  # in bounds, and in a subgroup that makes the call
    invocations: Array  # one for each touched cell
    line_bytes: int
    is_column_major: bool

    def accessed(self, line: int) -> Accessed:
        size, access = self.cells.itemsize, self.place.access
        assert isinstance(access.root, tree.StoredVariable)
        addresses = self.positions[self.touched] * size
        return Accessed(access.root, size, addresses, self.invocations, line, access.qualifiers)


def _locate_lines(node: tree.BuiltinCall, machine: Machine) -> _Lines:
    matrix, array, *numbers = node.arguments
    assert isinstance(array, tree.Access)
    type, place, name = type_of(matrix), locate(array, machine), node.overload.name
    assert isinstance(place, InMemory)
    element, stride, layout = (evaluate_basic(number, machine) for number in numbers)
    if layout[0] not in (_ROW_MAJOR, _COLUMN_MAJOR):
        raise NotEmulated(f"{name} with the layout {layout[0]} is not emulated", node.line)

    # Which invocation moves an element is the driver's choice, so the first stands for its subgroup.
    size = machine.host.subgroup_size
    first = machine.mask.reshape(-1, size).argmax(1) + np.arange(0, machine.size, size)

    def for_subgroups(values: Array, what: str) -> Array:
        values = np.broadcast_to(values, machine.size).astype(np.int64)
        message = f"{name} needs the same {what} in all the invocations of a subgroup"
        machine.report(values != values[first].repeat(size), "undefined", message, node.line)
        return values[first, None, None]

    count, length = type.shape[:: -1 if layout[0] == _COLUMN_MAJOR else 1]
    line_bytes, grain, step = length * type.scalar.bits // 8, place.layout.grain, place.layout.stride
    starts = for_subgroups(element, "element") + for_subgroups(stride, "stride") * np.arange(count)[:, None]
    offsets = starts * step + np.arange(0, line_bytes, grain)
    elements = place.storage.length if place.layout.length is None else place.layout.length
    inside = offsets < elements * step

    def message(lane: int) -> str:
        reaches = f"{name} reaches index {offsets[lane // size].max() // step}"
        return f"{reaches}, which is out of bounds for {array.name}, whose length is {elements}"

    machine.report(~inside.all((1, 2)).repeat(size), "out-of-bounds", message, node.line)
    calls = machine.mask if place.inside is None else machine.mask & place.inside
    touched = inside & calls[first, None, None]
    index = (for_subgroups(place.address, "array") + offsets) // grain
    invocations = machine.invocations[first].repeat(np.count_nonzero(touched, (1, 2)))
    cells = place.storage.cells(grain)
    return _Lines(place, cells, index, touched, invocations, line_bytes, layout[0] == _COLUMN_MAJOR)


def _read(lines: _Lines) -> Array:
    """The bytes of each line. They are zero out of bounds."""
    values = np.zeros(lines.positions.shape, lines.cells.dtype)
    values[lines.touched] = lines.cells[lines.positions[lines.touched]]
    return values.view(np.uint8)


def _load(node: tree.BuiltinCall, machine: Machine) -> Data:
    target = node.arguments[0]
    assert isinstance(target, tree.Access)
    destination, lines, races = locate(target, machine), _locate_lines(node, machine), machine.host.races
    if races and lines.place.access.root in races.shadows and lines.invocations.size:
        races.read(lines.accessed(node.line))
    type = type_of(target)
    matrices = np.ascontiguousarray(_read(lines)[..., : lines.line_bytes]).view(dtype_of(type.scalar))
    destination.store(dealt(type, matrices.swapaxes(1, 2) if lines.is_column_major else matrices, machine))
    return NOTHING


def _store(node: tree.BuiltinCall, machine: Machine) -> Data:
    shares = evaluate_basic(node.arguments[0], machine)
    lines, races = _locate_lines(node, machine), machine.host.races
    if not lines.invocations.size:
        return NOTHING
    matrices = gathered(type_of(node.arguments[0]), shares, machine)
    given = np.ascontiguousarray(matrices.swapaxes(1, 2) if lines.is_column_major else matrices).view(
        np.uint8
    )
    if lines.line_bytes < round_up(lines.line_bytes, lines.cells.itemsize):  # the rest of the last cell stays
        given = np.concatenate([given, _read(lines)[..., lines.line_bytes :]], -1)
    stored, index = given.view(lines.cells.dtype)[lines.touched], lines.positions[lines.touched]
    accessed = lines.accessed(node.line)
    if races and accessed.holder in races.shadows:
        races.write(accessed, stored, partial(lines.cells.take, index))
    lines.place.tell_of_store(shares)
    lines.cells[index] = stored
    if on_write := lines.place.storage.on_write:
        on_write(accessed.addresses, lines.invocations)
    return NOTHING


_FUNCTIONS = {
    **dict.fromkeys(("coopMatLoad", "coopMatLoadNV"), _load),
    **dict.fromkeys(("coopMatStore", "coopMatStoreNV"), _store),
    **dict.fromkeys(("coopMatMulAdd", "coopMatMulAddNV"), _multiply_add),
    **dict.fromkeys(("coopMatTransposeEXT", "coopMatTransposeNV"), matrix_elements.transpose),
    **dict.fromkeys(("coopMatPerElementEXT", "coopMatPerElementNV"), matrix_elements.per_element),
    **dict.fromkeys(("coopMatReduceEXT", "coopMatReduceNV"), matrix_elements.reduce),
    "coopMatGetCoordinateEXT": matrix_elements.coordinate,
}
