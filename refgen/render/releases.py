"""What each version added and removed."""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from typing import NamedTuple

from refgen.addresses import release_file
from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.facts.names import Facts, NameFacts
from refgen.glsl.catalog.availability import Available
from refgen.model import Language, Reference
from refgen.render.links import Link, LinkGraph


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
    def has_changes(self) -> bool:
        return any(self.changes.values())

    @property
    def file(self) -> str:
        return release_file(self.language, self.version)


def releases(reference: Reference, graph: LinkGraph, facts: Facts) -> dict[Language, list[Release]]:
    """Every version of each language that the pages speak of, oldest first."""
    coverages = {name.coverage for page in reference.pages for name in facts.of(page).values()}
    known = {
        (language, v) for each in coverages for language, listed in each.versions.items() for v in listed
    }
    found = {key: Release(*key, {change: [] for change in Change}) for key in sorted(known)}
    for page in sorted(reference.pages, key=lambda page: page.title.casefold()):
        for (language, version, change), names in _changes(facts.of(page)).items():
            changed = Changed([graph.link(page, name) for name in names], page.summary)
            found[language, version].changes[change].append(changed)
    by_language = {name: [r for r in found.values() if r.language == name] for name in LANGUAGE_NAMES}
    return {language: listed for language, listed in by_language.items() if listed}


def _changes(names: Mapping[str, NameFacts]) -> dict[tuple[Language, str, Change], list[str]]:
    found: dict[tuple[Language, str, Change], list[str]] = {}
    for name, facts in names.items():
        for language, version, change in dict.fromkeys(_changes_of_name(facts)):
            if version:
                found.setdefault((language, version, change), []).append(name)
    return found


def _changes_of_name(facts: NameFacts) -> Iterator[tuple[Language, str | None, Change]]:
    whole = facts.coverage.timelines
    for language, timeline in whole.items():
        yield language, timeline.support.added, Change.ADDED
        yield language, min(timeline.versions(Available.EXTENSION), default=None), Change.BY_EXTENSION
        yield language, timeline.support.removed, Change.REMOVED
    for part in facts.parts:
        for language, timeline in part.timelines.items():
            if timeline.support.added != whole[language].support.added:
                yield language, timeline.support.added, Change.EXTENDED
