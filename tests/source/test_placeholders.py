import pytest
from hypothesis import given
from hypothesis import strategies as st

from refgen.glsl.catalog.availability import supports_of
from refgen.model import Cell, Kind
from refgen.source.placeholders import expand, expansions
from refgen.source.problems import Log
from tests.catalog import CATALOG
from tests.source.pages import faults, of_kind, read, read_page, refentry, versions, words

_LETTERS = {Cell.YES: "Y", Cell.NO: "-", Cell.EXTENSION: "e", Cell.REMOVED: "r"}


@pytest.mark.parametrize(
    ("placeholder", "cells"),
    [
        ("#newin11#", "YYYYYYYYYYYYY"),
        ("#newin43#", "---------YYYY"),
        ("#newin46#", "------------Y"),
        ("#newin11removedin14#", "YYYrrrrrrrrrr"),
        ("#extin14#", "---eeeeeeeeee"),
        ("#never#", "-------------"),
        ("#extin15newin40#", "----eeYYYYYYY"),
        ("#newines31#", "--YY"),
        ("#newines10removedines30#", "Yrrr"),
        ("#extines31#", "--ee"),
        ("#extines10newines30#", "eYYY"),
        ("#extines10removedines30#", "errr"),
        ("#neveres#", "----"),
    ],
)
def test_rows(tmp_path, placeholder, cells):
    language = "essl" if len(cells) == 4 else "glsl"
    text = versions(("fold", placeholder), es=language == "essl")
    (table,) = read_page(tmp_path, refentry(text)).version_tables
    assert (table.language, table.columns) == (language, CATALOG.versions[language])
    assert "".join(_LETTERS[cell] for cell in table.rows[0].cells) == cells


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("#newin430#", "#newin43#"),
        ("#newin4.3#", "#newin43#"),
        ("#NewIn43#", "#newin43#"),
        ("#newin43", "#newin43#"),
        ("#nwein43#", "#newin43#"),
        ("<$example>", "<$examples>"),
        ("{$pipelinestal}", "{$pipelinestall}"),
    ],
)
def test_a_misspelt_placeholder_gets_a_suggestion_and_no_guessed_cells(tmp_path, written, meant):
    reference = read(tmp_path, {"fold.xml": refentry("\n" + versions(("fold", written)))})
    assert faults(reference) == [("fold.xml", 6, "xml/placeholder")]
    assert reference.diagnostics[0].message == f"unknown placeholder {written}; did you mean {meant}?"
    (row,) = reference.pages[0].version_tables[0].rows
    assert (row.label, row.cells) == ("fold", ())


def test_a_misspelt_table_opening_hides_nothing_else(tmp_path):
    text = versions(("fold", "#newin11#")).replace("COLS", "COL") + "\n<para>#quux#</para>"
    reference = read(tmp_path, {"fold.xml": refentry(text)})
    assert faults(reference) == [("fold.xml", 5, "xml/placeholder"), ("fold.xml", 6, "xml/placeholder")]
    assert words(reference.pages[0]) == "#quux#"


def test_comments_cdata_listings_and_attributes_are_left_alone(tmp_path):
    text = (
        "<!-- #bad# --><para><![CDATA[#newin43# <$examples>]]> #version &#x41;<code>a#b#c</code></para>"
        "<programlisting>\n#define A #newin43#<![CDATA[</programlisting> #x#]]></programlisting>"
        '<para><ulink url="https://a.example/#b#">.</ulink></para>'
    )
    page = read_page(tmp_path, refentry(text))
    assert words(page) == "#newin43# <$examples> #version Aa#b#c #define A #newin43#</programlisting> #x#."
    assert of_kind(page, Kind.LINK)[0].target == "https://a.example/#b#"


_PIECES = [
    "#",
    "\n",
    "<!--",
    "-->",
    "<![CDATA[",
    "]]>",
    "<screen>",
    "</screen>",
    "<",
    ">",
    "$",
    "{",
    "}",
    "&",
    "a",
]
KNOWN = expansions(CATALOG.versions)
_TEXTS = st.lists(st.sampled_from(_PIECES) | st.sampled_from(sorted(KNOWN)) | st.text(max_size=3)).map(
    "".join
)


@given(_TEXTS)
def test_expansion_moves_no_line(text):
    log = Log("f")
    lines = expand(text, KNOWN, log).split("\n")
    assert len(lines) == text.count("\n") + 1
    assert all(
        new == old for new, old in zip(lines, text.split("\n"), strict=True) if not set(old) & set("#$")
    )
    assert all(1 <= found.line <= len(lines) for found in log.diagnostics)


@given(_TEXTS.filter(lambda text: "-->" not in text))
def test_nothing_in_a_comment_is_expanded(text):
    log = Log("f")
    assert (expand(f"<!-- {text} -->", KNOWN, log), log.diagnostics) == (f"<!-- {text} -->", [])


@pytest.mark.parametrize("language", ["glsl", "essl"])
def test_every_row_that_the_catalog_implies_has_a_placeholder(language):
    def cell(support, version):
        if support.gone_in(version):
            return "removed"
        return "✔" if support.in_version(version) else "ext" if support.by_extension_in(version) else "-"

    supports = {each[language] for builtin in CATALOG.everything() for each in supports_of(builtin.forms)}
    rows = {"".join(f"<entry>{cell(s, v)}</entry>" for v in CATALOG.versions[language]) for s in supports}
    assert len(rows) > 5
    assert rows - set(KNOWN.values()) == set()
