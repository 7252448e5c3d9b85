"""One source folder: read, checked and rendered. Asked again, it redoes only what changed."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path

from refgen.model import Page
from refgen.pipeline.checking import CheckedPage, check_pages, check_together, findings_of
from refgen.pipeline.findings import Findings
from refgen.pipeline.rendering import Files, SiteRenderer
from refgen.pipeline.sources import ProjectReader, Sources
from refgen.pipeline.workers import Start, useful_workers, workers_on
from refgen.web import site_root

# Called with what is being done, how much of it is done, and the total.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class JobOptions:
    emulate: bool = True
    base_url: str = ""
    # Off for library callers: worker processes re-import the main script on macOS and Windows.
    parallel: bool = False
    progress: Progress = lambda activity, done, total: None
    drafts: Mapping[Path, bytes] | None = None  # read in place of the files at these real paths


class Project:
    def __init__(self, source: Path, options: JobOptions) -> None:
        self.options = options
        self._reader = ProjectReader(source, options.drafts)
        self._renderer = SiteRenderer(site_root(options.base_url), options.emulate)
        self._checked: dict[str, CheckedPage] = {}  # by the page's file

    def build(self) -> tuple[Findings, Files]:
        """Read, check and render. The caller writes the files."""
        sources = self._read()
        pages = (*sources.pages, *sources.bundled)
        for name in sources.reference.pages_by_name:
            sources.catalog.lookup(name)  # every process needs these, and workers that fork inherit them
        with self._workers(sources, pages) as start:
            checked = self._check(sources, pages, start)
            together = start(check_together)
            files = self._renderer.render(sources, checked, start)
            return findings_of(sources, self._checked, together()), files

    def check(self, only: Collection[Path] | None = None) -> Findings:
        """Check the pages, or those among them that `only` names."""
        sources = self._read(only)
        with self._workers(sources, sources.pages) as start:
            checked = self._check(sources, sources.pages, start)
            together = check_together(sources)  # while the workers are busy
            return findings_of(sources, {each.page.file: each for each in checked}, together)

    def folders(self) -> set[Path]:
        """Those to watch for changes."""
        return self._reader.folders()

    def _read(self, only: Collection[Path] | None = None) -> Sources:
        """Read, and forget the checks of pages that changed."""
        self.options.progress("Reading pages", 0, 1)
        sources = self._reader.read(only)
        current = set(map(id, sources.reference.pages))
        self._checked = {file: each for file, each in self._checked.items() if id(each.page) in current}
        return sources

    def _workers(self, sources: Sources, pages: Sequence[Page]) -> AbstractContextManager[Start]:
        changed = sum(page.file not in self._checked for page in pages) if self.options.parallel else 0
        return workers_on(sources, useful_workers(changed, self.options.emulate))

    def _check(self, sources: Sources, pages: Sequence[Page], start: Start) -> Iterator[CheckedPage]:
        earlier, self._checked = self._checked, {}

        def note(count: int, checked: CheckedPage) -> CheckedPage:
            self._checked[checked.page.file] = checked
            self.options.progress("Checking pages", count, len(pages))
            return checked

        results = check_pages(sources, pages, earlier, start, self.options.emulate)
        return (note(count, checked) for count, checked in enumerate(results, 1))
