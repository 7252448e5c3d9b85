"""The verdict on one formula."""

from dataclasses import replace

from refgen.formulas import rules
from refgen.formulas.claims import PACKS, Form, Formula
from refgen.formulas.errors import UndefinedName, Unread
from refgen.formulas.notation.trees import is_same, names_in, nodes_of, root_name
from refgen.formulas.outcome import Outcome, invalid, most_telling, quoted, unchecked
from refgen.formulas.parsing import Parsed, parse
from refgen.formulas.running.overloads import Subject, spoken_of
from refgen.formulas.running.stand_ins import impostor_of, other_driver
from refgen.formulas.topic import PageTopic
from refgen.formulas.trials import Trial
from refgen.glsl import syntax
from refgen.glsl.catalog.library import DRIVER_CHOICE
from refgen.glsl.emulator.neighbours import CHOICES
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.limits import room_to_nest
from refgen.model import Status
from refgen.spelling import did_you_mean, nearest


def judge(formula: Formula, topic: PageTopic) -> Outcome:
    name = formula.label if formula.label in topic.names else topic.names[0]
    rule = rules.UNUSED if formula.is_spare else rules.UNREAD
    if formula.form is Form.UNTIED:
        return unchecked(formula, name, formula.doubt, rule)
    outcome = _judge_for_any(formula, topic)
    if formula.doubt and outcome.status is not Status.HOLDS:
        return unchecked(formula, outcome.name, formula.doubt, rule)
    return outcome


def _judge_for_any(formula: Formula, topic: PageTopic) -> Outcome:
    """A formula with no label among the page's built-ins holds if it does for any of them."""
    if formula.label in topic.names or formula.is_aside:
        return _judge_for(formula, formula.label, topic)
    likeliest = nearest(formula.label, topic.names) if formula.label else None
    outcomes = []
    for name in sorted(topic.names, key=lambda name: name != likeliest):
        outcomes.append(_judge_for(formula, name, topic))
        if outcomes[-1].status is Status.HOLDS:
            return outcomes[-1]
    return most_telling(outcomes)


def _judge_for(formula: Formula, name: str, topic: PageTopic) -> Outcome:
    try:
        with room_to_nest():
            parsed = parse(formula, topic)
            used = parsed.names + (parsed.condition.names if parsed.condition else [])
            return _tried(Trial(parsed, topic), spoken_of(formula, topic, name, used))
    except UndefinedName as error:
        if not formula.is_explicit or error.name in topic.glossary.introduced - topic.parameters:
            return unchecked(formula, name, str(error))
        known = [*topic.parameters, *(argument.name for argument in formula.signature or ())]
        hint = "" if error.name in known else did_you_mean(error.name, known)
        return invalid(formula, name, GlslError(f"nothing defines {error.name}{hint}"))
    except (Unread, NotEmulated) as cause:
        return unchecked(formula, name, str(cause))
    except GlslError as error:
        return invalid(formula, name, error)


def _tried(trial: Trial, subjects: list[Subject]) -> Outcome:
    parsed, formula, name = trial.parsed, trial.parsed.formula, subjects[0].overload.name
    if _is_circular(parsed, subjects[0]):
        return Outcome(
            name, rules.CIRCULAR, f"{quoted(formula)} only uses {name} itself, so it proves nothing"
        )
    outcome, tried = trial.across(subjects)
    if outcome.rule not in (None, rules.MISMATCH):
        return outcome
    if _rests_on_a_choice(trial, tried[0], holds=not outcome.rule):
        cause = "it holds only by a choice that GLSL leaves to the driver"
        return unchecked(formula, name, cause, rules.DRIVER_CHOICE)
    if not outcome.rule and _is_vacuous(trial, tried[0]):
        return Outcome(
            name, rules.VACUOUS, f"{quoted(formula)} holds whatever {name} gives, so it proves nothing"
        )
    return outcome._replace(is_alias=not outcome.rule and _is_alias(parsed, subjects[0]))


def _is_alias(parsed: Parsed, subject: Subject) -> bool:
    """Whether it is one call of another built-in, whose arguments call none."""
    others = [
        call for call in parsed.calls if call.name in subject.catalog and call.name != subject.overload.name
    ]
    if len(others) != 1 or parsed.formula.helpers or len(parsed.formula.code) > 1:
        return False
    returned = [each.value for each in parsed.formula.code if isinstance(each, syntax.Jump)]
    return any(side is others[0] for side in (*parsed.sides, *returned)) and all(
        isinstance(side, syntax.Call | syntax.Field) for side in parsed.sides
    )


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


def _rests_on_a_choice(trial: Trial, subject: Subject, *, holds: bool) -> bool:
    """Whether another driver would give it the opposite verdict."""
    traits = subject.overload.traits
    if PACKS & traits or (trial.traits | traits).isdisjoint({*CHOICES, DRIVER_CHOICE}):
        return False
    if "halfway" in traits and holds:  # so far, on all but the halfway cases
        trial = replace(trial, with_halfway_cases=True)
        if trial.on(subject).rule:
            return True
    return holds == bool(replace(trial, driver=other_driver).on(subject).rule)


def _is_vacuous(trial: Trial, subject: Subject) -> bool:
    """Whether it still holds when the built-in gives arbitrary values."""
    parsed, name = trial.parsed, subject.overload.name
    own = [call for call in parsed.calls if call.name == name]
    if own and not any(names_in(nodes_of(call.arguments)) or not call.arguments for call in own):
        return False  # it speaks of a few constants, which the compiler works out
    if not own and parsed.formula.form is not Form.IDENTITY:
        return False
    faked = replace(trial, driver=impostor_of(name), scrambles=subject.is_variable, is_meant_to_fail=True)
    try:
        return not faked.on(subject).rule
    except (Unread, GlslError):
        return False
