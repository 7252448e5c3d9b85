"""The formulas of the public corpora: which fail, and that each of the others can."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from refgen.formulas import verify_page
from refgen.formulas.reading import read_claims
from refgen.formulas.tokens import scan
from refgen.model import MathML, Status
from refgen.source import load
from tests.catalog import CATALOG
from tests.formulas.mutation import changed, outcome

# Each was read against the specification.
EVERYWHERE = {"all", "any", "atan", "atanh", "unpackUnorm"}
WRONG = {
    "khronos-gl4": EVERYWHERE,
    "khronos-2012": EVERYWHERE | {"distance", "pow"},
    "docs-gl": EVERYWHERE | {"distance", "pow"},
}
WORDS = {"sine": "cosine", "cosine": "sine", "tangent": "sine", "less": "greater", "greater": "less"}
WORDS |= {"sum": "product", "product": "sum", "zero": "1", "modulo": "modulo 2 *", "raised": "+ 1 raised"}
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


def mutated(item):
    """Each way to change one token of the text in a section, a node or a piece of MathML."""
    tokens = list(scan(getattr(item, "text", ""), 0)) if not getattr(item, "math", None) else []
    end = 0
    for position, token in enumerate(tokens):
        start = item.text.find(token.text, end)
        start, length = (
            (start, len(token.text)) if start >= 0 else (item.text.find(item.text[end:].strip()[:1], end), 1)
        )
        end = start + length
        # A function's name has an element of its own, without the bracket.
        context = tokens if len(tokens) > 1 else [token, token._replace(text="(")]
        if (text := WORDS.get(token.text) or changed(context, position)) is not None:
            yield replace(item, text=item.text[:start] + text + item.text[end:]), f"{token.text} → {text}"
    if getattr(item, "math", None):
        yield from ((replace(item, math=math), change) for math, change in mutated(item.math))
    if getattr(item, "tag", "") in ("msup", "mfrac"):
        yield replace(item, children=item.children[::-1]), f"{item.tag} swapped"
    if getattr(item, "tag", "") == "msqrt":
        yield MathML("mroot", children=(replace(item, tag="mrow"), MathML("mn", "3"))), "cube root"
    field = "body" if hasattr(item, "body") else "children"
    parts = getattr(item, field)
    for position, part in enumerate(parts):
        for new, change in mutated(part):
            yield replace(item, **{field: (*parts[:position], new, *parts[position + 1 :])}), change


def meaning(formula):
    return [token.text for token in formula.left + formula.body + formula.condition]


@pytest.mark.parametrize("corpus", WRONG)
def test_a_small_change_to_the_page_makes_its_formula_fail(shared, corpus):
    """The page is changed before it is read, so a formula that vanishes or becomes unread also survives."""
    survivors, killed = set(), set()
    for page, verdicts, _ in verified(shared / "corpora" / corpus):
        holding = {number for number, verdict in enumerate(verdicts) if verdict.status is Status.HOLDS}
        original = read_claims(page).formulas if holding else ()
        for section, change in mutated(page.section("description")) if holding else ():
            if change.split()[0] in [p.name for each in page.prototypes for p in each.parameters]:
                continue  # `radians` is a parameter here, not a function
            sections = tuple(section if old.id == section.id else old for old in page.sections)
            mutant = replace(page, sections=sections)
            claims = read_claims(mutant)
            if len(claims.formulas) < len(original):
                survivors.add((page.stem, f"{change} vanishes"))
                continue
            for number in holding:
                if meaning(claims.formulas[number]) != meaning(original[number]):
                    if outcome(claims.formulas[number], mutant, claims).status is Status.FAILS:
                        killed.add((page.stem, number))
                    else:
                        survivors.add((page.stem, change))
        assert {(page.stem, number) for number in holding} <= killed
    assert {(stem.removesuffix("2x16"), change) for stem, change in survivors} == STILL_TRUE
