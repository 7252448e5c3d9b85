"""Atomics, counters and images, against llvmpipe. Within one workgroup, it too takes lanes in order."""

from copy import deepcopy

import numpy as np
import pytest

from refgen.glsl.catalog.types import Basic
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.builtins.resources import Image
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.values import Memory, dtype_of
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import emulated_overloads, overload, random_values, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, run_on_driver

ATOMICS = [o for o in emulated_overloads() if o.name.startswith("atomic")]
ON_IMAGES = [o for o in emulated_overloads() if o.name.startswith("image")]
OVERLOADS = ATOMICS + ON_IMAGES
PREFIXES = {"float": "", "int": "i", "uint": "u"}


def values(rng, overload, type, count):
    if overload.name.endswith("CompSwap"):  # few values, so that comparisons often succeed
        return rng.integers(0, 4, count).astype(dtype_of(type.scalar))
    return random_values(rng, type, count)


def compare(driver, calls):
    copies = [(overload, deepcopy(args)) for overload, args in calls]
    for (called, args), (_, copied), theirs in zip(calls, copies, run_on_driver(driver, copies), strict=True):
        ours, _ = run(called, args, EVERY_LANE)
        np.testing.assert_equal(ours, theirs, str(called))
        contents = "cells" if isinstance(args[0], Memory) else "texels"
        np.testing.assert_equal(getattr(args[0], contents), getattr(copied[0], contents), str(called))


@pytest.mark.parametrize("atomic", ATOMICS, ids=str)
def test_atomics_agree_with_the_driver(driver, atomic):
    rng, type = seeded(atomic), atomic.returns
    cells = 1 if "Counter" in atomic.name else 40
    index = (rng.random(LANES) ** 3 * cells).astype(np.int32)  # long queues and short ones
    operands = [values(rng, atomic, type, LANES) for _ in atomic.parameters[1:]]
    compare(driver, [(atomic, [Memory(values(rng, atomic, type, cells), index), *operands])])


def image_arguments(overload):
    rng, type_name = seeded(overload), str(overload.parameters[0].type)
    target = target_of(CATALOG.types.named(type_name))
    scalar = next(scalar for scalar, prefix in PREFIXES.items() if type_name.startswith(f"{prefix}image"))
    width, height, depth = [*((4, 4) if target.cube else (5, 3, 2)[: target.dimensions]), 1, 1][:3]
    depth *= (3 if target.arrayed else 1) * (6 if target.cube else 1)
    texels = values(rng, overload, Basic(CATALOG.types.scalars[scalar]), depth * height * width * 4).reshape(
        depth, height, width, 4
    )
    channels = "r" if "Atomic" in overload.name else "rgba"
    args = [Image(texels, channels + {"float": "32f", "int": "32i", "uint": "32ui"}[scalar])]
    if len(overload.parameters) > 1:
        bounds = target.bounds(np.array([[width], [height], [depth]]))
        position = rng.integers(0, bounds, (len(bounds), LANES), np.int32)
        if overload.name != "imageLoad":  # outside, the two differ in the alpha that they make up
            position += rng.choice([-1, 0, 1], position.shape, p=[0.1, 0.8, 0.1]).astype(np.int32)
        args.append(position.reshape(*overload.parameters[1].type.shape, LANES))
    return args + [values(rng, overload, p.type, LANES) for p in overload.parameters[2:]]


@pytest.mark.parametrize("type_name", sorted({str(o.parameters[0].type) for o in ON_IMAGES}))
def test_image_functions_agree_with_the_driver(driver, type_name):
    compare(driver, [(o, image_arguments(o)) for o in ON_IMAGES if str(o.parameters[0].type) == type_name])


@pytest.mark.parametrize("qualifier", FORMATS)
def test_formats_round_as_on_the_driver(driver, qualifier):
    rng, format = seeded(qualifier), FORMATS[qualifier]
    prefix = PREFIXES[format.scalar]
    store = overload("imageStore", f"{prefix}image1D", "int", f"{prefix}vec4")
    load = overload("imageLoad", f"{prefix}image1D", "int")
    position = np.arange(LANES, dtype=np.int32)
    data = random_values(rng, store.parameters[2].type, LANES, -1.2, 1.2)
    ours, theirs = (Image(np.zeros((1, 1, LANES, 4)), qualifier) for _ in range(2))

    run(store, [ours, position, data], EVERY_LANE)
    run_on_driver(driver, [(store, [theirs, position, data])])

    (loaded,), _ = run(load, [ours, position], EVERY_LANE)
    # Which way a short float rounds is the driver's choice.
    last_place = 2.0 ** (5 - min(format.bits) + (format.bits[0] == 16)) if format.encoding == "f" else 0
    allowed = 0 if format.scalar != "float" else max(last_place, 2e-7)
    np.testing.assert_allclose(loaded, theirs.texels[0, 0].T, rtol=allowed)
