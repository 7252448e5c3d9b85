"""The top of a page: availability, replacements, and names in other shading languages."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple, cast

from markupsafe import Markup

from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.support import ShadingLanguage
from refgen.glsl.table import lookup
from refgen.glsl.transitional import STAGES, extensions
from refgen.model import Page
from refgen.render.availability import (
    LANGUAGE_NAMES,
    STAGE_NAMES,
    WEBGL_NAMES,
    Availability,
    Span,
    availabilities,
    offer,
)
from refgen.render.links import Linker
from refgen.render.mentions import NAME_IN_PROSE
from refgen.render.releases import release_file

# What `getExtension` takes, where it is not the ESSL name without `GL_`.
_NAMES_IN_WEBGL = {
    "GL_EXT_clip_cull_distance": "WEBGL_clip_cull_distance",
    "GL_EXT_draw_buffers": "WEBGL_draw_buffers",
}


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


def glance(page: Page, linker: Linker) -> Glance:
    lines: dict[Line, list[str]] = {}
    replacements: dict[Markup, list[str]] = {}
    equivalents = {}
    for name, availability in availabilities(page).items():
        if availability.spans:
            lines.setdefault(_line(availability), []).append(name)
        if not (builtin := lookup(name)):
            continue
        if builtin.replacement:
            replacements.setdefault(_replacement(builtin.replacement, linker), []).append(name)
        if others := {language: names for language, names in builtin.equivalents.items() if names}:
            equivalents[name] = others
    return Glance(lines, any(map(_varies, availabilities(page).values())), replacements, equivalents)


@cache
def _varies(availability: Availability) -> bool:
    whole = {span.language: span.core() for span in availability.spans}
    return any(span.core() != whole[span.language] for part in availability.parts for span in part)


@cache
def _line(availability: Availability) -> Line:
    facts = [_language(span) for span in availability.spans]
    if any(span.language == "essl" for span in availability.spans):
        facts.append(_webgl(availability.spans))
    if availability.opengl_only:
        facts.append(Fact("Vulkan", "no", "no"))
    elif any(VULKAN in span.support.extensions for span in availability.spans):
        facts.append(Fact("Vulkan", "only", "partly"))
    if availability.stages:
        facts.append(Fact("Stages", _stages(availability.stages), state=""))
    return Line(tuple(facts), _extensions(availability.spans))


def _extensions(spans: Iterable[Span]) -> tuple[tuple[str, tuple[str, ...]], ...]:
    needing: dict[tuple[str, ...], list[str]] = {}
    others: dict[str, list[str]] = {}
    for span in spans:
        if not (span.support.extensions and (versions := span.by_extension())):
            continue
        language, from_the_first = LANGUAGE_NAMES[span.language], []
        for name in span.support.extensions:
            since = extensions()[name].since[cast(ShadingLanguage, span.language)]
            if since <= versions[0]:
                from_the_first.append(name)
            elif later := [version for version in versions if version >= since]:
                others.setdefault(f"{language} {_between(later)} can instead use", []).append(name)
            if name in _NAMES_IN_WEBGL:
                others["In WebGL, ask for"] = [_NAMES_IN_WEBGL[name]]
        when = f" {_between(versions)}" if span.support.added else ""
        needing.setdefault(tuple(from_the_first), []).append(language + when)
    needs = (
        (" and ".join(languages) + (" need" if languages[1:] else " needs"), names)
        for names, languages in needing.items()
    )
    return (*needs, *((when, tuple(names)) for when, names in others.items()))


def _language(span: Span) -> Fact:
    label, core, extended = LANGUAGE_NAMES[span.language], span.core(), span.by_extension()
    if core:
        text = _range(core, span)
        if span.support.removed and span.language == "glsl":
            text += ", then compatibility"
        state = "partly" if span.support.removed else "yes"
        return Fact(label, text, state, release_file(span.language, core[0]))
    if extended:
        url = release_file(span.language, extended[0])
        return Fact(label, f"{_range(extended, span)} by extension", "partly", url)
    return Fact(label, "no", "no")


def _range(versions: list[str], span: Span) -> str:
    if not span.support.removed:
        return f"{versions[0]}+"
    return _between(versions) + (" only" if len(versions) == 1 else "")


def _between(versions: list[str]) -> str:
    return "–".join(dict.fromkeys((versions[0], versions[-1])))


def _webgl(spans: tuple[Span, ...]) -> Fact:
    targets = offer(spans, ())
    core = [target[-1] for target in WEBGL_NAMES if target in targets.core]
    extended = [f"{target[-1]} by extension" for target in WEBGL_NAMES if target in targets.by_extension]
    if len(core) == len(WEBGL_NAMES):
        return Fact("WebGL", " and ".join(core))
    if extended:
        return Fact("WebGL", ", ".join(core + extended), "partly")
    return Fact("WebGL", f"{core[0]} only", "partly") if core else Fact("WebGL", "no", "no")


def _stages(stages: Iterable[str]) -> str:
    names = [STAGE_NAMES[stage] for stage in STAGES if stage in stages]
    return "all" if len(names) == len(STAGES) else ", ".join(names)


def _replacement(text: str, linker: Linker) -> Markup:
    html = f"<code>{linker.name(text)}</code>" if text.isidentifier() else linker.text(text, NAME_IN_PROSE)
    return Markup(html)
