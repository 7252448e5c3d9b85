"""GLSL and ESSL version tables, against the catalog."""

from collections.abc import Iterator
from itertools import groupby
from operator import itemgetter

from refgen.checks.history import (
    Cells,
    History,
    first_with,
    history_of,
    shading_tables,
    stated_cells,
    versions_of,
)
from refgen.checks.names import documented_builtins, intended_names, is_known, only, own_names
from refgen.checks.row_edits import with_cells
from refgen.checks.saved import in_words
from refgen.checks.undated import undated_forms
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
    "No row gives the versions of a core overload or variable that the page declares.",
)
REPEATED_ROW = rule("version/repeated-row", Severity.WARNING, "A version table dates one thing twice.")
UNREAD = rule(
    "version/unread",
    Severity.WARNING,
    "A row's label or a column's version could not be understood, so it was not checked.",
)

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
    for language in dict.fromkeys(language for language, _ in tables):
        labelled = [(table, read_labels(table, catalog)) for each, table in tables if each == language]
        faults: list[Diagnostic] = []
        for table, labels in labelled:
            yield from _repeats(page.file, labels)
            faults += _check_labels(page, table, labels, language, catalog)
            faults += _check_cells(page, table, labels, language, catalog)
        yield from faults
        # A row that is wrong or unread may be the one that seems to be missing.
        for text in () if faults else undated_forms(page, labelled, language, catalog):
            message = f"no row gives the {language.upper()} versions of {text}"
            yield MISSING_ROW.at(page.file, labelled[0][0].line, message)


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
    rowless = [name for name in builtins if all(subject.name != name for _, subject in labels)]
    for row, subject in labels:
        is_never = set(stated_cells(row, table, known).values()) == {Cell.NO}
        if subject.unread:
            message = f"the row for {subject.text or 'nothing'} was not checked: {subject.unread}"
            yield UNREAD.at(page.file, row.line, message)
        if subject.name and subject.name not in own:
            meant = intended_names(subject.name, builtins)
            about = ", ".join(meant[:1] or builtins[:4])
            message = f"the row is named {subject.name}, but the page is about {about}"
            # Another built-in's name is certainly wrong only where the page's own has no row.
            certain = only(rowless if is_known(subject.name, catalog) else meant)
            yield in_words(
                OTHER_NAME.at(page.file, row.line, message), page, row.label, subject.name, certain
            )
        elif subject.name in catalog and not (subject.readings or subject.unread or is_never):
            message = f"the row dates {subject.text}, which exists in no version"
            yield NO_SUCH_OVERLOAD.at(page.file, row.line, message)


def _check_cells(
    page: Page, table: VersionTable, labels: Labels, language: ShadingLanguage, catalog: Catalog
) -> Iterator[Diagnostic]:
    own = own_names(page)

    def histories(subject: RowSubject) -> list[History]:
        supports = (
            (each for form in uses for each in form.supports_in(uses[form])) for uses in subject.readings
        )
        return [history_of(each, language, catalog) for each in supports] if subject.name in own else []

    for row, pairs in groupby(labels, key=itemgetter(0)):
        cells = stated_cells(row, table, catalog.versions[language])
        named = [(subject, histories(subject)) for _, subject in pairs]
        for subject, readings in named:
            if readings and all(history.wrong_versions(cells) for history in readings):
                finding, wanted = (
                    _wrong_row(page.file, row, subject, cells, readings[0]),
                    readings[0].corrected(cells),
                )
                # The label may be what is wrong, unless all that it names, however it is read, agrees.
                is_certain = all(
                    each and not any(h.wrong_versions(wanted) for h in each) for _, each in named
                )
                yield with_cells(finding, page, table, row, wanted, catalog) if is_certain else finding


def _wrong_row(file: str, row: VersionRow, subject: RowSubject, cells: Cells, real: History) -> Diagnostic:
    stated, added = first_with(cells, Cell.YES), first_with(real.cells, Cell.YES)
    if stated == first_with(real.corrected(cells), Cell.YES):
        version = real.wrong_versions(cells)[0]
        state = _STATES[real.cells[version]].format(first_with(real.cells, Cell.REMOVED))
        truth = f"{subject.text} {state} {real.language} {version}"
        return WRONG_CELL.at(file, row.line, f"{truth}, but the row {_SAYS[cells[version]]}")
    truth = f"came in {real.language} {added}" if added else f"is in no core {real.language}"
    if stated and (routes := real.answers[stated].routes):
        truth += f" ({stated} needs {' or '.join(sorted(' and '.join(route) for route in routes))})"
    said = f"says {stated}" if stated else "marks no version"
    return FIRST_VERSION.at(file, row.line, f"{subject.text} {truth}, but the row {said}")
