"""Examples of the geometry, tessellation, task and mesh stages."""

import io

import numpy as np
import pytest
from PIL import Image

from tests.examples.test_run import FIRST_LINE, results, run

MESH_HEADER = "#version 460\n#extension GL_EXT_mesh_shader : require\n"
TRIANGLE = "gl_PrimitiveTriangleIndicesEXT[0] = uvec3(0, 1, 2);"


def geometry(declarations, body, taken="lines", given="points, max_vertices = 4"):
    layouts = f"layout({taken}) in; layout({given}) out;"
    return f"#version 450\n{layouts}\n{declarations}\nvoid main() {{\n{body}\n}}"


def control(declarations, body):
    return f"#version 450\nlayout(vertices = 3) out;\n{declarations}\nvoid main() {{\n{body}\n}}"


def evaluation(declarations, body, domain="triangles"):
    return f"#version 450\nlayout({domain}) in;\n{declarations}\nvoid main() {{\n{body}\n}}"


def task(declarations, body):
    return f"{MESH_HEADER}layout(local_size_x = 3) in; {declarations}\nvoid main() {{\n{body}\n}}"


def mesh(declarations, body):
    return task(f"layout(triangles, max_vertices = 4, max_primitives = 2) out; {declarations}", body)


def test_an_output_lists_the_emitted_vertices_invocation_by_invocation():
    code = geometry(
        "in int base[]; // <= 10, 20, 30, 40\nflat out int value; // =>",
        "for (int i = 0; i <= gl_InvocationID; i++) { value = base[i] + gl_InvocationID; EmitVertex(); }",
        taken="lines, invocations = 2",
    )
    assert results(code, "geometry primitives=2") == ["10, 11, 21, 30, 31, 41"]
    assert run(code, "geometry primitives=2")[0].caption == (
        "Run by the emulator for 2 primitives, with 2 invocations a primitive. "
        "It put out 6 vertices and 6 points."
    )


@pytest.mark.parametrize(
    ("declarations", "source"),
    [
        ("// <= gl_in[].gl_Position: vec4(1), vec4(2)", "gl_in[1].gl_Position"),
        ("in gl_PerVertex {\nvec4 gl_Position; // <= vec4(1), vec4(2)\n} gl_in[];", "gl_in[1].gl_Position"),
        ("in V {\nfloat unused;\nvec4 p; // <= vec4(1), vec4(2)\n} v[];", "v[1].p"),
        ("in vec4 p[2]; // <= vec4(2)", "p[1]"),
        ("// <= gl_in[].gl_ClipDistance: {1}, {2}\nin gl_PerVertex { float gl_ClipDistance[1]; } gl_in[];",
         "vec4(gl_in[1].gl_ClipDistance[0])"),
    ],
)  # fmt: skip
@pytest.mark.parametrize("output", ["// => gl_Position:", "out gl_PerVertex {\nvec4 gl_Position; // =>\n};"])
def test_inputs_and_outputs_may_be_built_in_or_in_blocks(declarations, source, output):
    code = geometry(f"{declarations}\n{output}", f"gl_Position = {source}; EmitVertex();")
    assert results(code, "geometry")[0].removeprefix("gl_Position: ") == "vec4(2.0, 2.0, 2.0, 2.0)"


@pytest.mark.parametrize("primitives", [1, 2])
def test_emitting_a_vertex_leaves_every_output_undefined(primitives):
    code = geometry(
        "out float once; // =>\nout Block {\nvec2 some; // =>\nfloat late; // =>\n};",
        "once = 1.0; some = vec2(2.0); EmitVertex();\n"
        "if (gl_PrimitiveIDIn == 0) { some.y = 3.0; late = 4.0; EmitVertex(); }",
    )
    expected = ["1.0, _, 1.0", "vec2(2.0, 2.0), vec2(0.0, 3.0), vec2(2.0, 2.0)", "_, 4.0, _"]
    first_only = ["1.0, _", "vec2(2.0, 2.0), vec2(0.0, 3.0)", "_, 4.0"]
    assert results(code, f"geometry primitives={primitives}") == (expected if primitives == 2 else first_only)


def test_a_layout_may_follow_the_arrays_that_it_sizes():
    code = "#version 450\nin int a[]; // <= 1, 2\nlayout(lines) in; layout(points, max_vertices = 1) out;\n"
    assert results(code + "void main() {\nint sum = a[0] + a[1]; // =>\n}", "geometry") == ["3"]


def test_an_unfinished_strip_makes_no_primitive():
    body = "EmitVertex(); EmitVertex(); EndPrimitive(); for (int i = 0; i < 4; i++) EmitVertex();"
    result, _ = run(geometry("", body, given="triangle_strip, max_vertices = 6"), "geometry primitives=1")
    assert result.caption.endswith("It put out 6 vertices and 2 triangles.")


def test_lanes_that_leave_a_long_loop_early_keep_their_own_counts():
    body = "for (int i = 0; i < (gl_PrimitiveIDIn == 700 ? 90 : 1); i++) { if (i % 30 == 0) EmitVertex(); }"
    result, found = run(geometry("", body), "geometry primitives=1024")
    assert not found and result.caption.endswith("It put out 1026 vertices and 1026 points.")


@pytest.mark.parametrize(
    ("values", "options", "sizes"),
    [
        ("1, 2, 3, 4", "", "4, 4, 4"),
        ("1, 2, 3", "patches=3", "3, 3, 3, 3, 3, 3, 3, 3, 3"),
        ("1, 2, 3, 4", "patches=2", "2, 2, 2, 2, 2, 2"),
        ("1, 2, 3, 4", "patches=2 vertices=4", "4, 4, 4, 4, 4, 4"),
        ("1", "", "3, 3, 3"),
    ],
)
def test_the_inputs_tell_the_size_of_a_patch(values, options, sizes):
    code = control(f"in int a[]; // <= {values}", "int size = gl_PatchVerticesIn; // =>")
    assert results(code, f"tess_control {options}") == [sizes]


def test_a_patch_shares_its_outputs_after_a_barrier():
    code = control(
        "in int a[]; // <= 1, 2, 3, 4, 5, 6\nout int b[]; // =>\n"
        "patch out int sum; // =>\nout int some[]; // =>",
        "b[gl_InvocationID] = 2 * a[gl_InvocationID]; barrier();\n"
        "if (gl_InvocationID == 1) { sum = b[0] + b[1] + b[2]; some[gl_InvocationID] = gl_PrimitiveID; }",
    )
    assert results(code, "tess_control patches=2") == ["2, 4, 6, 8, 10, 12", "12, 30", "_, 0, _, _, 1, _"]


def test_all_invocations_may_write_one_level_if_they_agree():
    code = control("// => gl_TessLevelInner:", "gl_TessLevelInner[0] = 4.0;")
    assert results(code, "tess_control") == ["gl_TessLevelInner: float[2](4.0, 0.0)"]


def test_a_patch_is_evaluated_at_its_corners_or_where_the_example_says():
    declarations = "in float a[]; // <= 1, 2, 4\npatch in float lift; // <= 0, 10\nout float b; // =>\n"
    body = "b = lift + dot(gl_TessCoord, vec3(a[0], a[1], a[2]));"
    options = "tess_evaluation patches=2"
    assert results(evaluation(declarations, body), options) == ["1.0, 2.0, 4.0, 11.0, 12.0, 14.0"]
    assert results(evaluation(declarations + "// <= gl_TessCoord: vec3(0, 0.5, 0.5)", body), options) == [
        "3.0, 13.0"
    ]


def test_emit_mesh_tasks_ends_the_shader_even_from_a_function():
    code = task(
        "taskPayloadSharedEXT uint job; // =>\nvoid leave(uint n) { EmitMeshTasksEXT(n, 2u, 1u); }",
        "job = 1u; if (gl_WorkGroupID.x == 0u) leave(3u + gl_LocalInvocationIndex);\n"
        "barrier(); for (int i = 0; i < 2; i++) job = 7u; leave(1u);",
    )
    assert results(code, "task groups=2") == ["1, 7"]
    assert run(code, "task groups=2")[0].caption.endswith("It launched 8 mesh workgroups.")


def test_the_outputs_of_a_mesh_are_those_that_it_counts():
    code = mesh(
        "taskPayloadSharedEXT int job[2]; // <= 10, 20\nlayout(location = 0) out int a[]; // =>\n"
        "layout(location = 1) perprimitiveEXT out int b[]; // =>",
        "uint i = gl_LocalInvocationIndex, group = gl_WorkGroupID.x;"
        "SetMeshOutputsEXT(3u + group, 1u + group); a[i] = job[group] + int(i);"
        "if (i <= group) { b[i] = int(i); gl_PrimitiveTriangleIndicesEXT[i] = uvec3(0); }",
    )
    assert results(code, "mesh groups=2") == ["10, 11, 12, 20, 21, 22, _", "0, 0, 1"]


def test_a_picture_has_the_nearest_triangle_that_is_not_culled():
    code = mesh(
        "layout(location = 0) perprimitiveEXT out vec3 colour[];",
        """SetMeshOutputsEXT(3u, 1u); uint i = gl_LocalInvocationIndex, group = gl_WorkGroupID.x;
        float depth = vec3(0.5, 0.1, 0.9)[group];
        gl_MeshVerticesEXT[i].gl_Position = vec4(vec2(i & 1u, i >> 1) * 1.9 - 1.0, depth, 1.0);
        gl_MeshPrimitivesEXT[0].gl_CullPrimitiveEXT = group == 1u;
        colour[0] = mat3(1.0)[group];"""
        + TRIANGLE,
    )
    result, found = run(code, "mesh groups=3 picture size=2x2")
    pixels = np.array(Image.open(io.BytesIO(result.picture)))
    assert (
        not found
        and pixels[1, 0].tolist() == [255, 0, 0, 255]
        and pixels[..., 3].tolist() == [[0, 0], [255, 0]]
    )


COUNTS = "SetMeshOutputsEXT(3u, 1u);"
# The body is on line 5.
FAULTS = [
    ("geometry primitives=1", geometry("out int a;", "a = 1; EmitVertex(); a += 1;"), "a is used before"),
    ("geometry primitives=1", geometry("", "for (int i = 0; i < 5; i++) EmitVertex();"), "more than the 4"),
    ("geometry primitives=1",
     geometry("", "for (int i = 0; i < 3; i++) { EmitStreamVertex(1); EmitVertex(); }"), "more than the 4"),
    ("tess_control patches=1", control("patch out int p;", "p = gl_InvocationID;"), "writes another value"),
    ("tess_control patches=1", control("", "gl_TessLevelOuter[0] = gl_InvocationID;"), "another value"),
    ("tess_control patches=1", control("out int b[];", "b[gl_InvocationID] = 1; int c = b[0];"),
     "call barrier()"),
    ("tess_control patches=1", control("out int b[];", "barrier(); int c = b[0];"), "nothing has written"),
    ("tess_control vertices=2", control("in int a[];", "int c = a[gl_InvocationID];"), "VerticesIn is 2"),
    ("tess_evaluation patches=1", evaluation("", "gl_Position = gl_in[3].gl_Position;"), "VerticesIn is 3"),
    ("task groups=1", task("", "EmitMeshTasksEXT(65536u, 1u, 1u);"), "more workgroups than"),
    ("task groups=1", task("", "EmitMeshTasksEXT(4096u, 4096u, 1u);"), "more workgroups than"),
    ("task groups=1", task("", "if (gl_LocalInvocationIndex == 0u) EmitMeshTasksEXT(1, 1, 1);"), "only 1 of"),
    ("task groups=1", task("taskPayloadSharedEXT uint j;",
                           "j = gl_LocalInvocationIndex; EmitMeshTasksEXT(1, 1, 1);"),
     "writes another value"),
    ("mesh groups=1", mesh("", "SetMeshOutputsEXT(5u, 0u);"), "5 vertices, but max_vertices is 4"),
    ("mesh groups=1", mesh("", COUNTS + COUNTS + TRIANGLE), "a second time"),
    ("mesh groups=1", mesh("", "if (gl_LocalInvocationIndex == 0u) SetMeshOutputsEXT(0u, 0u);"), "only 1 of"),
    ("mesh groups=1", mesh("", TRIANGLE + "SetMeshOutputsEXT(3u, 0u);"), "is not set yet"),
    ("mesh groups=1", mesh("", COUNTS + TRIANGLE + "gl_MeshVerticesEXT[3].gl_PointSize = 1.0;"), "EXT is 3"),
    ("mesh groups=1", mesh("", "SetMeshOutputsEXT(2u, 1u);" + TRIANGLE), "uses vertex 2"),
    ("mesh groups=1", mesh("", "SetMeshOutputsEXT(3u, 2u);" + TRIANGLE), "indices of primitive 1"),
    ("mesh groups=1", mesh("", COUNTS + TRIANGLE + "uvec3 a = gl_PrimitiveTriangleIndicesEXT[0];"),
     "only write"),
]  # fmt: skip


@pytest.mark.parametrize(("options", "code", "cause"), FAULTS, ids=[cause for *_, cause in FAULTS])
def test_a_fault_has_its_line_and_cause(options, code, cause):
    (found,) = run(code, options)[1]
    assert (found.rule, found.line - FIRST_LINE + 1) == ("example/fault", 5) and cause in found.message


MISTAKES = [
    ("task groups=1", task("", ""), 4, "without calling EmitMeshTasksEXT"),
    ("geometry primitives=2", geometry("in int a[]; // <= 1, 2, 3", ""), 3, "needs 1 or 2 or 4"),
    ("geometry primitives=1", "#version 450\nlayout(points) in;\nvoid main() {}", 3, "max_vertices"),
    ("geometry", geometry("// <= gl_in.gl_Position: vec4(0)", "gl_in[0];"), 3, "gl_in[].gl_Position"),
    ("geometry", geometry("out int a; // =>", "a = 1;"), 3, "no invocation computes"),
    ("geometry picture", geometry("", "gl_Position = vec4(0); EmitVertex();"), 0, "needs triangles"),
    ("tess_evaluation", evaluation("// <= gl_TessCoord: vec3(0.5)", "gl_TessCoord;"), 4, "add up to 1"),
    ("tess_evaluation", evaluation("// <= gl_TessCoord: vec3(0.5)", "gl_TessCoord;", "quads"), 4, "z is 0"),
    ("tess_control", control("out int b[];", "b[0] = 1;"), 5, "gl_InvocationID"),
    ("mesh groups=1", mesh("", "gl_PrimitiveIndicesNV[0] = 0u;").replace("EXT_mesh", "NV_mesh"), 5,
     "gl_PrimitiveIndicesNV is not emulated"),
    ("geometry primitives=1", geometry("", "gl_in[0].gl_FrontColor;").replace("450", "450 compatibility"), 5,
     "gl_FrontColor is not emulated"),
    ("mesh patches=2", mesh("", ""), 0, "is for a tess_control or tess_evaluation shader"),
]  # fmt: skip


@pytest.mark.parametrize(
    ("options", "code", "line", "cause"), MISTAKES, ids=[cause for *_, cause in MISTAKES]
)
def test_a_mistake_has_its_line_and_cause(options, code, line, cause):
    (found,) = run(code, options)[1]
    assert found.line - FIRST_LINE + 1 == line and cause in found.message


def test_a_fence_that_asks_for_nothing_is_only_type_checked():
    result, found = run(mesh("", "SetMeshOutputsEXT(9u, 9u);"), "mesh")
    assert (result.ran, found) == (False, []) and "type-checked" in result.caption
