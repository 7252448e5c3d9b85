"""Geometry, tessellation, task and mesh shaders, in the emulator and on lavapipe."""

import numpy as np
import pytest

from refgen.glsl.emulator import (
    Options,
    Resources,
    compile_shader,
    run_geometry,
    run_mesh,
    run_task,
    run_tess_control,
    run_tess_evaluation,
)
from refgen.glsl.run.data import in_lanes
from refgen.glsl.run.dispatch.raster import rasterize
from tests.glsl.lavapipe import SUBGROUP_SIZE

HEADER = "#version 460\n"
MESH_HEADER = HEADER + "#extension GL_EXT_mesh_shader : require\n"
UNWRITTEN = -99
FETCH = (
    HEADER
    + """
layout(binding = 0) readonly buffer Points { vec4 points[]; };
layout(location = 0) out float weight;
void main() { gl_Position = points[gl_VertexIndex]; weight = points[gl_VertexIndex].w * 2.0; }
"""
)
PAINT = (
    MESH_HEADER
    + """
layout(location = 0) %s in vec3 tint;
layout(location = 0) out vec4 colour;
void main() { colour = vec4(tint, 1.0); }
"""
)


def random_points(count):
    return np.random.default_rng(count).random((count, 4), np.float32)


def resources_of(source, stage, points=None, **buffers):
    resources = Resources(compile_shader(source, stage, vulkan=True))
    if points is not None:
        for name, value in {"gl_in[].gl_Position": points.T, "weight": 2 * points[:, 3]}.items():
            if resources.program.item(name):
                resources.set(name, value)
    for block in resources.program.blocks:
        resources.bind(block, buffers[block.name].reshape(-1))
    return resources


def blank(rows):
    return np.full((rows, 4), UNWRITTEN, np.float32)


def written(rows):
    return rows[rows[:, 0] != UNWRITTEN]


@pytest.mark.parametrize(
    ("taken", "topology", "vertices", "given"),
    [
        ("points", "POINT_LIST", 1, "triangle_strip"),
        ("lines", "LINE_LIST", 2, "points"),
        ("triangles", "TRIANGLE_LIST", 3, "line_strip"),
        ("lines_adjacency", "LINE_LIST_WITH_ADJACENCY", 4, "triangle_strip"),
        ("triangles_adjacency", "TRIANGLE_LIST_WITH_ADJACENCY", 6, "line_strip"),
    ],
)
def test_strips_of_any_length_make_the_same_primitives(lavapipe, taken, topology, vertices, given):
    source = f"""{HEADER}
        layout({taken}) in;
        layout({given}, max_vertices = 12) out;
        layout(location = 0) in float weight[];
        layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 value;
        void main() {{
            for (int i = 0; i < 2 + gl_PrimitiveIDIn; i++) {{
                int v = i % gl_in.length();
                value = vec4(gl_in[v].gl_Position.x, weight[v], gl_PrimitiveIDIn, i);
                EmitVertex();
                if (weight[v] * float(i) > 2.5) EndPrimitive();
            }}
        }}"""
    points, captured = random_points(11 * vertices), blank(400)
    shaders = {"vertex": FETCH, "geometry": source}
    lavapipe.draw(shaders, len(points), buffers={0: points}, captures=[captured], topology=topology)
    run = run_geometry(resources_of(source, "geometry", points), 11)
    assert not run.faults and len(run.primitives[0]) > 10
    np.testing.assert_array_equal(run.outputs["value"].data.T[run.primitives[0].ravel()], written(captured))


def test_instances_and_streams_emit_the_same_vertices(lavapipe):
    source = f"""{HEADER}
        layout(lines, invocations = 3) in;
        layout(points, max_vertices = 4) out;
        layout(location = 0) in float weight[];
        layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 light;
        layout(stream = 1) out;
        layout(location = 1, xfb_buffer = 1, xfb_offset = 0) out vec4 heavy;
        void main() {{
            for (int i = 0; i < 2; i++) {{
                vec4 value = vec4(gl_PrimitiveIDIn, gl_InvocationID, i, weight[i]);
                if (weight[i] * float(gl_InvocationID) < 1.0) {{ light = value; EmitStreamVertex(0); }}
                else {{ heavy = -value; EmitStreamVertex(1); EndStreamPrimitive(1); }}
            }}
        }}"""
    points, captures = random_points(10), [blank(40), blank(40)]
    shaders = {"vertex": FETCH, "geometry": source}
    lavapipe.draw(shaders, len(points), buffers={0: points}, captures=captures, topology="LINE_LIST")
    run = run_geometry(resources_of(source, "geometry", points), 5)
    for name, captured in zip(("light", "heavy"), captures, strict=True):
        assert len(written(captured)) > 5
        np.testing.assert_array_equal(run.outputs[name].data.T, written(captured))


def test_primitives_fill_a_subgroup_of_a_geometry_shader(lavapipe):
    """The driver puts only four primitives in a subgroup, as it may."""
    source = f"""{HEADER}#extension GL_KHR_shader_subgroup_arithmetic : require
        layout(points) in;
        layout(points, max_vertices = 1) out;
        layout(binding = 1) buffer Lanes {{ uvec4 lanes[]; }};
        void main() {{
            uint sum = subgroupInclusiveAdd(uint(gl_PrimitiveIDIn));
            lanes[gl_PrimitiveIDIn] = uvec4(gl_SubgroupSize, gl_SubgroupInvocationID, sum, 1);
        }}"""
    theirs, ours = np.zeros((2, 4, 4), np.uint32)
    lavapipe.draw({"vertex": FETCH, "geometry": source}, 4, buffers={0: random_points(4), 1: theirs})
    run_geometry(resources_of(source, "geometry", Lanes=ours), 4, Options(subgroup_size=SUBGROUP_SIZE))
    assert ours[:, 3].all()
    np.testing.assert_array_equal(ours, theirs)


def test_the_sample_geometry_shader_gives_what_the_driver_does(lavapipe, shared):
    source = (shared / "samples" / "subgroup.geom").read_text(encoding="utf-8")
    theirs, ours = np.zeros((2, 4, 4), np.uint32)
    lavapipe.draw({"vertex": HEADER + "void main() {}", "geometry": source}, 4, buffers={0: theirs})
    run = run_geometry(
        resources_of(source, "geometry", Results=ours), 4, Options(subgroup_size=SUBGROUP_SIZE)
    )
    assert not run.faults and ours.tolist() == theirs.tolist() == [
        [SUBGROUP_SIZE, lane, 0, 0] for lane in range(4)
    ]


CONTROL = (
    HEADER
    + """
layout(vertices = 4) out;
layout(location = 0) in float weight[];
layout(location = 0) out float slope[];
layout(location = 1) patch out vec2 summary;
void main() {
    int me = gl_InvocationID;
    gl_out[gl_InvocationID].gl_Position = gl_in[me].gl_Position * weight[gl_PatchVerticesIn - 1 - me];
    gl_TessLevelOuter[me] = float(1 + me + gl_PrimitiveID);
    barrier();
    slope[gl_InvocationID] = gl_out[(me + 1) % 4].gl_Position.x - gl_out[me].gl_Position.x;
    if (me == 0) gl_TessLevelInner = float[](gl_TessLevelOuter[2], gl_TessLevelOuter[3]);
    barrier();
    if (me == 3) summary = vec2(slope[0] * slope[1], gl_PatchVerticesIn);
}
"""
)


@pytest.mark.parametrize("domain", ["triangles", "quads", "isolines"])
def test_patches_evaluate_alike_at_the_coordinates_of_the_drivers_tessellator(lavapipe, domain):
    evaluation = f"""{HEADER}
        layout({domain}, point_mode) in;
        layout(location = 0) in float slope[];
        layout(location = 1) patch in vec2 summary;
        layout(location = 0, xfb_buffer = 0, xfb_offset = 0) out vec4 place;
        layout(location = 1, xfb_buffer = 1, xfb_offset = 0) out vec4 value;
        void main() {{
            place = vec4(gl_TessCoord, gl_PrimitiveID);
            value = vec4(summary, gl_TessLevelOuter[1], gl_PatchVerticesIn);
            for (int i = 0; i < 3; i++) value += gl_TessCoord[i] * (gl_in[i].gl_Position + slope[i + 1]);
        }}"""
    points, places, values = random_points(15), blank(300), blank(300)
    shaders = {"vertex": FETCH, "tess_control": CONTROL, "tess_evaluation": evaluation}
    lavapipe.draw(
        shaders, 15, buffers={0: points}, captures=[places, values], topology="PATCH_LIST", patch_size=5
    )
    places, values = written(places), written(values)

    control = run_tess_control(resources_of(CONTROL, "tess_control", points), 3)
    resources = resources_of(evaluation, "tess_evaluation")
    resources.set("gl_in[].gl_Position", control.outputs["gl_out[].gl_Position"].data)
    for name in ("slope", "summary", "gl_TessLevelOuter"):
        resources.set(name, control.outputs[name].data)
    resources.set("gl_TessCoord", places[:, :3].T)
    run = run_tess_evaluation(resources, 3)
    assert not (control.faults or run.faults) and set(places[:, 3]) == {0, 1, 2}
    own_patch = places[:, 3].astype(int) * len(places) + np.arange(len(places))
    np.testing.assert_allclose(run.outputs["value"].data.T[own_patch], values, atol=1e-5)


def test_mesh_workgroups_get_the_payload_of_their_task(lavapipe):
    payload = "struct Job { uint first; float squares[5]; }; taskPayloadSharedEXT Job job;"
    task = f"""{MESH_HEADER}{payload}
        layout(local_size_x = 5) in;
        void main() {{
            uint me = gl_LocalInvocationIndex, group = gl_WorkGroupID.x;
            job.squares[me] = float(gl_GlobalInvocationID.x * gl_GlobalInvocationID.x);
            if (me == 4u) job.first = 20u * group;
            EmitMeshTasksEXT(group, 2u, 1u);
        }}"""
    mesh = f"""{MESH_HEADER}{payload}
        layout(local_size_x = 3) in;
        layout(points, max_vertices = 1, max_primitives = 1) out;
        layout(binding = 0) buffer Seen {{ vec4 seen[]; }};
        void main() {{
            SetMeshOutputsEXT(0u, 0u);
            uvec3 id = gl_GlobalInvocationID;
            seen[job.first + 2u * id.x + id.y] = vec4(job.squares[id.x % 5u], gl_NumWorkGroups);
        }}"""
    theirs, ours = blank(80), blank(80)
    lavapipe.draw(
        {"task": task, "mesh": mesh, "fragment": HEADER + "void main() {}"}, (4, 1, 1), buffers={0: theirs}
    )
    tasks = run_task(resources_of(task, "task"), (4, 1, 1))
    for group, counts in enumerate(tasks.launched.tolist()):
        resources = resources_of(mesh, "mesh", Seen=ours)
        resources.set("job", in_lanes(tasks.outputs["job"].data, np.array([group])))
        assert not run_mesh(resources, tuple(counts)).faults
    assert not tasks.faults and len(written(ours)) == 36
    np.testing.assert_array_equal(ours, theirs)


@pytest.mark.parametrize("qualifier", ["", "perprimitiveEXT"])
def test_a_mesh_draws_the_same_picture(lavapipe, qualifier):
    """It culls nothing, since lavapipe 26.2 crashes on gl_CullPrimitiveEXT here."""
    source = f"""{MESH_HEADER}
        layout(local_size_x = 6) in;
        layout(triangles, max_vertices = 8, max_primitives = 7) out;
        layout(binding = 0) readonly buffer Points {{ vec4 points[]; }};
        layout(location = 0) {qualifier} out vec3 tint[];
        void main() {{
            uint me = gl_LocalInvocationIndex, count = 4u + gl_WorkGroupID.x;
            SetMeshOutputsEXT(count, count);
            if (me >= count) return;
            vec4 point = points[gl_GlobalInvocationID.x];
            gl_MeshVerticesEXT[me].gl_Position = vec4(2.4 * point.xy - 1.2, point.z, 1.0) * (0.5 + point.w);
            gl_PrimitiveTriangleIndicesEXT[me] = (me + uvec3(0, 1, 3)) % count;
            tint[me] = point.wzy;
        }}"""
    points, size = random_points(18), (96, 64)
    shaders = {"mesh": source, "fragment": PAINT % qualifier}
    theirs = lavapipe.draw(shaders, (3, 1, 1), buffers={0: points}, size=size).reshape(-1, 4)
    resources = resources_of(source, "mesh", Points=points)
    run = run_mesh(resources, (3, 1, 1))
    picture = rasterize(resources, {"size": size}, run)
    ours = picture.data.T * picture.reached[:, None]
    assert not run.faults and 0.3 < picture.reached.mean() < 0.95
    # A driver rounds the corners to a grid, which moves a few pixels across an edge.
    assert (abs(ours - theirs).max(1) > 0.01).mean() < 0.005
