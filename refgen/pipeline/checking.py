"""Step two: check each page alone, in the workers, and then among the others."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from refgen.checks import check_alone, check_among_others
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
    sources: Sources, unchanged: Mapping[str, CheckedPage], start: Start, emulated: bool
) -> Iterator[CheckedPage]:
    """Start on every changed page now, and give each page as it is done, so that rendering can keep pace."""
    positions = {page.file: position for position, page in enumerate(sources.reference.pages)}
    waiting: dict[str, Callable[[], tuple[Evidence, tuple[Diagnostic, ...]]]] = {
        page.file: start(partial(_check_page, positions[page.file], emulated))
        for page in sources.pages
        if page.file not in unchanged
    }
    return (unchanged.get(page.file) or CheckedPage(page, *waiting[page.file]()) for page in sources.pages)


def findings_of(sources: Sources, checked: Mapping[str, CheckedPage]) -> Findings:
    """All that was found, with the severities that the project sets."""
    found = list(sources.diagnostics)
    for page, _, diagnostics in checked.values():
        found += [*diagnostics, *check_among_others(page, sources.reference, sources.catalog)]
    unreadable = set(sources.reference.unreadable)
    # No setting may hide that a page is missing.
    fatal = {d for d in sources.diagnostics if d.file in unreadable and d.severity is Severity.ERROR}
    adjusted = sources.config.apply(d for d in found if d not in fatal)
    verdicts = tuple(verdict for each in checked.values() for verdict in each.evidence.verdicts)
    return Findings(len(checked), tuple(sorted({*fatal, *adjusted})), verdicts, tuple(sorted(fatal)))


def _check_page(position: int, emulated: bool, sources: Sources) -> tuple[Evidence, tuple[Diagnostic, ...]]:
    page = sources.reference.pages[position]
    evidence = emulate(page, sources.catalog) if emulated else Evidence()
    return evidence, (*evidence.diagnostics, *check_alone(page, sources.catalog))
