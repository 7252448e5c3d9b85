"""Memory semantics, sized overloads, `##` and specialization constants, judged as glslang judges them."""

from itertools import product

import pytest

from refgen.glsl.catalog.support import is_core
from refgen.glsl.catalog.types import Basic
from refgen.glsl.emulator import check_shader
from refgen.glsl.errors import GlslError, NotEmulated
from tests.catalog import CATALOG
from tests.glsl import glslang
from tests.glsl.glslang import Shader

SIZED = "EXT_shader_explicit_arithmetic_types"


def compute(declarations, body="", extensions="", version="460"):
    directives = "".join(f"#extension GL_{name} : require\n" for name in extensions.split())
    source = f"#version {version}\n{directives}layout(local_size_x = 1) in;\n{declarations}\n"
    return Shader(f"{source}void main() {{ {body}; }}", "compute", vulkan=True)


def error_in(shader):
    try:
        check_shader(shader.source, shader.stage, vulkan=shader.vulkan)
    except GlslError as error:
        return error
    return None


def disagreements(shaders, missing_tool):
    glslang.require(missing_tool)
    results = glslang.compile_all(shaders)
    assert {result.ok for result in results} == {True, False}
    verdicts = [(shader, error_in(shader), result) for shader, result in zip(shaders, results, strict=True)]
    return [
        (s.source[-150:], error, result.errors[:1])
        for s, error, result in verdicts
        if result.ok == bool(error)
    ]


def scoped(call):
    memory = "layout(binding = 0) buffer B { uint n; }; layout(binding = 1, r32ui) uniform uimage1D i;"
    return compute(memory, call, "KHR_memory_scope_semantics KHR_shader_subgroup_clustered")


def specialized(declaration):
    constants = ("int N = 2", "float F = 1.0", "bool B = true", "double D = 1.0")
    declared = "".join(f"layout(constant_id = {id}) const {each}; " for id, each in enumerate(constants))
    return compute(f"{declared} struct S {{ int a; }}; {declaration};")


PASTE = "#define JOIN(a, b) a##b\n"


@pytest.mark.parametrize(
    ("shader", "message"),
    [
        (scoped("atomicLoad(n, 1, 0x40, gl_SemanticsRelease)"), "only loads"),
        (scoped("imageAtomicStore(i, 0, 1u, 1, 0x800, gl_SemanticsAcquire)"), "only stores"),
        (
            scoped("atomicAdd(n, 1u, 1, gl_SemanticsAcquire, gl_StorageSemanticsBuffer)"),
            "storage comes first",
        ),
        (scoped("atomicAdd(n, 1u, 0, 0, 0)"), "gl_Scope"),
        (scoped("controlBarrier(9, 2, 0, 0)"), "gl_Scope"),
        (scoped("memoryBarrier(1, 0, gl_SemanticsRelease)"), "needs the storage"),
        (scoped("subgroupClusteredAdd(n, 3u)"), "power of two"),
        (compute("", "subgroupMax(1l)", f"{SIZED} KHR_shader_subgroup_arithmetic"), "extended_types_int64"),
        (compute("uniform sampler2D s;", "textureGather(s, vec2(0), 4)"), "0, 1, 2 or 3"),
        (compute(PASTE, "int JOIN(a, 1)", version="320 es"), "## operator is not in ESSL 3.20"),
        (specialized("const float HALF = N * 0.5"), "from a specialization constant"),
        (specialized("float a[max(N, 1)]"), "from a specialization constant"),
    ],
)
def test_the_message_names_the_cause(shader, message):
    error = error_in(shader)
    assert type(error) is GlslError
    assert message in error.message


def test_scopes_and_semantics(missing_tool):
    calls = [
        "atomicLoad(n, 1, {})", "atomicStore(n, 1u, 1, {})", "atomicOr(n, 1u, 1, {})", "memoryBarrier(1, {})",
        "imageAtomicLoad(i, 0, 1, {})", "imageAtomicStore(i, 0, 1u, 1, {})", "controlBarrier(2, 2, {})",
    ]  # fmt: skip
    semantics = (0, 1, 2, 4, 6, 8, 0x2000, 0x2002, 0x2004, 0x4002, 0x4004, 0x6008, 0x8000, 0x8002)
    pairs = [f"{storage}, {each}" for storage, each in product((0, 0x20, 0x40, 0x900), semantics)]
    texts = [call.format(pair) for call, pair in product(calls, pairs)]
    pairs = ["0, 0", "64, 2", "64, 4", "64, 8", "64, 0x4002", "0, 0x8000", "320, 2", "64, 0", "0, 2"]
    texts += [f"atomicCompSwap(n, 0u, 1u, 1, {equal}, {unequal})" for equal, unequal in product(pairs, pairs)]
    texts += [f"subgroupClusteredMin(n, {size}u)" for size in range(5)]
    assert disagreements(list(map(scoped, texts)), missing_tool) == []


def test_a_sized_argument_is_not_converted_to_avoid_an_extension(missing_tool):
    groups = ("vote", "ballot", "shuffle", "shuffle_relative", "arithmetic", "clustered", "quad", "rotate")
    basic = " ".join([SIZED, *(f"KHR_shader_subgroup_{group}" for group in groups)])
    shaders = []
    for builtin in CATALOG.everything():
        for overload in builtin.overloads if builtin.family == "subgroup" else ():
            type = overload.parameters[0].type if overload.parameters else None
            if isinstance(type, Basic) and not type.shape and not is_core(CATALOG.type_support(type.scalar)):
                call = f"{builtin.name}({', '.join(f'{each}(1)' for each in overload.parameter_types)})"
                width = type.scalar.removeprefix("u").removesuffix("_t")
                needed = f"EXT_shader_subgroup_extended_types_{width}"
                shaders += [compute("", call, basic), compute("", call, f"{basic} {needed}")]
    assert disagreements(shaders, missing_tool) == []


def test_token_pasting(missing_tool):
    bodies = [f"{PASTE}void main() {{ int {name}; }}" for name in ("a", "JOIN(a, 1)")]
    versions = ("100", "300 es", "310 es", "120", "130", "460")
    shaders = [Shader(f"#version {version}\n{body}", "vertex") for version, body in product(versions, bodies)]
    assert disagreements(shaders, missing_tool) == []


def test_operations_on_specialization_constants(missing_tool):
    constants = [
        "float x = float(N)", "float x = -F", "float x = +F", "float x = F * 2.0", "double x = F",
        "float x = float(D)", "float x = float(B)", "vec2 x = vec2(F, 1.0)", "vec2 x = vec2(F, 1)",
        "vec2 x = vec2(N)", "int x = int(F)", "ivec2 x = ivec2(N, 1) * 2", "float x = vec2(F).y",
        "bool x = F > 0.0", "bool x = N > 0 && !B", "float x = B ? F : 2.0", "float x = B ? N : 2.0",
        "int x = abs(N)", "mat2 x = mat2(F)", "int x[2] = int[](N, 1)", "S x = S(N)", "uint x = ~N % 3 << 1",
        "float x = float[](1.0, 2.0, 3.0)[N]", "float x = F",
    ]  # fmt: skip
    texts = [f"const {each}" for each in constants] + [f"void f() {{ const {each}; }}" for each in constants]
    texts += ["float a[N * 2]", "float a[int(F)]", "vec2 grid = vec2(N, 1)"]
    assert disagreements(list(map(specialized, texts)), missing_tool) == []


def mesh(extension, body):
    head = f"#version 460\n#extension GL_{extension}\nlayout(local_size_x = 1) in;\n"
    return Shader(
        f"{head}layout(points, max_vertices = 1, max_primitives = 1) out;\nvoid main() {{\n{body}}}",
        "mesh",
        True,
    )


@pytest.mark.parametrize(
    "other", ["NV_shader_atomic_fp16_vector : require", "ACME_x : require", "ACME_x : enable"]
)
@pytest.mark.parametrize("use", ["subgroupElect()", "float16_t h", "[[unroll]] for (;;)"])
def test_a_missing_extension_is_an_error_whatever_else_is_enabled(other, use):
    source = f"#version 460\n#extension GL_{other}\nvoid main() {{ teleport();\n{use}; }}"
    error = error_in(Shader(source, "vertex", True))
    assert (type(error), error.line) == (GlslError, 4)
    assert "#extension GL_" in error.message


@pytest.mark.parametrize("before", ["", "gl_PrimitiveCountNV = 1u;"])
def test_one_vendors_extension_does_not_stand_in_for_another(before):
    error = error_in(mesh("NV_mesh_shader : require", f"{before} SetMeshOutputsEXT(1u, 1u);"))
    assert type(error) is GlslError
    assert "GL_EXT_mesh_shader" in error.message


@pytest.mark.parametrize(
    "shader",
    [
        compute("", "packFloat2x16(f16vec2(1))", "NV_gpu_shader5"),
        compute("", "teleport()", "ACME_x"),
    ],
)
def test_what_an_undescribed_extension_may_give_is_not_judged(shader):
    assert type(error_in(shader)) is NotEmulated
