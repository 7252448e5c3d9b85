"""Whether a version of a language has what a shader uses, and if not, why."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from refgen.glsl.scan.uses import Use
from refgen.glsl.table import everything
from refgen.glsl.table.entries import Overload, Support, union
from refgen.glsl.table.support import VULKAN, extensions
from refgen.glsl.versions import VERSIONS, WEBGL, ShadingLanguage


class Target(NamedTuple):
    language: ShadingLanguage
    version: str

    def __str__(self) -> str:
        return f"{self.language.upper()} {self.version}"


def parse_target(text: str) -> Target:
    """Read `essl:3.00`, `glsl:330` or `webgl2`. Raises ValueError, with a message for the user."""
    if text.lower() in WEBGL:
        return Target("essl", WEBGL[text.lower()])
    prefix, _, number = text.lower().partition(":")
    parts = re.fullmatch(r"(\d)\.?(\d\d?)", number)
    for language, versions in VERSIONS.items():
        if prefix == language:
            if parts and (version := f"{parts[1]}.{parts[2]:0<2}") in versions:
                return Target(language, version)
            raise ValueError(f"{language.upper()} has the versions {', '.join(versions)}")
    raise ValueError(f"write glsl:VERSION, essl:VERSION, {' or '.join(WEBGL)}")


@dataclass(frozen=True)
class Setting:
    """What, apart from the version, decides which built-ins a shader has."""

    stage: str | None  # None for any
    enabled: frozenset[str]  # extensions
    compatibility: bool

    def supports(self, use: Use, language: ShadingLanguage) -> list[Support]:
        """Those of each form that the use may mean, in this stage."""
        every = [(form, stage) for form in use.forms for stage in form.stages if self.stage in (None, stage)]
        return list(dict.fromkeys(form.support_in(stage)[language] for form, stage in every))

    def provides(self, support: Support, target: Target) -> bool:
        if self.compatibility and target.language == "glsl":
            support = Support(support.added, None, support.extensions, support.extension_since)
        return support.in_version(target.version) or not self.enabled.isdisjoint(offered([support], target))

    def has(self, use: Use, target: Target) -> bool:
        if VULKAN in self.enabled and _vulkan_lacks(use):
            return False
        return any(self.provides(support, target) for support in self.supports(use, target.language))

    def why_not(self, use: Use, target: Target) -> str:
        name = _described(use)
        if VULKAN in self.enabled and _vulkan_lacks(use):
            return f"{name} is not in Vulkan"
        supports = self.supports(use, target.language)
        if not supports:
            stages = dict.fromkeys(stage for form in use.forms for stage in form.stages)
            return f"{name} is not in {self.stage} shaders, only in {', '.join(stages)}"
        anywhere = Setting(None, self.enabled, self.compatibility)
        place = f"{self.stage} shaders in {target}" if anywhere.has(use, target) else str(target)
        support = union(supports)
        if support.gone_in(target.version):
            return f"{name} is not in {place}: it was removed in {support.removed}"
        ways = [f"{target.language.upper()} {support.added}"] if support.added else []
        ways += ["Vulkan" if each == VULKAN else f"#extension {each}" for each in offered(supports, target)]
        if not ways and support.extensions:
            ways = [f"{target.language.upper()} {support.extension_since} with {support.extensions[0]}"]
        return f"{name} is not in {place}" + (f": it needs {' or '.join(ways)}" if ways else "")

    def replacement(self, use: Use, target: Target) -> str | None:
        """What took a legacy name's place or, for an old target, the legacy name."""
        builtin = use.builtin
        if VULKAN in self.enabled and builtin.name in _VULKAN_NAMES:
            return _VULKAN_NAMES[builtin.name]
        if builtin.replacement:
            is_gone = builtin.support[target.language].gone_in(target.version) or VULKAN in self.enabled
            return builtin.replacement if is_gone or not builtin.support[target.language].added else None
        meant = {_parameter_types(form) for form in use.forms if isinstance(form, Overload)}
        for legacy in (each for each in everything() if each.replacement == builtin.name):
            forms = tuple(form for form in legacy.overloads if _parameter_types(form) in meant)
            if self.has(Use(use.line, legacy, forms), target):
                return legacy.name
        return None


_VULKAN_NAMES = {"gl_VertexID": "gl_VertexIndex", "gl_InstanceID": "gl_InstanceIndex"}


def offered(supports: Iterable[Support], target: Target) -> Sequence[str]:
    """The extensions that would provide one of the supported things in the target."""
    names = (name for each in supports if each.by_extension_in(target.version) for name in each.extensions)
    return [
        name for name in dict.fromkeys(names) if extensions()[name].since[target.language] <= target.version
    ]


def _vulkan_lacks(use: Use) -> bool:
    return use.builtin.opengl_only or use.builtin.support["glsl"].removed is not None


def _parameter_types(overload: Overload) -> str:
    return ", ".join(str(parameter.type) for parameter in overload.parameters)


def _described(use: Use) -> str:
    """The name, with the argument types where other overloads are available elsewhere."""
    builtin, (form, *others) = use.builtin, use.forms
    if isinstance(form, Overload) and not others:
        is_later = any(form.support[each].added != builtin.support[each].added for each in VERSIONS)
        if is_later or form.stages != builtin.stages:
            return f"{form.name}({_parameter_types(form)})"
    return builtin.name
