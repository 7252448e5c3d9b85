"""What the subgroup families share: views of the lanes, subgroup by subgroup."""

import numpy as np

from refgen.glsl.run.builtins.registry import CallContext
from refgen.glsl.run.values import Array, Mask


def by_subgroup(call: CallContext, value: Array) -> Array:
    """`value` with its lane axis split into subgroups and their members."""
    return call.spread(value).reshape(*value.shape[:-1], -1, call.lanes.subgroup_size)


def to_members(call: CallContext, per_subgroup: Array) -> Array:
    return per_subgroup.repeat(call.lanes.subgroup_size, axis=-1)


def as_ballot(bits: Mask) -> Array:
    """A `uvec4` for each row of `bits`."""
    packed = np.packbits(bits, axis=1, bitorder="little")
    padded = np.zeros((len(packed), 16), np.uint8)
    padded[:, : packed.shape[1]] = packed
    return padded.view("<u4").T.astype(np.uint32)


def invocation_ids(call: CallContext) -> Array:
    size = call.lanes.subgroup_size
    return np.tile(np.arange(size, dtype=np.uint32), len(call.lanes.active) // size)


def first_active(call: CallContext) -> Array:
    """For each lane, the lowest active lane of its subgroup."""
    active = by_subgroup(call, call.lanes.active)
    return to_members(call, active.argmax(axis=1) + np.arange(0, active.size, call.lanes.subgroup_size))


def in_any_member(call: CallContext, condition: Mask | np.bool_) -> Mask:
    """For each lane, whether `condition` holds in an active lane of its subgroup."""
    return to_members(call, np.asarray(by_subgroup(call, call.lanes.active & condition).any(axis=1)))


def varies(call: CallContext, value: Array) -> Mask:
    """For each lane, whether the active lanes of its subgroup disagree about `value`."""
    value = call.spread(value)
    differs = value != value.take(first_active(call), axis=-1)
    return in_any_member(call, np.atleast_2d(differs).any(axis=0))


def require_uniform(call: CallContext, value: Array, name: str) -> None:
    if value.shape[-1] > 1:
        call.report(varies(call, value), f"needs the same {name} throughout the subgroup")


def checked_cluster_size(call: CallContext, cluster_size: Array) -> Array:
    """`cluster_size`, with 1 in the lanes where it is reported as unusable."""
    size = call.lanes.subgroup_size
    usable = (np.bitwise_count(cluster_size) == 1) & (cluster_size <= size)
    call.report(~usable, f"needs a cluster size that is a power of two and at most the subgroup size, {size}")
    return np.where(usable, cluster_size, 1)
