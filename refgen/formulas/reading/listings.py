"""The formulas of a listing. Lines of equations are read here, and GLSL code in `code`."""

from collections import ChainMap
from dataclasses import replace
from itertools import groupby

from refgen.formulas.claims import Form, Formula, Lead, Listing
from refgen.formulas.equations import definition, equations, head, sides
from refgen.formulas.notation.tokens import (
    CLOSING,
    OPENING,
    Token,
    Tokens,
    closing,
    fill,
    is_math,
    scan_code,
    spell,
    split,
    text_at,
    variables,
)
from refgen.formulas.reading.code import read_code, unparsed
from refgen.formulas.topic import Topic
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.model import Node


def read_listing(listing: Listing, topic: Topic) -> list[Formula]:
    block = listing.block
    if block.role == "example":
        return []
    try:
        tokens = _without_settings(scan_code(block.plain, block.line))
    except GlslError as error:
        return unparsed(listing, (), type(error)(error.message, block.line + error.line - 1), topic)
    has_semicolons = any(token.text == ";" for token in tokens)
    lines = split(tokens, ";") if has_semicolons else _lines(block, tokens)
    lines = [_as_equation(line, topic) for line in lines if line]
    if not lines:
        return []
    if not any(_is_code(line) for line in lines):
        is_assignments = has_semicolons and len(lines) > 1 and not any(map(_starts_with_call, lines))
        if not is_assignments or is_math(tokens):
            return _equations(lines, listing, topic, has_semicolons) or _value(lines, listing, topic)
    return read_code(listing, tokens, topic)


def _without_settings(tokens: Tokens) -> Tokens:
    """A formula may use any version and extension, so those directives say nothing."""
    rows = (tuple(row) for _, row in groupby(tokens, lambda token: token.line))
    return tuple(t for row in rows if spell(row[:2]) not in ("#version", "#extension") for t in row)


def _is_code(line: Tokens) -> bool:
    """Whether it starts as only a statement or a declaration can."""
    is_declaration = len(line) > 1 and line[0].kind == line[1].kind == "name" and not is_math(line)
    return is_declaration or line[0].text in ("{", "}", "#") or line[0].text in KEYWORDS - {"true", "false"}


def _starts_with_call(line: Tokens) -> bool:
    return text_at(line, 1) == "(" and len(sides(line)) > 1


def _as_equation(line: Tokens, topic: Topic) -> Tokens:
    """`#define f(x) ...` and `f: ...` as `f(x) = ...` and `f = ...`."""
    if spell(line[:2]) == "#define" and text_at(line, 2) in topic.names:
        end = closing(line, 3) + 1
        return fill("@ = @", line[2:end], line[end:]) if line[end:] else line
    if line[0].text in topic.names and text_at(line, 1) == ":":
        return line[0], line[1]._replace(text="=", spaced=True), *line[2:]
    return line


def _lines(block: Node, tokens: Tokens) -> list[Tokens]:
    """One equation to a line, which goes on while a bracket is open or the next is indented further."""
    indents = [len(text) - len(text.lstrip()) for text in block.plain.splitlines()]
    lines: list[list[Token]] = []
    depth = indent = 0
    for number, group in groupby(tokens, lambda token: token.line):
        row, own_indent = list(group), indents[number - block.line]
        # The first line may start right after the tag, so its indent says nothing of a whole equation.
        is_whole = row[0].kind == "name" and row[0].text != "if" and len(sides(tuple(row))) > 1
        is_open = bool(lines) and lines[-1][-1].kind == "symbol" and lines[-1][-1].text not in CLOSING
        if not lines or not (depth > 0 or is_open or (own_indent > indent and not is_whole)):
            lines.append([])
            indent = own_indent
        lines[-1] += row
        depth += sum((token.text in OPENING) - (token.text in CLOSING) for token in row)
    return [tuple(line) for line in lines]


def _equations(lines: list[Tokens], listing: Listing, topic: Topic, has_semicolons: bool) -> list[Formula]:
    found: list[Formula] = []
    own: dict[str, Tokens] = {}
    definitions = ChainMap(own, dict(listing.definitions))
    for line in lines:
        if named := definition(line, topic):
            own[named[0]] = named[1]
            continue
        equation, *conditions = split(line, {"if"})
        equation = equation[:-1] if text_at(equation, len(equation) - 1) == "," else equation
        is_assignment = has_semicolons and len(split(equation, {"="})) > 1 and text_at(equation, 1) != "("
        for formula in equations(equation, listing.block, topic, identities=not is_assignment):
            condition = conditions[0] if conditions else ()
            found.append(replace(formula, text=spell(line), condition=condition, definitions=definitions))
    return found


def _value(lines: list[Tokens], listing: Listing, topic: Topic) -> list[Formula]:
    """A listing that ends in an expression, after any names for its parts."""
    *steps, body = lines
    text = "; ".join(map(spell, lines))
    if not steps and (named := definition(body, topic)):  # "r = ..."
        body = named[1]
    parts = [definition(step, topic) for step in steps]
    if not all(parts) or len(split(body, {"="})) > 1:
        return read_code(listing, fill("@;" * len(lines), *lines), topic)
    own = dict(filter(None, parts))
    formula = Formula(
        Form.VALUE, text, lines[0][0].line, listing.block, body, listing.label,
        definitions={**listing.definitions, **own},
    )  # fmt: skip
    used = {name for part in (body, *own.values()) for name in variables(part)}
    in_arguments = topic.are_the_arguments(used - own.keys())
    if listing.lead is Lead.CUE or (in_arguments and own):
        return [formula]
    if topic.is_whole_formula(body):
        return [replace(formula, is_guess=listing.lead is Lead.ASIDE)]
    if listing.lead is Lead.ASIDE or not used:
        return []
    if topic.mentioned_in(body):
        return [formula] if in_arguments and head(body) else []
    return [replace(formula, is_guess=not used <= topic.parameters)]
