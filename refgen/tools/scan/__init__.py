"""Which built-ins a shader uses, and what they need."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.check.dialect import Dialect, Dialects
from refgen.glsl.check.shader import survey_shader
from refgen.glsl.check.survey import UnknownName
from refgen.glsl.check.uses import Use
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.preprocess import NO_DEFINES, preprocess
from refgen.tools.scan.needs import Minimum, extensions, minimum


class Unavailable(NamedTuple):
    line: int
    name: str
    reason: str
    replacement: str | None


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
    lacks_stage: bool  # the target has no shaders of this stage at all

    @property
    def extensions(self) -> list[str]:
        return sorted({name for builtin in self.builtins for name in builtin.extensions})


def stage_named(word: str, catalog: Catalog) -> str | None:
    """The stage that a name such as `fragment` or a suffix such as `frag` means."""
    stages = catalog.stages.values()
    return next((stage.name for stage in stages if word.lower() in (stage.name, *stage.suffixes)), None)


def stage_of(path: PurePath, catalog: Catalog) -> str | None:
    """The stage that a file's last suffix names, or the one before it, as in `blur.frag.glsl`."""
    named = (stage_named(suffix[1:], catalog) for suffix in reversed(path.suffixes[-2:]))
    return next(filter(None, named), None)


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
    """A source with no #version is read as the target's. Raises GlslError if it cannot be parsed."""
    api = VULKAN_API if vulkan else target.api if target else None
    version = target.version if target else catalog.versions["glsl"][0]
    text = preprocess(source, catalog, defines, default_version=version, includes=includes, api=api)
    dialects = Dialects(text, catalog, frozenset([VULKAN] if api == VULKAN_API else []))
    survey = survey_shader(text, catalog, stage, dialects)
    judged = (target or text.target)._replace(api=api, compatibility=text.target.compatibility)

    # Uses of the same overloads under the same extensions are judged once.
    lines: dict[Use, list[int]] = {}
    for line, use in survey.uses:
        lines.setdefault(use._replace(dialect=Dialect(judged, use.dialect.enabled)), []).append(line)
    has_stage = not stage or Dialect(judged, dialects.last.enabled).has(catalog.stages[stage].support)
    return Scan(
        stage,
        text.target,
        tuple(_by_name(lines, catalog)),
        minimum(lines, catalog),
        tuple(sorted(survey.unknown)),
        tuple(
            sorted(dict.fromkeys(_unavailable(lines, catalog)), key=lambda each: each[:2]) if target else ()
        ),
        bool(target) and not has_stage,
    )


def _by_name(lines: Mapping[Use, Sequence[int]], catalog: Catalog) -> Iterator[BuiltinUse]:
    for name, group in groupby(sorted(lines, key=lambda use: use.builtin.name), lambda use: use.builtin.name):
        uses = list(group)
        needed = dict.fromkeys(each for use in uses for each in extensions(use))
        used_on = sorted({line for use in uses for line in lines[use]})
        yield BuiltinUse(name, tuple(used_on), minimum(uses, catalog), tuple(needed))


def _unavailable(lines: Mapping[Use, Sequence[int]], catalog: Catalog) -> Iterator[Unavailable]:
    for use, used_on in lines.items():
        if not use.is_available:
            reason, replacement = use.why_not(), use.replacement(catalog)
            yield from (Unavailable(line, use.builtin.name, reason, replacement) for line in used_on)
