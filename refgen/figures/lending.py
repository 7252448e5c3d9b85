"""The figures that the bundled pages lend to other pages for the same built-ins."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from refgen.bundled import PAGES
from refgen.glsl.catalog import Catalog
from refgen.model import Figure, Page
from refgen.source.reading import opening_figures

MAX_BORROWED = 6  # on one page, however many names share it
_NAMES = re.compile(r"for=(\S+)")


class Lender(NamedTuple):
    """The Markdown of a bundled page."""

    path: Path
    text: str


class Lenders:
    """Finds the few files that may have a figure for a name, so that only those are parsed."""

    def __init__(self) -> None:
        self._by_name: dict[str, list[Lender]] = {}
        for path in sorted(PAGES.glob("*/*.md")):
            lender = Lender(path, path.read_text(encoding="utf-8"))
            if "```plot" in lender.text or "```figure" in lender.text:
                for name in {path.stem, *",".join(_NAMES.findall(lender.text)).split(",")}:
                    self._by_name.setdefault(name, []).append(lender)

    def of(self, names: Iterable[str]) -> tuple[Lender, ...]:
        return tuple(dict.fromkeys(lender for name in names for lender in self._by_name.get(name, ())))

    def to(self, page: Page, catalog: Catalog) -> tuple[Lender, ...]:
        """A page with a figure of its own borrows none, and nor does a library's name."""
        if page.opening_figures or page.figures_in_text or page.is_generated:
            return ()
        return self.of(name.text for name in page.names if not catalog.library.declares(name.text))


def borrowed_figures(names: Sequence[str], lenders: Iterable[Lender]) -> tuple[Figure, ...]:
    by_name: dict[str, list[Figure]] = {}
    for path, text in lenders:
        for figure in opening_figures(text, path):
            named = next((word[4:] for word in figure.words if word.startswith("for=")), path.stem)
            for name in named.split(","):
                by_name.setdefault(name, []).append(figure)
    figures = dict.fromkeys(figure for name in names for figure in by_name.get(name, ()))
    return tuple(figures)[:MAX_BORROWED]
