"""A struct is sampled and compared member by member, each under a name such as `box.low`."""

from collections.abc import Iterator, Mapping

from refgen.glsl.catalog.types import Struct, Type
from refgen.glsl.run.data import Data, leaves
from refgen.glsl.run.values import Array


def members(name: str, type: Type) -> Iterator[tuple[str, Type]]:
    """Those that are no struct themselves. Any other type is its own one member."""
    if isinstance(type, Struct):
        for field, inner in type.fields:
            yield from members(f"{name}.{field}", inner)
    else:
        yield name, type


def assembled(name: str, type: Type, values: Mapping[str, Array]) -> Data:
    if isinstance(type, Struct):
        return tuple(assembled(f"{name}.{field}", inner, values) for field, inner in type.fields)
    return values[name]


def by_member(values: Mapping[str, Data], types: Mapping[str, Type]) -> dict[str, Array]:
    flat: dict[str, Array] = {}
    for name, value in values.items():
        if isinstance(value, tuple):
            flat.update(zip((path for path, _ in members(name, types[name])), leaves(value), strict=True))
        else:
            flat[name] = value
    return flat
