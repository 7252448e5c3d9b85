"""The GLSL of Vulkan's extensions and stages. glslang must give the same verdicts."""

import pytest

from refgen.glsl.emulator import check_shader, compile_shader
from refgen.glsl.errors import GlslError
from tests.glsl import glslang


def shader(stage, extensions, declarations, body=""):
    """All the code is on the last line."""
    directives = "".join(f"#extension GL_{name} : require\n" for name in extensions.split())
    size = "layout(local_size_x = 32) in; " * (stage in ("compute", "task", "mesh"))
    source = f"#version 460\n{directives}{size}{declarations} void main() {{ {body} }}"
    return glslang.Shader(source, stage, vulkan=True)


def kind(stage, extensions, common=""):
    return lambda body, declarations="", stage=stage: shader(
        stage, extensions, f"{common} {declarations}", body
    )


SCENE = "layout(binding = 0) uniform accelerationStructureEXT scene;"
RAY = "scene, 0u, 255u, 0u, 0u, 0u, vec3(0), 0.0, vec3(1), 9.0"
SIZED = "EXT_shader_explicit_arithmetic_types"
rays = kind("ray_generation", "EXT_ray_tracing", SCENE)
query = kind("compute", "EXT_ray_query", SCENE)
hits = kind("ray_generation", "EXT_ray_tracing EXT_shader_invocation_reorder", SCENE)
mesh = kind("mesh", "EXT_mesh_shader", "layout(triangles, max_vertices = 12, max_primitives = 10) out;")
task = kind("task", "EXT_mesh_shader", "taskPayloadSharedEXT uint job;")
geometry = kind("geometry", "", "layout(triangles) in; layout(line_strip, max_vertices = 2) out;")
control = kind("tess_control", "", "layout(vertices = 4) out;")
matrices = kind(
    "compute",
    f"KHR_cooperative_matrix KHR_memory_scope_semantics {SIZED}",
    "buffer B { float16_t data[]; }; coopmat<float16_t, gl_ScopeSubgroup, 16, 8, gl_MatrixUseA> a;"
    "coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB> b;"
    "coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator> c;",
)
LIST = (
    "layout(buffer_reference) buffer Node; layout(buffer_reference) buffer Node { Node next; uint n; };"
    "layout(push_constant) uniform P { Node first; };"
)
pointers = kind("compute", f"EXT_buffer_reference {SIZED}", LIST)
moving_pointers = kind("compute", "EXT_buffer_reference2 EXT_buffer_reference_uvec2", LIST)
textures = kind("fragment", "", "uniform texture2D t; uniform sampler s; layout(location = 0) flat in int i;")
nonuniform = kind("fragment", "EXT_nonuniform_qualifier", "layout(location = 0) flat in int i;")
sized = kind("compute", SIZED)
stored = kind(
    "compute", "EXT_shader_16bit_storage EXT_shader_8bit_storage", "buffer B { f16vec2 h; uint8_t u; };"
)
hinted = kind("compute", "EXT_control_flow_attributes EXT_debug_printf")
plain = kind("compute", "")
PAYLOAD = "layout(location = 1) rayPayloadEXT vec3 colour;"

RUNNABLE = [
    textures("texture(sampler2D(t, s), vec2(0)); texture(sampler2DShadow(t, s), vec3(0));"),
    nonuniform("nonuniformEXT int j = i; texture(maps[nonuniformEXT(j)], vec2(0));",
               "uniform sampler2D maps[4];"),
    sized("float f = 1.5hf * 2s; uint64_t big = 1ul << 40; int i = int8_t(1) + 1; vec4(0)[uint8_t(1)];"),
    sized("i32vec2 v = ivec2(max(1s, 2s)); float32_t x = pow(2, 3); bitfieldExtract(1us, 0, 1);"),
    stored("h = f16vec2(vec2(h) * 2.0); h.x = h.y; u = uint8_t(uint(u) + 1u);"),
    hinted('[[unroll, dependency_length(2)]] for (int i = 0; i < 2; i++) debugPrintfEXT("\\"%d\\"", i);'),
    plain("if (N > 2) a[2] = a[N];", "layout(constant_id = 0) const int N = 2; float a[N * 1];"),
    shader("compute", "EXT_scalar_block_layout",
           "layout(scalar) buffer B { float a; layout(offset = 4) vec3 b; };"),
    plain("", "readonly uniform U { layout(offset = 8) int a; layout(offset = 0) int b; };"),
    shader("compute", "EXT_null_initializer", "shared uint total = {};", "mat2 m = {};"),
    shader("fragment", "EXT_demote_to_helper_invocation EXT_terminate_invocation",
           "", "demote; terminateInvocation;"),
    shader("compute", "EXT_ray_query", "bool go(rayQueryEXT q) { return rayQueryProceedEXT(q); }",
           "rayQueryEXT q; while (go(q)) {}"),
    mesh("SetMeshOutputsEXT(3, 1); gl_PrimitiveTriangleIndicesEXT[9] = uvec3(0); c[11] = c[0]; n[9] = 1;"
         "gl_MeshVerticesEXT[0].gl_Position = vec4(0);",
         "layout(location = 0) out vec3 c[]; layout(location = 1) perprimitiveEXT out int n[];"),
    task("atomicAdd(job, 1u); EmitMeshTasksEXT(1, 1, 1);"),
    geometry("float w[gl_in.length()]; gl_Position = gl_in[2].gl_Position + v[2].p; EmitVertex();",
             "layout(location = 0) in V { vec4 p; } v[];"),
    control("o[gl_InvocationID] = a[gl_InvocationID]; p = 1.0;"
            "gl_out[gl_InvocationID].gl_Position = vec4(0);",
            "layout(location = 0) in vec2 a[]; layout(location = 0) out vec2 o[]; "
            "layout(location = 1) patch out float p;"),
    geometry("EndPrimitive();", "in gl_PerVertex { vec4 gl_Position; } gl_in[];"),
    rays(f"traceRayEXT({RAY}, 1); colour *= 2.0;", PAYLOAD),
    shader("any_hit", "EXT_ray_tracing", "", "if (gl_HitTEXT > 1.0) ignoreIntersectionEXT;"),
    shader("intersection", "EXT_ray_tracing", "hitAttributeEXT vec2 uv;", "uv = vec2(1);"),
    hits(f"hitObjectEXT h; hitObjectTraceRayEXT(h, {RAY}, 1); reorderThreadEXT(h);", PAYLOAD),
    rays("executeCallableEXT(0u, 2);", "layout(location = 2) callableDataEXT D { int n; };"),
    matrices("coopMatLoad(a, data, 0, 8, 0); c = coopMatMulAdd(a, b, c) * 2.0; c += -c; c[c.length() - 1]++;"
             "b = coopmat<float16_t, gl_ScopeSubgroup, 8, 16, gl_MatrixUseB>(0.0);"
             "coopMatStore(b, data, 0, 8, 0);"),
    matrices("coopmat<float, gl_ScopeSubgroup, 16, 16, gl_MatrixUseAccumulator>(c);"),
]  # fmt: skip
# Each with the name by which it is refused
ONLY_CHECKED = [
    (hits("hitObjectEXT h; hitObjectGetShaderRecordBufferHandleEXT(h);", PAYLOAD), "buffer references"),
    (pointers("Node n = Node(uint64_t(first.next) + 16ul); n.next.n = atomicAdd(first.n, 1u);"),
     "buffer_ref"),
    (moving_pointers("Node n = Node(uvec2(first + 1)); n += 2; n[1].n = 0u;"), "buffer_reference"),
    (nonuniform("texture(maps[nonuniformEXT(i)], vec2(0));", "uniform sampler2D maps[];"), "maps"),
    (matrices("coopmat<float, gl_ScopeWorkgroup, 16, 16, gl_MatrixUseAccumulator> d;"), "coopmat"),
    (plain("float all[100000];"), "limit"),
]  # fmt: skip
INVALID = [
    (rays(f"traceRayEXT({RAY}, 0);", PAYLOAD), "no payload variable"),
    (rays("ignoreIntersectionEXT;"), "only in any_hit"),
    (rays("bool b = terminateRayEXT;", stage="any_hit"), "is a statement"),
    (rays("", "rayPayloadInEXT vec3 colour;"), "not in ray_generation shaders"),
    (rays("uv = vec2(0);", "hitAttributeEXT vec2 uv;", stage="closest_hit"), "readonly"),
    (query("rayQueryEXT a, b; a = b;"), "cannot be written"),
    (query("rayQueryProceedEXT(scene);"), "no overload"),
    (mesh("gl_Position = vec4(0);"), "gl_MeshVerticesEXT"),
    (mesh("", "layout(location = 0) out vec3 c;"), "must be an array"),
    (mesh("", "layout(location = 0) out vec3 c[3];"), "must have 12 elements"),
    (mesh("job = 1u;", "taskPayloadSharedEXT uint job;"), "readonly"),
    (geometry("gl_in[3].gl_Position;"), "out of bounds"),
    (geometry("", "layout(lines) in;"), "contradicts"),
    (control("", "layout(max_vertices = 3) out;"), "not in tess_control shaders"),
    (matrices("coopMatMulAdd(b, a, c);"), "must have the uses"),
    (matrices("a + b;"), "does not take coopmat"),
    (matrices("a = b;"), "must be coopmat"),
    (matrices("float16_t own[128]; coopMatLoad(a, own, 0, 8, 0);"), "buffer or shared"),
    (matrices("coopmat<float, gl_ScopeSubgroup, 16, 16> d;"), "write coopmat<"),
    (rays("n = 1;", "layout(shaderRecordEXT) buffer R { int n; };"), "readonly"),
    (pointers("first.m;"), "no member m"),
    (pointers("first + 1;"), "GL_EXT_buffer_reference2"),
    (pointers("Node(1.0);"), "is made from"),
    (textures("texture(t, vec2(0));"), "no overload"),
    (textures("texture(sampler3D(t, s), vec3(0));"), "cannot be made from texture2D"),
    (textures("float sampler;"), "reserved word"),
    (textures("texture(maps[i], vec2(0));", "uniform sampler2D maps[];"), "must be a constant"),
    (sized("float16_t h = 1.0;"), "must be float16_t, not float"),
    (sized("int8_t i = 1;"), "must be int8_t, not int"),
    (stored("h + h;"), "arithmetic on float16_t"),
    (stored("uint8_t mine;"), "arithmetic on uint8_t"),
    (plain("[[unroll]] for (;;) break;"), "GL_EXT_control_flow_attributes"),
    (plain("1.0hf;"), "float16_t is not in GLSL 4.60"),
    (plain("", "layout(constant_id = 0) const vec2 V = vec2(0);"), "must be a scalar"),
    (plain("", "layout(constant_id = 0) const int A = 1; layout(constant_id = 0) const int B = 1;"),
     "the ID 0"),
    (plain("", "layout(push_constant) buffer B { int x; };"), "is for uniform"),
    (plain("", "uniform mat4 m;"), "m must be inside a block"),
    (plain("", "layout(location = 0) uniform float weights[2];"), "weights must be inside a block"),
    (plain("", "struct S { sampler2D s; float f; }; layout(binding = 0) uniform S s;"), "inside a block"),
    (plain("subgroupPartitionNV(1);"), "needs #extension GL_NV_shader_subgroup_partitioned"),
]  # fmt: skip


def label(value):
    return value.source[-50:] if isinstance(value, glslang.Shader) else ""


@pytest.mark.parametrize("case", RUNNABLE, ids=label)
def test_what_can_be_run_is_not_refused(case):
    assert check_shader(case.source, case.stage, vulkan=True).refusal is None


@pytest.mark.parametrize(("case", "name"), ONLY_CHECKED, ids=label)
def test_the_rest_is_checked_and_refused_by_name(case, name):
    refusal = check_shader(case.source, case.stage, vulkan=True).refusal
    with pytest.raises(type(refusal), match=name):
        compile_shader(case.source, case.stage, vulkan=True)
    assert type(refusal) is not GlslError


@pytest.mark.parametrize(("case", "cause"), INVALID, ids=label)
def test_a_mistake_has_its_line_and_cause(case, cause):
    with pytest.raises(GlslError, match=cause) as caught:
        check_shader(case.source, case.stage, vulkan=True)
    assert (type(caught.value), caught.value.line) == (GlslError, case.source.count("\n") + 1)


def test_glslang_gives_the_same_verdicts(missing_tool):
    glslang.require(missing_tool)
    valid = [*RUNNABLE, *(case for case, _ in ONLY_CHECKED)]
    cases = [*valid, *(case for case, _ in INVALID)]
    verdicts = zip(cases, glslang.compile_all(cases), strict=True)
    assert [(label(case), result.errors) for case, result in verdicts if result.ok != (case in valid)] == []


def test_a_library_needs_no_main_and_no_stage():
    source = "float edge(float x) { if (x < 0.0) discard; return fwidth(x) * SCALE; } int sampler(int x);"
    program = check_shader(source, None, {"SCALE": "2.0"}, entry=None)
    assert [function.name for function in program.functions] == ["edge", "sampler"]


SPECIALIZED = """#version 450
layout(constant_id = 1) const uint N = 2; layout(constant_id = 2) const bool ON = false;
layout(local_size_x_id = 0, local_size_y = 3) in;
buffer B { uint out_[N * gl_WorkGroupSize.x]; };
void main() {}"""


def test_specialization_constants_set_lengths_and_the_local_size():
    program = compile_shader(SPECIALIZED, "compute", constants={0: "4", 1: "5"})
    assert (program.local_size, str(program.interface[0].type)) == ((4, 3, 1), "uint[20]")
    assert [each.name for each in program.specializations if not each.is_given] == ["ON"]


@pytest.mark.parametrize(("id", "text"), [(1, "-1"), (1, "1.5"), (1, "true"), (1, "x"), (1, ""), (2, "2")])
def test_a_value_must_suit_its_constant(id, text):
    with pytest.raises(GlslError, match=f"the constant {id}, is \\w+, so it cannot be"):
        compile_shader(SPECIALIZED, "compute", constants={id: text})
