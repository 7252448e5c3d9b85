import os
import re
import subprocess
import sys

import numpy as np
import pytest
from lxml import etree

from refgen.glsl import table
from refgen.glsl.run.builtins.registry import PURE
from refgen.render.figures import MAX_FIGURES, figures_for
from refgen.render.figures.catalog import DRAWINGS, curves
from refgen.render.figures.curves import Plot
from refgen.render.figures.tracing import trace


def root_of(name):
    return etree.fromstring(figures_for([name])[0].svg)


def curve_points(svg):
    """The polylines of a plot's first curve."""
    path = etree.fromstring(svg).xpath("path[@stroke-width='2.4']")[-1]
    return [np.array(part.split(), float).reshape(-1, 2) for part in path.get("d").split("M")[1:]]


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_figure_can_stand_in_any_page(name):
    assert table.lookup(name)
    for svg, caption in figures_for([name]):
        root = etree.fromstring(svg)
        assert (root.tag, root.get("role")) == ("svg", "img")
        assert root.get("viewBox").startswith("0 0 360 ")
        assert name in root.get("aria-label") or name in "".join(root.itertext())
        assert not root.xpath("//@id | //@style | //@class")
        assert not re.search(r"\b(nan|inf)\b", svg)
        for paint in root.xpath("//@fill | //@stroke"):
            assert re.fullmatch(r"none|currentColor|var\(--plot-([1-4]|grid|undefined),#\w+\)", paint)
        assert len(svg.encode()) < 5000
        assert caption.endswith(".")


def test_every_subgroup_built_in_that_has_a_value_for_each_lane_has_a_picture():
    missing = [name for name in table.names() if "ubgroup" in name and name not in DRAWINGS]
    assert [name for name in missing if "MemoryBarrier" not in name] == ["gl_NumSubgroups", "gl_SubgroupID"]


def test_names_that_share_a_page():
    assert figures_for(["glBindBuffer", "texture"]) == ()
    assert figures_for(["sin", "sin", "cos"]) == figures_for(["sin"]) + figures_for(["cos"])
    assert len(figures_for(list(DRAWINGS))) == MAX_FIGURES


@pytest.mark.parametrize("plot", [plot for _, plot in curves.PLOTS], ids=lambda plot: plot.curves[0])
def test_no_plot_hides_a_jump_between_its_samples(plot):
    for curve in plot.curves:
        for piece in trace(curve.rpartition(": ")[2], plot.across, plot.up).pieces:
            rises = np.abs(np.diff(np.clip(piece[:, 1], *plot.up)))
            assert rises.max(initial=0) < 0.1 * (plot.up[1] - plot.up[0])


def test_steps_are_not_joined():
    steps = curve_points(figures_for(["floor"])[0].svg)
    assert len(steps) == 7
    assert all(np.ptp(step[:, 1]) == 0 for step in steps)


def test_the_line_lies_on_the_function_and_stops_at_the_frame():
    (points,) = curve_points(Plot(("x * x",), (-2, 2), (0, 1), "").draw())
    (left, top), (right, bottom) = points.min(axis=0), points.max(axis=0)
    for at in (points, (points[1:] + points[:-1]) / 2):
        x, y = (at[:, 0] - left) / (right - left) * 2 - 1, (bottom - at[:, 1]) / (bottom - top)
        assert y == pytest.approx(x * x, abs=0.005)


def test_a_figure_follows_the_emulator(monkeypatch):
    plot = DRAWINGS["floor"][0]
    right = plot.draw()
    monkeypatch.setitem(PURE, "floor", np.ceil)
    assert plot.draw() != right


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
    script = "from refgen.render.figures import *; print(ascii([figures_for([name]) for name in DRAWINGS]))"
    environment = os.environ | {"PYTHONHASHSEED": "1"}
    other = subprocess.check_output([sys.executable, "-c", script], encoding="ascii", env=environment)
    assert other.strip() == ascii([figures_for([name]) for name in DRAWINGS])
