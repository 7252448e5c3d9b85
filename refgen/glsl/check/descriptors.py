"""Vulkan's descriptors: an array takes one binding, and a binding has one descriptor type."""

from collections.abc import Set

from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.catalog.types import Opaque
from refgen.glsl.check.context import Context
from refgen.glsl.check.layouts import Settings
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost
from refgen.glsl.run.program import Descriptor, Program

# The descriptor types that can serve each kind of resource, the plainest first
_SERVED_BY = {
    "buffer": ("storage buffer",),
    "uniform": ("uniform buffer",),
    "sampler": ("combined image sampler",),
    "texture": ("sampled image", "combined image sampler"),
    "sampling": ("sampler", "combined image sampler"),
    "image": ("storage image",),
    "acceleration": ("acceleration structure",),
    "subpass": ("input attachment",),
}


def _is_for_vulkan(settings: Settings, context: Context) -> bool:
    """Only Vulkan has descriptor sets, so naming one says so too."""
    return "set" in settings or context.api == VULKAN_API


def binding_of(settings: Settings, element: int, context: Context) -> tuple[int | None, int]:
    """The binding of an array's element, and its place there. OpenGL gives each element the next binding."""
    if "binding" not in settings:
        return None, 0
    if _is_for_vulkan(settings, context):
        return settings["binding"], element
    return settings["binding"] + element, 0


def add_descriptor(
    variable: tree.StoredVariable,
    name: str,
    settings: Settings,
    program: Program,
    context: Context,
    line: int,
) -> None:
    if "binding" not in settings or not _is_for_vulkan(settings, context):
        return
    type = innermost(variable.type)
    if not isinstance(type, Opaque):
        types = _SERVED_BY.get(variable.storage, (variable.storage,))
    elif "buffer" in type.flags:
        types = ("storage texel buffer" if type.kind == "image" else "uniform texel buffer",)
    else:
        types = _SERVED_BY.get(type.kind, (type.kind,))
    program.descriptors[variable] = Descriptor(name, settings.get("set", 0), settings["binding"], types, line)


def check_descriptors(program: Program, used: Set[tree.StoredVariable], context: Context) -> None:
    """The resources in use may share a binding only if one descriptor type serves them all.

    A compiler takes any mix, and so does a device with mutable descriptors, but the emulator has none.
    """
    earlier: dict[tuple[int, int], dict[tuple[str, ...], Descriptor]] = {}
    for variable, each in program.descriptors.items():
        if variable not in used:
            continue
        sharers = earlier.setdefault((each.set, each.binding), {})
        for other in sharers.values():
            if set(each.types).isdisjoint(other.types):
                shared = f"{each.name} and {other.name} share set {each.set}, binding {each.binding}"
                cause = f"no descriptor type serves both ({each.types[0]} and {other.types[0]})"
                context.refuse(f"{shared}, but {cause}: give one another binding", each.line, GlslError)
        sharers.setdefault(each.types, each)
