"""Filtering, as OpenGL describes it: the level of detail, wrapping, comparison and blending."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from refgen.glsl.run.builtins import cube
from refgen.glsl.run.builtins.resources import Level, Texture
from refgen.glsl.run.builtins.targets import Addressing
from refgen.glsl.run.values import Array

_COMPARISONS: dict[str, np.ufunc] = {
    "<": np.less,
    "<=": np.less_equal,
    ">": np.greater,
    ">=": np.greater_equal,
    "==": np.equal,
    "!=": np.not_equal,
}
_FARTHEST_TEXEL = 2**30  # keeps a wild coordinate within an integer


class TextureProbe(NamedTuple):
    """A place in a texture for each lane."""

    texture: Texture
    target: Addressing
    position: Array  # (dimensions, lanes); on a cube, within the face
    layer: Array  # on a cube, counting faces
    reference: Array | None  # the depth that a shadow sampler compares with

    def sample(self, lod: Array, offset: Array) -> Array:
        """The filtered texel as (4, lanes), or (1, lanes) from a shadow sampler."""
        lod = accessed_level(self.texture, lod)
        level = self.texture.level(lod.astype(np.intp))
        if not self.texture.blends:
            cell, _ = self._cell(level, offset, 0)
            if self.target.cube:
                cell = np.clip(cell, 0, level.extent[0] - 1)
            return self._texel(level, list(self._wrapped(level, cell)))
        finer = self._blend(level, offset)
        weight = lod - np.floor(lod)
        if not weight.any():
            return finer
        return _lerp(finer, self._blend(self.texture.level(np.ceil(lod).astype(np.intp)), offset), weight)

    def corner(self, offset: Array) -> Array:
        """The first of the four texels that linear filtering of the base level would blend."""
        cell, _ = self._cell(self.texture.base, offset, 0.5)
        return self._texel(self.texture.base, list(self._wrapped(self.texture.base, cell)))

    def _cell(self, level: Level, offset: Array, shift: float) -> tuple[Array, Array]:
        """The texel that holds the position once it is moved back by `shift`, and the place within it."""
        scaled = self.position * _texel_scale(self.target, level) - shift
        scaled = np.fmin(np.fmax(scaled, -_FARTHEST_TEXEL), _FARTHEST_TEXEL)
        cell = np.floor(scaled)
        return cell.astype(np.int32) + offset, scaled - cell

    def _blend(self, level: Level, offset: Array) -> Array:
        cell, weights = self._cell(level, offset, 0.5)
        sides = self._wrapped(level, cell), self._wrapped(level, cell + 1)
        return self._blend_rest(level, sides, weights, [])

    def _blend_rest(self, level: Level, sides: Sequence[Array], weights: Array, chosen: list[Array]) -> Array:
        """Along the axes after those on which a side is `chosen`."""
        axis = len(chosen)
        if axis == len(weights):
            return self._texel(level, chosen)
        low, high = (self._blend_rest(level, sides, weights, [*chosen, side[axis]]) for side in sides)
        return _lerp(low, high, weights[axis])

    def _wrapped(self, level: Level, cell: Array) -> Array:
        size = level.extent[: len(cell)]
        if self.target.cube:
            return cell
        if self.texture.wrap == "clamp" or self.target.rectangle:
            return np.asarray(np.clip(cell, 0, size - 1))
        if self.texture.wrap == "repeat":
            return np.asarray(cell % size)
        within_pair = cell % (2 * size)
        return np.asarray(np.minimum(within_pair, 2 * size - 1 - within_pair))

    def _texel(self, level: Level, cell: Sequence[Array]) -> Array:
        if self.target.cube:
            return self._cube_texel(level, cell[0], cell[1])
        index = self.layer
        for axis in reversed(range(len(cell))):
            index = index * level.extent[axis] + cell[axis]
        return self._read(level, index)

    def _cube_texel(self, level: Level, column: Array, row: Array) -> Array:
        """Cube maps are seamless: beyond an edge lies the next face."""
        own_face, size = self.layer % 6, level.extent[0]

        def read(column: Array, row: Array) -> Array:
            face, column, row = cube.fold(own_face, column, row, size)
            return self._read(level, ((self.layer - own_face + face) * size + row) * size + column)

        texel = read(column, row)
        inner_column, inner_row = np.clip(column, 0, size - 1), np.clip(row, 0, size - 1)
        beyond_corner = (column != inner_column) & (row != inner_row)
        if texel.dtype.kind != "f" or not beyond_corner.any():
            return texel
        # Only three texels meet at a corner, and their mean stands in for the fourth.
        three = read(inner_column, inner_row) + read(column, inner_row) + read(inner_column, row)
        return np.where(beyond_corner, three / 3, texel)

    def _read(self, level: Level, index: Array) -> Array:
        index = index + level.start
        if self.reference is None:
            return self.texture.channels.take(index, axis=1)
        depth = self.texture.channels[:1].take(index, axis=1)
        return np.asarray(_COMPARISONS[self.texture.compare](self.reference, depth), np.float32)


def probe(texture: Texture, target: Addressing, coordinates: Array, reference: Array | None) -> TextureProbe:
    """`coordinates` holds a position or a direction, then the layer if there is one."""
    position = coordinates[: target.coordinates]
    layer = np.zeros(1, np.intp)
    if target.arrayed:
        layers = target.size(texture.base.extent)[-1]
        nearest = np.floor(coordinates[target.coordinates] + 0.5)
        layer = np.fmin(np.fmax(nearest, 0), layers - 1).astype(np.intp)
    if target.cube:
        face = cube.face_towards(position)
        position, layer = np.nan_to_num(cube.project(face, position)), layer * 6 + face
    return TextureProbe(texture, target, position, layer, reference)


def _texel_scale(target: Addressing, level: Level) -> Array:
    """How many texels make one unit of each coordinate."""
    if target.rectangle:
        return np.ones((2, 1), np.float32)
    return level.extent[: target.dimensions].astype(np.float32)


def level_of_detail(
    texture: Texture, target: Addressing, position: Array, gradients: Sequence[Array]
) -> Array:
    """log2 of the number of base texels that a pixel spans, along the screen axis on which it spans more."""
    gradients = [np.atleast_2d(gradient) for gradient in gradients]
    if target.cube:
        face = cube.face_towards(position)
        gradients = [cube.project_gradient(face, position, gradient) for gradient in gradients]
    scale = _texel_scale(target, texture.base)
    along_x, along_y = (np.square(gradient * scale, dtype=np.float64).sum(axis=0) for gradient in gradients)
    return np.asarray(np.log2(np.maximum(along_x, along_y)) / 2, np.float32)


def accessed_level(texture: Texture, lod: Array) -> Array:
    """The level that a look-up reads. A fraction means a blend with the next."""
    if len(texture.levels) == 1:
        return np.zeros(1, np.float32)
    lod = np.fmin(np.fmax(lod, 0), len(texture.levels) - 1)
    return lod if texture.blends else np.ceil(lod + 0.5) - 1


def _lerp(low: Array, high: Array, weight: Array) -> Array:
    return np.asarray(low * (1 - weight) + high * weight)
