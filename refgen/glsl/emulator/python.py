"""Evaluating GLSL with Python's values going in and NumPy's coming out."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.types import FLOAT, Basic
from refgen.glsl.emulator.evaluation import evaluate
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Value, dtype_of

_SCALARS = {"f": "float", "i": "int", "u": "uint", "b": "bool"}


def evaluate_python(
    expression: str, variables: Mapping[str, ArrayLike], *, catalog: Catalog | None = None
) -> Any:
    catalog = catalog or bundled_catalog()
    value = evaluate(
        expression, {name: _value(name, given, catalog) for name, given in variables.items()}, catalog=catalog
    )
    return value.data[..., 0].copy()[()]


def _value(name: str, given: ArrayLike, catalog: Catalog) -> Value:
    if isinstance(given, str):
        return evaluate(given, catalog=catalog)
    try:
        array = np.asarray(given)
        type = Basic(catalog.types.scalars[_SCALARS[array.dtype.kind]], array.shape)
    except (KeyError, ValueError):
        raise GlslError(f"{name} is not a number, a vector or a matrix") from None
    if array.ndim == 2:
        type = Basic(FLOAT.scalar, array.shape)
    if catalog.types.named(str(type)) != type:
        raise GlslError(f"{name} has the shape {array.shape}, which no GLSL type has")
    with np.errstate(over="ignore"):
        data = array.astype(dtype_of(type.scalar))
    if type.scalar.is_integer and (data != array).any():
        raise GlslError(f"{name} does not fit in a 32-bit {type.scalar}")
    return Value(type, data[..., None])
