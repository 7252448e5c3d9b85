"""Finding the names that a page mentions. Whether a name has a page is for `links` to say."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from refgen.glsl.table import lookup
from refgen.model import Kind, Node, Page
from refgen.render.memo import per_page

NAME_KINDS = frozenset({Kind.FUNCTION, Kind.VARIABLE, Kind.CONSTANT, Kind.CODE, Kind.PARAMETER})

# `step` and `length` are also English words and likely variables, so a name must show that it is one.
NAME_IN_CODE = re.compile(r"(?<![\w.])(gl_\w+|[A-Za-z_]\w*(?= ?\())")
NAME_IN_PROSE = re.compile(r"(?<![\w./])([a-z][a-z0-9]*[A-Z_]\w*)")


@dataclass(frozen=True, slots=True)
class Mentions:
    in_prose: frozenset[str]  # these make the page a referrer
    names: tuple[str, ...]  # those, and the calls in examples
    see_also: tuple[str, ...]


def whole_name(node: Node) -> str:
    """The name that a code span would be if it were one name. A parameter may be called like a function."""
    name = node.plain.strip()
    return "" if node.kind is Kind.PARAMETER and not name.startswith("gl_") else name


def _names_in(node: Node) -> Iterator[str]:
    if node.kind is Kind.TEXT:
        yield from NAME_IN_PROSE.findall(node.text)
    elif node.kind is Kind.REFERENCE:
        yield node.target
    elif node.kind in NAME_KINDS:
        yield whole_name(node)
        yield from NAME_IN_CODE.findall(node.plain)
    elif node.kind is Kind.LISTING:
        yield from NAME_IN_CODE.findall(node.plain)


@per_page
def mentions(page: Page) -> Mentions:
    nodes = [*page.nodes, *(node for block in page.synopsis for node in block.walk())]
    in_prose = {name for node in nodes for name in _names_in(node)}
    for name in page.names:
        if (builtin := lookup(name.text)) and builtin.replacement:
            in_prose.update([builtin.replacement, *NAME_IN_PROSE.findall(builtin.replacement)])
    in_examples = {name for example in page.examples for name in NAME_IN_CODE.findall(example.code)}
    return Mentions(
        in_prose=frozenset(in_prose),
        names=tuple(sorted(in_prose | in_examples)),
        see_also=tuple(node.target for node in page.see_also),
    )
