"""Every line of a listing is run or reported, and a formula must prove something."""

# A case is easiest to read on one line.
# ruff: noqa: E501

import pytest

from refgen.formulas import verify_page
from refgen.source import load
from tests.catalog import CATALOG
from tests.formulas.pages import document, markup, summary, verify

RIGHT = "distance(p0, p1) = length(p0 - p1)"
FUNCTION = "float distance(vec2 p0, vec2 p1) { return length(p0 - p1); }"


@pytest.mark.parametrize(
    ("listing", "expected"),
    [
        (f"{RIGHT}\n= length(p1 - p0)", "holds holds"),
        (f"{RIGHT}\n= length(p1 + p0)", "holds mismatch"),
        (f"{RIGHT}\n+ 1.0", "mismatch"),
        ("distance(p0, p1) = 2.0 * length(p0 - p1)\n- length(p0 - p1)", "holds"),
        (f"{RIGHT};\ndistance(p0, p1) = length(p0);", "holds mismatch"),
        ("distance(p0, p1) = length(d)\nwhere d = p0 - p1", "holds"),
        ("distance(p0, p1) = length(d), where d = p0 + p1", "mismatch"),
        (f"{RIGHT}\nwhere d = p0 + p1", "holds unused"),
        ("d = p0\nd = p0 - p1\ndistance(p0, p1) = length(d)", "holds unused"),
        (f"{RIGHT}\nlength(p0 + p1)", "holds unused"),
        (f"{RIGHT}\nand so on", "holds unused"),
        (f"{RIGHT}\ngap(p0, p1) = length(p0 + p1)", "holds unused"),
        (f"{RIGHT}\nlength(x) = sqrt(dot(x, x))", "holds holds"),
        (f"{RIGHT}\nlength(x) = dot(x, x)", "holds mismatch"),
        (f"{FUNCTION}\nfloat distance3(vec3 p0, vec3 p1) {{ return length(p0); }}", "holds mismatch"),
        (f"{FUNCTION}\nfloat gap(vec3 p0, vec3 p1) {{ return length(p0); }}", "holds unused"),
        (f"const float K = 2.0;\n{FUNCTION}", "holds unused"),
        ("d = p0 + p1;\nd = p0 - p1;\nreturn length(d);", "holds unused"),
        ("return length(p0 - p1);\nreturn 0.0;", "holds unused"),
        ("distnace(p0, p1) = length(p0 - p1)", "invalid"),
        ("distance(p0, p1) = length(p0 - p2)", "invalid"),
        ("d = p0 - q;\nreturn length(d);", "invalid"),
        ("distance(p1, p0) = length(p0 - p1)", "holds parameter-order"),
        ("distance(a, b) = length(a - b)", "holds"),
        ("distance(p0, p1) * 0.0 == 0.0", "vacuous"),
        ("distance(p0, p1) * distance(p0, p1) >= 0.0", "vacuous"),
        ("distance(p0, p1) = distance(p0 * 1.0, p1) + 0.0 * length(p0)", "vacuous"),
        ("distance(p0, p1) >= 0.0", "holds"),
        ("distance(p0, p0) = 0.0", "holds"),
        ("distance(p0, p1) = |p0 - p1|\n-1.0 <= distance(p0, p1)", "holds holds"),
    ],
)
def test_each_line_is_accounted_for(listing, expected):
    assert summary("distance", f"```{listing}```") == expected


@pytest.mark.parametrize(
    ("name", "listing", "expected"),
    [
        ("uaddCarry", "uaddCarry(x, y, carry) = x + y\nwhere carry[i] = x[i] + y[i] < x[i] ? 1u : 0u", "holds holds"),
        ("uaddCarry", "uaddCarry(x, y, carry) = x + y\nwhere carry[i] = x[i] < y[i] ? 1u : 0u", "holds mismatch"),
        ("abs", "abs(x) = x if x >= 0\n       = -x otherwise", "holds holds"),
        ("abs", "abs(x) = x if x >= 1\n       = -x otherwise", "holds mismatch"),
        ("gl_NumSubgroups", "gl_NumSubgroups - gl_NumSubgroups == 0u", "vacuous"),
        ("gl_NumSubgroups", "gl_NumSubgrups = 1u", "invalid"),
        ("gl_FragDepth", "gl_FragDepth = 0.5;", ""),
        ("mix", "mix(x, y, 1.0) = y", "holds"),
        ("mix", "mix(x, y, 1.0) = x", "mismatch"),
        ("pow", "pow(x, 2.0) = x * x", "holds"),
        ("pow", "pow(x, 3.0) = x * x", "mismatch"),
        ("cos", "-1.0 <= cos(angle) <= 1.0", "holds"),
        ("cos", "0.0 <= cos(angle) <= 1.0", "mismatch"),
        ("fract", "fract(x)[i] = float(x[i]) - floor(float(x[i]))", "mismatch"),
        ("fract", "fract(genDType x) = x - genType(floor(x))", "mismatch"),
        ("dFdy", "dFdy(p) = dFdyFine(p)", "driver-choice"),
        ("dFdy", "dFdy(p) = dFdyCoarse(p)", "driver-choice"),
        ("dFdy", "dFdy(p) = dFdxFine(p)", "mismatch"),
        ("round", "round(x) = floor(x + 0.5)", "driver-choice"),
        ("roundEven", "roundEven(x) = round(x)", "driver-choice"),
        ("fma", "fma(genF16Type a, genF16Type b, genF16Type c) = c + b * a", "holds"),
        ("fma", "fma(genF16Type a, genF16Type b, genF16Type c) = c + b * a * 1.02hf", "mismatch"),
        ("unpackUint2x32", "unpackUint2x32(v) = uvec2(uint(v), uint(v >> 32))", "holds"),
        ("packUint2x32", "packUint2x32(v) = uint64_t(v.y) << 32 | uint64_t(v.x)", "holds"),
        ("packUint2x32", "packUint2x32(v) = uint64_t(v.y) << 32 | uint64_t(v.x | uint(v.y > 0xFFFFFFu))", "mismatch"),
        ("dotPacked4x8EXT", "dotPacked4x8EXT(a, b) = dotEXT(unpack8(a), unpack8(b))", "holds"),
        ("gl_SubGroupEqMaskARB", "gl_SubGroupEqMaskARB = 1ul << gl_SubGroupInvocationARB", "holds"),
    ],
)  # fmt: skip
def test_the_verdict_is_for_every_overload_and_driver(name, listing, expected):
    assert summary(name, f"```{listing}```") == expected


def test_a_spare_line_keeps_its_listing_from_being_all_checked():
    first, second = verify("distance", f"```{RIGHT}\nd = p0```")[0]
    assert (first.status, second.status, second.line, second.block) == ("holds", "unread", 3, first.block)


@pytest.mark.parametrize("id", ["traps", "parameters", "examples", "theory"])
@pytest.mark.parametrize("text", ["```distance(p0, p1) = length(p0)```", "Note that {{distance(p0, p1) = length(p0)}}.", "@distance is computed as {{length(p0 + p1)}}."])  # fmt: skip
def test_an_equation_is_read_in_any_section(id, text):
    _, (found,) = verify(
        "distance", "Text.", f'<refsect1 id="{id}"><title>T</title>{markup(text)}</refsect1>'
    )
    assert found.rule == "formula/mismatch"


def read_folder(folder, **files):
    for suffix, text in files.items():
        (folder / f"page.{suffix}").write_text(text, encoding="utf-8")
    return verify_page(load(folder, CATALOG).pages[0], CATALOG)


def test_an_equation_is_read_in_the_markdown(tmp_path):
    _, (found,) = read_folder(
        tmp_path, xml=document("distance", "Text."), md="Text.\n\nSo `distance(p0, p1) = length(p0)`.\n"
    )
    assert (found.rule, found.file.endswith("page.md"), found.line) == ("formula/mismatch", True, 3)


def test_the_formulas_of_an_unknown_function_are_unread_with_no_finding_of_their_own(tmp_path):
    (verdict,), found = read_folder(
        tmp_path, xml=document("distance", f"```{RIGHT}```").replace("distance", "gap")
    )
    assert (verdict.status, found) == ("unread", ())
    assert verdict.reason.endswith("refgen does not know gap")


@pytest.mark.parametrize(
    ("name", "listing", "is_alias"),
    [
        ("anyInvocation", "anyInvocation(value) = subgroupAny(value)", True),
        ("shadow1D", "shadow1D(sampler, coord).r == texture(sampler, coord)", True),
        ("anyInvocation", "anyInvocation(value) = !subgroupAll(!value)", False),
        ("sqrt", "sqrt(float x) = exp2(0.5 * log2(x))", False),
    ],
)
def test_an_alias_is_marked(name, listing, is_alias):
    (verdict,), _ = verify(name, f"```{listing}```")
    assert (verdict.status, verdict.is_alias) == ("holds", is_alias)


@pytest.mark.parametrize(("step", "expected"), [(4, "holds"), (3, "mismatch")])
def test_a_formula_may_give_a_long_vector(step, expected):
    listing = f"unpackFloat8xfe2m1EXT(value)[i] = bitcastExtractfe2m1EXT(uint8_t(value >> {step} * i), 0u)"
    assert summary("unpackFloat8xfe2m1EXT", f"```{listing}```") == expected


@pytest.mark.parametrize(("sign", "expected"), [("", "holds"), ("~~", "holds"), ("~", "mismatch")])
def test_a_round_trip_is_sampled_for_the_inner_function(sign, expected):
    listing = f"unpackUint2x32({sign}packUint2x32(v)) == v"
    assert summary("unpackUint2x32 packUint2x32", f"```{listing}```") == expected


@pytest.mark.parametrize(
    ("name", "listing", "expected"),
    [
        ("writeInvocationAMD", "writeInvocationAMD(kept, new, lane) = gl_SubgroupInvocationID == lane ? new : kept", "holds"),
        ("writeInvocationAMD", "writeInvocationAMD(kept, new, lane) = gl_SubgroupInvocationID <= lane ? new : kept", "mismatch"),
        ("swizzleInvocationsAMD", "swizzleInvocationsAMD(data, offset) = subgroupQuadBroadcast(data, 0u)", "mismatch"),
    ],
)  # fmt: skip
def test_a_subgroup_function_may_take_a_second_value_or_a_vector_of_lanes(name, listing, expected):
    assert summary(name, f"```{listing}```") == expected
