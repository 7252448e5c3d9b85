"""Runs a formula that is written in GLSL, by wrapping it in a function for the emulator."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from refgen.formulas.claims import RESULT, Form, Formula, Unread
from refgen.formulas.running.binding import Binding, Bound
from refgen.formulas.running.builtin import fresh_image, is_image, is_memory
from refgen.formulas.running.probe import Probe
from refgen.formulas.running.source import (
    concrete,
    is_explained,
    require_known_functions,
    source,
    type_of,
)
from refgen.formulas.sampling import stage_of, stored_type
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.statements import assignments, declarations
from refgen.formulas.tokens import Tokens, fill, variables
from refgen.glsl import table
from refgen.glsl.catalog.types import BOOL, VOID, Basic, Type
from refgen.glsl.emulator.function import Function, compile_function
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.run.builtins import Argument
from refgen.glsl.run.values import Array
from refgen.glsl.transitional import named

MAX_STEPS = 50_000  # statements, operators and loop iterations in one run of a formula
MAX_SCALARS = 4096  # in all of its variables

LEFT, RIGHT = "left_side_", "right_side_"
_NAME = "formula_"
_OF_WHOLE_VECTORS = frozenset(
    {"[", ".", "length", "distance", "dot", "normalize", "faceforward", "reflect", "refract"}
)

Side = Callable[[Batch, Probe], dict[str, Array]]


def free_names(formula: Formula, generic_types: Mapping[str, Type]) -> list[str]:
    """The names that only the page can explain."""
    tokens = formula.helpers + formula.left + formula.body + formula.condition
    own = dict(declarations(tokens)).keys() | (
        dict(assignments(tokens)) if formula.form is Form.STATEMENTS else {}
    )
    return [name for name in variables(tokens) if name not in own and not _is_constant(name, generic_types)]


def _is_constant(name: str, generic_types: Mapping[str, Type]) -> bool:
    """A function's name that is not called is a parameter, such as `exp` or `radians`."""
    builtin = table.lookup(name)
    return is_explained(name, generic_types) and not (builtin and builtin.kind == "function")


def formula_side(formula: Formula, binding: Binding) -> Side:
    """What the formula gives. For an identity, that is its LEFT and RIGHT. Raises GlslError and Unread."""
    types = binding.subject.generic_types()
    require_known_functions(formula.helpers + formula.left + formula.body, types)
    wrapper = _Wrapper(formula, binding, types)
    try:
        return wrapper.side()
    except GlslError as error:
        if formula.form not in (Form.VALUE, Form.STATEMENTS) or binding.indices:
            raise
        return wrapper.for_each_component(error, _shape(binding.gives.type))


def condition_side(condition: Tokens, formula: Formula, binding: Binding) -> Side:
    """Whether a condition is true, as a whole or for each component."""
    as_value = replace(formula, form=Form.VALUE, body=condition, helpers=(), left=())
    wrapper = _Wrapper(
        as_value, replace(binding, gives=Bound(BOOL), indices=()), binding.subject.generic_types()
    )
    try:
        return wrapper.side()
    except GlslError as error:
        return wrapper.for_each_component(error, (binding.subject.size,))


def _takes_whole_vectors(tokens: Tokens) -> bool:
    """Then `x[0]` and `length(x)`, though valid for a scalar, would change their meaning."""
    return any(token.text in _OF_WHOLE_VECTORS for token in tokens)


def _shape(type: Type) -> tuple[int, ...]:
    return type.shape if isinstance(type, Basic) else ()


@lru_cache(maxsize=64)
def _compiled(text: str, stage: str) -> Function:
    function = compile_function(text, _NAME, stage=stage)
    if function.private_scalars > MAX_SCALARS:
        raise LimitExceeded(f"its variables hold more than {MAX_SCALARS:,} scalars")
    return function


@dataclass(frozen=True)
class _Wrapper:
    formula: Formula
    binding: Binding
    generic_types: Mapping[str, Type]

    def for_each_component(self, error: GlslError, shape: tuple[int, ...]) -> Side:
        """Read the formula as if each vector of `shape` were a scalar, or else raise `error`."""

        def narrowed(type: Type) -> Type:
            return Basic(type.scalar) if isinstance(type, Basic) and type.shape == shape else type

        binding = self.binding
        if shape in ((), (1,)) or binding.subject.is_variable or _takes_whole_vectors(self.formula.body):
            raise error
        names = {name: replace(bound, type=narrowed(bound.type)) for name, bound in binding.names.items()}
        scalar = replace(
            binding, names=names, gives=replace(binding.gives, type=narrowed(binding.gives.type))
        )
        generic_types = {name: narrowed(type) for name, type in self.generic_types.items()}
        try:
            run = _Wrapper(self.formula, scalar, generic_types).runner()
        except GlslError:
            raise error from None

        def side(batch: Batch, probe: Probe) -> dict[str, Array]:
            parts = [run(batch, probe, component) for component in np.ndindex(shape)]
            return {
                name: np.stack([np.broadcast_to(part[name], len(batch)) for part in parts]).reshape(
                    *shape, -1
                )
                for name in parts[0]
            }

        return side

    def side(self) -> Side:
        run = self.runner()
        return lambda batch, probe: run(batch, probe, ())

    def runner(self) -> Callable[[Batch, Probe, tuple[int, ...]], dict[str, Array]]:
        formula, overload = self.formula, self.binding.subject.overload
        inputs = self._inputs()
        first_line = (
            (formula.helpers or formula.left or formula.body or formula.condition)[0].line
            if formula.body
            else formula.line
        )
        try:
            text, outputs = self._text(inputs, first_line)
            function = _compiled(text, stage_of(overload))
        except GlslError as error:
            raise type(error)(error.message, first_line + max(error.line, 1) - 1) from None

        def run(batch: Batch, probe: Probe, component: tuple[int, ...]) -> dict[str, Array]:
            arguments: list[Argument] = []
            images: dict[str, Callable[[], Array]] = {}
            for bound in inputs.values():
                if bound.is_output or bound.key in batch.textures:
                    arguments.append(batch.textures.get(bound.key))
                elif bound.parameter and is_image(bound.parameter):
                    image, images[bound.key] = fresh_image(overload, batch)
                    arguments.append(image)
                else:
                    value = bound.value(batch)
                    arguments.append(value[component] if value.ndim > 1 and not _shape(bound.type) else value)
            arguments += [None] * (len(function.parameters) - len(arguments))
            lanes = probe.lanes(of_builtin=formula.form is Form.IDENTITY)
            results = function.call(arguments, lanes, rounding=probe.rounding, max_steps=MAX_STEPS)
            found = {
                key: value for key, value in zip(outputs, results, strict=True) if key and value is not None
            }
            return found | {key: read() for key, read in images.items() if formula.form is Form.FUNCTION}

        return run

    def _inputs(self) -> dict[str, Bound]:
        """The wrapper's parameters."""
        formula, names = self.formula, self.binding.names
        if formula.form is Form.FUNCTION:
            return {name: names[name] for name in self.binding.subject.names}
        used = variables(formula.left + formula.body)
        assigned = dict(assignments(formula.body)) if formula.form is Form.STATEMENTS else {}
        if formula.form is Form.IDENTITY:
            used += () if self.binding.subject.is_variable else self.binding.subject.names
        elif early := [
            name for name in used if name in names and names[name].is_output and name not in assigned
        ]:
            raise Unread(f"it uses {early[0]}, which the built-in has yet to compute")
        own = self.binding.subject.overload.name if self.binding.subject.is_variable and assigned else ""
        return {name: names[name] for name in used if name in names and names[name].parameter and name != own}

    def _text(self, inputs: Mapping[str, Bound], first_line: int) -> tuple[str, list[str]]:
        """The source, and a name for its result and each output. One that is not compared has none."""
        formula, gives = self.formula, self.binding.gives
        types = {name: _value_type(bound) for name, bound in inputs.items()}
        body = concrete(formula.body, {formula.target: gives.type} | types, self.generic_types)
        parameters = {
            name: f"{self._direction(bound)} {types[name]} {name}" for name, bound in inputs.items()
        }
        is_whole = formula.form in (Form.FUNCTION, Form.STATEMENTS)
        outputs = [bound.key * is_whole for bound in inputs.values() if self._direction(bound)]
        returns = gives.type
        if formula.form is Form.IDENTITY:
            left = concrete(formula.left, types, self.generic_types)
            sides, text = self._identity(left, body, types, first_line)
            parameters |= sides
            returns, outputs = VOID, [*outputs, *sides]
        elif not body:
            raise GlslError("an expression is missing")
        elif formula.form is Form.FUNCTION:
            text = source(body, max([first_line, *(token.line for token in formula.helpers)]))
        elif formula.form is Form.STATEMENTS:
            text = "{" + self._statements(body, types, first_line) + "}"
        else:
            text = "{" + self._value(source(body, first_line)) + "}"
        helpers = source(concrete(formula.helpers, {}, self.generic_types), first_line)
        key = gives.key if formula.form is Form.VALUE else RESULT
        return f"{helpers} {returns} {_NAME}({', '.join(parameters.values())}) {text}", [key, *outputs]

    def _direction(self, bound: Bound) -> str:
        if bound.parameter and is_memory(bound.parameter):
            return "inout"
        return "out" if bound.is_output else ""

    def _value(self, expression: str) -> str:
        type, indices = self.binding.gives.type, self.binding.indices
        shape = _shape(type)
        if not indices:
            return f"return {expression};"
        if not shape and len(indices) == 1:
            return f"const int {indices[0]} = 0; return {expression};"
        if len(indices) > len(shape):
            raise GlslError(f"a {type} cannot have {len(indices)} subscripts")
        loops = "".join(f"for (int {i} = 0; {i} < {n}; {i}++) " for i, n in zip(indices, shape, strict=False))
        return f"{type} each_; {loops} each_[{']['.join(indices)}] = {expression}; return each_;"

    def _statements(self, body: Tokens, types: Mapping[str, Type], first_line: int) -> str:
        """The statements, after a declaration of each name that they assign but do not declare."""
        declared = dict(declarations(body))
        known = {name: type for name, printed in declared.items() if (type := named(printed))} | dict(types)
        assigned = list(assignments(body))
        returns = any(token.text == "return" for token in body)
        candidates = [name for name, _ in assigned if name not in types] or [name for name, _ in assigned]
        result = self.formula.target or ("" if returns or not candidates else candidates[-1])
        text = ""
        for name, value in assigned:
            if name not in known and name not in declared:
                stage = stage_of(self.binding.subject.overload)
                is_result = name == result or not value
                known[name] = (
                    self.binding.gives.type if is_result else type_of(value, known, stage, first_line)
                )
                text += f"{known[name]} {name}; "
        ending = "" if body[-1].text in ";}" else ";"
        return text + source(body, first_line) + ending + (f" return {result};" if result else "")

    def _identity(
        self, left: Tokens, right: Tokens, types: Mapping[str, Type], first_line: int
    ) -> tuple[dict[str, str], str]:
        """The parameters that take its two sides, and the body that sets them."""
        subject, used = self.binding.subject, variables(left + right)
        overload, stage = subject.overload, stage_of(subject.overload)
        results = [name for name, bound in self.binding.names.items() if not bound.parameter and name in used]
        call = f"{overload.name}({', '.join(subject.names)})"
        text = "".join(f"{overload.returns} {name} = {call}; " for name in results)
        text += "".join(
            f"{name} = {subject.names[overload.parameters.index(bound.parameter)]}; "
            for name, bound in self.binding.names.items()
            if bound.parameter and bound.is_output and name not in subject.names
        )
        types = {**types, **dict.fromkeys(results, overload.returns)}
        if not right:
            raise GlslError("an expression is missing")
        type_of(fill("(@) == (@)", left, right), types, stage, first_line)
        sides = {
            name: f"out {type_of(tokens, types, stage, first_line)} {name}"
            for name, tokens in ((LEFT, left), (RIGHT, right))
        }
        return sides, "{" + text + source(
            fill(f"{LEFT} = (@); {RIGHT} = (@);", left, right), first_line
        ) + "}"


def _value_type(bound: Bound) -> Type:
    return stored_type(bound.type) if str(bound.type) == "atomic_uint" else bound.type
