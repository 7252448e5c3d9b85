"""Formulas with no cue or an unusual one, and expressions that only look like formulas."""

# A case is easiest to read on one line.
# ruff: noqa: E501

import pytest

from tests.formulas.pages import summary, verify

RIGHT = "x - y * floor(x / y)"


@pytest.mark.parametrize(
    "layout",
    [
        "```r = $;```",
        "It is never less than 0.```r = $;```",
        "```#define mod(x, y) ($)```",
        "```mod: $```",
        "```highp float mod(highp float x, highp float y) { return $; }```",
        "```float myMod(float x, float y) { return $; }```",
        "It behaves as if by:```r = $;\nr += 0.0;```",
        "{{$}}",
        "It wraps. Formula: {{$}}",
        "@mod returns the remainder. The remainder is {{$}}.",
        "Computes the modulus, {{$}}, for each component.",
        "@mod returns the remainder ({{$}}).",
        "{{$}} is returned.",
        "@mod is shorthand for {{$}}.",
        "Calling @mod has the same effect as writing {{$}}.",
        "It wraps. Mathematically, this is {{$}}.",
        "Unlike @fract, @mod takes a divisor and returns {{$}}.",
        "@mod is related to @fract, and is given by {{$}}.",
        "It is equivalent to {{return $;}}",
        "{{mod(x, y) == $}}",
        "It wraps. The result is therefore exactly {{$}}.",
        "It wraps. Equivalent to {{$}}.",
        "It wraps. The exact formula is:¶{{$}}",
        "@mod simply computes {{$}} on every component.",
        "@mod returns the remainder {{$}} of its arguments.",
        "```mod(x, y) := $```",
        "```#version 450\nfloat mod(float x, float y) { return $; }```",
    ],
)
def test_a_layout_holds_if_right_and_fails_if_wrong(layout):
    assert summary("mod", layout.replace("$", RIGHT)) == "holds"
    assert summary("mod", layout.replace("$", RIGHT.replace("floor", "ceil"))) == "mismatch"


@pytest.mark.parametrize(
    ("name", "text", "old", "new"),
    [
        ("mod", "```q = floor(x / y);\nx - y * q```", "floor", "ceil"),
        ("mod", "First:```q = floor(x / y);```The result is then:```x - y * q```", "floor", "ceil"),
        ("mod", "Let `q` be {{floor(x / y)}}. The result is $x - q \\cdot y$.", "floor", "ceil"),
        ("step", "```for (int i = 0; i < x.length(); i++) result[i] = x[i] < edge[i] ? 0.0 : 1.0;```", "] <", "] <="),
        ("cross", "```result.xy = x.yz * y.zx - y.yz * x.zx;\nresult.z = x.x * y.y - y.x * x.y;```", "x.x *", "x.z *"),
        ("cross", "It is $(x_1 y_2 - x_2 y_1, x_2 y_0 - x_0 y_2, x_0 y_1 - x_1 y_0)$.", "x_2 y_0", "x_2 y_1"),
        ("dot", "It returns $\\sum_{i=1}^{n} x_i y_i$.", "y_i", "x_i"),
        ("dot", "It returns `x`<subscript>0</subscript>`y`<subscript>0</subscript> + …", "`y`", "`x`"),
        ("reflect", "It gives $I - 2 \\langle N, I \\rangle N$.", "2", "3"),
        ("reflect", "It is computed as `I` - 2 @dot(`N`, `I`) `N`.", "2", "3"),
        ("length", "It is computed as √(`x`[0]² + `x`[1]² + …).", "]²", "]³"),
        ("exp2", "It returns 2 raised to the power of `x`.", "2", "3"),
        ("log2", "It returns $\\log_2 x$.", "_2", "_3"),
        ("log2", "The result $r$ satisfies $x = 2^r$.", "2^", "3^"),
        ("log2", "It solves $x = 2^y$ for $y$.", "2^", "3^"),
        ("mix", "```x * (1.0 - a) + y * a```", "y", "x"),
        ("fract", "$$\\operatorname{fract}(x) := x - \\lfloor x \\rfloor$$", "-", "+"),
        ("radians", "```degrees * PI / 180.0```", "180", "181"),
        ("lessThan", "```x[i] < y[i]```", "<", "<="),
        ("atan", "@atan returns the angle whose tangent is `y` / `x`.", "/", "*"),
        ("unpackSnorm2x16", "The conversion is {{clamp(f / 32767.0, -1.0, 1.0)}}.", "32767", "32727"),
    ],
)  # fmt: skip
def test_a_notation_holds_if_right_and_fails_if_wrong(name, text, old, new):
    assert summary(name, text) == "holds"
    assert summary(name, text.replace(old, new, 1)) == "mismatch"


@pytest.mark.parametrize("layout", ["To wrap:```$```", "```g(x, y) = $```"])  # fmt: skip
def test_what_may_be_another_quantity_is_tried_but_cannot_fail(layout):
    assert summary("mod", layout.replace("$", RIGHT)) == "holds"
    assert summary("mod", layout.replace("$", RIGHT.replace("floor", "trunc"))) == "unread"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("sin", "The derivative is computed as {{cos(angle)}}."),
        ("fract", "It is not computed as {{x - trunc(x)}}."),
        ("fract", "```a - floor(a)```"),
        ("length", "The squared length is {{dot(x, x)}}."),
        ("distance", "@distance returns the length of the difference, `p0` - `p1`."),
        ("trunc", "For positive numbers, @trunc is the same as {{floor(x)}}."),
        ("trunc", "The result is {{floor(x)}}, except for negative inputs."),
        ("ceil", "@ceil returns {{floor(x)}} plus one, as a rule."),
        ("round", "@round returns the largest integer less than or equal to {{x + 0.5}}."),
        ("ceil", "@ceil returns the largest integer below {{x + 1.0}}."),
        ("mod", "Like @fract it returns {{a - b * floor(a / b)}}."),
        ("mod", "@mod amounts to {{a - b * floor(a / b)}}."),
        ("mod", "```float q = floor(a / b);\nfloat r = a - b * q;```"),
        ("abs", "@abs returns {{-x}} for negative inputs."),
    ],
)
def test_a_true_sentence_that_is_no_formula_is_unread(name, text):
    assert summary(name, text) == "unread"


def test_a_listing_that_is_only_the_call_is_circular():
    assert summary("fract", "```fract(x)```") == "circular"
    assert verify("fract", "```fract(time)```") == ((), ())
    assert verify("fract", "```genType fract(genType x);```") == ((), ())


@pytest.mark.parametrize("text", ["@flor returns {{x $ fract(x)}}.", "@roundDown: {{x $ fract(x)}}"])  # fmt: skip
def test_a_label_that_is_no_builtin_warns_and_is_tried(text):
    assert summary("floor", text.replace("$", "-")) == "holds label"
    assert set(summary("floor", text.replace("$", "+")).split()) == {"mismatch", "label"}


@pytest.mark.parametrize(
    ("name", "text", "old", "new"),
    [
        ("sqrt", "It is undefined for negative values of `x`.", "negative", "positive"),
        ("sqrt", "It is undefined unless `x` >= 0.", ">=", ">"),
        ("sqrt", "If `x` < 0, the behavior is undefined.", "<", "<="),
        ("sqrt", "The result is undefined if $x < 0$ holds.", "0", "1"),
        ("asin", "The result is undefined if `x` is outside the range [-1, 1].", "-1", "0"),
        ("atanh", "The result is undefined if `x` is not in $(-1, 1)$.", "(-1, 1)", "[-1, 1]"),
    ],
)
def test_wordings_of_undefined(name, text, old, new):
    assert summary(name, text) == ""
    assert summary(name, text.replace(old, new, 1)) == "undefined"


def test_an_undefined_condition_in_words_is_noted():
    _, (note,) = verify("sqrt", "The result is undefined if `x` is a prime.")
    assert (note.rule, note.line) == ("formula/unread", 2)
    assert "x is a prime" in note.message


def test_a_condition_that_has_lost_its_left_operand():
    _, (error,) = verify("sqrt", "The result is undefined if $\\lt 0$.")
    assert (error.rule, "nothing precedes the <" in error.message) == ("formula/invalid", True)
