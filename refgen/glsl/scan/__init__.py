"""Which built-ins a shader uses, and what they need."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import NamedTuple

from refgen.glsl.parse import parse
from refgen.glsl.preprocess import NO_DEFINES, preprocess
from refgen.glsl.scan.targets import Setting, Target, offered
from refgen.glsl.scan.uses import UnknownName, Use, find_uses
from refgen.glsl.table.support import VULKAN, extensions, stage_support
from refgen.glsl.versions import VERSIONS, ShadingLanguage

STAGE_SUFFIXES = {
    "vertex": ("vert", "vs", "vsh", "glslv"),
    "tess_control": ("tesc", "tcs"),
    "tess_evaluation": ("tese", "tes"),
    "geometry": ("geom", "gs", "gsh"),
    "fragment": ("frag", "fs", "fsh", "glslf"),
    "compute": ("comp", "cs", "csh"),
}

Minimum = Mapping[ShadingLanguage, str | None]  # None where no version has everything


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
    unavailable: tuple[Unavailable, ...]
    lacks_stage: bool  # the target has no shaders of this stage at all
    unknown: tuple[UnknownName, ...]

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
) -> Scan:
    """A source with no #version is read as the target's. Raises GlslError if it cannot be parsed."""
    defines = {"VULKAN": "100", **defines} if vulkan else defines
    text = preprocess(source, defines, default_version=target.version if target else "1.10")
    own = Target(text.language, text.version)
    uses, unknown = find_uses(parse(text.tokens), own.version if own.language == "glsl" else None)
    enabled = _with_implied([*text.enabled_extensions, *[VULKAN] * vulkan])
    setting = Setting(stage, enabled, text.profile == "compatibility")

    by_name: dict[str, list[Use]] = {}
    for use in uses:
        by_name.setdefault(use.builtin.name, []).append(use)
    builtins = tuple(
        BuiltinUse(
            name,
            tuple(dict.fromkeys(use.line for use in same)),
            _minimum(same, setting),
            tuple(
                dict.fromkeys(
                    each for use in _distinct(same) for each in _extensions(use, setting, target or own)
                )
            ),
        )
        for name, same in sorted(by_name.items())
    )
    unavailable = tuple(dict.fromkeys(_unavailable(uses, setting, target))) if target else ()
    lacks_stage = bool(
        target and stage and not setting.provides(stage_support(stage)[target.language], target)
    )
    return Scan(stage, own, builtins, _minimum(uses, setting), unavailable, lacks_stage, tuple(unknown))


def _with_implied(enabled: Sequence[str]) -> frozenset[str]:
    known = extensions()
    return frozenset(enabled).union(*(known[name].enables for name in enabled if name in known))


def _distinct(uses: Iterable[Use]) -> list[Use]:
    return list({use.forms: use for use in uses}.values())


def _indispensable(use: Use, setting: Setting) -> list[str]:
    """The extensions of a built-in that no core version of either language has."""
    supports = [support for language in VERSIONS for support in setting.supports(use, language)]
    if any(support.added for support in supports):
        return []
    return [name for support in supports for name in support.extensions[:1]]


def _minimum(uses: Iterable[Use], setting: Setting) -> Minimum:
    # Each use is granted only its own extensions, because Vulkan also takes names away.
    granted = [
        (use, replace(setting, enabled=setting.enabled.union(_indispensable(use, setting))))
        for use in _distinct(uses)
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


def _unavailable(uses: Sequence[Use], setting: Setting, target: Target) -> Iterator[Unavailable]:
    missing = {
        use.forms: (setting.why_not(use, target), setting.replacement(use, target))
        for use in _distinct(uses)
        if not setting.has(use, target)
    }
    return (
        Unavailable(use.line, use.builtin.name, *missing[use.forms]) for use in uses if use.forms in missing
    )
