"""Builds the function that computes a formula for one overload, as a syntax tree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from refgen.formulas.claims import RESULT, Form
from refgen.formulas.errors import Unread
from refgen.formulas.notation.trees import Tree, name_of, number, rewritten
from refgen.formulas.parsing import Parsed
from refgen.formulas.running.binding import LEFT, RIGHT, Binding, Bound, shape_of
from refgen.formulas.sampling import stage_of
from refgen.formulas.sampling.resources import is_counter, stored_type
from refgen.glsl import syntax
from refgen.glsl.catalog.types import INT, VOID, ArrayOf, Basic, Type
from refgen.glsl.emulator.function import Function, checked_function, checked_type
from refgen.glsl.errors import GlslError
from refgen.glsl.run.data import is_object
from refgen.glsl.syntax import Expression, Identifier, Statement

_NAME, _EACH = "the formula", "the result"  # no GLSL name can collide with these


class Wrapper(NamedTuple):
    parsed: Parsed
    binding: Binding
    generic_types: Mapping[str, Type]

    def inputs(self) -> dict[str, Bound]:
        """The function's parameters, apart from the sides of an identity."""
        form, names, subject = self.parsed.formula.form, self.binding.names, self.binding.subject
        if form is Form.FUNCTION:
            return {name: names[name] for name in subject.names}
        used = [name for name in self.parsed.names if name in names]
        assigned = dict(self.parsed.assigned)
        if form is Form.IDENTITY:
            used += () if subject.is_variable else subject.names
        elif early := [name for name in used if names[name].is_output and name not in assigned]:
            raise Unread(f"it uses {early[0]}, which the built-in has yet to compute")
        own = subject.overload.name if subject.is_variable and assigned else ""
        return {name: names[name] for name in used if names[name].parameter and name != own}

    def compile(self, inputs: Mapping[str, Bound]) -> tuple[Function, list[str]]:
        """The function, and a name for its result and each output. One that is not compared has none."""
        formula, gives, subject = self.parsed.formula, self.binding.gives, self.binding.subject
        types = {name: stored_type(b.type) if is_counter(b.type) else b.type for name, b in inputs.items()}
        parameters = [_parameter(name, types[name], _direction(bound)) for name, bound in inputs.items()]
        written = [bound for bound in inputs.values() if _direction(bound) or is_object(bound.type)]
        outputs = [bound.key if formula.is_code and _direction(bound) else "" for bound in written]
        helpers, code, sides = self._concrete((formula.helpers, formula.code, self.parsed.sides), types)
        returns = gives.type
        if formula.form is Form.IDENTITY:
            side_types, code = self._identity(sides, types)
            parameters += [_parameter(name, type, "out") for name, type in side_types.items()]
            returns, outputs = VOID, [*outputs, *side_types]
        elif formula.form is Form.STATEMENTS:
            code = self._statements(code, types)
        elif formula.form is Form.VALUE:
            code = self._value(sides[0])
        line = formula.line
        function = syntax.FunctionDeclaration(
            line,
            syntax.Qualifiers(),
            _type_name(returns),
            _NAME,
            tuple(parameters),
            syntax.Compound(line, code),
        )
        key = gives.key if formula.form is Form.VALUE else RESULT
        stage = stage_of(subject.overload)
        return checked_function((*helpers, function), _NAME, stage, subject.catalog), [key, *outputs]

    def _concrete(self, tree: Tree, types: Mapping[str, Type]) -> Tree:
        """Generic types become this overload's, and a generic scalar loses its `[i]` and `.length()`."""
        generic = {name: type for name, type in self.generic_types.items() if name not in types}
        target = self.parsed.formula.target
        values = ({target: self.binding.gives.type} if target else {}) | dict(types)
        values |= {
            name: generic[type.name]
            for name, type in self.parsed.declared.items()
            if type.name in generic
            and not type.sizes
            and not self.binding.subject.catalog.types.named(type.name)
        }
        scalars = {name for name, type in values.items() if isinstance(type, Basic) and not type.shape}

        def change(node: syntax.Node) -> syntax.Node:
            match node:
                case syntax.TypeName() | syntax.Call() if node.name in generic:
                    named = _type_name(generic[node.name])
                    return node._replace(name=named.name, sizes=node.sizes + named.sizes)
                case syntax.Length() if name_of(node.base) in scalars:
                    return number(1, node.line)
                case syntax.Subscript(subscript=Identifier() | syntax.Literal(value=0)) if (
                    name_of(node.base) in scalars
                ):
                    return node.base
            return node

        is_generic = not generic.keys().isdisjoint(self.parsed.type_names)
        return rewritten(tree, change) if is_generic or (scalars and self.parsed.has_subscripts) else tree

    def _value(self, value: Expression) -> tuple[Statement, ...]:
        type, indices = self.binding.gives.type, self.binding.indices
        shape = shape_of(type)
        if not indices:
            return (_return(value),)
        if not shape and len(indices) == 1:
            return _declare(indices[0], INT, number(0), "const"), _return(value)
        if len(indices) > len(shape):
            raise GlslError(f"a {type} cannot have {len(indices)} subscripts")
        assert isinstance(type, Basic)
        # From the innermost loop outwards. A column is filled on its own, so that the matrix is copied less.
        code: tuple[Statement, ...] = ()
        for depth, index in reversed(list(enumerate(indices))):
            whole, counter = Identifier(0, f"{_EACH} {depth}"), Identifier(0, index)
            body = syntax.Compound(0, (*code, _assign(syntax.Subscript(0, whole, counter), value)))
            more = syntax.Binary(0, "<", counter, number(shape[depth]))
            step = syntax.Increment(0, "++", counter, False)
            loop = syntax.Loop(0, "for", _declare(index, INT, number(0)), more, step, body)
            code, value = (_declare(whole.name, type.shaped(*shape[depth:])), loop), whole
        return (*code, _return(value))

    def _statements(self, code: tuple[Statement, ...], types: Mapping[str, Type]) -> tuple[Statement, ...]:
        """The statements, after a declaration of each name that they assign but do not declare."""
        parsed, named = self.parsed, self.binding.subject.catalog.types.named
        known = {
            name: type
            for name, printed in parsed.declared.items()
            if (type := self.generic_types.get(printed.name) or named(printed.name))
        } | dict(types)
        assigned = [name for name, _ in parsed.assigned]
        returns = any(isinstance(node, syntax.Jump) and node.keyword == "return" for node in parsed.nodes)
        candidates = [name for name in assigned if name not in types] or assigned
        result = parsed.formula.target or ("" if returns or not candidates else candidates[-1])
        declarations = []
        for name, value in parsed.assigned:
            if name not in known and name not in parsed.declared:
                is_inferred = value and name != result
                known[name] = (
                    self._type_of(self._concrete(value, types), known) if value and is_inferred
                    else self.binding.gives.type
                )  # fmt: skip
                declarations.append(_declare(name, known[name]))
        return (*declarations, *code, *([_return(Identifier(0, result))] if result else []))

    def _identity(
        self, sides: Sequence[Expression], types: Mapping[str, Type]
    ) -> tuple[dict[str, Type], tuple[Statement, ...]]:
        """The types of its two sides, and the statements that compute them."""
        subject, names = self.binding.subject, self.binding.names
        overload = subject.overload
        call = syntax.Call(0, overload.name, tuple(Identifier(0, name) for name in subject.names))
        results = [name for name, bound in names.items() if not bound.parameter and name in self.parsed.names]
        code = [_declare(name, overload.returns, call) for name in results]
        code += [
            _assign(
                Identifier(0, name), Identifier(0, subject.names[overload.parameters.index(bound.parameter)])
            )
            for name, bound in names.items()
            if bound.parameter and bound.is_output and name not in subject.names
        ]
        types = {**types, **dict.fromkeys(results, overload.returns)}
        left, right = (self._type_of(side, types) for side in sides)
        if not all(isinstance(type, Basic | ArrayOf) for type in (left, right)):
            raise GlslError(f"{left} cannot be compared with {right}")
        if left != right:  # they must still be comparable
            self._type_of(syntax.Binary(0, "==", *sides), types)
        code += [_assign(Identifier(0, name), side) for name, side in zip((LEFT, RIGHT), sides, strict=True)]
        return {LEFT: left, RIGHT: right}, tuple(code)

    def _type_of(self, expression: Expression, types: Mapping[str, Type]) -> Type:
        subject = self.binding.subject
        return checked_type(expression, types, stage_of(subject.overload), subject.catalog)


def _direction(bound: Bound) -> str:
    if is_counter(bound.type) or (bound.parameter and bound.parameter.direction == "inout"):
        return "inout"
    return "out" if bound.is_output else ""


def _type_name(type: Type) -> syntax.TypeName:
    if isinstance(type, Basic) and type.is_long_vector:
        return syntax.TypeName(0, "vector", arguments=(Identifier(0, str(type.scalar)), number(*type.shape)))
    if not isinstance(type, ArrayOf):
        return syntax.TypeName(0, str(type))
    element = _type_name(type.element)
    return element._replace(sizes=(number(type.length) if type.length else None, *element.sizes))


def _parameter(name: str, type: Type, direction: str) -> syntax.ParameterDeclaration:
    return syntax.ParameterDeclaration(
        0, syntax.Qualifiers(tuple(direction.split())), _type_name(type), name, ()
    )


def _declare(name: str, type: Type, value: Expression | None = None, *words: str) -> Statement:
    declarators = (syntax.Declarator(0, name, (), value),)
    return syntax.VariableDeclaration(0, syntax.Qualifiers(words), _type_name(type), declarators, 0)


def _assign(target: Expression, value: Expression) -> Statement:
    return syntax.ExpressionStatement(0, syntax.Assignment(0, "=", target, value), 0)


def _return(value: Expression) -> Statement:
    return syntax.Jump(0, "return", value, 0)
