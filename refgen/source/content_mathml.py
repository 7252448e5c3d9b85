"""Lays out content MathML, which browsers do not draw, as a mathematician would write it."""

from collections.abc import Callable, Sequence

from refgen.model import MathML
from refgen.source.tree import SourceElement, is_blank

Convert = Callable[[SourceElement], MathML]

# Elements that only group what is in them.
WRAPPERS = frozenset({"csymbol", "ci", "cn", "degree", "logbase", "bvar", "lowlimit", "uplimit", "condition"})

_CONSTANTS = {
    "pi": "π", "exponentiale": "e", "imaginaryi": "i", "infinity": "∞", "eulergamma": "γ",
    "true": "true", "false": "false", "notanumber": "NaN", "emptyset": "∅",
}  # fmt: skip
_LOGIC, _RELATION, _SUM, _PRODUCT, _POWER, _ATOM = 1, 3, 4, 5, 6, 7
_INFIX = {
    "or": ("∨", _LOGIC), "xor": ("⊻", _LOGIC), "implies": ("⇒", _LOGIC), "and": ("∧", _LOGIC + 1),
    "eq": ("=", _RELATION), "neq": ("≠", _RELATION), "lt": ("<", _RELATION), "gt": (">", _RELATION),
    "leq": ("≤", _RELATION), "geq": ("≥", _RELATION), "approx": ("≈", _RELATION), "in": ("∈", _RELATION),
    "plus": ("+", _SUM), "minus": ("−", _SUM),
    "times": ("⋅", _PRODUCT), "rem": ("mod", _PRODUCT),
    "scalarproduct": ("⋅", _PRODUCT), "vectorproduct": ("×", _PRODUCT),
}  # fmt: skip
_PREFIX = {"minus": "−", "plus": "+", "not": "¬"}
_BRACKETS = {"abs": "||", "floor": "⌊⌋", "ceiling": "⌈⌉"}
_INTERVALS = {"closed": "[]", "open": "()", "open-closed": "(]", "closed-open": "[)"}
_FUNCTIONS = frozenset(
    {
        prefix + name + suffix
        for prefix in ("", "arc")
        for name in ("sin", "cos", "tan")
        for suffix in ("", "h")
    }
    | {"ln", "log", "min", "max", "gcd", "lcm", "determinant", "transpose", "inverse", "quotient"}
)
_QUALIFIERS = ("degree", "logbase", "bvar", "lowlimit", "uplimit")


def rewrite(element: SourceElement, convert: Convert) -> MathML | None:
    """The presentation of a content element, or None if it is not one that has a layout."""
    tag, parts = element.tag, _parts(element)
    if not parts:
        return (
            MathML("mi", _CONSTANTS.get(tag, tag)) if tag in _CONSTANTS or tag in _FUNCTIONS else _sign(tag)
        )
    if tag in ("ci", "cn", "csymbol") and not element.elements():
        return MathML("mn" if tag == "cn" else "mi", element.words)
    match tag:
        case "apply" | "reln":
            return _apply(parts[0], parts[1:], convert)
        case "list" | "interval" | "set":
            brackets = "{}" if tag == "set" else _INTERVALS.get(element.get("closure"), "[]")
            return fenced(brackets[0], brackets[1], [convert(part) for part in parts])
        case "vector":
            return fenced("(", ")", [_table([[convert(part)] for part in parts])])
        case "matrix":
            return fenced("(", ")", [_table([[convert(cell) for cell in _parts(part)] for part in parts])])
        case "piecewise":
            return fenced("{", "", [_table([_case(part, convert) for part in parts])])
    return None


def row(children: Sequence[MathML]) -> MathML:
    return children[0] if len(children) == 1 else MathML("mrow", children=tuple(children))


def fenced(opening: str, closing: str, items: Sequence[MathML], separators: str = ",") -> MathML:
    children = [MathML("mo", opening)] if opening else []
    for index, item in enumerate(items):
        if index and separators:
            children.append(MathML("mo", separators[min(index, len(separators)) - 1]))
        children.append(item)
    return MathML("mrow", children=(*children, MathML("mo", closing)) if closing else tuple(children))


def _parts(element: SourceElement) -> list[SourceElement]:
    """The children, with any loose text as one of them."""
    shown = (item for item in element.children if not is_blank(item))
    return [
        item if isinstance(item, SourceElement) else SourceElement("mtext", item.line, [item])
        for item in shown
    ]


def _sign(tag: str) -> MathML | None:
    return MathML("mo", _INFIX[tag][0]) if tag in _INFIX else None


def _apply(operator: SourceElement, parts: list[SourceElement], convert: Convert) -> MathML:
    name = "" if _parts(operator) else operator.tag
    by_tag = {part.tag: part for part in parts if part.tag in _QUALIFIERS}
    qualifiers = {tag: convert(part) for tag, part in by_tag.items()}
    operands = [part for part in parts if by_tag.get(part.tag) is not part]

    def operand(index: int, at_least: int = 0) -> MathML:
        shown = convert(operands[index])
        return fenced("(", ")", [shown]) if _precedence(operands[index]) < at_least else shown

    count = len(operands)
    match name, count, *sorted(qualifiers):
        case _, 1 if name in _PREFIX:
            return row([MathML("mo", _PREFIX[name]), operand(0, _PRODUCT)])
        case _, 1 if name in _BRACKETS:
            return fenced(_BRACKETS[name][0], _BRACKETS[name][1], [operand(0)])
        case _, _ if name in _INFIX and count > 1:
            sign, precedence = _INFIX[name]
            children = [operand(0, precedence)]
            for index in range(1, count):
                children += [MathML("mo", sign), operand(index, precedence + 1)]
            return row(children)
        case "divide", 2:
            return MathML("mfrac", children=(operand(0), operand(1)))
        case "power", 2:
            return MathML("msup", children=(operand(0, _ATOM), operand(1)))
        case "exp", 1:
            return MathML("msup", children=(MathML("mi", "e"), operand(0)))
        case "root", 1, "degree":
            return MathML("mroot", children=(operand(0), qualifiers["degree"]))
        case "root", 1:
            return MathML("msqrt", children=(operand(0),))
        case "selector", _ if count > 1:
            return row([operand(0, _ATOM), *(fenced("[", "]", [operand(i)]) for i in range(1, count))])
        case "sum" | "product", 1, "bvar", "lowlimit", "uplimit":
            start = row([qualifiers["bvar"], MathML("mo", "="), qualifiers["lowlimit"]])
            limits = (MathML("mo", "∑" if name == "sum" else "∏"), start, qualifiers["uplimit"])
            return row([MathML("munderover", children=limits), operand(0, _PRODUCT)])
    function = convert(operator)
    if qualifiers:
        function = MathML("msub", children=(function, fenced("", "", list(qualifiers.values()))))
    arguments = fenced("(", ")", [operand(index) for index in range(len(operands))])
    return row([function, MathML("mo", "\N{FUNCTION APPLICATION}"), arguments])


def _precedence(element: SourceElement) -> int:
    """How tightly an operand holds together when it is printed without brackets."""
    parts = element.elements()
    if element.tag == "apply" and parts:
        if parts[0].tag in ("power", "exp", "divide", "not"):
            return _POWER
        return _SUM if parts[0].tag in ("sum", "product") else _INFIX.get(parts[0].tag, ("", _ATOM))[1]
    if element.tag in ("mrow", "csymbol") and len(parts) == 1:
        return _precedence(parts[0])
    is_sum = any(sign.words in ("+", "-", "−") for sign in element.elements("mo"))
    return _SUM if is_sum or (element.tag == "cn" and element.words.startswith("-")) else _ATOM


def _case(piece: SourceElement, convert: Convert) -> list[MathML]:
    parts = [convert(part) for part in _parts(piece)]
    word = MathML("mtext", "if\N{NO-BREAK SPACE}" if parts[1:] else "otherwise")
    return [row(parts[:1]), row([word, *parts[1:]])]


def _table(rows: list[list[MathML]]) -> MathML:
    lines = (MathML("mtr", children=tuple(MathML("mtd", children=(c,)) for c in cells)) for cells in rows)
    return MathML("mtable", children=tuple(lines))
