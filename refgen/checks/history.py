"""What a version table says, and what it should say."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from refgen.facts.coverage import Timeline
from refgen.facts.version_labels import RowSubject
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage, Supports
from refgen.model import Cell, Page, VersionRow, VersionTable

Cells = Mapping[str, Cell]  # by version, oldest first


def timeline_of(supports: Iterable[Supports], language: ShadingLanguage, catalog: Catalog) -> Timeline:
    distinct = {id(each): each[language] for each in supports}
    return _timeline(frozenset(distinct.values()), language, catalog.versions[language])


_timeline = lru_cache(maxsize=1024)(Timeline.of)  # most built-ins share theirs with others


def wrong_versions(stated: Cells, real: Timeline) -> list[str]:
    """The versions whose cell is wrong. A row may mark as missing all that is outside the core."""
    wrong = []
    for version, cell in stated.items():
        right = real.cells[version]
        if cell is not right and (cell is not Cell.NO or right is Cell.YES):
            wrong.append(version)
    return wrong


def corrected(stated: Cells, real: Timeline) -> Cells:
    """`stated`, with as few changes as make it right."""
    wrong = wrong_versions(stated, real)
    return {**stated, **{v: Cell.YES if real.cells[v] is Cell.YES else Cell.NO for v in wrong}}


def timelines_of(subject: RowSubject, language: ShadingLanguage, catalog: Catalog) -> list[Timeline]:
    """One for each reading of a row's subject."""
    timelines = []
    for uses in subject.readings:
        supports = (each for form, stages in uses.items() for each in form.supports_in(stages))
        timelines.append(timeline_of(supports, language, catalog))
    return timelines


def shading_tables(page: Page) -> Iterator[tuple[ShadingLanguage, VersionTable]]:
    """The version tables of GLSL and ESSL, and not those of an API."""
    tables = page.version_tables
    return ((language, table) for table in tables for language in LANGUAGES if table.language == language)


def versions_of(table: VersionTable) -> list[str]:
    """The version of each column. Some tables write 4.5 for 4.50."""
    return [column.ljust(4, "0") for column in table.columns]


def stated_cells(row: VersionRow, table: VersionTable, known: Iterable[str]) -> Cells:
    """A row's cells for the `known` versions. None if the row has the wrong width."""
    is_whole = len(row.cells) == len(table.columns)
    stated = dict(zip(versions_of(table), row.cells, strict=True)) if is_whole else {}
    return {version: stated[version] for version in known if version in stated}


def first_with(cells: Cells, wanted: Cell) -> str | None:
    return next((version for version, cell in cells.items() if cell is wanted), None)


def is_of_library(form: Form) -> bool:
    """Whether `form` is a function of the project's own library, and so has no GLSL version."""
    return isinstance(form, Overload) and form.implementation is not None
