"""Finds what a page says about each parameter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from refgen.model import Kind, Node, Page

_LEADING_NAME = re.compile(
    r"[\s*&\[-]*+(?:(?:in|out|inout|const)\s++(?=\w))*([^\W\d]\w*+)(?:\s*+[\[.].*|[\s\]]*)", re.DOTALL
)


class Described(NamedTuple):
    name: str
    line: int
    text: Node  # an ITEM


def described_parameters(page: Page) -> Iterator[Described]:
    """The entries of every Parameters section; a page for several functions may have one for each."""
    for section in page.sections:
        pending = list(reversed(section.body)) if section.id.startswith("parameters") else []
        while pending:
            node = pending.pop()
            if node.kind is not Kind.ENTRY:  # a list inside an entry is of values, not parameters
                pending += reversed(node.children)
                continue
            for term in node.children[:-1]:
                for marked in [part for part in term.walk() if part.kind is Kind.PARAMETER] or [term]:
                    for name in parameter_names(marked.plain):
                        yield Described(name, marked.line, node.children[-1])


def parameter_names(text: str) -> list[str]:
    """The parameters in `x`, `x, y`, `x and y`, `out x`, `P.z` or `offsets[4]`."""
    parts = re.split(r",|\s(?:and|or)\s", text)
    return [match[1] for part in parts if (match := _LEADING_NAME.fullmatch(part))]
