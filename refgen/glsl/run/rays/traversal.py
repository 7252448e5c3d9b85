"""Finds what rays hit.

The opaque triangles are settled first. The other candidates then come in the order of the scene. Runs of
consecutive primitives are skipped by their bounding boxes, which changes neither the order nor any result.
"""

from typing import NamedTuple

import numpy as np

from refgen.glsl.run.rays.state import BACK_FACING, FRONT_FACING, RayFlag, RayState, Status
from refgen.glsl.run.rays.world import Placed, World, transformed
from refgen.glsl.run.values import Array, Mask

_BLOCK_LANES = 2**14  # whose rays stay in the processor's cache
# A run of primitives is not split if it is this short, or makes this few pairs with the rays.
_SHORT_RUN, _FEW_PAIRS = 4, 2**13


def proceed(world: World, state: RayState, active: Mask) -> Mask:
    """Move some lanes to their next candidate, and give those that have one."""
    fresh = np.flatnonzero(active & state.having(Status.READY))
    state.status[active] = Status.FINISHED
    for settles, lanes in ((True, fresh), (False, np.flatnonzero(active))):
        for start in range(0, len(lanes), _BLOCK_LANES):
            block = lanes[start : start + _BLOCK_LANES]
            for placed in world.placed:
                _Search(placed, state, settles_opaque=settles).run(block)
    return active & state.having(Status.AT_CANDIDATE)


def is_opaque(by_geometry: Mask, flags: Array) -> Mask:
    return np.asarray((by_geometry | (flags & RayFlag.OPAQUE != 0)) & (flags & RayFlag.NO_OPAQUE == 0))


class _Rays(NamedTuple):
    """In the space of one instance."""

    lanes: Array
    rows: Array

    @property
    def origin(self) -> Array:
        return self.rows[0:3]

    @property
    def direction(self) -> Array:
        return self.rows[3:6]

    @property
    def line(self) -> Array:
        """Plücker coordinates: the direction, and its cross product with the origin."""
        return self.rows[3:9]

    def where(self, chosen: Mask) -> "_Rays":
        if chosen.all():
            return self
        kept = np.flatnonzero(chosen)
        return _Rays(self.lanes.take(kept), self.rows.take(kept, 1))


class _Hits(NamedTuple):
    """Pairs of a primitive and a ray that meet, in the order of the primitives."""

    primitives: Array  # within the instance
    lanes: Array
    t: Array
    kind: Array
    barycentrics: Array


class _Search:
    """In one instance, either for the opaque triangle to commit or for the next candidate to offer."""

    def __init__(self, placed: Placed, state: RayState, *, settles_opaque: bool) -> None:
        self.placed, self.state, self.settles_opaque = placed, state, settles_opaque

    def run(self, lanes: Array) -> None:
        placed, state = self.placed, self.state
        flags = state.flags.take(lanes)
        skip = RayFlag.SKIP_BOXES if placed.has_boxes else RayFlag.SKIP_TRIANGLES
        sees = (state.cull_mask.take(lanes) & placed.instance.mask != 0) & (flags & skip == 0)
        sees &= self._wants(placed.opaque.any(), flags) | self._wants(placed.opaque.all(), flags)
        lanes = lanes[sees]
        lanes = lanes[self._is_open(lanes, len(placed.points)) & (state.end.take(lanes) >= placed.end)]
        if not len(lanes):
            return
        matrix = placed.to_object[..., None]
        rows = np.empty((9, len(lanes)))
        rows[0:3] = transformed(matrix, state.origin.take(lanes, 1), is_point=True)
        rows[3:6] = transformed(matrix, state.direction.take(lanes, 1), is_point=False)
        rows[6:9] = np.cross(rows[3:6], rows[0:3], axis=0)
        self._visit(_Rays(lanes, rows), 0, len(placed.points))

    def _wants(self, by_geometry: Mask | np.bool_, flags: Array) -> Mask:
        """Whether primitives of some opacity are of the kind that is looked for, and are not culled."""
        opaque = is_opaque(np.asarray(by_geometry), flags)
        is_culled = np.where(opaque, flags & RayFlag.CULL_OPAQUE, flags & RayFlag.CULL_NO_OPAQUE) != 0
        return np.asarray(((opaque & (not self.placed.has_boxes)) == self.settles_opaque) & ~is_culled)

    def _is_open(self, lanes: Array, stop: int) -> Mask:
        """Whether lanes are still looking, and have yet to pass the primitive before `stop`."""
        state = self.state
        is_looking = state.status.take(lanes) == Status.FINISHED.value
        return np.asarray(is_looking & (state.cursor.take(lanes) < self.placed.first + stop))

    def _visit(self, rays: _Rays, start: int, stop: int) -> None:
        near = self._cross_boxes(self.placed.bounds(start, stop)[None], rays)[0]
        rays = rays.where(near & self._is_open(rays.lanes, stop))
        if not len(rays.lanes):
            return
        if stop - start > _SHORT_RUN and (stop - start) * len(rays.lanes) > _FEW_PAIRS:
            middle = (start + stop) // 2
            self._visit(rays, start, middle)
            self._visit(rays, middle, stop)
        else:
            test = self._boxes if self.placed.has_boxes else self._triangles
            self._take(test(rays, start, stop))

    def _cross_boxes(self, corners: Array, rays: _Rays) -> Mask:
        """As (boxes, rays)."""
        enters, leaves = self.state.t_min.take(rays.lanes), self.state.committed.t.take(rays.lanes)
        for axis in range(3):
            # Adding 0 turns -0 into 0. A ray that lies in a face gives NaN, which fmax and fmin pass over.
            direction = rays.direction[axis] + 0.0
            low, high = (corners[:, :, axis].T[..., None] - rays.origin[axis]) / direction
            enters = np.fmax(enters, np.where(direction < 0, high, low))
            leaves = np.fmin(leaves, np.where(direction < 0, low, high))
        return np.asarray((enters <= leaves) & (enters < np.inf))

    def _boxes(self, rays: _Rays, start: int, stop: int) -> _Hits:
        boxes, columns = self._cross_boxes(self.placed.points[start:stop], rays).nonzero()
        blank = np.zeros((2, len(boxes)), np.float32)
        return _Hits(boxes + start, rays.lanes[columns], blank[0], np.zeros(len(boxes), np.uint32), blank)

    def _triangles(self, rays: _Rays, start: int, stop: int) -> _Hits:
        placed = self.placed
        # Two triangles get exactly opposite values for the edge that they share, so no ray slips between.
        sides = np.einsum("tek,kr->etr", placed.edges[start:stop], rays.line)
        above, below = (sides > 0).any(0), (sides < 0).any(0)
        triangles, columns = (above ^ below).nonzero()
        sides = sides[:, triangles, columns]
        triangles += start
        total = sides.sum(0)
        normals, direction = placed.normals[triangles].T, rays.direction[:, columns]
        to_plane = placed.points[triangles, 0].T - rays.origin[:, columns]
        t = ((normals * to_plane).sum(0) / (normals * direction).sum(0)).astype(np.float32)
        lanes = rays.lanes[columns]
        is_front = (total < 0) != placed.instance.flip_facing
        keep = (t > self.state.t_min[lanes]) & (t < self.state.committed.t[lanes])
        if not placed.instance.cull_disable:
            keep &= self.state.flags[lanes] & np.where(is_front, RayFlag.CULL_FRONT, RayFlag.CULL_BACK) == 0
        edges, pairs = (sides == 0).nonzero()
        if len(pairs):
            keep[pairs[self._yields_edge(triangles[pairs], edges, direction[:, pairs], total[pairs])]] = False
        kind = np.where(is_front, FRONT_FACING, BACK_FACING)
        hits = _Hits(triangles, lanes, t, kind, (sides[1:] / total + 0.0).astype(np.float32))
        return _Hits(*(each[..., keep] for each in hits))

    def _yields_edge(self, triangles: Array, edges: Array, direction: Array, total: Array) -> Mask:
        """A ray through a shared edge hits only the triangle that it would if it were moved a little."""
        shift = np.cross(self.placed.edges[triangles, edges, 3:], direction.T)
        leading = shift[np.arange(len(shift)), (shift != 0).argmax(1)]
        return np.asarray(self.placed.shares_edge[triangles, edges] & ((leading > 0) != (total > 0)))

    def _take(self, hits: _Hits) -> None:
        state, numbers = self.state, hits.primitives + self.placed.first
        flags = state.flags[hits.lanes]
        is_wanted = self._wants(self.placed.opaque[hits.primitives], flags)
        chosen = np.flatnonzero(is_wanted & (numbers >= state.cursor[hits.lanes]))
        if self.settles_opaque:
            distance = np.where(flags & RayFlag.FIRST_HIT, 0, hits.t)
            chosen = chosen[np.argsort(distance[chosen], kind="stable")]
        lanes, first = np.unique(hits.lanes[chosen], return_index=True)
        chosen = chosen[first]
        candidate = state.candidate
        candidate.primitive[lanes], candidate.t[lanes] = numbers[chosen], hits.t[chosen]
        candidate.kind[lanes], candidate.barycentrics[:, lanes] = (
            hits.kind[chosen],
            hits.barycentrics[:, chosen],
        )
        if self.settles_opaque:
            state.commit(lanes)
        else:
            state.status[lanes], state.cursor[lanes] = Status.AT_CANDIDATE, numbers[chosen] + 1
