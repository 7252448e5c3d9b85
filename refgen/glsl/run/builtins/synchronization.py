"""What a barrier, a memory barrier or an atomic function does to order memory accesses."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from refgen.glsl.catalog.entries import Overload


class MemoryScope(IntEnum):
    """The values of the gl_Scope* constants."""

    DEVICE = 1
    WORKGROUP = 2
    SUBGROUP = 3
    QUEUE_FAMILY = 5


# The bits of the gl_StorageSemantics* and gl_Semantics* constants
_STORAGE_BITS = {"buffer": 0x40, "shared": 0x100}
_ACQUIRE, _RELEASE, _BOTH = 0x2, 0x4, 0x8


class MemoryFence(NamedTuple):
    storages: tuple[str, ...]  # that it orders: "buffer" and "shared"
    is_wide: bool  # it reaches other workgroups
    releases: bool = True
    acquires: bool = True


def scope_argument_count(overload: Overload) -> int:
    """How many of its last arguments are a scope, then pairs of storage classes and semantics."""
    return {"sem": 3, "semUnequal": 5}.get(overload.parameters[-1].name, 0) if overload.parameters else 0


def is_atomic(overload: Overload) -> bool:
    is_indivisible = {"loads", "stores"} <= overload.traits or scope_argument_count(overload) > 0
    return overload.family == "atomic" or (overload.family == "image" and is_indivisible)


def may_fence(overload: Overload) -> bool:
    return bool(scope_argument_count(overload) or _storages(overload))


def fence_of(overload: Overload, arguments: Sequence[Any]) -> MemoryFence | None:
    if not (count := scope_argument_count(overload)):
        storages = _storages(overload)
        return MemoryFence(storages, "orders_locally" not in overload.traits) if storages else None
    # The second pair of a compare-and-swap is for when it fails, and is never the stronger.
    scope, storage, semantics = (int(argument[0]) for argument in arguments[-count:][:3])
    return MemoryFence(
        tuple(name for name, bit in _STORAGE_BITS.items() if storage & bit),
        scope in (MemoryScope.DEVICE, MemoryScope.QUEUE_FAMILY),
        releases=bool(semantics & (_RELEASE | _BOTH)),
        acquires=bool(semantics & (_ACQUIRE | _BOTH)),
    )


def meeting_scope(overload: Overload, arguments: Sequence[Any]) -> int | None:
    """The scope of the invocations that wait for one another in a call, if any do."""
    if "scoped_barrier" in overload.traits:
        return int(arguments[0][0])
    return MemoryScope.SUBGROUP if "subgroup_barrier" in overload.traits else None


def _storages(overload: Overload) -> tuple[str, ...]:
    return tuple(name for name in _STORAGE_BITS if f"orders_{name}" in overload.traits)
