"""Availability by version and by target, from the catalog's `availability`."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self, cast

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Availability, Available, Target, availability
from refgen.glsl.catalog.support import LANGUAGES, OPENGL_API, ShadingLanguage, Support, Supports, union
from refgen.model import Cell, Language

LANGUAGE_NAMES: dict[Language, str] = {"glsl": "GLSL", "essl": "ESSL", "gl": "OpenGL", "gles": "OpenGL ES"}

# A page may also have tables for the C API, whose versions `availability` treats in the same way.
AnySupports = Supports | Mapping[Language, Support]
AnyVersions = Mapping[Language, tuple[str, ...]]


@dataclass(frozen=True, eq=False)
class Timeline:
    """Availability in each version of one language, under any API: a row of a version table."""

    language: ShadingLanguage
    support: Support
    states: Mapping[str, Availability]  # by version, oldest first

    @classmethod
    def of(cls, supports: Iterable[Support], language: ShadingLanguage, versions: Iterable[str]) -> Self:
        """For something that any of `supports` provides."""
        alternatives: list[Supports] = [{language: each} for each in supports]
        states = {version: availability(Target(language, version), *alternatives) for version in versions}
        return cls(language, union(each[language] for each in alternatives), states)

    @cached_property
    def cells(self) -> Mapping[str, Cell]:
        """The states as a table's cells, which tell "removed" from "not yet added"."""
        cells, absent = {}, Cell.NO
        for version, state in self.states.items():
            if state.available is Available.NO:
                cells[version] = absent
            else:
                cells[version], absent = Cell(state.available), Cell.REMOVED
        return cells

    def versions(self, available: Available) -> list[str]:
        return [version for version, state in self.states.items() if state.available is available]


@dataclass(frozen=True, eq=False)
class TargetCoverage:
    """Availability by version and target, of any of `alternatives`, in the languages of `versions`."""

    alternatives: tuple[Supports, ...]
    versions: AnyVersions
    known_targets: Mapping[str, Target]

    @cached_property
    def timelines(self) -> Mapping[Language, Timeline]:
        return {language: self._timeline(cast(ShadingLanguage, language)) for language in self.versions}

    @cached_property
    def targets(self) -> Mapping[str, Availability]:
        """By the target's name."""
        return {
            name: availability(target, *self.alternatives)
            for name, target in self.known_targets.items()
            if target.language in self.versions
        }

    @cached_property
    def named_targets(self) -> Mapping[str, Target]:
        """Those that are more than a version, such as WebGL 2."""
        return {name: each for name in self.targets if (each := self.known_targets[name]).api != OPENGL_API}

    @cached_property
    def releases(self) -> Mapping[Language, Mapping[str, Availability]]:
        """What each version has under OpenGL or OpenGL ES."""
        return {
            language: {v: self.targets.get(f"{language}:{v}", state) for v, state in timeline.states.items()}
            for language, timeline in self.timelines.items()
        }

    @cached_property
    def is_anywhere(self) -> bool:
        return any(state.available is not Available.NO for state in self.targets.values())

    def _timeline(self, language: ShadingLanguage) -> Timeline:
        return Timeline.of((each[language] for each in self.alternatives), language, self.versions[language])


class Coverages:
    """Makes each coverage once, since most built-ins share theirs with others."""

    def __init__(self, catalog: Catalog, languages: Iterable[ShadingLanguage] = LANGUAGES) -> None:
        self._versions = cast(AnyVersions, {language: catalog.versions[language] for language in languages})
        self._targets = catalog.targets
        self._by_value: dict[Hashable, TargetCoverage] = {}
        # Comparing supports is slow, and the catalog hands out the same few. Each entry keeps its own alive.
        self._by_identity: dict[tuple[int, ...], tuple[TargetCoverage, object]] = {}

    def of(self, alternatives: Iterable[Supports]) -> TargetCoverage:
        """For supports from the catalog."""
        listed = tuple(alternatives)
        key = tuple(map(id, listed))
        if key not in self._by_identity:
            self._by_identity[key] = self.stated(listed, self._versions), listed
        return self._by_identity[key][0]

    def stated(self, alternatives: Iterable[AnySupports], versions: AnyVersions) -> TargetCoverage:
        """For supports that speak only of `versions`."""
        # Equal supports are one object or several, according to whether they came from the cache.
        distinct = {tuple(supports.items()): supports for supports in alternatives}
        key = tuple(distinct), tuple(versions.items())
        listed = cast(tuple[Supports, ...], tuple(distinct.values()))
        return self._by_value.setdefault(key, TargetCoverage(listed, versions, self._targets))
