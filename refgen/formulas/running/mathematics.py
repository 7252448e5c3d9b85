"""Runs a formula that is written in mathematical notation."""

from typing import cast

import numpy as np

from refgen.formulas.claims import RESULT, Form
from refgen.formulas.errors import OtherOverload, Unread
from refgen.formulas.notation.evaluator import MathScope, evaluate
from refgen.formulas.notation.functions import CONSTANTS, FUNCTIONS
from refgen.formulas.notation.parser import SUM
from refgen.formulas.notation.tokens import ELLIPSIS, SUBSCRIPT
from refgen.formulas.notation.trees import name_of
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.binding import LEFT, RIGHT, Binding, shape_of
from refgen.formulas.running.builtin import run_builtin
from refgen.formulas.running.overloads import Subject
from refgen.formulas.running.probe import Probe, Side
from refgen.formulas.sampling.batch import Batch
from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import GlslError
from refgen.glsl.run.values import Array, dtype_of

_NOTATION = frozenset({*CONSTANTS, "n", ELLIPSIS})


def free_names(parsed: Parsed) -> list[str]:
    """The names that only the page can explain."""
    summed = {name_of(call.arguments[0]) for call in parsed.calls if call.name == SUM}
    return [name for name in parsed.names if name not in summed and name not in _NOTATION]


def has_geometric_reading(parsed: Parsed) -> bool:
    """Whether a dot, a cross or bars in it may be meant of whole vectors."""
    return any(call.name == "|" for call in parsed.calls) or any(
        isinstance(node, syntax.Binary) and node.operator in ("·", "×") for node in parsed.nodes
    )


def formula_side(parsed: Parsed, binding: Binding, *, geometric: bool = False) -> Side:
    """What the formula gives. For an identity, that is its LEFT and RIGHT."""
    is_identity = parsed.formula.form is Form.IDENTITY
    terms = dict(zip((LEFT, RIGHT) if is_identity else (binding.gives.key,), parsed.sides, strict=True))
    used = {name: binding.names[name] for name in parsed.names if name in binding.names}
    outputs = [name for name, bound in used.items() if bound.is_output]
    if outputs and not is_identity:
        raise Unread(f"it uses {outputs[0]}, which the built-in has yet to compute")
    if any(not isinstance(bound.type, Basic) for bound in used.values()):
        raise Unread("mathematical notation cannot use a sampler, an image or a counter")
    unnamed = (bound.type for name, bound in binding.names.items() if name not in used)
    if (
        is_identity
        and parsed.calls
        and any(isinstance(t, Basic) and t.scalar.kind == "bool" for t in unnamed)
    ):
        raise OtherOverload  # a number stands in the place of its boolean
    overload, shape = binding.subject.overload, shape_of(binding.gives.type)
    first_index = _first_index(parsed)

    def side(batch: Batch, probe: Probe) -> dict[str, Array]:
        results = run_builtin(overload, batch, probe) if outputs else {}
        values = {
            name: _wide(probe.rounded(overload, results[b.key]) if b.is_output else b.value(batch))
            for name, b in used.items()
        }
        scope = _scope(values, binding.subject, probe)
        scope = scope._replace(geometric=geometric, first_index=first_index, indices=binding.indices)
        return {key: _for_each_index(term, scope, binding.indices, shape) for key, term in terms.items()}

    return side


def condition_side(parsed: Parsed, binding: Binding) -> Side:
    side = formula_side(parsed, binding)

    def checked(batch: Batch, probe: Probe) -> dict[str, Array]:
        found = side(batch, probe)
        if found[RESULT].dtype != bool:
            raise GlslError("a number is not a condition")
        return found

    return checked


def _first_index(parsed: Parsed) -> int:
    """Subscripts count from 1 where none is 0, and where they show that they run to the end."""

    def printed(node: syntax.Expression) -> object:
        return node.value if isinstance(node, syntax.Literal) else name_of(node)

    scripts = (
        node for node in parsed.nodes if isinstance(node, syntax.Binary) and node.operator == SUBSCRIPT
    )
    subscripts = {printed(node.right) for node in scripts}
    if starts := {printed(call.arguments[2]) for call in parsed.calls if call.name == SUM}:
        return int(bool(subscripts) and 1 in starts)
    is_open = ELLIPSIS in parsed.names or not subscripts.isdisjoint({3, 4, "n"})
    return int(is_open and 1 in subscripts and 0 not in subscripts)


def _wide(value: Array) -> Array:
    return value if value.dtype == bool else value.astype(np.float64, copy=False)


def _for_each_index(
    term: syntax.Expression, scope: MathScope, indices: tuple[str, ...], shape: tuple[int, ...]
) -> Array:
    if not indices:
        return evaluate(term, scope)
    count = shape[0] if shape else 1
    parts = [_for_each_index(term, scope.bind(indices[0], i), indices[1:], shape[1:]) for i in range(count)]
    return np.stack(np.broadcast_arrays(*parts)) if shape else parts[0]


def _scope(values: dict[str, Array], subject: Subject, probe: Probe) -> MathScope:
    precision = cast("type[np.floating]", dtype_of(subject.real)) if subject.real else None

    def rounded(value: Array) -> Array:
        return probe.rounded(None, value, precision) if precision else value

    def builtin(name: str, arguments: list[Array]) -> Array | None:
        is_own = name == subject.overload.name
        if (name in FUNCTIONS and not is_own) or name not in subject.catalog:
            return None
        shapes = [argument.shape[:-1] for argument in arguments]
        if is_own and _shapes(subject.overload) == shapes:
            overload = subject.overload
        elif fitting := [each for each in subject.catalog[name].overloads if _shapes(each) == shapes]:
            overload = max(fitting, key=lambda each: (not each.addition, _float_bits(each)))
        else:
            raise GlslError(f"no overload of {name} takes these arguments")
        typed = [
            None if parameter.direction == "out" else argument.astype(dtype_of(parameter.type.scalar))
            for argument, parameter in zip(arguments, overload.parameters, strict=True)
            if isinstance(parameter.type, Basic)
        ]
        result = probe.call(overload, typed, probe.lanes(of_builtin=is_own))[0]
        if result is None:
            raise GlslError(f"{name} has no result")
        return rounded(_wide(probe.rounded(overload, result)))

    return MathScope(values, subject.size, rounded, builtin)


def _float_bits(overload: Overload) -> int:
    scalars = (p.type.scalar for p in overload.parameters if isinstance(p.type, Basic))
    return max((scalar.bits for scalar in scalars if scalar.kind == "float"), default=0)


def _shapes(overload: Overload) -> list[tuple[int, ...] | None]:
    return [
        parameter.type.shape if isinstance(parameter.type, Basic) and parameter.direction != "inout" else None
        for parameter in overload.parameters
    ]
