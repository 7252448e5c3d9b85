"""A light element tree with exact lines, in which entities and includes are already resolved."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

LISTINGS = frozenset({"programlisting", "screen", "literallayout", "synopsis"})
SECTIONS = frozenset(
    {"refsect1", "refsect2", "refsect3", "refsection", "section", "simplesect", "sect1", "sect2", "sect3"}
)
INFO = ("info", "blockinfo", "refsect1info", "refsect2info", "refsect3info", "refsectioninfo", "sectioninfo")


@dataclass(slots=True)
class SourceText:
    text: str
    line: int


@dataclass(slots=True, eq=False)
class SourceElement:
    """Tags and attribute names have no namespace: `xml:id` is `id`."""

    tag: str
    line: int
    children: list[SourceElement | SourceText] = field(default_factory=list)
    attributes: dict[str, str] = field(default_factory=dict)

    def get(self, attribute: str, default: str = "") -> str:
        return self.attributes.get(attribute, default)

    def elements(self, *tags: str) -> list[SourceElement]:
        """The child elements with one of the tags, or all of them."""
        return [c for c in self.children if type(c) is SourceElement and (not tags or c.tag in tags)]

    def first(self, *tags: str) -> SourceElement | None:
        """The first element below this one that has one of the tags."""
        return next(self.below(*tags), None)

    def below(self, *tags: str) -> Iterator[SourceElement]:
        """In the order of the file."""
        pending, wanted = self.children[::-1], set(tags)
        while pending:
            if isinstance(item := pending.pop(), SourceElement):
                if not wanted or item.tag in wanted:
                    yield item
                pending += item.children[::-1]

    def texts(self) -> Iterator[SourceText]:
        for child in self.children:
            if isinstance(child, SourceText):
                yield child
            else:
                yield from child.texts()

    @property
    def text(self) -> str:
        if len(self.children) == 1:
            return self.children[0].text
        return "".join([child.text for child in self.children])

    @property
    def title(self) -> SourceElement | None:
        titles = self.elements("title") or [
            t for info in self.elements(*INFO) for t in info.elements("title")
        ]
        return titles[0] if titles else None

    @property
    def words(self) -> str:
        """The text on one line."""
        return " ".join(self.text.split())


Content = SourceElement | SourceText


def one_line(text: str) -> str:
    return " ".join(text.split())


def without(content: Iterable[Content], *tags: str) -> list[Content]:
    return [item for item in content if isinstance(item, SourceText) or item.tag not in tags]


def is_blank(item: Content) -> bool:
    return isinstance(item, SourceText) and not item.text.strip()


def first_word_line(text: SourceText) -> int:
    return text.line + text.text.count("\n", 0, len(text.text) - len(text.text.lstrip()))


def joined(content: list[Content]) -> list[Content]:
    """`content` with neighbouring texts as one, wherever that keeps the lines within them right."""
    result: list[Content] = []
    run: list[SourceText] = []
    end = 0
    for item in (*content, None):
        if run and not (isinstance(item, SourceText) and item.line == end):
            result.append(run[0] if len(run) == 1 else SourceText("".join(t.text for t in run), run[0].line))
            run = []
        if isinstance(item, SourceText):
            run.append(item)
            end = item.line + item.text.count("\n")
        elif item is not None:
            result.append(item)
    return result


def moved(content: list[Content], line: int) -> list[Content]:
    """A copy of `content`, all on one line."""
    return [
        SourceText(item.text, line)
        if isinstance(item, SourceText)
        else SourceElement(
            item.tag, line, moved(item.children, line) if item.children else [], item.attributes
        )
        for item in content
    ]
