"""The inputs for which a built-in has no defined result."""

from collections.abc import Sequence

import numpy as np

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.check.conditions import condition_of
from refgen.glsl.check.expressions import check_value
from refgen.glsl.run.interpret.conditions import where_it_holds
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.run.values import Mask


def undefined_mask(overload: Overload, args: Sequence[object], catalog: Catalog) -> Mask:
    """For each lane of the arguments, whether the result is undefined in any component."""
    nowhere = np.zeros(max([arg.shape[-1] for arg in args if isinstance(arg, np.ndarray)], default=1), bool)
    return np.asarray(nowhere | undefined_components(overload, args, catalog).any(0))


def undefined_components(overload: Overload, args: Sequence[object], catalog: Catalog) -> Mask:
    """As (components, lanes), where either may be one that stands for all."""
    with running():
        condition = condition_of(overload, catalog, check_value)
        return where_it_holds(condition, args) if condition else np.zeros((1, 1), bool)
