import json
import os
import subprocess
import sys
from functools import partial

import pytest

from refgen.pipeline.fixing import revise
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from tests.checks.pages import page

RIGHT = page().replace("\n", "\r\n").rstrip().encode("latin-1")
WRONG = RIGHT.replace(b">float <", b">flaot <").replace(
    b"step(genDType)</entry>#newin40", b"stpe(genDType)</entry>#newin41"
)


@pytest.fixture
def path(tmp_path):
    (tmp_path / "my pages").mkdir()
    (tmp_path / "my pages/step.xml").write_bytes(WRONG)
    return tmp_path / "my pages/step.xml"


@pytest.fixture
def run(cli, path):
    return lambda *arguments, **options: cli(
        "check", "my pages", *arguments, cwd=path.parent.parent, **options
    )


def test_fix_edits_and_then_passes(run, path):
    result = run("--fix", "--strict")
    assert (result.returncode, result.stderr, path.read_bytes()) == (0, "Made 3 edits in 1 file\n", RIGHT)


def test_diff_changes_nothing_and_git_takes_it(path):
    with (path.parent.parent / "fix.patch").open("wb") as patch:
        command = [sys.executable, "-m", "refgen", "check", "my pages", "--diff"]
        status = subprocess.run(command, cwd=path.parent.parent, stdout=patch, check=False).returncode
    assert (status, path.read_bytes()) == (1, WRONG)
    subprocess.run(["git", "apply", "fix.patch"], cwd=path.parent.parent, check=True)
    assert path.read_bytes() == RIGHT


def test_what_is_turned_off_or_accepted_is_not_edited(run, path):
    run("--write-baseline", "old.json")
    assert (run("--fix", "--baseline", "old.json").returncode, path.read_bytes()) == (0, WRONG)
    (path.parent / "refgen.toml").write_text('[rules]\n"version/*" = "off"')
    run("--fix")
    assert path.read_bytes() == WRONG.replace(b"flaot", b"float")


@pytest.mark.skipif(os.name != "posix" or os.geteuid() == 0, reason="root may write any file")
def test_a_read_only_file_is_refused(run, path):
    path.chmod(0o444)
    result = run("--fix")
    assert (result.returncode, "read-only" in result.stderr, path.read_bytes()) == (2, True, WRONG)


def test_a_file_with_hard_links_is_left_alone(run, path):
    os.link(path, path.parent.parent / "other")
    result = run("--fix")
    assert (result.returncode, "hard links" in result.stderr, path.read_bytes()) == (1, True, WRONG)
    assert run("--diff").stdout == ""


@pytest.mark.skipif(os.name != "posix", reason="needs owners")
def test_a_file_that_would_change_hands_is_left_alone(path, monkeypatch):
    monkeypatch.setattr(os, "geteuid", lambda: path.stat().st_uid + 1)
    drafts = {}
    check = partial(check_paths, [path.parent], JobOptions(emulate=False, drafts=drafts))
    (revision,), _ = revise(check(), check, drafts)
    assert (revision.after, "owner" in revision.refusal) == (WRONG, True)


@pytest.mark.skipif(os.name != "posix" or os.geteuid() != 0, reason="only root may give a file away")
def test_the_owner_and_the_mode_are_kept(run, path):
    os.chown(path, 1234, 5678)
    path.chmod(0o640)
    run("--fix")
    status = path.stat()
    assert (path.read_bytes(), status.st_uid, status.st_gid, status.st_mode & 0o777) == (
        RIGHT,
        1234,
        5678,
        0o640,
    )


def test_json_and_sarif_carry_the_edit(run):
    column = WRONG.splitlines()[4].index(b"flaot") + 1
    found = json.loads(run("--format", "json").stdout)["diagnostics"][0]
    assert (found["line"], found["column"]) == (5, column)
    assert found["fix"] == {
        "line": 5,
        "column": column,
        "end_line": 5,
        "end_column": column + 5,
        "text": "float",
    }
    (fix,) = json.loads(run("--format", "sarif").stdout)["runs"][0]["results"][0]["fixes"]
    region = {"startLine": 5, "startColumn": column, "endLine": 5, "endColumn": column + 5}
    assert fix["artifactChanges"] == [
        {
            "artifactLocation": {"uri": "my%20pages/step.xml"},
            "replacements": [{"deletedRegion": region, "insertedContent": {"text": "float"}}],
        }
    ]


def test_missing_lists_the_targets_builtins_with_no_page(run):
    found = json.loads(run("--missing", "essl:1.00", "--format", "json").stdout)["diagnostics"]
    names = {each["message"].split()[0] for each in found if each["rule"] == "structure/missing-page"}
    assert {"sin", "gl_FragColor"} <= names
    assert not {"step", "sinh", "dFdx"} & names


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--missing", "glsl:9"], "GLSL has the versions"), (["--diff", "--fix"], "only prints")],
)
def test_a_bad_option(run, path, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, cause in result.stderr, path.read_bytes()) == (2, True, WRONG)
