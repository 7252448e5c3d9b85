"""The bundled built-ins, for programs that use refgen. refgen's own code is passed a `Catalog`."""

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.entries import Builtin


def lookup(name: str) -> Builtin | None:
    return bundled_catalog().lookup(name)


def names() -> tuple[str, ...]:
    return bundled_catalog().names


def everything() -> tuple[Builtin, ...]:
    return bundled_catalog().everything()
