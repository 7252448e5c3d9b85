"""The formulas of a listing. Lines of equations are read here, and GLSL code in `code`."""

from collections.abc import Mapping
from itertools import groupby

from refgen.formulas.claims import NO_CUE, Form, Formula, LeadIn, Listing
from refgen.formulas.equations import definition, equations, head, sides
from refgen.formulas.notation.tokens import (
    CLOSING,
    COMPARISONS,
    OPENING,
    MathToken,
    Tokens,
    closing,
    fill,
    is_comparison,
    is_math,
    scan_code,
    spell,
    split,
    text_at,
    top_level,
    variables,
)
from refgen.formulas.reading.code import read_code, spare, unparsed
from refgen.formulas.topic import PageTopic
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse.cursor import KEYWORDS
from refgen.model import Node

# What a line starts with only if it goes on with the one before
_CONTINUING = COMPARISONS | {"if", "otherwise", *")].?:+-*/%·×&|^", "&&", "||", "<<", ">>"}


def read_listing(listing: Listing, topic: PageTopic) -> list[Formula]:
    """If a listing has any formula, each of its other lines is part of one or is given back as spare."""
    formulas = _read(listing, topic) if listing.block.role != "example" else []
    if listing.lead is LeadIn.DENIAL:
        return [
            each._replace(form=Form.UNTIED, doubt="the sentence before it denies it") for each in formulas
        ]
    if listing.lead is LeadIn.FOREIGN:
        doubt = "the sentence before it is about another language, and it is not the result"
        return [each._replace(doubt=each.doubt or doubt, is_spare=False) for each in formulas]
    return formulas


def _read(listing: Listing, topic: PageTopic) -> list[Formula]:
    block = listing.block
    try:
        tokens = _without_settings(scan_code(block.plain, block.line))
    except GlslError as error:
        return unparsed(listing, (), type(error)(error.message, block.line + error.line - 1), topic)
    has_semicolons = any(token.text == ";" for token in tokens)
    lines = split(tokens, ";") if has_semicolons else _lines(block, tokens)
    lines = [_as_equation(part, topic) for line in lines for part in _with_where_clauses(line) if part]
    if not lines:
        return []
    has_equation = any(_starts_with_call(line) and line[0].text in topic.names for line in lines)
    is_plain = not has_semicolons and all(token.text != "{" for token in tokens)
    if (has_equation and is_plain) or not any(_is_code(line) for line in lines):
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


def _with_where_clauses(line: Tokens) -> list[Tokens]:
    """`A, where B and C` as three lines. A clause that is no equation is a condition, as after `if`."""
    first, *clauses = split(line, {"where"})
    parts = [first[:-1] if clauses and text_at(first, len(first) - 1) == "," else first]
    for clause in (part for each in clauses for part in split(each, {",", "and"}) if part):
        if len(split(clause, {"="})) > 1 or not parts[0]:
            parts.append(clause)
        else:
            parts[0] = fill("@ if @", parts[0], clause)
    return parts


def _as_equation(line: Tokens, topic: PageTopic) -> Tokens:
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
    lines: list[list[MathToken]] = []
    depth = indent = 0
    for number, group in groupby(tokens, lambda token: token.line):
        row, own_indent = tuple(group), indents[number - block.line]
        # The first line may start right after the tag, so its indent says nothing of a whole equation.
        is_whole = len(sides(row)) > 1 and row[0].kind == "name"
        is_open = bool(lines) and lines[-1][-1].kind == "symbol" and lines[-1][-1].text not in CLOSING
        is_open = is_open and not (lines[-1][-1].text == "|" and is_math(lines[-1]))
        is_prefix = row[0].text in ("-", "|") and is_comparison(row)  # of a claim of its own
        goes_on = (row[0].text in _CONTINUING and not is_prefix) or (own_indent > indent and not is_whole)
        if not lines or not (depth > 0 or is_open or goes_on):
            lines.append([])
            indent = own_indent
        lines[-1] += row
        depth += sum((token.text in OPENING) - (token.text in CLOSING) for token in row)
    return [tuple(line) for line in lines]


def _equations(
    lines: list[Tokens], listing: Listing, topic: PageTopic, has_semicolons: bool
) -> list[Formula]:
    named = {line: pair for line in lines if (pair := definition(line, topic))}
    definitions = {**listing.definitions, **dict(named.values())}
    found: dict[Tokens, list[Formula]] = {}
    for line in (case for each in lines if each not in named for case in _cases(each)):
        cut = next((at for at, token in top_level(line) if token.text == "if"), len(line))
        equation = line[: cut - (text_at(line, cut - 1) == ",")]
        is_assignment = has_semicolons and len(split(equation, {"="})) > 1 and text_at(equation, 1) != "("
        found[line] = [
            formula._replace(text=spell(line), condition=line[cut + 1 :], definitions=definitions)
            for formula in (
                equations(equation, listing.block, topic, identities=not is_assignment) if equation else ()
            )
            if not (is_assignment and topic.is_shader_output(formula.label))
        ]
    formulas = [formula for each in found.values() for formula in each]
    if not formulas:
        return []
    has_own = any(not formula.doubt and formula.label in ("", *topic.names) for formula in formulas)
    # A function that a line defines cannot be run, but then its name is not unknown.
    local = {line[0].text for line in found if line[0].text not in topic.catalog and _starts_with_call(line)}
    for at, formula in enumerate(formulas):
        is_explicit = formula.is_explicit or (
            formula.form is Form.IDENTITY and listing.lead in (LeadIn.CUE, LeadIn.NEUTRAL)
        )
        formulas[at] = formula._replace(
            is_explicit=is_explicit and local.isdisjoint(token.text for token in formula.left + formula.body),
            is_aside=formula.label not in ("", *topic.names)
            and (has_own or listing.lead not in (LeadIn.CUE, LeadIn.NEUTRAL)),
            is_spare=has_own and bool(formula.doubt),
        )
    used = _used_names(formulas, definitions)
    idle = [line for line, (name, value) in named.items() if name not in used or definitions[name] != value]
    idle += [line for line, each in found.items() if not each]
    return sorted([*formulas, *(spare(line, listing) for line in idle)], key=lambda formula: formula.line)


def _cases(line: Tokens) -> list[Tokens]:
    """`f = a if c = b otherwise`, which is printed on two lines, as two equations."""
    left, *rights = split(line, {"="})
    if (
        len(rights) < 2
        or not left
        or not all(len(split(right, {"if", "otherwise"})) == 2 for right in rights)
    ):
        return [line]
    cases, conditions = [], list[Tokens]()
    for right in rights:
        value, condition = split(right, {"if", "otherwise"})
        if not value or not (condition or conditions):
            return [line]
        others = " && ".join(["!(@)"] * len(conditions))
        cases.append(fill("@ = @ if @", left, value, condition or fill(others, *conditions)))
        conditions += [condition] if condition else []
    return cases


def _used_names(formulas: list[Formula], definitions: Mapping[str, Tokens]) -> set[str]:
    used: set[str] = set()
    for formula in formulas:
        parameters = {argument.name for argument in formula.signature or ()}
        pending = variables(formula.left + formula.body + formula.condition)
        while pending:
            if (name := pending.pop()) not in used and name not in parameters:
                used.add(name)
                pending += variables(definitions.get(name, ()))
    return used


def _value(lines: list[Tokens], listing: Listing, topic: PageTopic) -> list[Formula]:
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
    if listing.lead is LeadIn.CUE or (in_arguments and own):
        return [formula, *(spare(step, listing) for step in steps if step[0].text not in used)]
    if topic.is_whole_formula(body):
        return [formula._replace(doubt=NO_CUE * (listing.lead is not LeadIn.NEUTRAL))]
    if listing.lead is not LeadIn.NEUTRAL or not used:
        return []
    if topic.mentioned_in(body):
        return [formula] if in_arguments and head(body) else []
    return [formula._replace(doubt=NO_CUE * (not used <= topic.parameters))]
