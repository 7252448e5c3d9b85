"""One use of a part of the language that is not a built-in: a type, a qualifier, an operator, a loop."""

from collections.abc import Sequence
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.support import Supports
from refgen.glsl.check.dialect import Dialect


class FeatureUse(NamedTuple):
    name: str  # as a message calls it
    supports: Sequence[Supports]  # any one provides it. A reserved word as a name has none.
    dialect: Dialect
    # If given, it is a use only where one of these holds: a built-in is overloaded only where it exists.
    only_with: Sequence[Supports] = ()

    @property
    def is_available(self) -> bool:
        is_moot = bool(self.only_with) and not self.dialect.has(*self.only_with)
        return is_moot or self.dialect.has(*self.supports)

    def why_not(self) -> str:
        if not self.supports:
            return f"{self.name} is a reserved word in {self.dialect.target}, so it cannot be a name"
        return f"{self.name} {self.dialect.why_not(*self.supports)}"

    def replacement(self, catalog: Catalog) -> str | None:
        word = catalog.words.qualifiers.get(self.name) if self.supports else None
        return (word and word.one("replacement")) or None
