"""A project as `refgen init` starts it, and as its author goes on."""

import json
from pathlib import Path

import pytest

import refgen
from refgen.checks import check_alone
from refgen.pipeline.jobs import check_paths
from refgen.pipeline.options import JobOptions
from refgen.scaffold import project_files
from refgen.scaffold.skeleton import page_files
from refgen.source import load
from tests.catalog import CATALOG
from tests.pipeline.pages import files_in


@pytest.fixture
def project(tmp_path):
    for name, content in project_files().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return tmp_path


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def append(path, text):
    path.write_text(path.read_text(encoding="utf-8") + text, encoding="utf-8")


def rules(project):
    return {found.rule for found in refgen.check(project / "xml")}


def test_init_passes_at_once_and_overwrites_nothing(cli, tmp_path):
    assert cli("init", "acme", cwd=tmp_path).returncode == 0
    built = cli("build", "--strict", cwd=tmp_path / "acme")
    assert (built.returncode, "1 hold" in built.stdout) == (0, True), built.stderr
    page = (tmp_path / "acme/site/smootherstep.html").read_text(encoding="utf-8")
    assert "<figure" in page and "0.00856" in page
    assert "smootherstep" in json.loads(cli("export", cwd=tmp_path / "acme").stdout)["builtins"]

    (tmp_path / "acme/xml/smootherstep.md").unlink()
    before = files_in(tmp_path)
    again = cli("init", "acme", cwd=tmp_path)
    assert (again.returncode, "refgen.toml" in again.stderr) == (2, True)
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("file", "old", "new", "rule"),
    [
        ("shaders/ease.glsl", "15.0", "14.0", "formula/mismatch"),
        ("shaders/ease.glsl", "(float t)", "(float t, int n)", "prototype/no-such-overload"),
        ("shaders/ease.glsl", "float t", "flaot t", "library/invalid"),
        ("xml/smootherstep.xml", "10.0 * u", "11.0 * u", "formula/mismatch"),
        ("xml/smootherstep.xml", "<paramdef>float", "<paramdef>flaot", "prototype/unknown-type"),
        ("xml/smootherstep.md", "=> 0.5", "=> 0.6", "example/mismatch"),
    ],
)  # fmt: skip
def test_a_change_that_makes_the_page_wrong_is_found(project, file, old, new, rule):
    warm = JobOptions()
    assert check_paths([project / "xml"], warm).diagnostics == ()
    edit(project / file, old, new)
    assert rule in {found.rule for found in check_paths([project / "xml"], warm).diagnostics}


def test_a_library_that_does_not_compile_stops_the_build_at_its_line(cli, project):
    edit(project / "shaders/ease.glsl", "clamp", "clmap")
    result = cli("build", cwd=project)
    assert result.returncode == 1
    assert "shaders/ease.glsl:3: error library/invalid: clmap is not declared" in result.stderr
    assert not (project / "site").exists()


def test_no_include_leaves_the_project(project, tmp_path_factory):
    secret = tmp_path_factory.mktemp("outside") / "secret.glsl"
    secret.write_text("float secret() { return 1.0; }", encoding="utf-8")
    append(project / "shaders/ease.glsl", f'#include "../../{secret.parent.name}/secret.glsl"\n')
    assert rules(project) == {"library/invalid"}


def test_an_example_may_include_the_library_and_pass_it_a_sampler(project):
    append(project / "shaders/ease.glsl", "int width(float k, sampler2D s) { return textureSize(s, 0).x; }\n")
    code = (
        '#include "ease.glsl"\nuniform sampler2D picture;\nbool wide = width(1.0, picture) > 0;  // => true'
    )
    append(project / "xml/smootherstep.md", f"\n```glsl\n{code}\n```\n")
    assert rules(project) == set()


def test_a_catalog_file_adds_builtins(cli, project):
    edit(project / "refgen.toml", "[library]", '[library]\ncatalog = ["vendor.def"]')
    (project / "vendor.def").write_text("\nflaot sift(float x) | 1.10 | -\n", encoding="utf-8")
    assert "vendor.def:2: error library/catalog: unknown type flaot" in cli("check", cwd=project).stdout
    edit(project / "vendor.def", "flaot", "float")
    assert cli("new", "sift", cwd=project).returncode == 0
    assert "#newin11#" in (project / "xml/sift.xml").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", ["pulse", "step"])
def test_new_leaves_only_the_writing(cli, project, name):
    append(project / "shaders/ease.glsl", f"void {name}(float x, out vec2 y, int z[2]) {{ y = vec2(x); }}\n")
    assert cli("new", name, cwd=project).returncode == 0
    assert rules(project) == {"structure/unwritten"}
    again = cli("new", name, cwd=project)
    assert (again.returncode, "already documents" in again.stderr) == (2, True)


def test_the_quick_starts_comment_holds_until_its_function_changes(build):
    manual = (Path(__file__).parents[2] / "docs/quick-start.md").read_text(encoding="utf-8")
    code = manual.partition("```glsl\n")[2].partition("```")[0]
    site = build({"pulse.glsl": code})
    assert (site.found, site.verdicts) == ([], ["holds"])
    found = build({"pulse.glsl": code.replace("min(", "max(")}).found
    assert [rule for *_, rule in found] == ["formula/mismatch", "example/mismatch"]


def test_new_suggests_a_name(cli, project):
    result = cli("new", "smoothstpe", cwd=project)
    assert (result.returncode, "did you mean smoothstep?" in result.stderr) == (2, True)


def test_the_skeleton_of_every_builtin_is_right(tmp_path):
    for number, builtin in enumerate(CATALOG.everything()):
        files = page_files(builtin, CATALOG)
        (tmp_path / f"page{number}.xml").write_bytes(files[f"{builtin.name}.xml"])
    reference = load(tmp_path, CATALOG)
    found = [*reference.diagnostics, *(d for page in reference.pages for d in check_alone(page, CATALOG))]
    left = [f"{d.rule}: {d.message}" for d in found if d.rule != "structure/unwritten"]
    assert len(reference.pages) == len(CATALOG.names)
    assert [each for each in left if "no See Also" not in each] == []


@pytest.mark.parametrize(
    ("definition", "ten"),
    [
        ("const float TEN = 10.0;", "TEN"),
        ("#define TEN 10.0", "TEN"),
        ("#define TWICE(x) (2.0 * (x))", "TWICE(5.0)"),
    ],
)
def test_a_formula_can_use_the_constants_and_macros_of_the_library(project, definition, ten):
    append(project / "shaders/ease.glsl", definition + "\n")
    edit(project / "xml/smootherstep.xml", "10.0 * u", f"{ten} * u")
    assert rules(project) == set()
    edit(project / "xml/smootherstep.xml", f"{ten} * u", f"-{ten} * u")
    assert rules(project) == {"formula/mismatch"}


@pytest.mark.parametrize(
    "text", ["```\nfract(x) = x - #(x)\n```", "Thus $\\operatorname{fract}(x) = x - \\operatorname{#}(x)$."]
)
def test_an_equation_in_a_guide_is_run(project, text):
    guide = project / "xml/guides/wrapping.md"
    guide.parent.mkdir()
    for name, expected in (("floor", set()), ("ceil", {"formula/mismatch"})):
        guide.write_text(f"# Wrapping\n\nHow to wrap.\n\n## Units\n\n{text.replace('#', name)}\n")
        assert rules(project) == expected


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("```\nfract(x) = x - floor(x)\nfarct(x) = mod(x, 1.0)\n```", "formula/invalid"),
        ("On some days, $\\operatorname{fract}(x) = x$.", "formula/unread"),
    ],
)
def test_an_equation_in_a_guide_that_cannot_be_run_is_reported(project, text, rule):
    (project / "xml/guides").mkdir()
    (project / "xml/guides/wrapping.md").write_text(f"# Wrapping\n\nHow to wrap.\n\n## Units\n\n{text}\n")
    assert rules(project) == {rule}
