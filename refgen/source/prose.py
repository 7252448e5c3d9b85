"""Reads DocBook's paragraphs, lists, listings and inline markup into nodes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from itertools import takewhile

from refgen.glsl.catalog import Catalog
from refgen.model import Kind, Node
from refgen.source import rules
from refgen.source.mathml import normalise
from refgen.source.placeholders import EXAMPLES_TAG
from refgen.source.problems import Log, excerpt
from refgen.source.tables import Grid, grids
from refgen.source.tex import check_dollar_count, split_tex
from refgen.source.tree import LISTINGS, Content, Element, Text, first_word_line, is_blank, joined, without
from refgen.source.urls import link
from refgen.source.versions import version_table
from refgen.spelling import nearest

SECTIONS = ("refsect1", "refsect2", "refsect3", "refsection", "section", "simplesect")

_BLOCK_KINDS = frozenset(
    {Kind.PARAGRAPH, Kind.HEADING, Kind.LISTING, Kind.NOTE, Kind.LIST, Kind.DEFINITIONS}
    | {Kind.TABLE, Kind.VERSION_TABLE, Kind.EXAMPLE}
)
_CODE_KINDS = frozenset({Kind.FUNCTION, Kind.PARAMETER, Kind.VARIABLE, Kind.CONSTANT, Kind.CODE})


def _each(kind: Kind, tags: str) -> dict[str, Kind]:
    return dict.fromkeys(tags.split(), kind)


_KINDS = {
    "function": Kind.FUNCTION,
    "parameter": Kind.PARAMETER,
    "varname": Kind.VARIABLE,
    "superscript": Kind.SUPERSCRIPT,
    "subscript": Kind.SUBSCRIPT,
    "footnote": Kind.FOOTNOTE,
    **_each(Kind.CONSTANT, "constant symbol errorcode errorname"),
    **_each(Kind.CODE, "code literal type modifier initializer filename command option envar token tag"),
    **_each(Kind.CODE, "structname structfield classname userinput computeroutput returnvalue uri email"),
    **_each(Kind.EMPHASIS, "emphasis replaceable firstterm glossterm citetitle foreignphrase wordasword"),
    **_each(Kind.SPAN, "phrase acronym abbrev application productname mathphrase refentrytitle optional"),
    **_each(Kind.SPAN, "lineannotation citation personname orgname year holder keycap"),
    **_each(Kind.PARAGRAPH, "para simpara attribution funcsynopsisinfo"),
    **_each(Kind.HEADING, "title bridgehead"),
}
# Elements that add nothing to what is in them.
_TRANSPARENT = frozenset(
    {*SECTIONS, "inlineequation", "example", "informalexample", "formalpara", "figure", "informalfigure"}
    | {"info", "anchor", "funcsynopsis", "caption", "textobject", "legalnotice", "abstract", EXAMPLES_TAG}
)
_ADMONITIONS = frozenset({"note", "warning", "caution", "important", "tip", "blockquote", "sidebar"})
_LISTS = {"itemizedlist": "", "simplelist": "", "orderedlist": "ordered", "procedure": "ordered"}
_COMMON_BLOCKS = frozenset({"para", "informaltable", "variablelist", *LISTINGS, *_LISTS})
_TRADEMARKS = {"copyright": "©", "registered": "®", "service": "℠"}


class ProseReader:
    def __init__(self, log: Log, catalog: Catalog) -> None:
        self.log = log
        self._catalog = catalog
        self._in_code = False  # where a dollar sign is just that
        self._dollars = 0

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
        content = joined(content) if len(content) > 1 else content
        for index, item in enumerate(content):
            if isinstance(item, Element) and item.tag in ("informaltable", "table"):
                below = _paragraphs_from(content, index + 1)
                found += [node for grid in grids(item) for node in self._table(grid, below)]
            elif isinstance(item, Element):
                found += self._element(item)
            elif "$" in item.text and not self._in_code:
                self._dollars += item.text.count("$")
                check_dollar_count(self._dollars, first_word_line(item))
                found += split_tex(item, self.log)
            else:
                found.append(Node(Kind.TEXT, item.line, text=item.text))
        return tuple(found)

    def _code(self, content: list[Content]) -> tuple[Node, ...]:
        outer, self._in_code = self._in_code, True
        nodes = self.nodes(content)
        self._in_code = outer
        return nodes

    def _element(self, element: Element) -> Iterable[Node]:
        tag, line, content = element.tag, element.line, element.children
        if kind := _KINDS.get(tag):
            if tag == "emphasis" and element.get("role") in ("bold", "strong"):
                kind = Kind.STRONG
            return [Node(kind, line, self._code(content) if kind in _CODE_KINDS else self.nodes(content))]
        if tag in _TRANSPARENT:
            return self.nodes(content)
        if tag in LISTINGS:
            start = content[0].line if content else line
            return [Node(Kind.LISTING, start, self._code(content), role=element.get("role"))]
        if tag in _ADMONITIONS:
            return [Node(Kind.NOTE, line, self.blocks(content), role="quote" if tag == "blockquote" else tag)]
        if tag in _LISTS:
            return self._list(element)
        match tag:
            case "citerefentry":
                return [self._reference(element)]
            case "ulink" | "link" | "olink" | "xref":
                return [self._link(element)]
            case "math":
                return [self._math(element, block=element.get("display") == "block")]
            case "informalequation" | "equation":
                return self._displayed(element)
            case "variablelist" | "glosslist":
                return self._definitions(element)
            case "sbr":
                return [Node(Kind.BREAK, line, text="\n"), *self.nodes(content)]
            case "trademark":
                return self._between("", element, _TRADEMARKS.get(element.get("class"), "™"))
            case "quote":
                return self._between("“", element, "”")
            case "manvolnum":
                return self._between("(", element, ")")
            case "funcprototype" | "fieldsynopsis":
                spaced = " ".join(" ".join(piece.text for piece in element.texts()).split())
                return [Node(Kind.CODE, line, (Node(Kind.TEXT, line, text=spaced),))]
        self._report_unknown(element)
        nodes = self.nodes(content)
        return nodes if any(node.kind in _BLOCK_KINDS for node in nodes) else [Node(Kind.SPAN, line, nodes)]

    def _report_unknown(self, element: Element) -> None:
        tag = excerpt(element.tag)
        message = f"<{tag}> is not an element that refgen knows here, so only its text is kept"
        meant = _nearest_tag(tag)
        self.log.report(
            rules.UNKNOWN_ELEMENT, element.line, message + (f"; did you mean <{meant}>?" if meant else "")
        )

    def _between(self, before: str, element: Element, after: str) -> list[Node]:
        inside = self.nodes(element.children)
        opening, closing = (Node(Kind.TEXT, element.line, text=text) for text in (before, after))
        return [opening, *inside, closing] if before else [*inside, closing]

    def _reference(self, element: Element) -> Node:
        title = element.first("refentrytitle") or element
        content = [item for item in element.children if not is_blank(item)]
        children: list[Node] = []
        for item in content:
            children += self._code(item.children if item is title else [item])
        return Node(Kind.REFERENCE, element.line, tuple(children), target=element.get("href") or title.words)

    def _link(self, element: Element) -> Node:
        url = element.get("url") or element.get("href")
        label = url or element.get("linkend") or element.get("targetdoc")
        children = self.nodes(element.children) or (Node(Kind.TEXT, element.line, text=label),)
        return link(url, children, element.line, self.log) if url else Node(Kind.SPAN, element.line, children)

    def _math(self, element: Element, block: bool) -> Node:
        math = normalise(element, self.log, block=block)
        return Node(Kind.MATH, element.line, role="block" if block else "", math=math)

    def _displayed(self, equation: Element) -> list[Node]:
        displayed = [
            replace(item, attributes={"display": "block"})
            if isinstance(item, Element) and item.tag == "math"
            else item
            for item in equation.children
        ]
        return list(self.nodes(displayed))

    def _table(self, grid: Grid, paragraphs_below: list[Element]) -> list[Node]:
        caption = self.nodes(grid.caption.children) if grid.caption else ()
        if table := version_table(grid, paragraphs_below, self._catalog, self.log):
            above = [Node(Kind.PARAGRAPH, grid.line, caption)] if caption else []
            return [*above, Node(Kind.VERSION_TABLE, grid.line, table=table), *self.blocks(grid.strays)]
        parts = [Node(Kind.CAPTION, grid.line, caption)] if caption else []
        for row in grid.rows:
            cells = tuple(
                Node(Kind.CELL, element.line, self.nodes(element.children), columns=columns, rows=rows)
                for element, columns, rows in row.cells
            )
            parts.append(Node(Kind.ROW, row.line, cells, role="header" if row.is_header else ""))
        return [Node(Kind.TABLE, grid.line, tuple(parts)), *self.blocks(grid.strays)]

    def _list(self, element: Element) -> list[Node]:
        items = element.elements("listitem", "member", "step")
        nodes = tuple(Node(Kind.ITEM, item.line, self.blocks(item.children)) for item in items)
        preamble = self.blocks(without(element.children, "listitem", "member", "step"))
        return [*preamble, Node(Kind.LIST, element.line, nodes, role=_LISTS[element.tag])]

    def _definitions(self, element: Element) -> list[Node]:
        entries = []
        for entry in element.elements("varlistentry", "glossentry"):
            terms = [
                Node(Kind.TERM, t.line, self.nodes(t.children)) for t in entry.elements("term", "glossterm")
            ]
            bodies = entry.elements("listitem", "glossdef")
            content = [child for body in bodies for child in body.children]
            content += without(entry.children, "term", "glossterm", "listitem", "glossdef")
            item = Node(Kind.ITEM, bodies[0].line if bodies else entry.line, self.blocks(content))
            entries.append(Node(Kind.ENTRY, entry.line, (*(terms or [Node(Kind.TERM, entry.line)]), item)))
        preamble = self.blocks(without(element.children, "varlistentry", "glossentry"))
        return [*preamble, Node(Kind.DEFINITIONS, element.line, tuple(entries))]


@lru_cache(maxsize=256)
def _nearest_tag(tag: str) -> str | None:
    return nearest(
        tag, (*_KINDS, *_TRANSPARENT, *LISTINGS, *_ADMONITIONS, *_LISTS, "citerefentry", "variablelist")
    )


def _without_layout(content: list[Content]) -> list[Content]:
    """Between paragraphs and the like, white space is only indentation."""
    elements: list[Content] = [
        item for item in content if isinstance(item, Element) or not item.text.isspace()
    ]
    return elements if all(isinstance(e, Element) and e.tag in _COMMON_BLOCKS for e in elements) else content


def _paragraph(loose: list[Node]) -> list[Node]:
    for node in loose:
        if node.kind not in (Kind.TEXT, Kind.BREAK):
            return [Node(Kind.PARAGRAPH, node.line, tuple(loose))]
        if node.text.strip():
            return [Node(Kind.PARAGRAPH, first_word_line(Text(node.text, node.line)), tuple(loose))]
    return []


def _paragraphs_from(content: list[Content], start: int) -> list[Element]:
    following = (content[index] for index in range(start, len(content)))
    elements = (item for item in following if isinstance(item, Element))
    return list(takewhile(lambda element: element.tag in ("para", "simpara"), elements))
