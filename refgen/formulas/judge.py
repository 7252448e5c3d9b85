"""The verdict on one formula."""

from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from refgen.formulas.claims import Form, Formula, Unread
from refgen.formulas.comparison import compare
from refgen.formulas.counterexample import counterexample
from refgen.formulas.reading.equations import Topic
from refgen.formulas.running.overloads import Subject, spoken_of
from refgen.formulas.running.plan import Plan, plan
from refgen.formulas.running.probe import Check
from refgen.formulas.sampling import batches, within
from refgen.formulas.tokens import Tokens, calls, grouped, is_math, spell, substitute, variables
from refgen.glsl import table
from refgen.glsl.catalog.types import Basic
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import room_to_nest
from refgen.model import Counterexample, Page, Status

SAMPLES = 10_000  # that must bear a formula out, for each overload
MAX_DRAWS = 64  # of about 12,000 samples each
MAX_TOKENS = 2_000  # in one formula
MAX_DEFINITION_DEPTH = 8


@dataclass(frozen=True)
class Outcome:
    name: str
    rule: str = ""  # that it breaks; none if it holds
    reason: str = ""
    line: int = 0  # of the fault, where that is known more exactly
    samples: int = 0
    overloads: int = 0
    counterexample: Counterexample | None = None

    @property
    def status(self) -> Status:
        return Status.UNREAD if self.rule == "unread" else Status.FAILS if self.rule else Status.HOLDS


def judge(formula: Formula, page: Page, topic: Topic) -> Outcome:
    outcome = _judge_for_any(formula, page, topic)
    if formula.is_guess and outcome.status is Status.FAILS:
        cause = "no cue ties it to the result, and it is not the result"
        return Outcome(outcome.name, "unread", f"{_quoted(formula)} was not checked: {cause}")
    return outcome


def _judge_for_any(formula: Formula, page: Page, topic: Topic) -> Outcome:
    """A formula with no label among the page's built-ins holds if it does for any of them."""
    if formula.label in topic.names:
        return _judge_for(formula, formula.label, page, topic)
    likeness = {name: SequenceMatcher(None, formula.label, name).ratio() for name in topic.names}
    outcomes = []
    for name in sorted(topic.names, key=lambda name: -likeness[name]):
        outcomes.append(_judge_for(formula, name, page, topic))
        if outcomes[-1].status is Status.HOLDS or formula.form is Form.UNTIED:
            return outcomes[-1]
    return min(outcomes, key=lambda outcome: (outcome.status is Status.UNREAD, outcome.rule != "mismatch"))


def _judge_for(formula: Formula, name: str, page: Page, topic: Topic) -> Outcome:
    try:
        if formula.form is Form.UNTIED:
            raise Unread("no cue ties it to the result, or its condition is in words")
        formula = _with_definitions(formula)
        used = variables(formula.left + formula.body + formula.condition)
        subjects = spoken_of(formula, page, name, used)
        if _is_circular(formula, subjects[0]):
            return Outcome(
                name, "circular", f"{_quoted(formula)} only uses {name} itself, so it proves nothing"
            )
        with room_to_nest():
            return _across_overloads(formula, subjects, topic)
    except (Unread, NotEmulated) as cause:
        return Outcome(name, "unread", f"{_quoted(formula)} was not checked: {cause}")
    except GlslError as error:
        return _invalid(formula, name, error, "")


def _quoted(formula: Formula) -> str:
    if formula.form is Form.FUNCTION and formula.label:
        return f"the listing of {formula.label}"
    if formula.form in (Form.FUNCTION, Form.STATEMENTS):
        return "the listing"
    is_equation = formula.form is Form.VALUE and formula.signature is not None and formula.body
    text = spell(formula.body) if is_equation and not formula.definitions else formula.text
    return text if len(text) <= 160 else text[:157] + "..."


def _invalid(formula: Formula, name: str, error: GlslError, where: str) -> Outcome:
    is_glsl = not is_math(formula.left + formula.body) and not isinstance(error, LimitExceeded)
    what = "is not valid GLSL" if is_glsl else "cannot be evaluated"
    line = (
        error.line
        if formula.form in (Form.FUNCTION, Form.STATEMENTS) and error.line >= formula.block.line
        else 0
    )
    return Outcome(name, "invalid", f"{_quoted(formula)} {what}{where}: {error.message}", line)


def _with_definitions(formula: Formula) -> Formula:
    """The formula with the value of each name that a line or a "where" clause defines."""

    def expanded(tokens: Tokens) -> Tokens:
        for _ in range(MAX_DEFINITION_DEPTH):
            if len(tokens) > MAX_TOKENS or definitions.keys().isdisjoint(variables(tokens)):
                break
            tokens = substitute(tokens, definitions.get)
        if len(tokens) > MAX_TOKENS:
            raise Unread(f"it has more than {MAX_TOKENS:,} tokens")
        return tokens

    own = {formula.target, *formula.indices, *(argument.name for argument in formula.signature or ())}
    definitions = {
        name: grouped(tokens)
        for name, tokens in formula.definitions.items()
        if name not in own and len(tokens) <= MAX_TOKENS // 10
    }
    body, left = expanded(formula.body), expanded(formula.left)
    changed = dict(definitions) if body != formula.body else {}
    return replace(
        formula, body=body, left=left, condition=expanded(formula.condition),
        helpers=expanded(formula.helpers), definitions=changed,
    )  # fmt: skip


def _is_circular(formula: Formula, subject: Subject) -> bool:
    name = subject.overload.name
    if formula.form is Form.IDENTITY:
        return [token.text for token in formula.left] == [token.text for token in formula.body]
    if subject.is_variable:
        return formula.form is Form.VALUE and name in variables(formula.body)
    called = [
        (callee, arguments)
        for callee, arguments in calls(formula.helpers + formula.body)
        if table.lookup(callee)
    ]
    own = [
        arguments for callee, arguments in called if callee == name and len(arguments) == len(subject.names)
    ]
    with_parameters = (
        tuple(spell(argument).partition("[")[0] for argument in arguments) == subject.names
        for arguments in own
    )
    return bool(own) and (len(own) == len(called) or any(with_parameters))


def _across_overloads(formula: Formula, subjects: list[Subject], topic: Topic) -> Outcome:
    """Overloads that take booleans in other places are of another kind, which the formula need not fit."""
    name = subjects[0].overload.name
    kinds: dict[tuple[bool, ...], list[Subject]] = {}
    for subject in subjects:
        types = [parameter.type for parameter in subject.overload.parameters]
        kinds.setdefault(tuple(isinstance(t, Basic) and t.scalar == "bool" for t in types), []).append(
            subject
        )
    samples: list[int] = []
    misfits: list[Outcome] = []
    for kind in kinds.values():
        for subject in kind:
            outcome = _on_overload(formula, subject, topic, is_first=subject is kind[0])
            if not outcome.rule:
                samples.append(outcome.samples)
            elif formula.some_overloads:
                misfits.append(outcome)
            elif outcome.rule == "invalid" and subject is kind[0] and _fits_none(formula, kind[1:], topic):
                misfits.append(outcome)
                break
            else:
                return outcome
    if samples:
        return Outcome(name, samples=min(samples), overloads=len(samples))
    return min(misfits, key=lambda outcome: outcome.rule != "mismatch")


def _fits_none(formula: Formula, subjects: list[Subject], topic: Topic) -> bool:
    return all(
        _on_overload(formula, subject, topic, is_first=False).rule == "invalid" for subject in subjects
    )


def _on_overload(formula: Formula, subject: Subject, topic: Topic, *, is_first: bool) -> Outcome:
    outcomes = []
    where = "" if subject.is_variable else f" for {subject.overload}"
    try:
        planned = plan(formula, subject, topic.glossary)
    except (NotEmulated, LimitExceeded):
        raise
    except GlslError as error:
        return _invalid(formula, subject.overload.name, error, where)
    for check in planned.readings:
        try:
            outcomes.append(_sampled(formula, planned, check, every_size=is_first))
        except (NotEmulated, LimitExceeded):
            raise
        except GlslError as error:
            outcomes.append(_invalid(formula, subject.overload.name, GlslError(error.message), where))
        if not outcomes[-1].rule:
            return outcomes[-1]
    return min(outcomes, key=lambda outcome: outcome.rule != "mismatch")


def _sampled(formula: Formula, planned: Plan, check: Check, *, every_size: bool) -> Outcome:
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
                used = variables(formula.left + formula.body)
                example, words = counterexample(
                    planned.binding, used, batch, comparison.sides, comparison.wrong
                )
                reason = f"{_quoted(formula)} {_is_not(formula, subject)}\n  {words}"
                return Outcome(overload.name, "mismatch", reason, 0, tried, 1, example)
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
