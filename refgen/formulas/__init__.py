"""Reads the formulas that a page prints, and runs them against the emulator."""

from dataclasses import replace

from refgen.formulas.reading import read_claims
from refgen.formulas.topic import PageTopic
from refgen.formulas.verdicts import judge_claims
from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.model import Diagnostic, Page, Prototype, Section, Verdict


def verify_page(page: Page, catalog: Catalog) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    """A verdict on each formula, and a diagnostic for each claim that does not hold."""
    verdicts: list[Verdict] = []
    diagnostics: list[Diagnostic] = []
    for part in _parts(page) if page.is_generated else [page]:
        topic = PageTopic(part, catalog)
        with room_to_nest():
            if claims := read_claims(topic):
                judged, found = judge_claims(claims, topic)
                verdicts += judged
                diagnostics += found
    return tuple(verdicts), tuple(diagnostics)


def _parts(page: Page) -> list[Page]:
    """A page for each set of overloads that some sections speak of."""
    sections: dict[tuple[Prototype, ...], list[Section]] = {}
    for section in filter(None, (page.summary_section, *page.sections)):
        if section.is_checked:
            unnumbered = replace(section, id=section.id.partition("-")[0])
            sections.setdefault(section.subjects or page.prototypes, []).append(unnumbered)
    return [replace(page, prototypes=subjects, sections=tuple(own)) for subjects, own in sections.items()]
