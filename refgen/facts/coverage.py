"""What every version and every target has of something, by the catalog's `availability`."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Availability, Available, Target, availability
from refgen.glsl.catalog.support import ShadingLanguage, Support, Supports, union
from refgen.model import Language

LANGUAGE_NAMES: dict[Language, str] = {"glsl": "GLSL", "essl": "ESSL", "gl": "OpenGL", "gles": "OpenGL ES"}

# A page may also speak of the languages of the C API, which `availability` dates in the same way.
AnySupports = Supports | Mapping[Language, Support]
AnyVersions = Mapping[Language, tuple[str, ...]]


class Timeline(NamedTuple):
    """What each version of one language has of something, under any API: a row of a version table."""

    support: Support
    states: Mapping[str, Availability]

    def versions(self, available: Available) -> list[str]:
        return [version for version, state in self.states.items() if state.available is available]


@dataclass(frozen=True, eq=False)
class Coverage:
    """Where any of some alternatives is. It is silent on a language that they do not speak of."""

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

    def _timeline(self, language: ShadingLanguage) -> Timeline:
        return Timeline(
            union(supports[language] for supports in self.alternatives),
            {v: availability(Target(language, v), *self.alternatives) for v in self.versions[language]},
        )


class Coverages:
    """Makes each coverage once, since most built-ins share theirs with others."""

    def __init__(self, catalog: Catalog) -> None:
        self._targets = catalog.targets
        self._versions = cast(AnyVersions, catalog.versions)
        self._made: dict[Hashable, Coverage] = {}

    def of(self, alternatives: Iterable[AnySupports], versions: AnyVersions | None = None) -> Coverage:
        """`versions` are those to speak of, by default the catalog's."""
        listed = cast(tuple[Supports, ...], tuple(alternatives))
        versions = self._versions if versions is None else versions
        key = tuple(tuple(supports.items()) for supports in listed), tuple(versions.items())
        return self._made.get(key) or self._made.setdefault(key, Coverage(listed, versions, self._targets))
