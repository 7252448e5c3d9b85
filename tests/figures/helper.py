"""Drawing one fence, and the figures of the bundled pages."""

import re
from functools import cache

from refgen.bundled import PAGES
from refgen.figures.kinds import draw
from refgen.figures.lending import Lenders, borrowed_figures
from refgen.model import Diagnostic, Figure
from refgen.source.reading import opening_figures
from tests.catalog import CATALOG

FENCE_LINE = 10
LENDERS = Lenders()
OUR_FIGURES = [
    figure for path, text in sorted(LENDERS.of(CATALOG.names)) for figure in opening_figures(text, path)
]
MANUAL_FIGURES = [
    Figure("pictures.md", 1, tuple(opening.split()), text)
    for opening, text in re.findall(
        r"markdown\n```(.*)\n([^`]*)```", (PAGES.parent / "docs/pictures.md").read_text(encoding="utf-8")
    )
]


@cache
def drawn(figure):
    result = draw(figure, CATALOG.names, CATALOG)
    assert not isinstance(result, Diagnostic), result
    return result


def fence(opening, *lines):
    return Figure("page.md", FENCE_LINE, tuple(opening.split()), "\n".join(lines))


def borrowed(names):
    return borrowed_figures(names, LENDERS.of(names))


def svg_of(name):
    return drawn(borrowed([name])[0])


def refusal(opening, *lines):
    """The rule, the line inside the fence, and the message."""
    found = draw(fence(opening, *lines), ["own"], CATALOG)
    return found.rule.removeprefix("figure/"), found.line - FENCE_LINE, found.message
