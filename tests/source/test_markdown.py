import pytest

from refgen.model import Example, Kind
from tests.source.pages import faults, of_kind, read, read_page, refentry, section, words

CLOSING = section("versions", "<para>.</para>") + section("seealso", "<para>.</para>")


@pytest.mark.parametrize(
    ("rest", "ids"),
    [
        (CLOSING + "<$examples>", ["description", "versions", "seealso", "examples"]),
        (CLOSING, ["description", "examples", "versions", "seealso"]),
        (section("examples", "{$examples}") + CLOSING, ["description", "examples", "versions", "seealso"]),
        ("", ["description", "examples"]),
    ],
)
def test_where_the_examples_go(tmp_path, rest, ids):
    page = read_page(tmp_path, refentry(rest=rest), fold_md="Try it.")
    assert [found.id for found in page.sections] == ids
    assert (words(page, "examples"), page.section("examples").file) == (
        "Try it.",
        f"{tmp_path.as_posix()}/fold.md",
    )


def test_a_placeholder_with_no_examples_is_nothing(tmp_path):
    assert [found.id for found in read_page(tmp_path, refentry(rest="<$examples>")).sections] == [
        "description"
    ]


def test_fences_code_links_and_their_lines(tmp_path):
    text = "### Use\n\nCall `fold`,\nsee [it](mix.html#traps) or $a_1 * b_2 * c$.\n\n"
    text += "```glsl compute groups=2\nint a;\n```\n\n~~~sh\nls\n~~~"
    page = read_page(tmp_path, refentry(), fold_md=text)
    assert page.examples == (
        Example(f"{tmp_path.as_posix()}/fold.md", 7, "int a;\n", ("compute", "groups=2")),
    )
    seen = [
        (n.kind, n.line, n.target or n.plain)
        for k in (Kind.CODE, Kind.REFERENCE, Kind.MATH, Kind.LISTING)
        for n in of_kind(page, k)
    ]
    assert seen == [
        (Kind.CODE, 3, "fold"),
        (Kind.REFERENCE, 4, "mix"),
        (Kind.MATH, 4, "a_1 * b_2 * c"),
        (Kind.LISTING, 11, "ls\n"),
    ]


def test_raw_html_is_text_and_a_script_is_no_link(tmp_path):
    reference = read(
        tmp_path, {"fold.xml": refentry(), "fold.md": "<script>a()</script>\n\n[b](javascript:c)"}
    )
    assert words(reference.pages[0], "examples") == "<script>a()</script>b"
    assert faults(reference) == [("fold.md", 3, "link/unsafe")]


def test_tables_and_the_cells_that_markdown_would_drop(tmp_path):
    reference = read(
        tmp_path, {"fold.xml": refentry(), "fold.md": "| a | b |\n|-|-|\n| c | d \\| e |\n| f | g | h |\n"}
    )
    rows = of_kind(reference.pages[0], Kind.ROW)
    assert [(r.role, [c.plain for c in r.children]) for r in rows[:2]] == [
        ("header", ["a", "b"]),
        ("", ["c", "d | e"]),
    ]
    assert faults(reference) == [("fold.md", 4, "structure/markdown-row")]


def test_a_guide(tmp_path):
    text = "# Folding `paper`\n\nHow to\nfold.\n\nFirst.\n\n"
    text += "## The crease\n\n### Sharp\n\nText.\n\n## See also\n\n[a](mix.html)\n"
    page = read_page(tmp_path, text, file="guides/how-to.md")
    assert (page.is_guide, page.stem, page.title, page.summary) == (
        True,
        "how-to",
        "Folding paper",
        "How to fold.",
    )
    assert [(s.id, s.line, len(s.body)) for s in page.sections] == [
        ("overview", 6, 1),
        ("the-crease", 8, 2),
        ("seealso", 14, 1),
    ]


def test_stray_markdown(tmp_path):
    files = {"fold.xml": refentry(), "flod.md": "a", "README.md": "b", "guides/readme.md": "c"}
    reference = read(tmp_path, files)
    assert faults(reference) == [("flod.md", 1, "structure/stray-markdown")]
    assert reference.diagnostics[0].message.endswith("did you mean fold.md?")


@pytest.mark.parametrize(
    ("text", "line", "rule"),
    [
        ("a\n\n```glsl\nint a;", 3, "xml/malformed"),
        (">" * 500 + " a", 1, "xml/limit"),
        ("*" * 400 + "a" + "*" * 400, 1, "xml/limit"),
        ("a" * 2**21, 1, "xml/limit"),
        (b"a\n\0", 2, "xml/unreadable"),
    ],
    ids=range(5),
)
def test_bad_examples_do_not_cost_the_page(tmp_path, text, line, rule):
    reference = read(tmp_path, {"fold.xml": refentry(), "fold.md": text})
    assert (faults(reference), len(reference.pages)) == ([("fold.md", line, rule)], 1)
