"""From a library's compiled files to catalog entries, for all its names or for some."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Accuracy, Overload
from refgen.glsl.catalog.library import LIBRARY, LibraryContents
from refgen.glsl.catalog.types import Struct
from refgen.glsl.library.functions import LibraryFunction
from refgen.glsl.library.shaders import code_around
from refgen.glsl.library.units import Definition, Signature, Unit
from refgen.glsl.run import tree
from refgen.glsl.run.data import parts
from refgen.glsl.syntax.macros import Macro


class CompiledLibrary:
    def __init__(self, base: Catalog, prelude: Unit | None, units: Mapping[str, Unit]) -> None:
        """`units` are those of the source folder, by file."""
        self.base, self.prelude, self.units = base, prelude, units
        self._short_names: dict[str, str] = {}
        self._by_name: dict[str, list[Definition]] = {}
        for unit in filter(None, (prelude, *units.values())):
            self._short_names |= unit.short_names
            for definition in unit.definitions:
                self._by_name.setdefault(definition.name, []).append(definition)
        self.files = tuple(f"/{name}" for name in {*self._short_names, *self._short_names.values()})

    def __reduce__(self) -> tuple[type["CompiledLibrary"], tuple[object, ...]]:
        return CompiledLibrary, (self.base, self.prelude, self.units)

    @property
    def everything(self) -> list[Definition]:
        """Where files define a name differently, the first does."""
        return [each for name in self._by_name for each in _chosen(self._by_name[name], ())]

    def selection(
        self, words: Iterable[str], own: Sequence[Definition], names: Collection[str]
    ) -> list[Definition]:
        """What some words mean beside the code of `own`, which alone defines `names`."""
        pending = sorted(self._by_name.keys() & set(words))
        files = {each.origin[0] for each in own}
        near = [files, files.union(chunk.file for each in own for chunk in each.code.chunks)]
        mine: dict[str, list[Definition]] = {name: [] for name in names}
        for each in own:
            mine[each.name].append(each)
        seen, found = set(pending), []
        for name in pending:  # it grows meanwhile
            for definition in _chosen(mine.get(name, self._by_name[name]), near):
                found.append(definition)
                tokens = definition.value.body if isinstance(definition.value, Macro) else ()
                more = sorted(self._by_name.keys() & {token.text for token in tokens} - seen)
                seen.update(more)
                pending += more
        return found

    def catalog_of(
        self, definitions: Sequence[Definition], scopes: Mapping[str, Catalog] | None = None
    ) -> Catalog:
        functions: dict[str, tuple[Overload, ...]] = {}
        structs: dict[str, Struct] = {}
        constants: dict[str, tree.Constant] = {}
        macros: dict[str, Macro] = {}
        by_name: dict[str, list[Definition]] = {}
        types = []
        for definition in definitions:
            name, value = definition.name, definition.value
            by_name.setdefault(name, []).append(definition)
            if isinstance(value, Signature):
                functions[name] = (*functions.get(name, ()), self._overload(definition, value))
                types += [value.returns, *(parameter.type for parameter in value.parameters)]
            elif isinstance(value, Struct):
                structs[name] = value
                types.append(value)
            elif isinstance(value, Macro):
                macros[name] = value
            elif value is not None:
                constants[name] = value
                types.append(value.type)
        for part in (part for type in types for part in parts(type) if isinstance(part, Struct)):
            structs.setdefault(part.name, part)
        variables = frozenset(each.name for each in definitions if each.value is None)
        return self.base.with_library(
            LibraryContents(
                functions, structs, constants, macros, self.files, variables,
                partial(code_around, definitions=by_name), scopes or {},
                (self.catalog_of, (definitions, scopes)),
            )
        )  # fmt: skip

    def _overload(self, definition: Definition, signature: Signature) -> Overload:
        support, stages, stage_support = signature.portability
        traits = signature.traits if definition.name in self.base else signature.traits | {LIBRARY}
        types = tuple(parameter.type for parameter in signature.parameters)
        function = LibraryFunction(definition.name, types, definition.code, self.base, self._short_names)
        return Overload(
            definition.name, signature.returns, signature.parameters, support, stages, None,
            Accuracy(stated=False, inherited=True), stage_support, traits=traits, implementation=function,
        )  # fmt: skip


def _chosen(definitions: Sequence[Definition], near: Sequence[Collection[str]]) -> Sequence[Definition]:
    """The nearest definition of each overload of a name. A name that is no function has only one."""
    if len(definitions) < 2:
        return definitions
    ranked = sorted(
        definitions,
        key=lambda each: (each.kind == "prototype", [each.origin[0] not in files for files in near]),
    )
    if not isinstance(ranked[0].value, Signature):
        return ranked[:1]
    overloads: dict[object, Definition] = {}
    for each in ranked:
        if isinstance(each.value, Signature):
            overloads.setdefault(tuple(parameter.type for parameter in each.value.parameters), each)
    return list(overloads.values())
