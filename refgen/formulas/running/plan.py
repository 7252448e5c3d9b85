"""Everything that is needed to test one formula on one overload."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

import numpy as np

from refgen.formulas.claims import RESULT, Form, Formula, Glossary
from refgen.formulas.running import glsl, mathematics
from refgen.formulas.running.binding import Binding, bind, without_subscripts
from refgen.formulas.running.builtin import run_builtin
from refgen.formulas.running.glsl import LEFT, RIGHT, Side
from refgen.formulas.running.overloads import Subject
from refgen.formulas.running.probe import Check, Probe, Sides
from refgen.formulas.sampling import normalised
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.tokens import PI, POWER, Tokens, calls, is_math, spell
from refgen.glsl.catalog.types import Basic
from refgen.glsl.check.undefined import undefined_mask
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array, Mask
from refgen.model import Kind

_NEAR_POLE = 2.0**20
# Halfway cases, which each implementation may round in its own way
_TIES: dict[str, Callable[[Array], Mask]] = {
    "round": lambda x: np.asarray(np.abs(x) % 1 == 0.5),
    **{
        f"pack{sign}norm{layout}": lambda v: np.asarray(np.abs(v) == 0.5)
        for sign in "SU"
        for layout in ("2x16", "4x8")
    },
}


@dataclass(frozen=True)
class Plan:
    binding: Binding
    readings: tuple[Check, ...]  # the formula holds if any of them does
    accepts: Callable[[Batch], Mask]  # the samples of which it claims something
    unit: tuple[str, ...]  # the parameters to normalise
    fixed: Mapping[str, float]  # those to which its condition leaves one value

    def prepared(self, batch: Batch) -> Batch:
        fixed = {name: np.full_like(batch.values[name], value) for name, value in self.fixed.items()}
        return normalised(batch.changed(fixed), self.unit)


def plan(formula: Formula, subject: Subject, glossary: Glossary) -> Plan:
    """Raises GlslError for an invalid formula, and Unread."""
    formula = _with_informal_notation(formula, subject)
    tokens = formula.left + formula.body
    if is_math(tokens):
        binding = bind(
            formula, subject, glossary, mathematics.free_names(tokens + formula.condition, subject.names)
        )
        readings = (
            [False, True] if subject.size > 1 and mathematics.has_geometric_reading(tokens) else [False]
        )
        sides = [mathematics.formula_side(formula, binding, geometric=geometric) for geometric in readings]
    else:
        free = glsl.free_names(replace(formula, condition=()), subject.generic_types())
        binding = bind(
            formula, subject, glossary, free + mathematics.free_names(formula.condition, subject.names)
        )
        sides = [glsl.formula_side(formula, binding)]
    check = _identity if formula.form is Form.IDENTITY else _definition
    unit = tuple(
        bound.key
        for name, bound in binding.names.items()
        if name in glossary.unit
        and isinstance(bound.type, Basic)
        and bound.type.scalar in ("float", "double")
        if not bound.is_output and len(bound.type.shape) < 2
    )
    checks = tuple(check(formula, binding, side) for side in sides)
    return Plan(binding, checks, _domain(formula, binding), unit, _fixed(formula.condition, binding))


def _with_informal_notation(formula: Formula, subject: Subject) -> Formula:
    """In an expression of floats, `PI` is no variable, and in prose `x^y` is not GLSL's exclusive or."""
    if formula.form in (Form.FUNCTION, Form.STATEMENTS) or any(
        t.scalar not in ("float", "double") for t in subject.basic_types
    ):
        return formula
    spellings = dict.fromkeys(PI, "π") | ({} if formula.block.kind is Kind.LISTING else {"^": POWER})
    left, body = (
        tuple(token._replace(text=spellings.get(token.text, token.text)) for token in tokens)
        for tokens in (formula.left, formula.body)
    )
    return replace(formula, left=left, body=body)


def _fixed(condition: Tokens, binding: Binding) -> dict[str, float]:
    """Random samples seldom meet "if `bits` is zero"."""
    match [token.text for token in condition if token.text not in "()"]:
        case [name, "==" | "=", "0" | "0.0" | "1" | "1.0" as number] if name in binding.subject.names:
            bound = binding.names[name]
            if isinstance(bound.type, Basic) and not bound.is_output and not binding.subject.is_variable:
                return {bound.key: float(number)}
    return {}


def condition_mask(condition: Tokens, formula: Formula, binding: Binding) -> Callable[[Batch], Array]:
    """Whether a condition is true of each sample, as (components, lanes)."""
    condition = without_subscripts(condition, lambda name, index: index in binding.indices)
    side = (mathematics if is_math(condition) else glsl).condition_side(condition, formula, binding)

    def truth(batch: Batch) -> Array:
        found = side(batch, Probe(batch))[RESULT]
        return np.broadcast_to(found, (*found.shape[:-1], len(batch))).reshape(-1, len(batch))

    return truth


def _domain(formula: Formula, binding: Binding) -> Callable[[Batch], Mask]:
    subject, overload = binding.subject, binding.subject.overload
    condition = condition_mask(formula.condition, formula, binding) if formula.condition else None
    # In `asin(sin(x))` the parameter is not the argument. Such a call reports its own undefined inputs.
    takes_parameters = formula.form is not Form.IDENTITY or all(
        tuple(map(spell, arguments)) == subject.names
        for name, arguments in calls(formula.left + formula.body)
        if name == overload.name
    )
    ties = _TIES.get(overload.name) if takes_parameters else None

    def accepts(batch: Batch) -> Mask:
        accepted = batch.active
        if overload.undefined and takes_parameters:
            arguments = [batch.values.get(parameter.name) for parameter in overload.parameters]
            accepted = accepted & ~undefined_mask(overload, arguments)
        if ties:
            accepted = accepted & ~np.atleast_2d(ties(batch.values[overload.parameters[0].name])).any(axis=0)
        return accepted & condition(batch).all(axis=0) if condition else accepted

    return accepts


def _definition(formula: Formula, binding: Binding, side: Side) -> Check:
    overload, packing = binding.subject.overload, binding.gives.packing

    def check(batch: Batch, probe: Probe) -> Sides:
        documented, emulated = side(batch, probe), run_builtin(overload, batch, probe)
        if packing:
            emulated[RESULT] = packing.fields(emulated[RESULT])
        if not documented.keys() <= emulated.keys() or not documented:
            raise GlslError(f"{overload.name} has no result")
        emulated = {key: _spread(emulated[key], batch) for key in documented}
        return Sides({key: _like(documented[key], value) for key, value in emulated.items()}, emulated)

    return check


def _identity(formula: Formula, binding: Binding, side: Side) -> Check:
    name = binding.subject.overload.name
    is_on_left = any(
        token.text == name or (token.text in binding.names and binding.names[token.text].is_output)
        for token in formula.left
    )
    has_pole = is_on_left and is_math(formula.left) and formula.left[0].text == "tan"
    ours, theirs = (LEFT, RIGHT) if is_on_left else (RIGHT, LEFT)

    def check(batch: Batch, probe: Probe) -> Sides:
        found = side(batch, probe)
        emulated = _spread(found[ours], batch)
        documented = found[theirs]
        if emulated.ndim < documented.ndim:
            emulated = _spread(np.broadcast_to(emulated, (*documented.shape[:-1], len(batch))), batch)
        if emulated.dtype != documented.dtype and bool not in (emulated.dtype, documented.dtype):
            are_whole = {emulated.dtype.kind, documented.dtype.kind} <= {"i", "u"}
            common = np.dtype(np.uint32) if are_whole else np.result_type(emulated, documented)
            emulated, documented = emulated.astype(common), documented.astype(common)
        documented = _like(documented, emulated)
        if has_pole:  # next to which rounding the angle flips the tangent's sign
            emulated = np.where(np.abs(documented) > _NEAR_POLE, np.nan, emulated)
        return Sides({RESULT: documented}, {RESULT: emulated})

    return check


def _spread(value: Array, batch: Batch) -> Array:
    return value if value.shape[-1] == len(batch) else np.broadcast_to(value, (*value.shape[:-1], len(batch)))


def _like(documented: Array, emulated: Array) -> Array:
    """A formula's value in the shape and precision of the built-in's."""
    if documented.shape[:-1] not in ((), emulated.shape[:-1]) or (documented.dtype == bool) != (
        emulated.dtype == bool
    ):
        raise GlslError(f"it gives {_described(documented)} where the result is {_described(emulated)}")
    if documented.dtype.kind == "f" and emulated.dtype.kind in "iu":
        # It stays a real number, so that a missing "mod 2^32" shows. But -INT_MIN is INT_MIN in any notation.
        if emulated.dtype.kind == "i":
            documented = np.where(documented == 2**31, -documented, documented)
    elif documented.dtype != emulated.dtype:
        documented = documented.astype(emulated.dtype)
    return np.broadcast_to(documented, emulated.shape)


def _described(value: Array) -> str:
    kind = "boolean" if value.dtype == bool else "number"
    return f"{'x'.join(map(str, value.shape[:-1]))} {kind}s" if value.ndim > 1 else f"one {kind}"
