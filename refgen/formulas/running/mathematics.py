"""Runs a formula that is written in mathematical notation."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from refgen.formulas.claims import RESULT, Form, Formula, Unread
from refgen.formulas.notation.evaluator import Scope, evaluate, walk
from refgen.formulas.notation.functions import CONSTANTS, FUNCTIONS
from refgen.formulas.notation.parser import Term, parse
from refgen.formulas.running.binding import Binding, Bound, without_subscripts
from refgen.formulas.running.builtin import run_builtin
from refgen.formulas.running.glsl import LEFT, RIGHT, Side
from refgen.formulas.running.probe import Probe
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.tokens import ELLIPSIS, POWER, SUBSCRIPT, Tokens, text_at
from refgen.glsl import table
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import BOOL, Basic
from refgen.glsl.errors import GlslError
from refgen.glsl.run import builtins
from refgen.glsl.run.values import DTYPES, Array

_NOTATION = frozenset({*CONSTANTS, "n", "mod"})


def free_names(tokens: Tokens, parameters: tuple[str, ...]) -> list[str]:
    """The names that only the page can explain."""

    def is_free(position: int) -> bool:
        name, before = tokens[position].text, text_at(tokens, position - 1)
        is_function = name in FUNCTIONS or ((builtin := table.lookup(name)) and builtin.kind == "function")
        is_script = (before == SUBSCRIPT and name in "xyzw") or (before == POWER and name == "T")
        return (
            before != "." and not is_script and (name in parameters or not (is_function or name in _NOTATION))
        )

    summed = {
        text_at(tokens, at + 3 if text_at(tokens, at + 2) == "(" else at + 2)
        for at, token in enumerate(tokens)
        if token.text == "∑"
    }
    names = (token.text for at, token in enumerate(tokens) if token.kind == "name" and is_free(at))
    return [name for name in dict.fromkeys(names) if name not in summed]


def has_geometric_reading(tokens: Tokens) -> bool:
    """Whether a dot, a cross or bars in it may be meant of whole vectors."""
    return any(token.text in ("·", "×", "|") for token in tokens)


def formula_side(formula: Formula, binding: Binding, *, geometric: bool) -> Side:
    """What the formula gives. For an identity, that is its LEFT and RIGHT."""
    if formula.form is Form.IDENTITY:
        terms = {LEFT: _tree(formula.left, binding), RIGHT: _tree(formula.body, binding)}
    else:
        terms = {binding.gives.key: _tree(formula.body, binding)}
    parts = [part for term in terms.values() for part in walk(term)]
    used = {
        part.text: binding.names[part.text]
        for part in parts
        if part.op == "name" and part.text in binding.names
    }
    outputs = [name for name, bound in used.items() if bound.is_output]
    if outputs and formula.form is not Form.IDENTITY:
        raise Unread(f"it uses {outputs[0]}, which the built-in has yet to compute")
    if any(not isinstance(bound.type, Basic) for bound in used.values()):
        raise Unread("mathematical notation cannot use a sampler, an image or a counter")
    overload = binding.subject.overload
    shape = binding.gives.type.shape if isinstance(binding.gives.type, Basic) else ()
    first_index = _first_index(parts)

    def side(batch: Batch, probe: Probe) -> dict[str, Array]:
        results = run_builtin(overload, batch, probe) if outputs else {}
        values = {
            name: _wide(
                probe.rounded(overload, results[bound.key]) if bound.is_output else bound.value(batch)
            )
            for name, bound in used.items()
        }
        scope = _scope(values, binding, batch, probe)
        scope = replace(scope, geometric=geometric, first_index=first_index)
        return {key: _for_each_index(term, scope, binding.indices, shape) for key, term in terms.items()}

    return side


def condition_side(condition: Tokens, formula: Formula, binding: Binding) -> Side:
    as_value = replace(formula, form=Form.VALUE, body=condition)
    side = formula_side(as_value, replace(binding, gives=Bound(BOOL), indices=()), geometric=False)

    def checked(batch: Batch, probe: Probe) -> dict[str, Array]:
        found = side(batch, probe)
        if found[RESULT].dtype != bool:
            raise GlslError("a number is not a condition")
        return found

    return checked


def _tree(tokens: Tokens, binding: Binding) -> Term:
    scalars = {name for name, b in binding.names.items() if isinstance(b.type, Basic) and not b.type.shape}
    tokens = without_subscripts(tokens, lambda name, index: name in scalars and index in binding.indices)
    functions = {t.text for t in tokens if t.text in FUNCTIONS or table.lookup(t.text)} - binding.names.keys()
    values = {token.text for token in tokens if token.kind == "name"} - functions
    return parse(tokens, values)


def _first_index(parts: list[Term]) -> int:
    """Subscripts count from 1 where none is 0, and where they show that they run to the end."""
    subscripts = {part.parts[1].text for part in parts if part.op == SUBSCRIPT}
    starts = {part.parts[1].text for part in parts if part.op == "sum"}
    is_open = any(part.op == ELLIPSIS for part in parts) or bool(subscripts & {"3", "4", "n"})
    return (
        int("1" in starts if starts else is_open and "1" in subscripts and "0" not in subscripts)
        if subscripts
        else 0
    )


def _wide(value: Array) -> Array:
    return value if value.dtype == bool else value.astype(np.float64, copy=False)


def _for_each_index(term: Term, scope: Scope, indices: tuple[str, ...], shape: tuple[int, ...]) -> Array:
    if not indices:
        return evaluate(term, scope)
    count = shape[0] if shape else 1
    parts = [_for_each_index(term, scope.bind(indices[0], i), indices[1:], shape[1:]) for i in range(count)]
    return np.stack(np.broadcast_arrays(*parts)) if shape else parts[0]


def _scope(values: dict[str, Array], binding: Binding, batch: Batch, probe: Probe) -> Scope:
    subject = binding.subject
    scalars = {type.scalar for type in subject.basic_types}
    precision = np.float64 if "double" in scalars else np.float32

    def rounded(value: Array) -> Array:
        return probe.rounded(None, value, precision) if scalars & {"float", "double"} else value

    def builtin(name: str, arguments: list[Array]) -> Array | None:
        is_own = name == subject.overload.name
        if (name in FUNCTIONS and not is_own) or not table.lookup(name):
            return None
        candidates = [subject.overload] * is_own + list(_overloads(name))
        shapes = [argument.shape[:-1] for argument in arguments]
        overload = next((each for each in candidates if _shapes(each) == shapes), None)
        if overload is None:
            raise GlslError(f"no overload of {name} takes these arguments")
        typed = [
            argument.astype(DTYPES[parameter.type.scalar])
            for argument, parameter in zip(arguments, overload.parameters, strict=True)
            if isinstance(parameter.type, Basic)
        ]
        result = builtins.call(overload, typed, probe.lanes(of_builtin=is_own))[0]
        if result is None:
            raise GlslError(f"{name} has no result")
        return rounded(_wide(probe.rounded(overload, result)))

    return Scope(values, subject.size, rounded, builtin)


def _overloads(name: str) -> Iterator[Overload]:
    """Those of the most precise types first."""
    builtin = table.lookup(name)
    overloads = builtin.overloads if builtin else ()
    yield from sorted(
        overloads,
        key=lambda each: (
            not any(isinstance(p.type, Basic) and p.type.scalar == "double" for p in each.parameters)
        ),
    )


def _shapes(overload: Overload) -> list[tuple[int, ...] | None]:
    return [
        parameter.type.shape if isinstance(parameter.type, Basic) and parameter.direction == "in" else None
        for parameter in overload.parameters
    ]
