"""The file of the site at which each page and each name answers."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING
from urllib.parse import quote

if TYPE_CHECKING:
    from refgen.model import Page, Reference

INDEX = "index.html"
NOT_FOUND = "404.html"
CHECKED = "about/checked.html"
EXTENSIONS = "extensions/index.html"
GALLERY = "gallery/index.html"
# Lists what refgen wrote in a folder, in the format of `sha256sum`.
MANIFEST = ".refgen-files"
# All that is beside the folders of a site's editions
TOP_NAMES = (INDEX, NOT_FOUND, "about", "assets", "sitemap.xml", "opensearch.xml")

MAX_ALIAS_LENGTH = 200
_PORTABLE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.-]*", re.ASCII | re.IGNORECASE)


def url_of(file: str) -> str:
    """The relative URL of a file of the site."""
    return quote(file, errors="surrogateescape")


def extension_file(name: str) -> str:
    return f"extensions/{name}.html"


def release_file(language: str, version: str) -> str:
    return f"new/{language}-{version}.html"


class Addresses:
    """Gives out the top-level HTML files, so that no two differ only by case.

    A page is `<stem>.html`: reading refuses a stem whose file is taken. All else that the site holds is in
    a folder or is not HTML, and so is in no page's way.
    """

    def __init__(self, reference: Reference, also_at: Iterable[str] = ()) -> None:
        """`also_at` are the patterns of old addresses, with `{name}` in each."""
        taken = {INDEX, NOT_FOUND, *(self.file(page).casefold() for page in reference.pages)}
        self._aliases: dict[str, dict[str, str]] = {page.stem: {} for page in reference.pages}
        for name, page in reference.pages_by_name.items():
            file = f"{name}.html"
            if is_portable(name) and file.casefold() not in taken:
                taken.add(file.casefold())
                self._aliases[page.stem][name] = file
        self._old: dict[str, list[tuple[str, str]]] = {page.stem: [] for page in reference.pages}
        for pattern in also_at:
            for name, page in reference.pages_by_name.items():
                file = pattern.replace("{name}", name)
                if (is_portable(name) or name == page.stem) and file.casefold() not in taken:
                    taken.add(file.casefold())
                    self._old[page.stem].append((name, file))

    def file(self, page: Page) -> str:
        return f"{page.stem}.html"

    def url(self, page: Page) -> str:
        return url_of(self.file(page))

    def aliases(self, page: Page) -> dict[str, str]:
        """The file that leads to `page` from each of its other names."""
        return self._aliases[page.stem]

    def redirects(self, page: Page) -> list[tuple[str, str]]:
        """Every file that leads to `page`, after the name that it stands for."""
        return [*self.aliases(page).items(), *self._old[page.stem]]


def is_portable(name: str) -> bool:
    """Whether `name` can be the stem of a file on every system."""
    return len(name) <= MAX_ALIAS_LENGTH and _PORTABLE_NAME.fullmatch(name) is not None
