"""Ray queries and pipelines against lavapipe, and hit objects against the plain trace that they equal.

No shader here depends on the order of the candidates, or on how tight a box is.
"""

import re

import numpy as np
import pytest

from tests.catalog import CATALOG
from tests.glsl.rays.helpers import RAYS, SCENE, emulate, flag, header, random_rays, random_scene, words

COUNT, WIDTH = 512, 80
OUT = f"layout(std430, binding = 2) buffer Out {{ float results[][{WIDTH}]; }};\n"
PUT = """void put(inout int at, float x) { results[RAY][at++] = x; }
void put(inout int at, vec3 v) { put(at, v.x); put(at, v.y); put(at, v.z); }
void put(inout int at, mat4x3 m) { for (int i = 0; i < 4; i++) put(at, m[i]); }
"""
# The balls of one geometry and of the other differ in size, and lie inside every box.
BALL = """float ball(vec3 o, vec3 d, int geometry, float side) {
    float radius = 0.3 + 0.1 * float(geometry);
    float discriminant = dot(o, d) * dot(o, d) - dot(d, d) * (dot(o, o) - radius * radius);
    return discriminant < 0.0 ? -1.0 : (-dot(o, d) + side * sqrt(discriminant)) / dot(d, d);
}
"""
CULLING = "EXT_ray_flags_primitive_culling", "EXT_ray_tracing_position_fetch"
QUERY = (
    header("EXT_ray_query", *CULLING)
    + "layout(local_size_x = 64) in;\nlayout(primitive_culling);\n#define RAY gl_GlobalInvocationID.x\n"
    + SCENE + RAYS + OUT + PUT + BALL
    + """#define GET(WHAT) rayQueryGetIntersection##WHAT##EXT(q, true)
#define PEEK(WHAT) rayQueryGetIntersection##WHAT##EXT(q, false)
void main() {
    Ray ray = rays[RAY];
    rayQueryEXT q;
    rayQueryInitializeEXT(q, scene, ray.flags, ray.mask, ray.origin, ray.near, ray.direction, ray.far);
    while (rayQueryProceedEXT(q)) {
        if (PEEK(Type) == gl_RayQueryCandidateIntersectionTriangleEXT) {
            if (PEEK(Barycentrics).x < (PEEK(FrontFace) ? 0.3 : 0.6)) rayQueryConfirmIntersectionEXT(q);
        } else {
            float side = rayQueryGetIntersectionCandidateAABBOpaqueEXT(q) ? -1.0 : 1.0;
            float t = ball(PEEK(ObjectRayOrigin), PEEK(ObjectRayDirection), PEEK(GeometryIndex), side);
            float far = ray.far;
            if (GET(Type) != gl_RayQueryCommittedIntersectionNoneEXT) far = GET(T);
            if (t >= ray.near && t <= far) rayQueryGenerateIntersectionEXT(q, t);
        }
    }
    int at = 0;
    put(at, float(GET(Type)));
    put(at, rayQueryGetWorldRayOriginEXT(q)); put(at, rayQueryGetWorldRayDirectionEXT(q));
    put(at, rayQueryGetRayTMinEXT(q)); put(at, float(rayQueryGetRayFlagsEXT(q)));
    if (GET(Type) == gl_RayQueryCommittedIntersectionNoneEXT) return;
    put(at, vec3(GET(T), GET(InstanceId), GET(InstanceCustomIndex)));
    put(at, vec3(GET(GeometryIndex), GET(PrimitiveIndex), GET(InstanceShaderBindingTableRecordOffset)));
    put(at, GET(ObjectRayOrigin)); put(at, GET(ObjectRayDirection));
    put(at, GET(ObjectToWorld)); put(at, GET(WorldToObject));
    if (GET(Type) == gl_RayQueryCommittedIntersectionGeneratedEXT) return;
    put(at, vec3(GET(Barycentrics), GET(FrontFace)));
    vec3 corners[3];
    rayQueryGetIntersectionTriangleVertexPositionsEXT(q, true, corners);
    for (int i = 0; i < 3; i++) put(at, corners[i]);
}"""
)  # fmt: skip
COMMON = (
    "#define RAY (gl_LaunchIDEXT.x + gl_LaunchSizeEXT.x * "
    + "(gl_LaunchIDEXT.y + gl_LaunchSizeEXT.y * gl_LaunchIDEXT.z))\n"
    + OUT + PUT + "struct Payload { float shader; float called; int depth; };\n"
)  # fmt: skip
START = header("EXT_ray_tracing", "EXT_ray_cull_mask", *CULLING) + COMMON
INCOMING = "layout(location = 0) rayPayloadInEXT Payload payload;\n"
ARGUMENTS = """scene, ray.flags, ray.mask, 16u + RAY % 2u, 2u, 65536u + RAY % 3u,
    ray.origin, ray.near, ray.direction, ray.far"""
OF_RAY = """int at = 3;
    put(at, gl_WorldRayOriginEXT); put(at, gl_WorldRayDirectionEXT); put(at, gl_RayTmaxEXT);
    put(at, vec3(gl_RayTminEXT, gl_IncomingRayFlagsEXT, gl_CullMaskEXT & 0xFFu));
"""
OF_HIT = """put(at, vec3(gl_HitTEXT, gl_HitKindEXT, gl_InstanceID));
    put(at, vec3(gl_InstanceCustomIndexEXT, gl_GeometryIndexEXT, gl_PrimitiveID));
    put(at, gl_ObjectRayOriginEXT); put(at, gl_ObjectRayDirectionEXT);
    put(at, gl_ObjectToWorldEXT); put(at, gl_WorldToObjectEXT);
    put(at, gl_ObjectToWorld3x4EXT[1].yzw); put(at, gl_WorldToObject3x4EXT[2].yzw);
"""
CORNERS = "for (int i = 0; i < 3; i++) put(at, gl_HitTriangleVertexPositionsEXT[i]);"


def generation(trace, *extensions, declarations=""):
    return f"""{header("EXT_ray_tracing", *CULLING, *extensions)}layout(primitive_culling);
{COMMON}{SCENE}{RAYS}{declarations}
layout(location = 3) rayPayloadEXT Payload payload;
void main() {{
    Ray ray = rays[RAY];
    payload = Payload(0.0, 0.0, 0);
    {trace}
    int at = 0;
    put(at, vec3(payload.shader, payload.called, payload.depth));
}}"""


def triangle_hit(number):
    """It calls a callable shader, and traces a further ray that sees nothing."""
    return f"""{START}{SCENE}{INCOMING}hitAttributeEXT vec2 bary;
layout(location = 1) callableDataEXT vec2 data;
void main() {{
    {OF_RAY}{OF_HIT}
    put(at, vec3(bary, 0));
    {CORNERS}
    data = bary;
    executeCallableEXT(uint(gl_PrimitiveID % 2), 1);
    payload = Payload({number}.0, data.x, 1);
    traceRayEXT(scene, 0u, 0u, 0u, 0u, 3u, vec3(0), 0.0, vec3(1), 1.0, 0);
}}"""


BALL_HIT = f"""{START}{INCOMING}hitAttributeEXT vec3 point;
void main() {{ {OF_RAY}{OF_HIT} if (gl_HitKindEXT < 10u) put(at, point); payload.shader = 5.0; }}"""
INTERSECTION = f"""{START}{BALL}hitAttributeEXT vec3 point;
void main() {{
    for (int side = 1; side >= -1; side -= 2) {{
        float t = ball(gl_ObjectRayOriginEXT, gl_ObjectRayDirectionEXT, gl_GeometryIndexEXT, float(side));
        // Mesa 26.2 lets a report that is refused overwrite the attributes of the hit so far.
        if (t < gl_RayTminEXT || t > gl_RayTmaxEXT) continue;
        vec3 found = gl_ObjectRayOriginEXT + t * gl_ObjectRayDirectionEXT;
        if (found.x <= 0.0) point = found;
        reportIntersectionEXT(t, uint(side + (found.x <= 0.0 ? 7 : 17)));
    }}
}}"""
CUT_OUT = f"""{START}hitAttributeEXT float bary[2];
void main() {{
    if (bary[0] > (gl_HitKindEXT == gl_HitKindFrontFacingTriangleEXT ? 0.3 : 0.6)) ignoreIntersectionEXT;
}}"""
HALF = f"{START}void main() {{ if (gl_HitKindEXT > 10u) ignoreIntersectionEXT; }}"
CALLABLE = f"{START}layout(location = 0) callableDataInEXT vec2 data;\n"
OTHER_STAGES = {
    "closest_hit": [triangle_hit(1), triangle_hit(2), triangle_hit(3), None, *[BALL_HIT] * 4],
    "any_hit": [None, None, CUT_OUT, None, None, HALF, HALF, None],
    "intersection": [*[None] * 4, *[INTERSECTION] * 4],
    "miss": [
        *(
            f"{START}{INCOMING}void main() {{ {OF_RAY} payload.shader = -{number}.0; }}"
            for number in (1, 2, 3)
        ),
        f"{START}{INCOMING}void main() {{ payload.depth += 10; }}",
    ],
    "callable": [
        f"{CALLABLE}void main() {{ data.x += data.y; }}",
        f"{CALLABLE}void main() {{ data *= 2.0; executeCallableEXT(0u, 0); }}",
    ],
}
PIPELINE = {"ray_generation": [generation(f"traceRayEXT({ARGUMENTS}, 3);")], **OTHER_STAGES}
LAUNCH = (16, 8, 4)


def results(run, sources, size, rays, scene):
    out = np.zeros((COUNT, WIDTH), np.float32)
    assert not run(sources, size, scene, {1: words(rays), 2: out})
    return out


def assert_agree(ours, theirs):
    np.testing.assert_allclose(ours, theirs, rtol=2e-3, atol=2e-3)


@pytest.mark.parametrize("seed", [1, 2])
def test_queries_agree_with_lavapipe(lavapipe, seed):
    arguments = QUERY, (COUNT // 64, 1, 1), random_rays(seed, COUNT), random_scene(seed)
    ours = results(emulate, *arguments)
    assert np.bincount(ours[:, 0].astype(int), minlength=3).min() >= 5
    assert_agree(ours, results(lavapipe.trace, *arguments))


def test_a_pipeline_agrees_with_lavapipe(lavapipe):
    # Mesa 26.2 crashes in compiling gl_HitTriangleVertexPositionsEXT, so only a query's are compared.
    hits = [each and each.replace(CORNERS, "") for each in PIPELINE["closest_hit"]]
    arguments = {**PIPELINE, "closest_hit": hits}, LAUNCH, random_rays(3, COUNT), random_scene(3)
    ours = results(emulate, *arguments)
    assert set(ours[:, 0]) == {-3, -2, -1, 0, 1, 2, 3, 5}
    assert_agree(ours, results(lavapipe.trace, *arguments))


def test_searches_that_end_early_agree_with_lavapipe(lavapipe):
    """The order changes neither whether there is a hit, nor how many candidates come before the end."""
    rays, scene = random_rays(4, COUNT), random_scene(4)
    rays["flags"] = flag("SkipAABB") | np.where(
        np.arange(COUNT) % 2, flag("TerminateOnFirstHit"), flag("NoOpaque")
    )
    query = QUERY[: QUERY.index("    while (rayQ")] + """int seen = 0;
        while (rayQueryProceedEXT(q)) {
            if (RAY % 2u == 1u) rayQueryConfirmIntersectionEXT(q);
            else if (++seen == 2) rayQueryTerminateEXT(q);
        }
        results[RAY][0] = float(GET(Type) * 3u + seen);
    }"""  # fmt: skip
    counter = f"""{START}{INCOMING}void main() {{
        if (RAY % 2u == 1u) return;
        if (++payload.depth == 2) terminateRayEXT;
        ignoreIntersectionEXT;
    }}"""
    pipeline = {
        "ray_generation": PIPELINE["ray_generation"],
        "closest_hit": [f"{START}{INCOMING}void main() {{ payload.shader = 1.0; }}"] * 4,
        "any_hit": [counter] * 4,
        "intersection": [None] * 4,
        "miss": [f"{START}{INCOMING}void main() {{ payload.shader = -1.0; }}"] * 3,
    }
    for sources, size, column in ((query, (COUNT // 64, 1, 1), 0), (pipeline, LAUNCH, 2)):
        ours = results(emulate, sources, size, rays, scene)
        assert {0, 1, 2} <= set(ours[:, column])
        assert_agree(ours, results(lavapipe.trace, sources, size, rays, scene))


REORDER = "EXT_shader_invocation_reorder", "NV_ray_tracing_motion_blur"
TRACE = f"hitObjectEXT hit; hitObjectTraceRayEXT(hit, {ARGUMENTS}, 3);"
EQUALS = {
    "apart": f"{TRACE} reorderThreadEXT(hit); reorderThreadEXT(1u, 1u); hitObjectExecuteShaderEXT(hit, 3);",
    "reordered": f"{TRACE} hitObjectReorderExecuteEXT(hit, RAY, 3u, 3);",
    "fused": f"hitObjectEXT hit; hitObjectTraceReorderExecuteEXT(hit, {ARGUMENTS}, 3);",
    "in an array, with motion": f"""hitObjectEXT hits[2];
        hitObjectTraceRayMotionEXT(hits[RAY % 2u], {ARGUMENTS}, 0.5, 3);
        hitObjectExecuteShaderEXT(hits[RAY % 2u], 3);""",
    "fused, with motion": f"""hitObjectEXT hit;
        hitObjectTraceMotionReorderExecuteEXT(hit, {ARGUMENTS}, 1.0, 0u, 0u, 3);""",
}


@pytest.fixture(scope="module")
def plain():
    rays, scene = random_rays(3, COUNT), random_scene(3)
    return rays, scene, results(emulate, PIPELINE, LAUNCH, rays, scene)


@pytest.mark.parametrize("way", EQUALS)
def test_a_hit_object_equals_the_plain_trace(plain, way):
    rays, scene, expected = plain
    sources = {**OTHER_STAGES, "ray_generation": [generation(EQUALS[way], *REORDER)]}
    np.testing.assert_array_equal(results(emulate, sources, LAUNCH, rays, scene), expected)


@pytest.mark.parametrize("trace", [f"traceNV({ARGUMENTS}, 3);", EQUALS["apart"]], ids=["trace", "hit object"])
def test_nvidias_names_equal_the_cross_vendor_ones(plain, trace):
    """Those that NVIDIA's extensions lack stay as they are."""

    def renamed(source):
        source = source.replace("traceRayEXT", "traceNV").replace("IntersectionEXT;", "IntersectionNV();")
        source = re.sub(r"(\w+)EXT\b", lambda name: f"{name[1]}NV" if has_twin(name[1]) else name[0], source)
        source = source.replace("hitObjectEXT", "hitObjectNV")
        extensions = header("NV_ray_tracing", "NV_shader_invocation_reorder")
        return extensions + source.partition("\n")[2]

    def has_twin(stem):
        return f"{stem}NV" in CATALOG or f"{stem}NV" in CATALOG.words.qualifiers

    rays, scene, expected = plain
    sources = {**OTHER_STAGES, "ray_generation": [generation(trace)]}
    sources = {stage: [each and renamed(each) for each in records] for stage, records in sources.items()}
    if "traceNV" in trace:
        sources["ray_generation"][0] = sources["ray_generation"][0].replace("StructureEXT", "StructureNV")
    sources["closest_hit"] = [
        each and each.replace("StructureEXT", "StructureNV") for each in sources["closest_hit"]
    ]
    np.testing.assert_array_equal(results(emulate, sources, LAUNCH, rays, scene), expected)


def test_a_hit_object_holds_what_the_shaders_would_read(plain):
    rays, scene, expected = plain
    reads = (
        TRACE + """{ int at = 3;
        #define GET(WHAT) hitObjectGet##WHAT##EXT(hit)
        put(at, GET(WorldRayOrigin)); put(at, GET(WorldRayDirection)); put(at, GET(RayTMax));
        put(at, vec3(GET(RayTMin), GET(RayFlags), ray.mask & 0xFFu));
        payload.shader = float(GET(ShaderBindingTableRecordIndex)) + 1.0;
        if (hitObjectIsMissEXT(hit)) payload.shader *= -1.0;
        if (hitObjectIsHitEXT(hit)) {
            put(at, vec3(GET(RayTMax), GET(HitKind), GET(InstanceId)));
            put(at, vec3(GET(InstanceCustomIndex), GET(GeometryIndex), GET(PrimitiveIndex)));
            put(at, GET(ObjectRayOrigin)); put(at, GET(ObjectRayDirection));
            put(at, GET(ObjectToWorld)); put(at, GET(WorldToObject));
            put(at, transpose(GET(ObjectToWorld))[1].yzw); put(at, transpose(GET(WorldToObject))[2].yzw);
            if (GET(HitKind) < 128u) {
                hitObjectGetAttributesEXT(hit, 1);
                if (GET(HitKind) < 10u) put(at, point);
                payload.shader = 5.0;
            } else {
                vec3 corners[3];
                hitObjectGetIntersectionTriangleVertexPositionsEXT(hit, corners);
                hitObjectGetAttributesEXT(hit, 0); put(at, vec3(bary, 0));
                for (int i = 0; i < 3; i++) put(at, corners[i]);
            }
        } }"""
    )  # fmt: skip
    attributes = """layout(location = 0) hitObjectAttributeEXT vec2 bary;
        layout(location = 1) hitObjectAttributeEXT vec3 point;"""
    sources = {**OTHER_STAGES, "ray_generation": [generation(reads, *REORDER, declarations=attributes)]}
    ours, was_shaded = results(emulate, sources, LAUNCH, rays, scene), expected[:, 0] != 0
    columns = [0, *range(3, WIDTH)]
    np.testing.assert_array_equal(ours[was_shaded][:, columns], expected[was_shaded][:, columns])


def test_the_flags_here_are_all_that_the_catalog_has():
    used = np.bitwise_or.reduce(random_rays(1, COUNT)["flags"]) | flag("TerminateOnFirstHit")
    names = [name for name in CATALOG.names if name.startswith("gl_RayFlags") and name.endswith("EXT")]
    assert [name for name in names if CATALOG[name].declarations[0].value[0] & ~int(used)] == [
        "gl_RayFlagsForceOpacityMicromap2StateEXT"
    ]
