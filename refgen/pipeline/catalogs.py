"""A project's catalog: the bundled one, with its `.def` files and the unit of its `sources` laid over it."""

from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.library.contents import CompiledLibrary
from refgen.glsl.library.files import LibraryFiles
from refgen.glsl.library.modules import Fault, Settings
from refgen.glsl.library.units import Compiler, Unit
from refgen.inputs import Fingerprints, Inputs
from refgen.model import Diagnostic
from refgen.paths import is_inside, real_path
from refgen.pipeline.cache import digest
from refgen.pipeline.options import JobOptions
from refgen.pipeline.workers import Task, Work
from refgen.settings import LibrarySettings
from refgen.source import rules

_RULES = {"invalid": rules.INVALID_LIBRARY, "clash": rules.CLASH, "unchecked": rules.UNCOMPILED}


class ProjectCatalog(NamedTuple):
    catalog: Catalog
    digest: str = ""  # of all that the project adds to the bundled catalog
    prelude: Unit | None = None


def read_catalog(settings: LibrarySettings, inputs: Inputs, options: JobOptions) -> ProjectCatalog:
    """Raises CatalogError for a bad line of a `.def` file.

    It is the same object until a setting or a file changes, since a catalog keeps the entries it has read.
    """
    if not (settings.catalog or settings.sources):
        return ProjectCatalog(bundled_catalog())
    key = digest("catalog", settings)
    kept: tuple[ProjectCatalog, Fingerprints] | None = options.cache.get(key)
    if kept is None or not inputs.match(kept[1]):
        own = Inputs()
        try:
            kept = _read(settings, own, options), own.used
        finally:
            inputs.update(own.used)
        options.cache.keep(key, kept)
    inputs.update(kept[1])
    return kept[0]


def _read(settings: LibrarySettings, inputs: Inputs, options: JobOptions) -> ProjectCatalog:
    catalog, prelude = bundled_catalog(), None
    for path in settings.catalog:
        inputs.add(path)
    for path in settings.catalog:
        catalog = catalog.overlaid(path)
    if settings.sources:
        compiler = Compiler(compiler_settings(catalog, settings), {})
        task = Task(digest("prelude", settings, Path.cwd(), inputs.used), lambda: compiler.compile(None))
        with Work("Compiling", [task], options, lambda unit: inputs.match(unit.inputs)) as work:
            prelude = work.result(task)
        inputs.update(prelude.inputs)
        library = CompiledLibrary(catalog, prelude, {})
        catalog = library.catalog_of(library.everything)
    return ProjectCatalog(catalog, digest(settings, inputs.used), prelude)


def compiler_settings(catalog: Catalog, settings: LibrarySettings, root: Path | None = None) -> Settings:
    """`root` is the source folder. With no refgen.toml, the project's folder is the current one."""
    within = [settings.folder] if settings.folder else []
    if root and not within and is_inside(root, real_path(Path())):
        within = [Path()]
    files = LibraryFiles(settings.sources, [*settings.include, *filter(None, [root])], within=within)
    return Settings(catalog, files, settings.defines, settings.version)


def finding_for(fault: Fault) -> Diagnostic:
    return _RULES[fault.kind].at(fault.file, fault.line, fault.message)
