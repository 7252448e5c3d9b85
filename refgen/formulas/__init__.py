"""Reads the formulas that a page prints, and runs them against the emulator."""

from __future__ import annotations

from typing import TYPE_CHECKING

from refgen.glsl.catalog import Catalog
from refgen.glsl.limits import room_to_nest
from refgen.model import Diagnostic, Page, Severity, Verdict

if TYPE_CHECKING:
    from refgen.formulas.reading import Claims

SEVERITIES = {
    "formula/mismatch": Severity.ERROR,
    "formula/invalid": Severity.ERROR,
    "formula/circular": Severity.ERROR,
    "formula/undefined": Severity.ERROR,
    "formula/label": Severity.WARNING,
    "formula/unread": Severity.NOTE,
}


def verify_page(page: Page, catalog: Catalog) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    """A verdict on each formula, and a diagnostic for each that does not hold. Depends on `page` alone."""
    from refgen.formulas.reading import read_claims  # a build with --no-emulate starts without it

    with room_to_nest():
        claims = read_claims(page)
    if not claims or not (claims.formulas or any(statement.line for statement in claims.undefined)):
        return (), ()
    return _verify(page, claims)


def _verify(page: Page, claims: Claims) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    import numpy as np

    from refgen.formulas.judge import judge
    from refgen.formulas.undefined import undefined_faults

    verdicts, faults = [], []
    with np.errstate(all="ignore"):
        for formula in claims.formulas:
            outcome = judge(formula, page, claims.topic)
            line = outcome.line or formula.line
            verdicts.append(
                Verdict(
                    page.stem, outcome.name, page.file, line, formula.text, outcome.status, formula.block,
                    outcome.samples, outcome.overloads, outcome.reason, outcome.counterexample,
                )
            )  # fmt: skip
            if outcome.rule:
                faults.append((line, outcome.rule, outcome.reason))
            if formula.label and formula.label not in claims.topic.names:
                advice = "" if outcome.rule else f"; it holds for {outcome.name}"
                message = f"this formula is given for {formula.label}, which the page does not document"
                faults.append((formula.line, "label", message + advice))
        faults += undefined_faults(claims.undefined, page, claims.topic)
    diagnostics = {
        Diagnostic(page.file, line, SEVERITIES[f"formula/{rule}"], f"formula/{rule}", message)
        for line, rule, message in faults
    }
    return tuple(verdicts), tuple(sorted(diagnostics))
