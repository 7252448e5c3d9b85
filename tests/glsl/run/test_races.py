# ruff: noqa: E501
"""Races and unwritten memory: each faulty shader is a correct one with one thing taken out."""

import numpy as np
import pytest

from refgen.glsl.emulator import Resources, compile_shader, run_compute
from refgen.glsl.run.dispatch import runner
from refgen.glsl.run.races import detector
from tests.glsl.language.helpers import run_main

DECLARATIONS = """
#extension GL_KHR_memory_scope_semantics : enable
#extension GL_KHR_shader_subgroup_basic : enable
#define me gl_LocalInvocationIndex
#define SHARED gl_ScopeWorkgroup, gl_StorageSemanticsShared
#define DEVICE gl_ScopeDevice, gl_StorageSemanticsBuffer
#define RELAXED gl_ScopeDevice, gl_StorageSemanticsNone, gl_SemanticsRelaxed
shared uint s[8], count; shared bool is_last; shared uvec4 v; shared struct { uint a, b; } pair;
layout(binding = 1) coherent buffer Common { uint lock, other_lock, tickets, total, flags[16], data[64]; };
layout(binding = 0) uniform atomic_uint counter;
layout(r32ui) uniform uimage2D picture;"""
ZEROED = "if (me == 0u) count = 0u; barrier();"


def kinds(body, groups=1, **options):
    run, _ = run_main(body, DECLARATIONS, groups=groups, subgroup_size=4, max_steps=20_000, **options)
    return sorted({fault.kind for fault in run.faults})


def last_group(ticket, reset=""):
    return f"""data[id] = id; <memoryBarrierBuffer();> <barrier();>
        if (me == 0u) is_last = {ticket} == gl_NumWorkGroups.x - 1u;
        barrier();
        if (is_last) {{ <memoryBarrierBuffer();> for (uint i = me; i < id; i++) result[id] += data[i]; {reset} }}"""


# Whatever is in angle brackets is needed. After a bar stands what is put in its place.
IDIOMS = {
    "exchange": "s[me] = id; <barrier();> result[id] = s[7u - me];",
    "write after read": "s[me] = id; barrier(); uint next = s[(me + 1u) % 8u]; <barrier();> s[me] = next;",
    "all read, the first writes": f"{ZEROED} result[id] = count; <barrier();> if (me == 0u) count = 1u;",
    "all read, the last writes": f"{ZEROED} result[id] = count; <barrier();> if (me == 7u) count = 1u;",
    "a memory barrier alone": "s[me] = id; <barrier();|memoryBarrierShared();> result[id] = s[7u - me];",
    "a buffer in a workgroup": "data[id] = id; <barrier();> result[id] = data[id ^ 1u];",
    "a buffer across workgroups": "data[id] = id; barrier(); result[id] = data[id ^ <1u|8u>];",
    "a subgroup": "s[me] = id; <subgroupBarrier();> result[id] = s[me ^ <3u|4u>];",
    "a scoped barrier": """s[me] = id;
        controlBarrier(<gl_ScopeWorkgroup|gl_ScopeSubgroup>, SHARED, gl_SemanticsAcquireRelease);
        result[id] = s[7u - me];""",
    "a reduction": """s[me] = id; barrier();
        for (uint gap = 4u; gap != 0u; gap /= 2u) { if (me < gap) s[me] += s[me + gap]; <barrier();> }""",
    "a sum": f"{ZEROED} <atomicAdd(count, 1u);|count++;> <barrier();> result[id] = count;",
    "a sum that the last reads": f"{ZEROED} atomicAdd(count, 1u); <barrier();> if (me == 7u) data[id] = count;",
    "zeroing": "if (me == 0u) count = 0u; <barrier();> atomicAdd(count, 1u);",
    "equal stores": "total = <5u|id>;",
    "equal stores in turn": "if (me == 0u) total = 5u; if (me == 1u) total = <5u|6u>;",
    "equal stores, then another": "count = 0u; <barrier();> if (me == 7u) count = 1u;",
    "equal stores, then reads": "if (<true|me == 1u || me == 2u>) count = 3u; result[id] = count;",
    "components": "if (me == 0u) v.xy = uvec2(1u); if (me == 1u) v.<zw|yz> = uvec2(2u); if (me == 0u) data[id] = v.<yx|zx>.x;",
    "members": "if (me == 0u) pair.a = 1u; if (me == 1u) pair.<b|a> = 2u;",
    "the last to arrive": f"""{ZEROED} s[me] = id; <memoryBarrierShared();|memoryBarrierBuffer();>
        if (atomicAdd(count, 1u) == <7u|6u>) {{ <memoryBarrierShared();> result[id] = s[0] + s[7]; }}""",
    "the last workgroup": last_group("atomicAdd(tickets, 1u)", "if (me == 0u) tickets = 0u;"),
    "the last by a counter": last_group("atomicCounterIncrement(counter)"),
    "the last by an image": last_group("imageAtomicAdd(picture, ivec2(0), 1u)"),
    "a lock": """for (bool done = false; !done;) if (atomicCompSwap(lock, 0u, 1u) == 0u) {
        <memoryBarrier();> total++; <memoryBarrier();|groupMemoryBarrier();> atomicExchange(lock, 0u); done = true; }""",
    "one lock for all": """
        #define LOCK flags[<0|gl_WorkGroupID.x>]
        if (me == 0u) { while (atomicCompSwap(LOCK, 0u, 1u, DEVICE, <gl_SemanticsAcquire|0>, 0, 0) != 0u);
        total++; atomicStore(LOCK, 0u, DEVICE, <gl_SemanticsRelease|0>); }""",
    "a chain of flags": """uint group = gl_WorkGroupID.x;
        if (me == 0u && group != 0u) { while (atomicLoad(flags[group - 1u], RELAXED) == 0u); <memoryBarrierBuffer();> }
        <barrier();> data[id] = group == 0u ? 1u : data[7u - me] + data[id - 8u]; <barrier();>
        if (me == 0u) atomicStore(flags[group], 1u, <DEVICE|gl_ScopeWorkgroup, gl_StorageSemanticsBuffer>, gl_SemanticsRelease);""",
    "a flag for each": """data[id] = id; memoryBarrierBuffer(); atomicExchange(data[32u + id], 1u);
        if (atomicOr(data[32u + (id ^ 1u)], 0u) == 1u) { memoryBarrierBuffer(); result[id] = data[id ^ <1u|2u>]; }""",
}  # fmt: skip


def variants(text):
    """The correct shader, then each faulty one."""
    fixed, *rest = text.replace(" < ", " \0 ").split("<")
    parts = [(*part.partition(">")[0].partition("|")[::2], part.partition(">")[2]) for part in rest]
    for spoilt in range(-1, len(parts)):
        chosen = (
            (wrong if at == spoilt else right) + after for at, (right, wrong, after) in enumerate(parts)
        )
        yield (fixed + "".join(chosen)).replace("\0", "<")


@pytest.mark.parametrize("lanes", [8, 2**16])
@pytest.mark.parametrize("name", IDIOMS)
def test_an_idiom_races_only_without_what_it_needs(name, lanes, monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LANES", lanes)
    correct, *faulty = variants(IDIOMS[name])
    assert kinds(correct, groups=4) == []
    assert [body for body in faulty if "race" not in kinds(body, groups=4)] == []


def test_a_race_names_the_place_both_lines_and_both_invocations():
    run, _ = run_main("s[id] = id;\nresult[id] = s[7u - id];", "shared uint s[8];")
    (fault,) = run.faults
    assert (fault.kind, fault.line, fault.count) == ("race", 6, 8)
    assert fault.invocation.startswith("invocation (0, 0, 0)")
    assert fault.message.startswith("this reads s[7], which invocation (7, 0, 0) ")
    assert " writes on line 5, " in fault.message


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("result[id] = count;", ["uninitialized"]),
        ("atomicAdd(count, 1u);", ["uninitialized"]),
        ("result[id] = atomicExchange(count, 1u);", ["uninitialized"]),
        ("atomicExchange(count, 1u); barrier(); result[id] = count;", []),
        ("atomicStore(count, 1u, RELAXED); barrier(); result[id] = count;", []),
        ("if (me < 7u) s[me] = 1u; barrier(); result[id] = s[7u - me];", ["uninitialized"]),
        ("if (me < 7u) s[me] = 1u; barrier(); result[id] = me < 7u ? s[me] : 0u;", []),
        ("if (id == 0u) count = 1u; barrier(); result[id] = count;", ["uninitialized"]),
        ("v.xz = uvec2(1u); barrier(); result[id] = v.zx.y + v.x;", []),
        ("v.xz = uvec2(1u); barrier(); result[id] = v.xy.x + (v + 1u).x;", ["uninitialized"]),
        ("s[me] = 1u; barrier(); result[id] = s[me + 8u];", ["out-of-bounds"]),
    ],
)
def test_shared_memory_must_be_written_before_it_is_read(body, expected):
    assert kinds(body, groups=2) == expected


@pytest.mark.parametrize(("winner", "expected"), [("gl_NumWorkGroups.x - 1u", []), ("0u", ["race"])])
def test_a_dispatch_whose_invocations_share_the_slots_of_a_clock(winner, expected):
    body = f"""result[id] = id; memoryBarrierBuffer(); barrier();
        if (me == 0u) is_last = atomicAdd(tickets, 1u) == {winner};
        barrier();
        if (is_last) {{ memoryBarrierBuffer(); uint seen = result[me * 300u]; }}"""
    assert kinds(body, groups=300, size=256) == expected


VIEWS = """#version 450
layout(local_size_x = 2) in;
layout(binding = 0) buffer Narrow { uint narrow[]; };
layout(binding = 0) readonly buffer Wide { double wide[]; };
void main() { if (gl_LocalInvocationIndex == 0u) narrow[1] = 1u; else double seen = wide[0]; }"""


def run_views(*arrays):
    resources = Resources(compile_shader(VIEWS, "compute"))
    for block, array in zip(resources.program.blocks, arrays, strict=True):
        resources.bind(block, array)
    return run_compute(resources)


def test_blocks_race_only_if_they_are_bound_to_one_array():
    words = np.zeros(2, np.uint32)
    assert [fault.kind for fault in run_views(words, words).faults] == ["race"]
    assert run_views(words, words.copy()).faults == []


def test_a_buffer_that_is_too_large_to_watch_is_named(monkeypatch):
    monkeypatch.setattr(detector, "MAX_WATCHED_SCALARS", 3)
    run = run_views(np.zeros(4, np.uint32), np.zeros(4, np.uint32))
    assert [block.name for block in run.unwatched] == ["Narrow"]
