"""The verdict on one formula."""

from dataclasses import dataclass

from refgen.formulas import rules
from refgen.formulas.claims import Form, Formula
from refgen.formulas.comparison import compare
from refgen.formulas.counterexample import counterexample
from refgen.formulas.errors import Unread
from refgen.formulas.notation.tokens import is_math, spell
from refgen.formulas.notation.trees import is_same, root_name
from refgen.formulas.parsing import Parsed, parse
from refgen.formulas.running.overloads import Subject, spoken_of
from refgen.formulas.running.plan import Plan, plan
from refgen.formulas.running.probe import Check
from refgen.formulas.sampling import batches, within
from refgen.formulas.topic import Topic
from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import room_to_nest
from refgen.model import Counterexample, Severity, Status
from refgen.rules import Rule
from refgen.spelling import nearest

SAMPLES = 10_000  # that must bear a formula out, for each overload
MAX_DRAWS = 64  # of about 12,000 samples each


@dataclass(frozen=True)
class Outcome:
    name: str
    rule: Rule | None = None  # that it breaks; none if it holds
    reason: str = ""
    line: int = 0  # of the fault, where that is known more exactly
    samples: int = 0
    overloads: int = 0
    counterexample: Counterexample | None = None

    @property
    def status(self) -> Status:
        if not self.rule:
            return Status.HOLDS
        return Status.FAILS if self.rule.severity is Severity.ERROR else Status.UNREAD


def judge(formula: Formula, topic: Topic) -> Outcome:
    outcome = _judge_for_any(formula, topic)
    if formula.is_guess and outcome.status is Status.FAILS:
        return _unread(formula, outcome.name, "no cue ties it to the result, and it is not the result")
    return outcome


def _judge_for_any(formula: Formula, topic: Topic) -> Outcome:
    """A formula with no label among the page's built-ins holds if it does for any of them."""
    if formula.label in topic.names:
        return _judge_for(formula, formula.label, topic)
    likeliest = nearest(formula.label, topic.names) if formula.label else None
    outcomes = []
    for name in sorted(topic.names, key=lambda name: name != likeliest):
        outcomes.append(_judge_for(formula, name, topic))
        if outcomes[-1].status is Status.HOLDS or formula.form is Form.UNTIED:
            return outcomes[-1]
    return _most_telling(outcomes)


def _most_telling(outcomes: list[Outcome]) -> Outcome:
    return min(
        outcomes, key=lambda outcome: (outcome.status is Status.UNREAD, outcome.rule is not rules.MISMATCH)
    )


def _judge_for(formula: Formula, name: str, topic: Topic) -> Outcome:
    if formula.form is Form.UNTIED:
        return _unread(formula, name, "no cue ties it to the result, or its condition is in words")
    try:
        with room_to_nest():
            parsed = parse(formula, topic)
            used = parsed.names + (parsed.condition.names if parsed.condition else [])
            subjects = spoken_of(formula, topic, name, used)
            if _is_circular(parsed, subjects[0]):
                reason = f"{_quoted(formula)} only uses {name} itself, so it proves nothing"
                return Outcome(name, rules.CIRCULAR, reason)
            return _across_overloads(parsed, subjects, topic)
    except (Unread, NotEmulated) as cause:
        return _unread(formula, name, str(cause))
    except GlslError as error:
        return _invalid(formula, name, error, "")


def _unread(formula: Formula, name: str, cause: str) -> Outcome:
    return Outcome(name, rules.UNREAD, f"{_quoted(formula)} was not checked: {cause}")


def _quoted(formula: Formula) -> str:
    if formula.form is Form.FUNCTION and formula.label:
        return f"the listing of {formula.label}"
    if formula.form in (Form.FUNCTION, Form.STATEMENTS):
        return "the listing"
    is_equation = formula.form is Form.VALUE and formula.signature is not None and formula.body
    is_abridged = any(token.text in formula.definitions for token in formula.body)
    text = spell(formula.body) if is_equation and not is_abridged else formula.text
    return text if len(text) <= 160 else text[:157] + "..."


def _invalid(formula: Formula, name: str, error: GlslError, where: str) -> Outcome:
    is_glsl = not is_math(formula.left + formula.body) and not isinstance(error, LimitExceeded)
    what = "is not valid GLSL" if is_glsl else "cannot be evaluated"
    line = (
        error.line
        if formula.form in (Form.FUNCTION, Form.STATEMENTS) and error.line >= formula.block.line
        else 0
    )
    return Outcome(name, rules.INVALID, f"{_quoted(formula)} {what}{where}: {error.message}", line)


def _is_circular(parsed: Parsed, subject: Subject) -> bool:
    name, form = subject.overload.name, parsed.formula.form
    if form is Form.IDENTITY:
        return is_same(*parsed.sides)
    if subject.is_variable:
        return form is Form.VALUE and name in parsed.names
    called = [call for call in parsed.calls if call.name in subject.catalog]
    own = [call for call in called if call.name == name and len(call.arguments) == len(subject.names)]
    with_parameters = (tuple(map(root_name, call.arguments)) == subject.names for call in own)
    return bool(own) and (len(own) == len(called) or any(with_parameters))


def _across_overloads(parsed: Parsed, subjects: list[Subject], topic: Topic) -> Outcome:
    """Overloads that take booleans in other places are of another kind, which the formula need not fit."""
    name = subjects[0].overload.name
    kinds: dict[tuple[bool, ...], list[Subject]] = {}
    for subject in subjects:
        types = [parameter.type for parameter in subject.overload.parameters]
        kinds.setdefault(tuple(isinstance(t, Basic) and t.scalar.kind == "bool" for t in types), []).append(
            subject
        )
    samples: list[int] = []
    misfits: list[Outcome] = []
    for kind in kinds.values():
        for subject in kind:
            outcome = _on_overload(parsed, subject, topic, is_first=subject is kind[0])
            if not outcome.rule:
                samples.append(outcome.samples)
            elif parsed.formula.some_overloads:
                misfits.append(outcome)
            elif outcome.rule is rules.INVALID and subject is kind[0] and _fits_none(parsed, kind[1:], topic):
                misfits.append(outcome)
                break
            else:
                return outcome
    if samples:
        return Outcome(name, samples=min(samples), overloads=len(samples))
    return _most_telling(misfits)


def _fits_none(parsed: Parsed, subjects: list[Subject], topic: Topic) -> bool:
    return all(
        _on_overload(parsed, subject, topic, is_first=False).rule is rules.INVALID for subject in subjects
    )


def _on_overload(parsed: Parsed, subject: Subject, topic: Topic, *, is_first: bool) -> Outcome:
    outcomes = []
    where = "" if subject.is_variable else f" for {subject.overload}"
    try:
        planned = plan(parsed, subject, topic.glossary)
    except (NotEmulated, LimitExceeded):
        raise
    except GlslError as error:
        return _invalid(parsed.formula, subject.overload.name, error, where)
    for check in planned.readings:
        try:
            outcomes.append(_sampled(parsed, planned, check, every_size=is_first))
        except (NotEmulated, LimitExceeded):
            raise
        except GlslError as error:
            outcomes.append(_invalid(parsed.formula, subject.overload.name, GlslError(error.message), where))
        if not outcomes[-1].rule:
            return outcomes[-1]
    return _most_telling(outcomes)


def _sampled(parsed: Parsed, planned: Plan, check: Check, *, every_size: bool) -> Outcome:
    subject = planned.binding.subject
    overload = subject.overload
    agreed = tried = 0
    for draw in range(MAX_DRAWS):
        for drawn in batches(overload, draw, every_size=every_size and draw == 0):
            batch, accepted = within(planned.prepared(drawn), planned.accepts)
            tried += len(drawn)
            if not len(batch):
                continue
            comparison = compare(check, batch, accepted, overload.accuracy)
            agreed += comparison.agreed
            if comparison.wrong.any():
                example, words = counterexample(
                    planned.binding, parsed.names, batch, comparison.sides, comparison.wrong
                )
                reason = f"{_quoted(parsed.formula)} {_is_not(parsed.formula, subject)}\n  {words}"
                return Outcome(overload.name, rules.MISMATCH, reason, 0, tried, 1, example)
        if agreed >= SAMPLES:
            return Outcome(overload.name, samples=agreed)
        if agreed * MAX_DRAWS * 2 < SAMPLES * (draw + 1):
            break
    raise Unread(f"only {agreed:,} of {tried:,} samples of {overload} could be judged")


def _is_not(formula: Formula, subject: Subject) -> str:
    name = subject.overload.name
    call = name if subject.is_variable else f"{name}({', '.join(subject.names)})"
    if formula.form is Form.IDENTITY:
        return f"is not true of {name}"
    return f"is not {formula.target} in {call}" if formula.target in subject.names else f"is not {call}"
