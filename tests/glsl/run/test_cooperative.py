import numpy as np
import pytest

from refgen.glsl.emulator import Options, Resources, compile_shader, run_compute
from refgen.glsl.errors import GlslError

HEAD = """#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_NV_cooperative_matrix2 : require
#pragma use_vulkan_memory_model
#define A(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseA>
#define B(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseB>
#define SUM(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseAccumulator>
#define M SUM(float, 8, 8)
#define ROWS gl_CooperativeMatrixLayoutRowMajor
#define COLUMNS gl_CooperativeMatrixLayoutColumnMajor
"""
CALLBACKS = """float sum(const in float a, const in float b) { return a + b; }
float mixed(const in uint row, const in uint column, const in float a, const in float b, const in float k) {
    return column < row ? a * k : b + 100.0 * row;
}"""


def shader(body, types=("float", "float"), size=8, declarations=""):
    return f"""{HEAD}layout(local_size_x = {size}) in; {CALLBACKS} {declarations}
    layout(std430, binding = 0) buffer In {{ {types[0]} source[]; }};
    layout(std430, binding = 1) buffer Out {{ {types[1]} target[]; }};
    void main() {{ uint id = gl_LocalInvocationIndex; {body} }}"""


def emulated(source, given, blank, subgroup=8, groups=1):
    resources, result = Resources(compile_shader(source, "compute", vulkan=True)), blank.copy()
    for block, array in zip(resources.program.blocks, (given.copy(), result), strict=True):
        resources.bind(block, array)
    run = run_compute(resources, (groups, 1, 1), Options(subgroup))
    return result, [f"{fault.kind}: {fault.message}" for fault in run.faults]


def product(factor, total, operands=""):
    return f"""A({factor}, 8, 8) a; B({factor}, 8, 8) b; SUM({total}, 8, 8) c;
    uint tile = 64u * (2u * gl_WorkGroupID.x + gl_SubgroupID);
    coopMatLoad(a, source, tile, 8, ROWS); coopMatLoad(b, source, 16, 16, COLUMNS);
    coopMatLoad(c, target, tile, 8, ROWS);
    coopMatStore(coopMatMulAdd(a, b, c{operands}), target, tile, 8, ROWS);"""


LOAD = """M m, n; uint tile = 64u * (2u * gl_WorkGroupID.x + gl_SubgroupID);
coopMatLoad(m, source, tile, 8, ROWS);"""
STORE = "coopMatStore(n, target, tile, 8, ROWS);"
FLOATS = ("float", "float"), "f4", "f4"
ON_DRIVER = {
    "halves": (product("float16_t", "float"), ("float16_t", "float"), "f2", "f4"),
    "half sums": (product("float16_t", "float16_t"), ("float16_t", "float16_t"), "f2", "f2"),
    "bytes": (product("int8_t", "int"), ("int8_t", "int"), "i1", "i4"),
    "unsigned bytes": (product("uint8_t", "uint"), ("uint8_t", "uint"), "u1", "u4"),
    "by element": (
        """M m, n; uint tile = 64u * (2u * gl_WorkGroupID.x + gl_SubgroupID);
        coopMatLoad(m, source, tile, 8, ROWS); coopMatLoad(n, source, 0, 8, COLUMNS);
        m = -(m + n) * n / M(4.0) - 2.0 * m; m *= 0.5; m += n;
        for (int i = 0; i < m.length(); i++) m[i] = max(m[i], 1.0);
        coopMatStore(SUM(int, 8, 8)(m), target, tile, 8, COLUMNS);""",
        ("float", "int"), "f4", "i4",
    ),
    "other elements": (
        """SUM(float16_t, 8, 8) m; uint tile = 2u * gl_WorkGroupID.x + gl_SubgroupID;
        coopMatLoad(m, source, 8u * tile, 1, ROWS); coopMatStore(M(m), target, 32u * tile, 4, ROWS);""",
        ("uvec4", "vec2"), "f2", "f4",
    ),
    "per element": (f"{LOAD} coopMatPerElementNV(n, m, mixed, -m, 2.0); {STORE}", *FLOATS),
    **{
        f"reduce {mask}": (f"{LOAD} coopMatReduceNV(n, m, {mask}, sum); {STORE}", *FLOATS)
        for mask in (1, 2, 3)
    },
    "transpose": (
        f"{LOAD} B(float, 8, 8) b; coopMatTransposeNV(b, m); coopMatStore(b, target, tile, 8, ROWS);", *FLOATS
    ),
}  # fmt: skip


@pytest.mark.parametrize("name", ON_DRIVER)
def test_results_are_lavapipes(lavapipe, name):
    body, types, given_type, result_type = ON_DRIVER[name]
    random = np.random.default_rng(3)
    given, start = (random.integers(-9, 10, 256).astype(type) for type in (given_type, result_type))
    source, expected = shader(body, types, size=16), start.copy()
    lavapipe.compute(source, (2, 1, 1), buffers={0: given, 1: expected})
    result, faults = emulated(source, given, start, groups=2)
    assert faults == []
    assert (expected != start).any()
    np.testing.assert_array_equal(result, expected)


@pytest.mark.parametrize(("size", "subgroup"), [(8, 8), (4, 32), (32, 32), (1, 1), (7, 7)])
@pytest.mark.parametrize(("m", "k", "n"), [(2, 3, 5), (16, 8, 4)])
def test_any_shape_in_any_subgroup(size, subgroup, m, k, n):
    helpers = f"""struct Pair {{ SUM(float, {m}, {n}) each[2]; }};
    const SUM(float, {m}, {n}) one = SUM(float, {m}, {n})(1.0);
    void left(out A(float, {m}, {k}) a);"""
    body = f"""A(float, {m}, {k}) a; B(float, {k}, {n}) b; Pair p;
    left(a); coopMatLoad(b, source, 1, {k}, COLUMNS);
    p.each[0] = coopMatMulAdd(a, b, one);
    float sum = 0.0;
    for (int i = 0; i < one.length(); i++) sum += p.each[1][i] = 2.0 * p.each[0][i];
    coopMatStore(p.each[1], target, 1, {n}, ROWS);
    sum = subgroupAdd(sum); if (id == 0u) target[0] = sum; }}
    void left(out A(float, {m}, {k}) a) {{ coopMatLoad(a, source, 0, {k}, ROWS);"""
    given = np.random.default_rng(1).integers(-9, 10, 200).astype(np.float32)
    source = shader(body, size=size, declarations=helpers)
    result, faults = emulated(source, given, np.zeros(m * n + 1, np.float32), subgroup)
    expected = 2 * (given[: m * k].reshape(m, k) @ given[1 : 1 + k * n].reshape(n, k).T + 1)
    assert (result.tolist(), faults) == ([expected.sum(), *expected.ravel()], [])


@pytest.mark.parametrize(
    ("operands", "expected"), [("", -126), (", gl_MatrixOperandsSaturatingAccumulation", 127)]
)
def test_integers_wrap_or_saturate(operands, expected):
    body = f"""SUM(int8_t, 1, 3) c = SUM(int8_t, 1, 3)(100);
    coopMatStore(coopMatMulAdd(A(int8_t, 1, 2)(3), B(int8_t, 2, 3)(5), c{operands}), target, 0, 1, ROWS);"""
    result, faults = emulated(shader(body, ("int", "int")), np.zeros(1, np.int32), np.full(4, 9, np.int8))
    assert (result.tolist(), faults) == ([expected] * 3 + [9], [])


@pytest.mark.parametrize(
    ("body", "fault"),
    [
        ("M m; coopMatLoad(m, source, 1, 8, ROWS);", "out-of-bounds: coopMatLoad reaches index 64"),
        ("coopMatStore(M(1), target, 0, 9, COLUMNS);", "out-of-bounds: coopMatStore reaches index 70"),
        ("coopMatStore(M(1), tile, 0, 0xffffffffu, ROWS);", "out of bounds for tile, whose length is 64"),
        ("if (id < 3u) { M m; coopMatReduceNV(m, M(1), 1, sum); }", "only 3 of 8 reach it"),
        ("M m = M(0); m[m.length()] = 1.0;", "out-of-bounds: index 8"),
        ("if (id < 3u) coopMatStore(M(1), target, 0, 8, ROWS);", "only 3 of 8 reach it"),
        ("M m; coopMatLoad(m, source, 0, id, ROWS);", "undefined: coopMatLoad needs the same stride"),
        ("M m; coopMatStore(m, target, 0, 8, ROWS);", "uninitialized: m is used"),
        ("M m; coopMatLoad(m, tile, 0, 8, ROWS);", "uninitialized: this reads tile[0]"),
        ("coopMatStore(M(1), tile, 0, 8, ROWS); target[id] = tile[id];", "race: this reads tile[1]"),
        (
            "coopMatMulAdd(A(int8_t, 1, 1)(99), B(int8_t, 1, 1)(2), SUM(int8_t, 1, 1)(0), 16);",
            "undefined if A * B overflows int8_t",
        ),
    ],
)
def test_faults(body, fault):
    zeros = np.zeros(64, np.float32)
    _, (found,) = emulated(shader(body, declarations="shared float tile[64];"), zeros, zeros)
    assert fault in found


def test_two_subgroups_that_store_to_one_place_race():
    zeros = np.zeros(64, np.float32)
    source = shader("coopMatStore(M(gl_SubgroupID), target, 0, 8, ROWS);", size=16)
    assert emulated(source, zeros, zeros)[1][0].startswith("race")


def test_another_scope_is_refused_by_name():
    with pytest.raises(GlslError, match="scope other than gl_ScopeSubgroup"):
        compile_shader(shader("coopmat<float, gl_ScopeWorkgroup, 8, 8, gl_MatrixUseA> m;"), "compute")


def maintained(body, size=8):
    return shader(body, size=size).replace("NV_cooperative_matrix2", "EXT_cooperative_matrix_maintenance1")


@pytest.mark.parametrize(("size", "subgroup"), [(8, 8), (5, 32), (1, 1)])
@pytest.mark.parametrize(
    ("shape", "operation", "expected"),
    [
        ((6, 3), "coopMatReduceEXT(n, m, 1, sum);", lambda m: m.sum(1, keepdims=True).repeat(3, 1)),
        ((2, 10), "coopMatReduceEXT(n, m, 2, sum);", lambda m: m.sum(0, keepdims=True).repeat(2, 0)),
        ((1, 3), "coopMatReduceEXT(n, m, 3, sum);", lambda m: np.full((1, 3), m.sum())),
        ((3, 5), "coopMatReduceEXT(n, m, 4, sum);", lambda m: m.reshape(3, 2, 5, 2).sum((1, 3))),
        ((10, 6), "B(int, 10, 6) b; coopMatTransposeEXT(b, m); n = SUM(float, 10, 6)(b);", np.transpose),
        (
            (6, 10),
            "coopMatPerElementEXT(n, m, mixed, -m, 2.0);",
            lambda m: np.where(np.tri(6, 10, -1), 2 * m, 100 * np.arange(6)[:, None] - m),
        ),
        (
            (6, 10),
            "for (int i = 0; i < n.length(); i++) n[i] = dot(coopMatGetCoordinateEXT(n, i), vec2(10, 1));",
            lambda m: np.arange(60).reshape(6, 10),
        ),
    ],
)
def test_elements_are_located_moved_mapped_and_combined(size, subgroup, shape, operation, expected):
    body = f"""SUM(float, 6, 10) m; SUM(float, {shape[0]}, {shape[1]}) n; coopMatLoad(m, source, 0, 10, ROWS);
    {operation} coopMatStore(n, target, 0, {shape[1]}, ROWS);"""
    given = np.random.default_rng(2).integers(-9, 10, 60).astype(np.float32)
    result, faults = emulated(maintained(body, size), given, np.zeros(shape, np.float32).ravel(), subgroup)
    assert (result.reshape(shape).tolist(), faults) == (expected(given.reshape(6, 10)).tolist(), [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("SUM(float, 4, 8) n; coopMatReduceEXT(n, M(1), 1, sum);", "a result of 8x8"),
        ("M n; coopMatReduceEXT(n, M(1), 4, sum);", "a result of 4x4"),
        ("M n; coopMatReduceEXT(n, SUM(int, 8, 8)(1), 1, sum);", "matrices of one component type"),
        ("M n; coopMatReduceEXT(n, M(1), 5, sum);", "no reduceMask of 5"),
        ("M n; coopMatPerElementEXT(n, M(1), sum);", r"float sum\(uint, uint, float\)"),
        ("B(float, 8, 4) b; coopMatTransposeEXT(b, SUM(float, 8, 4)(1));", "a result of 4x8"),
    ],
)
def test_arguments_that_do_not_fit_are_refused(body, cause):
    with pytest.raises(GlslError, match=cause):
        emulated(maintained(body), np.zeros(1, np.float32), np.zeros(1, np.float32))


def test_a_coordinate_past_the_share_is_a_fault():
    zeros = np.zeros(1, np.float32)
    _, (fault,) = emulated(maintained("M m; coopMatGetCoordinateEXT(m, 8u);"), zeros, zeros)
    assert fault.startswith("out-of-bounds")


def test_nvidias_older_types_multiply():
    body = """fcoopmatNV<32, gl_ScopeSubgroup, 2, 3> a; fcoopmatNV<32, gl_ScopeSubgroup, 3, 4> b;
    coopMatLoadNV(a, source, 0, 3, false); coopMatLoadNV(b, source, 6, 3, true);
    fcoopmatNV<32, gl_ScopeSubgroup, 2, 4> c = fcoopmatNV<32, gl_ScopeSubgroup, 2, 4>(1.0);
    coopMatStoreNV(coopMatMulAddNV(a, b, c), target, 0, 4, false);"""
    given = np.arange(18, dtype=np.float32)
    result, faults = emulated(shader(body).replace("matrix2", "matrix"), given, np.zeros(8, np.float32))
    expected = given[:6].reshape(2, 3) @ given[6:].reshape(4, 3).T + 1
    assert (result.tolist(), faults) == (expected.ravel().tolist(), [])
