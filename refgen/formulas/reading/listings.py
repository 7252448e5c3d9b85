"""The formulas of a listing: whole functions, equations, or statements."""

import re
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from itertools import groupby

from refgen.formulas.claims import Form, Formula
from refgen.formulas.reading.equations import Topic, arguments, definition, equations, head, mentions, sides
from refgen.formulas.statements import assignments, declarations
from refgen.formulas.tokens import (
    CLOSING,
    OPENING,
    Token,
    Tokens,
    closing,
    fill,
    scan,
    spell,
    split,
    text_at,
    top_level,
    variables,
)
from refgen.glsl import table
from refgen.model import Node

_STATEMENT_WORDS = frozenset({"return", "if", "for", "while", "do", "switch", "{"})
_DIRECTIVE = re.compile(r"^[ \t]*#[ \t]*(?:version|extension)\b.*", re.MULTILINE)
_ASSIGNING = frozenset({"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="})


class Lead(Enum):
    """What the text before a listing says of it."""

    CUE = auto()  # that it computes the result
    NEUTRAL = auto()  # nothing, in the description
    ASIDE = auto()  # it is in another section, or about another thing


def read_listing(block: Node, topic: Topic, lead: Lead, label: str = "") -> list[Formula]:
    """`label` is the built-in that a cue names."""
    tokens = tuple(scan(_DIRECTIVE.sub("", block.plain), block.line))
    if block.role == "example" or not tokens:
        return []
    # Code that uses the built-in shows how to use it.
    may_define = lead is Lead.NEUTRAL and not mentions(tokens, topic)
    if functions := list(_functions(tokens, block)):
        named = [f for f in functions if f.label in topic.names or table.lookup(f.label)]
        if not named and (lead is Lead.CUE or may_define) and functions[-1].returns != "void":
            is_namesake = any(name.lower() in functions[-1].label.lower() for name in topic.names)
            named = [replace(functions[-1], label=label, is_guess=lead is not Lead.CUE and not is_namesake)]
        return _with_helpers(tokens, named)
    lines = _lines(block, tokens) if ";" not in (token.text for token in tokens) else split(tokens, ";")
    lines = [_as_equation(line, topic) for line in lines if line and not _is_prototype(line, topic)]
    if not lines:
        return []
    whole = Formula(Form.STATEMENTS, spell(tokens), tokens[0].line, block, tokens, label)
    if all(line[0].text not in _STATEMENT_WORDS for line in lines):
        if found := _equations(lines, block, topic):
            return found
        *steps, last = lines
        if not steps and (named_value := definition(last, topic)):  # "r = ..."
            last = named_value[1]
        parts = [definition(step, topic) for step in steps]
        if all(parts) and len(split(last, _ASSIGNING)) == 1:
            value = replace(whole, form=Form.VALUE, body=last, definitions=dict(filter(None, parts)))
            return _expression(replace(value, text=whole.text.removesuffix(";")), topic, lead)
    assigned = dict(assignments(tokens))
    result = next((name for name in sorted(assigned) if name in topic.names or topic.is_result(name)), "")
    if lead is Lead.CUE or result or "return" in (token.text for token in tokens):
        return [replace(whole, target=result, label=result if result in topic.names else label)]
    own = {*assigned, *(name for pair in declarations(tokens) for name in pair), *_STATEMENT_WORDS, "else"}
    if may_define and assigned and topic.parameters:
        return [replace(whole, is_guess=not topic.are_the_arguments(set(variables(tokens)) - own))]
    heads = (head(split(line, {"="})[0]) for line in split(tokens, {";", "}"}) if len(split(line, {"="})) > 1)
    is_claim = any(found and found.name in topic.names for found in heads)
    return [replace(whole, form=Form.UNTIED)] if is_claim else []


def _expression(formula: Formula, topic: Topic, lead: Lead) -> list[Formula]:
    """A listing that ends in an expression, after any names for its parts."""
    body = formula.body
    used = {name for part in (body, *formula.definitions.values()) for name in variables(part)}
    in_arguments = topic.are_the_arguments(used - formula.definitions.keys())
    if lead is Lead.CUE or (in_arguments and formula.definitions):
        return [formula]
    if topic.is_whole_formula(body):
        return [replace(formula, is_guess=lead is Lead.ASIDE)]
    if lead is Lead.ASIDE or not used:
        return []
    if mentions(body, topic):
        return [formula] if in_arguments and head(body) else []
    return [replace(formula, is_guess=not used <= topic.parameters)]


def _is_prototype(line: Tokens, topic: Topic) -> bool:
    is_typed = line[0].kind == "name" and line[0].text not in _STATEMENT_WORDS | {"else"}
    return is_typed and text_at(line, 1) in topic.names and closing(line, 2) == len(line) - 1


def _as_equation(line: Tokens, topic: Topic) -> Tokens:
    """`#define f(x) ...` and `f: ...` as `f(x) = ...` and `f = ...`."""
    if spell(line[:2]) == "#define" and text_at(line, 2) in topic.names:
        end = closing(line, 3) + 1
        return fill("@ = @", line[2:end], line[end:]) if line[end:] else line
    if line[0].text in topic.names and text_at(line, 1) == ":":
        return line[0], line[1]._replace(text="=", spaced=True), *line[2:]
    return line


def _functions(tokens: Tokens, block: Node) -> Iterator[Formula]:
    for start, token in top_level(tokens):
        if token.text != "(" or start < 2 or {tokens[start - 2].kind, tokens[start - 1].kind} != {"name"}:
            continue
        end = closing(tokens, start)
        signature = arguments(tokens[start + 1 : end])
        if text_at(tokens, end + 1) == "{" and signature is not None and tokens[start - 2].text != "else":
            whole = tokens[start - 2 : closing(tokens, end + 1) + 1]
            returns, name = whole[0], whole[1]
            body = whole[end + 3 - start :]
            yield Formula(
                Form.FUNCTION, spell(whole), returns.line, block, body, name.text,
                left=whole, signature=signature, returns=returns.text,
            )  # fmt: skip


def _with_helpers(tokens: Tokens, chosen: list[Formula]) -> list[Formula]:
    """Give each chosen function all that comes before it, apart from the other chosen ones."""
    positions = {id(token): position for position, token in enumerate(tokens)}
    helpers: Tokens = ()
    end = 0
    found = []
    for function in chosen:
        start = positions[id(function.left[0])]
        helpers += tokens[end:start]
        end = start + len(function.left)
        found.append(replace(function, helpers=helpers, left=()))
    return found


def _lines(block: Node, tokens: Tokens) -> list[Tokens]:
    """One equation to a line, which goes on while a bracket is open or the next is indented further."""
    indents = [len(text) - len(text.lstrip()) for text in block.plain.split("\n")]
    lines: list[list[Token]] = []
    depth = indent = 0
    for number, group in groupby(tokens, lambda token: token.line):
        row, own_indent = list(group), indents[number - block.line]
        # The first line may start right after the tag, so its indent says nothing of a whole equation.
        is_whole = len(split(row, {"=", "=="})) > 1 and row[0].kind == "name" and len(sides(tuple(row))) > 1
        is_open = bool(lines) and lines[-1][-1].kind == "symbol" and lines[-1][-1].text not in CLOSING
        if not lines or not (
            depth > 0 or is_open or (own_indent > indent and (not is_whole or row[0].text == "if"))
        ):
            lines.append([])
            indent = own_indent
        lines[-1] += row
        depth += sum((token.text in OPENING) - (token.text in CLOSING) for token in row)
    return [tuple(line) for line in lines]


def _equations(lines: list[Tokens], block: Node, topic: Topic) -> list[Formula]:
    """The equations, or none if the lines are statements that work only together."""
    found: list[Formula] = []
    definitions: dict[str, Tokens] = {}
    for line in lines:
        if named := definition(line, topic):
            definitions[named[0]] = named[1]
            continue
        equation, *conditions = split(line, {"if"})
        equation = equation[:-1] if text_at(equation, len(equation) - 1) == "," else equation
        target, *values = split(equation, {"="})
        is_assignment = bool(values) and text_at(target, 1) != "(" and ";" in block.plain
        if is_assignment and len(lines) > 1:
            return []
        for formula in equations(equation, block, topic, identities=not is_assignment):
            condition = conditions[0] if conditions else ()
            found.append(
                replace(formula, text=spell(line), condition=condition, definitions=dict(definitions))
            )
    return found
