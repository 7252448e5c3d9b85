"""Seeded samples of the arguments of any overload."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace

import numpy as np

from refgen.formulas.sampling import numbers
from refgen.formulas.sampling.batch import Batch, Grade
from refgen.formulas.sampling.dispatch import dispatch_batches, is_dispatched
from refgen.formulas.sampling.rays import HIT_VARIABLES, hit_batch, with_objects
from refgen.formulas.sampling.resources import image_positions, is_image, stored_type, texture_batches
from refgen.formulas.sampling.structs import members
from refgen.formulas.sampling.subgroups import among_neighbours, in_subgroups
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import BOOL, INT, ArrayOf, Basic
from refgen.glsl.emulator.neighbours import QUAD_SIZE, Neighbours, neighbours_of, takes_sampler
from refgen.glsl.run.data import is_object
from refgen.glsl.run.values import Array, Mask

_VOTE_ROUNDS = 4
_ELEMENT_SEEDS = 1000  # that are set aside for each array argument


def stage_of(overload: Overload) -> str:
    return neighbours_of([overload]).stage


def batches(
    overload: Overload, draw: int, *, every_size: bool = False, neighbours: Neighbours | None = None
) -> Iterator[Batch]:
    """About 12,000 samples, which differ for each `draw`. A formula may need more `neighbours`."""
    neighbours = neighbours or neighbours_of([overload])
    if overload.name in HIT_VARIABLES:
        yield hit_batch(draw)
    elif is_dispatched(overload.name):
        yield from dispatch_batches(draw)
    elif takes_sampler(overload):
        yield from texture_batches(overload, draw)
    else:
        batch = Batch(_arguments(overload, draw), numbers.GRADES, np.ones(numbers.LANES, bool))
        if any(map(is_object, overload.parameter_types)):
            yield with_objects(batch, overload, draw)
        elif overload.family == "subgroup":
            # A vote has one outcome for a whole subgroup, so it needs more lanes.
            is_vote = every_size and overload.parameter_types == (BOOL,)
            for seed in range(_VOTE_ROUNDS if is_vote else 1):
                yield from in_subgroups(batch, overload, (draw, seed), every_size=every_size)
        elif neighbours.subgroup and overload.family != "derivatives":
            yield from among_neighbours(batch, overload, neighbours, draw, every_size=every_size)
        elif neighbours.quad:
            yield replace(batch, stage="fragment", subgroup_size=QUAD_SIZE, together=QUAD_SIZE)
        else:
            yield batch


def _arguments(overload: Overload, draw: int) -> dict[str, Array]:
    condition = overload.undefined or ""
    limit = max(map(int, re.findall(r"(?<![\w.])\d+(?![\w.])", condition)), default=0)
    values = {}
    parameters = [
        replace(whole, name=name, type=type)
        for whole in overload.parameters
        for name, type in members(whole.name, whole.type)
    ]
    for position, parameter in enumerate(parameters):
        type = stored_type(parameter.type)
        if isinstance(type, ArrayOf) and isinstance(type.element, Basic):
            seeds = range(
                _ELEMENT_SEEDS * (position + 1), _ELEMENT_SEEDS * (position + 1) + (type.length or 0)
            )
            values[parameter.name] = np.stack([numbers.numbers(type.element, seed, draw) for seed in seeds])
        elif parameter.direction == "out" or not isinstance(type, Basic):
            continue
        elif position == 1 and is_image(first := overload.parameters[0].type):
            values[parameter.name] = image_positions(first)
        elif type.shaped() == INT and limit and re.search(rf"\b{parameter.name}\b", condition):
            values[parameter.name] = numbers.counts(type, limit, position, draw)
        elif "non_finite" in overload.traits:
            values[parameter.name] = numbers.with_non_finite(numbers.numbers(type, position, draw))
        else:
            values[parameter.name] = numbers.numbers(type, position, draw)
    return values


def normalised(batch: Batch, names: Collection[str]) -> Batch:
    """The batch with unit vectors for `names`. Plain ones lie along an axis, and so stay exact."""
    changed = {}
    for name in names:
        value = batch.values[name]
        vectors = np.atleast_2d(value).astype(np.float64)
        longest = np.abs(vectors).argmax(axis=0) == np.arange(len(vectors))[:, None]
        directions = vectors / np.abs(vectors).max(axis=0)
        is_axis = (batch.grades == Grade.PLAIN) | ~vectors.any(axis=0)
        directions = np.where(is_axis, np.copysign(longest, vectors), directions)
        changed[name] = (
            (directions / np.linalg.norm(directions, axis=0)).astype(value.dtype).reshape(value.shape)
        )
    return batch.changed(changed)


def within(batch: Batch, accepts: Callable[[Batch], Mask], *, by_component: bool) -> tuple[Batch, Mask]:
    """The samples that a condition accepts, and which lanes those are: others stay if they can be seen.

    `accepts` gives (components, lanes). `by_component` means that no component's row depends on another.
    """

    def wholly(samples: Batch) -> Mask:
        return np.asarray(accepts(samples).all(axis=0))

    good = accepts(batch)
    accepted = np.asarray(good.all(axis=0))
    vectors = {name: value for name, value in batch.values.items() if value.ndim == 2}
    sizes = {len(value) for value in vectors.values()}
    are_independent = batch.together == 1 and not batch.world
    if np.count_nonzero(accepted) < 0.6 * len(accepted) and are_independent and len(sizes) == 1:
        if not by_component:  # so ask it of vectors that repeat one component; broadcast ones would be slower
            repeated = (
                {name: value[[k] * len(value)] for name, value in vectors.items()} for k in range(sizes.pop())
            )
            good = np.array([wholly(batch.changed(values)) for values in repeated])
        if len(good) > 1:
            batch = batch.changed(_with_good_components(vectors, good))
            accepted = wholly(batch)
    if accepted.all():
        return batch, accepted
    lanes = batch.around(accepted)
    return batch.take(lanes), accepted[lanes]


def _with_good_components(vectors: Mapping[str, Array], good: Mask) -> dict[str, Array]:
    """Few vectors meet a condition in every component, so let a good component replace its bad neighbours."""
    lanes = good.shape[-1]
    # Products stand in for np.where, which is slow when neighbouring lanes disagree.
    first_good = np.zeros(lanes, np.int8)
    for k in reversed(range(len(good))):
        first_good += good[k] * (k - first_good)
    chosen = first_good + good * (np.arange(len(good), dtype=np.int8)[:, None] - first_good)
    places = np.multiply(chosen, lanes, dtype=np.intp) + np.arange(lanes)
    return {name: value.take(places) for name, value in vectors.items()}
