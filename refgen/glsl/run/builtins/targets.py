"""How each type of sampler or image is addressed."""

from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.types import Opaque, Type
from refgen.glsl.run.values import Array, Mask


class Addressing(NamedTuple):
    dimensions: int  # of one layer or face
    arrayed: bool
    cube: bool
    shadow: bool
    rectangle: bool  # its coordinates count texels

    @property
    def coordinates(self) -> int:
        """How many components give a position, before any layer."""
        return 3 if self.cube else self.dimensions

    def bounds(self, extent: Array) -> Array:
        """The range of each whole-number coordinate, from a width, height and depth."""
        if self.dimensions == 1 and self.arrayed:
            return np.stack([extent[0], extent[1] * extent[2]])
        return extent[: self.coordinates + (self.arrayed and not self.cube)]

    def size(self, extent: Array) -> Array:
        """What `textureSize` and `imageSize` give."""
        size = self.bounds(extent)
        if self.cube:
            return np.stack([size[0], size[1], size[2] // 6]) if self.arrayed else size[:2]
        return size if len(size) > 1 else size[0]


def target_of(type: Type) -> Addressing:
    assert isinstance(type, Opaque)
    return Addressing(type.dimensions, *(flag in type.flags for flag in Addressing._fields[1:]))


def locate(position: Array, bounds: Array) -> tuple[Array, Mask]:
    """The index of each lane's texel (0 if it has none), and whether it has one."""
    position = np.atleast_2d(position)
    # Seen as unsigned, a negative coordinate is too large.
    inside = np.asarray((position.view(np.uint32) < bounds.view(np.uint32)).all(axis=0))
    index = position[-1].astype(np.intp)
    for axis in reversed(range(len(position) - 1)):
        index = index * bounds[axis]
        index += position[axis]
    return index if inside.all() else np.where(inside, index, 0), inside
