"""Comparisons of vectors, component by component."""

from functools import partial

import numpy as np

from refgen.glsl.builtins.registry import PURE

PURE.update(
    {
        "lessThan": np.less,
        "lessThanEqual": np.less_equal,
        "greaterThan": np.greater,
        "greaterThanEqual": np.greater_equal,
        "equal": np.equal,
        "notEqual": np.not_equal,
        "any": partial(np.any, axis=0),
        "all": partial(np.all, axis=0),
        "not": np.logical_not,
    }
)
