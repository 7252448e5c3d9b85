"""Any input gives a page or a diagnostic, and whatever is read can be checked and exported."""

import json
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.checks import check_alone, check_among_others
from refgen.export import inventory, to_json
from refgen.export.outline import outline
from tests.catalog import CATALOG
from tests.source.pages import (
    FRAGMENT,
    REMOTE_DTD,
    cite,
    parameter_list,
    prototype,
    read,
    refentry,
    section,
    versions,
)

PAGE = refentry(
    "<para>$x^2$ &minus; "
    f"<mml:math><mml:apply><mml:abs/><mml:ci>x</mml:ci></mml:apply></mml:math> {cite('a')}</para>",
    head=REMOTE_DTD,
    synopsis=prototype("fold", "x"),
    rest=parameter_list("x") + "<$examples>" + section("versions", versions(("fold", "#newin13#"))),
)
TAGS = [
    "para",
    "title",
    "itemizedlist",
    "listitem",
    "variablelist",
    "varlistentry",
    "term",
    "informaltable",
    "tgroup",
    "thead",
    "tbody",
    "row",
    "entry",
    "footnote",
    "superscript",
    "programlisting",
    "function",
    "parameter",
    "citerefentry",
    "ulink",
    "note",
    "refsect2",
    "funcsynopsis",
    "funcprototype",
    "funcdef",
    "paramdef",
    "fieldsynopsis",
    "informalequation",
    "quote",
    "sbr",
    "nosuch",
]
MATH_TAGS = [
    "apply",
    "plus",
    "minus",
    "root",
    "degree",
    "list",
    "vector",
    "matrix",
    "piecewise",
    "piece",
    "mfenced",
    "mfrac",
    "msup",
    "mi",
    "mo",
    "ci",
    "mtable",
]
HTML_TAGS = [
    *["p", "dl", "dt", "dd", "ul", "li", "table", "tr", "td", "th", "pre", "h2", "a", "em", "code", "sup"],
    *(f'div class="{name}"' for name in ("refsect1", "refsynopsisdiv", "table", "table-title", "footnotes")),
    'code class="funcdef"',
    'a class="citerefentry"',
    'em class="parameter"',
]


def trees(tags, leaves):
    def element(parts):
        tag, children = parts
        return f"<{tag}>{''.join(children)}</{tag.split()[0]}>"

    return st.recursive(
        leaves,
        lambda inner: st.tuples(st.sampled_from(tags), st.lists(inner, max_size=4)).map(element),
        max_leaves=15,
    )


def read_and_use(files):
    with tempfile.TemporaryDirectory() as folder:
        reference = read(Path(folder), files)
    for page in reference.pages:
        assert all(
            found.line >= 1
            for found in (*check_alone(page, CATALOG), *check_among_others(page, reference, CATALOG))
        )
        assert all(block.indent >= 0 for block in outline(page, {}, CATALOG))
    assert set(json.loads(to_json(reference, CATALOG))["pages"]) == {page.stem for page in reference.pages}
    assert inventory(reference, CATALOG)
    return reference


def numbered(text):
    """The text with each @ as a word of its own, and those words."""
    first, *parts = text.split("@")
    marks = [f"w{number}w" for number in range(len(parts))]
    return first + "".join(f" {mark} {part}" for mark, part in zip(marks, parts, strict=True)), marks


@given(st.sampled_from([("a.xml", PAGE), ("a.html", FRAGMENT)]), st.data())
@settings(max_examples=200)
def test_a_damaged_page_is_read_or_reported(file, data):
    name, text = file
    start = data.draw(st.integers(0, len(text)))
    end = start + data.draw(st.integers(0, 40))
    patch = data.draw(
        st.binary(max_size=4) | st.sampled_from([b"<", b"&", b"#", b"$", b"<!--", b"]]>", b'"', b"\n"])
    )
    damaged = text[:start].encode() + patch + text[end:].encode()
    reference = read_and_use({name: damaged})
    assert len(reference.pages) + len(reference.unreadable) == 1
    assert reference.diagnostics or reference.pages
    assert all(1 <= found.line <= len(damaged.splitlines()) + 1 for found in reference.diagnostics)


@given(
    trees(TAGS, st.sampled_from(["@", "@", "\n", "(", ",", "1.10"])),
    st.sampled_from(["description", "synopsis", "rest"]),
)
@settings(max_examples=300)
def test_docbook_in_any_order_loses_no_word(tree, place):
    text, marks = numbered(f"<para>{tree}</para>")
    shown = repr(read_and_use({"a.xml": refentry(**{place: text})}).pages[0])
    assert [mark for mark in marks if mark not in shown] == []


@given(trees(HTML_TAGS, st.sampled_from(["@", "@", "\n", "(", ")"])))
@settings(max_examples=200)
def test_html_in_any_order_loses_no_word(tree):
    text, marks = numbered(tree)
    shown = repr(read_and_use({"a.html": FRAGMENT.replace("{$examples}", text)}).pages[0])
    assert [mark for mark in marks if mark not in shown] == []


@given(trees(MATH_TAGS, st.sampled_from(["<mi>@</mi>", "@", "<pi/>"])))
@settings(max_examples=200)
def test_mathml_in_any_order_loses_no_word(tree):
    text, marks = numbered(tree)
    shown = repr(read_and_use({"a.xml": refentry(f"<math>{text}</math>")}).pages[0])
    assert [mark for mark in marks if mark not in shown] == []


MARKDOWN = [
    "@",
    "\n",
    "\n\n",
    "# ",
    "## ",
    "> ",
    "- ",
    "1. ",
    "```\n",
    "`",
    "*",
    "$",
    "$$",
    "\\",
    "^",
    "{",
    "<b>",
    "    ",
]


@given(st.lists(st.sampled_from(MARKDOWN), max_size=30).map("".join))
@settings(max_examples=200)
def test_markdown_in_any_order_loses_no_word(body):
    text, marks = numbered(body)
    shown = repr(read_and_use({"guides/a.md": f"# Title\n\n{text}"}).pages[0])
    assert [mark for mark in marks if mark not in shown] == []
