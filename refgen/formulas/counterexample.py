"""Picks the simplest failing sample, and puts it into words and JSON."""

from collections.abc import Iterable, Mapping

import numpy as np

from refgen.formulas.claims import RESULT
from refgen.formulas.running.binding import Binding
from refgen.formulas.running.probe import Sides
from refgen.formulas.sampling.batch import Batch
from refgen.glsl.catalog.types import Basic
from refgen.glsl.run.printing import literal, scalars
from refgen.glsl.run.values import DTYPES, Array, Mask
from refgen.glsl.transitional import SCALARS
from refgen.model import Counterexample

_SCALARS = {np.dtype(dtype): scalar for scalar, dtype in DTYPES.items()}


def simplest(values: Iterable[Array], lanes: Mask) -> int:
    """The lane whose values are nearest to small, positive whole numbers."""
    candidates = np.flatnonzero(lanes)
    cost = np.zeros(len(candidates))
    for value in values:
        if value.shape[-1] == len(lanes):
            number = value[..., candidates].reshape(-1, len(candidates)).astype(np.float64)
            each = (
                np.log2(1 + np.abs(number - 1))
                + (number < 0)
                + 2 * (number % 1 != 0)
                + 9 * (number % 0.25 != 0)
            )
            cost += np.nan_to_num(each, nan=999, posinf=999).sum(axis=0)
    return int(candidates[cost.argmin()])


def inputs_text(inputs: Mapping[str, Array], lane: int) -> str:
    return ", ".join(f"{name} = {literal(_type(value), value, lane)}" for name, value in inputs.items())


def counterexample(
    binding: Binding, used: Iterable[str], batch: Batch, sides: Sides, wrong: Mask
) -> tuple[Counterexample, str]:
    """`used` are the names in the formula."""
    subject, used = binding.subject, set(used)
    inputs = {
        name: bound.value(batch)
        for name, bound in binding.names.items()
        if bound.key in batch.values and not bound.is_output
        if name in used
        or not (
            subject.is_variable
            or any(
                binding.names[n].key == bound.key and not binding.names[n].packing
                for n in used & binding.names.keys()
            )
        )
    }
    lane = simplest(inputs.values(), wrong)
    differing = (
        key
        for key, value in sides.emulated.items()
        if (value[..., lane] != sides.documented[key][..., lane]).any()
    )
    key = next(differing, next(iter(sides.emulated)))
    documented, emulated = sides.documented[key], sides.emulated[key]
    output = "" if key == RESULT else next(f"{name} = " for name, b in binding.names.items() if b.key == key)
    where = inputs_text(inputs, lane)
    if batch.together > 1 and batch.stage == "compute" and not subject.is_variable:
        where += f"{' ' * bool(where)}in lane {lane % batch.together} of a subgroup of {batch.together}"
    words = (
        f"for {where or 'any input'} the page gives {output}{literal(_type(documented), documented, lane)}"
        f" and the emulator {literal(_type(emulated), emulated, lane)}"
    )
    if not (documented[..., lane] != emulated[..., lane]).any():
        words += ", but the formula reads out of bounds"
    values = {name: _json(value, lane) for name, value in inputs.items()}
    return Counterexample(values, _json(documented, lane), _json(emulated, lane)), words


def _type(value: Array) -> Basic:
    return Basic(SCALARS[_SCALARS[value.dtype]], value.shape[:-1])


def _json(value: Array, lane: int) -> object:
    components = scalars(_type(value), value, lane)
    return components if value.ndim > 1 else components[0]
