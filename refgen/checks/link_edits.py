"""Finds a link in the file as saved, to respell it or take it out."""

import re
from dataclasses import replace

from refgen.checks.saved import Place, SavedText, saved_text
from refgen.model import Diagnostic, Node, Page

_LINK = re.compile(
    r"<(citerefentry|a|link|ulink|olink)(?:\s[^<>]*)?(?<!/)>.{0,2000}?</\1\s*>|\[[^][\n]*\]\([^()\s]*\)",
    re.DOTALL,
)
_COMMA_AFTER = re.compile(r"[ \t]*,\s*(?=<(?!/)|\[)")
_COMMA_BEFORE = re.compile(r"(?<=[>)])\s*(?:,|,?\s+and\s)\s*\Z")
_END_OF_LIST = re.compile(r"\s*\.?\s*(?:</|\Z)|\.?[ \t]*[\r\n]")
_LONGEST_SEPARATOR = 200


def respelt(finding: Diagnostic, page: Page, link: Node, new: str) -> Diagnostic:
    """`finding`, pointing at a link, with the edit that makes its text and its address say `new`."""
    saved = saved_text(page, finding.file)
    places = _places(saved, link)
    if not places:
        return finding
    edit = saved.edit({found.span(): new for found in _target(link).finditer(saved.markup, *places[0])})
    return replace(finding, span=edit.span, edit=edit)


def removed(finding: Diagnostic, page: Page, link: Node) -> Diagnostic:
    """`finding`, with the edit that takes a link and one comma out of See Also. One in a sentence stays."""
    saved = saved_text(page, finding.file)
    alike = [each for each in page.see_also if (each.line, each.target) == (link.line, link.target)]
    places = _places(saved, link)
    if len(places) != len(alike):
        return finding
    start, end = next(place for place, each in zip(places, alike, strict=True) if each is link)
    window = max(0, start - _LONGEST_SEPARATOR)
    before = _COMMA_BEFORE.search(saved.text, window, start)
    is_first = saved.text[window:start].rstrip(" \t").endswith((">", "\n", "\r"))
    if (after := _COMMA_AFTER.match(saved.text, end)) and (before or is_first):
        return saved.pointing(finding, (start, after.end()), "")
    if before and _END_OF_LIST.match(saved.text, end):
        return saved.pointing(finding, (before.start(), end), "")
    return saved.pointing(finding, (start, end))


def _places(saved: SavedText, link: Node) -> list[Place]:
    """The links to the same target that start on the link's line."""
    places = []
    for found in _LINK.finditer(saved.markup, saved.offset_of(link.line)):
        if saved.line_of(found.start()) > link.line:
            break
        if _target(link).search(found[0]):
            places.append(found.span())
    return places


def _target(link: Node) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w<-])(?<!</){re.escape(link.target)}(?![\w=-])")
