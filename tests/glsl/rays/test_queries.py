"""Traversal, what the emulator chooses in it, and the faults of ray queries."""

import numpy as np
import pytest

from refgen.glsl.emulator import Geometry, Instance, Options, Scene, run_compute, run_fragment
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.run.rays import traversal
from tests.glsl.rays.helpers import SCENE, bound, box, header, random_rays, random_scene, scene_of, wall
from tests.glsl.rays.test_on_driver import COUNT, QUERY, emulate, results

SEARCH = "while (rayQueryProceedEXT(q)) {}"
T = "rayQueryGetIntersectionTEXT(q, true)"
TYPE = "rayQueryGetIntersectionTypeEXT(q, true)"


def start(
    flags="0u", origin="vec3(0)", near="0.0", direction="vec3(0, 0, 1)", far="100.0", query="q", scene="scene"
):
    return f"rayQueryInitializeEXT({query}, {scene}, {flags}, 0xFFu, {origin}, {near}, {direction}, {far});"


def source(body, declarations="", size=1):
    extensions = "EXT_ray_query", "EXT_ray_tracing_position_fetch", "EXT_ray_flags_primitive_culling"
    return f"""{header(*extensions)}layout(local_size_x = {size}) in; {SCENE}{declarations}
        layout(std430, binding = 1) buffer Out {{ float o[]; }};
        void main() {{ uint i = gl_GlobalInvocationID.x; rayQueryEXT q; int n = 0;\n{body} }}"""


def run(body, scene, declarations="", size=1, length=None):
    out = np.zeros(length or size, np.float32)
    faults = run_compute(bound(source(body, declarations, size), "compute", scene, {1: out})).faults
    return out.tolist(), faults


def values(*arguments, **settings):
    out, faults = run(*arguments, **settings)
    assert faults == []
    return out


def test_candidates_come_in_the_order_of_the_scene_and_before_the_nearest_opaque_hit():
    scene = scene_of(*(wall(z, opaque=z in (6, 5)) for z in (3, 7, 6, 1, 5, 2)))
    body = (
        f"{start()} while (rayQueryProceedEXT(q)) o[n++] = rayQueryGetIntersectionTEXT(q, false); o[n] = {T};"
    )
    assert values(body, scene, length=5) == [3, 1, 2, 5, 0]


def test_the_first_hit_is_the_first_in_the_scene_and_not_the_nearest():
    body = f"{start('gl_RayFlagsTerminateOnFirstHitEXT')} {SEARCH} o[0] = {T};"
    one_geometry = Geometry(np.concatenate([wall(z).points for z in (4, 2)]))
    assert values(body, scene_of(wall(4), wall(2))) == values(body, scene_of(one_geometry)) == [4]


@pytest.mark.parametrize(("near", "far"), [(0.0, 2.0), (2.0, 3.0)])
def test_the_ends_of_a_ray_count_for_a_box_and_not_for_a_triangle(near, far):
    body = f"{start(near=near, far=far)} while (rayQueryProceedEXT(q)) o[0]++;"
    assert values(body, scene_of(wall(2, opaque=False))) == [0]
    assert values(body, scene_of(Geometry([[[-1, -1, 2], [1, 1, 2]]]))) == [1]


@pytest.mark.parametrize("direction", ["vec3(0, 0, 1)", "vec3(-0.0, -0.0, 1)"])
def test_a_ray_along_the_face_of_a_box_meets_it_and_one_beside_it_does_not(direction):
    origin = "vec3(float[](-1.0, 9.0, -1.5, 9.5)[i], 0, 0)"
    body = (
        f"{start(origin=origin, direction=direction, far='1.0 / 0.0')} while (rayQueryProceedEXT(q)) o[i]++;"
    )
    assert values(body, scene_of(box(3)), size=4) == [1, 1, 0, 0]


@pytest.mark.parametrize("direction", ["vec3(0, 0, 1)", "vec3(0, 0, -1)", "vec3(0.5, -0.25, 1)"])
def test_a_ray_through_a_shared_edge_or_vertex_hits_once(direction):
    square = np.array([[[0, 0, 0], [1, 0, 0], [1, 1, 0]], [[0, 0, 0], [1, 1, 0], [0, 1, 0]]])
    mesh = np.concatenate([square + np.array([x, y, 0]) for x in range(5) for y in range(5)])
    origin = f"vec3(i % 8u + 1u, i / 8u + 1u, 0) / 2.0 - {direction}"
    body = f"{start(origin=origin, direction=direction)} while (rayQueryProceedEXT(q)) o[i]++;"
    assert values(body, scene_of(Geometry(mesh, opaque=False)), size=64) == [1] * 64


def test_an_edge_that_is_not_shared_is_hit_and_a_triangle_with_no_area_is_not():
    points = [
        [[0, 0, 1], [2, 0, 1], [0, 2, 1]],
        [[0, 0, 2], [1, 1, 2], [2, 2, 2]],
        [[0, 0, 3], [0, 0, 4], [2, 2, 3]],
    ]
    body = f"{start(origin='vec3(i % 3u, i / 3u, 0)')} while (rayQueryProceedEXT(q)) o[i]++;"
    assert values(body, scene_of(Geometry(points, opaque=False)), size=9) == [1, 1, 1, 1, 1, 0, 1, 0, 0]


def test_bounding_boxes_and_blocks_of_lanes_change_no_result(monkeypatch):
    arguments = QUERY, (COUNT // 64, 1, 1), random_rays(5, COUNT), random_scene(5)
    expected = results(emulate, *arguments)
    for name, value in (("_SHORT_RUN", 1), ("_FEW_PAIRS", 0), ("_BLOCK_LANES", 200)):
        monkeypatch.setattr(traversal, name, value)
    np.testing.assert_array_equal(results(emulate, *arguments), expected)


def test_a_query_is_passed_by_reference_and_may_be_global_or_in_an_array():
    functions = f"""rayQueryEXT global;
        void begin(rayQueryEXT q, float near) {{ {start(near="near")} }}
        float finish(const rayQueryEXT q) {{ {SEARCH} return {T}; }}"""
    body = """rayQueryEXT many[2]; begin(many[i], 0.0); begin(many[1u - i], 3.0); begin(global, 5.0);
        finish(global);
        o[i] = finish(many[0]) + 10.0 * finish(many[1])
            + 100.0 * rayQueryGetIntersectionTEXT(global, true);"""
    assert values(body, scene_of(wall(2), wall(4), wall(6)), functions, size=2) == [642, 624]


def test_lanes_keep_their_queries_when_a_loop_narrows():
    """One lane in 16 crosses all the layers, and the others none."""
    scene = scene_of(*(wall(z, opaque=False) for z in range(20, 0, -1)))
    origin = "vec3(i % 16u == 3u ? 0.0 : 50.0, 0, -float(i))"
    body = f"""{start(origin=origin, far="1e4")}
        while (rayQueryProceedEXT(q)) rayQueryConfirmIntersectionEXT(q);
        if ({TYPE} != 0u) o[i] = {T};"""
    assert values(body, scene, size=1024) == [i + 1 if i % 16 == 3 else 0 for i in range(1024)]


def test_each_lane_may_pick_a_scene_and_one_that_is_not_set_is_empty():
    body = f"{start(scene='scenes[i]')} {SEARCH} o[i] = {TYPE} == 0u ? -1.0 : {T};"
    out = np.zeros(3, np.float32)
    declaration = "layout(binding = 2) uniform accelerationStructureEXT scenes[3];"
    resources = bound(source(body, declaration, 3), "compute", buffers={1: out})
    resources.set("scenes[0]", scene_of(wall(7)))
    resources.set("scenes[2]", scene_of(wall(3)))
    assert (run_compute(resources).faults, out.tolist()) == ([], [7, -1, 3])


def test_a_fragment_shader_traces():
    code = f"""{header("EXT_ray_query")}{SCENE}layout(location = 0) out float t;
        void main() {{ rayQueryEXT q; {start(origin="vec3(0, 0, -gl_FragCoord.x)")} {SEARCH} t = {T}; }}"""
    done = run_fragment(bound(code, "fragment", scene_of(wall(2))), 3, 1)
    assert (done.faults, done.outputs["t"].data.tolist()) == ([], [2.5, 3.5, 4.5])


AT_BOX = f"{start('gl_RayFlagsSkipTrianglesEXT')} rayQueryProceedEXT(q);\n"
AT_TRIANGLE = f"{start('gl_RayFlagsSkipAABBEXT')} rayQueryProceedEXT(q);\n"
GENERATED = f"{AT_BOX} rayQueryGenerateIntersectionEXT(q, 4.0);\n"
FAULTS = [
    (start(near="2.0", far="1.0"), "tMin = 2.0"),
    (start(near="-1.0"), "tMin < 0.0"),
    (start(origin="vec3(1.0 / 0.0)"), "an origin that is not finite"),
    (start(direction="vec3(uintBitsToFloat(0x7FC00000u))"), "a direction that is not finite"),
    (start(far="uintBitsToFloat(0x7FC00000u)"), "NaN"),
    (start("gl_RayFlagsOpaqueEXT | gl_RayFlagsCullNoOpaqueEXT"), "more than one of the flags Opaque"),
    (start("gl_RayFlagsCullBackFacingTrianglesEXT | gl_RayFlagsCullFrontFacingTrianglesEXT"), "CullBack"),
    (start("gl_RayFlagsCullBackFacingTrianglesEXT | gl_RayFlagsSkipTrianglesEXT"), "CullBack"),
    (start("gl_RayFlagsSkipAABBEXT | gl_RayFlagsSkipTrianglesEXT"), "SkipTriangles and SkipAABB"),
    ("rayQueryProceedEXT(q);", "has not set"),
    ("o[0] = rayQueryGetRayTMinEXT(q);", "has not set"),
    (
        f"for (; n < 2; n++) {{ rayQueryEXT p; if (n == 0) {start(query='p')} rayQueryProceedEXT(p); }}",
        "has not set",
    ),
    (f"{start()} {SEARCH}\nrayQueryProceedEXT(q);", "once it has returned false"),
    (f"{start()} {SEARCH}\nrayQueryTerminateEXT(q);", "has returned false"),
    (f"{start()}\nrayQueryConfirmIntersectionEXT(q);", "without a candidate"),
    (f"{start()} {SEARCH}\no[0] = rayQueryGetIntersectionTypeEXT(q, false);", "without a candidate"),
    (f"{start()} {SEARCH}\no[0] = {T};", "without a committed hit"),
    (f"{AT_BOX} rayQueryConfirmIntersectionEXT(q);", "the candidate is a box"),
    (f"{AT_BOX} o[0] = rayQueryGetIntersectionTEXT(q, false);", "the candidate is a box"),
    (f"{AT_BOX} rayQueryGenerateIntersectionEXT(q, 101.0);", "unless tHit lies"),
    (f"{AT_BOX} rayQueryGenerateIntersectionEXT(q, -1.0);", "unless tHit lies"),
    (f"{GENERATED} rayQueryGenerateIntersectionEXT(q, 4.5);", "unless tHit lies"),
    (f"{GENERATED} o[0] = rayQueryGetIntersectionBarycentricsEXT(q, true).x;", "needs a triangle"),
    (f"{GENERATED} rayQueryGetIntersectionFrontFaceEXT(q, true);", "needs a triangle"),
    (f"{GENERATED} vec3 v[3]; rayQueryGetIntersectionTriangleVertexPositionsEXT(q, true, v);", "needs a tri"),
    (f"{AT_TRIANGLE} rayQueryGenerateIntersectionEXT(q, 1.0);", "the candidate is a triangle"),
    (f"{AT_TRIANGLE} rayQueryGetIntersectionCandidateAABBOpaqueEXT(q);", "the candidate is a triangle"),
]


@pytest.mark.parametrize(("body", "cause"), FAULTS, ids=lambda each: each[-30:])
def test_what_is_undefined_is_a_fault_on_its_line(body, cause):
    _, (fault,) = run(body, scene_of(wall(2, opaque=False), box(3)))
    assert cause in fault.message
    assert fault.kind == ("uninitialized" if cause == "has not set" else "undefined")
    assert fault.line == source(body).count("\n") + 1


def test_only_the_lanes_that_misuse_a_query_fault():
    body = f"{start(origin='vec3(20u * i, 0, 0)')} {SEARCH} if (i < 3u) o[i] = {T};"
    _, (fault,) = run(body, scene_of(wall(2)), size=8)
    assert (fault.count, fault.invocation[:20]) == (2, "invocation (1, 0, 0)")


def test_a_loop_that_restarts_its_query_meets_the_step_limit():
    resources = bound(
        source(f"do {{ {start()} }} while (rayQueryProceedEXT(q));"), "compute", scene_of(box(1))
    )
    with pytest.raises(LimitExceeded, match="still running"):
        run_compute(resources, options=Options(max_steps=2000))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Geometry(np.zeros((2, 4, 3))), "not \\(2, 4, 3\\)"),
        (lambda: Geometry(np.full((1, 3, 3), 1e300)), "triangle 0 has a coordinate"),
        (lambda: Geometry([[[0, 0, 0], [1, -1, 1]]]), "first corner of box 0"),
        (lambda: Instance([wall(1)], np.zeros((3, 4))), "invertible"),
        (lambda: Instance([wall(1)], np.eye(4)), "3 rows of 4"),
        (lambda: Instance([wall(1)], mask=256), "from 0 to 255"),
        (lambda: Instance([wall(1), box(1)]), "not both"),
        (lambda: Instance([wall(1)], force_opaque=True, force_no_opaque=True), "both"),
        (lambda: Scene([Instance([Geometry(np.zeros((2**10, 2, 3)))])] * (2**10 + 1)), "past the limit"),
    ],
)
def test_a_scene_that_vulkan_would_not_build_is_refused(make, cause):
    with pytest.raises(GlslError, match=cause):
        make()
