"""The main clause of a sentence: whether its subject is the built-in's result, and what follows that."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from refgen.formulas.claims import Form, Formula
from refgen.formulas.equations import Head, define, head
from refgen.formulas.notation.tokens import spell
from refgen.formulas.prose.limits import HEDGE, Limits, read_ending, read_opening
from refgen.formulas.prose.sentences import RUN, Sentence, TokenRun
from refgen.formulas.topic import PageTopic

ADVERB = r"(?:(?:will|simply|just|always|then|therefore|thus|exactly|also) )*"
RETURNS = rf"(?:{ADVERB}(?:returns?|yields?|gives?|computes?|calculates?|produces?|evaluates? to|outputs))"
RESULT = r"(?:the|its) (?:(?:return|returned|resulting) )?(?:value|result|output)s?(?: returned)?"
DETERMINER = r"(?:the|an?|its|their|each|one)"
OTHER_LANGUAGE = re.compile(r"\b(?:c|hlsl|wgsl|metal|cuda|python|javascript)\b")
WORDS = r"(?:(?!(?:of|to|in|from|below|above|near|nearest|around|within|between) )[a-z-]+ ){1,3}"

_SUBJECT = re.compile(
    rf"(?:a call (?:to|of) |calling |the (?:function |variable |value )?|{RESULT} (?:of|by) )?"
    rf"(?P<named>{RUN})(?: function| variable)? "
    rf"|(?P<result>{RESULT}(?: of (?:the|this) (?:call|function))?"
    r"|results|returned values|values returned|th(?:e|is) (?:function|variable|built-in)"
    rf"|the (?:exact )?(?:formula|definition|conversion)|(?:each |every )?(?:element|component|field)"
    rf"(?: {RUN})?(?: of {RESULT})?) (?:(?P<unknown>{RUN}) (?=satisfies))?"
    rf"|(?P<pronoun>it |(?={RETURNS} |(?:equivalent|equal) to ))|(?P<this>this )"
    rf"|the (?P<noun>{WORDS}?)(?:of {RUN} (?:and {RUN} )?)?(?=(?:is|are|equals|lies) )"
)
_RETURNING = re.compile(rf"{RETURNS} |is |contains ")


class Antecedent(Enum):
    """What "it" and "this" would mean in a sentence, from the one before it in its paragraph."""

    RESULT = auto()  # that sentence said what the built-in returns or does, or there is none
    BUILTIN = auto()  # it said something else of the built-in
    UNKNOWN = auto()
    FOREIGN = auto()  # it spoke of another function or language


class Clause(NamedTuple):
    """A sentence from its main clause on."""

    sentence: Sentence
    topic: PageTopic
    start: int
    limits: Limits
    label: str  # the built-in that it speaks of, if it or its paragraph names one
    is_foreign: bool  # the sentence before it spoke of another function or language
    is_ours: bool = False  # its subject is the built-in or a result of it
    predicate: int = 0  # where the words after that subject start
    subject: Head | None = None
    unknown: str = ""  # the name that its subject gives to the result

    def runs(self, start: int) -> Iterator[tuple[str, TokenRun, str]]:
        """Each run from `start` on, between the words before and after it."""
        text = self.sentence.skeleton
        for match in re.compile(RUN).finditer(text, start):
            yield text[start : match.start()], self.sentence.run(match[0]), text[match.end() :]

    def claim(self, formula: Formula, after: str) -> Formula | None:
        """`formula` as a claim about the subject, or None unless the words `after` it are understood."""
        limits = read_ending(after, self.limits, self.sentence, self.topic)
        tied = define(formula, self.subject, self.topic) if self.subject else formula
        return limits.applied_to(tied) if limits and tied else None

    def formula(self, run: TokenRun, form: Form = Form.VALUE) -> Formula:
        return Formula(form, spell(run.tokens), run.tokens[0].line, run.block, run.tokens, self.label)


def read_clauses(sentence: Sentence, topic: PageTopic, label: str, antecedent: Antecedent) -> list[Clause]:
    """The sentence after each of its opening phrases in turn, so that the last starts at the main clause."""
    clauses = []
    for start, limits, restates in read_opening(sentence, topic):
        clause = Clause(sentence, topic, start, limits, label, antecedent is Antecedent.FOREIGN)
        with_subject = _with_subject(clause, antecedent)
        if restates and not with_subject and antecedent is Antecedent.RESULT:
            with_subject = clause._replace(is_ours=True, predicate=start)
        clauses.append(with_subject or clause)
    return clauses


def antecedent_after(clause: Clause) -> Antecedent:
    text, topic = clause.sentence.skeleton, clause.topic
    if clause.is_ours:
        gives_result = _RETURNING.match(text, clause.predicate) or clause.predicate == clause.start
        names_nothing_else = not re.compile(rf"\b{DETERMINER}\b").search(text, clause.predicate)
        return Antecedent.RESULT if gives_result or names_nothing_else else Antecedent.BUILTIN
    return Antecedent.FOREIGN if speaks_of_others(text, clause.sentence, topic) else Antecedent.UNKNOWN


def speaks_of_others(words: str, sentence: Sentence, topic: PageTopic) -> bool:
    """Whether some words name a function that is not the page's, or open by placing themselves elsewhere."""
    names = (run.tokens[0].text for run in sentence.runs_in(words) if run.name or head(run.tokens))
    is_elsewhere = re.match(r"(?:in|on|under|with|for|before|as of) ", words) or OTHER_LANGUAGE.search(words)
    return bool(is_elsewhere) or any(
        len(name) > 1 and name not in topic and not topic.is_result(name) for name in names
    )


def is_plain(words: str) -> bool:
    return not HEDGE.search(words)


def _with_subject(clause: Clause, antecedent: Antecedent) -> Clause | None:
    sentence, topic = clause.sentence, clause.topic
    if not (match := _SUBJECT.match(sentence.skeleton, clause.start)):
        return None
    ours = clause._replace(is_ours=True, predicate=match.end())
    if match["named"]:
        return with_named_subject(ours, sentence.run(match["named"]))
    if match["noun"]:
        return (
            ours
            if match["noun"].strip() in topic.glossary.nouns and antecedent is not Antecedent.FOREIGN
            else None
        )
    if match["result"]:
        unknown = sentence.run(match["unknown"]).name if match["unknown"] else ""
        return ours._replace(unknown=unknown) if antecedent is not Antecedent.FOREIGN else None
    is_clear = antecedent is Antecedent.RESULT or (antecedent is Antecedent.BUILTIN and not match["this"])
    return ours if is_clear else None


def with_named_subject(clause: Clause, run: TokenRun) -> Clause | None:
    """`clause` as one about `run`, if that is the built-in or one of its results."""
    topic, named = clause.topic, head(run.tokens)
    if not named:
        return None
    if named.signature == ():  # "`fma`()" is only a way to write the name
        named = named._replace(signature=None)
    is_bare = named.signature is None and not named.indices
    if is_bare and (
        named.name == clause.label or (named.name in topic.names and named.name not in topic.parameters)
    ):
        return clause._replace(label=named.name)
    is_result = named.name in topic.names or named.name in topic.outputs or topic.is_result(named.name)
    return clause._replace(subject=named) if is_result else None
