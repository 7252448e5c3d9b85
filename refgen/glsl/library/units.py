"""Compiles one file of a library, or its prelude, to plain data that can be cached."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.types import Struct, Type
from refgen.glsl.check.dialect import Dialect, Dialects
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.uses import Use
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.library.checking import Checked, Code, Memo
from refgen.glsl.library.chunks import Chunk, Kind
from refgen.glsl.library.functions import traits_of
from refgen.glsl.library.linking import Linker, Project, Providers
from refgen.glsl.library.modules import Condition, Fault, Module, Settings
from refgen.glsl.library.portability import Judge, Portability, Table, portability
from refgen.glsl.run import tree
from refgen.glsl.syntax.macros import Macro
from refgen.inputs import Fingerprints, content_hash

Origin = tuple[str, int]  # the file and the first line of a declaration


class Signature(NamedTuple):
    returns: Type
    parameters: tuple[OverloadParameter, ...]
    portability: Portability
    traits: frozenset[str]


class Definition(NamedTuple):
    """A name that compiled, with all the code that it needs."""

    name: str
    kind: Kind
    origin: Origin
    code: Code
    value: Signature | Struct | tree.Constant | Macro | None  # None for a variable
    uses: tuple[Origin, ...]  # directly
    digest: str  # of all the above


class Unit(NamedTuple):
    definitions: tuple[Definition, ...]
    faults: tuple[Fault, ...]
    blocked: Mapping[Origin, Fault]  # its declarations that did not compile, and why
    failure: Fault | None  # the first in its own text
    short_names: Mapping[str, str]  # of the files that it read
    inputs: Fingerprints
    sought: Mapping[str, Providers | None]  # in the other files
    borrowed: tuple[str, ...]  # the files that it needs and does not include


class Compiler:
    def __init__(self, settings: Settings, index: Mapping[str, Providers]) -> None:
        self.project, self.catalog = Project(settings, index), settings.catalog
        self.memo = Memo()
        self._answers: dict[Condition, list[bool | None]] = {}

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.catalog)

    def compile(self, file: Path | None, macros: Sequence[tuple[str, int]] = ()) -> Unit:
        """`file` is None for the prelude. `macros` are those that the file defines, with their lines."""
        main = _Compilation(self, file, None)
        variants = self._variants(main, file)
        definitions, faults, blocked = _gathered(variants)
        if file is None:
            macros = [(name, 0) for name in main.module.macros]
        for name, line in macros:
            if macro := main.module.macros.get(name):
                macro = macro._replace(body=tuple(token._replace(line=1) for token in macro.body))
                origin = file.as_posix() if file else "", line
                hashed = content_hash(ascii((name, origin, macro)).encode())
                definitions.append(Definition(name, "macro", origin, Code((), None), macro, (), hashed))
        inputs: Fingerprints = {}
        sought: dict[str, Providers | None] = {}
        for linker in (each.linker for each in (main, *variants)):
            sought |= linker.sought
            for module in linker.modules:
                inputs |= module.inputs
        files, read = self.project.settings.files, {p.as_posix() for m in main.linker.modules for p in m.read}
        short_names = {name: files.short_name(name) for name in sorted(read)}
        borrowed = tuple(each for each in main.linker.borrowed if Path(each) not in main.module.read)
        return Unit(tuple(definitions), faults, blocked, main.failure, short_names, inputs, sought, borrowed)

    def _variants(self, main: "_Compilation", file: Path | None) -> dict["_Compilation", list[int]]:
        """The code as other targets preprocess it, each with the places of its targets in the catalog."""
        variants: dict[_Compilation, list[int]] = {main: []}
        for at, target in enumerate(self.catalog.targets.values()):
            for variant in variants:
                conditions = (pair for module in variant.linker.modules for pair in module.conditions.items())
                if main.module.has_version or all(self._answer(c)[at] == given for c, given in conditions):
                    break
            else:
                variant = _Compilation(self, file, target)
            variants.setdefault(variant, []).append(at)
        return variants

    def _answer(self, condition: Condition) -> list[bool | None]:
        if condition not in self._answers:
            targets = self.catalog.targets.values()
            self._answers[condition] = [condition.answer(target, self.catalog) for target in targets]
        return self._answers[condition]


def _gathered(
    variants: Mapping["_Compilation", list[int]],
) -> tuple[list[Definition], tuple[Fault, ...], dict[Origin, Fault]]:
    """What the first variant gives, and the functions that only another has, such as polyfills."""
    main, *others = variants
    definitions = list(main.definitions(variants, main.own))
    known = {(chunk.names, chunk.signature) for chunk in main.own.values()}
    failed: dict[Origin, Fault] = {}
    for variant in others if main.module.text else ():
        new = {
            number: chunk
            for number, chunk in variant.own.items()
            if chunk.kind == "function" and (chunk.names, chunk.signature) not in known
        }
        definitions += variant.definitions(variants, new)
        for chunk in new.values():
            if chunk[:2] in variant.blocked:
                failed.setdefault(chunk[:2], variant.blocked[chunk[:2]])
            else:
                known.add((chunk.names, chunk.signature))
    compiled = {each.origin for each in definitions}
    failed = {origin: fault for origin, fault in failed.items() if origin not in compiled}
    return definitions, tuple(dict.fromkeys([*main.faults, *failed.values()])), main.blocked | failed


class _Compilation:
    """A unit's own declarations and what they use, as one target preprocesses them."""

    def __init__(self, compiler: Compiler, file: Path | None, target: Target | None) -> None:
        self._compiler, self._catalog = compiler, compiler.catalog
        module = compiler.project.module(file, target) if file else compiler.project.prelude(target)
        assert module
        self.module, self._file = module, module.sources[0].as_posix() if file else None
        self._dialect = None
        if module.text and module.has_version:
            self._dialect = Dialects(module.text, self._catalog, frozenset({VULKAN})).last
        self.linker = Linker(compiler.project, target)
        self.checked = self._check()
        failed = (self.checked.chunks[number] for number in self.checked.errors)
        if file and self.linker.seek_overloads(failed):
            retried = self._check()
            self.checked = min(self.checked, retried, key=lambda each: len(each.errors))
        self.chunks = self.checked.chunks
        self._needs = [self.checked.needs(number) for number in range(len(self.chunks))]
        self.own = {n: chunk for n, chunk in enumerate(self.chunks) if self._file in (None, chunk.file)}
        self._errors = {number: self._fault(number, error) for number, error in self.checked.errors.items()}

    def _check(self) -> Checked:
        chunks = self.linker.linked(self.module, _roots(self.module, self._file))
        return Checked(Code(tuple(chunks), self._dialect), self._catalog, self._compiler.memo)

    @cached_property
    def faults(self) -> tuple[Fault, ...]:
        """Without those that only follow from another."""
        lost = {name for number in self._errors for name in self.chunks[number].names}
        found = [fault for module in self.linker.modules for fault in module.faults] + self.linker.faults
        lacks_files = bool(found)
        for number, error in self.checked.errors.items():
            others = (each for each in self._needs[number] if each in self._errors)
            follows = any(each not in self.checked.functions for each in others)
            if not (follows or (error.undeclared and (error.undeclared in lost or lacks_files))):
                found.append(self._errors[number])
        return tuple(dict.fromkeys(found or self._errors.values()))

    @cached_property
    def failure(self) -> Fault | None:
        own = (
            fault for fault in self.faults if self._file in (None, fault.file) and fault.kind != "unchecked"
        )
        return next(own, None if self.module.text else self.module.faults[-1])

    @cached_property
    def blocked(self) -> dict[Origin, Fault]:
        blocked = {}
        for number in self.own if self._errors else ():
            if failed := [each for each in self.closure(number) if each in self._errors]:
                blocked[self.chunks[number][:2]] = self._errors[failed[0]]
        return blocked

    def closure(self, number: int) -> list[int]:
        found, pending = set(), [number]
        while pending:
            if (each := pending.pop()) not in found:
                found.add(each)
                pending += self._needs[each]
        return sorted(found)

    def definitions(
        self, variants: Mapping["_Compilation", list[int]], chunks: Mapping[int, Chunk]
    ) -> Iterator[Definition]:
        # Such as `precision highp float;`
        nameless = [n for n, chunk in enumerate(self.chunks) if not chunk.names and n not in self._errors]
        for number, chunk in chunks.items():
            function = self.checked.functions.get(number)
            is_repeated = chunk.kind == "prototype" and (function is None or function.body is not None)
            if chunk[:2] in self.blocked or is_repeated or chunk.names == ("main",):
                continue
            needed = self.closure(number)
            parts = {each for own in nameless for each in self.closure(own)}.union(needed)
            code = Code(tuple(self.chunks[each] for each in sorted(parts)), self._dialect)
            uses = tuple(self.chunks[each][:2] for each in self._needs[number])
            table = self._table(chunk, variants) if function else ()
            dialect = self._dialect and (self._dialect.target, sorted(self._dialect.enabled))
            hashed = content_hash(
                ascii(([each[:3] for each in code.chunks], chunk[:3], dialect, table)).encode()
            )
            for name in chunk.names:
                symbol = self.checked.context.scopes[0].get(name)
                value: Signature | Struct | tree.Constant | None = None
                if function:
                    where = portability(table, self._catalog)
                    value = Signature(function.result.type, function.parameters, where, self._traits(needed))
                elif isinstance(symbol, Struct | tree.Constant):
                    value = symbol
                yield Definition(name, chunk.kind, chunk[:2], code, value, uses, hashed)

    def _table(self, chunk: Chunk, variants: Mapping["_Compilation", list[int]]) -> Table:
        """Where a function works. Each target is asked about the code that it would see."""
        tables = {variant: variant._own_table(chunk) for variant in variants}
        if len(set(tables.values())) == 1:
            return tables[self]
        by_target = {at: tables[variant] for variant, places in variants.items() for at in places}
        stages = range(len(self._catalog.stages))
        return tuple(tuple(by_target[at][stage][at] for at in sorted(by_target)) for stage in stages)

    def _own_table(self, function: Chunk) -> Table:
        judge = self._compiler.judge
        number = self._by_signature.get((function.file, function.names, function.signature))
        if number is None or self.chunks[number][:2] in self.blocked:
            return judge.nowhere
        return judge.table(frozenset().union(*(self._limits[each] for each in self.closure(number))))

    @cached_property
    def _by_signature(self) -> dict[object, int]:
        return {(each.file, each.names, each.signature): number for number, each in enumerate(self.chunks)}

    @cached_property
    def _uses(self) -> list[list[Use | FeatureUse]]:
        assert self.module.text
        return self.checked.uses(self._dialect or Dialect(self.module.text.target))

    @cached_property
    def _limits(self) -> list[set[int]]:
        pairs = zip(self.chunks, self._uses, strict=True)
        return [self._compiler.judge.limits(uses, discards="discard" in chunk.used) for chunk, uses in pairs]

    def _traits(self, needed: Sequence[int]) -> frozenset[str]:
        uses = [use for number in needed for use in self._uses[number] if isinstance(use, Use)]
        called = {form for use in uses for form in use.forms if isinstance(form, Overload)}
        return traits_of(called, {use.name for use in uses})

    def _fault(self, number: int, error: GlslError) -> Fault:
        chunk = self.chunks[number]
        fault = Fault(chunk.file, error.line or chunk.line, error.message)
        if providers := self.linker.clashes.get(error.undeclared):
            first, second = map(self._compiler.project.settings.files.short_name, providers.clash)
            message = (
                f"{error.undeclared} is defined differently in {first} and {second}; #include one of them"
            )
            return fault._replace(message=message, kind="clash")
        return fault._replace(kind="unchecked") if isinstance(error, NotEmulated) else fault


def _roots(module: Module, file: str | None) -> list[int]:
    """A file's own declarations, those that name nothing, and those that its includes define twice.

    Other included code is checked as far as it is used, and in full where its own file is compiled.
    """
    numbers = range(len(module.heads))
    roots = [n for n in numbers if file is None or not module.heads[n].places or module.file_of(n) == file]
    for sharing in module.by_name.values():
        if sharing[1:] and len({module.file_of(number) for number in sharing}) > 1:
            keys = [module.chunk(number).signature for number in sharing]
            roots += (number for number, key in zip(sharing, keys, strict=True) if keys.count(key) > 1)
    return roots
