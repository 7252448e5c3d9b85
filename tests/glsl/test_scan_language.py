"""What a scan says of a shader's #version, its stage and the parts of the language that it uses."""

from pathlib import Path

import pytest

from refgen.glsl.check.dialect import Dialects
from refgen.glsl.check.entry import survey_shader
from refgen.glsl.check.verdict import unavailable
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.preprocess import preprocess
from refgen.tools.scan import scan
from refgen.tools.scan.files import shader_stage
from tests.catalog import CATALOG
from tests.glsl.test_scan import missing


def notes(source, target):
    result = scan(source, CATALOG, "fragment", CATALOG.target(target))
    assert not result.fails
    return [f"{each.line}: {each.message}" for each in result.notes]


@pytest.mark.parametrize(
    ("source", "target", "expected"),
    [
        ("#version 310 es", "webgl2", "1: #version 310 es is not in WebGL 2 > #version 300 es"),
        ("// ramp\n#version 120", "webgl1", "2: #version 120 is not in WebGL 1 > #version 100"),
        ("#version 400", "glsl:3.30", "1: #version 400 is not in GLSL 3.30 > #version 330"),
        ("#version 300 es", "vulkan", "1: #version 300 es is not in Vulkan > #version 460"),
        ("varying vec2 uv;", "webgl2", "1: varying is not in ESSL 3.00: it was removed in 3.00 > in or out"),
        ("uniform sampler2DRect tiles;", "vulkan", "1: sampler2DRect is not in Vulkan"),
        ("subroutine float Wave(float t);", "vulkan", "1: subroutine is not in Vulkan"),
        ("uniform float time;", "vulkan", "1: the uniform time, outside a block, is not in Vulkan"),
        (
            "layout(packed) uniform B { int n; };",
            "webgl2",
            "1: the layout qualifier packed is not in WebGL 2",
        ),
        ("float half;", "webgl1", "1: half is a reserved word in WebGL 1, so it cannot be a name"),
        ("half3 a; half b;", "webgl1", "1: half is a reserved word in WebGL 1, so it cannot be a name"),
        (
            "void f() {\n while (true) {} }",
            "webgl1",
            "2: a while or do loop is not in WebGL 1: it needs ESSL 3.00",
        ),
        (
            "int f() { return A % B; }",
            "webgl1",
            "1: an integer operator is not in ESSL 1.00: it needs ESSL 3.00",
        ),
        (
            "float f() { return 2; }",
            "webgl1",
            "1: an implicit conversion from int to float is not in ESSL 1.00",
        ),
        (
            "#extension GL_OES_standard_derivatives : require",
            "webgl2",
            "1: the required extension GL_OES_standard_derivatives is not in WebGL 2",
        ),
        (
            "void f() { gl_FragData[0] = gl_FragData[1]; }",
            "webgl1",
            "1: gl_FragData past its first element is not in ESSL 1.00",
        ),
        (
            "#version 100\nvoid main() { round(0.5); }",
            "webgl2",
            "2: round is not in ESSL 1.00: it needs ESSL 3.00",
        ),
        ("#version 330\nuniform dvec2 far;", "glsl:4.60", "2: dvec2 is not in GLSL 3.30: it needs GLSL 4.00"),
    ],
)
def test_says_what_the_language_lacks(source, target, expected):
    (found,) = missing(source, "fragment", target)
    assert found.startswith(expected)


def test_a_version_that_is_no_error_gets_at_most_a_note():
    assert notes("#version 330", "essl:3.00") == [
        "1: #version 330 is GLSL; the shader was checked as ESSL 3.00"
    ]
    assert notes("#version 330", "glsl:4.60") == notes("#version 310 es", "vulkan") == []
    assert notes("#version 100\nvarying vec2 uv;", "webgl2") == [
        "2: varying is not in ESSL 3.00: it was removed in 3.00; it passes under #version 100"
    ]


def test_an_extension_gives_a_feature_from_its_line_on():
    source = "#version 330\ndouble a;\n#extension GL_ARB_gpu_shader_fp64 : enable\ndouble b;"
    assert [each[:9] for each in missing(source, "fragment", "glsl:3.30")] == ["2: double"]


def test_an_extension_that_is_not_described_may_give_a_feature_but_undoes_no_refusal():
    source = "#extension GL_ACME_wide_shader : enable\n"
    assert notes(source + "int odd = 7 % 2;", "glsl:1.20") == [
        "2: an integer operator was not checked: it may come with GL_ACME_wide_shader"
    ]
    assert missing(source + "int odd = 7 % 2;", "fragment", "webgl1")
    assert missing(source + "subroutine void Step();", "fragment", "vulkan")
    assert missing(source + "uniform float time;", "fragment", "vulkan")


def test_unknown_names_are_taken_to_suit():
    source = """
        float scale = BASE * 2.0;
        void main() {
            Light lights[COUNT];
            for (int i = FIRST; i < COUNT; i += stride()) gl_FragColor += shade(lights[i + OFFSET], 1) * 2;
        }"""
    assert missing(source, "fragment", "webgl1") == []


def test_one_survey_answers_for_any_lines_and_any_target():
    source = "int odd(int n) { return n % 2; }\nfloat soft(float x) { return fwidth(x); }\nvoid idle() {}"
    text = preprocess(source, CATALOG, default_version="4.60")
    survey = survey_shader(text, CATALOG, None, Dialects(text, CATALOG))

    def lacks(target, line):
        uses = [each for each in survey.uses if each[0] == line]
        return [each.name for each in unavailable(uses, CATALOG.target(target), CATALOG)]

    assert [lacks("webgl1", line) for line in (1, 2, 3)] == [["an integer operator"], ["fwidth"], []]
    assert [lacks("webgl2", line) for line in (1, 2, 3)] == [[], [], []]


def stage(source, file="a.glsl"):
    return shader_stage(preprocess(source, CATALOG), Path(file), CATALOG)


def test_the_pragma_names_the_stage_as_in_glslc():
    words = "vertex tesscontrol tesseval geometry fragment compute task mesh"
    words += " raygen intersect anyhit closest miss callable"
    assert [stage(f"#pragma shader_stage({word})") for word in words.split()] == list(CATALOG.stages)
    assert stage("#pragma shader_stage( fragment )", "a.vert") == "fragment"
    assert stage("#if 0\n#pragma shader_stage(compute)\n#endif", "a.vert") == "vertex"
    assert stage("// #pragma shader_stage(compute)") is None


@pytest.mark.parametrize(("second", "cause"), [("pixel", "names no stage"), ("compute", "contradicts")])
def test_a_bad_pragma_is_an_error(second, cause):
    with pytest.raises(GlslError, match=cause) as raised:
        stage(f"#pragma shader_stage(vertex)\n#pragma shader_stage({second})")
    assert raised.value.line == 2
