"""What GLSL has: types, stages, targets, extensions and built-ins, read from `.def` files.

A catalog is a value. A command takes `bundled_catalog()` once, lays the project's files over it, and passes
it down. Each part is read when it is first asked for, since most commands need little of it.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, cached_property
from operator import attrgetter
from pathlib import Path
from typing import TYPE_CHECKING

from refgen.errors import RefgenError
from refgen.glsl.catalog.availability import Target
from refgen.glsl.catalog.entries import Builtin, Recognised, Stage
from refgen.glsl.catalog.library import LibraryContents
from refgen.glsl.catalog.patterns import Lists, Sections
from refgen.glsl.catalog.rows import USAGE_DATA, USAGE_SECTIONS, Row, bundled_rows, read_rows
from refgen.glsl.catalog.support import (
    LANGUAGES,
    NATIVE_APIS,
    OPENGL_API,
    Extension,
    SupportReader,
    Supports,
    Versions,
    full_name,
    read_extension,
    read_versions,
)
from refgen.glsl.catalog.type_names import TypeNames
from refgen.glsl.catalog.types import SCALAR_ATTRIBUTES, Basic, Type
from refgen.text import text_of

if TYPE_CHECKING:  # an expression that names no built-in is quicker without them
    from refgen.glsl.catalog.reader import BuiltinReader
    from refgen.glsl.catalog.usage import Usage
    from refgen.glsl.catalog.words import Words


class Catalog:
    def __init__(self, rows: Iterable[Row]) -> None:
        self._rows = tuple(rows)
        self.library = LibraryContents()
        self._sections = Sections(self._rows)
        self._builtins: dict[str, Builtin] = {}

    def __reduce__(self) -> tuple[Callable[..., Catalog], tuple[object, ...]]:
        return self.library.recipe or (Catalog, (self._rows,))  # a worker process reads what it needs itself

    def with_library(self, library: LibraryContents) -> Catalog:
        """This catalog with a project's own GLSL, which goes on last."""
        return _WithLibrary(self.base, library)

    @property
    def base(self) -> Catalog:
        """This catalog without a library."""
        return self

    def within(self, scope: str) -> Catalog:
        """With a library of separate files, the catalog of only the names that one user of it has."""
        narrowed: Catalog = self.library.scopes.get(scope, self)
        return narrowed

    def overlaid(self, path: Path) -> Catalog:
        """This catalog with a further `.def` file laid over it. Raises CatalogError for a bad line."""
        try:
            rows = list(read_rows(text_of(path.read_bytes()), str(path)))
        except OSError as error:
            raise RefgenError(f"cannot read {path}: {error.strerror}") from None
        catalog = Catalog((*self._rows, *rows))
        catalog.validate(rows)
        return catalog

    def __contains__(self, name: str) -> bool:
        return name in self._sections["builtins"] or name in self.library.functions

    def lookup(self, name: str) -> Builtin | None:
        return self[name] if name in self else None  # noqa: SIM401

    def __getitem__(self, name: str) -> Builtin:
        # setdefault, so that threads which race still share one entry
        return self._builtins.get(name) or self._builtins.setdefault(name, self._read(name))

    def _read(self, name: str) -> Builtin:
        return self._reader.read(name)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted(self._sections["builtins"]))

    def everything(self) -> tuple[Builtin, ...]:
        return tuple(self[name] for name in self.names)

    @cached_property
    def recognised(self) -> Mapping[str, Recognised]:
        """The names that are known only by their extension. None of them is `in` the catalog."""
        found = {}
        for name, row in self._latest("recognised").items():
            _, extension, successor = row.cells
            if name not in self:
                found[name] = Recognised(name, full_name(extension), successor or None)
        return found

    def with_trait(self, trait: str) -> list[str]:
        """The built-ins that a trait is true of, in the order of its lines."""
        return [name for row in self._sections["traits"].get(trait, ()) for name in row.cells[1].split()]

    def replaced_by(self, name: str) -> list[Builtin]:
        """The built-ins whose place `name` took, less those of one vendor."""
        older = [old for old, row in sorted(self._latest("replacements").items()) if row.cells[1] == name]
        return [self[old] for old in older if not self[old].vendor]

    @cached_property
    def types(self) -> TypeNames:
        return TypeNames(*(self._latest(section).values() for section in ("scalars", "opaque", "structs")))

    def type_support(self, keyword: str) -> Supports:
        """When each language has a type's keyword, such as `dvec2` or `sampler3D`."""
        row = self.types.rows.get(keyword) or self.types.rows["float"]
        glsl, essl = row.cells[2:4]
        if isinstance(type := self.types.named(keyword), Basic) and len(type.shape) == 2:
            lacking = row.attributes(SCALAR_ATTRIBUTES).get("no_matrices", ())
            glsl, essl = (" ".join(w for w in cell.split() if w not in lacking) for cell in (glsl, essl))
        return self._supports(row, glsl, essl, opengl_only=keyword in self.types.opengl_only)

    def variable_type(self, printed: str) -> Type:
        """A built-in variable's type, which may be a built-in struct. Raises GlslError if it is unknown."""
        return self._reader.variable_type(printed)

    @cached_property
    def versions(self) -> Versions:
        rows = self._latest("languages")
        return {language: read_versions(rows[language]) for language in LANGUAGES}

    @cached_property
    def targets(self) -> Mapping[str, Target]:
        """By name: `webgl2`, `vulkan`, `glsl:3.30`. The name of a row of `[targets]` is also its API."""
        releases = {
            f"{language}:{version}": Target(language, version, OPENGL_API)
            for language, versions in self.versions.items()
            for version in versions
        }
        named = {}
        for name, row in self._latest("targets").items():
            _, title, release = row.cells
            base = releases[row.require(release, releases, "release")]
            named[name] = base._replace(api=name, own_title=title)
        return named | releases

    def target(self, text: str) -> Target:
        """Read `essl:3.00`, `glsl:330` or `WebGL2`. Raises ValueError, with a message for the user."""
        name = re.sub(r":(\d)\.?(\d\d?)$", lambda parts: f":{parts[1]}.{parts[2]:0<2}", text.lower())
        if name in self.targets:
            return self.targets[name]
        for language, versions in self.versions.items():
            if name.partition(":")[0] == language:
                raise ValueError(f"{language.upper()} has the versions {', '.join(versions)}")
        *others, last = self._latest("targets")
        raise ValueError(f"write glsl:VERSION, essl:VERSION, {', '.join(others)} or {last}")

    @cached_property
    def extensions(self) -> Mapping[str, Extension]:
        """By the name that `#extension` takes."""
        apis = NATIVE_APIS.union(self._sections["targets"])
        rows = self._latest("extensions").values()
        return {full_name(row.key): read_extension(row, self.versions, apis) for row in rows}

    def extensions_in(self, target: Target) -> frozenset[str]:
        """The extensions that a shader for `target` can enable."""
        return frozenset(
            name
            for name, extension in self.extensions.items()
            if target.language in extension.since
            and extension.since[target.language] <= target.version
            and (target.api is None or target.api in extension.apis)
            and not (target.language == "essl" and "" < extension.essl_until <= target.version)
        )

    def with_implied(self, extensions: Iterable[str]) -> frozenset[str]:
        """Some extensions, and all that enabling them also enables."""
        found, pending = set(), list(extensions)
        while pending:
            if (name := pending.pop()) not in found:
                found.add(name)
                pending += self.extensions[name].enables if name in self.extensions else ()
        return frozenset(found)

    @cached_property
    def stages(self) -> Mapping[str, Stage]:
        """In the order of the pipeline."""
        stages = {}
        for name, row in self._latest("stages").items():
            attributes = row.attributes(("title", "suffixes", "has", "pragma", "no_directive"))
            stages[name] = Stage(
                name,
                " ".join(attributes.get("title", [name])),
                self._supports(row, *row.cells[1:3]),
                tuple(attributes.get("suffixes", ())),
                frozenset(attributes.get("has", ())),
                "".join(attributes.get("pragma", ())),
                "no_directive" not in attributes,
            )
        return stages

    @cached_property
    def features(self) -> Mapping[str, Supports]:
        """The parts of the language that are not built-ins, by the words that a message uses for each."""
        return {words: self._supports(row, *row.cells[1:]) for words, row in self._latest("features").items()}

    @cached_property
    def words(self) -> Words:
        from refgen.glsl.catalog.words import Words

        return Words(self._sections.rows["words"], self._supports, self._reader.stages_in)

    @cached_property
    def usage(self) -> Usage:
        from refgen.glsl.catalog.usage import Usage

        own = [row for section in USAGE_SECTIONS for row in self._sections.rows[section]]
        return Usage([*bundled_rows(folder=USAGE_DATA), *own], self, self._reader.stages_in)

    @cached_property
    def families(self) -> Mapping[str, str]:
        """The title of each, in the order of the index."""
        return {name: row.cells[1] for name, row in self._latest("families").items()}

    def validate(self, rows: Iterable[Row] | None = None) -> None:
        """Read `rows`, or all of them, now. Raises CatalogError for the first bad one."""
        from refgen.glsl.catalog.validation import RowValidator

        for part in ("targets", "features", "words"):  # the others are read on the way
            getattr(self, part)
        validator = RowValidator(self._reader, self.extensions, self.families)
        usage_rows = []
        for row in self._rows if rows is None else rows:
            if row.section in USAGE_SECTIONS:
                usage_rows.append(row)
            else:
                validator.validate(row)
        if rows is None or usage_rows:
            self.usage.validate(usage_rows or None)

    def _latest(self, section: str) -> dict[str, Row]:
        """The last row for each key, so that a file laid over the catalog can restate one."""
        return {key: rows[-1] for key, rows in self._sections[section].items()}

    @cached_property
    def _supports(self) -> SupportReader:
        return SupportReader(self.versions, self.extensions)

    @cached_property
    def _reader(self) -> BuiltinReader:
        from refgen.glsl.catalog.reader import BuiltinReader

        traits: dict[str, frozenset[str]] = {}
        for trait, rows in self._sections["traits"].items():
            for name in (name for row in rows for name in row.cells[1].split()):
                traits[name] = traits.get(name, frozenset()) | {trait}
        lists = Lists(self._sections.rows["list"])
        return BuiltinReader(self._sections, self.types, self.stages, self._supports, lists, traits)


class _WithLibrary(Catalog):
    """Quick to make, since each page of a library has its own: all that is read is shared with the base."""

    def __init__(self, base: Catalog, library: LibraryContents) -> None:
        self._base, self.library = base, library
        self._rows, self._sections, self._builtins = base._rows, base._sections, {}

    @property
    def base(self) -> Catalog:
        return self._base

    def _read(self, name: str) -> Builtin:
        if name in self.library.functions:
            return self.library.builtin(name, self._base.lookup(name))
        return self._base[name]

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(sorted({*self._base.names, *self.library.functions}))

    @cached_property
    def recognised(self) -> Mapping[str, Recognised]:
        return {name: each for name, each in self._base.recognised.items() if name not in self}

    @cached_property
    def types(self) -> TypeNames:
        spellings = {
            name: " ".join(token.text for token in macro.body)
            for name, macro in self.library.macros.items()
            if macro.parameters is None
        }
        return self._base.types.with_names(self.library.structs.values(), spellings)


for _name, _part in vars(Catalog).items():
    if isinstance(_part, cached_property) and _name not in vars(_WithLibrary):
        setattr(_WithLibrary, _name, property(attrgetter(f"_base.{_name}")))


@cache
def bundled_catalog() -> Catalog:
    """The core language and the extensions that refgen knows. Only entry points call this."""
    return Catalog(bundled_rows())
