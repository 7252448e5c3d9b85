"""MathML as a line of tokens: a fraction becomes `(a / b)`, a column `vec(a, b)`, cases `(c ? a : b)`."""

import re
import unicodedata
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from refgen.formulas.notation.tokens import (
    CLOSING,
    COMPARISONS,
    ELLIPSIS,
    OPENING,
    POWER,
    SUBSCRIPT,
    MathToken,
    Tokens,
    closing,
    fill,
    grouped,
    scan_prose,
    spell,
    text_at,
    tuple_size,
)
from refgen.glsl.catalog import Catalog
from refgen.model import MathML

_WORDS = frozenset({"if", "when", "for", "where", "otherwise", "else", "and", "or"})
_ALWAYS_KNOWN = frozenset("eijn")
_UNSEEN = frozenset({"annotation", "annotation-xml", "mphantom", "mspace"})
_SCRIPTS = {
    "msup": (POWER,), "msub": (SUBSCRIPT,), "msubsup": (SUBSCRIPT, POWER),
    "mover": (POWER,), "munder": (SUBSCRIPT,), "munderover": (SUBSCRIPT, POWER),
}  # fmt: skip
_SPACED = COMPARISONS | {"+", "-", "*", "/", "·", "×", "?", ":", "&&", "||", "mod"}
_LONGEST_NAME = 64
# Stands for an empty part, such as a missing denominator, and does not parse.
_GAP = MathToken("□", "symbol", 0)


def math_tokens(math: MathML, line: int, span: int, names: Container[str], catalog: Catalog) -> Tokens:
    """`names` are those that adjacent letters may spell. A built-in's name is never split."""
    tokens = _MathReader(names, catalog).row([math])
    tokens = tuple(t for at, t in enumerate(tokens) if (t.text, text_at(tokens, at + 1)) != (":", "="))
    if len(tokens) > 2 and tokens[0].text == "(" and closing(tokens, 0) == len(tokens) - 1:
        tokens = tokens if tuple_size(tokens) else tokens[1:-1]  # a vector keeps its brackets
    return tuple(
        MathToken(token.text, token.kind, line, _is_spaced(tokens, position), "math", span)
        for position, token in enumerate(tokens)
    )


def _is_spaced(tokens: Tokens, position: int) -> bool:
    if position == 0:
        return True
    before, token = tokens[position - 1], tokens[position]
    if before.text in ("-", "+"):
        return _ends_operand(tokens, position - 2)
    if token.text in _SPACED:
        return before.text not in OPENING
    return before.text in _SPACED | {",", ";"} or (
        token.kind != "symbol" and _ends_operand(tokens, position - 1)
    )


def _ends_operand(tokens: Tokens, position: int) -> bool:
    return position >= 0 and (tokens[position].kind != "symbol" or tokens[position].text in CLOSING)


class _MathReader:
    def __init__(self, names: Container[str], catalog: Catalog) -> None:
        self._names = names
        self._catalog = catalog

    def row(self, elements: Sequence[MathML]) -> Tokens:
        flat = list(_flatten(elements))
        tokens: list[MathToken] = []
        position = 0
        while position < len(flat):
            element = flat[position]
            position += 1
            if element.tag == "mtable":
                fence = tokens.pop().text if text_at(tokens, len(tokens) - 1) in OPENING else ""
                if fence and position < len(flat) and flat[position].text.strip() in CLOSING:
                    position += 1
                tokens += self._table(element, fence)
            else:
                tokens += self._element(element)
        return tuple(_join_dots(self._join_letters(tokens)))

    def _part(self, element: MathML, index: int) -> Tokens:
        return self.row(element.children[index : index + 1]) or (_GAP,)

    def _element(self, element: MathML) -> Sequence[MathToken]:
        match element.tag:
            case "mfrac":
                return fill("(@ / @)", grouped(self._part(element, 0)), grouped(self._part(element, 1)))
            case "msqrt":
                return fill("√(@)", self.row(element.children) or (_GAP,))
            case "mroot":
                return fill("root(@, @)", self._part(element, 0), self._part(element, 1))
            case "msub" if self._spells_name(element):
                return list(
                    scan_prose("".join(part.text for part in element.children), 0, "math", spaced=True)
                )
            case tag if tag in _SCRIPTS:
                # The base is left open, so that a lone letter joins those before it: e, d, g, e².
                base = [token for part in _flatten(element.children[:1]) for token in self._element(part)]
                tokens = list(grouped(self._part(element, 0)) if len(base) != 1 else base)
                for index, symbol in enumerate(_SCRIPTS[tag], 1):
                    script = self._part(element, index)
                    tokens += [
                        MathToken(symbol, "symbol", 0),
                        *(script if len(script) == 1 else fill("(@)", script)),
                    ]
                    tokens[-1] = tokens[-1]._replace(spaced=True)
                return tokens
        if element.children:
            return self.row(element.children)
        is_word = element.tag == "mi" and element.text.isidentifier() and element.text not in self._catalog
        parts = self._segments(element.text) if is_word else [element.text]
        return [
            token for part in parts for token in _leaf(replace(element, text=part), is_whole=len(parts) > 1)
        ]

    def _spells_name(self, subscripted: MathML) -> bool:
        """Whether it is like p₀, on a page that has a parameter p0."""
        parts = [part.text for part in subscripted.children]
        return (
            len(parts) == 2
            and all(parts)
            and (name := "".join(parts)) in self._names
            and name not in self._catalog
        )

    def _table(self, grid: MathML, fence: str) -> Tokens:
        rows = [[self.row(cell.children or [cell]) for cell in row.children] for row in grid.children]
        rows = [cells for row in rows if (cells := [cell for cell in row if cell])]
        if not rows:
            return (_GAP,)
        if fence == "{":
            return _cases([tuple(token for cell in row for token in _after_comma(cell)) for row in rows])
        if any(token.text == "=" for row in rows for cell in row for token in cell):
            return _joined("; ", [tuple(token for cell in row for token in cell) for row in rows])
        columns = [fill("vec(@)", _joined(", ", column)) for column in zip(*rows, strict=False)]
        return columns[0] if len(columns) == 1 else fill("mat(@)", _joined(", ", columns))

    def _join_letters(self, tokens: list[MathToken]) -> Iterator[MathToken]:
        """TeX sets `edge0` as five elements. A script, marked as spaced, takes no part in a word."""
        for is_letter, group in groupby(tokens, _is_letter):
            letters = list(group)
            while is_letter and letters and letters[0].kind == "number":
                yield letters.pop(0)
            if is_letter and letters:
                for part in self._segments(spell(letters)):
                    yield from scan_prose(part, 0, "math")
            else:
                yield from letters

    def _segments(self, word: str) -> list[str]:
        """The known names that make up `word`, or else the word itself."""
        if word in _WORDS or word in ("ln", "pi", "sgn"):
            return [word]
        ways: dict[int, list[str]] = {0: []}
        for end in range(1, len(word) + 1):
            for start in range(max(0, end - _LONGEST_NAME), end):
                part = word[start:end]
                if start in ways and (part in self._names or part in _ALWAYS_KNOWN):
                    ways[end] = [*ways[start], part]
                    break
        return ways.get(len(word), [word])


def _flatten(elements: Sequence[MathML]) -> Iterator[MathML]:
    """The elements of a row as the reader sees them, without the grouping that is not drawn."""
    for element in elements:
        if element.tag in ("math", "mrow", "mstyle", "mpadded", "semantics") and element.children:
            yield from _flatten(element.children)
        elif element.tag not in _UNSEEN:
            yield element


def _leaf(element: MathML, *, is_whole: bool) -> list[MathToken]:
    text = unicodedata.normalize("NFKC", element.text)  # bold and italic letters have their own code points
    is_phrase = bool(re.search(r"[a-z]{2}\s+\w", text))
    return [
        token._replace(kind="word") if token.kind == "name" and (is_phrase or token.text in _WORDS) else token
        for token in scan_prose(text, 0, "math", spaced=is_whole or (element.tag == "mo" and text != "_"))
    ]


def _is_letter(token: MathToken) -> bool:
    is_single = token.kind == "name" and len(token.text) == 1 and token.text.isascii()
    return not token.spaced and (is_single or token.text.isdecimal())


def _join_dots(tokens: Iterator[MathToken]) -> Iterator[MathToken]:
    for text, group in groupby(tokens, lambda token: token.text):
        same = list(group)
        yield from [same[0]._replace(text=ELLIPSIS)] if text in ".·" and len(same) == 3 else same


def _joined(separator: str, parts: Sequence[Tokens]) -> Tokens:
    return fill(separator.join("@" * len(parts)), *parts)


def _after_comma(cell: Tokens) -> Tokens:
    """A cell of cases, behind a word that marks where it starts."""
    return MathToken("if", "word", 0), *(cell[:-1] if cell[-1].text in ",.;" else cell)


def _cases(rows: list[Tokens]) -> Tokens:
    """Where no case applies, the value is not a number."""
    result: Tokens = (MathToken("NaN", "name", 0),)
    for row in reversed(rows):
        logic = {"and": "&&", "or": "||"}
        row = tuple(t._replace(text=logic[t.text], kind="symbol") if t.text in logic else t for t in row)
        parts = [tuple(group) for is_word, group in groupby(row, lambda t: t.kind == "word") if not is_word]
        if len(parts) == 2:
            result = fill("@ ? @ : @", parts[1], parts[0], result)
        else:
            result = parts[0] if len(parts) == 1 else (_GAP,)
    return fill("(@)", result)
