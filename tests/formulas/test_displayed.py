"""Equations and bounds that stand by themselves."""

import pytest

from tests.formulas.pages import markup, summary, verify

RIGHT, WRONG = "{{fract(x) = x - floor(x)}}", "{{fract(x) = x - ceil(x)}}"
MATH = r"$$\operatorname{fract}(x) = x + \lfloor x \rfloor$$"


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        (f"{RIGHT} ¶ {WRONG}", "holds mismatch"),
        (f"{MATH} ¶ {RIGHT} ¶ {WRONG}", "holds mismatch mismatch"),
        (f"{MATH} {MATH.replace('+', '-')}", "holds mismatch"),
        (f"Two ways to see it ¶ {RIGHT} ¶ {WRONG}", "holds mismatch"),
        (f"The definition follows ¶ {WRONG}", "mismatch"),
        (f"The definition follows {MATH} It wraps.", "mismatch"),
        (f"```fract(x) = mod(x, 1.0)``` {WRONG}", "holds mismatch"),
        (f"{WRONG} ```fract(x) = mod(x, 1.0)```", "holds mismatch"),
        # What leads up to the first also limits the second.
        ("If `x` >= 0: ¶ {{fract(x) = x - trunc(x)}} ¶ {{fract(x) = x - floor(abs(x))}}", "holds holds"),
        (f"If `x` >= 0: ¶ {RIGHT} ¶ {WRONG}", "holds mismatch"),
        (f"It is not true that ¶ {WRONG}", "unread"),
        (f"In HLSL: ¶ {WRONG} ¶ {MATH}", "unread unread"),
        (f"It wraps, where ¶ {WRONG} ¶ for any input", "unread"),
        (f"Assuming whole numbers ¶ {WRONG}", "unread"),
    ],
)
def test_an_equation_by_itself_is_read(description, expected):
    assert summary("fract", description) == expected


@pytest.mark.parametrize(
    ("description", "expected"),
    [
        (r"$$0 \le \operatorname{fract}(x) \le 1$$", "holds"),
        (r"$$0 \le \operatorname{fract}(x) < x$$", "mismatch"),
        (r"It wraps. ¶ $0 \le \operatorname{fract}(x) < x$.", "mismatch"),
        ("{{0.0 <= fract(x) < 0.5}}", "mismatch"),
        ("{{0.0 <= result <= 1.0}}", "holds"),
        ("{{result < 0.5}}", "mismatch"),
        (r"If `x` >= 0: ¶ $$\operatorname{fract}(x) \le x$$", "holds"),
        (r"The result satisfies ¶ $$\operatorname{fract}(x) \le x$$", "mismatch"),
        (r"The first half of each stripe has ¶ $$\operatorname{fract}(x) < 0.5$$", "unread"),
        (r"$$\operatorname{fract}(x) \in [2, 3]$$", "unread"),
        (r"Note how $\operatorname{fract}(x) < x$ stays true.", "unread"),
        (r"A pixel is lit if $\operatorname{fract}(x) < 0.5$.", ""),
        ("Test {{fract(x) < 0.5}} to draw stripes.", ""),
    ],
)
def test_a_bound_is_checked_or_unread(description, expected):
    assert summary("fract", description) == expected


def test_a_formula_that_uses_a_subgroup_is_run_in_one():
    assert summary("fract", "```fract(float x) = subgroupMax(x - floor(x))```") == "mismatch"


def test_a_range_that_cannot_be_checked_is_reported():
    assert summary("fract", "The result lies in [0, `limit`].") == "unread"


@pytest.mark.parametrize(
    "claim",
    [
        r"$$\operatorname{fract}(x) \approx 3 x$$",
        r"$$\operatorname{fract}(x) \in [2, 3]$$",
        f"where ¶ {WRONG}",
    ],
)
def test_a_displayed_claim_in_another_section_is_not_passed_over(claim):
    notes = f'<refsect1 id="notes"><title>Notes</title>{markup(claim)}</refsect1>'
    _, diagnostics = verify("fract", "It wraps.", notes)
    assert [each.rule for each in diagnostics] == ["formula/unread"]


@pytest.mark.parametrize("relation", ["==", "=", "<"])
@pytest.mark.parametrize("code", ["float part(float a) { return a; }", "float part = x; int unused;"])
def test_an_equation_after_code_is_not_passed_over(code, relation):
    assert summary("fract", f"It wraps. See this:```{code}\nfract(x) {relation} 3.0 * x```") == "unread"
