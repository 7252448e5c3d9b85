"""The values that a built-in's constant arguments may have, such as scopes, semantics and offsets."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.check.context import Context
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.synchronization import scope_argument_count

_SEMANTICS = ("acquires", "releases", "makes_available", "makes_visible", "makes_volatile")  # traits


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
    is_clustered = "clustered" in overload.traits
    if last is not None and is_clustered and (last < 1 or last & (last - 1)):
        yield f"needs a cluster size that is a power of two, not {last}"
    if last not in (None, 0, 1, 2, 3) and _picks_channel(overload):
        yield f"gathers the component 0, 1, 2 or 3, not {last}"
    if (is_clustered or _picks_channel(overload)) and _is_specialized(arguments[-1]):
        yield f"cannot take a specialization constant as its {overload.parameters[-1].name}"
    if context.dialect and "limits_offset" in overload.traits:
        yield from _offset_mistakes(overload, arguments, context.catalog)
    if count := scope_argument_count(overload):
        count += _waits(overload)
        values = [value for value in map(_integer, arguments[-count:]) if value is not None]
        if len(values) == count:  # a formula may pass variables
            yield from _MemoryRules(overload, context.catalog).mistakes(values)


def _is_specialized(argument: tree.Expression) -> bool:
    return isinstance(argument, tree.Constant) and argument.is_specialized


def _waits(overload: Overload) -> bool:
    """Whether it is a barrier with an execution scope before its memory scope."""
    return overload.parameters[0].name == "execution"


def _offset_mistakes(
    overload: Overload, arguments: Sequence[tree.Expression], catalog: Catalog
) -> Iterator[str]:
    least, most = sorted(_constants(catalog, "texel_offset_limit").values())
    for parameter, argument in zip(overload.parameters, arguments, strict=True):
        if parameter.name == "offset" and isinstance(argument, tree.Constant) and not argument.is_specialized:
            for offset in np.asarray(argument.data).flat:
                if not least <= offset <= most:
                    yield f"needs an offset from {least} to {most}, which every GPU has, not {offset}"


def _picks_channel(overload: Overload) -> bool:
    return any(parameter.constant and parameter.name == "comp" for parameter in overload.parameters[-1:])


def _integer(argument: tree.Expression) -> int | None:
    data = argument.data if isinstance(argument, tree.Constant) else None
    return (
        int(data.item())
        if isinstance(data, np.ndarray) and data.size == 1 and data.dtype.kind in "iu"
        else None
    )


def _constants(catalog: Catalog, *traits: str) -> dict[str, int]:
    names = (name for trait in traits for name in catalog.with_trait(trait))
    return {name: int(catalog[name].declarations[0].value[0]) for name in names}


class _MemoryRules:
    """Those of the scopes and semantics of one barrier or atomic function."""

    def __init__(self, overload: Overload, catalog: Catalog) -> None:
        self.overload, self.catalog = overload, catalog
        self.acquiring, self.releasing, self.available, self.visible, self.volatile = (
            frozenset(catalog.with_trait(trait)) for trait in _SEMANTICS
        )
        self.orders = self.acquiring | self.releasing
        self.both = self.acquiring & self.releasing

    def mistakes(self, values: Sequence[int]) -> Iterator[str]:
        """`values` are one or two scopes, then pairs of storage classes and semantics."""
        scopes = 1 + _waits(self.overload)
        for scope in values[:scopes]:
            if scope not in _constants(self.catalog, "memory_scope").values():
                yield f"needs a gl_Scope* constant as its scope, not {scope}"
        flags = []
        for position, value in enumerate(values[scopes:]):
            kind, prefix = (
                ("semantics", "gl_Semantics") if position % 2 else ("storage", "gl_StorageSemantics")
            )
            bits = _constants(self.catalog, *(_SEMANTICS if position % 2 else ["storage_semantics"]))
            if value & ~sum(bits.values()):
                yield f"needs {prefix}* constants as its {kind}, not {value:#x}; the storage comes first"
            flags.append(frozenset(name for name, bit in bits.items() if value & bit))
        first, *others = map(_Ordering, flags[::2], flags[1::2])
        yield from self._unsuited(first.semantics)
        for ordering in (first, *others):
            yield from self._inconsistent(ordering)
        for unequal in others:
            yield from self._stronger_on_failure(first, unequal)

    def _either(self, names: frozenset[str]) -> str:
        *others, last = sorted(names, key=lambda name: (name in self.both, name))
        return f"{', '.join(others)} or {last}" if others else last

    def _unsuited(self, semantics: frozenset[str]) -> Iterator[str]:
        """Semantics that this kind of operation cannot have."""
        traits = self.overload.traits
        loads, stores = "loads" in traits, "stores" in traits
        if loads != stores:
            for name in semantics & (self.releasing if loads else self.acquiring):
                yield f"only {'loads' if loads else 'stores'}, so it cannot have {name}"
        elif not loads:
            for name in semantics & self.volatile:
                yield f"is a barrier, so it cannot have {name}"
            if not _waits(self.overload) and not semantics & self.orders:
                yield f"needs {self._either(self.orders)}"
        for verb, barred in ("releases", self.acquiring), ("acquires", self.releasing):
            for name in semantics & barred if f"only_{verb}" in traits else ():
                yield f"only {verb}, so it cannot have {name}"

    def _inconsistent(self, ordering: _Ordering) -> Iterator[str]:
        storage, semantics = ordering
        orders = sorted(semantics & self.orders)
        if len(orders) > 1:
            yield f"cannot have both {orders[0]} and {orders[1]}; write {self._either(self.both)} alone"
        if orders and not storage:
            example = self.catalog.with_trait("storage_semantics")[0]
            yield f"has {orders[0]}, so it needs the storage to order, such as {example}"
        if storage and not orders:
            yield f"is relaxed, so it cannot order {min(storage)}; write gl_StorageSemanticsNone"
        for flags, needed in (self.available, self.releasing), (self.visible, self.acquiring):
            if semantics & flags and not semantics & needed:
                yield f"has {self._either(flags)}, which needs {self._either(needed)}"

    def _stronger_on_failure(self, equal: _Ordering, unequal: _Ordering) -> Iterator[str]:
        """A compare-and-swap that fails only loads, and may order no more than one that succeeds."""
        for name in unequal.semantics & self.releasing:
            yield f"stores nothing when it fails, so semUnequal cannot have {name}"
        implied = self.acquiring if equal.semantics & self.both else frozenset()
        for name in sorted(
            (unequal.semantics - equal.semantics - implied) | (unequal.storage - equal.storage)
        ):
            yield f"can have {name} for when it fails only if it has it for when it succeeds"
        for name in self.volatile & (equal.semantics - unequal.semantics):
            yield f"needs {name} in both semEqual and semUnequal, or in neither"
