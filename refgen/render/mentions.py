"""Finding the names that a page mentions. Whether a name has a page is for `links` to say."""

import re
from typing import NamedTuple

from refgen.facts.memo import per_page
from refgen.model import Kind, Page, Parameter, Variable

NAME_KINDS = frozenset({Kind.FUNCTION, Kind.VARIABLE, Kind.CONSTANT, Kind.CODE, Kind.PARAMETER})
_CODE_KINDS = NAME_KINDS | {Kind.LISTING}

# `step` and `length` are also English words and likely variables, so a name must show that it is one.
NAME_IN_CODE = re.compile(r"(?<![\w.])(gl_\w+|[A-Za-z_]\w*(?= ?\())")
NAME_IN_PROSE = re.compile(r"([a-z](?<![\w./].)[a-z0-9]*+[A-Z_]\w*)")


class Mentions(NamedTuple):
    in_prose: frozenset[str]  # these make the page a referrer
    in_examples: frozenset[str]
    see_also: tuple[str, ...]
    in_declarations: tuple[str, ...]  # the words of their types and qualifiers
    labelled: tuple[tuple[str, str], ...]  # the target and the text of each link that names no anchor


def whole_name(kind: Kind, text: str) -> str:
    """The name that a code span would be if it were one name. A parameter may be called like a function."""
    name = text.strip()
    return "" if kind is Kind.PARAMETER and not name.startswith("gl_") else name


@per_page
def mentions(page: Page) -> Mentions:
    nodes = [node for section in page.sections if section.is_checked for node in section.walk()]
    quoted = [node for section in page.sections if not section.is_checked for node in section.walk()]
    (quoted if page.is_generated else nodes).extend(node for block in page.synopsis for node in block.walk())
    prose = "\n".join({node.text for node in nodes if node.text and node.kind is Kind.TEXT})
    code = {(node.kind, node.plain) for node in nodes if node.kind in _CODE_KINDS}
    references = [node for node in nodes if node.target and node.kind is Kind.REFERENCE]
    in_prose = {
        *NAME_IN_PROSE.findall(prose),
        *NAME_IN_CODE.findall("\n".join(text for _, text in code)),
        *(whole_name(kind, text) for kind, text in code if kind in NAME_KINDS),
        *(node.target for node in references),
    }
    in_examples = {name for example in page.examples for name in NAME_IN_CODE.findall(example.code)}
    for node in quoted:  # it links as an example does, since the page itself lists what uses what
        in_examples.update((node.target, node.text), NAME_IN_CODE.findall(node.text))
    typed: list[Variable | Parameter] = [
        *page.variables,
        *(parameter for each in page.prototypes for parameter in each.parameters),
    ]
    declaring = [
        *(each.returns for each in page.prototypes),
        *(" ".join((t.type, *t.qualifiers)) for t in typed),
    ]
    in_declarations = dict.fromkeys(re.findall(r"\w+", " ".join(declaring)))
    return Mentions(
        frozenset(in_prose),
        frozenset(in_examples),
        tuple(n.target for n in page.see_also),
        tuple(in_declarations),
        tuple(dict.fromkeys((node.target, node.plain.strip()) for node in references if not node.fragment)),
    )
