"""Reductions and scans within the parts into which ballots divide a subgroup."""

from functools import partial
from itertools import product

import numpy as np

from refgen.glsl.run.builtins.reduction import OPERATORS, combine, identity
from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, contextual
from refgen.glsl.run.builtins.subgroups import as_ballot, by_subgroup
from refgen.glsl.run.values import Array, Mask

# Whether a lane's result takes in a member's value, by the member's number and the lane's own
_SCANS = {"": None, "Inclusive": np.less_equal, "Exclusive": np.less}


@contextual("subgroupPartitionNV")
def partition(call: CallContext, value: Array) -> Array:
    """A NaN equals nothing, so its lane is a part by itself."""
    size = call.lanes.subgroup_size
    same = by_subgroup(call, call.lanes.active)[:, None, :]
    for members in by_subgroup(call, np.atleast_2d(value)):
        same = same & (members[:, :, None] == members[:, None, :])
    return as_ballot((same | np.eye(size, dtype=np.bool_)).reshape(-1, size))


def _members_named(call: CallContext, ballot: Array) -> Mask:
    """By subgroup, lane and member: whether that lane's ballot names that member."""
    size = call.lanes.subgroup_size
    words = np.ascontiguousarray(call.spread(ballot).T, "<u4")
    bits = np.unpackbits(words.view(np.uint8), axis=1, count=size, bitorder="little")
    return bits.view(np.bool_).reshape(-1, size, size)


def _require_partition(call: CallContext, named: Mask) -> None:
    active = by_subgroup(call, call.lanes.active)
    call.report(~named.diagonal(axis1=1, axis2=2).ravel(), "is given a ballot that lacks the lane's own bit")
    disagrees = np.zeros_like(active)
    for member in range(call.lanes.subgroup_size):
        differs = (named != named[:, member, None]).any(axis=2)
        disagrees |= named[..., member] & active[:, member, None] & differs
    call.report(disagrees.ravel(), "is given a ballot that names a lane with another ballot")


def _over_named(named: Mask, operator: np.ufunc, members: Array) -> Array:
    result = np.full_like(members, identity(operator, members.dtype))
    for member in range(members.shape[-1]):
        result = np.where(named[..., member], operator(result, members[..., member, None]), result)
    return result


def combine_parts(
    scan: np.ufunc | None, operator: np.ufunc, call: CallContext, value: Array, ballot: Array
) -> Array:
    named = _members_named(call, ballot)
    _require_partition(call, named)
    if scan:
        numbers = np.arange(call.lanes.subgroup_size)
        named = named & scan(numbers, numbers[:, None])
    return combine(partial(_over_named, named), operator, call, value)


for (_kind, _scan), (_name, _operator) in product(_SCANS.items(), OPERATORS.items()):
    CONTEXTUAL[f"subgroupPartitioned{_kind}{_name}NV"] = partial(combine_parts, _scan, _operator)
