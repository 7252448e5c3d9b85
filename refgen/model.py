"""What a page says, whichever dialect it was written in, and what was found out about it.

Everything here is immutable, compares by value and can be pickled. Lines count from 1 in the file as
saved; what an include brought in has the line of the include.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import Literal


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    NOTE = "note"  # never fails a run


@dataclass(frozen=True, order=True)
class Span:
    """Characters of a file as saved. Columns count from 1, and the end is just past the last character."""

    line: int
    column: int
    end_line: int
    end_column: int


@dataclass(frozen=True, order=True)
class Edit:
    span: Span
    text: str  # to put in its place


@dataclass(frozen=True, order=True)
class Diagnostic:
    file: str
    line: int
    severity: Severity
    rule: str
    message: str
    span: Span | None = field(default=None, compare=False)
    edit: Edit | None = field(default=None, compare=False)  # a safe fix


class Kind(StrEnum):
    """The kinds of prose node. A paragraph may hold blocks, as in DocBook."""

    # Inline, with `text`
    TEXT = "text"
    # `math`; `role` is "block" for displayed math. `text` is the TeX if it was written so, and in a
    # listing the mathematics on one line.
    MATH = "math"
    IMAGE = "image"  # `image`
    BREAK = "break"
    # Inline, with `children`
    FUNCTION = "function"
    PARAMETER = "parameter"
    VARIABLE = "variable"
    CONSTANT = "constant"
    CODE = "code"
    EMPHASIS = "emphasis"
    STRONG = "strong"
    SUPERSCRIPT = "superscript"
    SUBSCRIPT = "subscript"
    # `target` is the name of a built-in or a page, and `fragment` an id on it. `role` is "other-manual" if
    # it names another volume than the page's.
    REFERENCE = "reference"
    LINK = "link"  # `target` is a URL whose scheme is safe to link
    FOOTNOTE = "footnote"  # `target` is its id; `role` is "reference" for a further mark of one
    SPAN = "span"  # markup with no meaning to refgen
    # Blocks
    PARAGRAPH = "paragraph"
    HEADING = "heading"  # inside a section; `role` is its level, or "caption" for the title of a block
    LISTING = "listing"  # `plain` is the code, and starts on `line`; `role` is the source's role
    EXAMPLE = "example"  # `example`
    FIGURE = "figure"  # `figure`
    NOTE = "note"  # an admonition or a quotation; `role` is "note", "warning", ...
    LIST = "list"  # of ITEM; `role` is "ordered" or ""; it counts 1, 2, 3 if it has no `numbering`
    ITEM = "item"
    DEFINITIONS = "definitions"  # of ENTRY
    ENTRY = "entry"  # one or more TERM, then one ITEM
    TERM = "term"
    TABLE = "table"  # of an optional CAPTION, then ROW
    CAPTION = "caption"
    ROW = "row"  # of CELL; `role` is "header" or ""
    CELL = "cell"  # `columns` and `rows` are its spans
    VERSION_TABLE = "version-table"  # `table`


@dataclass(frozen=True)
class MathML:
    """An element of MathML Core. Content MathML, `mfenced` and TeX are rewritten to it on reading."""

    tag: str
    text: str = ""
    children: tuple[MathML, ...] = ()
    attributes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Image:
    name: str  # of its file, without the folder
    data: bytes = field(repr=False)
    alt: str = ""


@dataclass(frozen=True)
class Numbering:
    start: int = 1
    style: str = "1"  # or "a", "A", "i", "I", as in HTML


@dataclass(frozen=True)
class Node:
    """A piece of prose. Text keeps the source's white space, so lines within it can be counted."""

    kind: Kind
    line: int
    children: tuple[Node, ...] = ()
    text: str = ""
    target: str = ""
    role: str = ""
    columns: int = 1
    rows: int = 1
    math: MathML | None = None
    table: VersionTable | None = None
    example: Example | None = None
    figure: Figure | None = None
    ids: tuple[str, ...] = ()  # as the source spells them; links to each lead here
    fragment: str = ""
    image: Image | None = None
    numbering: Numbering | None = None

    def walk(self) -> Iterator[Node]:
        """This node and all below it, in reading order."""
        return _walk([self])

    @property
    def plain(self) -> str:
        text = self.text
        for child in self.children:
            text += child.plain
        return text


def _walk(pending: list[Node]) -> Iterator[Node]:
    """`pending` is a stack: its last node comes first."""
    while pending:
        node = pending.pop()
        yield node
        if node.children:
            pending += node.children[::-1]


@dataclass(frozen=True)
class Parameter:
    type: str  # as printed, without qualifiers: "genType", "ivec2[4]", "void (*)(int code)"
    name: str
    line: int
    qualifiers: tuple[str, ...] = ()
    optional: bool = False  # printed in brackets


def around_name(printed_type: str) -> tuple[str, str]:
    """The parts of a type that a declaration has before and after the name: `float` and `[4]`."""
    before = printed_type.partition(")(" if ")(" in printed_type else "[")[0]
    return before, printed_type[len(before) :]


@dataclass(frozen=True)
class Prototype:
    name: str
    returns: str
    parameters: tuple[Parameter, ...]
    line: int


@dataclass(frozen=True)
class Variable:
    """The declaration of a variable or constant."""

    name: str
    type: str  # with any array suffix: "float[]"
    line: int
    qualifiers: tuple[str, ...] = ()
    value: str = ""


Language = Literal["glsl", "essl", "gl", "gles"]


class Cell(StrEnum):
    YES = "yes"
    NO = "no"
    EXTENSION = "extension"
    REMOVED = "removed"


@dataclass(frozen=True)
class VersionRow:
    label: str
    cells: tuple[Cell, ...]  # as many as the source has, which may not be the table's width
    line: int
    notes: tuple[str, ...] = ()

    @property
    def supported(self) -> tuple[bool, ...]:
        return tuple(cell is Cell.YES for cell in self.cells)


@dataclass(frozen=True)
class VersionTable:
    language: Language
    columns: tuple[str, ...]
    rows: tuple[VersionRow, ...]
    line: int


@dataclass(frozen=True)
class Example:
    """A `glsl` fence of a Markdown file."""

    file: str
    line: int  # of the first line of code
    code: str
    options: tuple[str, ...] = ()  # the words after "glsl": ("compute", "groups=2")


@dataclass(frozen=True)
class Figure:
    """A `plot` or `figure` fence of a Markdown file."""

    file: str
    line: int  # of the fence that opens it
    words: tuple[str, ...]  # on that line: ("plot", "x=0..1")
    text: str

    @property
    def caption(self) -> str:
        """The lines that start with `>`, as plain text."""
        lines = map(str.strip, self.text.split("\n"))
        return " ".join(line[1:].strip() for line in lines if line.startswith(">"))


@dataclass(frozen=True)
class Section:
    id: str  # "parameters", "description", "examples", "versions", "seealso", "copyright", ...; unique
    title: str
    body: tuple[Node, ...]
    file: str  # the page's file, or the Markdown file beside it
    line: int
    ids: tuple[str, ...] = ()  # as the source spells them; links to each lead here
    subjects: tuple[Prototype, ...] = ()  # the overloads that it speaks of, if it may not speak of all
    is_checked: bool = True  # false if it only repeats code, or its code did not compile

    def walk(self) -> Iterator[Node]:
        return iter(self._nodes)

    @cached_property
    def _nodes(self) -> tuple[Node, ...]:
        return tuple(_walk([*self.body[::-1]]))


@dataclass(frozen=True)
class Name:
    text: str
    line: int
    kind: str = ""  # "function", "struct", "macro", "constant" or "variable", if the source says


@dataclass(frozen=True)
class Topic:
    """A keyword or type of the language that a guide explains."""

    term: str  # "std430", "sampler2D", "#version"
    line: int
    section: str  # the `id` of the section that explains it; empty if the whole guide does
    heading: str  # the nearest above it, which may be within that section
    anchor: str  # one of the `ids` of that heading or section


@dataclass(frozen=True)
class Page:
    stem: str
    file: str  # as the user would type it: the source argument, then the path below it
    line: int
    title: str
    summary: str
    names: tuple[Name, ...]  # every name that the page documents
    sections: tuple[Section, ...]
    family: str = ""  # the page's folder below the source folder
    is_guide: bool = False
    prototypes: tuple[Prototype, ...] = ()
    variables: tuple[Variable, ...] = ()
    synopsis: tuple[Node, ...] = ()  # what the declaration section prints besides those two
    copyright: str = ""  # from the metadata, for a page with no copyright section
    opening_figures: tuple[Figure, ...] = ()  # those at the top of its Markdown, which follow the synopsis
    keywords: tuple[str, ...] = ()  # words and phrases that a search should find it by
    topics: tuple[Topic, ...] = ()
    ids: tuple[str, ...] = ()  # of the page itself, and of its names and declarations
    # The text of its file and of its Markdown, by `file`, with line ends as saved.
    saved: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    order: int | None = None  # of a guide, among the guides as they are to be read
    needs: tuple[Name, ...] = ()  # built-ins and targets: a guide is for the targets that meet any one
    # Its declarations are the code's own, so they need no check, and any of its prose may be absent.
    is_generated: bool = False
    summary_section: Section | None = None  # a comment's paragraph that only the summary prints

    @cached_property
    def key(self) -> str:
        """Tells it from every other page. One file may give several, and two sources may share a stem."""
        return f"{self.file}#{self.stem}"

    @cached_property
    def kinds(self) -> Mapping[str, str]:
        """Of the names whose kind the source states."""
        return {name.text: name.kind for name in self.names if name.kind}

    def section(self, id: str) -> Section | None:
        return next((section for section in self.sections if section.id == id), None)

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """Every node of every section, in reading order."""
        return tuple(chain.from_iterable(section.walk() for section in self.sections))

    @cached_property
    def version_tables(self) -> tuple[VersionTable, ...]:
        return tuple(node.table for node in self.nodes if node.table)

    @cached_property
    def examples(self) -> tuple[Example, ...]:
        return tuple(node.example for node in self.nodes if node.example)

    @cached_property
    def figures_in_text(self) -> tuple[Figure, ...]:
        return tuple(node.figure for node in self.nodes if node.figure)

    @property
    def see_also(self) -> tuple[Node, ...]:
        section = self.section("seealso")
        return tuple(node for node in section.walk() if node.kind is Kind.REFERENCE) if section else ()


@dataclass(frozen=True)
class Reference:
    """All the pages of one source folder."""

    pages: tuple[Page, ...]
    diagnostics: tuple[Diagnostic, ...] = ()  # from reading
    unreadable: tuple[str, ...] = ()  # files that gave no page because of an error
    is_partial: bool = False  # only the pages beside one file were read
    aliases: Mapping[str, str] = field(default_factory=dict)  # further names, each for a documented one
    elsewhere: Mapping[str, str] = field(default_factory=dict)  # the URL of each name that another site has

    @cached_property
    def pages_by_name(self) -> Mapping[str, Page]:
        """The page that answers for each documented name, each stem and each alias."""
        found: dict[str, Page] = {}
        for page in self.pages:
            found.setdefault(page.stem, page)
        for page in self.pages:
            for name in page.names:
                found.setdefault(name.text, page)
        return found | {alias: found[name] for alias, name in self.aliases.items() if name in found}

    @cached_property
    def topics(self) -> Mapping[str, tuple[Page, Topic]]:
        """Where each keyword or type is explained: in the first guide that says so."""
        found: dict[str, tuple[Page, Topic]] = {}
        for page in self.pages:
            for topic in page.topics:
                found.setdefault(topic.term, (page, topic))
        return found


class Status(StrEnum):
    HOLDS = "holds"
    FAILS = "fails"
    UNREAD = "unread"


@dataclass(frozen=True)
class Counterexample:
    """Values are ready for JSON: numbers, booleans, lists of them, and "nan", "inf" or "-inf"."""

    inputs: Mapping[str, object]
    documented: object
    emulated: object


@dataclass(frozen=True)
class Verdict:
    """What running one printed formula showed."""

    page: str
    name: str
    file: str
    line: int
    text: str
    status: Status
    block: Node  # the paragraph or listing that prints it
    samples: int = 0
    overloads: int = 0  # how many it was run for
    reason: str = ""  # why it fails or is unread, for the author
    counterexample: Counterexample | None = None
    is_alias: bool = False  # it holds, but is only a call of another built-in
    left_out: str = ""  # the inputs of a library function on which it was not checked, in words


@dataclass(frozen=True)
class ExampleResult:
    """What running one example showed."""

    code: str  # to print: the example, with the computed value after each `// =>`
    ran: bool
    caption: str  # how it was run, or why it was not
    picture: bytes | None = None  # PNG
    size: tuple[int, int] = (0, 0)  # of the picture
    live: bool = False  # WebGL 2 can draw it
    errors: tuple[str, ...] = ()  # the message of each error in it
    library: tuple[str, str] = (
        "",
        "",
    )  # the GLSL that a browser needs after its first line, and after its last


@dataclass(frozen=True)
class Evidence:
    """All that the emulator found out about one page."""

    verdicts: tuple[Verdict, ...] = ()
    examples: Mapping[Example, ExampleResult] = field(default_factory=dict)
    diagnostics: tuple[Diagnostic, ...] = ()  # under `formula/`, `example/` and `figure/`
    figures: Mapping[Figure, str | Node] = field(default_factory=dict)  # each as SVG, or as a table
