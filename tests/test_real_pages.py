"""The whole program, on our own pages and on the public corpora."""

import json
import shutil

import refgen
from refgen.bundled import PAGES


def test_our_pages_are_clean(cli):
    result = cli("check", PAGES, "--strict", "--format", "json")
    report = json.loads(result.stdout)
    assert report["diagnostics"] == []
    assert (result.returncode, report["summary"]["formulas"]["unread"]) == (0, 0)


def test_ceil_for_floor_in_our_mod_page_fails_the_build(cli, tmp_path):
    (tmp_path / "xml").mkdir()
    page = tmp_path / "xml/mod.xml"
    shutil.copy(PAGES / "common/mod.xml", page)
    page.write_text(page.read_text(encoding="utf-8").replace("floor(", "ceil("), encoding="utf-8")
    result = cli("build", "--strict", cwd=tmp_path)
    assert result.returncode == 1
    assert "error formula/mismatch" in result.stderr
    assert not (tmp_path / "site").exists()


def test_every_known_erratum_is_reported(shared):
    errata = [json.loads(line) for line in (shared / "cases/errata.jsonl").read_text().splitlines()]
    missed = [
        erratum
        for erratum in errata
        if not any(
            found.rule.startswith(erratum["rule"])
            and found.line == erratum["line"]
            and erratum.get("mentions", "") in found.message
            for found in refgen.check(shared / "corpora" / erratum["file"])
        )
    ]
    assert errata
    assert missed == []
