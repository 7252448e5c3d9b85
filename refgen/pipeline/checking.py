"""Step two: check each page alone, and then among the others."""

from collections.abc import Sequence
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


class Checks:
    """A task for each of some pages, and the findings once those are done."""

    def __init__(self, sources: Sources, pages: Sequence[Page], options: JobOptions) -> None:
        lenders = Lenders() if options.emulate else None
        self.sources = sources
        self.tasks = {page.key: _task(page, sources, lenders) for page in pages}

    def evidence(self, work: Work, page: Page) -> Evidence:
        return work.result(self.tasks[page.key]).evidence

    def findings(self, work: Work, across_pages: Sequence[Diagnostic]) -> Findings:
        """On the pages that the project asked for, with the severities that it sets."""
        sources = self.sources
        checks = [work.result(self.tasks[page.key]) for page in sources.pages]
        alone = (found for each in checks for found in each.diagnostics)
        found = [*sources.diagnostics, *alone, *across_pages]
        unreadable = set(sources.reference.unreadable)
        # No setting may hide that a page is missing.
        fatal = {d for d in sources.diagnostics if d.file in unreadable and d.severity is Severity.ERROR}
        adjusted = sources.config.apply(d for d in found if d not in fatal)
        verdicts = tuple(verdict for each in checks for verdict in each.evidence.verdicts)
        return Findings(len(checks), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))


def check_across_pages(sources: Sources) -> list[Diagnostic]:
    """These depend on every page, so any change calls for them again."""
    reference, catalog = sources.reference, sources.catalog
    return [found for page in sources.pages for found in check_among_others(page, reference, catalog)]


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
