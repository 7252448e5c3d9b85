"""Values with parts that nothing has set. They may be copied, and any other use is a fault.

A variable has flags only if it is not plainly set, and only until all of it is.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from operator import itemgetter
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.run.data import Data, each_leaf, leaves
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Mask

if TYPE_CHECKING:
    from refgen.glsl.run.interpret.machine import Machine

COMPONENTS = "xyzw"


class Unset(NamedTuple):
    flags: Data  # shaped as the value, and true for each scalar that is not set
    origin: StoredVariable  # the variable that was declared with no value


@dataclass(frozen=True, slots=True)
class Partial:
    data: Data
    unset: Unset
    source: StoredVariable  # that it was last read from
    name: Callable[[int], str]  # of its first part that a lane has not set
    line: int


Copy = Data | Partial


def data_of(value: Copy) -> Data:
    return value.data if isinstance(value, Partial) else value


def flags_of(value: Copy) -> Data:
    return value.unset.flags if isinstance(value, Partial) else flags_like(value, is_unset=False)


def flags_like(data: Data, *, is_unset: bool) -> Data:
    return each_leaf(lambda leaf: np.full((*leaf.shape[:-1], 1), is_unset), data)


def lanes_with(flags: Data) -> Mask:
    return reduce(
        np.logical_or, (np.asarray(leaf.reshape(-1, leaf.shape[-1]).any(0)) for leaf in leaves(flags))
    )


def is_any_unset(flags: Data, mask: Mask) -> bool:
    lanes = lanes_with(flags)
    return bool(lanes[0] if len(lanes) == 1 else (lanes & mask).any())


def combined(values: Sequence[Copy], data: Data, combine: Callable[..., Data], machine: Machine) -> Copy:
    """`data` is made of parts of `values`, and `combine` arranges their flags in the same way."""
    for value in values:
        if isinstance(value, Partial):
            flags = each_leaf(lambda leaf: leaf != 0, combine(*map(flags_of, values)))
            if is_any_unset(flags, machine.mask):
                return replace(value, data=data, unset=Unset(flags, value.unset.origin))
            break
    return data


def used(value: Copy, machine: Machine) -> Data:
    """The data of a value that is computed with, tested or stored."""
    if not isinstance(value, Partial):
        return value
    flags, origin = value.unset

    def message(lane: int) -> str:
        is_copied = origin.name != value.source.name
        copied = f"; its value comes from {origin.name}, which was not set" if is_copied else ""
        return f"{value.name(lane)} is used before anything sets it{copied}"

    machine.report(lanes_with(flags), "uninitialized", message, value.line)
    return each_leaf(machine.poisoned, value.data, flags) if machine.host.poison else value.data  # type: ignore[arg-type]


def first_unset(type: Type, flags: Data, lane: int) -> str:
    """The way to the first part that a lane has not set, such as `.normal.x`; "" for all of it."""
    flags = each_leaf(lambda leaf: leaf[..., lane % leaf.shape[-1], None], flags)
    if all(leaf.all() for leaf in leaves(flags)):
        return ""
    if isinstance(type, Struct):
        parts = [(f".{name}", member, each) for (name, member), each in zip(type.fields, flags, strict=True)]
    else:
        length = len(next(leaves(flags)))
        parts = [(*step_into(type, i), each_leaf(itemgetter(i), flags)) for i in range(length)]
    for path, part, each in parts:
        if lanes_with(each)[0]:
            return path + first_unset(part, each, 0)
    return ""


def step_into(type: Type, index: int) -> tuple[str, Type]:
    """How GLSL names an element, column or component, and its type."""
    if isinstance(type, ArrayOf):
        return f"[{index}]", type.element
    if isinstance(type, Basic) and len(type.shape) == 1 and type.shape[0] <= len(COMPONENTS):
        return f".{COMPONENTS[index]}", type.shaped()
    assert isinstance(type, Basic | Instance)
    return f"[{index}]", Basic(type.scalar, type.shape[1:] if isinstance(type, Basic) else ())
