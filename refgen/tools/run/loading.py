"""Compiles the file that `run` is given."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from refgen.glsl.catalog import bundled_catalog
from refgen.glsl.catalog.support import VULKAN_API
from refgen.glsl.check.entry import compile_shader
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run.program import Program
from refgen.glsl.syntax.files import read_shader
from refgen.glsl.syntax.includes import Includes
from refgen.glsl.syntax.preprocess import Preprocessed, preprocess
from refgen.tools.run import shadertoy
from refgen.tools.scan.files import shader_stage

_STAGES = ("compute", "fragment")


class Shader(NamedTuple):
    program: Program
    is_shadertoy: bool
    is_vulkan: bool


def load_shader(
    includes: Includes,
    stage: str | None,
    defines: Mapping[str, str],
    constants: Mapping[int, str],
    *,
    vulkan: bool,
    on_stage: Callable[[str], None],
) -> Shader:
    """`on_stage` is told the stage first, since the wrong one would give misleading errors."""
    catalog, source = bundled_catalog(), read_shader(includes.shader)
    api = VULKAN_API if vulkan else None

    def read(version: str, macros: Mapping[str, str]) -> Preprocessed:
        return preprocess(source, catalog, macros, default_version=version, includes=includes, api=api)

    text = read(catalog.versions["glsl"][-1], defines)
    stage = stage or shader_stage(text, includes.shader, catalog)
    is_shadertoy = stage in (None, "fragment") and shadertoy.is_shadertoy(text)
    if is_shadertoy:
        own = {name: value for name, value in shadertoy.DEFINES.items() if name not in text.macros}
        stage, text = "fragment", shadertoy.completed(read(shadertoy.VERSION, {**own, **defines}))
    on_stage(stage or "compute")
    try:
        program = compile_shader(text, stage or "compute", constants=constants)
    except GlslError as error:
        if is_shadertoy:
            error.message += shadertoy.channel_hint(error.message)
        raise
    if program.stage not in _STAGES:
        cause = f"run takes compute and fragment shaders, and this is a {program.stage} shader"
        raise NotEmulated(f"{cause}; a page's example can run it")
    if vulkan:  # there y always counts downward, and derivatives follow it
        program.origin_upper_left = False
    return Shader(program, is_shadertoy, vulkan)
