"""One source folder, checked and rendered. Asked again, it redoes only what changed."""

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from refgen.checks import check_alone, check_among_others
from refgen.errors import RefgenError
from refgen.glsl.catalog import bundled_catalog
from refgen.model import Diagnostic, Evidence, Page, Reference, Severity
from refgen.pipeline.config import config_for
from refgen.pipeline.emulation import emulate
from refgen.pipeline.findings import Findings
from refgen.pipeline.workers import Spread, useful_workers, workers_on
from refgen.source import Loader

# Called with what is being done, how much of it is done, and the total.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Options:
    emulate: bool = True
    base_url: str = ""
    # Off for library callers: worker processes re-import the main script on macOS and Windows.
    parallel: bool = False
    progress: Progress = lambda activity, done, total: None


@dataclass
class _PageWork:
    page: Page
    evidence: Evidence
    diagnostics: tuple[Diagnostic, ...]
    files: dict[str, bytes] = field(default_factory=dict)
    rendered_with: Hashable = None


class Project:
    def __init__(self, source: Path, options: Options) -> None:
        self.source = source
        self.options = options
        self.catalog = bundled_catalog()
        self._loader = Loader(source, self.catalog)
        self._done: dict[str, _PageWork] = {}  # by file

    def check(self, only: Collection[Path] | None = None) -> Findings:
        """Check the pages, or those among them that `only` names."""
        reference, pages, reading = self._read(only)
        with self._workers(reference, pages) as spread:
            works = list(self._examine(reference, pages, spread))
        return self._findings(reference, reading, works)

    def build(self) -> tuple[Findings, dict[str, bytes]]:
        """Check the pages, and make every file of the site. This process renders while the workers check."""
        reference, pages, reading = self._read(None)
        with self._workers(reference, pages) as spread:
            examined = self._examine(reference, pages, spread)
            exported = spread(_data_files, [self.options.base_url])

            from refgen.render import Renderer

            renderer = Renderer(
                reference, self.catalog, base_url=self.options.base_url, emulate=self.options.emulate
            )
            files, works = renderer.shared_files(), []
            for work in examined:
                inputs = renderer.page_inputs(work.page)
                if not work.files or inputs != work.rendered_with:
                    work.files, work.rendered_with = renderer.page_files(work.page, work.evidence), inputs
                files |= work.files
                works.append(work)
            files |= next(exported)
        return self._findings(reference, reading, works), files

    def _read(self, only: Collection[Path] | None) -> tuple[Reference, list[Page], list[Diagnostic]]:
        """Everything, then the pages that were asked for and what reading them found."""
        self.options.progress("Reading pages", 0, 1)
        reference = self._loader.load()
        # A page and its examples share a stem, and either file selects both.
        chosen = {_without_suffix(path) for path in only or ()}
        pages = [page for page in reference.pages if only is None or _without_suffix(page.file) in chosen]
        reading = [d for d in reference.diagnostics if only is None or _without_suffix(d.file) in chosen]
        if not pages and not reading:
            raise RefgenError(f"{self.source} has no pages: no refentry in an .xml, .xhtml or .html file")
        return reference, pages, reading

    def _is_done(self, page: Page) -> bool:
        return page.file in self._done and self._done[page.file].page is page

    def _workers(self, reference: Reference, pages: Sequence[Page]) -> AbstractContextManager[Spread]:
        changed = sum(not self._is_done(page) for page in pages)
        return workers_on(
            reference, useful_workers(changed, self.options.emulate) if self.options.parallel else 0
        )

    def _examine(self, reference: Reference, pages: Sequence[Page], spread: Spread) -> Iterator[_PageWork]:
        """Start on the pages that changed now, and give the work of every page as it is asked for."""
        self._done = {page.file: self._done[page.file] for page in pages if self._is_done(page)}
        positions = {page.file: position for position, page in enumerate(reference.pages)}
        changed = [positions[page.file] for page in pages if page.file not in self._done]
        results = spread(partial(_examine_page, emulated=self.options.emulate), changed)

        def work_of(count: int, page: Page) -> _PageWork:
            if page.file not in self._done:
                self._done[page.file] = _PageWork(page, *next(results))
                self.options.progress("Checking pages", count, len(pages))
            return self._done[page.file]

        return (work_of(count, page) for count, page in enumerate(pages, 1))

    def _findings(self, reference: Reference, reading: list[Diagnostic], works: list[_PageWork]) -> Findings:
        found = list(reading)
        for work in works:
            found += [*work.diagnostics, *check_among_others(work.page, reference, self.catalog)]
        unreadable = set(reference.unreadable)
        # No setting may hide that a page is missing.
        fatal = {d for d in reading if d.file in unreadable and d.severity is Severity.ERROR}
        adjusted = config_for(self.source).apply(d for d in found if d not in fatal)
        verdicts = tuple(verdict for work in works for verdict in work.evidence.verdicts)
        return Findings(len(works), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem


def _examine_page(
    reference: Reference, position: int, emulated: bool
) -> tuple[Evidence, tuple[Diagnostic, ...]]:
    page = reference.pages[position]
    evidence = emulate(page, bundled_catalog()) if emulated else Evidence()
    return evidence, (*evidence.diagnostics, *check_alone(page, bundled_catalog()))


def _data_files(reference: Reference, base_url: str) -> dict[str, bytes]:
    from refgen import export

    return {
        "builtins.json": export.to_json(reference, bundled_catalog(), base_url).encode(),
        "builtins.schema.json": export.schema(bundled_catalog()).encode(),
        "objects.inv": export.inventory(reference, bundled_catalog()),
    }
