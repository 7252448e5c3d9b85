"""What one version of the language offers to one stage, with the extensions that a shader turns on."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.availability import VULKAN
from refgen.glsl.catalog.support import ShadingLanguage, Supports
from refgen.glsl.transitional import extensions, suffixed

if TYPE_CHECKING:
    from refgen.glsl.syntax.preprocess import Preprocessed


FEATURES = bundled_catalog().features


@cache
def known_extensions(language: ShadingLanguage) -> frozenset[str]:
    return frozenset(
        [name for name, extension in extensions().items() if language in extension.since and name != VULKAN]
        + [name for feature in FEATURES.values() for name in feature[language].extensions]
    )


@cache
def offered_extensions(language: ShadingLanguage, version: str) -> frozenset[str]:
    """Those whose macros are defined."""
    too_new = {name for name, each in extensions().items() if each.since.get(language, "") > version}
    supports = (builtin.support[language] for builtin in suffixed().values())
    renaming = (each.extensions for each in supports if each.by_extension_in(version))
    return (known_extensions(language) - too_new).union(*renaming)


class Dialect(NamedTuple):
    language: ShadingLanguage
    version: str
    profile: str
    extensions: frozenset[str]

    @classmethod
    def of(cls, source: "Preprocessed") -> "Dialect":
        named = source.enabled_extensions
        if "all" in named:
            named = known_extensions(source.language)
        implied = [other for name in named & extensions().keys() for other in extensions()[name].enables]
        # No directive says that a shader is for Vulkan, so its names are always there.
        return cls(source.language, source.version, source.profile, named.union(implied, [VULKAN]))

    def __str__(self) -> str:
        return f"{self.language.upper()} {self.version}"

    def has(self, supports: Supports) -> bool:
        support = supports[self.language]
        version = self.version
        if self.profile == "compatibility" and support.gone_in(version):
            return True
        enabled = not self.extensions.isdisjoint(support.extensions)
        return support.in_version(version) or (enabled and support.by_extension_in(version))

    def has_feature(self, feature: str) -> bool:
        return self.has(FEATURES[feature])

    def why_not(self, supports: Supports) -> str:
        """What to say after the name of something that this dialect lacks."""
        support, language = supports[self.language], self.language.upper()
        if support.gone_in(self.version):
            return f"is not in {self}: it was removed in {language} {support.removed}"
        ways = [f"{language} {support.added}"] if support.added else []
        if support.by_extension_in(self.version):
            ways += [f"'#extension {name} : enable'" for name in support.extensions]
        elif support.extensions:
            ways.append(f"{language} {support.extension_since} with {support.extensions[0]}")
        return f"is not in {self}" + (f": it needs {' or '.join(ways)}" if ways else "")

    def why_not_feature(self, feature: str) -> str:
        return f"{feature} {self.why_not(FEATURES[feature])}"
