"""Sentences about the result that are not formulas: where it is undefined, its range, and worked examples."""

import re
from collections.abc import Iterator

from refgen.formulas.claims import RESULT as RESULT_NAME
from refgen.formulas.claims import Form, ResultRange, UndefinedIf, WorkedExample
from refgen.formulas.equations import sides
from refgen.formulas.notation.tokens import (
    MathToken,
    Tokens,
    as_math,
    decimals,
    fill,
    grouped,
    interval_ends,
    is_comparison,
    is_constant,
    spell,
)
from refgen.formulas.prose.clauses import ADVERB, OTHER_LANGUAGE, RESULT, RETURNS, WORDS, Clause, is_plain
from refgen.formulas.prose.limits import IF
from refgen.formulas.prose.sentences import RUN, Sentence, TokenRun
from refgen.formulas.topic import PageTopic

_UNDEFINED = re.compile(
    rf"(?:undefined|not defined)(?: results?| values?| behaviou?r)? (?P<word>{IF}|unless) (?P<after>.*)"
    rf"|^{IF} (?P<before>.*?) (?:, )?(?:then )?(?:it|this|{RESULT}|results|the function|"
    rf"(?:the )?behaviou?r|{RUN})"
    r" (?:is|are|will be) (?:undefined|not defined)"
)
_CONDITION = re.compile(
    rf"({RUN})(?: holds| is true| (?P<cut>[<>=!]+)(?= \.|$))?(?:$| [.;:(]| , (?!or|and|unless|except))"
)
_BOUNDS = (
    rf"(?:(?:in|within) )?(?:the (?:[a-z-]+ )?(?:range|interval) (?:of )?)?"
    rf"(?:between (?P<low>{RUN}) and|(?:from )?(?P<from>{RUN}) to) (?P<high>{RUN})(?: inclusive| radians)*"
    r"|(?:(?:in|within) (?:the (?:[a-z-]+ )?(?:range|interval) (?:of )?)?|(?<=^)|(?<= is ))"
    rf"(?P<interval>{RUN})"
    r"|(?P<sign>never negative|never positive|non-negative)"
)
_RANGE = re.compile(
    rf"(?:{RETURNS} (?:(?:the|an?) {WORDS}|values |results |numbers )(?:in radians )?(?:that is |which is )?"
    rf"|(?:in this case )?{ADVERB}(?:is|are|be|lies?|falls?|stays?|ranges?) {ADVERB}"
    rf"(?:bounded )?)(?:{_BOUNDS})"
)
_RANGE_IS = re.compile(
    rf"(?:the|its) range (?:of (?:(?:the )?(?:values|results?)|(?P<own>{RUN})) )?"
    rf"(?:returned )?(?:by (?:this function|(?P<by>{RUN})) )?is (?:{_BOUNDS})"
)
_GIVES = re.compile(
    rf" (?:{RETURNS}|is|equals|becomes|is equal to|→|⇒) (?P<rough>about |roughly |approximately )?({RUN})"
)
_AFTER_EXAMPLE = re.compile(r"$| [.,;:)]| (?:and|but|while|whereas|rather|because|since|so)\b")
_ELSEWHERE = re.compile(
    r"\b(?:(?:in|on) (?!glsl|the same|which|this|turn|particular|fact)\w+|expect"
    r"|think|would|some)\b"
)


def undefined_if(sentence: Sentence, topic: PageTopic) -> UndefinedIf | None:
    if "undefined" not in sentence.skeleton and "not defined" not in sentence.skeleton:
        return None
    match = _UNDEFINED.search(sentence.skeleton)
    clause = (match["after"] or match["before"] or "") if match else ""
    label = next((run.name for run in sentence.runs if run.name in topic.names), "")
    if match and (whole := _CONDITION.match(clause)):
        condition = sentence.run(whole[1]).tokens
        condition = fill(f"@ {whole['cut']}", condition) if whole["cut"] else condition
        if is_comparison(condition):
            condition = fill("!(@)", condition) if match["word"] == "unless" else condition
            return UndefinedIf(as_math(condition), condition[0].line, label)
    clause = re.split(" [.;:]", clause)[0]
    parameters = [t for run in sentence.runs_in(clause) for t in run.tokens if t.text in topic.parameters]
    words = re.sub(RUN, lambda mark: spell(sentence.run(mark[0]).tokens), clause).replace(" ,", ",")
    return UndefinedIf((), parameters[0].line if parameters else 0, label, words)


def result_range(clause: Clause) -> ResultRange | None:
    """As in "the result lies in [0, 1]". An end counts as inside, since rounding can reach it."""
    sentence, topic = clause.sentence, clause.topic
    match = _RANGE.match(sentence.skeleton, clause.predicate) if clause.is_ours else None
    if not match and (match := _RANGE_IS.match(sentence.skeleton, clause.start)):
        clause = clause._replace(subject=None)
        if mark := match["own"] or match["by"]:
            clause = clause._replace(label=sentence.run(mark).name)
            match = match if clause.label in topic.names else None
    if not match or not (ends := _ends(match, sentence)):
        return None
    low, high = ends
    result = (
        MathToken(
            clause.subject.name if clause.subject and clause.subject.name in topic.outputs else RESULT_NAME,
            "name",
            low[0].line,
        ),
    )
    within = fill(
        "@ < @ ? @ : @ > @ ? @ : @",
        result,
        *[_widened(low, "-")] * 2,
        result,
        *[_widened(high, "+")] * 2,
        result,
    )
    formula = clause.formula(TokenRun(low, sentence.block), Form.IDENTITY)._replace(
        text=f"[{spell(low)}, {spell(high)}]", line=low[0].line, left=as_math(result), body=as_math(within)
    )
    tied = clause._replace(subject=None).claim(formula, sentence.skeleton[match.end() :])
    return ResultRange(tied) if tied else None


def _widened(end: Tokens, sign: str) -> Tokens:
    """An end such as 3.14 may have been rounded."""
    digits = decimals(end)
    return fill(f"(@ {sign} 1e-{digits})", end) if digits > 1 else grouped(end)


def _ends(match: re.Match[str], sentence: Sentence) -> tuple[Tokens, Tokens] | None:
    if match["sign"]:
        zero, infinity = (
            (MathToken(text, kind, sentence.block.line),) for text, kind in (("0", "number"), ("∞", "symbol"))
        )
        return (fill("-@", infinity), zero) if match["sign"] == "never positive" else (zero, infinity)
    if match["high"]:
        return sentence.run(match["low"] or match["from"]).tokens, sentence.run(match["high"]).tokens
    return interval_ends(sentence.run(match["interval"]).tokens)


def worked_examples(sentence: Sentence, topic: PageTopic) -> Iterator[WorkedExample]:
    """As in "`mod(5.0, 3.0)` is 2.0": a call of a built-in with constant arguments, and its value."""
    for before, run, after in sentence.around():
        if run.name and not topic.is_function(run.name):
            continue
        call, *values = sides(run.tokens)
        if not (is_constant(call) and any(topic.is_function(token.text) for token in call)):
            continue
        gives = None if values else _GIVES.match(after)
        if gives:
            values, after = [sentence.run(gives[2]).tokens], after[gives.end() :]
        lead_in = re.split("[,;:]", before)[-1]
        is_whole = _AFTER_EXAMPLE.match(after) and is_plain(lead_in.replace("but", "").replace("while", ""))
        setting = before + re.split("[;:]| , (?:but|whereas|while)", after)[0]
        is_ours = not (_ELSEWHERE.search(setting) or OTHER_LANGUAGE.search(setting))
        is_operand = re.search(r"\b(?:of|by|to|than|from|with) $", before)
        if is_whole and is_ours and not is_operand and values and values[-1] and is_constant(values[-1]):
            yield WorkedExample(call, values[-1], bool(gives and gives["rough"]))
