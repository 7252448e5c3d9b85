"""Which names a page answers for, and which can be files of the site."""

import re
from collections.abc import Iterator, Sequence

from refgen.glsl.catalog import Catalog
from refgen.model import Name, Page
from refgen.source.limits import MAX_NAME_BYTES
from refgen.spelling import nearest

_SITE_PAGES = ("index", "404")
_WINDOWS_DEVICE = re.compile(r"(?i)(con|prn|aux|nul|com\d|lpt\d)(\..*)?")
_STEM = re.compile(r"\w(?:[\w .,+()-]*[\w+)-])?")


def stem_fault(stem: str) -> str | None:
    """Why `<stem>.html` cannot be a page of the site on every system."""
    if stem.lower() in _SITE_PAGES:
        return f"the site has its own {stem.lower()}.html"
    if not _STEM.fullmatch(stem) or ".." in stem:
        return "it must start with a letter or digit and hold only those, spaces and _.,+-()"
    if _WINDOWS_DEVICE.fullmatch(stem):
        return "Windows reserves it"
    return f"it is longer than {MAX_NAME_BYTES} bytes" if len(stem.encode()) > MAX_NAME_BYTES else None


def is_safe_name(name: str) -> bool:
    return stem_fault(name) is None


def documented_names(pages: Sequence[Page], catalog: Catalog) -> Iterator[tuple[Name, ...]]:
    """For each page, its `refname`s and then the other names that it declares and no page is named for."""
    claimed = {page.stem: page for page in pages}
    for page in pages:
        for name in page.names:
            claimed.setdefault(name.text, page)
    for page in pages:
        names: dict[str, Name] = {}
        for name in page.names:
            names.setdefault(name.text, name)
        listed = [page.stem, *names]
        for text, line in declared_names(page).items():
            is_free = text not in names and claimed.get(text, page) is page
            if is_free and is_safe_name(text) and not _is_misspelt(text, listed, catalog):
                names[text] = Name(text, line)
        yield tuple(names.values())


def _is_misspelt(name: str, listed: list[str], catalog: Catalog) -> bool:
    """Whether a declared name is a misspelling of one of the page's built-ins, not a relative of it."""
    if name in listed or name in catalog:
        return False
    meant = nearest(name, listed[:50])
    return meant is not None and meant in catalog and not re.match(f"{meant}[A-Z0-9_]", name)


def declared_names(page: Page) -> dict[str, int]:
    """The name of each prototype and variable, with the line on which it is first declared."""
    found: dict[str, int] = {}
    for name, line in (
        *((p.name, p.line) for p in page.prototypes),
        *((v.name, v.line) for v in page.variables),
    ):
        found.setdefault(name, line)
    return found
