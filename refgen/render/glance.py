"""The top of a page: availability, replacements, and names in other shading languages."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, cast

from markupsafe import Markup

from refgen.facts.coverage import LANGUAGE_NAMES, Coverage, Timeline
from refgen.facts.names import NameFacts
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Available, Target
from refgen.glsl.catalog.support import NATIVE_APIS, ShadingLanguage
from refgen.model import Language
from refgen.render.links import Linker
from refgen.render.mentions import NAME_IN_PROSE
from refgen.render.releases import release_file


class Fact(NamedTuple):
    label: str
    text: str
    state: str = "yes"  # or "partly" or "no"
    url: str = ""


class Line(NamedTuple):
    facts: tuple[Fact, ...]
    extensions: tuple[tuple[str, tuple[str, ...]], ...]  # what needs one, and which will do


class Glance(NamedTuple):
    lines: dict[Line, list[str]]  # the names that each line holds for
    varies: bool  # between the overloads or stages of one name
    replacements: dict[Markup, list[str]]
    equivalents: dict[str, dict[str, tuple[str, ...]]]  # by name, then by language


def glance(facts: Mapping[str, NameFacts], catalog: Catalog, linker: Linker) -> Glance:
    lines: dict[Line, list[str]] = {}
    replacements: dict[Markup, list[str]] = {}
    equivalents = {}
    for name, known in facts.items():
        if known.coverage.versions:
            lines.setdefault(_line(known, catalog), []).append(name)
        if not (builtin := known.builtin):
            continue
        if builtin.replacement:
            replacements.setdefault(_replacement(builtin.replacement, linker), []).append(name)
        if others := {language: names for language, names in builtin.equivalents.items() if names}:
            equivalents[name] = others
    return Glance(lines, any(map(_varies, facts.values())), replacements, equivalents)


def webgl_targets(catalog: Catalog) -> dict[str, Target]:
    return {name: target for name, target in catalog.targets.items() if target.api not in NATIVE_APIS}


def _varies(known: NameFacts) -> bool:
    whole = known.coverage.timelines
    return any(
        timeline.versions(Available.YES) != whole[language].versions(Available.YES)
        for part in known.parts
        for language, timeline in part.timelines.items()
    )


def _line(known: NameFacts, catalog: Catalog) -> Line:
    timelines = known.coverage.timelines
    facts = [_language(language, timeline) for language, timeline in timelines.items()]
    if "essl" in timelines:
        facts.append(_webgl(known.coverage, catalog))
    if known.builtin and known.builtin.opengl_only:
        facts.append(Fact("Vulkan", "no", "no"))
    elif any(VULKAN in timeline.support.extensions for timeline in timelines.values()):
        facts.append(Fact("Vulkan", "only", "partly"))
    if known.builtin:
        facts.append(Fact("Stages", _stages(known.builtin.stages, catalog), state=""))
    return Line(tuple(facts), _extensions(timelines, catalog))


def _extensions(
    timelines: Mapping[Language, Timeline], catalog: Catalog
) -> tuple[tuple[str, tuple[str, ...]], ...]:
    needing: dict[tuple[str, ...], list[str]] = {}
    others: dict[str, list[str]] = {}
    for key, timeline in timelines.items():
        if not (timeline.support.extensions and (versions := timeline.versions(Available.EXTENSION))):
            continue
        language, from_the_first = LANGUAGE_NAMES[key], []
        for name in timeline.support.extensions:
            extension = catalog.extensions[name]
            since = extension.since[cast(ShadingLanguage, key)]
            if since <= versions[0]:
                from_the_first.append(name)
            elif later := [version for version in versions if version >= since]:
                others.setdefault(f"{language} {_between(later)} can instead use", []).append(name)
            if not name.endswith(extension.webgl_name):
                others["In WebGL, ask for"] = [extension.webgl_name]
        when = f" {_between(versions)}" if timeline.support.added else ""
        needing.setdefault(tuple(from_the_first), []).append(language + when)
    needs = (
        (" and ".join(languages) + (" need" if languages[1:] else " needs"), names)
        for names, languages in needing.items()
    )
    return (*needs, *((when, tuple(names)) for when, names in others.items()))


def _language(language: Language, timeline: Timeline) -> Fact:
    label, removed = LANGUAGE_NAMES[language], timeline.support.removed
    if core := timeline.versions(Available.YES):
        text = _range(core, timeline) + (", then compatibility" if removed and language == "glsl" else "")
        return Fact(label, text, "partly" if removed else "yes", release_file(language, core[0]))
    if extended := timeline.versions(Available.EXTENSION):
        return Fact(
            label, f"{_range(extended, timeline)} by extension", "partly", release_file(language, extended[0])
        )
    return Fact(label, "no", "no")


def _range(versions: list[str], timeline: Timeline) -> str:
    if not timeline.support.removed:
        return f"{versions[0]}+"
    return _between(versions) + (" only" if len(versions) == 1 else "")


def _between(versions: list[str]) -> str:
    return "–".join(dict.fromkeys((versions[0], versions[-1])))


def _webgl(coverage: Coverage, catalog: Catalog) -> Fact:
    states = {
        str(target).split()[-1]: coverage.targets[name].available
        for name, target in webgl_targets(catalog).items()
    }
    core = [number for number, state in states.items() if state is Available.YES]
    extended = [f"{number} by extension" for number, state in states.items() if state is Available.EXTENSION]
    if len(core) == len(states):
        return Fact("WebGL", " and ".join(core))
    if extended:
        return Fact("WebGL", ", ".join(core + extended), "partly")
    return Fact("WebGL", f"{core[0]} only", "partly") if core else Fact("WebGL", "no", "no")


def _stages(stages: Iterable[str], catalog: Catalog) -> str:
    titles = [catalog.stages[stage].title for stage in stages]
    return "all" if len(titles) == len(catalog.stages) else ", ".join(titles)


def _replacement(text: str, linker: Linker) -> Markup:
    html = f"<code>{linker.name(text)}</code>" if text.isidentifier() else linker.text(text, NAME_IN_PROSE)
    return Markup(html)
