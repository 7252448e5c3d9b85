"""Votes and ballots. A ballot is a `uvec4` with a bit for each lane of a subgroup."""

import numpy as np

from refgen.glsl.run.builtins.integer import find_lsb, find_msb
from refgen.glsl.run.builtins.packing import pack_integers
from refgen.glsl.run.builtins.registry import CallContext, contextual
from refgen.glsl.run.builtins.subgroups import (
    as_ballot,
    by_subgroup,
    first_active,
    in_any_member,
    invocation_ids,
    require_uniform,
    to_members,
    varies,
)
from refgen.glsl.run.values import Array, Mask

_WORD_STARTS = np.arange(0, 128, 32, dtype=np.int32)[:, None]


@contextual("subgroupElect")
def elect(call: CallContext) -> Mask:
    return np.equal(first_active(call), np.arange(len(call.lanes.active)))


@contextual("subgroupAny", "anyInvocation", "anyInvocationARB", "anyThreadNV")
def vote_any(call: CallContext, value: Mask) -> Mask:
    return in_any_member(call, value)


@contextual("subgroupAll", "allInvocations", "allInvocationsARB", "allThreadsNV")
def vote_all(call: CallContext, value: Mask) -> Mask:
    return ~in_any_member(call, ~value)


@contextual("subgroupAllEqual", "allInvocationsEqual", "allInvocationsEqualARB", "allThreadsEqualNV")
def vote_equal(call: CallContext, value: Array) -> Mask:
    return ~varies(call, value)


@contextual("subgroupQuadAny")
def quad_any(call: CallContext, value: Mask) -> Mask:
    quads = np.arange(len(call.lanes.active)) - invocation_ids(call) % 4
    return np.isin(quads, quads[value & call.lanes.active])


@contextual("subgroupQuadAll")
def quad_all(call: CallContext, value: Mask) -> Mask:
    return ~quad_any(call, ~value)


@contextual("subgroupBallot")
def ballot(call: CallContext, value: Mask) -> Array:
    return to_members(call, as_ballot(by_subgroup(call, value & call.lanes.active)))


@contextual("ballotARB")
def short_ballot(call: CallContext, value: Mask) -> Array:
    call.report(np.bool_(call.lanes.subgroup_size > 64), "has bits for no more than 64 lanes")
    return pack_integers(ballot(call, value)[:2])


def _bit(call: CallContext, value: Array, index: Array) -> Mask:
    lanes = len(call.lanes.active)
    word = call.spread(value).take((index >> 5 & 3).astype(np.intp) * lanes + np.arange(lanes))
    return np.asarray(word >> (index & 31) & 1, np.bool_)


def _below(value: Array, end: Array | int) -> Array:
    """The ballot `value` with only the bits numbered less than `end`."""
    kept = np.clip(np.asarray(end, np.int32) - _WORD_STARTS, 0, 32).astype(np.uint32)
    return np.asarray(value & ((np.uint32(1) << kept) - 1))


def _count(value: Array) -> Array:
    return np.asarray(np.bitwise_count(value).sum(axis=0, dtype=np.uint32))


@contextual("subgroupInverseBallot")
def inverse_ballot(call: CallContext, value: Array) -> Mask:
    require_uniform(call, value, "value")
    return _bit(call, value, invocation_ids(call))


@contextual("subgroupBallotBitExtract")
def bit_extract(call: CallContext, value: Array, index: Array) -> Mask:
    size = call.lanes.subgroup_size
    call.report(index >= size, f"reads a bit beyond the subgroup size, {size}")
    return _bit(call, value, index)


@contextual("subgroupBallotBitCount")
def bit_count(call: CallContext, value: Array) -> Array:
    return _count(_below(value, call.lanes.subgroup_size))


@contextual("subgroupBallotInclusiveBitCount")
def inclusive_bit_count(call: CallContext, value: Array) -> Array:
    return _count(_below(value, invocation_ids(call) + 1))


@contextual("subgroupBallotExclusiveBitCount")
def exclusive_bit_count(call: CallContext, value: Array) -> Array:
    return _count(_below(value, invocation_ids(call)))


@contextual("mbcntAMD")
def short_exclusive_bit_count(call: CallContext, mask: Array) -> Array:
    call.report(np.bool_(call.lanes.subgroup_size > 64), "has bits for no more than 64 lanes")
    earlier = (np.uint64(1) << invocation_ids(call).astype(np.uint64)) - 1
    return np.asarray(np.bitwise_count(mask & earlier), np.uint32)


def _bits_to_search(call: CallContext, value: Array) -> Array:
    value = _below(value, call.lanes.subgroup_size)
    call.report(~value.any(axis=0), "is given a ballot with no bit set for any lane of the subgroup")
    return value


@contextual("subgroupBallotFindLSB")
def lowest_bit(call: CallContext, value: Array) -> Array:
    value = _bits_to_search(call, value)
    return np.asarray(np.where(value, find_lsb(value) + _WORD_STARTS, -1).view(np.uint32).min(axis=0))


@contextual("subgroupBallotFindMSB")
def highest_bit(call: CallContext, value: Array) -> Array:
    value = _bits_to_search(call, value)
    return np.asarray(np.where(value, find_msb(value) + _WORD_STARTS, -1).max(axis=0), np.uint32)
