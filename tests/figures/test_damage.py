"""However a fence is damaged, it is drawn or reported."""

import random
import re
from dataclasses import replace

import pytest
from lxml import etree

from refgen.figures.kinds import draw
from refgen.model import Diagnostic
from tests.catalog import CATALOG
from tests.figures.helper import MANUAL_FIGURES, OUR_FIGURES

PIECES = [
    "",
    "\n",
    "0",
    "-1",
    "64",
    "1e38",
    "1.0/0.0",
    "true",
    "mat2(1)",
    "vec3(1)",
    "uvec4(1)",
    "x",
    "word",
    "٣",
]
PIECES += [*list(':=|{}();<&"'), "->", "..", "//"]
ONE_OF_EACH = [*{figure.words[:2][figure.words[0] == "figure"]: figure for figure in OUR_FIGURES}.values()]


def damaged(text, chance):
    parts = re.findall(r"[\w.]+|\W", text)
    start = chance.randrange(len(parts))
    parts[start : start + chance.choice([1, 1, 2, 8])] = [chance.choice(PIECES)]
    return "".join(parts)


@pytest.mark.parametrize(
    "figure", ONE_OF_EACH + MANUAL_FIGURES, ids=lambda figure: " ".join(figure.words[:2])
)
def test_a_damaged_fence_gives_a_picture_or_a_finding_inside_it(figure):
    chance = random.Random(1)
    for _ in range(20):
        text = damaged(figure.text.partition("\n>")[0], chance)
        result = draw(replace(figure, text=text), CATALOG.names, CATALOG)
        if isinstance(result, Diagnostic):
            assert 0 <= result.line - figure.line <= text.count("\n") + 1, text
        elif isinstance(result, str):
            assert not re.search("nan|inf", " ".join(etree.fromstring(result).xpath("//@d | //@y"))), text
