"""Finds what a page declares and its version tables leave out."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import lru_cache

from refgen.checks.declarations import declared_variables
from refgen.checks.history import is_of_library, stated_cells, timeline_of, versions_of
from refgen.checks.omissions import listed
from refgen.checks.overloads import printed_overloads
from refgen.facts.coverage import Timeline
from refgen.facts.version_labels import Labels
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.support import ShadingLanguage, Supports
from refgen.model import Cell, Page, VersionTable

_Row = tuple[tuple[str, Cell], ...]  # each version with its cell


def undated_forms(
    page: Page, tables: Sequence[tuple[VersionTable, Labels]], language: ShadingLanguage, catalog: Catalog
) -> Iterator[str]:
    """For each name, its core overloads or stages that no row about them gives the right versions of."""
    covered = frozenset(version for table, _ in tables for version in versions_of(table))
    rows: dict[Form, frozenset[_Row]] = defaultdict(frozenset)
    for table, labels in tables:
        for row, subject in labels:
            said = {tuple(stated_cells(row, table, catalog.versions[language]).items())}
            for form in {form for reading in subject.readings for form in reading if not form.addition}:
                rows[form] |= said

    timelines: dict[int, Timeline] = {}

    def timeline(supports: Supports) -> Timeline:
        if id(supports) not in timelines:
            timelines[id(supports)] = timeline_of([supports], language, catalog)
        return timelines[id(supports)]

    undated: dict[str, list[str]] = defaultdict(list)
    by_line: dict[Hashable, list[str]] = {}  # the overloads of one line of the catalog share their support
    for form in declared_forms(page, catalog):
        if (line := (id(form.support), form.stages, rows[form])) not in by_line:
            supports = {stage: form.support_in(stage) for stage in form.stages}
            by_line[line] = [
                stage
                for stage, own in supports.items()
                if not _is_dated(timeline(own), timeline(catalog.stages[stage].support), covered, rows[form])
            ]
        stages = by_line[line]
        if stages and isinstance(form, Overload):
            undated[form.name].append(form.generic)
        elif stages:
            undated[form.name].append(f"{form.name} ({', '.join(catalog.stages[s].title for s in stages)})")
    return map(listed, undated.values())


def without_row(
    page: Page,
    tables: Sequence[tuple[VersionTable, Labels]],
    language: ShadingLanguage,
    catalog: Catalog,
    marks_extensions: bool,
) -> list[str]:
    """The names that have no row, and the extensions' overloads that no row is about.

    A table may keep to what the language has in its core, unless it or its page shows that it does not.
    """
    rows = [row for table, _ in tables for row in table.rows]
    lists_absent = not rows or any(set(row.cells) == {Cell.NO} for row in rows)
    subjects = [subject for _, labels in tables for _, subject in labels]
    named = {subject.name for subject in subjects}
    with_row = {form for subject in subjects for reading in subject.readings for form in reading}
    missing: dict[str, list[str]] = defaultdict(list)
    for form in declared_forms(page, catalog):
        if form.addition or is_of_library(form):
            continue
        by_extension = bool(form.support[language].routes) and not form.support[language].added
        if form.name not in named and (marks_extensions or lists_absent or by_extension):
            missing[form.name].append(form.name)
        elif marks_extensions and by_extension and isinstance(form, Overload) and form not in with_row:
            missing[form.name].append(form.generic)
    return [listed(texts) for texts in missing.values()]


@lru_cache(maxsize=1024)
def _is_dated(own: Timeline, stage: Timeline, covered: frozenset[str], said: frozenset[_Row]) -> bool:
    # Ignore versions that lack the stage.
    with_stage = {version for version in covered if stage.cells.get(version) is Cell.YES}
    real = {version for version in with_stage if own.cells.get(version) is Cell.YES}
    agree = (all((c is Cell.YES) == (v in real) for v, c in row if v in with_stage) for row in said)
    return not real or any(agree)


def declared_forms(page: Page, catalog: Catalog) -> Iterator[Form]:
    for prototype in page.prototypes:
        yield from printed_overloads(prototype, catalog)
    for name in dict.fromkeys(each.name for each in declared_variables(page) if each.name in catalog):
        if any(name == own.text for own in page.names):  # a listing also shows the neighbours in a block
            yield from catalog[name].declarations
