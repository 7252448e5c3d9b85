"""Reads the formulas that a page prints, and runs them against the emulator."""

from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.model import Diagnostic, Page, Verdict


def verify_page(page: Page, catalog: Catalog) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    """A verdict on each formula, and a diagnostic for each claim that does not hold."""
    # A build with --no-emulate starts without the reader, and a page with no claims needs no NumPy.
    from refgen.formulas.reading import read_claims
    from refgen.formulas.topic import PageTopic

    topic = PageTopic(page, catalog)
    with room_to_nest():
        if not (claims := read_claims(topic)):
            return (), ()
        from refgen.formulas.verdicts import judge_claims

        return judge_claims(claims, topic)
