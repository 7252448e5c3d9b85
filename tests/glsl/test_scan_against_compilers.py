"""A scan fails a shader for a target exactly when that target's compiler does.

Each probe is valid in some version, so all that can be wrong with it is something that a target lacks.
"""

import re

import pytest

from refgen.tools.scan import scan
from tests.catalog import CATALOG
from tests.glsl import glslang
from tests.glsl.catalog.test_against_chromium import CONTEXTS, compile_all, page  # noqa: F401

# Globals, then after `=>` the body of main. `vertex:` picks that stage. IN and OUT suit the version.
PROBES = """
vertex: attribute vec2 corner; =>
varying float glow; =>
in float glow; =>
vertex: out float glow; =>
flat IN float glow; =>
smooth IN float glow; =>
noperspective IN float glow; =>
centroid IN float glow; =>
sample in float glow; =>
in centroid float glow; =>
vertex: invariant OUT float glow; =>
invariant IN float glow; =>
=> precise float x = 1.0;
=> lowp float x = 1.0;
precision lowp int; =>
vertex: IN int count; =>
vertex: OUT int count; =>
vertex: IN float pair[2]; =>
struct S { float x; }; IN S s; =>
struct S { float x[2]; }; IN S s; =>
in Block { float x; } b; =>
uniform Block { float x; } b; =>
buffer Block { float x; } b; =>
layout(std140) uniform Block { float x; }; =>
layout(shared) uniform Block { float x; }; =>
layout(packed) uniform Block { float x; }; =>
layout(std430) uniform Block { float x; }; =>
layout(std430) readonly buffer Block { float x; }; =>
layout(row_major) uniform Block { mat2 x; }; =>
layout(std140) uniform Block { layout(offset = 16) float x; }; =>
layout(std140) uniform Block { layout(align = 16) float x; }; =>
in Block { layout(location = 1) float x; } b; =>
layout(push_constant) uniform Block { float x; }; =>
layout(constant_id = 1) const int N = 2; =>
layout(binding = 1) uniform sampler2D s; =>
layout(location = 1) uniform float x; =>
layout(location = 0) out vec4 paint; =>
layout(location = 0, index = 0) out vec4 paint; =>
layout(location = 1 - 1) out vec4 paint; =>
layout(location = 0) in vec4 tint; =>
layout(location = 0, component = 1) in float tint; =>
vertex: layout(location = 0) in vec4 corner; =>
vertex: layout(location = 0) out vec4 tint; =>
vertex: layout(xfb_offset = 0) out vec4 tint; =>
layout(early_fragment_tests) in; =>
layout(origin_upper_left) in vec4 gl_FragCoord; =>
layout(depth_less) out float gl_FragDepth; =>
layout(binding = 0) uniform highp atomic_uint hits; =>
uniform float x; =>
uniform float x = 1.0; =>
=> uint x;
=> double x;
=> mat2x3 m;
=> mat2x2 m;
=> mat2 m = mat2(mat3(1.0));
=> float x = 1.0f;
=> 1u;
=> 1.0lf;
=> int x = 7 % 2;
=> int x = 1; x <<= 2;
=> int x = ~1;
=> int x = 6 & 3;
=> float x = 1;
=> float x = 1.0; x *= 2;
=> float x = 1.0; bool b = x < 2;
=> float x = 1.0; x = pow(x, 2);
=> float x = 1.0; x = max(x, 0);
=> vec2 x = ivec2(1);
=> uint x = 1;
float f() { return 1; } =>
void f(float x) {} => f(1);
struct S { float x; }; => int i = 1; S s = S(i);
=> int i = 1; switch (i) { case 1: break; }
=> float x = 1.0; vec2 v = x.xx;
=> vec2 v; int n = v.length();
=> float a[2]; int n = a.length();
=> vec2 v = {1.0, 2.0};
=> float a[2] = float[2](1.0, 2.0);
=> float[2] a;
void f(float[2] a) {} =>
struct S { float[2] a; }; =>
float x = 1.0; float y = x++; =>
=> float a[2]; float b[2] = a;
=> float a[2], b[2]; a = b;
=> float a[2], b[2]; bool c = a == b;
struct S { float a[2]; }; => S s, t; s = t;
=> float a[2][2];
float a[]; => a[1] = 1.0;
struct S { float x; }; => S s, t; bool b = true; s = b ? s : t;
=> float a[2], b[2]; bool c = true; a = c ? a : b;
void f() {} => f(), f();
=> float a[2], b[2]; a = (a, b);
=> float x = 1.0; const float y = x;
=> const float y = sin(1.0) * 2.0;
float y = sqrt(2.0); =>
float x = 1.0; float y = x; =>
IN float x; float y = x; =>
float f() { return 1.0; } float y = f(); =>
float sin(int a, int b) { return 0.0; } =>
float round(float x) { return x; } =>
void f(); void f(); =>
=> float my__name;
=> float webgl_name;
=> float LONG;
struct A { int x; }; struct B { A x; }; struct C { B x; }; struct D { C x; }; =>
struct A { int x; }; struct B { A x; }; struct C { B x; }; struct D { C x; }; struct E { D x; }; =>
=> for (int i = 0; i < 4; i++) {}
const int N = 4; => for (float f = float(-N); f != floor(4.5); f += 0.5) {}
=> for (int i = 4; i >= 0; --i) for (int j = 0; j < 2; j -= -1) {}
=> int n = 4; for (int i = 0; i < n; i++) {}
=> for (int i = 0; i < 4; i++) for (int j = i; j < 4; j++) {}
void f(const int n) { for (int i = 0; i < n; i++) {} } =>
=> for (int i = 0; i < int(gl_FragCoord.x); i++) {}
=> for (int i = 0; 4 > i; i++) {}
=> for (int i = 0; i < 4 && i < 3; i++) {}
=> for (int i = 1; i < 4; i *= 2) {}
=> for (int i = 1; i < 4; i = i + 1) {}
=> for (int i = 0, j = 0; i < 4; i++) {}
=> int i; for (i = 0; i < 4; i++) {}
=> for (;;) break;
=> for (int i = 0; i < 4; i++) i += 1;
void f(inout int n) {} => for (int i = 0; i < 4; i++) f(i);
void f(int n) { n++; } => for (int i = 0; i < 4; i++) f(i);
=> for (int i = 0; i < 4; i++) { { int i = 0; i++; } }
=> int i = 0; while (i < 4) i++;
=> do {} while (false);
=> float a[4]; for (int i = 0; i < 2; i++) a[i * 2 + 1] = 0.0;
=> float a[4]; int i = 1; a[i] = 0.0;
=> vec4 v; int i = 1; v[i] = 0.0;
uniform float a[4]; => int i = 1; float x = a[i];
vertex: uniform float a[4]; => int i = 1; float x = a[i];
uniform sampler2D s[2]; void f(sampler2D t) {} => int i = 1; f(s[i]);
uniform sampler2D s[2]; void f(sampler2D t) {} => for (int i = 0; i < 2; i++) f(s[i]);
uniform Block { float x; } b[2]; => int i = 1; float x = b[i].x;
uniform Block { float x[2]; } b; => int i = 1; float x = b.x[i];
out vec4 paint[2]; => int i = 0; paint[i] = vec4(1.0);
""".strip().splitlines()
ALWAYS_KEYWORDS = ("const", "in", "out", "inout", "uniform")

# Where a compiler departs from the specifications: a pattern in the probe, and one for the targets
DEPARTURES = {
    # It does not reserve these.
    r"int (lowp|mediump|highp|precision);": "glsl:1.20",
    r"int [iu]samplerBuffer;": "glsl:1.30",
    r"int image\w+Shadow;": "glsl:(1.[345]0|3.30|4.[01]0)|essl:3.00|webgl1",
    # It reserves these early, or without their extension.
    r"int (active|common|filter|partition);": "glsl:1.[12]0|essl:1.00",
    r"int (\w+coherent|nonprivate|pervertex\w+|tileImageEXT);": "vulkan|.*:.*",
    r"int shared;": "glsl:(1.[45]0|3.30|4.[012]0)|essl:3.00",
    r"int precise;": "essl:3.10",
    r"int [iu]?image2DRect;": "glsl:(1.[345]0|3.30|4.[01]0)|essl:3.[012]0",
    r"__": "essl:1.00",
    # It takes these in a version that lacks them.
    r"index = 0|offset = 16|highp sampler1DArray ": "essl:3.[12]0",
    r"origin_upper_left|b\[i\]\.x": "glsl:1.40",
    r"highp samplerBuffer ": "glsl:1.30",
    # Only spirv-val refuses them.
    r"2DRect\w* handle": "vulkan",
    # It refuses these.
    r"vec2 v; int n = v.length": "essl:3.[12]0",
    r"float round": "vulkan",
    r"invariant IN": "vulkan|glsl:4.[2-6]0",
}


def probes():
    """Those above, each type in a declaration, and each keyword and reserved word as a name."""
    yield from PROBES
    for name in CATALOG.types.keywords:
        if re.fullmatch(r"i?(sampler|image)\w+", name):
            yield f"void f(highp {name} handle) {{}} =>"
    yield from (f"=> int {name};" for name in CATALOG.words.reserved if name not in ALWAYS_KEYWORDS)


def shader(probe, target):
    """Its stage and its source."""
    is_es, is_old = target.language == "essl", target.version < "1.30"
    stage = "vertex" if probe.startswith("vertex:") else "fragment"
    old_input = "attribute" if stage == "vertex" else "varying"
    words = {"IN": old_input if is_old else "in", "OUT": "varying" if is_old else "out", "LONG": "x" * 300}
    text = re.sub("|".join(words), lambda word: words[word[0]], probe.removeprefix("vertex:"))
    if not is_es and is_old:
        text = text.replace("highp ", "")
    declarations, _, body = text.partition("=>")
    version = target.version.replace(".", "") + " es" * (is_es and not is_old)
    precision = "precision highp float;" * is_es
    return stage, f"#version {version}\n{precision}\n{declarations}\nvoid main() {{ {body} }}\n"


def disagreements(tried, name, compiled):
    target, found = CATALOG.target(name), []
    departures = [pattern for pattern, targets in DEPARTURES.items() if re.fullmatch(targets, name)]
    for (probe, (stage, source)), compiles in zip(tried.items(), compiled, strict=True):
        result = scan(source, CATALOG, stage, target)
        if result.fails == compiles and not any(re.search(each, probe) for each in departures):
            found.append(f"{probe} | {[each.reason for each in result.unavailable]}")
    return "\n".join(found)


@pytest.mark.parametrize("name", CONTEXTS)
def test_chromium_agrees(page, name):  # noqa: F811
    target = CATALOG.target(name)
    tried = {probe: shader(probe, target) for probe in probes()}
    compiled, _ = compile_all(page, target, list(tried.values()))
    assert disagreements(tried, name, compiled) == ""


def with_each_version():
    for target in CATALOG.targets.values():
        if not target.own_title:
            yield target.release, shader("=>", target)
    yield "compatibility", ("fragment", "#version 450 compatibility\nvoid main() {}\n")


@pytest.mark.parametrize("name", CONTEXTS)
def test_chromium_takes_the_same_versions(page, name):  # noqa: F811
    tried = dict(with_each_version())
    compiled, _ = compile_all(page, CATALOG.target(name), list(tried.values()))
    assert disagreements(tried, name, compiled) == ""


def test_webgl2_compiles_essl_100_as_chromium_does(page):  # noqa: F811
    # A scan applies all of WebGL 1's rules. Chromium applies WebGL 2's to a name's length and to the comma.
    alike = [probe for probe in PROBES if not re.search(r"LONG|f\(\), f", probe)]
    tried = {probe: shader(probe, CATALOG.target("webgl1")) for probe in alike}
    compiled, _ = compile_all(page, CATALOG.target("webgl2"), list(tried.values()))
    assert disagreements(tried, "webgl2", compiled) == ""


def test_glslang_takes_the_same_versions_for_vulkan(missing_tool):
    glslang.require(missing_tool)
    tried = dict(with_each_version())
    results = glslang.compile_all(glslang.Shader(text, stage, True) for stage, text in tried.values())
    assert disagreements(tried, "vulkan", [result.ok for result in results]) == ""


@pytest.mark.parametrize("name", [name for name in CATALOG.targets if name not in CONTEXTS])
def test_glslang_agrees(missing_tool, name):
    glslang.require(missing_tool)
    target = CATALOG.target(name)
    tried = {probe: shader(probe, target) for probe in probes()}
    results = glslang.compile_all(
        glslang.Shader(text, stage, name == "vulkan") for stage, text in tried.values()
    )
    assert disagreements(tried, name, [result.ok for result in results]) == ""
