"""Ray shaders in the emulator, and random scenes for them."""

import numpy as np

from refgen.glsl.emulator import (
    Geometry,
    HitGroup,
    Instance,
    RayPipeline,
    Resources,
    Scene,
    compile_shader,
    run_compute,
    run_rays,
)
from tests.catalog import CATALOG

SCENE = "layout(binding = 0) uniform accelerationStructureEXT scene;\n"
RAYS = """struct Ray { vec3 origin; float near; vec3 direction; float far; uint flags; uint mask; };
layout(std430, binding = 1) readonly buffer Rays { Ray rays[]; };
"""
RAY = np.dtype([("origin", "f4", 3), ("near", "f4"), ("direction", "f4", 3), ("far", "f4"),
                ("flags", "u4"), ("mask", "u4"), ("padding", "u4", 2)])  # fmt: skip
INSTANCE_FLAGS = ("force_opaque", "force_no_opaque", "flip_facing", "cull_disable")


def flag(name):
    return CATALOG[f"gl_RayFlags{name}EXT"].declarations[0].value[0]


def header(*extensions):
    return "#version 460\n" + "".join(f"#extension GL_{name} : require\n" for name in extensions)


def wall(z, *, opaque=True):
    """It faces a ray along +z."""
    return Geometry([[[-1, -1, z], [-1, 9, z], [9, -1, z]]], opaque)


def box(z, *, opaque=True):
    return Geometry([[[-1, -1, z], [9, 9, z + 2]]], opaque)


def scene_of(*geometries):
    return Scene([Instance([each]) for each in geometries])


def random_scene(seed):
    """Its boxes are in the instances whose record offset is 4. Every flag of an instance occurs."""
    random, instances = np.random.default_rng(seed), []
    for number in range(8):
        geometries = []
        for opaque in (True, False):
            centres = random.uniform(-2.5, 2.5, (6, 1, 3))
            if number < 6:
                points = centres + random.uniform(-1.5, 1.5, (6, 3, 3))
            else:
                points = centres[:1] / 5 + np.array([[-1.0] * 3, [1.0] * 3])
            geometries.append(Geometry(points, opaque))
        transform = np.c_[
            np.linalg.qr(random.normal(size=(3, 3)))[0] * random.uniform(0.6, 1.4, 3), random.normal(size=3)
        ]
        mask, custom_index = random.integers(1, 256, 2).tolist()
        flags = {name: number == at for at, name in enumerate(INSTANCE_FLAGS)}
        instances.append(Instance(geometries, transform, mask, custom_index, 4 * (number >= 6), **flags))
    return Scene(instances)


def random_rays(seed, count):
    """With every valid combination of flags, but for the one that makes the hit depend on the order."""
    random, rays = np.random.default_rng(seed), np.zeros(count, RAY)
    rays["origin"] = random.normal(size=(count, 3)) * 4
    rays["direction"] = (random.uniform(-2, 2, (count, 3)) - rays["origin"]) * random.uniform(
        0.1, 0.4, (count, 1)
    )
    rays["near"], rays["far"] = random.uniform(0, 2, count), random.uniform(3, 30, count)
    rays["mask"] = random.integers(0, 2**16, count)
    for names in (
        ("None", "None", "Opaque", "NoOpaque", "CullOpaque", "CullNoOpaque"),
        (
            "None",
            "None",
            "None",
            "CullBackFacingTriangles",
            "CullFrontFacingTriangles",
            "SkipTriangles",
            "SkipAABB",
        ),
        ("None", "None", "None", "None", "SkipClosestHitShader"),
    ):
        rays["flags"] |= random.choice([flag(name) for name in names], count).astype(np.uint32)
    return rays


def words(rays):
    return rays.view(np.uint32)


def bound(source, stage, scene=None, buffers=None):
    resources = Resources(compile_shader(source, stage, vulkan=True))
    if scene and resources.program.item("scene"):
        resources.set("scene", scene)
    for block in resources.program.blocks:
        if block.binding in (buffers or {}):
            resources.bind(block, buffers[block.binding].reshape(-1))
    return resources


def pipeline_of(sources, scene=None, buffers=None, **settings):
    """`sources` has the records of each stage, with None for no shader."""
    shaders = {
        stage: [source and bound(source, stage, scene, buffers) for source in records]
        for stage, records in sources.items()
    }
    count = max(len(shaders.get(stage, [])) for stage in HitGroup._fields)
    groups = zip(*(shaders.get(stage, [None] * count) for stage in HitGroup._fields), strict=True)
    return RayPipeline(
        shaders["ray_generation"][0], shaders.get("miss", []), [HitGroup(*each) for each in groups],
        shaders.get("callable", []), **settings,
    )  # fmt: skip


def emulate(sources, size, scene, buffers):
    """As `Lavapipe.trace`. It gives the faults."""
    if isinstance(sources, str):
        return run_compute(bound(sources, "compute", scene, buffers), size).faults
    runs = run_rays(pipeline_of(sources, scene, buffers), size)
    return [fault for run in runs.values() for fault in run.faults]
