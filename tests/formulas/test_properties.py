"""Whatever a page prints gives verdicts and diagnostics, never an exception."""

import json
from dataclasses import asdict, replace

from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.formulas import verify_page
from refgen.model import Kind, MathML, Node, Status
from tests.catalog import CATALOG
from tests.formulas.pages import page

NAMES = ["mod", "cross", "frexp", "packUnorm4x8", "transpose", "atomicAdd", "gl_LocalInvocationIndex"]
PAGES = {name: page(name, "Nothing.") for name in NAMES}
ATOMS = [
    *"xyvmcfinTe()[]{},;.?:=+-*/<>|&!^_#@§π√∑…·×‖⌊⌋0129\n", "exp", "mem", "result", "0.5", "1e999",
    "0xFFu", "==", "&&", "floor(", "vec3(", "sin", "mod", "if", "for", "return", "float", "genType",
    "out", "/*", ".length()",
]  # fmt: skip
PHRASES = [
    "returns", "is computed as", "i.e.", "if", "otherwise", "it returns", "where", "is less than",
    "and", "or", "is zero", "such that", "The result is undefined if", "component", "of", "the sum of",
    "modulo", ",", ".", ":",
]  # fmt: skip

soup = st.lists(st.sampled_from(ATOMS), max_size=9).map(" ".join) | st.text(max_size=8)
expressions = st.recursive(
    st.sampled_from(["x", "y", "v", "m", "exp", "1", "2.0", "x[i]", "x[0]", "m[j][i]", "x.y", "true"]) | soup,
    lambda inner: (
        st.tuples(inner, st.sampled_from([*"+-*/<·=", "==", "&&", "+ ... +"]), inner).map(" ".join)
        | st.tuples(st.sampled_from(["", "floor", "dot", "vec3", "T", "mod"]), inner).map(
            "{0[0]}({0[1]})".format
        )
    ),
    max_leaves=4,
)
TAGS = ["mrow", "mfrac", "msqrt", "mroot", "msup", "msub", "munderover", "mtable", "mtr", "mtd"]
mathml = st.recursive(
    st.builds(MathML, st.sampled_from(["mi", "mo", "mn", "mtext"]), st.sampled_from(ATOMS) | expressions),
    lambda inner: st.builds(
        MathML, st.sampled_from(TAGS), st.just(""), st.lists(inner, max_size=3).map(tuple)
    ),
    max_leaves=8,
)


def text(words):
    return Node(Kind.TEXT, 2, text=f" {words} ")


def marked(kind, words):
    return Node(kind, 2, (text(words),))


math = mathml.map(lambda element: Node(Kind.MATH, 2, math=MathML("math", children=(element,))))
inline = (
    st.sampled_from(PHRASES).map(text)
    | expressions.map(text)
    | st.builds(marked, st.sampled_from([Kind.CODE, Kind.PARAMETER, Kind.SUPERSCRIPT]), expressions)
    | math
)


def check(name, *blocks):
    original = PAGES[name]
    verdicts, diagnostics = verify_page(
        replace(original, sections=(replace(original.sections[0], body=blocks),)), CATALOG
    )
    for verdict in verdicts:
        assert verdict.line >= 2
        if verdict.status is Status.HOLDS:
            assert verdict.samples >= 10_000
        else:
            assert verdict.reason in [diagnostic.message for diagnostic in diagnostics]
        if verdict.counterexample:
            json.dumps(asdict(verdict.counterexample), allow_nan=False)


FORMS = [
    "{name}(x, y) = {0}", "{name}(x)[i] = {0} if {1}", "{name} = {0}", "{0} == {name}({1})", "{0}",
    "t = {0};\nreturn {1};", "float {name}(float x, float y) {{ {0}; return {1}; }}",
]  # fmt: skip


@settings(max_examples=200)
@given(st.sampled_from(NAMES), st.sampled_from(FORMS), expressions, expressions)
def test_any_listing(name, form, first, second):
    cue = Node(Kind.PARAGRAPH, 2, (text("It is computed as:"),))
    check(name, cue, marked(Kind.LISTING, form.format(first, second, name=name)))


@settings(max_examples=200)
@given(
    st.sampled_from(NAMES), st.sampled_from(["It returns", "It is undefined if", "Take y such that"]), math
)
def test_any_mathematics(name, cue, node):
    check(name, Node(Kind.PARAGRAPH, 2, (text(cue), node)))


@settings(max_examples=200)
@given(st.sampled_from(NAMES), st.lists(inline, max_size=8))
def test_any_prose(name, nodes):
    check(name, Node(Kind.PARAGRAPH, 2, (text("It returns"), *nodes)))


def test_very_long_and_very_deep_formulas_are_refused():
    deep = MathML("mi", "x")
    for _ in range(200):
        deep = MathML("msqrt", children=(deep,))
    check("mod", Node(Kind.PARAGRAPH, 2, (text("It returns"), Node(Kind.MATH, 2, math=deep))))
    for formula in (
        "(" * 900 + "x" + ")" * 900,
        "x" + " · x" * 900,
        "x" + " ? x : x" * 450,
        "x" + " + x" * 20_000,
    ):
        check("mod", marked(Kind.LISTING, f"mod(x, y) = {formula}"))
        check("mod", Node(Kind.PARAGRAPH, 2, (text(f"It returns {formula} · y"),)))
    check(
        "mod", Node(Kind.PARAGRAPH, 2, (text("It returns x" + " if x < y or y < x and x is zero," * 3000),))
    )
