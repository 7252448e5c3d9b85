"""Step one: read a project's settings, its catalog and its pages."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from refgen.addresses import url_of
from refgen.bundled import PAGES
from refgen.errors import RefgenError
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.glsl.catalog.rows import CatalogError
from refgen.glsl.errors import LibraryError
from refgen.inputs import Inputs
from refgen.model import Diagnostic, Page, Reference
from refgen.pipeline.cache import digest
from refgen.pipeline.catalogs import ProjectCatalog, read_catalog
from refgen.pipeline.config import Config, config_for
from refgen.pipeline.options import JobOptions
from refgen.pipeline.workers import Task, Work
from refgen.source.loader import PageFiles, ReadPage, read_folder
from refgen.source.reading import Reading
from refgen.source.rules import INVALID_CATALOG, INVALID_LIBRARY
from refgen.spelling import did_you_mean
from refgen.web import site_root


class Sources(NamedTuple):
    config: Config
    catalog: Catalog
    reference: Reference
    pages: tuple[Page, ...]  # the project's own, or those of them that were asked for
    diagnostics: tuple[Diagnostic, ...]  # from reading them
    digests: Mapping[str, str]  # by a page's key: of all that it was read from, the catalog included
    catalog_digest: str = ""
    bundled: frozenset[str] = frozenset()  # the keys of the pages of refgen's own that the site adds


def read(source: Path, options: JobOptions, inputs: Inputs, only: Collection[Path] | None = None) -> Sources:
    """Read every page, and ask for them all or for those that `only` names."""
    config = config_for(source, inputs)
    try:
        own = read_catalog(config.library, inputs, options.cache)
    except CatalogError as error:
        return _stopped_by(INVALID_CATALOG.at(error.file, error.line, error.cause), config)
    except LibraryError as error:
        return _stopped_by(INVALID_LIBRARY.at(str(error.file), error.line, error.message), config)
    reference, digests = _read_pages(source, own, options, inputs)
    pages, diagnostics = reference.pages, reference.diagnostics
    if only is not None:
        chosen = set(map(_without_suffix, only))  # a page and its examples share a stem
        pages = tuple(page for page in pages if _without_suffix(page.file) in chosen)
        diagnostics = tuple(found for found in diagnostics if _without_suffix(found.file) in chosen)
    if not pages and not diagnostics:
        raise RefgenError(f"{source} has no pages: no refentry in an .xml, .xhtml or .html file")
    sources = Sources(config, own.catalog, reference, pages, diagnostics, digests, own.digest)
    return _with_aliases(_with_builtins(sources, options, inputs))


def _read_pages(
    source: Path, catalog: ProjectCatalog, options: JobOptions, inputs: Inputs
) -> tuple[Reference, dict[str, str]]:
    def read_each(root: Path, read_page: ReadPage, files: Sequence[PageFiles]) -> list[Reading]:
        tasks = [Task(digest("read", root, each, catalog.digest), partial(read_page, each)) for each in files]
        # What a page includes is known only once it is read.
        with Work("Reading pages", tasks, options, lambda reading: inputs.match(reading.inputs)) as work:
            return [work.result(task) for task in tasks]

    reference, origins = read_folder(source, catalog.catalog, inputs, read_each)
    return reference, {key: digest(origin, catalog.digest) for key, origin in origins.items()}


def _with_builtins(sources: Sources, options: JobOptions, inputs: Inputs) -> Sources:
    """Add the bundled pages, or links to them. A page of the project's own takes the place of one."""
    site, own = sources.config.site, sources.reference
    if not (site.has_builtins or site.builtins_url):
        return sources
    bundled, digests = _read_pages(PAGES, ProjectCatalog(bundled_catalog()), options, inputs)
    if site.builtins_url:
        root, pages = site_root(site.builtins_url), bundled.pages_by_name
        elsewhere = {name: root + url_of(f"{page.stem}.html") for name, page in pages.items()}
        return sources._replace(reference=replace(own, elsewhere=elsewhere))
    taken = {page.stem.casefold() for page in own.pages}
    added = [page for page in bundled.pages if page.stem.casefold() not in taken]
    return sources._replace(
        reference=replace(own, pages=(*own.pages, *added)),
        digests={**digests, **sources.digests},
        bundled=frozenset(page.key for page in added),
    )


def _with_aliases(sources: Sources) -> Sources:
    config, reference = sources.config, sources.reference
    if not config.site.aliases or not config.table:
        return sources
    table, known = config.table.table("site").table("aliases"), reference.pages_by_name
    if not (reference.is_partial or reference.unreadable):
        for alias, name in config.site.aliases.items():
            if name not in known:
                raise table.refusal(alias, f"no page documents {name}{did_you_mean(name, known)}")
            if alias in known:
                raise table.refusal(alias, f"{alias} cannot be an alias: {known[alias].file} documents it")
    return sources._replace(reference=replace(reference, aliases=config.site.aliases))


def _stopped_by(fault: Diagnostic, config: Config) -> Sources:
    """No page is checked without the library, since each would be blamed for its absence."""
    return Sources(config, bundled_catalog(), Reference((), (fault,), (fault.file,)), (), (fault,), {})


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem
