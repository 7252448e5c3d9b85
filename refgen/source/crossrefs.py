"""Leads each `linkend` to the element with that id, on its own page or on another."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from refgen.model import Kind, Node, Page


class Destination(NamedTuple):
    stem: str
    fragment: str  # empty for the page as a whole
    label: str


class Ids:
    """The ids of a whole source."""

    def __init__(self, pages: Iterable[tuple[Page, Mapping[str, str]]]) -> None:
        """Each page comes with the label of each id below its root."""
        self._pages: dict[str, Destination] = {}
        self._elements: dict[str, dict[str, Destination]] = {}
        for page, labels in pages:
            for name in (page.stem, *(name.text for name in page.names)):
                self._pages.setdefault(name, Destination(name, "", name))
            whole = {name: Destination(page.stem, "", page.stem) for name in page.ids}
            parts = {name: Destination(page.stem, name, words) for name, words in labels.items()}
            for name, destination in (whole | parts).items():
                self._elements.setdefault(name, {})[page.stem] = destination

    def find(self, name: str, page: Page) -> Destination | None:
        """The page's own id comes first. One that several other pages have leads nowhere."""
        found = self._elements.get(name, {})
        if page.stem in found:
            return found[page.stem]
        return next(iter(found.values())) if len(found) == 1 else self._pages.get(name)


def with_links(page: Page, destinations: Mapping[str, Destination | None]) -> Page:
    """A `linkend` that leads nowhere stays a link within the page, for the checks to report."""

    def linked(node: Node) -> Node:
        children = tuple(map(linked, node.children))
        if node.kind is not Kind.LINK or node.role != "linkend":
            return replace(node, children=children) if children else node
        found = destinations[node.target[1:]]
        children = children or (Node(Kind.TEXT, node.line, text=found.label if found else node.target[1:]),)
        if found is None or (found.stem == page.stem and found.fragment):
            return replace(node, children=children)
        return Node(
            Kind.REFERENCE, node.line, children, target=found.stem, ids=node.ids, fragment=found.fragment
        )

    return replace(
        page,
        synopsis=tuple(map(linked, page.synopsis)),
        sections=tuple(replace(section, body=tuple(map(linked, section.body))) for section in page.sections),
    )
