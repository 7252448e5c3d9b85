"""The tokens of a formula as GLSL source: its names, its generic types and its lines."""

from collections.abc import Mapping, Sequence
from difflib import get_close_matches

from refgen.formulas.claims import Unread
from refgen.formulas.running.binding import without_subscripts
from refgen.formulas.statements import declarations
from refgen.formulas.tokens import Token, Tokens, calls, substitute, text_at
from refgen.glsl import table
from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.type_names import PRECISIONS
from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.expressions import check_value
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.syntax.parse import parse_expression
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.glsl.syntax.tokens import tokenize
from refgen.glsl.transitional import named

_RESERVED = frozenset({*KEYWORDS, *PRECISIONS, "precise", "true", "false"})


def source(tokens: Sequence[Token], first_line: int) -> str:
    """The text of the tokens, in which line 1 is the page's `first_line`."""
    parts = []
    line = first_line
    for token in tokens:
        if token.line > line:
            parts.append("\n" * (token.line - line))
            line = token.line
        parts.append(token.text if token.text == "(" and not token.spaced else " " + token.text)
    return "".join(parts)


def is_explained(name: str, generic_types: Mapping[str, Type]) -> bool:
    """Whether GLSL itself gives a name its meaning."""
    return bool(name in _RESERVED or name in generic_types or named(name) or table.lookup(name))


def require_known_functions(tokens: Tokens, generic_types: Mapping[str, Type]) -> None:
    """A call of something unlike any built-in is pseudo-code. A near miss is the compiler's to refuse."""
    declared = dict(declarations(tokens))
    for name, _ in calls(tokens):
        is_known = name in declared or is_explained(name, generic_types)
        if not is_known and not get_close_matches(name[:80], table.names(), 1, 0.8):
            raise Unread(f"{name} is not a GLSL function")


def concrete(tokens: Tokens, types: Mapping[str, Type], generic_types: Mapping[str, Type]) -> Tokens:
    """`tokens` for one overload, where a generic value may be a scalar, with no `[i]` or `.length()`."""
    scalars = {name for name, type in types.items() if isinstance(type, Basic) and not type.shape}
    for name, type in declarations(tokens):
        is_array = any(
            t.text == name and text_at(tokens, at - 1) == type and text_at(tokens, at + 1) == "["
            for at, t in enumerate(tokens)
        )
        generic = generic_types.get(type)
        if isinstance(generic, Basic) and not generic.shape and not named(type) and not is_array:
            scalars.add(name)
    kept = list(
        without_subscripts(tokens, lambda name, i: name in scalars and (i.isidentifier() or i == "0"))
    )
    for position in reversed(range(len(kept) - 4)):
        if (
            kept[position].text in scalars
            and "".join(t.text for t in kept[position + 1 : position + 5]) == ".length()"
        ):
            kept[position : position + 5] = [kept[position]._replace(text="1", kind="number")]
    return substitute(
        kept,
        lambda name: (
            [Token(str(generic_types[name]), "name", 0)]
            if name in generic_types and name not in types
            else None
        ),
    )


def type_of(expression: Tokens, types: Mapping[str, Type], stage: str, first_line: int) -> Type:
    context = Context(bundled_catalog(), stage)
    context.needs_constants = False
    for name, type in types.items():
        context.define_variable(tree.Variable(name, type), 0)
    if not expression:
        raise GlslError("an expression is missing")
    return check_value(
        parse_expression(tokenize(source(expression, first_line)), context.catalog), context
    ).type
