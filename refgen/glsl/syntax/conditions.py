"""The integer expressions of `#if`, `#elif` and `#line`."""

import operator
from collections.abc import Callable, Sequence

from refgen.glsl import syntax
from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.expressions import ExpressionParser
from refgen.glsl.syntax.tokens import Token


def _quotient(left: int, right: int) -> int:
    return abs(left) // abs(right) * (-1 if (left < 0) != (right < 0) else 1)


_UNARY: dict[str, Callable[[int], int]] = {
    "+": operator.pos, "-": operator.neg, "~": operator.invert, "!": operator.not_,
}  # fmt: skip
_BINARY: dict[str, Callable[[int, int], int]] = {
    "+": operator.add, "-": operator.sub, "*": operator.mul, "/": _quotient,
    "%": lambda left, right: left - right * _quotient(left, right),
    "<<": lambda left, right: left << (right & 63), ">>": lambda left, right: left >> (right & 63),
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge,
    "==": operator.eq, "!=": operator.ne, "&": operator.and_, "|": operator.or_, "^": operator.xor,
}  # fmt: skip


def directive_values(
    tokens: Sequence[Token], catalog: Catalog, line: int, most: int, *, names_are_zero: bool = False
) -> list[int]:
    """The values of up to `most` expressions in a row, whose macros have been expanded."""

    def value(node: syntax.Expression) -> int:
        match node:
            case syntax.Literal(kind="int", suffix="" | "u"):
                return int(node.value)
            case syntax.Identifier() | syntax.Literal(kind="bool") if names_are_zero:
                return 0
            case syntax.Identifier():
                raise GlslError(f"{node.name} is not a macro; test for it with defined({node.name})", line)
            case syntax.Unary() if node.operator in _UNARY:
                return _UNARY[node.operator](value(node.operand))
            case syntax.Binary(operator="&&"):
                return bool(value(node.left) and value(node.right))
            case syntax.Binary(operator="||"):
                return bool(value(node.left) or value(node.right))
            case syntax.Binary() if node.operator in _BINARY:
                left, right = value(node.left), value(node.right)
                if right == 0 and node.operator in "/%":
                    raise GlslError("division by zero in a directive", line)
                return (_BINARY[node.operator](left, right) + 2**63) % 2**64 - 2**63
        raise GlslError("a directive can compute only with integers and macros", line)

    parser = ExpressionParser(tokens, catalog, line)
    nodes = [parser.expression()]
    while parser.token.kind != "end":
        if len(nodes) == most:
            raise parser.expected("an operator or the end")
        nodes.append(parser.expression())
    return list(map(value, nodes))
