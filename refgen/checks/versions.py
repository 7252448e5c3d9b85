"""GLSL and ESSL version tables, against the catalog."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from refgen.checks.history import (
    Cells,
    corrected,
    first_with,
    shading_tables,
    stated_cells,
    timelines_of,
    versions_of,
    wrong_versions,
)
from refgen.checks.names import documented_builtins, intended_names, own_names
from refgen.checks.row_edits import with_cells
from refgen.checks.row_safety import RowFixes
from refgen.checks.saved import in_words
from refgen.checks.undated import undated_forms, without_row
from refgen.facts.coverage import Timeline
from refgen.facts.version_labels import Labels, RowSubject, read_labels
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import ShadingLanguage
from refgen.model import Cell, Diagnostic, Page, Severity, VersionRow, VersionTable
from refgen.rules import rule

OTHER_NAME = rule(
    "version/other-name",
    Severity.ERROR,
    "A row of a version table names something that the page does not document.",
)
NO_SUCH_OVERLOAD = rule(
    "version/no-such-overload",
    Severity.ERROR,
    "A row is about a type that no overload takes, or a stage that lacks the built-in.",
)
FIRST_VERSION = rule(
    "version/first-version",
    Severity.ERROR,
    "A row's first supported version is not the one that added the built-in.",
)
WRONG_CELL = rule(
    "version/wrong-cell",
    Severity.ERROR,
    "A row starts in the right version, but a cell is wrong about support, removal or an extension.",
)
MISSING_ROW = rule(
    "version/missing-row",
    Severity.WARNING,
    "No row gives the versions of an overload or variable that the page declares.",
)
UNMARKED_EXTENSION = rule(
    "version/unmarked-extension",
    Severity.WARNING,
    "A row marks the versions that have a built-in through an extension, and leaves some of them out.",
)
REPEATED_ROW = rule(
    "version/repeated-row", Severity.WARNING, "A version table has two rows for the same thing."
)
UNREAD = rule(
    "version/unread",
    Severity.WARNING,
    "A row's label or a column's version could not be understood, so it was not checked.",
)

_UNMARKED = Cell.NO, Cell.EXTENSION  # what a row says, and what is so
_STATES = {
    Cell.YES: "is in the core of",
    Cell.NO: "is not in",
    Cell.EXTENSION: "needs an extension in",
    Cell.REMOVED: "was removed in {} and is not in",
}
_SAYS = {
    Cell.YES: "marks it as supported",
    Cell.NO: "marks it as missing",
    Cell.EXTENSION: "says that an extension provides it",
    Cell.REMOVED: "marks it as removed",
}


def check_tables(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    if not documented_builtins(page, catalog):
        return
    tables = list(shading_tables(page))
    # A page may speak of the core alone. One that marks an extension is read as speaking of them all.
    marks_extensions = any(Cell.EXTENSION in row.cells for _, table in tables for row in table.rows)
    for language in dict.fromkeys(language for language, _ in tables):
        labelled = [(table, read_labels(table, catalog)) for each, table in tables if each == language]
        faults: list[Diagnostic] = []
        for table, labels in labelled:
            yield from _repeats(page.file, labels)
            faults += _check_labels(page, table, labels, language, catalog)
            faults += _check_cells(page, table, labels, language, catalog)
        yield from faults
        if faults:
            continue  # a row that is wrong or unread may be the one that seems to be missing
        undated = list(undated_forms(page, labelled, language, catalog))
        undated = undated or without_row(page, labelled, language, catalog, marks_extensions)
        if marks_extensions:
            for table, labels in labelled:
                yield from _unmarked_extensions(page.file, table, labels, language, catalog)
        for text in undated:
            message = f"no row gives the {language.upper()} versions of {text}"
            yield MISSING_ROW.at(page.file, labelled[0][0].line, message)


def _unmarked_extensions(
    file: str, table: VersionTable, labels: Labels, language: ShadingLanguage, catalog: Catalog
) -> Iterator[Diagnostic]:
    for row, subject in labels:
        cells = stated_cells(row, table, catalog.versions[language])
        if Cell.YES in cells.values() and Cell.EXTENSION not in cells.values():
            continue  # it gives the core's versions, and the site adds the extensions
        readings = timelines_of(subject, language, catalog)
        unmarked = [
            [version for version, cell in cells.items() if (cell, real.cells[version]) == _UNMARKED]
            for real in readings
        ]
        if readings and all(unmarked):
            version = unmarked[0][0]
            extensions = " and ".join(readings[0].states[version].extensions) or "an extension"
            truth = f"{subject.text} is in {language.upper()} {version} with {extensions}"
            yield UNMARKED_EXTENSION.at(file, row.line, f"{truth}, but the row marks it as missing")


def _repeats(file: str, labels: Labels) -> Iterator[Diagnostic]:
    seen = set()
    for row, subject in labels:
        if subject.name and subject.text in seen:
            yield REPEATED_ROW.at(file, row.line, f"the table already has a row for {subject.text}")
        seen.add(subject.text)


def _check_labels(
    page: Page, table: VersionTable, labels: Labels, language: ShadingLanguage, catalog: Catalog
) -> Iterator[Diagnostic]:
    own, builtins, known = own_names(page), documented_builtins(page, catalog), catalog.versions[language]
    if unknown := [c for c, v in zip(table.columns, versions_of(table), strict=True) if v not in known]:
        message = f"not checked: {language.upper()} has no version {', '.join(unknown)}"
        yield UNREAD.at(page.file, table.line, message)
    fixes = RowFixes(page, table, labels, language, catalog)
    for row, subject in labels:
        is_never = set(stated_cells(row, table, known).values()) == {Cell.NO}
        if subject.unread:
            message = f"the row for {subject.text or 'nothing'} was not checked: {subject.unread}"
            yield UNREAD.at(page.file, row.line, message)
        if subject.name and subject.name not in own:
            meant = intended_names(subject.name, builtins)
            about = ", ".join(meant[:1] or builtins[:4])
            message = f"the row is named {subject.name}, but the page is about {about}"
            finding = OTHER_NAME.at(page.file, row.line, message)
            yield in_words(finding, page, row.label, subject.name, fixes.new_name(row, subject.name))
        elif subject.name in catalog and not (subject.readings or subject.unread or is_never):
            message = f"the row is for {subject.text}, which exists in no version"
            yield NO_SUCH_OVERLOAD.at(page.file, row.line, message)


def _check_cells(
    page: Page, table: VersionTable, labels: Labels, language: ShadingLanguage, catalog: Catalog
) -> Iterator[Diagnostic]:
    own, fixes = own_names(page), RowFixes(page, table, labels, language, catalog)
    for row, pairs in groupby(labels, key=itemgetter(0)):
        cells = stated_cells(row, table, catalog.versions[language])
        for subject in (subject for _, subject in pairs if subject.name in own):
            readings = timelines_of(subject, language, catalog)
            if readings and all(wrong_versions(cells, each) for each in readings):
                finding = _wrong_row(page.file, row, subject, cells, readings[0])
                wanted = corrected(cells, readings[0])
                if fixes.can_set_cells(row, wanted):
                    finding = with_cells(finding, page, table, row, wanted, catalog)
                yield finding


def _wrong_row(file: str, row: VersionRow, subject: RowSubject, cells: Cells, real: Timeline) -> Diagnostic:
    language = real.language.upper()
    stated, added = first_with(cells, Cell.YES), first_with(real.cells, Cell.YES)
    if stated == first_with(corrected(cells, real), Cell.YES):
        version = wrong_versions(cells, real)[0]
        state = _STATES[real.cells[version]].format(first_with(real.cells, Cell.REMOVED))
        truth = f"{subject.text} {state} {language} {version}"
        return WRONG_CELL.at(file, row.line, f"{truth}, but the row {_SAYS[cells[version]]}")
    truth = f"came in {language} {added}" if added else f"is in no core {language}"
    if stated and (routes := real.states[stated].routes):
        truth += f" ({stated} needs {' or '.join(sorted(' and '.join(route) for route in routes))})"
    said = f"says {stated}" if stated else "marks no version"
    return FIRST_VERSION.at(file, row.line, f"{subject.text} {truth}, but the row {said}")
