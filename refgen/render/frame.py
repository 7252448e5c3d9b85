"""What every file of one site has in common."""

from dataclasses import dataclass

from refgen.addresses import url_of
from refgen.render.environment import Templates


@dataclass(frozen=True, slots=True)
class Frame:
    base_url: str  # empty, or ending in a slash
    emulate: bool
    templates: Templates

    def document(self, template: str, file: str, /, **context: object) -> bytes:
        """The file at `file`. Its links start with `root`, which leads from there to the top of the site."""
        shared = {
            "root": "../" * file.count("/"),
            "base_url": self.base_url,
            "canonical": self.base_url and self.base_url + url_of(file),
            "emulate": self.emulate,
        }
        # A file name that is not UTF-8 reaches us with lone surrogates.
        return f"{self.templates.fragment(template, **(shared | context))}\n".encode("utf-8", "replace")
