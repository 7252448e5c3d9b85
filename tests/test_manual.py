"""The manual keeps up with the program. REFGEN_UPDATE_SNAPSHOTS=1 rewrites the table of rules."""

import doctest
import os
import re
from pathlib import Path

import click
import pytest

from refgen.checks import RULES
from refgen.cli import COMMANDS, main
from refgen.glsl import limits as glsl_limits
from refgen.source import limits as source_limits

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FAMILIES = (
    "xml",
    "library",
    "comment",
    "structure",
    "link",
    "prototype",
    "version",
    "text",
    "formula",
    "example",
    "figure",
)
TABLE_HEAD = "| Rule | Default | Reports |\n|---|---|---|\n"


def test_every_rule_is_listed():
    path = ROOT / "docs/rules.md"
    rules = sorted(RULES.values(), key=lambda rule: (FAMILIES.index(rule.name.partition("/")[0]), rule.name))
    rows = "".join(f"| `{rule.name}` | {rule.severity} | {rule.description} |\n" for rule in rules)
    current = path.read_text(encoding="utf-8").partition(TABLE_HEAD)[0] + TABLE_HEAD + rows
    if os.environ.get("REFGEN_UPDATE_SNAPSHOTS"):
        path.write_text(current, encoding="utf-8")
    assert all(rule.description for rule in rules)
    assert path.read_text(encoding="utf-8") == current, "run this test with REFGEN_UPDATE_SNAPSHOTS=1"


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_is_listed(name):
    manual = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
    (row,) = [line for line in manual.splitlines() if line.startswith(f"| `refgen {name} ")]
    options = [p for p in main.get_command(click.Context(main), name).params if isinstance(p, click.Option)]
    assert [option.opts for option in options if not any(flag in row for flag in option.opts)] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"))
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert page.name == "README.md" or f"docs/{page.name}" in (ROOT / "README.md").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["python.md", "rays.md"])
def test_the_python_example_is_true(monkeypatch, name):
    monkeypatch.chdir(ROOT)
    failed, tried = doctest.testfile(str(ROOT / "docs" / name), module_relative=False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


@pytest.mark.parametrize("module", [glsl_limits, source_limits], ids=["shaders", "pages"])
def test_every_limit_is_stated(module):
    manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8")

    def is_stated(number):
        forms = [f"{number:,}", f"{number / 2**10:g} Ki", f"{number / 2**20:g} Mi"]
        return any(re.search(rf"(?<![\d,]){re.escape(form)}(?!,?\d)", manual) for form in forms)

    limits = {
        name: value for name, value in vars(module).items() if name[:4] == "MAX_" and type(value) is int
    }
    assert limits
    assert [name for name, value in limits.items() if not is_stated(value)] == []
