"""Whether a target has something, and through which extensions. Everything that asks, asks here."""

from collections.abc import Iterable, Set
from enum import StrEnum
from typing import NamedTuple

from refgen.glsl.catalog.entries import Form
from refgen.glsl.catalog.support import VULKAN_API, Route, ShadingLanguage, Support, Supports

# Compiling for Vulkan turns it on. No `#extension` line does.
VULKAN = "GL_KHR_vulkan_glsl"


class Target(NamedTuple):
    """What a shader is compiled for."""

    language: ShadingLanguage
    version: str
    # "opengl" (with OpenGL ES), "vulkan", "webgl1" or "webgl2". None asks what any of them has.
    api: str | None = None
    compatibility: bool = False  # GLSL's profile that keeps what was removed
    own_title: str = ""

    @property
    def release(self) -> str:
        """The language and its version: "ESSL 3.00"."""
        return f"{self.language.upper()} {self.version}"

    def __str__(self) -> str:
        return self.own_title or self.release


class Available(StrEnum):
    YES = "yes"
    EXTENSION = "extension"
    NO = "no"


class Availability(NamedTuple):
    available: Available
    routes: tuple[tuple[str, ...], ...] = ()  # enabling all the extensions of any one provides it

    @property
    def extensions(self) -> tuple[str, ...]:
        """The extensions to enable: those of the first route."""
        return self.routes[0] if self.routes else ()

    def is_met_by(self, enabled: Set[str]) -> bool:
        """Whether a shader that enables these extensions has it."""
        return self.available is Available.YES or any(enabled >= set(route) for route in self.routes)


def availability(target: Target, *alternatives: Supports) -> Availability:
    """Whether `target` has any of `alternatives`."""
    routes: dict[tuple[str, ...], None] = {}
    for supports in alternatives:
        support = supports.get(target.language)
        if support and support.exceptions:
            support = _for_target(support, target)
        if support is None or is_withdrawn(support, target):
            continue
        if support.added and support.added <= target.version:
            return Availability(Available.YES)
        for route in support.routes:
            if route.since <= target.version and (target.api is None or target.api in route.apis):
                needed = route.extensions
                if target.api == VULKAN_API and VULKAN in needed:
                    needed = tuple(name for name in needed if name != VULKAN)
                    if not needed:
                        return Availability(Available.YES)
                routes[needed] = None
    return Availability(Available.EXTENSION if routes else Available.NO, tuple(routes))


def _for_target(support: Support, target: Target) -> Support:
    for key, needed in support.exceptions:
        if key == (target.version, target.api):
            routes = (Route(needed, target.version, frozenset(key[1:])),) if needed else ()
            return Support(target.version if needed == () else None, routes=routes)
    return support


def availability_of(forms: Iterable[Form], target: Target, stage: str | None = None) -> Availability:
    """Whether `target` has any of some overloads or declarations, in `stage` or else in any stage."""
    return availability(target, *supports_of(forms, stage))


def supports_of(forms: Iterable[Form], stage: str | None = None) -> list[Supports]:
    """The different supports that some forms have, in `stage` or else in any stage."""
    if stage is None:
        every = [supports for form in forms for supports in form.supports_in(form.stages)]
    else:
        every = [form.support_in(stage) for form in forms if stage in form.stages]
    return list({id(supports): supports for supports in every}.values())  # rows with the same cells share one


def is_withdrawn(support: Support, target: Target) -> bool:
    """Whether `target` lacks something because its version removed it, or because it is Vulkan."""
    if target.api == VULKAN_API and not support.in_vulkan:
        return True
    return support.gone_in(target.version) and not (target.compatibility and target.language == "glsl")
