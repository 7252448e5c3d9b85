"""Samples for the functions that take a texture or an image."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.random import Generator, default_rng

from refgen.formulas.sampling.batch import Batch, Grade
from refgen.formulas.sampling.numbers import LANES
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.types import UINT, ArrayOf, Basic, Opaque, Type
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.builtins.targets import locate, target_of
from refgen.glsl.run.values import Array, dtype_of

_CONSTANT_SETS = 3


def is_image(type: Type) -> bool:
    return isinstance(type, Opaque) and type.kind == "image"


def is_counter(type: Type) -> bool:
    return isinstance(type, Opaque) and type.kind == "counter"


def is_sampled(type: Type) -> bool:
    """Whether there are samples of a type."""
    if isinstance(type, ArrayOf):
        return bool(type.length) and isinstance(type.element, Basic)
    return isinstance(type, Basic) or (
        isinstance(type, Opaque) and type.kind in ("sampler", "image", "counter", "object")
    )


def stored_type(type: Type) -> Type:
    """What a batch holds for a parameter: a counter's value, or an image's texel."""
    if is_counter(type):
        return UINT
    return Basic(type.scalar) if isinstance(type, Opaque) and is_image(type) else type


def _image_extent(type: Type) -> Array:
    """A width, height and depth that give each lane a texel of its own."""
    target = target_of(type)
    if target.cube and not target.arrayed:
        return np.array([[48], [48], [6]], np.int32)
    flat = (128, 1, 96) if target.arrayed else (128, 96, 1)
    extents = {1: (LANES, 1, 1), 2: flat, 3: (32, 32, 12)}
    return np.array(extents[min(3, target.coordinates + target.arrayed)], np.int32)[:, None]


def image_positions(type: Type) -> Array:
    bounds = target_of(type).bounds(_image_extent(type))[:, 0]
    positions = np.array(np.unravel_index(np.arange(LANES), tuple(bounds)), np.int32)
    return positions[0] if len(bounds) == 1 else positions


def image_with(type: Type, positions: Array | None, cells: Array) -> tuple[StorageImage, Array]:
    """An image that holds `cells` at `positions`, and their places among its texels."""
    extent = _image_extent(type)
    positions = image_positions(type)[..., : len(cells)] if positions is None else positions
    places, _ = locate(positions, target_of(type).bounds(extent))
    texels = np.zeros((*extent[::-1, 0], 4), cells.dtype)
    texels.reshape(-1, 4)[places, 0] = cells
    assert isinstance(type, Opaque)
    format = next(n for n, f in FORMATS.items() if (f.scalar, f.bits) == (type.scalar, (type.scalar.bits,)))
    return StorageImage(texels, format), places


@cache
def _texture(type: Type) -> Texture:
    assert isinstance(type, Opaque)
    target, random = target_of(type), default_rng(0)
    width, height, depth = (16, 16 if target.cube else 8, 8)[: target.dimensions] + (1,) * (
        3 - target.dimensions
    )
    layers = (6 if target.cube else 1) * (4 if target.arrayed else 1)
    levels = []
    for level in range(1 if target.rectangle or "buffer" in type.flags else 5):
        shape = (max(1, depth >> level) * layers, max(1, height >> level), max(1, width >> level), 4)
        texels = random.random(shape) * (1000 if type.scalar.is_integer else 1)
        levels.append(texels.astype(dtype_of(type.scalar)))
    return Texture(levels)


def texture_batches(overload: Overload, draw: int) -> Iterator[Batch]:
    sampler, *parameters = overload.parameters
    constants = frozenset(parameter.name for parameter in parameters if parameter.constant)
    parts = _CONSTANT_SETS if constants else 1
    lanes = LANES // parts
    blank = Batch({}, np.full(lanes, Grade.ORDINARY), np.ones(lanes, bool), "fragment", 4, 4, constants)
    for part in range(parts):
        random = default_rng([draw, part])
        values = {
            p.name: _texture_argument(p, p is parameters[0], sampler.type, lanes, random) for p in parameters
        }
        yield replace(blank, values=values, textures={sampler.name: _texture(sampler.type)})


def _texture_argument(
    parameter: OverloadParameter, is_position: bool, sampler: Type, lanes: int, random: Generator
) -> Array:
    type = parameter.type
    outer = (type.length or 0,) if isinstance(type, ArrayOf) else ()
    element = type.element if isinstance(type, ArrayOf) else type
    assert isinstance(element, Basic)
    shape = (*outer, *element.shape, 1 if parameter.constant else lanes)
    if element.scalar.is_integer:
        low, high = (
            (-2, 3) if parameter.name.startswith("offset") else (0, 3 if parameter.name == "lod" else 4)
        )
        return random.integers(low, high, shape, np.int32).astype(dtype_of(element.scalar))
    if is_position:
        # The pixels of a quad lie close together, so that every mip level is used.
        centres = random.uniform(0.1, 1.2, (*shape[:-1], lanes // 4)).repeat(4, axis=-1)
        steps = random.uniform(-1, 1, shape) * (2 ** random.uniform(-7, -2, lanes // 4)).repeat(4)
        values = (centres + steps) * (6 if target_of(sampler).rectangle else 1)
    elif parameter.name.startswith("dP"):
        values = random.uniform(-1, 1, shape) * 2 ** random.uniform(-6, 0, lanes)
    else:
        values = random.uniform(-1, 4, shape) if parameter.name in ("lod", "bias") else random.random(shape)
    return np.asarray(values, dtype_of(element.scalar))
