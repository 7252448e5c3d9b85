"""Reads CALS and HTML tables into rows of cells."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

from refgen.model import Kind, Node
from refgen.source.limits import MAX_SPAN
from refgen.source.tree import Content, Element, Text, is_blank, without

ReadNodes = Callable[[list[Content]], tuple[Node, ...]]

_GROUPS = ("thead", "tbody", "tfoot")
_ROWS = ("row", "tr")
_CELLS = ("entry", "td", "th")
_COLUMN_LAYOUT = ("colspec", "spanspec", "colgroup", "col")


def read_tables(table: Element, read: ReadNodes) -> Iterator[Node]:
    """A TABLE for each `tgroup`, then whatever stood in the table but in none of its rows."""
    captions = table.elements("title", "caption")
    caption = [Node(Kind.CAPTION, found.line, read(found.children)) for found in captions[:1]]
    groups = table.elements("tgroup")
    rest = [item for item in without(table.children, "tgroup") if item not in captions[:1]]
    strays = rest if groups else []
    for group in groups or [Element("tgroup", table.line, rest)]:
        rows = _Grid(group, read).rows(strays)
        yield Node(Kind.TABLE, table.line, (*caption, *rows))
        caption = []
    if not all(map(is_blank, strays)):
        yield Node(Kind.PARAGRAPH, table.line, read(strays))


@dataclass
class _Grid:
    group: Element
    read: ReadNodes
    positions: dict[str, int] = field(default_factory=dict)  # of the named columns
    spans: dict[str, Element] = field(default_factory=dict)

    def rows(self, strays: list[Content]) -> list[Node]:
        position = 0
        for column in self.group.elements("colspec"):
            position = _count(column.get("colnum"), position + 1)
            self.positions[column.get("colname")] = position
        self.positions.pop("", None)
        self.spans = {span.get("spanname"): span for span in self.group.elements("spanspec")}
        strays += without(self.group.children, *_GROUPS, *_ROWS, *_COLUMN_LAYOUT)
        parts = sorted(self.group.elements(*_GROUPS), key=lambda part: _GROUPS.index(part.tag))
        # Old pages put every row in the head.
        all_in_head = [part.tag for part in parts] == ["thead"]
        found: list[Node] = []
        for part in (*parts, self.group):
            if part is not self.group:
                strays += without(part.children, *_ROWS, *_COLUMN_LAYOUT)
            for row in part.elements(*_ROWS):
                cells = row.elements(*_CELLS)
                in_head = part.tag == "thead" and not (all_in_head and found)
                is_header = in_head or (bool(cells) and all(cell.tag == "th" for cell in cells))
                found.append(Node(Kind.ROW, row.line, self._cells(row), role="header" if is_header else ""))
        return found

    def _cells(self, row: Element) -> tuple[Node, ...]:
        cells: list[tuple[Element, list[Content]]] = []
        for item in row.children:
            if isinstance(item, Element) and item.tag in _CELLS:
                cells.append((item, list(item.children)))
            elif not is_blank(item):  # such as a misspelt placeholder
                cells = cells or [(row, [])]
                cells[-1][1].extend([Text(" ", item.line), item])
        return tuple(
            Node(Kind.CELL, cell.line, self.read(content), columns=self._width(cell), rows=_height(cell))
            for cell, content in cells
        )

    def _width(self, cell: Element) -> int:
        if not cell.attributes:
            return 1
        span = self.spans.get(cell.get("spanname"), cell)
        first, last = self.positions.get(span.get("namest")), self.positions.get(span.get("nameend"))
        return min(max(last - first + 1, 1), MAX_SPAN) if first and last else _count(cell.get("colspan"), 1)


def _height(cell: Element) -> int:
    return _count(cell.get("rowspan"), 1) + _count(cell.get("morerows"), 0) if cell.attributes else 1


def _count(text: str, default: int) -> int:
    return min(int(text[:9]), MAX_SPAN) or default if text.isdecimal() else default
