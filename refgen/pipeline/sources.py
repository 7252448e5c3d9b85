"""Step one: read a project's settings, its catalog and its pages."""

import os
from collections.abc import Collection, Mapping
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from refgen.addresses import MANIFEST, url_of
from refgen.bundled import PAGES
from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.rows import CatalogError
from refgen.glsl.errors import LibraryError
from refgen.inputs import Inputs
from refgen.model import Diagnostic, Page, Reference
from refgen.pipeline.catalogs import CatalogReader
from refgen.pipeline.config import Config, config_for
from refgen.source.loader import Loader, ReadEach, one_by_one
from refgen.source.rules import INVALID_CATALOG, INVALID_LIBRARY
from refgen.spelling import did_you_mean
from refgen.web import site_root


class Sources(NamedTuple):
    config: Config
    catalog: Catalog
    reference: Reference
    pages: tuple[Page, ...]  # the project's own, or those of them that were asked for
    diagnostics: tuple[Diagnostic, ...]  # from reading them
    bundled: frozenset[str] = frozenset()  # the files of the pages of refgen's own that the site adds


class ProjectReader:
    """Asked again, it gives the same objects for what has not changed."""

    def __init__(self, source: Path, drafts: Mapping[Path, bytes] | None = None) -> None:
        self._source = source
        self._drafts = drafts
        self._catalogs = CatalogReader()
        self._loaded: tuple[Catalog, Loader] | None = None
        self._bundled: Reference | None = None
        self._named: set[Path] = set()  # by refgen.toml

    def read(self, only: Collection[Path] | None = None, read_each: ReadEach = one_by_one) -> Sources:
        """Read every page, and ask for them all or for those that `only` names."""
        inputs = Inputs()
        try:
            config = config_for(self._source, inputs)
        finally:
            self._named.update(Path(name) for name, found in inputs.used.items() if found.content)
        try:
            catalog = self._catalogs.read(config.library)
        except CatalogError as error:
            return _stopped_by(INVALID_CATALOG.at(error.file, error.line, error.cause), config)
        except LibraryError as error:
            return _stopped_by(INVALID_LIBRARY.at(str(error.file), error.line, error.message), config)
        if not (self._loaded and self._loaded[0] is catalog):
            self._loaded = catalog, Loader(self._source, catalog, self._drafts)
        reference = self._loaded[1].load(read_each)
        pages, diagnostics = reference.pages, reference.diagnostics
        if only is not None:
            chosen = set(map(_without_suffix, only))  # a page and its examples share a stem
            pages = tuple(page for page in pages if _without_suffix(page.file) in chosen)
            diagnostics = tuple(found for found in diagnostics if _without_suffix(found.file) in chosen)
        if not pages and not diagnostics:
            raise RefgenError(f"{self._source} has no pages: no refentry in an .xml, .xhtml or .html file")
        whole = _with_aliases(self._with_builtins(reference, config, read_each), config)
        bundled = frozenset(page.file for page in whole.pages[len(reference.pages) :])
        return Sources(config, catalog, whole, pages, diagnostics, bundled)

    def folders(self) -> set[Path]:
        """Every folder in which a change may alter what `read` gives."""
        found = {path.resolve().parent for path in self._named | self._catalogs.files}
        for top in (self._source, *self._named):
            found.add(top.resolve())
            for parent, folders, files in os.walk(top.resolve()):
                folders[:] = [name for name in folders if not name.startswith(".")]
                if MANIFEST not in files:
                    found.add(Path(parent))
        return found

    def _with_builtins(self, own: Reference, config: Config, read_each: ReadEach) -> Reference:
        """The bundled pages, or links to them. A page of the project's own takes the place of one."""
        site = config.site
        if not (site.has_builtins or site.builtins_url):
            return own
        self._bundled = self._bundled or Loader(PAGES, bundled_catalog()).load(read_each)
        if site.builtins_url:
            root, pages = site_root(site.builtins_url), self._bundled.pages_by_name
            return replace(own, elsewhere={name: root + url_of(f"{pages[name].stem}.html") for name in pages})
        taken = {page.stem.casefold() for page in own.pages}
        added = (page for page in self._bundled.pages if page.stem.casefold() not in taken)
        return replace(own, pages=(*own.pages, *added))


def _with_aliases(reference: Reference, config: Config) -> Reference:
    if not config.site.aliases or not config.table:
        return reference
    table, known = config.table.table("site").table("aliases"), reference.pages_by_name
    if not (reference.is_partial or reference.unreadable):
        for alias, name in config.site.aliases.items():
            if name not in known:
                raise table.refusal(alias, f"no page documents {name}{did_you_mean(name, known)}")
            if alias in known:
                raise table.refusal(alias, f"{alias} cannot be an alias: {known[alias].file} documents it")
    return replace(reference, aliases=config.site.aliases)


def _stopped_by(fault: Diagnostic, config: Config) -> Sources:
    """No page is checked without the library, since each would be blamed for its absence."""
    return Sources(config, bundled_catalog(), Reference((), (fault,), (fault.file,)), (), (fault,))


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem
