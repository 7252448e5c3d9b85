"""Which built-ins a shader uses, and what they need."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import PurePath
from typing import NamedTuple

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.support import ShadingLanguage
from refgen.glsl.check.dialect import offered_extensions
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import NO_DEFINES, Preprocessed, preprocess
from refgen.glsl.transitional import VERSIONS, extensions, stage_support
from refgen.tools.scan.targets import Setting, Target, offered
from refgen.tools.scan.uses import UnknownName, Use, find_uses

STAGE_SUFFIXES = {
    "vertex": ("vert", "vs", "vsh", "glslv"),
    "tess_control": ("tesc", "tcs"),
    "tess_evaluation": ("tese", "tes"),
    "geometry": ("geom", "gs", "gsh"),
    "fragment": ("frag", "fs", "fsh", "glslf"),
    "compute": ("comp", "cs", "csh"),
}

Minimum = Mapping[ShadingLanguage, str | None]  # None where no version has everything
_Case = tuple[Use, Setting]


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
    unavailable: tuple[Unavailable, ...] = ()
    lacks_stage: bool = False  # the target has no shaders of this stage at all

    @property
    def extensions(self) -> list[str]:
        return sorted({name for builtin in self.builtins for name in builtin.extensions})


def stage_named(word: str) -> str | None:
    """The stage that a name such as `fragment` or a suffix such as `frag` means."""
    return next((stage for stage, short in STAGE_SUFFIXES.items() if word.lower() in (stage, *short)), None)


def stage_of(path: PurePath) -> str | None:
    """The stage that a file's last suffix names, or the one before it, as in `blur.frag.glsl`."""
    return next(filter(None, (stage_named(suffix[1:]) for suffix in reversed(path.suffixes[-2:]))), None)


def scan(
    source: str,
    stage: str | None = None,
    target: Target | None = None,
    defines: Mapping[str, str] = NO_DEFINES,
    *,
    vulkan: bool = False,
    includes: Includes | None = None,
) -> Scan:
    """A source with no #version is read as the target's. Raises GlslError if it cannot be parsed."""
    defines = {"VULKAN": "100", **defines} if vulkan else defines
    text = preprocess(
        source,
        bundled_catalog(),
        defines,
        default_version=target.version if target else "1.10",
        includes=includes,
    )
    own = Target(text.language, text.version)
    uses, unknown = find_uses(
        parse(text.tokens, bundled_catalog()), own.version if own.language == "glsl" else None
    )
    settings = _settings(text, stage, vulkan)
    changes = [each.line for each in text.extensions]
    # Uses of the same overloads under the same extensions are judged once.
    lines: dict[_Case, list[int]] = {}
    for use in uses:
        lines.setdefault((use._replace(line=0), settings[bisect_left(changes, use.line)]), []).append(
            use.line
        )

    builtins = []
    for name, group in groupby(sorted(lines, key=_name), _name):
        cases = list(group)
        needed = dict.fromkeys(each for case in cases for each in _extensions(*case, target or own))
        used_on = sorted({line for case in cases for line in lines[case]})
        builtins.append(BuiltinUse(name, tuple(used_on), _minimum(cases), tuple(needed)))

    result = Scan(stage, own, tuple(builtins), _minimum(lines), tuple(unknown))
    if not target:
        return result
    return replace(
        result,
        unavailable=tuple(sorted(dict.fromkeys(_unavailable(lines, target)), key=lambda each: each[:2])),
        lacks_stage=bool(stage and not settings[-1].provides(stage_support(stage)[target.language], target)),
    )


def _name(case: _Case) -> str:
    return case[0].builtin.name


def _settings(text: Preprocessed, stage: str | None, vulkan: bool) -> list[Setting]:
    """The setting at the top of the shader, then after each #extension."""
    known = extensions()
    every = offered_extensions(text.language, text.version)
    states: list[frozenset[str]] = [frozenset()]
    for name, behaviour, _ in text.extensions:
        named = states[-1] | every if name == "all" else {name}
        implied = (each for name in known.keys() & named for each in known[name].enables)
        states.append(states[-1] - named if behaviour == "disable" else states[-1].union(named, implied))
    given = {VULKAN} if vulkan else set()
    return [Setting(stage, enabled | given, text.profile == "compatibility") for enabled in states]


def _indispensable(use: Use, setting: Setting) -> list[str]:
    """The extensions of a built-in that no core version of either language has."""
    supports = [support for language in VERSIONS for support in setting.supports(use, language)]
    if any(support.added for support in supports):
        return []
    return [name for support in supports for name in support.extensions[:1]]


def _minimum(cases: Iterable[_Case]) -> Minimum:
    # Each use is granted only its own extensions, because Vulkan also takes names away.
    granted = [
        (use, replace(setting, enabled=setting.enabled.union(_indispensable(use, setting))))
        for use, setting in cases
    ]

    def has_all(target: Target) -> bool:
        return all(each.has(use, target) for use, each in granted)

    return {
        language: next((v for v in versions if has_all(Target(language, v))), None)
        for language, versions in VERSIONS.items()
    }


def _extensions(use: Use, setting: Setting, target: Target) -> list[str]:
    """The extensions that a use relies on: those that the shader enables for it, else one that it needs."""
    every = (
        name for language in VERSIONS for each in setting.supports(use, language) for name in each.extensions
    )
    if enabled := [name for name in every if name in setting.enabled]:
        return enabled
    if setting.has(use, target):
        return []
    return _indispensable(use, setting) or list(offered(setting.supports(use, target.language), target)[:1])


def _unavailable(lines: Mapping[_Case, Sequence[int]], target: Target) -> Iterator[Unavailable]:
    for (use, setting), used_on in lines.items():
        if not setting.has(use, target):
            reason, replacement = setting.why_not(use, target), setting.replacement(use, target)
            yield from (Unavailable(line, use.builtin.name, reason, replacement) for line in used_on)
