"""Mathematics on one line of plain text."""

import re

from refgen.model import MathML

_SPACED = frozenset("=≠<>≤≥≈+−-×⋅*÷∈∧∨⇒→±") | {"<=", ">=", "==", "!=", "mod"}
_INVISIBLE_TIMES = "\N{INVISIBLE TIMES}"
_SILENT = frozenset("\N{FUNCTION APPLICATION}\N{INVISIBLE SEPARATOR}\N{INVISIBLE PLUS}")
_ROWS = frozenset({"math", "mrow", "mstyle", "mpadded", "mtd", "msqrt"})
_ATOM = re.compile(r"[\w.∞]*(?:\([^()]*\)|\[[^\[\]]*\]|\|[^|]*\|)?")


def math_text(math: MathML) -> str:
    return " ".join(_text(math).split())


def _text(math: MathML) -> str:
    if math.tag in ("mphantom", "mspace"):
        return " "
    if not math.children:
        return "" if math.text in _SILENT else math.text.replace(_INVISIBLE_TIMES, " ")
    if notation := dict(math.attributes).get("class"):
        return f"{'+'.join(notation.replace('enclose-', '').split())}({_row(math.children).strip()})"
    parts = [_text(child).strip() for child in math.children] if math.tag not in _ROWS else []
    match math.tag, parts:
        case "mfrac", [above, below]:
            return f"{_grouped(above)} / {_grouped(below)}"
        case "msup", [base, power]:
            return f"{_grouped(base)}^{_grouped(power)}"
        case "msub" | "munder", [base, index]:
            return f"{base}_{_grouped(index)}"
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}_{_grouped(index)}^{_grouped(power)} "
        case "mroot", [base, degree]:
            return f"{_grouped(base)}^(1/{_grouped(degree)})"
        case "msqrt", _:
            return f"sqrt({_row(math.children).strip()})"
        case "mtable", rows:
            return "; ".join(rows)
        case "mtr", cells:
            return ", ".join(cell.removesuffix(",") for cell in cells if cell)
    return "".join(parts) if parts else _row(math.children)


def _row(children: tuple[MathML, ...]) -> str:
    text, previous = "", None
    for index, child in enumerate(children):
        part = _text(child)
        if child.tag == "mo":
            is_sign = previous is None or (previous.tag == "mo" and previous.text not in tuple(")]}|⌋⌉"))
            part = f" {part} " if part in _SPACED and not is_sign else part + " " * (part in (",", ";"))
        elif child.tag == "mfrac" and _touches_operand(children, index):
            part = f"({part})"
        elif text[-1:].isalnum() and part[:1].isalnum():
            part = f" {part}"
        text, previous = text + part, child
    return text


def _touches_operand(children: tuple[MathML, ...], index: int) -> bool:
    """Whether a fraction is multiplied by a neighbour with no sign, or divides one."""
    neighbours = (*children[max(index - 1, 0) : index], *children[index + 1 : index + 2])
    return any(
        other.tag not in ("mo", "mspace") or other.text in ("/", _INVISIBLE_TIMES) for other in neighbours
    )


def _grouped(text: str) -> str:
    return text if _ATOM.fullmatch(text) or len(text) == 1 else f"({text})"
