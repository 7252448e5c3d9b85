"""Running text as HTML."""

import hashlib
import re
from collections.abc import Iterable
from html import escape
from urllib.parse import quote

from refgen.addresses import INDEX, is_portable
from refgen.facts.anchors import html_id
from refgen.model import Image, Kind, Node, Page, Section
from refgen.render.anchors import anchors
from refgen.render.links import Linker, Surroundings, anchor_tag
from refgen.render.mathml import math_html
from refgen.render.mentions import NAME_IN_CODE, NAME_IN_PROSE, NAME_KINDS, whole_name

_TAGS = {Kind.EMPHASIS: "em", Kind.STRONG: "strong", Kind.SUPERSCRIPT: "sup", Kind.SUBSCRIPT: "sub"}
_SPACE = re.compile(r"[ \t\r\n](?:[ \t\r\n]+|(?<! ))")  # all but a lone space, which needs no change
_WEB_URL = re.compile(r"https?://|mailto:|ftp://", re.IGNORECASE)


def _is_rich(link: Node) -> bool:
    return any(node.image or node.ids for child in link.children for node in child.walk())


class Inline:
    """Prints the running text of one page, and gathers its footnotes and images."""

    def __init__(self, page: Page, surroundings: Surroundings) -> None:
        self.linker = Linker(surroundings.targets)
        self.footnotes: list[Node] = []
        self._printed: dict[tuple[Kind, str, bool], str] = {}  # a page repeats its few names
        self._guide_sections = dict(surroundings.sections)
        self._own_terms = surroundings.own_terms
        self._terms: dict[str, str] = {}  # that the current section explains, each with its URL if it has one
        self.images: dict[str, bytes] = {}  # by their files in the site
        self._ids = anchors(page).ids
        self._unprinted_ids = set(anchors(page).from_source)
        self._own_names = {page.stem, *(name.text for name in page.names)}
        self._note_numbers: dict[str, int] = {}  # by id
        self._parameters = {p.name for prototype in page.prototypes for p in prototype.parameters}

    def enter(self, section: Section) -> None:
        """Say which section the next nodes are in."""
        self._terms = {term: url for owner, term, url in self._own_terms if owner in (section.id, "")}

    def html(self, nodes: Iterable[Node], *, links: bool = True) -> str:
        """Links cannot nest, so `links` is false within one."""
        return "".join([self.anchors(node.ids) + self._node(node, links) for node in nodes])

    def anchors(self, ids: tuple[str, ...], *, of_section: bool = False) -> str:
        """The places that links to the source's ids lead to. Each is printed once."""
        if not ids:
            return ""
        fresh = [name for name in dict.fromkeys(map(html_id, ids)) if name in self._unprinted_ids]
        self._unprinted_ids.difference_update(fresh)
        style = ' class="section-anchor"' if of_section else ""
        return "".join(f'<span id="{escape(name)}"{style}></span>' for name in fresh)

    def _node(self, node: Node, links: bool) -> str:
        kind = node.kind
        if kind is Kind.TEXT:
            text = _SPACE.sub(" ", node.text)
            return self.linker.text(text, NAME_IN_PROSE) if links else escape(text)
        if kind in NAME_KINDS:
            return self._code(node, links)
        if kind is Kind.BREAK:
            return "<br>"
        if node.math:
            return math_html(node.math, displayed=node.role == "block")
        if node.image:
            return self._image(node.image)
        if kind is Kind.FOOTNOTE:
            return self._footnote_mark(node, links)
        if kind in (Kind.REFERENCE, Kind.LINK):
            url = self._url(node) if links else None
            label = self._label(node)
            return anchor_tag(url, label) if url else label
        content = f"{escape(node.text)}{self.html(node.children, links=links)}"
        return f"<{tag}>{content}</{tag}>" if (tag := _TAGS.get(kind)) else content

    def _code(self, node: Node, links: bool) -> str:
        tag = "var" if node.kind is Kind.PARAMETER else "code"
        text = node.text
        for child in node.children:
            if child.kind is not Kind.TEXT:
                return f"<{tag}>{self.html(node.children, links=links)}</{tag}>"
            text += child.text
        if links and node.kind is Kind.CODE and text in self._terms:
            html = f"<code>{escape(text)}</code>"
            return anchor_tag(self._terms[text], html) if self._terms[text] else html
        key = node.kind, text, links
        return self._printed.get(key) or self._printed.setdefault(key, self._plain_code(tag, *key))

    def _plain_code(self, tag: str, kind: Kind, text: str, links: bool) -> str:
        name, text = whole_name(kind, text), _SPACE.sub(" ", text)
        if not links or (kind is not Kind.FUNCTION and name in self._parameters):
            return f"<{tag}>{escape(text)}</{tag}>"
        if url := self.linker.url(name):
            return anchor_tag(url, f"<{tag}>{escape(text)}</{tag}>")
        return f"<{tag}>{self.linker.text(text, NAME_IN_CODE)}</{tag}>"

    def _label(self, node: Node) -> str:
        """A link that prints only its target shows a name as code, and any other page by its title."""
        if node.kind is Kind.REFERENCE and node.plain.strip() in ("", node.target) and not _is_rich(node):
            link = self.linker.targets.get(node.target)
            return escape(link.text) if link and link.is_prose else f"<code>{escape(node.target)}</code>"
        return self.html(node.children, links=False).strip() or escape(node.target)

    def _url(self, node: Node) -> str | None:
        target = node.target
        if node.kind is Kind.REFERENCE:
            fragment = node.fragment if node.fragment != target else ""
            fragment = fragment or self._guide_sections.get((target, node.plain.strip()), "")
            if link := self.linker.targets.get(target):
                return f"{link.url.partition('#')[0]}#{quote(html_id(fragment))}" if fragment else link.url
            return self._within_page(fragment) if fragment and target in self._own_names else None
        if target.startswith("#"):
            return self._within_page(target[1:])
        return target if target == INDEX or _WEB_URL.match(target) else None

    def _within_page(self, name: str) -> str | None:
        return f"#{quote(html_id(name))}" if html_id(name) in self._ids else None

    def _image(self, image: Image) -> str:
        """The folder is named for the content, so that images with one name do not meet."""
        name = image.name if is_portable(image.name) else f"image.{image.name.rpartition('.')[2]}"
        file = f"images/{hashlib.sha256(image.data).hexdigest()[:12]}/{name}"
        self.images[file] = image.data
        return f'<img src="{file}" alt="{escape(image.alt)}">'

    def _footnote_mark(self, node: Node, links: bool) -> str:
        """A reference to a footnote stands in for it until the footnote itself is met."""
        number = self._note_numbers.get(node.target, 0)
        if not number or "reference" not in (node.role, self.footnotes[number - 1].role):
            self.footnotes.append(node)
            number = self._note_numbers[node.target] = len(self.footnotes)
        elif node.role != "reference":
            self.footnotes[number - 1] = node
        mark = anchor_tag(f"#_note-{number}", f"[{number}]") if links else f"[{number}]"
        return f"<sup>{mark}</sup>"
