"""The claims of one sentence."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula, UndefinedIf
from refgen.formulas.equations import (
    equations,
    sides,
)
from refgen.formulas.notation.tokens import (
    POWER,
    SUBSCRIPT,
    as_math,
    fill,
    is_comparison,
    is_math,
    scan_prose,
    spell,
    split,
    variables,
)
from refgen.formulas.prose.cases import read_cases
from refgen.formulas.prose.cues import read_cued
from refgen.formulas.prose.sentences import RUN, Run, Sentence
from refgen.formulas.prose.subjects import (
    IF,
    RETURNS,
    THE_RESULT,
    Found,
    formula_of,
    is_compound,
    restrict,
)
from refgen.formulas.prose.uncued import read_uncued
from refgen.formulas.topic import Topic

_SATISFIES = re.compile(
    rf"(?:(?P<unknown>{RUN}) )?(?:, )?"
    r"(?:(?:(?:which|that) |(?<=^it )|(?<=\d ))(?:satisfies|solves)|satisfying|such that|for which"
    r"|(?<=, )where|(?<=\d )with)"
    rf"(?: the equation)?(?: :)? (?P<equation>{RUN})(?: for (?P<sought>{RUN}))?"
)
_TRIGONOMETRY = {"sine": "sin", "cosine": "cos", "tangent": "tan"}
_WHOSE = re.compile(
    rf"{RETURNS} the (?:angle|value|number)(?: in radians)? whose (?:trigonometric |(hyperbolic) )?"
    rf"({'|'.join(_TRIGONOMETRY)}) is ({RUN})(?: \.| ,|$)"
)
_UNDEFINED = re.compile(
    rf"(?:undefined|not defined)(?: results?| values?| behaviou?r)? (?P<word>{IF}|unless) (?P<after>.*)"
    rf"|^{IF} (?P<before>.*?) (?:, )?(?:then )?(?:{THE_RESULT}|results|(?:the )?behaviou?r|{RUN})"
    r"(?: returned)? (?:is|are|will be) (?:undefined|not defined)"
)
_CONDITION = re.compile(rf"({RUN})(?: holds| is true)?(?:$| [.;:(]| , (?!or|and|unless|except))")


def undefined_if(sentence: Sentence, topic: Topic) -> UndefinedIf | None:
    if not re.search("undefined|not defined", sentence.skeleton):
        return None
    match = _UNDEFINED.search(sentence.skeleton)
    clause = (match["after"] or match["before"] or "") if match else ""
    label = next((run.name for run in sentence.runs if run.name in topic.names), "")
    whole = _CONDITION.match(clause)
    if match and whole and is_comparison(condition := sentence.run(whole[1]).tokens):
        condition = fill("!(@)", condition) if match["word"] == "unless" else condition
        return UndefinedIf(as_math(condition), condition[0].line, label)
    clause = re.split(" [.;:]", clause)[0]
    parameters = [t for run in sentence.runs_in(clause) for t in run.tokens if t.text in topic.parameters]
    if not parameters:
        return UndefinedIf((), 0)
    words = re.sub(RUN, lambda mark: spell(sentence.run(mark[0]).tokens), clause).replace(" ,", ",")
    return UndefinedIf((), parameters[0].line, label, words)


def read_sentence(sentence: Sentence, topic: Topic, label: str) -> Iterator[Formula]:
    """`label` is the built-in that the paragraph speaks of, if it names one."""
    used: set[Run] = set()
    for reader in (read_cases, _implicit, _labelled, read_cued, _equations, read_uncued):
        for formula, runs in reader(sentence, topic, label):
            if used.isdisjoint(runs):
                yield formula
            if reader is not _equations:
                used.update(runs)
            elif used.isdisjoint(runs):
                used.update(run for run in runs if formula.body[-1:] == run.tokens[-1:])
    for before, run, _ in sentence.around():
        if run not in used and _is_loose_mathematics(before, run):
            yield formula_of(run, form=Form.UNTIED)


def _is_loose_mathematics(before: str, run: Run) -> bool:
    tokens = run.tokens
    if not any(token.style == "math" and token.span for token in tokens) or not is_compound(run):
        return False
    if len(sides(tokens)) > 1:
        is_condition = re.search(rf"\b(?:{IF}|at|with) $", before)
        return not is_condition and len(tokens) > 3
    is_interval = tokens[0].text in "[(" and len(sides(tokens[1:-1])) == 1 and "," in spell(tokens)
    is_ordinal = tokens[0].kind == "number" and tokens[-1].text in ("st", "nd", "rd", "th")
    is_symbol = len(tokens) <= 2 or [token.text for token in tokens[1::2]] == [SUBSCRIPT, POWER]
    return not (is_comparison(tokens) or is_interval or is_ordinal or is_symbol)


def _implicit(sentence: Sentence, topic: Topic, label: str) -> Found:
    """As in "the value y which satisfies x = 2^y", and "the angle whose sine is x"."""
    for match in _SATISFIES.finditer(sentence.skeleton):
        run = sentence.run(match["equation"])
        mark = match["unknown"] or match["sought"]
        unknown = sentence.run(mark).name if mark else ""
        is_asked_for = not re.search("(?:where|with) §", match[0]) or (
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
        left = tuple(scan_prose(f"{function}(result)", run.tokens[0].line, "math"))
        formula = formula_of(run, label, Form.IDENTITY)
        yield replace(formula, left=left, text=f"{spell(left)} = {formula.text}"), [run]


def _labelled(sentence: Sentence, topic: Topic, label: str) -> Found:
    """As in "`packUnorm4x8`: `round(c * 255.0)`"."""
    if match := re.match(rf"({RUN}) : ({RUN})(?: [.;,]|$)", sentence.skeleton):
        name, run = sentence.run(match[1]).name, sentence.run(match[2])
        is_label = name in topic.catalog or (len(name) > 1 and topic.is_whole_formula(run.tokens))
        if is_label and name not in topic.parameters and not topic.is_result(name) and is_compound(run):
            yield formula_of(run, name), [run]


def _equations(sentence: Sentence, topic: Topic, label: str) -> Found:
    for before, run, after in sentence.around():
        stands_alone = not before and after in ("", " .") and len(sides(run.tokens)) > 1
        if re.search(rf"\b{IF} $", before) or not (stands_alone or len(split(run.tokens, {"="})) > 1):
            continue
        identities = stands_alone or is_math(run.tokens)
        for formula in equations(run.tokens, run.block, topic, identities=identities):
            if variables(formula.body + formula.left):
                tied = restrict(formula, sentence, before, after)
                yield tied or formula, [run]
