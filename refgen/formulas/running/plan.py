"""Everything that is needed to test one formula on one overload."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from refgen.formulas.claims import PACKS, RESULT, Form, Formula, UndefinedIf
from refgen.formulas.errors import Unread
from refgen.formulas.notation.tokens import spell
from refgen.formulas.notation.trees import name_of, rewritten, subscripted
from refgen.formulas.parsing import Parsed, parse
from refgen.formulas.running import glsl, mathematics
from refgen.formulas.running.binding import LEFT, RIGHT, Binding, Bound, bind
from refgen.formulas.running.builtin import run_builtin
from refgen.formulas.running.overloads import Subject, subjects
from refgen.formulas.running.probe import Check, Probe, Side, Sides
from refgen.formulas.sampling import batches, normalised
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.topic import Glossary, PageTopic
from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import BOOL, Basic, Struct
from refgen.glsl.check.undefined import undefined_components
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array, Mask
from refgen.model import Kind, Node

_NEAR_POLE = 2.0**20


class DeclaredUndefined(NamedTuple):
    """The inputs for which a page says that its library function is undefined."""

    conditions: tuple[Callable[[Batch], Array], ...] = ()
    unread: str = ""  # a condition that cannot be run


class TrialPlan(NamedTuple):
    binding: Binding
    readings: tuple[Check, ...]  # the formula holds if any of them does
    accepts: Callable[[Batch], Mask]  # of what it claims something, as (components, lanes)
    unit: tuple[str, ...]  # the parameters to normalise
    fixed: Mapping[str, float]  # those to which its condition leaves one value
    declared: DeclaredUndefined

    def prepared(self, batch: Batch) -> Batch:
        fixed = {name: np.full_like(batch.values[name], value) for name, value in self.fixed.items()}
        return normalised(batch.changed(fixed), self.unit)


def plan(parsed: Parsed, subject: Subject, topic: PageTopic, *, with_halfway_cases: bool) -> TrialPlan:
    """Raises GlslError for an invalid formula, and Unread."""
    glossary = topic.glossary
    binding = binding_of(parsed, subject, glossary)
    types = subject.overload.returns, *subject.overload.parameter_types
    is_plain_glsl = not (parsed.is_math or (parsed.condition and parsed.condition.is_math))
    if not is_plain_glsl and any(isinstance(type, Struct) for type in types):
        raise Unread("a formula with a struct must be written in GLSL")
    if parsed.is_math:
        is_ambiguous = subject.size > 1 and mathematics.has_geometric_reading(parsed)
        readings = (False, True) if is_ambiguous else (False,)
        sides = [mathematics.formula_side(parsed, binding, geometric=geometric) for geometric in readings]
    else:
        sides = [glsl.formula_side(parsed, binding)]
    is_identity = parsed.formula.form is Form.IDENTITY
    checks = tuple(_identity(parsed, binding, s) if is_identity else _definition(binding, s) for s in sides)
    unit = tuple(
        bound.key
        for name, bound in binding.names.items()
        if name in glossary.unit and isinstance(bound.type, Basic) and bound.type.scalar.kind == "float"
        if not bound.is_output and len(bound.type.shape) < 2
    )
    declared = _declared_undefined(subject, topic) if subject.overload.implementation else DeclaredUndefined()
    accepts = _domain(parsed, binding, declared, with_halfway_cases)
    return TrialPlan(binding, checks, accepts, unit, _fixed(parsed.condition, binding), declared)


def _declared_undefined(subject: Subject, topic: PageTopic) -> DeclaredUndefined:
    name = subject.overload.name
    # The sentences use the prototype's names, and a formula may have others.
    as_declared = next((each for each in subjects(topic, name) if each.overload is subject.overload), subject)
    conditions, unread = [], ""
    for statement in topic.glossary.undefined if name in topic.names else ():
        if statement.label not in ("", name):
            continue
        unread = statement.words or unread
        if statement.condition:
            try:
                condition = stated_condition(statement, as_declared, topic)
                condition(next(batches(subject.overload, 0)))
                conditions.append(condition)
            except (Unread, GlslError):
                unread = spell(statement.condition)
    return DeclaredUndefined(tuple(conditions), unread)


def stated_condition(statement: UndefinedIf, subject: Subject, topic: PageTopic) -> Callable[[Batch], Array]:
    """The condition of an "undefined if" sentence, as `condition_mask` gives it."""
    formula = Formula(Form.VALUE, "", statement.line, Node(Kind.TEXT, statement.line), statement.condition)
    parsed = parse(formula, topic)
    return condition_mask(parsed, binding_of(parsed, subject, topic.glossary))


def binding_of(parsed: Parsed, subject: Subject, glossary: Glossary) -> Binding:
    free = [
        name
        for part in filter(None, (parsed, parsed.condition))
        for name in (mathematics.free_names(part) if part.is_math else glsl.free_names(part, subject.catalog))
    ]
    return bind(parsed, subject, glossary, free)


def _fixed(condition: Parsed | None, binding: Binding) -> dict[str, float]:
    """Random samples seldom meet "if `bits` is zero"."""
    nodes = condition.nodes if condition else []
    match [node for node in nodes if not (isinstance(node, syntax.Unary) and node.operator == "+")]:
        case [
            syntax.Binary(operator="=="),
            syntax.Identifier(name=name),
            syntax.Literal(value=0 | 1 as value),
        ]:
            bound = binding.names.get(name) if name in binding.subject.names else None
            if (
                bound
                and isinstance(bound.type, Basic)
                and not (bound.is_output or binding.subject.is_variable)
            ):
                return {bound.key: value}
    return {}


def condition_mask(condition: Parsed, binding: Binding) -> Callable[[Batch], Array]:
    """Whether a condition is true of each sample, as (components, lanes)."""

    def of_any_component(node: syntax.Node) -> syntax.Node:
        parts = subscripted(node)
        return parts[0] if parts and name_of(parts[1]) in binding.indices else node

    if binding.indices:
        condition = replace(condition, sides=rewritten(condition.sides, of_any_component))
    notation = mathematics if condition.is_math else glsl
    side = notation.condition_side(condition, binding._replace(gives=Bound(BOOL), indices=()))

    def truth(batch: Batch) -> Array:
        return _spread(side(batch, Probe(batch))[RESULT], batch).reshape(-1, len(batch))

    return truth


def passes_parameters(parsed: Parsed, subject: Subject) -> bool:
    """Whether the samples are the function's own arguments. In `asin(sin(x))` they are not."""
    return parsed.formula.form is not Form.IDENTITY or all(
        tuple(map(name_of, call.arguments)) == subject.names
        for call in parsed.calls
        if call.name == subject.overload.name
    )


def _domain(
    parsed: Parsed, binding: Binding, declared: DeclaredUndefined, with_halfway_cases: bool
) -> Callable[[Batch], Mask]:
    subject, overload = binding.subject, binding.subject.overload
    condition = condition_mask(parsed.condition, binding) if parsed.condition else None
    takes_parameters = passes_parameters(parsed, subject)  # any other call reports its own undefined inputs

    def accepts(batch: Batch) -> Mask:
        accepted = batch.active[None]
        for is_undefined in declared.conditions if takes_parameters else ():
            accepted = accepted & ~is_undefined(batch).any(axis=0)
        if overload.undefined and takes_parameters:
            arguments = [batch.values.get(parameter.name) for parameter in overload.parameters]
            accepted = accepted & ~undefined_components(overload, arguments, subject.catalog)
        if (
            takes_parameters
            and not with_halfway_cases
            and (ties := _halfway_cases(overload, batch)) is not None
        ):
            accepted = accepted & ~ties
        return accepted & condition(batch) if condition else accepted

    return accepts


def _halfway_cases(overload: Overload, batch: Batch) -> Mask | None:
    """The arguments that each implementation may round in its own way."""
    if overload.traits.isdisjoint({"halfway", *PACKS}):
        return None
    size = np.abs(batch.values[overload.parameters[0].name])
    # A field's scale is odd, so one half is the only float that lands exactly between two of its steps.
    return np.asarray((size - np.floor(size) if "halfway" in overload.traits else size) == 0.5)


def _definition(binding: Binding, side: Side) -> Check:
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


def _identity(parsed: Parsed, binding: Binding, side: Side) -> Check:
    subject, left = binding.subject, parsed.sides[0]
    named = {node.name for node in syntax.walk(left) if isinstance(node, syntax.Identifier | syntax.Call)}
    is_on_left = subject.overload.name in named or any(
        binding.names[name].is_output for name in named & binding.names.keys()
    )
    outer = subject.catalog.lookup(left.name) if isinstance(left, syntax.Call) else None
    has_pole = is_on_left and outer is not None and "poles" in outer.traits
    ours, theirs = (LEFT, RIGHT) if is_on_left else (RIGHT, LEFT)

    def check(batch: Batch, probe: Probe) -> Sides:
        found = side(batch, probe)
        emulated = _spread(found[ours], batch)
        documented = found[theirs]
        if emulated.ndim < documented.ndim:
            emulated = _spread(np.broadcast_to(emulated, (*documented.shape[:-1], len(batch))), batch)
        if emulated.dtype != documented.dtype and bool not in (emulated.dtype, documented.dtype):
            are_whole = {emulated.dtype.kind, documented.dtype.kind} <= {"i", "u"}
            common = (
                np.dtype(f"u{max(emulated.itemsize, documented.itemsize)}")
                if are_whole
                else np.result_type(emulated, documented)
            )
            emulated, documented = emulated.astype(common), documented.astype(common)
        documented = _like(documented, emulated)
        if has_pole:  # next to which rounding the angle flips the sign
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
            documented = np.where(documented == -float(np.iinfo(emulated.dtype).min), -documented, documented)
    elif documented.dtype != emulated.dtype:
        documented = documented.astype(emulated.dtype)
    return documented if documented.shape == emulated.shape else np.broadcast_to(documented, emulated.shape)


def _described(value: Array) -> str:
    kind = "boolean" if value.dtype == bool else "number"
    return f"{'x'.join(map(str, value.shape[:-1]))} {kind}s" if value.ndim > 1 else f"one {kind}"
