import numpy as np
import pytest

from refgen.glsl.emulator import Coverage, Options, Resources, compile_shader, run_compute, run_fragment
from refgen.glsl.run.builtins.resources import StorageImage

HEAD = """#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_debug_printf : require
layout(local_size_x = 4) in; layout(rgba8) uniform image2D picture; shared float tile[4];
layout(std430, binding = 0) buffer Data { float data[4]; uint runs; };
void main() { uint id = gl_LocalInvocationIndex; float x = data[id];
"""
FIRST = HEAD.count("\n") + 1


def nan_notes(body, given=(1, 2, 0, 3), **options):
    resources = Resources(compile_shader(HEAD + body + "}", "compute"))
    memory = np.array([*given, 0], np.float32)
    resources.bind(resources.program.blocks[0], memory)
    run = run_compute(resources, options=Options(**options))
    notes = [note for note in run.notes if note.kind == "nan"]
    return [(note.line - FIRST, int(note.invocation[12]), note.message) for note in notes], memory


@pytest.mark.parametrize(
    ("body", "line", "invocation", "cause"),
    [
        ("float y = x / x;\ndata[id] = sin(y) + 1.0;", 0, 2, "this line makes a NaN from finite values"),
        ("\ndata[id] = normalize(vec2(x - 3.0)).y;", 1, 3, "normalize makes a NaN from finite values"),
        ("float y = 1.0 / x;\ndata[id] = y - y;", 1, 2, "from an infinity"),
        ("float y = x / x;\nif (isnan(y)) y = 1.0;\ndata[id] = y * (x - 2.0) / (x - 2.0);", 2, 1, "finite"),
        ("vec2 v = vec2(x / x, 1);\nv.y = (x - 1.0) / (x - 1.0);\ndata[id] = (v * 2.0).y;", 1, 0, "finite"),
        ("tile[id] = x / x; barrier();\ndata[id] = tile[3u - id];", 0, 2, "finite"),
        ("float y = x / x;\ndata[id] = subgroupAdd(y);", 0, 2, "finite"),
        ("double y = double(x) / double(x);\ndata[id] = float(float16_t(y) * 2.0hf);", 0, 2, "finite"),
        ("float y = x / x;\nimageStore(picture, ivec2(0), vec4(y));", 0, 2, "finite"),
        ("const float y = 0.0 / 0.0;\nif (id == 1u) data[id] = 2.0 * y;", 0, 1, "finite"),
    ],
)
def test_a_stored_nan_is_traced_to_where_it_was_made(body, line, invocation, cause):
    (note,), _ = nan_notes(body)
    assert note[:2] == (line, invocation)
    assert cause in note[2]


@pytest.mark.parametrize(
    ("body", "given"),
    [
        ("float y = x / x; data[id] = x == 0.0 ? 1.0 : y;", (1, 2, 0, 3)),
        ("tile[id] = x / x;", (1, 2, 0, 3)),
        ("data[id] = sqrt(subgroupAdd(x) * 2.0);", (1, np.nan, 0, 3)),
        ("data[id] = uintBitsToFloat(0x7fc00000u + id) + uintBitsToFloat(0x7fc00000u);", (1, 2, 0, 3)),
    ],
)
def test_a_nan_that_is_dropped_or_given_gets_no_note(body, given):
    assert nan_notes(body, given)[0] == []


def test_tracing_changes_no_result_and_prints_nothing_twice():
    body = 'atomicAdd(runs, 1u); debugPrintfEXT("%u", id); data[id] = (x + x) / x; atomicAdd(runs, 1u);'
    printed = []
    notes, traced = nan_notes(body, on_print=printed.append)
    none, plain = nan_notes(body, notes_values=False)
    assert (len(notes), none, printed) == (1, [], ["0", "1", "2", "3"])
    assert traced.tobytes() == plain.tobytes()


def test_tracing_leaves_coverage_alone():
    body = "imageStore(picture, ivec2(id, 0), vec4(0)); imageStore(picture, ivec2(id, 0), vec4(x / x));"
    resources = Resources(
        compile_shader(HEAD + body + "imageStore(picture, ivec2(id, 1), vec4(0)); }", "compute")
    )
    resources.set("picture", StorageImage(np.zeros((1, 2, 8, 4), np.float32), "rgba8"))
    coverage = Coverage(resources)
    run = run_compute(resources, coverage=coverage)
    (covered,) = coverage.results()
    assert "nan" in [note.kind for note in run.notes]
    assert (covered.unwritten.sum(), covered.contested.sum()) == (8, 0)
    assert resources.images[covered.item].on_store is None


def fragment_notes(version, code, body):
    output = "" if version == "100" else "out highp vec4 colour;"
    source = f"#version {version}\n{output}{code}\nvoid main() {{ highp float x = gl_FragCoord.x;\n{body}\n}}"
    run = run_fragment(Resources(compile_shader(source, "fragment")), 2, 1)
    return [(note.line, note.invocation, note.message) for note in run.notes]


def test_only_a_nan_in_a_pixel_that_is_drawn_counts():
    body = "colour = vec4(x - 1.5) / (x - 1.5);"
    assert fragment_notes("300 es", "", body)[0][:2] == (4, "pixel (1, 0)")
    assert fragment_notes("300 es", "", body + "if (x > 1.0) discard;") == []
    assert fragment_notes("300 es", "", body + "colour = vec4(1);") == []


@pytest.mark.parametrize(
    ("version", "code", "body", "message"),
    [
        (
            "300 es",
            "",
            "mediump float f = x * 2e4;",
            "f is given 30000.0, but mediump promises only -16384 to 16384",
        ),
        ("300 es", "precision mediump float;", "vec2 v = vec2(0); v.y -= x * 2e4;", "v is given -30000.0"),
        ("300 es", "", "lowp float f = x * 2.0;", "f is given 3.0, but lowp promises only -2 to 2"),
        (
            "300 es",
            "",
            "int i = int(x) * 32768;",
            "i is given 32768, but mediump promises only -32768 to 32767",
        ),
        ("300 es", "", "lowp uint u = 511u + uint(x);", "u is given 512, but lowp promises only 0 to 511"),
        ("100", "", "int i = int(x) * 1024;", "only -1023 to 1023"),
        (
            "300 es",
            "void f(highp float a, out highp float b) { b = a; }",
            "lowp float l; f(x * 2.0, l);",
            "l is",
        ),
        (
            "300 es",
            "struct S { highp float a; lowp float b; };",
            "S s = S(9.0, x * 2.0);",
            "s.b is given 3.0",
        ),
        (
            "300 es",
            "struct S { highp float a; lowp float b; };",
            "S s[1]; s[0].a = 9.0; s[0].b = x * 2.0;",
            "b is",
        ),
        ("300 es", "void f(lowp float p) {}", "f(x * 2.0);", "p is given 3.0"),
        ("300 es", "", "if (x > 1.0) { const mediump float far = 1e5; }", "far is given 100000.0"),
        ("300 es", "", "switch (int(x)) { case 1: const lowp int n = 300; int a[n]; }", "n is given 300"),
        ("300 es", "", "precision lowp float; float a[2]; a[1] = x * 2.0;", "a is given 3.0"),
    ],
)
def test_a_value_beyond_its_precision_gets_a_note(version, code, body, message):
    (note,) = fragment_notes(version, code, body)
    assert note[:2] == (4, "pixel (1, 0)")
    assert message in note[2]


@pytest.mark.parametrize(
    ("version", "code", "body"),
    [
        ("450", "", "mediump float f = x * 1e6;"),
        ("300 es", "precision mediump float;", "highp float f = x * 1e6; float g = f / 1e6;"),
        ("300 es", "precision highp int;", "int i = int(x * 1e6);"),
        ("300 es", "precision highp float;", "{ precision lowp float; } float f = x * 9.0;"),
        ("300 es", "", "lowp float f; if (x < 1.0) f = x * 2.0;"),
    ],
)
def test_other_values_get_none(version, code, body):
    assert fragment_notes(version, code, body) == []


def test_a_nan_is_traced_past_a_store_of_a_float_too_small_to_follow():
    source = """#version 460
#extension GL_EXT_float_e5m2 : require
layout(local_size_x = 1) in; buffer Data { floate5m2_t small; float zero, large; };
void main() { float nan = zero / zero; small = floate5m2_t(nan); large = nan; }"""
    (note,) = run_compute(Resources(compile_shader(source, "compute"))).notes
    assert (note.kind, note.line) == ("nan", 4)
