"""Worked examples and ranges, and sentences that are about something else than the result."""

# A case is easiest to read on one line.
# ruff: noqa: E501

import pytest

from tests.formulas.pages import summary, verify


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("{{floor(-0.25)}} is $.", "-1.0", "0.0"),
        ("So floor(7.5) = $, and not 8.", "7", "6"),
        ("{{ceil(1.5)}} gives 2.0, while {{floor(1.5)}} gives $.", "1.0", "1.1"),
        ("{{sin(1.0)}} returns $.", "0.841", "0.843"),
        ("{{sin(1.0)}} is about $.", "0.85", "0.5"),
        ("{{floor(vec2(0.5, 1.5))}} is $.", "(0, 1)", "(1, 0)"),
        ("{{bitCount(0xF0u)}} equals $.", "4", "5"),
        ("{{isnan(1.0)}} is $.", "false", "true"),
        ("{{pow($, 2.0)}} is 4.0.", "2.0", "-2.0"),
    ],
)
def test_a_worked_example_is_run(text, right, wrong):
    assert summary("floor", text.replace("$", right)) == ""
    assert summary("floor", text.replace("$", wrong)) == "text/worked-example"


@pytest.mark.parametrize(
    ("name", "text", "right", "wrong"),
    [
        ("sin", "The result is between # and 1.", "-1", "0"),
        ("sin", "It returns values from -1 to #.", "1", "0.5"),
        ("tanh", "The output is bounded between # and 1.", "-1", "0"),
        ("cos", "Values returned lie in the range [#, 1].", "-1", "0"),
        ("tanh", "Results range from # to 1.", "-1", "0"),
        ("asin", "The result lies in [-#, 1.57].", "1.57", "1.5"),
        ("acos", "The range of values returned by this function is $[0, #]$.", "\\pi", "\\pi / 2"),
        ("exp", "@exp returns a number in $(#, \\infty)$.", "0", "1"),
        ("cosh", "The result is never #.", "negative", "positive"),
        ("mod", "#he result lies in $[0, y)$.", "If $y > 0$, t", "T"),
        (
            "atan",
            "It takes #. The value returned in this case is in $[-\\pi / 2, \\pi / 2]$.",
            "`y_over_x`",
            "`y` and `x`",
        ),
    ],
)
def test_a_range_is_sampled(name, text, right, wrong):
    assert summary(name, text.replace("#", right)) == ""
    assert summary(name, text.replace("#", wrong)) == "text/range"


@pytest.mark.parametrize(
    "text",
    [
        "In HLSL, {{round(0.5)}} is 1.0.",
        "You might expect that {{floor(-0.5)}} is 0.0.",
        "{{sqrt(-1.0)}} is 0.0 on some drivers.",
        "The sign of {{floor(-2.5)}} is -1.",
        "Keep `x` in the range [0, 1].",
        "The fraction lies in [0, 1).",
        "It returns the floor of a value in the range [0, 1].",
    ],
)
def test_what_is_said_of_something_else_is_not_checked(text):
    assert verify("floor", text) == ((), ())


@pytest.mark.parametrize(
    "layout",
    [
        "In C, {{fmod}} returns {{$}}.",
        "In HLSL, {{fmod}} differs. It returns {{$}}.",
        "In HLSL, {{mod(x, y) = $}}.",
        "@mod never returns {{$}}.",
        "It is not true that {{mod(x, y) = $}}.",
        "On old drivers, @mod is computed as {{$}}.",
        "@mod returns {{$}} unless the driver is old.",
        "The error is computed as {{$}}.",
        "@mod drops a part. This is computed as {{$}}.",
        "@mod is not computed as:```$```",
    ],
)
@pytest.mark.parametrize("function", ["floor", "trunc"])
def test_a_sentence_that_is_not_understood_whole_neither_holds_nor_fails(layout, function):
    assert summary("mod", layout.replace("$", f"x - y * {function}(x / y)")) == "unread"


def test_a_listing_for_another_language_cannot_fail():
    assert summary("mod", "In C, the remainder is:```return x - y * trunc(x / y);```") == "unread"


@pytest.mark.parametrize(
    ("words", "expected"),
    [("integers", "holds"), ("{{genIType}}", "holds"), ("floats", "mismatch"), ("vectors", "mismatch"), ("odd ones", "unread")],
)  # fmt: skip
def test_a_sentence_says_which_overloads_it_is_for(words, expected):
    assert summary("sign", f"For {words}, @sign returns {{{{clamp(x, -1, 1)}}}}.") == expected


def test_two_equations_in_a_sentence_are_no_condition():
    assert "invalid" not in summary("mix", "So {{mix(x, y, 0.0) = x}} and {{mix(x, y, 1.0) = y}}.")


@pytest.mark.parametrize(
    ("name", "condition", "expected"),
    [("mod", "`y` is zero", ""), ("mod", "`y` is negative", "undefined"), ("sqrt", "$x <$", "invalid"), ("sqrt", "`x` <", "invalid")],
)  # fmt: skip
def test_undefined_may_cover_a_division_by_zero_and_needs_its_operands(name, condition, expected):
    assert summary(name, f"The result is undefined if {condition}.") == expected
