"""The JSON document: what each page states, and an entry for each name and each word of the language."""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

import orjson

from refgen.addresses import Addresses
from refgen.export.entries import Json, PageEntries, is_in_target
from refgen.export.names import exported_names, see_also
from refgen.export.words import WordEntry, word_entries
from refgen.facts.names import shared_facts
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import LANGUAGES
from refgen.model import Page, Reference, VersionTable
from refgen.web import site_root

SCHEMA_VERSION = 1

# Terminals and some readers of lines act on these, which JSON allows unescaped.
_UNSAFE = re.compile(rb"\xc2[\x80-\x9f]|\xe2\x80[\xa8\xa9]")  # U+0080 to U+009F, U+2028 and U+2029


class Share(NamedTuple):
    """All that a page's part of the document takes from other pages."""

    url: str
    names: list[str]  # whose entries it gives


class PagePart(NamedTuple):
    """One page's members of the document's two objects, each encoded, by its key."""

    pages: dict[str, bytes]
    builtins: dict[str, bytes]


def to_json(reference: Reference, catalog: Catalog, base_url: str = "", target: str | None = None) -> str:
    """With the name of a `target`, only what that has."""
    shares, pages = shares_of(reference, catalog, base_url), reference.pages
    words = word_entries(reference, catalog, site_root(base_url), target)
    if target:
        facts = shared_facts(catalog, LANGUAGES)
        for page in pages:
            names = shares[page.key].names
            names[:] = [name for name in names if is_in_target(facts.of(page)[name].coverage, target)]
        guides = {word.guide.key for word in words.values() if word.guide}
        pages = tuple(page for page in pages if shares[page.key].names or page.key in guides)
    return joined([page_part(page, shares[page.key], catalog, target) for page in pages], words).decode()


def shares_of(reference: Reference, catalog: Catalog, base_url: str) -> dict[str, Share]:
    """By the page's key."""
    addresses, root = Addresses(reference), site_root(base_url)
    shares = {page.key: Share(root + addresses.url(page), []) for page in reference.pages}
    for name, page in exported_names(reference, catalog).items():
        shares[page.key].names.append(name)
    return shares


def page_part(page: Page, share: Share, catalog: Catalog, target: str | None = None) -> PagePart:
    builtins = {}
    if share.names:
        entries = PageEntries(page, share.url, shared_facts(catalog, LANGUAGES), target)
        builtins = {name: _member(name, entries.entry(name)) for name in share.names}
    return PagePart({page.stem: _member(page.stem, _page(page, share.url))}, builtins)


def joined(parts: Sequence[PagePart], words: Mapping[str, WordEntry]) -> bytes:
    pages, builtins = _lines(part.pages for part in parts), _lines(part.builtins for part in parts)
    head = b'{"schema_version": %d,\n"pages": {' % SCHEMA_VERSION
    listed = _lines([{name: _member(name, word.members) for name, word in words.items()}])
    return b"".join(
        [head, *pages, b'\n},\n"builtins": {', *builtins, b'\n},\n"words": {', *listed, b"\n}}\n"]
    )


def _lines(groups: Iterable[dict[str, bytes]]) -> list[bytes]:
    members = {key: member for group in groups for key, member in group.items()}
    return [piece for key in sorted(members) for piece in (b",", members[key])][1:]


def _member(key: str, value: Json) -> bytes:
    """On a line of its own, which is small and still gives useful diffs."""
    line = b"\n%b: %b" % (orjson.dumps(key), orjson.dumps(value))
    if b"\xc2" not in line and b"\xe2" not in line:  # far quicker than the pattern
        return line
    return _UNSAFE.sub(lambda found: b"\\u%04x" % ord(found[0].decode()), line)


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
