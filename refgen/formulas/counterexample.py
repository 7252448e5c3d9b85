"""Picks the simplest failing sample, and puts it into words and JSON."""

from collections.abc import Iterable, Mapping

import numpy as np

from refgen.formulas.claims import RESULT
from refgen.formulas.comparison import Comparison
from refgen.formulas.running.binding import Binding
from refgen.formulas.sampling.batch import Batch
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import Basic
from refgen.glsl.run.printing import literal, scalars
from refgen.glsl.run.values import Array, Mask, dtype_of
from refgen.model import Counterexample


def simplest(values: Iterable[Array], lanes: Mask) -> int:
    """The lane whose values are nearest to small, positive whole numbers."""
    candidates = np.flatnonzero(lanes)
    cost = np.zeros(len(candidates))
    for value in values:
        if value.shape[-1] == len(lanes):
            number = value[..., candidates].reshape(-1, len(candidates)).astype(np.float64)
            is_fraction, is_fine = (scaled != np.floor(scaled) for scaled in (number, 4 * number))
            each = np.log2(1 + np.abs(number - 1)) + (number < 0) + 2 * is_fraction + 9 * is_fine
            cost += np.nan_to_num(each, nan=999, posinf=999).sum(axis=0)
    return int(candidates[cost.argmin()])


def inputs_text(inputs: Mapping[str, Array], lane: int, catalog: Catalog) -> str:
    return ", ".join(f"{name} = {_text(value, lane, catalog)}" for name, value in inputs.items())


def counterexample(
    binding: Binding, used: Iterable[str], batch: Batch, comparison: Comparison
) -> tuple[Counterexample, str]:
    """`used` are the names in the formula."""
    subject, catalog, used = binding.subject, binding.subject.catalog, set(used)
    _, wrong, sides, undefined_steps = comparison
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
    where = inputs_text(inputs, lane, catalog)
    if batch.together > 1 and batch.stage == "compute" and not subject.is_variable:
        where += f"{' ' * bool(where)}in lane {lane % batch.together} of a subgroup of {batch.together}"
    words = (
        f"for {where or 'any input'} the page gives {output}{_text(documented, lane, catalog)}"
        f" and the emulator {_text(emulated, lane, catalog)}"
    )
    if cause := next((cause for cause, lanes in undefined_steps.items() if lanes[lane]), None):
        words += f"\n  a step of the formula may give anything there: {cause}"
    elif not (documented[..., lane] != emulated[..., lane]).any():
        words += ", but the formula reads out of bounds"
    values = {name: _json(value, lane, catalog) for name, value in inputs.items()}
    return Counterexample(values, _json(documented, lane, catalog), _json(emulated, lane, catalog)), words


def _type(value: Array, catalog: Catalog) -> Basic:
    scalar = next(each for each in catalog.types.scalars.values() if dtype_of(each) == value.dtype)
    return Basic(scalar, value.shape[:-1])


def _text(value: Array, lane: int, catalog: Catalog) -> str:
    return literal(_type(value, catalog), value, lane)


def _json(value: Array, lane: int, catalog: Catalog) -> object:
    components = scalars(_type(value, catalog), value, lane)
    return components if value.ndim > 1 else components[0]
