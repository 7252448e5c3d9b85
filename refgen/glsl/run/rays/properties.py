"""What can be read of a ray and its hit. Queries, hit objects and the built-in variables all share these."""

from collections.abc import Callable
from typing import NamedTuple

from refgen.glsl.run.rays.state import FRONT_FACING, Intersection, RayState
from refgen.glsl.run.rays.world import World, transformed
from refgen.glsl.run.values import Array


class Reading(NamedTuple):
    world: World
    ray: RayState
    hit: Intersection


Property = Callable[[Reading], Array]


def flags(of: Reading) -> Array:
    return of.ray.flags.copy()


def cull_mask(of: Reading) -> Array:
    return of.ray.cull_mask.copy()


def origin(of: Reading) -> Array:
    return of.ray.origin.copy()


def direction(of: Reading) -> Array:
    return of.ray.direction.copy()


def t_min(of: Reading) -> Array:
    return of.ray.t_min.copy()


def t(of: Reading) -> Array:
    return of.hit.t.copy()


def hit_kind(of: Reading) -> Array:
    return of.hit.kind.copy()


def is_front_face(of: Reading) -> Array:
    is_front: Array = of.hit.kind == FRONT_FACING
    return is_front


def barycentrics(of: Reading) -> Array:
    return of.hit.barycentrics.copy()


def vertices(of: Reading) -> Array:
    return of.world.vertices(of.hit.primitive)


def instance_id(of: Reading) -> Array:
    return of.world.instance_id.take(of.hit.primitive)


def custom_index(of: Reading) -> Array:
    return of.world.custom_index.take(of.hit.primitive)


def record_offset(of: Reading) -> Array:
    return of.world.record_offset.take(of.hit.primitive)


def geometry_index(of: Reading) -> Array:
    return of.world.geometry_index.take(of.hit.primitive)


def primitive_index(of: Reading) -> Array:
    return of.world.primitive_index.take(of.hit.primitive)


def to_world(of: Reading) -> Array:
    return of.world.to_world(of.hit.primitive)


def to_object(of: Reading) -> Array:
    return of.world.to_object(of.hit.primitive)


def object_origin(of: Reading) -> Array:
    return transformed(to_object(of), of.ray.origin, is_point=True)


def object_direction(of: Reading) -> Array:
    return transformed(to_object(of), of.ray.direction, is_point=False)


VARIABLES: dict[str, Property] = {
    "gl_WorldRayOriginEXT": origin,
    "gl_WorldRayDirectionEXT": direction,
    "gl_ObjectRayOriginEXT": object_origin,
    "gl_ObjectRayDirectionEXT": object_direction,
    "gl_RayTminEXT": t_min,
    "gl_RayTmaxEXT": t,
    "gl_HitTEXT": t,
    "gl_IncomingRayFlagsEXT": flags,
    "gl_CullMaskEXT": cull_mask,
    "gl_HitKindEXT": hit_kind,
    "gl_HitTriangleVertexPositionsEXT": vertices,
    "gl_PrimitiveID": primitive_index,
    "gl_InstanceID": instance_id,
    "gl_InstanceCustomIndexEXT": custom_index,
    "gl_GeometryIndexEXT": geometry_index,
    "gl_ObjectToWorldEXT": to_world,
    "gl_WorldToObjectEXT": to_object,
    "gl_ObjectToWorld3x4EXT": lambda of: to_world(of).swapaxes(0, 1),
    "gl_WorldToObject3x4EXT": lambda of: to_object(of).swapaxes(0, 1),
}
ALL_VARIABLES: dict[str, Property] = {
    **VARIABLES,
    "gl_WorldRayOriginNV": origin,
    "gl_WorldRayDirectionNV": direction,
    "gl_ObjectRayOriginNV": object_origin,
    "gl_ObjectRayDirectionNV": object_direction,
    "gl_RayTminNV": t_min,
    "gl_RayTmaxNV": t,
    "gl_HitTNV": t,
    "gl_IncomingRayFlagsNV": flags,
    "gl_HitKindNV": hit_kind,
    "gl_InstanceCustomIndexNV": custom_index,
    "gl_ObjectToWorldNV": to_world,
    "gl_WorldToObjectNV": to_object,
    "gl_CurrentRayTimeNV": lambda of: of.ray.time.copy(),
}
