"""A page's file as it was saved, in which a finding gets its columns and its edit."""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import islice

from refgen.model import Diagnostic, Edit, Node, Page, Span

Place = tuple[int, int]  # offsets into the text: the first character, and the one after the last

_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
NAME = re.compile(r"[^\W\d]\w*")
_TAG_OR_ENTITY = re.compile(r"</?[A-Za-z][^<>]*+>|&#?\w++;")
_LINK = re.compile(
    r"<(citerefentry|a|link|ulink|olink)(?:\s[^<>]*)?(?<!/)>.{0,2000}?</\1\s*>|\[[^][\n]*\]\([^()\s]*\)",
    re.DOTALL,
)


class SavedText:
    def __init__(self, text: str) -> None:
        self.text = text
        self.markup = _blanked(_COMMENT, text)  # with the offsets of `text`
        self._prose = _blanked(_TAG_OR_ENTITY, self.markup)
        self._line_starts = [0, *(found.end() for found in _LINE_END.finditer(text))]

    @cached_property
    def links(self) -> list[Place]:
        return [found.span() for found in _LINK.finditer(self.markup)]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def offset_of(self, line: int, column: int = 1) -> int:
        return self._line_starts[line - 1] + column - 1 if line <= len(self._line_starts) else len(self.text)

    def place_of(self, span: Span) -> Place:
        return self.offset_of(span.line, span.column), self.offset_of(span.end_line, span.end_column)

    def find_words(self, words: list[str], line: int) -> Iterator[list[Place]]:
        """Each run of `words`, outside tags, that starts on `line`, with the place of each word.

        Failing that, one that starts with the next word: a start tag may have a line to itself.
        """
        places: list[Place] = []
        on_line, end = 0, self.offset_of(line + 1)
        for found in NAME.finditer(self._prose, self.offset_of(line)):
            places.append(found.span())
            on_line += found.start() < end
            if len(places) >= on_line + len(words) > 0 and found.start() >= end:
                break
        spelt, is_found = [self.text[start:stop] for start, stop in places], False
        for index in range(on_line + 1):
            if words and spelt[index : index + len(words)] == words and (index < on_line or not is_found):
                is_found = True
                yield places[index : index + len(words)]

    def find_once(self, words: list[str], line: int) -> list[Place]:
        """The places of `words`, if the line has just one run of them: a second could be the one meant."""
        runs = list(islice(self.find_words(words, line), 2))
        return runs[0] if len(runs) == 1 else []

    def edit(self, changes: Mapping[Place, str]) -> Edit | None:
        """One edit that makes every change and keeps the text between them. None if one is inside a link."""
        if any(start <= first < end for first, _ in changes for start, end in self.links):
            return None  # a link's text may be its target
        start = end = min(changes)[0]
        text = ""
        for (first, after), new in sorted(changes.items()):
            text, end = text + self.text[end:first] + new, after
        return Edit(self._span((start, end)), text)

    def pointing(self, finding: Diagnostic, place: Place | None, new: str | None = None) -> Diagnostic:
        """`finding` with the columns of `place`, and with an edit if `new` certainly belongs there."""
        if place is None:
            return finding
        return replace(finding, span=self._span(place), edit=None if new is None else self.edit({place: new}))

    def _span(self, place: Place) -> Span:
        (line, start), (end_line, end) = ((self.line_of(offset), offset) for offset in place)
        return Span(line, start - self.offset_of(line) + 1, end_line, end - self.offset_of(end_line) + 1)


def saved_text(page: Page, file: str) -> SavedText:
    return _saved_text(page.saved.get(file, ""))


def at_word(finding: Diagnostic, page: Page, word: str) -> Diagnostic:
    """`finding`, pointing at the first `word` on its line."""
    saved = saved_text(page, finding.file)
    return saved.pointing(finding, next((run[0] for run in saved.find_words([word], finding.line)), None))


def at_link(finding: Diagnostic, page: Page, link: Node, among: Iterable[Node]) -> Diagnostic:
    """`finding`, pointing at `link`, which is one of the links `among`."""
    alike = [each for each in among if (each.line, each.target) == (link.line, link.target)]
    saved = saved_text(page, finding.file)
    target = re.compile(rf"(?<![\w<-])(?<!</){re.escape(link.target)}(?![\w=-])")
    on_line = (place for place in saved.links if saved.line_of(place[0]) == link.line)
    places = [place for place in on_line if target.search(saved.markup, *place)]
    if len(places) != len(alike):
        return finding
    return saved.pointing(finding, places[[each is link for each in alike].index(True)])


def in_words(finding: Diagnostic, page: Page, text: str, word: str, new: str | None) -> Diagnostic:
    """`finding`, pointing at `word` where its line has `text`. `new` is for a word that is wrong there."""
    saved, words = saved_text(page, finding.file), NAME.findall(text)
    places = saved.find_once(words, finding.line) if word in words else []
    return saved.pointing(finding, places[words.index(word)] if places else None, new)


_saved_text = lru_cache(maxsize=4)(SavedText)  # a page may have many findings


def _blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda found: " " * len(found[0]), text)
