"""The extensions that add syntax, and rules of layouts and the preprocessor. glslang judges them too."""

import numpy as np
import pytest

from refgen.glsl.emulator import check_shader, evaluate
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from tests.catalog import CATALOG
from tests.glsl import glslang
from tests.glsl.glslang import Shader
from tests.glsl.test_scan import scan

SCOPES, HALF = "KHR_memory_scope_semantics", "EXT_shader_explicit_arithmetic_types"
LOCAL_SIZE = "layout(local_size_x = 4, local_size_y = 2) in;"
DATA = "layout(binding = 0) buffer Data { float numbers[]; };"


def using(extensions, stage="compute", before="", version="460", vulkan=True):
    """Makes shaders with these extensions, from the statements of main and further globals."""
    directives = "".join(f"#extension GL_{name} : require\n" for name in extensions.split())

    def shader(body="", outside=""):
        source = f"#version {version}\n{directives}{before}\n{outside}\nvoid main() {{ {body}; }}\n"
        return Shader(source, stage, vulkan)

    return shader


plain = using("", before=LOCAL_SIZE)
fragment = using("", "fragment", "layout(binding = 0) uniform sampler2D s;")
long = using("EXT_long_vector", before="vector<float, 6> a, b; vector<int, 6> n;")
vectors = using(
    f"NV_cooperative_vector {HALF}", before=f"{DATA} coopvecNV<float, 3> a; coopvecNV<uint, 3> u;"
)
old_matrices = using(f"NV_integer_cooperative_matrix {SCOPES} {HALF}", before="fcoopmatNV<32, 3, 16, 8> m;")
matrices = using(
    f"KHR_cooperative_matrix NV_cooperative_matrix2 {SCOPES}", before=f"{DATA} coopmat<float, 3, 8, 8, 2> m;"
)
tensors = using("ARM_tensors", before="layout(binding = 0) readonly uniform tensorARM<int, 2> t; int n;")
heap = using("EXT_descriptor_heap EXT_nonuniform_qualifier")
heaps = using("EXT_descriptor_heap EXT_structured_descriptor_heap")
intrinsics = using("EXT_spirv_intrinsics", "fragment")
derivatives = using("KHR_compute_shader_derivatives", before=LOCAL_SIZE)
wide = using(
    f"EXT_shader_64bit_indexing ARB_gpu_shader_int64 KHR_cooperative_matrix NV_cooperative_vector {SCOPES}",
    before=DATA,
)
casts = using("NV_explicit_typecast")
split = using(f"EXT_split_barrier {SCOPES}")
clusters = using("KHR_shader_subgroup_clustered", before="layout(constant_id = 0) const uint N = 2;")
mesh = using("NV_mesh_shader", "mesh", "layout(points, max_vertices = 1, max_primitives = 1) out;")
QUADS, SUM = (
    "layout(derivative_group_quadsKHR) in;",
    "float sum(const float x, const float y) { return x + y; }",
)
TASK = "layout(std430) taskNV in Task { uint first; } task;"
COUNTS = "layout(buffer_type) buffer Counts { uint n; };"


def old(version):
    return using("", "vertex", version=version, vulkan=False)


def legacy(version):
    return using("", "fragment", version=version)


VALID = [
    legacy("140")("gl_FragColor = vec4(1)"),
    legacy("330")("gl_FragData[1] = vec4(1)"),
    legacy("310 es")("", "highp int n;\n#extension GL_EXT_device_group : enable"),
    using("", "miss")(),
    using("ARB_shader_ballot AMD_shader_ballot")("uint below = mbcntAMD(ballotARB(true))"),
    using("ARB_shader_clock")("float now = float(clockARB())"),
    using("NV_gpu_shader5", "vertex", version="330", vulkan=False)("int16_t n = int16_t(2); n * n"),
    using("AMD_shader_explicit_vertex_parameter", "fragment")("", "__explicitInterpAMD in ivec2 corner;"),
    using("QCOM_tile_shading")(
        "", "layout(shading_rate_xQCOM = 4, shading_rate_yQCOM = 1, shading_rate_zQCOM = 5) in;"
    ),
    using("EXT_abort")("abortEXT()"),
    wide(
        "coopmat<float, 3, 8, 8, 2> m; coopMatLoad(m, numbers, 1ul, 8, 0); coopMatStore(m, numbers, 1u, 8, 0)"
    ),
    wide("coopvecNV<float, 3> v; coopVecLoadNV(v, numbers, 16ul)"),
    using("EXT_buffer_reference2 ARB_gpu_shader_int64")(
        "float bytes[int(SIZE) * 2]; bytes[3] = 1.0",
        "layout(buffer_reference) buffer R { vec4 v; }; const uint SIZE = uint(uint64_t(R(0ul) + 1));",
    ),
    using("ARM_tensors ARM_tensors_bfloat16 EXT_bfloat16")("", "uniform tensorARM<bfloat16_t, 1> t;"),
    long("a = a * 2.0 + b; a[5] = float(n[0]); n <<= 1; int count = a.length()"),
    long("a = mix(a, b, lessThan(a, b)); float d = dot(a, b) + length(max(a, 0.0)); n = floatBitsToInt(a)"),
    long("a = vector<float, 6>(vec4(1), 2, 3); vec3 v = vector<float, 3>(1); vector<bool, 1> one"),
    long("a = far[1]", "layout(binding = 0) buffer B { vector<float, 6> far[]; };"),
    plain("float vector = 1.0; bool less = vector < float(2) && vector < 3.0"),
    vectors("a = fma(a, a, max(a, -a)) * 2; u = ~u & (u << u); a[a.length() - 1] = 1.0"),
    vectors("a = coopvecNV<float, 3>(u); a = coopvecNV<float, 3>(vec2(1), 2); coopVecLoadNV(a, numbers, 0)"),
    old_matrices(
        "fcoopmatNV<16, 3, 16, 16> a; fcoopmatNV<16, 3, 16, 8> b;"
        "float16_t x = a[0]; b = coopMatMulAddNV(a, b, b)",
        "int held[m.length()];",
    ),
    matrices("tensorLayoutNV<2, 0> t = createTensorLayoutNV(2); t = setTensorLayoutStrideNV(t, 8, 1)"),
    matrices("tensorViewNV<2, false, 1, 0> v = createTensorViewNV(2, false, 1, 0)"),
    matrices(
        "m = 2.0 * m",
        "const coopmat<float, 3, 8, 8, 2> none = coopmat<float, 3, 8, 8, 2>(0);",
    ),
    matrices("coopMatReduceNV(m, m, gl_CooperativeMatrixReduceRowNV, sum)", SUM),
    tensors("tensorReadARM(t, uint[](0, 1), n); uint size = tensorSizeARM(t, 1)"),
    heap(
        "b[gl_LocalInvocationIndex].n = 1",
        "layout(descriptor_heap, descriptor_stride = 64) buffer B { int n; } b[];",
    ),
    heaps(
        "h.counts[1].n = uint(imageSize(h.picture).x)",
        f"{COUNTS} layout(push_constant) uniform P {{ uint start; }};"
        "layout(heap_offset = start) resourceheap H { layout(r32f) image2D picture; Counts counts[]; } h;",
    ),
    intrinsics(
        "float x = root(2.0)", 'spirv_instruction(set = "GLSL.std.450", id = 31) float root(float x);'
    ),
    intrinsics("HALF x, y; x = y", "#define HALF spirv_type(capabilities = [9], id = 22, 16)"),
    intrinsics("gl_Stencil = 1", "#define GL_stencil 1\nspirv_decorate(11, 5014) out int gl_Stencil;"),
    intrinsics("", "layout(location = 0) spirv_storage_class(5338) vec4 payload;"),
    derivatives("float x = dFdx(1.0) + texture(s, vec2(0), 1.0).x", f"{QUADS} uniform sampler2D s;"),
    using("NV_compute_shader_derivatives")("float x = fwidth(1.0)"),
    casts("int i = (int) -1.5; vec3 v = (vec3) (i); i = (i) - 1"),
    using("EXT_shader_64bit_indexing ARB_gpu_shader_int64")("int64_t n = numbers.length64()", DATA),
    using("EXT_texture_offset_non_const", "fragment")(
        "ivec2 o; textureOffset(s, vec2(0), o)", "uniform sampler2D s;"
    ),
    using("EXT_optional_input_attachment_index", "fragment")("", "uniform subpassInput colour;"),
    using("EXT_function_control_attributes")("", "void f() [[noinline]] {}"),
    using("NV_push_constant_bank")("", "layout(push_constant, bank = 1) uniform P { int n; };"),
    using("EXT_spec_constant_composites")(
        "", "layout(constant_id = 0) const int N = 1; struct S { int n; }; const S s = S(N);"
    ),
    using("EXT_opacity_micromap_ray_query_mode")("", "const bool gl_EnableOpacityMicromapEXT = true;"),
    using("NV_ray_tracing", "ray_generation")(
        "executeCallableNV(0, 2)", "layout(location = 2) callableDataNV int n;"
    ),
    using("NV_geometry_shader_passthrough", "geometry")(
        "", "layout(points) in; layout(passthrough) in B { vec2 uv; };"
    ),
    mesh("uint n = task.first", TASK),
    split("controlBarrierArrive(2, 2, gl_StorageSemanticsShared, gl_SemanticsRelease); controlBarrierWait()"),
    plain("float a[gl_MaxImageUnits]", "layout(constant_id = 3) gl_MaxImageUnits;"),
    plain("open[2] = last", "buffer B { int open[]; int last; };"),
    fragment("textureOffset(s, vec2(0), ivec2(-8, 7)); textureGatherOffset(s, vec2(0), ivec2(20))"),
    fragment("", "layout(location = 0) in vec2 a; layout(location = 0, component = 2) in vec2 b;"),
    fragment("interpolateAtCentroid(b.x[1])", "in B { layout(location = 0) float x[2]; } b;"),
    old("310 es")("", "layout(r32ui) uniform highp uimage2D i;"),
    old("400")("int i; texture(s[i], vec2(0))", "uniform sampler2D s[2];"),
    old("420")("float x = \\\n1.0"),
    old("300 es")("", "#define A__B 1"),
    old("330")("elsewhere()", "// a \\ b\nvoid elsewhere();"),
]

INVALID = [
    (legacy("450")("gl_FragColor = vec4(1)"), "removed in 4.20"),
    (using("ARB_shader_ballot")("uint64_t all = ballotARB(true)"), "uint64_t is not in"),
    (long("float a[count]", "shared vector<float, 6> tile; int count = 2;"), "must be a constant"),
    (plain("ballotARB(true)"), "GL_ARB_shader_ballot"),
    (using("", "miss")("gl_LaunchIDEXT"), "GL_EXT_ray_tracing"),
    (
        using("QCOM_tile_shading")(
            "", "layout(shading_rate_xQCOM = 3, shading_rate_yQCOM = 1, shading_rate_zQCOM = 1) in;"
        ),
        "power of two",
    ),
    (using("ARM_tensors EXT_bfloat16")("", "uniform tensorARM<bfloat16_t, 1> t;"), "GL_ARM_tensors_bfloat16"),
    (using("EXT_null_initializer")("int open[] = {}"), "cannot be initialized with {}"),
    (
        fragment("", "layout(location = 0) flat in vec2 a; layout(location = 0, component = 2) in vec2 b;"),
        "both or neither must be flat",
    ),
    (long("a.x"), "no swizzles"),
    (long("a[6]"), "out of bounds"),
    (long("a + vector<float, 5>(1)"), "sizes do not match"),
    (long("max(a, vec4(1))"), "no overload matches"),
    (long("max(a, vector<float, 7>(1))"), "no overload matches"),
    (long("vector<void, 5> v"), "made of scalars"),
    (long("vector<float> v"), "write vector<TYPE, components>"),
    (long("float vector"), "reserved"),
    (plain("vector<float, 5> v"), "GL_EXT_long_vector"),
    (vectors("sin(a)"), "no overload matches"),
    (vectors("a & a"), "does not take"),
    (vectors("a + u"), "does not take"),
    (vectors("coopvecNV<float, 3>(1, 2)"), "3 components"),
    (vectors("", "buffer B { coopvecNV<float, 3> v; };"), "cannot be in memory"),
    (old_matrices("fcoopmatNV<8, 3, 8, 8> small"), "16 or 32 or 64 bits"),
    (matrices("", "shared coopmat<float, 3, 8, 8, 2> tile;"), "cannot be in memory"),
    (matrices("tensorLayoutNV<3> t = createTensorLayoutNV(2)"), "must be tensorLayoutNV<3, 0>"),
    (
        matrices("coopMatReduceNV(m, m, 1, f)", "int f(const float x, const float y) { return 1; }"),
        "returns float",
    ),
    (matrices("coopMatReduceNV(m, m, 1, f)", "float f(float x, float y) { return x; }"), "const parameters"),
    (tensors("tensorReadARM(t, uint[](0), n)"), "2 coordinates"),
    (tensors("float x; tensorReadARM(t, uint[](0, 0), x)"), "must be int"),
    (tensors("tensorWriteARM(t, uint[](0, 0), n)"), "readonly"),
    (tensors("tensorSizeARM(t, 2)"), "0 to 1"),
    (tensors("tensorARM<int, 2> own"), "uniform or a parameter"),
    (tensors("f(t)", "void f(tensorARM<int, 2> any) {}"), "the parameter of f"),
    (heap("", "layout(descriptor_heap) uniform sampler2D all[];"), "belongs on"),
    (heap("", "layout(descriptor_heap) uniform texture2D one;"), "on an array"),
    (heap("", "layout(descriptor_stride = 16) uniform texture2D all[];"), "needs descriptor_heap"),
    (heap("", "layout(descriptor_heap, descriptor_stride = 12) uniform texture2D all[];"), "power of two"),
    (heaps("", "resourceheap H { int n; } h[2];"), "cannot be an array"),
    (heaps("", "uint start; layout(heap_offset = start) resourceheap H { int n; } h;"), "read-only"),
    (intrinsics("", "spirv_instruction(opcode = 1) void f();"), "expected one of"),
    (intrinsics("", "spirv_decorate(missing) out int n;"), "not declared"),
    (plain("", "#define GL_stencil 1"), "reserved"),
    (derivatives("dFdx(1.0)"), "needs a layout"),
    (derivatives("", f"{QUADS} layout(derivative_group_linearKHR) in;"), "cannot have both"),
    (plain("dFdx(1.0)"), "not in compute shaders"),
    (plain("int i = (int) 1.5"), "write int(...)"),
    (casts("S s = (S) 1", "struct S { int n; };"), "a cast gives"),
    (plain("numbers.length64()", DATA), "GL_EXT_shader_64bit_indexing"),
    (using("NV_push_constant_bank")("", "layout(bank = 1) uniform P { int n; };"), "needs push_constant"),
    (using("NV_ray_tracing", "any_hit")("n = 1", "hitAttributeNV int n;"), "cannot be written"),
    (mesh("task.first = 1", TASK), "cannot be written"),
    (split("controlBarrierWait(2, 2, gl_StorageSemanticsShared, gl_SemanticsRelease)"), "only acquires"),
    (clusters("subgroupClusteredAdd(1, N)"), "specialization constant"),
    (plain("open[last] = 1", "buffer B { int open[]; int last; };"), "last member"),
    (plain("", "layout(push_constant) uniform sampler2D s;"), "belongs on a block"),
    (plain("f(i)", "layout(r32f) readonly uniform image2D i; void f(image2D any) {}"), "the parameter of f"),
    (fragment("textureOffset(s, vec2(0), ivec2(0, 8))"), "from -8 to 7"),
    (fragment("texelFetchOffset(s, ivec2(0), 0, ivec2(-9))"), "from -8 to 7"),
    (fragment("", "uniform subpassInput colour;"), "input_attachment_index"),
    (fragment("", "layout(early_fragment_tests) in float x;"), "no type"),
    (fragment("", "layout(location = 0) in mat2 a; layout(location = 1) in float b;"), "location 1"),
    (fragment("", "layout(location = 0, component = 2) in vec3 a;"), "does not fit"),
    (using("EXT_bfloat16", "fragment")("", "layout(location = 0) out bfloat16_t x;"), "cannot hold"),
    (plain("imageAtomicAdd(i, ivec2(0), 1)", "layout(rgba32i) uniform iimage2D i;"), "one channel"),
    (plain("f(i)", "layout(r32f) coherent uniform image2D i; void f(image2D any) {}"), "is coherent"),
    (plain("", "layout(push_constant, binding = 0) uniform P { int n; };"), "cannot have both"),
    (plain("", "layout(push_constant) uniform P { int n; } p[2];"), "cannot be an array"),
    (plain("", "layout(location = 0) buffer B { int n; };"), "did you mean binding"),
    (fragment("", "out B { float x; };"), "no out blocks"),
    (fragment("", "in B { layout(location = 0) float x; float y; };"), "needs a location"),
    (fragment("", "layout(component = 1) in float x;"), "needs location"),
    (fragment("float x; interpolateAtCentroid(x)"), "an input of the shader"),
    (using("", "tess_control")("", "patch in float x;"), "only with out"),
    (using("", "tess_control")("", "layout(vertices = 0) out;"), "at least 1"),
    (using("", "tess_evaluation")("", "layout(cw) in; layout(ccw) in;"), "contradicts"),
    (
        using("EXT_ray_tracing", "miss")(
            "", "layout(location = 0) rayPayloadEXT int a; layout(location = 0) rayPayloadEXT int b;"
        ),
        "another payload",
    ),
    (old("310 es")("", "layout(rgba8) uniform highp image2D i;"), "readonly or writeonly"),
    (
        old("330")("int i; texture(s[i], vec2(0))", "uniform sampler2D s[2];"),
        "a variable index into samplers",
    ),
    (old("410")("float x = \\\n1.0"), "line continuation"),
    (old("100")("", "#define ONE \\\n 1"), "line continuation"),
    (old("100")("", "#define A__B 1"), "two underscores"),
]


def label(case):
    return " ".join(case.source.split("\n")[-3:])[:70] if isinstance(case, Shader) else ""


def check(shader):
    return check_shader(shader.source, shader.stage, vulkan=shader.vulkan)


@pytest.mark.parametrize("shader", VALID, ids=label)
def test_a_valid_shader_is_accepted(shader):
    assert check(shader).functions[-1].name == "main"


@pytest.mark.parametrize(("shader", "cause"), INVALID, ids=label)
def test_a_mistake_is_an_error_with_its_cause(shader, cause):
    with pytest.raises(GlslError) as raised:
        check(shader)
    assert type(raised.value) is GlslError
    assert cause in raised.value.message
    assert raised.value.line > 1


def test_glslang_agrees(missing_tool):
    glslang.require(missing_tool)
    shaders = [*VALID, *(shader for shader, _ in INVALID)]
    results = glslang.compile_all(shaders)
    pairs = zip(shaders, results, strict=True)
    assert [(label(each), result.errors[:1]) for each, result in pairs if result.ok != (each in VALID)] == []


@pytest.mark.parametrize(
    ("shader", "reason"),
    [
        (long("a = abs(a)"), "abs of a vector<float,6>"),
        (long("", "shared vector<float, 6> tile;"), "in memory"),
        (derivatives("dFdx(1.0)", QUADS), "a derivative in a compute shader"),
        (old("330")("elsewhere()", "void elsewhere();"), "never defined"),
        (using("", vulkan=False)(), "needs 'layout(local_size_x = N) in;'"),
        (using("NV_ray_tracing", "ray_generation")("executeCallableNV(0, 2)"), "no callable variable"),
    ],
)
def test_what_is_checked_but_cannot_be_run_says_why(shader, reason):
    assert reason in check(shader).refusal.message


@pytest.mark.parametrize(
    ("size", "group"), [("local_size_x = 4", "quads"), ("local_size_x = 2, local_size_y = 3", "linear")]
)
def test_the_local_size_must_suit_the_derivative_group(size, group):
    shader = using("KHR_compute_shader_derivatives")("", f"layout({size}, derivative_group_{group}KHR) in;")
    with pytest.raises(GlslError, match="a multiple of"):
        check(shader)


@pytest.mark.parametrize(
    ("shader", "cause"),
    [
        (legacy("130")(), "Vulkan does not take GLSL 1.30"),
        (legacy("300 es")(), "Vulkan does not take ESSL 3.00"),
        (legacy("450 compatibility")(), "Vulkan does not take the compatibility profile"),
        (using("", "miss", version="450")(), "the miss stage is not in GLSL 4.50"),
        (using("", "task")(), "GL_EXT_mesh_shader"),
    ],
)
def test_the_version_must_suit_the_api_and_the_stage(shader, cause):
    with pytest.raises(GlslError, match=cause) as raised:
        check(shader)
    assert (type(raised.value), raised.value.line) == (GlslError, 1)


def test_a_scan_reads_past_a_type_with_wrong_arguments():
    shader = matrices("coopmat<float>(1.0); subgroupElect()")
    result = scan(shader.source, shader.stage, CATALOG.target("vulkan"))
    assert [each.name for each in result.unavailable] == ["subgroupElect"]


def test_an_extension_of_opengl_alone_is_not_said_to_need_vulkan():
    with pytest.raises(GlslError, match="is not in Vulkan, which lacks GL_OVR_multiview"):
        check(using("OVR_multiview", "vertex")("", "layout(num_views = 2) in;"))


def test_a_heap_of_samplers_holds_no_texture():
    with pytest.raises(GlslError, match="this heap cannot hold texture2D"):  # glslang takes it
        check(heaps("", "samplerheap H { texture2D t; } h;"))


def test_the_operators_of_a_long_vector_are_run():
    value = evaluate("vector<int, 6>(ivec4(1, 2, 3, 4), 5, 6) * 2 - vector<int, 6>(1)")
    assert np.ravel(value.data).tolist() == [1, 3, 5, 7, 9, 11]


def test_a_long_vector_has_a_limit():
    with pytest.raises(LimitExceeded):
        check(long("vector<float, 2000000000>(1)"))


@pytest.mark.parametrize(
    "shader",
    [
        using("AMD_gpu_shader_half_float_fetch")("", "uniform f16sampler2D s;"),
        using("ARB_bindless_texture", vulkan=False)("", "layout(bindless_sampler) uniform sampler2D s;"),
    ],
)
def test_the_syntax_of_an_extension_that_is_only_recognised_is_not_judged(shader):
    with pytest.raises(NotEmulated, match="the shader enables"):
        check(shader)
