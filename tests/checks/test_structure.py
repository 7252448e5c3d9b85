import pytest

from tests.source.pages import findings, prototype, refentry, row, section, table, versions

SEE_ALSO = section("seealso", "<para>Nothing.</para>")


def test_a_whole_page_has_no_fault(tmp_path):
    (note,) = findings(tmp_path, {"fold.xml": refentry(rest=SEE_ALSO)}, "structure/")
    assert note.rule == "structure/unchecked-page"


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (refentry().replace("escription", "iscussion"), "has no Description"),
        (refentry(""), "has no Description"),
        (refentry(name=""), "names nothing"),
        (refentry(synopsis=prototype("fold", "x")), "has no Parameters section"),
    ],
)
def test_missing_sections(tmp_path, page, message):
    (found,) = findings(tmp_path, {"fold.xml": page}, "structure/missing-section")
    assert message in found.message


def test_a_builtin_needs_more_than_other_pages(tmp_path):
    page = refentry(name="fract").replace("fold it", "")
    assert [found.message for found in findings(tmp_path, {"fract.xml": page}, "structure/incomplete")] == [
        f"the page has no {part}"
        for part in ("See Also section", "Version Support section", "declaration", "one-line summary")
    ]


def test_a_version_section_whose_table_is_not_understood(tmp_path):
    page = refentry(rest=section("versions", table(row("Name", "Old"), row("fold", "Y"))) + SEE_ALSO)
    (found,) = findings(tmp_path, {"fold.xml": page}, "structure/incomplete")
    assert (found.line, found.rule) == (6, "structure/incomplete")


def test_a_name_documented_twice_is_reported_where_it_is_not_the_stem(tmp_path):
    files = {"bend.xml": refentry(name="bend, fold"), "fold.xml": refentry()}
    (found,) = findings(tmp_path, files, "structure/duplicate-name")
    assert (found.file[-8:], found.line, found.message[-8:]) == ("bend.xml", 2, "fold.xml")


@pytest.mark.parametrize(("name", "count"), [("atomixMax", 1), ("atomic", 0), ("atomicMax", 0)])
def test_a_misspelt_name_at_the_head(tmp_path, name, count):
    page = refentry(name=name, synopsis=prototype("atomicMax"))
    found = findings(tmp_path, {"atomicMax.xml": page}, "structure/undeclared-name")
    assert [each.message.endswith("did you mean atomicMax?") for each in found] == [True] * count


@pytest.mark.parametrize(("cells", "count"), [("#newines30#", 4), ("#newin11#<entry>✔</entry>", 14)])
def test_a_version_row_of_the_wrong_width(tmp_path, cells, count):
    page = refentry(versions(("fine", "#newin11#\n"), ("fold", cells)))
    (found,) = findings(tmp_path, {"fold.xml": page}, "structure/row-width")
    assert (found.line, found.message) == (6, f"the row 'fold' has {count} cells for 13 versions")


def test_a_ragged_table_allows_for_spans(tmp_path):
    body = f'<row><entry morerows="1">a</entry><entry>b</entry></row>{row("c")}\n{row("d")}'
    found = findings(tmp_path, {"fold.xml": refentry(table(row("A", "B"), body))}, "structure/ragged-table")
    assert [each.line for each in found] == [6]
