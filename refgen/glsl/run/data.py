"""Values of any type, for all lanes.

An array adds a first axis to its element. A struct is a tuple of its members, so an array of structs is a
tuple of arrays. A sampler, image or counter is an int32 handle. A ray query or a hit object is an array of
int32 words, which `rays.state` names.
"""

from collections.abc import Callable, Iterator
from math import prod
from typing import TypeAlias

import numpy as np

from refgen.glsl.catalog.entries import OverloadParameter
from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Struct, Type
from refgen.glsl.limits import RAY_STATE_WORDS
from refgen.glsl.run.values import Array, Mask, dtype_of, unsigned

Data: TypeAlias = Array | tuple["Data", ...]

_WORTH_BLENDING = 8192  # lanes
_FEWEST_HOLDERS = 8  # assumed in counting a cooperative matrix, before the size of a subgroup is known


def leaves(data: Data) -> Iterator[Array]:
    if isinstance(data, tuple):
        for member in data:
            yield from leaves(member)
    else:
        yield data


def each_leaf(function: Callable[..., Array], *values: Data) -> Data:
    """`function` of the matching arrays in values of one type."""
    if isinstance(values[0], tuple):
        return tuple(each_leaf(function, *members) for members in zip(*values, strict=True))
    return function(*values)


def lane_count(data: Data) -> int:
    return max(map(lane_count, data)) if isinstance(data, tuple) else int(data.shape[-1])


def widened(data: Data, lanes: int) -> Data:
    """A copy with `lanes` lanes throughout, which may be changed in place."""
    return each_leaf(lambda leaf: leaf.copy() if leaf.shape[-1] == lanes else leaf.repeat(lanes, -1), data)


def in_lanes(data: Data, lanes: Array) -> Data:
    """The values of some lanes, by number."""
    return each_leaf(lambda leaf: leaf if leaf.shape[-1] == 1 else leaf.take(lanes, -1), data)


def put_lanes(target: Array, lanes: Array, values: Array) -> None:
    """Set some lanes, by number."""
    if target.ndim == 2 and len(target) <= 4:  # row by row is several times quicker
        for row, source in zip(target, values, strict=True):
            row[lanes] = source
    else:
        target[..., lanes] = values


def merged(mask: Mask, chosen: Data, other: Data) -> Data:
    if isinstance(chosen, tuple):
        return tuple(merged(mask, *members) for members in zip(chosen, other, strict=True))
    assert not isinstance(other, tuple)
    if chosen.dtype == np.bool_:
        return (mask & chosen) | (~mask & other)
    return selected(mask, chosen, other)


def selected(mask: Mask, chosen: Array, other: Array) -> Array:
    """As `np.where`, which branches on each lane and so is several times slower when neighbours disagree."""
    if mask.size < _WORTH_BLENDING:
        return np.where(mask, chosen, other)
    kept = unsigned(other)
    bits = (unsigned(chosen) ^ kept) * mask
    bits ^= kept
    return np.asarray(bits.view(chosen.dtype))


def zeros(type: Type, lanes: int = 1, lengths: tuple[int, ...] = (), holders: int = 1) -> Data:
    """`holders` is the number of invocations that share a cooperative matrix."""
    match type:
        case Basic():
            return np.zeros((*lengths, *type.shape, lanes), dtype_of(type.scalar))
        case ArrayOf():
            return zeros(type.element, lanes, (*lengths, type.length or 1), holders)
        case Struct():
            return tuple(zeros(member, lanes, lengths, holders) for _, member in type.fields)
        case Instance() if type.shape:
            return np.zeros((*lengths, share_size(type, holders), lanes), dtype_of(type.scalar))
    return np.zeros((*lengths, *[RAY_STATE_WORDS] * is_object(type), lanes), np.int32)


def share_size(matrix: Instance, holders: int) -> int:
    """How many places each invocation has for the elements of a cooperative matrix."""
    return -(-prod(matrix.shape) // holders)


def holds_matrix(type: Type) -> bool:
    """Whether it is or holds a cooperative matrix."""
    return type.__class__ is not Basic and any(isinstance(part, Instance) for part in parts(type))


def scalar_count(type: Type) -> int:
    """How many scalars a value holds. An array of unknown length counts as one element."""
    match type:
        case Basic():
            return prod(type.shape)
        case ArrayOf():
            return (type.length or 1) * scalar_count(type.element)
        case Struct():
            return sum(scalar_count(member) for _, member in type.fields)
        case Instance():
            return share_size(type, _FEWEST_HOLDERS)
    return RAY_STATE_WORDS if is_object(type) else 1


def parts(type: Type) -> Iterator[Type]:
    """`type` and all the types within it."""
    yield type
    if isinstance(type, ArrayOf):
        yield from parts(type.element)
    elif isinstance(type, Struct):
        for _, member in type.fields:
            yield from parts(member)


def innermost(type: Type) -> Type:
    """What an array, or an array of arrays, is made of."""
    return innermost(type.element) if isinstance(type, ArrayOf) else type


def is_object(type: Type) -> bool:
    """Whether it is a ray query or a hit object, or an array of them."""
    return isinstance(element := innermost(type), Opaque) and element.kind == "object"


def is_copied_back(parameter: OverloadParameter) -> bool:
    """Whether a caller sees what the function does to it. Ray queries and hit objects go by reference."""
    return parameter.direction != "in" or (type(parameter.type) is not Basic and is_object(parameter.type))


def nesting(type: Type) -> int:
    """How many arrays and structs lie within one another."""
    if isinstance(type, Struct):
        return 1 + max(nesting(member) for _, member in type.fields)
    return 1 + nesting(type.element) if isinstance(type, ArrayOf) else 0
