"""Tells a wrong formula from rounding, sample by sample.

A disagreement is put down to rounding only if it is no larger than the change that disturbing each
intermediate result by a few ULPs makes. On plain samples even that cannot excuse a jump, so that `<` differs
from `<=`.
"""

from collections.abc import Iterable, Mapping
from functools import reduce
from typing import NamedTuple

import numpy as np

from refgen.formulas.running.probe import POISONS, Check, Probe, Sides, allowed_ulps
from refgen.formulas.sampling.batch import Batch, Grade
from refgen.glsl.catalog.entries import Accuracy, Overload
from refgen.glsl.run.data import put_lanes
from refgen.glsl.run.encodings import is_numpy_float
from refgen.glsl.run.values import Array, Mask

TRIALS = 32  # of disturbed rounding, before a disagreement counts
JUMP = 2.0**-6  # the least change, relative to the result or to 1, that is not continuous
TELLING = 2.0**-12  # a sample counts only if it agrees within this, relative to the result
COARSE_ULPS = 16  # or within this, for a type that has too few digits


class Comparison(NamedTuple):
    agreed: int  # how many samples confirm the formula
    wrong: Mask
    sides: Sides
    undefined_steps: Mapping[str, Mask]  # as in `Probe`
    # These two are for a library function, since the catalog does not say where that is undefined.
    faulty: Mask  # its result is undefined, and the formula's is not
    left_out: Mask  # it has no result to compare


def compare(check: Check, batch: Batch, accepted: Mask, overload: Overload) -> Comparison:
    probe = Probe(batch, subject=overload)
    sides = check(batch, probe)
    judged = accepted & ~probe.undefined
    wrong, faulty, left_out = np.zeros((3, len(batch)), bool)
    if overload.implementation:
        no_result, no_formula = _undefined(check, batch, probe, sides)
        is_defined = ~(no_formula | probe.out_of_bounds | _not_finite(sides.documented))
        is_moderate = (batch.grades != Grade.EXTREME) | (not _has_floats(batch))
        faulty = judged & no_result & is_defined & is_moderate
        not_finite = judged & ~no_result & is_defined & is_moderate & _not_finite(sides.emulated)
        wrong = not_finite & ~_overflows(check, batch, not_finite & (batch.grades != Grade.PLAIN))
        has_nan = _in_any(np.isnan(value) for value in sides.emulated.values())
        left_out = judged & (no_result | has_nan | not_finite) & is_moderate
        judged &= ~no_result
    wrong |= judged & probe.out_of_bounds
    differs = (
        _in_any(sides.documented[key] != value for key, value in sides.emulated.items()) & judged & ~wrong
    )
    agreed = int(np.count_nonzero(judged & ~differs & ~wrong))
    if differs.any():
        lanes = batch.around(differs)
        noise = _Noise(check, batch.take(lanes), _take(sides, lanes), overload.accuracy)
        telling, unexplained = noise.explain(differs[lanes])
        agreed += telling
        wrong[lanes[unexplained]] = True
    return Comparison(agreed, wrong, sides, probe.undefined_steps, faulty, left_out)


def _undefined(check: Check, batch: Batch, probe: Probe, sides: Sides) -> tuple[Mask, Mask]:
    """Where a library function's result is undefined, and where, among those, the formula's is too.

    Either may compute an undefined value and discard it. It is used if other values in its place show.
    """
    no_result, no_formula, suspects = np.zeros((3, len(batch)), bool)
    for (kind, _), faulty in probe.faults.items():
        suspects |= faulty
        if kind == "out-of-bounds":
            no_result |= faulty
    if suspects.any():
        lanes = batch.around(suspects)
        part, before = batch.take(lanes), _take(sides, lanes)
        for poison in POISONS:
            after = check(part, Probe(part, poison=poison))
            no_result[lanes] |= _changed(before.emulated, after.emulated)
            no_formula[lanes] |= _changed(before.documented, after.documented)
    return no_result, no_formula


def _overflows(check: Check, batch: Batch, suspects: Mask) -> Mask:
    """Those of `suspects` in which a step overflows or underflows."""
    found = np.zeros(len(batch), bool)
    if suspects.any():
        lanes = batch.around(suspects)
        part = batch.take(lanes)
        probe = Probe(part, trial=1)
        check(part, probe)
        found[lanes] = probe.out_of_range.reshape(-1, batch.together).any(axis=1).repeat(batch.together)
    return found & suspects


def _changed(before: Mapping[str, Array], after: Mapping[str, Array]) -> Mask:
    return _in_any(
        (value != after[key]) & ~(np.isnan(value) & np.isnan(after[key])) for key, value in before.items()
    )


def _not_finite(side: Mapping[str, Array]) -> Mask:
    return _in_any(~np.isfinite(value) for value in side.values())


def _has_floats(batch: Batch) -> bool:
    return bool(batch.objects) or any(value.dtype.kind == "f" for value in batch.values.values())


def _in_any(masks: Iterable[Array]) -> Mask:
    """The lanes in which any component of any mask is set."""
    return reduce(np.logical_or, (row for mask in masks for row in mask.reshape(-1, mask.shape[-1])))


def _take(sides: Sides, lanes: Array) -> Sides:
    return Sides(*({key: value.take(lanes, -1) for key, value in side.items()} for side in sides))


def _components(side: Mapping[str, Array]) -> Array:
    """All the outputs of one side, as (components, lanes) in float64."""
    return np.concatenate([value.reshape(-1, value.shape[-1]) for value in side.values()], dtype=np.float64)


def _distance(a: Array, b: Array) -> Array:
    distance: Array = np.abs(a - b)
    if (is_nan := np.isnan(distance)).any():
        distance[is_nan] = np.inf
        distance[(a == b) | (np.isnan(a) & np.isnan(b))] = 0
    return distance


class _Noise:
    """The samples on which two sides are not identical."""

    def __init__(self, check: Check, batch: Batch, sides: Sides, accuracy: Accuracy) -> None:
        self._check, self._batch = check, batch
        self._is_inexact = bool(allowed_ulps(accuracy))
        self._documented, self._emulated = (_components(side) for side in sides)
        dtypes = [value.dtype for value in sides.emulated.values() for _ in range(value.size // len(batch))]
        limits = [np.finfo(dtype) if is_numpy_float(dtype) else None for dtype in dtypes]
        eps, flushed = np.array([(f.eps, f.smallest_normal) if f else (0, 0) for f in limits], float).T[
            ..., None
        ]
        are_floats = eps > 0
        self._telling = max(TELLING, COARSE_ULPS * eps.max())
        ulps: Array | float = allowed_ulps(accuracy)
        if accuracy.ulps_per_unit:
            ulps += accuracy.ulps_per_unit * np.abs(np.atleast_2d(next(iter(batch.values.values())))).max(
                axis=0
            )
        size = np.abs(self._emulated)
        size[~np.isfinite(size)] = 0
        tolerance = ulps * eps * size + accuracy.absolute + flushed
        self._error = _distance(self._documented, self._emulated)
        if any(
            dtype.kind in "iu" and dtype.itemsize == 8 for dtype in dtypes
        ):  # float64 loses their low bits
            differs = _components(
                {key: sides.documented[key] != value for key, value in sides.emulated.items()}
            )
            self._error = np.maximum(self._error, differs * ~are_floats)
        self._excess = self._error - tolerance * are_floats
        self._noise = np.zeros_like(size)
        self._scale = size.max(axis=0)
        is_plain = batch.grades == Grade.PLAIN
        if not _has_floats(batch):
            is_plain[:] = True  # integers are exact, however large
            are_floats &= self._is_inexact  # and so is a bit cast of one
        self._most_noise = np.where(
            is_plain, max(JUMP, self._telling) * np.maximum(self._scale, 1) * are_floats, np.inf
        )

    def explain(self, suspects: Mask) -> tuple[int, Mask]:
        """How many of `suspects` agree closely enough to count, and those that rounding does not explain."""
        without_result = np.isnan(self._emulated).any(axis=0)
        if self._is_inexact:  # the built-in's own steps may overflow
            without_result |= np.isinf(self._emulated).any(axis=0) | (self._batch.grades == Grade.EXTREME)
        candidates = suspects & ~np.isnan(self._emulated).any(axis=0)
        unexplained = suspects & ~without_result & (self._excess > 0).any(axis=0)
        is_jump = (self._excess > self._most_noise).any(axis=0)
        for trial in range(1, TRIALS + 1):
            if not unexplained.any():
                break
            lanes = self._batch.around(unexplained)
            unexplained[lanes] &= ~self._explained(lanes, trial)
            if (unexplained & is_jump).any():
                return 0, unexplained & is_jump
        is_close = (self._error <= self._telling * self._scale).all(axis=0)
        return int(np.count_nonzero(candidates & is_close & ~unexplained)), unexplained

    def _explained(self, lanes: Array, trial: int) -> Mask:
        batch = self._batch.take(lanes)
        probe = Probe(batch, trial)
        documented, emulated = (
            _components(side) for side in self._check(probe.nudged() if self._is_inexact else batch, probe)
        )
        # `take` keeps each component's lanes side by side, and indexing would not.
        was_documented, was_emulated, earlier, excess, most = [
            each.take(lanes, 1)
            for each in (self._documented, self._emulated, self._noise, self._excess, self._most_noise)
        ]
        noise = np.maximum(_distance(documented, was_documented) + _distance(emulated, was_emulated), earlier)
        put_lanes(self._noise, lanes, noise)
        is_covered = excess <= np.minimum(2 * noise, most)
        return np.asarray(is_covered.all(axis=0) | probe.out_of_range)
