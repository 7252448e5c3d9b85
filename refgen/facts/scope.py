"""What a reference is about, so that its site shows only what fits its pages."""

from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.library import LIBRARY
from refgen.glsl.catalog.support import LANGUAGES, ShadingLanguage
from refgen.model import Reference

_MANY_EXTENSION_NAMES = 10


class Scope(NamedTuple):
    languages: tuple[ShadingLanguage, ...]  # whose versions it shows
    is_about_glsl: bool  # most of its names are built-ins
    covers_extensions: bool  # it documents many built-ins that only an extension has


def scope_of(reference: Reference, catalog: Catalog) -> Scope:
    tabled = {table.language for page in reference.pages for table in page.version_tables}
    is_embedded = bool(tabled) and tabled <= {"essl", "gles"}
    names = {name.text for page in reference.pages for name in page.names}
    written = {name.text for page in reference.pages if not page.is_generated for name in page.names}
    builtins = [catalog[name] for name in written if name in catalog and LIBRARY not in catalog[name].traits]
    return Scope(
        languages=("essl",) if is_embedded else LANGUAGES,
        is_about_glsl=2 * len(builtins) > len(names),
        covers_extensions=sum(not builtin.is_core for builtin in builtins) >= _MANY_EXTENSION_NAMES,
    )
