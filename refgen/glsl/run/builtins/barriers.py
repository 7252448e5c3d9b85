"""Barriers. Lanes run in step and see each other's writes at once, so there is nothing to wait for.

The interpreter itself checks that a whole workgroup reaches a barrier, and notes the order that each makes.
"""

from refgen.glsl.run.builtins.registry import CallContext, contextual
from refgen.glsl.run.values import Array


@contextual(
    "barrier",
    "controlBarrier",
    "beginInvocationInterlockARB",  # one primitive has no fragments that overlap
    "endInvocationInterlockARB",
    "subgroupBarrier",
    "groupMemoryBarrier",
    *(f"memoryBarrier{memory}" for memory in ("", "AtomicCounter", "Buffer", "Image", "Shared")),
    *(f"subgroupMemoryBarrier{memory}" for memory in ("", "Buffer", "Image", "Shared")),
)
def barrier(call: CallContext, *scopes: Array) -> None:
    return None
