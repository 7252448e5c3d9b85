"""A folder of GLSL, compiled as its files are written."""

import pickle
from pathlib import Path

import pytest

import refgen
from refgen.errors import RefgenError
from refgen.glsl.emulator import evaluate
from refgen.glsl.syntax.includes import Includes
from refgen.pipeline.sources import load
from refgen.tools.scan import scan
from tests.catalog import CATALOG


def function(name, body, formula=None):
    comment = f"/// `{name}(x) = {formula}`\n" if formula else ""
    return f"{comment}float {name}(float x) {{ return {body}; }}\n"


def example(call, value):
    return f"/// ```glsl\n/// float a = {call}; // => {value}\n/// ```\n"


def test_what_a_file_lacks_is_sought_in_the_others(build):
    site = build(
        {
            "a.glsl": function("outer", "inner(Pair(x, GAIN).a) * GAIN + BIAS", "3.0 * (x + 1.0) + 2.0")
            + function("unit", "1.0"),
            "m/b.glsl": function("inner", "x + unit(x)"),
            "z.glsl": "#define GAIN THREE\nconst float BIAS = 2.0;\nstruct Pair { float a, b; };",
            "zz.glsl": "#define THREE 3.0\n"
            + example("inner(vec2(1)).y", 2.0)
            + "vec2 inner(vec2 v) { return vec2(inner(v.x)); }",
        }
    )
    assert (site.found, site.verdicts) == ([], ["holds"])


def test_usage_includes_the_files_that_gave_a_sought_name(build):
    files = {
        "a.glsl": function("outer", "inner(x)"),
        "m/b.glsl": function("inner", "K * x"),
        "k.glsl": "#define K 2.0",
    }
    usage = build(files).text("outer", "usage")
    assert usage.endswith('#include "k.glsl" #include "m/b.glsl" #include "a.glsl"')


def test_an_example_is_not_blamed_for_a_stage_that_the_library_was_not_meant_for(build):
    text = "out float depth;\n/// @example keep(height);\nvoid keep(float z) { depth = z; }"
    assert build({"a.glsl": text}).found == [("a.glsl", 2, "example/unchecked")]


def test_each_file_keeps_its_own_helper(build):
    site = build(
        {
            "a.glsl": function("wrap", "x + 1.0", "x + 1.0") + function("first", "wrap(x)"),
            "b.glsl": function("wrap", "x + 2.0", "x + 2.0")
            + function("second", "wrap(first(x))", "x + 3.0"),
            "c.glsl": function("wrap", "x+1.0"),
        }
    )
    assert (site.found, site.verdicts) == ([], ["holds"] * 3)
    assert set(site.export["pages"]) == {"wrap", "wrap-b", "first", "second"}
    assert 'href="wrap-b.html"' in site.html("second") and 'href="wrap.html"' in site.html("first")


@pytest.mark.parametrize(("other", "found"), [("x + 1.0", []), ("x + 2.0", [("c.glsl", 2, "library/clash")])])
def test_a_sought_name_must_have_one_meaning(build, other, found):
    local = "float shadowed(float wrap) { return wrap; }\n"
    files = {"a.glsl": function("wrap", "x + 1.0"), "b.glsl": function("wrap", other)}
    assert build(files | {"c.glsl": local + function("user", "wrap(x)")}).found == found


def test_two_includes_must_not_define_one_function(build):
    files = {"a.glsl": function("wrap", "x"), "b.glsl": function("wrap", "-x")}
    site = build(files | {"all.glsl": '#include "a.glsl"\n#include "b.glsl"\n'})
    assert site.found == [("b.glsl", 1, "library/invalid")]


def test_glslify_renames_binds_and_finds_packages(build):
    user = (
        "#pragma glslify: lift = require('./parts/up')\n#pragma glslify: down = require(acme-down)\n"
        + function("step1", "10.0 * x")
        + "#pragma glslify: apply = require(../lib/apply, inner=step1)\n"
        + function("all3", "lift(x) + down(x) + apply(x)", "12.0 * x + 0.5")
    )
    site = build(
        {
            "user.glsl": user,
            "parts/up.glsl": function("step1", "1.0")
            + function("up", "x + step1(x)")
            + "#pragma glslify: export(up)",
            "/lib/apply.glsl": function("run", "inner(x)") + "#pragma glslify: export(run)",
            "/node_modules/acme-down/index.glsl": function("f", "x - 0.5") + "#pragma glslify: export(f)",
        }
    )
    assert (site.found, site.verdicts) == ([], ["holds"])
    assert "up = require(./parts/up.glsl)" in site.text("up", "usage")


def test_a_version_holds_for_its_own_file(build):
    body = "#if __VERSION__ == 300\n#define V 3.0\n#else\n#define V 4.0\n#endif\n"
    files = {
        "a.glsl": "// Old.\n#version 300 es\n" + body + function("old", "V", "3.0 + 0.0 * x"),
        "b.glsl": body + function("new", "V * 1", "4.0 + 0.0 * x"),
    }
    site = build(files)
    assert (site.found, site.verdicts) == ([], ["holds"] * 2)
    assert build({"refgen.toml": '[library]\nversion = "300 es"'}).found == [("b.glsl", 7, "library/invalid")]
    with pytest.raises(RefgenError, match=r"refgen.toml:2: '#version 3' names no version"):
        build({"refgen.toml": '[library]\nversion = "3"'})


@pytest.mark.parametrize(
    "broken",
    [
        "float bad(float x) { return x * nothing; }",
        "float bad(float x) { return x; ",
        "float bad(float x) { return x +; }",
        "float bad(float x) { return bad(x); }",
        "const float bad = 1.0",
        '#include "gone.glsl"',
        "#error no",
        "#if 1",
        "}",
    ],
)
def test_a_file_that_does_not_compile_costs_only_its_own_checks(build, broken):
    site = build(
        {
            "a.glsl": f"\n{broken}\n" + function("later", "x", "-x"),
            "b.glsl": function("good", "x", "x"),
            "c.glsl": "float one() { return true; }\nfloat two() { return vec2(0); }",
        }
    )
    assert [each[::2] for each in site.found] == [
        (name, "library/invalid") for name in ("a.glsl", "c.glsl", "c.glsl")
    ]
    assert site.verdicts == ["holds"]
    assert "Not checked. a.glsl does not compile" in site.text("later")
    assert site.export["builtins"]["later"]["targets"] == {}


def test_only_a_word_that_every_version_reserves_is_refused_without_a_version(build):
    old = "/// `f(sample) = sample`\nfloat f(float sample) { return sample; }"
    files = {
        "a.glsl": old,
        "b.glsl": "void g(float input) {}",
        "c.glsl": "#version 450\nvoid h(int sample) {}",
    }
    site = build(files)
    assert site.found == [("b.glsl", 1, "library/invalid"), ("c.glsl", 2, "library/invalid")]
    assert site.verdicts == ["holds"]


def test_a_function_that_only_some_targets_see_is_compiled_as_they_see_it(build):
    text = "#if __VERSION__ < 130\n" + function("cut", "floor(x)", "ceil(x)") + function("bad", "nothing")
    site = build({"a.glsl": text + "#endif"})
    assert site.found == [("a.glsl", 2, "formula/mismatch"), ("a.glsl", 4, "library/invalid")]
    targets = site.export["builtins"]["cut"]["targets"]
    assert [targets[name]["available"] for name in ("webgl1", "webgl2")] == ["yes", "no"]


def test_only_what_calls_a_broken_function_is_unchecked(build):
    user = '#include "a.glsl"\n' + function("calm", "fine(x)", "x") + function("hurt", "bad(x)", "x")
    site = build({"a.glsl": function("bad", "nothing") + function("fine", "x"), "b.glsl": user})
    assert (site.found, site.verdicts) == ([("a.glsl", 1, "library/invalid")], ["holds"])
    assert "Not checked" in site.text("hurt")


def test_a_prototype_is_the_users_unless_a_file_defines_it(build):
    files = {"a.glsl": "/// Yours.\nfloat scene(float x);\n" + function("march", "scene(x)", "x")}
    site = build(files)
    assert (site.verdicts, site.findings.fail(strict=True)) == (["unread"], False)
    assert "Your shader defines it" in site.text("scene")
    site = build({"b.glsl": function("scene", "x")})
    assert (site.verdicts, site.summary("scene")) == (["holds"], "Yours.")


def test_every_file_sees_the_prelude(build):
    files = {"refgen.toml": '[library]\nsources = ["prelude.glsl"]\ndefines = { TWO = "2.0" }'}
    files["/prelude.glsl"] = "#define REAL float\n" + function("lift", "x + TWO")
    site = build(
        files | {"a.glsl": "/// `more(x) = lift(x) + 2.0`\nREAL more(REAL x) { return lift(x) + TWO; }"}
    )
    assert (site.found, site.verdicts, site.names) == ([], ["holds"], {"more"})


def test_missing_lists_what_the_prelude_has_and_no_page_documents(build, cli):
    prelude = "#ifndef P\n#define P\nstruct Lost { int n; };\n/// @private\nvoid secret() {}\n#endif"
    build(
        {"refgen.toml": '[library]\nsources = ["p.glsl"]', "/p.glsl": prelude, "a.glsl": function("f", "x")}
    )
    result = cli("check", "shaders", "--missing", "library", "--strict")
    assert (result.returncode, result.stdout.count("no page")) == (1, 1)
    assert "p.glsl:3: warning structure/missing-page: Lost" in result.stdout


def test_no_file_outside_the_project_is_read(build, tmp_path_factory):
    secret = tmp_path_factory.mktemp("outside") / "secret.glsl"
    secret.write_text(function("secret", "x"))
    path = f"../../{secret.parent.name}/secret.glsl"
    site = build({"a.glsl": f'#include "{path}"\n#pragma glslify: s = require({path})\n'})
    assert site.found == [("a.glsl", 1, "library/invalid"), ("a.glsl", 2, "library/invalid")]
    Path("shaders/link.glsl").symlink_to(secret)
    site = build({})
    assert ("link.glsl", 1, "xml/outside-folder") in site.found and not site.names


USES_SHADER = "uniform float gain;\nuniform sampler2D ramp;\nstruct S { float v; };\n" + function(
    "amp", "S(x * gain).v + texture(ramp, vec2(0)).x + floor(gl_FragCoord.x)"
)


@pytest.mark.parametrize(("stated", "found"), [("3.5", []), ("3.0", [("amp.md", 4, "example/mismatch")])])
def test_an_example_sets_the_uniforms_that_a_function_reads(build, stated, found):
    code = "uniform float gain; // <= 0.5\nuniform sampler2D ramp; // <= 1x1: vec4(2)\n"
    code += f"float a = amp(3.0); // => {stated}"
    assert build({"a.glsl": USES_SHADER, "amp.md": f"```glsl\n{code}\n```\n"}).found == found


LIVE = """```glsl fragment live size=4x4
#version 300 es
precision highp float;
#include "a.glsl"
uniform vec2 resolution;
out vec4 color;
void main() { color = vec4(TINT * shade(1.0), 1); }
```
"""


@pytest.mark.parametrize(("body", "rules"), [("x / resolution.x", []), ("x * 2", ["example/option"])])
def test_a_live_example_takes_the_library_to_the_browser(build, body, rules):
    code = "uniform vec2 resolution;\n#define TINT vec3(0, 1, 0)\n" + function("shade", body)
    site = build({"a.glsl": code, "shade.md": LIVE})
    assert [rule for *_, rule in site.found] == rules
    assert ('data-after="float shade' in site.html("shade")) == (not rules)


BOXES = """struct Span {{ float low, high; }};
struct Box {{ Span across; vec2 corner; }};
/// `width(b) = b.across.high {} b.across.low + b.corner.x`
float width(Box b) {{ return b.across.high - b.across.low + b.corner.x; }}
/// `around(x) = Span(x {} 1.0, x + 1.0)`
Span around(float x) {{ return Span(x - 1.0, x + 1.0); }}
"""


def test_formulas_take_and_give_structs(build):
    assert build({"a.glsl": BOXES.format("-", "-")}).verdicts == ["holds"] * 2
    site = build({"a.glsl": BOXES.format("+", "+")})
    assert site.verdicts == ["fails"] * 2
    first, second = (each.message for each in site.findings.diagnostics)
    assert "b.across.low = " in first and "the page gives .low = " in second


def test_python_passes_structs_and_arrays(tmp_path):
    more = "float wave(float x) { return x; }\nfloat wave(float x, out float y) { y = x; return -x; }\n"
    (tmp_path / "a.glsl").write_text(BOXES.format("-", "-") + more + "int last(int n[2]) { return n[1]; }")
    library = refgen.library(tmp_path / "a.glsl")
    assert library.width({"across": library.around(4.0), "corner": [1, 0]}) == 3
    assert library.width(((1, 5), (0.5, 0))) == library.width("Box(Span(1, 5), vec2(0.5))") == 4.5
    assert library.width.map(({"low": 0, "high": [1.0, 2.0]}, "vec2(0)")).tolist() == [1, 2]
    assert (library.wave(0.5), library.last([3, 4])) == (0.5, 4)
    with pytest.raises(RefgenError, match="needs the members low, high"):
        library.width(({"low": 0}, (0, 0)))
    with pytest.raises(RefgenError, match=r"argument 1\.corner must be vec2"):
        library.width(((0, 0), 1.0))


def test_a_catalog_of_a_folder_can_go_to_another_process(build):
    build({"a.glsl": function("f", "g(x)"), "b.glsl": function("g", "x + 1.0")})
    sources = load(Path("shaders"))
    catalog = pickle.loads(pickle.dumps(sources.catalog)).within(sources.pages[0].key)
    assert (evaluate("f(1.0)", catalog=catalog).data, "g" in catalog) == (2, False)


BODIES = {
    "plain": "return x;",
    "converts": "return x * 2;",
    "bits": "return float(int(x) & 1);",
    "loops": "float s = 0.0; for (int i = 0; i < int(x); i++) s += x; return s;",
    "slopes": "return dFdx(x);",
    "drops": "if (x < 0.0) discard; return x;",
    "votes": "return subgroupAdd(x);",
    "inherits": "return bits(x) + slopes(x);",
    "branches": "\n#if __VERSION__ >= 130\nreturn trunc(x);\n"
    "#elif defined(GL_ES)\nreturn x;\n#else\nreturn 1;\n#endif\n",
    "legacy": "return gl_FragData[0].x;",
    "names": "float sample = x, smooth = 2.0; return sample * smooth;",
}


def test_where_a_function_works_is_what_scan_says_of_a_shader_that_calls_it(build):
    files = {f"{name}.glsl": f"float {name}(float x) {{ {body} }}\n" for name, body in BODIES.items()}
    files["inherits.glsl"] = '#include "bits.glsl"\n#include "slopes.glsl"\n' + files["inherits.glsl"]
    site = build(files)
    entries, seen = site.export["builtins"], set()
    assert site.found == []
    for name in BODIES:
        for title, target in CATALOG.targets.items():
            answer = entries[name]["targets"][title]
            seen.add(answer["available"])

            def compiles(extensions, name=name, target=target):
                shader = (
                    "".join(f"#extension {each} : enable\n" for each in extensions)
                    + f'#include "{name}.glsl"'
                )
                return not scan(
                    shader, CATALOG, "fragment", target, includes=Includes(Path("shaders/_"))
                ).fails

            assert compiles([]) == (answer["available"] == "yes"), (name, title)
            assert compiles(answer["extensions"]) == (answer["available"] != "no"), (name, title)
    assert seen == {"yes", "no", "extension"}
    assert entries["drops"]["stages"] == ["fragment"] and "vertex" in entries["plain"]["stages"]
