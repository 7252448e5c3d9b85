"""Flow diagrams. The author puts boxes in rows, and arrows find their way through the gaps between rows."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from refgen.figures import svg
from refgen.figures.fence import FenceLine, FigureFence
from refgen.figures.routing import CHANNEL, Slot, Stretch, route
from refgen.glsl.catalog import Catalog
from refgen.spelling import did_you_mean

_COLORS = {**svg.NAMED_COLORS, "plain": svg.INK}
_BOX = re.compile(rf"(?P<name>\w+)(?: +(?P<color>{'|'.join(_COLORS)}))? *: *(?P<words>.+)")
_ARROW = re.compile(r"(?P<start>\w+) *-> *(?P<end>\w+) *(?:: *(?P<label>.*))?")
_PADDING, _BOX_LINE, _LABEL_LINE = 4, 15, 12
_STUB = 9  # between a box and the nearest label or bend


class _FlowBox(NamedTuple):
    slot: Slot
    words: str
    color: str
    line: FenceLine


class _FlowArrow(NamedTuple):
    start: str
    end: str
    label: str
    line: FenceLine


@dataclass
class _Canvas:
    """What has been drawn, from the top down."""

    y: float = 1
    parts: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    corners: dict[Stretch, list[svg.Point]] = field(default_factory=dict)


def draw_flow(fence: FigureFence, catalog: Catalog) -> str:
    fence.takes()
    boxes, arrows = _read(fence)
    routes = route([(boxes[arrow.start].slot, boxes[arrow.end].slot) for arrow in arrows])
    longest = [max(path, key=lambda stretch: stretch.length) for path in routes.paths]
    labelled = {stretch: arrow for stretch, arrow in zip(longest, arrows, strict=True) if arrow.label}
    canvas = _Canvas()
    for row in range(max(box.slot.row for box in boxes.values()) + 1):
        _draw_row([box for box in boxes.values() if box.slot.row == row], routes.edges, canvas)
        _draw_gap(routes.in_gap(row), labelled, routes.edges, canvas)
    lines = []
    for first, *others in routes.paths:
        points = canvas.corners[first]
        if others:  # the channel at the side joins the two bends
            points = [*points[:-1], *canvas.corners[others[0]][1:]]
        lines += [svg.line(points[:-1]), svg.arrow(points[-2], points[-1], barb=6)]
    canvas.parts += (
        svg.stroke(lines, svg.INK, opacity=svg.FAINT),
        svg.group(canvas.labels, font_size=svg.SMALL),
    )
    said = [
        f"from {boxes[start].words} to {boxes[end].words}" + (f" ({label})" if label else "")
        for start, end, label, _ in arrows
    ]
    return svg.picture(canvas.y - _STUB + 2, f"Flow diagram: {'; '.join(said)}", canvas.parts)


def _read(fence: FigureFence) -> tuple[dict[str, _FlowBox], list[_FlowArrow]]:
    boxes: dict[str, _FlowBox] = {}
    arrows, row = [], 0
    for line in fence.lines:
        if match := _ARROW.fullmatch(line.text):
            arrows.append(_FlowArrow(match["start"], match["end"], match["label"] or line.label, line))
            continue
        cells = [cell.strip() for cell in line.text.split("|")]
        for column, cell in enumerate(cells):
            if not cell and any(cells):
                continue
            if not (match := _BOX.fullmatch(cell)):
                raise line.error("write boxes as `a: words | b green: words`, or an arrow as `a -> b: words`")
            if match["name"] in boxes:
                raise line.error(f"there is already a box named {match['name']}")
            color = _COLORS[match["color"] or "blue"]
            boxes[match["name"]] = _FlowBox(Slot(row, column, len(cells)), match["words"], color, line)
        row += 1
    if not arrows:
        raise fence.lacks("an arrow, as in `a -> b: words`")
    for arrow in arrows:
        for name in (arrow.start, arrow.end):
            if name not in boxes:
                raise arrow.line.error(f"no box is named {name}{did_you_mean(name, boxes)}")
    return boxes, arrows


def _fitted(words: str, width: float, line: FenceLine, font_size: int = svg.FONT_SIZE) -> list[str]:
    lines = svg.wrapped(words, width * svg.FONT_SIZE / font_size)
    if cut := [word for word in words.split() if not any(word in each for each in lines)]:
        raise line.error(f"there is no room for '{cut[0]}': shorten it, or put fewer boxes or arrows here")
    return lines


def _draw_row(boxes: list[_FlowBox], edges: tuple[float, float], canvas: _Canvas) -> None:
    spans = [box.slot.span(edges) for box in boxes]
    texts = [
        _fitted(box.words, right - left - _PADDING, box.line)
        for box, (left, right) in zip(boxes, spans, strict=True)
    ]
    height = _BOX_LINE * max(map(len, texts)) + 3 * _PADDING
    for box, (left, right), lines in zip(boxes, spans, texts, strict=True):
        canvas.parts.append(svg.boxes([svg.rectangle(left, canvas.y, right - left, height)], box.color))
        first = canvas.y + (height - _BOX_LINE * (len(lines) - 1)) / 2
        canvas.parts += [svg.text((left + right) / 2, first + _BOX_LINE * n, t) for n, t in enumerate(lines)]
    canvas.y += height


def _draw_gap(
    stretches: list[Stretch], labelled: dict[Stretch, _FlowArrow], edges: tuple[float, float], canvas: _Canvas
) -> None:
    """Each stretch has a band to itself, with its label above its bend."""
    top, bends = canvas.y, {}
    canvas.y += _STUB
    for band, stretch in enumerate(stretches):
        if arrow := labelled.get(stretch):
            posts = [stem.x for each in stretches[band + 1 :] for stem in each.stems if stem.rises]
            posts += [stem.x for each in stretches[:band] for stem in each.stems if not stem.rises]
            _draw_label(arrow, stretch, [*edges, *(x for x in posts if edges[0] < x < edges[1])], canvas)
        bends[stretch] = canvas.y + 2
        canvas.y += CHANNEL if stretch.length else 0
    canvas.y = max(canvas.y + _STUB, top + 2 * _STUB) if stretches else top + _STUB + 2
    for stretch, bend in bends.items():
        start, end = ((stem.x, top if stem.rises else canvas.y) for stem in stretch.stems)
        canvas.corners[stretch] = [start, (start[0], bend), (end[0], bend), end]


def _draw_label(arrow: _FlowArrow, stretch: Stretch, walls: list[float], canvas: _Canvas) -> None:
    """It lies on its own arrow, and keeps between the upright lines of others."""
    low, high = sorted(stem.x for stem in stretch.stems)
    spaces = [(a, b) for a, b in pairwise(sorted(walls)) if a <= high and low <= b]
    left, right = max(spaces, key=lambda space: min(space[1], high) - max(space[0], low))
    lines = _fitted(arrow.label, right - left - 2 * _PADDING, arrow.line, svg.SMALL)
    half = svg.CHARACTER * svg.SMALL / svg.FONT_SIZE * max(map(len, lines)) / 2
    centre = min(max((low + high) / 2, left + _PADDING + half), right - _PADDING - half)
    height = _LABEL_LINE * len(lines) + 1
    behind = svg.element("path", d=svg.rectangle(centre - half, canvas.y, 2 * half, height), fill=svg.PAPER)
    rows = [svg.text(centre, canvas.y + _LABEL_LINE * (n + 0.45), words) for n, words in enumerate(lines)]
    canvas.labels += [behind, *rows]
    canvas.y += height
