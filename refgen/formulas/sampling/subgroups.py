"""Samples for the functions by which the lanes of a subgroup see one another."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
from numpy.random import Generator, default_rng

from refgen.formulas.sampling.batch import Batch
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.types import UINT
from refgen.glsl.emulator.neighbours import QUAD_SIZE, Neighbours
from refgen.glsl.run.builtins.subgroups import as_ballot
from refgen.glsl.run.values import Array

# A loop over the lanes takes time in proportion to the size, so only one overload takes the large ones.
SIZES, MORE_SIZES = (4, 8), (1, 2, 32, 64, 128)

_CHANCES_OF_ACTIVE = (1, 1, 1, 1, 1, 0.9, 0.7, 0.4)
_CHUNK = 128


def in_subgroups(
    batch: Batch, overload: Overload, seed: tuple[int, int], *, every_size: bool
) -> Iterator[Batch]:
    """The batch, dealt out among subgroups of several sizes, with some lanes inactive."""
    random = default_rng(seed)
    sizes = _sizes(every_size=every_size, whole_quads="within_quad" in overload.traits)
    constant = next((each.name for each in overload.parameters if each.constant and each.type == UINT), None)
    settings = [(size, cluster) for size in sizes for cluster in (_clusters(size) if constant else [0])]
    chunks = np.arange(len(batch)).reshape(-1, _CHUNK)
    for number, (size, cluster) in enumerate(settings):
        part = batch.take(chunks[number :: len(settings)].ravel())
        count = len(part) // size
        active = random.random(len(part)) < random.choice(_CHANCES_OF_ACTIVE, count).repeat(size)
        values = {
            parameter.name: _argument(part.values[parameter.name], overload, parameter, size, random)
            for parameter in overload.parameters
        }
        if constant:
            values[constant] = np.array([cluster], np.uint32)
        constants = frozenset([constant] if constant else [])
        yield replace(
            part, values=values, active=active, subgroup_size=size, together=size, constants=constants
        )


def among_neighbours(
    batch: Batch, overload: Overload, neighbours: Neighbours, draw: int, *, every_size: bool
) -> Iterator[Batch]:
    """As `in_subgroups`, for a function whose arguments are ordinary values. A quad stays whole."""
    random = default_rng(draw)
    sizes = _sizes(every_size=every_size, whole_quads=neighbours.quad or "within_quad" in overload.traits)
    unit = QUAD_SIZE if neighbours.quad else 1
    chunks = np.arange(len(batch)).reshape(-1, _CHUNK)
    for number, size in enumerate(sizes):
        part = batch.take(chunks[number :: len(sizes)].ravel())
        chances = random.choice(_CHANCES_OF_ACTIVE, len(part) // size).repeat(size // unit)
        active = (random.random(len(chances)) < chances).repeat(unit)
        yield replace(part, active=active, stage=neighbours.stage, subgroup_size=size, together=size)


def _sizes(*, every_size: bool, whole_quads: bool) -> list[int]:
    return [size for size in SIZES + MORE_SIZES * every_size if size >= QUAD_SIZE or not whole_quads]


def _clusters(size: int) -> list[int]:
    return sorted({1, 2, 4} & set(range(size + 1)) if size <= 4 else {size // 4, size})


def _partitions(lanes: int, size: int, random: Generator) -> Array:
    """Ballots that divide each subgroup into up to four parts."""
    part = random.integers(0, random.integers(1, 5, (lanes // size, 1)), (lanes // size, size))
    return as_ballot((part[:, :, None] == part[:, None, :]).reshape(lanes, size))


def _argument(
    values: Array, overload: Overload, parameter: OverloadParameter, size: int, random: Generator
) -> Array:
    position, lanes = overload.parameters.index(parameter), values.shape[-1]
    first_lanes = np.arange(lanes) // size * size
    if position > 0 and "partitioned" in overload.traits:
        return _partitions(lanes, size, random)
    if position > 0 and values.dtype == np.uint32:  # it names lanes, or a distance between lanes
        reach = 4 if "within_quad" in overload.traits else size
        values = random.integers(0, reach, values.shape, np.uint32)
    if "uniform_argument" in overload.traits and position >= min(1, len(overload.parameters) - 1):
        return values.take(first_lanes, axis=-1)
    if position > 0:
        return values
    # Votes differ only where nearly all lanes agree.
    chances = random.choice((0, 0, 0, 0, 1, 1 - 1 / size, 1 - 2 / size), lanes // size).repeat(size)
    return values.take(np.where(random.random(lanes) < chances, first_lanes, np.arange(lanes)), axis=-1)
