"""A section as a list of paragraphs of tokens, with the listings between them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from refgen.formulas.notation.mathml import math_tokens
from refgen.formulas.notation.tokens import POWER, SUBSCRIPT, MathToken, Style, fill, scan_code, scan_prose
from refgen.formulas.topic import PageTopic
from refgen.glsl.errors import GlslError
from refgen.model import Kind, Node

_NAMES = frozenset({Kind.FUNCTION, Kind.PARAMETER, Kind.VARIABLE, Kind.CONSTANT, Kind.REFERENCE})
_TRANSPARENT = frozenset({Kind.EMPHASIS, Kind.STRONG, Kind.SPAN, Kind.LINK})
_SCRIPTS = {Kind.SUPERSCRIPT: POWER, Kind.SUBSCRIPT: SUBSCRIPT}
_RAISED = str.maketrans({"²": "^2", "³": "^3"})
_SKIPPED = frozenset({Kind.EXAMPLE, Kind.VERSION_TABLE, Kind.HEADING})


@dataclass
class Passage:
    block: Node
    tokens: list[MathToken] = field(default_factory=list)  # none for a listing
    displayed: set[int] = field(default_factory=set)  # the spans that are displayed mathematics


def passages(body: Sequence[Node], topic: PageTopic) -> list[Passage]:
    reader = _PassageReader(topic)
    for node in body:
        reader.read(node, node, "plain", 0)
    return reader.passages


def _scan(text: str, line: int, style: Style, span: int, spaced: bool) -> Sequence[MathToken]:
    if style == "code":
        with suppress(GlslError):  # a sentence may quote a lone /*
            return scan_code(text, line, span, spaced)
    return list(scan_prose(text, line, style, span, spaced))


class _PassageReader:
    def __init__(self, topic: PageTopic) -> None:
        self.passages: list[Passage] = []
        self._topic = topic
        self._open: Passage | None = None
        self._spaced = False
        self._spans = 0

    def read(self, node: Node, block: Node, style: Style, span: int) -> None:
        kind = node.kind
        if kind is Kind.TEXT:
            self._add(block, _scan(node.text.translate(_RAISED), node.line, style, span, self._spaced))
            self._spaced = node.text[-1:].isspace()
        elif kind is Kind.MATH and node.math:
            self._spans += 1
            self._add(block, math_tokens(node.math, node.line, self._spans, self._topic, self._topic.catalog))
            if self._open and node.role == "block":
                self._open.displayed.add(self._spans)
        elif kind is Kind.BREAK:
            self._spaced = True
        elif kind is Kind.LISTING:
            self.passages.append(Passage(node))
            self._open = None
        elif kind is Kind.FOOTNOTE:  # its sentences stand apart from the one that it interrupts
            interrupted, self._open = self._open, None
            self._children(node, node, "plain", 0)
            self._open = interrupted
        elif kind in _SCRIPTS:
            if script := _scan(node.plain, node.line, "code", span, False):
                symbol = MathToken(_SCRIPTS[kind], "symbol", node.line, False, style, span)
                self._add(block, [symbol, *(script if len(script) == 1 else fill("(@)", script))])
        elif kind is Kind.CODE or kind in _NAMES or (kind is Kind.EMPHASIS and len(node.plain.strip()) == 1):
            self._spans += 1
            self._children(node, block, "code", span or self._spans)
        elif kind in _TRANSPARENT:
            self._children(node, block, style, span)
        elif kind not in _SKIPPED:
            # A term and its definition are read as "label: formula".
            is_labelled = bool(self._open and self._open.block.kind is Kind.TERM)
            label = self.passages.pop().tokens if is_labelled and kind is Kind.ITEM else []
            self._open = None
            first = len(self.passages)
            self._children(node, node, style, span)
            if label and first < len(self.passages) and self.passages[first].tokens:
                self.passages[first].tokens[:0] = [*label, MathToken(":", "symbol", node.line, style="plain")]
            if kind is not Kind.TERM:
                self._open = None

    def _children(self, node: Node, block: Node, style: Style, span: int) -> None:
        for child in node.children:
            self.read(child, block, style, span)

    def _add(self, block: Node, tokens: Sequence[MathToken]) -> None:
        if not tokens:
            return
        if self._open is None:
            self._open = Passage(block)
            self.passages.append(self._open)
        self._open.tokens += tokens
        self._spaced = False
