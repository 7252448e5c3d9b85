"""Inputs that random samples miss, or on which a driver may do as it likes."""

import numpy as np
import pytest

from refgen.glsl.run.builtins import common
from refgen.glsl.run.values import dtype_of
from tests.glsl.builtins.calling import overload, run

NAN, INF, INT_MIN, UINT_MAX = np.nan, np.inf, -(2**31), 2**32 - 1
HALF_STEP = 2.0**-24  # the smallest half-precision number

# A signature, then for each case the arguments and the results
CASES = {
    "roundEven float": [([0.5], [0.0]), ([-0.5], [-0.0]), ([2.5], [2.0]), ([8388609.0], [8388609.0])],
    "round float": [([0.49999997], [0.0]), ([1.5], [2.0])],
    "trunc float": [([-0.7], [-0.0]), ([INF], [INF])],
    "floor double": [([-0.0], [-0.0]), ([-1e-300], [-1.0]), ([1e300], [1e300])],
    "ceil float": [([-0.7], [-0.0])],
    "fract float": [([-0.25], [0.75]), ([1e30], [0.0]), ([INF], [NAN])],
    "modf float": [([-2.0], [-0.0, -2.0]), ([-0.5], [-0.5, -0.0]), ([INF], [0.0, INF])],
    "mod float float": [([-1, 3], [2]), ([1, -3], [-2]), ([1, 0], [NAN])],
    "abs int": [([INT_MIN], [INT_MIN])],
    "sign int": [([INT_MIN], [-1])],
    "sign float": [([-0.0], [0.0]), ([-1e-45], [-1.0])],
    "min float float": [([0.0, -0.0], [0.0]), ([-0.0, 0.0], [-0.0]), ([1, NAN], [1])],
    "max float float": [([0.0, -0.0], [0.0]), ([-0.0, 0.0], [-0.0]), ([1, NAN], [1])],
    "min double double": [([0.0, -0.0], [0.0]), ([2, -1e300], [-1e300]), ([NAN, 1], [NAN])],
    "max float16_t float16_t": [([-0.0, 0.0], [-0.0]), ([-2, HALF_STEP], [HALF_STEP])],
    "max uint uint": [([UINT_MAX, 1], [UINT_MAX])],
    "mix float float bool": [([1, NAN, False], [1]), ([INF, 2, True], [2])],
    "mix bool bool bool": [([True, False, True], [False]), ([True, False, False], [True])],
    "mix float float float": [([1e30, 1, 1], [1])],
    "step float float": [([1, 1], [1]), ([0.0, -0.0], [1]), ([0, NAN], [1])],
    "frexp float": [([-0.0], [-0.0, 0]), ([1], [0.5, 1]), ([2.0**-149], [0.5, -148])],
    "ldexp double int": [([-0.0, 28], [-0.0]), ([1, INT_MIN], [0.0]), ([0.5, 1024], [2.0**1023])],
    "atan float float": [([0.0, -1], [np.pi]), ([-0.0, -1], [-np.pi]), ([1, 0], [np.pi / 2])],
    "tanh float": [([1000], [1])],
    "exp float": [([1], [np.e]), ([89], [INF]), ([-200], [0.0])],
    "log2 float": [([2.0**-149], [-149])],
    "pow float float": [([0, 2], [0.0]), ([10, 5], [1e5])],
    "length float": [([-1e30], [1e30])],
    "normalize vec2": [([[0, 0]], [[NAN, NAN]])],
    "faceforward vec2 vec2 vec2": [([[1, 2], [1, 0], [0, 1]], [[-1, -2]])],
    "refract vec2 vec2 float": [([[0.8, -0.6], [0, 1], 1.5], [[0.0, 0.0]])],
    "determinant mat3": [([[[1, 2, 3], [4, 5, 6], [7, 8, 9]]], [0.0])],
    "inverse mat2": [([[[2, 0], [0, 4]]], [[[0.5, 0.0], [0.0, 0.25]]])],
    "notEqual vec2 vec2": [([[NAN, 0.0], [NAN, -0.0]], [[True, False]])],
    "floatBitsToInt float": [([-0.0], [INT_MIN])],
    "uaddCarry uint uint": [([UINT_MAX, 1], [0, 1]), ([UINT_MAX, 0], [UINT_MAX, 0])],
    "usubBorrow uint uint": [([0, 1], [UINT_MAX, 1]), ([5, 5], [0, 0])],
    "imulExtended int int": [([INT_MIN, INT_MIN], [2**30, 0]), ([-1, 1], [-1, -1])],
    "umulExtended uint uint": [([UINT_MAX, UINT_MAX], [UINT_MAX - 1, 1])],
    "bitfieldExtract int int int": [
        ([-1, 0, 0], [0]),
        ([-1, 32, 0], [0]),
        ([-5, 0, 32], [-5]),
        ([4, 2, 1], [-1]),
    ],
    "bitfieldInsert uint uint int int": [
        ([7, 8, 0, 32], [8]),
        ([7, 8, 32, 0], [7]),
        ([0, 3, 31, 1], [2**31]),
    ],
    "bitCount int": [([-1], [32]), ([INT_MIN], [1])],
    "findLSB int": [([0], [-1]), ([INT_MIN], [31])],
    "findMSB int": [([0], [-1]), ([-1], [-1]), ([INT_MIN], [30])],
    "findMSB uint": [([UINT_MAX], [31]), ([2**25 - 1], [24])],
    "packUnorm4x8 vec4": [([[0.5, -INF, INF, NAN]], [0x00FF0080])],
    "packSnorm2x16 vec2": [([[-2, -0.0]], [0x8001])],
    "unpackSnorm4x8 uint": [([0x7F008180], [[-1, -1, 0.0, 1]])],
    "packHalf2x16 vec2": [
        ([[65519, 65520]], [0x7C007BFF]),
        ([[-1e9, -0.0]], [0x8000FC00]),
        ([[HALF_STEP, HALF_STEP / 2]], [0x00000001]),
        ([[1 + 2.0**-11, 1 + 3 * 2.0**-11]], [0x3C023C00]),
    ],
    "unpackHalf2x16 uint": [([0x83FF0001], [[HALF_STEP, -1023 * HALF_STEP]]), ([0x7E00FC00], [[-INF, NAN]])],
    "packDouble2x32 uvec2": [([[1, 0x3FF00000]], [1 + 2.0**-52])],
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("lanes", [1, 10_000])  # wide batches have shortcuts of their own
@pytest.mark.parametrize("signature", CASES)
def test_edges(signature, lanes):
    function = overload(*signature.split())
    for given, expected in CASES[signature]:
        args = [
            np.array(a, dtype_of(p.type.scalar))[..., None].repeat(lanes, -1)
            for a, p in zip(given, function.parameters, strict=False)
        ]
        results, _ = run(function, args, [True] * lanes)
        # As text, -0.0 differs from 0.0 and NaN equals itself.
        wanted = [
            np.array(value, result.dtype).tolist() for value, result in zip(expected, results, strict=True)
        ]
        assert repr([result[..., 0].tolist() for result in results]) == repr(wanted), given


@pytest.mark.parametrize("name", ["min", "max"])
@pytest.mark.parametrize(
    ("x", "y"), [(0.0, -0.0), (-0.0, 0.0), (1.0, NAN), (NAN, 1.0), (2.0, 3.0), (3.0, 2.0)]
)
@pytest.mark.parametrize("y_lanes", [1, 20_000])
def test_min_and_max_keep_x_unless_y_beats_it_in_a_large_batch(name, x, y, y_lanes):
    expected = np.float32(y if (y < x if name == "min" else y > x) else x)
    found = getattr(common, f"{name}imum")(np.full(20_000, x, "f4"), np.full(y_lanes, y, "f4"))
    assert found.tobytes() == expected.tobytes() * 20_000
