"""A page's version tables, completed from the catalog so that each column answers for one target."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import NamedTuple

from refgen.facts.coverage import TargetCoverage
from refgen.facts.names import Facts
from refgen.facts.stated import stated_cells, stated_support
from refgen.facts.version_labels import RowSubject, read_labels
from refgen.glsl.catalog.availability import Availability, Available, Target
from refgen.glsl.catalog.support import LANGUAGES, OPENGL_API
from refgen.model import Cell, VersionRow, VersionTable

_CELLS = {Available.YES: Cell.YES, Available.EXTENSION: Cell.EXTENSION, Available.NO: Cell.NO}
_NAME_AND_DETAILS = re.compile(r"(\w+ ?)\((.*)\)")


class Completed(NamedTuple):
    table: VersionTable
    extensions: list[str]  # those behind its `extension` cells
    apis: tuple[Target, ...] = ()  # the targets that have columns of their own, at its end
    sharing: tuple[Target, ...] = ()  # those for which their version's column answers


def completed(table: VersionTable, facts: Facts) -> Completed:
    """The table with a column for each target, such as WebGL 2, that differs from its version.

    A version's column is about OpenGL or OpenGL ES, and says "extension" where the catalog does. Any other
    disagreement stays as the page has it, for the checks to report. A row is split if its parts differ.
    """
    if table.language not in LANGUAGES or any(len(row.cells) != len(table.columns) for row in table.rows):
        return Completed(table, [])
    labels = read_labels(table, facts.catalog)
    if not any(subject.readings for _, subject in labels):
        return Completed(table, [])
    versions = [column.ljust(4, "0") for column in table.columns]
    apis = {
        name: target
        for name, target in facts.catalog.targets.items()
        if target.language == table.language and target.api != OPENGL_API and target.version in versions
    }
    names = [subject.name for _, subject in labels]
    rows, extensions = [], set[str]()
    for row in table.rows:
        alike: dict[tuple[Cell, ...], list[RowSubject]] = {}
        for subject in (subject for owner, subject in labels if owner == row):
            is_whole = subject.is_bare and names.count(subject.name) == 1
            coverage = _coverage(subject, facts, with_additions=is_whole) or _stated(row, table, facts)
            cells, routed = _cells(row, table, coverage, list(apis))
            alike.setdefault(cells, []).append(subject)
            extensions.update(name for state in routed for route in state.routes for name in route)
        for cells, subjects in alike.items():
            rows.append(replace(row, label=_label(subjects) if len(alike) > 1 else row.label, cells=cells))
    own: list[Target] = []
    sharing: list[Target] = []
    kept = [True] * len(versions)
    for place, target in enumerate(apis.values(), len(versions)):
        pairs = {(row.cells[versions.index(target.version)], row.cells[place]) for row in rows}
        differs = any(left is not right for left, right in pairs - {(Cell.REMOVED, Cell.NO)})
        (own if differs else sharing).append(target)
        kept.append(differs)
    rows = [replace(row, cells=tuple(compress(row.cells, kept))) for row in rows]
    table = replace(table, columns=(*table.columns, *map(str, own)), rows=tuple(rows))
    return Completed(table, sorted(extensions), tuple(own), tuple(sharing))


def _coverage(subject: RowSubject, facts: Facts, *, with_additions: bool) -> TargetCoverage | None:
    if not subject.readings:
        return None
    uses = subject.readings[0]
    forms = [form for form in uses if with_additions or not form.addition] or list(uses)
    supports = {id(each): each for form in forms for each in form.supports_in(uses[form])}
    return facts.coverages.of(supports.values())


def _stated(row: VersionRow, table: VersionTable, facts: Facts) -> TargetCoverage:
    """For what the catalog lacks, the row itself is all that is known."""
    cells = stated_cells(row, table)
    return facts.coverages.stated([{table.language: stated_support([cells])}], {table.language: tuple(cells)})


def _cells(
    row: VersionRow, table: VersionTable, coverage: TargetCoverage, apis: Sequence[str]
) -> tuple[tuple[Cell, ...], list[Availability]]:
    """The cells of one part of a row, and the answers behind those that say "extension"."""
    if table.language not in coverage.versions:
        return (*row.cells, *[Cell.NO] * len(apis)), []
    cells, states = [], [coverage.targets[name] for name in apis]
    for column, cell in zip(table.columns, row.cells, strict=True):
        version = column.ljust(4, "0")
        state = coverage.releases[table.language].get(version)
        if state and state.available is Available.EXTENSION and cell in (Cell.NO, Cell.EXTENSION):
            cell = Cell.EXTENSION
            states.append(state)
        elif state and state.available is Available.NO and cell is Cell.EXTENSION:
            under_any_api = coverage.timelines[table.language].states[version]
            cell = cell if under_any_api.available is Available.NO else Cell.NO
        cells.append(cell)
    return (*cells, *(_CELLS[state.available] for state in states[: len(apis)])), states


def _label(subjects: Sequence[RowSubject]) -> str:
    """`f(a)` and `f(b)` are written `f(a, b)`."""
    details: dict[str, list[str]] = {}
    for subject in subjects:
        if found := _NAME_AND_DETAILS.fullmatch(subject.text):
            details.setdefault(found[1], []).append(found[2])
        else:
            details.setdefault(subject.text, [])
    return ", ".join(f"{name}({', '.join(each)})" if each else name for name, each in details.items())
