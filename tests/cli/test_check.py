import json

import pytest

from tests.pipeline.pages import FORMULA_LINE, LINK_LINE, VERSION_LINE, write_page


@pytest.fixture
def run(cli, small_source):
    """Runs a command beside a source with a wrong formula on one page, and two other faults on the other."""
    write_page(small_source, "fract", formula="x - ceil(x)")
    write_page(small_source, "ceil", since="newin13", see="frakt")
    return lambda *arguments: cli(*arguments, cwd=small_source.parent)


def test_everything_is_reported_in_one_run(run):
    result = run("check", "pages", "--format", "json")
    found = [
        (d["file"], d["line"], d["rule"].partition("/")[0]) for d in json.loads(result.stdout)["diagnostics"]
    ]
    assert found == [
        ("pages/ceil.xml", VERSION_LINE, "version"),
        ("pages/ceil.xml", LINK_LINE, "link"),
        ("pages/fract.xml", FORMULA_LINE, "formula"),
    ]
    assert result.returncode == 1


def test_a_file_is_checked_alone_with_links_into_its_folder(run):
    result = run("check", "pages/fract.xml", "pages/fract.xml")
    assert "| <programlisting>fract(x) = x - ceil(x)</programlisting>" in result.stdout
    assert result.stdout.splitlines()[-1] == "1 page: 1 error, 0 warnings; formulas: 0 hold, 1 fail, 0 unread"


def test_github_and_sarif(run):
    annotations = run("check", "pages", "--format", "github").stdout.splitlines()
    assert len(annotations) == 3
    assert annotations[2].startswith(
        f"::error file=pages/fract.xml,line={FORMULA_LINE},title=formula/mismatch::"
    )
    log = json.loads(run("check", "pages", "--format", "sarif").stdout)
    (sarif,) = log["runs"]
    result = sarif["results"][2]
    assert log["version"] == "2.1.0"
    assert (
        sarif["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "formula/mismatch"
    )
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "pages/fract.xml"},
        "region": {"startLine": FORMULA_LINE},
    }


def test_a_baseline_from_writing_to_no_longer_needed(run, small_source):
    assert run("check", "pages", "--write-baseline", "known.json").returncode == 0
    assert run("check", "pages", "--baseline", "known.json", "--strict").returncode == 0
    write_page(small_source, "fract")
    lenient = run("check", "pages", "--baseline", "known.json")
    assert (lenient.returncode, "no longer needed" in lenient.stdout) == (0, True)
    assert run("check", "pages", "--baseline", "known.json", "--strict").returncode == 1
    assert run("check", "pages", "--baseline", "absent.json").returncode == 2


def test_verify(run):
    result = run("verify", "pages", "--format", "json")
    right, wrong = json.loads(result.stdout)["formulas"]
    assert result.returncode == 1
    assert (right["page"], right["status"], right["samples"] >= 10_000) == ("ceil", "holds", True)
    assert (wrong["name"], wrong["line"], wrong["status"]) == ("fract", FORMULA_LINE, "fails")
    assert wrong["counterexample"].keys() == {"inputs", "documented", "emulated"}
    assert run("verify", "pages/ceil.xml").returncode == 0


@pytest.mark.parametrize("command", ["check", "verify"])
def test_a_path_with_no_page_does_not_pass(run, small_source, command):
    (small_source / "notes.txt").write_text("not a page")
    assert run(command, "pages/absent.xml").returncode == 2
    assert run(command, "pages/notes.txt").returncode == 2
