"""A page for the terminal. Its structure is in its layout, so that it reads well without colour."""

from collections.abc import Iterable, Iterator

from rich.console import Console
from rich.syntax import Syntax
from rich.text import Text

from refgen.export.layout import INDENT, Style, TextBlock
from refgen.text import harmless

_WIDEST = 100
_NARROWEST_TEXT = 20
_STYLES: dict[Style, str] = {
    "name": "bold cyan", "parameter": "italic yellow", "code": "cyan", "math": "green",
    "emphasis": "italic", "strong": "bold", "aside": "dim",
}  # fmt: skip


def terminal_lines(title: str, summary: str, blocks: Iterable[TextBlock], console: Console) -> Iterator[Text]:
    width = min(console.width, _WIDEST)
    heading = Text.assemble((harmless(title), "bold"), harmless(summary and f" — {summary}"))
    yield from _wrapped(heading, 0, width, console)
    is_attached = False  # to the line above
    for block in blocks:
        if block.kind == "section" or not is_attached:
            yield Text()
        yield from _lines(block, width, console)
        is_attached = block.kind in ("section", "term")


def _lines(block: TextBlock, width: int, console: Console) -> Iterator[Text]:
    if block.kind == "section":
        yield Text(harmless(block.text.upper()), "bold")
        return
    indent = block.indent + (INDENT // 2 if block.kind == "heading" else INDENT)
    if block.kind == "code":  # never wrapped, so that it can be copied
        code = harmless(block.text)
        coloured = (
            Syntax("", "glsl", theme="ansi_dark").highlight(code) if console.color_system else Text(code)
        )
        for line in coloured.split("\n", allow_blank=True)[: code.count("\n") + 1]:
            yield Text.assemble(" " * indent, line) if line else line
        return
    text = Text.assemble(*((harmless(text), _STYLES.get(style, "")) for text, style in block.spans))
    if block.kind == "heading":
        text.stylize("bold")
    yield from _wrapped(text, indent, width, console, block.marker)


def _wrapped(text: Text, indent: int, width: int, console: Console, marker: str = "") -> Iterator[Text]:
    for number, line in enumerate(text.wrap(console, max(width - indent, _NARROWEST_TEXT))):
        line.rstrip()
        yield Text.assemble((f"{marker} " if marker and not number else "").rjust(indent), line)
