"""Rewrites any MathML as MathML Core that is safe to print."""

import re
import unicodedata
from collections.abc import Iterable

from refgen.model import MathML
from refgen.source import content_mathml, rules
from refgen.source.content_mathml import fenced, row
from refgen.source.problems import Log, excerpt
from refgen.source.tree import Content, SourceElement, SourceText, joined

_TOKENS = frozenset({"mi", "mn", "mo", "mtext", "ms"})
_LAYOUT = frozenset(
    {"mrow", "mfrac", "msqrt", "mroot", "mstyle", "mpadded", "mphantom", "mspace", "merror"}
    | {"msub", "msup", "msubsup", "munder", "mover", "munderover", "mmultiscripts", "mprescripts"}
    | {"mtable", "mtr", "mtd"}
)
_RENAMED = {"mlabeledtr": "mtr"} | dict.fromkeys(("math", "none", "maction"), "mrow")
_INVISIBLE = frozenset({"maligngroup", "malignmark", "mgroupalign", "annotation", "annotation-xml"})

_BOOLEAN = re.compile("true|false")
_LENGTH = re.compile(r"-?(?:\d{1,2}(?:\.\d+)?|\.\d+)(?:em|ex|px|pt)?")
_ATTRIBUTES = {
    **dict.fromkeys(("stretchy", "fence", "separator", "symmetric", "largeop", "movablelimits"), _BOOLEAN),
    **dict.fromkeys(("accent", "accentunder", "displaystyle"), _BOOLEAN),
    **dict.fromkeys(("lspace", "rspace", "width", "height", "depth", "minsize", "maxsize"), _LENGTH),
    **dict.fromkeys(("columnspan", "rowspan"), re.compile(r"\d\d?")),
    "linethickness": _LENGTH,
    "scriptlevel": re.compile(r"[+-]?\d"),
    "form": re.compile("prefix|infix|postfix"),
    "mathvariant": re.compile(
        "normal|italic|double-struck|monospace|bold(?:-italic|-script|-fraktur|-sans-serif)?|script|fraktur"
        "|sans-serif(?:-italic|-bold-italic)?"
    ),
    "columnalign": re.compile("left|right"),
}
_NOTATIONS = frozenset(
    {"radical", "box", "roundedbox", "circle", "left", "right", "top", "bottom", "longdiv", "actuarial"}
    | {"madruwb", "updiagonalstrike", "downdiagonalstrike", "horizontalstrike", "verticalstrike"}
)
_NUMBER = re.compile(r"\d+(?:\.\d*)?|\.\d+")
_ITALIC_LETTER = re.compile("[\U0001d434-\U0001d467\u210e]")
_SPACE = re.compile(r"[ \t\n]+")


def normalise(math: SourceElement, log: Log, *, block: bool = False) -> MathML:
    children = _Normaliser(log).all(math.children)
    return MathML("math", children=children, attributes=(("display", "block"),) if block else ())


class _Normaliser:
    def __init__(self, log: Log) -> None:
        self.log = log

    def all(self, content: list[Content]) -> tuple[MathML, ...]:
        found = []
        for item in joined(content):
            if isinstance(item, SourceText):
                if item.text.strip():
                    found.append(_token("mtext", item.text.strip(), ()))
            elif item.tag not in _INVISIBLE:
                found.append(self.one(item))
        return tuple(found)

    def one(self, element: SourceElement) -> MathML:
        tag = _RENAMED.get(element.tag, element.tag)
        if tag in _TOKENS and not (element.elements() and not element.text.strip()):
            return _token(tag, element.text, _attributes(element))
        if tag in _LAYOUT:
            return _layout(tag, self.all(element.children), _attributes(element))
        if tag == "menclose":
            return self._enclosed(element)
        if tag == "mfenced":
            brackets = element.get("open", "(").strip(), element.get("close", ")").strip()
            return fenced(
                *brackets, self.all(element.children), "".join(element.get("separators", ",").split())
            )
        if rewritten := content_mathml.rewrite(element, self.one):
            return rewritten
        if tag not in {"semantics", *_TOKENS, *content_mathml.WRAPPERS}:
            message = f"unknown MathML element <{excerpt(tag)}>; its text is kept"
            self.log.report(rules.UNKNOWN_ELEMENT, element.line, message)
            if not element.children:
                return MathML("mi", tag)  # an operator such as <curl/> has no other text
        return row(self.all(element.children))

    def _enclosed(self, element: SourceElement) -> MathML:
        """MathML Core has no `menclose`. What it cannot draw is a class, for a style sheet to draw."""
        notations = set(element.get("notation", "longdiv").split())
        for unknown in sorted(notations - _NOTATIONS):
            message = f"<menclose> has the notation '{excerpt(unknown)}', which is not drawn"
            self.log.report(rules.UNKNOWN_ELEMENT, element.line, message)
        math = MathML("msqrt" if "radical" in notations else "mrow", children=self.all(element.children))
        drawn = sorted(notations & _NOTATIONS - {"radical"})
        if drawn == ["left", "right"]:
            return fenced("|", "|", [math])
        classes = " ".join(f"enclose-{notation}" for notation in drawn)
        return MathML("mrow", children=(math,), attributes=(("class", classes),)) if drawn else math


def _token(tag: str, text: str, attributes: tuple[tuple[str, str], ...]) -> MathML:
    text = _SPACE.sub(" ", text)
    if tag != "mtext":
        text = text.strip(" ")
    if tag == "mi":
        text = _ITALIC_LETTER.sub(lambda letter: unicodedata.normalize("NFKC", letter[0]), text)
        if len(text) == 1:  # a single letter is italic anyway
            attributes = tuple(pair for pair in attributes if pair != ("mathvariant", "italic"))
        if _NUMBER.fullmatch(text):
            return MathML("mn", text)
        if text == ".":
            return MathML("mo", text, attributes=(("lspace", "0"), ("rspace", "0")))
    return MathML(tag, text, attributes=attributes)


def _layout(tag: str, children: tuple[MathML, ...], attributes: tuple[tuple[str, str], ...]) -> MathML:
    # math-core puts an empty space before each upright name.
    if tag == "mrow" and len(children) == 2 and children[0] == MathML("mspace"):
        return children[1]
    return MathML(tag, children=children, attributes=attributes)


def _attributes(element: SourceElement) -> tuple[tuple[str, str], ...]:
    found: Iterable[tuple[str, str]] = element.attributes.items()
    if aligned := re.search(r"text-align: *(?:-webkit-)?(left|right)", element.get("style")):
        found = {**element.attributes, "columnalign": aligned[1]}.items()
    return tuple(
        (name, value) for name, value in found if name in _ATTRIBUTES and _ATTRIBUTES[name].fullmatch(value)
    )
