"""What is valid GLSL, and what the message says when it is not. glslang must give the same verdicts."""

import pytest

from refgen.glsl.emulator import compile_shader
from refgen.glsl.errors import GlslError, NotEmulated
from tests.glsl import glslang
from tests.glsl.glslang import Shader
from tests.glsl.language.helpers import compute_source


def statements(body, declarations=""):
    return Shader(compute_source(body, declarations), "compute"), 5


def declarations(text, body=""):
    return Shader(compute_source(body, text), "compute"), 3


def versioned(version, text, stage="fragment", extension=""):
    directive = f"#extension {extension} : enable" if extension else ""
    main = "" if "main" in text else "void main() {}"
    return Shader(f"#version {version}\n{directive}\nprecision highp int; {text}\n{main}\n", stage), 3


def legacy(version, text, stage="fragment"):
    return Shader(f"#version {version}\n\n{text}\n", stage), 3


VALID = [
    statements("mediump float; highp int;"),
    statements("float x = 1, y = x * 2u; double z = y; uint u = -1; vec2 v = ivec2(1);"),
    statements("int x = 1; { int x = x + 1; } for (int x = 0; x < 2; x++) {} do { int x; } while (false);"),
    statements("float a[2][3]; float[3] b[2] = a; float c[] = float[](1, 2); int d[c.length() + 1];"),
    statements("const int n = int(sqrt(9.0)) * ivec2(2, 1).y; float a[n]; a[2] = 1.0; const float f = a[0];"),
    statements("struct S { int a; } s = S(1), t; t = s; bool same = s == t; struct { int b; } u; u.b++;"),
    statements("vec4 v; v.xy.yx = vec2(1); v.wzyx[1] = 2.0; (v).x = 1.0; float f = 1.0.x + v.length();"),
    statements("mat2x3 m = {{1, 2, 3}, vec3(4),}; vec2 v = vec3(1) * m; v *= mat2(1); float f = float(m);"),
    statements("switch (id) { case 1: default: break; } switch (1) {} if (true) ; else int unused;"),
    statements("float sin = 1.0; int max = min(1, 2);"),
    statements("float x = max(1u, 2) + pow(2, 3) + clamp(0.5, 0, 1); double whole; modf(1.5lf, whole);"),
    statements("true ? barrier() : barrier(); uvec2 v = uvec2(1) << ivec2(2); int i = 1 >> 1u;"),
    statements("float f = sin(S(1).a);", "struct S { int a; }; float sin(int x) { return sin(1.0 * x); }"),
    declarations("float f(float); float f(in float x) { return 1; } void g(void); ;", "f(1);"),
    declarations("uniform float u = 2.0; float global = u * 2.0; shared uint s[gl_WorkGroupSize.x * 2];"),
    declarations("layout(std430) buffer; layout(binding = 1) buffer B { int x; } b[2];", "b.length();"),
    declarations("writeonly buffer B { int x[]; };", "x[0] = x.length();"),
    declarations("layout(binding = 1) writeonly uniform image2D i;", "imageStore(i, imageSize(i), vec4(0));"),
    legacy(110, "varying vec2 uv; uniform sampler2D s; void main() { gl_FragColor = texture2D(s, uv); }"),
    legacy(120, "void main() { float sample = 1, buffer, shared, uint; sample *= 2; gl_FragData[1].x = 1; }"),
    legacy(100, "attribute vec4 p; varying lowp vec4 c; invariant c; void main() { c = p; }", "vertex"),
    versioned("450 compatibility", "void main() { gl_FragColor = gl_Color; }"),
    versioned(100, "void main() { highp float d = dFdx(1.0); }", extension="GL_OES_standard_derivatives"),
    versioned(450, "void main() { subgroupElect(); }", extension="GL_KHR_shader_subgroup_vote"),
    versioned(420, "layout(origin_upper_left) in vec4 gl_FragCoord; out float gl_FragDepth;"),
    versioned(410, "out gl_PerVertex { vec4 gl_Position; }; invariant gl_Position;", "vertex"),
    versioned("300 es", "flat in int i; layout(std140) uniform U { highp mat4 m; }; out lowp vec4 c;"),
]  # fmt: skip

INVALID = [
    (statements("float x = y;"), "y is not declared"),
    (statements("smothstep(0.0, 1.0, 0.5);"), "did you mean smoothstep"),
    (statements("int x = 1.5;"), "must be int, not float"),
    (statements("int x = 1u;"), "must be int, not uint"),
    (statements("float x = 1.0lf;"), "must be float, not double"),
    (statements("int x; x += 1.0;"), "does not fit in int"),
    (statements("float x; x *= vec2(1);"), "does not fit in float"),
    (statements("int x; float x;"), "already declared"),
    (statements("for (int i = 0; i < 1; i++) { int i; }"), "already declared"),
    (statements("{ int x; } x = 1;"), "x is not declared"),
    (statements("int gl_Mine;"), "reserved"),
    (statements("int input;"), "reserved word"),
    (statements("void x;"), "cannot be void"),
    (statements("vec5 x;"), "vec5 is not a type"),
    (statements("const int x;"), "needs a value"),
    (statements("const int x = 1; x = 2;"), "cannot be written"),
    (statements("const uint x = id; x++;"), "x is const"),
    (statements("gl_LocalInvocationID.x = 1u;"), "is an input"),
    (statements("(id + 1u) = 2u;"), "not an l-value"),
    (statements("(true ? id : id) = 2u;"), "not an l-value"),
    (statements("id++++;"), "not an l-value"),
    (statements("vec2 v; v.xx = vec2(1);"), "repeats a component"),
    (statements("vec2(1).z;"), "no component z"),
    (statements("vec4(1).xg;"), "not a swizzle"),
    (statements("mat2(1).x;"), "has no member x"),
    (statements("vec2(1)[2];"), "out of bounds"),
    (statements("result[-1];"), "out of bounds"),
    (statements("result[1.0];"), "must be int or uint"),
    (statements("id[0];"), "cannot be indexed"),
    (statements("uint copy[2] = result;"), "no fixed size"),
    (statements("vec3(1, 2);"), "needs 3 components"),
    (statements("vec2(1, 2, 3);"), "too many arguments"),
    (statements("mat3(mat2(1), 1, 2, 3, 4, 5);"), "no other argument"),
    (statements("float[3](1, 2);"), "needs 3 elements"),
    (statements("struct S { int a; }; S(1.0);"), "must be int, not float"),
    (statements("struct S { int a; }; S(1).b;"), "no member b"),
    (statements("struct S { int a; }; struct T { int a; }; S s = T(1);"), "must be S, not T"),
    (statements("vec2 v = {1, 2, 3};"), "needs 2 items"),
    (statements("float a[id];"), "constant integer"),
    (statements("float a[0];"), "must be positive"),
    (statements("vec2(1) + vec3(1);"), "sizes do not match"),
    (statements("mat2x3(1) * mat2x3(1);"), "sizes do not match"),
    (statements("mat2(1) + vec2(1);"), "sizes do not match"),
    (statements("1.0 % 2.0;"), "use mod"),
    (statements("1 << ivec2(1);"), "does not take int and ivec2"),
    (statements("true + true;"), "does not take bool"),
    (statements("1 && 2;"), "two bools"),
    (statements("!bvec2(true);"), "use not"),
    (statements("~1.0;"), "does not take float"),
    (statements("vec2(1) < vec2(2);"), "lessThan"),
    (statements("true ? 1 : vec2(1);"), "cannot choose"),
    (statements("if (id) {}"), "must be bool"),
    (statements("break;"), "inside a loop or a switch"),
    (statements("switch (id) { case 0u: continue; }"), "inside a loop"),
    (statements("discard;"), "only in the fragment stage"),
    (statements("return 1;"), "takes no value"),
    (statements("switch (1.0) { default: break; }"), "needs an int or a uint"),
    (statements("switch (id) { case 1u: case 1u: break; }"), "already has this label"),
    (statements("switch (id) { id++; case 1u: break; }"), "must follow a case"),
    (statements("switch (id) { case id: break; }"), "constant integer"),
    (statements("case 1: ;"), "directly inside a switch"),
    (statements("mix(vec2(1), vec3(1), 0.5);"), r"nearest are:\n  mix\(vec[23] x"),
    (statements("modf(1.5, 2.0);"), "not an l-value"),
    (statements("float sin = 1.0; sin(2.0);"), "not a function"),
    (statements("uint mine; atomicAdd(mine, 1u);"), "buffer or shared"),
    (statements("dFdx(1.0);"), "not in compute shaders"),
    (statements("gl_FragCoord;"), "not in compute shaders"),
    (statements("subgroupAdd(1);"), "#extension GL_KHR_shader_subgroup_arithmetic"),
    (statements("shared int x;"), "cannot be shared"),
    (statements("sampler2D s;"), "uniform or a parameter"),
    (statements("float x = 1f;"), "1f is not a number"),
    (statements("int x = 09;"), "not a number"),
    (statements("int x = 4294967296;"), "does not fit in 32 bits"),
    (statements("int x = 1 $ 2;"), "not part of GLSL"),
    (statements("int x = (1;"), r"expected '\)'"),
    (statements("f(1, 1);", "void f(float a, int b) {} void f(int a, float b) {}"), "ambiguous"),
    (statements("float x; f(x);", "void f(inout double x) {}"), "no overload"),
    (statements("u = 1.0;", "uniform float u;"), "is a uniform"),
    (statements("x = 1;", "uniform U { int x; };"), "is a uniform"),
    (statements("b.x = 1;", "readonly buffer B { int x; } b;"), "readonly"),
    (statements("imageLoad(i, ivec2(0));", "layout(r32f) writeonly uniform image2D i;"), "writeonly"),
    (statements("textureOffset(s, vec2(0), ivec2(id));", "uniform sampler2D s;"), "constant expression"),
    (declarations("int f() { }"), "has no return"),
    (declarations("int f() { return; }"), "needs a value"),
    (declarations("void f() {} void f() {}"), "already defined"),
    (declarations("void f(); int f() { return 1; }"), "another result"),
    (declarations("void f(int x) { int x; }"), "already declared"),
    (declarations("void f(const out int x) {}"), "cannot be out"),
    (declarations("void f(int x[]) {}"), "needs a size"),
    (declarations("void f() { g(); } void g() {}"), "g is not declared"),
    (declarations("uniform int u; const int c = u;"), "constant expression"),
    (declarations("shared int s = 1;"), "initial value"),
    (declarations("inout int x;"), "only a parameter"),
    (declarations("buffer int b;"), "inside a block"),
    (declarations("in float x;"), "no in or out"),
    (declarations("uniform U { sampler2D s; };"), "cannot hold"),
    (declarations("layout(std430) uniform U { int x; };"), "std430 is for buffers"),
    (declarations("layout(std430) buffer B { layout(offset = 4) vec2 v; };"), "multiple of 8"),
    (declarations("layout(std430) buffer B { vec4 v; layout(offset = 8) int i; };"), "lies within"),
    (declarations("layout(std430, align = 12) buffer B { int i; };"), "power of two"),
    (declarations("layout(bindings = 1) buffer B { int i; };"), "not a layout qualifier"),
    (declarations("layout(rgba8) uniform uimage2D i;"), "does not suit"),
    (declarations("uniform image2D i;"), "needs a format"),
    (declarations("uniform atomic_uint c;"), "needs layout"),
    (declarations("layout(local_size_x = 4) in;"), "already declared"),
    (legacy(110, "void main() { float x = 1; }"), "must be float"),
    (legacy(120, "void main() { int x = 5 % 2; }"), "needs GLSL 1.30"),
    (legacy(100, "void main() { highp float x = round(1.5); }"), "needs ESSL 3.00"),
    (legacy(100, "in highp float x; void main() {}"), "needs ESSL 3.00"),
    (legacy(100, "void main() { highp float d = dFdx(1.0); }"), "GL_OES_standard_derivatives"),
    (versioned(330, "uint x = 1;"), "must be uint"),
    (versioned(330, "double x;"), "needs GLSL 4.00"),
    (versioned(330, "vec2 v = {1.0, 2.0};"), "needs GLSL 4.20"),
    (versioned(330, "in int i;"), "must be flat"),
    (versioned("300 es", "float x;"), "no default precision"),
    (versioned("300 es", "highp float x = 1.0 + 1;"), "does not convert"),
    (versioned("300 es", "varying highp float x;"), "removed in 3.00"),
    (versioned("300 es", "void main() { gl_FragColor = vec4(1); }"), "use an out vec4"),
    (versioned("300 es", "int abs(bool x) { return 1; }"), "overloading a built-in"),
    (versioned("300 es", "int a[2][2];"), "needs ESSL 3.10"),
    (versioned("300 es", "highp out vec4 c;"), "highp before out is not in ESSL 3.00"),
    (versioned("300 es", "int resource;"), "reserved word"),
    (versioned("300 es", "invariant in highp float x;"), "an invariant input"),
    (versioned("300 es", "out highp mat2 m;"), "cannot be mat2"),
    (versioned("300 es", "out int i;", "vertex"), "must be flat"),
    (versioned("300 es", "in float a[2];", "vertex"), "an array as an input"),
    (versioned("300 es", "void main() { switch (1) { case 1: } }"), "ends in a label"),
    (versioned(100, "void f(); void f();"), "a repeated prototype"),
    (versioned(100, "highp float x = 1.0f;"), "a suffix on a number"),
    (versioned(450, "void f(const int x); void f(int x) {}"), "other qualifiers"),
]  # fmt: skip
# The specification forbids these, but glslang compiles them.
MISSED_BY_GLSLANG = [
    ((Shader("#version 300 es\nint x;\n#extension all : warn", "vertex"), 3), "before all declarations"),
    (legacy(110, "void main() { gl_FragColor = gl_FragData[0] = vec4(1); }"), "cannot write both"),
    (statements("struct S { int a, a; };"), "already a member"),
    (statements("x += 1;", "buffer B { writeonly int x; };"), "writeonly"),
    (declarations("int f(); int g() { return f(); } int f() { return g(); }", "f();"), "recursion"),
    (declarations("buffer B { int open[2][]; };"), "needs a size"),
]


def label(case):
    shader, line = case
    return shader.source.splitlines()[line - 1][:60]


@pytest.mark.parametrize("case", VALID, ids=label)
def test_valid_glsl_is_accepted(case):
    shader, _ = case
    assert compile_shader(shader.source, shader.stage).body.statements


@pytest.mark.parametrize(
    ("case", "cause"),
    INVALID + MISSED_BY_GLSLANG,
    ids=lambda value: label(value) if isinstance(value, tuple) else "",
)
def test_invalid_glsl_is_refused_with_its_line_and_cause(case, cause):
    shader, line = case
    with pytest.raises(GlslError, match=cause) as caught:
        compile_shader(shader.source, shader.stage)
    assert (type(caught.value), caught.value.line) == (GlslError, line)


def test_glslang_gives_the_same_verdicts(missing_tool):
    glslang.require(missing_tool)
    cases = [*VALID, *(case for case, _ in INVALID)]
    results = glslang.compile_all(shader for shader, _ in cases)
    differing = [(label(c), r.errors) for c, r in zip(cases, results, strict=True) if r.ok != (c in VALID)]
    assert differing == []


@pytest.mark.parametrize(
    ("case", "feature"),
    [
        (declarations("subroutine void kind();"), "subroutines"),
        (statements("texelFetch(s, ivec2(0), 1);", "uniform sampler2DMS s;"), "sampler2DMS"),
        (statements("b[id].x;", "buffer B { int x; } b[2];"), "array of blocks"),
        (declarations("#extension GL_NV_shader_atomic_float : require"), "GL_NV_shader_atomic_float"),
        (declarations('#include "noise.glsl"'), "#include"),
        (versioned(400, "in float a[]; void main() { a[0]; }", "geometry"), "a has no stated size"),
    ],
)
def test_what_is_not_emulated_is_refused_by_name(case, feature):
    shader, line = case
    with pytest.raises(NotEmulated, match=feature) as caught:
        compile_shader(shader.source, shader.stage)
    assert caught.value.line == line


def test_an_extension_holds_from_its_line_until_it_is_disabled():
    use, directive = (
        "uint f() { return subgroupAdd(1u); }\n",
        "#extension GL_KHR_shader_subgroup_arithmetic : ",
    )
    assert compile_shader(compute_source("", f"{directive}enable\n{use}{directive}disable"), "compute").body
    with pytest.raises(GlslError, match="subgroupAdd is not in GLSL"):
        compile_shader(compute_source("", f"{use}{directive}enable"), "compute")


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("#version 450\nlayout(local_size_x = 1) in;", "main is not defined"),
        ("#version 450\nvoid main() {}", "needs 'layout"),
        ("#version 330\nvoid main() {}", "compute stage is not in GLSL 3.30"),
        ("void f();\nvoid main() { f(); }", "never defined"),
        ("", "main is not defined"),
    ],
)
def test_what_a_linker_would_refuse(source, cause):
    with pytest.raises(GlslError, match=cause):
        compile_shader(source, "compute")
