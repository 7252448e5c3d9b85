"""Finds what a page declares and its version tables leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from refgen.checks.declarations import declared_variables
from refgen.checks.history import Cells, History, stated_cells, versions_of
from refgen.checks.omissions import listed
from refgen.checks.overloads import printed_overloads
from refgen.facts.version_labels import Labels
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Form, Overload
from refgen.glsl.catalog.support import ShadingLanguage, Supports
from refgen.model import Cell, Page, VersionTable


def undated_forms(
    page: Page, tables: Sequence[tuple[VersionTable, Labels]], language: ShadingLanguage, catalog: Catalog
) -> Iterator[str]:
    """For each name, its core overloads or stages that no row about them gives the right versions of."""
    covered = {version for table, _ in tables for version in versions_of(table)}
    rows: dict[Form, list[Cells]] = defaultdict(list)
    for table, labels in tables:
        for row, subject in labels:
            cells = stated_cells(row, table, catalog.versions[language])
            for form in {form for reading in subject.readings for form, _ in reading}:
                rows[form].append(cells)
    known: dict[int, set[str]] = {}  # many forms share their support

    def core_versions(supports: Supports) -> set[str]:
        if id(supports) not in known:
            cells = History([supports], language, catalog).cells
            known[id(supports)] = {version for version in covered if cells.get(version) is Cell.YES}
        return known[id(supports)]

    def is_dated(form: Form, stage: str) -> bool:
        # Nobody takes a row to mean that a stage is older than it is.
        with_stage = core_versions(catalog.stages[stage].support)
        real = core_versions(form.support_in(stage)) & with_stage
        agrees = (
            all((c is Cell.YES) == (v in real) for v, c in row.items() if v in with_stage)
            for row in rows[form]
        )
        return not real or any(agrees)

    undated: dict[str, list[str]] = defaultdict(list)
    for form in _declared_forms(page, catalog):
        if stages := [catalog.stages[stage].title for stage in form.stages if not is_dated(form, stage)]:
            text = form.generic if isinstance(form, Overload) else f"{form.name} ({', '.join(stages)})"
            undated[form.name].append(text)
    return map(listed, undated.values())


def _declared_forms(page: Page, catalog: Catalog) -> Iterator[Form]:
    for prototype in page.prototypes:
        yield from printed_overloads(prototype, catalog)
    for name in dict.fromkeys(each.name for each in declared_variables(page) if each.name in catalog):
        if any(name == own.text for own in page.names):  # a listing also shows the neighbours in a block
            yield from catalog[name].declarations
