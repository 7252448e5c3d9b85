"""Every overload of every pure function, against llvmpipe or, if it is not core, lavapipe."""

import math
import struct

import numpy as np
import pytest

from refgen.glsl.run import builtins
from refgen.glsl.run.values import dtype_of
from tests.glsl.builtins.calling import emulated_overloads, random_values, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, in_batches, run_on_driver


def lavapipe_lacks(overload):
    """SPIR-V finds bits only in 32 bits, lavapipe garbles a 16-bit exponent, and glslang lacks a name."""
    is_short_exponent = overload.name == "frexp" and overload.parameters[1].type.scalar.bits == 16
    return is_short_exponent or (
        overload.name in ("findLSB", "findMSB", "halfBitsToInt16") and not overload.is_core
    )


PURE = [o for o in emulated_overloads() if builtins.is_pure(o) and o.result_like is None]
NAMES = sorted({o.name for o in PURE})
CORE = [o for o in PURE if o.is_core]
EXTENDED = [o for o in PURE if not o.is_core and not lavapipe_lacks(o)]
OVERLOADS = CORE + EXTENDED
# For those that lavapipe lacks: the results for one component
IN_PYTHON = {
    "findLSB": lambda value: [(value & -value).bit_length() - 1],
    "findMSB": lambda value: [max(value, ~value).bit_length() - 1],
    "frexp": math.frexp,
    "halfBitsToInt16": lambda value: struct.unpack("h", struct.pack("e", value)),
}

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


def shared_values(type, position, low, high):
    """The same for many overloads, so that one shader loads them once."""
    components = random_values(seeded((type.scalar, position)), type.shaped(16), LANES, low, high)
    return components[: math.prod(type.shape)].reshape(*type.shape, LANES)


def arguments(overload):
    """Random arguments for which the result is defined."""
    name = overload.name
    types = [p.type for p in overload.parameters if p.direction != "out"]
    args = [shared_values(type, at, *RANGES.get(name, (-8, 8))) for at, type in enumerate(types)]
    rng, bits = seeded(name), types[0].scalar.bits
    match name:
        case "clamp":
            args[1:] = np.sort(args[1:], axis=0)
        case "smoothstep":
            args[1] = args[0] + np.abs(args[1]) + 0.5
        case "mod" | "atan" | "normalize":
            args[-1][np.abs(args[-1]) < 0.1] = 0.5
        case "ldexp":
            args[1] = args[1] % 8 - 4 if bits == 16 else args[1] % 128 - 64
            args[0][args[0] == 0] = 1  # Mesa 22.3 scales a double zero as if it were 0.5
        case "bitfieldExtract" | "bitfieldInsert":
            ends = np.sort(rng.integers(-4, bits + 5, (2, LANES), np.int32).clip(0, bits), axis=0)
            args[-2:] = ends[0], ends[1] - ends[0]
        case "inverse":
            args[0] /= 8
            args[0] += 4 * np.eye(len(args[0]))[..., None]  # far from singular
        case "determinant":
            args[0] /= 4
        case "isnan" | "isinf":
            args[0] = rng.choice(
                [np.nan, np.inf, -np.inf, 0, np.finfo(args[0].dtype).max], args[0].shape
            ).astype(args[0].dtype)
        case "dotAccSatEXT" if bits > 8:  # only the last sum may overflow
            args[:2] = (arg >> (bits - (14 if bits < 64 else 30)) for arg in args[:2])
        case "packHalf2x16":
            # The direction of rounding is the driver's choice, so these need none.
            args[0] = rng.integers(0, 0x7C01, (2, LANES), np.uint16).view(np.float16) * np.sign(args[0] + 0.1)
    return [np.asarray(arg, dtype_of(type.scalar)) for arg, type in zip(args, types, strict=True)]


def tolerance(overload, dtype):
    accuracy = overload.accuracy
    if dtype.kind != "f" or (accuracy.stated and not accuracy.ulps and not accuracy.absolute):
        return 0
    if dtype == np.float16:
        return 2e-2
    return LOOSE.get(overload.name, 2e-5) if dtype == np.float32 else 1e-12


@pytest.mark.parametrize("name", sorted({o.name for o in CORE}))
def test_agrees_with_llvmpipe(driver, name):
    compare(driver, [o for o in CORE if o.name == name])


@in_batches(EXTENDED)
def test_agrees_with_lavapipe(lavapipe, overloads):
    compare(lavapipe, overloads)


def test_what_lavapipe_lacks_agrees_with_python():
    for overload in filter(lavapipe_lacks, PURE):
        (value,) = arguments(overload)
        ours = np.array(run(overload, [value], EVERY_LANE)[0])
        expected = [IN_PYTHON[overload.name](component) for component in value.ravel().tolist()]
        np.testing.assert_array_equal(ours.reshape(len(ours), -1).T, expected, str(overload))


def compare(driver, overloads):
    calls = [(overload, arguments(overload)) for overload in overloads]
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
    for overload in (o for o in PURE if o.name == name):
        args = arguments(overload)
        for position, arg in enumerate(args):
            one = arg[..., :1]
            short, full = ([*args[:position], a, *args[position + 1 :]] for a in (one, one.repeat(LANES, -1)))
            np.testing.assert_equal(run(overload, short, EVERY_LANE), run(overload, full, EVERY_LANE))
