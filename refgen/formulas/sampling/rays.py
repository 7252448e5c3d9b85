"""Samples of ray queries, hit objects and the variables of hit shaders, from rays through random scenes."""

from dataclasses import replace
from functools import cache, lru_cache

import numpy as np
from numpy.random import default_rng

from refgen.formulas.sampling.batch import Batch, Grade
from refgen.formulas.sampling.numbers import LANES
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.run.data import is_object
from refgen.glsl.run.rays import traversal
from refgen.glsl.run.rays.properties import VARIABLES, Reading
from refgen.glsl.run.rays.rules import start_ray
from refgen.glsl.run.rays.scene import Geometry, Instance, Scene
from refgen.glsl.run.rays.state import MAX_HIT_KIND, RayFlag, RayState, Status
from refgen.glsl.run.rays.world import World

# The other two mean something else in other stages.
HIT_VARIABLES = tuple(name for name in VARIABLES if name not in ("gl_PrimitiveID", "gl_InstanceID"))
_INSTANCES = 6
_FLAGS = (0, 0, RayFlag.OPAQUE, RayFlag.NO_OPAQUE, RayFlag.FIRST_HIT, RayFlag.CULL_BACK, RayFlag.CULL_FRONT)


@cache
def _scenes() -> tuple[World, tuple[Scene, Scene]]:
    """One scene in two opposite orders, so that no formula can rest on the order of the candidates."""
    random, instances = default_rng(0), []
    for number in range(_INSTANCES):
        points = random.uniform(-3, 3, (2, 2, 3, 3))
        if number == _INSTANCES // 2:
            points = np.sort(points[:, :, :2] / 2, axis=2)
        rotation = np.linalg.qr(random.normal(size=(3, 3)))[0]
        transform = np.c_[rotation * random.uniform(0.6, 1.6, 3), random.uniform(-1, 1, 3)]
        geometries = [Geometry(points[0], opaque=False), Geometry(points[1], opaque=number % 2 == 1)]
        mask, custom_index, record_offset = random.integers(1, 256, 3).tolist()
        instances.append(Instance(geometries, transform, mask, custom_index, record_offset))
    backwards = [
        replace(each, geometries=[replace(part, points=part.points[::-1]) for part in each.geometries[::-1]])
        for each in instances[::-1]
    ]
    scenes = Scene(instances), Scene(backwards)
    return World(scenes), scenes


@lru_cache(maxsize=4)
def _queries(draw: int) -> RayState:
    """Queries that have proceeded once or twice, and have accepted the first candidate in between."""
    (world, scenes), random = _scenes(), default_rng(draw)
    state, everyone = RayState.blank(LANES), np.ones(LANES, bool)
    origin = random.normal(size=(3, LANES))
    origin *= random.uniform(4, 8, LANES) / np.linalg.norm(origin, axis=0)
    direction = (random.uniform(-1, 1, (3, LANES)) - origin) * random.uniform(0.05, 0.5, LANES)
    ray = origin, random.uniform(0, 1, LANES), direction, random.uniform(30, 60, LANES)
    spans = np.array([world.span(scene) for scene in scenes], np.int32).T[:, np.arange(LANES) % 2]
    flags, masks = random.choice(_FLAGS, LANES).astype(np.uint32), random.integers(1, 256, LANES, np.uint32)
    start_ray(
        state, everyone, lambda *fault: None, spans, flags, masks, *(each.astype(np.float32) for each in ray)
    )
    accepts = traversal.proceed(world, state, everyone) & (random.random(LANES) < 0.8)
    is_box = world.is_box[state.candidate.primitive]
    np.copyto(state.candidate.t, random.uniform(state.t_min, state.committed.t), "same_kind", is_box)
    np.copyto(state.candidate.kind, random.integers(0, MAX_HIT_KIND + 1, LANES, np.uint32), where=is_box)
    state.commit(accepts)
    traversal.proceed(world, state, accepts)
    return state


def _hit_objects(draw: int) -> RayState:
    state, random = RayState(_queries(draw).words.copy()), default_rng([draw, 1])
    everyone = np.ones(LANES, bool)
    state.status[:] = np.where(state.committed.primitive, Status.HIT, Status.MISS)
    state.set_record(everyone, random.integers(0, 300, LANES, np.uint32))
    state.time[:], state.has_time[:] = random.random(LANES), random.random(LANES) < 0.8
    state.clear(random.random(LANES) < 0.05, Status.EMPTY)
    return state


def with_objects(batch: Batch, overload: Overload, draw: int) -> Batch:
    """The batch with a query or a hit object for the first parameter."""
    (parameter,) = (each for each in overload.parameters if is_object(each.type))
    state = _hit_objects(draw) if overload.family == "hit_object" else _queries(draw)
    batch = batch.changed({parameter.name: np.arange(LANES, dtype=np.int32)})
    grades = np.full(LANES, Grade.ORDINARY)
    return replace(batch, grades=grades, objects={parameter.name: state.words}, world=_scenes()[0])


def hit_batch(draw: int) -> Batch:
    """The variables of a closest-hit shader, for triangles and for procedural hits."""
    world, queries = _scenes()[0], _queries(draw)
    state = RayState(queries.words[:, queries.committed.primitive != 0])
    values = {name: VARIABLES[name](Reading(world, state, state.committed)) for name in HIT_VARIABLES}
    count = len(state.status)
    return Batch(values, np.full(count, Grade.ORDINARY), np.ones(count, bool), world=world)
