"""Running text as HTML."""

import re
from collections.abc import Iterable
from html import escape

from refgen.addresses import INDEX
from refgen.model import Kind, Node, Page
from refgen.render.anchors import anchors
from refgen.render.links import Linker, Surroundings, anchor_tag
from refgen.render.mathml import math_html
from refgen.render.mentions import NAME_IN_CODE, NAME_IN_PROSE, NAME_KINDS, whole_name

_TAGS = {Kind.EMPHASIS: "em", Kind.STRONG: "strong", Kind.SUPERSCRIPT: "sup", Kind.SUBSCRIPT: "sub"}
_SPACE = re.compile(r"[ \t\r\n](?:[ \t\r\n]+|(?<! ))")  # all but a lone space, which needs no change
_WEB_URL = re.compile(r"https?://|mailto:|ftp://", re.IGNORECASE)


class Inline:
    """Prints the running text of one page, and gathers its footnotes."""

    def __init__(self, page: Page, surroundings: Surroundings) -> None:
        self.linker = Linker(surroundings.targets)
        self.footnotes: list[Node] = []
        self._printed: dict[tuple[Kind, str, bool], str] = {}  # a page repeats its few names
        self._ids = anchors(page).ids
        self._parameters = {p.name for prototype in page.prototypes for p in prototype.parameters}

    def html(self, nodes: Iterable[Node], *, links: bool = True) -> str:
        """Links cannot nest, so `links` is false within one."""
        return "".join([self._node(node, links) for node in nodes])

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
        if node.kind is Kind.REFERENCE and node.plain.strip() in ("", node.target):
            link = self.linker.targets.get(node.target)
            return escape(link.text) if link and link.is_prose else f"<code>{escape(node.target)}</code>"
        return self.html(node.children, links=False).strip() or escape(node.target)

    def _url(self, node: Node) -> str | None:
        target = node.target
        if node.kind is Kind.REFERENCE:
            return link.url if (link := self.linker.targets.get(target)) else None
        if target.startswith("#"):
            return target if target[1:] in self._ids else None
        return target if target == INDEX or _WEB_URL.match(target) else None

    def _footnote_mark(self, node: Node, links: bool) -> str:
        self.footnotes.append(node)
        number = len(self.footnotes)
        mark = anchor_tag(f"#_note-{number}", f"[{number}]") if links else f"[{number}]"
        return f"<sup>{mark}</sup>"
