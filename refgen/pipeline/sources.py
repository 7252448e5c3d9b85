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
from refgen.pipeline.catalogs import ProjectCatalog, finding_for, read_catalog
from refgen.pipeline.config import Config, config_for
from refgen.pipeline.editions import Edition, editions_in
from refgen.pipeline.libraries import add_library, find_library
from refgen.pipeline.options import JobOptions
from refgen.pipeline.workers import Task, Work
from refgen.source.loader import Origin, PageFiles, ReadPage, peek, read_folder
from refgen.source.reading import Reading
from refgen.source.rules import INVALID_CATALOG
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
        own = read_catalog(config.library, inputs, options)
    except CatalogError as error:
        return _stopped_by([INVALID_CATALOG.at(error.file, error.line, error.cause)], config)
    if own.prelude and own.prelude.failure:
        return _stopped_by(sorted(map(finding_for, own.prelude.faults)), config)
    sources = _read_own(source, own, config, options, inputs)
    if only is not None:
        chosen = set(map(_without_suffix, only))  # a page and its examples share a stem
        pages = [
            page for page in sources.pages if not chosen.isdisjoint(map(_without_suffix, _files_of(page)))
        ]
        diagnostics = (found for found in sources.diagnostics if _without_suffix(found.file) in chosen)
        sources = sources._replace(pages=tuple(pages), diagnostics=tuple(diagnostics))
    if not sources.pages and not sources.diagnostics:
        cause = "no refentry in an .xml, .xhtml or .html file, and no declaration in a .glsl file"
        raise RefgenError(f"{source} has no pages: {cause}")
    return _with_aliases(_with_builtins(sources, options, inputs))


def read_editions(editions: Sequence[Edition], options: JobOptions, inputs: Inputs) -> dict[str, Sources]:
    """By the edition's name."""
    read_ones = {}
    for edition in editions:
        sources = read(edition.folder, options, inputs)
        read_ones[edition.name] = sources._replace(config=edition.settings(sources.config))
    if sharing := [each for each in read_ones.values() if each.config.editions]:
        check_aliases(sharing[0].config, [each.reference for each in sharing])
    return read_ones


def load(source: Path, options: JobOptions | None = None) -> Sources:
    """The project's own pages, for commands that check nothing.

    Raises RefgenError if it has no catalog, or if it has editions.
    """
    inputs, options = Inputs(), options or JobOptions()
    if editions := editions_in(source, inputs):
        folders = ", ".join(str(edition.folder) for edition in editions)
        raise RefgenError(f"{source} has editions, so give the folder of one: {folders}")
    config = config_for(source, inputs)
    return _read_own(source, project_catalog(config, inputs, options), config, options, inputs)


def peek_at(source: Path, stem: str) -> tuple[Page, Catalog] | None:
    """One page, if it can be had without reading the others."""
    inputs = Inputs()
    config = config_for(source, inputs)
    catalog = project_catalog(config, inputs, JobOptions()).catalog
    page = None if find_library(source, config, inputs).shaders else peek(source, catalog, stem)
    return (page, catalog) if page else None


def project_catalog(config: Config, inputs: Inputs, options: JobOptions) -> ProjectCatalog:
    """Raises CatalogError for a bad line of a `.def` file, and LibraryError if the `sources` are invalid."""
    own = read_catalog(config.library, inputs, options)
    if own.prelude and (fault := own.prelude.failure):
        raise LibraryError(fault.message, fault.line, fault.file)
    return own


def _read_own(
    source: Path, own: ProjectCatalog, config: Config, options: JobOptions, inputs: Inputs
) -> Sources:
    folder = find_library(source, config, inputs)
    reference, origins = _read_pages(source, own, options, inputs, among_code=bool(folder.shaders))
    digests = {key: digest(origin, own.digest) for key, origin in origins.items()}
    catalog, catalog_digest = own.catalog, own.digest
    parts = {path for origin in origins.values() for path in origin.inputs}  # which pages print
    if shaders := [file for file in folder.shaders if str(file.path) not in parts]:
        folder = folder._replace(shaders=shaders)
        reference, catalog, digests, catalog_digest = add_library(
            folder, reference, digests, own, config, options, inputs
        )
    notes = map(finding_for, own.prelude.faults if own.prelude else ())
    diagnostics = tuple(sorted({*reference.diagnostics, *notes}))
    return Sources(config, catalog, reference, reference.pages, diagnostics, digests, catalog_digest)


def _read_pages(
    source: Path, catalog: ProjectCatalog, options: JobOptions, inputs: Inputs, *, among_code: bool = False
) -> tuple[Reference, dict[str, Origin]]:
    def read_each(root: Path, read_page: ReadPage, files: Sequence[PageFiles]) -> list[Reading]:
        tasks = [Task(digest("read", root, each, catalog.digest), partial(read_page, each)) for each in files]
        # What a page includes is known only once it is read.
        with Work("Reading pages", tasks, options, lambda reading: inputs.match(reading.inputs)) as work:
            return [work.result(task) for task in tasks]

    return read_folder(source, catalog.catalog, inputs, read_each, among_code=among_code)


def _files_of(page: Page) -> set[str]:
    return {page.file, *(section.file for section in page.sections)}


def _with_builtins(sources: Sources, options: JobOptions, inputs: Inputs) -> Sources:
    """Add the bundled pages, or links to them. A page of the project's own takes the place of one."""
    site, own = sources.config.site, sources.reference
    if not (site.has_builtins or site.builtins_url):
        return sources
    bundled, origins = _read_pages(PAGES, ProjectCatalog(bundled_catalog()), options, inputs)
    digests = {key: digest(origin) for key, origin in origins.items()}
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
    if not config.site.aliases:
        return sources
    known, aliases = reference.pages_by_name, config.site.aliases
    if config.editions:  # each takes those that fit it
        aliases = {alias: name for alias, name in aliases.items() if name in known and alias not in known}
    else:
        check_aliases(config, [reference])
    return sources._replace(reference=replace(reference, aliases=aliases))


def check_aliases(config: Config, references: Sequence[Reference]) -> None:
    """Raises RefgenError for an alias that fits none of `references`."""
    if not config.table or any(each.is_partial or each.unreadable for each in references):
        return
    table = config.table.table("site").table("aliases")
    for alias, name in config.site.aliases.items():
        if any(alias in each.aliases for each in references):
            continue
        having = [each.pages_by_name for each in references if name in each.pages_by_name]
        if not having:
            known = {other for each in references for other in each.pages_by_name}
            raise table.refusal(alias, f"no page documents {name}{did_you_mean(name, known)}")
        if alias in having[0]:
            raise table.refusal(alias, f"{alias} cannot be an alias: {having[0][alias].file} documents it")


def _stopped_by(faults: Sequence[Diagnostic], config: Config) -> Sources:
    """No page is checked without the library, since each would be blamed for its absence."""
    reference = Reference((), tuple(faults), tuple(fault.file for fault in faults))
    return Sources(config, bundled_catalog(), reference, (), reference.diagnostics, {})


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem
