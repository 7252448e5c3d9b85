"""Picks the simplest failing sample, and puts it into words and JSON."""

from collections.abc import Iterable, Mapping

import numpy as np

from refgen.formulas.claims import RESULT
from refgen.formulas.comparison import Comparison
from refgen.formulas.running.binding import Binding
from refgen.formulas.running.probe import Check, Probe, without_values
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.sampling.structs import members
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import Basic, Struct
from refgen.glsl.run.printing import literal, scalars
from refgen.glsl.run.rays.state import RayState
from refgen.glsl.run.values import Array, Mask, dtype_of
from refgen.model import Counterexample

_MOST_FAULTS = 3  # that one message lists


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


def failing_sample(
    binding: Binding, used: Iterable[str], batch: Batch, lanes: Mask
) -> tuple[int, dict[str, Array], str]:
    """The simplest of `lanes`, the inputs by name, and that lane's in words. The formula names `used`."""
    subject, used = binding.subject, set(used)
    used_keys = {bound.key for name, bound in binding.names.items() if name in used and not bound.packing}
    inputs = {}
    for name, bound in binding.names.items():
        is_shown = name in used or not (subject.is_variable or bound.key in used_keys)
        if is_shown and bound.key in batch.values and not (bound.is_output or bound.key in batch.objects):
            inputs[name] = bound.value(batch)
        elif is_shown and isinstance(bound.type, Struct) and not bound.is_output:
            inputs |= {name + path: batch.values[bound.key + path] for path, _ in members("", bound.type)}
    lane = simplest(inputs.values(), lanes)
    where = inputs_text(inputs, lane, subject.catalog)
    if batch.together > 1 and batch.stage == "compute" and not subject.is_variable:
        where += f"{' ' * bool(where)}in lane {lane % batch.together} of a subgroup of {batch.together}"
    for name in batch.objects:
        ray = RayState(batch.argument(name))
        shown = inputs_text({"origin": ray.origin, "direction": ray.direction}, lane, subject.catalog)
        where += f"{', ' * bool(where)}a ray with {shown}"
    return lane, inputs, where or "any input"


def fault_text(binding: Binding, used: Iterable[str], batch: Batch, check: Check, faulty: Mask) -> str:
    """An input on which a library function faults, with the fault and its line."""
    lane, _, where = failing_sample(binding, used, batch, faulty)
    # A message quotes the values of one lane, so that lane is run again with only its neighbours.
    part = batch.take(batch.around(np.arange(len(batch)) == lane))
    probe = Probe(part, subject=binding.subject.overload)
    check(part, probe)
    own = [key for key, lanes in probe.faults.items() if lanes[lane % batch.together]]
    messages = dict.fromkeys(
        message if len(part) == 1 else without_values(message) for _, message in own or probe.faults
    )
    return f"for {where}: " + "\n  and ".join(list(messages)[:_MOST_FAULTS])


def counterexample(
    binding: Binding, used: Iterable[str], batch: Batch, comparison: Comparison
) -> tuple[Counterexample, str]:
    catalog, sides, undefined_steps = binding.subject.catalog, comparison.sides, comparison.undefined_steps
    lane, inputs, where = failing_sample(binding, used, batch, comparison.wrong)
    differing = (
        key
        for key, value in sides.emulated.items()
        if (value[..., lane] != sides.documented[key][..., lane]).any()
    )
    key = next(differing, next(iter(sides.emulated)))
    documented, emulated = sides.documented[key], sides.emulated[key]
    whole, dot, member = key.partition(".")
    output = "" if whole == RESULT else next(name for name, b in binding.names.items() if b.key == whole)
    output = f"{output}{dot}{member} = " if output or member else ""
    words = (
        f"for {where} the page gives {output}{_text(documented, lane, catalog)}"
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
