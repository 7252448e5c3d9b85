"""What the words around a formula say that it is the value of, and when."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula
from refgen.formulas.equations import (
    Head,
    define,
    head,
    sides,
)
from refgen.formulas.notation.tokens import (
    SUBSCRIPT,
    Tokens,
    as_math,
    fill,
    grouped,
    is_comparison,
    is_math,
    spell,
    variables,
)
from refgen.formulas.prose.sentences import RUN, Run, Sentence
from refgen.formulas.topic import Topic

IF = r"(?:if|when|whenever|where|for|provided|provided that|as long as)"
RETURNS = (
    r"(?:(?:will |simply |just |always )?"
    r"(?:returns?|yields?|gives?|computes?|calculates?|produces?|evaluates?(?: to)?|outputs|results in))"
)
THE_RESULT = (
    r"(?:it|this|that|they|which|th(?:e|is|ese) (?:function|variable|built-in)s?"
    r"|(?:the|its) (?:(?:return|returned|resulting) )?(?:value|result|vector|output)s?(?: returned)?)"
)
_EVERY = r"for (?:a given|given|each|every|all|any|element|component|two|the two|the given)\b"
_OPENING = re.compile(
    rf"^(?:(?:unlike|like|using|as with|in terms of|in contrast to) {RUN}"
    r"|in the \w+ (?:language|shader|stage)|\w+ly|thus|so|here|in short) , "
)
_ANOTHER_THING = re.compile(
    r"\b(?:^to(?![^,]*, (?:§|it ))|not|never|cannot|differs?|different|instead|example|hlsl|roughly"
    r"|(?:faster|slower|cheaper|rather) than|approximat\w+|derivative|slope|gradient|inverse|opposite|reverse"
    r"|squared|error|bound)\b(?!.*[,;] (?:and|but|\w+ing) )"
)
_SOME_VALUES = re.compile(r"for [^,;]*\b(?:positive|negative|zero|small|large|odd|even|range|whole)\b")

# Formulas, each with the runs that it was read from
Found = Iterator[tuple[Formula, list[Run]]]


def main_clause(words: str) -> str:
    """The start of a sentence, without an opening such as "unlike `fract`," or "in the compute language,"."""
    return _OPENING.sub("", words)


def speaks_of_another_thing(words: str, topic: Topic) -> bool:
    """Whether the words before an expression deny it, or name a quantity that is not the result."""
    own = f"{topic.page.summary.lower()} {' '.join(topic.names)}"
    return any(word not in own.split() for word in _ANOTHER_THING.findall(words))


def formula_of(run: Run, label: str = "", form: Form = Form.VALUE) -> Formula:
    return Formula(form, spell(run.tokens), run.tokens[0].line, run.block, run.tokens, label)


def is_compound(run: Run) -> bool:
    """Whether a run computes something from names, unlike `x`, `-1.0`, `v[0]` or `vec4(0.0)`."""
    names = [name for name in variables(run.tokens) if name not in ("true", "false", "π")]
    operators = [token for token in run.tokens if token.kind == "symbol" and token.text not in "[]._"]
    factors = [token for token in run.tokens if token.kind == "name"]
    subscripts = [token for token in run.tokens if token.text in ("[", ".", SUBSCRIPT)]
    is_applied = len(factors) > len(subscripts) + 1 or (len(factors) > 1 and factors[0].text == "log")
    return bool(names) and (bool(operators) or (is_math(run.tokens) and is_applied))


def about(formula: Formula, subject: Run, topic: Topic, label: str) -> Formula | None:
    found = head(subject.tokens)
    if found and found.name == label and found.signature is None:
        return formula
    if found and found.signature == ():  # "`fma`()" is only a way to write the name
        found = Head(found.name, None, found.indices)
    if found and topic.is_foreign_label(found.name):
        is_mislabelled = topic.is_whole_formula(formula.body) and not found.name.startswith("gl_")
        return replace(formula, label=found.name) if is_mislabelled and found.signature is None else None
    return define(formula, found, topic) if found else None


def restrict(formula: Formula, sentence: Sentence, before: str, after: str) -> Formula | None:
    """Honour what the words around a formula say of when it applies."""
    conditions = [formula.condition] if formula.condition else []
    clauses = [
        re.match(rf"(?P<word>{IF}|unless|with|without|on) (?P<run>{RUN}(?= ,| then| §| the| it))?", before),
        re.match(rf"(?: ,)?(?: only)? (?P<word>{IF}|unless|except|on) (?P<run>{RUN}(?= [.,;]|$))?", after),
    ]
    for clause in filter(None, clauses):
        tokens = sentence.run(clause["run"]).tokens if clause["run"] else ()
        is_definition = clause["word"] == "where" and clause.string is after and not _only_compares(tokens)
        words = clause.string[clause.start("word") :]
        is_of_types = clause["word"] == "for" and not _SOME_VALUES.match(words)
        if (
            is_definition
            or re.match(r"on (?:each|every|all)\b", words)
            or (is_of_types and re.match(_EVERY, words))
        ):
            continue
        if is_comparison(tokens):
            conditions.append(fill("!(@)", tokens) if clause["word"] == "unless" else tokens)
        elif is_of_types:
            formula = replace(formula, some_overloads=True)
        else:
            return (
                replace(formula, form=Form.UNTIED) if is_compound(Run(formula.body, formula.block)) else None
            )
    if conditions:
        joined = fill(" && ".join("@" * len(conditions)), *map(grouped, conditions))
        return replace(formula, condition=as_math(joined))
    return formula


def _only_compares(tokens: Tokens) -> bool:
    return is_comparison(tokens) and len(sides(tokens)) == 1
