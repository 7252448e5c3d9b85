"""Rewrites DocBook's rarer elements, in place, as the common ones that print the same."""

from collections.abc import Callable

from refgen.source.tree import Content, SourceElement, SourceText, is_blank, without

_GRAPHICS = ("graphic", "inlinegraphic")
_MEDIA = ("mediaobject", "inlinemediaobject")


def _simple_list(element: SourceElement) -> None:
    if element.get("type") != "inline":
        return
    content: list[Content] = []
    for item in element.children:
        if isinstance(item, SourceElement) and item.tag == "member":
            content += [SourceText(", ", item.line)] if content else []
            item.tag = "phrase"
        content += [] if is_blank(item) else [item]
    element.tag, element.children = "phrase", content


def _segmented_list(element: SourceElement) -> None:
    titles, rows = element.elements("segtitle"), element.elements("seglistitem")
    for row in rows:
        row.tag = "row"
    for cell in (*titles, *(cell for row in rows for cell in row.elements("seg"))):
        cell.tag = "entry"
    head = SourceElement(
        "thead", element.line, [SourceElement("row", element.line, [*titles])] if titles else []
    )
    others = without(element.children, "entry", "row")
    element.tag, element.children = (
        "informaltable",
        [*others, head, SourceElement("tbody", element.line, [*rows])],
    )


def _callout_list(element: SourceElement) -> None:
    element.tag = "variablelist"
    for callout in element.elements("callout"):
        line = callout.line
        marks = (
            SourceElement("xref", line, [], {"linkend": mark}) for mark in callout.get("arearefs").split()
        )
        terms = [SourceElement("term", line, [mark]) for mark in marks]
        callout.tag, callout.children = (
            "varlistentry",
            [*terms, SourceElement("listitem", line, callout.children)],
        )


def _questions(element: SourceElement) -> None:
    element.tag = "variablelist"
    for entry in element.elements("qandaentry"):
        entry.tag = "varlistentry"
        for part in entry.elements("question", "answer"):
            part.tag = "term" if part.tag == "question" else "listitem"


def _nested_table(cell: SourceElement) -> None:
    cell.tag, cell.children = "entry", [SourceElement("informaltable", cell.line, cell.children)]


def _graphic(element: SourceElement) -> None:
    attributes = {name: value for name, value in element.attributes.items() if name != "id"}
    element.tag = "mediaobject" if element.tag == "graphic" else "inlinemediaobject"
    element.children.append(
        SourceElement("imageobject", element.line, [SourceElement("imagedata", element.line, [], attributes)])
    )


def _equation(element: SourceElement) -> None:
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


def _media(element: SourceElement) -> None:
    if any(picture.first("math") for picture in element.elements("imageobject")):
        element.children = without(element.children, "alt", "textobject")


def _semantics(element: SourceElement) -> None:
    element.children = without(element.children, "annotation", "annotation-xml")


_REWRITES: dict[str, Callable[[SourceElement], None]] = {
    "simplelist": _simple_list,
    "segmentedlist": _segmented_list,
    "calloutlist": _callout_list,
    "qandaset": _questions,
    "qandadiv": _questions,
    "entrytbl": _nested_table,
    "semantics": _semantics,
    **dict.fromkeys(_MEDIA, _media),
    **dict.fromkeys(_GRAPHICS, _graphic),
    **dict.fromkeys(("equation", "informalequation", "inlineequation"), _equation),
}


def rewrite(root: SourceElement) -> None:
    """Afterwards the text of an element is what it prints, with no alternative text beside the original."""
    has_alt = False
    for element in root.below("alt", *_REWRITES):
        if element.tag == "alt":
            has_alt = True
        else:
            _REWRITES[element.tag](element)
    for element in root.below() if has_alt else ():
        if element.tag not in _MEDIA:  # it is a tooltip
            element.children = without(element.children, "alt")
