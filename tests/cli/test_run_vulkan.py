"""`refgen run` on what Vulkan's shaders have: sets, constants, includes, sized types and printing."""

import json
import re

import numpy as np
import pytest

SETS = """#version 450
layout(local_size_x = 2) in;
layout(set = 0, binding = 3) readonly buffer Given { float given[]; };
layout(set = 2, binding = 3) buffer Doubled { float doubled[]; };
void main() { doubled[gl_LocalInvocationIndex] = 2.0 * given[gl_LocalInvocationIndex + 1u]; }
"""
CONSTANTS = """#version 450
layout(local_size_x_id = 0) in;
layout(constant_id = 5) const float STEP = 0.5;
layout(binding = 0) buffer Ramp { float ramp[]; };
void main() { ramp[gl_LocalInvocationIndex] = STEP * float(gl_LocalInvocationIndex + 1u); }
"""


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    np.save("in.npy", np.arange(8, dtype=np.float32))

    def run_shader(source, arguments):
        (tmp_path / "a.comp").write_text(source, encoding="utf-8")
        return cli("run", "a.comp", *arguments.split())

    return run_shader


def test_a_binding_is_told_apart_by_its_set(run):
    result = run(SETS, "--groups 1 --buffer 0.3=in.npy --save 2.3=out.npy")
    assert result.returncode == 0
    assert np.load("out.npy").tolist() == [2, 4]


@pytest.mark.parametrize("options", ["--buffer 3=in.npy", "--buffer 0.3=in.npy --save 3=out.npy"])
def test_a_binding_that_two_sets_share_is_refused(run, options):
    result = run(SETS, f"--groups 1 {options}")
    assert result.returncode == 2
    assert "could mean the buffer Given (binding 0.3) or the buffer Doubled (binding 2.3)" in result.stderr


def test_push_constants_do_not_share_binding_zero(run):
    source = """#version 450
        layout(local_size_x = 1) in;
        layout(binding = 0) uniform Table { vec2 table; };
        layout(push_constant) uniform Push { vec2 pushed; };
        layout(binding = 1) buffer Seen { vec4 seen; };
        void main() { seen = vec4(table, pushed); }"""
    result = run(source, "--groups 1 --buffer 0=in.npy --uniform pushed=vec2(7)")
    assert result.stdout.startswith("seen = vec4(0.0, 1.0, 7.0, 7.0)\n")


def test_blocks_at_one_binding_share_their_memory(run):
    source = """#version 450
        layout(local_size_x = 1) in;
        layout(binding = 0) buffer Words { uint words[]; };
        layout(binding = 0) buffer Pairs { uvec2 pairs[]; };
        void main() { words[1] = 5u; pairs[0].x = pairs[0].y + 1u; }"""
    assert run(source, "--groups 1").stdout.startswith("words = uint[2](6u, 5u)\n")
    assert run(source, "--groups 1 --buffer Pairs=zeros:2").stdout.startswith(
        "words = uint[4](6u, 5u, 0u, 0u)\n"
    )


@pytest.mark.parametrize("given", ["", "--image 0=zeros:2x1", "--image source=zeros:2x1"])
def test_images_at_one_binding_share_their_memory(run, given):
    source = """#version 450
        layout(local_size_x = 2) in;
        layout(binding = 0, r32f) readonly uniform image2D source;
        layout(binding = 0, FORMAT) writeonly uniform image2D target;
        void main() {
            int x = int(gl_LocalInvocationIndex);
            imageStore(target, ivec2(x, 0), imageLoad(source, ivec2(1 - x, 0)) + 1.0);
        }"""
    result = run(source.replace("FORMAT", "r32f"), f"--groups 1 {given}")
    assert "a.comp:7: error race: this writes texel (0, 0) of target" in result.stderr
    if given:
        result = run(source.replace("FORMAT", "rgba8"), f"--groups 1 {given}")
        assert "a.comp:4: note: the image target (binding 0) has another type or format" in result.stderr


def test_missing_coherence_within_a_workgroup_is_a_note(run):
    source = """#version 450
        layout(local_size_x = 2) in;
        layout(binding = 0) buffer Pair { uint pair[2], swapped[2]; };
        void main() {
            uint i = gl_LocalInvocationIndex;
            pair[i] = i; memoryBarrierBuffer(); barrier();
            swapped[i] = pair[1u - i];
        }"""
    result = run(source, "--groups 1")
    assert result.returncode == 0
    assert re.search(r"a.comp:7: note: this reads pair\[1\].*\n  declare the buffer coherent", result.stderr)


def test_a_constant_that_is_left_at_its_default_gets_a_note(run):
    result = run(CONSTANTS, "--groups 1 --constant 0=3")
    assert result.stdout.startswith("ramp = float[3](0.5, 1.0, 1.5)\n")
    assert re.findall("a.comp:(.): note: the specialization constant (.*):", result.stderr) == [
        ("3", "STEP has its default value, 0.5")
    ]


@pytest.mark.parametrize(
    ("constant", "message"),
    [("4=1", "no such ID; it has 0 (local_size_x), 5 (STEP)"), ("STEP=1", "where ID is the number")],
)
def test_a_constant_that_the_shader_lacks_is_refused(run, constant, message):
    result = run(CONSTANTS, f"--groups 1 --constant {constant}")
    assert (result.returncode, message in result.stderr) == (2, True)


def test_a_race_with_an_included_file_names_both_files(run, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib" / "peek.glsl").write_text("shared uint s[2];\n\nuint peek(uint i) { return s[i]; }\n")
    source = """#version 450
        layout(local_size_x = 2) in;
        #include "peek.glsl"
        void main() { s[gl_LocalInvocationIndex] = 1u; peek(1u); }"""
    result = run(source, "--groups 1 -I lib")
    assert result.returncode == 1
    assert re.match(r"lib.peek.glsl:3: error race: .* writes on line 4 of the shader", result.stderr)


def test_sized_types_are_stored_and_shown(run):
    source = """#version 450
        #extension GL_EXT_shader_explicit_arithmetic_types : require
        #extension GL_EXT_scalar_block_layout : require
        layout(local_size_x = 3) in;
        layout(scalar, binding = 0) buffer Bytes { i8vec3 bytes[]; };
        void main() { bytes[gl_LocalInvocationIndex] = i8vec3(gl_LocalInvocationIndex, 127, 128); }"""
    assert run(source, "--groups 1 --coverage --save 0=out.npy").returncode == 0
    expected = np.array([0, 127, -128, 1, 127, -128, 2, 127, -128], np.int8)
    np.testing.assert_array_equal(np.load("out.npy"), expected, strict=True)
    assert "i8vec3[3](i8vec3(0, 127, -128), " in run(source, "--groups 1").stdout


def test_each_invocation_that_reaches_a_print_prints(run):
    source = r"""#version 450
        #extension GL_EXT_debug_printf : require
        layout(local_size_x = 3) in;
        void main() {
            uint i = gl_LocalInvocationIndex;
            if (i > 0u) debugPrintfEXT("%u:\t%.1v2f\a\n", i, vec2(i, 0.5));
        }"""
    assert (
        run(source, "--groups 1").stdout
        == "1:\t1.0, 0.5\\x07\n2:\t2.0, 0.5\\x07\nRan 3 invocations: no faults.\n"
    )


def test_the_shared_cases(cli, shared):
    folder = shared / "cases" / "shaders"
    cases = map(json.loads, (folder / "cases.jsonl").read_text(encoding="utf-8").splitlines())
    cases = [case for case in cases if case["args"][0] == "run"]
    assert cases
    for case in cases:
        result = cli(*case["args"], cwd=folder)
        assert result.returncode == case["exit"], case
        assert re.search(case.get("says", ""), result.stdout + result.stderr), case
