"""The pages by family, with the core, the extensions, the legacy names and the vendors' names apart."""

import re
from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple
from urllib.parse import quote

from refgen.addresses import INDEX
from refgen.facts.names import Facts, NameFacts
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available
from refgen.glsl.catalog.library import LIBRARY
from refgen.model import Page, Reference

MAX_NEIGHBOURS = 50

_GUIDES, _API, _OTHER = "Guides", "OpenGL API", "Other pages"
_API_FUNCTION = re.compile(r"gl[A-Z]")


class Part(StrEnum):
    CORE = "Core"
    EXTENSIONS = "Extensions"
    LEGACY = "Legacy"
    VENDORS = "Vendors"
    GUIDES = "Guides"


class Family(NamedTuple):
    """The pages that one family has in one part of the index."""

    title: str
    anchor: str
    pages: list[Page]
    vendor: str = ""  # whose names it lists, which may be on the pages of other families

    @property
    def url(self) -> str:
        return f"{INDEX}#{quote(self.anchor)}"


class Contents:
    def __init__(self, reference: Reference, facts: Facts) -> None:
        pages = sorted(
            reference.pages, key=lambda page: (page.order is None, page.order, page.title.casefold())
        )
        order = [_GUIDES, *facts.catalog.families.values(), _API, _OTHER]
        placed: dict[tuple[Part, str], list[Page]] = {}
        homes: dict[str, tuple[Part, str]] = {}
        self._by_title: dict[str, list[Page]] = {}
        self._positions: dict[str, int] = {}
        for page in pages:
            part = part_of(page, facts)
            vendors = dict.fromkeys(filter(None, map(vendor_of, facts.of(page).values())))
            title = next(iter(vendors)) if part is Part.VENDORS else _family_title(page, facts.catalog)
            homes[page.key] = part, title
            for key in {homes[page.key], *((Part.VENDORS, vendor) for vendor in vendors)}:
                placed.setdefault(key, []).append(page)
            self._positions[page.key] = len(self._by_title.setdefault(title, []))
            self._by_title[title].append(page)

        def place(key: tuple[Part, str]) -> tuple[int, int, str]:
            return list(Part).index(key[0]), order.index(key[1]) if key[1] in order else len(order), key[1]

        self.parts: dict[Part, list[Family]] = {}
        self._families: dict[str, Family] = {}
        seen = set()
        for part, title in sorted(placed, key=place):
            anchor = (f"{title} {part.lower()}" if title in seen else title).replace(" ", "-")
            seen.add(title)
            family = Family(title, anchor, placed[part, title], title if part is Part.VENDORS else "")
            self.parts.setdefault(part, []).append(family)
            self._families |= {page.key: family for page in family.pages if homes[page.key] == (part, title)}

    def family(self, page: Page) -> Family:
        return self._families[page.key]

    def neighbours(self, page: Page) -> list[Page]:
        """The pages of its family, itself among them. Of a large family, those nearest to it."""
        pages = self._by_title[self.family(page).title]
        start = max(0, min(self._positions[page.key] - MAX_NEIGHBOURS // 2, len(pages) - MAX_NEIGHBOURS))
        return pages[start : start + MAX_NEIGHBOURS]


def part_of(page: Page, facts: Facts) -> Part:
    return Part.GUIDES if page.is_guide else part_of_names(facts.of(page).values())


def part_of_names(names: Iterable[NameFacts]) -> Part:
    """The earliest part that any of them belongs in."""
    parts = set(map(_part_of_name, names))
    return next((part for part in Part if part in parts), Part.CORE)


def vendor_of(known: NameFacts) -> str:
    return known.builtin.vendor if known.builtin else ""


def _part_of_name(known: NameFacts) -> Part:
    builtin, targets = known.builtin, known.coverage.targets
    if vendor_of(known):
        return Part.VENDORS
    if not (builtin and targets) or LIBRARY in builtin.traits:
        return Part.CORE
    if builtin.replacement or builtin.support["glsl"].removed:
        return Part.LEGACY
    is_core = builtin.is_core or any(state.available is Available.YES for state in targets.values())
    return Part.CORE if is_core else Part.EXTENSIONS


def _family_title(page: Page, catalog: Catalog) -> str:
    """That of the page's folder or, where it has none, of its built-in's family."""
    if page.is_guide:
        return _GUIDES
    name = page.names[0].text if page.names else page.stem
    builtin = catalog.lookup(name)
    if not (folder := page.family or (builtin and builtin.family)):
        return _API if _API_FUNCTION.match(name) else _OTHER
    words = re.sub(r"[-_]", " ", folder).replace("/", ": ")
    return catalog.families.get(folder) or words[0].upper() + words[1:]
