"""What every file of one site has in common."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from markupsafe import Markup

from refgen.addresses import url_of
from refgen.facts.scope import Scope
from refgen.render.answers import Choices
from refgen.render.branding import Branding
from refgen.render.environment import Templates


class EditionLink(NamedTuple):
    title: str
    url: str  # from the top of the reader's edition; empty if that edition has no such page
    is_current: bool = False


class Switch(NamedTuple):
    """All that a page shows of other editions."""

    top: EditionLink
    editions: tuple[EditionLink, ...]


@dataclass(frozen=True)
class Frame:
    branding: Branding
    base_url: str  # empty, or ending in a slash
    emulate: bool
    scope: Scope
    targets: Choices
    templates: Templates

    def document(self, template: str, file: str, /, **context: object) -> bytes:
        """The file at `file`. Its links start with `root`, which leads from there to the top of the site."""
        shared = {
            "site_title": self.branding.title,
            "branding": self.branding,
            "root": "../" * file.count("/"),
            "base_url": self.base_url,
            "canonical": self.base_url and self.base_url + url_of(file),
            "emulate": self.emulate,
            "scope": self.scope,
            "switch": None,
            "target_names": " ".join(name for group in self.targets.values() for name in group),
        }
        # A file name that is not UTF-8 reaches us with lone surrogates.
        return f"{self.templates.fragment(template, **(shared | context))}\n".encode("utf-8", "replace")

    @cached_property
    def picker(self) -> Markup:
        return self.templates.fragment("picker.html", targets=self.targets)
