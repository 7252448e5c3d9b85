"""The file of the site at which each page and each name answers."""

import re
from urllib.parse import quote

from refgen.model import Page, Reference

INDEX = "index.html"
NOT_FOUND = "404.html"

MAX_ALIAS_LENGTH = 200
_PORTABLE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.-]*", re.ASCII | re.IGNORECASE)


def url_of(file: str) -> str:
    """The relative URL of a file of the site."""
    return quote(file, errors="surrogateescape")


class Addresses:
    """Gives out the top-level HTML files, so that no two differ only by case.

    A page is `<stem>.html`, and gets a number after its stem only where that is taken. All else that the
    site holds is in a folder or is not HTML, and so is in no page's way.
    """

    def __init__(self, reference: Reference) -> None:
        self._taken = {INDEX, NOT_FOUND}
        self._files: dict[str, str] = {}
        self._aliases: dict[str, dict[str, str]] = {page.file: {} for page in reference.pages}
        # Numbered files come last, so that they take nobody's own name.
        displaced = [page for page in reference.pages if not self._place(page, page.stem)]
        for name, page in reference.pages_by_name.items():
            if is_portable(name) and self._claim(f"{name}.html"):
                self._aliases[page.file][name] = f"{name}.html"
        for page in displaced:
            number = 2
            while not self._place(page, f"{page.stem}-{number}"):
                number += 1

    def file(self, page: Page) -> str:
        return self._files[page.file]

    def url(self, page: Page) -> str:
        return url_of(self.file(page))

    def aliases(self, page: Page) -> dict[str, str]:
        """The file that leads to `page` from each of its other names."""
        return self._aliases[page.file]

    def _place(self, page: Page, stem: str) -> bool:
        if placed := self._claim(f"{stem}.html"):
            self._files[page.file] = f"{stem}.html"
        return placed

    def _claim(self, file: str) -> bool:
        if free := file.casefold() not in self._taken:
            self._taken.add(file.casefold())
        return free


def is_portable(name: str) -> bool:
    """Whether `name` can be the stem of a file on every system."""
    return len(name) <= MAX_ALIAS_LENGTH and _PORTABLE_NAME.fullmatch(name) is not None
