"""Each notation and cue, with a formula that is right and one that is wrong."""

# A case is easiest to read on one line.
# ruff: noqa: E501

import pytest

from tests.formulas.pages import summary, verify

# The page's names, its description, and a change that makes it wrong
CASES = [
    ("fract", "The result is computed as `x` - @floor(`x`).", "floor", "ceil"),
    ("fract", "fract returns x - floor(x).", "-", "+"),
    ("fract", "It is given by the expression {{x - floor(x)}}, which is never negative.", "-", "+"),
    ("fract", "This function evaluates to $x - \\lfloor x \\rfloor$.", "-", "+"),
    ("fract", "@fract(`x`) equals `x` − @floor(`x`).", "−", "+"),
    ("fract", "@fract keeps the fraction, that is, it returns {{mod(x, 1.0)}}.", "1.0", "2.0"),
    ("fract", "The value is defined as:¶$$x - \\lfloor x \\rfloor$$", "x \\r", "2x \\r"),
    ("fract", "It is the same as```x - floor(x)```", "-", "*"),
    ("fract", "@fract returns the fractional part of `x`: `x` - @floor(`x`).", "floor", "ceil"),
    ("fract", "@fract returns the fractional part of `x`, which is {{x - floor(x)}}.", "floor", "ceil"),
    ("fract", "The fractional part is `x` - @floor(`x`).", "floor", "ceil"),
    ("fract", "Returns {{x - floor(x)}} as a float.", "floor", "ceil"),
    ("fract", "It uses the following formula:```y = x - floor(x);```", "floor", "ceil"),
    ("fract", "It keeps the fraction.```x - floor(x)```", "floor", "ceil"),
    ("fract", "It keeps the fraction.¶$$x - \\lfloor x \\rfloor$$", "-", "+"),
    ("fract", "In other words, {{fract(x) == x - floor(x)}}.", "floor", "ceil"),
    ("radians", "The return value is {{degrees * PI / 180.0}}.", "180", "360"),
    ("log", "@log returns $y$, where $x = e^y$.", "e^", "2^"),
    ("max", "@max returns `y` if `x` < `y`. Otherwise it returns `x`.", "returns `x`", "returns `y`"),
    ("lessThan", "Element `i` is true if `x`[`i`] < `y`[`i`], and false otherwise.", "<", "≤"),
    ("fma", "@fma multiplies and adds, returning `a` × `b` + `c`.", "+", "-"),
    ("fma", "The return value is $ab + c$.", "ab", "ac"),
    ("mix", "@mix returns the blend. The blend is calculated as $x(1 - a) + ya$.", "1", "2"),
    ("mix", "The result is $(1-a) \\cdot x + a \\cdot y$.", "1-a", "1+a"),
    ("exp2", "@exp2 returns 2<superscript>`x`</superscript>.", " 2<", " 3<"),
    ("exp2", "@exp2 returns {{pow(genType(2.0), x)}}.", "2.0", "2.5"),
    ("pow", "@pow returns a power, i.e. {{x^y}}.", "x^y", "y^x"),
    ("sqrt", "@sqrt returns $x^{1/2}$.", "2", "3"),
    ("sqrt", "@sqrt returns $\\sqrt[2]{x}$.", "2", "3"),
    ("inversesqrt", "It returns $1 \\over \\sqrt{x}$.", "1", "2"),
    ("degrees", "The result is $\\frac{180}{\\pi} radians$.", "180", "181"),
    ("log2", "@log2 returns the number $y$ such that $2^y = x$.", "2^y", "3^y"),
    ("log2", "@log2 returns $\\frac{\\ln x}{\\ln 2}$.", "ln 2", "ln 3"),
    ("asin", "@asin returns the angle whose sine is `x`.", "sine", "cosine"),
    ("normalize", "@normalize returns $\\frac{x}{\\|x\\|}$.", "{x}", "{2x}"),
    ("normalize", "@normalize returns $x / |x|$.", "x /", "-x /"),
    ("distance", "The result is $\\|p_0 - p_1\\|$.", "-", "+"),
    ("dot", "It returns $x_0 y_0 + x_1 y_1 + \\cdots$.", "y_1", "y_0"),
    ("dot", "It returns $x_1 y_1 + x_2 y_2 + \\cdots + x_n y_n$.", "x_n y_n", "x_n x_n"),
    ("dot", "It returns {{x[0] * y[0] + x[1] * y[1] + ...}}.", "x[1] *", "x[1] /"),
    ("dot", "It returns $\\sum_i x_i y_i$.", "y_i", "x_i"),
    ("length", "It returns $\\sqrt{x \\cdot x}$.", "x}", "x + 1}"),
    (
        "cross",
        "It returns $\\begin{bmatrix} x_2 y_3 - y_2 x_3 \\\\ x_3 y_1 - y_3 x_1 \\\\ x_1 y_2 - y_1 x_2 "
        "\\end{bmatrix}$.",
        "x_3 y_1",
        "x_3 y_2",
    ),
    ("outerProduct", "It returns $c r^T$.", "c r", "2 c r"),
    ("inverse", "It returns $m^{-1}$.", "m^", "2m^"),
    ("smoothstep", "It returns $t^2(3 - 2t)$, where $t = \\operatorname{clamp}((x - edge0) / (edge1 - edge0), 0, 1)$.", "3", "4"),
    ("smoothstep", "@smoothstep returns 1.0 if `x` ≥ `edge1`.", "≥ `edge1", "≥ `edge0"),
    ("uaddCarry", "It returns the sum of `x` and `y` modulo $2^{32}$.", "32", "33"),
    ("abs", "It returns $|x|$.", "|x|", "|x + 1|"),
    ("step", "@step returns 0.0 if `x` < `edge`; otherwise it returns 1.0.", "<", "<="),
    ("step", "The result is 1.0 when `x` is at least `edge`, and 0.0 otherwise.", "at least", "greater than"),
    ("abs", "If `x` is negative, @abs returns -`x`; otherwise, it returns `x`.", "negative", "positive"),
    ("abs", "For negative `x`, @abs returns {{-x}}.", "-x", "+x"),
    ("faceforward", "If {{dot(Nref, I) < 0}} it returns `N`, otherwise it returns -`N`.", "<", "<="),
    ("lessThan", "Component `i` of the result is equal to `x`[`i`] < `y`[`i`].", "<", "≤"),
    ("lessThan", "@lessThan returns the component-wise result of {{x < y}}.", "<", "<="),
    ("not", "Each element `i` is computed as !`x`[`i`].", "!", ""),
    ("matrixCompMult", "{{result[i][j]}} is the product of {{x[i][j]}} and {{y[i][j]}}.", "product", "sum"),
    ("uaddCarry", "`carry` is set to 1 if $x + y \\ge 2^{32}$ and to 0 otherwise.", "\\ge", ">"),
    (
        "modf",
        "It splits `x` so that $x = f + i$. The $f$ is returned by the function.",
        "+",
        "-",
    ),
    ("packSnorm4x8", "For component `c` of `v`:¶@packSnorm4x8: {{round(clamp(c, -1.0, 1.0) * 127.0)}}", "127", "128"),
    ("unpackUnorm2x16", "Each field `f` is computed as $\\frac{f}{65535}$.", "65535", "65536"),
    ("unpackSnorm2x16", "Of a field `f`:¶@unpackSnorm2x16: {{clamp(f / 32767.0, -1.0, 1.0)}}", "32767", "32727"),
    (
        "gl_GlobalInvocationID",
        "Its value is equal to gl_WorkGroupID * gl_WorkGroupSize + gl_LocalInvocationID.",
        "gl_WorkGroupSize",
        "gl_NumWorkGroups",
    ),
    (
        "gl_LocalInvocationIndex",
        "It is computed as:```(gl_LocalInvocationID.z * gl_WorkGroupSize.y + gl_LocalInvocationID.y)\n"
        "* gl_WorkGroupSize.x + gl_LocalInvocationID.x;```",
        "Size.y",
        "Size.z",
    ),
    ("gl_NumSubgroups", "```gl_NumSubgroups = (gl_WorkGroupSize.x * gl_WorkGroupSize.y * gl_WorkGroupSize.z\n    + gl_SubgroupSize - 1u) / gl_SubgroupSize```", "- 1u", ""),
    ("gl_SubgroupLtMask", "```gl_SubgroupLtMask = uvec4(0);\nfor (uint b = 0u; b < gl_SubgroupInvocationID; b++)\n  gl_SubgroupLtMask[b / 32u] |= 1u << (b % 32u);```", "b <", "b <="),
    ("all", "```bool all(bvec x) {\n  bool r = true;\n  for (int i = 0; i < x.length(); ++i) r = r && x[i];\n  return r;\n}```", "i <", "i <="),
    ("reflect", "It is calculated as:```d = dot(N, I);\nR = I - 2.0 * d * N;```", "2.0", "1.0"),
    ("reflect", "```d = dot(N, I)\nreflect(I, N) = I - 2.0 * d * N```", "2.0", "1.0"),
    ("max", "```if (x < y) return y;\nreturn x;```", "<", ">"),
    ("sin", "```sin(angle) = cos(angle - 1.57079633) if abs(angle) < 4.0```", "-", "+"),
]  # fmt: skip


@pytest.mark.parametrize(("names", "text", "old", "new"), CASES)
def test_the_right_formula_holds_and_the_wrong_one_fails(names, text, old, new):
    assert summary(names, text) == "holds"
    assert old in text
    assert summary(names, text.replace(old, new, 1)) == "mismatch"


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<apply><divide/><apply><sin/><ci>angle</ci></apply><apply><cos/><ci>angle</ci></apply></apply>", "holds"),
        ("<apply><divide/><apply><cos/><ci>angle</ci></apply><apply><sin/><ci>angle</ci></apply></apply>", "mismatch"),
        ("<mfrac><mrow><mi>sin</mi><mfenced><mi>angle</mi></mfenced></mrow><mtext>cos(angle)</mtext></mfrac>", "holds"),
        ("<mfrac><mi>angle</mi></mfrac>", "unread"),
    ],
)  # fmt: skip
def test_mathml(body, expected):
    math = f'<math xmlns="http://www.w3.org/1998/Math/MathML">{body}</math>'
    assert summary("tan", f"<function>tan</function> is computed as {math}.") == expected


@pytest.mark.parametrize(
    "text",
    [
        "@mod returns a value in $[0, y)$, to within $2^{-24}$, if $y > 0$.",
        "It loses precision as `x` / `y` grows, even where `x` / `y` is whole.",
        "@mod returns the remainder of `x` / `y`.",
        "@fract returns {{x - floor(x)}}.".replace("@fract", "Unlike it, @fract"),
        "{{mod(x, 2.0) == 0.0}} tests for an even number.",
        "With {{mod(x, 0.0)}} it returns {{vec4(0.0)}}.",
        "Use it like this:```float hour = mod(time, 24.0);```",
        '<programlisting role="example">mod(x, y) = 0.0</programlisting>',
    ],
)
def test_what_claims_nothing_has_no_verdict(text):
    assert verify("mod", text) == ((), ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("```mod(x, y) = x - y * floor(x / y```", "invalid"),
        ("It is computed as `x` - `y` * @floor(`x` / `y`.", "invalid"),
        ("```mod(x, y) = x - y * floor(x, y)```", "invalid"),
        ("```mod(x, y) = x - y * flor(x / y)```", "invalid"),
        ("```mod(x, y) =```", "invalid"),
        ("```mod(x) = fract(x)```", "invalid"),
        ("```int mod(int x, int y) { return x % y; }```", "invalid"),
        ("```float mod(float x, float y) { for (;;) x += y; return x; }```", "invalid"),
        ("```float mod(float x, float y) { float a[60000]; return x; }```", "invalid"),
        ("```mod(x, y) = mod(x, y)```", "circular"),
        ("```mod(x, y) = abs(mod(x, y))```", "circular"),
        ("```mod(x, y) = -mod(-x, -y)```", "circular"),
        ("```float mod(float a, float b) { return mod(a, b); }```", "circular"),
        ("$\\operatorname{mod}(x, y) = \\operatorname{mod}(x, y)$", "circular"),
        ("```mod(x, y) = x - period * floor(x / period)```", "invalid"),
        ("```mod(x, y) = Remainder(x, y)```", "invalid"),
        ("The quotient $x / y$ matters.", "unread"),
        ("If the driver is old, it returns {{x - y * trunc(x / y)}}.", "unread"),
        ("```mod(x, y) = x if x == 12345.5```", "unread"),
        ("```float q = 0.0;\nq += floor(x / y);\nmod(x, y)[i] = x - y * q;```", "unread"),
    ],
)
def test_formulas_that_cannot_hold(text, expected):
    assert summary("mod", text) == expected


def test_a_foreign_label_warns_and_is_tried_against_each_function():
    names, text = "unpackUnorm2x16 unpackUnorm4x8", "A field `f` gives:¶@packUnorm2x16: {{f / 255.0}}"
    (verdict,), (warning,) = verify(names, text)
    assert (verdict.name, verdict.status, warning.severity) == ("unpackUnorm4x8", "holds", "warning")
    assert summary(names, text.replace("255", "256")) == "mismatch label"


def test_a_page_label_is_not_tried_against_the_others():
    assert summary("floor ceil", "```floor(x) = -floor(-x) + 0.0 * ceil(x)\nceil(x) = x - fract(x)```") == (
        "mismatch mismatch"
    )


def test_a_name_is_tied_by_the_description_of_a_parameter():
    entry = "<varlistentry><term><parameter>{}</parameter></term><listitem><para>{}</para></listitem></varlistentry>"
    entries = entry.format("x", "The mantissa.") + entry.format("exp", "The power of two.")
    section = f'<refsect1 id="parameters"><title>P</title><variablelist>{entries}</variablelist></refsect1>'
    (verdict,), _ = verify("ldexp", "It returns $mantissa \\cdot 2^{power}$.", section)
    assert verdict.status == "holds"


def test_a_stated_condition_is_honoured():
    formula = "It returns {{I - 2.0 * dot(N, I) * N / dot(N, N)}}."
    assert summary("reflect", formula) == "mismatch"
    assert summary("reflect", formula + " `N` must be normalized.") == "holds"


def test_an_error_in_a_listing_has_its_own_line():
    listing = "```bool any(bvec x) {\n  bool r = false;\n  r |= x[0];\n  return r;\n}```"
    (verdict,), (diagnostic,) = verify("any", listing)
    assert (verdict.line, diagnostic.line, diagnostic.rule) == (4, 4, "formula/invalid")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("lessThan", "Each element is computed as `x`[0] < `y`[0]."),
        ("abs", "```abs(genType x) = length(x)```"),
        ("length", "It returns $\\sqrt{x[0]^2 + x[1]^2 \\times \\dots}$."),
        ("cross", "```cross(x, y)[i] = x[3] * y[i]```"),
    ],
)
def test_what_is_right_for_scalars_alone_does_not_hold_for_vectors(name, text):
    assert summary(name, text) == "invalid"


def test_cases_that_contradict_each_other_fail():
    assert summary("sign", "It returns -1.0 if `x` < 0 and 1.0 if `x` > 0.") == "holds holds"
    assert summary("sign", "It returns -1.0 if `x` < 0 and 1.0 if `x` < 0.") == "holds mismatch"


def test_a_whole_formula_given_to_another_function_is_mislabelled():
    assert summary("fma", "@mix returns {{a * b + c}}.") == "holds label"
    assert summary("fma", "It is quick. @mix is equivalent to {{a * b + c}}.") == "unread"
    assert summary("fma", "@mix multiplies and adds, returning {{a * b - c}}.") == "mismatch label"
