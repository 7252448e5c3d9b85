"""Our own pages say all that the table knows. The rules only check that what a page says is true."""

from collections import defaultdict

import pytest

from refgen.bundled import PAGES
from refgen.checks.prototypes import printed_overloads
from refgen.facts.version_labels import read_labels
from refgen.source import load
from tests.catalog import CATALOG


@pytest.fixture(scope="module")
def documented():
    pages = {name.text: page for page in load(PAGES, CATALOG).pages for name in page.names}
    core = [each for each in CATALOG.everything() if any(support.added for support in each.support.values())]
    assert [builtin.name for builtin in core if builtin.name not in pages] == []
    return [(CATALOG[name], page) for name, page in pages.items() if name in CATALOG]


def test_every_overload_and_variable_is_printed(documented):
    missing = set()
    for builtin, page in documented:
        own = [prototype for prototype in page.prototypes if prototype.name == builtin.name]
        printed = {overload for prototype in own for overload in printed_overloads(prototype, CATALOG)}
        missing |= {overload.generic for overload in builtin.overloads if overload not in printed}
        if builtin.declarations and builtin.name not in {variable.name for variable in page.variables}:
            missing.add(builtin.name)
    assert sorted(missing) == []


@pytest.mark.parametrize("language", CATALOG.versions)
def test_every_overload_has_a_row_with_its_own_versions(documented, language):
    missing = set()
    for builtin, page in documented:
        tables = [table for table in page.version_tables if table.language == language]
        subjects = [
            pair for table in tables for pair in read_labels(table, CATALOG) if pair[1].name == builtin.name
        ]
        stated = defaultdict(set)
        for row, subject in subjects:
            for form, _ in frozenset().union(*subject.readings):
                stated[form].add(row.supported)
        for form in builtin.forms:
            # A stage that only an extension adds, or that the language never gives it to, needs no row.
            stages = [stage for stage in form.stages if stage in builtin.stages]
            real = {
                tuple(map(form.support_in(s)[language].in_version, CATALOG.versions[language]))
                for s in stages
            }
            if not (set(filter(any, real)) or real) <= stated[form]:
                missing.add(f"{page.stem}: {getattr(form, 'generic', form)}")
    assert sorted(missing) == []
