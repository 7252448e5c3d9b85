"""`refgen run --scene`."""

import numpy as np
import pytest

SHADER = """#version 460
#extension GL_EXT_ray_query : require
layout(local_size_x = 2) in;
layout(set = 1, binding = 4) uniform accelerationStructureEXT world;
layout(std430, binding = 0) buffer Depths { float depths[2]; };
void main() {
    rayQueryEXT q;
    rayQueryInitializeEXT(q, world, 0u, 1u, vec3(0, 0, 4u * gl_LocalInvocationID.x), 0.0, vec3(0, 0, 1), 9.0);
    while (rayQueryProceedEXT(q)) {}
    depths[gl_LocalInvocationIndex] = rayQueryGetIntersectionTEXT(q, true);
}
"""
WALLS = np.array([[[-1, -1, z], [-1, 9, z], [9, -1, z]] for z in (7, 2)])


@pytest.fixture
def run(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.comp").write_text(SHADER, encoding="utf-8")

    def run_shader(array, options="--scene 4=s.npy"):
        np.save("s.npy", array)
        return cli("run", "a.comp", "--groups", "1", *options.split())

    return run_shader


@pytest.mark.parametrize(("dtype", "key"), [("f4", "4"), (">f8", "1.4"), ("i8", "world")])
def test_triangles_of_any_number_type_fill_a_scene(run, dtype, key):
    result = run(WALLS.astype(dtype), f"--scene {key}=s.npy")
    assert (result.returncode, result.stdout.splitlines()[0]) == (0, "depths = float[2](2.0, 3.0)")


@pytest.mark.parametrize("walls", [WALLS[1:], WALLS[:0]])
def test_reading_a_hit_that_there_is_not_is_a_fault(run, walls):
    result = run(walls)
    assert result.returncode == 1
    assert "a.comp:10: error undefined: rayQueryGetIntersectionTEXT is undefined without" in result.stderr


@pytest.mark.parametrize(
    ("array", "options", "cause"),
    [
        (WALLS, "", "give it with --scene 1.4=FILE"),
        (WALLS, "--scene 3=s.npy", "no such binding"),
        (WALLS, "--scene 4=zeros:3", "not zeros"),
        (WALLS, "--scene 4=a.comp", "must end in .npy"),
        (WALLS, "--scene 4=absent.npy", "absent.npy"),
        (WALLS[:, :2], "--scene 4=s.npy", "s.npy: a scene is numbers of shape (count, 3, 3)"),
        (WALLS.astype(complex), "--scene 4=s.npy", "complex128"),
        (
            WALLS * np.array([1, np.nan])[:, None, None],
            "--scene 4=s.npy",
            "s.npy: triangle 1 has a coordinate",
        ),
    ],
)
def test_a_scene_that_cannot_be_used_is_refused(run, array, options, cause):
    result = run(array, options)
    assert (result.returncode, "Traceback" in result.stderr) == (2, False)
    assert cause in result.stderr
