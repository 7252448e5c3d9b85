"""Numbers a page's tables, figures and callouts, ranks its titles, and finds what to call each id."""

from collections import Counter

from refgen.source.problems import excerpt
from refgen.source.rewrites import rewrite
from refgen.source.tree import INFO, LISTINGS, SECTIONS, SourceElement, SourceText

_FORMAL = frozenset({"table", "figure", "example", "equation"})
_DIVISIONS = frozenset({*SECTIONS, "refsynopsisdiv"})
_LONGEST = 500  # characters that one reference repeats


def label(root: SourceElement) -> dict[str, str]:
    """Labels the tree in place, after rewriting its rarer elements.

    Returns the words for a cross-reference to each id below the root.
    """
    rewrite(root)
    labeller = _Labeller()
    labeller.enter(root, "", 1)
    for element in labeller.references:
        words = labeller.labels.get(element.get("endterm") or element.get("linkend"))
        if element.tag == "footnoteref":
            element.tag = "xref" if words is None else "footnote"
        if words and not element.children:
            element.children = [SourceText(words, element.line)]
    return labeller.labels


class _Labeller:
    def __init__(self) -> None:
        self.labels: dict[str, str] = {}
        self.references: list[SourceElement] = []  # those that take their words from elsewhere on the page
        self._counts: Counter[str] = Counter()

    def enter(self, parent: SourceElement, section_title: str, level: int) -> None:
        for element in parent.children:
            if isinstance(element, SourceText):
                continue
            tag, words = element.tag, ""
            if tag in _DIVISIONS:
                words = self._rank(element, level + 1)
            elif tag in _FORMAL:
                words = self._number(element)
            elif tag in LISTINGS:
                self._counts["co"] = 0
            elif tag == "co":
                words = self._callout(element)
            elif tag == "title" and parent.tag not in _DIVISIONS and parent.tag not in INFO:
                element.attributes = {**element.attributes, "level": "caption"}
            if element.attributes:
                if tag == "footnoteref" or "endterm" in element.attributes:
                    self.references.append(element)
                if name := element.get("id"):
                    shown = element.get("xreflabel") or words or _own_words(element) or section_title or name
                    self.labels.setdefault(name, excerpt(shown, _LONGEST))
            if tag in _DIVISIONS:
                self.enter(element, words or section_title, level + 1)
            elif len(element.children) > 1 or (
                element.children and type(element.children[0]) is not SourceText
            ):
                self.enter(element, section_title, level)

    def _rank(self, section: SourceElement, level: int) -> str:
        if title := section.title:
            title.attributes = {**title.attributes, "level": str(level)}
        return title.words if title else ""

    def _number(self, element: SourceElement) -> str:
        title = element.title or next(iter(element.elements("caption")), None)
        if title is None:
            return ""
        title.attributes = {**title.attributes, "level": "caption"}
        kind = element.tag.capitalize()
        self._counts[kind] += 1
        number = f"{kind} {element.get('label') or self._counts[kind]}"
        if not title.words.startswith(number):  # as it does in HTML that was made from DocBook
            mark = SourceElement(
                "phrase", title.line, [SourceText(f"{number}. ", title.line)], {"role": "number"}
            )
            title.children.insert(0, mark)
        return number

    def _callout(self, mark: SourceElement) -> str:
        """As a comment, so that the listing is still code."""
        self._counts["co"] += 1
        number = f"({mark.get('label') or self._counts['co']})"
        mark.tag, mark.children = "phrase", [SourceText(f"/* {number} */", mark.line)]
        return number


def _own_words(element: SourceElement) -> str:
    if element.tag in ("title", "bridgehead", "term", "glossterm", "phrase", "footnote"):
        return element.words
    heading = element.title or next(iter(element.elements("term", "glossterm")), None)
    return heading.words if heading else ""
