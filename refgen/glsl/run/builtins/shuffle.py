"""Subgroup functions by which each lane reads the value of one other."""

from dataclasses import replace

import numpy as np

from refgen.glsl.run.builtins.registry import PAST_EDGE, CallContext, contextual
from refgen.glsl.run.builtins.subgroups import (
    checked_cluster_size,
    first_active,
    invocation_ids,
    require_uniform,
)
from refgen.glsl.run.values import Array


@contextual("subgroupShuffle")
def shuffle(call: CallContext, value: Array, source: Array, outside: str = "undefined") -> Array:
    """Each lane gets `value` from the member of its subgroup numbered `source`, or zero if there is none."""
    active, size = call.lanes.active, call.lanes.subgroup_size
    inside = (source >= 0) & (source < size)
    lane = np.arange(0, len(active), size).repeat(size) + np.where(inside, source, 0)
    readable = inside & active[lane]
    call.report(~inside, f"reads a lane outside the subgroup of {size}", outside)
    call.report(inside & ~readable, "reads an inactive lane")
    return np.where(readable, call.spread(value).take(lane, axis=-1), value.dtype.type(0))


@contextual("subgroupBroadcast", "readInvocationARB")
def broadcast(call: CallContext, value: Array, source: Array) -> Array:
    require_uniform(call, source, call.overload.parameters[1].name)
    return shuffle(call, value, source)


@contextual("subgroupBroadcastFirst", "readFirstInvocationARB")
def broadcast_first(call: CallContext, value: Array) -> Array:
    return call.spread(value).take(first_active(call), axis=-1)


@contextual("subgroupShuffleXor")
def shuffle_xor(call: CallContext, value: Array, mask: Array) -> Array:
    return shuffle(call, value, invocation_ids(call) ^ mask)


@contextual("subgroupShuffleUp")
def shuffle_up(call: CallContext, value: Array, delta: Array) -> Array:
    return shuffle(call, value, invocation_ids(call).astype(np.int64) - delta, PAST_EDGE)


@contextual("subgroupShuffleDown")
def shuffle_down(call: CallContext, value: Array, delta: Array) -> Array:
    return shuffle(call, value, invocation_ids(call).astype(np.int64) + delta, PAST_EDGE)


@contextual("subgroupRotate", "subgroupClusteredRotate")
def rotate(call: CallContext, value: Array, delta: Array, cluster_size: Array | None = None) -> Array:
    require_uniform(call, delta, "delta")
    span = call.lanes.subgroup_size if cluster_size is None else checked_cluster_size(call, cluster_size)
    own = invocation_ids(call)
    return shuffle(call, value, own - own % span + (own + delta) % span)


@contextual("subgroupQuadBroadcast")
def quad_broadcast(call: CallContext, value: Array, corner: Array) -> Array:
    call.report(corner >= 4, "needs an id from 0 to 3")
    quad_start = invocation_ids(call) // 4 * 4
    if corner.shape[-1] > 1:
        quad = np.arange(len(corner)) - invocation_ids(call) % 4
        quads, corners = quad[call.lanes.active], corner[call.lanes.active]
        divided = quads[1:][(quads[1:] == quads[:-1]) & (corners[1:] != corners[:-1])]
        call.report(np.isin(quad, divided), "needs the same id throughout the quad")
    return shuffle(call, value, quad_start + corner % 4)


@contextual("subgroupQuadSwapHorizontal")
def quad_swap_horizontal(call: CallContext, value: Array) -> Array:
    return shuffle(call, value, invocation_ids(call) ^ 1)


@contextual("subgroupQuadSwapVertical")
def quad_swap_vertical(call: CallContext, value: Array) -> Array:
    return shuffle(call, value, invocation_ids(call) ^ 2)


@contextual("subgroupQuadSwapDiagonal")
def quad_swap_diagonal(call: CallContext, value: Array) -> Array:
    return shuffle(call, value, invocation_ids(call) ^ 3)


def _or_zero(call: CallContext, value: Array, source: Array) -> Array:
    """A shuffle in which an inactive or missing lane gives zero, and that is no fault."""
    quiet = replace(call.lanes, report=lambda *_: None)
    return shuffle(call._replace(lanes=quiet), value, source)


@contextual("swizzleInvocationsAMD")
def swizzle(call: CallContext, value: Array, offset: Array) -> Array:
    call.report((offset > 3).any(axis=0), "needs offsets from 0 to 3")
    own = invocation_ids(call)
    return _or_zero(call, value, own - own % 4 + np.choose(own % 4, offset))


@contextual("swizzleInvocationsMaskedAMD")
def masked_swizzle(call: CallContext, value: Array, mask: Array) -> Array:
    call.report((mask > 31).any(axis=0), "needs masks from 0 to 31")
    own = invocation_ids(call)
    return _or_zero(call, value, own - own % 32 + ((own % 32 & mask[0] | mask[1]) ^ mask[2]))


@contextual("writeInvocationAMD")
def write_invocation(call: CallContext, kept: Array, written: Array, index: Array) -> Array:
    require_uniform(call, written, "writeValue")
    require_uniform(call, index, "invocationIndex")
    return np.where(invocation_ids(call) == index, written, kept)
