"""GLSL and ESSL version tables, against the table of built-ins."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.checks.rule import Finding, page_rule
from refgen.checks.table_names import declared_names, documented_builtins, intended_name
from refgen.checks.version_labels import Subject, Use, read_labels
from refgen.glsl.catalog.support import ShadingLanguage, Support, union
from refgen.glsl.table import lookup
from refgen.glsl.transitional import VERSIONS
from refgen.model import Cell, Page, Severity, VersionRow, VersionTable


class _Claim(NamedTuple):
    """What the cells of a row say about one subject of its label."""

    language: ShadingLanguage
    row: VersionRow
    subject: Subject
    cells: dict[str, Cell]  # by version


@page_rule("version/other-name", Severity.ERROR)
def other_name(page: Page) -> Iterator[Finding]:
    """A row of a version table names something that the page does not document."""
    own, builtins = declared_names(page), documented_builtins(page)
    for _, row, subject, _ in _claims(page):
        if subject.name and subject.name not in own:
            meant = intended_name(subject.name, builtins) or ", ".join(builtins[:4])
            yield Finding(row.line, f"the row is named {subject.name}, but the page is about {meant}")


@page_rule("version/no-such-overload", Severity.ERROR)
def no_such_overload(page: Page) -> Iterator[Finding]:
    """A row is about a type that no overload takes, or a stage that lacks the built-in."""
    for _, row, subject, cells in _own_claims(page):
        if not subject.readings and not subject.unread and set(cells.values()) != {Cell.NO}:
            yield Finding(row.line, f"the row dates {subject.text}, which exists in no version")


@page_rule("version/first-version", Severity.ERROR)
def first_version(page: Page) -> Iterator[Finding]:
    """A row's first supported version is not the one that added the built-in."""
    for claim, support in _wrong_claims(page):
        stated, real = _first_versions(claim, support)
        if stated != real:
            language = claim.language.upper()
            truth = f"came in {language} {support.added}" if support.added else f"is in no core {language}"
            if stated and support.by_extension_in(stated) and not support.in_version(stated):
                truth += f" ({stated} needs {' or '.join(support.extensions)})"
            said = f"says {stated}" if stated else "marks no version"
            yield Finding(claim.row.line, f"{claim.subject.text} {truth}, but the row {said}")


@page_rule("version/wrong-cell", Severity.ERROR)
def wrong_cell(page: Page) -> Iterator[Finding]:
    """A row starts in the right version, but a cell is wrong about support, removal or an extension."""
    for claim, support in _wrong_claims(page):
        if len(set(_first_versions(claim, support))) == 1:
            version = _wrong_versions(claim, support)[0]
            truth = f"{claim.subject.text} {_state(support, version)} {claim.language.upper()} {version}"
            yield Finding(claim.row.line, f"{truth}, but the row {_SAYS[claim.cells[version]]}")


@page_rule("version/unread", Severity.WARNING)
def unread(page: Page) -> Iterator[Finding]:
    """A row's label or a column's version could not be understood, so it was not checked."""
    for language, table in _tables(page):
        if unknown := [column for column in table.columns if _version(column) not in VERSIONS[language]]:
            yield Finding(table.line, f"not checked: {language.upper()} has no version {', '.join(unknown)}")
    for _, row, subject, _ in _claims(page):
        if subject.unread:
            yield Finding(
                row.line, f"the row for {subject.text or 'nothing'} was not checked: {subject.unread}"
            )


_SAYS = {
    Cell.YES: "marks it as supported",
    Cell.NO: "marks it as missing",
    Cell.EXTENSION: "says that an extension provides it",
    Cell.REMOVED: "marks it as removed",
}


def _tables(page: Page) -> Iterator[tuple[ShadingLanguage, VersionTable]]:
    tables = page.version_tables if documented_builtins(page) else ()
    return ((language, table) for table in tables for language in VERSIONS if table.language == language)


def _claims(page: Page) -> Iterator[_Claim]:
    for language, table in _tables(page):
        yield from _table_claims(language, table)


@lru_cache(maxsize=8)  # each rule asks in turn
def _table_claims(language: ShadingLanguage, table: VersionTable) -> list[_Claim]:
    claims = []
    for row, subject in read_labels(table):
        # In a row of the wrong width, which another rule reports, no cell has a sure column.
        pairs = zip(map(_version, table.columns), row.cells, strict=False)
        cells = dict(pairs) if len(row.cells) == len(table.columns) else {}
        claims.append(_Claim(language, row, subject, {v: cells[v] for v in VERSIONS[language] if v in cells}))
    return claims


def _own_claims(page: Page) -> Iterator[_Claim]:
    own = declared_names(page)
    return (claim for claim in _claims(page) if claim.subject.name in own and lookup(claim.subject.name))


def _wrong_claims(page: Page) -> Iterator[tuple[_Claim, Support]]:
    """The claims that hold under no reading of their label, with the truth under the likeliest."""
    for claim in _own_claims(page):
        supports = [_support_of(reading, claim.language) for reading in claim.subject.readings]
        if supports and all(_wrong_versions(claim, support) for support in supports):
            yield claim, supports[0]


@lru_cache(maxsize=256)
def _support_of(uses: frozenset[Use], language: ShadingLanguage) -> Support:
    distinct = {form.support_in(stage)[language] for form, stage in uses}
    return union(sorted(distinct, key=lambda support: support.extensions))


def _wrong_versions(claim: _Claim, support: Support) -> Sequence[str]:
    def holds(version: str, cell: Cell) -> bool:
        if support.in_version(version):
            return cell is Cell.YES
        if cell is Cell.EXTENSION:
            return support.by_extension_in(version)
        return cell is Cell.NO or (cell is Cell.REMOVED and support.gone_in(version))

    return [version for version, cell in claim.cells.items() if not holds(version, cell)]


def _first_versions(claim: _Claim, support: Support) -> tuple[str | None, str | None]:
    """The first supported column as stated, and as it should be."""
    stated = next((version for version, cell in claim.cells.items() if cell is Cell.YES), None)
    return stated, next(filter(support.in_version, claim.cells), None)


def _state(support: Support, version: str) -> str:
    if support.in_version(version):
        return "is in the core of"
    if support.gone_in(version):
        return f"was removed in {support.removed} and is not in"
    return "needs an extension in" if support.by_extension_in(version) else "is not in"


def _version(column: str) -> str:
    """Some tables write 4.5 for 4.50."""
    return column.ljust(4, "0")
