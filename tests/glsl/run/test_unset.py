import numpy as np
import pytest

from refgen.glsl.emulator import Resources, compile_shader, run_fragment
from tests.glsl.language.helpers import run_main

DECLARATIONS = """#extension GL_KHR_shader_subgroup_ballot : require
    struct Hit { float t; vec3 normal; }; Hit miss() { Hit h; h.t = 1.0; return h; } float global;
    float time(Hit h) { return h.t; } void odd(uint i, out uint o) { if (i % 2u == 1u) o = i; }
    void start(inout float x) { x = 2.0; } void twice(out float x) { x *= 2.0; }"""


def faults(body, **options):
    run, _ = run_main(body, DECLARATIONS, **options)
    assert {fault.kind for fault in run.faults} <= {"uninitialized"}
    return [(fault.message.partition(" is used")[0], fault.count) for fault in run.faults]


@pytest.mark.parametrize(
    ("body", "name", "count"),
    [
        ("uint sum; for (int k = 0; k < 3; k++) sum += 1u;", "sum", 8),
        ("bool b; if (b) result[id] = 1u;", "b", 8),
        ("int k; switch (k) { default: break; }", "k", 8),
        ("uint i; result[i + id] = 1u;", "i", 8),
        ("uint x; if (id > 2u) x = 1u; result[id] = x;", "x", 3),
        ("uint x; for (uint k = 0u; k < id; k++) x = k; result[id] = x;", "x", 1),
        ("vec4 v; v.xyw = vec3(1); float f = length(v);", "v.z", 8),
        ("vec4 v; v.xy = vec2(1); float f = length(v.yw);", "v.w", 8),
        ("mat2 m; m[0] = vec2(1); m[1].x = 0.0; mat2 n = -m;", "m[1].y", 8),
        ("uint a[4]; a[id % 4u] = 1u; result[id] = a[id / 2u];", "a[0]", 6),
        ("Hit h[2]; h[1] = miss(); float f = -h[1].normal.y;", "h[1].normal.y", 8),
        ("float f = -miss().normal.x;", "miss().normal", 8),
        ("uint a; uint b = a; result[id] = b;", "b", 8),
        ("uint a; uvec2 v = uvec2(1u, a); result[id] = v.y;", "v.y", 8),
        ("uint a; result[id] = id < 2u ? a : 1u;", "a", 2),
        ("uint x = 5u; odd(id, x); result[id] = x;", "x", 4),
        ("odd(id, result[id]);", "o", 4),
        ("float f = 1.0; twice(f);", "x", 8),
        ("global++;", "global", 8),
        ("for (int k = 0; k < 2; k++) { uint x; if (k == 0) x = 1u; result[id] = x; }", "x", 8),
        ("switch (int(id)) { case 0: uint x = 1u; default: result[id] = x; }", "x", 7),
        ("uint x; if (id != 0u) x = 1u; result[id] = subgroupBroadcastFirst(x);", "x", 8),
        ("float x; float y = mix(x, 1.0, 1.0);", "x", 8),
    ],
)
def test_a_use_is_a_fault_in_each_invocation_that_has_not_set_the_part(body, name, count):
    assert faults(body) == [(name, count)]


@pytest.mark.parametrize(
    "body",
    [
        "uint x; if (id > 2u) x = 1u; else x = 2u; result[id] = x;",
        "uint x; if (id > 2u) x = 1u; if (id > 4u) result[id] = x;",
        "uint a, b; b = a; a = b; b = 1u; result[id] = b;",
        "uint a, b; for (int k = 0; k < 2; k++, b = a) {}",
        "Hit h = miss(), g[2] = Hit[](h, h); result[id] = uint(time(g[id % 2u]) + miss().t); miss();",
        "vec3 v; v.xy = vec2(1); result[id] = uint(length(vec2(v)) + float(v) + (id > 1u ? v : v.yxz).x);",
        "mat3 m; m[0].xy = m[1].xy = vec2(1); mat2 n = -mat2(m);",
        "mat2 m; mat3 n = mat3(m); result[id] = uint(n[2].z);",
        "uint a[4]; a[id % 4u] = 1u; result[id] = a[id % 4u] + uint(a.length());",
        "uint x; odd(id, x); if (id % 2u == 1u) result[id] = x;",
        "float f; start(f); result[id] = uint(f);",
        "float whole; modf(1.5, whole); result[id] = uint(whole);",
        "uint x; if (id == 0u) x = 1u; result[id] = subgroupBroadcastFirst(x);",
        "float x; if (id > 3u) x = 1.0; result[id] = uint(mix(0.0, x, id > 3u));",
    ],
)
def test_a_copy_is_no_fault(body):
    assert faults(body) == []


def test_a_copy_names_the_variable_that_was_not_set():
    run, _ = run_main("uint a;\nuint b = a;\nresult[id] = b;")
    message = "b is used before anything sets it; its value comes from a, which was not set"
    assert [(fault.line, fault.message) for fault in run.faults] == [(7, message)]


def test_flags_follow_the_few_invocations_that_stay_in_a_loop():
    body = """uint x, y = 0u, never; uint a[2];
    for (uint k = 0u; k < (id % 64u == 0u ? 30u : 1u); k++) if (k == 20u) { x = a[1] = k; y = never; }
    result[id] = x;
    result[id] = a[1];
    result[id] = y;"""
    assert faults(body, size=1024, groups=2) == [("x", 2016), ("a[1]", 2016), ("y", 32)]


def test_a_store_to_an_output_or_an_image_is_a_use():
    source = """#version 450
    out vec4 colour; layout(rgba8) uniform image2D picture;
    void main() { vec4 c; c.rgb = vec3(1); if (gl_FragCoord.x < 1.0) discard;
    colour = c;
    imageStore(picture, ivec2(0), c); }"""
    run = run_fragment(Resources(compile_shader(source, "fragment")), 3, 1)
    assert [(fault.line, fault.message[:3], fault.count) for fault in run.faults] == [
        (4, "c.w", 2),
        (5, "c.w", 2),
    ]


def test_random_writes_and_reads_agree_with_a_model():
    random = np.random.default_rng(7)
    for _ in range(20):
        is_set, lines, expected = np.zeros((2, 4, 8), bool), ["uvec4 v[2];"], {}
        for line in range(6, 18):
            bits, (i, j, a, b) = int(random.integers(256)), random.integers([2, 2, 4, 4]).tolist()
            active, action = (bits >> np.arange(8) & 1).astype(bool), random.integers(4)
            code = [f"v[{i}][{a}] = 1u;", f"v[{i}][{a}] = v[{j}][{b}];", f"result[id] = v[{j}][{b}];"][
                action % 3
            ]
            lines.append(f"if (({bits}u >> id & 1u) != 0u) {code}")
            if action == 2:
                expected[line] = int((active & ~is_set[j, b]).sum())
            else:
                is_set[i, a] = np.where(active, is_set[j, b] if action == 1 else True, is_set[i, a])
        run, _ = run_main("\n".join(lines))
        assert {fault.line: fault.count for fault in run.faults} == {k: v for k, v in expected.items() if v}


@pytest.mark.parametrize(
    ("code", "is_plain"),
    [
        ("v = vec2(1);", True),
        ("v.x = 1.0; v.y = v.x;", True),
        ("if (c) v = vec2(1); else { v.yx = vec2(2); }", True),
        ("if (c) { modf(vec2(1), v); return; } v = vec2(1); while (c) v *= 2.0;", True),
        ("v.x = 1.0;", False),
        ("v.x = v.y; v.y = 1.0;", False),
        ("if (c) return; v = vec2(1);", False),
        ("while (c) v = vec2(1);", False),
        ("do { if (c) break; v = vec2(1); } while (c);", False),
        ("c && (v = vec2(1)).x > 0.0;", False),
        ("v[int(c)] = 1.0; v.x = 1.0;", False),
        ("switch (int(c)) { case 0: v = vec2(1); }", False),
    ],
)
def test_a_variable_that_is_plainly_set_is_not_followed(code, is_plain):
    program = compile_shader(f"void f(out vec2 v, bool c) {{ {code} }} void main() {{}}", "compute")
    assert program.functions[0].variables[0].is_plainly_set is is_plain


@pytest.mark.parametrize("use", ["v *= 2u;", "result[id] = v[5];"])
def test_a_component_of_a_long_vector_is_named_by_its_index(use):
    body = f"vector<uint, 6> v; for (int k = 0; k < 5; k++) v[k] = 1u; {use}"
    run, _ = run_main(body, "#extension GL_EXT_long_vector : require\n")
    assert [fault.message for fault in run.faults] == ["v[5] is used before anything sets it"]
