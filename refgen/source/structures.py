"""Reads DocBook's tables and lists into nodes."""

from collections.abc import Iterable
from itertools import takewhile
from typing import Protocol

from refgen.glsl.catalog import Catalog
from refgen.model import Kind, Node, Numbering
from refgen.source.problems import Log
from refgen.source.tables import Grid, GridRow, grids
from refgen.source.tree import Content, SourceElement, without
from refgen.source.versions import version_table
from refgen.source.vocabulary import LISTS, NUMERATIONS


class Prose(Protocol):
    """Reads what is in a cell or an item."""

    log: Log

    def nodes(self, content: list[Content]) -> tuple[Node, ...]: ...
    def blocks(self, content: list[Content]) -> tuple[Node, ...]: ...
    def take_ids(self, *elements: SourceElement) -> tuple[str, ...]: ...


class StructureReader:
    def __init__(self, prose: Prose, catalog: Catalog) -> None:
        self._prose = prose
        self._catalog = catalog
        self._next_number = 1  # for a list that continues the one before it

    def table(self, element: SourceElement, following: Iterable[Content]) -> list[Node]:
        """The paragraphs that follow a version table may be its notes."""
        elements = (item for item in following if isinstance(item, SourceElement))
        below = list(takewhile(lambda each: each.tag in ("para", "simpara"), elements))
        return [node for grid in grids(element) for node in self._grid(grid, below)]

    def _grid(self, grid: Grid, paragraphs_below: list[SourceElement]) -> list[Node]:
        caption = self._prose.nodes(grid.caption.children) if grid.caption else ()
        if table := version_table(grid, paragraphs_below, self._catalog, self._prose.log):
            above = [Node(Kind.PARAGRAPH, grid.line, caption)] if caption else []
            return [
                *above,
                Node(Kind.VERSION_TABLE, grid.line, table=table),
                *self._prose.blocks(grid.strays),
            ]
        parts = [Node(Kind.CAPTION, grid.line, caption)] if caption else []
        parts += map(self._row, grid.rows)
        return [Node(Kind.TABLE, grid.line, tuple(parts)), *self._prose.blocks(grid.strays)]

    def _row(self, row: GridRow) -> Node:
        cells = tuple(
            Node(
                Kind.CELL,
                cell.line,
                self._prose.nodes(cell.children),
                columns=columns,
                rows=rows,
                ids=self._prose.take_ids(cell),
            )
            for cell, columns, rows in row.cells
        )
        role = "header" if row.is_header else ""
        return Node(
            Kind.ROW, row.line, cells, role=role, ids=self._prose.take_ids(row.element) if cells else ()
        )

    def listed(self, element: SourceElement) -> list[Node]:
        items = element.elements("listitem", "member", "step")
        continued = self._next_number
        preamble = self._prose.blocks(without(element.children, "listitem", "member", "step"))
        nodes = tuple(
            Node(Kind.ITEM, i.line, self._prose.blocks(i.children), ids=self._prose.take_ids(i))
            for i in items
        )
        numbering = None
        if element.tag == "orderedlist":
            given = element.get("startingnumber") or (items[0].get("override") if items else "")
            start = continued if element.get("continuation") == "continues" else 1
            start = int(given[:9]) if given.isdecimal() else start
            numbering = Numbering(start, NUMERATIONS.get(element.get("numeration"), "1"))
            self._next_number = start + len(items)
        return [*preamble, Node(Kind.LIST, element.line, nodes, role=LISTS[element.tag], numbering=numbering)]

    def definitions(self, element: SourceElement) -> list[Node]:
        preamble = self._prose.blocks(without(element.children, "varlistentry", "glossentry"))
        entries = tuple(map(self._entry, element.elements("varlistentry", "glossentry")))
        return [*preamble, Node(Kind.DEFINITIONS, element.line, entries)]

    def _entry(self, entry: SourceElement) -> Node:
        terms = [
            Node(Kind.TERM, t.line, self._prose.nodes(t.children))
            for t in entry.elements("term", "glossterm")
        ]
        bodies = entry.elements("listitem", "glossdef")
        content = [child for body in bodies for child in body.children]
        content += without(entry.children, "term", "glossterm", "listitem", "glossdef")
        item = Node(Kind.ITEM, bodies[0].line if bodies else entry.line, self._prose.blocks(content))
        parts = (*(terms or [Node(Kind.TERM, entry.line)]), item)
        return Node(Kind.ENTRY, entry.line, parts, ids=self._prose.take_ids(entry))
