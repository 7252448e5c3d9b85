"""Library functions that fault, or that see other invocations."""

import numpy as np
import pytest

import refgen
from refgen.formulas import verify_page
from refgen.glsl.library import LibraryFiles, with_library
from refgen.source import load
from tests.catalog import CATALOG
from tests.formulas.pages import markup


def write_project(folder, source, description, markdown=""):
    """The page declares the function `f` as the last line of `source` does."""
    head, _, rest = source.splitlines()[-1].partition("(")
    parameters = "".join(
        "<paramdef>{} <parameter>{}</parameter></paramdef>".format(*parameter.rsplit(" ", 1))
        for parameter in rest.partition(")")[0].split(", ")
    )
    returns, name = head.split()
    (folder / "shaders").mkdir()
    (folder / "shaders/own.glsl").write_text(source + "\n", encoding="utf-8")
    (folder / "refgen.toml").write_text('[library]\nsources = ["shaders/*.glsl"]\n', encoding="utf-8")
    (folder / "xml").mkdir()
    (folder / f"xml/{name}.xml").write_text(
        f'<refentry id="{name}"><refnamediv><refname>{name}</refname><refpurpose>a curve</refpurpose>'
        f"</refnamediv><refsynopsisdiv><funcsynopsis><funcprototype><funcdef>{returns} <function>{name}"
        f"</function></funcdef>{parameters}</funcprototype></funcsynopsis></refsynopsisdiv>\n"
        f'<refsect1 id="description"><title>Description</title>{markup(description)}</refsect1></refentry>',
        encoding="utf-8",
    )
    if markdown:
        (folder / f"xml/{name}.md").write_text(markdown, encoding="utf-8")


@pytest.fixture
def verify(tmp_path):
    def run(source, description, markdown=""):
        write_project(tmp_path, source, description, markdown)
        catalog = with_library(CATALOG, LibraryFiles([tmp_path / "shaders/own.glsl"], within=[tmp_path]))
        return verify_page(load(tmp_path / "xml", catalog).pages[0], catalog)

    return run


def outcome(verdicts, findings):
    holds = ["holds" for verdict in verdicts if verdict.status == "holds"]
    return " ".join(holds + [found.rule.partition("/")[2] for found in findings])


SQUARE = "float f(float u) { return pow(u, 2.0); }"
TABLE = "const int EVEN[3] = int[](0, 2, 4);\nint f(int n) { return EVEN[n]; }"
SUM = "float f(float u) { return subgroupAdd(u); }"
SCAN = "uint f(uint n) { uint m = subgroupShuffleUp(n, 1u); return gl_SubgroupInvocationID > 0u ? m : n; }"


@pytest.mark.parametrize(
    ("source", "description", "expected"),
    [
        (SQUARE, "```f(u) = u * u```", "library-fault"),
        (SQUARE, "$\\operatorname{f}(u) = u^2$", "library-fault"),
        (SQUARE, "```f(u) / 2.0 == 0.5 * u * u```", "library-fault"),
        (SQUARE, "```float f(float u) { return u * u; }```", "library-fault"),
        (SQUARE, "```f(u) = u * u  if u >= 0.0```", "holds"),
        (SQUARE, "```f(u) = pow(u, 2.0)```", "holds"),
        (SQUARE, "```f(u) = u * u``` The result is undefined if `u` < 0.", "holds"),
        (SQUARE, "```f(v) = v * v``` The result is undefined if `u` is negative.", "holds"),
        (SQUARE, "```f(u) = u * u``` The result is undefined if `u` < 0.5.", "holds"),
        (SQUARE, "```f(u) = u * u``` The result is undefined if `u` < -2.", "library-fault"),
        (SQUARE, "```f(u) = u * u``` The result is undefined for inputs below the origin.", "unread"),
        (SQUARE, "```f(u) = u + u``` The result is undefined for inputs below the origin.", "mismatch"),
        (SQUARE, "```f(u) = u + u``` The result is undefined if `u` < 0.", "mismatch"),
        (SQUARE, "```f(2.0 * u) == 4.0 * u * u``` The result is undefined if `u` < 0.", "holds"),
        (SQUARE, "The result is never negative.", ""),
        ("vec3 f(vec3 c) { return pow(c, vec3(2)); }", "```f(c) = c * c```", "library-fault"),
        (
            "vec3 f(vec3 c) { return pow(c, vec3(2)); }",
            "```f(c) = c * c``` It is undefined if `c` < 0.",
            "holds",
        ),
        ("float f(float u) { return log(u) / 2.0; }", "$\\operatorname{f}(u) = \\ln \\sqrt{u}$", "holds"),
        ("float f(float u) { if (u < 2.0) return u; }", "```f(u) = u```", "library-fault"),
        ("float f(float u) { if (u > 0.0) return u; }", "```f(u) = max(u, 0.0)```", "library-fault"),
        ("int f(int n) { return 12 / n; }", "```f(n) = n == 0 ? 0 : 12 / n```", "library-fault"),
        ("int f(int n) { return 12 / n; }", "```f(n) = 12 / n```", "holds"),
        (TABLE, "```f(n) = 2 * n```", "library-fault"),
        (TABLE, "```f(n) = 2 * n``` The result is undefined if `n` < 0 or `n` > 2.", "holds"),
        # An undefined value that is discarded does no harm, and those samples are compared.
        (
            "float f(float u) { float r = sqrt(u); return u < 0.0 ? 0.0 : r; }",
            "```f(u) = sqrt(max(u, 0.0))```",
            "holds",
        ),
        (
            "float f(float u) { float r = sqrt(u); return u < 0.0 ? 0.0 : r; }",
            "```f(u) = sqrt(abs(u))```",
            "mismatch",
        ),
        (
            "float f(float u) { return step(0.0, u) * sqrt(u); }",
            "```f(u) = sqrt(max(u, 0.0))```",
            "library-fault",
        ),
        ("float f(float u) { return sqrt(u); }", "```f(u) = mix(sqrt(u), 0.0, u < 0.0)```", "library-fault"),
        # A NaN or an infinity with no fault
        ("float f(float u) { return sin(u) / u; }", "```f(u) = u == 0.0 ? 1.0 : sin(u) / u```", "mismatch"),
        ("float f(float u) { return 1.0 / u; }", "```f(u) = u == 0.0 ? 0.0 : 1.0 / u```", "mismatch"),
        ("float f(float u) { return sin(u) / u; }", "```f(u) = sin(u) / u```", "holds"),
        ("float f(float u) { return u > 7.0 ? (u - u) / (u - u) : u; }", "```f(u) = u```", "mismatch"),
        (
            "float f(float u) { return exp(u) / (exp(u) + 1.0); }",
            "```f(u) = 1.0 / (1.0 + exp(-u))```",
            "holds",
        ),
        (SUM, "{{f(1.0)}} is 1.0.", "unread"),
        # The formula relies on another function's undefined result.
        (
            "float g(float u) { if (u > 0.0) return u; }\nfloat f(float u) { return max(u, 0.0); }",
            "```f(u) = g(u)```",
            "mismatch",
        ),
        ("float f(float u) { return round(u); }", "```f(u) = roundEven(u)```", "driver-choice"),
        ("float f(float u) { return round(u); }", "```f(u) = round(u)```", "holds"),
    ],
)
def test_a_fault_counts_where_the_formula_is_defined(verify, source, description, expected):
    assert outcome(*verify(source, description)) == expected


def test_a_fault_is_reported_with_its_input_and_line(verify):
    source = (
        "\nfloat squared(float a) {\n  return pow(a, 2.0);\n}\nfloat f(float u) { return squared(u - 3.0); }"
    )
    (verdict,), (found,) = verify(source, "```f(u) = (u - 3.0) * (u - 3.0)```")
    assert verdict.status == "fails"
    _, fault, place, _ = found.message.split("\n")
    assert fault.startswith("  for u = 1.0: pow is undefined if") and fault.endswith("x = -2.0, y = 2.0")
    assert place == "  at shaders/own.glsl:3"


def test_a_verdict_names_the_inputs_that_were_left_out(verify):
    (verdict,), _ = verify("float f(float u) { return sqrt(u) / 2.0; }", "```f(u) = sqrt(u / 4.0)```")
    assert verdict.left_out == "inputs for which the result is undefined or not finite, such as u = -1.0"


@pytest.mark.parametrize(
    ("source", "formula", "expected"),
    [
        (SUM, "f(u) = u", "mismatch"),
        (SUM, "f(u) = subgroupAdd(u)", "holds"),
        (SUM, "f(u) = u * float(gl_SubgroupSize)", "mismatch"),
        ("float f(float u) { return u; }", "f(u) = subgroupMax(u)", "mismatch"),
        ("uint g(uint n) { return subgroupOr(n); }\nuint f(uint n) { return n; }", "f(n) = g(n)", "mismatch"),
        ("uint f(uint n) { return n + gl_SubgroupInvocationID; }", "f(n) = n", "mismatch"),
        (
            "uint f(uint n) { return n + gl_SubgroupInvocationID; }",
            "f(n) = gl_SubgroupInvocationID + n",
            "holds",
        ),
        ("float f(float u, float k) { return k * subgroupMin(u); }", "f(u, k) = subgroupMin(u) * k", "holds"),
        (
            "uint f(uint n) { return subgroupQuadSwapHorizontal(n); }",
            "f(n) = subgroupShuffleXor(n, 1u)",
            "holds",
        ),
        (SCAN, "f(n) = subgroupShuffle(n, max(gl_SubgroupInvocationID, 1u) - 1u)", "holds"),
        ("float f(float u) { return fwidth(u); }", "f(u) = abs(dFdx(u)) + abs(dFdy(u))", "holds"),
        ("float f(float u) { return fwidth(u); }", "f(u) = 0.0", "mismatch"),
        ("float f(float u) { return dFdx(u); }", "f(u) = dFdxFine(u)", "driver-choice"),
        (
            "float f(float u) { return u > 0.0 ? dFdx(u) : 0.0; }",
            "f(u) = float(u > 0.0) * dFdx(u)",
            "library-fault",
        ),
        ("float f(float u) { return subgroupMax(dFdy(u)); }", "f(u) = -subgroupMin(-dFdy(u))", "holds"),
        (
            "vec4 f(sampler2D s, vec2 p) { return texture(s, p.yx); }",
            "f(s, p) = texture(s, vec2(p.y, p.x))",
            "holds",
        ),
        ("vec4 f(vec2 p, sampler2D s) { return texture(s, p); }", "f(p, s) = texture(s, p)", "unread"),
    ],
)
def test_a_formula_runs_in_real_quads_and_subgroups(verify, source, formula, expected):
    assert outcome(*verify(source, f"```{formula}```")) == expected


COMPUTE = """### Sums

```glsl compute subgroup=4
#version 450
layout(local_size_x = 6) in;
void main() {
    float total = f(1.0 + float(gl_LocalInvocationIndex));  // => 10.0, 10.0, 10.0, 10.0, 11.0, 11.0
}
```
"""


@pytest.mark.parametrize(
    ("source", "rules"), [(SUM, []), ("float f(float u) { return dFdx(u); }", ["example/not-emulated"])]
)
def test_an_example_gives_a_function_its_subgroup_but_no_quad_in_a_compute_shader(tmp_path, source, rules):
    write_project(tmp_path, source, "It adds.", COMPUTE)
    assert [found.rule for found in refgen.check(tmp_path / "xml") if "example" in found.rule] == rules


def python_library(folder, source):
    (folder / "own.glsl").write_text(source, encoding="utf-8")
    return refgen.library(folder / "own.glsl")


def test_from_python_a_fault_is_a_warning(tmp_path):
    library = python_library(tmp_path, "\n" + SQUARE)
    with pytest.warns(RuntimeWarning, match=r"(?s)^pow is undefined .* x = -2.0.* at own.glsl:2$") as caught:
        library.f(-2.0)
    with pytest.warns(RuntimeWarning, match=r"^in sample 2: pow .* x = -3.0") as more:
        assert library.f.map([1.0, 2.0, -3.0])[:2].tolist() == [1, 4]
    with pytest.warns(RuntimeWarning, match="sqrt is undefined") as evaluated:
        refgen.evaluate("sqrt(a)", a=-1.0)
    assert [each.filename for each in (*caught, *more, *evaluated)] == [__file__] * 3


@pytest.mark.filterwarnings("error")
def test_map_groups_its_samples_into_quads_and_subgroups(tmp_path):
    library = python_library(
        tmp_path, f"{SUM}\n{SCAN}\nvec2 slope(float u) {{ return vec2(dFdx(u), dFdy(u)); }}"
    )
    assert library.f.map([1.0, 2.0, 4.0]).tolist() == [7, 7, 7]
    assert library.f.map([1.0, 2.0, 4.0], subgroup_size=2).tolist() == [3, 3, 4]
    assert library.f.map(np.uint32([5, 6, 7])).tolist() == [5, 5, 6]
    assert library.slope.map([1.0, 2.0, 4.0, 8.0]).tolist() == [[1, 3], [1, 6], [4, 3], [4, 6]]
    assert (library.f(3.0), library.slope(3.0).tolist()) == (3, [0, 0])
    with pytest.warns(RuntimeWarning, match="in sample 4: dFd. needs derivatives"):
        assert library.slope.map(np.arange(6.0)).shape == (6, 2)
    with pytest.raises(refgen.RefgenError, match="power of two"):
        library.f.map([1.0], subgroup_size=3)


def test_a_python_number_that_the_parameter_cannot_hold_is_refused(tmp_path):
    library = python_library(tmp_path, "float f(float u) { return u; }\nuint g(uint n) { return n; }")
    for function, value in ((library.f, 1e60), (library.g, -1)):
        with pytest.raises(refgen.RefgenError, match="cannot hold"):
            function(value)


def test_a_plot_gives_a_function_its_quad(tmp_path):
    write_project(
        tmp_path,
        "float f(float u) { return fwidth(u); }",
        "A width.",
        "```plot x=0..308 y=0.9..1.1\nf(x)\n```\n",
    )
    assert [found for found in refgen.check(tmp_path / "xml") if "figure" in found.rule] == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("float g(float u) { return u; }", {"prototype/no-such-function"}),
        ("", {"prototype/no-such-function"}),
        ("#define ramp(u) (u)", {"structure/unchecked-page"}),
        ("float ramp(float u) { return u; }", set()),
    ],
)
def test_a_page_for_a_function_that_the_library_lacks_is_an_error(tmp_path, source, expected):
    write_project(tmp_path, "float ramp(float u) { return u; }", "It rises.")
    (tmp_path / "shaders/own.glsl").write_text(source + "\n", encoding="utf-8")
    found = {each.rule for each in refgen.check(tmp_path / "xml")}
    assert found & {"prototype/no-such-function", "structure/unchecked-page"} == expected


def test_verify_prints_the_inputs_that_were_left_out(cli, tmp_path):
    write_project(tmp_path, SQUARE, "```f(u) = u * u``` The result is undefined if `u` < 0.")
    left_out = "inputs that the page declares undefined"
    assert f"  not checked on {left_out}\n" in cli("verify", cwd=tmp_path).stdout
    assert f'"left_out": "{left_out}"' in cli("verify", "--format", "json", cwd=tmp_path).stdout


HIT = """struct Hit { float t; vec2 uv; };
Hit miss() { Hit h; h.t = 1.0; return h; }
float when(Hit h) { return h.t; }
"""


@pytest.mark.parametrize(
    ("source", "formula", "expected"),
    [
        ("float f(float u) { float sum; sum += u; return sum; }", "f(u) = u", "library-fault"),
        (
            "float f(float u) { float r; if (u > 0.0) r = u; return r; }",
            "f(u) = max(u, 0.0)",
            "library-fault",
        ),
        (
            "bool f(float u) { bool b; if (u > 0.0) b = true; return b; }",
            "f(u) = bool(max(u, 0.0))",
            "library-fault",
        ),
        (HIT + "float f(float u) { return u * when(miss()); }", "f(u) = u", "holds"),
        (HIT + "float f(float u) { return u; }", "f(u) = u * when(miss())", "holds"),
        (HIT + "float f(float u) { return u; }", "f(u) = u + miss().uv.x", "mismatch"),
    ],
)
def test_a_value_that_nothing_set_fails_a_formula_only_if_it_is_used(verify, source, formula, expected):
    assert outcome(*verify(source, f"<programlisting>{formula}</programlisting>")) == expected


def test_an_example_is_told_of_what_a_library_function_leaves_unset(tmp_path):
    source = (
        HIT
        + "void half_of(float u, out float r) { if (u > 0.0) r = u / 2.0; }\nfloat f(float u) { return u; }"
    )
    lines = [
        "float r = 1.0;",
        "when(miss()); // => 1.0",
        "half_of(-1.0, r);",
        "r; // => 1.0",
        "miss().uv.y; // => 0.0",
    ]
    write_project(tmp_path, source, "Nothing.", "```glsl\n" + "\n".join(lines) + "\n```\n")
    faults = [found for found in refgen.check(tmp_path / "xml") if found.rule == "example/fault"]
    assert [(found.line, found.message.partition(" is used")[0]) for found in faults] == [
        (5, "r"),
        (6, "miss().uv"),
    ]
