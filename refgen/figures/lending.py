"""The figures that the bundled pages lend to other pages for the same built-ins."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

from refgen import bundled
from refgen.model import Figure

MAX_BORROWED = 6  # on one page, however many names share it
# Parsing all the bundled Markdown would take longer than drawing. A test holds this to the parser's reading.
_FENCE = re.compile(r"\n*```((?:plot|figure)\b.*)\n((?:.*\n)*?)```\n")


def borrowed_figures(names: Sequence[str]) -> tuple[Figure, ...]:
    figures = dict.fromkeys(figure for name in names for figure in _by_name().get(name, ()))
    return tuple(figures)[:MAX_BORROWED]


def opening_figures(file: Path) -> Iterator[Figure]:
    """The figures at the top of a bundled page's Markdown."""
    text, position = file.read_text(encoding="utf-8"), 0
    while fence := _FENCE.match(text, position):
        line = text.count("\n", 0, fence.start(1)) + 1
        yield Figure(str(file), line, tuple(fence[1].split()), fence[2])
        position = fence.end()


@cache
def _by_name() -> dict[str, list[Figure]]:
    found: dict[str, list[Figure]] = {}
    for file in sorted(bundled.PAGES.glob("*/*.md")):
        for figure in opening_figures(file):
            named = next((word[4:] for word in figure.words if word.startswith("for=")), file.stem)
            for name in named.split(","):
                found.setdefault(name, []).append(figure)
    return found
