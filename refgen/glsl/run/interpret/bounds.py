"""Of an array with an element for each vertex or primitive, only those that exist may be used."""

import numpy as np

from refgen.glsl.catalog.types import INT
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array, Mask

UNSET = -1
# How many exist, by `StoredVariable.counted`. A stage declares those that its layouts do not fix.
BOUNDS = {
    "inputs": StoredVariable("gl_PatchVerticesIn", INT),
    "vertices": StoredVariable("the vertex count of SetMeshOutputsEXT", INT),
    "primitives": StoredVariable("the primitive count of SetMeshOutputsEXT", INT),
}


def within_bound(
    array: StoredVariable, subscript: int | Array, inside: Mask | None, machine: Machine, line: int
) -> Mask | None:
    """Narrow `inside` to the lanes whose element exists, and report the others."""
    if (bound := BOUNDS[array.counted]) not in machine.values:
        return inside
    index, count, _ = np.broadcast_arrays(subscript, np.asarray(machine.values[bound]), machine.mask)
    beyond = machine.mask & (index >= count) & (True if inside is None else inside)
    if not beyond.any():
        return inside

    def message(lane: int) -> str:
        value = "not set yet" if count[lane] == UNSET else count[lane]
        return f"index {index[lane]} is out of bounds for {array.name}, since {bound.name} is {value}"

    machine.report(beyond, "out-of-bounds", message, line)
    return ~beyond if inside is None else inside & ~beyond
