"""The formulas of the public corpora: which fail, and that each of the others can."""

import json
from functools import cache
from pathlib import Path

import pytest

from refgen.formulas import verify_page
from refgen.model import Status
from refgen.source import load
from tests.catalog import CATALOG
from tests.formulas.mutation import mutants

# Each was read against the specification.
EVERYWHERE = {"all", "any", "atan", "atanh", "unpackUnorm"}
WRONG = {
    "khronos-gl4": EVERYWHERE,
    "khronos-2012": EVERYWHERE | {"distance", "pow"},
    "docs-gl": EVERYWHERE | {"distance", "pow"},
}
STILL_TRUE = {
    ("sign", "0.0 → 1.0"),  # it is 1.0 if x > 1.0, too
    ("unpackUnorm", "1.0 → 2.0"),  # the quotient never reaches the clamp's upper bound
}


@cache
def verified(folder):
    return [(page, *verify_page(page, CATALOG)) for page in load(folder, CATALOG).pages]


def stems(shared, corpus, wanted):
    found = verified(shared / "corpora" / corpus)
    return {page.stem.replace("Unorm2x16", "Unorm") for page, *results in found if wanted(*results)}


def test_every_erratum_is_reported_on_its_line(shared):
    errata = map(json.loads, (shared / "cases" / "errata.jsonl").read_text(encoding="utf-8").splitlines())
    expected = {(erratum["file"], erratum["line"]) for erratum in errata if erratum["rule"] == "formula/"}
    reported = {
        (f"{corpus}/{Path(diagnostic.file).name}", diagnostic.line)
        for corpus in WRONG
        for _, _, diagnostics in verified(shared / "corpora" / corpus)
        for diagnostic in diagnostics
        if diagnostic.severity == "error"
    }
    assert expected and expected <= reported


@pytest.mark.parametrize("corpus", WRONG)
def test_only_wrong_pages_have_errors(shared, corpus):
    assert stems(shared, corpus, lambda _, found: any(d.severity == "error" for d in found)) == WRONG[corpus]


def test_the_same_pages_get_a_verdict_in_each_corpus(shared):
    def has_verdict(verdicts, _):
        return any(verdict.status is not Status.UNREAD for verdict in verdicts)

    first, *others = (stems(shared, corpus, has_verdict) for corpus in WRONG)
    assert len(first) >= 53
    assert others == [first, first]


@pytest.mark.parametrize("corpus", WRONG)
def test_a_small_change_to_the_page_makes_its_formula_fail(shared, corpus):
    """The page is changed before it is read, so a formula that vanishes or becomes unread also survives."""
    survivors = set()
    for page, verdicts, _ in verified(shared / "corpora" / corpus):
        for number in (number for number, verdict in enumerate(verdicts) if verdict.status is Status.HOLDS):
            found = list(mutants(page, number))
            lived = [change for change, outcome in found if not outcome or outcome.status is not Status.FAILS]
            assert len(lived) < len(found), page.stem
            survivors |= {(page.stem.removesuffix("2x16"), change) for change in lived}
    assert survivors == STILL_TRUE
