"""The verdicts and findings for all the claims of a page."""

from collections.abc import Iterator, Sequence

import numpy as np

from refgen.formulas import rules
from refgen.formulas.claims import Claim, Formula, ResultRange, UndefinedIf, WorkedExample
from refgen.formulas.judge import judge
from refgen.formulas.outcome import Outcome, unchecked
from refgen.formulas.text import example_faults, range_faults
from refgen.formulas.topic import PageTopic
from refgen.formulas.undefined import undefined_faults
from refgen.glsl.run.heap import reserve_heap
from refgen.model import Diagnostic, Verdict


def judge_claims(
    claims: Sequence[Claim], topic: PageTopic
) -> tuple[tuple[Verdict, ...], tuple[Diagnostic, ...]]:
    formulas = [claim for claim in claims if isinstance(claim, Formula)]
    if not topic.is_known:  # the checks give such a page one finding
        name = topic.names[0]
        cause = f"refgen does not know {name}"
        return tuple(_verdict(each, unchecked(each, name, cause), topic) for each in formulas), ()
    reserve_heap()
    with np.errstate(all="ignore"):
        outcomes = [(formula, judge(formula, topic)) for formula in formulas]
        faults = {fault for formula, outcome in outcomes for fault in _faults(formula, outcome, topic)}
        faults.update(undefined_faults([claim for claim in claims if isinstance(claim, UndefinedIf)], topic))
        for claim in claims:
            if isinstance(claim, ResultRange):
                faults.update(range_faults(claim, topic))
            elif isinstance(claim, WorkedExample):
                faults.update(example_faults(claim, topic.catalog))
    return tuple(_verdict(formula, outcome, topic) for formula, outcome in outcomes), tuple(sorted(faults))


def _verdict(formula: Formula, outcome: Outcome, topic: PageTopic) -> Verdict:
    return Verdict(
        topic.page.stem, outcome.name, formula.file, outcome.line or formula.line, formula.text,
        outcome.status, formula.block, outcome.samples, outcome.overloads, outcome.reason,
        outcome.counterexample, outcome.is_alias, outcome.left_out,
    )  # fmt: skip


def _faults(formula: Formula, outcome: Outcome, topic: PageTopic) -> Iterator[Diagnostic]:
    if outcome.rule:
        yield outcome.rule.at(formula.file, outcome.line or formula.line, outcome.reason)
    if formula.label and formula.label not in topic.names and not formula.is_aside:
        advice = "" if outcome.rule else f"; it holds for {outcome.name}"
        message = f"this formula is given for {formula.label}, which the page does not document"
        yield rules.LABEL.at(formula.file, formula.line, message + advice)
    printed = [argument.name for argument in formula.signature or ()]
    declared = [
        [parameter.name for parameter in prototype.parameters][: len(printed)]
        for prototype in topic.page.prototypes
        if prototype.name == outcome.name and len(prototype.parameters) >= len(printed)
    ]
    declared.sort(key=lambda names: set(names) != set(printed))
    if declared and all(
        any(name in names and name != names[at] for at, name in enumerate(printed)) for names in declared
    ):
        ours, theirs = (f"{outcome.name}({', '.join(names)})" for names in (printed, declared[0]))
        message = f"this formula has {ours}, but the prototype has {theirs}"
        yield rules.PARAMETER_ORDER.at(formula.file, formula.line, message)
