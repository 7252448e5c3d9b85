"""The shared pages that have one known mistake each, and the right pages that look like mistakes."""

import json
from pathlib import Path

import pytest

from refgen.model import Severity
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions

LIST = Path(__file__).resolve().parents[3] / "shared/cases/pages/cases.jsonl"
CASES = list(map(json.loads, LIST.read_text(encoding="utf-8").splitlines())) if LIST.exists() else []


def reported(folder, prefixes, with_notes):
    found = check_paths([folder], JobOptions()).diagnostics
    return {
        (each.rule, each.message.replace(str(folder), ""))
        for each in found
        if each.rule.startswith(tuple(prefixes)) and (with_notes or each.severity is not Severity.NOTE)
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["case"])
def test_the_case_is_judged_rightly(case):
    folder = LIST.parent / case["case"]
    if case["expect"] == "clean":
        assert reported(folder / "sound", ["formula/", "example/", "text/"], False) == set(), case["why"]
    else:
        sound, faulty = (
            reported(folder / d, case["rules"], case["expect"] == "reported") for d in ("sound", "faulty")
        )
        assert faulty - sound, case["why"]
