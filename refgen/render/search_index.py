"""The search index: a classic script, since `fetch` and modules fail from `file://`.

`search/index.js` reads it and stems its words, so that a query and a page are stemmed alike.
"""

import json
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import islice, pairwise
from typing import NamedTuple

from refgen.addresses import extension_file, url_of
from refgen.facts.coverage import TargetCoverage
from refgen.facts.devices import needs_named, terms_of
from refgen.facts.extensions import Additions
from refgen.facts.guides import guide_targets
from refgen.facts.memo import per_page
from refgen.facts.names import Facts
from refgen.facts.setup import vulkan_terms
from refgen.facts.topics import topic_of
from refgen.glsl.catalog.availability import Available
from refgen.model import Kind, Node, Page, Reference, Section
from refgen.render.anchors import anchors
from refgen.render.contents import Part, part_of, part_of_names
from refgen.render.index import LETTERS
from refgen.render.links import LinkGraph
from refgen.render.releases import Release

MAX_BYTES = 470_000  # which leaves room for the code that is loaded with it

_WORDS_OF_A_PAGE = (240, 170, 120, 80, 40, 0)  # the first of these with which the index fits
_WORDS_OF_A_SECTION = 120  # of a guide
_MOST_REPEATS = 3
_COMMON_SHARE, _FEW_DOCUMENTS = 0.3, 20  # a word in more of the documents than both tells none apart
_WORD = re.compile(r"[^\W\d_][^\W_]{2,24}")
_UNSEARCHED = ("versions", "seealso", "copyright")
_CONSTANT = re.compile(r"\b[A-Z][A-Z0-9]*_\w+")
_PAGES_OF_A_CONSTANT = 3
_DEFINING_WEIGHTS = {Kind.TERM: 2000, Kind.ROW: 1000}
_WEIGHTS = {Part.GUIDES: 10, Part.CORE: 10, Part.EXTENSIONS: 6, Part.LEGACY: 5, Part.VENDORS: 4}
_LESSER_WEIGHT = 7  # of a list


class _Document(NamedTuple):
    url: str
    summary: str
    keywords: Sequence[str]
    weight: int  # in tenths
    offer: int = 0  # its place in the index's `offers`
    words: Sequence[str] = ()


class _Name(NamedTuple):
    """What a result shows, and a query can match whole or in part."""

    text: str
    document: int
    anchor: str = ""
    note: str = ""  # for an exact-only name, by default the first name of its document
    foreign: Sequence[tuple[str, ...]] = ()  # a language, then its names for this
    is_exact_only: bool = False  # a query finds it by its spelling alone


class SearchIndex:
    def __init__(self, reference: Reference, graph: LinkGraph, facts: Facts) -> None:
        self._reference, self._graph, self._facts = reference, graph, facts
        self._documents: list[_Document] = []
        self._names: list[_Name] = []
        # A letter for each target, as in the index's filter. The first is for what has no known targets.
        self._offers = {"": 0}
        self._sections: dict[tuple[str, str], int] = {}  # by the guide's key and the section's id
        # For each extension that needs a term: in how many ways that need can be met, and its document
        self._vulkan_terms: dict[str, list[tuple[int, int]]] = {}
        self._editions: dict[str, list[tuple[Page, int]]] = {}  # the pages of each, with their documents
        self._by_page = {page.key: self._add_page(page) for page in reference.pages}
        self._add_topics()

    def add_release(self, release: Release, keywords: Sequence[str]) -> None:
        number = release.version.replace(".", "")
        spellings = [release.version, number, f"#version {number}", *keywords]
        document = _Document(
            release.file, f"What {release.title} added and removed", spellings, _LESSER_WEIGHT
        )
        self._names.append(_Name(release.title, self._add(document), note="version"))

    def add_extension(self, added: Additions) -> None:
        """The extension, and its names that have no page, which lead to a successor or to its list."""
        name, pages = added.extension.name, self._reference.pages_by_name
        spellings = [added.extension.webgl_name] * (not name.endswith(added.extension.webgl_name))
        own = self._add(_Document(url_of(extension_file(name)), "", spellings, _LESSER_WEIGHT))
        self._names.append(_Name(name, own, note="extension"))
        catalog = self._facts.catalog
        for need in needs_named(catalog.usage.needs_of("extensions", name), catalog):
            for term in terms_of([need]):
                self._vulkan_terms.setdefault(term, []).append((len(need.ways), own))
        for text in added.names:
            successor = catalog[text].vendor and catalog[text].replacement
            if text in pages:
                continue
            if successor and successor in pages:
                self._add_alias(text, pages[successor], successor, f"→ {successor}")
            else:
                self._names.append(_Name(text, own, is_exact_only=True))

    def add_edition_page(self, page: Page, url: str, edition: str) -> None:
        """A page of one of the site's editions, to be found by its names, its summary and its constants."""
        own = self._add(_Document(url, page.summary, (), _WEIGHTS[Part.CORE]))
        self._editions.setdefault(edition, []).append((page, own))
        names = [page.title] if page.is_guide else [*(name.text for name in page.names), page.stem]
        for name in dict.fromkeys(names):
            self._names.append(_Name(name, own, anchors(page).names.get(name, ""), edition))

    def script(self) -> bytes:
        constants = self._documents_by_constant((p, self._by_page[p.key]) for p in self._reference.pages)
        for pages in self._editions.values():  # the first that has a constant, whose page leads to the rest
            for constant, documents in self._documents_by_constant(pages).items():
                constants.setdefault(constant, documents[:1])
        constants |= self._documents_by_vulkan_term()
        for limit in _WORDS_OF_A_PAGE:
            data = {
                "documents": [document[:-1] for document in self._documents],
                "names": [_without_empty_end(name) for name in self._names],
                "constants": constants,
                "targets": list(self._facts.catalog.targets),
                "offers": list(self._offers),
                "words": _postings([document.words[:limit] for document in self._documents]),
            }
            text = json.dumps(data, separators=(",", ":")).replace("<", r"\u003c")
            if len(text) < MAX_BYTES:
                break
        return f"window.refgenSearchIndex={text};\n".encode()

    def _add(self, document: _Document) -> int:
        self._documents.append(document)
        return len(self._documents) - 1

    def _offer(self, letters: Mapping[str, str]) -> int:
        offer = "".join(letters.get(target, "-") for target in self._facts.catalog.targets) if letters else ""
        return self._offers.setdefault(offer, len(self._offers))

    def _page_offer(self, page: Page) -> int:
        if targets := guide_targets(page, self._facts.catalog):
            return self._offer(dict.fromkeys(targets, LETTERS[Available.YES]))
        coverages = tuple(dict.fromkeys(known.coverage for known in self._facts.of(page).values()))
        return self._offer(_best_letters(coverages))

    def _documents_by_vulkan_term(self) -> dict[str, list[int]]:
        """For each word of a validation message, the main pages and the main extension that have it."""
        pages: dict[str, list[int]] = {}
        for page in self._reference.pages:
            for known in self._facts.of(page).values():
                for term in vulkan_terms(known, self._facts.catalog):
                    pages.setdefault(term, []).append(self._by_page[page.key])
        names = {name.text.casefold().removeprefix("gl_") for name in self._names}
        found = {}
        for term in {**pages, **self._vulkan_terms}:
            # `Floor` and `FragCoord` are found already, and `Geometry` is an ordinary word.
            if term.casefold() not in names and not re.fullmatch("[A-Z][a-z]+", term):
                own = sorted(
                    dict.fromkeys(pages.get(term, ())), key=lambda each: -self._documents[each].weight
                )
                extensions = [document for _, document in sorted(self._vulkan_terms.get(term, ()))[:1]]
                found[term] = own[: _PAGES_OF_A_CONSTANT - len(extensions)] + extensions
        return found

    def _documents_by_constant(self, pages: Iterable[tuple[Page, int]]) -> dict[str, list[int]]:
        """For each constant that is no name of the index, the documents that say most about it."""
        found: dict[str, list[tuple[int, int]]] = {}
        for page, document in pages:
            for constant, weight in _constants_of_page(page).items():
                found.setdefault(constant, []).append((-weight, document))
        names = {name.text for name in self._names}
        return {
            constant: [document for _, document in sorted(weighted)[:_PAGES_OF_A_CONSTANT]]
            for constant, weighted in found.items()
            if constant not in names
        }

    def _add_page(self, page: Page) -> int:
        url, known = self._graph.link(page).url, self._facts.of(page)
        weight = _WEIGHTS[part_of(page, self._facts)] + len(self._graph.referrers(page)).bit_length() // 2
        offer = self._page_offer(page)
        own = self._add(_Document(url, page.summary, page.keywords, weight, offer, _words_of_page(page)))
        if page.is_guide:
            self._names += _Name(page.title, own, note="guide"), _Name(page.stem, own, "", "guide", (), True)
            for anchor, section in zip(anchors(page).sections, page.sections, strict=True):
                if section.title:
                    self._add_section(section, f"{url}#{anchor}", page, offer)
            return own
        for name in dict.fromkeys([*known, page.stem]):
            builtin = known[name].builtin if name in known else None
            foreign = [(each.language, *each.names) for each in builtin.counterparts] if builtin else []
            is_legacy = name in known and part_of_names([known[name]]) is Part.LEGACY
            note = "legacy" if is_legacy else builtin.vendor if builtin else ""
            anchor = anchors(page).names.get(name, "")
            self._names.append(_Name(name, own, anchor, note, foreign))
        return own

    def _add_section(self, section: Section, url: str, guide: Page, offer: int) -> None:
        headings = [node.plain.strip() for node in section.walk() if node.kind is Kind.HEADING]
        words = _words(section.walk(), _WORDS_OF_A_SECTION)
        own = self._add(_Document(url, "", headings, _WEIGHTS[Part.GUIDES], offer, words))
        self._sections[guide.key, section.id] = own
        self._names.append(_Name(section.title, own, note=guide.title))

    def _add_topics(self) -> None:
        """The keywords and types that a guide explains."""
        reference, types = self._reference, self._facts.catalog.types
        for word in dict.fromkeys([*reference.topics, *types.keywords, *types.generic_names]):
            if word not in reference.pages_by_name and (found := topic_of(word, reference, types)):
                page, topic = found
                document = self._sections.get((page.key, topic.section), self._by_page[page.key])
                self._names.append(_Name(word, document, topic.anchor, "guide", (), True))

    def _add_alias(self, text: str, page: Page, name: str, note: str) -> None:
        self._names.append(
            _Name(text, self._by_page[page.key], anchors(page).names.get(name, ""), note, (), True)
        )


@per_page
def _words_of_page(page: Page) -> list[str]:
    """The description first, since a long page is cut short. A guide's sections are searched one by one."""
    sections = [s for s in page.sections if s.id not in _UNSEARCHED and not (page.is_guide and s.title)]
    sections.sort(key=lambda section: section.id != "description")
    return _words((node for section in sections for node in section.walk()), _WORDS_OF_A_PAGE[0])


@per_page
def _constants_of_page(page: Page) -> Counter[str]:
    """How much it says of each. To head an entry of a list, or a row, outweighs any number of mentions."""
    defined: dict[str, int] = {}
    for node in page.nodes:
        if weight := _DEFINING_WEIGHTS.get(node.kind):
            head = node.children[:1] if node.kind is Kind.ROW else node.children
            for constant in _constants(below for each in head for below in each.walk()):
                defined[constant] = max(weight, defined.get(constant, 0))
    return Counter(_constants(page.nodes)) + Counter(defined)


def _constants(nodes: Iterable[Node]) -> list[str]:
    return _CONSTANT.findall(" ".join(node.plain for node in nodes if node.kind is Kind.CONSTANT))


@lru_cache(maxsize=1024)
def _best_letters(coverages: tuple[TargetCoverage, ...]) -> Mapping[str, str]:
    """For each target, the best that any of some coverages gives."""
    answers = [(target, state.available) for each in coverages for target, state in each.targets.items()]
    answers.sort(key=lambda answer: list(Available).index(answer[1]), reverse=True)
    return {target: LETTERS[available] for target, available in answers}


def _words(nodes: Iterable[Node], limit: int) -> list[str]:
    texts = (node.text.lower() for node in nodes if node.text and not node.math)
    return list(islice((word for text in texts for word in _WORD.findall(text)), limit))


def _postings(documents: Sequence[Sequence[str]]) -> Mapping[str, list[int]]:
    """The documents that have each word, as steps from the one before. A step of 0 is a repeat.

    A common word has none.
    """
    found: dict[str, list[int]] = {}
    for number, words in enumerate(documents):
        for word, count in Counter(words).items():
            found.setdefault(word, []).extend([number] * min(count, _MOST_REPEATS))
    common = max(_FEW_DOCUMENTS, _COMMON_SHARE * len(documents))
    return {
        word: [later - earlier for earlier, later in pairwise([0, *numbers])]
        if len(set(numbers)) <= common
        else []
        for word, numbers in found.items()
    }


def _without_empty_end(name: _Name) -> list[object]:
    fields: list[object] = [*name[:-1], int(name.is_exact_only)]
    while len(fields) > 2 and not fields[-1]:
        fields.pop()
    return fields
