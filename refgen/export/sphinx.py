"""A Sphinx `objects.inv`, so that other manuals can link here with intersphinx."""

import zlib

from refgen.addresses import Addresses
from refgen.export.names import exported_names, kind_of
from refgen.glsl.catalog import Catalog
from refgen.model import Reference

_ROLES = {"function": "c:function", "variable": "c:member", "constant": "c:member"}
_HEADER = (
    b"# Sphinx inventory version 2\n"
    b"# Project: GLSL reference\n"
    b"# Version: \n"
    b"# The remainder of this file is compressed using zlib.\n"
)


def inventory(reference: Reference, catalog: Catalog) -> bytes:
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
    return _HEADER + zlib.compress("".join(lines).encode())
