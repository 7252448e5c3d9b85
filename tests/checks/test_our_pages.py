"""What `build --strict` does not ask of our own pages."""

import pytest

from refgen.bundled import PAGES
from refgen.checks.history import shading_tables
from refgen.source import load
from tests.catalog import CATALOG

CORE = [builtin.name for builtin in CATALOG.everything() if builtin.is_core]


@pytest.fixture(scope="module")
def pages():
    return load(PAGES, CATALOG).pages_by_name


def test_every_builtin_has_a_page(pages):
    assert [name for name in CATALOG.names if name not in pages] == []


def test_every_core_builtin_has_a_table_for_each_language(pages):
    """The rules demand overloads and rows only for the versions that a page's tables cover."""
    covered = {
        name: {language: table.columns for language, table in shading_tables(pages[name])} for name in CORE
    }
    assert [name for name, versions in covered.items() if versions != CATALOG.versions] == []
