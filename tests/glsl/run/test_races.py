# ruff: noqa: E501
"""Races and unwritten memory: each faulty shader is a correct one with one thing taken out."""

import numpy as np
import pytest

from refgen.glsl.emulator import Resources, compile_shader, run_compute, run_fragment
from refgen.glsl.library import LibraryFiles, with_library
from refgen.glsl.run.dispatch import runner
from refgen.glsl.run.races import detector
from tests.catalog import CATALOG
from tests.glsl.language.helpers import compute_source, run_main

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
layout(binding = 2) buffer Plain { coherent uint many[76800]; uint plain[64]; volatile uint fresh[64]; nonprivate uint ordered[64]; };
layout(binding = 3) buffer Scoped { workgroupcoherent uint near[64]; subgroupcoherent uint nearest[64]; devicecoherent uint far[64]; queuefamilycoherent uint queued[64]; };
layout(r32ui) coherent uniform uimage2D picture, pictures[2];
layout(r32ui) uniform uimage2D sketch;
void paint(coherent writeonly uimage2D image, uint at) { imageStore(image, ivec2(at, 1), uvec4(at + 1u)); }
#define AT(x) ivec2(x, 1)"""
ZEROED = "if (me == 0u) count = 0u; barrier();"


def run_idiom(body, groups=1, **options):
    return run_main(
        body, DECLARATIONS, groups=groups, subgroup_size=4, max_steps=20_000, image_size=(32, 2, 1), **options
    )[0]


def kinds(body, groups=1, **options):
    return sorted({fault.kind for fault in run_idiom(body, groups, **options).faults})


def handed_over(write, read, release="memoryBarrier();", acquire="memoryBarrier();"):
    """Every invocation writes, and the last to take a ticket reads what the first wrote."""
    return f"{write}; {release} if (atomicAdd(tickets, 1u) == 31u) {{ {acquire} result[id] = {read}; }}"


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
    "a buffer in a workgroup": "data[id] = id; <memoryBarrierBuffer();|memoryBarrierShared();> <barrier();> result[id] = data[id ^ 1u];",
    "a buffer across workgroups": "data[id] = id; memoryBarrier(); barrier(); result[id] = data[id ^ <1u|8u>];",
    "a memory barrier too late": "data[id] = id; <groupMemoryBarrier(); barrier();|barrier(); groupMemoryBarrier();> result[id] = data[id ^ 1u];",
    "a memory barrier too narrow": "data[id] = id; <groupMemoryBarrier();|subgroupMemoryBarrier();> barrier(); result[id] = data[id ^ 4u];",
    "a memory barrier in the writer": "if (me == 0u) data[id] = 1u; if (me == <0u|1u>) memoryBarrierBuffer(); barrier(); result[id] = data[id - me];",
    "a buffer is read, then written": "result[id] = data[id ^ 1u]; <memoryBarrierBuffer();> barrier(); data[id] = 1u;",
    "a subgroup's buffer": "data[id] = id; <subgroupBarrier();|subgroupMemoryBarrierBuffer();> result[id] = data[id ^ <1u|4u>];",
    "one releases for its subgroup": "data[id] = id; <subgroupBarrier();> if (subgroupElect()) memoryBarrierBuffer(); barrier(); result[id] = data[id ^ 4u];",
    "one acquires for its subgroup": """s[me] = id; controlBarrier(gl_ScopeWorkgroup, SHARED, gl_SemanticsRelease);
        <if (subgroupElect()) memoryBarrier(SHARED, gl_SemanticsAcquire);> <subgroupBarrier();> result[id] = s[7u - me];""",
    "a barrier's storage": """data[id] = id;
        controlBarrier(gl_ScopeWorkgroup, <gl_ScopeWorkgroup|gl_ScopeSubgroup>, <gl_StorageSemanticsBuffer|gl_StorageSemanticsImage>, <gl_SemanticsAcquireRelease|gl_SemanticsAcquire>);
        result[id] = data[id ^ 4u];""",
    "a barrier that only waits": """s[me] = id; <memoryBarrier(SHARED, gl_SemanticsRelease);>
        controlBarrier(gl_ScopeWorkgroup, gl_ScopeWorkgroup, 0, 0); <memoryBarrier(SHARED, gl_SemanticsAcquire);> result[id] = s[7u - me];""",
    "an image": "imageStore(picture, AT(id), uvec4(id)); <memoryBarrierImage();|memoryBarrierBuffer();> <barrier();> result[id] = imageLoad(picture, AT(id ^ <1u|8u>)).x;",
    "equal texels": "imageStore(picture, AT(0), uvec4(<7u|id>));",
    "equal texels in turn": "if (me == 0u) imageStore(picture, AT(0), uvec4(7u)); if (me == 1u) imageStore(picture, AT(0), uvec4(<7u|6u>));",
    "an array of images": "imageStore(pictures[0], AT(id), uvec4(id)); result[id] = imageLoad(pictures[<1|0>], AT(id ^ 1u)).x;",
    "an image in a function": "paint(picture, id); result[id] = imageLoad(picture, AT(<id|id ^ 1u>)).x;",
    "an image atomic": """if (me == 0u) imageStore(picture, AT(gl_WorkGroupID.x), uvec4(0u)); <memoryBarrierImage();> barrier();
        imageAtomicAdd(picture, AT(<gl_WorkGroupID.x|0>), 1u);""",
    "an image atomic's scope": "imageAtomicAdd(picture, AT(0), 1u, <gl_ScopeDevice|gl_ScopeWorkgroup>, 0, 0);",
    "an atomic's scope": "atomicAdd(data[<gl_WorkGroupID.x|0>], 1u, <gl_ScopeWorkgroup|gl_ScopeSubgroup>, 0, 0);",
    "an atomic of a subgroup": f"{ZEROED} if (<me / 4u == 0u|true>) atomicAdd(count, 1u, <gl_ScopeSubgroup|gl_ScopeInvocation>, 0, 0);",
    "the narrower scope counts": "if (id == 0u) atomicLoad(total, <gl_ScopeQueueFamily|gl_ScopeWorkgroup>, 0, 0); atomicAdd(total, 1u);",
    "all clear, then add": "count = 0u; <barrier();> atomicAdd(count, 1u);",
    "each workgroup clears": "if (me == 0u) data[<gl_WorkGroupID.x|0>] = 0u; memoryBarrierBuffer(); barrier(); atomicAdd(data[gl_WorkGroupID.x], 1u);",
    "all clear, then load": "count = 0u; <barrier();> result[id] = atomicLoad(count, RELAXED);",
    "coherent": handed_over("#define DATA <data|plain>\nDATA[id] = id", "DATA[0]"),
    "volatile": handed_over("#define DATA <fresh|ordered>\nDATA[id] = id", "DATA[0]"),
    "devicecoherent": handed_over("#define DATA <far|near>\nDATA[id] = id", "DATA[0]"),
    "queuefamilycoherent": handed_over("#define DATA <queued|nearest>\nDATA[id] = id", "DATA[0]"),
    "a coherent image": handed_over("#define DATA <picture|sketch>\nimageStore(DATA, AT(id), uvec4(id))", "imageLoad(DATA, AT(0)).x", "<memoryBarrierImage();|memoryBarrierBuffer();>"),
    "atomics are coherent": handed_over("<atomicExchange(plain[id], id)|plain[id] = id>", "<atomicOr(plain[0], 0u)|plain[0]>"),
    "available and visible": handed_over(
        "#define DATA <ordered|plain>\nDATA[id] = id", "DATA[0]",
        "memoryBarrier(DEVICE, gl_SemanticsRelease <+ gl_SemanticsMakeAvailable>);",
        "memoryBarrier(DEVICE, gl_SemanticsAcquire <+ gl_SemanticsMakeVisible>);",
    ),
    "a release covers its own atomic": """if (id == 0u) { total = 1u; atomicStore(flags[<0|1>], 1u, DEVICE, gl_SemanticsRelease); atomicAdd(flags[0], 1u); }
        if (id == 9u && atomicLoad(flags[0], DEVICE, gl_SemanticsAcquire) != 0u) result[id] = total;""",
    "one acquires for its workgroup": """if (id == 0u) { total = 1u; atomicStore(lock, 1u, DEVICE, gl_SemanticsRelease); }
        if (id == 8u) atomicLoad(lock, DEVICE, gl_SemanticsAcquire);
        <groupMemoryBarrier();> barrier(); if (id == 9u) result[id] = total;""",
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
    "equal stores at the ends, then reads": "if (<true|me == 0u || me == 7u>) count = 3u; result[id] = count;",
    "equal stores in turn, then reads": "if (me % 2u == 0u) count = 3u; if (me % 2u == 1u && <true|me != 3u>) count = 3u; result[id] = count;",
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
        if (me == 0u) { while (atomicCompSwap(LOCK, 0u, 1u, gl_ScopeDevice, <gl_StorageSemanticsBuffer, gl_SemanticsAcquire|0, 0>, 0, 0) != 0u);
        total++; atomicStore(LOCK, 0u, <DEVICE, gl_SemanticsRelease|RELAXED>); }""",
    "a chain of flags": """uint group = gl_WorkGroupID.x;
        if (me == 0u && group != 0u) { while (atomicLoad(flags[group - 1u], RELAXED) == 0u); <memoryBarrierBuffer();> }
        <barrier();> data[id] = group == 0u ? 1u : data[7u - me] + data[id - 8u]; <groupMemoryBarrier();> <barrier();>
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
    body = f"""many[id] = id; memoryBarrierBuffer(); barrier();
        if (me == 0u) is_last = atomicAdd(tickets, 1u) == {winner};
        barrier();
        if (is_last) {{ memoryBarrierBuffer(); uint seen = many[me * 300u]; }}"""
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
    assert [note.message for note in run.notes] == ["Narrow is too large to be watched for races"]


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("s[me] = id; result[id] = s[7u - me];", "call barrier() between them"),
        ("data[id] = id; result[id] = data[id ^ 1u];", "call memoryBarrierBuffer() and then barrier() between"),
        ("data[id] = id; barrier(); result[id] = data[id ^ 1u];", "does not order buffer memory, so call memoryBarrierBuffer()"),
        ("s[me] = id; controlBarrier(2, 2, 0, 0); result[id] = s[7u - me];", "gl_StorageSemanticsShared"),
        ("paint(picture, id); barrier(); imageLoad(picture, AT(id ^ 1u));", "memoryBarrierImage()"),
        ("paint(picture, id); imageLoad(picture, AT(id ^ 1u));", "this reads texel (1, 1) of picture, which"),
        ("data[id] = id; result[id] = data[id ^ 8u];", "a second dispatch"),
        ("total = id;", "let one invocation write it"),
        ("atomicAdd(total, 1u, gl_ScopeWorkgroup, 0, 0);", "give both gl_ScopeDevice"),
        (handed_over("plain[id] = id", "plain[0]"), "declare the buffer coherent"),
    ],
)  # fmt: skip
def test_a_race_says_what_would_fix_it(body, words):
    (fault,) = run_idiom(body, groups=4).faults
    assert words in fault.message


@pytest.mark.parametrize(
    ("name", "other", "is_noted"),
    [("plain", 1, True), ("ordered", 1, True), ("nearest", 4, True), ("nearest", 1, False), ("near", 4, False), ("fresh", 4, False), ("plain", 0, False)],
)  # fmt: skip
def test_within_a_workgroup_missing_coherence_is_a_note(name, other, is_noted):
    run = run_idiom(
        f"{name}[id] = id; groupMemoryBarrier(); barrier(); result[id] = {name}[id ^ {other}u]; subgroupElect();",
        groups=2,
    )
    assert run.faults == []
    assert [note.kind for note in run.notes] == ["not-coherent"] * is_noted


def test_what_a_fragment_shader_writes_is_named_as_not_watched():
    source = "#version 450\nbuffer Data { uint last; };\nvoid main() { last = uint(gl_FragCoord.x); }"
    (note,) = run_fragment(Resources(compile_shader(source, "fragment")), 2, 2).notes
    assert (note.line, note.message) == (2, "last is not watched for races in a fragment shader")


LIBRARY = """#version 450
void publish(bool really) { if (really) memoryBarrierBuffer(); }
void mark(writeonly image2D image) { imageStore(image, ivec2(0), vec4(1)); }"""


@pytest.mark.parametrize(
    ("body", "faults", "notes"),
    [
        ("data[id] = id; publish(true); barrier(); result[id] = data[7u - id];", [], []),
        ("data[id] = id; publish(id > 0u); barrier(); result[id] = data[7u - id];", ["race"], []),
        ("data[id] = id; publish(true); if (atomicAdd(count, 1u) == 7u) { publish(true); result[0] = data[0]; }", [], []),
        ("mark(picture);", [], ["picture is not watched for races inside mark"]),
    ],
)  # fmt: skip
def test_inside_a_library_function_barriers_count_and_images_get_a_note(body, faults, notes, tmp_path):
    (tmp_path / "own.glsl").write_text(LIBRARY, encoding="utf-8")
    catalog = with_library(CATALOG, LibraryFiles([tmp_path / "own.glsl"]))
    declarations = "layout(binding = 1) coherent buffer Data { uint count, data[8]; }; layout(r32f) uniform image2D picture;"
    resources = Resources(compile_shader(compute_source(body, declarations), "compute", catalog=catalog))
    resources.resize(resources.program.blocks[0], 8)
    run = run_compute(resources)
    assert ([fault.kind for fault in run.faults], [note.message for note in run.notes]) == (faults, notes)
