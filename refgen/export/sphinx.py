"""A Sphinx `objects.inv`, so that other manuals can link here with intersphinx."""

import zlib

from refgen.addresses import Addresses
from refgen.export.names import exported_names, kind_of
from refgen.glsl.catalog import Catalog
from refgen.model import Reference
from refgen.settings import DEFAULT_TITLE

_ROLES = {
    "struct": "c:struct",
    "macro": "c:macro",
    "function": "c:function",
    "variable": "c:member",
    "constant": "c:member",
    "statement": "c:macro",
}
_HEADER = """# Sphinx inventory version 2
# Project: {}
# Version:\x20
# The remainder of this file is compressed using zlib.
"""


def inventory(reference: Reference, catalog: Catalog, site_title: str = DEFAULT_TITLE) -> bytes:
    """Built-ins are in the C domain, the nearest that Sphinx has; pages are documents."""
    addresses = Addresses(reference)
    lines = [
        f"{name} {_ROLES[kind_of(name, page, catalog)]} 1 {addresses.url(page)} -\n"
        for name, page in sorted(exported_names(reference, catalog).items())
    ]
    lines += [
        f"{page.stem} std:doc -1 {addresses.url(page)} {' '.join(page.title.split())}\n"
        for page in reference.pages
    ]
    return _HEADER.format(" ".join(site_title.split())).encode() + zlib.compress("".join(lines).encode())
