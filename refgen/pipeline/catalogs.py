"""A project's catalog: the bundled one, with its `.def` files and its GLSL library laid over it."""

from pathlib import Path

from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.pipeline.config import config_for
from refgen.settings import LibrarySettings


def catalog_for(source: Path) -> Catalog:
    """The catalog that the pages in `source` are checked against."""
    return CatalogReader().read(config_for(source).library)


class CatalogReader:
    """Asked again, it gives the same catalog unless a setting or one of its files has changed."""

    def __init__(self) -> None:
        self.files: set[Path] = set()  # every one that it has read
        self._made: tuple[object, Catalog] | None = None

    def read(self, settings: LibrarySettings) -> Catalog:
        """Raises CatalogError for a bad line of a `.def` file, and LibraryError for invalid GLSL."""
        self.files.update(settings.catalog, settings.sources)
        if self._made and self._made[0] == (settings, self._contents()):
            return self._made[1]
        self._made, before = None, self._contents()
        catalog = bundled_catalog()
        for path in settings.catalog:
            catalog = catalog.overlaid(path)
        if settings.sources:
            from refgen.glsl.library import LibraryFiles, with_library  # brings in NumPy

            within = [settings.folder] if settings.folder else []
            files = LibraryFiles(settings.sources, settings.include, within=within)
            try:
                catalog = with_library(catalog, files, settings.defines)
            finally:
                self.files.update(files.files)
        # A file that was saved meanwhile must not count as read.
        self._made = (settings, self._contents() | before), catalog
        return catalog

    def _contents(self) -> dict[Path, bytes]:
        return {path: path.read_bytes() for path in self.files if path.is_file()}
