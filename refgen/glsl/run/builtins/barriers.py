"""Barriers. Lanes run in step and see each other's writes at once, so there is nothing to wait for.

The interpreter itself checks that a whole workgroup reaches `barrier()`.
"""

from refgen.glsl.run.builtins.registry import Call, contextual


@contextual(
    "barrier",
    "subgroupBarrier",
    "groupMemoryBarrier",
    *(f"memoryBarrier{memory}" for memory in ("", "AtomicCounter", "Buffer", "Image", "Shared")),
    *(f"subgroupMemoryBarrier{memory}" for memory in ("", "Buffer", "Image", "Shared")),
)
def barrier(call: Call) -> None:
    return None
