"""What the last release offered still works, and what it stored still opens.

`surface.json` and `stored/` were written by releases. Add to them at the next one. Take a name out only
with its upgrade step in the changelog.
"""

import json
import shutil
from pathlib import Path

import jsonschema
import pytest

import refgen
from tests.released.surface import PARTS, STORED

RELEASED = json.loads(Path(__file__).with_name("surface.json").read_text(encoding="utf-8"))


@pytest.fixture
def stored(tmp_path):
    return Path(shutil.copytree(STORED, tmp_path / "stored"))


@pytest.mark.parametrize("part", PARTS)
def test_nothing_released_is_gone(part):
    assert RELEASED[part]
    assert sorted(set(RELEASED[part]) - set(PARTS[part]())) == []


def test_stored_pages_pass_with_their_baseline_and_settings(cli, stored):
    result = cli("check", "pages", "--baseline", "baseline.json", cwd=stored)
    assert result.returncode == 0, result.stdout
    assert "2 more in the baseline" in result.stdout
    assert cli("check", "pages", cwd=stored).returncode == 1


def test_the_sound_stored_pages_pass_strictly(cli, stored):
    (stored / "pages/fract.xml").unlink()
    result = cli("check", "pages", "--strict", cwd=stored)
    assert result.returncode == 0, result.stdout


def test_stored_settings_still_apply(stored):
    severities = {found.rule: found.severity for found in refgen.check(stored / "pages")}
    assert severities["link/no-page"] == "note"


def test_stored_pages_keep_their_examples_and_figures(stored):
    refgen.build(stored / "pages", stored / "site")
    page = (stored / "site/mod.html").read_text(encoding="utf-8")
    assert "<svg" in page.partition("<figure")[2]
    assert 'id="examples"' in page


def test_a_stored_export_fits_todays_schema(cli):
    export = json.loads((STORED / "builtins.json").read_text(encoding="utf-8"))
    jsonschema.validate(export, json.loads(cli("export", "--schema").stdout))
    assert export["schema_version"] == json.loads(cli("export", STORED / "pages").stdout)["schema_version"]


def test_a_stored_library_and_its_def_file_pass_strictly(cli, stored):
    result = cli("check", "--strict", cwd=stored / "library")
    assert (result.returncode, "1 hold" in result.stdout) == (0, True), result.stdout
    (stored / "library/vendor.def").write_text("", encoding="utf-8")
    assert cli("check", "--strict", cwd=stored / "library").returncode == 1
