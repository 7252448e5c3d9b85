"""What each version added and removed."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from refgen.model import Language, Page, Reference
from refgen.render.availability import LANGUAGE_NAMES, availabilities
from refgen.render.links import Link, LinkGraph
from refgen.render.memo import per_page


class Change(StrEnum):
    ADDED = "New"
    EXTENDED = "New overloads or stages"
    BY_EXTENSION = "Available by extension"
    REMOVED = "Removed"


class Changed(NamedTuple):
    """Names of one page that a version changed in the same way."""

    links: list[Link]
    summary: str


class Release(NamedTuple):
    language: Language
    version: str
    changes: dict[Change, list[Changed]]

    @property
    def title(self) -> str:
        return f"{LANGUAGE_NAMES[self.language]} {self.version}"

    @property
    def file(self) -> str:
        return release_file(self.language, self.version)


def release_file(language: Language, version: str) -> str:
    return f"new/{language}-{version}.html"


def releases(reference: Reference, graph: LinkGraph) -> dict[Language, list[Release]]:
    """Every version of each language that the pages speak of, oldest first."""
    known = {version for page in reference.pages for version in _versions(page)}
    found = {key: Release(*key, {change: [] for change in Change}) for key in sorted(known)}
    for page in sorted(reference.pages, key=lambda page: page.title.casefold()):
        for (language, version, change), names in _changes(page).items():
            changed = Changed([graph.link(page, name) for name in names], page.summary)
            found[language, version].changes[change].append(changed)
    by_language = {name: [r for r in found.values() if r.language == name] for name in LANGUAGE_NAMES}
    return {language: listed for language, listed in by_language.items() if listed}


@per_page
def _versions(page: Page) -> set[tuple[Language, str]]:
    spans = {span for availability in availabilities(page).values() for span in availability.spans}
    return {(span.language, version) for span in spans for version in span.versions}


@per_page
def _changes(page: Page) -> dict[tuple[Language, str, Change], list[str]]:
    found: dict[tuple[Language, str, Change], list[str]] = {}
    for name in availabilities(page):
        for language, version, change in dict.fromkeys(_changes_of_name(page, name)):
            if version:
                found.setdefault((language, version, change), []).append(name)
    return found


def _changes_of_name(page: Page, name: str) -> Iterator[tuple[Language, str | None, Change]]:
    availability = availabilities(page)[name]
    first = {span.language: span.support.added for span in availability.spans}
    for span in availability.spans:
        yield span.language, span.support.added, Change.ADDED
        yield span.language, min(span.by_extension(), default=None), Change.BY_EXTENSION
        yield span.language, span.support.removed, Change.REMOVED
    for part in availability.parts:
        for span in part:
            if span.support.added != first[span.language]:
                yield span.language, span.support.added, Change.EXTENDED
