"""Which overloads of the catalog a printed prototype stands for."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from refgen.facts.signatures import PrototypeClaim, match_overloads, signature_of
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.errors import GlslError
from refgen.model import Prototype
from refgen.spelling import likeness


def printed_types(prototype: Prototype) -> list[str]:
    """The return type, then those of the parameters."""
    return [prototype.returns, *(each.type for each in prototype.parameters if each.type != "...")]


@lru_cache(maxsize=256)  # several rules ask about each prototype of a page
def type_faults(prototype: Prototype, catalog: Catalog) -> dict[str, str]:
    """Each printed type that is unknown, with a message."""
    faults = {}
    for printed in printed_types(prototype):
        try:
            catalog.types.members(printed)
        except GlslError as error:
            faults[printed] = error.message
    return faults


@lru_cache(maxsize=256)
def claims_of(prototype: Prototype, catalog: Catalog) -> list[PrototypeClaim]:
    """With and without the optional parameters. There are none if the name or a type is unknown."""
    builtin = catalog.lookup(prototype.name)
    if builtin is None or type_faults(prototype, catalog):
        return []
    listed = tuple(each for each in prototype.parameters if each.type != "...")
    claims = match_overloads(replace(prototype, parameters=listed), builtin, catalog.types)
    if "data_picks_image" in builtin.traits:
        matched = {len(claim.parameters) for claim in claims if claim.overload}
        claims = [claim for claim in claims if claim.overload or len(claim.parameters) not in matched]
    # A prototype of core overloads must not also cover one that needs an extension.
    if any(claim.overload and not claim.overload.addition for claim in claims):
        return [c._replace(overload=None) if c.overload and c.overload.addition else c for c in claims]
    return claims


def printed_overloads(prototype: Prototype, catalog: Catalog) -> list[Overload]:
    return [claim.overload for claim in claims_of(prototype, catalog) if claim.overload]


def is_right(prototype: Prototype, catalog: Catalog) -> bool:
    """Whether the built-in has every signature that the prototype claims."""
    claims = claims_of(prototype, catalog)
    return bool(claims) and all(claim.holds for claim in claims)


def nearest_overload(overloads: Sequence[Overload], types: Sequence[str]) -> Overload:
    """The overload that a prototype with these parameter types most likely means."""
    printed = tuple(types)

    def closeness(overload: Overload) -> tuple[float, float]:
        real = signature_of(overload)[1:]
        # The first parameter, often a sampler or an image, says most about what was meant.
        return likeness("".join(real[:1]), "".join(printed[:1])), likeness(real, printed)

    return max([each for each in overloads if not each.addition] or overloads, key=closeness)
