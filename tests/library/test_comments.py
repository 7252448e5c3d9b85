"""What the comments of a folder of GLSL become."""

import re

import pytest

DOUBLE = "float twice(float x) { return 2.0 * x; }\n"
STYLES = {
    "jsdoc": "/**\n * Doubles it. More.\n * @param {float} x - The input.\n"
    " * @returns {float} The double.\n */\n",
    "doxygen": "/*!\n \\brief Doubles it.\n\n More.\n"
    " \\param[in] x The input.\n \\return The double.\n*/\n\n",
    "slashes": "/// Doubles it.\n/// More.\n/// @param x The input.\n/// @return The double.\n",
    "plain": "//------\n// Doubles it. More.\n// @param x: The input.\n// @return The double.\n//------\n",
    "typed": "/// Doubles it. More.\n/// @param float x The input.\n/// @return The double.\n",
    "one line": "/** @brief Doubles it. More. @param x The input. @return The double. */ ",
    "guarded": "// Doubles it. More.\n// @param x The input.\n// @return The double.\n#if 1\n#endif\n",
}
XML = """<refentry id="twice"><refnamediv><refname>twice</refname>
<refpurpose>by hand</refpurpose></refnamediv>
<refsynopsisdiv><funcsynopsis><funcprototype><funcdef>float <function>twice</function></funcdef>
<paramdef>float <parameter>x</parameter></paramdef></funcprototype></funcsynopsis></refsynopsisdiv>
<refsect1 id="parameters"><title>Parameters</title><para><parameter>x</parameter> is any.</para></refsect1>
<refsect1 id="description"><title>Description</title><programlisting>twice(x) = x + x</programlisting>
</refsect1></refentry>"""


@pytest.mark.parametrize("style", STYLES)
def test_each_style_gives_the_same_page(build, style):
    site = build({"a.glsl": STYLES[style] + DOUBLE})
    assert (site.found, site.summary("twice")) == ([], "Doubles it.")
    assert "More." in site.text("twice", "description")
    assert site.text("twice", "parameters") == "Parameters xThe input."
    assert site.text("twice", "returns") == "Returns The double."
    assert site.text("twice", "source") == f"Source {DOUBLE.strip()}"


@pytest.mark.parametrize(
    "encode",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("latin-1"),
        lambda text: text.replace("\n", "\r\n").encode(),
    ],
)
def test_how_a_file_was_saved_changes_nothing(build, encode):
    text = "/// Doublé.\n///\n/// `twice(x) = x`\n#define TWO \\\n 2.0\n/// `twice(x) = x`\n" + DOUBLE
    clean, saved = build({"a.glsl": text}), build({"a.glsl": encode(text)})
    assert ("a.glsl", 6, "formula/mismatch") in clean.found
    assert (saved.found, saved.files) == (clean.found, clean.files)


@pytest.mark.parametrize(
    ("comment", "line", "rule"),
    [
        ("// Text.\n//\n// `twice(x) = 3.0 * x`", 4, "formula/mismatch"),
        ("/** Text.\n\n  $\\operatorname{twice}(x) = x^2$\n*/", 4, "formula/mismatch"),
        ("/**\n * @example\n * float a = 1.0;\n * a = twice(a); // => 3.0\n */", 5, "example/mismatch"),
        ("/// \\code{.glsl}\n/// float a = twice(1.0); // => 3.0\n/// \\endcode", 3, "example/mismatch"),
        ("// ```glsl\n// float a = twice(1.0); // => 3.0\n// ```", 3, "example/mismatch"),
        ("/*\ndescription: |\n    Text.\n\n    `twice(x) = x`\n*/", 6, "formula/mismatch"),
        ("/// ```plot x=0..1\n/// thrice(x)\n/// ```", 3, "figure/invalid"),
        ("/// Text.\n/// @param y Input.", 3, "comment/parameter"),
        ("/// Text.\n/// @param x,y Inputs.", 3, "comment/parameter"),
        ("/// @example\n/// twice(1.0) // => 3.0", 3, "example/mismatch"),
        ("/// @example\n/// float a = // ...\n/// float b = // ...", 4, "example/unchecked"),
        ("/// @example\n/// float a = ...;", 3, "example/unchecked"),
        ("/// @example\n/// float a = 1.0 +;  // and so on...", 3, "example/invalid"),
        ("/// @return It.\n/// @code\n/// twice(1.0); // => 3.0\n/// @endcode", 4, "example/mismatch"),
        ("/// Text.\n/// @param vec2 x Input.", 3, "comment/type"),
        ("/// Text.\n/// @param[out] x Input.", 3, "comment/type"),
        ("/// Text.\n/// @param `y` Input.", 3, "comment/parameter"),
        ("/// @return (x, 2.0)", 2, "formula/unread"),
        ("/// Returns 3.0 * x.", 2, "formula/mismatch"),
        ("/// Text.\n/// @return `3.0 * x`", 3, "formula/mismatch"),
        ("/// ```\n/// twice(1.0); // => 3.0\n/// ```", 3, "example/mismatch"),
        ("/// ```js\n/// f()\n/// ```\n/// ```c\n/// twice(1.0); // => 3.0\n/// ```", 6, "example/mismatch"),
        ("/// Text.\n/// @param {vec2} x Input.", 3, "comment/type"),
        ("/// Text.\n/// @returns {int} Output.", 3, "comment/type"),
        ("/// Text.\n/// @name thrice", 3, "comment/name"),
        ("/// Text.\n/// @see thrice", 3, "link/broken"),
    ],
)
def test_a_finding_has_the_line_of_the_comment(build, comment, line, rule):
    assert build({"a.glsl": f"\n{comment}\n{DOUBLE}"}).found == [("a.glsl", line, rule)]


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("Returns (y, x).", "holds"),
        ("`swap(x, y) = (y, x)`", "holds"),
        ("Returns (x, y).", "fails"),
        ("Returns (y, x, x).", "unread"),
    ],
)
def test_a_tuple_is_a_vector(build, sentence, verdict):
    code = "vec2 swap(float x, float y) { return vec2(y, x); }"
    assert build({"a.glsl": f"/// {sentence}\n{code}"}).verdicts == [verdict]


@pytest.mark.parametrize(
    ("sentence", "verdict"),
    [
        ("`bump(t) = t * t` for `t` in [0, 1).", "holds"),
        ("For t in [0, 0.5], returns t * t.", "holds"),
        ("`bump(t) = t * t` for `t` in [0, 1].", "fails"),
        ("`bump(t) = t * t` for `t` in [-1, 0.5].", "fails"),
    ],
)
def test_an_interval_limits_a_formula(build, sentence, verdict):
    code = "float bump(float t) { return t < 1.0 ? abs(t) * t : 0.0; }"
    assert build({"a.glsl": f"/// {sentence}\n{code}"}).verdicts == [verdict]


def test_what_is_absent_is_no_finding(build):
    site = build(
        {
            "a.glsl": "/// @see mix\n/// @see hidden\n"
            + DOUBLE
            + "/// @private\nvoid hidden(int n) {}\nvoid bare(int n) {}"
        }
    )
    assert (site.found, site.names) == ([], {"twice", "bare"})


def test_a_comment_is_checked_against_its_own_overloads(build):
    site = build(
        {
            "a.glsl": f"/// `twice(x) = 2.0 * x`\n{DOUBLE}"
            "/// `twice(x) = x * x`\nvec2 twice(vec2 x) { return x * x; }",
            "b.glsl": "\n\n/// `twice(x) = x`\nvec3 twice(vec3 x) { return -x; }",
        }
    )
    assert (site.verdicts, site.found) == (["holds", "holds", "fails"], [("b.glsl", 3, "formula/mismatch")])
    assert len(site.export["builtins"]["twice"]["overloads"]) == 3


@pytest.mark.parametrize(
    "licence",
    [
        "// Copyright 2020 Acme. All rights reserved.\n",
        "// SPDX-License-Identifier: MIT\n",
        '/* The MIT License\n\n Permission is hereby granted to anyone.\n\n IT IS PROVIDED "AS IS". */\n',
        "/** @license Acme's own. */\n",
        "// Shared as Creative Commons BY.\n",
    ],
)
def test_a_licence_is_no_summary_and_is_not_lost(build, licence):
    site = build({"a.glsl": licence + DOUBLE})
    assert site.summary("twice") == ""
    assert 'class="copyright"' in site.html("twice")


@pytest.mark.parametrize("comment", ["// float twice(float x) { return x + x; }", "/* ==== Part two ==== */"])
def test_old_code_or_a_banner_is_no_summary(build, comment):
    assert build({"a.glsl": f"{comment}\n{DOUBLE}"}).summary("twice") == ""


def test_a_function_lists_only_the_options_that_reach_it(build):
    text = "#ifdef FAST\n#define K 1.0\n#else\n#define K 2.0\n#endif\nfloat k() { return K; }\n"
    site = build({"a.glsl": text + "float user() { return k(); }\n" + DOUBLE})
    assert (site.text("user", "options"), site.text("twice", "options")) == ("Options FAST", "")


def test_an_unknown_tag_is_shown_as_text(build):
    site = build(
        {
            "a.glsl": "/// Doubles.\n/// @cost <script>two</script> cycles\n/// @deprecated Add instead.\n"
            + DOUBLE
        }
    )
    assert "cost<script>two</script> cycles" in site.text("twice").replace("cost ", "cost")
    assert "<script>two" not in site.html("twice")
    assert "Deprecated. Add instead." in site.text("twice")


@pytest.mark.parametrize("dash", ["- ", ""])
def test_a_header_describes_its_functions_and_options(build, dash):
    header = """/*
authors: [Acme]
description: A ridge: highest at [zero].
use: <float> ridge(<float> x)
options:
    - RIDGE_WIDTH: how far it reaches
license: Acme's own
private: false
*/
#ifndef RIDGE_WIDTH
#define RIDGE_WIDTH 2.0
#endif
#if !defined(HAS_RIDGE)
#define HAS_RIDGE
float slope(float x) { return abs(x) / RIDGE_WIDTH; }
float ridge(float x) {
#ifdef RIDGE_FLAT
    return 1.0;
#endif
    return 1.0 - slope(x);
}
#endif
"""
    site = build({"shapes/hills.glsl": header.replace("- RIDGE", f"{dash}RIDGE")})
    assert (site.found, site.names) == ([], {"ridge", "slope", "RIDGE_WIDTH"})
    summaries = [site.summary(name) for name in ("ridge", "slope", "RIDGE_WIDTH")]
    assert summaries == ["A ridge: highest at [zero].", "", "how far it reaches"]
    options = site.text("ridge", "options")
    assert "how far it reaches Default: 2.0" in options and "RIDGE_FLAT" in options and "HAS_" not in options
    assert '#include "shapes/hills.glsl"' in site.text("ridge", "usage")
    assert (site.text("ridge", "calls"), site.text("slope", "used-by")) == ("Calls slope", "Called by ridge")
    assert site.export["pages"]["ridge"]["family"] == "shapes"


FILE_COMMENT = "// Tools of all sorts.\n//\n// ```glsl\n// float a = twice(1.0); // => 3.0\n// ```\n\n"


def test_a_comment_on_a_file_of_many_functions_describes_none_of_them(build):
    site = build({"a.glsl": f"{FILE_COMMENT}void first() {{}}\n/// Doubles.\n{DOUBLE}void bare() {{}}"})
    assert site.found == [("a.glsl", 4, "example/mismatch")]
    assert [site.summary(name) for name in ("first", "twice", "bare")] == ["", "Doubles.", ""]
    assert ["twice(1.0)" in site.text(name) for name in ("first", "twice", "bare")] == [True, False, False]
    assert "Tools of all sorts." in site.text("bare") and 'href="first.html"' in site.html("bare")


@pytest.mark.parametrize(("own", "summary"), [("", "Tools of all sorts."), ("// Doubles.\n", "Doubles.")])
def test_a_comment_on_a_file_of_one_function_follows_the_functions_own(build, own, summary):
    site = build({"a.glsl": FILE_COMMENT + own + DOUBLE})
    assert (site.found, site.summary("twice")) == ([("a.glsl", 4, "example/mismatch")], summary)


def test_a_files_comment_goes_with_what_nothing_else_in_it_calls(build):
    helper = "float one() { return 1.0; }\n"
    site = build(
        {"a.glsl": helper, "b.glsl": f"// Tools.\n\n{helper}// Uses.\nvoid user() {{ one(); }}\n{DOUBLE}"}
    )
    assert site.text("user", "file") == "About its file Tools."


def test_of_two_definitions_the_one_in_a_file_of_its_name_has_the_address(build):
    site = build({"a.glsl": "void goOn() {}", "go-on.glsl": "// Mine.\nvoid goOn() { return; }"})
    assert "Mine." in site.text("goOn") and "go-on.glsl defines goOn differently" in site.text("goOn-a")
    assert "goOn Mine. goOn (a.glsl)" in site.text("index")


def test_the_index_links_only_to_versions_that_change_something(build):
    site = build({"a.glsl": f"{DOUBLE}\nuint half_of(uint x) {{ return x >> 1; }}"})
    linked = re.findall(r'href="new/(.*?).html"', site.html("index"))
    assert linked == ["glsl-1.10", "glsl-1.30", "essl-1.00", "essl-3.00"]


def test_a_formula_in_a_files_comment_is_checked_against_its_function(build):
    site = build({"a.glsl": f"// Tools.\n//\n// `twice(x) = x`\n\nvoid first() {{}}\n{DOUBLE}"})
    assert site.found == [("a.glsl", 3, "formula/mismatch")]


def test_a_tag_ends_with_its_paragraph(build):
    comment = "/** @name twice\n Doubles.\n @param x The\n input.\n\n   Any.\n\n More.\n @see mix\n @{ */\n"
    site = build({"a.glsl": comment + DOUBLE + "/** @} */\nvoid bare() {}"})
    assert (site.summary("twice"), site.summary("bare")) == ("Doubles.", "")
    assert site.text("twice", "description") == "Description More."
    assert site.text("twice", "parameters") == "Parameters xThe input. Any."


def test_only_html_that_is_closed_marks_text(build):
    site = build({"a.glsl": f"// From <a> to <b> by <p> and <i>, <b>twice</b>.\n{DOUBLE}"})
    assert site.summary("twice") == "From <a> to <b> by <p> and <i>, twice."


def test_overloads_keep_the_order_of_their_files_and_a_copy_is_only_named(build):
    other = "vec2 twice(vec2 x) { return x + x; }"
    site = build({"a.glsl": "\n\n// One.\n" + DOUBLE, "b.glsl": f"// Two.\n{other}", "c.glsl": DOUBLE})
    assert "float twice(float x); vec2 twice(vec2 x);" in site.text("twice")
    assert "twice(float) One. twice(vec2) Two." in site.text("twice")
    assert site.text("twice", "usage").endswith('#include "b.glsl" Also in c.glsl.')


def test_an_example_that_an_if_leaves_out_gets_a_note(build):
    text = f"#ifdef EXTRA\n/// @example twice(1.0) // => 3.0\n{DOUBLE}#endif"
    assert build({"a.glsl": text}).found == [("a.glsl", 3, "library/unchecked")]
    settings = '[library]\ndefines = { EXTRA = "" }'
    assert build({"refgen.toml": settings}).found == [("a.glsl", 2, "example/mismatch")]


def test_a_name_tag_passes_over_a_helper(build):
    site = build({"a.glsl": "/** Doubles.\n @name twice\n @param x Any. */\nconst float K = 2.0;\n" + DOUBLE})
    assert (site.found, site.summary("twice"), site.summary("K")) == ([], "Doubles.", "")


def test_every_kind_of_declaration_gets_a_page(build):
    text = """#ifndef A_H
#define A_H 1
/** A ray.
 * @property {vec3} along Its direction. */
struct Ray { vec3 start; ///< Where it starts.
    vec3 along; };
const float NEAR = 0.1, FAR = 9.0;  // A plane.
#define SQUARE(x) ((x) * (x))
uniform vec2 sizes[2];
uniform Camera { mat4 view; };
in vec2 place;
#if 0
float never() { return 0.0; }
#endif
#ifdef EXTRA
float sometimes(float x) { return x; }
#endif
vec3 tip(Ray r) { return r.start + r.along * FAR; }
void main() {}
#endif
"""
    site = build({"a.glsl": text})
    assert site.found == []
    assert {name: entry["kind"] for name, entry in site.export["builtins"].items()} == {
        "Ray": "struct", "NEAR": "constant", "FAR": "constant", "SQUARE": "macro", "sizes": "variable",
        "Camera": "variable", "view": "variable", "sometimes": "function", "tip": "function",
    }  # fmt: skip
    assert site.text("Ray", "members") == "Members vec3 startWhere it starts. vec3 alongIts direction."
    assert (site.summary("FAR"), site.text("tip", "uses")) == ("A plane.", "Uses FAR, Ray")
    assert "Not checked" in site.text("sometimes") and "Not checked" not in site.text("tip")


def test_no_name_stops_the_build(build):
    names = ["index", "box", "aux", "_", "x" * 300]
    site = build({"a.glsl": "struct Box { int n; };\n" + "".join(f"void {name}() {{}}\n" for name in names)})
    assert (site.found, site.names) == ([], {"Box", *names})
    assert len({name.casefold() for name in site.files}) == len(site.files)
    for name, entry in site.export["builtins"].items():
        assert f">{name}</h1>" in site.files[entry["url"]].decode()


def test_a_table_of_values_shares_a_page(build):
    site = build({"inks.glsl": "".join(f"#define INK_{n} vec3({n})\n" for n in range(40)) + DOUBLE})
    assert set(site.export["pages"]) == {"inks-values", "twice"}
    assert "inks-values.html" in site.html("INK_7") and "INK_39" in site.text("inks-values")


def test_other_files_are_passed_over(build):
    others = {
        "README.md": "# A",
        "CHANGES.md": "None.",
        "index.html": "<p>A <canvas>",
        "pom.xml": "<a><b></a>",
    }
    others |= dict.fromkeys(
        ["node_modules/x/a.glsl", "demo/a.glsl", "old/deep/a.glsl", "a.frag"], "float other("
    )
    settings = '[library]\nexclude = ["old/**"]\nsuffixes = ["glsl", "fs"]\n'
    site = build({"a.fs": DOUBLE, "refgen.toml": settings, **others})
    assert (site.found, site.names) == ([], {"twice"})


def test_markdown_adds_examples_and_xml_takes_the_place_of_a_page(build):
    site = build({"a.glsl": DOUBLE, "twice.md": "```glsl\nfloat a = twice(2.0); // => 5.0\n```\n"})
    assert site.found == [("twice.md", 2, "example/mismatch")]
    site = build({"twice.xml": XML, "twice.md": "```glsl\nfloat a = twice(2.0); // => 4.0\n```\n"})
    assert (site.found, site.verdicts, site.summary("twice")) == ([], ["holds"], "by hand")


def test_a_function_of_one_float_is_plotted(build):
    site = build(
        {"a.glsl": DOUBLE + "float nowhere(float x) { return sqrt(-1.0 - x); }\nint one(int n) { return 1; }"}
    )
    assert site.found == []
    assert ["Graph of" in site.html(name) for name in ("twice", "nowhere", "one")] == [True, False, False]
    assert "gallery/index.html" not in site.files
    site = build({"b.glsl": "float half_of(float x) { return x / 2.0; }"})
    assert site.html("gallery/index").count("Graph of") == 2 and "gallery/index.html" in site.html("index")


def test_a_name_that_a_builtin_has_too_borrows_nothing(build):
    site = build({"a.glsl": "vec2 round(vec2 x) { return floor(x + 0.5); }\n#define mix(a) a"})
    entries = site.export["builtins"]
    assert (len(entries["round"]["overloads"]), entries["mix"]["overloads"]) == (1, [])
    for name in ("round", "mix"):
        assert [word for word in ("<figure", "HLSL", "SPIR-V") if word in site.html(name)] == []


def test_every_command_takes_the_source_of_the_settings(build, cli):
    build(
        {
            "sub/a.glsl": f"/// Doubles.\n///\n/// `twice(x) = x + x`\n{DOUBLE}",
            "refgen.toml": 'source = "shaders"\n',
        }
    )
    for arguments, expected in (
        (["verify"], "1 hold"),
        (["check", "--strict", "shaders/sub/a.glsl"], "1 page"),
        (["show", "twice"], "Doubles."),
        (["export"], '"twice"'),
        (["export", "--format", "man", "-o", "man"], ""),
    ):
        result = cli(*arguments)
        assert (result.returncode, expected in result.stdout) == (0, True), result.stderr
