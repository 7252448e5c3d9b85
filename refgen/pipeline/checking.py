"""Step two: check each page alone, and then among the others."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from refgen.checks import check_alone, check_among_others
from refgen.glsl.catalog import bundled_catalog
from refgen.model import Diagnostic, Evidence, Page, Severity
from refgen.pipeline.emulation import emulate
from refgen.pipeline.findings import Findings
from refgen.pipeline.sources import Sources
from refgen.pipeline.workers import Start


class CheckedPage(NamedTuple):
    """What holds until the page changes."""

    page: Page
    evidence: Evidence
    diagnostics: tuple[Diagnostic, ...]


def check_pages(
    sources: Sources,
    pages: Sequence[Page],
    unchanged: Mapping[str, CheckedPage],
    start: Start,
    emulated: bool,
) -> Iterator[CheckedPage]:
    """Start on every changed page now, and give each page as it is done, so that rendering can keep pace."""
    positions = {page.file: position for position, page in enumerate(sources.reference.pages)}
    waiting: dict[str, Callable[[], tuple[Evidence, tuple[Diagnostic, ...]]]] = {
        page.file: start(partial(_check_page, positions[page.file], emulated))
        for page in pages
        if page.file not in unchanged
    }
    return (unchanged.get(page.file) or CheckedPage(page, *waiting[page.file]()) for page in pages)


def check_together(sources: Sources) -> list[Diagnostic]:
    """What depends on more than one page, and so is checked again after any change."""
    reference, catalog = sources.reference, sources.catalog
    return [found for page in sources.pages for found in check_among_others(page, reference, catalog)]


def findings_of(sources: Sources, checked: Mapping[str, CheckedPage], together: list[Diagnostic]) -> Findings:
    """All that was found, with the severities that the project sets."""
    own = [checked[page.file] for page in sources.pages]
    found = [*sources.diagnostics, *(found for each in own for found in each.diagnostics), *together]
    unreadable = set(sources.reference.unreadable)
    # No setting may hide that a page is missing.
    fatal = {d for d in sources.diagnostics if d.file in unreadable and d.severity is Severity.ERROR}
    adjusted = sources.config.apply(d for d in found if d not in fatal)
    verdicts = tuple(verdict for each in own for verdict in each.evidence.verdicts)
    return Findings(len(own), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))


def _check_page(position: int, emulated: bool, sources: Sources) -> tuple[Evidence, tuple[Diagnostic, ...]]:
    page = sources.reference.pages[position]
    if position >= len(sources.reference.pages) - len(sources.bundled):
        # The project's library has no say in what our pages claim, and its author cannot mend them.
        return emulate(page, bundled_catalog()) if emulated else Evidence(), ()
    evidence = emulate(page, sources.catalog) if emulated else Evidence()
    return evidence, (*evidence.diagnostics, *check_alone(page, sources.catalog))
