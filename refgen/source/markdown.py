"""Reads Markdown into nodes."""

import re
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from refgen.model import Example, Figure, Kind, Node, Numbering
from refgen.source import rules
from refgen.source.front_matter import split_front_matter
from refgen.source.images import ImageReader
from refgen.source.limits import MAX_DEPTH, MAX_MARKDOWN_CHARACTERS
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.sections import heading_aliases
from refgen.source.tex import check_dollar_count, match_tex, tex_node
from refgen.source.tree import one_line
from refgen.source.urls import link
from refgen.spelling import nearest

_KINDS = {
    "paragraph": Kind.PARAGRAPH, "blockquote": Kind.NOTE,
    "bullet_list": Kind.LIST, "ordered_list": Kind.LIST, "list_item": Kind.ITEM,
    "table": Kind.TABLE, "tr": Kind.ROW, "th": Kind.CELL, "td": Kind.CELL,
    "em": Kind.EMPHASIS, "strong": Kind.STRONG,
}  # fmt: skip
_ROLES = {"ordered_list": "ordered", "blockquote": "quote"}
_DIRECTIVES = ("keywords", "explains", "order", "needs")
_DIRECTIVE = re.compile(r"<!--\s*+(?P<name>\w++)\s*+:(?P<values>.*)-->\s*+")


class Directive(NamedTuple):
    """A line such as `<!-- keywords: modulo, wrap -->`."""

    name: str
    values: tuple[str, ...]
    line: int


class Markdown(NamedTuple):
    blocks: list[Node]
    directives: list[Directive]
    title: str  # from the front matter


def read_markdown(text: str, pictures: ImageReader, log: Log) -> Markdown:
    reader = _Reader(text, pictures, log)
    return Markdown(reader.blocks(), reader.directives, reader.title)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return True  # `link` checks it, and says why


@cache
def _parser() -> MarkdownIt:
    # markdown-it drops what nests past its own limit, so ours must come first.
    parser = _Parser("commonmark", {"html": False, "maxNesting": MAX_DEPTH + 4}).enable("table")
    parser.inline.ruler.before("escape", "tex", _tex_rule)
    parser.block.ruler.before("lheading", "directive", _directive_rule, {"alt": ["paragraph", "blockquote"]})
    return parser


def _directive_rule(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    match = _DIRECTIVE.fullmatch(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not match or not _nearest_directive(match["name"]):
        return False
    if not silent:
        token = state.push("directive", "", 0)
        token.info, token.content, token.map = match["name"], match["values"], [line, line + 1]
        state.line = line + 1
    return True


def _nearest_directive(name: str) -> str | None:
    return name if name in _DIRECTIVES else nearest(name, _DIRECTIVES)


def _tex_rule(state: StateInline, silent: bool) -> bool:
    match = match_tex(state.src, state.pos) if state.src[state.pos] == "$" else None
    if not match or match.end() > state.posMax or "`" in match[2]:
        return False
    if not silent:
        token = state.push("tex", "", 0)
        token.markup, token.content = match[1], match[2]
    state.pos = match.end()
    return True


@dataclass
class _Open:
    token: Token
    line: int
    children: list[Node] = field(default_factory=list)


class _Reader:
    def __init__(self, text: str, pictures: ImageReader, log: Log) -> None:
        if not text.strip():
            raise Unreadable(rules.UNREADABLE, "the file is empty")
        if len(text) > MAX_MARKDOWN_CHARACTERS:
            raise Unreadable(
                rules.LIMIT, f"the Markdown is longer than {MAX_MARKDOWN_CHARACTERS:,} characters"
            )
        self.title, text = split_front_matter(text, log)
        check_dollar_count(text.count("$"), 1)
        self.text = text.removesuffix("\n") + "\n"
        self.lines = text.split("\n")
        self.pictures = pictures
        self.log = log
        self.line = 1
        self.directives: list[Directive] = []
        self.open = [_Open(Token("root", "", 1), 1)]

    def blocks(self) -> list[Node]:
        self._read(_parser().parse(self.text))
        return self.open[0].children

    def _read(self, tokens: list[Token]) -> None:
        for token in tokens:
            if token.map:
                self.line = token.map[0] + 1
            if token.nesting > 0:
                self.open.append(_Open(token, self.line))
                if len(self.open) > MAX_DEPTH:
                    raise Unreadable(rules.LIMIT, f"the Markdown nests more than {MAX_DEPTH} deep", self.line)
            elif token.nesting < 0:
                closed = self.open.pop()
                self.open[-1].children += self._container(closed)
            elif token.type == "inline":
                self._read(token.children or [])
            elif node := self._leaf(token):
                self._add(node)

    def _add(self, node: Node) -> None:
        siblings = self.open[-1].children
        if siblings and siblings[-1].kind is node.kind is Kind.TEXT and len(siblings[-1].text) < 10_000:
            siblings[-1] = replace(siblings[-1], text=siblings[-1].text + node.text)
        else:
            siblings.append(node)

    def _container(self, closed: _Open) -> list[Node]:
        name, line, children = closed.token.type.removesuffix("_open"), closed.line, tuple(closed.children)
        if name == "link":
            return [link(str(closed.token.attrs["href"]), children, line, self.log)]
        if name == "tr":
            self._check_row(line, len(children))
        if name == "heading":
            aliases = heading_aliases("".join(child.plain for child in children))
            return [Node(Kind.HEADING, line, children, role=closed.token.tag[1:], ids=aliases)]
        if name not in _KINDS:
            return [replace(row, role="header") for row in children] if name == "thead" else closed.children
        numbering = Numbering(int(closed.token.attrs["start"])) if "start" in closed.token.attrs else None
        return [Node(_KINDS[name], line, children, role=_ROLES.get(name, ""), numbering=numbering)]

    def _check_row(self, line: int, width: int) -> None:
        cells = escapedSplit(self.lines[line - 1].lstrip(" >").removeprefix("|"))
        if lost := "|".join(cells[width:]).strip(" |"):
            message = f"the table has no column for '{excerpt(lost)}'; write a | inside a cell as \\|"
            self.log.report(rules.LOST_CELL, line, message)

    def _leaf(self, token: Token) -> Node | None:
        line, text = self.line, token.content
        match token.type:
            case "text":
                return Node(Kind.TEXT, line, text=text) if text else None
            case "softbreak" | "hardbreak":
                self.line += 1
                return Node(Kind.TEXT if token.type == "softbreak" else Kind.BREAK, line, text="\n")
            case "code_inline":
                return Node(Kind.CODE, line, (Node(Kind.TEXT, line, text=text),))
            case "tex":
                self.line += text.count("\n")
                return tex_node(text, token.markup, line, self.log)
            case "image":
                alt = "".join(" " if "break" in part.type else part.content for part in token.children or ())
                self.line += text.count("\n")
                return self.pictures.node(str(token.attrs["src"]), alt, line)
            case "code_block":
                return Node(Kind.LISTING, line, (Node(Kind.TEXT, line, text=text),), role="text")
            case "directive" if token.info in _DIRECTIVES:
                values = (one_line(value).strip("`") for value in text.split(","))
                self.directives.append(Directive(token.info, tuple(filter(None, values)), line))
            case "directive":
                message = f"'{token.info}:' has no effect; did you mean {_nearest_directive(token.info)}?"
                self.log.report(rules.DIRECTIVE, line, message)
            case "fence":
                return self._fence(token)
        return None

    def _fence(self, token: Token) -> Node:
        assert token.map
        if token.map[1] - token.map[0] < token.content.count("\n") + 2:
            self.log.report(rules.MALFORMED, self.line, f"the fence is never closed by {token.markup}")
        language, *options = re.split(r"\s+", token.info.strip())
        line = self.line + 1
        if language.lower() in ("plot", "figure"):
            figure = Figure(self.log.file, self.line, (language.lower(), *options), token.content)
            return Node(Kind.FIGURE, self.line, figure=figure)
        if language.lower() == "glsl":
            return Node(
                Kind.EXAMPLE, line, example=Example(self.log.file, line, token.content, tuple(options))
            )
        return Node(Kind.LISTING, line, (Node(Kind.TEXT, line, text=token.content),), role=language or "text")
