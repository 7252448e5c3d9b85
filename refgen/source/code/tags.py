"""Reads a comment in any of its styles (JSDoc, Doxygen, a header of fields, or plain text) into one form."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.source.code.comments import Comment

_TAG = re.compile(r"\s*[@\\](?P<name>[A-Za-z]\w*+)(?:[ \t:]+|$|(?=\{|\[[a-z, ]*\]))")
_LATER_TAG = re.compile(r"`[^`]*`|\s(?=[@\\](?:brief|param|returns?|see|deprecated|private)\b)")
_INLINE_TAGS = frozenset({"a", "b", "c", "e", "em", "f", "p", "ref"})
_FIELD = re.compile(r"\s*(?P<name>[A-Za-z]\w*)\s*:(?:\s+|$)")
_FENCE = re.compile(r"\s*(?:```|~~~|\$\$\s*$)")
_CODE_OPENING = re.compile(r"\s*[@\\](?:code|(verbatim))(?:\{\.?(\w+)\})?\s*")
_CODE_CLOSING = re.compile(r"\s*[@\\]end(?:code|verbatim)\s*")
_FENCED = re.compile(r"^([ \t]*```)(\w*)([^\n]*)(\n.*?^[ \t]*```)", re.MULTILINE | re.DOTALL)
_LICENCE = re.compile(
    r"^\W*(?:copyright\b|\(c\)|©|spdx-|licen[sc]e\b\s*:)|all rights reserved|public domain|free software"
    r"|(?:licen[sc]ed|released|distributed) under|creative ?commons"
    r"|\b(?:mit|bsd|apache|gpl|public|isc|zlib)\b.{0,20}\blicen[sc]e"
    r"|permission is hereby granted|provided\W+as.is|the above copyright|\bwarrant(?:y|ies)\b"
    r"|redistributions? (?:and use|of source|in binary)|(?:copy|terms) of the licen[sc]e"
    r"|apache\.org/licenses",
    re.IGNORECASE,
)
# The name that each tag or field goes by here
_SYNONYMS = {
    "details": "description", "desc": "description", "summary": "brief", "short": "brief",
    "arg": "param", "argument": "param", "return": "returns", "result": "returns", "sa": "see",
    "prop": "property", "internal": "private", "ignore": "private", "hidden": "private",
    "license": "licence", "copyright": "licence",
    "option": "options", "defines": "options", "usage": "use", "alias": "name",
    "fn": "name", "fileoverview": "file",
}  # fmt: skip


# Any other tag ends with its paragraph, and the description goes on
_LONG_TAGS = frozenset({"description", "brief", "file", "example", "licence", "options", "use"})
# These end at a block of code too
_PHRASE_TAGS = frozenset({"param", "property", "returns", "see", "name", "private"})


class Tag(NamedTuple):
    name: str  # in lower case; "description" for the text before any tag
    written: str
    line: int
    text: str  # from that line on


class Doc(NamedTuple):
    """What one comment says."""

    tags: tuple[Tag, ...]
    has_fields: bool

    def all(self, *names: str) -> list[Tag]:
        return [tag for tag in self.tags if tag.name in names]

    @property
    def name(self) -> str:
        """What its `@name` or `@fn` says that it is on."""
        found = (
            re.match(r"\s*(?:[\w ]+ (?=\w+ ?\())?([A-Za-z_]\w*) ?(?:\(|$)", tag.text, re.MULTILINE)
            for tag in self.all("name")
        )
        return next((each[1] for each in found if each), "")

    @property
    def is_private(self) -> bool:
        return any(tag.text.strip().lower() != "false" for tag in self.all("private"))

    @property
    def is_licence(self) -> bool:
        return bool(self.all("licence")) and not self.all(
            "description", "brief", "param", "returns", "private"
        )

    @property
    def is_header(self) -> bool:
        """Whether it speaks of its file, wherever it stands."""
        return self.has_fields or bool(self.all("file")) or self.is_licence


def read_comment(comment: Comment) -> Doc:
    lines = _FENCED.sub(_as_example, "\n".join(_with_fences(comment.lines))).split("\n")
    fields = list(_fields(lines))
    has_fields = any(name.lower() in ("description", "summary", "options") for _, name, _ in fields)
    starts = [(0, "description", 0), *(fields if has_fields else _tags(lines))]
    tags: list[Tag] = []
    for (row, written, column), (end_row, _, end) in zip(
        starts, [*starts[1:], (len(lines), "", 0)], strict=True
    ):
        own = lines[row:end_row]
        if end_row < len(lines) and not has_fields and (before := _before_tag(lines[end_row], end)).strip():
            own.append(before)
        first, *rest = own or [""]
        name = _name_of(written)
        tag = Tag(name, written, comment.first + row, _joined(first[column:], rest, is_field=has_fields))
        if name in ("description", "brief"):
            tags += _apart_from_licence(tag)
        elif name == "file":  # its first word is the file's name
            tags += [
                tag._replace(text=""),
                *_apart_from_licence(
                    tag._replace(name="description", text=re.sub(r"^\S+\.\w+\b", "", tag.text))
                ),
            ]
        else:
            tags.append(tag)
    return Doc(tuple(tags), has_fields)


def _name_of(written: str) -> str:
    return _SYNONYMS.get(written.lower(), written.lower())


def _before_tag(line: str, end: int) -> str:
    """What stands on a line before the tag that ends at `end`."""
    return line[: max(line.rfind("@", 0, end), line.rfind("\\", 0, end), 0)]


def _joined(first: str, rest: Sequence[str], *, is_field: bool) -> str:
    if is_field:
        first = re.sub(r"^[|>][-+]?$|^([\"'])(.*)\1$", r"\2", first.strip())
    return "\n".join([first, textwrap.dedent("\n".join(rest))]).rstrip()


def _with_fences(lines: Sequence[str]) -> Iterator[str]:
    """With Doxygen's blocks of code as Markdown's."""
    for line in lines:
        if opening := _CODE_OPENING.fullmatch(line):
            language = "text" if opening[1] else opening[2] or "glsl"
            yield "```" + ("glsl" if language in ("c", "cpp") else language)
        else:
            yield "```" if _CODE_CLOSING.fullmatch(line) else line


def _as_example(fence: re.Match[str]) -> str:
    """A comment's block of code is GLSL if it states a result, though it is unmarked or coloured as C."""
    opening, language, options, rest = fence.groups()
    is_example = language in ("", "c", "cpp") and re.search(r"//\s*=>", rest)
    return f"{opening}glsl{options}{rest}" if is_example else fence[0]


def outside_fences(lines: Sequence[str]) -> Iterator[tuple[int, str]]:
    is_inside = False
    for row, line in enumerate(lines):
        if _FENCE.match(line):
            is_inside = not is_inside
        elif not is_inside:
            yield row, line


def _tags(lines: Sequence[str]) -> Iterator[tuple[int, str, int]]:
    """The row of each, its name, and the column at which its text starts."""
    outside, current = dict(outside_fences(lines)), "description"
    for row, line in enumerate(lines):
        ends = _tags_in(line) if row in outside else {}
        for end, written in ends.items():
            current = _name_of(written)
            yield row, written, end
        if ends or current in _LONG_TAGS or not line:
            continue
        is_paragraph = not (lines[row - 1] or line[0].isspace()) and row - 1 in outside
        if is_paragraph or current == "name" or (current in _PHRASE_TAGS and row not in outside):
            current = "description"
            yield row, current, 0


def _tags_in(line: str) -> dict[int, str]:
    """By the column at which each ends."""
    if "@" not in line and "\\" not in line:
        return {}
    later = (found.end() for found in _LATER_TAG.finditer(line) if found[0][0] != "`")
    tags = filter(None, (_TAG.match(line, start) for start in (0, *later)))
    return {tag.end(): tag["name"] for tag in tags if tag["name"] not in _INLINE_TAGS}


def _fields(lines: Sequence[str]) -> Iterator[tuple[int, str, int]]:
    """As `_tags`. Such headers look like YAML, but their texts hold colons and brackets that YAML refuses."""
    colon = None
    for row, line in outside_fences(lines):
        field = _FIELD.match(line)
        if field and (not line[0].isspace() or line.index(":") == colon):  # some align their colons
            colon = line.index(":") if " :" in field[0] else None
            yield row, field["name"], field.end()


def _apart_from_licence(tag: Tag) -> Iterator[Tag]:
    """A licence runs from its first sign to the end of the paragraph. The rest keeps its lines."""
    lines = tag.text.split("\n")
    licence, in_licence = [], False
    for row, line in outside_fences(lines[:]):
        in_licence = bool(line.strip()) and (in_licence or bool(_LICENCE.search(line)))
        if in_licence:
            licence.append(line.strip())
            lines[row] = ""
    if any(map(str.strip, lines)):
        yield tag._replace(text="\n".join(lines))
    if licence:
        yield Tag("licence", "", tag.line, "\n".join(licence))


class Named(NamedTuple):
    """A `@param`, a `@property`, a `@returns` or an option."""

    name: str
    type: str
    line: int
    text: str
    direction: str = ""


_TYPE = r"\s*(?:\{(?P<type>[^{}@]*)\}[ \t]*)?"
_RESULT = re.compile(_TYPE + "(?P<direction>)(?P<name>)(?P<text>.*)", re.DOTALL)
_NAMED = re.compile(
    r"(?:\[(?P<direction>(?:in|out|[, ])*)\])?" + _TYPE + r"(?:\[[a-z, ]*\]\s+(?=\w))?"
    # As in `x`, `x,y`, `[x=1]`, `ray.origin` and `taps[4]`
    r"[\[`]?(?P<name>\w*(?:,\w+)*)[\w.]*(?:=[^]\s]*)?(?:\[\w*)?[\]`]?"
    r"[ \t]*(?:[-:,–]\s)?(?P<text>.*)",
    re.DOTALL,
)
_NEXT_OPTION = re.compile(r"\n(?=- |\w+(?:\([^)]*\))?:)")
_OPTION = re.compile(
    r"(?:-\s+|(?=\w+(?:\([^)]*\))?:))[\"']?(?P<name>\w+)(?P<rest>\([^)]*\))?\s*:?\s*(?P<text>.*)", re.DOTALL
)


def named(tag: Tag, catalog: Catalog) -> Named:
    found = (_RESULT if tag.name == "returns" else _NAMED).fullmatch(tag.text)
    assert found
    if not found["type"] and catalog.types.named(found["name"]) and (rest := _NAMED.fullmatch(found["text"])):
        return Named(rest["name"], found["name"], tag.line, rest["text"])  # as in `@param vec2 p`
    direction = re.sub(r"[, ]", "", found["direction"] or "")
    return Named(found["name"], (found["type"] or "").strip(), tag.line, found["text"], direction)


def options(tag: Tag) -> Iterator[Named]:
    """The items of a list or a mapping, such as `- WIDTH: how wide`. Other text has no name."""
    line = tag.line
    for item in _NEXT_OPTION.split(tag.text):
        if found := _OPTION.fullmatch(item):
            first, *rest = found["text"].split("\n")
            yield Named(found["name"], found["rest"] or "", line, _joined(first, rest, is_field=True))
        elif item.strip():
            yield Named("", "", line, item)
        line += item.count("\n") + 1
