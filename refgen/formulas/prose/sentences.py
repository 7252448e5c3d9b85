"""Prose as sentences whose expressions are lifted out, so that a cue is a pattern over words.

"It returns `y` if `y` > `x`." has the skeleton "it returns §0 if §1 ." and two runs of tokens.
"""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from refgen.formulas.notation.tokens import (
    CLOSING,
    COMPARISONS,
    OPENING,
    POWER,
    SUBSCRIPT,
    MathToken,
    Tokens,
    as_math,
    is_math,
    variables,
)
from refgen.formulas.prose.passages import Passage
from refgen.model import Kind, Node

RUN = r"§\d+"
MAX_SENTENCE = 2_000  # characters of a skeleton, past which a new sentence starts

_OPERATORS = COMPARISONS | {*"+-*/%·×?^&|", "&&", "||", "<<", ">>", POWER, SUBSCRIPT}
_PREFIXES = frozenset("+-!~√‖|⌊⌈")
_SWIZZLE = re.compile(r"[xyzw]{1,4}|[rgba]{1,4}|[stpq]{1,4}|length")
_NUMBER_WORDS = {"zero": "0"}


@dataclass(frozen=True, eq=False)
class TokenRun:
    """The tokens of one expression in a sentence."""

    tokens: Tokens
    block: Node
    is_displayed: bool = False  # it is a paragraph by itself, or displayed mathematics

    @property
    def name(self) -> str:
        """The name, where the run is nothing else."""
        return self.tokens[0].text if len(self.tokens) == 1 and self.tokens[0].kind == "name" else ""


@dataclass
class Sentence:
    block: Node  # the paragraph or listing that it starts in
    skeleton: str = ""
    runs: list[TokenRun] = field(default_factory=list)
    paragraph: int = 0
    is_first: bool = False  # in its section
    listing: Node | None = None  # the listing that it introduces

    def add(self, run: TokenRun) -> str:
        """Keep a run, and give its mark."""
        self.runs.append(run)
        return f"§{len(self.runs) - 1}"

    def run(self, mark: str) -> TokenRun:
        return self.runs[int(mark[1:])]

    def around(self) -> Iterator[tuple[str, TokenRun, str]]:
        """Each run, between the words before and after it."""
        for match in re.finditer(RUN, self.skeleton):
            yield self.skeleton[: match.start()], self.run(match[0]), self.skeleton[match.end() :]

    def runs_in(self, text: str) -> list[TokenRun]:
        return [self.run(mark) for mark in re.findall(RUN, text)]


def is_compound(run: TokenRun) -> bool:
    """Whether a run computes something from names, unlike `x`, `-1.0`, `v[0]` or `vec4(0.0)`."""
    if len(run.tokens) == 1:
        return False
    names = [name for name in variables(run.tokens) if name not in ("true", "false", "π")]
    operators = [token for token in run.tokens if token.kind == "symbol" and token.text not in "[]._"]
    factors = [token for token in run.tokens if token.kind == "name"]
    subscripts = [token for token in run.tokens if token.text in ("[", ".", SUBSCRIPT)]
    is_applied = len(factors) > len(subscripts) + 1 or (len(factors) > 1 and factors[0].text == "log")
    return bool(names) and (bool(operators) or (is_math(run.tokens) and is_applied))


def sentences(passages: Sequence[Passage], names: Container[str]) -> list[Sentence]:
    """`names` are the page's own and its parameters, which need no markup."""
    found: list[Sentence] = []
    for number, passage in enumerate(passages):
        is_listing = passage.block.kind is Kind.LISTING
        items = list(_items(_find_names(passage.tokens, names)))
        # A listing, or a formula that is displayed on its own, goes on with the sentence before it.
        is_displayed = is_listing or (isinstance(items[0], tuple) and items[1:2] in ([], ["."], [","]))
        if (
            not found
            or found[-1].listing
            or not is_displayed
            or (len(items) > 2 and found[-1].skeleton[-1:] != ":")
        ):
            found.append(Sentence(passage.block, paragraph=number))
        if is_listing:
            found[-1].listing = passage.block
        for item in items:
            if found[-1].skeleton.endswith(" .") and item == "otherwise":
                found[-1].skeleton = found[-1].skeleton[:-1] + ";"
            elif found[-1].skeleton.endswith(" .") or len(found[-1].skeleton) > MAX_SENTENCE:
                found.append(Sentence(passage.block, paragraph=number))
            sentence = found[-1]
            if isinstance(item, str):
                sentence.skeleton += " " + item
            else:
                is_alone = (is_displayed and len(items) <= 2) or {
                    token.span for token in item
                } <= passage.displayed
                sentence.skeleton += " " + sentence.add(TokenRun(item, passage.block, is_alone))
    for sentence in found:
        sentence.skeleton = sentence.skeleton.strip()
    found = [sentence for sentence in found if sentence.skeleton or sentence.listing]
    if found:
        found[0].is_first = True
    return found


def _find_names(tokens: list[MathToken], names: Container[str]) -> list[MathToken]:
    """Tell the words of plain text that are names in an expression from those that are English."""
    found, texts = list(tokens), ["", *[token.text for token in tokens], ""]
    for position, token in enumerate(tokens):
        if token.kind == "word" and token.style == "plain":
            if token.text in _NUMBER_WORDS:
                found[position] = token._replace(text=_NUMBER_WORDS[token.text], kind="number")
            elif _is_name(tokens, position, texts[position], texts[position + 2], names):
                found[position] = token._replace(kind="name")
    return found


def _is_name(tokens: list[MathToken], position: int, before: str, after: str, names: Container[str]) -> bool:
    word = tokens[position].text
    if not word.isidentifier():
        return False
    if word.startswith("gl_") or word in ("true", "false", "π"):
        return True
    if after in ("(", "[") and not tokens[position + 1].spaced:
        return True
    if before == "." and not tokens[position].spaced:
        return bool(_SWIZZLE.fullmatch(word))
    if (not word.isalpha() or not word[1:].islower()) and word != "a" and word in names:
        return True  # no English word looks like it: x, edge0, minVal
    if after == "returns" and word in names:
        return True
    is_argument = before in ("(", "[", ",") and after in (")", "]", ",")
    is_operand = before in _OPERATORS or after in _OPERATORS or is_argument
    return is_operand and (word in names or len(word) == 1 or word == "pi")


def _items(tokens: list[MathToken]) -> Iterator[str | Tokens]:
    """Words and punctuation as strings, and the runs between them."""
    prose_brackets = _prose_brackets(tokens)
    run: list[MathToken] = []
    depth = 0
    for position, token in enumerate(tokens):
        if (
            position in prose_brackets
            or token.kind == "word"
            or _is_punctuation(tokens, position, run, depth)
        ):
            if run:
                yield from _trimmed(run)
                run, depth = [], 0
            yield token.text.lower().replace("§", "?")
            continue
        if run and depth == 0 and _starts_another(run, token):
            yield from _trimmed(run)
            run = []
        run.append(token)
        depth += (token.text in OPENING) - (token.text in CLOSING)
    yield from _trimmed(run)


def _prose_brackets(tokens: list[MathToken]) -> set[int]:
    """The positions of brackets in plain text that hold words, or have no partner and open no call."""
    found: set[int] = set()
    unclosed: list[int] = []
    last_word = -1
    for position, token in enumerate(tokens):
        if token.kind == "word":
            last_word = position
        elif token.text in OPENING:
            unclosed.append(position)
        elif token.text in CLOSING:
            start = unclosed.pop() if unclosed else position
            if start == position or start < last_word:
                found |= {start, position}
    found.update(at for at in unclosed if at == 0 or tokens[at].spaced or tokens[at - 1].kind != "name")
    return {position for position in found if tokens[position].style == "plain"}


def _is_punctuation(tokens: list[MathToken], position: int, run: list[MathToken], depth: int) -> bool:
    token = tokens[position]
    if token.kind != "symbol" or token.style == "code":
        return False
    if token.text == ".":
        member = tokens[position + 1 : position + 2]
        return not (run and member and member[0].kind == "name" and not member[0].spaced)
    if token.text == ":":
        return not any(earlier.text == "?" for earlier in run)
    if token.text in (",", ";"):
        return depth == 0
    return token.style == "plain" and token.text not in _OPERATORS | _PREFIXES | OPENING | CLOSING | {
        "…",
        "∞",
    }


def _starts_another(run: list[MathToken], token: MathToken) -> bool:
    last = run[-1]
    if token.span and token.span == last.span:
        return False
    if last.kind == "number" and token.kind == "name" and not token.spaced:
        return False
    starts_operand = token.kind != "symbol" or (token.text in OPENING and token.spaced)
    return _ends_operand(last) and starts_operand and not _is_factor(run, token)


def _ends_operand(token: MathToken) -> bool:
    return token.kind != "symbol" or token.text in CLOSING or token.text == ";"


def _is_factor(run: list[MathToken], token: MathToken) -> bool:
    """Whether a marked-up name multiplies what is before it, as in "`I` - 2 `d` `N`"."""
    if token.kind != "name" or token.style != "code" or run[-1].text == ";":
        return False
    if not token.spaced:
        return True
    is_sum = any(earlier.text in "+-" and earlier.style == "plain" for earlier in run[1:])
    return is_sum and not any(earlier.text in COMPARISONS for earlier in run)


def _with_products(run: Tokens) -> Tokens:
    """Factors that stand side by side make a run mathematics."""
    for last, token in pairwise(run):
        if token.span != last.span and token.kind == "name" and _ends_operand(last):
            return as_math(run)
    return run


def _trimmed(run: list[MathToken]) -> Iterator[str | Tokens]:
    """A run without the punctuation at its end, which follows it."""
    end = len(run)
    while end and (
        run[end - 1].text in (";", ".", ",")
        or (run[end - 1].style == "plain" and run[end - 1].text in _OPERATORS - {"|"})
    ):
        end -= 1
    if end > 1 and run[0].text == "return":
        yield tuple(run[1:end])
    elif end:
        yield _with_products(tuple(run[:end]))
    yield from (token.text for token in run[end:])
