"""Tokens to a syntax tree. Takes the grammar of every version and stage; the checker knows which has what."""

from collections.abc import Sequence

from refgen.glsl import syntax
from refgen.glsl.limits import room_to_nest
from refgen.glsl.syntax.parse.expressions import ExpressionParser
from refgen.glsl.syntax.tokens import Token


def parse(tokens: Sequence[Token]) -> tuple[syntax.Statement, ...]:
    """The declarations and functions of a whole shader."""
    from refgen.glsl.syntax.parse.statements import StatementParser  # `refgen eval` starts without it

    with room_to_nest():
        return StatementParser(tokens).shader()


def parse_statements(tokens: Sequence[Token]) -> tuple[syntax.Statement, ...]:
    """A listing, in which statements may stand among the declarations and functions."""
    from refgen.glsl.syntax.parse.statements import StatementParser

    with room_to_nest():
        return StatementParser(tokens).listing()


def parse_expression(tokens: Sequence[Token]) -> syntax.Expression:
    with room_to_nest():
        return ExpressionParser(tokens).whole_expression()
