"""One source folder, checked and rendered. Asked again, it redoes only what changed."""

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, field
from pathlib import Path

from refgen.checks import check_alone, check_among_others
from refgen.errors import RefgenError
from refgen.model import Diagnostic, Evidence, Page, Reference, Severity
from refgen.pipeline.config import config_for
from refgen.pipeline.emulation import emulate_all
from refgen.pipeline.findings import Findings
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
    rendered_with: Hashable = None
    files: dict[str, bytes] = field(default_factory=dict)


class Project:
    def __init__(self, source: Path, options: Options) -> None:
        self.source = source
        self.options = options
        self.reference = Reference(())
        self._loader = Loader(source)
        self._work: dict[str, _PageWork] = {}

    def check(self, only: Collection[Path] | None = None) -> Findings:
        """Read the source and check its pages, or those among them that `only` names."""
        config = config_for(self.source)
        self.options.progress("Reading pages", 0, 1)
        reference = self.reference = self._loader.load()

        # A page and its examples share a stem, and either file selects both.
        chosen = {path.resolve().with_suffix("") for path in only or ()}

        def wanted(file: str) -> bool:
            return only is None or Path(file).resolve().with_suffix("") in chosen

        pages = [page for page in reference.pages if wanted(page.file)]
        self._catch_up(pages)
        reading = [diagnostic for diagnostic in reference.diagnostics if wanted(diagnostic.file)]
        if not pages and not reading:
            raise RefgenError(f"{self.source} has no pages: no refentry in an .xml, .xhtml or .html file")
        found = list(reading)
        for page in pages:
            found += self._work[page.file].diagnostics
            found += check_among_others(page, reference)
        fatal = [d for d in reading if d.file in reference.unreadable and d.severity is Severity.ERROR]
        return Findings(
            len(pages),
            # No setting may hide that a page is missing.
            tuple(sorted({*fatal, *config.apply(d for d in found if d not in fatal)})),
            tuple(verdict for page in pages for verdict in self._work[page.file].evidence.verdicts),
            tuple(fatal),
        )

    def site(self) -> dict[str, bytes]:
        """Every file of the site, for the pages that `check` last saw."""
        from refgen import export
        from refgen.render import Renderer

        renderer = Renderer(self.reference, base_url=self.options.base_url, emulate=self.options.emulate)
        files = {
            "builtins.json": export.to_json(self.reference, self.options.base_url).encode(),
            "builtins.schema.json": export.schema().encode(),
            "objects.inv": export.inventory(self.reference),
            **renderer.shared_files(),
        }
        for done, work in enumerate(self._work.values()):
            inputs = renderer.page_inputs(work.page)
            if not work.files or inputs != work.rendered_with:
                self.options.progress("Rendering", done, len(self._work))
                work.files, work.rendered_with = renderer.page_files(work.page, work.evidence), inputs
            files |= work.files
        return files

    def _catch_up(self, pages: list[Page]) -> None:
        known = self._work
        changed = [page for page in pages if page.file not in known or known[page.file].page is not page]
        if self.options.emulate:
            evidence_of_each = emulate_all(changed, self.options.parallel)
        else:
            evidence_of_each = (Evidence() for _ in changed)
        for done, (page, evidence) in enumerate(zip(changed, evidence_of_each, strict=True), 1):
            known[page.file] = _PageWork(page, evidence, (*evidence.diagnostics, *check_alone(page)))
            self.options.progress("Checking", done, len(changed))
        self._work = {page.file: known[page.file] for page in pages}
