"""Step three: make every file of the site, for readers and for other programs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from refgen.bundled import TEMPLATES
from refgen.export.document import PagePart, joined, page_part, shares_of
from refgen.export.json_schema import schema
from refgen.export.sphinx import inventory
from refgen.export.words import word_entries
from refgen.glsl.catalog import bundled_catalog
from refgen.model import Page, Reference
from refgen.paths import real_path
from refgen.pipeline.cache import digest, folder_digest
from refgen.pipeline.checking import Checks, PageCheck
from refgen.pipeline.last_run import Files
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Task, Work
from refgen.render.editions import Editions
from refgen.render.frame import Switch
from refgen.render.renderer import Renderer
from refgen.settings import SiteSettings
from refgen.web import site_root


class Rendering:
    """Tasks for each page's files and its part of the export, and the whole site once those are done."""

    def __init__(
        self,
        checks: Checks,
        renderer: Renderer,
        page_switch: Callable[[Page], Switch | None] = lambda page: None,
        list_switch: Callable[[str], Switch | None] = lambda file: None,
    ) -> None:
        self._checks, self._renderer, self._list_switch = checks, renderer, list_switch
        self._pages = _page_tasks(checks, renderer, page_switch)
        self._parts = _export_tasks(checks.sources, renderer.base_url)
        self.tasks: list[Task[Any]] = [*self._pages, *self._parts]

    def files(self, work: Work) -> Files:
        sources = self._checks.sources
        reference, catalog = sources.reference, sources.catalog
        # These show something of every page, so any change calls for them again.
        # They come first, since the helpers are at work on the pages.
        shared = self._renderer.shared_files(self._list_switch, partial(self._checks.evidence, work))
        shared["builtins.schema.json"] = schema(catalog).encode()
        shared["objects.inv"] = inventory(reference, catalog, sources.config.site.title)
        words = word_entries(reference, catalog, self._renderer.base_url, None)
        shared["builtins.json"] = joined([work.result(task) for task in self._parts], words)
        files: Files = {}
        for task in self._pages:
            files |= work.result(task)
        return files | shared  # in this order, since no redirect may take the place of a shared file


class EditionsRenderer:
    """Gives each edition the links to the others, and makes the files above them that lead to them all."""

    def __init__(self, site: SiteSettings, sources: Mapping[str, Sources], options: JobOptions) -> None:
        root = site_root(options.base_url)
        self._renderers = {
            name: renderer_for(each, replace(options, base_url=root and f"{root}{name}/"))
            for name, each in sources.items()
        }
        self._editions = Editions(site.title, self._renderers)
        self._top = Renderer(Reference(()), bundled_catalog(), root, options.emulate, site)

    def top_files(self) -> Files:
        return self._top.top_files(self._renderers)

    def rendering(self, name: str, checks: Checks) -> Rendering:
        switches = partial(self._editions.page_switch, name), partial(self._editions.list_switch, name)
        return Rendering(checks, self._renderers[name], *switches)


def renderer_for(sources: Sources, options: JobOptions) -> Renderer:
    site, disk = sources.config.site, options.cache.disk
    return Renderer(sources.reference, sources.catalog, options.base_url, options.emulate, site, disk)


def _page_tasks(
    checks: Checks, renderer: Renderer, switch_of: Callable[[Page], Switch | None]
) -> list[Task[Files]]:
    sources, site = checks.sources, checks.sources.config.site
    folder = real_path(site.folder) if site.edit_url else Path()
    common = digest(site, folder, renderer.base_url, sources.catalog_digest, folder_digest(TEMPLATES))
    tasks = []
    for page in sources.reference.pages:
        switch, check = switch_of(page), checks.tasks[page.key]
        key = digest("render", common, check.key, renderer.page_inputs(page), switch)
        tasks.append(Task(key, partial(_page_files, renderer, page, switch), check.size, needs=check.key))
    return tasks


def _page_files(renderer: Renderer, page: Page, switch: Switch | None, check: PageCheck) -> Files:
    return renderer.page_files(page, check.evidence, switch)


def _export_tasks(sources: Sources, base_url: str) -> list[Task[PagePart]]:
    """Apart from a page's files, which also change with the pages that it links to."""
    shares = shares_of(sources.reference, sources.catalog, base_url)
    tasks = []
    for page in sources.reference.pages:
        key = digest("export", sources.digests[page.key], sources.catalog_digest, shares[page.key])
        tasks.append(Task(key, partial(page_part, page, shares[page.key], sources.catalog), len(page.nodes)))
    return tasks
