"""The names that statements declare and assign, found without parsing them."""

from collections.abc import Iterator

from refgen.formulas.tokens import Tokens, closing, is_variable, text_at

_BEFORE_EXPRESSION = frozenset({"return", "else", "case", "do"})


def declarations(tokens: Tokens) -> Iterator[tuple[str, str]]:
    """The name and type name of each variable, function or struct that the tokens declare."""
    type, depth = "", 0  # of the declaration whose list of names is open
    for position, token in enumerate(tokens):
        before = tokens[position - 1] if position else token
        if (
            token.kind == "name"
            and position
            and before.kind == "name"
            and before.text not in _BEFORE_EXPRESSION
        ):
            type, depth = before.text, 0
            yield token.text, type
        elif token.kind == "name" and type and depth == 0 and before.text == ",":
            yield token.text, type
        depth += (token.text in "([") - (token.text in ")]")
        if token.text in ";{" or depth < 0:
            type = ""


def assignments(tokens: Tokens) -> Iterator[tuple[str, Tokens]]:
    """Each name that `=` assigns to, with the value if the whole of it is assigned."""
    for position, token in enumerate(tokens):
        after = position + 1
        while text_at(tokens, after) in ("[", "."):
            after = closing(tokens, after) + 1 if tokens[after].text == "[" else after + 2
        if is_variable(tokens, position) and text_at(tokens, after) == "=":
            end = next((at for at in range(after, len(tokens)) if tokens[at].text == ";"), len(tokens))
            yield token.text, tokens[after + 1 : end] if after == position + 1 else ()
