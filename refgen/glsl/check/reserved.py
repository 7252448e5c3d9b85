"""The words that cannot be names."""

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import VULKAN, Target
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.check.dialect import Dialect


def is_reserved(name: str, catalog: Catalog, dialect: Dialect | None) -> bool:
    """With no dialect, the latest GLSL decides. Vulkan's words, such as `sampler`, are names elsewhere."""
    supports = catalog.words.reserved.get(name, [])
    if catalog.types.named(name):
        supports = [*supports, catalog.type_support(name)]
    if not supports:
        return False
    target, enabled = dialect or Dialect(Target("glsl", catalog.versions["glsl"][-1]))
    return Dialect(target, enabled if target.api == VULKAN_API else enabled - {VULKAN}).has(*supports)
