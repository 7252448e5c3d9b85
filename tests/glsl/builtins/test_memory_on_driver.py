"""Atomics, counters and images, against llvmpipe or, if they are not core, lavapipe.

Within one workgroup, they too take lanes in order.
"""

from copy import deepcopy

import numpy as np
import pytest

from refgen.glsl.catalog.types import Basic
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.values import Memory, dtype_of
from tests.glsl.builtins.calling import emulated_overloads, overload, random_values, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, in_batches, run_on_driver, vulkan_has

ATOMICS = [o for o in emulated_overloads() if o.name.startswith("atomic")]
ON_IMAGES = [o for o in emulated_overloads() if o.family == "image"]
CORE = [o for o in ATOMICS + ON_IMAGES if o.is_core]
EXTENDED = [o for o in ATOMICS + ON_IMAGES if not o.is_core and vulkan_has(o)]
OVERLOADS = CORE + EXTENDED
PREFIXES = {"float": "", "int": "i", "uint": "u"}


def values(rng, overload, type, count):
    if overload.name.endswith("CompSwap"):  # few values, so that comparisons often succeed
        return rng.integers(0, 4, count).astype(dtype_of(type.scalar))
    return random_values(rng, type, count)


def operands(rng, overload, parameters):
    """The scope is the device's, and the storage classes and semantics are none."""
    return [
        np.array([p.name == "scope"], np.int32) if p.constant else values(rng, overload, p.type, LANES)
        for p in parameters
    ]


def compare(driver, overloads):
    calls = [(o, image_arguments(o) if o.family == "image" else atomic_arguments(o)) for o in overloads]
    copies = [(overload, deepcopy(args)) for overload, args in calls]
    for (called, args), (_, copied), theirs in zip(calls, copies, run_on_driver(driver, copies), strict=True):
        ours, _ = run(called, args, EVERY_LANE)
        np.testing.assert_equal(ours, theirs, str(called))
        contents = "cells" if isinstance(args[0], Memory) else "texels"
        np.testing.assert_equal(getattr(args[0], contents), getattr(copied[0], contents), str(called))


def atomic_arguments(atomic):
    rng = seeded(atomic)
    type = atomic.returns if "Counter" in atomic.name else atomic.parameters[0].type
    cells = 1 if "Counter" in atomic.name else 40
    index = (rng.random(LANES) ** 3 * cells).astype(np.int32)  # long queues and short ones
    return [Memory(values(rng, atomic, type, cells), index), *operands(rng, atomic, atomic.parameters[1:])]


def image_arguments(overload):
    rng, type = seeded(overload), overload.parameters[0].type
    target, scalar = target_of(type), type.scalar
    width, height, depth = [*((4, 4) if target.cube else (5, 3, 2)[: target.dimensions]), 1, 1][:3]
    depth *= (3 if target.arrayed else 1) * (6 if target.cube else 1)
    texels = values(rng, overload, Basic(scalar), depth * height * width * 4).reshape(depth, height, width, 4)
    channels = "r" if "Atomic" in overload.name else "rgba"
    args = [StorageImage(texels, channels + {"float": "32f", "int": "32i", "uint": "32ui"}[scalar])]
    if len(overload.parameters) > 1:
        bounds = target.bounds(np.array([[width], [height], [depth]]))
        position = rng.integers(0, bounds, (len(bounds), LANES), np.int32)
        if overload.name != "imageLoad":  # outside, the two differ in the alpha that they make up
            position += rng.choice([-1, 0, 1], position.shape, p=[0.1, 0.8, 0.1]).astype(np.int32)
        args.append(position.reshape(*overload.parameters[1].type.shape, LANES))
    return args + operands(rng, overload, overload.parameters[2:])


@in_batches(CORE, 8)
def test_agrees_with_llvmpipe(driver, overloads):
    compare(driver, overloads)


@in_batches(EXTENDED)
def test_agrees_with_lavapipe(lavapipe, overloads):
    compare(lavapipe, overloads)


@pytest.mark.parametrize("qualifier", FORMATS)
def test_formats_round_as_on_the_driver(driver, qualifier):
    rng, format = seeded(qualifier), FORMATS[qualifier]
    prefix = PREFIXES[format.scalar]
    store = overload("imageStore", f"{prefix}image1D", "int", f"{prefix}vec4")
    load = overload("imageLoad", f"{prefix}image1D", "int")
    position = np.arange(LANES, dtype=np.int32)
    data = random_values(rng, store.parameters[2].type, LANES, -1.2, 1.2)
    ours, theirs = (StorageImage(np.zeros((1, 1, LANES, 4)), qualifier) for _ in range(2))

    run(store, [ours, position, data], EVERY_LANE)
    run_on_driver(driver, [(store, [theirs, position, data])])

    (loaded,), _ = run(load, [ours, position], EVERY_LANE)
    # Which way a short float rounds is the driver's choice.
    last_place = 2.0 ** (5 - min(format.bits) + (format.bits[0] == 16)) if format.encoding == "f" else 0
    allowed = 0 if format.scalar != "float" else max(last_place, 2e-7)
    np.testing.assert_allclose(loaded, theirs.texels[0, 0].T, rtol=allowed)
