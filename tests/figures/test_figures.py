import os
import re
import subprocess
import sys

import numpy as np
import pytest
from lxml import etree

from refgen.figures.kinds import draw
from refgen.glsl.run.builtins.registry import PURE
from tests.catalog import CATALOG
from tests.figures.helper import OUR_FIGURES, borrowed, drawn, fence, refusal, svg_of


def root_of(name):
    return etree.fromstring(svg_of(name))


def curve_points(svg):
    """The polylines of a plot's first curve."""
    path = etree.fromstring(svg).xpath("path[@stroke-width='2.4']")[-1]
    return [np.array(part.split(), float).reshape(-1, 2) for part in path.get("d").split("M")[1:]]


def test_each_of_our_figures_can_stand_in_any_page():
    for figure in OUR_FIGURES:
        assert figure.caption.endswith("."), figure
        if isinstance(svg := drawn(figure), str):
            root = etree.fromstring(svg)
            assert (root.tag, root.get("role")) == ("svg", "img")
            assert root.get("viewBox").startswith("0 0 360 ")
            assert root.get("aria-label")
            assert not root.xpath("//@id | //@style | //@class")
            assert not re.search(r"\b(nan|inf)\b", " ".join(root.xpath("//@d | //@x | //@y"))), figure
            for paint in root.xpath("//@fill | //@stroke"):
                assert re.fullmatch(
                    r"none|currentColor|var\(--paper,Canvas\)|var\(--plot-([1-4]|grid|undefined),#\w+\)",
                    paint,
                )
            assert len(svg.encode()) < 8000, figure


def test_steps_are_not_joined():
    steps = curve_points(svg_of("floor"))
    assert len(steps) == 7
    assert all(np.ptp(step[:, 1]) == 0 for step in steps)


def test_the_line_lies_on_the_function_and_stops_at_the_frame():
    (points,) = curve_points(drawn(fence("plot x=-2..2 y=0..1", "x * x")))
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    for at in (points, (points[1:] + points[:-1]) / 2):
        x, y = (at[:, 0] - left) / (right - left) * 2 - 1, (bottom - at[:, 1]) / (bottom - top)
        assert y == pytest.approx(x * x, abs=0.005)


def test_a_figure_follows_the_emulator(monkeypatch):
    right = svg_of("floor")
    monkeypatch.setitem(PURE, "floor", np.ceil)
    assert draw(borrowed(["floor"])[0], ["floor"], CATALOG) != right


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("subgroupExclusiveAdd", "(value) is 0, 3, 4, 8, 9, inactive, 14, 16"),
        ("subgroupShuffleUp", "is undefined, undefined, 10, inactive, 12, undefined, 14, 15"),
        ("subgroupBarrier", "is 17, 16, 15, 14, 13, 12, 11, 10"),
        ("gl_SubgroupLtMask", "0x00, 0x01, 0x03, 0x07, 0x0F, 0x1F, 0x3F, 0x7F"),
        ("dFdxCoarse", "p is 1, 3, 2, 8; dFdxCoarse(p) is 2, 2, 2, 2"),
        ("reflect", "reflect(I, N) = (1.2, 0.9)"),
        ("packUnorm4x8", "packUnorm4x8(v) = 0x003399FF"),
    ],
)
def test_the_label_tells_what_the_picture_shows(name, said):
    assert root_of(name).get("aria-label").endswith(said)


def test_a_bit_layout_prints_the_word_and_each_field():
    texts = list(root_of("packSnorm2x16").itertext())
    assert {f"{0x80012000:032b}", "x = 0.25", "8192", "y = -1", "-32767"} <= set(texts)


def test_every_process_draws_the_same_bytes():
    script = "from tests.figures.helper import *; print(ascii(list(map(drawn, OUR_FIGURES))))"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    other = subprocess.check_output([sys.executable, "-c", script], encoding="ascii", env=environment)
    assert other.strip() == ascii(list(map(drawn, OUR_FIGURES)))


def texts(*source):
    return list(etree.fromstring(drawn(fence(*source))).itertext())


@pytest.mark.parametrize(
    ("ranges", "ticks"),
    [
        ("x=0..100", {"20", "100"}),
        ("x=0..0.01", {"0.002", "0.01"}),
        ("x=-400..400 degrees=x", {"−180", "360"}),
        ("x=0..7 radians=x", {"π/2", "2π"}),
    ],
)
def test_any_range_gets_round_ticks(ranges, ticks):
    assert ticks <= set(texts(f"plot {ranges}", "x"))


def test_a_label_is_text_and_a_colon_is_glsl():
    assert {"<b> & co", "x > 0.0 ? 1 : 2"} <= set(texts("plot x=-1..1", "x // <b> & co", "x > 0.0 ? 1 : 2"))


def test_a_word_of_64_bits_takes_two_rows():
    shown = texts("figure bits", "word: -1.5lf", "52..62: {field}", "28..35: across")
    assert {f"{0xBFF80000:032b}", "0" * 32, "1023"} <= set(shown)
    assert shown.count("across") == 1


@pytest.mark.parametrize(
    ("source", "rule", "line", "cause"),
    [
        (("plot", "x"), "option", 0, "range of x"),
        (("plot x=2..1", "x"), "option", 0, "lower number first"),
        (("plot x=0..1e99", "x"), "option", 0, "too wide"),
        (("plot x=0..1 x=0..2", "x"), "option", 0, "once"),
        (("plot x=0..1 radian=x", "x"), "option", 0, "did you mean radians?"),
        (("plot x=0..1 for=other", "x"), "option", 0, "names nothing"),
        (("plot x=0..1", "> Only a caption."), "invalid", 0, "GLSL expression"),
        (("plot x=0..1", "x", "", "sine(x)"), "invalid", 3, "sine"),
        (("plot x=0..1", "vec2(x)"), "invalid", 1, "vec2"),
        (("plot x=-2..-1", "sqrt(x)"), "invalid", 1, "undefined for every x"),
        (("plot x=0..1 y=5..6", "x"), "invalid", 1, "outside"),
        (("figure", "x"), "option", 0, "the kinds are"),
        (("figure bitz", "word: 1"), "option", 0, "did you mean bits?"),
        (("figure bits", "word: 1u", "30..32"), "invalid", 2, "0 to 31"),
        (("figure bits", "word: vec2(1)"), "invalid", 1, "vec2"),
        (("figure bits", "word: sqrt(-1.0)"), "invalid", 1, "undefined"),
        (("figure bits", "0..3"), "invalid", 1, "under a word"),
        (("figure vectors", "input: 1.0"), "invalid", 1, "vec2 or vec3"),
        (("figure vectors", "arrow: vec2(1)"), "invalid", 1, "input, other"),
        (("figure lanes", "v: 1 2 3", "gets: v"), "invalid", 1, "8 values"),
        (("figure lanes wires=moves", "v: 1 2 3 4 5 6 7 8", "gets: 2u * v"), "invalid", 2, "exactly once"),
        (("figure lanes off=8", "gets: 1"), "option", 0, "not 8"),
        (("figure relay", "value: 1 2 3 4 5 6 7 8", "gets: slots[lane + 1u]"), "invalid", 2, "slots"),
        (("figure mask", "1u"), "invalid", 1, "uvec4"),
        (("figure quad", "p: 1 2", "gets: p"), "invalid", 1, "four numbers"),
    ],
)
def test_a_bad_fence_gets_its_line_and_cause(source, rule, line, cause):
    *place, message = refusal(*source)
    assert place == [rule, line]
    assert cause in message
