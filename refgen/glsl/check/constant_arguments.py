"""The values that a built-in's constant arguments may have: scopes, semantics, cluster sizes and channels."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.check.context import Context
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.synchronization import scope_argument_count

_ACQUIRE, _RELEASE, _BOTH = "gl_SemanticsAcquire", "gl_SemanticsRelease", "gl_SemanticsAcquireRelease"
_AVAILABLE, _VISIBLE = "gl_SemanticsMakeAvailable", "gl_SemanticsMakeVisible"
_VOLATILE = "gl_SemanticsVolatile"
_ACQUIRING, _RELEASING = frozenset({_ACQUIRE, _BOTH}), frozenset({_RELEASE, _BOTH})
_ORDERS = _ACQUIRING | _RELEASING
# What each kind of argument is made of. The catalog has the values.
_NAMES = {
    "scope": [
        f"gl_Scope{name}"
        for name in ("Device", "Workgroup", "Subgroup", "Invocation", "QueueFamily", "ShaderCallEXT")
    ],
    "storage": [f"gl_StorageSemantics{name}" for name in ("Buffer", "Shared", "Image", "Output")],
    "semantics": [_ACQUIRE, _RELEASE, _BOTH, _AVAILABLE, _VISIBLE, _VOLATILE],
}


class _Ordering(NamedTuple):
    """A pair of arguments, each as the names of the constants in it."""

    storage: frozenset[str]
    semantics: frozenset[str]


def check_constant_arguments(
    overload: Overload, arguments: Sequence[tree.Expression], context: Context, line: int
) -> None:
    for mistake in _mistakes(overload, arguments, context):
        context.reject(f"{overload.name} {mistake}", line)


def _mistakes(overload: Overload, arguments: Sequence[tree.Expression], context: Context) -> Iterator[str]:
    last = _integer(arguments[-1]) if arguments else None
    if last is not None and "clustered" in overload.traits and (last < 1 or last & (last - 1)):
        yield f"needs a cluster size that is a power of two, not {last}"
    if last not in (None, 0, 1, 2, 3) and _picks_channel(overload):
        yield f"gathers the component 0, 1, 2 or 3, not {last}"
    if count := scope_argument_count(overload):
        count += "scoped_barrier" in overload.traits
        values = [value for value in map(_integer, arguments[-count:]) if value is not None]
        if len(values) == count:  # a formula may pass variables
            yield from _memory_mistakes(overload, values, context.catalog)


def _picks_channel(overload: Overload) -> bool:
    return any(parameter.constant and parameter.name == "comp" for parameter in overload.parameters[-1:])


def _integer(argument: tree.Expression) -> int | None:
    data = argument.data if isinstance(argument, tree.Constant) else None
    return (
        int(data.item())
        if isinstance(data, np.ndarray) and data.size == 1 and data.dtype.kind in "iu"
        else None
    )


def _constants(kind: str, catalog: Catalog) -> dict[str, int]:
    return {name: int(catalog[name].declarations[0].value[0]) for name in _NAMES[kind]}


def _memory_mistakes(overload: Overload, values: Sequence[int], catalog: Catalog) -> Iterator[str]:
    """`values` are one or two scopes, then pairs of storage classes and semantics."""
    scopes = 1 + ("scoped_barrier" in overload.traits)
    for scope in values[:scopes]:
        if scope not in _constants("scope", catalog).values():
            yield f"needs a gl_Scope* constant as its scope, not {scope}"
    flags = []
    for position, value in enumerate(values[scopes:]):
        kind, prefix = ("semantics", "gl_Semantics") if position % 2 else ("storage", "gl_StorageSemantics")
        bits = _constants(kind, catalog)
        if value & ~sum(bits.values()):
            yield f"needs {prefix}* constants as its {kind}, not {value:#x}; the storage comes first"
        flags.append(frozenset(name for name, bit in bits.items() if value & bit))
    first, *others = map(_Ordering, flags[::2], flags[1::2])
    yield from _unsuited(overload, first)
    for ordering in (first, *others):
        yield from _inconsistent(ordering)
    for unequal in others:
        yield from _stronger_on_failure(first, unequal)


def _unsuited(overload: Overload, ordering: _Ordering) -> Iterator[str]:
    """Semantics that this kind of operation cannot have."""
    loads, stores = "loads" in overload.traits, "stores" in overload.traits
    if loads != stores:
        for name in ordering.semantics & (_RELEASING if loads else _ACQUIRING):
            yield f"only {'loads' if loads else 'stores'}, so it cannot have {name}"
    elif not loads:
        if _VOLATILE in ordering.semantics:
            yield f"is a barrier, so it cannot have {_VOLATILE}"
        if "scoped_barrier" not in overload.traits and not ordering.semantics & _ORDERS:
            yield f"needs {_ACQUIRE}, {_RELEASE} or {_BOTH}"


def _inconsistent(ordering: _Ordering) -> Iterator[str]:
    storage, semantics = ordering
    orders = sorted(semantics & _ORDERS)
    if len(orders) > 1:
        yield f"cannot have both {orders[0]} and {orders[1]}; write {_BOTH} alone"
    if orders and not storage:
        yield f"has {orders[0]}, so it needs the storage to order, such as gl_StorageSemanticsBuffer"
    if storage and not orders:
        yield f"is relaxed, so it cannot order {min(storage)}; write gl_StorageSemanticsNone"
    if _AVAILABLE in semantics and not semantics & _RELEASING:
        yield f"has {_AVAILABLE}, which needs {_RELEASE} or {_BOTH}"
    if _VISIBLE in semantics and not semantics & _ACQUIRING:
        yield f"has {_VISIBLE}, which needs {_ACQUIRE} or {_BOTH}"


def _stronger_on_failure(equal: _Ordering, unequal: _Ordering) -> Iterator[str]:
    """A compare-and-swap that fails only loads, and may order no more than one that succeeds."""
    for name in unequal.semantics & _RELEASING:
        yield f"stores nothing when it fails, so semUnequal cannot have {name}"
    implied = {_ACQUIRE} if _BOTH in equal.semantics else set()
    for name in sorted((unequal.semantics - equal.semantics - implied) | (unequal.storage - equal.storage)):
        yield f"can have {name} for when it fails only if it has it for when it succeeds"
    if _VOLATILE in equal.semantics - unequal.semantics:
        yield f"needs {_VOLATILE} in both semEqual and semUnequal, or in neither"
