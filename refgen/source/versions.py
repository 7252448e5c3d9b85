"""Recognises the tables that say which versions have something, and reads their facts."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache

from refgen.glsl.catalog import Catalog
from refgen.model import Cell, Language, VersionRow, VersionTable
from refgen.source import rules
from refgen.source.problems import Log, excerpt
from refgen.source.tables import Grid, GridRow
from refgen.source.tree import SourceElement, SourceText, is_blank, one_line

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


def version_table(
    grid: Grid, paragraphs_below: Sequence[SourceElement], catalog: Catalog, log: Log
) -> VersionTable | None:
    """None for a table that is about something else."""
    rows, notes = grid.rows, _Notes(paragraphs_below)
    headings = [grid.caption.words] if grid.caption else []
    shared_notes: list[str] = []
    for index, row in enumerate(rows[:3]):
        texts = [notes.split(cell.element, shared_notes) for cell in row.cells]
        # The first column's title may span down from the row above.
        titled = not (index and rows[index - 1].cells and rows[index - 1].cells[0].rows > 1)
        if header := _header((*headings, *texts[:titled]), tuple(texts[titled:]), catalog.versions["essl"]):
            language, columns, names_versions = header
            body = rows[index + 1 :]
            known = (notes.split(c.element, []).lower() in _CELLS for data in body for c in data.cells[1:])
            # Other tables give values by version, or by some other number.
            if not (any(known) if names_versions else all(known)) and any(data.cells[1:] for data in body):
                return None
            found = tuple(_row(data, notes, shared_notes, log) for data in body)
            return VersionTable(language, columns, found, grid.line)
        headings += texts
    return None


@lru_cache(maxsize=64)
def _header(
    headings: tuple[str, ...], titles: tuple[str, ...], essl_versions: tuple[str, ...]
) -> tuple[Language, tuple[str, ...], bool] | None:
    """The language and versions of columns with these titles, and whether they are said to be versions."""
    matches = [match for title in titles if (match := _COLUMN.fullmatch(title))]
    if not matches or len(matches) < len(titles):
        return None
    heading = " ".join([*headings, *(match[1] + (match[3] or "") for match in matches)])
    columns = tuple(match[2] for match in matches)
    return _language(heading, columns, essl_versions), columns, _NAMES_VERSIONS.search(heading) is not None


def _language(heading: str, columns: tuple[str, ...], essl_versions: tuple[str, ...]) -> Language:
    says_es = re.search(r"(?i)\b(?:es|essl|gles|webgl)\b", heading)
    says_shading = re.search(r"(?i)shading|glsl|essl", heading)
    if says_shading or all(len(column) == 4 for column in columns):
        return "essl" if says_es or set(columns) <= set(essl_versions) else "glsl"
    if says_es or re.search(r"(?i)gl\b", heading):
        return "gles" if says_es else "gl"
    return "gles" if set(columns) <= _ES_API_VERSIONS else "gl"


def _row(row: GridRow, notes: "_Notes", shared_notes: list[str], log: Log) -> VersionRow:
    found = list(shared_notes)
    label, *texts = [notes.split(cell.element, found) for cell in row.cells] or [""]
    cells: list[Cell] = []
    for cell, text in zip(row.cells[1:], texts, strict=True):
        state = _CELLS.get(text.lower())
        if state is None:
            message = f"the cell '{excerpt(text)}' is not ✔, -, ext or removed; it is read as -, with a note"
            log.report(rules.VERSION_CELL, cell.element.line, message)
            found.append(text)
        cells += [state or Cell.NO] * cell.columns
    line = row.cells[0].element.line if row.cells else row.line
    return VersionRow(label, tuple(cells), line, tuple(dict.fromkeys(found)))


class _Notes:
    """Resolves footnotes, and marks that refer to the paragraphs under a table."""

    def __init__(self, paragraphs: Sequence[SourceElement]) -> None:
        self._paragraphs = paragraphs

    def split(self, cell: SourceElement, notes: list[str]) -> str:
        """A cell's own text. The notes that it refers to are added to `notes`."""
        text = one_line(self._own_text(cell, notes))
        if len(text) > 1 and not text[-1].isdecimal() and (mark := _TRAILING_MARK.search(text, 1)):
            notes.append(self._note(mark[0]))
            return text[: mark.start()].strip()
        return text

    def _own_text(self, element: SourceElement, notes: list[str]) -> str:
        text = ""
        for item in element.children:
            if isinstance(item, SourceText):
                text += item.text
            elif item.tag == "footnote":
                notes.append(item.words)
            elif item.tag == "superscript" and not item.first("footnote"):
                notes += [self._note(mark.strip()) for mark in item.words.split(",") if mark.strip()]
            else:
                text += " " if item.tag == "sbr" else self._own_text(item, notes)
        return text

    def _note(self, mark: str) -> str:
        return self._by_mark.get(mark.translate(_PLAIN_MARK), mark)

    @cached_property
    def _by_mark(self) -> dict[str, str]:
        found = {}
        for paragraph in self._paragraphs:
            text = paragraph.words
            first = next((item for item in paragraph.children if not is_blank(item)), None)
            leading = _LEADING_MARK.match(text)
            raised = first.words if isinstance(first, SourceElement) and first.tag == "superscript" else ""
            if mark := raised or (leading and leading[0]):
                found[mark.translate(_PLAIN_MARK)] = text.removeprefix(mark).strip()
        # Unmarked paragraphs count from one.
        return found or {str(number): para.words for number, para in enumerate(self._paragraphs, start=1)}
