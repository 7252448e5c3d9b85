"""Paragraphs, lists, tables and listings as HTML."""

from collections.abc import Callable, Iterable, Sequence
from html import escape
from itertools import groupby, takewhile

from markupsafe import Markup

from refgen.model import Evidence, Example, Figure, Kind, Node, Page, Section, VersionTable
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
_NOT_CODE = frozenset({"text", "sh", "shell", "bash", "console"})
_ADMONITIONS = frozenset({"note", "tip", "important", "caution", "warning"})


def _is_block(node: Node) -> bool:
    """Inline markup around a block counts as one, since HTML has no place for it in a paragraph."""
    if node.kind in _BLOCKS:
        return True
    if not node.children:
        return False
    return node.kind is not Kind.FOOTNOTE and any(map(_is_block, node.children))


def _of_kind(node: Node, kind: Kind) -> list[Node]:
    return [child for child in node.children if child.kind is kind]


class Blocks:
    """Prints the sections of one page."""

    def __init__(
        self,
        page: Page,
        surroundings: Surroundings,
        evidence: Evidence,
        example: Callable[[Example], str],
        version_table: Callable[[VersionTable], str],
    ) -> None:
        self.inline = Inline(page, surroundings)
        self.verdicts = Verdicts(evidence.verdicts)
        self._example, self._version_table = example, version_table
        self._figures = evidence.figures
        self._heading_ids = dict(anchors(page).headings)
        self._summaries = dict(surroundings.summaries)
        self._heading_tag = "h3"

    def section(self, section: Section) -> Markup:
        self._heading_tag = "h3" if section.title else "h2"
        listed = self._see_also(section) if section.id == "seealso" else None
        return Markup(listed or self.flow(section.body))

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
                    parts += self._block(node), self.verdicts.beside(node)
            elif text := self.inline.html(run).strip():
                parts.append(f"<p>{text}</p>\n")
        return "".join(parts)

    def _content(self, node: Node) -> str:
        """The inside of a cell, a term or a caption, where text needs no paragraph."""
        if any(map(_is_block, node.children)):
            html = self.flow(node.children)
        else:
            html = self.inline.html(node.children).strip()
        return f"{html}{self.verdicts.beside(node)}"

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
                code = tidy(node.plain)
                shown = escape(code) if node.role in _NOT_CODE else highlight(code, self.inline.linker)
                return f'<div class="code listing"><pre>{shown}</pre></div>\n'
            case Kind.NOTE if node.role in _ADMONITIONS:
                label = f"<b>{node.role.capitalize()}</b>"
                return f'<div class="note {node.role}">{label}{self.flow(node.children)}</div>\n'
            case Kind.NOTE:
                return f"<blockquote>{self.flow(node.children)}</blockquote>\n"
            case Kind.LIST:
                tag = "ol" if node.role == "ordered" else "ul"
                items = [f"<li>{html}</li>" for item in node.children if (html := self.flow([item]))]
                return f"<{tag}>{''.join(items)}</{tag}>\n"
            case Kind.DEFINITIONS:
                return self._definitions(node)
            case Kind.TABLE:
                return self._table(node)
        return self.flow(node.children)

    def _heading(self, node: Node) -> str:
        text = self.inline.html(node.children, links=False).strip()
        anchor, tag = self._heading_ids.pop(id(node), None), self._heading_tag
        if anchor is None or not text:
            return f"<p><b>{text}</b></p>\n" if text else ""
        return f'<{tag} id="{anchor}"><a href="#{anchor}">{text}</a></{tag}>\n'

    def _definitions(self, node: Node) -> str:
        terms = (term.plain.split() for entry in node.children for term in _of_kind(entry, Kind.TERM))
        stacked = any(len(word) > _TERM_COLUMN for words in terms for word in words)
        opening = '<dl class="stacked">' if stacked else "<dl>"
        return f"{opening}{''.join(map(self._entry, node.children))}</dl>\n"

    def _entry(self, entry: Node) -> str:
        parts = entry.children if entry.kind is Kind.ENTRY else (entry,)
        terms = "".join(f"<dt>{self._content(part)}</dt>" for part in parts if part.kind is Kind.TERM)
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
            cells = [self._cell(cell, is_header=row.role == "header") for cell in _of_kind(row, Kind.CELL)]
            parts.append(f"<tr>{''.join(cells)}</tr>\n")
        return "".join(parts)

    def _cell(self, cell: Node, *, is_header: bool) -> str:
        content = self._content(cell)
        tag = "th" if is_header and content else "td"
        spans = (("colspan", cell.columns), ("rowspan", cell.rows))
        attributes = "".join(f' {name}="{span}"' for name, span in spans if span > 1)
        return f"<{tag}{attributes}>{content}</{tag}>"

    def _see_also(self, section: Section) -> str | None:
        """A See Also that is only names, as a list with the summary of each."""
        nodes = [n for b in section.body for n in (b.children if b.kind is Kind.PARAGRAPH else (b,))]
        references = [node for node in nodes if node.kind is Kind.REFERENCE]
        others = (node for node in nodes if node.kind is not Kind.REFERENCE)
        if not references or any(n.kind is not Kind.TEXT or n.text.strip(",. \t\r\n") for n in others):
            return None
        items = []
        for node in references:
            summary = self._summaries.get(node.target)
            described = f" <span>{escape(summary)}</span>" if summary else ""
            items.append(f"<li>{self.inline.html([node])}{described}</li>\n")
        return f'<ul class="summaries">\n{"".join(items)}</ul>\n'
