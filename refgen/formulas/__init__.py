"""Reads the formulas that a page prints, and runs them against the emulator."""

from refgen.formulas.reading import read_claims
from refgen.formulas.topic import PageTopic
from refgen.formulas.verdicts import judge_claims
from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.model import Diagnostic, Page, Verdict


def verify_page(page: Page, catalog: Catalog) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    """A verdict on each formula, and a diagnostic for each claim that does not hold."""
    topic = PageTopic(page, catalog)
    with room_to_nest():
        claims = read_claims(topic)
        return judge_claims(claims, topic) if claims else ((), ())
