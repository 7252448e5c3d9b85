"""Paragraphs, lists, tables and listings as HTML."""

import re
from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import chain, groupby, takewhile, zip_longest

from markupsafe import Markup

from refgen.glsl.catalog import Catalog
from refgen.model import Evidence, Example, Figure, Kind, Node, Numbering, Page, Section, VersionTable
from refgen.render.anchors import anchors
from refgen.render.highlight import highlight, tidy
from refgen.render.inline import Inline
from refgen.render.links import Surroundings
from refgen.render.verdicts import Verdicts

_BLOCKS = frozenset({
    Kind.PARAGRAPH, Kind.HEADING, Kind.LISTING, Kind.EXAMPLE, Kind.NOTE, Kind.LIST, Kind.ITEM,
    Kind.DEFINITIONS, Kind.ENTRY, Kind.TERM, Kind.TABLE, Kind.CAPTION, Kind.ROW, Kind.CELL,
    Kind.VERSION_TABLE, Kind.FIGURE,
})  # fmt: skip
_TERM_COLUMN = 15  # characters that fit beside a definition
_HOLE = "\0"  # stands for a formula or image while a listing is coloured; no source holds it
_NOT_CODE = frozenset({"text", "sh", "shell", "bash", "console"})
_ADMONITIONS = frozenset({"note", "tip", "important", "caution", "warning"})
_TOKEN_SPAN = re.compile(r'(<span class="[^"]*">).*?</span>', re.DOTALL)


def _is_block(node: Node) -> bool:
    """Inline markup around a block counts as one, since HTML has no place for it in a paragraph."""
    if node.kind in _BLOCKS:
        return True
    if not node.children:
        return False
    return node.kind is not Kind.FOOTNOTE and any(map(_is_block, node.children))


def _of_kind(node: Node, kind: Kind) -> list[Node]:
    return [child for child in node.children if child.kind is kind]


def _in_lines(html: str, code: str) -> str:
    """The markup of `code` with an element for each line, so that a line which wraps keeps its indent."""
    html = _TOKEN_SPAN.sub(lambda span: span[0].replace("\n", f"</span>\n{span[1]}"), html)
    lines = []
    for markup, text in zip(html.split("\n"), code.split("\n"), strict=True):
        indent = len(text) - len(text.lstrip(" "))
        style = f' style="--indent:{indent}ch"' if indent else ""
        lines.append(f'<span class="line"{style}>{markup}')
    return "\n</span>".join(lines) + "</span>"


class Blocks:
    """Prints the sections of one page."""

    def __init__(
        self,
        page: Page,
        surroundings: Surroundings,
        evidence: Evidence,
        example: Callable[[Example], str],
        version_table: Callable[[VersionTable], str],
        catalog: Catalog,
    ) -> None:
        self._catalog = catalog
        self.inline = Inline(page, surroundings)
        self.verdicts = Verdicts(page, evidence)
        self._example, self._version_table = example, version_table
        self._figures = evidence.figures
        self._heading_ids = dict(anchors(page).headings)
        self._summaries = dict(surroundings.summaries)
        self._top_level = 3
        self._open_levels: list[int] = []  # the source's levels of the headings that enclose the next one

    def section(self, section: Section) -> Markup:
        self._top_level, self._open_levels = 3 if section.title else 2, []
        self.inline.enter(section)
        listed = self._see_also(section) if section.id == "seealso" else None
        return Markup((listed or self.flow(section.body)) + self.inline.anchors(section.ids, of_section=True))

    def footnotes(self) -> list[Markup]:
        # A footnote may hold another, which joins the list while it is printed.
        return [Markup(self.flow(note.children)) for note in self.inline.footnotes]

    def figure(self, figure: Figure) -> Markup:
        drawn = self._figures.get(figure, '<p class="verdict unread"><b>Figure not drawn.</b></p>')
        content = drawn if isinstance(drawn, str) else self._block(drawn)
        caption = f"<figcaption>{Markup.escape(figure.caption)}</figcaption>" if figure.caption else ""
        return Markup(f"<figure>{content}{caption}</figure>")

    def flow(self, nodes: Iterable[Node]) -> str:
        """Blocks, with a paragraph made of each run of text between them."""
        parts: list[str] = []
        for is_block, run in groupby(nodes, key=_is_block):
            if is_block:
                for node in run:
                    parts += self.inline.anchors(node.ids), self._block(node), self.verdicts.beside(node)
            elif text := self.inline.html(run).strip():
                parts.append(f"<p>{text}</p>\n")
        return "".join(parts)

    def _content(self, node: Node) -> str:
        """The inside of a cell, a term or a caption, where text needs no paragraph."""
        if any(map(_is_block, node.children)):
            html = self.flow(node.children)
        else:
            html = self.inline.html(node.children).strip()
        return f"{self.inline.anchors(node.ids)}{html}{self.verdicts.beside(node)}"

    def _block(self, node: Node) -> str:
        if node.table:
            return self._version_table(node.table)
        if node.example:
            return self._example(node.example)
        if node.figure:
            return f"{self.figure(node.figure)}\n"
        match node.kind:
            case Kind.HEADING:
                return self._heading(node)
            case Kind.LISTING:
                return self._listing(node)
            case Kind.NOTE if node.role in _ADMONITIONS:
                label = f"<b>{node.role.capitalize()}</b>"
                return f'<div class="note {node.role}">{label}{self.flow(node.children)}</div>\n'
            case Kind.NOTE:
                return f"<blockquote>{self.flow(node.children)}</blockquote>\n"
            case Kind.LIST:
                return self._list(node)
            case Kind.DEFINITIONS:
                return self._definitions(node)
            case Kind.TABLE:
                return self._table(node)
        return self.flow(node.children)

    def _heading(self, node: Node) -> str:
        text = self.inline.html(node.children, links=False).strip()
        anchor = self._heading_ids.pop(id(node), None)
        if anchor is None or not text:
            return f"<p><b>{text}</b></p>\n" if text else ""
        if node.role == "caption":
            return f'<p id="{anchor}" class="title"><b>{text}</b></p>\n'
        # A level that the source skips is not skipped here, for those who move by headings.
        level = int(node.role) if node.role.isdecimal() else self._top_level
        self._open_levels = [*(above for above in self._open_levels if above < level), level]
        tag = f"h{min(self._top_level + len(self._open_levels) - 1, 6)}"
        return f'<{tag} id="{anchor}"><a href="#{anchor}">{text}</a></{tag}>\n'

    def _listing(self, listing: Node) -> str:
        nodes = list(listing.walk())
        code = tidy("".join(_HOLE if node.math or node.image else node.text for node in nodes))
        shown = (
            escape(code)
            if listing.role in _NOT_CODE
            else str(highlight(code, self.inline.linker, self._catalog))
        )
        shown = _in_lines(shown, code)
        fillings = [self.inline.html([node]) for node in nodes if node.math or node.image]
        html = "".join(chain(*zip_longest(shown.split(_HOLE), fillings, fillvalue="")))
        return f'<div class="code listing"><pre>{html}</pre></div>\n'

    def _list(self, node: Node) -> str:
        items = [self.flow([item]) for item in node.children]
        if node.role != "ordered":
            return f"<ul>{''.join(f'<li>{html}</li>' for html in items if html)}</ul>\n"
        numbering = node.numbering or Numbering()
        start = f' start="{numbering.start}"' if numbering.start != 1 else ""
        style = f' type="{numbering.style}"' if numbering.style != "1" else ""
        return f"<ol{start}{style}>{''.join(f'<li>{html}</li>' for html in items)}</ol>\n"

    def _definitions(self, node: Node) -> str:
        terms = (term.plain.split() for entry in node.children for term in _of_kind(entry, Kind.TERM))
        stacked = any(len(word) > _TERM_COLUMN for words in terms for word in words)
        opening = '<dl class="stacked">' if stacked else "<dl>"
        return f"{opening}{''.join(map(self._entry, node.children))}</dl>\n"

    def _entry(self, entry: Node) -> str:
        parts = entry.children if entry.kind is Kind.ENTRY else (entry,)
        terms = "".join(
            f"<dt>{self.inline.anchors(entry.ids)}{self._content(part)}</dt>"
            for part in parts
            if part.kind is Kind.TERM
        )
        meaning = self.flow([part for part in parts if part.kind is not Kind.TERM])
        dd = f"<dd>{meaning}{self.verdicts.beside(entry)}</dd>"
        return f"<div>{terms or '<dt></dt>'}{dd}</div>\n"

    def _table(self, table: Node) -> str:
        caption = " ".join(map(self._content, _of_kind(table, Kind.CAPTION)))
        rows = _of_kind(table, Kind.ROW)
        head = list(takewhile(lambda row: row.role == "header", rows))
        parts = (("caption", caption), ("thead", self._rows(head)), ("tbody", self._rows(rows[len(head) :])))
        content = "".join(f"<{tag}>{html}</{tag}>" for tag, html in parts if html)
        # HTML has no place within a table for what is in no cell.
        strays = [child for child in table.children if child.kind not in (Kind.CAPTION, Kind.ROW)]
        strays += [child for row in rows for child in row.children if child.kind is not Kind.CELL]
        return f'<div class="scroll"><table>{content}</table></div>\n{self.flow(strays)}'

    def _rows(self, rows: Sequence[Node]) -> str:
        parts = []
        for row in rows:
            cells = [self._cell(cell, row) for cell in _of_kind(row, Kind.CELL)]
            parts.append(f"<tr>{''.join(cells)}</tr>\n")
        return "".join(parts)

    def _cell(self, cell: Node, row: Node) -> str:
        content = self._content(cell)
        tag = "th" if row.role == "header" and content else "td"
        spans = (("colspan", cell.columns), ("rowspan", cell.rows))
        attributes = "".join(f' {name}="{span}"' for name, span in spans if span > 1)
        return f"<{tag}{attributes}>{self.inline.anchors(row.ids)}{content}</{tag}>\n"

    def _see_also(self, section: Section) -> str | None:
        """A See Also that is only names, as a list with the summary of each."""
        nodes = [n for b in section.body for n in (b.children if b.kind is Kind.PARAGRAPH else (b,))]
        references = [node for node in nodes if node.kind is Kind.REFERENCE]
        others = (node for node in nodes if node.kind is not Kind.REFERENCE)
        if not references or any(n.kind is not Kind.TEXT or n.text.strip(",. \t\r\n") for n in others):
            return None
        if any(node.ids for node in section.walk()):
            return None
        items = []
        for node in references:
            summary = self._summaries.get(node.target)
            described = f" <span>{escape(summary)}</span>" if summary else ""
            items.append(f"<li>{self.inline.html([node])}{described}</li>\n")
        return f'<ul class="summaries">\n{"".join(items)}</ul>\n'
