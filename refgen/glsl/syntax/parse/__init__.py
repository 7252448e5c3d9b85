"""Tokens to a syntax tree. Takes the grammar of every version and stage; the checker knows which has what."""

from collections.abc import Sequence

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.glsl.syntax.parse.expressions import ExpressionParser
from refgen.glsl.syntax.tokens import Token


def parse(tokens: Sequence[Token], catalog: Catalog) -> tuple[syntax.Statement, ...]:
    """The declarations and functions of a whole shader."""
    from refgen.glsl.syntax.parse.statements import StatementParser  # `refgen eval` starts without it

    with room_to_nest():
        return StatementParser(tokens, catalog).shader()


def parse_statements(tokens: Sequence[Token], catalog: Catalog) -> tuple[syntax.Statement, ...]:
    """A listing, in which statements may stand among the declarations and functions."""
    from refgen.glsl.syntax.parse.statements import StatementParser  # as in `parse`

    with room_to_nest():
        return StatementParser(tokens, catalog).listing()


def parse_expression(tokens: Sequence[Token], catalog: Catalog) -> syntax.Expression:
    with room_to_nest():
        return ExpressionParser(tokens, catalog).whole_expression()
