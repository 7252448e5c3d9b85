"""The words that tie an expression or a listing to the result: "is computed as", "returns", "i.e."."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula
from refgen.formulas.equations import (
    definition,
    equations,
    sides,
)
from refgen.formulas.notation.tokens import (
    is_comparison,
    is_math,
    split,
)
from refgen.formulas.prose.sentences import RUN, Run, Sentence
from refgen.formulas.prose.subjects import (
    IF,
    RETURNS,
    THE_RESULT,
    Found,
    about,
    formula_of,
    is_compound,
    main_clause,
    restrict,
    speaks_of_another_thing,
)
from refgen.formulas.topic import Topic

_COMPUTED = (
    r"(?:computed|calculated|evaluated|defined|given|obtained|derived|determined|found|expressed|written"
    r"|performed|implemented|described|converted|specified)(?: component-wise| componentwise| per component)?"
    r" (?:as|by|using|with|from)"
    r"|(?:uses|using|follows)(?= the (?:following )?(?:formula|expression|equation))|can be written(?: as)?"
)
_SAME = (
    r"(?:(?:functionally |exactly )?(?:equivalent|equal|identical) to|the same as|equals"
    r"|behaves (?:like|as(?: if(?: by)?)?))"
)
_FILLER = (
    r"(?: [,:])?(?: then| therefore| thus)?(?: follows| simply| just| always| exactly| this| the following"
    r"| the (?:component-wise |following )?"
    r"(?:value|result|vector|expression|quantity|compare|comparison|formula|equation|code|function)(?: of)?)?"
    r"(?: :)?"
)
_CUE = re.compile(
    rf"(?<![^ ])(?:(?:is |are |be )?(?P<computed>{_COMPUTED})"
    r"|(?P<restated>i\.e\.|that is|namely|in other words)|(?P<returning>returning|yielding|giving)"
    rf"|(?:is |are )?{_SAME}|(?P<returns>{RETURNS})|(?P<is>is|will be|holds|contains))"
    rf"{_FILLER}(?: (?P<value>{RUN})| ?\.?$)"
)
_CLAUSE_END = re.compile(
    r"$| [.;:),]| (?:and|which|so|but|only|component-wise|componentwise|per|as an?|on (?:each|every|all)"
    rf"|in (?:each|component|element)|{IF})\b"
)
_BY_MEANS_OF = r"\b(?:by|using|with|from)\b"
_SUBJECT = re.compile(
    rf"(?:(?P<run>{RUN})|{THE_RESULT}|the formula|(?:element|component)s?)(?: function| variable| ,| also)*$"
)


def introduces_listing(sentence: Sentence, topic: Topic, label: str) -> Formula | None:
    """A formula with no body yet, if the sentence ends by saying that what follows is the result."""
    for cue in _CUE.finditer(sentence.skeleton):
        is_vague = cue["is"] and not re.search(r"\b(?:result|value) $", sentence.skeleton[: cue.start()])
        if not cue["value"] and not is_vague and sentence.listing:
            blank = Formula(Form.VALUE, "", 0, sentence.listing, (), label)
            return _attribute(blank, sentence, cue, topic)
    return None


def read_cued(sentence: Sentence, topic: Topic, label: str) -> Found:
    text = sentence.skeleton
    for cue in _CUE.finditer(text):
        if cue["value"] and _CLAUSE_END.match(text, cue.end()):
            run = sentence.run(cue["value"])
            for formula in _candidates(run, cue, topic, label):
                tied = _attribute(formula, sentence, cue, topic)
                if tied and (tied := restrict(tied, sentence, text[: cue.start()], text[cue.end() :])):
                    yield tied, [run]


def _candidates(run: Run, cue: re.Match[str], topic: Topic, label: str) -> Iterator[Formula]:
    is_strong = bool(cue["computed"] or cue["restated"])
    # "The sample is given by `index`" only says what a parameter is for.
    is_parameter = run.tokens[0].text in topic.parameters and not re.search(_BY_MEANS_OF, cue[0])
    is_assignment = len(split(run.tokens, {"="})) > 1
    if len(sides(run.tokens)) > 1 and topic.mentioned_in(run.tokens):
        if is_strong and not is_assignment:  # with "=" it needs no cue
            yield from equations(run.tokens, run.block, topic, identities=True)
    elif is_assignment:
        if named := definition(run.tokens, topic):  # "is computed as r = ..."
            yield replace(formula_of(run, label), body=named[1])
    elif is_compound(run) or (is_strong and is_parameter):
        yield formula_of(run, label)


def _attribute(formula: Formula, sentence: Sentence, cue: re.Match[str], topic: Topic) -> Formula | None:
    """`formula` as the words before its cue label it, or None if they speak of another thing."""
    before = main_clause(sentence.skeleton[: cue.start()]).rstrip()
    subject = _SUBJECT.search(before)
    named = sentence.run(subject["run"]) if subject and subject["run"] else None
    if named and (tied := about(formula, named, topic, formula.label)):
        return tied
    if not (subject and not subject["run"]) and speaks_of_another_thing(before.split(",")[-1], topic):
        return None
    runs = [run for run in sentence.runs_in(before) if not is_comparison(run.tokens)]
    names = {token.text for run in runs for token in run.tokens if token.kind == "name"}
    others = names - {formula.label, "true", "false"}
    if any(len(name) > 1 and name not in topic and not topic.is_result(name) for name in others):
        return None
    return formula if _speaks_of_result(formula, before, cue, topic) else None


def _speaks_of_result(formula: Formula, before: str, cue: re.Match[str], topic: Topic) -> bool:
    """The weaker the cue, the more it takes."""
    subject = _SUBJECT.search(before)
    is_whole = topic.is_whole_formula(formula.body)
    if subject and not subject["run"]:
        is_vague = re.search(r"\b(?:which|that)$", before) or (
            cue["is"] and re.search(r"\b(?:it|this)$", before)
        )
        return (
            not is_vague or bool(cue["computed"]) or is_math(formula.body) or (is_whole and len(before) < 5)
        )
    if cue["computed"] or cue["returning"]:
        return not re.fullmatch(rf"(?:the (?:value of )?)?{RUN}", before)
    if cue["restated"]:
        return not before.strip("( ") or bool(re.search(rf"\b{RETURNS} ", before))
    # "Returns ...", or "`f` takes two vectors and returns ..."
    return bool(cue["returns"] and (not before or (formula.label and re.fullmatch(rf"{RUN} .* and", before))))
