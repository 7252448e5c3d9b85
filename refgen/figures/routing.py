"""Where the arrows of a flow diagram run, from left to right. Heights are settled when it is drawn."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from refgen.figures import svg

CHANNEL = 8  # between lines that run side by side
_BETWEEN_BOXES = 10


class Slot(NamedTuple):
    """The place of a box."""

    row: int
    column: int
    columns: int  # in its row

    @property
    def middle(self) -> float:
        """As a share of the width."""
        return (self.column + 0.5) / self.columns

    def span(self, edges: tuple[float, float]) -> tuple[float, float]:
        pitch = (edges[1] - edges[0] + _BETWEEN_BOXES) / self.columns
        left = edges[0] + pitch * self.column
        return left, left + pitch - _BETWEEN_BOXES


@dataclass(eq=False)
class Stem:
    """The upright end of a stretch. It meets a box or, with no slot, runs on down the side."""

    slot: Slot | None
    rises: bool  # it goes from the bend to the row above
    x: float


@dataclass(frozen=True, eq=False)
class Stretch:
    """The part of an arrow in the gap below one row: two stems, and a level line between them."""

    gap: int
    stems: tuple[Stem, Stem]

    @property
    def length(self) -> float:
        return abs(self.stems[0].x - self.stems[1].x)

    def crossings(self, lower: "Stretch") -> int:
        """How often the two cross if this one bends first."""

        def through(stretch: Stretch, other: Stretch, rising: bool) -> int:
            low, high = sorted(stem.x for stem in stretch.stems)
            return sum(low < stem.x < high for stem in other.stems if stem.rises == rising)

        return through(self, lower, True) + through(lower, self, False)


class Routes(NamedTuple):
    paths: list[list[Stretch]]  # for each arrow: one stretch, or two with a channel between them
    edges: tuple[float, float]  # of the rows, inside the channels

    def in_gap(self, gap: int) -> list[Stretch]:
        """From the top down, in an order that makes few crossings."""
        here = [stretch for path in self.paths for stretch in path if stretch.gap == gap]
        return sorted(here, key=lambda a: sum(a.crossings(b) - b.crossings(a) for b in here))


def route(arrows: Sequence[tuple[Slot, Slot]]) -> Routes:
    """An arrow that passes a row goes round by the nearer side, the shorter ones innermost."""
    channels: dict[int, float] = {}
    left, right = 1.0, svg.WIDTH - 1.0
    lengths = {number: abs(start.row - end.row) for number, (start, end) in enumerate(arrows)}
    for number in sorted((n for n in lengths if lengths[n] > 1), key=lambda n: -lengths[n]):
        start, end = arrows[number]
        lean = round(start.middle + end.middle - 1, 6) or end.row - start.row
        if lean < 0:
            channels[number], left = left, left + CHANNEL
        else:
            channels[number], right = right, right - CHANNEL
    paths = [_path(*arrow, channels.get(number)) for number, arrow in enumerate(arrows)]
    stretches = [stretch for path in paths for stretch in path]
    _spread_stems(stretches, (left, right))
    for gap in {stretch.gap for stretch in stretches}:
        _settle_stems([stretch for stretch in stretches if stretch.gap == gap], (left, right))
    return Routes(paths, (left, right))


def _path(start: Slot, end: Slot, channel: float | None) -> list[Stretch]:
    downward, level = start.row <= end.row, start.row == end.row
    first = Stem(start, downward, svg.WIDTH * start.middle)
    last = Stem(end, level or not downward, svg.WIDTH * end.middle)
    if channel is None:
        return [Stretch(min(start.row, end.row), (first, last))]
    return [
        Stretch(start.row - (not first.rises), (first, Stem(None, last.rises, channel))),
        Stretch(end.row - (not last.rises), (Stem(None, first.rises, channel), last)),
    ]


def _spread_stems(stretches: list[Stretch], edges: tuple[float, float]) -> None:
    """Share out each side of a box among its stems, in the order of where they lead."""
    sides: dict[tuple[Slot, bool], list[tuple[float, Stem]]] = defaultdict(list)
    for stretch in stretches:
        for stem, other in (stretch.stems, stretch.stems[::-1]):
            if stem.slot:
                sides[stem.slot, stem.rises].append((other.x, stem))
    for (slot, _), stems in sides.items():
        left, right = slot.span(edges)
        for number, (_, stem) in enumerate(sorted(stems, key=lambda pair: pair[0])):
            stem.x = round(left + (right - left) * (number + 0.5) / len(stems))


def _settle_stems(stretches: list[Stretch], edges: tuple[float, float]) -> None:
    """Make straight the arrows that can be, then move the other stems clear of them and of each other."""
    taken: list[float] = []

    def is_free(x: float) -> bool:
        return all(abs(x - other) >= 2 * CHANNEL for other in taken)

    bent = []
    for stretch in stretches:
        first, last = stretch.stems
        if (x := _straight_place(stretch, edges)) is not None and is_free(x):
            first.x = last.x = x
            taken.append(x)
        else:
            bent += [(first, last), (last, first)]
    straight = list(taken)
    for stem, other in bent:
        if stem.slot:
            left, right = stem.slot.span(edges)
            places = filter(is_free, range(round(left) + CHANNEL, round(right) - CHANNEL))
            costs = {x: (sum((x < s) != (other.x < s) for s in straight), abs(x - stem.x)) for x in places}
            stem.x = min(costs, key=costs.__getitem__, default=round(stem.x))
            taken.append(stem.x)


def _straight_place(stretch: Stretch, edges: tuple[float, float]) -> float | None:
    """The place of the narrower box's stem, if the other box is right across the gap from it."""
    first, last = stretch.stems
    if not first.slot or not last.slot or first.rises == last.rises:
        return None
    x, wider = (first.x, last.slot) if first.slot.columns >= last.slot.columns else (last.x, first.slot)
    left, right = wider.span(edges)
    return x if left + CHANNEL <= x <= right - CHANNEL else None
