"""Recognises the tables that say which versions have something, and reads their facts."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from refgen.glsl.versions import VERSIONS
from refgen.model import Cell, Kind, Language, Node, VersionRow, VersionTable
from refgen.source.mathml import math_text
from refgen.source.problems import Fault, Log, excerpt
from refgen.source.tree import one_line

_COLUMN = re.compile(r"(?i)((?:(?:version|v|opengl|gl|glsl|essl|es|gles) ?)*)(\d\.\d\d?)( es)?")
_NAMES_VERSIONS = re.compile(r"(?i)version|opengl|\b(?:gl|glsl|essl|gles)\b")
_CELLS = {
    **dict.fromkeys(("✔", "✓", "✔\ufe0f", "✅", "√", "y", "yes"), Cell.YES),
    **dict.fromkeys(("-", "–", "—", "−", "", "n", "no", "n/a", "✗", "✘"), Cell.NO),
    **dict.fromkeys(("ext", "extension"), Cell.EXTENSION),
    "removed": Cell.REMOVED,
}
_MARK = r"\[\w{1,2}\]|[*†‡]{1,3}|[¹²³⁴⁵⁶⁷⁸⁹]"
_TRAILING_MARK = re.compile(rf"(?:(?<!\w)(?:{_MARK})|[†‡¹²³⁴⁵⁶⁷⁸⁹]|(?<=\b[Yy])(?:{_MARK}))$")
_LEADING_MARK = re.compile(rf"{_MARK}|\(\d\)|\d[.):](?!\d)")
_PLAIN_MARK = str.maketrans("¹²³⁴⁵⁶⁷⁸⁹", "123456789", "[]().: ")
_ES_API_VERSIONS = {"1.0", "1.1", "2.0", "3.0", "3.1", "3.2"}


def with_version_tables(blocks: Sequence[Node], log: Log) -> tuple[Node, ...]:
    """`blocks`, with each table of versions as a VERSION_TABLE."""
    found: list[Node] = []
    for index, block in enumerate(blocks):
        if block.kind is Kind.PARAGRAPH and any(child.kind is Kind.TABLE for child in block.children):
            block = replace(block, children=with_version_tables(block.children, log))
        elif block.kind is Kind.TABLE:
            after = (blocks[later] for later in range(index + 1, len(blocks)))
            below = list(takewhile(lambda node: node.kind in (Kind.PARAGRAPH, Kind.TEXT), after))
            if table := _read(block, [node for node in below if node.kind is Kind.PARAGRAPH], log):
                found += [replace(c, kind=Kind.PARAGRAPH) for c in block.children if c.kind is Kind.CAPTION]
                block = Node(Kind.VERSION_TABLE, block.line, table=table)
        found.append(block)
    return tuple(found)


def _read(table: Node, paragraphs_below: list[Node], log: Log) -> VersionTable | None:
    rows = [row for row in table.children if row.kind is Kind.ROW]
    headings = [_text(caption) for caption in table.children if caption.kind is Kind.CAPTION]
    notes = _Notes(paragraphs_below)
    shared_notes: list[str] = []
    for index, row in enumerate(rows[:3]):
        texts = [notes.split(cell, shared_notes) for cell in row.children]
        # The first column's title may span down from the row above.
        titled = not (index and rows[index - 1].children[:1] and rows[index - 1].children[0].rows > 1)
        columns = [match for text in texts[titled:] if (match := _COLUMN.fullmatch(text))]
        if columns and len(columns) == len(texts) - titled:
            heading = " ".join([*headings, *texts[:titled], *(c[1] + (c[3] or "") for c in columns)])
            versions = tuple(column[2] for column in columns)
            body = rows[index + 1 :]
            if not _is_about_versions(heading, body, notes):
                return None
            found = tuple(_row(data, notes, shared_notes, log) for data in body)
            return VersionTable(_language(heading, versions), versions, found, table.line)
        headings += texts
    return None


def _is_about_versions(heading: str, rows: list[Node], notes: "_Notes") -> bool:
    """Whether the cells are ticks, rather than values that differ by version or by some other number."""
    known = (notes.split(cell, []).lower() in _CELLS for row in rows for cell in row.children[1:])
    if not _NAMES_VERSIONS.search(heading):
        return bool(rows) and all(known)
    return any(known) or not any(row.children[1:] for row in rows)


def _language(heading: str, columns: tuple[str, ...]) -> Language:
    says_es = re.search(r"(?i)\b(?:es|essl|gles|webgl)\b", heading)
    says_shading = re.search(r"(?i)shading|glsl|essl", heading)
    if says_shading or all(len(column) == 4 for column in columns):
        return "essl" if says_es or set(columns) <= set(VERSIONS["essl"]) else "glsl"
    if says_es or re.search(r"(?i)gl\b", heading):
        return "gles" if says_es else "gl"
    return "gles" if set(columns) <= _ES_API_VERSIONS else "gl"


def _row(row: Node, notes: "_Notes", shared_notes: list[str], log: Log) -> VersionRow:
    found = list(shared_notes)
    label, *texts = [notes.split(cell, found) for cell in row.children] or [""]
    cells: list[Cell] = []
    for cell, text in zip(row.children[1:], texts, strict=True):
        if text.lower() not in _CELLS:
            message = f"the cell '{excerpt(text)}' is not ✔, -, ext or removed; it is read as -, with a note"
            log.report(Fault.VERSION_CELL, cell.line, message)
            found.append(text)
        cells += [_CELLS.get(text.lower(), Cell.NO)] * cell.columns
    line = row.children[0].line if row.children else row.line
    return VersionRow(label, tuple(cells), line, tuple(dict.fromkeys(found)))


class _Notes:
    """Resolves footnotes, and marks that refer to the paragraphs under a table."""

    def __init__(self, paragraphs: list[Node]) -> None:
        self._by_mark: dict[str, str] = {}
        for paragraph in paragraphs:
            text = _text(paragraph)
            first = next((node for node in paragraph.children if _text(node)), paragraph)
            leading = _LEADING_MARK.match(text)
            if mark := _text(first) if first.kind is Kind.SUPERSCRIPT else leading and leading[0]:
                self._by_mark[mark.translate(_PLAIN_MARK)] = text.removeprefix(mark).strip()
        if not self._by_mark:  # unmarked paragraphs count from one
            self._by_mark = {str(number): _text(node) for number, node in enumerate(paragraphs, start=1)}

    def split(self, cell: Node, notes: list[str]) -> str:
        """A cell's own text. The notes that it refers to are added to `notes`."""
        text = one_line(self._own_text(cell, notes))
        if text not in _CELLS and (mark := _TRAILING_MARK.search(text)) and mark.start():
            notes.append(self._note(mark[0]))
            return text[: mark.start()].strip()
        return text

    def _own_text(self, node: Node, notes: list[str]) -> str:
        if node.kind is Kind.FOOTNOTE:
            notes.append(_text(node))
        elif node.kind is Kind.SUPERSCRIPT and not any(c.kind is Kind.FOOTNOTE for c in node.children):
            notes += [self._note(mark.strip()) for mark in _text(node).split(",") if mark.strip()]
        elif node.children:
            return "".join([self._own_text(child, notes) for child in node.children])
        else:
            return math_text(node.math) if node.math else node.text
        return ""

    def _note(self, mark: str) -> str:
        return self._by_mark.get(mark.translate(_PLAIN_MARK), mark)


def _text(node: Node) -> str:
    return one_line("".join(math_text(part.math) if part.math else part.text for part in node.walk()))
