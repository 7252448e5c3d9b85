"""Tokens that remember their markup, and ways to cut and print a run of them."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from functools import cache
from itertools import groupby
from typing import Literal, NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.syntax import tokens as glsl
from refgen.glsl.syntax.macros import expanded

Style = Literal["plain", "code", "math"]


class MathToken(NamedTuple):
    text: str
    kind: str  # as in GLSL, or "word" for English that is no part of an expression
    line: int
    spaced: bool = False  # white space comes before it
    style: Style = "code"
    span: int = 0  # numbers the `code` or `math` element that holds it, within its section


Tokens = tuple[MathToken, ...]

POWER, SUBSCRIPT, ELLIPSIS = "**", "_", "…"
OPENING, CLOSING = frozenset("([{⌊⌈⟨"), frozenset(")]}⌋⌉⟩")
PI = frozenset({"π", "pi", "PI", "M_PI"})
COMPARISONS = frozenset({"<", "<=", ">", ">=", "==", "!=", "="})
_NOT_GLSL = frozenset({POWER, SUBSCRIPT, ELLIPSIS, "·", "×", "√", "π", "‖", "⌊", "⌈", "∑", "∏", "∞"})

_SPELLINGS = {
    "−": "-", "–": "-", "∗": "*", "⋅": "·", "∙": "·", "•": "·", "÷": "/", "∕": "/", "⁄": "/",
    "≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "≡": "=", "∧": "&&", "∨": "||", "¬": "!",
    "...": ELLIPSIS, "⋯": ELLIPSIS, "∣": "|", "∥": "‖", "ⅇ": "e", "Σ": "∑", ":=": "=", "≔": "=", "≜": "=",
}  # fmt: skip

# English and mathematics. A point after a number ends the sentence, and a hyphen joins words.
_PROSE = re.compile(
    r"(?P<word>[iI]\.e\.|[eE]\.g\.|(?:[0-9]+|[A-Za-z]{2,})(?:-[A-Za-z]{2,}\b(?!\())+)"
    r"|(?P<name>[A-Za-z_][A-Za-z_0-9]*|[Α-Ρα-ωⅇ])"
    r"|(?P<number>0[xX][0-9a-fA-F]+[uU]?|[0-9]*\.?[0-9]+(?:[eE][-+]?[0-9]+)?(?:lf|LF|[fFuU]\b)?)"
    r"|(?P<symbol>\.\.\.|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%&|^<>=!:]=|[^\s\u2061-\u2064\u200b])"
)
_NOT_IN_GLSL = re.compile(r"[^\x00-\x7f]|\.\.\.|:=")


def scan_prose(
    text: str, line: int, style: Style, span: int = 0, spaced: bool = False
) -> Iterator[MathToken]:
    """The tokens of some text that starts on `line`, after white space if `spaced`."""
    end = 0
    for match in _PROSE.finditer(text):
        start, spelling, kind = match.start(), match[0], match.lastgroup or ""
        if start > end:
            line, spaced = line + text.count("\n", end, start), True
        kind = "word" if kind == "name" and style == "plain" else kind
        yield MathToken._make((_SPELLINGS.get(spelling, spelling), kind, line, spaced, style, span))
        end, spaced = match.end(), False


def scan_code(text: str, line: int, span: int = 0, spaced: bool = False) -> Tokens:
    """The tokens of GLSL, or of mathematics that is typed as code. Raises GlslError."""
    if text.isidentifier() and text.isascii():  # as most marked-up text is
        return (MathToken(text, "name", line, spaced, "code", span),)
    found: list[MathToken] = []
    for kind, spelling, own_line, is_spaced, *_ in glsl.tokenize(text):
        is_spaced |= line + own_line - 1 > found[-1].line if found else spaced
        found.append(MathToken(spelling, kind, line + own_line - 1, is_spaced, "code", span))
    if not _NOT_IN_GLSL.search("".join(" " * token.spaced + token.text for token in found)):
        return tuple(found)
    rows = (list(row) for _, row in groupby(found, lambda token: token.line))
    return tuple(
        token for row in rows for token in scan_prose(spell(row), row[0].line, "code", span, row[0].spaced)
    )


def as_glsl(tokens: Iterable[MathToken], catalog: Catalog) -> list[glsl.Token]:
    """The compiler's tokens, with the macros of the project's library expanded. Raises GlslError."""
    plain = [glsl.Token(token.kind, token.text, token.line, token.spaced) for token in tokens]
    return expanded(plain, catalog.library.macros)


@cache
def _template(text: str) -> Tokens:
    return tuple(scan_prose(text, 0, "code"))


def fill(template: str, *parts: Sequence[MathToken]) -> Tokens:
    """The tokens of `template`, with the next of `parts` at each `@`. New tokens take a neighbour's line."""
    model, remaining = parts[0][0], iter(parts)
    result: list[MathToken] = []
    for token in _template(template):
        if token.text == "@":
            first, *rest = next(remaining)
            result += [first._replace(spaced=token.spaced), *rest]
        else:
            result.append(token._replace(line=result[-1].line if result else model.line))
    return tuple(result)


def grouped(tokens: Sequence[MathToken]) -> Tokens:
    """`tokens` as one operand: in parentheses, unless they need none."""
    outer = [token for _, token in top_level(tokens)]
    is_operand = all(token.kind != "symbol" or token.text in (".", "(", "[", ")", "]") for token in outer)
    return (
        tuple(tokens) if is_operand and sum(t.kind != "symbol" for t in outer) <= 1 else fill("(@)", tokens)
    )


def top_level(tokens: Sequence[MathToken]) -> Iterator[tuple[int, MathToken]]:
    """The tokens that no bracket encloses, with their positions."""
    depth = 0
    for position, token in enumerate(tokens):
        depth -= token.text in CLOSING
        if depth <= 0:
            yield position, token
        depth += token.text in OPENING


def split(tokens: Sequence[MathToken], separators: Container[str]) -> list[Tokens]:
    """The parts between those separators that no bracket encloses."""
    if not [token for token in tokens if token.text in separators]:
        return [tuple(tokens)]
    cuts = [position for position, token in top_level(tokens) if token.text in separators]
    starts, ends = [0, *(cut + 1 for cut in cuts)], [*cuts, len(tokens)]
    return [tuple(tokens[start:end]) for start, end in zip(starts, ends, strict=True)]


def tuple_size(tokens: Sequence[MathToken]) -> int:
    """How many parts `(a, b)` has. It is 0 for anything else."""
    is_enclosed = text_at(tokens, 0) == "(" and closing(tokens, 0) == len(tokens) - 1
    parts = split(tokens[1:-1], {","}) if is_enclosed else []
    return len(parts) if parts[1:] else 0


def interval_ends(tokens: Sequence[MathToken]) -> tuple[Tokens, Tokens] | None:
    """The two ends of `[a, b)`, with either bracket on either side. None for anything else."""
    ends = split(tokens[1:-1], {","})
    is_bracketed = tokens[0].text in ("[", "(") and tokens[-1].text in ("]", ")")
    return (ends[0], ends[1]) if is_bracketed and len(ends) == 2 and all(ends) else None


def closing(tokens: Sequence[MathToken], start: int) -> int:
    """The position of the bracket that closes the one at `start`, or the length if none does."""
    depth = 0
    for position in range(start, len(tokens)):
        depth += (tokens[position].text in OPENING) - (tokens[position].text in CLOSING)
        if depth == 0:
            return position
    return len(tokens)


def text_at(tokens: Sequence[MathToken], position: int) -> str:
    return tokens[position].text if 0 <= position < len(tokens) else ""


def is_variable(tokens: Sequence[MathToken], position: int) -> bool:
    """Whether a token is a name that is neither called nor a member."""
    return (
        tokens[position].kind == "name"
        and text_at(tokens, position + 1) != "("
        and text_at(tokens, position - 1) != "."
    )


def variables(tokens: Sequence[MathToken]) -> list[str]:
    return list(dict.fromkeys(t.text for position, t in enumerate(tokens) if is_variable(tokens, position)))


def is_constant(tokens: Sequence[MathToken]) -> bool:
    return all(name in PI or name in ("true", "false") for name in variables(tokens))


def decimals(tokens: Iterable[MathToken]) -> int:
    """The most digits after the point that any of the numbers has."""
    fractions = (re.fullmatch(r"\d*\.(\d+)f?", token.text) for token in tokens)
    return max((len(fraction[1]) for fraction in fractions if fraction), default=0)


def is_comparison(tokens: Sequence[MathToken]) -> bool:
    outer = {token.text for _, token in top_level(tokens)}
    return "?" not in outer and not outer.isdisjoint(COMPARISONS | {"&&", "||"})


def is_math(tokens: Iterable[MathToken]) -> bool:
    """Whether the tokens are mathematical notation, not GLSL."""
    follows_operand = False
    for token in tokens:
        is_sign = token.text in _NOT_GLSL and (token.kind == "symbol" or token.text == "π")
        if token.style == "math" or is_sign or (token.text in ("|", "||") and not follows_operand):
            return True
        follows_operand = token.kind != "symbol" or token.text in (")", "]", "++", "--")
    return False


def as_math(tokens: Iterable[MathToken]) -> Tokens:
    return tuple(token._replace(style="math") for token in tokens)


def spell(tokens: Iterable[MathToken]) -> str:
    """The tokens on one line, for a reader."""
    return "".join(" " * t.spaced + ("^" if t.text == POWER else t.text) for t in tokens).strip()
