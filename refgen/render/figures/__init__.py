"""Pictures of built-ins as inline SVG. `catalog` says what to draw, and the emulator gives the values."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from refgen.render.figures.catalog import DRAWINGS, Drawing

MAX_FIGURES = 6  # on one page, however many names share it


class Figure(NamedTuple):
    svg: str
    caption: str  # plain text


def figures_for(names: Sequence[str]) -> tuple[Figure, ...]:
    drawings = dict.fromkeys(drawing for name in names for drawing in DRAWINGS.get(name, ()))
    return tuple(map(_figure, list(drawings)[:MAX_FIGURES]))


@cache
def _figure(drawing: Drawing) -> Figure:
    return Figure(drawing.draw(), drawing.caption)
