"""A table of the error that the catalog allows each function."""

import math
from collections.abc import Iterable

from refgen.figures.fence import FenceLine, FigureFence
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Accuracy, Overload
from refgen.glsl.catalog.types import FLOAT, Basic
from refgen.model import Kind, Node
from refgen.spelling import did_you_mean

_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def accuracy_table(fence: FigureFence, catalog: Catalog) -> Node:
    fence.takes()
    overloads = [
        overload
        for line in fence.lines
        for word in line.text.replace(",", " ").split()
        for overload in _overloads(word, line, catalog)
    ]
    if not overloads:
        raise fence.lacks("the names of functions or families, such as `sqrt trigonometry`")
    names: dict[Accuracy, dict[str, None]] = {}
    for overload in overloads:
        differs = any(o.name == overload.name and o.accuracy != overload.accuracy for o in overloads)
        name = overload.prototype.call if differs else overload.name
        names.setdefault(overload.accuracy, {})[name] = None
    rows = [_row([_text("Functions")], "Error allowed", "header")]
    for accuracy in sorted(names, key=lambda a: (not a.stated, not a.inherited, a.ulps, a.ulps_per_unit)):
        listed = [
            part for name in names[accuracy] for part in (_text(", "), Node(Kind.CODE, 0, (_text(name),)))
        ]
        rows.append(_row(listed[1:], _described(accuracy)))
    return Node(Kind.TABLE, 0, tuple(rows))


def _overloads(word: str, line: FenceLine, catalog: Catalog) -> list[Overload]:
    """Those of a function, or of a family, that give floats."""
    if word not in catalog and word not in catalog.families:
        hint = did_you_mean(word, [*catalog.names, *catalog.families])
        raise line.error(f"{word} is not a built-in or a family{hint}")
    builtins = [catalog[word]] if word in catalog else [b for b in catalog.everything() if b.family == word]
    overloads = [
        overload
        for builtin in builtins
        for overload in builtin.overloads
        if isinstance(overload.returns, Basic) and overload.returns.scalar == FLOAT.scalar
    ]
    if not overloads:
        raise line.error(f"{word} has no overload that gives a float")
    return overloads


def _described(accuracy: Accuracy) -> str:
    if not accuracy.stated:
        return "That of the formula which defines it" if accuracy.inherited else "No bound is set"
    bounds = []
    if accuracy.ulps or accuracy.ulps_per_unit:
        growth = f" + {accuracy.ulps_per_unit:g}·|x|" if accuracy.ulps_per_unit else ""
        bounds.append(f"{accuracy.ulps:g}{growth} ULP")
    if accuracy.absolute:
        power = math.log2(accuracy.absolute)
        size = "2" + f"{power:g}".translate(_RAISED) if power.is_integer() else f"{accuracy.absolute:g}"
        bounds.append(f"an absolute error of {size}")
    return ", or ".join(bounds) or "Exact, or correctly rounded"


def _text(words: str) -> Node:
    return Node(Kind.TEXT, 0, text=words)


def _row(functions: Iterable[Node], error: str, role: str = "") -> Node:
    cells = Node(Kind.CELL, 0, tuple(functions)), Node(Kind.CELL, 0, (_text(error),))
    return Node(Kind.ROW, 0, cells, role=role)
