"""The group of the index that each page belongs to."""

import re

from refgen.glsl.catalog import Catalog
from refgen.model import Page

_GUIDES, _API, _OTHER = "Guides", "OpenGL API", "Other pages"
_API_FUNCTION = re.compile(r"gl[A-Z]")


def family(page: Page, catalog: Catalog) -> str:
    """Its title: that of the page's folder or, where it has none, of its built-in's family."""
    if page.is_guide:
        return _GUIDES
    name = page.names[0].text if page.names else page.stem
    builtin = catalog.lookup(name)
    if not (folder := page.family or (builtin and builtin.family)):
        return _API if _API_FUNCTION.match(name) else _OTHER
    words = re.sub(r"[-_]", " ", folder).replace("/", ": ")
    return catalog.families.get(folder) or words[0].upper() + words[1:]


def family_order(title: str, catalog: Catalog) -> tuple[int, str]:
    """Guides come first, and a folder that is not one of the catalog's families comes last."""
    known = [_GUIDES, *catalog.families.values(), _API, _OTHER]
    return known.index(title) if title in known else len(known), title


def family_anchor(title: str) -> str:
    return title.replace(" ", "-")
