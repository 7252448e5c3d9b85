"""Reads DocBook's paragraphs, listings and inline markup into nodes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from refgen.glsl.catalog import Catalog
from refgen.model import Kind, Node
from refgen.source import images, rules
from refgen.source.math_text import math_text
from refgen.source.mathml import normalise
from refgen.source.problems import Log, excerpt
from refgen.source.sections import heading_aliases
from refgen.source.structures import StructureReader
from refgen.source.tex import check_dollar_count, split_tex
from refgen.source.tree import (
    LISTINGS,
    SECTIONS,
    Content,
    SourceElement,
    SourceText,
    first_word_line,
    is_blank,
    joined,
    without,
)
from refgen.source.urls import is_on_the_web, link
from refgen.source.vocabulary import (
    ADMONITIONS,
    BRACKETS,
    KINDS,
    LISTS,
    TRADEMARKS,
    TRANSPARENT,
    nearest_tag,
)

_BLOCK_KINDS = frozenset(
    {Kind.PARAGRAPH, Kind.HEADING, Kind.LISTING, Kind.NOTE, Kind.LIST, Kind.DEFINITIONS}
    | {Kind.TABLE, Kind.VERSION_TABLE, Kind.EXAMPLE}
)
_COMMON_BLOCKS = frozenset({"para", "informaltable", "variablelist", *LISTINGS, *LISTS})
_OPENGL_VOLUME = "3G"


class ProseReader:
    """Reads the prose of one page, whose tree has been rewritten and labelled."""

    def __init__(
        self,
        root: SourceElement,
        ids: Iterable[str],
        pictures: images.ImageReader,
        catalog: Catalog,
        log: Log,
    ) -> None:
        self.log = log
        self.linkends: set[str] = set()
        # Most pages have ids only on their sections, and then there is none to look for.
        self._unplaced = set(ids) - {section.get("id") for section in root.elements(*SECTIONS)}
        self._pictures = pictures
        self._structures = StructureReader(self, catalog)
        volumes = (found.words for meta in root.elements("refmeta") for found in meta.elements("manvolnum"))
        self._volume = next(volumes, _OPENGL_VOLUME)
        self._in_code = False  # where a dollar sign is just that, and ids go to what is around
        self._dollars = 0

    def take_ids(self, *elements: SourceElement) -> tuple[str, ...]:
        """The ids in and of some elements that no node has yet. Asked last, a node gets what is left."""
        if not self._unplaced or self._in_code:
            return ()
        names = (each.get("id") for element in elements for each in (element, *element.below()))
        taken = tuple(dict.fromkeys(name for name in names if name in self._unplaced))
        self._unplaced.difference_update(taken)
        return taken

    def blocks(self, content: list[Content]) -> tuple[Node, ...]:
        """Block nodes. Loose text between them becomes a paragraph."""
        found: list[Node] = []
        loose: list[Node] = []
        for node in self.nodes(_without_layout(content)):
            if node.kind in _BLOCK_KINDS:
                found += [*_paragraph(loose), node] if loose else [node]
                loose = []
            else:
                loose.append(node)
        return (*found, *_paragraph(loose)) if loose else tuple(found)

    def nodes(self, content: list[Content]) -> tuple[Node, ...]:
        found: list[Node] = []
        waiting: list[SourceElement] = []  # the ids of those that print nothing go to the next that does
        content = joined(content) if len(content) > 1 else content
        for index, item in enumerate(content):
            if isinstance(item, SourceText):
                found += self._text(item)
                continue
            if item.tag in ("informaltable", "table"):
                made = self._structures.table(item, (content[at] for at in range(index + 1, len(content))))
            else:
                made = list(self._element(item))
            if (
                item.attributes
                and ("href" in item.attributes or "linkend" in item.attributes)
                and item.tag in KINDS
            ):
                made = [self._link(item, tuple(made))]
            if self._unplaced:
                waiting.append(item)
                # White space between blocks is dropped later, and could not keep an id.
                at = next((i for i, node in enumerate(made) if node.kind is not Kind.TEXT), None)
                if at is not None:
                    if ids := self.take_ids(*waiting):
                        made[at] = replace(made[at], ids=ids + made[at].ids)
                    waiting = []
            found += made
        return tuple(found)

    def _text(self, text: SourceText) -> Iterable[Node]:
        if "$" not in text.text or self._in_code:
            return (Node(Kind.TEXT, text.line, text=text.text),)
        self._dollars += text.text.count("$")
        check_dollar_count(self._dollars, first_word_line(text))
        return split_tex(text, self.log)

    def _code(self, content: list[Content]) -> tuple[Node, ...]:
        outer, self._in_code = self._in_code, True
        nodes = self.nodes(content)
        self._in_code = outer
        return nodes

    def _element(self, element: SourceElement) -> Iterable[Node]:
        tag, line, content = element.tag, element.line, element.children
        if kind := KINDS.get(tag):
            return [self._marked_up(element, kind)]
        if tag in TRANSPARENT:
            return self.nodes(content)
        if tag in LISTINGS:
            start = content[0].line if content else line
            return [Node(Kind.LISTING, start, _spelt_out(self._code(content)), role=element.get("role"))]
        if tag in ADMONITIONS:
            role = "quote" if tag in ("blockquote", "epigraph") else tag
            return [Node(Kind.NOTE, line, self.blocks(content), role=role)]
        if tag in LISTS:
            return self._structures.listed(element)
        if tag in BRACKETS:
            return self._between(BRACKETS[tag][0], element, BRACKETS[tag][1])
        match tag:
            case "title" | "bridgehead":
                rank = element.get("renderas")[-1:]
                level = element.get("level") or (str(int(rank) + 1) if rank.isdecimal() else "")
                aliases = heading_aliases(element.words)
                return [Node(Kind.HEADING, line, self.nodes(content), role=level, ids=aliases)]
            case "footnote":
                role = "reference" if "linkend" in element.attributes else ""
                name = element.get("linkend") or element.get("id")
                return [Node(Kind.FOOTNOTE, line, self.nodes(content), target=name, role=role)]
            case "citerefentry":
                return [self._reference(element)]
            case "ulink" | "link" | "olink" | "xref" | "coref":
                return [self._link(element, self.nodes(content))]
            case "math":
                return [self._math(element, block=element.get("display") == "block")]
            case "informalequation" | "equation":
                return self._displayed(element)
            case "mediaobject" | "inlinemediaobject":
                return self._media(element)
            case "variablelist" | "glosslist":
                return self._structures.definitions(element)
            case "sbr":
                return [Node(Kind.BREAK, line, text="\n"), *self.nodes(content)]
            case "trademark":
                return self._between("", element, TRADEMARKS.get(element.get("class"), "™"))
            case "alt" | "keywordset":  # a tooltip, and words for the search
                return []
            case "funcprototype" | "fieldsynopsis":
                spaced = " ".join(" ".join(piece.text for piece in element.texts()).split())
                return [Node(Kind.CODE, line, (Node(Kind.TEXT, line, text=spaced),))]
        self._report_unknown(element)
        nodes = self.nodes(content)
        return nodes if any(node.kind in _BLOCK_KINDS for node in nodes) else [Node(Kind.SPAN, line, nodes)]

    def _marked_up(self, element: SourceElement, kind: Kind) -> Node:
        tag, line = element.tag, element.line
        if kind is Kind.CODE:
            node = Node(kind, line, self._code(element.children))
            url = f"mailto:{element.words}" if tag == "email" else element.words if tag == "uri" else ""
            return Node(Kind.LINK, line, (node,), target=url) if url and is_on_the_web(url) else node
        role = element.get("role")
        if tag == "emphasis" and role in ("bold", "strong"):
            kind = Kind.STRONG
        return Node(kind, line, self.nodes(element.children), role=role if role == "number" else "")

    def _report_unknown(self, element: SourceElement) -> None:
        tag = excerpt(element.tag)
        message = f"<{tag}> is not an element that refgen knows here, so only its text is kept"
        hint = f"; did you mean <{meant}>?" if (meant := nearest_tag(tag)) else ""
        self.log.report(rules.UNKNOWN_ELEMENT, element.line, message + hint)

    def _between(self, before: str, element: SourceElement, after: str) -> list[Node]:
        inside = self.nodes(element.children)
        opening, closing = (Node(Kind.TEXT, element.line, text=text) for text in (before, after))
        return [opening, *inside, closing] if before else [*inside, closing]

    def _reference(self, element: SourceElement) -> Node:
        title = element.first("refentrytitle") or element
        children: list[Node] = []
        for item in element.children:
            children += () if is_blank(item) else self._code(item.children if item is title else [item])
        name = element.get("href") or title.words
        if is_on_the_web(name):
            return Node(Kind.LINK, element.line, tuple(children), target=name)
        is_elsewhere = any(volume.words != self._volume for volume in element.elements("manvolnum"))
        role = "other-manual" if is_elsewhere else ""
        return Node(Kind.REFERENCE, element.line, tuple(children), target=name, role=role)

    def _link(self, element: SourceElement, children: tuple[Node, ...]) -> Node:
        url, line = element.get("url") or element.get("href"), element.line
        if name := element.get("linkend") or (url[1:] if url.startswith("#") and not children else ""):
            self.linkends.add(name)
            return Node(Kind.LINK, line, children, target=f"#{name}", role="linkend")
        children = children or (Node(Kind.TEXT, line, text=url or element.get("targetdoc")),)
        return link(url, children, line, self.log) if url else Node(Kind.SPAN, line, children)

    def _math(self, element: SourceElement, block: bool) -> Node:
        math = normalise(element, self.log, block=block)
        return Node(Kind.MATH, element.line, role="block" if block else "", math=math)

    def _displayed(self, equation: SourceElement) -> tuple[Node, ...]:
        for math in equation.elements("math"):
            math.attributes = {**math.attributes, "display": "block"}
        return self.nodes(equation.children)

    def _media(self, element: SourceElement) -> Sequence[Node]:
        """One of the object's alternatives: an image that a browser can show, or else its text."""
        choices = [data for each in element.elements("imageobject") for data in each.elements("imagedata")]
        alternative = next(iter(element.elements("alt") or element.elements("textobject")), None)
        if choices and (math := choices[0].first("math")):
            shown = self._math(math, block=element.tag == "mediaobject")
        elif choices:
            data = min(choices, key=lambda each: not each.get("fileref").lower().endswith(images.SUFFIXES))
            alt = alternative.words if alternative else ""
            shown = self._pictures.node(data.get("fileref"), alt, data.line, data.get("base"))
        else:
            return self.nodes(without(element.children, "objectinfo"))
        rest = [
            item for item in without(element.children, "imageobject", "objectinfo") if item is not alternative
        ]
        if element.tag == "inlinemediaobject":
            return [shown, *self.nodes([item for item in rest if not is_blank(item)])]
        return [Node(Kind.PARAGRAPH, element.line, (shown,)), *self.blocks(rest)]


def _spelt_out(code: tuple[Node, ...]) -> tuple[Node, ...]:
    """With each formula's text on one line, so that a listing's plain text is whole."""
    return tuple(
        replace(node, text=math_text(node.math))
        if node.math
        else replace(node, children=_spelt_out(node.children))
        if node.children
        else node
        for node in code
    )


def _without_layout(content: list[Content]) -> list[Content]:
    """Between paragraphs and the like, white space is only indentation."""
    elements: list[Content] = [
        item for item in content if isinstance(item, SourceElement) or not item.text.isspace()
    ]
    return (
        elements
        if all(isinstance(e, SourceElement) and e.tag in _COMMON_BLOCKS for e in elements)
        else content
    )


def _paragraph(loose: list[Node]) -> list[Node]:
    for node in loose:
        if node.kind not in (Kind.TEXT, Kind.BREAK):
            return [Node(Kind.PARAGRAPH, node.line, tuple(loose))]
        if node.text.strip():
            return [Node(Kind.PARAGRAPH, first_word_line(SourceText(node.text, node.line)), tuple(loose))]
    return []
