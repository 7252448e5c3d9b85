"""Any input gives a result or a GlslError with a line in the text: never another exception."""

from contextlib import contextmanager
from pathlib import Path

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.glsl.catalog.types import FLOAT, Basic
from refgen.glsl.emulator import Options, Resources, compile_shader, evaluate, evaluate_any, run_compute
from refgen.glsl.errors import GlslError
from refgen.glsl.run.printing import literal
from refgen.glsl.syntax.parse import parse
from refgen.glsl.syntax.preprocess import preprocess
from refgen.glsl.syntax.tokens import tokenize
from tests.catalog import CATALOG
from tests.glsl.language.test_against_driver import HARNESS

DIRECTIVES = "define undef if ifdef ifndef elif else endif line version extension error"
MACRO_WORDS = "A B f A( f(a,b) a b ( ) ) , ## # defined 0 1 450 es : enable __LINE__ / << ! \\ /* */ //"
WORDS = """( ) [ ] { } . , ; : ? = += ++ - * / % << < == && ! 0 1 2u 1.5 true a b x xyz length int uint
    vec3 mat2 void S struct const in out uniform buffer shared layout if else for while do switch
    case default break continue return discard main abs modf atomicAdd barrier sampler2D
    results gl_WorkGroupID"""
SHADERS = [
    [token.text for token in tokenize(HARNESS.partition("\n")[2] + path.read_text(encoding="utf-8"))]
    for path in sorted(Path(__file__).with_name("shaders").glob("*.glsl"))
]


def phrases(words, most):
    return st.lists(st.sampled_from(words.split()), max_size=most).map(" ".join)


directives = st.builds("#{} {}".format, st.sampled_from(DIRECTIVES.split()), phrases(MACRO_WORDS, 6))
macro_sources = st.lists(directives | phrases(MACRO_WORDS, 8), max_size=8).map("\n".join)
expressions = st.recursive(
    st.sampled_from(["0", "-1", "33u", "2.5", "1e38", "0.5lf", "true", "vec2(1)", "ivec3(-2)", "mat2(3)"]),
    lambda inner: st.one_of(
        st.builds("({} {} {})".format, inner, st.sampled_from([*"+-*/%&<,", "<<", "==", "||"]), inner),
        st.builds("({} ? {} : {})".format, inner, inner, inner),
        st.builds("{}[{}]".format, inner, inner),
        st.builds("({}){}".format, inner, st.sampled_from([".x", ".yx", ".length()", "++"])),
        st.builds(
            "{}({})".format,
            st.sampled_from(
                ["-", "~", "uint", "bvec2", "mat3x2", "float[]", "vec2[2]", "pow", "min", "inverse"]
            ),
            st.lists(inner, max_size=3).map(", ".join),
        ),
    ),
    max_leaves=6,
)


@st.composite
def damaged_shaders(draw):
    tokens = list(draw(st.sampled_from(SHADERS)))
    for _ in range(draw(st.integers(1, 2))):
        at = draw(st.integers(0, len(tokens) - 1))
        tokens[at : at + draw(st.integers(0, 2))] = [draw(phrases(WORDS, 2) | st.sampled_from(tokens))]
    return " ".join(tokens)


@contextmanager
def result_or_diagnostic(source):
    try:
        yield
    except GlslError as error:
        assert error.message
        assert 0 <= error.line <= len(source.splitlines()) + 1


@settings(max_examples=400)
@given(macro_sources | st.text())
def test_preprocessor(source):
    with result_or_diagnostic(source):
        assert all(token.text for token in preprocess(source, CATALOG).tokens)


@settings(max_examples=400)
@given(phrases(WORDS, 20), st.sampled_from(["{}", "void main() {{ {} }}", "float x = {};"]))
def test_parser(words, frame):
    source = frame.format(words)
    with result_or_diagnostic(source):
        assert all(node.line == 1 for node in parse(tokenize(source), CATALOG))


@settings(max_examples=300)
@given(expressions)
def test_expressions(expression):
    with result_or_diagnostic(expression):
        type, data = evaluate_any(expression)
        assert not isinstance(type, Basic) or data.shape == (*type.shape, 1)


@settings(max_examples=150)
@given(damaged_shaders())
def test_damaged_shaders(source):
    with result_or_diagnostic(source):
        resources = Resources(compile_shader(source, "compute"))
        assert run_compute(resources, options=Options(max_steps=3000)).invocations


@given(st.floats(width=32, allow_nan=False, allow_infinity=False))
def test_a_printed_float_reads_back(number):
    data = np.array([number], np.float32)
    assert evaluate(literal(FLOAT, data)).data.tobytes() == data.tobytes()
