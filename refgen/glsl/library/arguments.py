"""Python's values as the arguments of a library's function."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converted
from refgen.glsl.emulator.python import require_held, value_of
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate_any
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, each_leaf, lane_count, widened
from refgen.glsl.run.values import dtype_of


class Argument(NamedTuple):
    given: Any
    type: Type
    data: Data

    def converted(self, name: str, type: Type) -> Data:
        """Python's floats go to a double whole, not by way of the float that `data` holds."""
        if not isinstance(type, Basic) or isinstance(self.data, tuple):
            return self.data
        require_held(name, self.given, type)
        dtype = dtype_of(type.scalar)
        if isinstance(self.given, str) or dtype != np.float64:
            return self.data.astype(dtype)
        exact = np.asarray(self.given, dtype)
        return np.moveaxis(exact, 0, -1) if exact.ndim == self.data.ndim else exact[..., None]


def read_argument(
    name: str, given: Any, expected: Sequence[Type], catalog: Catalog, *, sampled: bool
) -> Argument:
    """`expected` are the types that the overloads take here. Plain values are tried first."""
    if isinstance(given, str):
        return Argument(given, *evaluate_any(given, catalog=catalog))
    wholes = [type for type in dict.fromkeys(expected) if isinstance(type, Struct | ArrayOf)]
    errors = []
    if not wholes or (not isinstance(given, Mapping) and any(isinstance(type, Basic) for type in expected)):
        try:
            value = value_of(name, given, catalog, sampled=sampled)
            if not wholes or any(isinstance(t, Basic) and t.shape == value.type.shape for t in expected):
                return Argument(given, value.type, value.data)
        except GlslError as error:
            errors.append(error)
    found = []
    for type in wholes:
        try:
            found.append(Argument(given, type, _whole(name, given, type, catalog, sampled=sampled)))
        except GlslError as error:
            errors.append(error)
    if found[1:]:
        raise GlslError(f"{name} may be {found[0].type} or {found[1].type}; write it as a string of GLSL")
    if not found:
        raise errors[-1]
    return found[0]


def _whole(name: str, given: Any, type: Struct | ArrayOf, catalog: Catalog, *, sampled: bool) -> Data:
    """A struct is a mapping, or a sequence of its members. An array is a sequence."""
    if isinstance(type, Struct):
        parts = [(f"{name}.{field}", member) for field, member in type.fields]
        fields = [field for field, _ in type.fields]
        if isinstance(given, Mapping) and set(given) == set(fields):
            given = [given[field] for field in fields]
        needs = f"the members {', '.join(fields)}"
    else:
        parts = [(f"{name}[{at}]", type.element) for at in range(type.length or 0)]
        needs = f"{type.length} elements"
        if sampled and isinstance(given, np.ndarray) and given.ndim > 1:
            given = np.moveaxis(given, 1, 0)
        elif sampled:
            raise GlslError(f"{name} must be a NumPy array, with the samples along its first axis")
    is_sequence = isinstance(given, Sequence) or (isinstance(given, np.ndarray) and given.ndim > 0)
    if not is_sequence or len(given) != len(parts):
        raise GlslError(f"{name} is {type}, so it needs {needs}")
    values = []
    for (label, part), each in zip(parts, given, strict=True):
        argument = read_argument(label, each, [part], catalog, sampled=sampled)
        converted(tree.Placeholder(argument.type), part, Context(catalog), 0, label)  # or raises
        values.append(argument.converted(label, part))
    if isinstance(type, Struct):
        return tuple(values)
    lanes = max(map(lane_count, values))
    return each_leaf(lambda *elements: np.stack(elements), *(widened(each, lanes) for each in values))
