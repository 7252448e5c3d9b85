"""What every file of one site has in common."""

from dataclasses import dataclass

from refgen.addresses import url_of
from refgen.render import environment


@dataclass(frozen=True, slots=True)
class Frame:
    base_url: str  # empty, or ending in a slash
    emulate: bool

    def document(self, template: str, file: str, /, **context: object) -> bytes:
        """The file at `file`. Its links start with `root`, which leads from there to the top of the site."""
        shared = {
            "root": "../" * file.count("/"),
            "base_url": self.base_url,
            "canonical": self.base_url and self.base_url + url_of(file),
            "emulate": self.emulate,
        }
        return environment.document(template, **(shared | context))
