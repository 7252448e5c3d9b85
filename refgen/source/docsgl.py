"""Turns a docs.gl fragment back into the DocBook that it was made from, so that one reader serves both."""

import re

from refgen.source.decoding import without_declaration
from refgen.source.tree import Content, SourceElement, SourceText, is_blank, joined
from refgen.source.vocabulary import NUMERATIONS

_FRAGMENT = "fragment"
_DOCTYPE = f'<!DOCTYPE {_FRAGMENT} SYSTEM "http://www.w3.org/TR/xhtml1/DTD/xhtml1-strict.dtd">'
_VOID = re.compile(r"<(br|hr|col|img|meta|link|wbr|input)((?:\s[^<>]*+)?)(?<!/)>(?!\s*</\1>)")
_WHOLE_DOCUMENT = re.compile(r"<!DOCTYPE\s+html|<html[\s>]", re.IGNORECASE)
_REFENTRY = re.compile(r"""class=["']refentry["']""")

# DocBook's stylesheets name each class after the element that it came from.
_CLASSES = frozenset(
    {"refentry", "refnamediv", "refsynopsisdiv", "refsect1", "refsect2", "refsect3", "funcsynopsis"}
    | {"fieldsynopsis", "modifier", "type", "varname", "initializer", "function", "parameter", "constant"}
    | {"replaceable", "note", "warning", "caution", "important", "tip", "informalequation", "equation"}
)
_TAGS = {
    "p": "para", "pre": "programlisting", "ul": "itemizedlist", "li": "listitem",
    "em": "emphasis", "i": "emphasis", "var": "parameter", "sup": "superscript", "sub": "subscript",
    "tt": "code", "kbd": "code", "samp": "code", "br": "sbr", "q": "quote", "cite": "citetitle",
    **dict.fromkeys(("h1", "h2", "h3", "h4", "h5", "h6"), "title"),
}  # fmt: skip
_TRANSPARENT = frozenset({"div", "span", "small", "u", "section", "hr", "wbr"})
_SEPARATOR = re.compile(r"\s[—–-]\s|—")


def is_whole_document(text: str) -> bool:
    return _WHOLE_DOCUMENT.search(text) is not None


def mentions_refentry(text: str) -> bool:
    return _REFENTRY.search(text) is not None


def as_xml(text: str) -> str:
    """One well-formed document. An HTML parser would accept a truncated file without a word."""
    text = re.sub(r"(?i)<!DOCTYPE[^<>]*>", lambda m: "\n" * m[0].count("\n"), without_declaration(text))
    closed = _VOID.sub(r"<\1\2/>", text)
    return f"{_DOCTYPE}<{_FRAGMENT}>{closed}</{_FRAGMENT}>"


def as_docbook(fragment: SourceElement) -> SourceElement:
    """The fragment with DocBook's tags. Whatever follows its one `refentry` moves inside."""
    body = fragment.first("body") or fragment
    notes = {div.get("id"): div for div in body.below("div") if "footnote" in div.get("class").split()}
    linked = {link.get("href")[1:] for link in body.below("a") if link.get("class") == "footnote"}
    content = _Translator({key: note for key, note in notes.items() if key in linked}).all(body.children)
    holder = SourceElement(_FRAGMENT, fragment.line, content)
    pages = holder.elements("refentry")
    if len(pages) != 1:
        return holder
    pages[0].children += [item for item in content if item is not pages[0]]
    return pages[0]


class _Translator:
    def __init__(self, footnotes: dict[str, SourceElement]) -> None:
        self._footnotes = footnotes
        self._unused = dict(footnotes)

    def all(self, content: list[Content]) -> list[Content]:
        found: list[Content] = []
        for item in content:
            found += [item] if isinstance(item, SourceText) else self._one(item)
        return found

    def _one(self, element: SourceElement) -> list[Content]:
        tag, line, classes = element.tag, element.line, element.get("class").split()
        if tag == "math":
            return [element]
        if tag in ("script", "style", "colgroup") or self._footnotes.get(element.get("id")) is element:
            return []
        if tag == "img":
            data = SourceElement("imagedata", line, [], {"fileref": element.get("src")})
            alt = SourceElement("alt", line, [SourceText(element.get("alt"), line)])
            return [
                SourceElement("inlinemediaobject", line, [SourceElement("imageobject", line, [data]), alt])
            ]
        if tag == "a":
            return self._anchor(element)
        if tag == "table" and any(code.get("class") == "funcdef" for code in element.below("code")):
            return [SourceElement("funcprototype", line, list(element.texts()))]
        content = self.all(element.children)
        if "footnotes" in classes and not SourceElement("", line, content).words:
            return []
        if docbook_tag := next((name for name in classes if name in _CLASSES), None):
            return [self._restore(docbook_tag, element, content)]
        if "table-title" in classes:
            return [SourceElement("caption", line, content)]
        if tag == "div" and "table" in classes:
            return _with_id(element, _captioned(SourceElement("", line, content)))
        if tag in _TRANSPARENT:
            return _with_id(element, content)
        if tag == "ol":
            numeration = next(
                (name for name, style in NUMERATIONS.items() if style == element.get("type")), ""
            )
            counting = {"startingnumber": element.get("start"), "numeration": numeration}
            return [SourceElement("orderedlist", line, content, element.attributes | counting)]
        if tag == "dl":
            return [_definitions(SourceElement("", line, content))]
        if tag in ("strong", "b"):
            return [SourceElement("emphasis", line, content, {"role": "bold"})]
        return [SourceElement(_TAGS.get(tag, tag), line, content, element.attributes)]

    def _restore(self, tag: str, element: SourceElement, content: list[Content]) -> SourceElement:
        if tag == "refnamediv":
            content = _names(content)
        elif tag in ("parameter", "replaceable"):  # printed as <em><code>, and perhaps indented
            codes = SourceElement("", element.line, content).elements("code")
            if len(codes) == 1 and all(item is codes[0] or is_blank(item) for item in content):
                content = codes[0].children
        anchor = next((found.get("id") for found in element.elements("a")), "")
        return SourceElement(tag, element.line, content, {"id": element.get("id") or anchor})

    def _anchor(self, anchor: SourceElement) -> list[Content]:
        href, role = anchor.get("href"), anchor.get("class")
        if role == "footnote" and (note := self._unused.pop(href[1:], None)):
            return [SourceElement("footnote", anchor.line, self.all(note.children))]
        if role == "para" and href.startswith("#"):  # from a footnote back to its mark
            return []
        content = self.all(anchor.children)
        if role == "citerefentry":
            name = re.sub(r"(\.x?html|\.xml)?(#.*)?$", "", href.rpartition("/")[2])
            target = {"href": name} if name.isidentifier() else {}
            return [SourceElement("citerefentry", anchor.line, content, target)]
        is_link = href and (not href.startswith("#") or role in ("", "link", "xref"))
        return _with_id(
            anchor, [SourceElement("ulink", anchor.line, content, {"url": href})] if is_link else content
        )


def _with_id(element: SourceElement, content: list[Content]) -> list[Content]:
    """What takes an element's place, after an anchor for its id if it has one."""
    name = element.get("id") or element.get("name")
    return [SourceElement("anchor", element.line, [], {"id": name}), *content] if name else content


def _names(content: list[Content]) -> list[Content]:
    """`refname` and `refpurpose` from "name, name — purpose"."""
    found: list[Content] = []
    for item in content:
        if isinstance(item, SourceElement) and item.tag == "para":
            names, *purpose = _SEPARATOR.split(item.text, maxsplit=1)
            found.append(SourceElement("refname", item.line, [SourceText(names, item.line)]))
            found += [
                SourceElement("refpurpose", item.line, [SourceText(text, item.line)]) for text in purpose
            ]
        elif isinstance(item, SourceElement) and item.tag == "title":
            if item.words != "Name":
                found.append(SourceElement("refdescriptor", item.line, item.children))
        else:
            found.append(item)
    return found


def _captioned(wrapper: SourceElement) -> list[Content]:
    captions, table = wrapper.elements("caption"), wrapper.first("table")
    if not captions or table is None:
        return wrapper.children
    table.children.insert(0, captions[0])
    return [item for item in wrapper.children if item is not captions[0]]


def _definitions(source: SourceElement) -> SourceElement:
    found = SourceElement("variablelist", source.line)
    entry = None
    for item in joined(source.children):
        if isinstance(item, SourceText) or item.tag not in ("dt", "dd"):
            found.children.append(item)
            continue
        if entry is None or (item.tag == "dt" and entry.elements("listitem")):
            entry = SourceElement("varlistentry", item.line)
            found.children.append(entry)
        entry.children.append(
            SourceElement("term" if item.tag == "dt" else "listitem", item.line, item.children)
        )
    return found
