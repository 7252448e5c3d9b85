"""Writing small SVG. Colours are the page's own, so a figure follows its theme."""

import math
import textwrap
from collections.abc import Iterable, Sequence
from html import escape

WIDTH = 360  # a phone's, so that text is never drawn much smaller than it is set
SHOWN_LARGER = 1.25  # where there is room
CHARACTER = 7.3  # the width of one, in a monospace font at the size below
LINE = 17
FONT_SIZE, SMALL = 12, 10

INK = "currentColor"
COLORS = tuple(
    f"var(--plot-{number},{fallback})" for number, fallback in enumerate(("#37c", "#c61", "#294", "#95c"), 1)
)
NAMED_COLORS = dict(zip(("blue", "orange", "green", "purple"), COLORS, strict=True))
PAPER = "var(--paper,Canvas)"
GRID = "var(--plot-grid,#8884)"
UNDEFINED = "var(--plot-undefined,#d44)"
FAINT = 0.7  # the opacity of labels that matter less
WASH = 0.16  # of a colour behind text
DASHES = "4 4"

Point = tuple[float, float]


def number(value: float) -> str:
    return f"{round(float(value), 2) + 0:g}"


def pair(point: Point) -> str:
    return f"{round(float(point[0]), 1) + 0:g} {round(float(point[1]), 1) + 0:g}"


def element(tag: str, content: Iterable[str] = (), /, **attributes: str | float | None) -> str:
    """An underscore in an attribute's name stands for a hyphen, and None leaves the attribute out."""
    written = "".join(
        f' {name.replace("_", "-")}="{escape(value) if isinstance(value, str) else number(value)}"'
        for name, value in attributes.items()
        if value is not None
    )
    inner = "".join(content)
    return f"<{tag}{written}>{inner}</{tag}>" if inner else f"<{tag}{written}/>"


def group(content: Iterable[str], **attributes: str | float | None) -> str:
    inner = "".join(content)
    return element("g", [inner], **attributes) if inner else ""


def text(x: float, y: float, words: str, **attributes: str | float | None) -> str:
    """Centred on `x` unless `text_anchor` says otherwise, with the middle of a digit at `y`."""
    return element("text", [escape(words)], x=round(x), y=round(y + FONT_SIZE / 3), **attributes)


def spaced_text(xs: Iterable[float], y: float, characters: str, **attributes: str | float | None) -> str:
    """One character at each of `xs`."""
    return element(
        "text", [escape(characters)], x=" ".join(map(number, xs)), y=y + FONT_SIZE / 3, **attributes
    )


def wrapped(words: str, width: float = WIDTH - 2) -> list[str]:
    """The text in lines that fit `width`."""
    return textwrap.wrap(words, max(int(width / CHARACTER), 1), break_on_hyphens=False)


def kept_inside(centre: float, words: str) -> float:
    """The nearest place to `centre` at which the text is within the picture."""
    half = CHARACTER * len(words) / 2
    return min(max(centre, half + 2), WIDTH - half - 2)


def heading(lines: Sequence[str], top: float = 0) -> str:
    """Lines of code, each `LINE` high."""
    rows = (text(2, top + LINE * (row + 0.5), line) for row, line in enumerate(lines))
    return group(rows, text_anchor="start")


def stroke(path: Iterable[str], color: str, **attributes: str | float | None) -> str:
    data = "".join(path)
    return element("path", d=data, fill="none", stroke=color, **attributes) if data else ""


def boxes(path: Iterable[str], color: str) -> str:
    """Outlined shapes, tinted so that text on them stays legible."""
    data = "".join(path)
    return element("path", d=data, fill=color, fill_opacity=WASH, stroke=color) if data else ""


def line(points: Iterable[Point]) -> str:
    return "M" + " ".join(map(pair, points))


def rectangle(x: float, y: float, width: float, height: float) -> str:
    return f"M{pair((x, y))}h{number(width)}v{number(height)}h{number(-width)}z"


def arrow(start: Point, tip: Point, barb: float = 5) -> str:
    angle = math.atan2(tip[1] - start[1], tip[0] - start[0])
    left, right = (
        (tip[0] - barb * math.cos(angle + turn), tip[1] - barb * math.sin(angle + turn))
        for turn in (0.45, -0.45)
    )
    return line([start, tip]) + line([left, tip, right])


def picture(height: float, label: str, content: Iterable[str]) -> str:
    return element(
        "svg",
        content,
        viewBox=f"0 0 {WIDTH} {round(height)}",
        width=round(WIDTH * SHOWN_LARGER),
        height=round(height * SHOWN_LARGER),
        role="img",
        aria_label=label,
        fill=INK,
        font_family="ui-monospace,Menlo,Consolas,monospace",
        font_size=FONT_SIZE,
        text_anchor="middle",
        stroke_linejoin="round",
    )
