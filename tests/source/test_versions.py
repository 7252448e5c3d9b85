import pytest

from refgen.model import Kind
from tests.source.pages import faults, of_kind, read, read_page, refentry, row, table, words

HEAD = row("Variable", "Version 1.10", "Version 1.20")


@pytest.mark.parametrize(
    ("heading", "columns", "language"),
    [
        ("OpenGL Shading Language Version", ("1.10", "4.50"), "glsl"),
        ("OpenGL ES Shading Language Version", ("1.00", "3.00", "3.10"), "essl"),
        ("OpenGL Shading Language Version", ("1.00", "3.00"), "essl"),
        ("OpenGL Version", ("2.0", "3.0", "3.1"), "gl"),
        ("OpenGL ES API Version", ("2.0", "3.0", "3.1"), "gles"),
        ("", ("3.30", "4.70"), "glsl"),
        ("", ("3.00", "3.20"), "essl"),
        ("", ("2.1", "4.6"), "gl"),
    ],
)
def test_the_heading_and_columns_decide_the_language(tmp_path, heading, columns, language):
    text = table(row("", heading) + row("Name", *columns), row("fold", *["✔"] * len(columns)))
    (found,) = read_page(tmp_path, refentry(text)).version_tables
    assert (found.language, found.columns) == (language, columns)


def test_a_table_written_by_hand_with_its_rows_in_the_head(tmp_path):
    text = table(HEAD + "\n" + row("fold\n(early)", "", "<emphasis>Y</emphasis> <!-- 1.20 -->"), "")
    (found,) = read_page(tmp_path, refentry(text)).version_tables
    assert [(r.label, r.supported, r.line) for r in found.rows] == [("fold (early)", (False, True), 6)]


def test_a_title_that_spans_down_and_a_cell_that_spans_across(tmp_path):
    head = '<row><entry morerows="1">Name</entry><entry colspan="2">GLSL</entry></row>' + row("1.10", "1.20")
    text = table(head, '<row><entry>fold</entry><entry colspan="2">✔</entry></row>')
    (found,) = read_page(tmp_path, refentry(text)).version_tables
    assert (found.columns, found.rows[0].supported) == (("1.10", "1.20"), (True, True))


@pytest.mark.parametrize(
    ("cell", "below"),
    [
        ("Y<footnote><para>Only  early.</para></footnote>", ""),
        ("Y<superscript>2</superscript>", "<para>[2] Only early.</para><para>[1] Other.</para>"),
        ("Y<superscript>2</superscript>", "<para>Other.</para><para>Only early.</para>"),
        ("Y<superscript>[a]</superscript>", "<para><superscript>a</superscript> Only early.</para>"),
        ("✔ [1]", "<para>1. Only early.</para>"),
        ("Y*", "<para>* Only early.</para>"),
        ("✔¹", "<para>¹ Only early.</para>"),
    ],
)
def test_footnotes(tmp_path, cell, below):
    page = read_page(
        tmp_path, refentry(table(HEAD, row("fold[2]", cell, cell) + row("other", "Y", "Y")) + below)
    )
    marked, plain = page.version_tables[0].rows
    assert (marked.label, marked.supported, marked.notes) == ("fold[2]", (True, True), ("Only early.",))
    assert plain.notes == ()
    assert ("Only early." in words(page)) == bool(below)


def test_a_cell_that_is_not_understood_is_not_passed_as_a_plain_no(tmp_path):
    reference = read(tmp_path, {"fold.xml": refentry(table(HEAD, row("fold", "maybe", "Y")))})
    assert faults(reference) == [("fold.xml", 5, "structure/version-cell")]
    assert reference.pages[0].version_tables[0].rows[0].notes == ("maybe",)


@pytest.mark.parametrize(
    "text", [table(row("x", "0.5", "1.0"), row("f", "-", "2")), table(HEAD, row("limit", "8", "16"))]
)
def test_a_table_of_values_is_no_version_table(tmp_path, text):
    page = read_page(tmp_path, refentry(text))
    assert (page.version_tables, len(of_kind(page, Kind.TABLE))) == ((), 1)
