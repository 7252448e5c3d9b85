"""How a subgroup holds a cooperative matrix.

The elements, row by row, are dealt to its invocations in turn. A value has the shape (share, lanes). Where
they do not divide evenly, the spare places repeat the first elements and `length()` leaves them out.
"""

from math import prod

import numpy as np

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import ArrayOf, Struct, Type
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, each_leaf, share_size, zeros
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array


def type_of(matrix: tree.Expression) -> Instance:
    assert isinstance(matrix.type, Instance)
    return matrix.type


def blank(type: Type, machine: Machine) -> Data:
    """Zeros, for a type that may hold matrices."""
    return zeros(type, holders=machine.host.holders)


def filled(type: Instance, machine: Machine, scalar: Array) -> Array:
    return scalar[None].repeat(share_size(type, machine.host.holders), 0)


def length(type: Instance, machine: Machine) -> Array:
    share, spare = divmod(prod(type.shape), machine.host.holders)
    return (share + (_positions(machine) < spare) if spare else np.array([share])).astype(np.int32)


def coordinates(type: Instance, place: Array, machine: Machine) -> Array:
    """The row and column of the element that each invocation has at a place of its share."""
    element = (place.astype(np.int64) * machine.host.holders + _positions(machine)) % prod(type.shape)
    return np.array(np.divmod(element, type.shape[1]), np.uint32)


def without_spare_places(type: Type, flags: Data, machine: Machine) -> Data:
    """The flags of a new variable, less the places that no subscript below `length()` reaches."""
    if isinstance(type, ArrayOf):
        return without_spare_places(type.element, flags, machine)
    if isinstance(type, Struct):
        pairs = zip(type.fields, flags, strict=True)
        return tuple(without_spare_places(member, each, machine) for (_, member), each in pairs)
    if not isinstance(type, Instance):
        return flags
    held = np.arange(share_size(type, machine.host.holders))[:, None] < length(type, machine)
    return each_leaf(lambda leaf: leaf & held, flags)


def gathered(type: Instance, shares: Array, machine: Machine) -> Array:
    """Each subgroup's matrix, as (subgroups, rows, columns)."""
    host = machine.host
    by_lane = np.broadcast_to(shares, (len(shares), machine.size)).reshape(
        len(shares), -1, host.subgroup_size
    )
    elements = by_lane[..., : host.holders].swapaxes(0, 1).reshape(by_lane.shape[1], -1)
    return elements[:, : prod(type.shape)].reshape(-1, *type.shape)


def dealt(type: Instance, matrices: Array, machine: Machine) -> Array:
    """The inverse of `gathered`."""
    host = machine.host
    places = np.arange(share_size(type, host.holders))[:, None] * host.holders + np.arange(host.subgroup_size)
    by_subgroup = matrices.reshape(len(matrices), -1).take(places, 1, mode="wrap")
    return by_subgroup.swapaxes(0, 1).reshape(len(places), -1)


def _positions(machine: Machine) -> Array:
    return np.arange(machine.size) % machine.host.subgroup_size
