import json
import re

import pytest

LEGACY = """\
// Grüße
uniform sampler2D image;
void main() {
    gl_FragColor = texture2D(image, gl_FragCoord.xy);
}
"""


@pytest.fixture
def run(cli, tmp_path):
    (tmp_path / "old.frag").write_text(LEGACY, encoding="utf-8")
    return lambda *arguments: cli("scan", *arguments, cwd=tmp_path)


def test_json_has_the_promised_fields(run):
    result = run("old.frag", "--json")
    (entry,) = json.loads(result.stdout)["files"]
    promised = {
        "file": "old.frag",
        "stage": "fragment",
        "version": "1.10",
        "builtins": ["gl_FragColor", "gl_FragCoord", "texture2D"],
        "extensions": [],
        "minimum": {"glsl": "1.10", "essl": "1.00"},
        "unavailable": [],
    }
    assert (result.returncode, {key: entry[key] for key in promised}) == (0, promised)


def test_a_target_decides_the_exit_status(run):
    assert run("old.frag", "--target", "webgl1").returncode == 0
    result = run("old.frag", "--target", "webgl2")
    assert result.returncode == 1
    assert (
        "old.frag:4: error: texture2D is not in ESSL 3.00: it was removed in 3.00; use texture"
        in result.stdout
    )
    assert "only in fragment" in run("old.frag", "--target", "webgl1", "--stage", "vert").stdout


def test_a_stage_that_the_target_lacks_fails(run, tmp_path):
    (tmp_path / "empty.comp").write_text("void main() {}", encoding="utf-8")
    result = run("empty.comp", "--target", "webgl2")
    assert (result.returncode, result.stdout.splitlines()[-1]) == (
        1,
        "empty.comp: error: ESSL 3.00 has no compute shaders",
    )


def test_a_bad_file_does_not_stop_the_rest(run, tmp_path):
    (tmp_path / "bad.vert").write_text("void main() {\n  float x = ;\n}", encoding="utf-8")
    result = run("bad.vert", "old.frag", "--json")
    bad, good = json.loads(result.stdout)["files"]
    assert (result.returncode, bad["line"], good["stage"]) == (1, 2, "fragment")
    assert result.stderr.startswith("bad.vert:2: error: ")
    result = run("absent.vert", "old.frag")
    assert result.returncode == 2
    assert "absent.vert: error: " in result.stderr and "texture2D" in result.stdout


@pytest.mark.parametrize(
    ("option", "says"),
    [("--target=essl:2.00", "1.00, 3.00"), ("--target=metal", "webgl1"), ("--stage=pixel", "fragment")],
)
def test_a_bad_option_lists_the_good_ones(run, option, says):
    result = run("old.frag", option)
    assert result.returncode == 2
    assert says in result.stderr


def test_macros_from_the_command_line(run, tmp_path):
    (tmp_path / "a.vert").write_text("#if ON\nfloat y = F(1.0);\n#endif", encoding="utf-8")
    assert json.loads(run("a.vert", "-DON", "-D", "F=sin", "--json").stdout)["files"][0]["builtins"] == [
        "sin"
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_the_way_a_file_was_saved_changes_nothing(run, tmp_path, encoding):
    clean = run("old.frag", "--target", "webgl2").stdout
    (tmp_path / "old.frag").write_text(LEGACY, encoding=encoding, newline="\r\n")
    assert run("old.frag", "--target", "webgl2").stdout == clean


def test_includes_are_followed_within_the_shaders_folder(run, tmp_path):
    files = {
        "shaders/a.vert": '#include "lib/first.glsl"\n#include "../old.frag"\n#include <absent>\n'
        "mat2 y = inverse(FLIP(mat2(1)));",
        "shaders/lib/first.glsl": '#include "second.glsl"\n#include "first.glsl"\n#define FLIP transpose',
        "shaders/lib/second.glsl": "\n\nmat2 inverse(mat2 m) { return m * round(1.0); }",
    }
    (tmp_path / "shaders/lib").mkdir(parents=True)
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (entry,) = json.loads(run("shaders/a.vert", "--json").stdout)["files"]
    assert {each["name"]: each["lines"] for each in entry["uses"]} == {"round": [1], "transpose": [4]}
    assert entry["unread_includes"] == [{"line": 2, "name": "../old.frag"}, {"line": 3, "name": "absent"}]
    printed = run("shaders/a.vert", "--target", "webgl1").stdout
    assert "shaders/lib/second.glsl:3: error: round is not in ESSL 1.00" in printed
    assert "(included from shaders/a.vert:1)" in printed
    assert "a.vert:3: warning: absent was not read" in printed


@pytest.mark.parametrize(
    ("included", "cause"),
    [("/* open", "never closed"), ("float x = ;", "expected an expression"), (" " * 2**21, "limit of")],
    ids=["comment", "syntax", "size"],
)
def test_an_error_in_an_included_file_names_it(run, tmp_path, included, cause):
    (tmp_path / "a.vert").write_text('\n#include "b.glsl"', encoding="utf-8")
    (tmp_path / "b.glsl").write_text(included, encoding="utf-8")
    result = run("a.vert")
    assert result.returncode == 1
    assert result.stderr.startswith("b.glsl:1: error: ") and cause in result.stderr


def test_a_folder_gives_its_shaders_and_the_headers_that_none_includes(run, tmp_path):
    files = {
        "all/rays/a.rahit": '#include "../used.glsl"\n#include <far.glsl>\nvoid main() { terminateRayEXT; }',
        "all/used.glsl": "#extension GL_EXT_ray_tracing : require",
        "all/spare.glsl": "float y = sin(1.0);",
        "all/a.frag.spv": "\0",
        "all/.cache/b.frag": "?",
        "lib/far.glsl": "\nint n = gl_VertexID;",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    rays, spare = json.loads(run("all", "-I", "lib", "--target", "vulkan", "--json").stdout)["files"]
    assert (rays["builtins"], spare["builtins"]) == (["gl_VertexID", "terminateRayEXT"], ["sin"])
    (missing,) = rays["unavailable"]
    assert (missing["line"], missing["included"]) == (2, {"file": "lib/far.glsl", "line": 2})
    (tmp_path / "empty").mkdir()
    assert run("empty").returncode == 2


def test_the_shared_cases_agree(cli, shared):
    folder = shared / "cases/shaders"
    cases = map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines())
    for case in (case for case in cases if case["args"][0] == "scan"):
        result = cli(*case["args"], cwd=folder)
        assert result.returncode == case["exit"], case
        assert re.search(case.get("says", ""), result.stdout), case


def test_run_checks_a_ray_shader_and_refuses_it_by_name(cli, tmp_path):
    source = (
        "#version 460\n#extension GL_EXT_ray_tracing : require\nvoid main() { uvec3 id = gl_LaunchIDEXT; }"
    )
    (tmp_path / "a.rgen").write_text(source, encoding="utf-8")
    result = cli("run", "a.rgen", "--groups", "1", cwd=tmp_path)
    assert result.returncode == 1
    assert "run takes compute and fragment shaders, and this is a ray_generation shader" in result.stderr


def test_the_pragma_gives_the_stage_unless_the_option_does(run, tmp_path):
    source = "#version 450\n#pragma shader_stage(vertex)\nvoid main() { gl_FragDepth = 0.5; }"
    (tmp_path / "depth.glsl").write_text(source, encoding="utf-8")
    result = run("depth.glsl", "--target", "vulkan")
    assert result.returncode == 1
    assert "depth.glsl:3: error: gl_FragDepth is not in vertex shaders" in result.stdout
    assert run("depth.glsl", "--target", "vulkan", "--stage", "frag").returncode == 0


def test_json_has_what_the_language_lacks_and_the_notes(run, tmp_path):
    (tmp_path / "port.vert").write_text("#version 120\nattribute vec2 corner;", encoding="utf-8")
    result = run("port.vert", "--target", "essl:3.00", "--json")
    (entry,) = json.loads(result.stdout)["files"]
    assert result.returncode == 1
    assert [(each["line"], each["name"], each["replacement"]) for each in entry["unavailable"]] == [
        (2, "attribute", "in")
    ]
    assert [(each["line"], each["name"]) for each in entry["notes"]] == [(1, "#version 120")]
