"""Reads CALS and HTML tables into rows of cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from refgen.source.limits import MAX_SPAN
from refgen.source.tree import INFO, Content, SourceElement, without

_GROUPS = ("thead", "tbody", "tfoot")
_ROWS = ("row", "tr")
_CELLS = ("entry", "td", "th")
_COLUMN_LAYOUT = ("colspec", "spanspec", "colgroup", "col")


class GridCell(NamedTuple):
    element: SourceElement
    columns: int
    rows: int


class GridRow(NamedTuple):
    cells: list[GridCell]
    line: int
    is_header: bool
    element: SourceElement


@dataclass
class Grid:
    line: int
    caption: SourceElement | None
    rows: list[GridRow]
    strays: list[Content]  # what stood in the table but in none of its cells


def grids(table: SourceElement) -> Iterator[Grid]:
    """One for each `tgroup`, or one for a table that has none."""
    caption = table.title or next(iter(table.elements("caption")), None)
    groups = table.elements("tgroup")
    rest = [item for item in without(table.children, "tgroup", "alt", *INFO) if item is not caption]
    strays = rest if groups else []
    for group in groups or [SourceElement("tgroup", table.line, rest)]:
        yield Grid(table.line, caption, _rows(group, strays), strays)
        caption, strays = None, []


def _rows(group: SourceElement, strays: list[Content]) -> list[GridRow]:
    strays += without(group.children, *_GROUPS, *_ROWS, *_COLUMN_LAYOUT)
    parts = sorted(group.elements(*_GROUPS), key=lambda part: _GROUPS.index(part.tag))
    all_in_head = [part.tag for part in parts] == ["thead"]  # as old pages have them
    found: list[GridRow] = []
    for part in (*parts, group):
        if part is not group:
            strays += without(part.children, *_ROWS, *_COLUMN_LAYOUT)
        rows = part.elements(*_ROWS)
        columns = _Columns(part if part.elements("colspec") else group, group)
        for index, row in enumerate(rows):
            elements = row.elements(*_CELLS)
            if len(elements) < len(row.children):
                strays += without(row.children, *_CELLS)
            cells = columns.place(elements, index, len(rows))
            in_head = part.tag == "thead" and not (all_in_head and found)
            found.append(GridRow(cells, row.line, in_head or {cell.tag for cell in elements} == {"th"}, row))
    return found


class _Columns:
    """Places the cells of one group of rows."""

    def __init__(self, specified_in: SourceElement, group: SourceElement) -> None:
        self._spans = {span.get("spanname"): span for span in group.elements("spanspec")}
        self._positions: dict[str, int] = {}
        self._free_from: dict[int, int] = {}  # for a column, the row below the cell that spans down it
        position = 0
        for column in specified_in.elements("colspec"):
            position = _count(column.get("colnum"), 1) if "colnum" in column.attributes else position + 1
            if "colname" in column.attributes:
                self._positions[column.get("colname")] = min(position, MAX_SPAN)

    def place(self, elements: list[SourceElement], row: int, rows: int) -> list[GridCell]:
        """A row's cells, with an empty one for each column that a cell skips by naming a later one."""
        if not any(element.attributes for element in elements):
            return [GridCell(element, 1, 1) for element in elements]
        cells, column = [], 1
        for element in elements:
            span = self._spans.get(element.get("spanname"), element)
            first = self._positions.get(span.get("namest") or element.get("colname"), 0)
            last = self._positions.get(span.get("nameend"), 0)
            while (is_covered := self._free_from.get(column, 0) > row) or column < first:
                cells += [] if is_covered else [GridCell(SourceElement("entry", element.line), 1, 1)]
                column += 1
            width = max(last - first + 1, 1) if first and last else _count(element.get("colspan"), 1)
            height = min(_height(element), rows - row)  # a cell cannot span out of its group of rows
            cells.append(GridCell(element, width, height))
            self._free_from |= dict.fromkeys(range(column, min(column + width, MAX_SPAN)), row + height)
            column += width
        return cells


def _height(cell: SourceElement) -> int:
    return _count(cell.get("rowspan"), 1) + _count(cell.get("morerows"), 0)


def _count(text: str, default: int) -> int:
    return min(int(text[:9]), MAX_SPAN) or default if text.isdecimal() else default
