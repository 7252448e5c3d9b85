import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.model import Cell, Kind, MathML, Parameter, Prototype, Variable, VersionRow, VersionTable
from refgen.source.limits import MAX_DEPTH
from tests.render.helper import main_of, node, page, para, section, words


def description(*body):
    return main_of(page("own", *body), page("other"), emulate=True).select_one("#description")


def test_a_paragraph_is_split_around_its_blocks():
    found = description(para("Before ", node(Kind.LISTING, "\n    a;\n      b;\n  "), " after."))
    assert [child.name for child in found.find_all(recursive=False)] == ["h2", "p", "div", "p"]
    assert found.pre.get_text() == "a;\n  b;"


def test_a_table_keeps_its_head_caption_and_spans():
    head = node(Kind.ROW, node(Kind.CELL, "Both", columns=2), role="header")
    row = node(Kind.ROW, node(Kind.CELL, "a", rows=2), node(Kind.CELL, para("b")))
    table = description(node(Kind.TABLE, node(Kind.CAPTION, "Pairs"), head, row)).table
    assert words(table.caption) == "Pairs"
    assert table.thead.th.attrs == {"colspan": "2"}
    assert [(words(cell), cell.attrs) for cell in table.tbody("td")] == [("a", {"rowspan": "2"}), ("b", {})]


def test_footnotes_are_printed_at_the_end():
    main = main_of(
        page("own", para("Text", node(Kind.FOOTNOTE, para("Outer", node(Kind.FOOTNOTE, "Inner")))))
    )
    assert [words(note) for note in main.select("#footnotes li")] == ["Outer[2]", "Inner"]


def test_ids_are_unique_and_sections_keep_theirs():
    headings = [
        node(Kind.HEADING, text) for text in ("Examples", "Twice", "Twice", "_main", "?", "Declaration")
    ]
    main = main_of(page("own", *headings, sections=[section("examples", para("x"))]))
    assert [h3["id"] for h3 in main("h3")] == [
        "examples-1",
        "twice",
        "twice-1",
        "main",
        "section",
        "declaration-1",
    ]
    assert main.select_one("#examples").name == "section"


def test_the_copyright_comes_last():
    notice = section("copyright", para("© Someone"))
    main = main_of(page("own", sections=[notice, section("notes", para("x"))]))
    assert [found["id"] for found in main("section")] == ["description", "notes", "copyright"]
    assert words(main_of(page("own", copyright="© Another")).select_one(".copyright")) == "© Another"


def test_math_is_native():
    fraction = MathML("math", children=(MathML("mfrac", children=(MathML("mi", "x"), MathML("mn", "2"))),))
    found = description(para(node(Kind.MATH, math=fraction, text=r"\frac x2", role="block")))
    assert str(found.math) == '<math display="block"><mfrac><mi>x</mi><mn>2</mn></mfrac></math>'


@pytest.mark.parametrize("literal", ["1.0f", "2u", "0xFFu", "1e-3", ".5lf", "7"])
def test_a_literal_is_one_token(literal):
    assert [words(n) for n in description(node(Kind.LISTING, f"x2 = a-{literal};")).select(".n")] == [literal]


def test_only_supported_cells_have_a_tick_and_the_others_a_legend():
    cells = (Cell.NO, Cell.EXTENSION, Cell.YES, Cell.REMOVED)
    rows = (VersionRow("own", cells, 1, ("Slowly.",)), VersionRow("short", cells[:1], 2))
    table = VersionTable("glsl", ("1.10", "1.20", "1.30", "1.40"), rows, 1)
    main = main_of(page("own", node(Kind.VERSION_TABLE, table=table)))
    assert [[cell.get_text() for cell in row("td")] for row in main.tbody("tr")] == [
        ["–", "ext", "✔", "×"],
        ["–", "", "", ""],
    ]
    assert main.get_text().count("✔") == 1
    assert [words(item) for item in main.select(".legend li")] == [
        "ext only through an extension",
        "× removed, except in the compatibility profile",
        "1 Slowly.",
    ]


def test_declarations_read_as_glsl_and_generic_types_are_explained():
    parameters = (
        Parameter("gsampler2D", "s", 1),
        Parameter("ivec2[4]", "offsets", 1, ("const",)),
        Parameter("GLenum", "mode", 1, optional=True),
    )
    prototypes = (Prototype("own", "genIType", parameters, 1),)
    variables = (Variable("gl_Own", "float[2]", 1, ("patch", "out")), Variable("gl_Max", "int", 1, value="8"))
    main = main_of(page("own", prototypes=prototypes, variables=variables))
    assert main.pre.get_text().splitlines() == [
        "genIType own(gsampler2D s, const ivec2 offsets[4], [GLenum mode]);",
        "patch out float gl_Own[2];",
        "int gl_Max = 8;",
    ]
    assert [words(item) for item in main.select(".generics li")] == [
        "genIType is int, ivec2, ivec3 or ivec4",
        "The g of gsampler2D is nothing, i or u, for float, int or uint texels",
    ]


def test_declarations_stay_among_the_words_that_introduce_them():
    variables = (Variable("gl_Own", "int", 2, ("out",)), Variable("gl_Own", "int", 4, ("in",)))
    synopsis = (para("Geometry:", line=1), para("Fragment:", line=3))
    declared = main_of(page("own", variables=variables, synopsis=synopsis)).select_one("#declaration")
    assert words(declared) == "Declaration Geometry: out int gl_Own; Fragment: in int gl_Own;"


def test_the_deepest_nesting_that_a_source_may_have():
    for kind in (Kind.EMPHASIS, Kind.NOTE, Kind.LIST, Kind.CODE):
        deep = "core"
        for _ in range(MAX_DEPTH):
            deep = node(kind, deep)
        assert b"core" in main_of(page("own", deep)).encode()


CONTAINERS = sorted(set(Kind) - {Kind.TEXT, Kind.BREAK, Kind.MATH, Kind.EXAMPLE, Kind.VERSION_TABLE})
TREES = st.recursive(
    st.just("leaf"),
    lambda inner: st.builds(
        lambda kind, children: node(kind, *children, target="other"),
        st.sampled_from(CONTAINERS),
        st.lists(inner, min_size=1, max_size=3),
    ),
    max_leaves=12,
)


@settings(max_examples=150)
@given(TREES)
def test_any_tree_gives_valid_html_with_all_its_text(tree):
    body = para(tree)
    assert main_of(page("own", body), page("other")).get_text().count("leaf") == body.plain.count("leaf")
