"""The floats that NumPy has no type for, such as bfloat16. An array holds each in a byte or two."""

from functools import cache
from importlib import import_module
from typing import Any

import numpy as np
from numpy.typing import NDArray

from refgen.glsl.catalog.types import MXINT8, Scalar

_MXINT8_ONE = 64  # it is a signed byte with six bits after the point


@cache
def encoded_dtype(scalar: Scalar) -> type[np.generic]:
    # Imported here, since few shaders have these types and `refgen eval` must start quickly.
    dtype: type[np.generic] = (
        np.int8 if scalar.encoding == MXINT8 else getattr(import_module("ml_dtypes"), scalar.encoding)
    )
    return dtype


def is_numpy_float(dtype: np.dtype[Any]) -> bool:
    """False for every encoded float, though one of them gives its `kind` as "f"."""
    return issubclass(dtype.type, np.floating)


def largest(scalar: Scalar) -> float:
    """The largest finite value."""
    return (
        127 / _MXINT8_ONE
        if scalar.encoding == MXINT8
        else float(import_module("ml_dtypes").finfo(encoded_dtype(scalar)).max)
    )


def decoded(scalar: Scalar, values: NDArray[Any]) -> NDArray[Any]:
    """Encoded values as floats, which hold them all exactly. Any others stay as they are."""
    if not scalar.encoding:
        return values
    floats = values.astype(np.float32)
    return floats / _MXINT8_ONE if scalar.encoding == MXINT8 else floats


def encoded(scalar: Scalar, values: NDArray[Any]) -> NDArray[Any]:
    """The nearest values of an encoded type. A tie goes to the even one."""
    if scalar.encoding == MXINT8:
        values = np.clip(np.rint(np.nan_to_num(values) * float(_MXINT8_ONE)), -127, 127)
    with np.errstate(all="ignore"):
        return values.astype(encoded_dtype(scalar))
