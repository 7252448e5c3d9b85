"""Payloads and callable data, as lists of arrays that two shaders can read with types of their own.

A list has the arrays of the value, and then as many that flag the parts which nothing has set.
"""

import numpy as np

from refgen.glsl.run.data import Data, each_leaf, in_lanes, leaves, widened, zeros
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.unset import Unset, flags_like
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array


def payload_of(variable: StoredVariable, machine: Machine, lanes: Array) -> list[Array]:
    """A copy, for some lanes by number."""
    data, unset = machine.values[variable], machine.unset.get(variable)
    flags = unset.flags if unset else flags_like(data, is_unset=False)
    return list(leaves(widened(in_lanes((data, flags), lanes), len(lanes))))


def zero_payload(variable: StoredVariable) -> list[Array]:
    data = zeros(variable.type)
    return list(leaves((data, flags_like(data, is_unset=False))))


def fits(payload: list[Array], variable: StoredVariable) -> bool:
    """Names do not matter, and nor does whether the members are in a struct or a block."""
    ours, theirs = (
        [(each.dtype, each.shape[:-1]) for each in side] for side in (zero_payload(variable), payload)
    )
    return ours == theirs


def store_payload(variable: StoredVariable, machine: Machine, lanes: Array, payload: list[Array]) -> None:
    whole = payload_of(variable, machine, np.arange(machine.size))
    for target, source in zip(whole, payload, strict=True):
        target[..., lanes] = source
    parts, model = iter(whole), machine.values[variable]
    data: Data = each_leaf(lambda _: next(parts), model)
    flags = each_leaf(lambda _: next(parts), model)
    machine.assign(variable, data)
    if any(leaf.any() for leaf in leaves(flags)):
        machine.unset[variable] = Unset(flags, variable)
    else:
        machine.unset.pop(variable, None)
