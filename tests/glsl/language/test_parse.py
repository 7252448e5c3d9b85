import pytest

from refgen.glsl import syntax
from refgen.glsl.errors import GlslError
from refgen.glsl.syntax.parse import parse, parse_expression, parse_statements
from refgen.glsl.syntax.tokens import tokenize
from tests.catalog import CATALOG


def bracketed(node):
    if isinstance(node, syntax.Identifier):
        return node.name
    label = getattr(node, "operator", None) or getattr(node, "name", type(node).__name__)
    return f"({' '.join([label, *map(bracketed, syntax.children(node))])})"


@pytest.mark.parametrize(
    ("text", "tree"),
    [
        ("(a)+(b)*c", "(+ a (* b c))"),
        ("a - b - c / d % e", "(- (- a b) (% (/ c d) e))"),
        ("a || b ^^ c && d | e ^ f & g == h < i << j",
         "(|| a (^^ b (&& c (| d (^ e (& f (== g (< h (<< i j)))))))))"),
        ("a = b += c, d", "(, (= a (+= b c)) d)"),
        ("a ? b, c : d ? e : f = g", "(Conditional a (, b c) (Conditional d e (= f g)))"),
        ("-a[b].c++", "(- (++ (c (Subscript a b))))"),
        ("a[b[c]](d)[e].length()", "(Length (Subscript (a d (Subscript b c)) e))"),
    ],
)  # fmt: skip
def test_precedence(text, tree):
    assert bracketed(parse_expression(tokenize(text), CATALOG)) == tree


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        ("layout(triangles, invocations = 2 * 3) in;", syntax.QualifierStatement),
        ("invariant gl_Position, color;", syntax.QualifierStatement),
        ("precision mediump sampler2DArray;", syntax.Precision),
        ("in gl_PerVertex { vec4 gl_Position; } gl_in[];", syntax.InterfaceBlock),
        ("layout(shared) buffer B { layout(row_major) readonly mat2 a, b[][2]; };", syntax.InterfaceBlock),
        ("patch out float levels[4];", syntax.VariableDeclaration),
        ("uniform struct Light { highp vec3 at; } lights[2];", syntax.VariableDeclaration),
        ("subroutine uniform Kind chosen[3];", syntax.VariableDeclaration),
        ("layout(location = 0) rayPayloadInEXT vec3 hit;", syntax.VariableDeclaration),
        ("const float[2][] table = {{1., .2e1}, {3E0f, 4}};", syntax.VariableDeclaration),
        ("subroutine(Kind, Other) vec3[2] f(const in float[2], out S s[2]) { }", syntax.FunctionDeclaration),
        ("void f() { [[unroll]] for (;;) chosen[1](); debugPrintfEXT(\"%d\", 1ul); }",
         syntax.FunctionDeclaration),
        ("coopmat<float, SCOPE, 8, 8, USE> sum = coopmat<float, SCOPE, 8, 8, USE>(0);",
         syntax.VariableDeclaration),
        ("S[2] pair;", syntax.VariableDeclaration),
        ("pair[2] = s;", syntax.ExpressionStatement),
        ("sample += buffer[shared].layout;", syntax.ExpressionStatement),
        ("float[2](1, 2)[0];", syntax.ExpressionStatement),
    ],
)  # fmt: skip
def test_forms(text, kind):
    assert [type(node) for node in parse_statements(tokenize(text), CATALOG)] == [kind]


def test_else_belongs_to_the_nearest_if():
    (outer,) = parse_statements(tokenize("if (a) if (b) c; else d;"), CATALOG)
    assert outer.otherwise is None
    assert outer.then.otherwise.expression.name == "d"


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("void main() {\n  int x = 1\n  int y;\n}", 2, "expected ';', found 'int'"),
        ("void main() {\n  if (true) {\n}", 1, "never closed"),
        ("void main() {}\n}", 2, "expected a type"),
        ("void main() {\n  x = 1 +;\n}", 2, "expected an expression"),
        ("float\u00a0x;", 1, r"'\\xa0' is not part of GLSL"),
    ],
)
def test_errors(source, line, cause):
    with pytest.raises(GlslError, match=cause) as caught:
        parse(tokenize(source), CATALOG)
    assert caught.value.line == line
