"""Which overloads of the catalog a printed prototype stands for."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from refgen.facts.signatures import by_parameter_types, signature_of
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError
from refgen.model import Prototype
from refgen.spelling import likeness


class PrototypeClaim(NamedTuple):
    """One concrete signature of a prototype, and the overload that has those parameters."""

    returns: Type
    parameters: tuple[Type, ...]
    overload: Overload | None

    @property
    def holds(self) -> bool:
        return self.overload is not None and self.overload.returns == self.returns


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
    by_types = by_parameter_types(builtin)
    listed = tuple(each for each in prototype.parameters if each.type != "...")
    claims = []
    for parameters in dict.fromkeys([tuple(each for each in listed if not each.optional), listed]):
        signatures = catalog.types.expand([prototype.returns, *(each.type for each in parameters)])
        found = [PrototypeClaim(t[0], t[1:], by_types.get(tuple(map(str, t[1:])))) for t in signatures]
        if "data_picks_image" in builtin.traits:
            found = [claim for claim in found if claim.overload] or found
        claims += found
    # A prototype of core overloads may not pass off one that needs an extension among them.
    if any(claim.overload and not claim.overload.addition for claim in claims):
        return [c._replace(overload=None) if c.overload and c.overload.addition else c for c in claims]
    return claims


def printed_overloads(prototype: Prototype, catalog: Catalog) -> list[Overload]:
    return [claim.overload for claim in claims_of(prototype, catalog) if claim.overload]


def is_right(prototype: Prototype, catalog: Catalog) -> bool:
    """Whether the built-in has every signature that the prototype claims."""
    claims = claims_of(prototype, catalog)
    return bool(claims) and all(claim.holds for claim in claims)


def nearest_overload(overloads: Sequence[Overload], types: Sequence[Type | str]) -> Overload:
    """The overload that a prototype with these parameter types most likely means."""
    printed = tuple(map(str, types))

    def closeness(overload: Overload) -> tuple[float, float]:
        real = signature_of(overload)[1:]
        # The first parameter, often a sampler or an image, says most about what was meant.
        return likeness("".join(real[:1]), "".join(printed[:1])), likeness(real, printed)

    return max([each for each in overloads if not each.addition] or overloads, key=closeness)
