"""Scenes in comments, and ray tracing pipelines of several fences."""

import io
from pathlib import Path

import pytest
from PIL import Image

import refgen
from refgen.examples import run_examples
from tests.catalog import CATALOG

SCENE = "layout(binding = 0) uniform accelerationStructureEXT scene;"
WALL = "triangles(vec3(-1, -1, 2), vec3(-1, 9, 2), vec3(9, -1, 2))"
IN = "layout(location = 0) rayPayloadInEXT float p;"


def fence(words, declarations, body):
    head = "#version 460\n#extension GL_EXT_ray_tracing : require\n#extension GL_EXT_ray_query : require"
    return f"```glsl {words}\n{head}\n{declarations}\nvoid main() {{\n{body}\n}}\n```\n"


def generation(result="// =>", words="size=2x1", scene=WALL, miss="0u", far="100.0"):
    """The first launch hits the wall, and the second misses it."""
    declarations = f"{SCENE}  // <= {scene}\nlayout(location = 0) rayPayloadEXT float p;"
    ray = f"vec3(20u * gl_LaunchIDEXT), 1.0, vec3(0, 0, 1), {far}"
    body = f"p = 0.0;\ntraceRayEXT(scene, 0u, 0xFFu, 0u, 0u, {miss}, {ray}, 0);\nfloat r = p;  {result}"
    return fence(f"ray_generation {words}", declarations, body)


HIT, MISS = fence("closest_hit", IN, "p = gl_HitTEXT;"), fence("miss", IN, "p = -1.0;")


@pytest.fixture
def check(tmp_path):
    """The result of each example, and the rule, source line and message of each finding."""

    def examine(*parts):
        text = "\n".join(["# Note\n\nA note.\n", *parts])
        (tmp_path / "guides").mkdir(exist_ok=True)
        (tmp_path / "guides" / "note.md").write_text(text, encoding="utf-8")
        (page,) = refgen.load(tmp_path).pages
        results, found = run_examples(page, CATALOG)
        return list(results.values()), [(d.rule, text.split("\n")[d.line - 1], d.message) for d in found]

    return examine


def shown(result):
    return [line.rpartition("=> ")[2] for line in result.code.splitlines() if "=>" in line]


def test_fences_that_follow_ray_generation_are_its_pipeline(check):
    miss = fence("miss", IN, "p = -gl_RayTmaxEXT;  // =>")
    results, found = check(generation(), "Some words.\n", HIT, miss)
    assert (found, list(map(shown, results))) == ([], [["2.0, -100.0"], [], ["_, -100.0"]])
    assert all(result.ran and result.caption.startswith("Run by the emulator") for result in results)


@pytest.mark.parametrize("between", ["## More\n", "### More\n", "```glsl\nfloat x;\n```\n"])
def test_a_heading_or_another_example_ends_a_pipeline(check, between):
    results, found = check(generation(), HIT, between, MISS)
    assert (found, shown(results[0]), results[-1].ran) == ([], ["2.0, 0.0"], False)


def test_the_manuals_example_is_right(check):
    manual = (Path(__file__).parents[2] / "docs" / "rays.md").read_text(encoding="utf-8")
    results, found = check(manual.split("````")[1].removeprefix("markdown"))
    assert (found, [result.ran for result in results]) == ([], [True, True])


def test_a_pipeline_that_asks_for_nothing_is_only_type_checked(check):
    results, found = check(fence("ray_generation", "", ""), HIT, MISS)
    assert (found, [result.ran for result in results]) == ([], [False] * 3)


def test_a_wrong_result_and_a_fault_are_reported_in_their_own_fences(check):
    hit = fence("closest_hit", IN, "p = sqrt(-gl_HitTEXT);")
    _, found = check(generation(""), hit, fence("miss", IN, "p = 3.0;  // => _, 4.0"))
    assert [each[:2] for each in found] == [
        ("example/fault", "p = sqrt(-gl_HitTEXT);"),
        ("example/mismatch", "p = 3.0;  // => _, 4.0"),
    ]


def test_a_ray_whose_ends_are_swapped_fails_even_with_no_other_shader(check):
    _, [(rule, line, message)] = check(generation(far="0.5"))
    assert (rule, line[:11]) == ("example/fault", "traceRayEXT")
    assert "Tmin > Tmax" in message


@pytest.mark.parametrize("body", ["p = nothing;", "while (gl_RayTminEXT > 0.0) {}"])
def test_an_error_stays_in_its_fence_and_the_rest_do_not_count_as_run(check, body):
    results, found = check(generation(), HIT, fence("miss", IN, body))
    assert [result.ran for result in results] == [False] * 3
    assert [rule for rule, line, _ in found if line == body] == ["example/invalid"]
    assert any("nothing checks" in message for *_, message in found)


def test_a_shader_that_no_ray_reaches_is_not_labelled_as_run(check):
    results, found = check(generation(words=""), HIT, MISS)
    assert (found, results[2].ran) == ([], False)
    assert "No ray of its pipeline reaches it" in results[2].caption


def test_records_count_up_from_the_last_one_given(check):
    misses = [fence(words, IN, f"p = {value};") for words, value in (("miss record=2", 5.0), ("miss", 6.0))]
    assert [shown(check(generation(miss=index), *misses)[0][0]) for index in ("0u", "2u", "3u")] == [
        ["0.0, 0.0"], ["0.0, 5.0"], ["0.0, 6.0"]
    ]  # fmt: skip
    _, found = check(generation(""), MISS, fence("miss record=0", IN, ""))
    assert [rule for rule, _, message in found if "already has a miss" in message] == ["example/option"]


def test_depth_limits_recursion(check):
    again = fence(
        "closest_hit", SCENE + IN, "traceRayEXT(scene, 0u, 0u, 0u, 0u, 0u, vec3(0), 0.0, vec3(1), 1.0, 0);"
    )
    assert check(generation(words="depth=2"), again)[1] == []
    assert "past the pipeline's limit of 1" in check(generation(words="depth=1"), again)[1][0][2]


@pytest.mark.parametrize(
    ("stage", "declarations", "statement", "value"),
    [
        ("closest_hit", IN, "p = gl_HitTEXT;", "2.0"),
        ("any_hit", "hitAttributeEXT vec2 bary;", "vec2 b = bary;", "vec2(0.25, 0.25)"),
        ("miss", IN, "p = gl_WorldRayOriginEXT.z;", "-2.0"),
        ("intersection", "", "bool b = reportIntersectionEXT(1.5, 0u);", "true"),
        ("callable", "layout(location = 0) callableDataInEXT int n;", "n += 3;", "3"),
    ],
)
def test_a_shader_without_a_pipeline_runs_for_one_ray(check, stage, declarations, statement, value):
    (result,), found = check(fence(stage, declarations, f"{statement}  // =>"))
    assert (found, result.ran, shown(result)) == ([], True, [value])


def test_a_picture_has_row_0_at_the_top(check):
    image = "layout(binding = 0, rgba8) uniform writeonly image2D frame;"
    body = "imageStore(frame, ivec2(gl_LaunchIDEXT), vec4(gl_LaunchIDEXT, 1));"
    (result,), found = check(fence("ray_generation size=2x2 picture", image, body))
    picture = Image.open(io.BytesIO(result.picture))
    assert (found, picture.getpixel((1, 0)), picture.getpixel((0, 1))) == ([], (255, 0, 0), (0, 255, 0))
    assert check(fence("ray_generation picture", "", ""))[1][0][0] == "example/option"


def query(comments):
    body = """rayQueryEXT q; rayQueryInitializeEXT(q, scene, 0u, 2u, vec3(0), 0.0, vec3(0, 0, 1), 99.0);
        while (rayQueryProceedEXT(q)) {}
        float t = rayQueryGetIntersectionTEXT(q, true);  // =>"""
    return fence("compute vulkan", f"layout(local_size_x = 1) in;\n{SCENE}{comments}", body)


@pytest.mark.parametrize(
    ("comments", "t"),
    [
        (f"  // <= {WALL}, scale = vec3(1, 1, 3), translate = vec3(0, 0, 1)", "7.0"),
        (f"\n// <= {WALL}, transform = mat4x3(2.0), scale = vec3(2), translate = vec3(0, 0, 1)", "9.0"),
        (f"  // <= {WALL}, mask = 1\n// <= {WALL},\n// <=   translate = vec3(0, 0, 3)", "5.0"),
        (f"\n// <= nonopaque {WALL}\n// <= nonopaque {WALL}, force_opaque, scale = vec3(2)", "4.0"),
        ("\n// <= quads(vec3(-1, -3, 6), vec3(3, -3, 6), vec3(3, 1, 6), vec3(-1, 1, 6))", "6.0"),
    ],
)
def test_a_scene_has_an_instance_on_each_line(check, comments, t):
    (result,), found = check(query(comments))
    assert (found, shown(result)) == ([], [t])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("triangles(vec3(0), vec3(1))", "takes 3 points for each, but is given 2"),
        ("spheres(vec3(0))", "spheres is not one of"),
        ("triangles()", "expected"),
        (f"{WALL}, masc = 1", "did you mean mask?"),
        (f"{WALL}, mask = 1, mask = 2", "twice"),
        (f"{WALL}, mask = 300", "from 0 to 255"),
        (f"{WALL}, scale = vec3(0)", "invertible"),
        (f"{WALL}, boxes(vec3(0), vec3(1))", "not both"),
        ("mask = 1", "needs a geometry"),
    ],
)
def test_a_mistake_in_a_scene_is_reported_on_its_line(check, text, cause):
    _, [(rule, line, message)] = check(query(f"  // <= {WALL}\n// <= {text}"))
    assert (rule, line) == ("example/invalid", f"// <= {text}")
    assert cause in message
