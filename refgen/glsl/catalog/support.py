"""Extensions, and the cells that say when a language has something."""

import re
from collections.abc import Mapping
from functools import cache

from refgen.glsl.catalog.entries import Extension, Support, Supports
from refgen.glsl.catalog.rows import keyed_rows
from refgen.glsl.catalog.versions import VERSIONS, ShadingLanguage

VULKAN = "GL_KHR_vulkan_glsl"


@cache
def extensions() -> Mapping[str, Extension]:
    """Every extension that the table mentions, by its full name."""
    found = {}
    for name, (glsl, essl, *enables) in keyed_rows("extensions").items():
        since = {language: cell for language, cell in zip(VERSIONS, (glsl, essl), strict=True) if cell != "-"}
        found[f"GL_{name}"] = Extension(f"GL_{name}", since, tuple(f"GL_{other}" for other in enables))
    return found


@cache
def read_supports(glsl: str, essl: str) -> Supports:
    return {"glsl": _read_support(glsl, "glsl"), "essl": _read_support(essl, "essl")}


def stage_support(stage: str) -> Supports:
    """When the stage itself exists."""
    return read_supports(*keyed_rows("stages")[stage])


def _read_support(cell: str, language: ShadingLanguage) -> Support:
    added = removed = ""
    since = {}
    for word in re.sub(r"\{(\w+),(\w+)\}(\S+)", r"\1\3 \2\3", cell).split():
        if word[0].isalpha():
            name, _, later = f"GL_{word}".partition("@")
            since[name] = later or extensions()[name].since[language]
        elif word != "-":
            added, _, removed = word.partition("..")
    return Support(added or None, removed or None, tuple(since), min(since.values(), default=None))
