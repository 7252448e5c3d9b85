import pytest

from refgen.model import Kind, Parameter, Prototype, Variable
from tests.source.pages import FRAGMENT, faults, of_kind, read, read_page, refentry, words


@pytest.mark.parametrize("file", ["fold.html", "fold.xhtml"])
def test_a_fragment(tmp_path, file):
    page = read_page(tmp_path, FRAGMENT, file=file, fold_md="Try it.")
    assert [name.text for name in page.names] == ["fold", "unfold", "gl_Folds"]
    assert page.summary == "fold it — or not"
    parameters = (Parameter("vec2", "v", 5, ("out",)), Parameter("int", "times", 6, optional=True))
    assert page.prototypes == (Prototype("fold", "vec2", parameters, 4),)
    assert page.variables == (Variable("gl_Folds", "int[2]", 7, ("in",)),)
    assert [section.id for section in page.sections] == ["parameters", "description", "examples", "versions"]
    assert words(page) == "Café costs , says uncrease."
    assert [node.plain for node in of_kind(page, Kind.PARAMETER)] == ["v"]
    assert [(node.target, node.line) for node in of_kind(page, Kind.REFERENCE)] == [("crease", 13)]
    assert [node.plain.strip() for node in of_kind(page, Kind.FOOTNOTE)] == ["Or thrice."]
    (table,) = page.version_tables
    assert (table.language, table.columns, table.rows[0].supported) == (
        "essl",
        ("1.00", "3.00"),
        (False, True),
    )


def test_a_fragment_cut_anywhere_is_reported(tmp_path):
    cuts = {f"cut{end}.html": FRAGMENT[:end] for end in range(0, len(FRAGMENT) - 2, 23)}
    reference = read(tmp_path, cuts)
    assert (reference.pages, len(reference.unreadable)) == ((), len(cuts))


def test_html_that_is_no_page_is_passed_over(tmp_path):
    others = {
        "go.xhtml": "<script>location = 'fold';</script>",
        "about.html": "<!doctype html><p>Hello<p>there",
    }
    reference = read(tmp_path, {"fold.html": FRAGMENT, **others})
    assert ([page.stem for page in reference.pages], faults(reference)) == (["fold"], [])


def test_a_whole_document_is_a_page_unless_its_source_is_there(tmp_path):
    whole = f"<!DOCTYPE html>\n<html><head><meta charset='utf-8'></head><body>{FRAGMENT}</body></html>"
    assert read_page(tmp_path, whole, file="html/fold.html").summary == "fold it — or not"
    assert read_page(tmp_path, refentry()).summary == "fold it"


def test_sections_with_no_refentry_are_not_passed_over(tmp_path):
    reference = read(tmp_path, {"fold.html": FRAGMENT.replace('"refentry"', '"refentyr"')})
    assert faults(reference) == [("fold.html", 2, "structure/not-a-page")]
