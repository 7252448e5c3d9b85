"""The vendors' functions and the small floats, against models in plain Python."""

import math
import subprocess
import sys
from contextlib import nullcontext

import numpy as np
import pytest

from refgen.examples.run import run_example
from refgen.glsl.emulator import check_shader, evaluate
from refgen.glsl.errors import GlslError
from refgen.glsl.run.encodings import decoded
from refgen.glsl.run.printing import literal
from refgen.glsl.run.values import dtype_of, unsigned
from refgen.model import Example
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import overload, random_values, run, seeded

LANES = 64
ALL = np.ones(LANES, bool)


def held(number, limits):
    return min(max(number, limits.min), limits.max)


def wrapped(number, limits):
    return (number - limits.min) % 2**limits.bits + limits.min


def low_half(number, limits):
    return wrapped(number, np.iinfo(np.int16 if limits.min else np.uint16))


# Each takes the limits of the result's type, and then one component of each argument.
COMPONENTWISE = {
    "min3": lambda _, *values: min(values),
    "max3": lambda _, *values: max(values),
    "mid3": lambda _, *values: sorted(values)[1],
    "absoluteDifference": lambda _, x, y: abs(x - y),
    "addSaturate": lambda limits, x, y: held(x + y, limits),
    "subtractSaturate": lambda limits, x, y: held(x - y, limits),
    "average": lambda _, x, y: (x + y) >> 1,
    "averageRounded": lambda _, x, y: (x + y + 1) >> 1,
    "countLeadingZeros": lambda _, x: 32 - x.bit_length(),
    "countTrailingZeros": lambda _, x: 32 - len(f"{x:032b}".rstrip("0")),
    "multiply32x16": lambda limits, x, y: wrapped(x * low_half(y, limits), limits),
}


@pytest.mark.parametrize("name", COMPONENTWISE)
def test_every_overload_of_plain_arithmetic(name):
    rng = seeded(name)
    for each in CATALOG[name].overloads:
        args = [random_values(rng, type, LANES) for type in each.parameter_types]
        (result,), _ = run(each, args, ALL)
        limits = each.returns.scalar.is_integer and np.iinfo(result.dtype)
        components = zip(*(arg.ravel().tolist() for arg in args), strict=True)
        assert result.ravel().tolist() == [COMPONENTWISE[name](limits, *values) for values in components], (
            each
        )


OPERATORS = {
    "Add": (lambda a, b: (a + b) % 2**32, 0),
    "Mul": (lambda a, b: a * b % 2**32, 1),
    "Min": (min, 2**32 - 1),
    "Max": (max, 0),
    "And": (int.__and__, 2**32 - 1),
    "Or": (int.__or__, 0),
    "Xor": (int.__xor__, 0),
}
SCANS = {"": lambda other, own: True, "Inclusive": int.__le__, "Exclusive": int.__lt__}


@pytest.mark.parametrize("size", [1, 8, 64, 128])
@pytest.mark.parametrize("operation", OPERATORS)
def test_each_part_of_a_subgroup_is_combined_by_itself(operation, size):
    rng, lanes = seeded((operation, size)), 2 * size
    active, keys = rng.random(lanes) < 0.8, rng.integers(0, 3, lanes, np.uint32)
    values = rng.integers(0, 2**32, lanes, np.uint32)
    (ballots,), _ = run(overload("subgroupPartitionNV", "uint"), [keys], active, size)
    for scan, counts in SCANS.items():
        function = overload(f"subgroupPartitioned{scan}{operation}NV", "uint", "uvec4")
        (result,), faults = run(function, [values, ballots], active, size)
        assert faults == []
        for own in np.flatnonzero(active).tolist():
            combine, total = OPERATORS[operation]
            for other in range(own - own % size, own - own % size + size):
                if active[other] and keys[other] == keys[own] and counts(other, own):
                    total = combine(total, int(values[other]))
            assert result[own] == total


def test_a_nan_is_a_part_by_itself_and_vectors_match_whole():
    keys = np.float32([[1, np.nan, 1, np.nan], [2, 0, 2, 0]])
    (ballots,), _ = run(overload("subgroupPartitionNV", "vec2"), [keys], [True] * 4, 4)
    assert ballots[0].tolist() == [0b0101, 0b0010, 0b0101, 0b1000]


@pytest.mark.parametrize(
    ("ballots", "faulty", "problem"),
    [
        ([1, 2, 4, 0], [3], "lacks the lane's own bit"),
        ([3, 2, 4, 8], [0], "names a lane with another ballot"),
    ],
)
def test_ballots_that_are_no_partition_are_reported(ballots, faulty, problem):
    args = [np.ones(4, np.uint32), np.uint32([ballots, *[[0] * 4] * 3])]
    _, [(lanes, _, message)] = run(overload("subgroupPartitionedAddNV", "uint", "uvec4"), args, [True] * 4, 4)
    assert lanes == faulty and message.endswith(problem)


def test_a_swizzle_reads_zero_from_an_inactive_lane_and_stays_within_32():
    numbers, active = np.arange(1, 65, dtype=np.uint32), np.arange(64) != 1
    swizzle = overload("swizzleInvocationsAMD", "uint", "uvec4")
    (result,), faults = run(swizzle, [numbers, np.uint32([[1], [0], [3], [3]])], active, 64)
    assert (result[[0, 2, 3, 4, 5]].tolist(), faults) == ([0, 4, 4, 6, 5], [])
    masked = overload("swizzleInvocationsMaskedAMD", "uint", "uvec3")
    (result,), _ = run(masked, [numbers, np.uint32([[16], [2], [1]])], active, 64)
    assert result[[0, 17, 32, 63]].tolist() == [4, 20, 36, 52]


def minifloat(bits, exponent_bits, fraction_bits):
    """The value of some bits, if no pattern were set aside for infinities and NaN."""
    sign, rest = divmod(bits, 2 ** (exponent_bits + fraction_bits))
    exponent, fraction = divmod(rest, 2**fraction_bits)
    size = (bool(exponent) + fraction / 2**fraction_bits) * 2.0 ** (
        max(exponent, 1) - 2 ** (exponent_bits - 1) + 1
    )
    return -size if sign else size


@pytest.mark.parametrize(
    ("name", "value_of", "not_finite"),
    [
        ("bfloat16_t", lambda bits: minifloat(bits, 8, 7), 256),
        ("floate5m2_t", lambda bits: minifloat(bits, 5, 2), 8),
        ("floate4m3_t", lambda bits: minifloat(bits, 4, 3), 2),
        ("floate3m2_t", lambda bits: minifloat(bits, 3, 2), 0),
        ("floate2m3_t", lambda bits: minifloat(bits, 2, 3), 0),
        ("floate2m1_t", lambda bits: minifloat(bits, 2, 1), 0),
        ("floatue8m0_t", lambda bits: 2.0 ** (bits - 127), 1),
        ("floatmxint8_t", lambda bits: ((bits ^ 128) - 128) / 64, 0),
    ],
)
def test_every_pattern_of_bits_has_its_value(name, value_of, not_finite):
    scalar = CATALOG.types.scalars[name]
    patterns = np.arange(2**scalar.bits, dtype=f"u{math.ceil(scalar.bits / 8)}")
    finite = {
        bits: value
        for bits, value in enumerate(decoded(scalar, patterns.view(dtype_of(scalar))).tolist())
        if math.isfinite(value)
    }
    assert finite == {bits: value_of(bits) for bits in finite}
    assert len(patterns) - len(finite) == not_finite


def as_number(words, bits):
    return sum(int(word) << bits * place for place, word in enumerate(words))


@pytest.mark.parametrize(
    "name", [name for name in CATALOG.names if name.startswith("unpackFloat") and "xfe" in name]
)
def test_unpacking_cuts_the_bits_from_the_lowest_and_packing_undoes_it(name):
    (unpack,), (pack,) = CATALOG[name].overloads, CATALOG[name.removeprefix("un")].overloads
    packed = random_values(seeded(name), pack.returns, LANES)
    (floats,), _ = run(unpack, [packed], ALL)
    for words, fields in zip(np.atleast_2d(packed).T, unsigned(np.array(floats)).T, strict=True):
        assert as_number(words, pack.returns.scalar.bits) == as_number(fields, unpack.returns.scalar.bits)
    assert np.array_equal(run(pack, [floats], ALL)[0][0], packed)


@pytest.mark.parametrize("source", ["float", "double", "float16_t"])
@pytest.mark.parametrize(("target", "largest"), [("floate4m3_t", 448), ("floate5m2_t", 57344)])
def test_a_saturated_conversion_stops_at_the_largest_value(source, target, largest):
    values = np.array([np.inf, -65000, 1.5, np.nan], dtype_of(CATALOG.types.scalars[source]))
    overloads = CATALOG["saturatedConvertEXT"].overloads
    convert = next(each for each in overloads if list(map(str, each.parameter_types)) == [target, source])
    (result,), _ = run(convert, [values], [True] * 4)
    np.testing.assert_array_equal(result.astype(float), [largest, -largest, 1.5, np.nan])


@pytest.mark.parametrize(
    ("expression", "printed"),
    [
        ("bfloat16_t(257.0)", "bfloat16_t(256.0)"),  # a tie goes to the even one
        ("bfloat16_t(259)", "bfloat16_t(260.0)"),
        ("floate4m3_t(1000.0)", "floate4m3_t(nan)"),
        ("floate5m2_t(-1e6)", "floate5m2_t(-inf)"),
        ("int(floate5m2_t(bfloat16_t(7.0)))", "7"),
        ("fe2m1vec2(1.5fe2m1, 100.0)", "fe2m1vec2(1.5, 6.0)"),
        ("floatmxint8BitsToIntEXT(0.25fmxint8)", "int8_t(16)"),
        ("dot(bf16vec2(1, 2), bf16vec2(3, 4))", "bfloat16_t(11.0)"),
        ("dot(bf16vec4(256, 1, 1, 2), bf16vec4(1))", "bfloat16_t(260.0)"),  # rounded once
        ("vec2(fe4m3vec2(4.0))", "vec2(4.0, 4.0)"),
        ("cubeFaceIndexAMD(vec3(1, 2, -3))", "5.0"),
        ("cubeFaceCoordAMD(vec3(1, 0.5, 0))", "vec2(0.5, 0.25)"),
    ],
)
def test_values(expression, printed):
    value = evaluate(expression)
    assert literal(value.type, value.data) == printed


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("void f(bfloat16_t a) { a + a; }", "the operator . does not take bfloat16_t"),
        ("void f(bfloat16_t a) { a < a; }", "the operator < does not take bfloat16_t"),
        ("void f(bfloat16_t a) { bool(a); }", "bfloat16_t does not convert to bool"),
        ("void f(float a) { floate2m1_t(a); }", "only a constant converts to floate2m1_t"),
        ("layout(constant_id = 0) const float a = 1.0; void f() { floate2m1_t(a); }", "only a constant"),
        ("void f(floate2m1_t a) { int(a); }", "floate2m1_t converts only to floats"),
        ("struct S { bfloat16_t m; }; void f(S s) { s == s; }", "the operator == does not take S"),
        ("void f(bfloat16_t a) { a += a; }", "the operator . does not take bfloat16_t"),
        ("buffer B { floate2m1_t a; };", "smaller than a byte"),
        ("bf16mat2 m;", "bf16mat2 is not a type"),
        ("float f() { return min3(1.0, 2.0, 3.0); }", "needs #extension GL_AMD_shader_trinary_minmax"),
    ],
)
def test_mistakes(code, message):
    extensions = "#extension GL_EXT_bfloat16 : require\n#extension GL_EXT_float_e2m1 : require"
    with pytest.raises(GlslError, match=message):
        check_shader(f"#version 460\n{extensions}\n{code}", "compute", entry=None, vulkan=True)


def run_in_main(body, *extensions):
    lines = "".join(f"#extension GL_{name} : require\n" for name in extensions)
    code = f"#version 460\n{lines}layout(local_size_x = 1) in;\nvoid main() {{\n{body}\n}}"
    result, found = run_example(Example("page.md", 1, code, ("compute", "vulkan")), CATALOG)
    return result.ran, [each.message for each in found]


def test_a_small_float_widens_under_its_own_extension_alone():
    body = "vec2 sum = vec2(1.0); sum += bfloat16_t(0.5);\nfloat x = sum.y;  // => 1.5"
    assert run_in_main(body, "EXT_bfloat16") == (True, [])


@pytest.mark.parametrize(("bits", "faults"), [(-127, 0), (-128, 1)])
def test_converting_the_least_mxint8_is_undefined(bits, faults):
    body = f"float x = float(intBitsToFloatmxint8EXT(int8_t({bits})));"
    _, messages = run_in_main(body, "EXT_float_mxint8", "EXT_shader_explicit_arithmetic_types_int8")
    assert ["with the bits 0x80 is undefined" in message for message in messages] == [True] * faults


def test_a_cooperative_function_that_is_not_emulated_says_so():
    body = "float a[2] = float[](1.0, 2.0); uint b[2]; bitcastQCOM(a, b);"
    ran, [message] = run_in_main(body, "QCOM_cooperative_matrix_conversion")
    assert not ran and message.startswith("bitcastQCOM is not emulated")


@pytest.mark.parametrize(
    ("member", "message"), [("gl_ViewportMask[0]", None), ("gl_InvocationID", "gl_PerVertex has no member")]
)
def test_an_extension_adds_members_to_gl_out(member, message):
    head = "#version 450\n#extension GL_NV_viewport_array2 : require\nlayout(vertices = 3) out;"
    with pytest.raises(GlslError, match=message) if message else nullcontext():
        check_shader(f"{head} void main() {{ gl_out[gl_InvocationID].{member} = 1; }}", "tess_control")


@pytest.mark.parametrize("version", ["", "#version 300 es\nprecision highp float;\n", "#version 460\n"])
def test_a_shader_may_have_its_own_function_with_a_vendors_name(version):
    own = "vec2 max3(float a, float b, float c) { return vec2(a); }"
    program = check_shader(f"{version}{own} float f() {{ return max3(1.0, 2.0, 3.0).y; }}", None, entry=None)
    assert [function.name for function in program.functions] == ["max3", "f"]


def test_an_ordinary_expression_does_not_import_the_small_floats():
    code = "import sys, refgen.glsl.evaluation as e; e.evaluate('min(1.0, 2.0)'); print(*sys.modules)"
    modules = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "numpy" in modules and "ml_dtypes" not in modules


def test_run_saves_small_floats_as_their_bits_and_reads_them_back(cli, tmp_path):
    shader, saved = tmp_path / "double.comp", tmp_path / "bits.npy"
    shader.write_text(
        "#version 450\n#extension GL_EXT_float_e5m2 : require\nlayout(local_size_x = 1) in;\n"
        "layout(std430, binding = 0) buffer B { floate5m2_t x[4]; };\n"
        "void main() { x[0] = floate5m2_t(float(x[0]) + 1.0); }"
    )
    command = ("run", shader, "--vulkan", "--groups", "1", "--save", f"0={saved}")
    cli(*command)
    assert (np.load(saved).dtype, np.load(saved)[0]) == (np.uint8, 0x3C)
    cli(*command, "--buffer", f"0={saved}")
    assert np.load(saved)[0] == 0x40
