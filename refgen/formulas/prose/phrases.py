"""Arithmetic and comparisons that a sentence spells out in words, rewritten as runs."""

import re
from collections.abc import Callable

from refgen.formulas.notation.tokens import (
    POWER,
    Tokens,
    as_math,
    fill,
    grouped,
    interval_ends,
    is_comparison,
    top_level,
)
from refgen.formulas.prose.sentences import RUN, Sentence, TokenRun

_OPERATIONS = {"sum": "+", "product": "*", "difference": "-", "quotient": "/"}
_RELATIONS = {
    "less than or equal to": "<=", "at most": "<=", "not greater than": "<=", "no greater than": "<=",
    "greater than or equal to": ">=", "at least": ">=", "not less than": ">=", "no less than": ">=",
    "less than": "<", "smaller than": "<", "below": "<",
    "greater than": ">", "larger than": ">", "more than": ">", "above": ">",
    "not equal to": "!=", "not": "!=", "equal to": "==", "exactly": "==",
}  # fmt: skip
_PROPERTIES = {
    "negative or §zero": "<= 0", "§zero or negative": "<= 0", "§zero or less": "<= 0",
    "not negative": ">= 0", "non-negative": ">= 0", "not positive": "<= 0",
    "negative": "< 0", "positive": "> 0", "non-zero": "!= 0", "nonzero": "!= 0",
}  # fmt: skip

_ARITHMETIC = re.compile(rf"the (?:scalar )?({'|'.join(_OPERATIONS)}) of ({RUN}) and ({RUN})")
_MODULO = re.compile(rf"({RUN}) modulo ({RUN})")
_POWER = re.compile(rf"({RUN}) (?:raised )?to the (?:power (?:of )?({RUN})|({RUN}) power)")
_MAGNITUDE = re.compile(rf"the (?:absolute value|magnitude) of ({RUN})(?= is | exceeds )")
_PREDICATE = re.compile(
    r"(?P<lead>\b(?:if|when|whenever|where|unless|provided|and|or) )(?:both |either )?"
    rf"(?P<first>{RUN})(?: (?P<joint>and|or) (?P<second>{RUN}))? "
    r"(?:(?P<verb>equals|exceeds)|(?:is|are)(?: both)?) "
    rf"(?:(?P<property>{'|'.join(_PROPERTIES).replace('§zero', RUN)})(?! §)"
    rf"|(?:(?P<relation>{'|'.join(_RELATIONS)}) )?(?P<other>{RUN}))"
)
_ADJECTIVE = re.compile(rf"\bfor (?:a )?(negative|positive|non-negative) (?:values? of )?({RUN})")
_OUTSIDE = re.compile(rf"({RUN}) (?:is|lies|falls) (?:outside(?: of)?|not (?:with)?in)(?: the \w+)? ({RUN})")
_CONDITIONAL = re.compile(r"\b(?:if|when|whenever|where|unless|provided)\b")
_LOGIC = [
    (re.compile(rf"(?=(({RUN}) (?:, )?{word} (?:if |when |where |for )?({RUN})))"), symbol)
    for word, symbol in (("and", "&&"), ("or", "||"))
]


def rewrite_phrases(sentence: Sentence) -> None:
    """Make "if the sum of `a` and `b` is negative or `c` is zero" one run after "if"."""

    def rewrite(pattern: re.Pattern[str], build: Callable[[re.Match[str]], str], start: int = 0) -> None:
        sentence.skeleton = sentence.skeleton[:start] + pattern.sub(build, sentence.skeleton[start:])

    def combine(template: str, *marks: str, math: bool = False) -> str:
        tokens = fill(template, *(grouped(sentence.run(mark).tokens) for mark in marks))
        if math:
            tokens = as_math(t._replace(text=POWER if t.text == "^" else t.text, span=0) for t in tokens)
        return sentence.add(TokenRun(tokens, sentence.run(marks[0]).block))

    if not sentence.runs:
        return
    rewrite(_ARITHMETIC, lambda match: combine(f"@ {_OPERATIONS[match[1]]} @", match[2], match[3]))
    rewrite(_MODULO, lambda match: combine("@ mod @", match[1], match[2], math=True))
    rewrite(_POWER, lambda match: combine("@^@", match[1], match[2] or match[3], math=True))
    rewrite(_MAGNITUDE, lambda match: combine("abs(@)", match[1]))
    rewrite(_ADJECTIVE, lambda match: "if " + combine(f"@ {_PROPERTIES[match[1]]}", match[2]))
    rewrite(_OUTSIDE, lambda match: _outside(sentence, match))
    if conditional := _CONDITIONAL.search(sentence.skeleton):
        rewrite(_PREDICATE, lambda match: _predicate(sentence, match), conditional.start())
    for pattern, symbol in _LOGIC:
        _join_conditions(sentence, pattern, symbol)


def _outside(sentence: Sentence, match: re.Match[str]) -> str:
    value, interval = sentence.run(match[1]), sentence.run(match[2]).tokens
    if not (ends := interval_ends(interval)):
        return match[0]
    below = "<" if interval[0].text == "[" else "<="
    above = ">" if interval[-1].text == "]" else ">="
    tokens = fill(f"@ {below} @ || @ {above} @", value.tokens, ends[0], value.tokens, ends[1])
    return sentence.add(TokenRun(tokens, value.block))


def _predicate(sentence: Sentence, match: re.Match[str]) -> str:
    def about(mark: str) -> Tokens:
        subject = sentence.run(mark).tokens
        if match["property"]:
            return fill(f"@ {_PROPERTIES[re.sub(RUN, '§zero', match['property'])]}", subject)
        relation = ">" if match["verb"] == "exceeds" else _RELATIONS.get(match["relation"], "==")
        return fill(f"@ {relation} @", subject, sentence.run(match["other"]).tokens)

    if any(run.tokens[0].text != "0" for run in sentence.runs_in(match["property"] or "")):
        return match[0]
    first = sentence.run(match["first"])
    if match["second"] and is_comparison(first.tokens):  # "if x < 0 or y is zero"
        second = sentence.add(TokenRun(about(match["second"]), first.block))
        return f"{match['lead']}{match['first']} {match['joint']} {second}"
    tokens = about(match["first"])
    if match["second"]:
        tokens = fill("@ && @" if match["joint"] == "and" else "@ || @", tokens, about(match["second"]))
    return match["lead"] + sentence.add(TokenRun(tokens, first.block))


def _join_conditions(sentence: Sentence, pattern: re.Pattern[str], symbol: str) -> None:
    def operand(run: TokenRun) -> Tokens:
        binds_less = symbol == "&&" and any(token.text == "||" for _, token in top_level(run.tokens))
        return grouped(run.tokens) if binds_less else run.tokens

    start = 0
    while match := pattern.search(sentence.skeleton, start):
        first, second = sentence.run(match[2]), sentence.run(match[3])
        before = sentence.skeleton[: match.start()]
        start = match.start() + 1
        # "where a = 1 and b = 2" lists definitions.
        are_conditions = is_comparison(first.tokens) and is_comparison(second.tokens)
        if (
            are_conditions
            and (_CONDITIONAL.search(before) or "for " in before)
            and not _defines(before, first)
        ):
            mark = sentence.add(TokenRun(fill(f"@ {symbol} @", operand(first), operand(second)), first.block))
            sentence.skeleton = before + mark + sentence.skeleton[match.end(1) :]
            start = match.start()


def _defines(before: str, run: TokenRun) -> bool:
    return (
        "undefined" not in before
        and "where" in before
        and run.tokens[1:2] != ()
        and run.tokens[1].text == "="
    )
