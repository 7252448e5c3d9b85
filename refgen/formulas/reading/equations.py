"""What an equation claims, whether a listing, prose or mathematics prints it."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from refgen.formulas.claims import RESULT, Argument, Form, Formula, Glossary
from refgen.formulas.tokens import (
    PI,
    SUBSCRIPT,
    Token,
    Tokens,
    closing,
    fill,
    is_comparison,
    is_math,
    scan,
    spell,
    split,
    text_at,
    top_level,
    variables,
)
from refgen.glsl import table
from refgen.model import Node

_QUALIFIERS = frozenset({"in", "out", "inout", "const", "highp", "mediump", "lowp", "precise"})
_WEAKER_THAN_EQUALITY = frozenset({"&&", "||", "^^", "?", "&", "^", "!="})


@dataclass(frozen=True)
class Topic:
    """What a page is about."""

    names: tuple[str, ...]  # the built-ins that it documents
    parameters: frozenset[str]
    outputs: frozenset[str]  # the `out` parameters
    glossary: Glossary
    signatures: frozenset[frozenset[str]]  # the parameters of each prototype
    summary: str
    is_predicate: bool  # it returns booleans

    def __contains__(self, name: object) -> bool:
        return name in self.names or name in self.parameters

    def is_whole_formula(self, tokens: Tokens) -> bool:
        """Whether an expression computes something from all the arguments and no more, as a formula does."""
        computes = len(tokens) > 2 and (self.is_predicate or not is_comparison(tokens))
        return computes and not mentions(tokens, self) and self.are_the_arguments(variables(tokens))

    def are_the_arguments(self, used: Iterable[str]) -> bool:
        """Whether the names are the parameters of one prototype, apart from letters and notation."""
        meant = (self.glossary.meanings.get(name, name) for name in used)
        names = frozenset(name for name in meant if name in self.parameters or not _is_notation(name))
        is_of_variables = not self.signatures and len(names) > 1 and all(map(table.lookup, names))
        return bool(names) and (names in self.signatures or is_of_variables)

    def is_foreign_label(self, name: str) -> bool:
        """Whether a name is a built-in of another page, or a slip for one of this page."""
        return name not in self and bool(
            table.lookup(name) or get_close_matches(name[:80], self.names, 1, 0.8)
        )

    def is_result(self, name: str) -> bool:
        return self.glossary.meanings.get(name, name) == RESULT and name not in self.parameters


def _is_notation(name: str) -> bool:
    builtin = table.lookup(name)  # mathematics needs no brackets in "sin x"
    is_function = builtin.kind == "function" if builtin else re.fullmatch(r"ln|sgn|det|arc\w+", name)
    return len(name) == 1 or name in PI or name in ("true", "false") or bool(is_function)


@dataclass(frozen=True)
class Head:
    """A name, with any arguments and subscripts: `transpose(m)[i][j]`."""

    name: str
    signature: tuple[Argument, ...] | None
    indices: tuple[str, ...]


def head(tokens: Tokens) -> Head | None:
    if not tokens or tokens[0].kind != "name":
        return None
    signature, rest = None, tokens[1:]
    if text_at(rest, 0) == "(":
        end = closing(rest, 0)
        signature, rest = arguments(rest[1:end]), rest[end + 1 :]
        if signature is None:
            return None
    subscripts = "".join(token.text for token in rest)
    if not re.fullmatch(rf"(\[[a-z]\]){{0,2}}|{SUBSCRIPT}[a-z]", subscripts):
        return None
    return Head(tokens[0].text, signature, tuple(re.findall("[a-z]", subscripts)))


def arguments(tokens: Tokens) -> tuple[Argument, ...] | None:
    """A list of distinct names, each with or without a type. None for anything else."""
    if spell(tokens) in ("", "void"):
        return ()
    found = []
    for part in split(tokens, ","):
        bracket = next((position for position, token in enumerate(part) if token.text == "["), len(part))
        words = [token.text for token in part[:bracket] if token.text not in _QUALIFIERS]
        if any(token.kind != "name" for token in part[:bracket]) or len(words) not in (1, 2):
            return None
        if words[-1] in ("true", "false") or (len(words) == 1 and (is_math(part[1:]) or part[bracket:])):
            return None
        direction = next((token.text for token in part if token.text in ("out", "inout")), "in")
        found.append(Argument(words[-1], "".join(words[:-1]) + spell(part[bracket:]), direction))
    return tuple(found) if len({argument.name for argument in found}) == len(found) else None


def sides(tokens: Tokens) -> list[Tokens]:
    """The sides of an equation or a chain of them. Any other expression has one."""
    parts = split(tokens, {"="})
    if len(parts) == 1:
        outer = {token.text for _, token in top_level(tokens)}
        compared = split(tokens, {"=="})
        if len(compared) == 2 and outer.isdisjoint(_WEAKER_THAN_EQUALITY):
            return compared
    return parts


def mentions(tokens: Sequence[Token], topic: Topic) -> str:
    """The first of the page's built-ins that the tokens name."""
    return next((token.text for token in tokens if token.text in topic.names), "")


def equations(tokens: Tokens, block: Node, topic: Topic, *, identities: bool) -> Iterator[Formula]:
    """The claims of an equation. Unless `identities`, its left side must be the result itself."""
    left, *rights = sides(tokens)
    subject, label = head(left), mentions(tokens, topic)
    if not rights and identities and label and not subject:  # a condition that is always true
        left, rights = tokens, [tuple(scan("true", tokens[-1].line))]
    for right in rights if left else []:
        text = spell(fill("@ = @", left, right) if len(rights) > 1 and right else tokens)
        formula = Formula(Form.VALUE, text, tokens[0].line, block, right)
        if subject and (defined := define(formula, subject, topic, mislabelled=not label)):
            yield defined
        elif identities and (label or any(topic.is_result(token.text) for token in left + right)):
            yield replace(formula, form=Form.IDENTITY, label=label, left=left)


def define(formula: Formula, subject: Head, topic: Topic, *, mislabelled: bool = False) -> Formula | None:
    """`formula` as the value of `subject`, if that is a result: any built-in's, if `mislabelled`."""
    formula = replace(formula, signature=subject.signature, indices=subject.indices)
    is_call = subject.signature is not None
    if subject.name in topic.outputs and not is_call:
        return replace(formula, target=subject.name)
    if subject.name in topic.names and (is_call or subject.name not in topic.parameters):
        return replace(formula, label=subject.name)
    if topic.is_result(subject.name) and not is_call:
        return formula
    if mislabelled and is_call and topic.is_foreign_label(subject.name):
        return replace(formula, label=subject.name)
    if mislabelled and is_call and topic.is_whole_formula(formula.body):  # "f(x) = ..."
        return replace(formula, is_guess=True)
    return None


def definition(tokens: Tokens, topic: Topic) -> tuple[str, Tokens] | None:
    """The name and value, where the tokens only name an intermediate result: `t = x * x`."""
    left, *rights = sides(tokens)
    if len(left) == len(rights) == 1 and left[0].kind == "name" and rights[0]:
        name = left[0].text
        if name not in topic and not topic.is_result(name):
            return name, rights[0]
    return None
