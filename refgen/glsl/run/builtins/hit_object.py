"""The functions of hit objects that run no shader. The others are in `dispatch.ray_pipeline`."""

from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import CallContext, contextual
from refgen.glsl.run.rays import properties
from refgen.glsl.run.rays.properties import Property, Reading
from refgen.glsl.run.rays.state import RayState, Status
from refgen.glsl.run.values import Array


def recorded(context: CallContext, words: Array) -> RayState:
    state = RayState(words)
    problem = "is given a hit object that nothing has traced or recorded"
    context.report(state.having(Status.UNSET), problem, "uninitialized")
    return state


def with_hit(context: CallContext, words: Array) -> RayState:
    state = _with_ray(context, words)
    context.report(state.having(Status.MISS), "is undefined for a miss")
    return state


def _with_ray(context: CallContext, words: Array) -> RayState:
    state = recorded(context, words)
    context.report(state.having(Status.EMPTY), "is undefined for an empty hit object")
    return state


def set_time(context: CallContext, state: RayState, time: Array) -> None:
    context.report(~((time >= 0) & (time <= 1)), "is undefined unless currentTime is from 0 to 1")
    np.copyto(state.time, time, where=context.lanes.active)
    state.has_time[context.lanes.active] = True


@contextual("hitObjectRecordEmptyEXT", "hitObjectRecordEmptyNV")
def record_empty(context: CallContext, words: Array) -> None:
    RayState(words).clear(context.lanes.active, Status.EMPTY)


@contextual("hitObjectRecordMissEXT", "hitObjectRecordMissMotionEXT")
def record_miss(context: CallContext, words: Array, flags: Array, record: Array, *ray: Array) -> None:
    state = RayState(words)
    origin, t_min, direction, t_max, *time = ray
    state.start(context.lanes.active, Status.MISS, flags, origin, t_min, direction, t_max)
    state.set_record(context.lanes.active, record)
    if time:
        set_time(context, state, time[0])


@contextual("hitObjectRecordMissNV", "hitObjectRecordMissMotionNV")
def record_miss_without_flags(context: CallContext, words: Array, *arguments: Array) -> None:
    record_miss(context, words, np.zeros(1, np.uint32), *arguments)


@contextual("hitObjectSetShaderBindingTableRecordIndexEXT")
def set_record(context: CallContext, words: Array, record: Array) -> None:
    recorded(context, words).set_record(context.lanes.active, record)


@contextual("hitObjectGetShaderBindingTableRecordIndexEXT", "hitObjectGetShaderBindingTableRecordIndexNV")
def get_record(context: CallContext, words: Array) -> Array:
    return _with_ray(context, words).record.copy()


@contextual("hitObjectGetCurrentTimeEXT", "hitObjectGetCurrentTimeNV")
def get_time(context: CallContext, words: Array) -> Array:
    state = _with_ray(context, words)
    is_timeless = (state.has_time == 0) & ~state.having(Status.UNSET)
    context.report(is_timeless, "is undefined for a hit object that was made without a time")
    return state.time.copy()


@contextual("hitObjectGetIntersectionTriangleVertexPositionsEXT")
def get_vertices(context: CallContext, words: Array) -> tuple[None, Array]:
    hit = with_hit(context, words).committed
    context.report(context.world.is_box.take(hit.primitive), "is undefined for a box: it needs a triangle")
    return None, context.world.vertices(hit.primitive)


def _has_status(status: Status, context: CallContext, words: Array) -> Array:
    return recorded(context, words).having(status)


def _of_ray(read: Property, context: CallContext, words: Array) -> Array:
    state = _with_ray(context, words)
    return read(Reading(context.world, state, state.committed))


def _of_hit(read: Property, context: CallContext, words: Array) -> Array:
    state = with_hit(context, words)
    return read(Reading(context.world, state, state.committed))


for _name, _function in {
    "hitObjectIsEmpty": partial(_has_status, Status.EMPTY),
    "hitObjectIsMiss": partial(_has_status, Status.MISS),
    "hitObjectIsHit": partial(_has_status, Status.HIT),
    "hitObjectGetRayTMin": partial(_of_ray, properties.t_min),
    "hitObjectGetRayTMax": partial(_of_ray, properties.t),
    "hitObjectGetWorldRayOrigin": partial(_of_ray, properties.origin),
    "hitObjectGetWorldRayDirection": partial(_of_ray, properties.direction),
    "hitObjectGetHitKind": partial(_of_hit, properties.hit_kind),
    "hitObjectGetObjectRayOrigin": partial(_of_hit, properties.object_origin),
    "hitObjectGetObjectRayDirection": partial(_of_hit, properties.object_direction),
    "hitObjectGetObjectToWorld": partial(_of_hit, properties.to_world),
    "hitObjectGetWorldToObject": partial(_of_hit, properties.to_object),
    "hitObjectGetInstanceCustomIndex": partial(_of_hit, properties.custom_index),
    "hitObjectGetInstanceId": partial(_of_hit, properties.instance_id),
    "hitObjectGetGeometryIndex": partial(_of_hit, properties.geometry_index),
    "hitObjectGetPrimitiveIndex": partial(_of_hit, properties.primitive_index),
}.items():
    contextual(f"{_name}EXT", f"{_name}NV")(_function)
contextual("hitObjectGetRayFlagsEXT")(partial(_of_ray, properties.flags))
