"""A project's catalog: the bundled one, with its `.def` files and its GLSL library laid over it."""

from pathlib import Path
from typing import NamedTuple

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.library import LibraryFiles, with_library
from refgen.inputs import Fingerprints, Inputs
from refgen.pipeline.cache import Cache, digest
from refgen.pipeline.config import config_for
from refgen.settings import LibrarySettings


class ProjectCatalog(NamedTuple):
    catalog: Catalog
    digest: str = ""  # of all that the project adds to the bundled catalog


def catalog_for(source: Path) -> Catalog:
    """The catalog that the pages in `source` are checked against."""
    return catalog_of(config_for(source).library, Inputs())


def catalog_of(settings: LibrarySettings, inputs: Inputs) -> Catalog:
    """Raises CatalogError for a bad line of a `.def` file, and LibraryError for invalid GLSL."""
    catalog = bundled_catalog()
    for path in (*settings.catalog, *settings.sources):
        inputs.add(path)
    for path in settings.catalog:
        catalog = catalog.overlaid(path)
    if settings.sources:
        within = [settings.folder] if settings.folder else []
        files = LibraryFiles(settings.sources, settings.include, within=within)
        try:
            catalog = with_library(catalog, files, settings.defines)
        finally:
            inputs.update(files.inputs.used)
    return catalog


def read_catalog(settings: LibrarySettings, inputs: Inputs, cache: Cache) -> ProjectCatalog:
    """The same object until a setting or a file changes, since a catalog keeps the entries it has read."""
    if not (settings.catalog or settings.sources):
        return ProjectCatalog(bundled_catalog())
    key = digest("catalog", settings)
    kept: tuple[Catalog, Fingerprints] | None = cache.get(key)
    if kept is None or not inputs.match(kept[1]):
        own = Inputs()
        try:
            kept = catalog_of(settings, own), own.used
        finally:
            inputs.update(own.used)
        cache.keep(key, kept)
    inputs.update(kept[1])
    return ProjectCatalog(kept[0], digest(key, kept[1]))
