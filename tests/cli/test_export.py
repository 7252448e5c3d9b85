import json

import pytest

from refgen.export import schema
from tests.catalog import CATALOG
from tests.source.pages import refentry, write


@pytest.fixture
def source(tmp_path):
    return write(tmp_path / "pages", {"fold.xml": refentry(name="fold, unfold")})


def test_json_goes_to_standard_output_or_a_file(cli, source, tmp_path):
    printed = cli("export", source)
    assert (printed.returncode, printed.stderr, list(json.loads(printed.stdout)["builtins"])) == (
        0,
        "",
        ["fold", "unfold"],
    )
    assert cli("export", source, "-o", tmp_path / "new/out.json").stdout == ""
    assert (tmp_path / "new/out.json").read_text(encoding="utf-8") == printed.stdout


def test_json_does_not_replace_a_page(cli, source):
    before = (source / "fold.xml").read_bytes()
    result = cli("export", source, "-o", source / "fold.xml")
    assert (result.returncode, (source / "fold.xml").read_bytes()) == (2, before)


def test_json_replaces_nothing_of_a_site_but_its_json(cli, source, tmp_path):
    site = tmp_path / "site"
    assert cli("build", source, "-o", site, "--no-emulate").returncode == 0
    for name in ("fold.html", "assets/site.css"):
        before = (site / name).read_bytes()
        result = cli("export", source, "-o", site / name)
        assert (result.returncode, (site / name).read_bytes()) == (2, before)
        assert "`refgen build` wrote it" in result.stderr
    for name in ("builtins.json", "schema.txt", "schema.txt"):
        assert cli("export", "--schema", "-o", site / name).returncode == 0
        assert (site / name).read_text(encoding="utf-8") == schema(CATALOG)


def test_the_schema_needs_no_source(cli, tmp_path):
    assert cli("export", "--schema", cwd=tmp_path).stdout == schema(CATALOG)


def test_man_pages_go_to_a_folder(cli, source, tmp_path):
    assert cli("export", source, "--format", "man", "-o", tmp_path / "man").returncode == 0
    assert sorted(path.name for path in (tmp_path / "man").glob("[!.]*")) == ["fold.3glsl", "unfold.3glsl"]


@pytest.mark.parametrize("style", ["json", "man"])
def test_an_unreadable_page_fails_and_writes_nothing(cli, source, tmp_path, style):
    write(source, {"bad.xml": "<refentry>\n<para>"})
    result = cli("export", source, "--format", style, "-o", tmp_path / "out")
    assert (result.returncode, (tmp_path / "out").exists()) == (1, False)
    assert "bad.xml:2: error xml/malformed" in result.stderr


@pytest.mark.parametrize(
    "arguments", [["gone"], ["pages", "--format", "man"], ["pages", "-o", "."], ["empty"]]
)
def test_what_cannot_run_exits_2(cli, source, arguments):
    (source.parent / "empty").mkdir()
    result = cli("export", *arguments, cwd=source.parent)
    assert (result.returncode, result.stdout) == (2, "")
