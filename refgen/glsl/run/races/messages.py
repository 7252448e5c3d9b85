"""The words of a report: the place, and what would fix the fault."""

import numpy as np

from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.builtins.synchronization import MemoryScope
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.layout import path_to, round_up
from refgen.glsl.run.program import Item
from refgen.glsl.run.races.shadow import AccessKind
from refgen.glsl.run.tree import StoredVariable

_MEMORY_BARRIERS = {"buffer": "memoryBarrierBuffer()", "image": "memoryBarrierImage()"}
ONE_WRITER = "let one invocation write it, or use an atomic function"


def scalar_name(variable: StoredVariable, address: int) -> str:
    assert variable.layout
    if variable.storage == "shared":  # each workgroup has a copy
        address %= round_up(variable.layout.size, variable.layout.alignment)
    return (variable.name + path_to(address, variable.type, variable.layout)).lstrip(".")


def texel_name(item: Item, image: StorageImage, index: int) -> str:
    bounds = target_of(item.type).bounds(np.array(image.texels.shape[2::-1]))
    position = np.unravel_index(index, tuple(bounds[::-1]))[::-1]
    return f"texel ({', '.join(map(str, position))}) of {item.name}"


def race_fix(kind: AccessKind, rival: AccessKind, storage: str, distance: int, *, has_met: bool) -> str:
    """`distance` is the scope that holds both invocations. `has_met` if a barrier lies between them."""
    if kind.is_atomic and rival.is_atomic:
        scope = MemoryScope(max(distance, MemoryScope.WORKGROUP)).name.title()
        return f"an atomic is atomic only within its scope, so give both gl_Scope{scope}"
    memory_barrier = _MEMORY_BARRIERS.get(storage)
    if distance == MemoryScope.DEVICE:
        return (
            "no barrier waits for another workgroup, so make both atomic, use a second dispatch, "
            f"or signal through an atomic with {memory_barrier} on each side"
        )
    barriers = f"{memory_barrier} and then barrier()" if memory_barrier else "barrier()"
    if not has_met:
        return f"call {barriers} between them"
    fix = f"the barrier between them does not order {storage} memory, so call {barriers}"
    if memory_barrier:
        return fix
    semantics = f"gl_StorageSemantics{storage.title()} and gl_SemanticsAcquireRelease"
    return f"{fix}, or give it gl_ScopeWorkgroup, {semantics}"


def coherence_fix(storage: str, distance: int) -> str:
    if distance == MemoryScope.DEVICE:
        return f"declare the {storage} coherent, which data needs to pass between workgroups"
    return f"declare the {storage} coherent, or the memory model does not promise that the write is seen"
