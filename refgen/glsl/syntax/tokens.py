"""Source text to tokens."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_SOURCE_CHARACTERS


class Token(NamedTuple):
    kind: str  # "name", "number", "symbol", "string", or "other" for a character that GLSL lacks
    text: str
    line: int
    spaced: bool = False  # white space comes before it
    call_end: int = 0  # in a macro's body, the line on which the call ends, which is what __LINE__ gives
    continued: bool = False  # a backslash, outside a comment, joins two lines within it or beside it


_TOKEN = re.compile(
    r"""(?P<space>[ \t\f\v]*)(?:
      (?P<name>[A-Za-z_]\w*)
    | (?P<number>0[xX]\w*|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\w*)
    | (?P<newline>\n)
    | (?P<comment>//[^\n]*|/\*.*?\*/)
    | (?P<unclosed>/\*)
    | (?P<symbol><<=|>>=|\+\+|--|<<|>>|&&|\|\||\^\^|\#\#|[-+*/%<>=!&|^]=?|[][(){}.,;:?~\#])
    | (?P<string>"(?:[^"\\\n]|\\[^\n])*")
    | (?P<other>.)
    )""",
    re.VERBOSE | re.ASCII | re.DOTALL,
)
_INTEGER = re.compile(r"(?:0[xX]([0-9a-fA-F]+)|(0[0-7]*)|([1-9][0-9]*))([a-zA-Z]*)")
_LONGEST_INTEGER = 100


def logical_lines(source: str, first_line: int = 1) -> Iterator[list[Token]]:
    """The tokens of each line that has any. A backslash or a comment can carry a line on."""
    if len(source) > MAX_SOURCE_CHARACTERS:
        raise LimitExceeded(f"the source is longer than the limit of {MAX_SOURCE_CHARACTERS:,} characters")
    pieces = re.sub(r"\r\n?", "\n", source.removeprefix("\ufeff")).split("\\\n")
    joins = list(accumulate(map(len, pieces[:-1])))
    tokens: list[Token] = []
    breaks, after_comment = first_line, False
    for match in _TOKEN.finditer("".join(pieces) + "\n"):
        kind = match.lastgroup or ""
        line = breaks + bisect_right(joins, match.start(kind)) if joins else breaks
        if kind == "newline":
            breaks += 1
            if tokens:
                yield tokens
                tokens = []
        elif kind == "comment":
            breaks += match[kind].count("\n")
        elif kind == "unclosed":
            raise GlslError("this comment is never closed with */", line)
        else:
            continued = bool(joins) and bisect_left(joins, match.start()) < bisect_right(joins, match.end())
            tokens.append(Token(kind, match[kind], line, after_comment or bool(match["space"]), 0, continued))
        after_comment = kind == "comment"


def tokenize(text: str, first_line: int = 1) -> list[Token]:
    return [token for line in logical_lines(text, first_line) for token in line]


def integer(token: Token) -> tuple[int, str] | None:
    """The value and lower-case suffix of an integer literal."""
    match = _INTEGER.fullmatch(token.text)
    if not match:
        return None
    if len(token.text) > _LONGEST_INTEGER:
        raise GlslError(f"the integer {token.text[:12]}... does not fit in 64 bits", token.line)
    hexadecimal, octal, decimal, suffix = match.groups()
    value = int(hexadecimal, 16) if hexadecimal else int(octal, 8) if octal else int(decimal)
    return value, suffix.lower()
