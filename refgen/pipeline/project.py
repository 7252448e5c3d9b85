"""One source folder, checked and rendered. Asked again, it redoes only what changed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from refgen.checks import check_alone, check_among_others
from refgen.errors import RefgenError
from refgen.model import Diagnostic, Evidence, Page, Reference, Severity
from refgen.pipeline.config import config_for
from refgen.pipeline.emulation import emulate
from refgen.pipeline.findings import Findings
from refgen.pipeline.workers import working_on
from refgen.source import Loader

if TYPE_CHECKING:
    from refgen.render import Renderer

# Called with what is being done, how much of it is done, and the total.
Progress = Callable[[str, int, int], None]


@dataclass(frozen=True)
class Options:
    emulate: bool = True
    base_url: str = ""
    # Off for library callers: worker processes re-import the main script on macOS and Windows.
    parallel: bool = False
    progress: Progress = lambda activity, done, total: None


@dataclass(frozen=True)
class _PageWork:
    evidence: Evidence
    diagnostics: tuple[Diagnostic, ...]
    files: dict[str, bytes] = field(default_factory=dict)
    rendered_with: Hashable = None


def _work_on(page: Page, emulated: bool, renderer: Renderer | None) -> _PageWork:
    evidence = emulate(page) if emulated else Evidence()
    work = _PageWork(evidence, (*evidence.diagnostics, *check_alone(page)))
    return _rendered(work, page, renderer) if renderer else work


def _rendered(work: _PageWork, page: Page, renderer: Renderer) -> _PageWork:
    inputs = renderer.page_inputs(page)
    if work.files and inputs == work.rendered_with:
        return work
    return replace(work, files=renderer.page_files(page, work.evidence), rendered_with=inputs)


class Project:
    def __init__(self, source: Path, options: Options) -> None:
        self.source = source
        self.options = options
        self._loader = Loader(source)
        self._done: dict[str, tuple[Page, _PageWork]] = {}  # by file

    def check(self, only: Collection[Path] | None = None) -> Findings:
        """Check the pages, or those among them that `only` names."""
        reference, pages, reading = self._read(only)
        with self._catching_up(pages, None):
            among_others = [found for page in pages for found in check_among_others(page, reference)]
        return self._findings(reference, reading, among_others)

    def build(self) -> tuple[Findings, dict[str, bytes]]:
        """Check the pages, and make every file of the site."""
        from refgen import export
        from refgen.render import Renderer

        reference, pages, reading = self._read(None)
        renderer = Renderer(reference, base_url=self.options.base_url, emulate=self.options.emulate)
        with self._catching_up(pages, renderer):
            among_others = [found for page in pages for found in check_among_others(page, reference)]
            files = {
                "builtins.json": export.to_json(reference, self.options.base_url).encode(),
                "builtins.schema.json": export.schema().encode(),
                "objects.inv": export.inventory(reference),
                **renderer.shared_files(),
            }
        for _, work in self._done.values():
            files |= work.files
        return self._findings(reference, reading, among_others), files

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

    @contextmanager
    def _catching_up(self, pages: Sequence[Page], renderer: Renderer | None) -> Iterator[None]:
        """Work on the pages that changed while the body runs, and on leaving have all of them done."""
        done = {file: work for file, (page, work) in self._done.items()}
        unchanged = {id(page) for page, _ in self._done.values()}
        changed = [page for page in pages if id(page) not in unchanged]
        job = partial(_work_on, emulated=self.options.emulate, renderer=renderer)
        with working_on(job, changed, self.options.parallel) as results:
            yield
            for count, (page, work) in enumerate(zip(changed, results, strict=True), 1):
                done[page.file] = work
                self.options.progress("Checking pages", count, len(changed))
        for page in pages:
            if renderer and id(page) in unchanged:  # what it shows of other pages may have changed
                done[page.file] = _rendered(done[page.file], page, renderer)
        self._done = {page.file: (page, done[page.file]) for page in pages}

    def _findings(
        self, reference: Reference, reading: list[Diagnostic], others: list[Diagnostic]
    ) -> Findings:
        works = [work for _, work in self._done.values()]
        found = [*reading, *others, *(diagnostic for work in works for diagnostic in work.diagnostics)]
        unreadable = set(reference.unreadable)
        # No setting may hide that a page is missing.
        fatal = {d for d in reading if d.file in unreadable and d.severity is Severity.ERROR}
        adjusted = config_for(self.source).apply(d for d in found if d not in fatal)
        verdicts = tuple(verdict for work in works for verdict in work.evidence.verdicts)
        return Findings(len(works), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))


def _without_suffix(file: str | Path) -> Path:
    return Path(file).parent.resolve() / Path(file).stem
