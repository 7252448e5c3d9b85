import json
import re
from functools import cache

import pytest

from refgen.checks import check_alone
from refgen.model import Kind, Name, Node, Page, Parameter, Prototype, Variable
from refgen.source import load
from tests.catalog import CATALOG


def prototype(text):
    returns, name, listed = re.fullmatch(r"(.*) (\w+)\((.*)\)", text).groups()
    parameters = []
    for each in filter(None, listed.split(", ")):
        *qualifiers, type, parameter = each.removeprefix("[").removesuffix("]").split()
        parameters.append(Parameter(type, parameter, 8, tuple(qualifiers), each.startswith("[")))
    return Prototype(name, returns, tuple(parameters), 7)


def variable(text):
    declared, _, value = text.partition(" = ")
    *qualifiers, type, name = declared.split()
    return Variable(name, type, 7, tuple(qualifiers), value)


def findings(text, stem=None):
    declared = prototype(text) if text.endswith(")") and " = " not in text else variable(text)
    field = "prototypes" if isinstance(declared, Prototype) else "variables"
    stem = stem or declared.name
    return of_page(Page(stem, "p.xml", 1, stem, "", (Name(stem, 2),), (), **{field: (declared,)}))


def of_page(page):
    found = (each for each in check_alone(page, CATALOG) if each.rule.startswith("prototype/"))
    return [f"{each.line} {each.rule.removeprefix('prototype/')}: {each.message}" for each in found]


@pytest.mark.parametrize(
    "text",
    [
        "genType mix(genType x, genType y, genBType a)",
        "highp genFType frexp(highp genFType x, out highp genIType exp)",
        "bvec lessThan(const in vec a, vec b)",
        "dmat matrixCompMult(dmat x, dmat y)",
        "gvec4 texture(gsampler2D sampler, vec2 P, [float bias])",
        "float textureProj(sampler2DShadow sampler, vec4 P)",
        "gvec4 textureGatherOffsets(gsampler2D sampler, vec2 P, ivec2[4] offsets, [int comp])",
        "uint imageAtomicAdd(coherent gimage2D image, ivec2 P, uint data)",
        "void barrier()",
        "void glDrawArrays(GLenum mode, GLint first, GLsizei count)",
        "in highp vec4 gl_FragCoord",
        "in vec4 gl_Position",
        "attribute vec3 gl_Normal",
        "out float[4] gl_TessLevelOuter",
        "patch in float[] gl_TessLevelInner",
        "out int[(gl_MaxSamples+31)/32] gl_SampleMask",
        "uniform gl_LightSourceParameters[gl_MaxLights] gl_LightSource",
        "const ivec3 gl_MaxComputeWorkGroupSize = ivec3(128, 128, 64)",
        "const int gl_MinProgramTexelOffset = -8",
        "in uvec3 gl_LaunchIDEXT",
    ],
)
def test_a_right_or_foreign_declaration_is_left_alone(text):
    assert findings(text) == []


@pytest.mark.parametrize(
    ("text", "rule", "says"),
    [
        ("gvec4 imageLoad(gimageRect image, ivec2 P)", "unknown-type", "did you mean gimage2DRect?"),
        ("genTyp sin(genType angle)", "unknown-type", "unknown type genTyp"),
        ("int atomicMin(inout int mem, uint data)", "no-such-overload", "atomicMin(inout int mem, int data)"),
        ("genDType sin(genDType angle)", "no-such-overload", "nearest is genFType sin(genFType angle)"),
        ("genType cross(genType x, genType y)", "no-such-overload", "no overload takes (float, float)"),
        ("mat inverse(mat m)", "no-such-overload", "no overload takes (mat2x3)"),
        ("gvec4 texture(gsampler2DRect s, vec2 P, [float bias])", "no-such-overload", "vec2, float)"),
        ("gvec4 textureLod(gsampler2D s, vec2 P, [float lod])", "no-such-overload", "(sampler2D, vec2)"),
        ("vec4 texture2D(gsampler2D sampler, vec2 coord)", "no-such-overload", "(isampler2D, vec2)"),
        ("float imageAtomicAnd(gimage2D image, ivec2 P, float data)", "no-such-overload", "ivec2, float)"),
        ("float texture(sampler2DArrayShadow s, vec4 P, [float b])", "no-such-overload", "vec4, float)"),
        ("vec4 gl_Position()", "no-such-overload", "gl_Position is a variable, not a function"),
        ("genType length(genType x)", "return-type", "it is float length(genFType x)"),
        ("vec4 texture(gsampler2D sampler, vec2 P)", "return-type", "it is gvec4 texture("),
        ("genType modf(genType x, genType i)", "qualifier", "i is an out parameter, not in"),
        ("int atomicOr(out int mem, int data)", "qualifier", "mem is an inout parameter, not out"),
        ("genType abs(uniform genType x)", "qualifier", "x is an in parameter, not uniform"),
        ("in int gl_FrontFacing", "variable-type", "has the type bool, not int"),
        ("out float gl_ClipDistance", "variable-type", "has the type float[], not float"),
        ("out float[3] gl_TessLevelOuter", "variable-type", "has the type float[4], not float[3]"),
        ("in float[] gl_FragCoord", "variable-type", "has the type vec4"),
        ("in vec5 gl_FragCoord", "variable-type", "has the type vec4"),
        ("in float sin", "variable-type", "sin is a function, not a variable"),
        ("in float gl_FragDepth", "variable-qualifier", "is not in: it is out float gl_FragDepth"),
        ("patch in vec3 gl_TessCoord", "variable-qualifier", "is not patch"),
        ("const int gl_MaxDrawBuffers = 9", "limit-value", "at least 8 or, in ESSL, 4, not 9"),
        ("const int gl_ScopeDevice = 0x2", "limit-value", "gl_ScopeDevice is 1, not 0x2"),
    ],
)
def test_a_fault_is_reported_once(text, rule, says):
    (finding,) = findings(text)
    assert finding.startswith(f"7 {rule}: ")
    assert says in finding


def test_a_value_may_be_hexadecimal():
    assert findings("const uint gl_HitKindFrontFacingTriangleEXT = 0xFEU") == []


def test_a_misspelt_name_is_told_from_an_extensions():
    assert findings("genType smothstep(genType a, genType b, genType x)", "smoothstep") == [
        "7 misspelt-name: there is no built-in named smothstep; did you mean smoothstep?"
    ]
    assert "did you mean gl_FragCoord?" in findings("in vec4 gl_Fragcoord", "gl_FragCoord")[0]
    assert findings("out float gl_FragDepthACME", "gl_FragDepth")[0].startswith("7 unknown-name: ")


def test_a_page_that_declares_only_another_builtin():
    assert findings("genType sin(genType angle)", "cos") == [
        "7 other-name: this declares sin, but the page is about cos"
    ]


@pytest.mark.parametrize("family", ["prototype/", "version/"])
def test_the_known_errata_are_reported_at_their_lines(shared, family):
    lines = (shared / "cases/errata.jsonl").read_text(encoding="utf-8").splitlines()
    errata = [case for case in map(json.loads, lines) if case["rule"] == family]
    assert errata
    for case in errata:
        path = shared / "corpora" / case["file"]
        found = check_alone(pages_in(path.parent)[path.stem], CATALOG)
        assert case["line"] in [each.line for each in found if each.rule.startswith(family)], case


@cache
def pages_in(folder):
    return {page.stem: page for page in load(folder, CATALOG).pages}


def test_declarations_in_a_listing_are_checked_at_their_line():
    code = Node(Kind.TEXT, 10, text="out gl_PerVertex {\n  vec4 gl_Position;\n  int gl_PointSize;\n};")
    page = Page("gl_Position", "p.xml", 1, "", "", (), (), synopsis=(Node(Kind.LISTING, 10, (code,)),))
    assert of_page(page) == ["12 variable-type: gl_PointSize has the type float, not int"]
