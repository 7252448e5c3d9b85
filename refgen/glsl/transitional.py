"""The bundled catalog as globals, for the modules that are not yet passed one."""

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.catalog.support import Extension, Supports

_CATALOG = bundled_catalog()
VERSIONS = _CATALOG.versions
STAGES = tuple(_CATALOG.stages)
SCALARS = _CATALOG.types.scalars
WEBGL = {"webgl1": "1.00", "webgl2": "3.00"}
VECTOR_PREFIXES = {scalar: scalar.prefix for scalar in _CATALOG.types.scalars.values()}
named, members, bindings = _CATALOG.types.named, _CATALOG.types.members, _CATALOG.types.bindings
expand, variable_type = _CATALOG.types.expand, _CATALOG.variable_type


def builtin_rows() -> tuple[str, ...]:
    return _CATALOG.names


def extensions() -> dict[str, Extension]:
    return dict(_CATALOG.extensions)


def stage_support(stage: str) -> Supports:
    return _CATALOG.stages[stage].support


def suffixed() -> dict[str, Builtin]:
    return {name: _CATALOG[name] for name in _CATALOG.names if name.endswith(("EXT", "ARB"))}
