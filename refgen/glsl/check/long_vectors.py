"""Built-in functions of long and cooperative vectors, which have the overloads that a `vec4` has."""

from collections.abc import Sequence

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Builtin, Overload
from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import LONGEST_SHORT_VECTOR, Basic, Type
from refgen.glsl.check.kinds import number_in


def long_among(builtin: Builtin, types: Sequence[Type]) -> Type | None:
    """The first such vector among the arguments, if the others agree with it."""
    long = [type for type in types if _is_long(type)]
    if not long:
        return None
    if isinstance(first := long[0], Basic):
        agree = all(isinstance(each, Basic) and each.shape == first.shape for each in long)
    else:
        agree = "on_cooperative_vectors" in builtin.traits and len(set(long)) == 1
    return first if agree else None


def shortened(type: Type) -> Type:
    if isinstance(type, Basic | Instance) and _is_long(type):
        return Basic(type.scalar, (LONGEST_SHORT_VECTOR,))
    return type


def takes_any_length(overload: Overload, types: Sequence[Type], catalog: Catalog) -> bool:
    """Whether the long vectors, and they alone, stand where its prototype has a generic size."""
    pairs = zip(overload.prototype.parameters, types, strict=False)
    return all(_is_generic(parameter.type, catalog) == _is_long(type) for parameter, type in pairs)


def result_of(overload: Overload, long: Type, catalog: Catalog) -> Type:
    returns = overload.returns
    if not (isinstance(returns, Basic) and _is_generic(overload.prototype.returns, catalog)):
        return returns
    return returns.shaped(*long.shape) if isinstance(long, Basic) else long


def _is_long(type: Type) -> bool:
    return type.is_long_vector if isinstance(type, Basic) else bool(number_in(type, "components"))


def _is_generic(printed: str, catalog: Catalog) -> bool:
    return len({type.shape for type in catalog.types.members(printed) if isinstance(type, Basic)}) > 1
