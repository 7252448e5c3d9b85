"""Step two: check each page alone, and then among the others."""

from collections.abc import Mapping
from typing import NamedTuple

from refgen.checks import check_alone, check_among_others
from refgen.glsl.catalog import bundled_catalog
from refgen.model import Diagnostic, Evidence, Page, Severity
from refgen.pipeline.emulation import emulate
from refgen.pipeline.findings import Findings
from refgen.pipeline.sources import Sources


class PageCheck(NamedTuple):
    """What holds until the page changes."""

    evidence: Evidence
    diagnostics: tuple[Diagnostic, ...]


def check_page(sources: Sources, emulated: bool, page: Page) -> PageCheck:
    if page.file in sources.bundled:
        # The project's library has no say in what our pages claim, and its author cannot mend them.
        return PageCheck(emulate(page, bundled_catalog()) if emulated else Evidence(), ())
    evidence = emulate(page, sources.catalog) if emulated else Evidence()
    return PageCheck(evidence, (*evidence.diagnostics, *check_alone(page, sources.catalog)))


def check_together(sources: Sources) -> list[Diagnostic]:
    """What depends on more than one page, and so is checked again after any change."""
    reference, catalog = sources.reference, sources.catalog
    return [found for page in sources.pages for found in check_among_others(page, reference, catalog)]


def findings_of(sources: Sources, checks: Mapping[str, PageCheck], together: list[Diagnostic]) -> Findings:
    """All that was found, with the severities that the project sets. `checks` are by the page's file."""
    own = [checks[page.file] for page in sources.pages]
    found = [*sources.diagnostics, *(found for each in own for found in each.diagnostics), *together]
    unreadable = set(sources.reference.unreadable)
    # No setting may hide that a page is missing.
    fatal = {d for d in sources.diagnostics if d.file in unreadable and d.severity is Severity.ERROR}
    adjusted = sources.config.apply(d for d in found if d not in fatal)
    verdicts = tuple(verdict for each in own for verdict in each.evidence.verdicts)
    return Findings(len(own), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))
