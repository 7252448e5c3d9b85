"""Samples for the compute and subgroup variables, which come from the emulator's own dispatches."""

from collections.abc import Iterator
from functools import cache

import numpy as np

from refgen.formulas.sampling.batch import Batch, Grade
from refgen.formulas.sampling.rays import HIT_VARIABLES
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Accuracy, Overload, OverloadParameter
from refgen.glsl.run.dispatch.grid import Size, dispatch_variables

# The groups, the local size and the subgroup size. No two axes are alike, so none can stand in for another.
_DISPATCHES = (
    ((2, 1, 1), (2, 1, 1), 1),
    ((3, 2, 4), (2, 3, 5), 4),
    ((2, 5, 3), (7, 2, 3), 8),
    ((1, 3, 2), (16, 8, 1), 16),
    ((5, 1, 2), (3, 11, 4), 32),
    ((4, 3, 1), (5, 4, 9), 64),
    ((3, 2, 2), (13, 6, 5), 128),
    ((40, 1, 1), (1, 1, 6), 2),
)


def is_dispatched(name: str) -> bool:
    """Whether a dispatch, or a hit, gives a variable its value."""
    return name in HIT_VARIABLES or name in dispatch_batch(*_DISPATCHES[0]).values


def variable_as_function(name: str, catalog: Catalog) -> Overload:
    """A function that takes all the variables of a dispatch or of a hit, and gives one of them."""
    together = HIT_VARIABLES if name in HIT_VARIABLES else dispatch_batch(*_DISPATCHES[0]).values
    names = filter(catalog.__contains__, together)
    inputs = {each: OverloadParameter(catalog[each].declarations[0].type, each) for each in names}
    builtin = catalog[name]
    accuracy = Accuracy(stated=name not in HIT_VARIABLES)
    return Overload(
        name, inputs[name].type, tuple(inputs.values()), builtin.support, builtin.stages, None, accuracy
    )


def dispatch_batches(draw: int) -> Iterator[Batch]:
    """Each draw pairs the shapes with other subgroup sizes, until none is left."""
    sizes = [size for *_, size in _DISPATCHES]
    for at, (groups, local_size, _) in enumerate(_DISPATCHES if draw < len(sizes) else ()):
        yield dispatch_batch(groups, local_size, sizes[at - draw])


@cache
def dispatch_batch(groups: Size, local_size: Size, subgroup_size: int) -> Batch:
    values, active = dispatch_variables(groups, local_size, subgroup_size)
    return Batch(values, np.full(len(active), Grade.PLAIN), active, "compute", subgroup_size, subgroup_size)
