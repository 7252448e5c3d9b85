"""Evaluating GLSL with Python's values going in and NumPy's coming out."""

import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.types import FLOAT, Basic
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate
from refgen.glsl.run.builtins.registry import PAST_EDGE
from refgen.glsl.run.values import Lanes, Mask, Value, dtype_of

_SCALARS = {"f": "float", "i": "int", "u": "uint", "b": "bool"}


def evaluate_python(
    expression: str, variables: Mapping[str, ArrayLike], *, catalog: Catalog | None = None
) -> Any:
    catalog = catalog or bundled_catalog()
    values = {name: value_of(name, given, catalog) for name, given in variables.items()}
    for name, given in variables.items():
        require_held(name, given, values[name].type)
    with warning_lanes(np.ones(1, bool), 1, "compute", stacklevel=3) as lanes:
        value = evaluate(expression, values, lanes=lanes, catalog=catalog)
    return value.data[..., 0].copy()[()]


@contextmanager
def warning_lanes(active: Mask, subgroup_size: int, stage: str, *, stacklevel: int) -> Iterator[Lanes]:
    """Lanes that give a RuntimeWarning for each fault, once however often a loop repeats it."""
    messages: dict[tuple[str, str], str] = {}

    def report(faulty: Mask, kind: str, message: str) -> None:
        if kind != PAST_EDGE:
            sample = f"in sample {faulty.argmax()}: " if active[1:].any() else ""
            place = message.partition("\n")[2]
            messages.setdefault((kind, place or message), sample + message)

    yield Lanes(active, subgroup_size, stage, report)
    for message in messages.values():
        warnings.warn(message, RuntimeWarning, stacklevel=stacklevel + 2)  # past this frame and contextlib's


def require_held(name: str, given: ArrayLike, type: Basic) -> None:
    """Refuse a number that would wrap, or become infinite, as a component of `type`."""
    if isinstance(given, str):
        return
    array = np.asarray(given)
    with np.errstate(all="ignore"):
        held = array.astype(dtype_of(type.scalar))
    lost = held != array if type.scalar.is_integer else np.isfinite(held) != np.isfinite(array)
    if lost.any():
        raise GlslError(f"{name} has the value {array[lost][0]}, which {type.scalar} cannot hold")


def value_of(name: str, given: ArrayLike, catalog: Catalog, *, sampled: bool = False) -> Value:
    """A Python value as GLSL has it. If `sampled`, the first axis of an array runs over the lanes."""
    if isinstance(given, str):
        return evaluate(given, catalog=catalog)
    try:
        array = np.asarray(given)
        array = np.moveaxis(array, 0, -1) if sampled and array.ndim else array[..., None]
        type = Basic(catalog.types.scalars[_SCALARS[array.dtype.kind]], array.shape[:-1])
    except (KeyError, ValueError):
        raise GlslError(f"{name} is not a number, a vector or a matrix") from None
    if len(type.shape) == 2:
        type = Basic(FLOAT.scalar, type.shape)
    if catalog.types.named(str(type)) != type:
        raise GlslError(f"{name} has the shape {type.shape}, which no GLSL type has")
    with np.errstate(over="ignore"):
        data = array.astype(dtype_of(type.scalar))
    if type.scalar.is_integer and (data != array).any():
        raise GlslError(f"{name} does not fit in a 32-bit {type.scalar}")
    return Value(type, data)
