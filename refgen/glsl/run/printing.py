"""Values as GLSL text and as JSON."""

import math
from operator import itemgetter

import numpy as np

from refgen.glsl.catalog.types import BOOL, FLOAT, INT, ArrayOf, Basic, Struct, Type
from refgen.glsl.run.data import Data, each_leaf, in_lanes
from refgen.glsl.run.encodings import decoded
from refgen.glsl.run.values import Value

Scalar = bool | int | float | str


def literal(type: Type, data: Data, lane: int = 0) -> str:
    """One lane's value as a GLSL expression, with the fewest digits that give it back."""
    if not isinstance(type, Basic):
        return f"{type}({', '.join(literal(part, value) for part, value in _parts(type, data, lane))})"
    is_plain = Basic(type.scalar) in (FLOAT, INT, BOOL)  # its literals need no suffix
    suffix = "" if is_plain or type.scalar.encoding else type.scalar.suffix
    texts = [
        value if isinstance(value, str) else repr(value).lower() + suffix
        for value in scalars(type, data, lane)
    ]
    return f"{type}({', '.join(texts)})" if type.shape or not (is_plain or suffix) else texts[0]


def json_value(value: Value, lane: int = 0) -> list[Scalar]:
    return scalars(value.type, value.data, lane)


def scalars(type: Type, data: Data, lane: int = 0) -> list[Scalar]:
    """One lane's value as a flat list, column by column. What JSON lacks is "nan", "inf" or "-inf"."""
    if not isinstance(type, Basic):
        return [scalar for part, value in _parts(type, data, lane) for scalar in scalars(part, value)]
    assert not isinstance(data, tuple)
    components = decoded(type.scalar, data[..., lane if data.shape[-1] > 1 else 0].ravel())
    if components.dtype.kind != "f":
        return list(components.tolist())
    if type.scalar.encoding:  # they have few digits, and all are worth seeing
        components = components.astype(np.float64)
    numbers = (float(np.format_float_scientific(component)) for component in components)
    return [number if math.isfinite(number) else str(number) for number in numbers]


def _parts(type: Type, data: Data, lane: int) -> list[tuple[Type, Data]]:
    data = in_lanes(data, np.array([lane]))
    if isinstance(type, ArrayOf):
        return [(type.element, each_leaf(itemgetter(i), data)) for i in range(type.length or 0)]
    if isinstance(type, Struct):
        return [(member, value) for (_, member), value in zip(type.fields, data, strict=True)]
    return []
