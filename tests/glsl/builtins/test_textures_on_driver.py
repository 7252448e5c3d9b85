"""Every overload of every texture function, against llvmpipe or, if it is not core, lavapipe."""

import re
from functools import cache

import numpy as np
import pytest

from refgen.glsl.catalog.types import ArrayOf, Opaque
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.builtins.sampling import level_of_detail
from refgen.glsl.run.builtins.targets import target_of
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import emulated_overloads, overload, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, in_batches, run_on_driver, vulkan_has


def mesa_is_wrong(overload):
    """Mesa 22.3 ignores the third coordinate in these. It has the same query on cube arrays right."""
    return overload.name == "textureQueryLod" and bool(re.search("Cube(?!Array)", str(overload)))


LOOK_UPS = [
    o
    for o in emulated_overloads()
    if o.family in ("texture", "legacy", "sparse")
    and isinstance(o.parameters[0].type, Opaque)
    and o.parameters[0].type.kind != "image"
]
CORE = [o for o in LOOK_UPS if o.is_core and not mesa_is_wrong(o)]
# lavapipe crashes on a sparse look-up in an ordinary texture.
EXTENDED = [o for o in LOOK_UPS if not o.is_core and vulkan_has(o) and not o.name.startswith("sparse")]
OVERLOADS = CORE + EXTENDED
WITH_A_TWIN = [o for o in LOOK_UPS if not o.is_core and o not in EXTENDED]
SAMPLERS = sorted({str(overload.parameters[0].type) for overload in CORE})
LEVELS = 4


def random_texture(rng, sampler, filter):
    target = target_of(CATALOG.types.named(sampler))
    sizes = (8, 8) if target.cube else (12, 8, 10)[: target.dimensions]
    layers = (3 if target.arrayed else 1) * (6 if target.cube else 1)
    levels = []
    for level in range(1 if target.rectangle or "Buffer" in sampler else LEVELS):
        width, height, depth = [*(max(size >> level, 1) for size in sizes), 1, 1][:3]
        shape = (depth * layers, height, width, 4)
        match sampler[0]:
            case "i":
                levels.append(rng.integers(-(2**31), 2**31, shape, np.int32))
            case "u":
                levels.append(rng.integers(0, 2**32, shape, np.uint32))
            case _:
                levels.append(rng.random(shape, np.float32))
    return Texture(
        levels, filter, rng.choice(["clamp", "repeat", "mirror"]), rng.choice(["<", "<=", ">", ">="])
    )


def footprints(rng, texture, target):
    """For each quad a position, and steps along x and y that span anything from no level to all of them.

    llvmpipe's log2 is a straight line between powers of two, so the steps are scaled to where it is exact.
    """
    quads = LANES // 4
    position = rng.uniform(-1.5, 1.5, (target.coordinates, quads)) * (8 if target.rectangle else 1)
    if target.cube and texture.levels[0].dtype.kind != "f":
        position[np.abs(position).argmin(axis=0), range(quads)] /= (
            4  # at a corner, a gather may invent a texel
        )
    steps = rng.normal(size=(2, target.coordinates, quads))
    wanted = rng.choice(np.arange(-2, LEVELS + 1, 0.5 if texture.blends else 1), quads)
    steps *= 2 ** (wanted - level_of_detail(texture, target, position, steps))
    return position.repeat(4, axis=-1), steps.repeat(4, axis=-1)


def coordinates(rng, overload, target, position, steps):
    size = (overload.parameters[1].type.shape or (1,))[0]
    p = rng.random((size, LANES))  # a depth reference stays like this
    corner = np.arange(LANES) % 4
    p[: target.coordinates] = position
    if not (target.cube and ("Grad" in overload.name or "Gather" in overload.name)):
        p[: target.coordinates] += steps[0] * (corner % 2) + steps[1] * (corner // 2)
    if target.arrayed and size > target.coordinates:
        p[target.coordinates] = rng.uniform(-1, 4, LANES)
    if "Proj" in overload.name:
        p[-1] = 1
        p *= rng.uniform(0.5, 2, LANES) * rng.choice([-1, 1], LANES)
    return p


def arguments(overload, texture):
    rng, target = seeded(overload), target_of(overload.parameters[0].type)
    level = rng.integers(0, len(texture.levels), LANES)
    offset = rng.integers(-8, 8, (target.dimensions, 1)) * ("Offset" in overload.name)
    position, steps = footprints(rng, texture, target)
    args = [texture]
    for parameter in overload.parameters[1:]:
        type = parameter.type
        if parameter.direction == "out":
            continue
        if isinstance(type, ArrayOf):
            args.append(rng.integers(-8, 8, (4, 2, 1), np.int32))
            continue
        match parameter.name, type.scalar:
            case "P" | "coord", "float":
                value = coordinates(rng, overload, target, position, steps)
            case "P", "int":
                value = rng.integers(0, target.bounds(texture.level(level).extent))
                value[: target.dimensions] -= offset
            case "lod", "int":
                # llvmpipe answers a size query for the first lane's level.
                value = level[:1] if overload.name == "textureSize" else level
            case "lod", "float":
                value = rng.uniform(-1, LEVELS, LANES)
            case "lodClamp", _:
                value = rng.uniform(-1, LEVELS, LANES)
            case "bias", _ if target.cube and target.arrayed and target.shadow:
                value = np.zeros(LANES)  # glslang 16 leaves this one out of the SPIR-V
            case "bias", _:
                value = rng.uniform(-2, 2, LANES)
            case "dPdx" | "dPdy", _:
                value = steps[int(parameter.name == "dPdy")]
            case "offset", _:
                value = offset if parameter.constant else rng.integers(-8, 8, (2, LANES))
            case "comp", _:
                value = rng.integers(0, 4, 1)
            case "compare" | "refZ", _:
                value = rng.random(LANES)
        args.append(value.reshape(*type.shape, -1).astype(np.int32 if type.scalar == "int" else np.float32))
    return args


def takes_derivatives(overload):
    return overload.name in (
        "texture",
        "textureCube",
        "textureClampARB",
        "textureQueryLod",
        "textureQueryLOD",
    )


def test_what_neither_driver_has_gives_what_its_core_twin_does():
    for called in WITH_A_TWIN:
        sampler, *types = (str(each.type) for each in called.parameters if each.direction != "out")
        sampler = sampler.replace("texture", "sampler").replace("ExternalOES", "2D")
        name = "texture" + "".join(re.findall("Proj|Lod|Grad", called.name))
        if called.family != "legacy":
            name = re.sub(r"^sparseT(.*ClampARB|.*(?=ARB)).*", r"t\1", called.name)
        twin = overload(name, sampler, *types)
        args = arguments(called, random_texture(seeded(called), sampler, "linear"))
        ((*_, ours), _), ((expected,), _) = (
            run(each, args, EVERY_LANE, stage="fragment") for each in (called, twin)
        )
        np.testing.assert_equal(ours if ours.shape == expected.shape else ours[0], expected, str(called))


@pytest.mark.parametrize("sampler", SAMPLERS)
def test_agrees_with_llvmpipe(driver, sampler):
    compare(driver, [each for each in CORE if str(each.parameters[0].type) == sampler])


@in_batches(EXTENDED, 30)
def test_agrees_with_lavapipe(lavapipe, overloads):
    compare(lavapipe, overloads)


@cache
def textures_for(sampler):
    rng = seeded(sampler)
    filters = ("linear", "nearest") if sampler.startswith("sampler") else ("nearest",)
    return [random_texture(rng, sampler, filter) for filter in filters]


def compare(driver, overloads):
    calls = [
        (o, arguments(o, texture)) for o in overloads for texture in textures_for(str(o.parameters[0].type))
    ]
    for (called, args), (theirs,) in zip(calls, run_on_driver(driver, calls, "fragment"), strict=True):
        (ours,), faults = run(called, args, EVERY_LANE, stage="fragment")
        assert not faults
        if target_of(called.parameters[0].type).cube and takes_derivatives(called):
            ours, theirs = ours[..., ::4], theirs[..., ::4]  # only there is the level of detail exact
        allowed = 1e-4 if ours.dtype.kind == "f" else 0
        np.testing.assert_allclose(ours, theirs, 0, allowed, err_msg=f"{called}, {args[0].filter}")
