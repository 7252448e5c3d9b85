"""What passes between the shaders of a ray tracing pipeline, and its faults."""

import numpy as np
import pytest

from refgen.glsl.emulator import HitGroup, Options, RayPipeline, run_rays
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.run.dispatch import runner
from tests.glsl.rays.helpers import SCENE, bound, box, header, pipeline_of, scene_of, wall

START = header(
    "EXT_ray_tracing", "EXT_ray_query", "EXT_shader_invocation_reorder", "NV_ray_tracing_motion_blur"
)
OUT = "layout(std430, binding = 1) buffer Out { float o[]; };"
IN = "layout(location = 0) rayPayloadInEXT float p;"
DATA = "layout(location = 0) callableDataEXT float d;"
ATTRIBUTE = "layout(location = 0) hitObjectAttributeEXT vec3 a;"
WALL, LEAF, BOX = scene_of(wall(2)), scene_of(wall(2, opaque=False)), scene_of(box(2, opaque=False))


def ray(offset=0, miss=0, near=0.0, origin="vec3(0)", flags="0u"):
    return f"scene, {flags}, 0xFFu, {offset}u, 1u, {miss}u, {origin}, {near}, vec3(0, 0, 1), 100.0"


TRACE = f"traceRayEXT({ray()}, 0);"
OBJECT = f"hitObjectEXT h; hitObjectTraceRayEXT(h, {ray()}, 0);"
QUERY = """hitObjectEXT h; rayQueryEXT q;
    rayQueryInitializeEXT(q, scene, 0u, 1u, vec3(0), 0.0, vec3(0, 0, 1), 9.0);"""
GENERATED = f"{QUERY} while (rayQueryProceedEXT(q)) rayQueryGenerateIntersectionEXT(q, 3.0);"


def shader(body, declarations=IN):
    return f"{START}{SCENE}{OUT}{declarations}\nvoid main() {{ {body} }}"


def sources(body, declarations="", **stages):
    generation = shader(f"p = 0.0; {body} o[gl_LaunchIDEXT.x] += p;", f"{IN.replace('In', '')}{declarations}")
    return {"ray_generation": [generation], **{stage: [code] for stage, code in stages.items()}}


def run(codes, scene, launches=1, options=None, **settings):
    out = np.zeros(launches, np.float32)
    runs = run_rays(pipeline_of(codes, scene, {1: out}, **settings), (launches, 1, 1), options or Options())
    return out.tolist(), [(each.program.stage, fault) for each, done in runs.items() for fault in done.faults]


def values(*arguments, **settings):
    out, faults = run(*arguments, **settings)
    assert faults == []
    return out


@pytest.mark.parametrize(("statement", "expected"), [("ignoreIntersectionEXT", 2), ("terminateRayEXT", 101)])
def test_a_statement_ends_the_any_hit_shader_even_from_a_function_in_an_endless_loop(statement, expected):
    any_hit = shader("while (true) end(); p = -5.0; o[0] = -5.0;", f"{IN} void end() {{ p++; {statement}; }}")
    codes = sources(TRACE, any_hit=any_hit, closest_hit=shader("p += 100.0;"))
    assert values(codes, scene_of(wall(3, opaque=False), wall(2, opaque=False))) == [expected]


def test_an_accepted_report_moves_the_far_end_and_a_refused_one_does_not():
    reports = "".join(
        f"o[0] = 10.0 * o[0] + float(reportIntersectionEXT({t}.0, 0u));" for t in (9, 7, 8, 5, 6)
    )
    codes = sources(
        TRACE,
        intersection=shader(f"{reports} o[0] += gl_RayTmaxEXT / 8.0;", ""),
        any_hit=shader("if (gl_HitTEXT == 5.0) ignoreIntersectionEXT;"),
    )
    assert values(codes, BOX) == [11001.75]


@pytest.mark.parametrize(
    ("flags", "any_hit"), [("0u", "terminateRayEXT;"), ("gl_RayFlagsTerminateOnFirstHitEXT", "")]
)
def test_the_end_of_the_search_ends_the_intersection_shader(flags, any_hit):
    codes = sources(
        f"traceRayEXT({ray(flags=flags)}, 0);",
        intersection=shader(
            "reportIntersectionEXT(3.0, 0u); o[0] = 50.0; reportIntersectionEXT(2.0, 0u);", ""
        ),
        any_hit=shader(any_hit),
        closest_hit=shader("p = gl_HitTEXT;"),
    )
    assert values(codes, BOX) == [3]


def test_reports_from_a_loop_that_narrows_reach_their_own_rays(monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LANES", 1000)
    loop = """int count = gl_LaunchIDEXT.x % 16u == 5u ? 30 : 1;
        for (int i = 0; i < count; i++) {
            seen = float(gl_LaunchIDEXT.x);
            reportIntersectionEXT(gl_RayTmaxEXT - 1.0, 0u);
        }"""
    attribute = "hitAttributeEXT float seen;"
    codes = sources(
        TRACE,
        intersection=shader(loop, attribute),
        closest_hit=shader("p = 100.0 * seen + gl_HitTEXT;", IN + attribute),
    )
    assert values(codes, BOX, 1500) == [100 * i + (70 if i % 16 == 5 else 99) for i in range(1500)]


def test_a_report_that_is_refused_leaves_the_attributes_of_the_hit():
    attribute = "hitAttributeEXT float seen;"
    reports = "".join(f"seen = {t}.0; reportIntersectionEXT(seen, 0u);" for t in (5, 7, 3))
    codes = sources(
        TRACE,
        intersection=shader(reports, attribute),
        any_hit=shader("if (seen == 3.0) ignoreIntersectionEXT;", attribute),
        closest_hit=shader("p = seen;", IN + attribute),
    )
    assert values(codes, BOX) == [5]


def test_a_part_of_a_payload_that_no_shader_set_is_a_fault_where_it_is_used():
    outgoing = "layout(location = 1) rayPayloadEXT vec2 v;"
    incoming = outgoing.replace("EXT", "InEXT")
    trace = f"traceRayEXT({ray(origin='vec3(20u * gl_LaunchIDEXT)')}, 1);"
    stages = {"closest_hit": shader("v = vec2(1);", incoming), "miss": shader("v.x = 2.0;", incoming)}
    assert values(sources(f"{trace} p = v.x + 1.0;", outgoing, **stages), WALL, 3) == [2, 3, 3]
    _, [(stage, fault)] = run(sources(f"{trace} p = v.y + 1.0;", outgoing, **stages), WALL, 3)
    assert (stage, fault.kind, fault.count, fault.invocation) == (GEN, "uninitialized", 2, "launch (1, 0, 0)")
    _, [(stage, fault)] = run(sources(trace, outgoing, closest_hit=shader("v.x += 1.0;", incoming)), WALL)
    assert (stage, fault.message) == ("closest_hit", "v.x is used before anything sets it")


def test_a_shader_reads_the_time_of_its_ray():
    codes = sources(f"traceRayMotionNV({ray()}, 0.25, 0);", closest_hit=shader("p = gl_CurrentRayTimeNV;"))
    assert values(codes, WALL) == [0.25]


def test_a_payload_may_be_a_block_or_a_struct_with_other_names():
    block = "layout(location = 1) rayPayloadEXT Block { int n; float f[2]; } b;"
    struct = "struct S { int count; float parts[2]; }; layout(location = 4) rayPayloadInEXT S s;"
    body = f"b.n = 3; traceRayEXT({ray()}, 1); p = b.f[1];"
    assert values(sources(body, block, closest_hit=shader("s.parts[1] = float(s.count);", struct)), WALL) == [
        3
    ]


def test_subgroups_work_in_a_shader_that_only_some_rays_reach():
    hit = shader("p = subgroupAdd(1.0);").replace(
        "\n", "\n#extension GL_KHR_shader_subgroup_arithmetic : require\n", 1
    )
    codes = sources(
        f"traceRayEXT({ray(origin='vec3(gl_LaunchIDEXT.x % 2u * 50u, 0, 0)')}, 0);", closest_hit=hit
    )
    assert values(codes, WALL, 12, Options(subgroup_size=4)) == [4, 0, 4, 0, 4, 0, 4, 0, 2, 0, 2, 0]


def test_a_hit_from_a_query_runs_a_shader_only_once_its_record_is_set():
    record = f"""{GENERATED} a = vec3(1, 2, 4); hitObjectRecordFromQueryEXT(h, q, 0u, 0, 9u);
        hitObjectExecuteShaderEXT(h, 0);"""
    stages = {
        "intersection": shader("", ""),
        "closest_hit": shader(
            "p += gl_HitTEXT + 10.0 * a.z + 100.0 * gl_HitKindEXT;", f"{IN} hitAttributeEXT vec3 a;"
        ),
    }
    again = "hitObjectSetShaderBindingTableRecordIndexEXT(h, 0u); hitObjectExecuteShaderEXT(h, 0);"
    assert values(sources(record, ATTRIBUTE, **stages), BOX) == [0]
    assert values(sources(record + again, ATTRIBUTE, **stages), BOX) == [943]


@pytest.mark.parametrize("depth", [1, 3, 31])
def test_recursion_may_reach_the_depth_and_no_further(depth):
    def codes(levels):
        return sources(TRACE, closest_hit=shader(f"if (++p < {levels}.0) {TRACE}"))

    assert values(codes(depth), WALL, max_depth=depth) == [depth]
    out, [(stage, fault)] = run(codes(99), WALL, max_depth=depth)
    assert (out, stage) == ([depth], "closest_hit")
    assert fault.message == f"this ray has the depth {depth + 1}, past the pipeline's limit of {depth}"


def test_recursion_that_branches_meets_the_step_limit_in_the_shader_that_recurses():
    with pytest.raises(LimitExceeded, match="still running") as caught:
        run(sources(TRACE, miss=shader(TRACE * 2)), scene_of(), options=Options(max_steps=20_000))
    assert caught.value.shader.program.stage == "miss"


MISSED = "hitObjectEXT h; hitObjectRecordMissEXT(h, 0u, 0u, vec3(0), 0.0, vec3(1), 1.0);"
HIT = shader("p = 1.0;")
GEN = "ray_generation"
FAULTS = [
    (sources(f"traceRayEXT({ray(near=200.0)}, 0);"), WALL, GEN, "Tmin = 200.0"),
    (sources(f"traceRayEXT({ray(origin='vec3(1.0 / 0.0)')}, 0);"), WALL, GEN, "not finite"),
    (sources(f"hitObjectEXT h; hitObjectTraceRayEXT(h, {ray(flags='3u')}, 0);"), WALL, GEN, "more than one"),
    (sources(f"traceRayEXT({ray(offset=1)}, 0);", closest_hit=HIT), WALL, GEN, "no hit group 1"),
    (sources(f"traceRayEXT({ray(miss=2)}, 0);", miss=HIT), scene_of(), GEN, "no miss shader 2"),
    (sources("executeCallableEXT(0u, 0);", DATA), WALL, GEN, "no callable shader 0"),
    (sources("executeCallableEXT(0u, 0);", DATA, callable=f"{header('EXT_ray_tracing')}{DATA}\n"
             "void main() { executeCallableEXT(0u, 0); }"), WALL, "callable", "more than 31 deep"),
    (sources(TRACE, closest_hit=HIT), BOX, GEN, "has no intersection shader"),
    (sources(TRACE, intersection=shader("", "")), LEAF, GEN, "meets a triangle"),
    (sources(TRACE, closest_hit=shader("p = 1;", IN.replace("float", "int"))),
     WALL, "closest_hit", "another type"),
    (sources(TRACE, closest_hit=shader("p = a.x;", f"{IN} hitAttributeEXT vec3 a;")),
     WALL, "closest_hit", "two floats"),
    (sources(TRACE, intersection=shader("reportIntersectionEXT(3.0, 128u);", "")),
     BOX, "intersection", "127"),
    (sources(TRACE, intersection=shader("o[0] = a + 1.0;", "hitAttributeEXT float a;")),
     BOX, "intersection", "before anything sets it"),
    (sources("hitObjectEXT h; hitObjectIsHitEXT(h);"), WALL, GEN, "nothing has traced"),
    (sources("hitObjectEXT h; reorderThreadEXT(h);"), WALL, GEN, "nothing has traced"),
    (sources("hitObjectEXT h; hitObjectExecuteShaderEXT(h, 0);"), WALL, GEN, "nothing has traced"),
    (sources("reorderThreadEXT(0u, 33u);"), WALL, GEN, "more than 32"),
    (sources(f"{MISSED} hitObjectGetInstanceIdEXT(h);"), WALL, GEN, "for a miss"),
    (sources(f"{MISSED} hitObjectGetAttributesEXT(h, 0);", ATTRIBUTE), WALL, GEN, "for a miss"),
    (sources(f"{MISSED} hitObjectRecordEmptyEXT(h); hitObjectGetRayTMinEXT(h);"), WALL, GEN, "empty"),
    (sources(f"{OBJECT} hitObjectGetCurrentTimeEXT(h);"), WALL, GEN, "without a time"),
    (sources(f"{OBJECT} hitObjectGetAttributesEXT(h, 0);", ATTRIBUTE), WALL, GEN, "another type"),
    (sources(f"hitObjectEXT h; hitObjectTraceRayMotionEXT(h, {ray()}, 1.5, 0);"), WALL, GEN, "from 0 to 1"),
    (sources(f"{QUERY} hitObjectRecordFromQueryEXT(h, q, 0u, 0);", ATTRIBUTE), WALL, GEN, "committed hit"),
    (sources(f"{GENERATED} hitObjectRecordFromQueryEXT(h, q, 0u, 0);", ATTRIBUTE), BOX, GEN, "needs hitKind"),
]  # fmt: skip


@pytest.mark.parametrize(("codes", "scene", "stage", "cause"), FAULTS, ids=[each[3] for each in FAULTS])
def test_what_is_undefined_is_a_fault_in_its_shader(codes, scene, stage, cause):
    _, [(where, fault)] = run(codes, scene)
    assert (where, fault.invocation) == (stage, "launch (0, 0, 0)")
    assert cause in fault.message


def test_attributes_that_vulkan_need_not_hold_are_refused():
    large = shader("reportIntersectionEXT(3.0, 0u);", "hitAttributeEXT mat3 m;")
    with pytest.raises(LimitExceeded, match="36 bytes"):
        run(sources(TRACE, intersection=large), BOX)


def test_a_binding_takes_its_value_from_one_shader_and_the_pipeline_can_run_again():
    codes = sources(TRACE, closest_hit=shader("o[0] *= 2.0; p = gl_HitTEXT;"))
    out = np.ones(1, np.float32)
    generation, hit = bound(codes[GEN][0], GEN), bound(codes["closest_hit"][0], "closest_hit", WALL, {1: out})
    pipeline = RayPipeline(generation, hit_groups=[HitGroup(hit)])
    run_rays(pipeline)
    run_rays(pipeline)
    assert out.tolist() == [10]
    generation.set("scene", LEAF)
    with pytest.raises(GlslError, match="another shader gives a value"):
        run_rays(pipeline)
    with pytest.raises(GlslError, match="cannot be run as a miss shader"):
        RayPipeline(generation, misses=[hit])
