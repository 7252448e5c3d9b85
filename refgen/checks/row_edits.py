"""Rewrites the cells of a version table's row, in whichever dialect it is written."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from refgen.checks.history import Cells, first_with, versions_of
from refgen.checks.saved import NAME, Place, SavedText, saved_text
from refgen.glsl.catalog import Catalog
from refgen.model import Cell, Diagnostic, Page, VersionRow, VersionTable
from refgen.source.placeholders import row_placeholders, version_code

_LABEL_END = re.compile(r"</(?:entry|td|th)\s*>")
_ROW_END = re.compile(r"</(?:row|tr)\s*>")
_CELL = re.compile(
    r"<(entry|td)(?:\s[^<>]*)?(?<!/)>\s*(?:<[^<>]+>\s*)*?([^<>\s]+)\s*(?:</[^<>]+>\s*)*?</\1\s*>"
)
_PLACEHOLDER = re.compile(r"#\w+#")
_INCLUDED_ROLE = re.compile(r"""xpointer=[^<>]*?@role\s*=\s*['"](?:es)?(\d+)['"]""")
# A character reference suits every encoding.
_MARKS = {Cell.YES: "&#x2714;", Cell.NO: "-"}


def with_cells(
    finding: Diagnostic, page: Page, table: VersionTable, row: VersionRow, cells: Cells, catalog: Catalog
) -> Diagnostic:
    """`finding`, with the edit that gives `row` these cells, if the page's own file has the row."""
    saved = saved_text(page, page.file)
    label = saved.find_once(NAME.findall(row.label), row.line)
    label_end = label and _LABEL_END.search(saved.markup, label[-1][1])
    row_end = label_end and _ROW_END.search(saved.markup, label_end.end())
    if not label_end or not row_end or set(cells) != set(versions_of(table)):
        return finding
    place, wanted = (label_end.end(), row_end.start()), [cells[version] for version in versions_of(table)]
    changes = (
        _written_out(saved, place, row.cells, wanted)
        or _placeholder(saved, place, row.cells, wanted, catalog)
        or _included(saved, place, dict(zip(versions_of(table), row.cells, strict=True)), cells)
    )
    edit = saved.edit(changes) if changes else None
    return replace(finding, span=edit.span, edit=edit) if edit else finding


def _written_out(
    saved: SavedText, place: Place, stated: Sequence[Cell], wanted: Sequence[Cell]
) -> dict[Place, str]:
    """An element for each cell. A new mark is written as the row writes its others."""
    found = list(_CELL.finditer(saved.markup, *place))
    if len(found) != len(stated):
        return {}
    marks = _MARKS | {cell: each[2] for cell, each in zip(stated, found, strict=True)}
    cells = zip(found, stated, wanted, strict=True)
    return {each.span(2): marks[new] for each, old, new in cells if old is not new}


def _placeholder(
    saved: SavedText, place: Place, stated: Sequence[Cell], wanted: Sequence[Cell], catalog: Catalog
) -> dict[Place, str]:
    """A placeholder such as `#newin13#`."""
    known = _placeholders(catalog)
    found = _PLACEHOLDER.search(saved.markup, *place)
    if not found or known.get(found[0]) != tuple(stated):
        return {}

    def is_close(cells: Sequence[Cell]) -> bool:  # there is none for "yes, then missing", but for "removed"
        return [Cell.NO if cell is Cell.REMOVED else cell for cell in cells] == list(wanted)

    fitting = [name for name, cells in known.items() if cells == tuple(wanted) or is_close(cells)]
    return {found.span(): fitting[0]} if fitting else {}


@lru_cache(maxsize=1)
def _placeholders(catalog: Catalog) -> dict[str, tuple[Cell, ...]]:
    return row_placeholders(catalog.versions)


def _included(saved: SavedText, place: Place, stated: Cells, wanted: Cells) -> dict[Place, str]:
    """An XInclude of the row whose `role` is the first version, such as 13 for 1.30."""

    def role(cells: Cells) -> str | None:
        first = first_with(cells, Cell.YES)
        is_run = first and all(cell is (Cell.YES if v >= first else Cell.NO) for v, cell in cells.items())
        return version_code(first) if first and is_run else None

    found, new = _INCLUDED_ROLE.search(saved.markup, *place), role(wanted)
    return {found.span(1): new} if found and new and found[1] == role(stated) else {}
