"""Man pages. All text passes through `_escaped`, so none of it can become a roff request."""

import re
import unicodedata
from collections.abc import Iterable, Iterator

from refgen.examples import run_examples
from refgen.export.layout import Style, StyledText, TextBlock
from refgen.export.outline import outline
from refgen.glsl.catalog import Catalog
from refgen.model import Page, Reference
from refgen.settings import DEFAULT_TITLE
from refgen.text import harmless

_FONTS: dict[Style, str] = {"name": "B", "strong": "B", "parameter": "I", "emphasis": "I"}
_ESCAPES = {
    "\\": r"\e", "-": r"\-", "'": r"\(aq", "`": r"\(ga", "^": r"\(ha", "~": r"\(ti", '"': r"\(dq",
    "\N{NO-BREAK SPACE}": r"\~", "\N{MINUS SIGN}": r"\-",
}  # fmt: skip
_SPECIAL = re.compile(r"""[\\\-'`^~"]|[^\x00-\x7e]""")
# For devices that lack the glyph.
_IN_ASCII = {
    "✔": "yes",
    "⋅": "*",
    "…": "...",
    "π": "pi",
    "∞": "infinity",
    "⌊": "floor(",
    "⌋": ")",
    "⌈": "ceil(",
    "⌉": ")",
}
_LONGEST_WORD = 24  # troff warns of a word that does not fit its line
_DEEPEST_INDENT = 16


def man_pages(reference: Reference, catalog: Catalog, site_title: str = DEFAULT_TITLE) -> dict[str, str]:
    """By file name. A shared page is written for each of its names, as `man -l` does not follow `.so`."""
    by_stem = {page.stem: _man_page(page, catalog, site_title) for page in reference.pages}
    files: dict[str, tuple[str, str]] = {}
    for name, page in reference.pages_by_name.items():
        files.setdefault(name.casefold(), (f"{name}.{_section(page)}", by_stem[page.stem]))
    return dict(sorted(files.values()))


def _section(page: Page) -> str:
    return "7glsl" if page.is_guide else "3glsl"  # libc has sin(3) and abs(3)


def _man_page(page: Page, catalog: Catalog, site_title: str) -> str:
    # Not the title, since `whatis` takes only names, with no space in them.
    names = ", ".join(name.text for name in page.names if " " not in name.text) or page.stem
    summary = page.title if page.is_guide else page.summary
    blocks = list(outline(page, run_examples(page, catalog.within(page.key))[0], catalog))
    if page.is_guide:
        blocks.insert(0, TextBlock("paragraph", (StyledText(page.summary),)))
    # `whatis` reads this line without troff, so it can hold no break and no change of font.
    lines = [
        ".SH NAME",
        r"\&" + _escaped(" ".join(f"{names} - {summary or page.stem}".split())),
        *_body(blocks),
    ]
    body = "\n".join(lines)
    codes = sorted(set(re.findall(r"\\\[u([0-9A-F]+)\]", body)))
    fallbacks = [f".fchar \\[u{code}] {_in_ascii(chr(int(code, 16)))}" for code in codes]
    title = _escaped(page.stem if page.stem.isascii() else page.stem.encode("ascii", "replace").decode())
    head = [
        f'.TH "{title}" "{_section(page)}" "" "refgen" "{_escaped(site_title)}"',
        ".ds AD l",
        ".ad l",
        ".nh",
    ]
    return "\n".join([*head, *fallbacks, body]) + "\n"


def _body(blocks: list[TextBlock]) -> Iterator[str]:
    is_attached = False  # to the line above
    for block in blocks:
        if block.kind in ("section", "heading") and not block.indent:
            title = block.text.upper() if block.kind == "section" else block.text
            yield f'{".SH" if block.kind == "section" else ".SS"} "{_filled([StyledText(title)])}"'
            is_attached = True
            continue
        indent = min(block.indent, _DEEPEST_INDENT)
        yield ".br" if is_attached else ".sp"
        if indent:
            yield f".in +{indent}n"
        if block.kind == "code":
            yield from (".nf", *(rf"\&{_escaped(line)}" for line in block.text.split("\n")), ".fi")
        elif block.marker:
            hang = min(len(block.marker) + 1, indent)
            yield from (f".ti -{hang}n", f"{_filled([StyledText(block.marker)])}\\ {_filled(block.spans)}")
        else:
            yield _filled(block.spans)
        if indent:
            yield f".in -{indent}n"
        is_attached = block.kind == "term"


def _filled(spans: Iterable[StyledText]) -> str:
    """One line of text to fill, in which a very long word may break."""
    parts, unbroken = [r"\&"], 0
    for text, style in spans:
        pieces = []
        for word in re.findall(r" |[^ ]{1,8}", harmless(text).replace("\n", " ").replace("\t", " ")):
            unbroken = 0 if word == " " else unbroken + len(word)
            if unbroken > _LONGEST_WORD:
                pieces.append(r"\:")
                unbroken = len(word)
            pieces.append(_escaped(word))
        font = _FONTS.get(style)
        parts += [rf"\f{font}", *pieces, r"\fR"] if font else pieces
    return "".join(parts)


def _escaped(text: str) -> str:
    composed = unicodedata.normalize("NFC", harmless(text))
    return _SPECIAL.sub(lambda found: _ESCAPES.get(found[0]) or f"\\[u{ord(found[0]):04X}]", composed)


def _in_ascii(character: str) -> str:
    stripped = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode().strip()
    return _escaped(_IN_ASCII.get(character) or stripped or f"<U+{ord(character):04X}>")
