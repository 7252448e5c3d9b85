"""The cues by which a sentence ties an expression to the result."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula, UndefinedIf
from refgen.formulas.reading.equations import (
    Head,
    Topic,
    define,
    definition,
    equations,
    head,
    mentions,
    sides,
)
from refgen.formulas.reading.sentences import RUN, Run, Sentence
from refgen.formulas.tokens import (
    POWER,
    SUBSCRIPT,
    Tokens,
    as_math,
    fill,
    grouped,
    is_comparison,
    is_math,
    scan,
    spell,
    variables,
)
from refgen.glsl import table

_IF = r"(?:if|when|whenever|where|for|provided|provided that|as long as)"
_COMPUTED = (
    r"(?:computed|calculated|evaluated|defined|given|obtained|derived|determined|found|expressed"
    r"|written|performed)"
    r" (?:as|by|using|with|from)(?: follows| the (?:following )?(?:formula|expression|equation|code))?"
)
_SAME = r"(?:(?:functionally |exactly |always )?(?:equivalent|equal|identical) to|the same as|equals)"
_RETURNS = r"(?:returns?|yields|gives|computes|calculates|produces|evaluates to|evaluates)"
_FILLER = (
    r"(?: [,:])?(?: (?:the (?:component-wise )?"
    r"(?:value|result|vector|expression|quantity|compare|comparison)(?: of)?|simply|just|exactly))?(?: :)?"
)
_THE_RESULT = (
    r"(?:it|this|that|they|which|th(?:e|is|ese) (?:function|variable)s?"
    r"|(?:the|its) (?:(?:return|returned|resulting) )?(?:value|result|vector|output)s?(?: returned)?)"
)
_CUE = re.compile(
    rf"(?:(?<![^ ])(?:(?:is |are |be )?(?P<computed>{_COMPUTED})"
    r"|(?P<restated>i\.e\.|that is|namely|in other words)"
    rf"|(?P<returning>returning|yielding|giving)|(?:is |are )?{_SAME}|{_RETURNS}|(?P<is>is|will be)))"
    rf"{_FILLER}(?: (?P<value>{RUN})| ?\.?$)"
)
_CLAUSE_END = re.compile(
    rf"$| [.;:)]| ,| (?:and|which|so|but|component-wise|componentwise|per|in each|as follows)\b| {_IF}\b"
)
_SUBJECT = re.compile(
    rf"(?:(?P<run>{RUN})|{_THE_RESULT}|(?:element|component)s?)(?: function| variable| ,| also)*$"
)
_EVERY = r"for (?:a given|given|each|every|all|any|element|component|two|the two|the given)\b"
_SATISFIES = re.compile(
    rf"(?:(?P<unknown>{RUN}) )?(?:, )?"
    r"(?:(?:which|that) (?:satisfies|solves)|satisfying|such that|for which)"
    rf"(?: the equation)?(?: :)? (?P<equation>{RUN})"
)
_TRIGONOMETRY = {"sine": "sin", "cosine": "cos", "tangent": "tan"}
_WHOSE = re.compile(
    rf"{_RETURNS} the (?:angle|value|number)(?: in radians)? whose (?:trigonometric |(hyperbolic) )?"
    rf"({'|'.join(_TRIGONOMETRY)}) is ({RUN})(?: \.| ,|$)"
)
_UNDEFINED = re.compile(
    rf"(?:undefined|not defined)(?: results?| values?)? {_IF} (?P<after>{RUN})(?P<rest>.*)"
    rf"|^{_IF} (?P<before>{RUN}) (?:, )?(?:then )?"
    rf"(?:{_THE_RESULT}|results|{RUN}) (?:is|are|will be) undefined"
)

_GIVES = rf"(?:(?:{_THE_RESULT}|{RUN}) )?(?:{_RETURNS}|is set to|is|will be|to) "
_RETURNED = r"(?: (?:is|will be) returned)?"
_JOINT = r"(?: [,;])?(?: and| or| but)?(?: then)? "
_CASE_FORMS = [
    re.compile(form.replace("VALUE", rf"(?:{_GIVES})?(?P<value>{RUN}){_RETURNED}"))
    for form in (
        rf"(?:if|when) (?P<condition>{RUN})(?: ,)?(?: then)? VALUE",
        rf"VALUE (?:if|when|where|for) (?P<condition>{RUN})",
        r"(?:otherwise|else)(?: ,)? VALUE",
        r"VALUE (?:otherwise|elsewhere|if not)",
    )
]


def introduces_listing(sentence: Sentence, topic: Topic, label: str) -> Formula | None:
    """A formula with no body yet, if the sentence ends by saying that what follows is the result."""
    for cue in _CUE.finditer(sentence.skeleton):
        if not cue["value"] and not cue["is"] and sentence.listing:
            blank = Formula(Form.VALUE, "", 0, sentence.listing, (), label)
            return _attribute(blank, sentence, cue, topic)
    return None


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
    for reader in (_cases, _implicit, _labelled, _cued, _equations):
        for formula, runs in reader(sentence, topic, label):
            if used.isdisjoint(runs):
                yield formula
            if reader is not _equations:
                used.update(runs)
            elif used.isdisjoint(runs):
                used.update(run for run in runs if formula.body[-1:] == run.tokens[-1:])
    for run in sentence.runs_in(sentence.skeleton):
        if run not in used and _is_loose_mathematics(sentence, run):
            yield _formula(run, form=Form.UNTIED)


Found = Iterator[tuple[Formula, list[Run]]]


def _formula(run: Run, label: str = "", form: Form = Form.VALUE) -> Formula:
    return Formula(form, spell(run.tokens), run.tokens[0].line, run.block, run.tokens, label)


def _is_compound(run: Run) -> bool:
    """Whether a run computes something from names, unlike `x`, `-1.0`, `v[0]` or `vec4(0.0)`."""
    names = [name for name in variables(run.tokens) if name not in ("true", "false", "π")]
    operators = [token for token in run.tokens if token.kind == "symbol" and token.text not in "[]._"]
    factors = [token for token in run.tokens if token.kind == "name"]
    subscripts = [token for token in run.tokens if token.text in ("[", ".", SUBSCRIPT)]
    return bool(names) and (bool(operators) or (is_math(run.tokens) and len(factors) > len(subscripts) + 1))


def _is_loose_mathematics(sentence: Sentence, run: Run) -> bool:
    tokens = run.tokens
    if not any(token.style == "math" and token.span for token in tokens) or not _is_compound(run):
        return False
    if len(sides(tokens)) > 1:
        mark = f"§{sentence.runs.index(run)}"
        is_condition = re.search(rf"\b(?:{_IF}|at|with) {mark}\b", sentence.skeleton)
        return not is_condition and len(tokens) > 3
    is_interval = tokens[0].text in "[(" and len(sides(tokens[1:-1])) == 1 and "," in spell(tokens)
    is_ordinal = tokens[0].kind == "number" and tokens[-1].text in ("st", "nd", "rd", "th")
    is_symbol = len(tokens) <= 2 or [token.text for token in tokens[1::2]] == [SUBSCRIPT, POWER]
    return not (is_comparison(tokens) or is_interval or is_ordinal or is_symbol)


def _cases(sentence: Sentence, topic: Topic, label: str) -> Found:
    """ "It returns `a` if `c`, and `b` otherwise", in any order of words."""
    text = sentence.skeleton
    starts = (match.start() for match in re.finditer(r"(?<![^ ])\S", text))
    for start in starts if re.search(r"\b(?:if|when|where|for) §", text) else ():
        cases, end = _case_list(sentence, start)
        span = text[start:end]
        if not cases or not re.match(r"$| [.;]", text[end:]):
            continue
        subject = re.search(rf"(?:({RUN})|({_THE_RESULT})) (?:{_RETURNS}|is set to|is|will be) §", span)
        if not subject and not re.search(rf"be returned|is returned|^{_RETURNS}", span):
            continue
        values = [value.tokens for value, _ in cases]
        conditions = [_as_glsl(condition.tokens) for _, condition in cases if condition]
        body = values[-1]
        for condition, value in reversed(list(zip(conditions, values[:-1], strict=False))):
            body = fill("@ ? @ : @", condition, value, body)
        # Numbers in prose have no type: "returns 1.0" is also true of an integer overload.
        if not any(map(variables, values)):
            body = as_math(body)
        covered = fill(" || ".join("@" * len(conditions)), *conditions) if cases[-1][1] else ()
        runs = sentence.runs_in(span)
        line = min(run.tokens[0].line for case in cases for run in case if run)
        words = spell(body) + (f" if {spell(covered)}" if covered else "")
        formula = Formula(Form.VALUE, words, line, runs[0].block, body, label, condition=as_math(covered))
        tied = _about(formula, sentence.run(subject[1]), topic, label) if subject and subject[1] else formula
        if tied and (tied := _restrict(tied, sentence, text[:start], "")):
            yield tied, runs
        return


def _case_list(sentence: Sentence, position: int) -> tuple[list[tuple[Run, Run | None]], int]:
    """The values and their conditions from a place in the skeleton, and where they end."""
    cases: list[tuple[Run, Run | None]] = []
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


def _implicit(sentence: Sentence, topic: Topic, label: str) -> Found:
    """ "The value y which satisfies x = 2^y", and "the angle whose sine is x"."""
    for match in _SATISFIES.finditer(sentence.skeleton):
        run = sentence.run(match["equation"])
        unknown = sentence.run(match["unknown"]).name if match["unknown"] else ""
        if len(parts := sides(run.tokens)) == 2 and all(parts):
            unknown = "" if unknown in topic else unknown
            yield (
                replace(_formula(run, label, Form.IDENTITY), left=parts[0], body=parts[1], target=unknown),
                [run],
            )
    for match in _WHOSE.finditer(sentence.skeleton):
        run = sentence.run(match[3])
        function = _TRIGONOMETRY[match[2]] + "h" * bool(match[1])
        left = as_math(scan(f"{function}(result)", run.tokens[0].line))
        formula = _formula(run, label, Form.IDENTITY)
        yield replace(formula, left=left, text=f"{spell(left)} = {formula.text}"), [run]


def _labelled(sentence: Sentence, topic: Topic, label: str) -> Found:
    """ "`packUnorm4x8`: `round(c * 255.0)`"."""
    if match := re.match(rf"({RUN}) : ({RUN})(?: [.;,]|$)", sentence.skeleton):
        name, run = sentence.run(match[1]).name, sentence.run(match[2])
        if name not in topic.parameters and table.lookup(name) and _is_compound(run):
            yield _formula(run, name), [run]


def _cued(sentence: Sentence, topic: Topic, label: str) -> Found:
    text = sentence.skeleton
    for cue in _CUE.finditer(text):
        if not cue["value"] or not _CLAUSE_END.match(text, cue.end()):
            continue
        run = sentence.run(cue["value"])
        is_equation = any(token.text == "=" for token in run.tokens)
        is_parameter = bool(cue["computed"] or cue["restated"]) and run.tokens[0].text in topic.parameters
        if not (_is_compound(run) or is_parameter) or (is_equation and mentions(run.tokens, topic)):
            continue
        formula = _formula(run, label)
        if is_equation:
            if not (named := definition(run.tokens, topic)):
                continue
            formula = replace(formula, body=named[1])  # "is computed as r = ..."
        tied = _attribute(formula, sentence, cue, topic)
        if tied and (tied := _restrict(tied, sentence, text[: cue.start()], text[cue.end() :])):
            yield tied, [run]


def _attribute(formula: Formula, sentence: Sentence, cue: re.Match[str], topic: Topic) -> Formula | None:
    """`formula` as the words before its cue label it, or None if they speak of another thing."""
    before = sentence.skeleton[: cue.start()].rstrip()
    subject = _SUBJECT.search(before)
    if (
        subject
        and subject["run"]
        and (tied := _about(formula, sentence.run(subject["run"]), topic, formula.label))
    ):
        return tied
    runs = [run for run in sentence.runs_in(before) if not is_comparison(run.tokens)]
    is_foreign = any(
        len(name) > 1 and name not in topic and name != formula.label
        for run in runs
        for name in [token.text for token in run.tokens if token.kind == "name"]
        if not topic.is_result(name) and name not in ("true", "false")
    )
    if is_foreign:
        return None
    if subject and not subject["run"]:
        is_vague = re.search(r"\b(?:which|that)$", before) or (
            cue["is"] and re.search(r"\b(?:it|this)$", before)
        )
        return None if is_vague and not cue["computed"] and not is_math(formula.body) else formula
    if cue["computed"] or cue["returning"]:
        is_parameter = subject and re.fullmatch(rf"(?:the (?:value of )?)?{RUN}", before)
        return None if is_parameter else formula
    if cue["restated"]:
        return formula if not before.strip("( ") or re.search(rf"\b{_RETURNS} ", before) else None
    # "`f` takes two vectors and returns ..."
    return formula if re.fullmatch(rf"{RUN} .* and", before) and runs[0].name in topic.names else None


def _about(formula: Formula, subject: Run, topic: Topic, label: str) -> Formula | None:
    found = head(subject.tokens)
    if found and found.name == label and found.signature is None:
        return formula
    if found and found.signature == ():  # "`fma`()" is only a way to write the name
        found = Head(found.name, None, found.indices)
    return define(formula, found, topic) if found else None


def _restrict(formula: Formula, sentence: Sentence, before: str, after: str) -> Formula | None:
    """Honour what the words around a formula say of when it applies."""
    conditions = [formula.condition] if formula.condition else []
    clauses = [
        re.match(rf"(?P<word>{_IF}|unless|with|without|on) (?P<run>{RUN}(?= ,| then| §| the| it))?", before),
        re.match(rf"(?: ,)? (?P<word>{_IF}|unless) (?P<run>{RUN}(?= [.,;]|$))?", after),
    ]
    for clause in filter(None, clauses):
        tokens = sentence.run(clause["run"]).tokens if clause["run"] else ()
        is_definition = clause["word"] == "where" and clause.string is after and not _only_compares(tokens)
        if is_definition or re.match(_EVERY, clause.string[clause.start("word") :]):
            continue
        if is_comparison(tokens):
            conditions.append(fill("!(@)", tokens) if clause["word"] == "unless" else tokens)
        elif clause["word"] == "for":
            formula = replace(formula, some_overloads=True)
        else:
            return (
                replace(formula, form=Form.UNTIED) if _is_compound(Run(formula.body, formula.block)) else None
            )
    if conditions:
        joined = fill(" && ".join("@" * len(conditions)), *map(grouped, conditions))
        return replace(formula, condition=as_math(joined))
    return formula


def _only_compares(tokens: Tokens) -> bool:
    return is_comparison(tokens) and len(sides(tokens)) == 1


def _equations(sentence: Sentence, topic: Topic, label: str) -> Found:
    for match in re.finditer(RUN, sentence.skeleton):
        run, before = sentence.run(match[0]), sentence.skeleton[: match.start()]
        if re.search(rf"\b{_IF} $", before) or not any(token.text == "=" for token in run.tokens):
            continue
        for formula in equations(run.tokens, run.block, topic, identities=is_math(run.tokens)):
            if variables(formula.body + formula.left):
                tied = _restrict(formula, sentence, before, sentence.skeleton[match.end() :])
                yield tied or formula, [run]
