"""Results that a sentence gives case by case."""

import re

from refgen.formulas.claims import Form, Formula
from refgen.formulas.notation.tokens import Tokens, as_math, fill, is_comparison, spell, variables
from refgen.formulas.prose.clauses import RESULT, RETURNS, Clause, with_named_subject
from refgen.formulas.prose.sentences import RUN, Sentence, TokenRun
from refgen.formulas.prose.values import Found

_VERB = rf"(?:{RETURNS}|is set to|is|will be|to) "
_GIVES = rf"(?:(?:it|{RESULT}|th(?:e|is) function|{RUN}) )?{_VERB}"
_RETURNED = r"(?: (?:is|will be) returned)?"
_JOINT = r"(?: [,;])?(?: and| or| but)?(?: then)? "
_CONDITIONAL = re.compile(r"\b(?:if|when|where|for) §")
_SAYS_RESULT = re.compile(rf"(?:\bit|{RESULT}|function) {_VERB}§|(?:is|be) returned")
_CASE_FORMS = [
    re.compile(form.replace("VALUE", rf"(?:{_GIVES})?(?P<value>{RUN}){_RETURNED}"))
    for form in (
        rf"(?:if|when) (?P<condition>{RUN})(?: ,)?(?: then)? VALUE",
        rf"VALUE (?:if|when|where|for) (?P<condition>{RUN})",
        r"(?:otherwise|else)(?: ,)? VALUE",
        r"VALUE (?:otherwise|elsewhere|if not)",
    )
]


def read_cases(clause: Clause) -> Found:
    """As in "it returns `a` if `c`, and `b` otherwise", in any order of words."""
    sentence, text = clause.sentence, clause.sentence.skeleton
    if not _CONDITIONAL.search(text, clause.start):
        return
    start = clause.predicate if clause.is_ours else clause.start
    cases, end = _case_list(sentence, start)
    span = text[start:end]
    if subject := re.search(rf"({RUN}) {_VERB}§", span):  # it stands within the cases
        if not (named := with_named_subject(clause, sentence.run(subject[1]))):
            return
        clause = named
    elif not clause.is_ours and (clause.is_foreign or not _SAYS_RESULT.search(span)):
        return
    # With no "otherwise", each case is a claim of its own, and one cannot hide another.
    for group in [[case] for case in cases] if not cases or cases[-1][1] else [cases]:
        if formula := clause.claim(_chosen(group, clause.label), text[end:]):
            yield formula, [run for case in group for run in case if run]


def _chosen(cases: list[tuple[TokenRun, TokenRun | None]], label: str) -> Formula:
    """The value of the first case that applies."""
    *earlier, (last, limit) = cases
    body = last.tokens
    for value, condition in reversed(earlier):
        assert condition
        body = fill("@ ? @ : @", _as_glsl(condition.tokens), value.tokens, body)
    # Numbers in prose have no type: "returns 1.0" is also true of an integer overload.
    if not any(variables(value.tokens) for value, _ in cases):
        body = as_math(body)
    covered = _as_glsl(limit.tokens) if limit else ()
    line = min(run.tokens[0].line for case in cases for run in case if run)
    words = spell(body) + (f" if {spell(covered)}" if covered else "")
    return Formula(Form.VALUE, words, line, last.block, body, label, condition=as_math(covered))


def _case_list(sentence: Sentence, position: int) -> tuple[list[tuple[TokenRun, TokenRun | None]], int]:
    """The values and their conditions from a place in the skeleton, and where they end."""
    cases: list[tuple[TokenRun, TokenRun | None]] = []
    end = position
    while not cases or cases[-1][1]:
        match = next(filter(None, (form.match(sentence.skeleton, position) for form in _CASE_FORMS)), None)
        if not match:
            break
        mark = match.groupdict().get("condition")
        condition = sentence.run(mark) if mark else None
        if not is_comparison(condition.tokens) if condition else not cases:
            break
        cases.append((sentence.run(match["value"]), condition))
        end = match.end()
        joint = re.compile(_JOINT).match(sentence.skeleton, end)
        position = joint.end() if joint else end
    return cases, end


def _as_glsl(condition: Tokens) -> Tokens:
    return tuple(token._replace(text="==") if token.text == "=" else token for token in condition)
