"""GLSL and ESSL version tables, against the catalog."""

from collections.abc import Iterator, Mapping

from refgen.checks.names import documented_builtins, intended_name, own_names
from refgen.facts.version_labels import Subject, Use, read_labels
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available, Target, availability
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage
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
UNREAD = rule(
    "version/unread",
    Severity.WARNING,
    "A row's label or a column's version could not be understood, so it was not checked.",
)

_SAYS = {
    Cell.YES: "marks it as supported",
    Cell.NO: "marks it as missing",
    Cell.EXTENSION: "says that an extension provides it",
    Cell.REMOVED: "marks it as removed",
}

Cells = Mapping[str, Cell]  # by version, oldest first


class _History:
    """What each version of a language has of some overloads or declarations."""

    def __init__(self, uses: frozenset[Use], language: ShadingLanguage, catalog: Catalog) -> None:
        supports = {id(each): each for each in (form.support_in(stage) for form, stage in uses)}.values()
        self.language = language.upper()
        self.answers = {v: availability(Target(language, v), *supports) for v in catalog.versions[language]}
        self.cells: dict[str, Cell] = {}
        absent = Cell.NO
        for version, answer in self.answers.items():
            self.cells[version] = absent if answer.available is Available.NO else Cell(answer.available)
            absent = absent if answer.available is Available.NO else Cell.REMOVED

    def wrong_versions(self, stated: Cells) -> list[str]:
        """A row may mark all that is outside the core as missing."""
        said = ((version, cell, self.cells[version]) for version, cell in stated.items())
        return [v for v, cell, real in said if cell is not real and (cell is not Cell.NO or real is Cell.YES)]

    def state(self, version: str) -> str:
        return {
            Cell.YES: "is in the core of",
            Cell.EXTENSION: "needs an extension in",
            Cell.REMOVED: f"was removed in {_first(self.cells, Cell.REMOVED)} and is not in",
            Cell.NO: "is not in",
        }[self.cells[version]]


def check_tables(page: Page, catalog: Catalog) -> Iterator[Diagnostic]:
    builtins = documented_builtins(page, catalog)
    for table in page.version_tables if builtins else ():
        for language in (language for language in LANGUAGES if language == table.language):
            yield from _check_table(page, table, language, catalog)


def _check_table(
    page: Page, table: VersionTable, language: ShadingLanguage, catalog: Catalog
) -> Iterator[Diagnostic]:
    own, builtins, versions = own_names(page), documented_builtins(page, catalog), catalog.versions[language]
    if unknown := [column for column in table.columns if _version(column) not in versions]:
        message = f"not checked: {language.upper()} has no version {', '.join(unknown)}"
        yield UNREAD.at(page.file, table.line, message)
    for row, subject in read_labels(table, catalog):
        # In a row of the wrong width, which another rule reports, no cell has a sure column.
        is_whole = len(row.cells) == len(table.columns)
        stated = dict(zip(map(_version, table.columns), row.cells, strict=True)) if is_whole else {}
        cells = {version: stated[version] for version in versions if version in stated}
        if subject.unread:
            message = f"the row for {subject.text or 'nothing'} was not checked: {subject.unread}"
            yield UNREAD.at(page.file, row.line, message)
        if subject.name and subject.name not in own:
            meant = intended_name(subject.name, builtins) or ", ".join(builtins[:4])
            message = f"the row is named {subject.name}, but the page is about {meant}"
            yield OTHER_NAME.at(page.file, row.line, message)
        elif subject.readings:
            histories = [_History(reading, language, catalog) for reading in subject.readings]
            if all(history.wrong_versions(cells) for history in histories):
                yield _wrong_row(page.file, row, subject, cells, histories[0])
        elif subject.name in catalog and not subject.unread and set(cells.values()) != {Cell.NO}:
            message = f"the row dates {subject.text}, which exists in no version"
            yield NO_SUCH_OVERLOAD.at(page.file, row.line, message)


def _wrong_row(file: str, row: VersionRow, subject: Subject, cells: Cells, real: _History) -> Diagnostic:
    stated, added = _first(cells, Cell.YES), _first(real.cells, Cell.YES)
    if stated == _first({version: real.cells[version] for version in cells}, Cell.YES):
        version = real.wrong_versions(cells)[0]
        truth = f"{subject.text} {real.state(version)} {real.language} {version}"
        return WRONG_CELL.at(file, row.line, f"{truth}, but the row {_SAYS[cells[version]]}")
    truth = f"came in {real.language} {added}" if added else f"is in no core {real.language}"
    if stated and (routes := real.answers[stated].routes):
        truth += f" ({stated} needs {' or '.join(sorted(' and '.join(route) for route in routes))})"
    said = f"says {stated}" if stated else "marks no version"
    return FIRST_VERSION.at(file, row.line, f"{subject.text} {truth}, but the row {said}")


def _first(cells: Cells, wanted: Cell) -> str | None:
    return next((version for version, cell in cells.items() if cell is wanted), None)


def _version(column: str) -> str:
    """Some tables write 4.5 for 4.50."""
    return column.ljust(4, "0")
