"""Ray queries. The first argument of each function is the words of the query, which it may change."""

from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import CallContext, contextual
from refgen.glsl.run.rays import properties, traversal
from refgen.glsl.run.rays.properties import Property, Reading
from refgen.glsl.run.rays.rules import start_ray
from refgen.glsl.run.rays.state import Intersection, RayState, Status
from refgen.glsl.run.values import Array, Mask

_COMMITTED_TRIANGLE, _COMMITTED_GENERATED = 1, 2


def initialized(context: CallContext, words: Array) -> tuple[RayState, Mask]:
    """The query, and the active lanes in which it is initialized."""
    query = RayState(words)
    is_unset = query.having(Status.UNSET)
    context.report(is_unset, "is given a query that rayQueryInitializeEXT has not set", "uninitialized")
    return query, context.lanes.active & ~is_unset


def _require(context: CallContext, lanes: Mask, condition: Mask, problem: str) -> Mask:
    context.report(lanes & ~condition, f"is undefined {problem}")
    return lanes & condition


def _at_candidate(context: CallContext, query: RayState, lanes: Mask) -> Mask:
    problem = "without a candidate: the last rayQueryProceedEXT must have returned true"
    return _require(context, lanes, query.having(Status.AT_CANDIDATE), problem)


def _is_box(context: CallContext, hit: Intersection) -> Mask:
    return np.asarray(context.world.is_box.take(hit.primitive))


def _at_box(context: CallContext, words: Array) -> tuple[RayState, Mask]:
    query, lanes = initialized(context, words)
    lanes = _at_candidate(context, query, lanes)
    return query, _require(
        context, lanes, _is_box(context, query.candidate), "if the candidate is a triangle"
    )


@contextual("rayQueryInitializeEXT")
def initialize(context: CallContext, words: Array, *arguments: Array) -> None:
    start_ray(RayState(words), context.lanes.active, context.report, *arguments)


@contextual("rayQueryProceedEXT")
def proceed(context: CallContext, words: Array) -> Array:
    query, lanes = initialized(context, words)
    lanes = _require(context, lanes, ~query.having(Status.FINISHED), "once it has returned false")
    return traversal.proceed(context.world, query, lanes)


@contextual("rayQueryTerminateEXT")
def terminate(context: CallContext, words: Array) -> None:
    query, lanes = initialized(context, words)
    problem = "once rayQueryProceedEXT has returned false"
    np.copyto(
        query.cursor, query.end, where=_require(context, lanes, ~query.having(Status.FINISHED), problem)
    )


@contextual("rayQueryConfirmIntersectionEXT")
def confirm(context: CallContext, words: Array) -> None:
    query, lanes = initialized(context, words)
    lanes = _at_candidate(context, query, lanes)
    query.commit(_require(context, lanes, ~_is_box(context, query.candidate), "if the candidate is a box"))


@contextual("rayQueryGenerateIntersectionEXT")
def generate(context: CallContext, words: Array, t: Array) -> None:
    query, lanes = _at_box(context, words)
    problem = "unless tHit lies from tMin to the committed hit, or to tMax if there is none"
    lanes = _require(context, lanes, (t >= query.t_min) & (t <= query.committed.t), problem)
    np.copyto(query.candidate.t, t, where=lanes)
    query.commit(lanes)


@contextual("rayQueryGetIntersectionCandidateAABBOpaqueEXT")
def is_opaque_box(context: CallContext, words: Array) -> Array:
    query, _ = _at_box(context, words)
    return traversal.is_opaque(context.world.is_opaque.take(query.candidate.primitive), query.flags)


def _chosen(query: RayState, committed: Array) -> Intersection:
    if len(committed) == 1:
        return query.committed if committed[0] else query.candidate
    return Intersection(np.where(committed, query.committed.words, query.candidate.words))


@contextual("rayQueryGetIntersectionTypeEXT")
def intersection_type(context: CallContext, words: Array, committed: Array) -> Array:
    query, lanes = initialized(context, words)
    _at_candidate(context, query, lanes & ~committed)
    hit = _chosen(query, committed)
    is_box = _is_box(context, hit)
    as_committed = np.where(is_box, _COMMITTED_GENERATED, _COMMITTED_TRIANGLE) * (hit.primitive != 0)
    return np.where(committed, as_committed, is_box).astype(np.uint32)


def _of_ray(read: Property, context: CallContext, words: Array) -> Array:
    query, _ = initialized(context, words)
    return read(Reading(context.world, query, query.committed))


def _of_intersection(
    read: Property, context: CallContext, words: Array, committed: Array
) -> Array | tuple[None, Array]:
    query, lanes = initialized(context, words)
    hit = _chosen(query, committed)
    lanes = _at_candidate(context, query, lanes & ~committed) | _require(
        context, lanes & committed, hit.primitive != 0, "without a committed hit"
    )
    if read in (properties.barycentrics, properties.is_front_face, properties.vertices):
        _require(context, lanes, ~_is_box(context, hit), "for a box: it needs a triangle")
    elif read is properties.t:
        _require(context, lanes & ~committed, ~_is_box(context, hit), "if the candidate is a box")
    value = read(Reading(context.world, query, hit))
    return (None, value) if read is properties.vertices else value


for _name, _read in {
    "rayQueryGetRayTMinEXT": properties.t_min,
    "rayQueryGetRayFlagsEXT": properties.flags,
    "rayQueryGetWorldRayOriginEXT": properties.origin,
    "rayQueryGetWorldRayDirectionEXT": properties.direction,
}.items():
    contextual(_name)(partial(_of_ray, _read))

for _name, _read in {
    "rayQueryGetIntersectionTEXT": properties.t,
    "rayQueryGetIntersectionInstanceCustomIndexEXT": properties.custom_index,
    "rayQueryGetIntersectionInstanceIdEXT": properties.instance_id,
    "rayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetEXT": properties.record_offset,
    "rayQueryGetIntersectionGeometryIndexEXT": properties.geometry_index,
    "rayQueryGetIntersectionPrimitiveIndexEXT": properties.primitive_index,
    "rayQueryGetIntersectionBarycentricsEXT": properties.barycentrics,
    "rayQueryGetIntersectionFrontFaceEXT": properties.is_front_face,
    "rayQueryGetIntersectionObjectRayOriginEXT": properties.object_origin,
    "rayQueryGetIntersectionObjectRayDirectionEXT": properties.object_direction,
    "rayQueryGetIntersectionObjectToWorldEXT": properties.to_world,
    "rayQueryGetIntersectionWorldToObjectEXT": properties.to_object,
    "rayQueryGetIntersectionTriangleVertexPositionsEXT": properties.vertices,
}.items():
    contextual(_name)(partial(_of_intersection, _read))
