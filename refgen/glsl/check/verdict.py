"""Which of a survey's uses a target lacks. The uses may be a whole shader's, or those of some lines."""

from collections.abc import Iterable
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.availability import Target, availability
from refgen.glsl.check.dialect import Dialect
from refgen.glsl.check.features import FeatureUse
from refgen.glsl.check.uses import Use


class Unavailable(NamedTuple):
    line: int
    name: str
    reason: str
    replacement: str | None


def unavailable(
    uses: Iterable[tuple[int, Use | FeatureUse]], target: Target, catalog: Catalog
) -> list[Unavailable]:
    """Each use is judged with the extensions that were enabled at its line. The result is in line order."""
    found: dict[Unavailable, None] = {}
    for line, use in uses:
        judged = use._replace(dialect=Dialect(target, use.dialect.enabled))
        if not judged.is_available:
            found[Unavailable(line, judged.name, judged.why_not(), judged.replacement(catalog))] = None
    return sorted(found, key=lambda each: (each.line, each.name))


def extensions_for(use: Use | FeatureUse, target: Target) -> tuple[str, ...] | None:
    """Those that a shader for `target` must enable for a use. None if no extension provides it."""
    routes = [(), *availability(target, *use.supports).routes]
    fitting = (each for each in routes if use._replace(dialect=Dialect(target, frozenset(each))).is_available)
    return next(fitting, None)
