"""A position in the tokens, and the messages for what should have been there."""

from collections.abc import Sequence

from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_NESTING
from refgen.glsl.syntax.tokens import Token

# Keywords in every version. The later ones are names in older shaders, so their place tells them apart.
KEYWORDS = frozenset({
    "break", "case", "const", "continue", "default", "discard", "do", "else", "false", "for", "if", "in",
    "inout", "out", "return", "struct", "switch", "true", "uniform", "while",
})  # fmt: skip
_LOOK_AHEAD = 4


class Cursor:
    def __init__(self, tokens: Sequence[Token], catalog: Catalog, line: int = 1) -> None:
        self.catalog = catalog
        end = Token("end", "", tokens[-1].line if tokens else line)
        self.tokens = [*tokens, *[end] * _LOOK_AHEAD]
        self.position = 0
        self.token = self.tokens[0]
        self.depth = 0
        self._closing: dict[int, int] = {}  # the position of the ] of each [
        opened = []
        for position, token in enumerate(tokens):
            if token.text == "[":
                opened.append(position)
            elif token.text == "]" and opened:
                self._closing[opened.pop()] = position

    def peek(self, ahead: int = 1) -> Token:
        return self.tokens[self.position + ahead]

    def after_brackets(self, position: int) -> Token:
        """The first token from `position` on that is outside square brackets."""
        while position in self._closing:
            position = self._closing[position] + 1
        return self.tokens[position]

    def advance(self) -> Token:
        token = self.token
        self.position += 1
        self.token = self.tokens[self.position]
        return token

    def accept(self, text: str) -> bool:
        if self.token.text != text:
            return False
        self.advance()
        return True

    def expect(self, text: str) -> Token:
        if self.token.text != text:
            # A missing semicolon belongs to the line that lacks it, not to the next.
            raise self.expected(f"'{text}'", self.peek(-1).line if text == ";" else None)
        return self.advance()

    def name(self) -> Token:
        if self.token.kind != "name" or self.token.text in KEYWORDS:
            raise self.expected("a name")
        return self.advance()

    def expected(self, what: str, line: int | None = None) -> GlslError:
        token = self.token
        if token.kind == "other":
            return GlslError(f"the character {token.text!r} is not part of GLSL", token.line)
        found = "the end" if token.kind == "end" else repr(token.text[:40])
        return GlslError(f"expected {what}, found {found}", line or token.line)

    def descend(self) -> None:
        """Count one more level of the tree. The caller restores `depth`."""
        self.depth += 1
        if self.depth > MAX_NESTING:
            message = f"brackets, blocks and operators nest past the limit of {MAX_NESTING} levels"
            raise LimitExceeded(message, self.token.line)
