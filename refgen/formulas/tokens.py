"""The tokens that every notation is turned into, and ways to cut and print a run of them."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

TokenKind = Literal["name", "number", "symbol", "word"]
Style = Literal["plain", "code", "math"]


class Token(NamedTuple):
    text: str
    kind: TokenKind  # a word is English, not part of an expression
    line: int
    spaced: bool = False  # white space comes before it
    style: Style = "code"
    span: int = 0  # numbers the `code` or `math` element that holds it, within its section


Tokens = tuple[Token, ...]

POWER, SUBSCRIPT, ELLIPSIS = "**", "_", "…"
OPENING, CLOSING = frozenset("([{⌊⌈⟨"), frozenset(")]}⌋⌉⟩")
PI = frozenset({"π", "pi", "PI", "M_PI"})
COMPARISONS = frozenset({"<", "<=", ">", ">=", "==", "!=", "="})
_NOT_GLSL = frozenset({POWER, SUBSCRIPT, ELLIPSIS, "·", "×", "√", "π", "‖", "⌊", "⌈", "∑", "∏"})

_SPELLINGS = {
    "−": "-", "–": "-", "∗": "*", "⋅": "·", "∙": "·", "•": "·", "÷": "/", "∕": "/", "⁄": "/",
    "≤": "<=", "⩽": "<=", "≥": ">=", "⩾": ">=", "≠": "!=", "≡": "=", "∧": "&&", "∨": "||", "¬": "!",
    "...": ELLIPSIS, "⋯": ELLIPSIS, "∣": "|", "∥": "‖", "ⅇ": "e", "Σ": "∑", ":=": "=", "≔": "=", "≜": "=",
}  # fmt: skip

_SYMBOL = r"\.\.\.|<<=?|>>=?|\+\+|--|&&|\|\||\^\^|[-+*/%&|^<>=!:]=|[^\s\u2061-\u2064\u200b]"
_NUMBER = (
    r"0[xX][0-9a-fA-F]+[uU]?"
    r"|(?:[0-9]+\.[0-9]+|[0-9]+{bare_point}|\.[0-9]+)(?:[eE][-+]?[0-9]+)?(?:lf|LF|[fFuU]\b)?"
)
_NAME = r"[A-Za-z_][A-Za-z_0-9]*|[Α-Ρα-ωⅇ]"
_CODE = re.compile(
    r"(?P<comment>//[^\n]*|/\*.*?(?:\*/|\Z))"
    rf"|(?P<number>{_NUMBER.format(bare_point=r'[.]?')})|(?P<name>{_NAME})|(?P<symbol>{_SYMBOL})",
    re.DOTALL,
)
# In prose a point after a number ends the sentence, and a hyphen joins words.
_PROSE = re.compile(
    rf"(?P<word>[iI]\.e\.|[eE]\.g\.|(?:[0-9]+|[A-Za-z]{{2,}})(?:-[A-Za-z]{{2,}}\b(?!\())+|{_NAME})"
    rf"|(?P<number>{_NUMBER.format(bare_point='')})|(?P<symbol>{_SYMBOL})"
)
_KINDS: dict[str | None, TokenKind] = {"name": "name", "number": "number", "symbol": "symbol", "word": "word"}


def scan(text: str, line: int, style: Style = "code", span: int = 0, spaced: bool = False) -> Iterator[Token]:
    """The tokens of some text that starts on `line`, after white space if `spaced`."""
    end = counted = 0
    for match in (_PROSE if style == "plain" else _CODE).finditer(text):
        if match.lastgroup == "comment":
            continue
        line += text.count("\n", counted, match.start())
        counted = match.start()
        spelling = _SPELLINGS.get(match[0], match[0])
        yield Token(spelling, _KINDS[match.lastgroup], line, spaced or match.start() > end, style, span)
        end, spaced = match.end(), False


def fill(template: str, *parts: Sequence[Token]) -> Tokens:
    """The tokens of `template`, with the next of `parts` at each `@`. New tokens take a neighbour's line."""
    model, remaining = parts[0][0], iter(parts)
    result: list[Token] = []
    for token in scan(template, model.line):
        if token.text == "@":
            first, *rest = next(remaining)
            result += [first._replace(spaced=token.spaced), *rest]
        else:
            result.append(token._replace(line=result[-1].line if result else model.line))
    return tuple(result)


def grouped(tokens: Sequence[Token]) -> Tokens:
    """`tokens` as one operand: in parentheses, unless they need none."""
    outer = [token for _, token in top_level(tokens)]
    is_operand = all(token.kind != "symbol" or token.text in (".", "(", "[", ")", "]") for token in outer)
    return (
        tuple(tokens) if is_operand and sum(t.kind != "symbol" for t in outer) <= 1 else fill("(@)", tokens)
    )


def top_level(tokens: Sequence[Token]) -> Iterator[tuple[int, Token]]:
    """The tokens that no bracket encloses, with their positions."""
    depth = 0
    for position, token in enumerate(tokens):
        depth -= token.text in CLOSING
        if depth <= 0:
            yield position, token
        depth += token.text in OPENING


def split(tokens: Sequence[Token], separators: Container[str]) -> list[Tokens]:
    """The parts between those separators that no bracket encloses."""
    cuts = [position for position, token in top_level(tokens) if token.text in separators]
    starts, ends = [0, *(cut + 1 for cut in cuts)], [*cuts, len(tokens)]
    return [tuple(tokens[start:end]) for start, end in zip(starts, ends, strict=True)]


def closing(tokens: Sequence[Token], start: int) -> int:
    """The position of the bracket that closes the one at `start`, or the length if none does."""
    depth = 0
    for position in range(start, len(tokens)):
        depth += (tokens[position].text in OPENING) - (tokens[position].text in CLOSING)
        if depth == 0:
            return position
    return len(tokens)


def text_at(tokens: Sequence[Token], position: int) -> str:
    return tokens[position].text if 0 <= position < len(tokens) else ""


def calls(tokens: Sequence[Token]) -> Iterator[tuple[str, list[Tokens]]]:
    """The name and arguments of each call."""
    for position, token in enumerate(tokens):
        if (
            token.kind == "name"
            and text_at(tokens, position + 1) == "("
            and text_at(tokens, position - 1) != "."
        ):
            inside = tokens[position + 2 : closing(tokens, position + 1)]
            yield token.text, split(inside, ",") if inside else []


def is_variable(tokens: Sequence[Token], position: int) -> bool:
    """Whether a token is a name that is neither called nor a member."""
    return (
        tokens[position].kind == "name"
        and text_at(tokens, position + 1) != "("
        and text_at(tokens, position - 1) != "."
    )


def variables(tokens: Sequence[Token]) -> list[str]:
    return list(dict.fromkeys(t.text for position, t in enumerate(tokens) if is_variable(tokens, position)))


def substitute(tokens: Sequence[Token], meaning: Callable[[str], Sequence[Token] | None]) -> Tokens:
    """`tokens`, with each name that has a meaning replaced by it."""
    result: list[Token] = []
    for position, token in enumerate(tokens):
        is_free = token.kind == "name" and text_at(tokens, position - 1) != "."
        if is_free and (replacement := meaning(token.text)):
            first, *rest = (part._replace(line=token.line) for part in replacement)
            result += [first._replace(spaced=token.spaced), *rest]
        else:
            result.append(token)
    return tuple(result)


def is_comparison(tokens: Sequence[Token]) -> bool:
    outer = {token.text for _, token in top_level(tokens)}
    return "?" not in outer and not outer.isdisjoint(COMPARISONS | {"&&", "||"})


def is_math(tokens: Iterable[Token]) -> bool:
    """Whether the tokens are mathematical notation, not GLSL."""
    return any(
        token.style == "math" or (token.text in _NOT_GLSL and (token.kind == "symbol" or token.text == "π"))
        for token in tokens
    )


def as_math(tokens: Iterable[Token]) -> Tokens:
    return tuple(token._replace(style="math") for token in tokens)


def spell(tokens: Iterable[Token]) -> str:
    """The tokens on one line, for a reader."""
    return "".join(" " * t.spaced + ("^" if t.text == POWER else t.text) for t in tokens).strip()
