"""Rewrites DocBook's rarer elements, in place, as the common ones that print the same."""

from collections.abc import Callable

from refgen.source.tree import Content, Element, Text, is_blank, without

_GRAPHICS = ("graphic", "inlinegraphic")
_MEDIA = ("mediaobject", "inlinemediaobject")


def _simple_list(element: Element) -> None:
    if element.get("type") != "inline":
        return
    content: list[Content] = []
    for item in element.children:
        if isinstance(item, Element) and item.tag == "member":
            content += [Text(", ", item.line)] if content else []
            item.tag = "phrase"
        content += [] if is_blank(item) else [item]
    element.tag, element.children = "phrase", content


def _segmented_list(element: Element) -> None:
    titles, rows = element.elements("segtitle"), element.elements("seglistitem")
    for row in rows:
        row.tag = "row"
    for cell in (*titles, *(cell for row in rows for cell in row.elements("seg"))):
        cell.tag = "entry"
    head = Element("thead", element.line, [Element("row", element.line, [*titles])] if titles else [])
    others = without(element.children, "entry", "row")
    element.tag, element.children = "informaltable", [*others, head, Element("tbody", element.line, [*rows])]


def _callout_list(element: Element) -> None:
    element.tag = "variablelist"
    for callout in element.elements("callout"):
        line = callout.line
        marks = (Element("xref", line, [], {"linkend": mark}) for mark in callout.get("arearefs").split())
        terms = [Element("term", line, [mark]) for mark in marks]
        callout.tag, callout.children = "varlistentry", [*terms, Element("listitem", line, callout.children)]


def _questions(element: Element) -> None:
    element.tag = "variablelist"
    for entry in element.elements("qandaentry"):
        entry.tag = "varlistentry"
        for part in entry.elements("question", "answer"):
            part.tag = "term" if part.tag == "question" else "listitem"


def _nested_table(cell: Element) -> None:
    cell.tag, cell.children = "entry", [Element("informaltable", cell.line, cell.children)]


def _graphic(element: Element) -> None:
    attributes = {name: value for name, value in element.attributes.items() if name != "id"}
    element.tag = "mediaobject" if element.tag == "graphic" else "inlinemediaobject"
    element.children.append(
        Element("imageobject", element.line, [Element("imagedata", element.line, [], attributes)])
    )


def _equation(element: Element) -> None:
    """An `alt` says again what the equation does, so it is printed only if nothing else does."""
    alternatives = element.elements("alt", "textobject")
    if element.first("math", "mathphrase"):
        element.children = without(element.children, "alt", "textobject")
    elif pictures := element.elements(*_MEDIA, *_GRAPHICS):
        element.children = without(element.children, "alt", "textobject")
        pictures[0].children += alternatives
    else:
        for alternative in alternatives:
            alternative.tag = "phrase"


REWRITES: dict[str, Callable[[Element], None]] = {
    "simplelist": _simple_list,
    "segmentedlist": _segmented_list,
    "calloutlist": _callout_list,
    "qandaset": _questions,
    "qandadiv": _questions,
    "entrytbl": _nested_table,
    **dict.fromkeys(_GRAPHICS, _graphic),
    **dict.fromkeys(("equation", "informalequation", "inlineequation"), _equation),
}
