"""A formula as syntax trees, with the names that its page defines written out."""

from __future__ import annotations

from collections.abc import Container
from dataclasses import dataclass, replace
from functools import cached_property

from refgen.formulas.claims import Form, Formula
from refgen.formulas.errors import Unread
from refgen.formulas.notation.parser import FUNCTION_NAMES, parse_mathematics
from refgen.formulas.notation.tokens import PI, POWER, Tokens, as_glsl, is_math, tuple_size, variables
from refgen.formulas.notation.trees import assignments, declarations, names_in, nodes_of, substituted
from refgen.formulas.topic import PageTopic
from refgen.glsl import syntax
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse import parse_expression
from refgen.model import Kind

MAX_TOKENS = 2_000  # in one formula, with its definitions
MAX_DEFINITION_DEPTH = 8


@dataclass(frozen=True)
class Parsed:
    formula: Formula
    sides: tuple[syntax.Expression, ...] = ()  # a value, or the left and right of an identity; none for code
    is_math: bool = False
    condition: Parsed | None = None

    @cached_property
    def nodes(self) -> list[syntax.Node]:
        """Every node, apart from those of the condition."""
        return nodes_of((*self.formula.helpers, *self.formula.code, *self.sides))

    @cached_property
    def names(self) -> list[str]:
        return names_in(self.nodes)

    @cached_property
    def calls(self) -> list[syntax.Call]:
        return [node for node in self.nodes if isinstance(node, syntax.Call)]

    @cached_property
    def type_names(self) -> set[str]:
        """The names that may be those of types."""
        return {node.name for node in self.nodes if isinstance(node, syntax.Call | syntax.TypeName)}

    @cached_property
    def has_subscripts(self) -> bool:
        return any(isinstance(node, syntax.Subscript | syntax.Length) for node in self.nodes)

    @cached_property
    def declared(self) -> dict[str, syntax.TypeName]:
        return dict(declarations(self.nodes))

    @cached_property
    def assigned(self) -> list[tuple[str, syntax.Expression | None]]:
        return list(assignments(self.nodes)) if self.formula.form is Form.STATEMENTS else []


def parse(formula: Formula, topic: PageTopic) -> Parsed:
    """Raises GlslError for GLSL that does not parse, and Unread for mathematics that does not."""
    if formula.fault:
        raise formula.fault
    if formula.is_code:
        return Parsed(formula)
    sides = (formula.left, formula.body) if formula.form is Form.IDENTITY else (formula.body,)
    parsed = _parse_sides(formula, sides, topic)
    if not formula.condition:
        return parsed
    condition = formula._replace(form=Form.VALUE, body=formula.condition)
    return replace(parsed, condition=_parse_sides(condition, (formula.condition,), topic))


def _parse_sides(formula: Formula, sides: tuple[Tokens, ...], topic: PageTopic) -> Parsed:
    parameters = topic.parameters | {argument.name for argument in formula.signature or ()}
    own = {formula.target, *formula.indices, *(argument.name for argument in formula.signature or ())}
    definitions: dict[str, Tokens] = {}

    def size(tokens: Tokens, depth: int) -> int:
        """How many tokens it stands for. Gathers the definitions that it uses, the innermost first."""
        total = len(tokens)
        for token in tokens if formula.definitions and depth < MAX_DEFINITION_DEPTH else ():
            value = formula.definitions.get(token.text)
            if value and token.text not in own and total <= MAX_TOKENS and token.text in variables(tokens):
                total += size(value, depth + 1)
                definitions.setdefault(token.text, _informal(value, formula, topic))
        return total

    if sum(size(side, 0) for side in sides) > MAX_TOKENS:
        raise Unread(f"it has more than {MAX_TOKENS:,} tokens")
    sides = tuple(_informal(side, formula, topic) for side in sides)
    # In prose, a result of "(a, b)" is a vector. GLSL would read the comma operator.
    is_vector = formula.form is Form.VALUE and formula.block.kind is not Kind.LISTING and tuple_size(sides[0])
    in_math = bool(is_vector) or any(map(is_math, (*sides, *definitions.values())))
    values: dict[str, syntax.Expression] = {}

    def tree(tokens: Tokens) -> syntax.Expression:
        node = _expression(tokens, in_math, parameters | definitions.keys(), topic)
        return substituted(node, values) if values else node

    for name, value in definitions.items():
        values[name] = tree(value)
    return Parsed(formula, tuple(map(tree, sides)), in_math)


def _informal(tokens: Tokens, formula: Formula, topic: PageTopic) -> Tokens:
    """In an expression of floats, `PI` is no variable, and in prose `x^y` is not GLSL's exclusive or."""
    library = topic.catalog.library
    pi = PI.difference(library.constants, library.macros)
    spellings = dict.fromkeys(pi, "π") | ({} if formula.block.kind is Kind.LISTING else {"^": POWER})
    if not any(token.text in spellings for token in tokens) or topic.result_kinds != {"float"}:
        return tokens
    return tuple(token._replace(text=spellings.get(token.text, token.text)) for token in tokens)


def _expression(tokens: Tokens, in_math: bool, values: Container[str], topic: PageTopic) -> syntax.Expression:
    if not in_math:
        if not tokens:
            raise GlslError("an expression is missing")
        return parse_expression(as_glsl(tokens, topic.catalog), topic.catalog)
    names = {token.text for token in tokens if token.kind == "name"}
    functions = {name for name in names if name in FUNCTION_NAMES or topic.is_function(name)}
    return parse_mathematics(tokens, {name for name in names if name in values or name not in functions})
