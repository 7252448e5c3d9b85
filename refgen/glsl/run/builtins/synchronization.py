"""What a barrier, a memory barrier or an atomic function does to order memory accesses."""

from collections.abc import Sequence
from enum import IntEnum
from typing import Any, NamedTuple

from refgen.glsl.catalog.entries import Overload


class MemoryScope(IntEnum):
    """Each contains those before it. A dispatch runs on one queue, so its queue family is the device."""

    INVOCATION = 0
    SUBGROUP = 1
    WORKGROUP = 2
    DEVICE = 3


# The values of the gl_Scope*, gl_StorageSemantics* and gl_Semantics* constants
_SCOPES = {1: MemoryScope.DEVICE, 2: MemoryScope.WORKGROUP, 3: MemoryScope.SUBGROUP, 5: MemoryScope.DEVICE}
_STORAGE_BITS = {"buffer": 0x40, "shared": 0x100, "image": 0x800, "output": 0x1000}
DEVICE_STORAGES = ("buffer", "image")  # of the others, each workgroup has its own
_ACQUIRE, _RELEASE, _BOTH, _MAKE_AVAILABLE, _MAKE_VISIBLE = 0x2, 0x4, 0x8, 0x2000, 0x4000


class MemoryFence(NamedTuple):
    """The scope and semantics of a barrier or an atomic."""

    storages: tuple[str, ...]  # the storage classes that it orders
    scope: MemoryScope
    releases: bool = True
    acquires: bool = True
    makes_available: bool = False
    makes_visible: bool = False


BARE_BARRIER = MemoryFence(("shared", "output"), MemoryScope.WORKGROUP)


def scope_argument_count(overload: Overload) -> int:
    """How many of its last arguments are a scope, then pairs of storage classes and semantics."""
    return {"sem": 3, "semUnequal": 5}.get(overload.parameters[-1].name, 0) if overload.parameters else 0


def is_atomic(overload: Overload) -> bool:
    is_indivisible = {"loads", "stores"} <= overload.traits or scope_argument_count(overload) > 0
    return overload.family == "atomic" or (overload.family == "image" and is_indivisible)


def may_hide_barriers(overload: Overload) -> bool:
    """Whether it is a library's function that may call one."""
    return bool(overload.implementation and not overload.implementation.is_pure)


def may_fence(overload: Overload) -> bool:
    """Whether an atomic may carry its order further than it reaches by itself."""
    if "subgroup_barrier" in overload.traits:
        return False
    return bool(scope_argument_count(overload) or _storages(overload) or may_hide_barriers(overload))


def fence_of(overload: Overload, arguments: Sequence[Any]) -> MemoryFence:
    """An atomic with no scope argument is relaxed, and has the device's scope."""
    if not (count := scope_argument_count(overload)):
        if "orders_in_subgroup" in overload.traits:
            return MemoryFence(_storages(overload), MemoryScope.SUBGROUP)
        is_local = "orders_locally" in overload.traits
        return MemoryFence(_storages(overload), MemoryScope.WORKGROUP if is_local else MemoryScope.DEVICE)
    # The second pair of a compare-and-swap is for when it fails, and is never the stronger.
    scope, storage, semantics = (int(argument[0]) for argument in arguments[-count:][:3])
    return MemoryFence(
        tuple(name for name, bit in _STORAGE_BITS.items() if storage & bit),
        _SCOPES.get(scope, MemoryScope.INVOCATION),
        releases=bool(semantics & (_RELEASE | _BOTH)),
        acquires=bool(semantics & (_ACQUIRE | _BOTH)),
        makes_available=bool(semantics & _MAKE_AVAILABLE),
        makes_visible=bool(semantics & _MAKE_VISIBLE),
    )


def execution_scope(overload: Overload, arguments: Sequence[Any]) -> MemoryScope | None:
    """The scope of the invocations that wait for one another in a call, if any do."""
    if "scoped_barrier" in overload.traits:
        return _SCOPES.get(int(arguments[0][0]))
    return MemoryScope.SUBGROUP if "subgroup_barrier" in overload.traits else None


def _storages(overload: Overload) -> tuple[str, ...]:
    return tuple(name for name in _STORAGE_BITS if f"orders_{name}" in overload.traits)
