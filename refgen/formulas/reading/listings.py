"""The formulas of a listing: whole functions, equations, or statements."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from refgen.formulas.claims import Form, Formula
from refgen.formulas.reading.equations import Topic, arguments, definition, equations, head, sides
from refgen.formulas.tokens import (
    CLOSING,
    OPENING,
    Token,
    Tokens,
    closing,
    scan,
    spell,
    split,
    text_at,
    top_level,
)
from refgen.glsl import table
from refgen.model import Node

_STATEMENT_WORDS = frozenset({"return", "if", "for", "while", "do", "switch", "{"})


def read_listing(block: Node, topic: Topic, *, cued: bool, label: str = "") -> list[Formula]:
    """`cued` tells that the sentence before it says that it computes the result, of `label` if given."""
    tokens = tuple(scan(block.plain, block.line))
    if block.role == "example" or not tokens:
        return []
    if functions := list(_functions(tokens, block)):
        named = [f for f in functions if f.label in topic.names or table.lookup(f.label)]
        return _with_helpers(tokens, named or (functions[-1:] if cued else []))
    lines = _lines(block, tokens) if ";" not in (token.text for token in tokens) else split(tokens, ";")
    lines = [line for line in lines if line]
    whole = Formula(Form.STATEMENTS, spell(tokens), tokens[0].line, block, tokens, label)
    if all(line[0].text not in _STATEMENT_WORDS for line in lines):
        if found := _equations(lines, block, topic):
            return found
        is_expression = len(lines) == 1 and len(split(lines[0], {"="})) == 1
        if is_expression and (cued or topic.is_whole_formula(lines[0])):
            return [replace(whole, form=Form.VALUE, text=spell(lines[0]), body=lines[0])]
    assigned = {token.text for position, token in enumerate(tokens) if _is_assigned(tokens, position)}
    result = next((name for name in sorted(assigned) if name in topic.names or topic.is_result(name)), "")
    if cued or result or "return" in (token.text for token in tokens):
        return [replace(whole, target=result, label=result if result in topic.names else label)]
    heads = (head(split(line, {"="})[0]) for line in split(tokens, {";", "}"}) if len(split(line, {"="})) > 1)
    is_claim = any(found and found.name in topic.names for found in heads)
    return [replace(whole, form=Form.UNTIED)] if is_claim else []


def _is_assigned(tokens: Tokens, position: int) -> bool:
    after = closing(tokens, position + 1) + 1 if text_at(tokens, position + 1) == "[" else position + 1
    return tokens[position].kind == "name" and text_at(tokens, after) == "="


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
