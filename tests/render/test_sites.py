"""Whole sites, from their sources."""

import os
import re
import statistics
from pathlib import Path

import pytest

from refgen.bundled import PAGES
from refgen.facts.names import Facts
from refgen.facts.version_rows import completed
from refgen.pipeline.checking import emulate
from refgen.render.environment import ASSETS, Templates
from refgen.render.renderer import Renderer
from refgen.source import load
from tests.catalog import CATALOG
from tests.render.helper import faults, render

SNAPSHOT = Path(__file__).parent / "snapshot"
PLACEHOLDER = re.compile(rb"#(newin|extin|never|(ES)?(VAR|FUNC)TABLE)\w*#|\$(examples|pipelinestall)")


@pytest.mark.parametrize("name", ["fold.html", "unfold.html", "origami.html"])
def test_snapshot(name):
    rendered = render(*load(SNAPSHOT / "source", CATALOG).pages)[name].decode()
    if os.environ.get("REFGEN_UPDATE_SNAPSHOTS"):
        (SNAPSHOT / name).write_text(rendered, encoding="utf-8", newline="\n")
    expected = (SNAPSHOT / name).read_text(encoding="utf-8")
    assert rendered == expected, "if the change is meant, run again with REFGEN_UPDATE_SNAPSHOTS=1"


def ticks(table, columns):
    return {
        (row.line, at) for row in table.rows for at, yes in enumerate(row.supported[: len(columns)]) if yes
    }


def check_site(source):
    facts = Facts(CATALOG)
    reference = load(source, CATALOG)
    files = render(*reference.pages)
    assert len(reference.pages) > 150
    assert faults(files) == []
    assert [name for name, content in files.items() if PLACEHOLDER.search(content)] == []
    names = {name.text for page in reference.pages for name in page.names if name.text.isidentifier()}
    written = {file.casefold() for file in files}  # `textureQueryLOD` shares the file of `textureQueryLod`
    for name in names:
        has_twin = sum(other.casefold() == name.casefold() for other in names) > 1
        assert f"{name}.html" in files or (has_twin and f"{name}.html".casefold() in written), name
    for page in reference.pages:
        shown = [completed(table, facts).table for table in page.version_tables]
        for stated, table in zip(page.version_tables, shown, strict=True):
            assert ticks(table, stated.columns) == ticks(stated, stated.columns), page.stem
        supported = sum(sum(row.supported) for table in shown for row in table.rows)
        assert files[f"{page.stem}.html"].decode().count("✔") == supported, page.stem


def test_the_bundled_pages():
    check_site(PAGES)


@pytest.mark.parametrize("corpus", ["khronos-2012", "khronos-gl4", "docs-gl"])
def test_a_corpus(shared, corpus):
    check_site(shared / "corpora" / corpus)


def test_the_median_page_with_its_styles_and_scripts_is_under_50_kb():
    reference = load(PAGES, CATALOG)
    renderer = Renderer(reference, CATALOG)
    assets = {name: len(Templates().asset(name).encode()) for name in ASSETS if not name.endswith(".svg")}

    def weight(page):
        html = renderer.page_files(page, emulate(page, CATALOG))[f"{page.stem}.html"]
        return len(html) + sum(size for name, size in assets.items() if f"assets/{name}".encode() in html)

    assert statistics.median(map(weight, reference.pages[::12])) < 50_000


def test_the_bytes_do_not_depend_on_hash_order(cli, tmp_path):
    def build(seed):
        out = tmp_path / seed
        options = ["--no-emulate", "--base-url", "https://example.org/"]
        result = cli(
            "build", PAGES / "legacy", "-o", out, *options, env=os.environ | {"PYTHONHASHSEED": seed}
        )
        assert result.returncode == 0, result.stderr
        return {path.relative_to(out): path.read_bytes() for path in out.rglob("*.*")}

    assert build("1") == build("2")
