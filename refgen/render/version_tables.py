"""Version tables."""

from html import escape

from markupsafe import Markup

from refgen.facts.coverage import LANGUAGE_NAMES
from refgen.model import Cell, VersionRow, VersionTable
from refgen.render.environment import Templates

_CELLS = {
    Cell.YES: '<td class="yes">✔</td>',
    Cell.NO: "<td>–</td>",
    Cell.EXTENSION: '<td class="extension">ext</td>',
    Cell.REMOVED: '<td class="removed">×</td>',
}


def version_table(templates: Templates, table: VersionTable) -> str:
    notes = dict.fromkeys(note for row in table.rows for note in row.notes)
    numbers = {note: number for number, note in enumerate(notes, 1)}
    width = max([len(table.columns), *(len(row.cells) for row in table.rows)])
    used = {cell for row in table.rows for cell in row.cells}
    return templates.fragment(
        "versions.html",
        language=table.language,
        title=LANGUAGE_NAMES[table.language],
        columns=table.columns,
        unheaded=width - len(table.columns),
        rows=[(_label(row, numbers), _cells(row, width)) for row in table.rows],
        notes=notes,
        has_extension=Cell.EXTENSION in used,
        has_removed=Cell.REMOVED in used,
    )


def _label(row: VersionRow, numbers: dict[str, int]) -> Markup:
    marks = ",".join(str(numbers[note]) for note in row.notes)
    return Markup(escape(row.label) + (f"<sup>{marks}</sup>" if marks else ""))


def _cells(row: VersionRow, width: int) -> Markup:
    return Markup("".join(_CELLS[cell] for cell in row.cells) + "<td></td>" * (width - len(row.cells)))
