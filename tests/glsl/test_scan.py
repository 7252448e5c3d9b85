import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from refgen.glsl.errors import GlslError
from refgen.tools import scan as scanning
from refgen.tools.scan.files import stage_of
from tests.catalog import CATALOG
from tests.glsl.catalog.probes import Probe


def scan(source, *arguments, **options):
    return scanning.scan(source, CATALOG, *arguments, **options)


def used(source, **options):
    return " ".join(each.name for each in scan(source, **options).builtins)


def minimum(source, stage=None):
    return tuple(scan(source, stage).minimum.values())


def missing(source, stage, target, **options):
    found = scan(source, stage, CATALOG.target(target), **options).unavailable
    return [
        f"{each.line}: {each.reason}" + (f" > {each.replacement}" if each.replacement else "")
        for each in found
    ]


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("// sin(1.0)\n/* cos(1.0) */ float x = tan(1.0);", "tan"),
        ("#define WAVE(x) sin(x)\n#define UNUSED cos(1.0)\nfloat x = WAVE(1.0);", "sin"),
        ("#if 0\nnot even $ GLSL sin(\n#endif\nfloat x = cos(1.0);", "cos"),
        ("float round(float x) { return floor(x + 0.5); } float y = round(1.0);", "floor"),
        ("float round(float x); float y = round(1);", ""),
        ("vec3 pow(vec3 a, float b) { return pow(a, vec3(b)); }", "pow"),
        ("vec3 pow(vec3 a, float b) { return a; } vec3 y = pow(vec3(1), 2.0);", ""),
        ("float f(float step, float length) { return step * length; }", ""),
        ("float f(float step) { return step; } float y = step(0.0, 1.0);", "step"),
        ("void main() { float length = length(vec2(1)); }", "length"),
        ("void main() { { float sign; } for (int max = 0; ; ) {} sign(max(1.0, 2.0)); }", "max sign"),
        ("struct S { float distance; }; S s; float y = s.distance;", ""),
        ("struct step { float a, b; }; step s = step(1.0, 2.0);", ""),
        ("uniform sampler2D texture; vec4 y = texture2D(texture, vec2(0));", "texture2D"),
        ("float a[3]; int n = a.length();", ""),
        ("uniform B { float mix; }; float y = mix;", ""),
        ("out float gl_ClipDistance[gl_MaxClipDistances];", "gl_ClipDistance gl_MaxClipDistances"),
        ("out gl_PerVertex { vec4 gl_Position; }; invariant gl_PointSize;", "gl_PointSize gl_Position"),
        ("vec4 y = gl_in[0].gl_Position;", "gl_Position gl_in"),
        ("#define gl_FragColor color\nout vec4 color; void main() { gl_FragColor = vec4(1); }", ""),
        (
            "void main() { switch (abs(1)) { case 1: do { sin(1.0); } while (any(bvec2(1))); } }",
            "abs any sin",
        ),
        ("float sample, buffer, patch; float y = abs(sample);", "abs"),
    ],
)
def test_finds_only_real_uses(source, expected):
    assert used(source) == expected


def test_the_target_picks_the_branches_of_a_shader_with_no_version():
    source = "#ifdef GL_ES\n#if __VERSION__ >= 300\n#define F sin\n#else\n#define F cos\n#endif\n"
    source += "#else\n#define F tan\n#endif\nfloat y = F(1.0);"
    found = [used(source, target=CATALOG.target(target)) for target in ("webgl2", "webgl1", "glsl:3.30")]
    assert found == ["sin", "cos", "tan"]
    assert used(f"#version 300 es\n{source}", target=CATALOG.target("webgl1")) == "sin"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("", ("1.10", "1.00")),
        ("float y = abs(-1.0);", ("1.10", "1.00")),
        ("int y = abs(-1);", ("1.30", "3.00")),
        ("double y = abs(-1.0lf);", ("4.00", None)),
        ("#version 120\nfloat y = abs(-1); float z = max(y, 0);", ("1.10", "1.00")),
        ("#version 120\nint y = abs(-1);", ("1.30", "3.00")),
        ("ivec2 a; ivec2 y = mix(a, a + 1, lessThan(a, a));", ("4.50", "3.10")),
        ("struct S { uvec3 v[2]; }; S f(); bvec2 y = equal(f().v[0].xy * 2u, uvec2(1));", ("1.30", "3.00")),
        ("uniform B { int n; } b[2]; int y = min(b[0].n, gl_MaxDrawBuffers);", ("1.30", "3.00")),
        ("mat2x3 a; mat3x2 b; mat3 y = matrixCompMult(a * b, a * b);", ("1.10", "1.00")),
        ("mat2 a; mat3x2 b; mat3x2 y = matrixCompMult(a * b, b);", ("1.20", "3.00")),
        ("float y = abs(fromAnotherFile);", ("1.10", "1.00")),
        ("uniform samplerCubeArray s; vec4 y = texture(s, unknown);", ("4.00", "3.20")),
        ("float y = dFdx(1.0);", ("1.10", "3.00")),
        ("#extension GL_OES_standard_derivatives : enable\nfloat y = dFdx(1.0);", ("1.10", "1.00")),
        ("void main() { gl_FragColor = vec4(round(1.0)); }", ("1.30", None)),
        ("vec4 y = gl_Vertex * fma(1.0, 1.0, 1.0);", (None, None)),
        ("#version 400 compatibility\nvec4 y = gl_Vertex * fma(1.0, 1.0, 1.0);", ("4.00", None)),
        ("float y = gl_ClipDistance[0];", ("1.30", None)),
        ("int y = gl_VertexIndex + subgroupAdd(1);", ("1.40", "3.10")),
    ],
)
def test_minimum_versions_follow_the_overloads(source, expected):
    assert minimum(source) == expected


def test_minimum_versions_follow_the_stage():
    found = [minimum("int y = gl_Layer;", stage) for stage in ("geometry", "fragment", "compute")]
    assert found == [("1.50", "3.20"), ("4.30", "3.20"), (None, None)]


def test_every_overload_is_told_from_its_siblings():
    overloads = {each.generic: each for builtin in CATALOG.everything() for each in builtin.overloads}
    for overload in (each for each in overloads.values() if each.support["glsl"].added):
        source = Probe(overload, "glsl", "4.60", "vertex", True).shader.source
        assert minimum(source) == tuple(overload.support[language].added for language in CATALOG.versions), (
            overload
        )


SAMPLER = "uniform sampler2D s;\n"


@pytest.mark.parametrize(
    ("source", "stage", "target", "expected"),
    [
        (
            "void main() { int y = abs(1); }",
            "vertex",
            "webgl1",
            "1: abs(int) is not in ESSL 1.00: it needs ESSL 3.00",
        ),
        (
            "void main() { float y = dFdx(1.0); }",
            "vertex",
            "webgl2",
            "1: dFdx is not in vertex shaders, only in fragment",
        ),
        (
            "void main() { float y = dFdx(1.0); }",
            "fragment",
            "webgl1",
            "1: dFdx is not in ESSL 1.00: it needs ESSL 3.00 or #extension GL_OES_standard_derivatives",
        ),
        (
            SAMPLER + "void main() { vec4 y = texture2D(s, vec2(0)); }",
            None,
            "webgl2",
            "2: texture2D is not in ESSL 3.00: it was removed in 3.00 > texture",
        ),
        (
            SAMPLER + "void main() { vec4 y = texture(s, vec2(0)); }",
            None,
            "webgl1",
            "2: texture is not in ESSL 1.00: it needs ESSL 3.00 > texture2D",
        ),
        (
            SAMPLER + "void main() { vec4 y = texture2DLod(s, vec2(0), 0.0); }",
            "fragment",
            "webgl1",
            "2: texture2DLod is not in fragment shaders in ESSL 1.00"
            " > texture2DLodEXT, with #extension GL_EXT_shader_texture_lod",
        ),
        (
            SAMPLER + "void main() { vec4 y = texture(s, vec2(0), 1.0); }",
            "vertex",
            "glsl:330",
            "2: texture(sampler2D, vec2, float) is not in vertex shaders, only in fragment",
        ),
        (
            SAMPLER + "void main() { vec4 y = texture2DLodEXT(s, vec2(0), 0.0); }",
            "fragment",
            "webgl1",
            "2: texture2DLodEXT is not in ESSL 1.00: it needs #extension GL_EXT_shader_texture_lod",
        ),
        (
            "#extension GL_EXT_frag_depth : enable\nvoid main() { float y = gl_FragDepthEXT; }",
            "fragment",
            "webgl2",
            "2: gl_FragDepthEXT is not in ESSL 3.00: GL_EXT_frag_depth is for older versions > gl_FragDepth",
        ),
        (
            "void main() { float y = gl_FragDepth; }",
            "fragment",
            "webgl1",
            "1: gl_FragDepth is not in ESSL 1.00: it needs ESSL 3.00"
            " > gl_FragDepthEXT, with #extension GL_EXT_frag_depth",
        ),
        ("void main() { int y = gl_DrawIDARB; }", "vertex", "webgl2", "1: gl_DrawIDARB is not in ESSL 3.00"),
        (
            "void main() { int y = max(unknown, 0); }",
            "vertex",
            "webgl1",
            "1: this form of max is not in ESSL 1.00: it needs ESSL 3.00",
        ),
        (
            "void main() { mat4 y = gl_ModelViewMatrix; }",
            "vertex",
            "webgl2",
            "1: gl_ModelViewMatrix is not in ESSL 3.00 > a uniform of your own",
        ),
        (
            "void main() { int y = gl_VertexIndex; }",
            "vertex",
            "glsl:4.5",
            "1: gl_VertexIndex is not in GLSL 4.50: it needs Vulkan",
        ),
        (
            "#extension GL_KHR_shader_subgroup_vote : enable\nbool y = subgroupElect() && subgroupOr(true);",
            None,
            "essl:3.10",
            "2: subgroupOr is not in ESSL 3.10: it needs #extension GL_KHR_shader_subgroup_arithmetic",
        ),
    ],
)
def test_says_why_a_builtin_is_missing(source, stage, target, expected):
    assert missing(source, stage, target) == [expected]


def test_vulkan_gives_and_takes_names():
    found = missing(
        "void main() { int y = gl_VertexIndex + gl_VertexID; }", "vertex", "glsl:4.50", vulkan=True
    )
    assert found == ["1: gl_VertexID is not in Vulkan > gl_VertexIndex"]


def test_an_extension_counts_only_where_it_applies():
    source = "#extension GL_OES_sample_variables : require\n"
    source += "#extension GL_EXT_unrelated : enable\nvoid main() { int y = gl_SampleID; }"
    assert scan(source).extensions == ["GL_OES_sample_variables"]
    assert missing(source, "fragment", "essl:3.00") == []
    assert len(missing(source, "fragment", "essl:1.00")) == len(missing(source, "fragment", "glsl:3.30")) == 1
    assert len(missing(source.replace("require", "disable"), "fragment", "essl:3.00")) == 1


def test_names_outside_the_table_are_not_passed_in_silence():
    result = scan("void main() {\n gl_LastFragData = float(half2(1));\n}")
    assert result.unknown == ((2, "gl_LastFragData"), (2, "half2"))


def test_a_call_that_fits_no_overload_is_not_passed_in_silence():
    result = scan("uniform sampler2DMS s;\nvoid main() { float y = textureLod(s, vec4(0), level); }")
    assert result.unknown == ((2, "textureLod(sampler2DMS, vec4, ?)"),)


def test_an_extension_holds_from_its_line_until_it_is_disabled():
    use = "float y = dFdx(1.0);\n"
    directives = ("GL_OES_standard_derivatives : enable", "all : disable", "all : warn")
    source = use + "".join(f"#extension {directive}\n{use}" for directive in directives)
    assert [each[0] for each in missing(source, "fragment", "webgl1")] == ["1", "5"]


def test_an_extensions_macro_is_defined_only_where_it_can_be_enabled():
    source = "#ifdef GL_EXT_frag_depth\nfloat a = sin(1.0);\n#endif\n"
    source += "#ifdef GL_OES_sample_variables\nfloat b = cos(1.0);\n#endif"
    found = [used(source, target=CATALOG.target(target)) for target in ("webgl1", "essl:3.00", "glsl:3.30")]
    assert found == ["sin", "cos", ""]


def test_webgl_has_its_own_extensions_and_not_those_of_essl():
    source = "#extension GL_OES_texture_3D : enable\nuniform sampler3D s;\n"
    source += "void main() { vec4 y = texture3D(s, vec3(0)); }"
    assert missing(source, "fragment", "essl:1.00") == []
    assert missing(source, "fragment", "webgl1") == [
        "2: sampler3D is not in ESSL 1.00: it needs ESSL 3.00",
        "3: texture3D is not in WebGL 1, which lacks GL_OES_texture_3D",
    ]


def test_a_vendors_name_needs_its_extension():
    use = "void main() { ignoreIntersectionNV(); }"
    result = scan(f"#extension GL_NV_ray_tracing : require\n{use}", "any_hit", CATALOG.target("vulkan"))
    assert (result.fails, result.unknown, result.extensions) == (False, (), ["GL_NV_ray_tracing"])
    assert "needs #extension GL_NV_ray_tracing" in missing(use, "any_hit", "vulkan")[0]


def test_an_extension_gives_derivatives_to_compute_shaders():
    source = "#version 460\n#extension GL_KHR_compute_shader_derivatives : enable\nfloat y = dFdx(1.0);"
    result = scan(source, "compute", CATALOG.target("vulkan"))
    assert (result.fails, result.unknown, result.recognised) == (False, (), ())
    assert len(missing(source, "compute", "essl:3.10")) == 1


def test_stages_from_suffixes():
    files = ("a.vert.glsl", "a.VS", "a.fs", "a.tese", "a.glsl", "frag", "a.vert.frag")
    expected = ["vertex", "vertex", "fragment", "tess_evaluation", None, None, "fragment"]
    assert [stage_of(Path(file), CATALOG) for file in files] == expected


def test_agrees_with_glslangs_tree(shared):
    tree = (shared / "samples/subgroup.geom.ast.txt").read_text(encoding="utf-8")
    result = scan((shared / "samples/subgroup.geom").read_text(encoding="utf-8"), "geometry")
    assert {each.name for each in result.builtins} == set(re.findall(r"'(gl_\w+)'", tree))
    assert result.extensions == re.findall(r"Requested (\w+)", tree)[:1]
    assert result.minimum == {"glsl": "1.50", "essl": "3.20"}


ATOMS = ["1", "2.0", "true", "1u", "m", "v", "s", "t", "f", "S", "gl_in", "gl_Position", "abs", "nothing"]
FORMS = ["{} * {}", "{} + {}", "{}[{}]", "({}).xy + ({}).a", "abs({}) < {}", "texture({}, {})", "f({}, {})",
         "S({}, {})", "m({}), {}", "true ? {} : {}", "mix({0}, {0}, {1})"]  # fmt: skip
EXPRESSIONS = st.recursive(
    st.sampled_from(ATOMS),
    lambda inner: st.builds(
        lambda form, a, b: f"({form.format(a, b)})", st.sampled_from(FORMS), inner, inner
    ),
)


@given(EXPRESSIONS)
def test_ill_typed_code_is_still_scanned(expression):
    source = "struct S { int a; }; S s; mat2x3 m; vec4 v; uniform sampler2D t; int f(S a, int b);\n"
    result = scan(f"{source}float y = sinh({expression});", "vertex", CATALOG.target("essl:1.00"))
    assert (2, "sinh") in [each[:2] for each in result.unavailable]


def test_nesting_ends_in_a_result_or_a_message():
    assert used("float y = " + "abs(" * 150 + "1.0" + ")" * 150 + " + 1.0" * 300 + ";") == "abs"
    with pytest.raises(GlslError, match="limit"):
        scan("float y = " + "abs(" * 5000 + "1.0" + ")" * 5000 + ";")
    structs = "struct S0 { int a; };" + "".join(f"struct S{n + 1} {{ S{n} a, b; }};" for n in range(3000))
    assert (
        used(structs + "S3000 s; S3000 f(S3000 a); S3000 y = true ? f(s) : s; float z = sin(1.0);") == "sin"
    )
