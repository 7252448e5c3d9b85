"""Step three: make every file of the site, for readers and for other programs."""

from functools import partial
from pathlib import Path

from refgen.bundled import TEMPLATES
from refgen.export.document import PagePart, joined, page_part, shares_of
from refgen.export.json_schema import schema
from refgen.export.sphinx import inventory
from refgen.paths import real_path
from refgen.pipeline.cache import digest, folder_digest
from refgen.pipeline.checking import Checked
from refgen.pipeline.last_run import Files
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Task, Work
from refgen.render.renderer import Renderer


def render(sources: Sources, checked: Checked, options: JobOptions) -> Files:
    reference, catalog, site = sources.reference, sources.catalog, sources.config.site
    renderer = Renderer(reference, catalog, options.base_url, options.emulate, site)
    pages, parts = _page_tasks(sources, checked, renderer, options), _export_tasks(sources, options)
    with Work("Rendering pages", [*pages, *parts], options) as work:
        # These show something of every page, so any change calls for them again.
        shared = renderer.shared_files()
        shared["builtins.schema.json"] = schema(catalog).encode()
        shared["objects.inv"] = inventory(reference, catalog, site.title)
        shared["builtins.json"] = joined([work.result(task) for task in parts])
        files: Files = {}
        for task in pages:
            files |= work.result(task)
    return files | shared  # in this order, since no redirect may take the place of a shared file


def _page_tasks(
    sources: Sources, checked: Checked, renderer: Renderer, options: JobOptions
) -> list[Task[Files]]:
    site = sources.config.site
    folder = real_path(site.folder) if site.edit_url else Path()
    common = digest(site, folder, options.base_url, sources.catalog_digest, folder_digest(TEMPLATES))
    tasks = []
    for page in sources.reference.pages:
        key = digest("render", common, checked.digests[page.key], renderer.page_inputs(page))
        work = partial(renderer.page_files, page, checked.evidence[page.key])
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
