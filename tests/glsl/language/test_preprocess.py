import pytest

from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.files import read_shader
from refgen.glsl.syntax.preprocess import preprocess
from tests.catalog import CATALOG


def text_of(source, **defines):
    return " ".join(token.text for token in preprocess(source, CATALOG, defines).tokens)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("#define L __LINE__\n#define f(a, b) a b L __LINE__\nf(L,\n__LINE__\n) L", "3 4 5 5 5"),
        ("#define g(a) a __LINE__\n#define f(a) g(a)\nf(\n__LINE__\n)", "4 5"),
        ("#define f 2\n1.0f f", "1.0f 2"),
        ("#define A B\n#define B A\nA B", "A B"),
        ("#define twice(x) x x\ntwice(twice(a))", "a a a a"),
        ("#define f(x) f(x + 1)\nf(f(0))", "f ( f ( 0 + 1 ) + 1 )"),
        ("#define f(x) [x]\n#define g f\ng\n(1) f + g", "[ 1 ] f + f"),
        ("#define f (x) x\nf(1)", "( x ) x ( 1 )"),
        ("#define f/**/(x) x\nf", "( x ) x"),
        ("#define second(a, b) b\nsecond((1, 2), g(3, 4))", "g ( 3 , 4 )"),
        ("#define none() 1\nnone()", "1"),
        ("#define N 3\n#define join(a, b) a ## b\n#define late(a, b) join(a, b)\njoin(vec, N) late(vec, N)",
         "vecN vec3"),
        ("#define join(a, b, c) x a##b##c\njoin(,,) join(p,,q) join(,1,u)", "x x pq x 1u"),
        ("#define A 1\nA\n#undef A\nA\n#define A 2\n#define A 2\nA", "1 A 2"),
        ("#if 0\n#if 1\na\n#else\nb\n#endif\n#junk 'é\n#elif 2 > 1\nc\n#elif 1 / 0\n#else\nd\n#endif", "c"),
        ("#if defined A || !defined(B) && -7 / 2 == -3 && (1 << 4 | 010) == 0x18\nyes\n#endif", "yes"),
        ("#if defined(N) && 10 / N\nyes\n#endif\n#if UNSET\nno\n#endif", ""),
        ("a // b \\\n c\nd /* e\n#define d */ f\\\ng", "a d fg"),
        ("#\n  #  pragma optimize(off)\n__VERSION__ __LINE__ __FILE__", "110 3 0"),
        ("#version 330\n#line 20 4\n__LINE__ __FILE__ GL_core_profile GL_ES", "20 4 1 GL_ES"),
        ("#version 330\n#line (20 + 1) (1 + 1)\n__LINE__ __FILE__", "21 2"),
        ("#version 100\nGL_ES GL_OES_standard_derivatives GL_ARB_gpu_shader5", "1 1 GL_ARB_gpu_shader5"),
        ("0xE+1 1e+1 1.e-2lf a+++b", "0xE + 1 1e+1 1.e-2lf a ++ + b"),
    ],
)  # fmt: skip
def test_expansion(source, expected):
    assert text_of(source) == expected


def test_a_given_definition_overrides_a_default():
    assert text_of("#ifndef SIZE\n#define SIZE 1\n#endif\nSIZE", SIZE="4 * 2") == "4 * 2"


def test_tokens_keep_the_lines_of_the_file():
    source = "#define pair(a) a \\\n + 1\n/*\n*/ x \\\n y\r\n#line 90\rpair(\nz)"
    lines = [(token.text, token.line) for token in preprocess(source, CATALOG).tokens]
    assert lines == [("x", 4), ("y", 5), ("z", 8), ("+", 7), ("1", 7)]


def test_version_and_extensions():
    result = preprocess(
        "// a comment\n#version 310 es\n#extension A : enable\n#extension B : warn\n#extension A : disable\n"
        "#if 0\n#extension C : enable\n#endif",
        CATALOG,
    )
    assert (result.target.release, result.version_line) == ("ESSL 3.10", 2)
    assert result.extensions == (("A", "enable", 3), ("B", "warn", 4), ("A", "disable", 5))


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("\n#DEFINE X 1", 2, "lower case"),
        ("int x;\n#version 450", 2, "must come before"),
        ("#version 300", 1, "names no version"),
        ("#version 451", 1, "names no version"),
        ("\n#error too  large (N)", 2, r"#error too large \(N\)"),
        ("\n#if 1\n", 2, "no #endif"),
        ("#endif", 1, "no #if"),
        ("#if 1\n#else\n#elif 1\n#endif", 3, "after #else"),
        ("#if 1.5\n#endif", 1, "only with integers"),
        ("\n#if\n#endif", 2, "expected an expression"),
        ("#if 1 % 0\n#endif", 1, "division by zero"),
        ("#version 100\n#if UNSET\n#endif", 2, "not a macro"),
        ("#define A 1\n#define A 2", 2, "already defined"),
        ("#version 100\n#if 1\n#endif X", 3, "cannot follow this #endif"),
        ("#version 100\n#define A a - 1\n#define A a- 1", 3, "already defined"),
        ("#define GL_MINE", 1, "reserved"),
        ("#define f(a, a) a", 1, "distinct names"),
        ("#define f(a,) a", 1, "distinct names"),
        ("#define f(a) a\nf(1, 2)", 2, "takes 1 argument"),
        ("#define f(a) a\nf(1", 2, "never closed"),
        ("#define f(a) a ## +\nf(x)", 2, "not one token"),
        ("#extension A : on", 1, "require, enable"),
        ("x\n/* y", 2, "never closed"),
    ],
)
def test_errors(source, line, cause):
    with pytest.raises(GlslError, match=cause) as caught:
        preprocess(source, CATALOG)
    assert caught.value.line == line


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "latin-1"])
def test_a_file_reads_the_same_in_any_encoding(tmp_path, encoding):
    text = "#version 450\r\n// café\r\nint x;\r\n"
    (path := tmp_path / "a.comp").write_bytes(text.encode(encoding))
    assert read_shader(path) == text


def test_a_binary_file_is_named_as_such(tmp_path):
    (path := tmp_path / "a.spv").write_bytes(b"\x03\x02\x23\x07\x00\x00\x01\x00\x81\xff")
    with pytest.raises(GlslError, match="binary"):
        read_shader(path)
