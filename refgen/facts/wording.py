"""A coverage in words."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from refgen.facts.coverage import LANGUAGE_NAMES, TargetCoverage
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Availability, Available, Target
from refgen.glsl.catalog.support import NATIVE_APIS, OPENGL_API
from refgen.model import Language

Route = tuple[str, ...]  # extensions to enable together

YES, EXTENSION, NO = Available.YES, Available.EXTENSION, Available.NO
# What one target has. It is unknown where only a page speaks of a name, and not of that language.
VERDICTS: dict[str, str] = {
    YES: "{} has this",
    EXTENSION: "{} has this with an extension",
    NO: "Not in {}",
    "unknown": "The page does not say whether {} has this",
}


class AvailabilityPhrase(NamedTuple):
    """What one language, or one target with a name of its own, has."""

    label: str
    text: str
    state: str  # "yes", "partly" or "no"
    first: tuple[Language, str] | None = None  # the version that the text starts with


class Need(NamedTuple):
    where: str  # "GLSL 1.50–3.30 and Vulkan"
    routes: tuple[Route, ...]  # any one will do


def listed(words: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else "".join(words)


@lru_cache(maxsize=1024)
def core(coverage: TargetCoverage) -> str:
    """The versions and targets that have it with no extension."""
    return listed([where for where, state in _runs(coverage) if state.available is YES])


@lru_cache(maxsize=1024)
def needs(coverage: TargetCoverage) -> tuple[Need, ...]:
    """The versions and targets that have it through extensions, by the extensions to enable."""
    by_route: dict[Route, list[tuple[str, Availability]]] = {}
    for where, state in _runs(coverage):
        if state.available is EXTENSION:
            by_route.setdefault(state.extensions, []).append((where, state))
    return tuple(
        Need(
            listed([where for where, _ in runs]),
            tuple(route for route in runs[0][1].routes if all(route in each.routes for _, each in runs)),
        )
        for runs in by_route.values()
    )


def target_list(targets: Sequence[Target], catalog: Catalog) -> str:
    releases = [
        f"{LANGUAGE_NAMES[language]} {_span(versions, known)}"
        for language, known in catalog.versions.items()
        if (versions := [t.version for t in targets if (t.language, t.api) == (language, OPENGL_API)])
    ]
    return listed([*releases, *(str(target) for target in targets if target.api != OPENGL_API)])


def directives(route: Route) -> list[str]:
    """The lines that enable some extensions. Compiling for Vulkan enables one of them with no line."""
    return [f"#extension {name} : require" for name in route if name != VULKAN]


def lines_to_enable(state: Availability, target: Target, catalog: Catalog) -> list[str]:
    """The lines that a shader for `target` needs, then comments on what else to do or what would do."""
    lines = directives(state.extensions)
    if target.api not in NATIVE_APIS:
        asked = (catalog.extensions[name].webgl_name for name in state.extensions)
        lines += [f'// before compiling, call gl.getExtension("{name}")' for name in asked]
    return lines + [f"// or else: {' and '.join(route)}" for route in state.routes[1:]]


def _runs(coverage: TargetCoverage) -> Iterator[tuple[str, Availability]]:
    """Each run of versions that have it in the same way, then each target with a name of its own."""
    for language, states in coverage.releases.items():
        for _, run in groupby(states.items(), lambda pair: (pair[1].available, pair[1].extensions)):
            versions, each = zip(*run, strict=True)
            shared = tuple(route for route in each[0].routes if all(route in one.routes for one in each))
            yield f"{LANGUAGE_NAMES[language]} {_span(versions, states)}", each[0]._replace(routes=shared)
    for name, target in coverage.named_targets.items():
        yield str(target), coverage.targets[name]


def _span(versions: Sequence[str], among: Collection[str]) -> str:
    if versions[-1] == max(among):
        return f"{versions[0]}+"
    return "–".join(dict.fromkeys((versions[0], versions[-1])))


@lru_cache(maxsize=1024)
def language_claims(coverage: TargetCoverage) -> tuple[AvailabilityPhrase, ...]:
    return tuple(_language_claim(language, coverage) for language in coverage.versions)


def _language_claim(language: Language, coverage: TargetCoverage) -> AvailabilityPhrase:
    label, states = LANGUAGE_NAMES[language], coverage.releases[language]
    plain, extended = ([v for v in states if states[v].available is how] for how in (YES, EXTENSION))
    if plain:
        is_removed = plain[-1] != max(states)
        text = _span(plain, states) + (" only" if is_removed and not plain[1:] else "")
        if is_removed and language == "glsl":
            text += ", then compatibility"
        if extended:
            text += f" ({_span(extended, states)} by extension)"
        return AvailabilityPhrase(label, text, "partly" if is_removed else "yes", (language, plain[0]))
    if extended:
        return AvailabilityPhrase(
            label, f"{_span(extended, states)} by extension", "partly", (language, extended[0])
        )
    having = [
        str(target)
        for name, target in coverage.named_targets.items()
        if target.language == language and coverage.targets[name].available is not NO
    ]
    return (
        AvailabilityPhrase(label, f"only for {listed(having)}", "partly")
        if having
        else AvailabilityPhrase(label, "no", "no")
    )
