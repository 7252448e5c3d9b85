"""A project's own GLSL. Its functions join the catalog, and its structs, constants and macros come along."""

from collections.abc import Mapping

from refgen.glsl.catalog import Catalog
from refgen.glsl.errors import LibraryError
from refgen.glsl.library.contents import CompiledLibrary
from refgen.glsl.library.files import LibraryFiles
from refgen.glsl.library.modules import Settings
from refgen.glsl.library.units import Compiler
from refgen.glsl.syntax.preprocess import NO_DEFINES

__all__ = ["LibraryFiles", "with_library"]


def with_library(catalog: Catalog, files: LibraryFiles, defines: Mapping[str, str] = NO_DEFINES) -> Catalog:
    """`catalog` with the sources of `files` added. Raises LibraryError if they do not compile."""
    unit = Compiler(Settings(catalog, files, defines), {}).compile(None)
    for fault in unit.faults[:1]:
        raise LibraryError(fault.message, fault.line, fault.file)
    library = CompiledLibrary(catalog, unit, {})
    return library.catalog_of(library.everything)
