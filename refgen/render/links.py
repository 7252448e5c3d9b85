"""What links a page to the rest of the site."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from html import escape
from pathlib import PurePath
from typing import NamedTuple

from refgen.addresses import Addresses
from refgen.facts.topics import topic_of
from refgen.glsl.catalog import Catalog
from refgen.model import Page, Reference
from refgen.render.anchors import anchors
from refgen.render.contents import Contents
from refgen.render.mentions import NAME_IN_PROSE, mentions

# A page lists this many of the pages that refer to it, and links to a list of them all.
MAX_REFERRERS = 60


class Link(NamedTuple):
    url: str
    text: str  # a name, or the title of a guide
    is_guide: bool = False

    @property
    def is_prose(self) -> bool:
        return self.is_guide or not all(name.isidentifier() for name in self.text.split(", "))


class Surroundings(NamedTuple):
    """All that a page's files take from other pages. The page is rendered from nothing else."""

    file: str
    aliases: tuple[tuple[str, str], ...]  # a name and its file
    family: Link
    neighbours: tuple[Link, ...]  # in its family, itself among them
    guides: tuple[tuple[str, str], ...]  # a type or qualifier of its declarations, and its guide's URL
    targets: tuple[tuple[str, Link], ...]  # the names it mentions that have another page
    summaries: tuple[tuple[str, str], ...]  # of the names under See Also
    referrers: tuple[Link, ...]
    # For a link to a guide, by its target and its text: the anchor of the section that the text names
    sections: tuple[tuple[tuple[str, str], str], ...]
    # A section of this guide, a word that it explains and that also names a page, and its URL if it is a type
    own_terms: tuple[tuple[str, str, str], ...]


class LinkGraph:
    """The links between all the pages of a reference."""

    def __init__(self, reference: Reference, catalog: Catalog, also_at: tuple[str, ...] = ()) -> None:
        self._catalog = catalog
        self._reference = reference
        self.addresses = Addresses(reference, also_at)
        self._guide_urls: dict[str, str] = {}
        self._own_links = {
            page.key: Link(self.addresses.url(page), self._label(page, page.title), page.is_guide)
            for page in reference.pages
        }
        self._targets = {name: Link(url, name) for name, url in reference.elsewhere.items()}
        self._targets |= {name: self.link(page, name) for name, page in reference.pages_by_name.items()}

    def link(self, page: Page, name: str | None = None) -> Link:
        """The link to a page, or to one of its names."""
        own = self._own_links[page.key]
        if name is None or (name == page.stem and own.is_prose):
            return own
        anchor = anchors(page).names.get(name)
        return Link(f"{own.url}#{anchor}" if anchor else own.url, self._label(page, name))

    def _label(self, page: Page, name: str) -> str:
        """Where a library's files define a name differently, each further page has its file."""
        is_further = page.is_generated and self._reference.pages_by_name.get(name, page) is not page
        return f"{name} ({PurePath(page.file).name})" if is_further else name

    def surroundings(self, page: Page, contents: Contents) -> Surroundings:
        family = contents.family(page)
        found, pages = mentions(page), self._reference.pages_by_name
        named = self._targets.keys() & (self._named_in_prose(page) | found.in_examples)
        return Surroundings(
            file=self.addresses.file(page),
            aliases=tuple(self.addresses.redirects(page)),
            family=Link(family.url, family.title),
            neighbours=tuple(map(self.link, contents.neighbours(page))),
            guides=tuple((word, url) for word in found.in_declarations if (url := self.guide_url(word))),
            targets=tuple(
                (name, self._targets[name]) for name in sorted(named) if pages.get(name) is not page
            ),
            summaries=tuple((name, pages[name].summary) for name in found.see_also if name in pages),
            referrers=self.referrers(page),
            sections=tuple((link, anchor) for link in found.labelled if (anchor := self._section(*link))),
            own_terms=tuple(self._own_terms(page, sorted(named))),
        )

    def referrers(self, page: Page) -> tuple[Link, ...]:
        return self._referrers[page.key]

    def _section(self, target: str, text: str) -> str:
        """The anchor of the term or the heading that `text` names in the guide `target`."""
        guide = self._reference.pages_by_name.get(target)
        if not (guide and guide.is_guide) or text.casefold() in (target.casefold(), guide.title.casefold()):
            return ""
        titled = zip(guide.sections, anchors(guide).sections, strict=True)
        places = {section.title.casefold(): anchor for section, anchor in titled if section.title}
        places |= {topic.term.casefold(): topic.anchor for topic in guide.topics}
        return places.get(text.casefold(), "")

    def _own_terms(self, page: Page, names: Iterable[str]) -> Iterator[tuple[str, str, str]]:
        """Where a guide explains the type `texture2D`, the word does not mean the function."""
        types = self._catalog.types
        for name in names if page.topics else ():
            found = topic_of(name, self._reference, types)
            if found and found[0] is page:
                yield found[1].section, name, self.guide_url(name) if types.named(name) else ""

    def guide_url(self, word: str) -> str:
        """Where a guide explains a type or a keyword; empty if none does."""
        if word not in self._guide_urls:
            page = self._reference.pages_by_name.get(word)
            if page and page.kinds.get(word) == "struct":
                self._guide_urls[word] = self.link(page).url
            elif found := topic_of(word, self._reference, self._catalog.types):
                self._guide_urls[word] = f"{self.link(found[0]).url}#{found[1].anchor}".rstrip("#")
            else:
                self._guide_urls[word] = ""
        return self._guide_urls[word]

    def _named_in_prose(self, page: Page) -> frozenset[str]:
        """The names in a page's own words, and in what the catalog says to use in place of its names."""
        builtins = filter(None, (self._catalog.lookup(name.text) for name in page.names if not name.kind))
        replacements = [builtin.replacement for builtin in builtins if builtin.replacement]
        return mentions(page).in_prose.union(replacements, *map(NAME_IN_PROSE.findall, replacements))

    @cached_property
    def _referrers(self) -> dict[str, tuple[Link, ...]]:
        pages = self._reference.pages_by_name
        found: dict[str, list[Link]] = {page.key: [] for page in self._reference.pages}
        for page in sorted(self._reference.pages, key=lambda page: (page.is_guide, page.title.casefold())):
            mentioned = {pages[name].key for name in self._named_in_prose(page) if name in pages}
            for key in mentioned - {page.key}:
                found[key].append(self.link(page))
        return {key: tuple(links) for key, links in found.items()}


class Linker:
    """Makes links of the names on one page. It takes text and gives HTML."""

    def __init__(self, targets: tuple[tuple[str, Link], ...] = ()) -> None:
        self.targets = dict(targets)

    def url(self, name: str) -> str | None:
        """Where a name that is merely mentioned leads. A guide's stem is not a name."""
        link = self.targets.get(name)
        return link.url if link and not link.is_guide else None

    def name(self, name: str) -> str:
        url = self.url(name)
        return anchor_tag(url, escape(name)) if url else escape(name)

    def text(self, text: str, pattern: re.Pattern[str]) -> str:
        """`text`, with a link for each name that the one group of `pattern` finds."""
        parts = pattern.split(text)
        if len(parts) == 1:
            return escape(text)
        return "".join([self.name(part) if index % 2 else escape(part) for index, part in enumerate(parts)])


def anchor_tag(url: str, html: str) -> str:
    return f'<a href="{escape(url)}">{html}</a>'
