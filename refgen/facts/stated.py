"""What a page's own version tables say about a name."""

import re
from collections.abc import Iterable, Mapping

from refgen.glsl.catalog.support import Route, Support
from refgen.model import Cell, Language, Page, VersionRow, VersionTable
from refgen.source.names import declared_names

# The cell of each version. A row of the wrong width is the checks' to report.
Cells = Mapping[str, Cell]

_VERSION = re.compile(r"[0-9]\.[0-9]{1,2}")


def stated_rows(name: str, page: Page) -> dict[Language, list[Cells]]:
    """The rows about `name` in the tables of each language."""
    found: dict[Language, list[Cells]] = {}
    for table in page.version_tables:
        for row in _rows_about(name, table, page):
            if cells := stated_cells(row, table):
                found.setdefault(table.language, []).append(cells)
    return found


def stated_cells(row: VersionRow, table: VersionTable) -> Cells:
    pairs = zip(table.columns, row.cells, strict=False)
    return {column: cell for column, cell in pairs if _VERSION.fullmatch(column)}


def stated_support(rows: Iterable[Cells]) -> Support:
    """When any of some rows says that it is there."""
    cells = sorted(pair for row in rows for pair in row.items())
    core = [version for version, cell in cells if cell is Cell.YES]
    extended = [version for version, cell in cells if cell is Cell.EXTENSION]
    last = max(core + extended, default=None)
    return Support(
        added=min(core, default=None),
        removed=next((version for version, _ in cells if last and version > last), None),
        routes=tuple(Route((), version) for version in extended[:1]),
    )


def _rows_about(name: str, table: VersionTable, page: Page) -> list[VersionRow]:
    """The rows that name it or, failing that, those that name nothing else which the page declares."""
    labelled = [(row, set(re.findall(r"\w+", row.label))) for row in table.rows]
    naming = [row for row, words in labelled if name in words]
    return naming or [row for row, words in labelled if words.isdisjoint(declared_names(page))]
