"""Checks what sentences say of the result: its range, and worked examples."""

from collections.abc import Iterator

import numpy as np

from refgen.formulas import rules
from refgen.formulas.claims import ResultRange, WorkedExample
from refgen.formulas.errors import OtherOverload, Unread
from refgen.formulas.notation.evaluator import MathScope, evaluate
from refgen.formulas.notation.parser import parse_mathematics
from refgen.formulas.notation.tokens import PI, Tokens, decimals, is_math, spell
from refgen.formulas.outcome import Outcome
from refgen.formulas.parsing import parse
from refgen.formulas.running.overloads import Subject, one_of_each_kind, spoken_of
from refgen.formulas.topic import PageTopic
from refgen.formulas.trials import Trial
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator.neighbours import neighbours_of_names
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate as evaluate_glsl
from refgen.glsl.run import builtins
from refgen.glsl.run.printing import literal
from refgen.glsl.run.values import Array, Lanes
from refgen.model import Diagnostic

_EXACT, _ROUGH = 1e-5, 0.05  # the relative errors of a value with few digits, and of one after "about"


def range_faults(claim: ResultRange, topic: PageTopic) -> Iterator[Diagnostic]:
    """A range is wrong if it is so for each function and list of parameters that it may be meant of."""
    formula = claim.formula
    outcomes: dict[object, list[Outcome]] = {}
    try:
        trial = Trial(parse(formula, topic), topic, skips_faults=True)
        for name in [formula.label] if formula.label in topic.names else topic.names:
            for subject in filter(
                _is_of_arguments, one_of_each_kind(spoken_of(formula, topic, name, claim.named))
            ):
                outcomes.setdefault((name, subject.names), []).append(trial.on(subject))
        if not outcomes:
            raise Unread("the result depends on more than the arguments")
        if invalid := [each for group in outcomes.values() for each in group if each.rule is rules.INVALID]:
            raise Unread(invalid[0].reason.rpartition(": ")[2])
    except (Unread, GlslError, OtherOverload) as cause:
        message = f"the range {formula.text} was not checked: {str(cause) or 'it fits no overload'}"
        yield rules.UNREAD.at(formula.file, formula.line, message)
        return
    wrong = [next((each for each in group if each.counterexample), None) for group in outcomes.values()]
    if wrong and all(wrong) and wrong[0] and (example := wrong[0].counterexample):
        inputs = ", ".join(f"{name} = {_shown(value)}" for name, value in example.inputs.items())
        message = f"the result of {wrong[0].name} is not always in {formula.text}"
        message += f"\n  for {inputs} it is {_shown(example.emulated)}"
        yield rules.RANGE.at(formula.file, formula.line, message)


def _is_of_arguments(subject: Subject) -> bool:
    """The range of a look-up is that of the texture, which the samples do not share."""
    return subject.is_variable or builtins.is_pure(subject.overload)


def _shown(value: object) -> str:
    """A value of a counterexample, to the digits of a float."""
    if isinstance(value, list):
        return f"({', '.join(map(_shown, value))})"
    return f"{value:.7g}" if isinstance(value, float) else str(value).lower()


def example_faults(example: WorkedExample, catalog: Catalog) -> Iterator[Diagnostic]:
    line, said = example.call[0].line, f"{spell(example.call)} is {spell(example.value)}"
    faults: list[str] = []
    try:
        if neighbours_of_names((token.text for token in example.call), catalog).subgroup:
            raise Unread("its value depends on the subgroup")
        (computed, text), (stated, _) = (
            _value(example.call, catalog, faults),
            _value(example.value, catalog, []),
        )
    except (Unread, GlslError) as cause:
        yield rules.UNREAD.at(example.file, line, f'"{said}" was not checked: {cause}')
        return
    if faults:
        yield rules.WORKED_EXAMPLE.at(example.file, line, f"the page says that {said}, but {faults[0]}")
    elif not _agrees(stated, computed, example):
        yield rules.WORKED_EXAMPLE.at(example.file, line, f"the page says that {said}, but it is {text}")


def _value(tokens: Tokens, catalog: Catalog, faults: list[str]) -> tuple[Array, str]:
    """The components of a constant, and its text. Mathematics is read as GLSL where it can be."""
    if (tokens[0].text in "([" and tokens[-1].text in ")]") or is_math(
        t._replace(style="code") for t in tokens if t.text != "π"
    ):
        term = parse_mathematics(tokens, {*PI, "true", "false"})
        value = evaluate(term, MathScope({}, 1, lambda exact: exact, lambda name, arguments: None))
        return value.ravel(), ", ".join(f"{each:.7g}" for each in value.ravel())
    words = (
        str(np.pi) if t.text in PI else f"{t.text}.0" if t.style == "math" and t.text.isdecimal() else t.text
        for t in tokens
    )
    lanes = Lanes(np.ones(1, bool), 1, "compute", lambda mask, kind, message: faults.append(message))
    result = evaluate_glsl(" ".join(words), lanes=lanes, catalog=catalog)
    return result.data.ravel(), literal(result.type, result.data)


def _agrees(stated: Array, computed: Array, example: WorkedExample) -> bool:
    """To the last digit that is printed, if there are several decimals."""
    if stated.size not in (1, computed.size) or (stated.dtype == bool) != (computed.dtype == bool):
        return False
    digits = decimals(example.value)
    is_whole = computed.dtype.kind != "f"
    relative = _ROUGH if example.is_rough else 0 if is_whole else _EXACT
    absolute = 0 if is_whole else 10.0**-digits * (0.99 if digits > 2 else 0.5) if digits > 1 else 1e-6
    return bool(np.allclose(stated.astype(float), computed.astype(float), relative, absolute))
