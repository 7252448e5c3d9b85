"""Flow diagrams, flags, block offsets, texel weights and the table of accuracy."""

import random
import re
from itertools import combinations, pairwise

import numpy as np
import pytest
from lxml import etree

from refgen.figures.kinds import KINDS, draw
from refgen.model import Diagnostic
from tests.catalog import CATALOG
from tests.figures.helper import MANUAL_FIGURES, drawn, fence, refusal


def label(*source):
    return etree.fromstring(drawn(fence(*source))).get("aria-label")


def test_the_manual_shows_each_kind_with_a_fence_that_draws():
    assert {figure.words[figure.words[0] == "figure"] for figure in MANUAL_FIGURES if drawn(figure)} == set(
        KINDS
    ) - {"relay", "mask", "quad"}


def boxes_and_arrows(svg):
    """Each box as left, top, right and bottom, and each arrow's corners."""
    root = etree.fromstring(svg)
    boxes = []
    for outline in root.xpath("path[@fill-opacity]/@d"):
        x, y, width, height, _ = map(float, re.findall(r"-?[\d.]+", outline))
        boxes.append((x, y, x + width, y + height))
    lines = root.xpath("path[@fill='none']/@d")[0].split("M")[1:]
    points = [np.array(line.split(), float).reshape(-1, 2).tolist() for line in lines]
    return boxes, [shaft + last[1:] for shaft, last in zip(points[::3], points[1::3], strict=True)]


@pytest.mark.parametrize("seed", range(40))
def test_an_arrow_joins_its_boxes_and_passes_through_none_and_along_no_other(seed):
    chance = random.Random(seed)
    rows = [[f"b{row}{n}" for n in range(chance.randint(1, 3))] for row in range(chance.randint(1, 5))]
    names = [name for row in rows for name in row]
    ends = [chance.choices(range(len(names)), k=2) for _ in range(chance.randint(1, 4))]
    lines = [" | ".join(f"{name}: box" for name in row) for row in rows]
    svg = drawn(fence("figure flow", *lines, *(f"{names[a]} -> {names[b]}" for a, b in ends)))
    boxes, arrows = boxes_and_arrows(svg)
    uprights = []
    for (start, end), corners in zip(ends, arrows, strict=True):
        for (left, top, right, bottom), (x, y) in ((boxes[start], corners[0]), (boxes[end], corners[-1])):
            assert left < x < right
            assert y in (top, bottom)
        for one, other in pairwise(corners):
            (x0, x1), (y0, y1) = map(sorted, zip(one, other, strict=True))
            assert x0 == x1 or y0 == y1
            assert y1 < float(etree.fromstring(svg).get("viewBox").split()[3])
            assert not any(x0 < r and x1 > l and y0 < b and y1 > t for l, t, r, b in boxes)  # noqa: E741
            uprights += [(x0, y0, y1)] * (x0 == x1)
    assert not any(a[0] == b[0] and max(a[1], b[1]) < min(a[2], b[2]) for a, b in combinations(uprights, 2))


def test_a_flow_is_told_in_words():
    said = label("figure flow", "a: Ask", "b green: <Answer>", "a -> b: once", "b -> a")
    assert said == "Flow diagram: from Ask to <Answer> (once); from <Answer> to Ask"


def test_flags_show_their_bits():
    texts = list(etree.fromstring(drawn(fence("figure flags", "1u << 4 // high", "5"))).itertext())
    assert {"1u << 4 = 16", "10000", "high", "00101"} <= set(texts)


def test_each_layout_has_its_own_offsets():
    said = label(
        "figure block",
        "struct S { float a; };",
        "float t;",
        "vec3 v;",
        "float w[2];",
        "S s;",
    )
    assert said.split(". ")[1:] == [
        "In std140, t is at 0, v is at 16, w is at 32, s is at 64",
        "In std430, t is at 0, v is at 16, w is at 28, s is at 36",
        "In scalar, t is at 0, v is at 4, w is at 16, s is at 24",
    ]


@pytest.mark.parametrize(
    ("options", "call", "texels"),
    [
        ("", "texture(image, P)", "(0, 0) of level 0: 0.75; (0, 1) of level 0: 0.25"),
        ("filter=nearest", "texture(image, P)", "(0, 0) of level 0: 1"),
        ("wrap=repeat", "texture(image, P)", "(1, 1) of level 0: 0.125"),
        ("wrap=repeat", "textureGather(image, P)", "(0, 1) of level 0: y; (1, 1) of level 0: x"),
        ("levels=2", "textureLod(image, P, 0.25)", "(0, 0) of level 1: 0.25"),
    ],
)
def test_texels_show_what_the_emulator_takes_from_them(options, call, texels):
    assert label(f"figure texels size=2x2 {options}", "P: vec2(0.0, 0.375)", f"gets: {call}").endswith(texels)


def test_accuracy_comes_from_the_catalog(tmp_path):
    (extra := tmp_path / "extra.def").write_text(
        "[builtins common]\nfloat rough(float x) | 4.60 | - | ulps 7\n"
    )
    table = draw(fence("figure accuracy", "rough, floor", "exp"), [], CATALOG.overlaid(extra))
    assert not isinstance(table, Diagnostic)
    assert [[cell.plain for cell in row.children] for row in table.children[1:]] == [
        ["floor", "Exact, or correctly rounded"],
        ["exp", "3 + 2·|x| ULP"],
        ["rough", "7 ULP"],
    ]


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        (("figure flow", "start: A", "start -> strat"), 2, "did you mean start?"),
        (("figure flow", "a: A", "a: B", "a -> a"), 2, "already"),
        (("figure flow", "just words"), 1, "write boxes"),
        (("figure flow", f"a: A | b: {'W' * 30}", "a -> b"), 1, "no room"),
        (("figure flags", "1.5"), 1, "integer"),
        (("figure block", "float a;", "", "flaot b;"), 3, "flaot"),
        (("figure block", "vec4 a[99];"), 0, "at most 512"),
        (("figure block", "vec4 a[];"), 0, "a size"),
        (("figure block layouts=std150", "vec4 a;"), 0, "std140"),
        (("figure texels", "P: vec2(2)", "gets: texture(image, P)"), 1, "within"),
        (("figure texels", "P: vec2(0)", "gets: texture(imag, P)"), 2, "imag"),
        (("figure texels", "P: vec2(0)", "gets: vec4(0)"), 2, "nothing"),
        (("figure accuracy", "sqrt", "smoothstpe"), 2, "did you mean smoothstep?"),
        (("figure accuracy", "bitCount"), 1, "no overload"),
    ],
)
def test_a_bad_fence_gets_its_line_and_cause(source, line, cause):
    _, found_line, message = refusal(*source)
    assert found_line == line
    assert cause in message
