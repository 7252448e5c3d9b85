"""The file of the site at which each page and each name answers."""

import re
from urllib.parse import quote

from refgen.model import Page, Reference

INDEX = "index.html"
NOT_FOUND = "404.html"
CHECKED = "about/checked.html"
EXTENSIONS = "extensions/index.html"
# Lists what refgen wrote in a folder, in the format of `sha256sum`.
MANIFEST = ".refgen-files"

MAX_ALIAS_LENGTH = 200
_PORTABLE_NAME = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)(\.|$))\w[\w.-]*", re.ASCII | re.IGNORECASE)


def url_of(file: str) -> str:
    """The relative URL of a file of the site."""
    return quote(file, errors="surrogateescape")


def extension_file(name: str) -> str:
    return f"extensions/{name}.html"


def release_file(language: str, version: str) -> str:
    return f"new/{language}-{version}.html"


def site_root(base_url: str) -> str:
    """What goes before a relative URL: nothing, or the base URL with one slash at its end."""
    return base_url and base_url.rstrip("/") + "/"


class Addresses:
    """Gives out the top-level HTML files, so that no two differ only by case.

    A page is `<stem>.html`: reading refuses a stem whose file is taken. All else that the site holds is in
    a folder or is not HTML, and so is in no page's way.
    """

    def __init__(self, reference: Reference) -> None:
        taken = {INDEX, NOT_FOUND, *(self.file(page).casefold() for page in reference.pages)}
        self._aliases: dict[str, dict[str, str]] = {page.stem: {} for page in reference.pages}
        for name, page in reference.pages_by_name.items():
            file = f"{name}.html"
            if is_portable(name) and file.casefold() not in taken:
                taken.add(file.casefold())
                self._aliases[page.stem][name] = file

    def file(self, page: Page) -> str:
        return f"{page.stem}.html"

    def url(self, page: Page) -> str:
        return url_of(self.file(page))

    def aliases(self, page: Page) -> dict[str, str]:
        """The file that leads to `page` from each of its other names."""
        return self._aliases[page.stem]


def is_portable(name: str) -> bool:
    """Whether `name` can be the stem of a file on every system."""
    return len(name) <= MAX_ALIAS_LENGTH and _PORTABLE_NAME.fullmatch(name) is not None
