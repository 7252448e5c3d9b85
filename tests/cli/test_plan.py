import json

import pytest
from click.testing import CliRunner

from refgen.cli import main

SHADER = """#version 430
// Füllt das Bild
// refgen:plan
#ifndef LOCAL_SIZE_X
#define LOCAL_SIZE_X 1
#define LOCAL_SIZE_Y 1
#endif
layout(local_size_x = LOCAL_SIZE_X, local_size_y = LOCAL_SIZE_Y) in;
layout(r32f, binding = 0) uniform image2D canvas;
void main() {
    for (int turn = 0; turn < REPEAT_X * REPEAT_Y; turn++) {
        ivec2 shift = ivec2(turn % REPEAT_X, turn / REPEAT_X) * ivec2(REPEAT_OFFSET_X, REPEAT_OFFSET_Y);
        imageStore(canvas, ivec2(gl_GlobalInvocationID.xy) + shift, vec4(1));
    }
}
"""
ONE_GROUP = ("64x64", "--max-groups", "1,1,1")


def plan(*arguments):
    return CliRunner().invoke(main, ["plan", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture
def shader(tmp_path):
    path = tmp_path / "fill.comp"
    path.write_bytes(SHADER.encode())
    return path


def test_json():
    assert json.loads(plan(*ONE_GROUP, "--json").stdout) == {
        "local_size": [32, 32, 1],
        "groups": [1, 1, 1],
        "repeat": [2, 2, 1],
        "repeat_offset": [32, 32, 1],
    }


def test_each_limit_is_heeded():
    result = plan("64X64×64", "--max-invocations", 16, "--max-size", "2, 64, 2", "--json")
    assert json.loads(result.stdout)["local_size"] == [2, 4, 2]


def test_text_shows_only_the_loops_and_the_guard_that_are_needed():
    repeated, guarded = plan("2048", "--max-groups", "1,1,1").stdout, plan("1920x1080").stdout
    assert "for (uint x = 0u; x < uint(REPEAT_X); x++)" in repeated
    assert (repeated.count("for ("), repeated.count("if (")) == (1, 0)
    assert "glDispatchCompute(60, 34, 1)" in guarded
    assert "uvec3(1920u, 1080u, 1u)" in guarded
    assert "for (" not in guarded


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("64x", "'64x' is not of the form"),
        ("1x2x3x4", "is not of the form"),
        ("1.5x2", "is not of the form"),
        pytest.param("9" * 5000, "is not of the form", id="thousands of digits"),
        ("0x64", "must be at least 1"),
        ("99999999999x1", "would overflow a uint"),
        ("8x8 --max-size 4,4", "--max-size"),
        ("8x8 --max-groups 1,0,1", "must be at least 1"),
        ("8x8 --max-invocations 0", "--max-invocations"),
        ("8x8 --shader absent.comp", "absent.comp"),
    ],
)
def test_bad_arguments(arguments, cause):
    result = plan(*arguments.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_a_repeated_marker_is_an_error_with_its_line(shader):
    shader.write_bytes(SHADER.encode() + b"// refgen:plan\n")
    result = plan("8x8", "--shader", shader)
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.startswith(f"{shader}:16: error: `// refgen:plan` is already on line 3")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
def test_a_shader_as_people_save_it(shader, encoding):
    clean = plan("8x8", "--shader", shader).stdout_bytes
    shader.write_bytes(SHADER.replace("\n", "\r\n").encode(encoding))
    assert plan("8x8", "--shader", shader).stdout_bytes == clean.replace(b"\n", b"\r\n")


def test_json_carries_the_shader(shader):
    printed = json.loads(plan("8x8", "--shader", shader, "--json").stdout)
    assert printed["shader"] == plan("8x8", "--shader", shader).stdout


def test_coverage_shows_the_pixels_that_a_wrong_offset_misses(cli, shader):
    planned = plan(*ONE_GROUP, "--shader", shader).stdout

    def coverage(source):
        shader.write_bytes(source.encode())
        return cli("run", shader, "--groups", "1,1,1", "--image", "0=zeros:64x64", "--coverage")

    assert coverage(planned).returncode == 0
    wrong = coverage(planned.replace("REPEAT_OFFSET_Y 32", "REPEAT_OFFSET_Y 2"))
    assert wrong.returncode == 1
    assert "1920 never written: (0, 34) to (63, 63)" in wrong.stdout
    assert "1920 written by several invocations: (0, 2) to (63, 31)" in wrong.stdout
