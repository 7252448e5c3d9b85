"""A page's version tables, completed with what the catalog knows of extensions."""

from dataclasses import replace
from typing import NamedTuple

from refgen.facts.names import Facts
from refgen.facts.version_labels import read_labels
from refgen.glsl.catalog.availability import Available
from refgen.glsl.catalog.support import LANGUAGES, Supports
from refgen.model import Cell, VersionRow, VersionTable


class Completed(NamedTuple):
    table: VersionTable
    extensions: list[str]  # those behind its `extension` cells


def completed(table: VersionTable, facts: Facts) -> Completed:
    """A cell that says "no" becomes "extension" where an extension provides something that its row dates.

    Every other cell stays as the page has it, right or wrong: the checks report those.
    """
    if table.language not in LANGUAGES:
        return Completed(table, [])
    dated: dict[VersionRow, dict[int, Supports]] = {}
    for row, subject in read_labels(table, facts.catalog):
        uses = subject.readings[0] if subject.readings else {}
        supports = (each for form in uses if not form.addition for each in form.supports_in(uses[form]))
        dated.setdefault(row, {}).update({id(each): each for each in supports})
    rows, extensions = [], set[str]()
    for row in table.rows:
        parts = [facts.coverages.of([each]) for each in dated.get(row, {}).values()]
        timelines = [part.timelines[table.language] for part in parts if table.language in part.versions]
        cells = list(row.cells)
        for index, column in enumerate(table.columns if len(cells) == len(table.columns) else ()):
            states = (timeline.states.get(column.ljust(4, "0")) for timeline in timelines)
            extended = [state for state in states if state and state.available is Available.EXTENSION]
            if extended and cells[index] in (Cell.NO, Cell.EXTENSION):
                cells[index] = Cell.EXTENSION
                extensions.update(name for state in extended for route in state.routes for name in route)
        rows.append(replace(row, cells=tuple(cells)))
    return Completed(replace(table, rows=tuple(rows)), sorted(extensions))
