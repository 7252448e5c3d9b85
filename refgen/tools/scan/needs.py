"""The versions and the extensions that uses of built-ins need."""

from collections.abc import Iterable, Mapping

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Target, availability
from refgen.glsl.catalog.support import LANGUAGES, VULKAN_API, ShadingLanguage, Support
from refgen.glsl.check.dialect import Dialect
from refgen.glsl.check.uses import Use

Minimum = Mapping[ShadingLanguage, str | None]  # None where no version has everything


def minimum(uses: Iterable[Use], catalog: Catalog) -> Minimum:
    """The first version of each language that has all the uses, each with its indispensable extensions."""
    granted = [(use, use.supports, use.dialect.enabled.union(_indispensable(use))) for use in uses]

    def has_all(language: ShadingLanguage, version: str) -> bool:
        for use, supports, enabled in granted:
            own = use.dialect.target
            api = VULKAN_API if own.api == VULKAN_API else None
            if not Dialect(Target(language, version, api, own.compatibility), enabled).has(*supports):
                return False
        return True

    return {
        language: next((version for version in versions if has_all(language, version)), None)
        for language, versions in catalog.versions.items()
    }


def extensions(use: Use) -> list[str]:
    """Those that a use relies on: the ones that the shader enables for it, else the ones that it should."""
    routes = (route.extensions for support in _supports(use) for route in support.routes)
    if enabled := [name for route in routes if use.dialect.enabled.issuperset(route) for name in route]:
        return enabled
    if use.is_available:
        return []
    return list(availability(use.dialect.target, *use.supports).extensions) or _indispensable(use)


def _supports(use: Use) -> list[Support]:
    return [supports[language] for language in LANGUAGES for supports in use.supports]


def _indispensable(use: Use) -> list[str]:
    """The extensions of a built-in that no core version of either language has."""
    supports = _supports(use)
    if any(support.added for support in supports):
        return []
    return [name for support in supports for route in support.routes[:1] for name in route.extensions]
