"""When a language has something, and the cells that say so."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from refgen.glsl.catalog.patterns import spelt_out
from refgen.glsl.catalog.rows import Row

ShadingLanguage = Literal["glsl", "essl"]
LANGUAGES: tuple[ShadingLanguage, ...] = ("glsl", "essl")
# Oldest first. Every version has the form D.DD, so strings compare as versions do.
Versions = Mapping[ShadingLanguage, tuple[str, ...]]

OPENGL_API, VULKAN_API = "opengl", "vulkan"
NATIVE_APIS = frozenset({OPENGL_API, VULKAN_API})


@dataclass(frozen=True, slots=True)
class Extension:
    name: str
    since: Mapping[ShadingLanguage, str]  # the first version of each language that takes it
    enables: tuple[str, ...]  # what enabling it also enables
    apis: frozenset[str]  # "opengl" (with OpenGL ES), "vulkan", "webgl1", "webgl2"
    webgl_name: str  # what WebGL's getExtension takes
    essl_until: str = ""  # the first version of ESSL that no longer takes it
    recognised_only: bool = False  # the catalog has its names at most, and not all that it allows
    overlaps: tuple[str, ...] = ()  # of such a one, the extensions that it may give parts of
    vendor: str = ""  # the company whose own it is


class Route(NamedTuple):
    """One way to have something outside the core: by enabling all of `extensions`."""

    # Empty where `apis` have it as they are, and where a page says "by extension" and names none
    extensions: tuple[str, ...]
    since: str
    apis: frozenset[str] = NATIVE_APIS


@dataclass(frozen=True, slots=True)
class Support:
    """When one language has something."""

    added: str | None = None  # the first version that needs no extension
    removed: str | None = None  # the first version that lacks it again (in GLSL: outside compatibility)
    routes: tuple[Route, ...] = ()  # any one of them provides it
    in_vulkan: bool = True
    # Of a library's function: each version and API of which the above is not true, with the extensions that
    # it needs, or None if it lacks the function
    exceptions: tuple[tuple[tuple[str, str], tuple[str, ...] | None], ...] = ()

    @property
    def extensions(self) -> tuple[str, ...]:
        """Every extension that some route names."""
        return tuple(dict.fromkeys(name for route in self.routes for name in route.extensions))

    @property
    def extension_since(self) -> str | None:
        """The first version in which some route provides it."""
        return min((route.since for route in self.routes), default=None)

    def in_version(self, version: str) -> bool:
        """Whether the core of `version` has it."""
        return self.added is not None and self.added <= version and not self.gone_in(version)

    def by_extension_in(self, version: str) -> bool:
        """Whether an extension provides it in `version`."""
        return any(route.since <= version for route in self.routes) and not self.gone_in(version)

    def gone_in(self, version: str) -> bool:
        return self.removed is not None and self.removed <= version


Supports = Mapping[ShadingLanguage, Support]

NOWHERE: Supports = {language: Support() for language in LANGUAGES}


def is_core(supports: Supports) -> bool:
    """Whether some version has it with no extension."""
    return any(support.added for support in supports.values())


def union(supports: Iterable[Support]) -> Support:
    """When any of several things is there. Only the routes that bring that forward are kept."""
    present = [support for support in supports if support.added or support.routes]
    added = min((support.added for support in present if support.added), default=None)
    removals = [support.removed for support in present if support.removed]
    routes = (route for each in present for route in each.routes if added is None or route.since < added)
    return Support(
        added,
        max(removals) if removals and len(removals) == len(present) else None,
        tuple(dict.fromkeys(routes)),
        not present or any(support.in_vulkan for support in present),
    )


def union_by_language(supports: Iterable[Supports]) -> Supports:
    listed = {id(each): each for each in supports}.values()  # rows with the same cells share one
    return {language: union(support[language] for support in listed) for language in LANGUAGES}


def read_versions(row: Row) -> tuple[str, ...]:
    if not re.fullmatch(r"\d\.\d\d( \d\.\d\d)*", row.cells[1]):
        raise row.error("write each version as D.DD")
    return tuple(sorted(row.cells[1].split()))


def read_extension(row: Row, versions: Versions, apis: Iterable[str]) -> Extension:
    name, *cells, _ = row.cells
    attributes = row.attributes(
        ("enables", "also", "only", "webgl_name", "until", "recognised", "overlaps", "vendor")
    )
    since = {
        language: row.require(cell, versions[language], f"{language.upper()} version")
        for language, cell in zip(LANGUAGES, cells, strict=True)
        if cell != "-"
    }
    listed = [*attributes.get("only", NATIVE_APIS), *attributes.get("also", ())]
    return Extension(
        full_name(name),
        since,
        tuple(map(full_name, attributes.get("enables", ()))),
        frozenset(row.require(api, [*apis], "API") for api in listed),
        "".join(attributes.get("webgl_name", [name.removeprefix("GL_")])),
        "".join(row.require(last, versions["essl"], "ESSL version") for last in attributes.get("until", ())),
        "recognised" in attributes,
        tuple(map(full_name, attributes.get("overlaps", ()))),
        " ".join(attributes.get("vendor", ())),
    )


def full_name(extension: str) -> str:
    """The name that `#extension` takes. The files leave its `GL_` out."""
    return "GL_" + extension.removeprefix("GL_")


class SupportReader:
    """Reads the two cells of a row that give GLSL's and ESSL's support."""

    def __init__(self, versions: Versions, extensions: Mapping[str, Extension]) -> None:
        self._versions = versions
        self._extensions = extensions
        self._apis = NATIVE_APIS.union(*(each.apis for each in extensions.values()))
        self._in_essl = {name for name, each in extensions.items() if "essl" in each.since}
        self._read: dict[tuple[str, str, bool], Supports] = {}  # many rows have the same cells

    def __call__(
        self, row: Row, glsl: str, essl: str, *, opengl_only: bool = False, kept_in_vulkan: bool = False
    ) -> Supports:
        """Vulkan lacks what GLSL removed in its older versions too, unless that is `kept_in_vulkan`."""
        in_vulkan = not opengl_only and (kept_in_vulkan or ".." not in glsl)
        key = glsl, essl, in_vulkan
        if key not in self._read:
            cells = zip(
                LANGUAGES, (glsl, self._for_essl(glsl, essl[1:]) if essl[0] == "=" else essl), strict=True
            )
            self._read[key] = {each: self._support(row, each, cell, in_vulkan) for each, cell in cells}
        return self._read[key]

    def vendor_of(self, supports: Supports) -> str:
        """The company whose extension comes first in every route, if no core has it."""
        routes = (route for each in supports.values() for route in each.routes)
        vendors = {
            self._extensions[route.extensions[0]].vendor if route.extensions else "" for route in routes
        }
        return vendors.pop() if len(vendors) == 1 and not is_core(supports) else ""

    def _for_essl(self, glsl: str, since: str) -> str:
        """The routes of a GLSL cell whose extensions ESSL takes too, each followed by `since`."""
        routes = (word.partition("@")[0] for word in _words(glsl))
        return " ".join(
            route + since for route in routes if self._in_essl.issuperset(map(full_name, route.split("+")))
        )

    def _support(self, row: Row, language: ShadingLanguage, cell: str, in_vulkan: bool) -> Support:
        added = removed = None
        routes = []
        for word in _words(cell):
            if word[0].isalpha():
                routes.append(self._route(row, language, word))
            elif added or removed:
                raise row.error(f"'{cell}' has two versions; write a range as FIRST..GONE")
            elif word != "-":
                first, _, last = word.partition("..")
                added, removed = (self._version(row, language, text) for text in (first, last))
                if added and removed and removed <= added:
                    raise row.error(f"{word} ends before it begins")
        return Support(added, removed, tuple(routes), in_vulkan or not (added or routes))

    def _route(self, row: Row, language: ShadingLanguage, word: str) -> Route:
        names, _, later = word.partition("@")
        if names in self._apis:
            since = self._version(row, language, later) or self._versions[language][0]
            return Route((), since, frozenset([names]))
        known = self._extensions
        needed = [known[row.require(full_name(name), known, "extension")] for name in names.split("+")]
        for extension in needed:
            if language not in extension.since:
                raise row.error(f"{extension.name} is not an extension of {language.upper()}")
        return Route(
            tuple(extension.name for extension in needed),
            self._version(row, language, later) or max(extension.since[language] for extension in needed),
            frozenset.intersection(*(extension.apis for extension in needed)),
        )

    def _version(self, row: Row, language: ShadingLanguage, text: str) -> str | None:
        return row.require(text, self._versions[language], f"{language.upper()} version") if text else None


def _words(cell: str) -> list[str]:
    return [word for short in cell.split() for word in spelt_out(short) if word]
