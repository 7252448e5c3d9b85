"""The ids of a page's elements."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from refgen.model import Kind, Node, Page
from refgen.source.sections import slug

# A page with more names than this is a list to look things up in, so links go to the name's own line.
MANY_NAMES = 8
_OWN_SECTIONS = ("declaration", "footnotes", "referenced-by")
# The templates' other ids start with this, which no anchor does.
_OWN_PREFIX = "_"


class Anchors(NamedTuple):
    sections: tuple[str, ...]  # one for each of the page's sections
    headings: Mapping[int, str]  # by the identity of the node
    names: Mapping[str, str]  # of the declarations that links go to
    from_source: frozenset[str]  # the source's own ids, where none of those is the same
    ids: frozenset[str]


def page_anchors(page: Page) -> Anchors:
    repeats = dict.fromkeys(_OWN_SECTIONS, 0)

    def unique(wanted: str) -> str:
        found = wanted = wanted.lstrip(_OWN_PREFIX) or "section"
        while found in repeats:
            repeats[wanted] += 1
            found = f"{wanted}-{repeats[wanted]}"
        repeats[found] = 0
        return found

    def as_id(text: str) -> str:
        return unique(text if re.fullmatch(r"[a-zA-Z0-9][\w-]*", text) else slug(text))

    sections = tuple(as_id(section.id) for section in page.sections)
    declared = [*(p.name for p in page.prototypes), *(v.name for v in page.variables)]
    names = {name: as_id(name) for name in dict.fromkeys(declared)} if len(page.names) > MANY_NAMES else {}
    headings = {id(node): unique(slug(_unnumbered(node))) for node in page.nodes if node.kind is Kind.HEADING}
    nodes = (*page.nodes, *(node for block in page.synopsis for node in block.walk()))
    written = [name for section in page.sections for name in section.ids]
    written += [name for node in nodes for name in node.ids]
    written += [name for name in page.ids if name != page.stem]  # a link to that needs no fragment
    from_source = frozenset(map(html_id, written)).difference(repeats)
    ids = from_source.union(repeats).difference(_OWN_SECTIONS)
    has_declaration = page.prototypes or page.variables or page.synopsis
    return Anchors(sections, headings, names, from_source, ids | {"declaration"} if has_declaration else ids)


def html_id(name: str) -> str:
    """The anchor for an id of the source, which keeps its case."""
    return "-".join(name.split()).lstrip(_OWN_PREFIX) or "anchor"


def _unnumbered(heading: Node) -> str:
    """A title keeps its anchor when the figures before it change."""
    return heading.text + "".join(child.plain for child in heading.children if child.role != "number")
