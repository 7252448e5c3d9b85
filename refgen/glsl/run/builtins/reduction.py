"""Subgroup reductions and scans. Values are combined in lane order, which GLSL leaves open."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import numpy as np

from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext
from refgen.glsl.run.builtins.subgroups import by_subgroup, checked_cluster_size
from refgen.glsl.run.values import Array

OPERATORS: dict[str, np.ufunc] = {
    "Add": np.add,
    "Mul": np.multiply,
    "Min": np.fmin,  # these two pass over a NaN
    "Max": np.fmax,
    "And": np.bitwise_and,
    "Or": np.bitwise_or,
    "Xor": np.bitwise_xor,
}
_AMD_SCANS = {"": "", "InclusiveScan": "Inclusive", "ExclusiveScan": "Exclusive"}


def identity(operator: np.ufunc, dtype: np.dtype[Any]) -> Array:
    if operator.identity is not None:
        return np.array(operator.identity).astype(dtype)
    lowest, highest = (-np.inf, np.inf) if dtype.kind == "f" else (np.iinfo(dtype).min, np.iinfo(dtype).max)
    return np.array(highest if operator is np.fmin else lowest, dtype)


# Each of these combines along the last axis of `members`, and keeps its shape.


def _inclusive(operator: np.ufunc, members: Array) -> Array:
    return operator.accumulate(members, axis=-1, dtype=members.dtype)


def _exclusive(operator: np.ufunc, members: Array) -> Array:
    result = np.full_like(members, identity(operator, members.dtype))
    result[..., 1:] = _inclusive(operator, members[..., :-1])
    return result


def _total(operator: np.ufunc, members: Array) -> Array:
    return _inclusive(operator, members)[..., -1:].repeat(members.shape[-1], axis=-1)


def _cluster_total(cluster_size: int, operator: np.ufunc, members: Array) -> Array:
    *outer, size = members.shape
    filler = np.full((*outer, -size % cluster_size), identity(operator, members.dtype))
    clusters = np.concatenate([members, filler], axis=-1).reshape(*outer, -1, cluster_size)
    return _total(operator, clusters).reshape(*outer, -1)[..., :size]


def combine(
    method: Callable[[np.ufunc, Array], Array], operator: np.ufunc, call: CallContext, value: Array
) -> Array:
    def over_active_lanes(operator: np.ufunc, value: Array) -> Array:
        members = by_subgroup(call, np.where(call.lanes.active, value, identity(operator, value.dtype)))
        return method(operator, members).reshape(*value.shape[:-1], -1)

    if operator in (np.fmin, np.fmax) and value.dtype.kind == "f" and (nan := np.isnan(value)).any():
        only_nan = over_active_lanes(np.bitwise_or, nan) & over_active_lanes(np.bitwise_and, nan)
        call.report(np.atleast_2d(only_nan).any(axis=0), "has nothing but NaN to choose from")
    return over_active_lanes(operator, value)


def combine_clusters(operator: np.ufunc, call: CallContext, value: Array, cluster_size: Array) -> Array:
    # A shader's cluster size is a constant, but the samples of a formula try many at once.
    cluster_size = checked_cluster_size(call, cluster_size)
    result = value
    for size in np.flatnonzero(np.bincount(cluster_size)).tolist():
        totals = combine(partial(_cluster_total, size), operator, call, value)
        result = np.where(cluster_size == size, totals, result)
    return result


for _name, _operator in OPERATORS.items():
    CONTEXTUAL[f"subgroup{_name}"] = partial(combine, _total, _operator)
    CONTEXTUAL[f"subgroupInclusive{_name}"] = partial(combine, _inclusive, _operator)
    CONTEXTUAL[f"subgroupExclusive{_name}"] = partial(combine, _exclusive, _operator)
    CONTEXTUAL[f"subgroupClustered{_name}"] = partial(combine_clusters, _operator)
for _name, (_amd_scan, _scan), _flow in product(
    ("Add", "Min", "Max"), _AMD_SCANS.items(), ("", "NonUniform")
):
    CONTEXTUAL[f"{_name.lower()}Invocations{_amd_scan}{_flow}AMD"] = CONTEXTUAL[f"subgroup{_scan}{_name}"]
