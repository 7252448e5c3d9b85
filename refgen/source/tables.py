"""Reads CALS and HTML tables into rows of cells."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from refgen.source.limits import MAX_SPAN
from refgen.source.tree import Content, Element, without

_GROUPS = ("thead", "tbody", "tfoot")
_ROWS = ("row", "tr")
_CELLS = ("entry", "td", "th")
_COLUMN_LAYOUT = ("colspec", "spanspec", "colgroup", "col")


class GridCell(NamedTuple):
    element: Element
    columns: int
    rows: int


class GridRow(NamedTuple):
    cells: list[GridCell]
    line: int
    is_header: bool


@dataclass
class Grid:
    line: int
    caption: Element | None
    rows: list[GridRow]
    strays: list[Content]  # what stood in the table but in none of its cells


def grids(table: Element) -> Iterator[Grid]:
    """One for each `tgroup`, or one for a table that has none."""
    caption = next(iter(table.elements("title", "caption")), None)
    groups = table.elements("tgroup")
    rest = [item for item in without(table.children, "tgroup") if item is not caption]
    strays = rest if groups else []
    for group in groups or [Element("tgroup", table.line, rest)]:
        yield Grid(table.line, caption, _rows(group, strays), strays)
        caption, strays = None, []


def _rows(group: Element, strays: list[Content]) -> list[GridRow]:
    widths = _Widths(group)
    strays += without(group.children, *_GROUPS, *_ROWS, *_COLUMN_LAYOUT)
    parts = sorted(group.elements(*_GROUPS), key=lambda part: _GROUPS.index(part.tag))
    all_in_head = [part.tag for part in parts] == ["thead"]  # as old pages have them
    found: list[GridRow] = []
    for part in (*parts, group):
        if part is not group:
            strays += without(part.children, *_ROWS, *_COLUMN_LAYOUT)
        rows = part.elements(*_ROWS)
        for index, row in enumerate(rows):
            room = len(rows) - index  # a cell cannot span out of its group of rows
            elements = row.elements(*_CELLS)
            if len(elements) < len(row.children):
                strays += without(row.children, *_CELLS)
            cells = [
                GridCell(e, widths.of(e), min(_height(e), room)) if e.attributes else GridCell(e, 1, 1)
                for e in elements
            ]
            in_head = part.tag == "thead" and not (all_in_head and found)
            found.append(GridRow(cells, row.line, in_head or {cell.tag for cell in elements} == {"th"}))
    return found


class _Widths:
    def __init__(self, group: Element) -> None:
        self._spans = {span.get("spanname"): span for span in group.elements("spanspec")}
        self._positions: dict[str, int] = {}
        position = 0
        for column in group.elements("colspec"):
            position = _count(column.get("colnum"), 1) if "colnum" in column.attributes else position + 1
            if "colname" in column.attributes:
                self._positions[column.get("colname")] = position

    def of(self, cell: Element) -> int:
        span = self._spans.get(cell.get("spanname"), cell)
        first, last = self._positions.get(span.get("namest")), self._positions.get(span.get("nameend"))
        return min(max(last - first + 1, 1), MAX_SPAN) if first and last else _count(cell.get("colspan"), 1)


def _height(cell: Element) -> int:
    return _count(cell.get("rowspan"), 1) + _count(cell.get("morerows"), 0)


def _count(text: str, default: int) -> int:
    return min(int(text[:9]), MAX_SPAN) or default if text.isdecimal() else default
