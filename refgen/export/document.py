"""The JSON document: what each page states, and an entry for each name."""

import json
import re

from refgen.addresses import Addresses
from refgen.export.entries import Json, PageEntries
from refgen.export.names import exported_names, see_also
from refgen.facts.names import Facts
from refgen.glsl.catalog import Catalog
from refgen.model import Page, Reference, VersionTable
from refgen.web import site_root

SCHEMA_VERSION = 1

# Terminals and some readers of lines act on these, which JSON allows unescaped.
_UNSAFE = re.compile("[\x80-\x9f\u2028\u2029]")


def to_json(reference: Reference, catalog: Catalog, base_url: str = "") -> str:
    addresses = Addresses(reference)
    root = site_root(base_url)
    urls = {page.stem: root + addresses.url(page) for page in reference.pages}
    pages = {page.stem: _page(page, urls[page.stem]) for page in reference.pages}
    facts = Facts(catalog)
    entries = {page.stem: PageEntries(page, urls[page.stem], facts) for page in reference.pages}
    builtins = {
        name: entries[page.stem].entry(name) for name, page in exported_names(reference, catalog).items()
    }
    members = f'"pages": {_lines(pages)},\n"builtins": {_lines(builtins)}'
    return f'{{"schema_version": {SCHEMA_VERSION},\n{members}}}\n'


def _lines(entries: dict[str, Json]) -> str:
    """An object with one member to a line, which is small and still gives useful diffs."""
    members = (f"\n{_dumps(key)}: {_dumps(entries[key])}" for key in sorted(entries))
    return "{" + ",".join(members) + "\n}"


def _dumps(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, allow_nan=False, check_circular=False)
    return text if text.isascii() else _UNSAFE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def _page(page: Page, url: str) -> Json:
    return {
        "title": page.title,
        "summary": page.summary,
        "url": url,
        "family": page.family,
        "is_guide": page.is_guide,
        "names": [name.text for name in page.names],
        "keywords": page.keywords,
        "version_tables": [_table(table) for table in page.version_tables],
        "see_also": see_also(page),
    }


def _table(table: VersionTable) -> Json:
    rows = [
        {"label": row.label, "supported": row.supported, "cells": row.cells, "notes": row.notes}
        for row in table.rows
    ]
    return {"language": table.language, "columns": table.columns, "rows": rows}
