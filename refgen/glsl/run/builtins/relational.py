"""Comparisons of vectors, component by component."""

import numpy as np

from refgen.glsl.run.builtins.registry import PURE

PURE.update(
    {
        "lessThan": np.less,
        "lessThanEqual": np.less_equal,
        "greaterThan": np.greater,
        "greaterThanEqual": np.greater_equal,
        "equal": np.equal,
        "notEqual": np.not_equal,
        "any": np.logical_or.reduce,
        "all": np.logical_and.reduce,
        "not": np.logical_not,
    }
)
