import pytest

from refgen.formulas import verify_page
from refgen.model import Counterexample, Evidence, Example, ExampleResult, Kind, Status, Verdict
from tests.catalog import CATALOG
from tests.formulas import pages
from tests.render.helper import main_of, node, page, para, render, soup, words

FORMULA = node(Kind.LISTING, "own(x) = x", line=5)
EXAMPLE = Example("own.md", 3, "float x = 1.0;  // => 1.0")


def verdict(status, block=FORMULA, name="own", text=None, **fields):
    text = text or block.plain
    return Verdict("own", name, "own.xml", block.line, text, status, block, **fields)


def after_formula(*verdicts):
    own = page("own", para("It is:", FORMULA, line=5), para("More.", line=9))
    main = main_of(own, evidence=Evidence(verdicts), emulate=True)
    return [words(found) for found in main.select_one(".code").find_next_siblings()]


def test_a_checked_formula_gives_its_sample_count():
    assert after_formula(verdict(Status.HOLDS, samples=40000, overloads=4)) == [
        "Checked against the emulator on 40,000 samples, over 4 overloads.",
        "More.",
    ]


def test_a_verdict_on_a_paragraph_quotes_its_formula():
    prose = para("It returns x + 0, quickly.", line=7)
    evidence = Evidence((verdict(Status.HOLDS, prose, text="x + 0", samples=10000),))
    main = main_of(page("own", prose), evidence=evidence, emulate=True)
    assert words(main.select_one("p + .verdict")) == "Checked against the emulator on 10,000 samples: x + 0."


def test_a_verdict_on_part_of_a_listing_quotes_that_part():
    listing = node(Kind.LISTING, "own(x) = x;  // as it is\nand so on")
    evidence = Evidence((verdict(Status.HOLDS, listing, text="own(x) = x", samples=10),))
    main = main_of(page("own", listing), evidence=evidence, emulate=True)
    assert words(main.select_one(".verdict")) == "Checked against the emulator on 10 samples: own(x) = x."


def test_a_verdict_on_one_function_of_a_listing_quotes_only_its_signature():
    own = "float own(float x) { if (x < 0.0) { return 0.0; } return twice(x); }"
    listing = node(Kind.LISTING, f"float twice(float x) {{ return x + x; }}\n{own}")
    evidence = Evidence((verdict(Status.HOLDS, listing, text=own, samples=10),))
    main = main_of(page("own", listing), evidence=evidence, emulate=True)
    assert words(main.select_one(".verdict")).endswith("10 samples: float own(float x) { … }.")


def test_the_generic_type_of_a_listing_is_explained():
    listing = node(Kind.LISTING, "own(x) = T(x > 0)")
    evidence = Evidence((verdict(Status.HOLDS, listing, samples=10000),))
    main = main_of(page("own", listing), evidence=evidence, emulate=True)
    assert words(main.select_one(".verdict")).endswith("samples. T stands for any type that it takes.")


def test_several_checked_formulas_share_a_line():
    both = verdict(Status.HOLDS, samples=20000), verdict(Status.HOLDS, name="twin", samples=10000)
    assert (
        after_formula(*both)[0] == "Checked against the emulator on at least 10,000 samples each: own, twin."
    )


def test_a_failing_formula_shows_its_counterexample():
    example = Counterexample({"x": [1.0, "nan"], "a": True}, -1.0, 1.0)
    assert after_formula(verdict(Status.FAILS, counterexample=example))[0] == (
        "Failed its check. For x = (1.0, nan), a = true, this formula gives -1.0 and the emulator 1.0."
    )


def test_mixed_verdicts_say_which_formula_each_is_about():
    verdicts = (
        verdict(Status.HOLDS, text="a", samples=10000),
        verdict(Status.UNREAD, text="<b>", reason="<b> was not checked: nothing defines <b>"),
        verdict(Status.FAILS, text="c +", reason="expected <operand>"),
    )
    assert after_formula(*verdicts)[:3] == [
        "Checked against the emulator on 10,000 samples: a.",
        "Not checked. refgen could not check <b>: nothing defines <b>.",
        "Failed its check. There is an error in c +: expected <operand>",
    ]


def test_a_verdict_whose_block_is_not_found_is_still_shown():
    main = main_of(page("own"), evidence=Evidence((verdict(Status.UNREAD),)), emulate=True)
    assert words(main.select_one(".verdict")) == f"Not checked. refgen could not check {FORMULA.plain}."


@pytest.mark.parametrize(
    ("sentence", "label"),
    [
        ("The result is undefined if `x` > 2.", "The page says that sqrt is undefined if x > 2"),
        ("The result is undefined if `x` <.", 'In "undefined if x <"'),
        ("The result lies in [0, 1].", "The result of sqrt is not always in [0, 1]; for x"),
        ("{{sqrt(4.0)}} is 3.0.", "The page says that sqrt(4.0) is 3.0"),
        ("{{sqrt(x) = x}}", "For x = "),
    ],
)
def test_a_wrong_sentence_is_marked_once_below_its_paragraph(sentence, label):
    own = pages.page("sqrt", f"A root.\n¶{sentence}\n¶It is slow.")
    verdicts, findings = verify_page(own, CATALOG)
    main = main_of(own, evidence=Evidence(verdicts, diagnostics=findings), emulate=True)
    (mark,) = main.select(".verdict.fails")
    assert words(mark).startswith(f"Failed its check. {label}")
    assert words(mark.find_next_sibling()) == "It is slow."


def test_without_the_emulator_the_page_says_so_and_has_no_plot():
    document = soup(render(page("mod", FORMULA), emulate=False), "mod.html")
    assert words(document.select_one("#description .verdict")).startswith("Not checked.")
    assert "formulas were not checked" in words(document.footer)
    assert document.figure is None


def with_example(result):
    evidence = Evidence(examples={EXAMPLE: result} if result else {})
    return render(page("own", node(Kind.EXAMPLE, example=EXAMPLE)), evidence=evidence)


def test_results_and_inputs_stand_out():
    code = "uint total;  // <= 100 => 131\nbool b = a <= 2;  // => true\n// if a <= b => nothing"
    example = soup(with_example(ExampleResult(code, True, "Ran once.")), "own.html").select_one(".example")
    assert example.pre.get_text() == code
    assert [words(result) for result in example("samp")] == ["131", "true"]
    assert [words(given) for given in example.select("pre .given")] == ["<= 100"]
    assert words(example.p).startswith("Ran once. <= gives an input its value")


def test_what_was_not_run_says_so_and_claims_no_result():
    refused = ExampleResult(EXAMPLE.code, False, "Not run: it is a geometry shader.")
    for result, label in ((None, "Not run."), (refused, "Not run. It is a geometry shader.")):
        example = soup(with_example(result), "own.html").select_one(".example")
        assert (example.pre.get_text(), words(example.p), example.samp) == (EXAMPLE.code, label, None)


def test_a_picture_is_a_file_and_only_a_live_page_loads_the_editor():
    for live in (False, True):
        files = with_example(ExampleResult("x", True, "", b"PNG", (4, 2), live))
        document = soup(files, "own.html")
        assert (files[document.img["src"]], document.img["width"], document.img["height"]) == (
            b"PNG",
            "4",
            "2",
        )
        assert bool(document.select("script[src$='live.js']")) == live


def test_an_example_with_an_error_is_not_shown_as_passing():
    wrong = ExampleResult(EXAMPLE.code, True, "Ran once.", errors=("it states <2>", "it races"))
    (label,) = soup(with_example(wrong), "own.html").select(".example .verdict")
    assert (label["class"], words(label)) == (
        ["verdict", "fails"],
        "Failed its check. it states <2>; it races.",
    )


def test_a_checked_formula_says_what_was_left_out():
    verdicts = (
        verdict(Status.HOLDS, samples=10, left_out="x < 0"),
        verdict(Status.HOLDS, text="b", samples=10),
    )
    assert after_formula(*verdicts)[0].endswith("own(x) = x. Not checked on x < 0.")
