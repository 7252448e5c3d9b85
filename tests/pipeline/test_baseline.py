import json
import shutil

import pytest

from refgen.errors import RefgenError
from refgen.pipeline.baseline import apply_baseline, write_baseline
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from tests.checks import pages
from tests.pipeline.pages import write_page


def rules_left(baseline, *paths):
    findings = apply_baseline(baseline, check_paths(paths, JobOptions()), paths)
    return [diagnostic.rule for diagnostic in findings.diagnostics]


@pytest.fixture
def baseline(small_source):
    write_page(small_source, "fract", formula="x + floor(x)")
    path = small_source.parent / "baseline.json"
    assert write_baseline(path, check_paths([small_source], JobOptions())) == 1
    return path


def test_old_faults_stay_accepted_when_lines_move(baseline, small_source):
    page = small_source / "fract.xml"
    page.write_text(page.read_text().replace("<refentry ", "\n\n\n<refentry "))
    assert rules_left(baseline, small_source) == []


def test_the_checkout_may_move(baseline, small_source, tmp_path_factory):
    moved = shutil.copytree(small_source.parent, tmp_path_factory.mktemp("elsewhere") / "checkout")
    assert rules_left(moved / baseline.name, moved / small_source.name) == []


def test_another_fault_in_the_same_place_is_new(baseline, small_source):
    write_page(small_source, "fract", formula="x * floor(x)")
    assert rules_left(baseline, small_source) == ["formula/mismatch", "structure/stale-baseline"]


def test_a_second_copy_of_an_old_fault_is_new(baseline, small_source):
    write_page(
        small_source,
        "fract",
        formula="x + floor(x)</programlisting>\n<programlisting>fract(x) = x + floor(x)",
    )
    assert rules_left(baseline, small_source) == ["formula/mismatch"]


def test_an_unneeded_entry_is_reported_at_its_line(baseline, small_source):
    write_page(small_source, "fract")
    (stale,) = apply_baseline(baseline, check_paths([small_source], JobOptions()), [small_source]).diagnostics
    assert (stale.rule, stale.file) == ("structure/stale-baseline", str(baseline))
    assert "fract.xml" in baseline.read_text().splitlines()[stale.line - 1]


def test_entries_of_files_that_were_not_checked_are_not_stale(baseline, small_source):
    assert rules_left(baseline, small_source / "ceil.xml") == []


def test_a_reworded_message_still_matches(baseline, small_source):
    document = json.loads(baseline.read_text())
    document["entries"][0]["message"] = "as an older release put it"
    baseline.write_text(json.dumps(document))
    assert rules_left(baseline, small_source) == []


def test_a_released_message_matches_after_its_file_has_changed(tmp_path):
    (tmp_path / "step.xml").write_text(
        pages.page(rows=[*pages.STEP_ROWS, ("step(sampler2D)", "#newin11#")]), encoding="utf-8"
    )
    message = "the row dates step(sampler2D), which exists in no version"
    entry = {
        "file": "step.xml",
        "rule": "version/no-such-overload",
        "message": message,
        "line": 1,
        "digest": "old",
    }
    (tmp_path / "old.json").write_text(json.dumps({"baseline_version": 1, "entries": [entry]}))
    assert rules_left(tmp_path / "old.json", tmp_path) == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_saved_on_windows(baseline, small_source, encoding):
    baseline.write_text(baseline.read_text(), encoding=encoding, newline="\r\n")
    assert rules_left(baseline, small_source) == []


def test_an_unreadable_page_cannot_be_accepted(baseline, small_source):
    (small_source / "broken.xml").write_text("<refentry>")
    write_baseline(baseline, check_paths([small_source], JobOptions()))
    assert [rule.partition("/")[0] for rule in rules_left(baseline, small_source)] == ["xml"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b'{\n"entries": [', ":2: the baseline is not valid JSON"),
        (b"[]", "not a refgen baseline"),
        (b"\xff\xfe\xfd", "not a refgen baseline"),
        (b'{"baseline_version": 1, "entries": [{}]}', "not a refgen baseline"),
        (b'{"baseline_version": 2}', "newer refgen"),
    ],
)
def test_bad_baselines(baseline, small_source, content, message):
    baseline.write_bytes(content)
    with pytest.raises(RefgenError, match=message):
        rules_left(baseline, small_source)
