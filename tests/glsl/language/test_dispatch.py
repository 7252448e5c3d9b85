import numpy as np
import pytest

from refgen.glsl.emulator import (
    Options,
    Resources,
    compile_shader,
    evaluate_any,
    run_compute,
    run_fragment,
    run_vertex,
)
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.dispatch import runner
from refgen.glsl.run.printing import literal
from tests.glsl.language.helpers import compute_source, run_main

pytestmark = pytest.mark.filterwarnings("error")
SUBGROUPS = "#extension GL_KHR_shader_subgroup_ballot : require"


@pytest.mark.parametrize(
    ("body", "kind", "cause", "first", "count"),
    [
        ("result[id + 3u] = 1u;", "out-of-bounds", "index 16 is out of bounds for result", 13, 3),
        ("uint a[4]; a[int(id) - 1] = 1u;", "out-of-bounds", "index -1 is out of bounds for a", 0, 12),
        ("result[id] = uvec3(id)[id / 5u];", "out-of-bounds", "whose length is 3", 15, 1),
        ("atomicExchange(tile[id], 1u);", "out-of-bounds", "for tile, whose length is 8", 8, 8),
        ("if (id != 11u) barrier();", "divergent-barrier", "only 7 of the workgroup's 8", 8, 7),
        ("if (id == 2u) return; barrier();", "divergent-barrier", "only 7 of", 0, 7),
        ("for (uint i = 0u; i < id / 15u; i++) barrier();", "divergent-barrier", "only 1 of", 15, 1),
        ("sqrt(9.0 - float(id));", "undefined", "sqrt is undefined if x < 0.0; here x = -1.0", 10, 6),
        ("if (id > 13u) log(0.0);", "undefined", "log is undefined", 14, 2),
        ("uint x = 9u; x /= id;", "undefined", "division by zero", 0, 1),
        ("(int(id) - 2) % 3;", "undefined", "negative operand", 0, 2),
        ("1u << id * 4u;", "undefined", "32 or more", 8, 8),
        ("uint(2.0 - float(id));", "undefined", "float to uint", 3, 13),
        ("int(float(id) * 1e9);", "undefined", "float to int", 3, 13),
    ],
)
def test_a_fault_has_its_line_and_first_invocation(body, kind, cause, first, count):
    run, _ = run_main(body, "shared uint tile[8];", groups=2)
    (fault,) = run.faults
    assert (fault.kind, fault.line, fault.count) == (kind, 5, count)
    assert cause in fault.message
    place = f"(workgroup ({first // 8}, 0, 0), local ({first % 8}, 0, 0))"
    assert fault.invocation == f"invocation ({first}, 0, 0) {place}"


@pytest.mark.parametrize(
    "body",
    [
        "if (id >= 3u) result[id - 3u] = 1u;",
        "id > 0u && result[id - 1u] > 0u;",
        "id == 0u ? 0u : 9u / id;",
        "if (gl_WorkGroupID.x == 1u) barrier();",
        "if (gl_WorkGroupID.x == 1u) return; barrier();",
        "if (id % 2u == 0u) result[id] = 1u; barrier();",
        "if (id > 99u) sqrt(-1.0);",
    ],
)
def test_guarded_code_has_no_fault(body):
    assert run_main(body, groups=2)[0].faults == []


def test_a_missing_return_is_a_fault():
    (fault,) = run_main("f(id);", "uint f(uint x) { if (x < 6u) return x; }")[0].faults
    assert (fault.line, fault.count) == (3, 2)


def test_out_of_bounds_reads_zero_and_writes_nothing():
    body = "uint a[2] = uint[](5u, 6u); a[id + 1u] = 7u; result[id * 2u] = a[0] * 10u + a[id];"
    assert run_main(body, size=4, length=5)[1].tolist() == [55, 0, 56, 0, 50]


def test_an_empty_buffer_has_only_faults():
    run, _ = run_main("result[0] += atomicAdd(result[id], 1u) + uint(result.length());", length=0)
    assert [fault.kind for fault in run.faults] == ["out-of-bounds"]


def test_continue_leaves_nested_switches():
    body = """for (uint i = 0u; i < 3u; i++) {
        switch (i) { case 1u: switch (id) { case 0u: continue; case 1u: break; default: return; } }
        result[id] += 1u << i;
    }"""
    assert run_main(body, size=3)[1].tolist() == [5, 7, 1]


def test_workgroups_may_loop_over_barriers_for_different_times():
    body = """uint here = gl_LocalInvocationID.x;
    ring[here] = id;
    for (uint turn = 0u; turn < (gl_WorkGroupID.x % 8u == 3u ? 700u : gl_WorkGroupID.x % 3u); turn++) {
        barrier(); uint next = ring[(here + 1u) % 48u]; barrier(); ring[here] = next;
    }
    result[id] = ring[here];"""
    run, result = run_main(body, "shared uint ring[48];", size=48, groups=80)
    rings = np.arange(80 * 48).reshape(80, 48)
    expected = [np.roll(ring, -(700 if group % 8 == 3 else group % 3)) for group, ring in enumerate(rings)]
    assert run.faults == []
    np.testing.assert_array_equal(result, np.concatenate(expected))


@pytest.mark.parametrize("subgroup_size", [1, 3, 8, 32, 33, 128])
def test_subgroup_variables(subgroup_size):
    masks = {"Eq": int.__eq__, "Ge": int.__ge__, "Gt": int.__gt__, "Le": int.__le__, "Lt": int.__lt__}
    names = ["gl_SubgroupSize", "gl_NumSubgroups", "gl_SubgroupID", "gl_SubgroupInvocationID"]
    names += [f"gl_Subgroup{mask}Mask" for mask in masks] + ["subgroupBallotBitCount(subgroupBallot(true))"]
    body = "".join(f"{name};\n" for name in names) + "barrier();"
    run, _ = run_main(body, SUBGROUPS, size=150, groups=2, subgroup_size=subgroup_size, watch=range(5, 15))
    subgroups = [range(150)[start : start + subgroup_size] for start in range(0, 150, subgroup_size)]
    expected = []
    for number, members in enumerate(subgroups):
        for lane in range(len(members)):
            sets = [sum(1 << bit for bit in range(subgroup_size) if has(bit, lane)) for has in masks.values()]
            words = [bits >> shift & 0xFFFFFFFF for bits in sets for shift in (0, 32, 64, 96)]
            expected.append([subgroup_size, len(subgroups), number, lane, *words, len(members)])
    assert run.faults == []
    assert np.vstack([trace.data for trace in run.watched.values()]).T.tolist() == expected * 2


def test_the_edge_of_a_relative_shuffle_is_no_fault():
    extension = "#extension GL_KHR_shader_subgroup_shuffle_relative : require"
    body = "uint below = subgroupShuffleUp(id, 1u); if (gl_SubgroupInvocationID > 0u) result[id] = below;"
    run, result = run_main(body, extension, subgroup_size=4)
    assert (run.faults, result.tolist()) == ([], [0, 0, 1, 2, 0, 4, 5, 6])


def test_batches_change_no_result_and_show_progress(monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LANES", 16)
    reports = []
    body = "atomicAdd(sum, id); barrier(); result[id] = sum;"
    _, result = run_main(body, "shared uint sum;", groups=5, progress=lambda *done: reports.append(done))
    assert result.tolist() == np.arange(40).reshape(5, 8).sum(1).repeat(8).tolist()
    assert reports == [(2, 5), (4, 5), (5, 5)]


def test_a_watched_line_keeps_each_invocations_last_value():
    body = "uint sum = 0u;\nfor (uint i = 0u; i < id; i++) sum += 10u;\nsum++;\nif (id > 9u) sum--;"
    watched = run_main(body, size=3, watch=[6, 7, 8])[0].watched
    assert (watched[6].data.tolist(), watched[6].reached.tolist()) == ([0, 10, 20], [False, True, True])
    assert watched[7].data.tolist() == [1, 11, 21]
    assert 8 not in watched


def test_members_are_set_and_read_by_name():
    declarations = (
        "struct P { vec3 at; bool on; }; buffer B { uint count; P points[]; } b; uniform int step = 2;"
    )
    source = compute_source("b.points[id].at.y += step; b.count = b.points.length();", declarations, size=2)
    resources = Resources(compile_shader(source, "compute"))
    _, points = evaluate_any(
        "{{vec3(1), true}, {vec3(5), false}}", expected=resources.program.item("b.points").type
    )
    resources.set("b.points", points)
    run_compute(resources)
    assert literal(*resources.get("b.count")) == "2u"
    expected = "P[2](P(vec3(1.0, 3.0, 1.0), true), P(vec3(5.0, 7.0, 5.0), false))"
    assert literal(*resources.get("b.points")) == expected


def test_workgroups_may_pick_different_samplers():
    body = "result[id] = texelFetch(layers[gl_WorkGroupID.x], 0, 0).x;"
    resources = Resources(compile_shader(compute_source(body, "uniform usampler1D layers[2];", 2), "compute"))
    resources.resize(resources.program.blocks[0], 4)
    for layer in (0, 1):
        resources.set(f"layers[{layer}]", Texture([np.full((1, 1, 1, 4), 7 + layer, np.uint32)]))
    run_compute(resources, (2, 1, 1))
    assert literal(*resources.get("result")) == "uint[4](7u, 7u, 8u, 8u)"


def test_vertices_and_instances():
    source = "#version 330\nin float x; out V { int n; } v;\n"
    source += "void main() { gl_Position = vec4(x); v.n = gl_InstanceID * 10 + gl_VertexID; }"
    resources = Resources(compile_shader(source, "vertex"))
    resources.set("x", np.array([1, 2, 3], np.float32))
    outputs = run_vertex(resources, 3, 2).outputs
    assert outputs["gl_Position"].data[3].tolist() == [1, 2, 3, 1, 2, 3]
    assert outputs["v.n"].data.tolist() == [0, 1, 2, 10, 11, 12]


def test_an_array_of_output_blocks():
    source = "out V { int n; } v[2];\nvoid main() { v[1].n = gl_VertexID; }"
    trace = run_vertex(Resources(compile_shader(source, "vertex")), 3).outputs["v"]
    assert literal(trace.type, trace.data, 2) == "V[2](V(0), V(2))"


def test_helper_fragments_give_derivatives_but_store_nothing():
    source = """#version 450
    in float u; out float slope; buffer B { uint count; uint last; };
    void main() {
        while (u < 4.0) discard;
        slope = dFdx(u);
        atomicAdd(count, 1u);
        last = uint(u);
    }"""
    resources = Resources(compile_shader(source, "fragment"))
    resources.set("u", lambda position: 3 * position.data[0])
    run = run_fragment(resources, 3, 1)
    assert run.outputs["slope"].reached.tolist() == [False, True, True]
    assert run.outputs["slope"].data[1:].tolist() == [3, 3]
    assert [literal(*resources.get(name)) for name in ("count", "last")] == ["2u", "7u"]


def test_a_derivative_under_divergence_is_a_fault():
    source = "out float c;\nvoid main() { if (gl_FragCoord.x > 3.0) c = dFdx(gl_FragCoord.x); }"
    (fault,) = run_fragment(Resources(compile_shader(source, "fragment")), 6, 2, Options()).faults
    assert (fault.line, fault.invocation) == (2, "pixel (3, 0)")
