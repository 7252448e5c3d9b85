import pickle

import numpy as np
import pytest

import refgen
from refgen.glsl.emulator import evaluate
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.library import LibraryFiles, with_library
from tests.catalog import CATALOG

SHAPES = """#version 450
#include "base/turn.glsl"
struct Disc { vec2 centre; float radius; };
float gain = 3.0;
uniform float clock;

float half_of(float x) { return x / 2.0; }
vec2 half_of(vec2 x) { return x / 2.0; }
int half_of(int x) { return x / 2; }
double third(double x) { return x / 3.0; }
float turns(float angle) { return angle / TURN * SCALE; }
float louder(float x) { return gain * x; }
float split(float x, out float whole, inout int calls) { calls++; whole = floor(x); return x - whole; }
Disc unit_disc() { return Disc(vec2(0), 1.0); }
float edge(Disc disc, vec2 p) { return distance(p, disc.centre) - disc.radius; }
float now() { return clock; }
int samples(sampler2DMS image) { return textureSamples(image); }
vec3 mix(vec3 a, vec3 b) { return mix(a, b, 0.5); }
"""


@pytest.fixture
def shapes(tmp_path):
    (tmp_path / "base").mkdir()
    (tmp_path / "base/turn.glsl").write_text(
        "const float TURN = 8.0;\n#ifndef SCALE\n#define SCALE 1.0\n#endif\n", encoding="utf-8"
    )
    (tmp_path / "shapes.glsl").write_text(SHAPES, encoding="utf-8")
    return tmp_path / "shapes.glsl"


def test_a_call_picks_its_overload(shapes):
    library = refgen.library(shapes)
    assert (library.half_of(3), library.half_of(3.0)) == (1, 1.5)
    assert library.half_of([2.0, 6.0]).tolist() == [1, 3]
    assert library.half_of(3.0).dtype == np.float32
    assert library.third(0.1) == 0.1 / 3
    assert library.louder(2) == 6


def test_outputs_follow_the_result(shapes):
    assert refgen.library(shapes).split(2.25, 7) == (0.25, 2.0, 8)


def test_map_runs_along_the_first_axis(shapes):
    library = refgen.library(shapes)
    assert library.half_of.map([2.0, 4.0, 6.0]).tolist() == [1, 2, 3]
    assert library.half_of.map([[2.0, 4.0], [6.0, 8.0], [0.0, 1.0]]).tolist() == [[1, 2], [3, 4], [0, 0.5]]
    assert [each.tolist() for each in library.split.map([1.5, 2.25], 0)] == [[0.5, 0.25], [1, 2], [1, 1]]
    with pytest.raises(GlslError, match="2 and 3 samples"):
        library.split.map([1.0, 2.0], [1, 2, 3])


def test_defines_reach_the_source(shapes):
    assert refgen.library(shapes).turns(4.0) == 0.5
    assert refgen.library(shapes, defines={"SCALE": "2.0"}).turns(4.0) == 1


def test_mistakes_in_a_call_are_named(shapes):
    library = refgen.library(shapes)
    with pytest.raises(AttributeError, match="did you mean louder"):
        library.loudr  # noqa: B018
    with pytest.raises(GlslError, match=r"no overload matches louder\(vec2\)"):
        library.louder([1.0, 2.0])
    with pytest.raises(NotEmulated, match="now is not emulated: it uses clock"):
        library.now()


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("edge(Disc(vec2(1, 0), 2.0), vec2(4, 4))", [3]),
        ("unit_disc().radius * TURN * SCALE", [8]),
        ("mix(vec3(0), vec3(4))", [2, 2, 2]),
        ("mix(0.0, 4.0, 0.25)", [1]),
    ],
)
def test_glsl_can_use_all_that_it_declares(shapes, expression, expected):
    catalog = pickle.loads(pickle.dumps(with_library(CATALOG, LibraryFiles([shapes]))))
    assert evaluate(expression, catalog=catalog).data.ravel().tolist() == expected


def test_a_header_without_a_guard_counts_once(shapes):
    other = shapes.with_name("other.glsl")
    other.write_text('#include "base/turn.glsl"\nfloat quarter() { return TURN / 4.0; }', encoding="utf-8")
    assert "quarter" in with_library(CATALOG, LibraryFiles([shapes, other, shapes.parent / "base/turn.glsl"]))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nflaot f() { return 1.0; }", r"turn.glsl:2: .*flaot"),
        ("\n\nfloat f() { return vec2(1); }", r"turn.glsl:3: "),
        ("\nfloat f( {", r"turn.glsl:2: "),
        ('\n#include "gone.glsl"', r"turn.glsl:2: gone.glsl was not read"),
        ("\0", r"turn.glsl:1: .*NUL"),
    ],
)
def test_invalid_glsl_gets_its_own_file_and_line(shapes, text, message):
    (shapes.parent / "base/turn.glsl").write_text(text, encoding="utf-8")
    with pytest.raises(GlslError, match=message):
        refgen.library(shapes)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(refgen.RefgenError, match=r"gone.glsl:1: No such file"):
        refgen.library(tmp_path / "gone.glsl")


def test_eval_takes_libraries(cli, shapes):
    result = cli("eval", "--library", shapes, "half_of(-3.0)", "-TURN")
    assert (result.returncode, result.stdout.split()) == (0, ["-1.5", "-8.0"])
    shapes.write_text("\nfloat f() { return x; }", encoding="utf-8")
    result = cli("eval", f"--library={shapes}", "1")
    assert result.returncode == 1
    assert "shapes.glsl:2: error: x is not declared" in result.stderr
