"""Small pages built by hand, and a strict reading of the sites rendered from them."""

import posixpath
from html.parser import HTMLParser
from urllib.parse import unquote, urlsplit

from bs4 import BeautifulSoup

from refgen.model import (
    Cell,
    Evidence,
    Kind,
    Name,
    Node,
    Page,
    Parameter,
    Prototype,
    Reference,
    Section,
    VersionRow,
    VersionTable,
)
from refgen.render.renderer import Renderer
from tests.catalog import CATALOG

CELLS = {"y": Cell.YES, "-": Cell.NO, "e": Cell.EXTENSION, "x": Cell.REMOVED}


def node(kind, *children, line=1, **fields):
    nodes = (Node(Kind.TEXT, line, text=child) if isinstance(child, str) else child for child in children)
    return Node(kind, line, tuple(nodes), **fields)


def para(*children, line=1):
    return node(Kind.PARAGRAPH, *children, line=line)


def ref(name):
    return node(Kind.REFERENCE, name, target=name)


def table(language, columns, **rows):
    listed = tuple(VersionRow(label, tuple(map(CELLS.get, cells)), 1) for label, cells in rows.items())
    return node(Kind.VERSION_TABLE, table=VersionTable(language, tuple(columns.split()), listed, 1))


def declared(*texts):
    """Prototypes, from their text."""
    prototypes = []
    for text in texts:
        head, _, inside = text.removesuffix(")").partition("(")
        parts = [part.split() for part in inside.split(",") if part]
        parameters = tuple(Parameter(part[-2], part[-1], 1, tuple(part[:-2])) for part in parts)
        prototypes.append(Prototype(head.split()[1], head.split()[0], parameters, 1))
    return tuple(prototypes)


def section(id, *body, title=None):
    return Section(id, id.capitalize() if title is None else title, body, "page.xml", 1)


def page(stem, *body, names=None, sections=(), summary="does a thing", **fields):
    """`body` is its description."""
    return Page(
        stem=stem,
        file=fields.pop("file", f"{stem}.xml"),
        line=1,
        title=fields.pop("title", stem),
        summary=summary,
        names=tuple(Name(name, 1) for name in ([stem] if names is None else names)),
        sections=(section("description", *body), *sections),
        **fields,
    )


def render(*pages, evidence=None, emulate=False, catalog=CATALOG, **options):
    """Every file of the site. `evidence` is that of the first page."""
    renderer = Renderer(Reference(pages), catalog, emulate=emulate, **options)
    files = renderer.shared_files()
    for one in pages:
        own = renderer.page_files(one, evidence if evidence and one is pages[0] else Evidence())
        assert not {name.casefold() for name in own} & {name.casefold() for name in files}
        files |= own
    return files


def soup(files, name):
    return BeautifulSoup(files[name].decode(), "lxml")


def main_of(*pages, **options):
    """The content of the first page, from a site that is sound."""
    files = render(*pages, **options)
    assert (found := faults(files)) == [], found
    return soup(files, f"{pages[0].stem}.html").main


def words(element):
    return " ".join(element.get_text().split())


def links(element):
    return [(words(a), a["href"]) for a in element.select("a[href]") if a.parent.name not in ("h2", "h3")]


_VOID = {"br", "img", "input", "link", "meta", "wbr"}
_BLOCKS = {"blockquote", "div", "dl", "figure", "h2", "h3", "ol", "p", "pre", "section", "table", "ul"}
_TEXT_ONLY = {"a", "b", "code", "em", "h1", "h2", "h3", "p", "pre", "span", "strong", "sub", "sup", "var"}
_PARENTS = {"li": {"ul", "ol"}, "dt": {"div"}, "dd": {"div"}, "td": {"tr"}, "th": {"tr"}}


class _Document(HTMLParser):
    """Takes the markup as written, where a browser's parser would mend it."""

    def __init__(self, content):
        super().__init__()
        self.open, self.ids, self.urls, self.faults = [], set(), [], []
        self.feed(content.decode())
        self.faults += [f"<{tag}> is not closed" for tag in self.open]

    def handle_starttag(self, tag, attributes):
        values = dict(attributes)
        if tag in _BLOCKS and _TEXT_ONLY.intersection(self.open):
            self.faults.append(f"<{tag}> within text")
        if (tag == "a" and "a" in self.open) or (tag in _PARENTS and self.open[-1] not in _PARENTS[tag]):
            self.faults.append(f"<{tag}> within <{self.open[-1]}>")
        if (id := values.get("id")) is not None:
            if id in self.ids or id.split() != [id]:
                self.faults.append(f"bad or repeated id {id!r}")
            self.ids.add(id)
        self.faults += [f"<{tag} {name}>" for name in values if name.startswith("on")]
        is_request = tag != "a" and values.get("rel") != "canonical" and tag != "form"
        self.urls += [(values[name], is_request) for name in ("href", "src", "action") if name in values]
        if values.get("http-equiv") == "refresh":
            self.urls.append((values["content"].partition("url=")[2], True))
        if tag not in _VOID:
            self.open.append(tag)

    def handle_startendtag(self, tag, attributes):
        self.handle_starttag(tag, attributes)
        if tag not in _VOID:
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        if self.open[-1:] == [tag]:
            self.open.pop()
        else:
            self.faults.append(f"stray </{tag}>")


def faults(files):
    """Bad nesting, repeated ids, dead links and anchors, and requests to other hosts."""
    documents = {name: _Document(content) for name, content in files.items() if name.endswith(".html")}
    found = []
    for name, document in documents.items():
        found += [f"{name}: {fault}" for fault in document.faults]
        for url, is_request in document.urls:
            parts = urlsplit(url)
            if parts.scheme or parts.netloc:
                if url != "data:," and (is_request or parts.scheme not in ("http", "https", "mailto")):
                    found.append(f"{name}: {url} leaves the site")
                continue
            path = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(parts.path)))
            target = path if parts.path else name
            if target not in files or (
                parts.fragment and unquote(parts.fragment) not in documents[target].ids
            ):
                found.append(f"{name}: dead link {url}")
    return found
