"""What the words around a formula say that it is the value of, and when."""

import re
from collections.abc import Iterator
from dataclasses import replace

from refgen.formulas.claims import Form, Formula
from refgen.formulas.reading.equations import (
    Head,
    Topic,
    define,
    head,
    sides,
)
from refgen.formulas.reading.sentences import RUN, Run, Sentence
from refgen.formulas.tokens import (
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
from refgen.glsl import table

IF = r"(?:if|when|whenever|where|for|provided|provided that|as long as)"
RETURNS = r"(?:returns?|yields|gives|computes|calculates|produces|evaluates to|evaluates)"
THE_RESULT = (
    r"(?:it|this|that|they|which|th(?:e|is|ese) (?:function|variable)s?"
    r"|(?:the|its) (?:(?:return|returned|resulting) )?(?:value|result|vector|output)s?(?: returned)?)"
)
_EVERY = r"for (?:a given|given|each|every|all|any|element|component|two|the two|the given)\b"

# Formulas, each with the runs that it was read from
Found = Iterator[tuple[Formula, list[Run]]]


def formula_of(run: Run, label: str = "", form: Form = Form.VALUE) -> Formula:
    return Formula(form, spell(run.tokens), run.tokens[0].line, run.block, run.tokens, label)


def is_compound(run: Run) -> bool:
    """Whether a run computes something from names, unlike `x`, `-1.0`, `v[0]` or `vec4(0.0)`."""
    names = [name for name in variables(run.tokens) if name not in ("true", "false", "π")]
    operators = [token for token in run.tokens if token.kind == "symbol" and token.text not in "[]._"]
    factors = [token for token in run.tokens if token.kind == "name"]
    subscripts = [token for token in run.tokens if token.text in ("[", ".", SUBSCRIPT)]
    return bool(names) and (bool(operators) or (is_math(run.tokens) and len(factors) > len(subscripts) + 1))


def about(formula: Formula, subject: Run, topic: Topic, label: str) -> Formula | None:
    found = head(subject.tokens)
    if found and found.name == label and found.signature is None:
        return formula
    if found and found.signature == ():  # "`fma`()" is only a way to write the name
        found = Head(found.name, None, found.indices)
    if found and (builtin := table.lookup(found.name)) and found.name not in topic:
        is_mislabelled = builtin.kind == "function" and topic.is_whole_formula(formula.body)
        return replace(formula, label=found.name) if is_mislabelled and found.signature is None else None
    return define(formula, found, topic) if found else None


def restrict(formula: Formula, sentence: Sentence, before: str, after: str) -> Formula | None:
    """Honour what the words around a formula say of when it applies."""
    conditions = [formula.condition] if formula.condition else []
    clauses = [
        re.match(rf"(?P<word>{IF}|unless|with|without|on) (?P<run>{RUN}(?= ,| then| §| the| it))?", before),
        re.match(rf"(?: ,)? (?P<word>{IF}|unless) (?P<run>{RUN}(?= [.,;]|$))?", after),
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
                replace(formula, form=Form.UNTIED) if is_compound(Run(formula.body, formula.block)) else None
            )
    if conditions:
        joined = fill(" && ".join("@" * len(conditions)), *map(grouped, conditions))
        return replace(formula, condition=as_math(joined))
    return formula


def _only_compares(tokens: Tokens) -> bool:
    return is_comparison(tokens) and len(sides(tokens)) == 1
