"""Rounding must not fail a right formula, nor excuse a wrong one."""

# A case is easiest to read on one line.
# ruff: noqa: E501

import pytest

from refgen.formulas.sampling.dispatch import dispatch_batch
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.model import Counterexample
from tests.formulas.pages import summary, verify


@pytest.mark.parametrize(
    "formula",
    [
        "mod(x, y) = y * fract(x / y)",
        "mod(x, y) = x - y * floor(x * (1.0 / y))",
        "sinh(x) = (exp(x) - exp(-x)) / 2.0",
        "asinh(x) = log(x + sqrt(x * x + 1.0))",
        "tanh(x) = (exp(2.0 * x) - 1.0) / (exp(2.0 * x) + 1.0)",
        "pow(x, y) = exp(y * log(x))",
        "abs(genType x) = sqrt(x * x)",
        "mix(x, y, a) = x + (y - x) * a",
        "normalize(x) = x * inversesqrt(dot(x, x))",
        "round(x) = floor(x + 0.5) if fract(x) != 0.5",
        "tan(angle) = sin(angle) / cos(angle)",
        "cos(angle) = 1.0 - 2.0 * sin(angle / 2.0) * sin(angle / 2.0)",
        "distance(p0, p1) = sqrt(dot(p0, p0) - 2.0 * dot(p0, p1) + dot(p1, p1))",
        "determinant(mat3 m) = dot(m[0], cross(m[1], m[2]))",
        "unpackUnorm2x16(p) = vec2(p & 65535u, p >> 16) * (1.0 / 65535.0)",
        "packUnorm4x8(v)[i] = floor(clamp(v[i], 0.0, 1.0) * 255.0 + 0.5)",
    ],
)
def test_rounding_cancellation_and_overflow_are_not_errors(formula):
    assert summary(formula.partition("(")[0], f"```{formula}```") == "holds"


@pytest.mark.parametrize(
    "formula",
    ["min(x, y) = x if x == y", "distance(p0, p1) = 0.0 if p0 == p1", "length(x) = 0.0 if dot(x, x) == 0.0"],
)
def test_a_condition_that_few_whole_vectors_meet_still_gets_its_samples(formula):
    assert summary(formula.partition("(")[0], f"```{formula}```") == "holds"


@pytest.mark.parametrize(
    "formula",
    [
        "mod(x, y) = x - y * trunc(x / y)",
        "radians(degrees) = degrees * 0.017453",
        "sin(angle) = angle - angle * angle * angle / 6.0",
        "roundEven(x) = floor(x + 0.5)",
        "sign(genType x) = x / abs(x)",
        "floor(x) = x < 1000.0 ? x - fract(x) : x",
        "max(genType x, genType y) = x + 0.00001 < y ? y : x",
        "atan(y, x) = atan(y / x)",
        "sqrt(x) = x * inversesqrt(x)",
        "exp(x) = pow(genType(2.718), x)",
        "length(x) = abs(x[0])",
        "findMSB(uint value) = int(floor(log2(float(value)))) if value != 0u",
        "bitCount(value) = findMSB(value) + 1",
        "unpackUnorm2x16(p) = vec2(p & 65535u, p >> 16) / 65536.0",
        "isnan(x) = x != x && x > 0.0",
        "subgroupAll(value) = subgroupBallot(value).x == subgroupBallot(true).x",
        "subgroupElect() = gl_SubgroupInvocationID == 0u",
        "fwidthCoarse(p) = abs(dFdxFine(p)) + abs(dFdyFine(p))",
        "textureLod(sampler2D sampler, vec2 P, float lod) = texture(sampler, P)",
    ],
)
def test_small_real_errors_fail(formula):
    assert summary(formula.partition("(")[0], f"```{formula}```") == "mismatch"


def test_what_is_left_in_memory_is_compared():
    listing = (
        "```uint atomicMax(inout uint mem, uint data) { uint old = mem; mem = F(mem, data); return old; }```"
    )
    assert summary("atomicMax", listing.replace("F", "max")) == "holds"
    assert summary("atomicMax", listing.replace("F", "min")) == "mismatch"


def test_a_failure_gives_the_simplest_counterexample():
    (verdict,), (diagnostic,) = verify("mod", "```mod(x, y) = x - y * ceil(x / y)```")
    assert verdict.counterexample == Counterexample({"x": 1.0, "y": 2.0}, -1.0, 1.0)
    assert (diagnostic.line, diagnostic.severity, diagnostic.message) == (
        2,
        "error",
        "x - y * ceil(x / y) is not mod(x, y)\n  for x = 1.0, y = 2.0 the page gives -1.0 and the emulator 1.0",
    )


def test_every_overload_gets_its_samples_and_the_same_ones_each_time():
    text = "```clamp(x, low, high) = min(max(x, low), high)```"
    (verdict,), _ = verify("clamp", text)
    assert (verdict.overloads, verdict.samples >= 10_000) == (28, True)
    assert verify("clamp", text)[0][0].samples == verdict.samples


@pytest.mark.parametrize(
    ("name", "sentence", "expected"),
    [
        ("atan", "The result is undefined if `x` and `y` are both zero.", ""),
        ("atan", "The result is undefined if both $x$ and $y$ are 0.", ""),
        ("atan", "The result is undefined if $x = 0$ and $y = 0$.", ""),
        ("atan", "Results are undefined when $x = y = 0$.", ""),
        ("atan", "The result is undefined if $x = 0$.", "undefined"),
        ("atan", "The result is undefined if `x` or `y` is zero.", "undefined"),
        ("log", "If `x` is zero or negative, the result is undefined.", ""),
        ("log", "It is undefined for $x < 0$.", "undefined"),
        ("log", "It is undefined for $x < 0$. At the origin it is undefined too.", ""),
        ("pow", "It is undefined if `x` < 0. It is also undefined if `x` = 0 and `y` ≤ 0.", ""),
        ("asin", "It is undefined if the magnitude of `x` exceeds 1.", ""),
        ("asin", "It is undefined if $|x| \\ge 1$.", "undefined"),
        ("bitfieldExtract", "It is undefined if `offset` or `bits` is negative, or if the sum of `offset` and `bits` is greater than 32.", ""),
        ("bitfieldExtract", "It is undefined if `offset` or `bits` is negative, or if `offset` + `bits` > 31.", "undefined"),
        ("frexp", "It is undefined if {{isinf(x) || isnan(x)}}.", ""),
        ("floor", "It is undefined if `x` > 100.", "undefined"),
        ("sqrt", "It is undefined if `radicand` < 0.", "unread"),
    ],
)  # fmt: skip
def test_undefined_if_is_compared_with_the_table(name, sentence, expected):
    assert summary(name, sentence) == expected


def test_breaking_the_emulators_dispatch_fails_the_formula(monkeypatch, request):
    text = "```gl_GlobalInvocationID = gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID```"
    assert summary("gl_GlobalInvocationID", text) == "holds"
    right = DispatchGrid._global_ids
    monkeypatch.setattr(DispatchGrid, "_global_ids", lambda grid, groups: right(grid, groups) + 7)
    dispatch_batch.cache_clear()
    request.addfinalizer(dispatch_batch.cache_clear)
    assert summary("gl_GlobalInvocationID", text) == "mismatch"


@pytest.mark.parametrize(
    ("name", "listing", "cause"),
    [
        ("bitCount", "int bitCount(uint value) { int n = 0; for (int i = 0; i < 33; i++) n += int(bitfieldExtract(value, i, 1)); return n; }", "bitfieldExtract is undefined if"),
        ("bitfieldReverse", "uint bitfieldReverse(uint value) { uint r = 0u; for (int i = 0; i < 33; i++) r |= (value >> i & 1u) << (31 - i); return r; }", "a shift by"),
        ("abs", "abs(genType x) = sqrt(pow(x, genType(2.0)))", "pow is undefined if"),
        ("abs", "abs(int x) = max(x, -x) + bitfieldExtract(0, 32, 8)", "bitfieldExtract is undefined if"),
        ("max", "float max(float x, float y) { if (x > y) return x; if (y != 0.0) return y; }", "ends without a return"),
    ],
)  # fmt: skip
def test_a_formula_may_not_rest_on_an_undefined_step(name, listing, cause):
    (verdict,), _ = verify(name, f"```{listing}```")
    assert verdict.status == "fails"
    assert cause in verdict.reason


def test_a_formula_may_discard_an_undefined_step_in_one_component():
    formula = "abs(genType x) = mix(pow(x, genType(1.0)), -x, genBType(step(x, genType(0.0))))"
    assert summary("abs", f"```{formula}```") == "holds"


def test_a_formula_speaks_of_what_extensions_add_only_if_the_page_declares_it():
    of_32_bits = "```findLSB(value) = T(bitCount((value & -value) - 1)) - T(33) * T(value == 0)```"
    assert summary("findLSB", of_32_bits) == "holds"
    assert summary("findLSB+", of_32_bits) == "mismatch"
