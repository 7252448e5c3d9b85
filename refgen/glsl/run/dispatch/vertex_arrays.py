"""The inputs that have an element for each vertex of a primitive or patch.

One is given as a value of its element's type, whose last axis is the vertex: one value for all, one for each
vertex, or one for each vertex of each primitive.
"""

import numpy as np

from refgen.glsl.catalog.types import ArrayOf
from refgen.glsl.errors import GlslError
from refgen.glsl.run.data import Data, each_leaf, lane_count, zeros
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.program import Item
from refgen.glsl.run.values import Array


def primitive_input(
    resources: Resources, primitives: int, vertices: int, primitive: Array, item: Item
) -> Data:
    """The value of any input in each lane. `primitive` has the number of each lane's primitive or patch."""
    if item not in resources.values:
        return zeros(item.type)
    value = resources.value(item)
    if callable(value):
        raise GlslError(f"the input {item.name} needs values, not a function", item.line)
    count, per_primitive = lane_count(value), vertices if item.variable.counted else 1
    fitting = sorted({1, per_primitive, per_primitive * primitives})
    if count not in fitting:
        needed = " or ".join(map(str, fitting))
        raise GlslError(f"{item.name} is given {count} values, but needs {needed}", item.line)
    first = primitive * per_primitive if count > per_primitive else np.zeros(1, np.intp)
    if not item.variable.counted:
        return each_leaf(lambda leaf: leaf.take(first, -1, mode="clip"), value)
    assert isinstance(item.type, ArrayOf)
    positions = first + np.arange(item.type.length or vertices).clip(max=vertices - 1)[:, None]
    return each_leaf(lambda leaf: np.moveaxis(leaf.take(positions, -1, mode="clip"), -2, 0), value)


def vertices_listed(resources: Resources) -> int:
    """The most values that any such input is given, or 0."""
    counts = [
        lane_count(value)
        for item, value in resources.values.items()
        if item.variable.counted and not callable(value)
    ]
    return max(counts, default=0)
