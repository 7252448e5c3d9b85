"""Which figures a page gets, and where they stand."""

import pytest
from bs4 import BeautifulSoup

import refgen
from refgen.bundled import PAGES
from refgen.export.layout import plain_text
from refgen.figures import draw_figures
from refgen.figures.lending import MAX_BORROWED
from tests.catalog import CATALOG
from tests.figures.helper import OUR_FIGURES, borrowed

PLOT = "```plot x=0..1\nx * x\n> A <bowl>,\n> in two lines.\n```\n"


def folder_with(tmp_path, name, markdown=None):
    (source := tmp_path / "pages").mkdir()
    head = f"<refnamediv><refname>{name}</refname><refpurpose>a test</refpurpose></refnamediv>"
    (source / f"{name}.xml").write_text(f"<refentry>{head}</refentry>")
    if markdown:
        (source / f"{name}.md").write_bytes(markdown)
    return source


def built(source, name):
    refgen.build(source, source.parent / "site")
    return BeautifulSoup((source.parent / "site" / f"{name}.html").read_bytes(), "lxml").main


def test_every_opening_figure_of_ours_can_be_borrowed():
    read = [figure for page in refgen.load(PAGES).pages for figure in page.opening_figures]
    assert len(read) > 100
    assert {(f.line, f.words, f.text) for f in read} == {(f.line, f.words, f.text) for f in OUR_FIGURES}


def test_a_page_with_no_figure_borrows_those_for_its_own_names(tmp_path):
    (figure,) = built(folder_with(tmp_path, "subgroupExclusiveAdd"), "subgroupExclusiveAdd").select("figure")
    assert "subgroupExclusiveAdd(value) is 0, 3, 4" in figure.svg["aria-label"]


def test_borrowing_is_bounded():
    assert borrowed(["glBindBuffer"]) == ()
    assert borrowed(["sin", "sin", "cos"]) == borrowed(["sin"]) + borrowed(["cos"])
    assert len(borrowed(CATALOG.names)) == MAX_BORROWED


@pytest.mark.parametrize(
    ("encoding", "newline"), [("utf-8", "\n"), ("utf-8-sig", "\r\n"), ("utf-16", "\r\n")]
)
def test_a_figure_of_its_own_replaces_ours_and_makes_no_examples_section(tmp_path, encoding, newline):
    main = built(folder_with(tmp_path, "sin", PLOT.replace("\n", newline).encode(encoding)), "sin")
    assert [caption.text for caption in main.select(".plots figure > svg + figcaption")] == [
        "A <bowl>, in two lines."
    ]
    assert main.select("#examples") == []


def test_a_later_figure_stands_where_it_is_written_and_is_not_printed_as_code(tmp_path):
    source = folder_with(tmp_path, "sin", f"### Shape\n\n{PLOT}".encode())
    main = built(source, "sin")
    assert main.select("figure") == main.select("#examples figure") != []
    text = plain_text(refgen.load(source).pages[0].section("examples").body)
    assert "A <bowl>" in text
    assert "x * x" not in text


def test_a_bad_fence_is_reported_in_its_file(tmp_path):
    source = folder_with(tmp_path, "sin", f"{PLOT}\n```plot x=0..1\nx +\n```\n".encode())
    figures, (found,) = draw_figures(refgen.load(source).pages[0], CATALOG)
    assert (len(figures), found.file, found.line) == (1, str(source / "sin.md"), 8)
