"""One source folder: read, checked and rendered. Asked again, it redoes only what changed.

The later steps are imported late, so that the helpers can start to read before that.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from refgen.model import Diagnostic, Page
from refgen.pipeline.findings import Findings
from refgen.pipeline.preparing import prepare
from refgen.pipeline.sources import ProjectReader, Sources
from refgen.pipeline.workers import Item, Result, share_out, useful_helpers
from refgen.web import site_root

if TYPE_CHECKING:
    from refgen.export.document import PagePart
    from refgen.glsl.catalog import Catalog
    from refgen.pipeline.checking import PageCheck
    from refgen.pipeline.rendering import Files, PageInputs, PageOutput, SiteMaker
    from refgen.source.loader import PageFiles, ReadPage
    from refgen.source.reading import Reading

# Called with what is being done, how much of it is done, and the total.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class JobOptions:
    emulate: bool = True
    base_url: str = ""
    # Off for library callers: helper processes re-import the main script on macOS and Windows.
    parallel: bool = False
    progress: Progress = lambda activity, done, total: None
    drafts: Mapping[Path, bytes] | None = None  # read in place of the files at these real paths


class Project:
    def __init__(self, source: Path, options: JobOptions) -> None:
        self.options = options
        self._base_url = site_root(options.base_url)
        self._reader = ProjectReader(source, options.drafts)
        # By the page's file
        self._pages: dict[str, Page] = {}
        self._checks: dict[str, PageCheck] = {}
        self._outputs: dict[str, tuple[PageInputs, PageOutput]] = {}

    def build(self) -> tuple[Findings, Files]:
        """Read, check and render. The caller writes the files."""
        sources = self._read(None, renders=True)

        from refgen.pipeline.checking import check_page, check_together, findings_of
        from refgen.pipeline.rendering import SiteMaker, whole_site

        site, pages = SiteMaker(sources, self._base_url, self.options.emulate), sources.reference.pages
        inputs = {page.file: site.page_inputs(page) for page in pages}
        parts = {
            file: output.part
            for file, (earlier, output) in self._outputs.items()
            if earlier.of_part == inputs[file].of_part
        }
        self._outputs = {file: kept for file, kept in self._outputs.items() if kept[0] == inputs[file]}
        stale = [
            (page, self._checks.get(page.file), parts.get(page.file))
            for page in _longest_first(pages, self._outputs)
        ]
        shared: Files = {}
        together: list[Diagnostic] = []

        def across_pages() -> None:
            shared.update(site.shared_files())
            together.extend(check_together(sources))

        job = partial(_build_page, partial(check_page, sources, self.options.emulate), site)
        built = self._share_out("Building pages", job, stale, across_pages)
        for (page, _, _), (check, output) in zip(stale, built, strict=True):
            self._checks[page.file], self._outputs[page.file] = check, (inputs[page.file], output)
        files = whole_site([self._outputs[page.file][1] for page in pages], shared)
        return findings_of(sources, self._checks, together), files

    def check(self, only: Collection[Path] | None = None) -> Findings:
        """Check the pages, or those among them that `only` names."""
        sources = self._read(only, renders=False)

        from refgen.pipeline.checking import check_page, check_together, findings_of

        stale = _longest_first(sources.pages, self._checks)
        together: list[Diagnostic] = []
        job = partial(check_page, sources, self.options.emulate)
        checks = self._share_out(
            "Checking pages", job, stale, lambda: together.extend(check_together(sources))
        )
        self._checks.update(zip((page.file for page in stale), checks, strict=True))
        return findings_of(sources, self._checks, together)

    def folders(self) -> set[Path]:
        """Those to watch for changes."""
        return self._reader.folders()

    def _read(self, only: Collection[Path] | None, renders: bool) -> Sources:
        """Read, and forget what was made of the pages that changed."""

        def read_each(catalog: Catalog, read: ReadPage, files: Sequence[PageFiles]) -> list[Reading]:
            def get_ready() -> None:
                if self._helpers(files) and only is None:
                    stems = [file.path.stem for file, _ in files]
                    prepare(catalog, stems, emulates=self.options.emulate, renders=renders)

            return self._share_out("Reading pages", read, files, get_ready)

        self.options.progress("Reading pages", 0, 1)
        sources = self._reader.read(only, read_each)
        earlier, self._pages = self._pages, {page.file: page for page in sources.reference.pages}
        for file, page in earlier.items():
            if self._pages.get(file) is not page:
                self._checks.pop(file, None)
                self._outputs.pop(file, None)
        return sources

    def _helpers(self, items: Sequence[object]) -> int:
        return useful_helpers(len(items)) if self.options.parallel else 0

    def _share_out(
        self, activity: str, job: Callable[[Item], Result], items: Sequence[Item], first: Callable[[], None]
    ) -> list[Result]:
        return share_out(job, items, self._helpers(items), first, partial(self.options.progress, activity))


def _longest_first(pages: Iterable[Page], done: Container[str]) -> list[Page]:
    """Those that are not done, in an order that leaves no process with a slow page at the end."""
    return sorted((page for page in pages if page.file not in done), key=lambda page: -len(page.nodes))


def _build_page(
    check: Callable[[Page], PageCheck], site: SiteMaker, stale: tuple[Page, PageCheck | None, PagePart | None]
) -> tuple[PageCheck, PageOutput]:
    page, checked, part = stale
    checked = checked or check(page)
    return checked, site.page_output(page, checked.evidence, part)
