"""What a comment says, as sections. Its text is Markdown, with the inline marks of JSDoc and Doxygen."""

import html
import re
import textwrap
from collections.abc import Iterator, Sequence
from dataclasses import replace

from refgen.glsl.catalog import Catalog
from refgen.glsl.library.outline import Written
from refgen.model import Example, Kind, Node, Section
from refgen.source import rules
from refgen.source.code.tags import Doc, Named, Tag, named, outside_fences
from refgen.source.images import ImageReader
from refgen.source.markdown import read_markdown
from refgen.source.problems import Log, Unreadable, excerpt
from refgen.source.tree import one_line
from refgen.spelling import did_you_mean

_INLINE = re.compile(
    r"""(?P<kept>`[^`]*`|\]\([^)]*\)|<https?://[^>]*>|\$[^$]*\$)
      | \{@link(?:code|plain)?\s+(?P<target>[^\s|}]+)[\s|]*(?P<label>[^}]*)\}
      | <(?:code|tt)>(?P<code>[^<]*)</(?:code|tt)>
      | (?<!\w)[@\\](?:[acp]|ref)\s+(?P<word>\w+)
      | <(?P<tag>b|strong|i|em)>(?P<marked>[^<]*)</(?P=tag)>
      | (?P<gap></?p>(?=\s*$)|^\s*<p>|</p>|<br\s*/?>)
      | (?P<math>[@\\]f[$\[\]])
      | (?P<url>https?://[^\s<>]*[^\s<>.,;:)'"])""",
    re.VERBOSE,
)
_MARKS = {"b": "**", "strong": "**", "i": "*", "em": "*"}
_ADMONITIONS = {
    "note": "note",
    "remark": "note",
    "remarks": "note",
    "warning": "warning",
    "attention": "warning",
}
# The tags that have a place of their own on a page
_PLACED = frozenset({
    "brief", "description", "param", "property", "returns", "example", "see", "deprecated", "licence",
    "options", "use", "name", "file", *_ADMONITIONS,
})  # fmt: skip
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)(?<!\b[A-Z])[.!?](?=\s+[A-Z(]|$)")
_LONGEST_SUMMARY = 240
# Where JSDoc's examples leave a semicolon out: before a result, and after the last call
_UNENDED = re.compile(
    r"^(?!\s*#)(?:[^/\n]|/(?!/))*?(?:[\w)\]](?=\s*//\s*=>)|\)(?=\s*(?://.*)?\Z))", re.MULTILINE
)


def words(text: str, line: int, kind: Kind = Kind.TEXT) -> Node:
    """Plain text, by itself or within a node of another kind."""
    plain = Node(Kind.TEXT, line, text=text)
    return plain if kind is Kind.TEXT else Node(kind, line, (plain,))


def listing(code: str, line: int, role: str = "glsl") -> Node:
    return replace(words(code, line, Kind.LISTING), role=role)


def link(text: str, target: str, line: int) -> Node:
    """To the page of a name or a stem."""
    return Node(Kind.REFERENCE, line, (words(text, line, Kind.CODE),), target=target)


def definitions(items: Sequence[tuple[Node, Sequence[Node]]]) -> tuple[Node, ...]:
    """A list of terms, each with its blocks."""
    entries = tuple(
        Node(
            Kind.ENTRY,
            term.line,
            (Node(Kind.TERM, term.line, (term,)), Node(Kind.ITEM, term.line, tuple(body))),
        )
        for term, body in items
    )
    return (Node(Kind.DEFINITIONS, entries[0].line, entries),) if entries else ()


class TextReader:
    """Reads the comments of one file."""

    def __init__(self, pictures: ImageReader, log: Log, catalog: Catalog) -> None:
        self._pictures, self.log, self._catalog = pictures, log, catalog
        self.keywords: list[str] = []

    def blocks(self, text: str, line: int) -> list[Node]:
        lines = text.split("\n")
        for row, written in outside_fences(lines[:]):
            lines[row] = _INLINE.sub(_as_markdown, written)
        if not "".join(lines).strip():
            return []
        try:
            read = read_markdown("\n" * (line - 1) + "\n".join(lines), self._pictures, self.log)
        except Unreadable as error:
            self.log.report(error.rule, max(error.line, line), error.message)
            return [words(text, line, Kind.PARAGRAPH)]
        self.keywords += (
            word for name, values, _ in read.directives if name == "keywords" for word in values
        )
        return read.blocks

    def description(self, doc: Doc) -> list[Node]:
        blocks = [block for tag in doc.all("brief") for block in self.blocks(tag.text, tag.line)]
        for tag in doc.all("description", "deprecated", *_ADMONITIONS):
            own = self.blocks(tag.text, tag.line)
            if tag.name == "deprecated":
                label = Node(Kind.PARAGRAPH, tag.line, (words("Deprecated.", tag.line, Kind.STRONG),))
                own = [Node(Kind.NOTE, tag.line, (label, *own), role="warning")]
            elif tag.name != "description":
                own = [Node(Kind.NOTE, tag.line, tuple(own), role=_ADMONITIONS[tag.name])]
            blocks += own
        return blocks

    def sections(self, doc: Doc) -> Iterator[Section]:
        """All but the description, and what belongs to the whole file."""
        parameters = [self.entry(item, Kind.PARAMETER) for item in self.named(doc, "param")]
        results = [node for each in self.named(doc, "returns") for node in self.blocks(each.text, each.line)]
        examples = [node for tag in doc.all("example") for node in self._example(tag)]
        others = [
            (words(t.written, t.line), self.blocks(t.text, t.line)) for t in doc.tags if t.name not in _PLACED
        ]
        see = [node for tag in doc.all("see") for node in self._see(tag)]
        parts = (
            ("parameters", "Parameters", definitions(parameters)),
            ("returns", "Returns", results),
            ("examples", "Examples", examples),
            ("notes", "Notes", definitions(others)),
            ("seealso", "See Also", see),
        )
        for id, title, body in parts:
            if body:
                yield Section(id, title, tuple(body), self.log.file, body[0].line)

    def named(self, doc: Doc, tag_name: str) -> list[Named]:
        return [named(tag, self._catalog) for tag in doc.all(tag_name)]

    def entry(self, item: Named, kind: Kind) -> tuple[Node, list[Node]]:
        return words(item.name.replace(",", ", "), item.line, kind), self.blocks(item.text, item.line)

    def compare(self, doc: Doc, subjects: Sequence[Written]) -> None:
        """Report what a comment says of some declarations, and none of them has."""
        first = subjects[0]
        if doc.name not in ("", first.name):
            message = f"the comment is on {first.name}, but names {doc.name}"
            self.log.report(rules.COMMENT_NAME, doc.all("name")[0].line, message)
        results = [each.type for each in subjects if each.signature is not None]
        for item in self.named(doc, "returns"):
            self._compare_type(item, f"the result of {first.name}", results)
        parameters = [(p.name, p.type) for each in subjects for p in each.parameters or ()]
        members = [(m.name, m.type) for each in subjects for m in each.members]
        for item in self.named(doc, "param"):
            self._compare_part(item, first.name, "parameter", parameters + members)
            self._compare_direction(item, subjects)
        for item in self.named(doc, "property"):
            self._compare_part(item, first.name, "member", members)

    def _compare_part(self, item: Named, owner: str, kind: str, parts: Sequence[tuple[str, str]]) -> None:
        """`parts` are the names and types that `owner` has."""
        for name in filter(None, item.name.split(",")):
            if types := [type for each, type in parts if each == name]:
                self._compare_type(item, f"{name} of {owner}", types)
            else:
                known = list(dict.fromkeys(each for each, _ in parts))
                advice = did_you_mean(name, known) or f"; it has {', '.join(known[:12]) or 'none'}"
                message = f"{owner} has no {kind} {excerpt(name)}{advice}"
                self.log.report(rules.COMMENT_PARAMETER, item.line, message)

    def _compare_direction(self, item: Named, subjects: Sequence[Written]) -> None:
        """An `inout` parameter is both, so either word suits it."""
        functions = (each for each in subjects if each.signature is not None)
        real = {each.direction for f in functions for each in f.parameters or () if each.name == item.name}
        if item.direction and real and real.isdisjoint({item.direction, "inout"}):
            what = f"{item.name} of {subjects[0].name}"
            message = f"the comment says that {what} is {item.direction}, but it is {min(real)}"
            self.log.report(rules.COMMENT_TYPE, item.line, message)

    def _compare_type(self, item: Named, what: str, types: Sequence[str]) -> None:
        stated, *real = (self._catalog.types.named(type.rpartition(" ")[2]) for type in (item.type, *types))
        if stated and real and all(real) and stated not in real:
            message = f"the comment says that {what} is {item.type}, but it is {real[0]}"
            self.log.report(rules.COMMENT_TYPE, item.line, message)

    def _example(self, tag: Tag) -> list[Node]:
        """Markdown if it has a fence, and else code, as in JSDoc."""
        lines = tag.text.split("\n")
        if len(list(outside_fences(lines))) < len(lines):
            return self.blocks(tag.text, tag.line)
        nodes = []
        if caption := re.match(r"<caption>(.*)</caption>", lines[0]):
            nodes, lines[0] = self.blocks(caption[1], tag.line), ""
        text = "\n".join(lines)
        line = tag.line + len(text) - len(text.lstrip("\n"))
        if code := _UNENDED.sub(r"\g<0>;", textwrap.dedent(text).strip("\n")):
            nodes.append(Node(Kind.EXAMPLE, line, example=Example(self.log.file, line, code + "\n")))
        return nodes

    def _see(self, tag: Tag) -> list[Node]:
        text = re.sub(r"\{@link\s+(\w+)\}|`(\w+)`|\(\)", r"\1\2", tag.text).strip().removesuffix(".")
        if not re.fullmatch(r"[A-Za-z_]\w*(?:\s*,\s*[A-Za-z_]\w*)*", text):
            return self.blocks(tag.text, tag.line)
        links = (
            replace(words(name, tag.line, Kind.REFERENCE), target=name) for name in re.findall(r"\w+", text)
        )
        return [Node(Kind.PARAGRAPH, tag.line, (link,)) for link in links]


def summary_of(blocks: Sequence[Node]) -> str:
    """The first sentence."""
    text = next((one_line(block.plain) for block in blocks if block.kind is Kind.PARAGRAPH), "")
    end = _SENTENCE_END.search(text)
    return textwrap.shorten(text[: end.end()] if end else text, _LONGEST_SUMMARY, placeholder="…")


def _as_markdown(found: re.Match[str]) -> str:
    if target := found["target"]:
        label = found["label"].strip()
        if target.startswith("http"):
            return f"[{label or target}]({target})"
        return f"{label} (`{target}`)" if label else f"`{target}`"
    if code := found["code"] or found["word"]:
        return f"`{html.unescape(code)}`"
    if tag := found["tag"]:
        return _MARKS[tag] + found["marked"] + _MARKS[tag]
    if found["gap"]:
        return ""
    if found["math"]:
        return "$" if found["math"].endswith("$") else "$$"
    return f"<{found['url']}>" if found["url"] else found[0]
