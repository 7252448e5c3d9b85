"""What an example can set besides its own interface: built-in inputs, fixed-function state and residency."""

import pytest

from tests.examples.test_run import faults, results

SPARSE = "#version 450\n#extension GL_ARB_sparse_texture2 : require\n"
SHEAR = "mat4(2, 0, 0, 0,  1, 4, 0, 0,  3, 1, 1, 0,  5, 6, 7, 1)"
LENS = "mat4(2, 0, 0, 0,  0, 3, 0, 0,  1, 0, -1, -1,  0, 0, -2, 0)"
MODEL_VIEW, PROJECTION = "gl_ModelViewMatrix", "gl_ProjectionMatrix"


def shader(head, body):
    return f"{head}\nvoid main() {{\n{body}\n}}"


@pytest.mark.parametrize(
    ("derived", "written_out"),
    [
        ("gl_ModelViewProjectionMatrix[2]", f"({LENS} * {SHEAR})[2]"),
        ("gl_ModelViewProjectionMatrixInverseTranspose[1]", f"transpose(inverse({LENS} * {SHEAR}))[1]"),
        ("vec4(gl_NormalMatrix[0], gl_ProjectionMatrixTranspose[0].z)",
         f"vec4(inverse(transpose(mat3({SHEAR})))[0], 1)"),
        ("gl_ModelViewMatrixInverse[3] + gl_ProjectionMatrix[2]", f"inverse({SHEAR})[3] + {LENS}[2]"),
        ("ftransform()", f"{LENS} * {SHEAR} * vec4(1, 2, 3, 1)"),
    ],
)  # fmt: skip
def test_derived_state_follows_from_the_matrices_that_are_set(derived, written_out):
    head = f"#version 150 compatibility\n// <= {MODEL_VIEW}: {SHEAR}\n// <= {PROJECTION}: {LENS}\n"
    body = f"gl_Position = gl_Vertex;\nbool same = distance({derived}, {written_out}) < 1e-5; // =>"
    assert results(shader(head + "// <= gl_Vertex: vec4(1, 2, 3, 1)", body), "vertex vertices=1") == ["true"]


def test_a_matrix_starts_as_the_identity_but_other_state_must_be_given():
    assert (
        results(shader("#version 120", "float a = gl_TextureMatrixInverse[3][2].z; // =>"), "vertex")[0]
        == "1.0, 1.0, 1.0"
    )
    assert faults(shader("#version 120", "gl_PointSize = gl_Point.size;"), "vertex") == [("not-emulated", 3)]


def test_only_a_built_in_that_the_application_picks_can_be_set():
    code = shader("#version 450\n// <= %s: 1", "bool a = gl_FrontFacing && gl_SampleID == 0; // =>")
    assert results(code.replace("%s: 1", "gl_FrontFacing: false"), "fragment size=2x2") == ["false"]
    assert faults(code % "gl_SampleID", "fragment size=2x2") == [("no-value", 2)]


@pytest.mark.parametrize(
    ("call", "value"),
    [
        ("interpolateAtOffset(uv, vec2(0.25, -0.5))", "vec2(3.5, 0.0)"),
        ("interpolateAtOffset(block.pair[1], vec2(0.25, -0.5)) + uv", "vec2(4.75, 1.0)"),
        ("interpolateAtCentroid(uv)", "vec2(3.0, 1.0)"),
        ("interpolateAtSample(uv, 0)", "vec2(3.0, 1.0)"),
    ],
)
def test_an_input_is_interpolated_by_its_own_expression(call, value):
    head = "#version 450\nin vec2 uv; // <= 2.0 * gl_FragCoord.xy\n"
    head += "in Block { vec2 pair[2]; } block; // <= {vec2(9), gl_FragCoord.xy}"
    assert results(shader(head, f"vec2 a = {call}; // =>"), "fragment size=2x2 at=1,0") == [value]


def test_an_offset_beyond_half_a_pixel_is_a_fault():
    code = shader("#version 450\nin vec2 uv;", "vec2 a = interpolateAtOffset(uv, vec2(0.75));")
    assert faults(code, "fragment size=2x2") == [("fault", 4)]


# The texels of column 2 of level 0, and all of level 1, are missing. Each invocation takes one x.
@pytest.mark.parametrize(
    ("type", "words", "call", "resident"),
    [
        ("sampler2D", "", "sparseTextureLodARB(t, vec2((x + 0.5) / 4.0), 0.0, v)", "true, true, false, true"),
        ("sampler2D", "", "sparseTextureLodARB(t, vec2(x / 4.0), 0.0, v)", "true, true, false, false"),
        ("sampler2D", "nearest", "sparseTextureLodARB(t, vec2(x / 4.0), 0.0, v)", "true, true, false, true"),
        ("sampler2D", "", "sparseTextureLodARB(t, vec2(0), 0.7 * x, v)", "true, false, false, true"),
        ("sampler2D", "repeat", "sparseTextureOffsetARB(t, vec2((x + 0.5) / 4.0), ivec2(3, 0), v)",
         "true, true, true, false"),
        ("sampler2D", "", "sparseTextureGatherARB(t, vec2((x + 0.6) / 4.0), v, 3)",
         "true, false, false, true"),
        ("sampler2D", "", "sparseTexelFetchARB(t, ivec2(x, 1), 0, v)", "true, true, false, true"),
        ("sampler2DShadow", "", "sparseTextureARB(t, vec3(vec2(x / 4.0), 9.0), v.x)",
         "true, true, false, false"),
    ],
)  # fmt: skip
def test_a_look_up_is_resident_if_every_texel_with_some_weight_is(type, words, call, resident):
    head = f"{SPARSE}layout(local_size_x = 4) in;\n"
    head += (
        f"uniform {type} t; // <= 4x4 {words}: vec4(1); resident: level != 1 && (level == 2 || texel.x != 2)"
    )
    body = f"float x = gl_LocalInvocationIndex; vec4 v;\nbool a = sparseTexelsResidentARB({call}); // =>"
    assert results(shader(head, body), "compute") == [resident]


def test_a_missing_texel_of_an_image_reads_as_zero_and_takes_no_store():
    head = f"{SPARSE}layout(local_size_x = 2) in;\n"
    head += "layout(r32i) uniform iimage2D counts; // <= 2x1: ivec4(5); resident: texel.x == 0 =>"
    body = "ivec2 at = ivec2(gl_LocalInvocationID); ivec4 old;\n"
    body += "bool a = sparseTexelsResidentARB(sparseImageLoadARB(counts, at, old)); // =>\n"
    assert results(shader(head, body + "imageStore(counts, at, old + 1);"), "compute") == [
        "6, 0",
        "true, false",
    ]


def test_a_vendors_ids_are_given_for_each_invocation_of_a_workgroup():
    code = """#version 450
#extension GL_NV_shader_sm_builtins : require
layout(local_size_x = 2) in;
// <= gl_SMIDNV: 3, 5
// <= gl_WarpsPerSMNV: 10
void main() {
    uint slot = gl_SMIDNV * gl_WarpsPerSMNV;  // =>
}"""
    assert results(code, "compute vulkan groups=2") == ["30, 50, 30, 50"]
