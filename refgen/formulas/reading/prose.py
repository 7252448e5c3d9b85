"""The claims of one sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula, UndefinedIf
from refgen.formulas.reading.cases import read_cases
from refgen.formulas.reading.cues import read_cued
from refgen.formulas.reading.equations import (
    Topic,
    equations,
    sides,
)
from refgen.formulas.reading.sentences import RUN, Run, Sentence
from refgen.formulas.reading.subjects import (
    IF,
    RETURNS,
    THE_RESULT,
    Found,
    formula_of,
    is_compound,
    restrict,
)
from refgen.formulas.tokens import (
    POWER,
    SUBSCRIPT,
    as_math,
    is_comparison,
    is_math,
    scan,
    spell,
    variables,
)
from refgen.glsl import table

_SATISFIES = re.compile(
    rf"(?:(?P<unknown>{RUN}) )?(?:, )?"
    r"(?:(?:which|that) (?:satisfies|solves)|satisfying|such that|for which|(?<=, )where)"
    rf"(?: the equation)?(?: :)? (?P<equation>{RUN})"
)
_TRIGONOMETRY = {"sine": "sin", "cosine": "cos", "tangent": "tan"}
_WHOSE = re.compile(
    rf"{RETURNS} the (?:angle|value|number)(?: in radians)? whose (?:trigonometric |(hyperbolic) )?"
    rf"({'|'.join(_TRIGONOMETRY)}) is ({RUN})(?: \.| ,|$)"
)
_UNDEFINED = re.compile(
    rf"(?:undefined|not defined)(?: results?| values?)? {IF} (?P<after>{RUN})(?P<rest>.*)"
    rf"|^{IF} (?P<before>{RUN}) (?:, )?(?:then )?"
    rf"(?:{THE_RESULT}|results|{RUN}) (?:is|are|will be) undefined"
)


def undefined_if(sentence: Sentence, topic: Topic) -> UndefinedIf | None:
    if not re.search("undefined|not defined", sentence.skeleton):
        return None
    if match := _UNDEFINED.search(sentence.skeleton):
        condition = sentence.run(match["after"] or match["before"]).tokens
        label = next((run.name for run in sentence.runs if run.name in topic.names), "")
        goes_on = not re.match(r"$| [.;:(]| , (?!or|and|unless|except)", match["rest"] or "")
        if is_comparison(condition) and not goes_on:
            return UndefinedIf(as_math(condition), condition[0].line, label)
    return UndefinedIf((), 0)


def read_sentence(sentence: Sentence, topic: Topic, label: str) -> Iterator[Formula]:
    """`label` is the built-in that the paragraph speaks of, if it names one."""
    used: set[Run] = set()
    for reader in (read_cases, _implicit, _labelled, read_cued, _equations):
        for formula, runs in reader(sentence, topic, label):
            if used.isdisjoint(runs):
                yield formula
            if reader is not _equations:
                used.update(runs)
            elif used.isdisjoint(runs):
                used.update(run for run in runs if formula.body[-1:] == run.tokens[-1:])
    for run in sentence.runs_in(sentence.skeleton):
        if run not in used and _is_loose_mathematics(sentence, run):
            yield formula_of(run, form=Form.UNTIED)


def _is_loose_mathematics(sentence: Sentence, run: Run) -> bool:
    tokens = run.tokens
    if not any(token.style == "math" and token.span for token in tokens) or not is_compound(run):
        return False
    if len(sides(tokens)) > 1:
        mark = f"§{sentence.runs.index(run)}"
        is_condition = re.search(rf"\b(?:{IF}|at|with) {mark}\b", sentence.skeleton)
        return not is_condition and len(tokens) > 3
    is_interval = tokens[0].text in "[(" and len(sides(tokens[1:-1])) == 1 and "," in spell(tokens)
    is_ordinal = tokens[0].kind == "number" and tokens[-1].text in ("st", "nd", "rd", "th")
    is_symbol = len(tokens) <= 2 or [token.text for token in tokens[1::2]] == [SUBSCRIPT, POWER]
    return not (is_comparison(tokens) or is_interval or is_ordinal or is_symbol)


def _implicit(sentence: Sentence, topic: Topic, label: str) -> Found:
    """As in "the value y which satisfies x = 2^y", and "the angle whose sine is x"."""
    for match in _SATISFIES.finditer(sentence.skeleton):
        run = sentence.run(match["equation"])
        unknown = sentence.run(match["unknown"]).name if match["unknown"] else ""
        is_asked_for = ", where §" not in match[0] or (
            unknown not in topic and unknown in variables(run.tokens[1:])
        )
        if len(parts := sides(run.tokens)) == 2 and all(parts) and is_asked_for:
            unknown = "" if unknown in topic else unknown
            yield (
                replace(formula_of(run, label, Form.IDENTITY), left=parts[0], body=parts[1], target=unknown),
                [run],
            )
    for match in _WHOSE.finditer(sentence.skeleton):
        run = sentence.run(match[3])
        function = _TRIGONOMETRY[match[2]] + "h" * bool(match[1])
        left = as_math(scan(f"{function}(result)", run.tokens[0].line))
        formula = formula_of(run, label, Form.IDENTITY)
        yield replace(formula, left=left, text=f"{spell(left)} = {formula.text}"), [run]


def _labelled(sentence: Sentence, topic: Topic, label: str) -> Found:
    """As in "`packUnorm4x8`: `round(c * 255.0)`"."""
    if match := re.match(rf"({RUN}) : ({RUN})(?: [.;,]|$)", sentence.skeleton):
        name, run = sentence.run(match[1]).name, sentence.run(match[2])
        if name not in topic.parameters and table.lookup(name) and is_compound(run):
            yield formula_of(run, name), [run]


def _equations(sentence: Sentence, topic: Topic, label: str) -> Found:
    for match in re.finditer(RUN, sentence.skeleton):
        run, before = sentence.run(match[0]), sentence.skeleton[: match.start()]
        if re.search(rf"\b{IF} $", before) or not any(token.text == "=" for token in run.tokens):
            continue
        for formula in equations(run.tokens, run.block, topic, identities=is_math(run.tokens)):
            if variables(formula.body + formula.left):
                tied = restrict(formula, sentence, before, sentence.skeleton[match.end() :])
                yield tied or formula, [run]
