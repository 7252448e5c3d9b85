"""Small changes to the text of a page, each of which should make the formula that it touches fail.

`python -m tests.formulas.mutation FOLDER [STEM...]` tries every one, and prints those that survive.
"""

import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Indel

from refgen.formulas.claims import Formula
from refgen.formulas.judge import judge
from refgen.formulas.notation.tokens import scan_prose, spell, text_at
from refgen.formulas.reading import read_claims
from refgen.formulas.sampling.dispatch import is_dispatched
from refgen.formulas.topic import PageTopic
from refgen.model import Kind, MathML, Status
from refgen.source import load
from tests.catalog import CATALOG

OPERATORS = {
    "+": "-", "-": "+", "*": "+", "/": "*", "·": "+", "×": "+", "%": "/", "**": "*",
    "<": "<=", "<=": "<", ">": ">=", ">=": ">", "==": "!=", "!=": "==",
    "&&": "||", "||": "&&", "&": "|", "|": "&", "^": "|", "^^": "||", "<<": ">>", ">>": "<<",
    "++": "--", "--": "++",
    "+=": "-=", "-=": "+=", "*=": "+=", "&=": "|=", "|=": "&=", "^=": "|=", "!": "", "~": "", "√": "",
}  # fmt: skip
SWAPS = [
    ("floor", "ceil"), ("min", "max"), ("sin", "cos"), ("sinh", "cosh"), ("exp", "exp2"), ("log", "log2"),
    ("sqrt", "inversesqrt"), ("true", "false"), ("dFdx", "dFdy"), ("dFdxFine", "dFdyFine"), ("any", "all"),
    ("dFdxCoarse", "dFdyCoarse"), ("findLSB", "findMSB"), ("dot", "distance"), ("e", "π"),
    ("subgroupAny", "subgroupAll"), ("subgroupShuffle", "subgroupShuffleXor"),
]  # fmt: skip
NAMES = {a: b for pair in SWAPS for a, b in (pair, pair[::-1])}
NAMES |= {"round": "floor", "roundEven": "floor", "trunc": "floor", "abs": "sign", "tan": "sin", "ln": "exp"}
WORDS = {"sine": "cosine", "cosine": "sine", "tangent": "sine", "less": "greater", "greater": "less"}
WORDS |= {"sum": "product", "product": "sum", "zero": "1", "modulo": "modulo 2 *", "raised": "+ 1 raised"}
MEMBERS = {"x": "y", "y": "z", "z": "x", "w": "x", "xy": "yx"}


def changed(tokens, position):
    """What to put in place of one token, if anything."""
    token, before, after = tokens[position], text_at(tokens, position - 1), text_at(tokens, position + 1)
    if token.kind == "symbol":
        return None if (token.style, token.text) == ("math", "|") else OPERATORS.get(token.text)
    if token.kind == "number":
        digits = token.text.rstrip("uU")
        if digits.lower().startswith("0x"):
            return hex(int(digits, 16) ^ 1) + token.text[len(digits) :]
        whole, point, rest = digits.partition(".")
        return f"{int(whole or 0) + 1}{point}{rest}{token.text[len(digits) :]}" if whole.isdecimal() else None
    if (before, after) == ("return", ";"):
        return f"{token.text} + 1"
    row = [t for t in tokens if t.line == token.line]
    is_bare = all(t.kind == "name" or t.text in "(),.==" for t in row)  # only calls, so change an argument
    if is_bare and tokens[position + 1 : position + 2] == row[-1:] and after == ")" and before in "(,":
        return f"{token.text} + 1"
    if before == ".":
        return MEMBERS.get(token.text)
    if (before, after) == ("[", "]"):
        return "0"
    if token.text in ("true", "false") or (token.style, token.text) == ("math", "e"):
        return NAMES[token.text]
    return NAMES.get(token.text) or sibling(token.text) if after == "(" or token.text[:3] == "gl_" else None


def operands_changed(tokens, position):
    """Further changes for a line of names alone, such as an alias, which has no operator to change."""
    token, before, after = tokens[position], text_at(tokens, position - 1), text_at(tokens, position + 1)
    row = [t for t in tokens if t.line == token.line]
    if token.kind != "name" or not all(t.kind == "name" or t.text in "(),.==" for t in row):
        return []
    if (before, after) == ("(", "("):  # a small float has no operators, but its bits do
        return [f"~{token.text}"]
    if before == "=" and token is row[-1]:
        return [
            f"{token.text} + {token.text}",
            *(t.text for t in row[1:-1] if t.kind == "name" and t.text != token.text),
        ]
    is_on_the_right = any(t.text in ("=", "==") and t.line == token.line for t in tokens[:position])
    is_argument = before in ("(", ",") and after in (",", ")")
    return [f"-{token.text}", f"{token.text} + 2"] if is_on_the_right and is_argument else []


def signatures(name):
    builtin = CATALOG[name]
    overloads = {(each.returns, *(p.type for p in each.parameters)) for each in builtin.overloads}
    return overloads | {declaration.type for declaration in builtin.declarations}


@cache
def sibling(name):
    """The built-in of the most similar name that can stand in the same place."""
    if name not in CATALOG:
        return None
    pool = filter(is_dispatched, CATALOG.names) if is_dispatched(name) else CATALOG.names
    alike = [other for other in pool if other != name and signatures(name) <= signatures(other)]
    return max(alike, key=lambda other: Indel.normalized_similarity(name, other), default=None)


def mutated(item):
    """Each way to change one token of the text in a section, a node or a piece of MathML."""
    style = "math" if isinstance(item, MathML) else "code"
    tokens = [] if getattr(item, "math", None) else list(scan_prose(getattr(item, "text", ""), 0, style))
    end = 0
    for position, token in enumerate(tokens):
        start, length = item.text.find(token.text, end), len(token.text)
        if start < 0:  # it is printed in another spelling
            start, length = item.text.find(item.text[end:].strip()[:1], end), 1
        end = start + length
        # A function's name has an element of its own, without the bracket.
        context = tokens if len(tokens) > 1 else [token, token._replace(text="(")]
        for text in (
            WORDS.get(token.text) or changed(context, position),
            *operands_changed(context, position),
        ):
            if text is not None:
                yield replace(item, text=item.text[:start] + text + item.text[end:]), f"{token.text} → {text}"
    if getattr(item, "math", None):
        yield from ((replace(item, math=math), change) for math, change in mutated(item.math))
    if getattr(item, "tag", "") in ("msup", "mfrac"):
        yield replace(item, children=item.children[::-1]), f"{item.tag} swapped"
    if getattr(item, "tag", "") == "msqrt":
        yield MathML("mroot", children=(replace(item, tag="mrow"), MathML("mn", "3"))), "cube root"
    if isinstance(item, MathML) and any(part.text in ("⌊", "⌈") for part in item.children):
        flip = str.maketrans("⌊⌋⌈⌉", "⌈⌉⌊⌋")
        flipped = tuple(replace(part, text=part.text.translate(flip)) for part in item.children)
        yield replace(item, children=flipped), "⌊ ⌋ ↔ ⌈ ⌉"
    field = "body" if hasattr(item, "body") else "children"
    parts = getattr(item, field)
    for position, part in enumerate(parts):
        for new, change in mutated(part):
            yield replace(item, **{field: (*parts[:position], new, *parts[position + 1 :])}), change


def meaning(formula):
    return (
        spell(formula.left + formula.body + formula.condition),
        formula.code,
        formula.helpers,
        formula.fault,
    )


def formulas_of(page):
    topic = PageTopic(page, CATALOG)
    return [claim for claim in read_claims(topic) if isinstance(claim, Formula)], topic


def outcome(formula, topic):
    with np.errstate(all="ignore"):
        return judge(formula, topic)


def with_block(item, old, new):
    if item is old:
        return new
    field = "body" if hasattr(item, "body") else "children"
    return replace(item, **{field: tuple(with_block(part, old, new) for part in getattr(item, field))})


def mutants(page, number):
    """The outcome of each change to the page that alters one of its formulas: None if that vanishes."""
    original, _ = formulas_of(page)
    block = original[number].block
    parameters = {parameter.name for prototype in page.prototypes for parameter in prototype.parameters}
    for new, change in mutated(block):
        if block.kind is not Kind.LISTING and change.split()[0] in {*parameters, page.stem}:
            continue  # it is a parameter, as `radians` may be, or the sentence's subject
        sections = tuple(with_block(section, block, new) for section in page.sections)
        formulas, topic = formulas_of(replace(page, sections=sections))
        if len(formulas) < len(original):
            yield change, None
        elif meaning(formulas[number]) != meaning(original[number]):
            yield change, outcome(formulas[number], topic)


def holding(page):
    """The numbers of the formulas that hold."""
    formulas, topic = formulas_of(page)
    return [at for at, formula in enumerate(formulas) if outcome(formula, topic).status is Status.HOLDS]


def survivors(pages, counts):
    """The mutants that do not fail. `counts` gets the number that broke each rule."""
    for page in pages:
        for number in holding(page):
            counts["formulas"] += 1
            for change, found in mutants(page, number):
                result = "vanishes" if not found else found.rule.name if found.rule else "holds"
                counts[result] += 1
                if not found or found.status is not Status.FAILS:
                    yield page.stem, number, change, result


if __name__ == "__main__":
    folder, *stems = sys.argv[1:]
    totals = Counter()
    for survivor in survivors(
        [p for p in load(Path(folder), CATALOG).pages if p.stem in stems or not stems], totals
    ):
        print(*survivor, sep="\t", flush=True)
    print(dict(totals))
