"""Every formula in xml/ holds, and could fail."""

import pytest

from refgen.formulas import verify_page
from refgen.model import Status
from refgen.source import load
from tests.catalog import CATALOG
from tests.conftest import ROOT
from tests.formulas.mutation import mutants


@pytest.fixture(scope="module")
def verified():
    return [(page, *verify_page(page, CATALOG)) for page in load(ROOT / "xml", CATALOG).pages]


def test_at_least_110_builtins_have_a_formula_and_all_hold(verified):
    verdicts = [verdict for _, found, _ in verified for verdict in found]
    assert [diagnostic for _, _, found in verified for diagnostic in found] == []
    assert all(verdict.status is Status.HOLDS and verdict.samples >= 10_000 for verdict in verdicts)
    assert len({verdict.name for verdict in verdicts}) >= 110


def test_each_formula_has_a_valid_mutant_that_gives_a_counterexample(verified):
    """`python -m tests.formulas.mutation xml` tries every mutant, and lists those that change nothing."""
    unfailing = [
        verdict.text
        for page, verdicts, _ in verified
        for number, verdict in enumerate(verdicts)
        if not any(outcome and outcome.counterexample for _, outcome in mutants(page, number))
    ]
    assert unfailing == []
