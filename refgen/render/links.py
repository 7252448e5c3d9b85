"""What links a page to the rest of the site."""

import re
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup, escape

from refgen.addresses import Addresses
from refgen.model import Page, Reference
from refgen.render.anchors import anchors
from refgen.render.mentions import mentions

# A page lists this many of the pages that refer to it, and links to a list of them all.
MAX_REFERRERS = 60


class Link(NamedTuple):
    url: str
    text: str  # a name, or the title of a guide
    is_guide: bool = False


class Surroundings(NamedTuple):
    """All that a page's files take from other pages. The page is rendered from nothing else."""

    file: str
    aliases: tuple[tuple[str, str], ...]  # a name and its file
    family: Link
    targets: tuple[tuple[str, Link], ...]  # the names it mentions that have another page
    summaries: tuple[tuple[str, str], ...]  # of the names under See Also
    fragments: tuple[tuple[str, str], ...]  # the anchors it expects elsewhere that exist
    referrers: tuple[Link, ...]


class LinkGraph:
    """The links between all the pages of a reference."""

    def __init__(self, reference: Reference) -> None:
        self._reference = reference
        self.addresses = Addresses(reference)
        self._own_links = {
            page.file: Link(self.addresses.url(page), page.title, page.is_guide) for page in reference.pages
        }
        self._targets = {name: self.link(page, name) for name, page in reference.pages_by_name.items()}

    def link(self, page: Page, name: str | None = None) -> Link:
        """The link to a page, or to one of its names."""
        own = self._own_links[page.file]
        if name is None or page.is_guide:
            return own
        anchor = anchors(page).names.get(name)
        return Link(f"{own.url}#{anchor}" if anchor else own.url, name)

    def surroundings(self, page: Page, family: Link) -> Surroundings:
        found, pages = mentions(page), self._reference.pages_by_name
        return Surroundings(
            file=self.addresses.file(page),
            aliases=tuple(self.addresses.aliases(page).items()),
            family=family,
            targets=tuple(
                (name, self._targets[name])
                for name in found.names
                if name in pages and pages[name].file != page.file
            ),
            summaries=tuple((name, pages[name].summary) for name in found.see_also if name in pages),
            fragments=tuple(
                (name, anchor)
                for name, anchor in found.fragments
                if name in pages and anchor in anchors(pages[name]).ids
            ),
            referrers=self._referrers[page.file],
        )

    @cached_property
    def _referrers(self) -> dict[str, tuple[Link, ...]]:
        pages = self._reference.pages_by_name
        found: dict[str, list[Link]] = {page.file: [] for page in self._reference.pages}
        for page in sorted(self._reference.pages, key=lambda page: (page.is_guide, page.title.casefold())):
            mentioned = {pages[name].file for name in mentions(page).in_prose if name in pages}
            for file in mentioned - {page.file}:
                found[file].append(self.link(page))
        return {file: tuple(links) for file, links in found.items()}


class Linker:
    """Makes links of the names on one page."""

    def __init__(self, targets: tuple[tuple[str, Link], ...] = ()) -> None:
        self.targets = dict(targets)

    def url(self, name: str) -> str | None:
        """Where a name that is merely mentioned leads. A guide's stem is not a name."""
        link = self.targets.get(name)
        return link.url if link and not link.is_guide else None

    def name(self, name: str) -> Markup:
        url = self.url(name)
        return anchor_tag(url, escape(name)) if url else escape(name)

    def text(self, text: str, pattern: re.Pattern[str]) -> Markup:
        """`text`, with a link for each name that the one group of `pattern` finds."""
        parts = pattern.split(text)
        if len(parts) == 1:
            return escape(text)
        return Markup().join(self.name(part) if index % 2 else part for index, part in enumerate(parts))


def anchor_tag(url: str, html: str) -> Markup:
    return Markup(f'<a href="{escape(url)}">{html}</a>')
