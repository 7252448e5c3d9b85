"""Expressions that no cue introduces. One in all the arguments, and nothing else, is likely the result."""

import re
from dataclasses import replace
from enum import IntEnum, auto

from refgen.formulas.equations import definition
from refgen.formulas.notation.tokens import closing, is_comparison
from refgen.formulas.prose.sentences import RUN, Sentence
from refgen.formulas.prose.subjects import (
    IF,
    RETURNS,
    THE_RESULT,
    Found,
    formula_of,
    is_compound,
    main_clause,
    restrict,
    speaks_of_another_thing,
)
from refgen.formulas.topic import Topic

_EQUALS = r"(?:is|are|equals|(?:is )?(?:equal|equivalent) to|(?:is the )?same as)"
_SUBJECT = re.compile(rf"(?:a call (?:to|of) |calling )?(?:({RUN})|{THE_RESULT}) |(?={RETURNS} |{_EQUALS} )")
# What follows the built-in as a sentence's subject, and says outright that the result comes next
_STATES = re.compile(
    rf"(?:{_EQUALS}|{RETURNS}|performs|implements|is (?:a )?shorthand for|maps {RUN} to"
    r"|(?:(?! that )[^:;])*\b(?:(?:amounts|according|reduces|corresponds) to|the same \w+ as(?: writing)?"
    r"|by (?:computing|calculating|evaluating)|(?:computed|calculated|derived|obtained) [^,:;]* as"
    rf"|and (?:{RETURNS}|is \w+ (?:as|by|to)))) $"
)
# The same, where it only restates something: "returns the fractional part of `x`, ..."
_NOUN = r"(?!(?:of|to|in|than|from|below|above|near|nearest|under|over|around|within) )[a-z-]+ "
_RESTATES = re.compile(
    rf"(?:(?:{RETURNS}|contains) (?:the|an?) (?:[^,:;]*(?:[,(—](?: or|(?: which)? {_EQUALS})?| as) "
    rf"|(?:{_NOUN}){{1,3}}(?:equal to )?)|[^:;]* : |raises )$"
)
_OF_A_PART = re.compile(r"\b(?:of the (?:difference|quotient|ratio|sum|product)s?|by (?:the|its) \w+) . $")
_NAMED_VALUE = re.compile(
    rf"(?:the |its )?(?:exact )?([a-z -]+?)(?: used| of the (?:call|function))?"
    rf"(?: (?:of|at) {RUN}(?: and {RUN})?)? (?:{_EQUALS}(?: :)?|:) "
)
_ANY_RESULT = "formula definition equation computation calculation conversion operation answer result value"
# Words that make the expression after them a condition, or an operand of something else
_SUBORDINATE = re.compile(
    rf"\b(?:{IF}|unless|of|than|from|with|on|in|at|and|or|use|plus|minus|times|(?:divided|multiplied) by)"
    r"(?: the \w+)? $"
)
_IS_RETURNED = re.compile(r" (?:is|will be) (?:then )?(?:returned|the (?:result|return value))\b")
_RESULT_IS = re.compile(rf"\b(?:it {RETURNS}|the (?:result|return value) {_EQUALS}) $")
_ENDS = re.compile(r"$| [.,;:)]| and ")
_ADDS_NOTHING = re.compile(r" (?:as|in|for|on|of|per|rather|is|will) ")  # unlike "plus one" or "rounded down"


class _Tie(IntEnum):
    """How firmly the words around an expression make it the result."""

    NONE = auto()
    RESTATED = auto()
    STATED = auto()


def read_uncued(sentence: Sentence, topic: Topic, label: str) -> Found:
    for before, run, after in sentence.around():
        named = definition(run.tokens, topic)
        body = named[1] if named else run.tokens
        is_whole = topic.is_whole_formula(body)
        if not is_whole and (
            named or is_comparison(body) or topic.mentioned_in(body) or not is_compound(run)
        ):
            continue
        is_bracketed = run.tokens[0].style == "plain" and closing(run.tokens, 0) == len(run.tokens) - 1
        words = main_clause(before + "( " * is_bracketed)
        tie, ends = _tie(words, after, sentence, topic), _ENDS.match(after)
        is_sure = bool(ends or _ADDS_NOTHING.match(after)) and tie >= (
            _Tie.RESTATED if is_whole else _Tie.STATED
        )
        is_given = not _SUBORDINATE.search(words) if is_whole else _RESULT_IS.search(words)
        if tie is not _Tie.NONE or (ends and is_given):
            formula = replace(formula_of(run, label), body=body, is_guess=not is_sure)
            yield restrict(formula, sentence, before, after) or formula, [run]


def _tie(words: str, after: str, sentence: Sentence, topic: Topic) -> _Tie:
    if words in ("", "the value ") and (after in ("", " .") or _IS_RETURNED.match(after)):
        return _Tie.RESTATED
    if speaks_of_another_thing(words, topic):
        return _Tie.NONE
    if (named := _NAMED_VALUE.fullmatch(words)) and _names_result(named[1], sentence, topic):
        return _Tie.RESTATED
    subject = _SUBJECT.match(words)
    if not subject or (subject[1] and sentence.run(subject[1]).name not in topic.names):
        return _Tie.NONE
    if _STATES.match(words, subject.end()):
        return _Tie.STATED
    return (
        _Tie.RESTATED if _RESTATES.match(words, subject.end()) and not _OF_A_PART.search(words) else _Tie.NONE
    )


def _names_result(noun: str, sentence: Sentence, topic: Topic) -> bool:
    """Whether it is in the summary, is like "the reflection" for `reflect`, or opens the description."""
    known = f"{topic.page.summary.lower()} {' '.join(topic.names).lower()} {_ANY_RESULT}"
    return (
        bool(re.search(rf"\b{noun}\b", known))
        or noun.partition(" ")[0].removesuffix("ion") in topic.names
        or (sentence.is_first and sentence.skeleton.startswith("the "))
    )
