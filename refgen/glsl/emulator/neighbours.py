"""Which other invocations some GLSL can see, and so must be run beside."""

from collections.abc import Iterable
from typing import NamedTuple

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.library import NEEDS_QUADS, NEEDS_SUBGROUPS
from refgen.glsl.catalog.types import Opaque
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS

QUAD_SIZE = 4
CHOICES = frozenset({"halfway", "any_pixel"})  # the traits of the built-ins that leave the driver a choice


class Neighbours(NamedTuple):
    quad: bool = False
    subgroup: bool = False

    @property
    def stage(self) -> str:
        return "fragment" if self.quad else "compute"


def neighbours_of(overloads: Iterable[Overload], variables: Iterable[str] = ()) -> Neighbours:
    """What calls of these overloads need, together with these built-in variables."""
    quad, subgroup = False, not SUBGROUP_INPUTS.keys().isdisjoint(variables)
    for overload in overloads:
        quad |= overload.family == "derivatives" or NEEDS_QUADS in overload.traits or takes_sampler(overload)
        subgroup |= overload.family == "subgroup" or NEEDS_SUBGROUPS in overload.traits
    return Neighbours(quad, subgroup)


def neighbours_of_names(names: Iterable[str], catalog: Catalog) -> Neighbours:
    """What code that uses these names may need, whichever overloads it calls."""
    known = [name for name in names if name in catalog]
    return neighbours_of((overload for name in known for overload in catalog[name].overloads), known)


def takes_sampler(overload: Overload) -> bool:
    return any(isinstance(p.type, Opaque) and p.type.kind == "sampler" for p in overload.parameters[:1])
