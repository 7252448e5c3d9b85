"""What a shader uses, what that needs, and what a target lacks of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.entries import Recognised, Stage
from refgen.glsl.catalog.support import VULKAN_API, is_core
from refgen.glsl.check.dialect import Dialect, Dialects
from refgen.glsl.check.entry import survey_shader
from refgen.glsl.check.survey import UnknownName
from refgen.glsl.check.uses import Use
from refgen.glsl.check.verdict import Unavailable, unavailable
from refgen.glsl.errors import GlslError
from refgen.glsl.lines import LineMap
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.preprocess import NO_DEFINES, preprocess
from refgen.glsl.syntax.reading import UnreadInclude
from refgen.tools.scan.files import shader_stage
from refgen.tools.scan.language import Note, judge_language
from refgen.tools.scan.needs import Minimum, extensions, minimum


class BuiltinUse(NamedTuple):
    name: str
    lines: tuple[int, ...]
    minimum: Minimum
    extensions: tuple[str, ...]


@dataclass(frozen=True)
class Scan:
    stage: str | None
    version: Target  # what the shader was preprocessed as
    builtins: tuple[BuiltinUse, ...]
    minimum: Minimum
    unknown: tuple[UnknownName, ...]
    unavailable: tuple[Unavailable, ...]
    lacks_stage: str  # why the target has no shaders of this stage, if it has none
    unread: tuple[UnreadInclude, ...]
    recognised: tuple[tuple[int, Recognised], ...]  # each name at its first line
    notes: tuple[Note, ...]
    lines: LineMap  # gives the file of each line above

    @property
    def fails(self) -> bool:
        return bool(self.unavailable or self.lacks_stage)

    @property
    def extensions(self) -> list[str]:
        return sorted({name for builtin in self.builtins for name in builtin.extensions})


def scan(
    source: str,
    catalog: Catalog,
    stage: str | None = None,
    target: Target | None = None,
    defines: Mapping[str, str] = NO_DEFINES,
    *,
    vulkan: bool = False,
    includes: Includes | None = None,
) -> Scan:
    """Raises GlslError if the source cannot be parsed.

    A source with no #version is read as the target's. With no `stage`, its pragma or its suffix gives one.
    """
    api = VULKAN_API if vulkan else target.api if target else None
    version = target.version if target else catalog.versions["glsl"][0]
    text = preprocess(
        source, catalog, defines, default_version=version, includes=includes, api=api, tolerant=True
    )
    stage = stage or shader_stage(text, includes.shader if includes else None, catalog)
    dialects = Dialects(text, catalog, frozenset([VULKAN] if api == VULKAN_API else []))
    try:
        survey = survey_shader(text, catalog, stage, dialects)
    except GlslError as error:
        if names := ", ".join(dict.fromkeys(each.name for each in text.unread)):
            error.message += f" (it may depend on what was not read: {names})"
        raise
    judged = (target or text.target)._replace(api=api, compatibility=text.target.compatibility)

    builtins = [(line, use) for line, use in survey.uses if isinstance(use, Use)]
    lacking: list[Unavailable] = []
    notes: list[Note] = []
    if target:
        lacking, notes = judge_language(text, survey, judged, catalog)
        lacking += unavailable(builtins, judged, catalog)

    lines: dict[Use, list[int]] = {}
    for line, use in builtins:
        lines.setdefault(use._replace(dialect=Dialect(judged, use.dialect.enabled)), []).append(line)
    return Scan(
        stage,
        text.target,
        tuple(_by_name(lines, catalog)),
        minimum(lines, catalog),
        tuple(sorted(survey.unknown)),
        tuple(sorted(lacking, key=lambda each: (each.line, each.name))),
        _why_no_stage(catalog.stages[stage], Dialect(judged, dialects.last.enabled))
        if target and stage
        else "",
        text.unread,
        tuple((line, each) for each, line in survey.recognised.items()),
        tuple(notes),
        text.lines,
    )


def _why_no_stage(stage: Stage, dialect: Dialect) -> str:
    if dialect.has(stage.support):
        return ""
    if is_core(stage.support):
        return f"{dialect.target.release} has no {stage.name} shaders"
    return f"the {stage.title} stage {dialect.why_not(stage.support)}"


def _by_name(lines: Mapping[Use, Sequence[int]], catalog: Catalog) -> Iterator[BuiltinUse]:
    for name, group in groupby(sorted(lines, key=lambda use: use.builtin.name), lambda use: use.builtin.name):
        uses = list(group)
        needed = dict.fromkeys(each for use in uses for each in extensions(use))
        used_on = sorted({line for use in uses for line in lines[use]})
        yield BuiltinUse(name, tuple(used_on), minimum(uses, catalog), tuple(needed))
