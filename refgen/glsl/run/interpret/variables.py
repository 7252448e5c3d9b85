"""Declares whole variables, and reads them back."""

from refgen.glsl.catalog.types import Basic
from refgen.glsl.run import tree
from refgen.glsl.run.data import holds_matrix, is_object, lane_count, widened
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.places import Private
from refgen.glsl.run.interpret.shares import blank, without_spare_places
from refgen.glsl.run.interpret.unset import Copy, Unset, data_of, flags_like


def declare(variable: tree.StoredVariable, value: Copy, machine: Machine, line: int) -> None:
    machine.declare(variable, value)
    if variable.precision and machine.host.on_assign:
        machine.host.on_assign(machine, _whole(variable, line), data_of(value), line)


def declare_unset(variable: tree.StoredVariable, machine: Machine) -> None:
    type = variable.type
    machine.declare(variable, data := blank(type, machine))
    if variable.is_plainly_set:
        return
    if not isinstance(type, Basic) and is_object(type):  # it has a state of its own for that
        return
    flags = flags_like(data, is_unset=True)
    if holds_matrix(type):
        flags = without_spare_places(type, flags, machine)
        flags = widened(flags, lane_count(flags))
    machine.unset[variable] = Unset(flags, variable)


def copy_of(variable: tree.StoredVariable, machine: Machine, line: int) -> Copy:
    if variable not in machine.unset:
        return machine.values[variable]
    return Private(machine, _whole(variable, line), (), None).copy()


def _whole(variable: tree.StoredVariable, line: int) -> tree.Access:
    return tree.Access(variable.type, variable, variable.name, line=line)
