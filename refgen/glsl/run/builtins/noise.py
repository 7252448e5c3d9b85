"""The noise functions, which are defined to return zero since GLSL 4.40."""

from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import PURE
from refgen.glsl.run.values import Array


def silence(shape: tuple[int, ...], x: Array) -> Array:
    return np.zeros((*shape, x.shape[-1]), np.float32)


PURE.update({f"noise{size}": partial(silence, (size,) if size > 1 else ()) for size in (1, 2, 3, 4)})
