import numpy as np
import pytest

from refgen.glsl.emulator import Options, Resources, compile_shader, run_compute
from refgen.glsl.errors import GlslError

HEAD = """#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#pragma use_vulkan_memory_model
#define A(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseA>
#define B(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseB>
#define SUM(T, R, C) coopmat<T, gl_ScopeSubgroup, R, C, gl_MatrixUseAccumulator>
#define M SUM(float, 8, 8)
#define ROWS gl_CooperativeMatrixLayoutRowMajor
#define COLUMNS gl_CooperativeMatrixLayoutColumnMajor
"""


def shader(body, types=("float", "float"), size=8, declarations=""):
    return f"""{HEAD}layout(local_size_x = {size}) in; {declarations}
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
