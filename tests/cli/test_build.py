import json
import os

import pytest

from tests.pipeline.pages import FORMULA_LINE, files_in, write_page


@pytest.fixture
def built(cli, small_source):
    site = small_source.parent / "site"
    assert cli("build", small_source, "-o", site, "--strict").returncode == 0
    return site


def test_the_site_has_its_pages_and_its_data(built):
    assert {"index.html", "fract.html", "builtins.schema.json", "objects.inv"} <= files_in(built).keys()
    assert json.loads((built / "builtins.json").read_bytes())["builtins"].keys() == {"ceil", "fract"}


def test_two_builds_are_identical_wherever_the_source_is(cli, built, small_source, tmp_path):
    moved = small_source.rename(tmp_path / "xml")
    cli("build", "-o", "again", cwd=moved.parent, env=os.environ | {"PYTHONHASHSEED": "7"})
    assert files_in(tmp_path / "again") == files_in(built)


def test_a_wrong_formula_fails_only_a_strict_build(cli, built, small_source):
    before = files_in(built)
    page = write_page(small_source, "fract", formula="x - ceil(x)")
    strict = cli("build", small_source, "-o", built, "--strict")
    assert strict.returncode == 1
    assert f"{page}:{FORMULA_LINE}: error formula/mismatch" in strict.stderr
    assert "for x = " in strict.stderr
    assert files_in(built) == before
    assert cli("build", small_source, "-o", built, "--strict", "--no-emulate").returncode == 0
    lenient = cli("build", small_source, "-o", built)
    assert (lenient.returncode, "1 error" in lenient.stdout) == (0, True)


@pytest.mark.parametrize("content", [b"", b"<refentry><para>cut", bytes(range(256))])
def test_an_unreadable_page_leaves_the_previous_site(cli, built, small_source, content):
    before = files_in(built)
    (small_source / "fract.xml").write_bytes(content)
    result = cli("build", small_source, "-o", built)
    assert result.returncode == 1
    assert "fract.xml:1: error xml/" in result.stderr
    assert files_in(built) == before


def test_a_rebuild_removes_a_stale_page_only(cli, built, small_source):
    (small_source / "ceil.xml").unlink()
    (built / "mine.html").write_text("mine")
    assert cli("build", small_source, "-o", built).returncode == 0
    assert not (built / "ceil.html").exists()
    assert (built / "mine.html").read_text() == "mine"


def test_the_site_may_be_inside_the_source(cli, small_source):
    for _ in range(2):
        result = cli("build", ".", "--strict", cwd=small_source)
        assert (result.returncode, result.stdout[:8]) == (0, "2 pages:")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent"),
        (["empty"], "has no pages"),
        (["pages/ceil.xml"], "is a file"),
        (["pages", "-o", "pages"], "is the source folder"),
        (["pages", "-o", "pages/ceil.xml"], "not a folder"),
        (["pages", "--base-url", "javascript:alert(1)"], "whole address"),
    ],
)
def test_could_not_run(cli, small_source, arguments, message):
    (small_source.parent / "empty").mkdir()
    result = cli("build", *arguments, cwd=small_source.parent)
    assert result.returncode == 2
    assert message in result.stderr
