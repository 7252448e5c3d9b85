"""The steps of `build` and `check`, in order. Each redoes only what the cache lacks."""

from collections.abc import Sequence
from pathlib import Path

from refgen.errors import RefgenError
from refgen.inputs import Inputs
from refgen.paths import is_inside
from refgen.pipeline.checking import Checks, check_across_pages
from refgen.pipeline.config import config_for
from refgen.pipeline.editions import Edition, editions_in
from refgen.pipeline.findings import Findings
from refgen.pipeline.last_run import Site
from refgen.pipeline.options import JobOptions
from refgen.pipeline.rendering import EditionsRenderer, Rendering, renderer_for
from refgen.pipeline.sources import read, read_editions
from refgen.pipeline.workers import Work


def make_site(source: Path, options: JobOptions, inputs: Inputs | None = None) -> Site:
    """`inputs` gains every file and folder that is looked at, even if the job then fails."""
    inputs = inputs or Inputs(options.drafts)
    if editions := editions_in(source, inputs):
        return _site_of_editions(source, editions, options, inputs)
    sources = read(source, options, inputs)
    checks = Checks(sources, sources.reference.pages, options)
    return _built(checks, Rendering(checks, renderer_for(sources, options)), options)


def _built(checks: Checks, rendering: Rendering, options: JobOptions) -> Site:
    """A page is rendered right after its check, while this process does what depends on every page."""
    with Work("Building pages", [*checks.tasks.values(), *rendering.tasks], options) as work:
        across_pages = check_across_pages(checks.sources)
        files = rendering.files(work)
        return Site(checks.findings(work, across_pages), files)


def _site_of_editions(source: Path, editions: Sequence[Edition], options: JobOptions, inputs: Inputs) -> Site:
    """All are read first, since each page links to its like in the others."""
    every = read_editions(editions, options, inputs)
    renderer = EditionsRenderer(config_for(source, inputs).site, every, options)
    found, files = [], renderer.top_files()
    for name, sources in every.items():
        checks = Checks(sources, sources.reference.pages, options)
        site = _built(checks, renderer.rendering(name, checks), options)
        files |= {f"{name}/{file}": content for file, content in site.files.items()}
        found.append(site.findings)
    return Site(Findings.merged(found), files)


def check_paths(paths: Sequence[Path], options: JobOptions, inputs: Inputs | None = None) -> Findings:
    """Check folders and files."""
    inputs = inputs or Inputs(options.drafts)
    found = []
    for source, only in _sources_of(paths, inputs):
        editions = read_editions(editions_in(source, inputs), options, inputs)
        for sources in editions.values() or [read(source, options, inputs, only)]:
            checks = Checks(sources, sources.pages, options)
            with Work("Checking pages", checks.tasks.values(), options) as work:
                found.append(checks.findings(work, check_across_pages(sources)))
    return Findings.merged(found)


def _sources_of(paths: Sequence[Path], inputs: Inputs) -> list[tuple[Path, list[Path] | None]]:
    """Each folder, and each other file with those beside it: the files of one folder are read together."""
    folders = {path.resolve(): path for path in paths if path.is_dir()}
    files_by_folder: dict[Path, list[Path]] = {}
    for path in paths:
        inputs.add(path)
        if not path.exists():
            raise RefgenError(f"{path}: no such file or folder")
        if not path.is_dir() and not any(is_inside(path, folder) for folder in folders):
            files_by_folder.setdefault(path.parent.resolve(), []).append(path)
    whole = [(folder, None) for folder in folders.values()]
    return [*whole, *((files[0], files) for files in files_by_folder.values())]
