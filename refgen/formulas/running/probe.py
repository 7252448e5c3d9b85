"""Watches one evaluation of a claim, and may disturb it as another GPU's rounding would."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from refgen.formulas.sampling.batch import Batch, Grade
from refgen.glsl.catalog.entries import Accuracy, Overload
from refgen.glsl.library.functions import instrumented
from refgen.glsl.run import builtins
from refgen.glsl.run.encodings import is_numpy_float
from refgen.glsl.run.values import Array, Lanes, Mask

# Where the specification bounds no error, the emulator's own is well within this.
UNSTATED_ULPS = 8
OPERATOR_ULPS = 2.5  # what the specification allows a division
# Stand-ins for an undefined value: a float, and an offset for an integer
POISONS = ((np.nan, 1), (1000.5, 21), (-1000.5, -1))
_IN_SUBJECT = "subject "  # before the kind of a fault in the library function that a claim is about


class Sides(NamedTuple):
    """What a claim gives, by result or parameter name. Both have the same names and shapes."""

    documented: Mapping[str, Array]
    emulated: Mapping[str, Array]


def allowed_ulps(accuracy: Accuracy) -> float:
    return accuracy.ulps if accuracy.stated else UNSTATED_ULPS


def without_values(message: str) -> str:
    """A fault's message, less the arguments of the one lane that it quotes."""
    return re.sub("; here .*", "", message)


class Probe:
    """Trial 0 leaves results alone, 1 and 2 round them all up or down, and later ones do so at random.

    `subject` is the overload that the claim is about, and `poison` is one of POISONS.
    """

    def __init__(
        self,
        batch: Batch,
        trial: int = 0,
        *,
        subject: Overload | None = None,
        poison: tuple[float, int] | None = None,
    ) -> None:
        self._batch = batch
        self._trial = trial
        self._subject, self._poison = subject, poison
        self._random = np.random.default_rng(trial) if trial > 2 else None
        self.undefined = np.zeros(len(batch), bool)  # the built-in's result is
        self.out_of_bounds = np.zeros(len(batch), bool)  # the formula reads there
        self.undefined_steps: dict[str, Mask] = {}  # of the formula: the lanes, by the cause
        self.out_of_range = np.zeros(len(batch), bool)  # a step overflowed or underflowed
        self.faults: dict[tuple[str, str], Mask] = {}  # of a library function: the lanes, by kind and message

    def call(
        self, overload: Overload, arguments: Sequence[builtins.Argument], lanes: Lanes
    ) -> tuple[Array | None, ...]:
        """As `builtins.call`, on the batch's driver. It watches the body of a library function too."""
        if overload.implementation:
            if overload is self._subject:
                report = lanes.report
                lanes = replace(
                    lanes,
                    report=lambda mask, kind, text: report(mask, _IN_SUBJECT + kind, text),
                    takes_unset=False,
                )
            overload = instrumented(
                overload, poison=self.poisoned, rounding=self.rounding, call_builtin=self._batch.driver
            )
        return (self._batch.driver or builtins.call)(overload, arguments, lanes)

    def lanes(self, *, of_builtin: bool) -> Lanes:
        """A formula may compute undefined values that it goes on to discard, but the built-in may not."""

        def report(lanes: Mask, kind: str, message: str) -> None:
            is_in_subject, kind = kind.startswith(_IN_SUBJECT), kind.removeprefix(_IN_SUBJECT)
            if of_builtin and is_in_subject:
                self.faults[kind, message] = self.faults.get((kind, message), False) | lanes
            elif of_builtin:
                self.undefined |= lanes
            elif kind == "out-of-bounds":
                self.out_of_bounds |= lanes
            else:
                cause = without_values(message)
                self.undefined_steps[cause] = self.undefined_steps.get(cause, False) | lanes

        batch = self._batch
        return Lanes(batch.active, batch.subgroup_size, batch.stage, report, world=batch.world)

    def poisoned(self, value: Array, undefined: Mask, lanes: Array) -> Array:
        """Other values for an undefined step, so that a formula holds only if it discards them.

        Extreme samples are spared, as they are when a step overflows.
        """
        if self._poison:
            number, offset = self._poison
            if value.dtype.kind == "f":
                return np.where(undefined, value.dtype.type(number), value)
            other = (
                value ^ (offset > 0) if value.dtype == bool else value + np.array(offset).astype(value.dtype)
            )
            return np.where(undefined, other, value)
        other = 2 * value + 0.75 if value.dtype.kind == "f" else ~value
        return np.where(undefined & (self._batch.grades[lanes] != Grade.EXTREME), other, value)

    @property
    def rounding(self) -> Callable[[Overload | None, Array], Array] | None:
        return self.rounded if self._trial else None

    def rounded(
        self, overload: Overload | None, value: Array, precision: type[np.floating] | None = None
    ) -> Array:
        """A built-in's or operator's result as it may come out at `precision`, by default its own."""
        ulps = allowed_ulps(overload.accuracy) if overload else OPERATOR_ULPS
        if not self._trial or not ulps or not is_numpy_float(value.dtype):
            return value
        limits = np.finfo(precision or value.dtype)
        if value.shape[-1] == len(self._batch):
            self._watch_range(np.abs(value), limits)
        # Rounding to a narrower type than the arguments have is no noise.
        types = (each.dtype for each in self._batch.values.values() if is_numpy_float(each.dtype))
        eps = min([limits.eps, *(np.finfo(type).eps for type in types)])
        error = ulps * eps * np.abs(value) + (overload.accuracy.absolute if overload else 0)
        return np.where(np.isfinite(value), value + self._directions(value) * error, value).astype(
            value.dtype
        )

    def nudged(self) -> Batch:
        """The samples moved by a few ULPs, which shows how far rounding inside a built-in can carry."""
        floats = {name: value for name, value in self._batch.values.items() if value.dtype.kind == "f"}
        return self._batch.changed({name: self.rounded(None, value) for name, value in floats.items()})

    def _directions(self, value: Array) -> Array:
        if self._random:
            return np.clip(4 * self._random.random(value.shape, np.float32) - 2, -1, 1)
        return np.ones(1, np.float32) * (1 if self._trial == 1 else -1)

    def _watch_range(self, size: Array, limits: np.finfo[np.floating]) -> None:
        grades = self._batch.grades
        # On plain samples an infinity or a zero is the formula's own doing.
        margin = 1 if limits.bits == 16 else limits.eps  # a half has too little range to spare any
        too_large = (size > limits.max * margin) & ((grades != Grade.PLAIN) | (size < np.inf))
        too_small = (size < limits.smallest_normal / margin) & ((grades == Grade.EXTREME) | (size > 0))
        self.out_of_range |= (too_large | too_small).reshape(-1, len(grades)).any(axis=0)


Side = Callable[[Batch, Probe], dict[str, Array]]
Check = Callable[[Batch, Probe], Sides]
