"""Step three: make every file of the site, for readers and for other programs."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from refgen.bundled import TEMPLATES
from refgen.export.document import PagePart, joined, page_part, shares_of
from refgen.export.json_schema import schema
from refgen.export.sphinx import inventory
from refgen.export.words import word_entries
from refgen.glsl.catalog import bundled_catalog
from refgen.model import Page, Reference
from refgen.paths import real_path
from refgen.pipeline.cache import digest, folder_digest
from refgen.pipeline.checking import Checked
from refgen.pipeline.last_run import Files
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Task, Work
from refgen.render.editions import Editions
from refgen.render.frame import Switch
from refgen.render.renderer import Renderer
from refgen.settings import SiteSettings
from refgen.web import site_root


def render(sources: Sources, checked: Checked, options: JobOptions) -> Files:
    return _files(sources, checked, _renderer(sources, options), options)


class EditionsRenderer:
    """Puts each edition in the folder of its name, and above them the files that lead to them all."""

    def __init__(self, site: SiteSettings, sources: Mapping[str, Sources], options: JobOptions) -> None:
        root = site_root(options.base_url)
        self._options = {name: replace(options, base_url=root and f"{root}{name}/") for name in sources}
        self._renderers = {name: _renderer(each, self._options[name]) for name, each in sources.items()}
        self._editions = Editions(site.title, self._renderers)
        self._top = Renderer(Reference(()), bundled_catalog(), root, options.emulate, site)

    def top_files(self) -> Files:
        return self._top.top_files(self._renderers)

    def render(self, name: str, checked: Checked) -> Files:
        switches = partial(self._editions.page_switch, name), partial(self._editions.list_switch, name)
        files = _files(checked.sources, checked, self._renderers[name], self._options[name], *switches)
        return {f"{name}/{file}": content for file, content in files.items()}


def _renderer(sources: Sources, options: JobOptions) -> Renderer:
    return Renderer(
        sources.reference, sources.catalog, options.base_url, options.emulate, sources.config.site
    )


def _files(
    sources: Sources,
    checked: Checked,
    renderer: Renderer,
    options: JobOptions,
    page_switch: Callable[[Page], Switch | None] = lambda page: None,
    list_switch: Callable[[str], Switch | None] = lambda file: None,
) -> Files:
    reference, catalog, site = sources.reference, sources.catalog, sources.config.site
    # These show something of every page, so any change calls for them again.
    # They come first, since they need not wait for the checks.
    shared = renderer.shared_files(list_switch, checked.evidence)
    parts = _export_tasks(sources, options)
    pages = _page_tasks(sources, checked, renderer, options, page_switch)
    with Work("Rendering pages", [*pages, *parts], options) as work:
        shared["builtins.schema.json"] = schema(catalog).encode()
        shared["objects.inv"] = inventory(reference, catalog, site.title)
        words = word_entries(reference, catalog, site_root(options.base_url), None)
        shared["builtins.json"] = joined([work.result(task) for task in parts], words)
        files: Files = {}
        for task in pages:
            files |= work.result(task)
    return files | shared  # in this order, since no redirect may take the place of a shared file


def _page_tasks(
    sources: Sources,
    checked: Checked,
    renderer: Renderer,
    options: JobOptions,
    switch_of: Callable[[Page], Switch | None],
) -> list[Task[Files]]:
    site = sources.config.site
    folder = real_path(site.folder) if site.edit_url else Path()
    common = digest(site, folder, options.base_url, sources.catalog_digest, folder_digest(TEMPLATES))
    tasks = []
    for page in sources.reference.pages:
        switch = switch_of(page)
        key = digest("render", common, checked.digest(page), renderer.page_inputs(page), switch)
        work = partial(renderer.page_files, page, checked.evidence(page), switch)
        tasks.append(Task(key, work, len(page.nodes)))
    return tasks


def _export_tasks(sources: Sources, options: JobOptions) -> list[Task[PagePart]]:
    """Apart from a page's files, which also change with the pages that it links to."""
    shares = shares_of(sources.reference, sources.catalog, options.base_url)
    tasks = []
    for page in sources.reference.pages:
        key = digest("export", sources.digests[page.key], sources.catalog_digest, shares[page.key])
        tasks.append(Task(key, partial(page_part, page, shares[page.key], sources.catalog), len(page.nodes)))
    return tasks
