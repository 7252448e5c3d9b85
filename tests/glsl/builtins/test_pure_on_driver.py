"""Every overload of every pure function, against llvmpipe."""

import numpy as np
import pytest

from refgen.glsl.run import builtins
from refgen.glsl.run.values import dtype_of
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import random_values, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, run_on_driver

NAMES = [
    name for name in CATALOG.names if CATALOG[name].overloads and builtins.is_pure(CATALOG[name].overloads[0])
]
OVERLOADS = [overload for name in NAMES for overload in CATALOG[name].overloads]

# Where the floats lie, if not from -8 to 8
RANGES = {
    **dict.fromkeys(["asin", "acos"], (-1, 1)),
    **dict.fromkeys(["log", "log2", "inversesqrt", "pow"], (0.01, 8)),
    **dict.fromkeys(["packUnorm2x16", "packSnorm2x16", "packUnorm4x8", "packSnorm4x8"], (-1.2, 1.2)),
    "tan": (-1.5, 1.5),
    "atanh": (-0.99, 0.99),
    "acosh": (1, 8),
    "sqrt": (0, 8),
    "refract": (-1.5, 1.5),
}
# Mesa's own approximations are this far off.
LOOSE = {"asin": 5e-4, "acos": 5e-4, "asinh": 1e-4}


def arguments(overload):
    """Random arguments for which the result is defined."""
    rng, name = seeded(overload), overload.name
    types = [p.type for p in overload.parameters if p.direction != "out"]
    args = [random_values(rng, type, LANES, *RANGES.get(name, (-8, 8))) for type in types]
    match name:
        case "clamp":
            args[1:] = np.sort(args[1:], axis=0)
        case "smoothstep":
            args[1] = args[0] + np.abs(args[1]) + 0.5
        case "mod" | "atan" | "normalize":
            args[-1][np.abs(args[-1]) < 0.1] = 0.5
        case "ldexp":
            args[1] = args[1] % 128 - 64
            args[0][args[0] == 0] = 1  # Mesa 22.3 scales a double zero as if it were 0.5
        case "bitfieldExtract" | "bitfieldInsert":
            ends = np.sort(rng.integers(-4, 37, (2, LANES), np.int32).clip(0, 32), axis=0)
            args[-2:] = ends[0], ends[1] - ends[0]
        case "inverse":
            args[0] += 30 * np.eye(len(args[0]))[..., None]  # far from singular
        case "determinant":
            args[0] /= 4
        case "isnan" | "isinf":
            args[0] = rng.choice([np.nan, np.inf, -np.inf, 0, 1e38], args[0].shape).astype(args[0].dtype)
        case "packHalf2x16":
            # The direction of rounding is the driver's choice, so these need none.
            args[0] = rng.integers(0, 0x7C01, (2, LANES), np.uint16).view(np.float16) * np.sign(args[0] + 0.1)
    return [np.asarray(arg, dtype_of(type.scalar)) for arg, type in zip(args, types, strict=True)]


def tolerance(overload, dtype):
    accuracy = overload.accuracy
    if dtype.kind != "f" or (accuracy.stated and not accuracy.ulps and not accuracy.absolute):
        return 0
    return LOOSE.get(overload.name, 2e-5) if dtype == np.float32 else 1e-12


@pytest.mark.parametrize("name", NAMES)
def test_agrees_with_the_driver(driver, name):
    calls = [(overload, arguments(overload)) for overload in CATALOG[name].overloads]
    for (overload, args), expected in zip(calls, run_on_driver(driver, calls), strict=True):
        results, faults = run(overload, args, EVERY_LANE)
        assert not faults
        for ours, theirs in zip(results, expected, strict=True):
            if allowed := tolerance(overload, ours.dtype):
                np.testing.assert_allclose(ours, theirs, allowed, allowed, err_msg=str(overload))
            else:
                np.testing.assert_array_equal(ours, theirs, err_msg=str(overload))


@pytest.mark.parametrize("name", NAMES)
def test_any_argument_may_have_one_lane(name):
    for overload in CATALOG[name].overloads:
        args = arguments(overload)
        for position, arg in enumerate(args):
            one = arg[..., :1]
            short, full = ([*args[:position], a, *args[position + 1 :]] for a in (one, one.repeat(LANES, -1)))
            np.testing.assert_equal(run(overload, short, EVERY_LANE), run(overload, full, EVERY_LANE))
