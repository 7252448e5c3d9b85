"""Reads the formulas that a page prints, and runs them against the emulator."""

from __future__ import annotations

from typing import TYPE_CHECKING

from refgen.formulas import rules
from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.model import Diagnostic, Page, Verdict

if TYPE_CHECKING:
    from refgen.formulas.reading import Claims


def verify_page(page: Page, catalog: Catalog) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    """A verdict on each formula, and a diagnostic for each that does not hold."""
    from refgen.formulas.reading import read_claims  # a build with --no-emulate starts without it

    with room_to_nest():
        claims = read_claims(page, catalog)
    if not claims or not (claims.formulas or any(statement.line for statement in claims.undefined)):
        return (), ()
    return _verify(claims)


def _verify(claims: Claims) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    import numpy as np

    from refgen.formulas.judge import judge
    from refgen.formulas.undefined import undefined_faults

    # Once glibc has freed a large block it keeps smaller ones, instead of faulting each array in afresh.
    np.empty(2**24, np.uint8)
    topic = claims.topic
    verdicts, faults = [], set()
    with np.errstate(all="ignore"):
        for formula in claims.formulas:
            outcome = judge(formula, topic)
            line = outcome.line or formula.line
            verdicts.append(
                Verdict(
                    topic.page.stem, outcome.name, formula.file, line, formula.text, outcome.status,
                    formula.block, outcome.samples, outcome.overloads, outcome.reason, outcome.counterexample,
                )
            )  # fmt: skip
            if outcome.rule:
                faults.add(outcome.rule.at(formula.file, line, outcome.reason))
            if formula.label and formula.label not in topic.names:
                advice = "" if outcome.rule else f"; it holds for {outcome.name}"
                message = f"this formula is given for {formula.label}, which the page does not document"
                faults.add(rules.LABEL.at(formula.file, formula.line, message + advice))
        faults.update(undefined_faults(claims.undefined, topic))
    return tuple(verdicts), tuple(sorted(faults))
