"""Small changes to formulas that hold, each of which should make its formula fail.

`python -m tests.formulas.mutation FOLDER [STEM...]` tries every one, and prints those that survive.
"""

import sys
from collections import Counter
from dataclasses import replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path

import numpy as np

from refgen.formulas.judge import judge
from refgen.formulas.reading import read_claims
from refgen.formulas.sampling.dispatch import VARIABLES
from refgen.formulas.tokens import scan, spell, text_at
from refgen.glsl import table
from refgen.model import Status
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
MEMBERS = {"x": "y", "y": "z", "z": "x", "w": "x"}


def changed(tokens, position):
    """What to put in place of one token, if anything."""
    token, before, after = tokens[position], text_at(tokens, position - 1), text_at(tokens, position + 1)
    if token.kind == "symbol":
        is_limit = token.text == "**" and "∑" in spell(tokens[max(0, position - 7) : position])
        return None if is_limit or (token.style, token.text) == ("math", "|") else OPERATORS.get(token.text)
    if token.kind == "number":
        digits = token.text.rstrip("uU")
        if digits.lower().startswith("0x"):
            return hex(int(digits, 16) ^ 1) + token.text[len(digits) :]
        whole, point, rest = digits.partition(".")
        return f"{int(whole or 0) + 1}{point}{rest}{token.text[len(digits) :]}" if whole.isdecimal() else None
    if (before, after) == ("return", ";"):
        return f"{token.text} + 1"
    is_bare = all(t.kind == "name" or t.text in "(),." for t in tokens)  # only calls, so change an argument
    if is_bare and after == ")" and before in "(,":
        return f"{token.text} + 1"
    if before == ".":
        return MEMBERS.get(token.text)
    if (before, after) == ("[", "]"):
        return "0"
    if token.text in ("true", "false") or (token.style, token.text) == ("math", "e"):
        return NAMES[token.text]
    return NAMES.get(token.text) or sibling(token.text) if after == "(" or token.text[:3] == "gl_" else None


def signatures(name):
    builtin = table.lookup(name)
    overloads = {(each.returns, *(p.type for p in each.parameters)) for each in builtin.overloads}
    return overloads | {declaration.type for declaration in builtin.declarations}


@cache
def sibling(name):
    """The built-in of the most similar name that can stand in the same place."""
    if not table.lookup(name):
        return None
    pool = VARIABLES if name in VARIABLES else table.names()
    alike = [other for other in pool if other != name and signatures(name) <= signatures(other)]
    return next(iter(get_close_matches(name, alike, 1, 0)), None)


def mutants(formula):
    """Each mutant, with the change in its context."""
    if formula.body[-1].text in "⌋⌉":
        flipped = [t._replace(text=t.text.translate(str.maketrans("⌊⌋⌈⌉", "⌈⌉⌊⌋"))) for t in formula.body]
        yield replace(formula, body=tuple(flipped)), "«⌊ ⌋ ↔ ⌈ ⌉»"
    for part in ("helpers", "left", "body"):
        tokens = getattr(formula, part)
        for position, token in enumerate(tokens):
            if (text := changed(tokens, position)) is not None:
                new = tuple(t._replace(style=token.style) for t in scan(text, token.line))
                mutant = replace(formula, **{part: tokens[:position] + new + tokens[position + 1 :]})
                before, after = tokens[max(0, position - 4) : position], tokens[position + 1 : position + 4]
                yield mutant, f"{spell(before)} «{token.text} → {text}» {spell(after)}".strip()


def outcome(formula, page, claims):
    with np.errstate(all="ignore"):
        return judge(formula, page, claims.topic)


def holding(pages):
    """Each formula that holds, labelled with the built-in that it holds for."""
    for page in pages:
        claims = read_claims(page)
        for formula in claims.formulas if claims else ():
            if (found := outcome(formula, page, claims)).status is Status.HOLDS:
                yield replace(formula, label=found.name), page, claims


def survivors(pages, counts):
    """The mutants that do not fail. `counts` gets the number that broke each rule."""
    for formula, page, claims in holding(pages):
        counts["formulas"] += 1
        for mutant, change in mutants(formula):
            found = outcome(mutant, page, claims)
            counts[found.rule or "holds"] += 1
            if found.status is not Status.FAILS:
                yield formula.label, change, found.status


if __name__ == "__main__":
    folder, *stems = sys.argv[1:]
    totals = Counter()
    for survivor in survivors(
        [p for p in load(Path(folder), CATALOG).pages if p.stem in stems or not stems], totals
    ):
        print(*survivor, sep="\t", flush=True)
    print(dict(totals))
