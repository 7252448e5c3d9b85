"""What to draw for each built-in."""

from typing import Protocol

from refgen.render.figures.catalog import bits, curves, lanes, vectors


class Drawing(Protocol):
    @property
    def caption(self) -> str: ...

    def draw(self) -> str: ...

    def __hash__(self) -> int: ...


DRAWINGS: dict[str, list[Drawing]] = {}
for _entries in (curves.PLOTS, vectors.DIAGRAMS, bits.LAYOUTS, lanes.EXCHANGES, lanes.GRIDS):
    for _name, _drawing in _entries:
        DRAWINGS.setdefault(_name, []).append(_drawing)
