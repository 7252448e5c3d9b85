"""Sentences that give the result: as an expression, by an equation that it satisfies, or in a listing."""

import re
from collections.abc import Iterator

from refgen.formulas.claims import Form, Formula, LeadIn
from refgen.formulas.equations import definition, equations, sides
from refgen.formulas.notation.tokens import (
    closing,
    is_comparison,
    is_constant,
    is_math,
    scan_prose,
    spell,
    split,
    variables,
)
from refgen.formulas.prose.clauses import (
    ADVERB,
    DETERMINER,
    OTHER_LANGUAGE,
    RETURNS,
    WORDS,
    Clause,
    is_plain,
    speaks_of_others,
)
from refgen.formulas.prose.sentences import RUN, TokenRun, is_compound

# Formulas, each with the runs that it was read from
Found = Iterator[tuple[Formula, list[TokenRun]]]

COMPUTED = (
    r"(?:computed|calculated|evaluated|defined|given|obtained|derived|determined|expressed|written"
    r"|implemented)"
    r"(?: component-?wise| per component)? (?:as|by)"
)
_EQUALS = (
    rf"{ADVERB}(?:(?:(?:is|are|be|can be) {ADVERB})?(?:{COMPUTED}|(?:functionally )?(?:equivalent"
    r"|equal|identical) to)"
    rf"|is (?:the same as|(?:a )?shorthand for|set to)|(?:is|are|be|equals|holds|contains|{RETURNS})"
    r"|behaves (?:like|as(?: if(?: by)?)?)|amounts to|has the same effect as(?: writing)?|uses"
    r"(?= the .*formula))"
)
_FILLER = (
    rf"(?:[,:] )?{ADVERB}(?:follows |the following |the (?:component-wise |following )?"
    r"(?:value|result|vector|expression|quantity|comparison|formula|equation|code|function) (?:of )?)?(?:: )?"
)
_THING = rf"{RETURNS} (?:the|an?) "
_LEAD = re.compile(
    rf"(?:(?:{_EQUALS} )?"
    rf"|(?P<described>{_THING}[^:]*?(?:(?:i\.e\.|that is|namely) |{COMPUTED} )"
    rf"|{_THING}{WORDS}(?:of {RUN} (?:and {RUN} )?)?(?:[,:(—] (?:which is |or )?)?"
    rf"|[a-z]+s (?:(?!{DETERMINER} )[^ :]+ )*: "
    rf"|.* (?:, (?:returning|yielding|giving)|(?:and|that is ,) (?:it )?{_EQUALS}) "
    rf"|.* each (?:element|component) (?:, )?(?:{RUN} )?(?:, )?{_EQUALS} )){_FILLER}"
)
_SATISFIES = re.compile(
    rf"(?P<described>.*?)(?:(?P<unknown>{RUN}) )?(?:, )?"
    r"(?:(?:which |that )?(?:satisfies|solves)|satisfying|s(?:uch|o) that|for which|(?P<loose>where|with)) "
    r"(?:the equation )?(?:: )?"
)
_TRIGONOMETRY = {"sine": "sin", "cosine": "cos", "tangent": "tan"}
_WHOSE = re.compile(
    rf"{RETURNS} the (?:angle|value|number)(?: in radians)? whose (?:trigonometric |(hyperbolic) )?"
    rf"({'|'.join(_TRIGONOMETRY)}) is "
)
_DENIAL = re.compile(
    rf"\b(?:(?:not|never) (?:{_EQUALS} |the same as |true that |write |use )?{_FILLER}"
    r"|(?:wrong|incorrect) (?:: )?)$"
)
# What may lead up to an equation, which names its own subject
_BEFORE_EQUATION = re.compile(
    rf"(?:.*(?:[:;]|, (?:so|so that|because|since|and)|i\.e\.(?: ,)?|satisfies|{COMPUTED}|(?:means"
    r"|follows) that)"
    r"(?: the (?:identity|formula|equation))? |the (?:identity|formula|equation|definition) (?:is )?)?"
)


def read_values(clause: Clause) -> Found:
    """As in "it is computed as `x - floor(x)`"."""
    topic = clause.topic
    for before, run, after in clause.runs(clause.predicate) if clause.is_ours else ():
        named = definition(run.tokens, topic) if len(split(run.tokens, {"="})) > 1 else None  # "r = ..."
        body = named[1] if named else run.tokens
        is_bracketed = run.tokens[0].style == "plain" and closing(run.tokens, 0) == len(run.tokens) - 1
        is_equation = (
            not named and len(sides(body)) > 1 and (topic.mentioned_in(body) or len(split(body, {"="})) > 1)
        )
        is_parameter = body[0].text in topic.parameters and re.search(rf"{COMPUTED} $", before)
        if (
            is_equation
            or not (is_compound(run) or is_parameter)
            or (is_comparison(body) and topic.result_kinds != {"bool"})
        ):
            continue
        if not (
            _leads_to_result(clause, before) or (is_bracketed and _leads_to_result(clause, before + "( "))
        ):
            continue
        if formula := clause.claim(clause.formula(run)._replace(body=body), after):
            yield formula, [run]


def read_alone(clause: Clause) -> Found:
    """An expression in all the arguments that stands alone, or after its label: "`packUnorm4x8`: ..."."""
    topic, sentence = clause.topic, clause.sentence
    match = re.compile(rf"(?:({RUN}) : |the value )?({RUN})(?: (?:is|will be) returned)?").match(
        sentence.skeleton, clause.start
    )
    if not match:
        return
    run, label = sentence.run(match[2]), sentence.run(match[1]).name if match[1] else clause.label
    named = definition(run.tokens, topic)
    body = named[1] if named else run.tokens
    if match[1] and (label in topic.parameters or topic.is_result(label) or len(label) < 2):
        return
    if (match[1] and label in topic.catalog and is_compound(run)) or topic.is_whole_formula(body):
        formula = clause.formula(run)._replace(body=body, label=label)
        if tied := clause._replace(subject=None).claim(formula, sentence.skeleton[match.end() :]):
            yield tied, [run]


def read_implicit(clause: Clause) -> Found:
    """As in "the value y which satisfies x = 2^y", and "the angle whose sine is x"."""
    topic, sentence = clause.topic, clause.sentence
    for before, run, after in clause.runs(clause.predicate) if clause.is_ours else ():
        formula = clause.formula(run, Form.IDENTITY)
        if whose := _WHOSE.fullmatch(before):
            function = _TRIGONOMETRY[whose[2]] + "h" * bool(whose[1])
            left = tuple(scan_prose(f"{function}(result)", run.tokens[0].line, "math"))
            formula = formula._replace(left=left, text=f"{spell(left)} = {formula.text}")
        elif len(parts := sides(run.tokens)) == 2 and all(parts) and (match := _SATISFIES.fullmatch(before)):
            sought = re.match(rf" for ({RUN})", after)
            mark = match["unknown"] or (sought and sought[1])
            unknown = sentence.run(mark).name if mark else clause.unknown
            unknown = "" if unknown in topic else unknown
            # "Returns y, where y = ..." only defines y.
            if not is_plain(match["described"]) or (
                match["loose"] and unknown not in variables(run.tokens[1:])
            ):
                continue
            formula = formula._replace(left=parts[0], body=parts[1], target=unknown)
            after = after[sought.end() :] if sought else after
        else:
            continue
        if tied := clause.claim(formula, after):
            yield tied, [run]


def read_equations(clause: Clause) -> Found:
    """An equation for the built-in needs no cue, but the words around it must leave it as it is."""
    topic = clause.topic
    for before, run, after in clause.runs(clause.start):
        is_assignment = len(split(run.tokens, {"="})) > 1
        stands_alone = not before and after in ("", " .")
        if not (is_assignment or (stands_alone and len(sides(run.tokens)) > 1)):
            continue
        if not _BEFORE_EQUATION.fullmatch(before) or not is_plain(before):
            continue
        if speaks_of_others(before, clause.sentence, topic):
            continue
        identities = stands_alone or is_math(run.tokens) or run.tokens[0].text in topic.names
        for formula in equations(run.tokens, run.block, topic, identities=identities):
            tied = clause._replace(subject=None).claim(formula, after)
            if tied and not is_constant(formula.body + formula.left):
                yield tied, [run]


def lead_of(clause: Clause) -> LeadIn:
    """What a sentence in the description says of the listing after it."""
    text = clause.sentence.skeleton
    words = text[clause.predicate :].removesuffix(" .") + " "
    if clause.is_ours and _leads_to_result(clause, words) and not clause.limits.conditions:
        return LeadIn.CUE
    if not text or text.endswith("."):
        return LeadIn.NEUTRAL
    if _DENIAL.search(text + " "):
        return LeadIn.DENIAL
    if not clause.is_ours and OTHER_LANGUAGE.search(text):
        return LeadIn.FOREIGN
    return LeadIn.NEUTRAL if clause.is_ours and is_plain(words) else LeadIn.ASIDE


def _leads_to_result(clause: Clause, words: str) -> bool:
    """Whether the words between the subject and an expression say that it is the result, and no more."""
    match = _LEAD.fullmatch(words)
    if not match or not words.strip(", "):
        return bool(match) and clause.predicate == clause.start and clause.start > 0  # after "i.e."
    return is_plain(match["described"] or "")
