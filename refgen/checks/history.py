"""What a version table says, and what it should say."""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Available, Target, availability
from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage, Support, Supports
from refgen.model import Cell, Page, VersionRow, VersionTable

Cells = Mapping[str, Cell]  # by version, oldest first


class History:
    """What each version of a language has of something that any of `supports` provides."""

    def __init__(self, supports: Iterable[Support], language: ShadingLanguage, catalog: Catalog) -> None:
        every: list[Supports] = [{language: each} for each in supports]
        self.language = language.upper()
        self.answers = {v: availability(Target(language, v), *every) for v in catalog.versions[language]}
        self.cells: dict[str, Cell] = {}
        absent = Cell.NO
        for version, answer in self.answers.items():
            self.cells[version] = absent if answer.available is Available.NO else Cell(answer.available)
            absent = absent if answer.available is Available.NO else Cell.REMOVED

    def wrong_versions(self, stated: Cells) -> list[str]:
        """A row may mark all that is outside the core as missing."""
        said = ((version, cell, self.cells[version]) for version, cell in stated.items())
        return [v for v, cell, real in said if cell is not real and (cell is not Cell.NO or real is Cell.YES)]

    def corrected(self, stated: Cells) -> Cells:
        """`stated`, with as few changes as make it right."""
        wrong = self.wrong_versions(stated)
        return {**stated, **{v: Cell.YES if self.cells[v] is Cell.YES else Cell.NO for v in wrong}}


def history_of(supports: Iterable[Supports], language: ShadingLanguage, catalog: Catalog) -> History:
    distinct = {id(each): each[language] for each in supports}
    return _history(frozenset(distinct.values()), language, catalog)


_history = lru_cache(maxsize=1024)(History)  # most built-ins share theirs with others


def shading_tables(page: Page) -> Iterator[tuple[ShadingLanguage, VersionTable]]:
    """The version tables of GLSL and ESSL, and not those of an API."""
    tables = page.version_tables
    return ((language, table) for table in tables for language in LANGUAGES if table.language == language)


def versions_of(table: VersionTable) -> list[str]:
    """The version of each column. Some tables write 4.5 for 4.50."""
    return [column.ljust(4, "0") for column in table.columns]


def stated_cells(row: VersionRow, table: VersionTable, known: Iterable[str]) -> Cells:
    """A row's cells for the `known` versions. In a row of the wrong width, no cell has a sure column."""
    is_whole = len(row.cells) == len(table.columns)
    stated = dict(zip(versions_of(table), row.cells, strict=True)) if is_whole else {}
    return {version: stated[version] for version in known if version in stated}


def first_with(cells: Cells, wanted: Cell) -> str | None:
    return next((version for version, cell in cells.items() if cell is wanted), None)


def is_of_library(form: Form) -> bool:
    """Whether `form` is a function of the project's own library, which no version of GLSL dates."""
    return isinstance(form, Overload) and form.implementation is not None
