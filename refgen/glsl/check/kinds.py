"""What sort of type a type is."""

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import Basic, Opaque, Scalar, Type
from refgen.glsl.run.data import innermost, parts

UNKNOWN = Opaque("?", "unknown")  # in a survey, the type of what has a mistake in it

# These opaque types are values, which can be assigned and returned.
_VALUE_KINDS = ("reference", "cooperative", "tensor", "foreign", "unknown")


def number_in(type: Type, parameter: str) -> int | None:
    """An argument of a type that has such a parameter."""
    return type.numbers.get(parameter) if isinstance(type, Instance) else None


def kind_of(type: Type) -> str:
    """That of an opaque type or of an array of one, and "" for any other."""
    return element.kind if isinstance(element := innermost(type), Opaque) else ""


def holds_opaque(type: Type) -> bool:
    """Whether it is or holds `void`, or a handle such as a sampler."""
    if isinstance(type, Basic):
        return False
    return any(isinstance(part, Opaque) and _is_handle(part) for part in parts(type))


def _is_handle(type: Opaque) -> bool:
    return type.kind not in _VALUE_KINDS or "resource" in type.flags


def scalars_in(type: Type) -> set[Scalar]:
    return {part.scalar for part in parts(type) if isinstance(part, Basic)}
