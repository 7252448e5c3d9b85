"""Angles and trigonometry."""

import numpy as np

from refgen.glsl.run.builtins.registry import PURE, in_double, pure
from refgen.glsl.run.values import Array

PURE.update(
    radians=in_double(np.radians),
    degrees=in_double(np.degrees),
    sin=in_double(np.sin),
    cos=in_double(np.cos),
    tan=in_double(np.tan),
    asin=in_double(np.arcsin),
    acos=in_double(np.arccos),
    sinh=in_double(np.sinh),
    cosh=in_double(np.cosh),
    tanh=in_double(np.tanh),
    asinh=in_double(np.arcsinh),
    acosh=in_double(np.arccosh),
    atanh=in_double(np.arctanh),
)


@pure("atan")
def atan(y: Array, x: Array | None = None) -> Array:
    return in_double(np.arctan)(y) if x is None else in_double(np.arctan2)(y, x)
