"""The words that cannot be names."""

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.support import VULKAN_API, Supports
from refgen.glsl.check.dialect import Dialect


def reservations(name: str, catalog: Catalog) -> list[Supports]:
    """When `name` is a keyword or a reserved word."""
    supports = catalog.words.reserved.get(name, [])
    return [*supports, catalog.type_support(name)] if catalog.types.named(name) else supports


def is_reserved(name: str, catalog: Catalog, dialect: Dialect | None) -> bool:
    """With no dialect, the latest GLSL decides. Vulkan's words, such as `sampler`, are names elsewhere."""
    supports = reservations(name, catalog)
    if not supports:
        return False
    target, enabled = dialect or Dialect(Target("glsl", catalog.versions["glsl"][-1]))
    return Dialect(target, enabled if target.api == VULKAN_API else enabled - {VULKAN}).has(*supports)


def is_always_reserved(name: str, catalog: Catalog) -> bool:
    return all(is_reserved(name, catalog, Dialect(target)) for target in catalog.targets.values())
