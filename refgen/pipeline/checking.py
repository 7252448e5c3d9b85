"""Step two: check each page alone, and then among the others."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from refgen.checks import check_alone, check_among_others
from refgen.examples import run_examples
from refgen.figures import draw_figures, figure_tables
from refgen.figures.lending import Lender, Lenders
from refgen.formulas import verify_page
from refgen.glsl.catalog import Catalog, bundled_catalog
from refgen.model import Diagnostic, Evidence, Page, Severity
from refgen.pipeline.cache import digest
from refgen.pipeline.findings import Findings
from refgen.pipeline.options import JobOptions
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Task, Work


class PageCheck(NamedTuple):
    """What holds until the page changes."""

    evidence: Evidence
    diagnostics: tuple[Diagnostic, ...]


class Checked(NamedTuple):
    """Checks that are under way. Asking for evidence or findings waits for them all."""

    sources: Sources
    tasks: Mapping[str, Task[PageCheck]]  # by a page's key
    work: Work
    among_others: Sequence[Diagnostic]

    def digest(self, page: Page) -> str:
        """Of all that the page and its evidence are made from."""
        return self.tasks[page.key].key

    def evidence(self, page: Page) -> Evidence:
        return self.work.result(self.tasks[page.key]).evidence

    def findings(self) -> Findings:
        """On the pages that the project asked for."""
        checks = [self.work.result(self.tasks[page.key]) for page in self.sources.pages]
        return _findings(self.sources, checks, self.among_others)


@contextmanager
def check(sources: Sources, pages: Sequence[Page], options: JobOptions) -> Iterator[Checked]:
    """Start to check `pages`. The caller goes on while the helpers work."""
    lenders = Lenders() if options.emulate else None
    tasks = {page.key: _task(page, sources, lenders) for page in pages}
    with Work("Checking pages", tasks.values(), options) as work:
        # These depend on every page, so any change calls for them again.
        among_others: list[Diagnostic] = []
        for page in sources.pages:
            among_others += check_among_others(page, sources.reference, sources.catalog)
        yield Checked(sources, tasks, work, among_others)


def emulate(page: Page, catalog: Catalog, lenders: Sequence[Lender] = ()) -> Evidence:
    """Run the page's formulas and examples, and draw its figures."""
    verdicts, formula_diagnostics = verify_page(page, catalog)
    results, example_diagnostics = run_examples(page, catalog)
    figures, figure_diagnostics = draw_figures(page, catalog, lenders)
    diagnostics = formula_diagnostics + example_diagnostics + figure_diagnostics
    return Evidence(verdicts, results, diagnostics, figures)


def _task(page: Page, sources: Sources, all_lenders: Lenders | None) -> Task[PageCheck]:
    is_own = page.key not in sources.bundled
    # The project's library has no say in what our pages claim, and its author cannot fix them.
    catalog = sources.catalog.within(page.key) if is_own else bundled_catalog()
    lenders = all_lenders.to(page, catalog) if all_lenders else None
    key = digest("check", sources.digests[page.key], is_own, lenders)
    return Task(key, partial(_check_page, page, catalog, lenders, is_own), len(page.nodes))


def _check_page(page: Page, catalog: Catalog, lenders: Sequence[Lender] | None, is_own: bool) -> PageCheck:
    """`lenders` is None if the emulator is off."""
    if lenders is None:
        evidence = Evidence(figures=figure_tables(page, catalog))
    else:
        evidence = emulate(page, catalog, lenders)
    return PageCheck(evidence, (*evidence.diagnostics, *check_alone(page, catalog)) if is_own else ())


def _findings(sources: Sources, checks: Sequence[PageCheck], together: Sequence[Diagnostic]) -> Findings:
    """All that was found, with the severities that the project sets."""
    found = [*sources.diagnostics, *(found for each in checks for found in each.diagnostics), *together]
    unreadable = set(sources.reference.unreadable)
    # No setting may hide that a page is missing.
    fatal = {d for d in sources.diagnostics if d.file in unreadable and d.severity is Severity.ERROR}
    adjusted = sources.config.apply(d for d in found if d not in fatal)
    verdicts = tuple(verdict for each in checks for verdict in each.evidence.verdicts)
    return Findings(len(checks), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))
