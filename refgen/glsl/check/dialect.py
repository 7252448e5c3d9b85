"""What one version of the language offers to one stage, with the extensions that a shader turns on."""

from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from refgen.glsl.catalog.entries import Support, Supports
from refgen.glsl.catalog.suffixed import suffixed
from refgen.glsl.catalog.support import VULKAN, extensions
from refgen.glsl.catalog.versions import ShadingLanguage

if TYPE_CHECKING:
    from refgen.glsl.syntax.preprocess import Preprocessed


def _since(glsl: str, essl: str | None, *extension_names: str) -> Supports:
    names = [f"GL_{name}" for name in extension_names]
    return {
        "glsl": Support(glsl, None, tuple(name for name in names if "ARB" in name), "1.10"),
        "essl": Support(essl, None, tuple(name for name in names if "ARB" not in name), "1.00"),
    }


# By the words that a message uses for each
FEATURES: dict[str, Supports] = {
    "an implicit conversion": _since("1.20", None, "EXT_shader_implicit_conversions"),
    "converting int to uint": _since("4.00", None, "ARB_gpu_shader5", "EXT_shader_implicit_conversions"),
    "an integer operator": _since("1.30", "3.00"),
    "uint": _since("1.30", "3.00"),
    "double": _since("4.00", None, "ARB_gpu_shader_fp64"),
    "a non-square matrix": _since("1.20", "3.00"),
    "an array as a value": _since("1.20", "3.00"),
    "an array sized by its use": _since("1.10", None),
    "an array of arrays": _since("4.30", "3.10", "ARB_arrays_of_arrays"),
    "the length of a vector or matrix": _since("4.20", "3.10", "ARB_shading_language_420pack"),
    "a swizzle of a scalar": _since("4.20", None, "ARB_shading_language_420pack"),
    "an initializer list": _since("4.20", None, "ARB_shading_language_420pack"),
    "a const with a varying value": _since("4.20", None, "ARB_shading_language_420pack"),
    "a global with a varying initial value": _since(
        "1.10", None, "EXT_shader_non_constant_global_initializers"
    ),
    "a uniform with an initial value": _since("1.20", None),
    "switch": _since("1.30", "3.00"),
    "a global in or out": _since("1.30", "3.00"),
    "attribute or varying": {"glsl": Support("1.10", "4.20"), "essl": Support("1.00", "3.00")},
    "overloading a built-in": {"glsl": Support("1.10"), "essl": Support("1.00", "3.00")},
    "a layout qualifier": _since("1.40", "3.00", "ARB_explicit_attrib_location", "ARB_uniform_buffer_object"),
    "a binding": _since("4.20", "3.10", "ARB_shading_language_420pack", "ARB_shader_atomic_counters"),
    "a uniform block": _since("1.40", "3.00", "ARB_uniform_buffer_object"),
    "a buffer block": _since("4.30", "3.10", "ARB_shader_storage_buffer_object"),
    "an in or out block": _since(
        "1.50", "3.20", "ARB_separate_shader_objects", "EXT_shader_io_blocks", "OES_shader_io_blocks"
    ),
    "an image": _since("4.20", "3.10", "ARB_shader_image_load_store"),
    "an atomic counter": _since("4.20", "3.10", "ARB_shader_atomic_counters"),
}
# These change no result.
_HINTS = ("GL_EXT_control_flow_attributes", "GL_ARB_explicit_uniform_location")


@cache
def known_extensions(language: ShadingLanguage) -> frozenset[str]:
    return frozenset(
        [name for name, extension in extensions().items() if language in extension.since and name != VULKAN]
        + [name for feature in FEATURES.values() for name in feature[language].extensions]
        + list(_HINTS)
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
