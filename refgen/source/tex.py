"""Finds `$TeX$` in prose and converts it to MathML."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from html.entities import html5

import math_core
from lxml import etree

from refgen.model import Kind, MathML, Node
from refgen.source import rules
from refgen.source.limits import MAX_DEPTH, MAX_DOLLAR_SIGNS, MAX_TEX_CHARACTERS
from refgen.source.mathml import normalise
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import SourceElement, SourceText

_BETWEEN_DOLLARS = re.compile(r"(\$\$?)((?:[^$\\]++|\\.)++)\1", re.DOTALL)
_MATH_SIGN = re.compile(r"[\\^_=<>{+]")
# TeX would set the letters of a name apart, as a product.
_NAME = re.compile(
    r"""\\mathrm\{(?P<upright>[A-Za-z]+[0-9][A-Za-z0-9]*)\}
      | (?P<kept>\\(?:begin\{array\}|text[a-z]*|math[a-z]+|operatorname\*?|begin|end|[hm]space|color|mbox)
                 \s*\{[^{}]*\}
          | \\[A-Za-z]+ | \\\\\[[^\[\]]*\] | \\. | [_^]\s*[A-Za-z](?![A-Za-z]))
      | gl_[A-Za-z0-9]+ | [A-Za-z](?:[A-Za-z0-9]|\\_)+""",
    re.VERBOSE | re.DOTALL,
)


def match_tex(text: str, position: int) -> re.Match[str] | None:
    """The TeX that starts at a dollar sign, with its delimiter and its content as the groups."""
    match = _BETWEEN_DOLLARS.match(text, position)
    if not match or not match[2].strip():
        return None
    content = match[2]
    if match[1] == "$$":
        return match
    if text[match.end() : match.end() + 1].isdigit():  # from $5 to $10
        return None
    if content[0].isspace() or content[-1].isspace():  # 5 $ or 6 $, but not $ x^2 $
        is_one_name = content[0].isspace() and content[-1].isspace() and content.strip().isidentifier()
        return match if is_one_name or _MATH_SIGN.search(content) else None
    is_prose = content[-1] in "/:-" or (content[0] in ".,;)" and not content[1:2].isdigit())  # $HOME/$USER
    return None if is_prose else match


def check_dollar_count(count: int, line: int) -> None:
    if count > MAX_DOLLAR_SIGNS:
        raise Unreadable(rules.LIMIT, f"the file has more than {MAX_DOLLAR_SIGNS:,} dollar signs", line)


def split_tex(text: SourceText, log: Log) -> Iterator[Node]:
    """Prose as TEXT and MATH nodes."""
    source, line, done = text.text, text.line, 0
    for dollar in re.finditer(r"(?<!\\)\$", source):
        if dollar.start() >= done and (match := match_tex(source, dollar.start())):
            if before := source[done : match.start()]:
                yield Node(Kind.TEXT, line, text=before)
                line += before.count("\n")
            yield tex_node(match[2], match[1], line, log)
            line += match[0].count("\n")
            done = match.end()
    if done < len(source):
        yield Node(Kind.TEXT, line, text=source[done:])


def tex_node(tex: str, delimiter: str, line: int, log: Log) -> Node:
    block = delimiter == "$$"
    try:
        math = _tidy(normalise(_convert(tex, block, line), log, block=block))
    except (math_core.LatexError, etree.XMLSyntaxError, ValueError) as error:
        cause = re.sub(r"^\d+: ", "", excerpt(str(error), 120))
        log.report(rules.TEX, line, f"cannot read the TeX {delimiter}{excerpt(tex)}{delimiter}: {cause}")
        return Node(Kind.TEXT, line, text=f"{delimiter}{tex}{delimiter}")
    return Node(Kind.MATH, line, text=tex, role="block" if block else "", math=math)


def _convert(tex: str, block: bool, line: int) -> SourceElement:
    if len(tex) > MAX_TEX_CHARACTERS:
        raise ValueError(f"it is longer than {MAX_TEX_CHARACTERS:,} characters")
    try:
        markup = _converter().convert_with_local_state(_NAME.sub(_whole, tex), displaystyle=block)
    except math_core.LatexError:  # the letters may be a unit or an option
        markup = _converter().convert_with_local_state(tex, displaystyle=block)
    markup = re.sub(r"&(\w+;)", lambda name: "".join(f"&#{ord(c)};" for c in html5.get(name[1], "")), markup)
    return _element(etree.fromstring(markup), line, depth=0)


def _whole(match: re.Match[str]) -> str:
    """As `\\mathit`, because `\\mathrm` sets digits apart."""
    return match["kept"] or "{\\mathit{" + re.sub(r"\\?_", r"\\_", match["upright"] or match[0]) + "}}"


@cache
def _converter() -> math_core.LatexToMathML:
    return math_core.LatexToMathML(fancy_error=False, max_expansions=100)


def _element(source: etree._Element, line: int, depth: int) -> SourceElement:
    if depth >= MAX_DEPTH:
        raise ValueError(f"it nests more than {MAX_DEPTH} deep")
    element = SourceElement(
        source.tag, line, attributes={str(name): str(value) for name, value in source.items()}
    )
    if source.text:
        element.children.append(SourceText(source.text, line))
    element.children += [_element(child, line, depth + 1) for child in source]
    return element


def _tidy(math: MathML) -> MathML:
    """`\\dots` as one sign rather than three."""
    children: list[MathML] = []
    for child in math.children:
        children.append(_tidy(child))
        if math.tag in ("math", "mrow", "msqrt", "mtd") and [c.text for c in children[-3:]] == ["."] * 3:
            children[-3:] = [MathML("mo", "…")]
    return replace(math, children=tuple(children))
