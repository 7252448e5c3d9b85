"""Powers, logarithms and roots."""

import numpy as np

from refgen.glsl.run.builtins.registry import PURE, in_double, pure
from refgen.glsl.run.values import Array

PURE.update(
    pow=in_double(np.power),
    exp=in_double(np.exp),
    log=in_double(np.log),
    exp2=in_double(np.exp2),
    log2=in_double(np.log2),
    sqrt=np.sqrt,
)


@pure("inversesqrt")
def inverse_sqrt(x: Array) -> Array:
    return (1 / np.sqrt(x, dtype=np.float64)).astype(x.dtype, copy=False)
