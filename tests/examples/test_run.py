import io

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from refgen.examples.run import run_example
from refgen.model import Example
from tests.catalog import CATALOG

FIRST_LINE = 10
COMPUTE = "#version 450\nlayout(local_size_x = 2) in;\n"
WEBGL2 = "#version 300 es\nprecision highp float;\nuniform vec2 resolution;\nout vec4 color;\n"


def run(code, options=""):
    return run_example(Example("page.md", FIRST_LINE, code, tuple(options.split())), CATALOG)


def results(code, options=""):
    result, diagnostics = run(code, options)
    assert (result.ran, diagnostics) == (True, [])
    return [line.rpartition("=> ")[2] for line in result.code.splitlines() if "=>" in line]


def faults(code, options=""):
    return [(d.rule.removeprefix("example/"), d.line - FIRST_LINE + 1) for d in run(code, options)[1]]


def test_a_snippet_may_have_functions_and_uniforms():
    code = "uniform float k; // <= 1.5\nvec2 f(float x) { return vec2(x, k); }\nvec2 a = f(2.0); // =>"
    assert results(code) == ["vec2(2.0, 1.5)"]


def test_a_declaration_without_a_value_is_not_shown():
    assert results("float whole; modf(2.5, whole); // =>\nfloat a, b = 2.0; // =>") == ["0.5", "2.0"]
    assert faults("float a; // => 0.0") == [("no-value", 1)]
    assert faults("float a;\nfloat b = a; // => 0.0") == [("fault", 2)]


@pytest.mark.parametrize(
    ("statement", "stated", "right"),
    [
        ("float a = sqrt(0.5);", "0.707", True),
        ("float a = sqrt(0.5);", "0.70711", True),
        ("float a = sqrt(0.5);", "0.70712", False),
        ("float a = sqrt(0.5);", "0.7", False),
        ("float a = 1.26e-9;", "1.2e-9", False),
        ("float a = 16777218.0;", "16777216.0", False),
        ("double a = 1.0lf / 3.0lf;", "0.333333333333", True),
        ("vec2 a = vec2(1, 2);", "vec2(1.0, 2.0)", True),
        ("vec2 a = vec2(1, 2);", "vec2(1.0)", False),
        ("uint a = 255u;", "0xFFu", True),
        ("uint a = 255u;", "254", False),
        ("uint16_t a = pack16(u8vec2(1, 2));", "513", True),
        ("uint16_t a = pack16(u8vec2(1, 2));", "0x0102", False),
        ("int8_t a = int8_t(200);", "-56", True),
        ("uint64_t a = 1ul << 40;", "1099511627776", True),
        ("float16_t a = 0.1hf * 3.0hf;", "0.2998", True),
        ("float16_t a = 0.1hf * 3.0hf;", "0.31", False),
        ("bool a = 1 < 2;", "false", False),
        ("float a = uintBitsToFloat(0x7F800000u);", "inf", True),
        ("int a[2] = int[2](1, 2);", "1, 2", True),
        ("int a = 1;", "1, 1", False),
    ],
)
def test_a_stated_value_is_checked_and_a_wrong_one_is_not_printed(statement, stated, right):
    code = f"\n{statement} // => {stated}"
    assert faults(code) == ([] if right else [("mismatch", 2)])
    assert (run(code)[0].code == code) == right


def test_compute_lists_invocations_and_buffers():
    code = f"""{COMPUTE}layout(std430, binding = 0) buffer Data {{
        uint total; // <= 100 =>
        uint values[]; // <= 3, 1, 4, 1 =>
    }};
    layout(r32ui, binding = 0) uniform uimage2D seen; // <= 2x2: uvec4(texel.y) =>
    void main() {{
        uint i = gl_GlobalInvocationID.x;
        if (i == 1u) return;
        atomicAdd(total, values[i]);
        values[i] *= 2u; // =>
        imageAtomicAdd(seen, ivec2(0), 1u);
    }}"""
    assert results(code, "compute groups=2") == ["108u", "6, 1, 8, 2", "3, 0, 1, 1", "6, _, 8, 2"]


def test_vertex_inputs():
    code = "#version 330\nin float x; // <= 1, 2\nvoid main() {\nfloat y = x + 10.0 * gl_InstanceID; // =>\n}"
    assert results(code, "vertex vertices=2 instances=2") == ["1.0, 2.0, 11.0, 12.0"]


def test_fragment_inputs_and_mip_levels():
    code = f"""{WEBGL2}in vec2 uv; // <= gl_FragCoord.xy / resolution
    uniform sampler2D ramp; // <= 8x8 nearest: vec4(texel.xy, level, size.x)
    void main() {{
        color = texture(ramp, uv); // =>
    }}"""
    assert results(code, "fragment size=4x4 at=3,1") == ["vec4(3.0, 1.0, 1.0, 4.0)"]


def test_a_picture_has_its_bottom_row_last():
    code = WEBGL2 + "void main() { color = vec4(step(0.5, gl_FragCoord.xy / resolution), 0, 1); }"
    result, diagnostics = run(code, "fragment live size=2x2")
    picture = Image.open(io.BytesIO(result.picture))
    assert (diagnostics, result.live) == ([], True)
    assert [picture.getpixel(corner) for corner in [(0, 0), (1, 1)]] == [(0, 255, 0), (255, 0, 0)]


@pytest.mark.parametrize(
    ("code", "options", "expected"),
    [
        ("\nfloat a = nothing; // =>", "", ("invalid", 2)),
        ("\nfloat a = 1.0; // => one", "", ("invalid", 2)),
        ("\nuniform sampler2D t; // <= 0x4: vec4(0)", "", ("invalid", 2)),
        ("int a = 0; // =>\nwhile (true) a++;", "", ("invalid", 2)),
        ("float x = -1.0;\nfloat a = sqrt(x); // =>", "", ("fault", 2)),
        ("int a = 0;\nif (a > 0)\na = 2; // => 2", "", ("no-value", 3)),
        ("int a = 0; // <= 1", "", ("no-value", 1)),
        ("void main() { int a = 0; } // => 1", "geometry norun", ("no-value", 1)),
        ("uniform sampler2DMS t;\nvec4 a = texelFetch(t, ivec2(0), 0); // =>", "", ("not-emulated", 2)),
        ("", "compte", ("option", 0)),
        ("", "compute groups=0", ("option", 0)),
        ("", "compute live", ("option", 0)),
        ("", "fragment size=2x2 at=2,0", ("option", 0)),
        (WEBGL2 + "uniform float time;\nvoid main() {}", "fragment live", ("option", 5)),
    ],
)
def test_faults_have_their_line(code, options, expected):
    assert faults(code, options) == [expected]


PIECES = ["1", "2x2", ":", ",", "(", ")", "{", "}", "vec4(1)", "texel.x", "_", "=>", "<=", "1e999", "-", " "]
DECLARATIONS = [
    "uniform sampler2D a;",
    "uniform float a[2];",
    "in vec4 a;",
    "buffer B { int a[]; };",
    "int a = 1;",
]


@given(
    st.sampled_from(DECLARATIONS),
    st.sampled_from(["<=", "=>"]),
    st.lists(st.sampled_from(PIECES), max_size=5),
)
def test_any_comment_gives_a_result_or_a_diagnostic(declaration, arrow, pieces):
    result, diagnostics = run(f"{declaration} // {arrow} {''.join(pieces)}")
    assert result.ran or diagnostics


def test_a_stated_value_is_not_wrapped_to_fit_a_narrow_type():
    assert faults("uint8_t a = uint8_t(0); // => 256") == [("invalid", 1)]


@pytest.mark.parametrize(
    ("code", "options", "expected"),
    [
        ("uniform float k; // <= sqrt(-1.0)\nfloat a = k; // =>", "", [("invalid", 1)]),
        ("int a = 0; // => 1 / 0", "", [("invalid", 1)]),
        ("uniform sampler2D s; // <= 2x2: vec4(log(float(texel.x)))\nint a = 1; // =>", "", [("invalid", 1)]),
        (
            WEBGL2 + "void main() { float d = gl_FragCoord.x - 1.5; color = vec4(d / d); }",
            "fragment picture",
            [("fault", 1)],
        ),
    ],
)
def test_an_undefined_value_does_not_pass_for_a_number(code, options, expected):
    assert faults(code, options) == expected


def test_a_result_carries_its_errors():
    assert run("float a = 0.5; // => 0.5")[0].errors == ()
    wrong, (found,) = run("float a = 0.5; // => 0.25")
    assert (wrong.errors, wrong.caption) == ((found.message,), "Run by the emulator. It has an error.")


@pytest.mark.parametrize(
    ("between", "rule", "fix"),
    [
        ("barrier();", "example/fault", "call memoryBarrierBuffer() and then barrier()"),
        ("memoryBarrierBuffer(); barrier();", "example/possible-race", "declare the buffer coherent"),
    ],
)
def test_a_race_or_missing_coherence_has_its_fix_on_a_second_line(between, rule, fix):
    code = f"""{COMPUTE}buffer Pair {{ uint pair[2]; }};
        void main() {{ uint i = gl_LocalInvocationIndex; pair[i] = i; {between} i = pair[1u - i]; }}"""
    (diagnostic,) = run(code, "compute")[1]
    first, second = diagnostic.message.splitlines()
    assert (diagnostic.rule, diagnostic.line) == (rule, FIRST_LINE + 3)
    assert first.endswith("lines count from the start of the example")
    assert fix in second


def test_the_caption_says_that_a_fragment_shaders_writes_are_not_watched():
    code = "#version 450\nbuffer Data { uint last; };\nvoid main() { last = 1u; }"
    result, diagnostics = run(code, "fragment")
    assert (diagnostics, result.caption.endswith(" Races are not looked for.")) == ([], True)
