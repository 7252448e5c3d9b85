"""Prose as CommonMark, with GitHub's tables. Text stays text: whatever could be read as markup is escaped."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from refgen.export.layout import StyledText, TextBlock, TextLayout, paragraph
from refgen.model import Kind, Node

_SPECIAL = re.compile(r"[\\`*\[\]<&~$]|(?<![^\W_])_|_(?![^\W_])")
_BLOCK_START = re.compile(r"^(\d*)([#>+=|-]|(?<=\d)[.)])")
_AROUND = {"emphasis": "*", "strong": "**"}
_CODE_STYLES = ("name", "parameter", "code", "math")
_ITEM_INDENT = 4


def markdown(nodes: Sequence[Node]) -> str:
    parts = []
    open_items: list[int] = []  # the indent in the layout of each list item that is open
    for block in _WithTables({}).blocks(nodes):
        open_items = [indent for indent in open_items if indent < block.indent + (not block.marker)]
        margin = " " * _ITEM_INDENT * len(open_items)
        text = _block(block)
        if block.marker:
            marker = block.marker if block.marker[:-1].isdecimal() else "-"
            text = f"{marker} ".ljust(_ITEM_INDENT) + text
            open_items.append(block.indent)
        parts.append(margin + text.replace("\n", f"\n{margin}") if margin else text)
    return "\n\n".join(parts)


class _WithTables(TextLayout):
    def _table(self, table: Node) -> Iterator[TextBlock]:
        for caption in (child for child in table.children if child.kind is Kind.CAPTION):
            yield from paragraph(span._replace(style=span.style or "strong") for span in _one_line(caption))
        rows = [child for child in table.children if child.kind is Kind.ROW]
        grid = _grid(rows)
        if width := max(map(len, grid), default=0):
            head = grid.pop(0) if rows[0].role == "header" else []  # such a table must have one
            lines = [head + [""] * (width - len(head)), ["---"] * width, *grid]
            yield TextBlock("table", (StyledText("\n".join(f"| {' | '.join(line)} |" for line in lines)),))


def _grid(rows: Sequence[Node]) -> list[list[str]]:
    """Markdown has no spans, so a cell is repeated in the first column of each of its rows."""
    grid: list[dict[int, str]] = [{} for _ in rows]
    for index, row in enumerate(rows):
        column = 0
        for cell in row.children:
            while column in grid[index]:
                column += 1
            text = _inline(_one_line(cell)).replace("|", r"\|")
            for covered in grid[index : index + max(cell.rows, 1)]:
                covered |= dict.fromkeys(range(column, column + cell.columns), "") | {column: text}
    return [[row.get(column, "") for column in range(max(row, default=0) + 1)] for row in grid]


def _one_line(node: Node) -> Sequence[StyledText]:
    spans: list[StyledText] = []
    for block in TextLayout({}).blocks(node.children):
        spans.append(StyledText(f" {block.marker} "))
        spans += [StyledText(block.text, "code")] if block.kind == "code" else block.spans
    return [span for block in paragraph(spans) for span in block.spans]


def _block(block: TextBlock) -> str:
    if block.kind == "table":
        return block.text
    if block.kind == "code":
        fence = _ticks(block.text, least=3)
        return f"{fence}\n{block.text}\n{fence}"
    text = _BLOCK_START.sub(r"\1\\\2", _inline(block.spans), count=1)
    return f"### {text}" if block.kind == "heading" else text


def _inline(spans: Iterable[StyledText]) -> str:
    parts = []
    for style, run in groupby(spans, lambda span: "code" if span.style in _CODE_STYLES else span.style):
        text = "".join([span.text for span in run])
        if not style or not (inner := text.strip()):
            parts.append(_SPECIAL.sub(r"\\\g<0>", text))
            continue
        before, _, after = text.partition(inner)
        if style == "code":
            ticks, pad = _ticks(inner, least=1), " " * ("`" in inner)
            parts += before, ticks, pad, inner, pad, ticks, after
        else:
            mark = _AROUND.get(style, "")
            parts += before, mark, _SPECIAL.sub(r"\\\g<0>", inner), mark, after
    return "".join(parts)


def _ticks(code: str, least: int) -> str:
    """More backticks than `code` has in a row."""
    longest = max(map(len, re.findall("`+", code))) if "`" in code else 0
    return "`" * max(least, longest + 1)
