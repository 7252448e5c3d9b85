"""Whether a version of a language has what a shader uses, and if not, why."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.entries import Builtin, Declaration, Overload
from refgen.glsl.catalog.support import ShadingLanguage, Support, union
from refgen.glsl.table import everything, lookup
from refgen.glsl.transitional import VERSIONS, WEBGL, extensions, suffixed
from refgen.tools.scan.uses import Use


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
            support = Support(support.added, None, support.routes)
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
            if not support.added:
                return f"{name} is not in {place}: {support.extensions[0]} is for older versions"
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
        support = builtin.support[target.language]
        is_absent = not (support.added or support.extensions)
        if builtin.replacement and (is_absent or support.gone_in(target.version) or VULKAN in self.enabled):
            successor = lookup(builtin.replacement)  # None for advice in words
            if not successor or self.has(Use(use.line, successor, successor.forms), target):
                return builtin.replacement
        meant = set(map(_parameter_types, use.forms))
        for other in (*everything(), *suffixed().values()):
            if other is not builtin and other.replacement == (builtin.replacement or builtin.name):
                same = Use(use.line, other, tuple(f for f in other.forms if _parameter_types(f) in meant))
                if self.has(same, target):
                    return other.name
                for name in offered(self.supports(same, target.language), target):
                    return f"{other.name}, with #extension {name}"
        return None


_VULKAN_NAMES = {"gl_VertexID": "gl_VertexIndex", "gl_InstanceID": "gl_InstanceIndex"}


def offered(supports: Iterable[Support], target: Target) -> Sequence[str]:
    """The extensions that would provide one of the supported things in the target."""
    names = (name for each in supports if each.by_extension_in(target.version) for name in each.extensions)
    known = extensions()
    return [
        name
        for name in dict.fromkeys(names)
        if name not in known or known[name].since[target.language] <= target.version
    ]


def _vulkan_lacks(use: Use) -> bool:
    return use.builtin.opengl_only or use.builtin.support["glsl"].removed is not None


def _parameter_types(form: Overload | Declaration) -> str:
    return ", ".join(str(each.type) for each in form.parameters) if isinstance(form, Overload) else ""


def _described(use: Use) -> str:
    """The name, with the argument types where other overloads are available elsewhere."""
    builtin = use.builtin
    if not builtin.overloads or not all(_is_narrower(form, builtin) for form in use.forms):
        return builtin.name
    form, *others = use.forms
    return f"this form of {builtin.name}" if others else f"{form.name}({_parameter_types(form)})"


def _is_narrower(form: Overload | Declaration, builtin: Builtin) -> bool:
    is_later = any(form.support[each].added != builtin.support[each].added for each in VERSIONS)
    return is_later or form.stages != builtin.stages
