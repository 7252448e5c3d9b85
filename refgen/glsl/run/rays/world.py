"""The scenes of a run as one table, so that a number identifies any primitive in any lane."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from refgen.glsl.run.rays.scene import Instance, Scene
from refgen.glsl.run.values import Array, Mask

_PADDING = 1e-6  # of a bounding box, relative to its coordinates, so that rounding loses no hit


class Placed:
    """An instance, whose primitives have the numbers from `first` up to `end`."""

    def __init__(self, instance: Instance, number: int, first: int) -> None:
        self.instance, self.number, self.first = instance, number, first
        geometries = instance.geometries
        counts = [len(geometry.points) for geometry in geometries]
        self.end = first + sum(counts)
        self.has_boxes = geometries[0].has_boxes
        self.points = np.concatenate([geometry.points for geometry in geometries])
        self.geometry = np.arange(len(counts)).repeat(counts)
        self.primitive = np.concatenate([np.arange(count) for count in counts])
        opaque = np.array([geometry.opaque for geometry in geometries])
        self.opaque: Mask = ((opaque | instance.force_opaque) & (not instance.force_no_opaque)).repeat(counts)
        # Matrices are indexed as in GLSL, by column first.
        self.to_world: Array = instance.transform.T
        inverse = np.linalg.inv(np.vstack([instance.transform, [0.0, 0.0, 0.0, 1.0]]))
        self.to_object: Array = inverse[:3].T.astype(np.float32) + np.float32(0)  # which turns -0 into 0
        self._bounds: dict[tuple[int, int], Array] = {}

    def bounds(self, start: int, stop: int) -> Array:
        """The two corners of a box around some of its primitives."""
        if (start, stop) not in self._bounds:
            points = self.points[start:stop].reshape(-1, 3).astype(np.float64)
            margin = np.abs(points).max() * _PADDING
            self._bounds[start, stop] = np.array([points.min(0) - margin, points.max(0) + margin])
        return self._bounds[start, stop]

    @cached_property
    def edges(self) -> Array:
        """Plücker coordinates of the edge opposite each vertex, as (triangles, 3, 6)."""
        starts, ends = (side.astype(np.float64) for side in self._edge_ends)
        return np.concatenate([np.cross(starts, ends), starts - ends], -1)

    @cached_property
    def normals(self) -> Array:
        first, second, third = self.points.astype(np.float64).transpose(1, 0, 2)
        return np.cross(second - first, third - first)

    @cached_property
    def shares_edge(self) -> Mask:
        """Whether a triangle with the same winding adjoins each edge, as (triangles, 3)."""
        starts, ends = (side + np.float32(0) for side in self._edge_ends)
        forward, backward = (
            np.ascontiguousarray(np.concatenate(pair, -1)).view("V24")[..., 0]
            for pair in ((starts, ends), (ends, starts))
        )
        return np.isin(forward, backward)

    @property
    def _edge_ends(self) -> tuple[Array, Array]:
        return self.points[:, [1, 2, 0]], self.points[:, [2, 0, 1]]


class World:
    """Primitives are numbered from 1, by scene, instance and geometry. Number 0 stands for none."""

    def __init__(self, scenes: Iterable[Scene]) -> None:
        self.placed: list[Placed] = []
        self._spans: dict[Scene, tuple[int, int]] = {}  # the first number of each, and the end
        end = 1
        for scene in dict.fromkeys(scenes):
            first = end
            for number, instance in enumerate(scene.instances):
                if any(len(geometry.points) for geometry in instance.geometries):
                    self.placed.append(Placed(instance, number, end))
                    end = self.placed[-1].end
            self._spans[scene] = first, end
        placed = self.placed
        # By primitive
        self.geometry_index = _joined(each.geometry for each in placed)
        self.primitive_index = _joined(each.primitive for each in placed)
        self.is_opaque = _joined(each.opaque for each in placed) != 0
        self.is_box = _joined(np.full(len(each.points), each.has_boxes) for each in placed) != 0
        self._owner = _joined(np.full(len(each.points), row) for row, each in enumerate(placed, 1))
        self.instance_id = self._by_primitive([each.number for each in placed])
        self.custom_index = self._by_primitive([each.instance.custom_index for each in placed])
        self.record_offset = self._by_primitive([each.instance.record_offset for each in placed]).view(
            np.uint32
        )
        # By instance
        self._to_world = np.stack([np.zeros((4, 3), np.float32), *(each.to_world for each in placed)], -1)
        self._to_object = np.stack([np.zeros((4, 3), np.float32), *(each.to_object for each in placed)], -1)

    def span(self, scene: object) -> tuple[int, int]:
        """The number of a scene's first primitive, and the end. Any other resource has none."""
        return self._spans[scene] if isinstance(scene, Scene) else (0, 0)

    def to_world(self, primitives: Array) -> Array:
        return self._to_world.take(self._owner.take(primitives), -1)

    def to_object(self, primitives: Array) -> Array:
        return self._to_object.take(self._owner.take(primitives), -1)

    def vertices(self, primitives: Array) -> Array:
        return self._vertices.take(primitives, -1)

    @cached_property
    def _vertices(self) -> Array:
        table = np.zeros((3, 3, len(self._owner)), np.float32)
        for each in self.placed:
            if not each.has_boxes:
                table[..., each.first : each.end] = each.points.transpose(1, 2, 0)
        return table

    def _by_primitive(self, by_instance: list[int]) -> Array:
        return np.array([0, *by_instance], np.int32).take(self._owner)


def _joined(parts: Iterable[Array]) -> Array:
    return np.concatenate([[0], *parts]).astype(np.int32)


def transformed(matrix: Array, vector: Array, *, is_point: bool) -> Array:
    """`matrix * vec4(vector, is_point)`, rounded once. Both have lanes."""
    total = matrix[3].astype(np.float64) * is_point
    for column, component in zip(matrix[:3].astype(np.float64), vector, strict=True):
        total = total + column * component
    return np.asarray(total, np.float32)
