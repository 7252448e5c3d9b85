"""The locations of inputs and outputs, which two variables cannot share."""

from collections.abc import Iterable
from math import ceil

from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.check.context import Context, TakenLocations
from refgen.glsl.check.kinds import scalars_in
from refgen.glsl.check.layouts import Settings
from refgen.glsl.run.data import innermost

_COMPONENTS = 4  # of 32 bits, in a location


def take_locations(
    name: str,
    type: Type,
    storage: str,
    settings: Settings,
    words: Iterable[str],
    context: Context,
    line: int,
) -> None:
    """`type` is what one vertex has of the variable, and `words` are its qualifiers."""
    qualifiers = [context.catalog.words.qualifiers[word] for word in words]
    has_views = any(word.one("counts") == "views" for word in qualifiers)
    if "location" not in settings or not context.dialect or has_views:  # the views share their locations
        return
    element, first = innermost(type), settings.get("component", 0)
    is_vector = isinstance(element, Basic) and len(element.shape) < 2
    width = _width(element) if isinstance(element, Basic) and is_vector else _COMPONENTS
    if "component" in settings and not is_vector:
        context.reject(f"{name} is {type}, so it cannot have a component", line)
    elif first and first + width > _COMPONENTS:
        context.reject(f"{name} does not fit in a location from component {first}", line)
    is_desktop_opengl = context.dialect.target.language == "glsl" and context.api != VULKAN_API
    if (context.stage, storage) == ("vertex", "in") and is_desktop_opengl:
        return  # there, attributes may alias
    locations = range(settings["location"], settings["location"] + _count(type))
    numbers = {(scalar.is_integer, scalar.bits) for scalar in scalars_in(type)}
    modes = {word.name for word in qualifiers if word.role in ("interpolation", "auxiliary")} - {"smooth"}
    own = TakenLocations(name, locations, range(first, first + width), numbers, modes)
    taken = context.locations.setdefault((storage, settings.get("index", 0)), [])
    for other in taken:
        if other.name != name and _overlap(own.locations, other.locations):
            shared = (
                f"{name} and {other.name} both take location {max(locations.start, other.locations.start)}"
            )
            if _overlap(own.components, other.components):
                context.reject(shared, line)
            elif own.numbers != other.numbers:
                context.reject(f"{shared}, so they need the same kind and width of number", line)
            elif differing := own.qualifiers ^ other.qualifiers:
                context.reject(f"{shared}, so both or neither must be {min(differing)}", line)
    taken.append(own)


def _width(type: Basic) -> int:
    """The components that a scalar, a vector or one column takes."""
    return (type.shape[-1] if type.shape else 1) * ceil(type.scalar.bits / 32)


def _count(type: Type) -> int:
    if isinstance(type, ArrayOf):
        return (type.length or 1) * _count(type.element)
    if isinstance(type, Struct):
        return sum(_count(member) for _, member in type.fields)
    if not isinstance(type, Basic):
        return 1
    return ceil(_width(type) / _COMPONENTS) * (type.shape[0] if type.shape[1:] else 1)


def _overlap(first: range, second: range) -> bool:
    return first.start < second.stop and second.start < first.stop
