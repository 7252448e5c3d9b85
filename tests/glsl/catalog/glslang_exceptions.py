"""Where glslang 12 departs from the specifications. docs/catalog.md lists the same cases."""

import re
from typing import NamedTuple

GLSLANG_VERSION = 12


class Departure(NamedTuple):
    claim: str  # matches all of str(Probe): "glsl 1.50 fragment + GL_EXTENSION has|lacks DECLARATION"
    reason: str

    def covers(self, claim):
        return re.fullmatch(self.claim, claim) is not None


def _unknown(extension):
    return Departure(rf".* \+ GL_{extension} has .*", f"glslang 12 does not know GL_{extension}")


def _late(place, extension, forms=".*"):
    reason = f"glslang 12 knows GL_{extension}, but gives these nothing in this version"
    return Departure(rf"{place} \w+ \+ GL_{extension} has {forms}", reason)


DEPARTURES = (
    # Core versions
    Departure(
        r"glsl 1.40 \w+ has mat\d inverse\(.*", "inverse came in 1.40; glslang has it with determinant"
    ),
    Departure(
        r"glsl 1.30 \w+ has float textureOffset\(sampler2DArrayShadow .*",
        "left out of the text before 4.30 by oversight; glslang follows the old text",
    ),
    Departure(
        r"glsl 1.10 vertex has vec4 \w+Lod\(.*",
        "vertex shaders always had these; glslang asks for GL_ARB_shader_texture_lod in 1.10",
    ),
    Departure(
        r"glsl 3.30 fragment lacks vec2 textureQueryLod\(.*",
        "4.00 added it; glslang has it wherever it has the extension's textureQueryLOD",
    ),
    Departure(
        r"(glsl (3.30|4.10|4.20|4.30)|essl 3.10) \w+ lacks const \w+ "
        r"gl_Max(Tess|Patch|Geometry|Compute|Samples|\w*Image|CombinedShaderOutput)\w*",
        "glslang declares a limit in versions that only an extension would give it to",
    ),
    Departure(r".* has const int gl_MaxInputAttachments", "glslang 12 lacks this Vulkan constant"),
    Departure(
        r"glsl 4.60 fragment lacks d\w+ (dFd|fwidth)\w*\(.*",
        "no specification has derivatives of doubles",
    ),
    Departure(
        r"glsl 4.60 fragment lacks float textureGrad\(samplerCubeArrayShadow .*",
        "no specification has this form, which has no room for the depth to compare with",
    ),
    # Removals
    Departure(
        r"glsl 1.40 \w+ lacks (vec4 ftransform\(\)|\w+ \w+ gl_\w+(\[\d*\])?)",
        "glslang takes GL_ARB_compatibility for granted in 1.40",
    ),
    Departure(
        r"glsl 4.60 \w+ lacks const int gl_Max(ClipPlanes|Lights|TextureCoords|TextureUnits)",
        "glslang keeps the fixed-function limits in the core profile",
    ),
    Departure(
        r"glsl 4.[26]0 fragment lacks vec4 (texture|shadow)(\dD|Cube)(Proj)?\(.* bias\)",
        "glslang removes these look-ups from the core profile, but forgets the forms with a bias",
    ),
    # Stages
    Departure(
        r"(glsl 4.60|essl 3.20) compute lacks (.* bias\)|vec2 textureQueryLod\(.*)",
        "glslang allows implicit derivatives in compute shaders, for GL_NV_compute_shader_derivatives",
    ),
    Departure(
        r"glsl 4.60 tess_control \+ GL_ARB_shader_viewport_layer_array lacks .*",
        "the extension leaves this stage out; glslang shares its declarations with GL_NV_viewport_array2",
    ),
    # Extensions
    _unknown("ARB_cull_distance"),
    _unknown("ARB_ES3_1_compatibility"),
    _unknown("ARB_fragment_layer_viewport"),
    _unknown("ARB_texture_query_levels"),
    _unknown("EXT_clip_cull_distance"),
    _unknown("KHR_shader_subgroup_rotate"),
    _unknown("OES_viewport_array"),
    _late("glsl 1.40", "ARB_enhanced_layouts"),
    _late("glsl 1.40", "ARB_shader_draw_parameters"),
    _late("glsl (1.50|3.30)", "ARB_gpu_shader5", r"(?!\w+ (\w+Bits|textureGatherOffsets)).*"),
    _late("glsl (1.40|4.10)", "ARB_shader_atomic_counters"),
    _late("glsl 1.30", "ARB_shader_image_load_store", r"\w+ image.*"),
    _late("glsl 4.00", "ARB_shader_storage_buffer_object"),
    _late("glsl (1.50|4.20)", "ARB_shader_texture_image_samples"),
    _late("glsl 1.40", "ARB_texture_multisample"),
    _late("glsl 1.30", "EXT_shader_integer_mix"),
    _late("glsl 1.40", "KHR_vulkan_glsl", r"\w+ subpassLoad.*"),
    _late("essl 3.00", "OES_sample_variables"),
    _late("essl 3.00", "OES_shader_multisample_interpolation"),
    _late("essl 3.10", "(EXT|OES)_tessellation_shader", r"const int gl_MaxTess\w+ImageUniforms"),
)
