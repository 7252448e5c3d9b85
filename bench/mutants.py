"""Small mistakes to plant in the text of a page."""

import random
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple


class Mutant(NamedTuple):
    kind: str
    start: int
    end: int
    text: str  # in place of that part of the file

    def planted_in(self, source: str) -> str:
        return source[: self.start] + self.text + source[self.end :]


_LISTING = re.compile(r"<programlisting[^>]*>(?:<!\[CDATA\[)?(.*?)(?:\]\]>)?</programlisting>", re.DOTALL)
_PROTOTYPE = re.compile(r"<funcprototype>.*?</funcprototype>", re.DOTALL)
_ROW = re.compile(r"<row>\s*<entry>(?:(?!</row>).)*?(#\w+#)\s*</row>", re.DOTALL)
_NUMBER = r"(?<![\w.#])\d+(?=\.|[uU]?\b)"
_NAME = re.compile(r"(?<![\w.&<])(?<!</)[A-Za-z_]\w*")
_SLIPS = {
    " + ": " - ",
    " - ": " + ",
    " * ": " / ",
    " / ": " * ",
    " == ": " != ",
    " != ": " == ",
    " < ": " > ",
    " > ": " < ",
    " &lt; ": " &gt; ",
    " &gt; ": " &lt; ",
    " | ": " ^ ",
    "floor(": "ceil(",
    "min(": "max(",
    "max(": "min(",
    "sin(": "cos(",
    "cos(": "sin(",
    "true": "false",
    "false": "true",
}
_TOKEN = re.compile(
    "|".join([*(rf"{'(?<![A-Za-z])' * slip[0].isalpha()}{re.escape(slip)}" for slip in _SLIPS), _NUMBER])
)


def mutants_of(source: str, suffix: str, rng: random.Random) -> Iterator[Mutant]:
    """One for each line of a listing, and of every other kind one at a place that `rng` picks."""
    if suffix == ".xml":
        yield from _listing_lines(source, rng)
    for find in (_results,) if suffix == ".md" else _OF_DOCBOOK:
        if found := list(find(source)):
            yield rng.choice(found)


def with_unknown_name(source: str, offset: int) -> Mutant | None:
    """The line at `offset` with its last name misspelt, which nothing that reads the line could accept."""
    start, code = next(
        (start, code) for start, code in _code_lines(source) if start <= offset <= start + len(code)
    )
    names = list(_NAME.finditer(code))
    return Mutant("listing line", *(start + end for end in names[-1].span()), "qqzz") if names else None


def _code_lines(source: str) -> Iterator[tuple[int, str]]:
    """Each line of a listing without its comment, and where it starts."""
    for listing in _LISTING.finditer(source):
        for line in re.finditer(r"[^\n]+", listing[1]):
            yield listing.start(1) + line.start(), line[0].partition("//")[0]


def _listing_lines(source: str, rng: random.Random) -> Iterator[Mutant]:
    for start, code in _code_lines(source):
        if tokens := list(_TOKEN.finditer(code)):
            token = rng.choice(tokens)
            yield Mutant("listing line", start + token.start(), start + token.end(), _slip(token[0]))
        elif misspelt := with_unknown_name(source, start):
            yield misspelt


def _slip(token: str) -> str:
    return _SLIPS.get(token) or str(2 * int(token) + 1)


def _results(source: str) -> Iterator[Mutant]:
    for found in re.finditer(rf"// =>[^\n]*?({_NUMBER}|\btrue\b|\bfalse\b)", source):
        yield Mutant("example result", *found.span(1), _slip(found[1]))


def _dropped_prototypes(source: str) -> Iterator[Mutant]:
    return (Mutant("dropped prototype", *found.span(), "") for found in _PROTOTYPE.finditer(source))


def _wrong_types(source: str) -> Iterator[Mutant]:
    for found in re.finditer(r"<(?:funcdef|paramdef)[^>]*>(?:\w+ )*(\w+) <", source):
        yield Mutant("prototype's type", *found.span(1), "ivec3" if found[1] == "mat2" else "mat2")


def _swapped_names(source: str) -> Iterator[Mutant]:
    for found in re.finditer(r"(\w+)(</parameter></paramdef>\s*<paramdef>[^<]*<parameter>)(\w+)", source):
        yield Mutant("swapped parameters", *found.span(), found[3] + found[2] + found[1])


def _dropped_rows(source: str) -> Iterator[Mutant]:
    return (Mutant("dropped row", *found.span(), "") for found in _ROW.finditer(source))


def _repeated_rows(source: str) -> Iterator[Mutant]:
    return (Mutant("repeated row", *found.span(), found[0] * 2) for found in _ROW.finditer(source))


def _misdated_rows(source: str) -> Iterator[Mutant]:
    for found in _ROW.finditer(source):
        choices = (
            ("#newines30#", "#newines31#") if re.search(r"es\d|es#", found[1]) else ("#newin13#", "#newin40#")
        )
        yield Mutant(
            "row's version", *found.span(1), next(each for each in choices if each[-3:] != found[1][-3:])
        )


_OF_DOCBOOK: tuple[Callable[[str], Iterator[Mutant]], ...] = (
    _dropped_prototypes,
    _wrong_types,
    _swapped_names,
    _dropped_rows,
    _repeated_rows,
    _misdated_rows,
)
