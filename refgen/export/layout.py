"""Flattens prose into indented blocks of styled text, for outputs that have no more than that."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Literal, NamedTuple

from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.model import Cell, Example, ExampleResult, Figure, Kind, Node, Numbering, VersionRow
from refgen.source.math_text import math_text
from refgen.source.urls import is_on_the_web

Style = Literal["", "name", "parameter", "code", "emphasis", "strong", "math", "aside"]

INDENT = 4

_SPACE = re.compile(r"[ \t\n](?:[ \t\n]+|(?<! ))")  # all but a lone space, which needs no change
_STYLES: dict[Kind, Style] = {
    Kind.FUNCTION: "name", Kind.VARIABLE: "name", Kind.REFERENCE: "name", Kind.PARAMETER: "parameter",
    Kind.CONSTANT: "code", Kind.CODE: "code", Kind.EMPHASIS: "emphasis", Kind.STRONG: "strong",
}  # fmt: skip
_AROUND = {Kind.SUPERSCRIPT: ("^", ""), Kind.SUBSCRIPT: ("_", ""), Kind.FOOTNOTE: (" [", "]")}
_BLOCKS = frozenset(
    {Kind.PARAGRAPH, Kind.HEADING, Kind.LISTING, Kind.EXAMPLE, Kind.NOTE, Kind.LIST, Kind.DEFINITIONS}
    | {Kind.TABLE, Kind.VERSION_TABLE, Kind.FIGURE}
)
_ROMAN = {
    1: "i", 4: "iv", 5: "v", 9: "ix", 10: "x", 40: "xl", 50: "l", 90: "xc",
    100: "c", 400: "cd", 500: "d", 900: "cm", 1000: "m",
}  # fmt: skip
_STATES = {Cell.YES: "", Cell.EXTENSION: "with an extension in ", Cell.REMOVED: "removed in "}


class StyledText(NamedTuple):
    text: str
    style: Style = ""


class TextBlock(NamedTuple):
    """`code` keeps its lines and spaces; `term` is a paragraph that the next block stands right under.

    Only Markdown has a `table`, whose text is its markup.
    """

    kind: Literal["section", "heading", "paragraph", "term", "code", "table"]
    spans: tuple[StyledText, ...]
    indent: int = 0
    marker: str = ""  # a bullet or number, which hangs in the indent

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


def plain_text(nodes: Sequence[Node]) -> str:
    blocks = TextLayout({}).blocks(nodes)
    return "\n\n".join(f"{block.marker} {block.text}" if block.marker else block.text for block in blocks)


def code_block(code: str) -> TextBlock:
    lines = [line.rstrip() for line in code.expandtabs(INDENT).strip("\n").rstrip().split("\n")]
    margin = min((len(line) - len(line.lstrip()) for line in lines if line), default=0)
    return TextBlock("code", (StyledText("\n".join(line[margin:] for line in lines)),))


def paragraph(
    spans: Iterable[StyledText], kind: Literal["heading", "paragraph", "term"] = "paragraph"
) -> list[TextBlock]:
    """A block with its white space collapsed, or none if there is nothing else in it."""
    kept: list[StyledText] = []
    for text, style in spans:
        text = _SPACE.sub(" ", text)
        if text := text.lstrip(" ") if not kept or kept[-1].text.endswith(" ") else text:
            kept.append(StyledText(text, style))
    if kept:
        kept[-1] = StyledText(kept[-1].text.rstrip(" "), kept[-1].style)
    return [TextBlock(kind, tuple(kept))] if any(span.text.strip() for span in kept) else []


def indented(blocks: Iterable[TextBlock], by: int = INDENT) -> list[TextBlock]:
    return [block._replace(indent=block.indent + by) for block in blocks]


@dataclass
class TextLayout:
    results: Mapping[Example, ExampleResult]
    prose: str = ""  # of the whole page, so that a table's note which stands in it is not repeated
    tables: Mapping[Figure, Node] = field(default_factory=dict)  # the figures that need no drawing

    def blocks(self, nodes: Sequence[Node]) -> list[TextBlock]:
        found: list[TextBlock] = []
        for stands_alone, run in groupby(nodes, _stands_alone):
            if stands_alone:
                found += [block for node in run for block in self._block(node)]
            else:
                found += paragraph(_spans(run))
        return found

    def _block(self, node: Node) -> list[TextBlock]:
        match node.kind:
            case Kind.HEADING:
                return paragraph(_spans(node.children), "heading")
            case Kind.LISTING:
                return indented([code_block(node.plain)])
            case Kind.MATH:
                return indented(paragraph(_spans([node])))
            case Kind.EXAMPLE if node.example:
                result = self.results.get(node.example)
                caption = paragraph([StyledText(result.caption, "aside")]) if result else []
                return indented([code_block((result or node.example).code), *caption])
            case Kind.FIGURE if node.figure and node.figure in self.tables:
                return [
                    *_table(self.tables[node.figure]),
                    *paragraph([StyledText(node.figure.caption, "aside")]),
                ]
            case Kind.FIGURE if node.figure:
                aside = f"(The web page has a figure here.) {node.figure.caption}"
                return indented(paragraph([StyledText(aside, "aside")]))
            case Kind.NOTE:
                label = (
                    []
                    if node.role == "quote"
                    else paragraph([StyledText(node.role.title(), "strong")], "term")
                )
                return label + indented(self.blocks(node.children))
            case Kind.LIST:
                return list(self._list(node))
            case Kind.ENTRY:
                terms = [span for term in node.children[:-1] for span in (StyledText(", "), *_spans([term]))]
                return paragraph(terms[1:], "term") + indented(self.blocks(node.children[-1].children))
            case Kind.DEFINITIONS:
                return [block for entry in node.children for block in self._block(entry)]
            case Kind.TABLE:
                return list(self._table(node))
            case Kind.VERSION_TABLE if node.table:
                title = paragraph([StyledText(LANGUAGE_NAMES[node.table.language], "strong")], "term")
                rows = [
                    b for row in node.table.rows for b in _version_row(row, node.table.columns, self.prose)
                ]
                return title + indented([*rows[:-1], rows[-1]._replace(kind="paragraph")] if rows else [])
        return self.blocks(node.children)

    def _table(self, table: Node) -> Iterator[TextBlock]:
        return _table(table)

    def _list(self, node: Node) -> Iterator[TextBlock]:
        numbering = node.numbering or Numbering()
        for number, item in enumerate(node.children, numbering.start):
            blocks = indented(self.blocks(item.children))
            marker = f"{_numeral(number, numbering.style)}." if node.role == "ordered" else "•"
            if blocks and blocks[0].kind == "paragraph" and not blocks[0].marker:
                blocks[0] = blocks[0]._replace(marker=marker)
            yield from blocks


def _numeral(number: int, style: str) -> str:
    if style == "1" or not 0 < number < 4000:
        return str(number)
    text = ""
    while number:
        if style in ("a", "A"):
            number, letter = divmod(number - 1, 26)
            text = chr(ord("a") + letter) + text
        else:
            value = max(value for value in _ROMAN if value <= number)
            number, text = number - value, text + _ROMAN[value]
    return text.upper() if style.isupper() else text


def _stands_alone(node: Node) -> bool:
    return (
        node.kind in _BLOCKS or node.kind is Kind.BREAK or (node.kind is Kind.MATH and node.role == "block")
    )


def _spans(nodes: Iterable[Node], style: Style = "") -> Iterator[StyledText]:
    for node in nodes:
        if node.kind is Kind.TEXT:
            yield StyledText(node.text, style)
            continue
        if node.math:
            yield StyledText(math_text(node.math), "math")
            continue
        if node.image:
            yield StyledText(f"[image: {node.image.alt or node.image.name}]", "aside")
            continue
        before, after = _AROUND.get(node.kind, ("", " " if node.kind in _BLOCKS else ""))
        if (
            node.kind is Kind.LINK
            and is_on_the_web(node.target)
            and node.plain.strip() not in node.target.split("mailto:")
        ):
            after = f" <{node.target}>"
        elif node.kind in (Kind.SUPERSCRIPT, Kind.SUBSCRIPT) and not node.plain.strip().isalnum():
            before, after = f"{before}(", ")"
        if before or node.text:
            yield StyledText(before + node.text, style)
        yield from _spans(node.children, _STYLES.get(node.kind, style))
        if after:
            yield StyledText(after, style)


def _table(table: Node) -> Iterator[TextBlock]:
    """Each row as its first cell, with the others under it: columns do not survive a narrow terminal."""
    titles: list[str] = []
    for row in table.children:
        if row.kind is Kind.CAPTION:
            yield from paragraph(_spans(row.children, "strong"))
            continue
        cells = [list(_spans(cell.children)) for cell in row.children]
        if row.role == "header":
            yield from paragraph([StyledText(" | ".join(titles), "strong")])
            titles = ["".join(span.text for span in cell).strip() for cell in cells]
            continue
        is_titled = len(titles) == len(cells)
        if not is_titled:
            yield from paragraph([StyledText(" | ".join(titles), "strong")])
            titles = []
        lines = [
            block
            for index, cell in enumerate(cells)
            for block in paragraph(
                [StyledText(f"{titles[index]}: " if is_titled and titles[index] else "", "aside"), *cell],
                "term",
            )
        ]
        if lines:
            lines[-1] = lines[-1]._replace(kind="paragraph")
        yield from (*lines[:1], *indented(lines[1:]))


def _version_row(row: VersionRow, columns: Sequence[str], prose: str) -> list[TextBlock]:
    ranges = []
    pairs = zip(columns, row.cells, strict=False)
    # Versions form ranges. A column with a name, such as Vulkan, stands alone.
    for (state, _), run in groupby(pairs, lambda pair: (pair[1], pair[0][:1].isalpha() and pair[0])):
        first, *later = (version for version, _ in run)
        if state in _STATES:
            ranges.append(
                _STATES[state] + first + (f" to {later[-1]}" if later and state is not Cell.REMOVED else "")
            )
    notes = "".join(f" [{note}]" for note in row.notes if note not in prose)
    return paragraph(
        [
            StyledText(row.label, "code"),
            StyledText(f": {', '.join(ranges) or 'none'}"),
            StyledText(notes, "aside"),
        ],
        "term",
    )
