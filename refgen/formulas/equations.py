"""What an equation claims, whether a listing, prose or mathematics prints it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refgen.formulas.claims import Argument, Form, Formula
from refgen.formulas.notation.tokens import (
    SUBSCRIPT,
    MathToken,
    Tokens,
    as_math,
    closing,
    fill,
    is_comparison,
    is_constant,
    is_math,
    spell,
    split,
    text_at,
    top_level,
)
from refgen.formulas.topic import PageTopic
from refgen.glsl.errors import GlslError
from refgen.model import Node

_QUALIFIERS = frozenset({"in", "out", "inout", "const", "highp", "mediump", "lowp", "precise"})
_ONLY_GLSL = frozenset({"&", "|", "^", "^^", "~", "<<", ">>", "?"})
_WEAKER_THAN_EQUALITY = frozenset({"&&", "||", "^^", "?", "&", "^", "!="})


class Head(NamedTuple):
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
    if len(parts) == 1 and len(compared := split(tokens, {"=="})) == 2:
        outer = {token.text for _, token in top_level(tokens)}
        return compared if outer.isdisjoint(_WEAKER_THAN_EQUALITY) else parts
    return parts


def equations(tokens: Tokens, block: Node, topic: PageTopic, *, identities: bool) -> Iterator[Formula]:
    """The claims of an equation. Unless `identities`, its left side must be the result itself."""
    left, *rights = sides(tokens)
    subject, label = head(left), _innermost(tokens, topic)
    if subject and any(topic.is_variable(argument.name) for argument in subject.signature or ()):
        subject = None  # it is a call with that argument
    if not rights and identities and (label or bounds_result(tokens, topic)) and not subject:  # always true
        left = as_math(tokens) if _is_bound(tokens, topic) else tokens
        rights = [(MathToken("true", "name", tokens[-1].line),)]
    for right in rights if left else []:
        text = spell(fill("@ = @", left, right) if len(rights) > 1 and right else tokens)
        formula = Formula(Form.VALUE, text, tokens[0].line, block, right)
        if subject and (defined := define(formula, subject, topic, mislabelled=not label)):
            yield defined
        elif identities and (label or any(topic.is_result(token.text) for token in left + right)):
            yield formula._replace(form=Form.IDENTITY, label=label, left=left)


def _innermost(tokens: Tokens, topic: PageTopic) -> str:
    """The first of the page's built-ins. In `unpack(pack(v))` that is `pack`, since `v` is its parameter."""
    name, end = "", len(tokens)
    for at, token in enumerate(tokens):
        is_call = text_at(tokens, at + 1) == "("
        if at < end and token.text in topic.names and (is_call or not name):
            name, end = token.text, closing(tokens, at + 1) if is_call else at
    return name


def bounds_result(tokens: Tokens, topic: PageTopic) -> bool:
    """Whether it compares the result, or a call of one of the page's functions, with something."""
    if not is_comparison(tokens) or len(sides(tokens)) > 1 or is_constant(tokens):
        return False
    return any(
        topic.is_result(token.text) or (token.text in topic.names and token.text not in topic.parameters)
        for token in tokens
    )


def _is_bound(tokens: Tokens, topic: PageTopic) -> bool:
    """Whether it is like `0.0 <= fract(x) <= 1.0`, which holds for each component as mathematics does."""
    inequalities = sum(token.text in ("<", "<=", ">", ">=") for _, token in top_level(tokens))
    called = (
        token.text
        for at, token in enumerate(tokens)
        if token.kind == "name" and text_at(tokens, at + 1) == "("
    )
    is_arithmetic = all(token.text not in _ONLY_GLSL for token in tokens) and all(
        map(topic.is_function, called)
    )
    return bool(inequalities) and is_arithmetic


def define(formula: Formula, subject: Head, topic: PageTopic, *, mislabelled: bool = False) -> Formula | None:
    """`formula` as the value of `subject`, if that is a result: any built-in's, if `mislabelled`."""
    formula = formula._replace(signature=subject.signature, indices=subject.indices)
    is_call = subject.signature is not None
    if subject.name in topic.outputs and not is_call:
        return formula._replace(target=subject.name, is_explicit=True)
    if subject.name in topic.names and (is_call or subject.name not in topic.parameters):
        return formula._replace(label=subject.name, is_explicit=True)
    if topic.is_result(subject.name) and not is_call:
        return formula
    if mislabelled and (is_call or len(subject.name) > 3) and (meant := topic.intended_name(subject.name)):
        fault = GlslError(f"nothing defines {subject.name}; did you mean {meant}?")
        return formula._replace(label=meant, signature=None, fault=fault)
    if mislabelled and subject.name in topic.catalog and is_call == topic.is_function(subject.name):
        return formula._replace(label=subject.name, is_explicit=True)
    if mislabelled and is_call and topic.is_whole_formula(formula.body):  # "f(x) = ..."
        return formula._replace(doubt=f"the page does not document {subject.name}, and it is not the result")
    return None


def definition(tokens: Tokens, topic: PageTopic) -> tuple[str, Tokens] | None:
    """The name and value, where the tokens only name an intermediate result: `t = x * x`."""
    left, *rights = sides(tokens)
    if len(left) == len(rights) == 1 and left[0].kind == "name" and rights[0]:
        name = left[0].text
        if not (
            name in topic
            or topic.is_result(name)
            or topic.is_variable(name)
            or (len(name) > 3 and topic.intended_name(name))
        ):
            return name, rights[0]
    return None
