"""Where glslang 16 departs from the specifications. docs/catalog.md lists the same cases."""

import re
from typing import NamedTuple

GLSLANG_VERSION = 16

# In glslang's list of built-ins, but in no specification: names of blocks, leftovers and a misspelling
NOT_BUILT_INS = {
    *(
        "gl_PerVertex",
        "gl_MeshPerVertexEXT",
        "gl_MeshPerPrimitiveEXT",
        "gl_MeshPerVertexNV",
        "gl_MeshPerPrimitiveNV",
    ),
    *("gl_TextureFootprint2DNV", "gl_TextureFootprint3DNV"),
    *("gl_RayQueryCandidateIntersectionEXT", "gl_RayQueryCommittedIntersectionEXT"),
    *(
        "texelGradFetch",
        "texelGradFetchOffset",
        "texelProjFetch",
        "texelProjFetchOffset",
        "texelProjGradFetch",
    ),
    *("sparseTexelGradFetchARB", "sparseTexelGradFetchOffsetARB", "halhBitsToInt16"),
}


class Departure(NamedTuple):
    claim: str  # matches all of str(Probe): "glsl 1.50 fragment + GL_EXTENSION has|lacks DECLARATION"
    reason: str

    def covers(self, claim):
        return re.fullmatch(self.claim, claim) is not None


def _unknown(extension):
    return Departure(rf".* \+ GL_{extension} has .*", f"glslang 16 does not know GL_{extension}")


def _late(place, extension, forms=".*"):
    reason = f"glslang 16 knows GL_{extension}, but gives these nothing in this version"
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
    Departure(r".* has const int gl_MaxInputAttachments", "glslang 16 lacks this Vulkan constant"),
    Departure(
        r"glsl 4.60 fragment .*lacks d\w+ (dFd|fwidth)\w*\(.*",
        "no specification has derivatives of doubles",
    ),
    Departure(
        r"glsl 4.60 fragment .*lacks \w+ \w+Grad\w*\(samplerCubeArrayShadow .*",
        "no specification has this form, which has no room for the depth to compare with",
    ),
    Departure(
        r".* lacks \w+ \w+ClampARB\(\w+2DRect.*", "the extension has no such forms: a rectangle has one level"
    ),
    Departure(
        r".* lacks int sparseTexelFetchARB\([iu]?texture.*", "no extension has these without a sampler"
    ),
    Departure(
        r".* lacks f16vec\d imageAtomicExchange\(.*",
        "glslang does not ask for GL_NV_shader_atomic_fp16_vector for this one function",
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
        r"glsl 4.60 tess_control \+ GL_(ARB_shader_viewport_layer_array|NV_viewport_array2) lacks .*",
        "the layer and the viewport of this stage are never used, and Vulkan forbids them",
    ),
    # Vendors' extensions
    Departure(
        r"essl .* \+ GL_(ARM_tensors|(NV|QCOM)_\w*cooperative_\w+)\b.* has .*",
        "glslang has these only in GLSL",
    ),
    Departure(
        r".* lacks const \w+ gl_(ClusterID|ComponentType|CooperativeVector|Max(Mesh|Task)|TensorOper)\w+",
        "glslang declares these constants in every shader",
    ),
    Departure(
        r"glsl 4.60 .*lacks in \w+ gl_Hit(Is\w+|Kind\w+MicroTriangle)NV",
        "glslang does not ask for their extension, and has the kinds of hit in stages that have no hit",
    ),
    Departure(
        r"glsl 4.60 .*lacks \w+ (fragment(Mask)?FetchAMD\(\w*subpass|"
        r"sparseImageLoadLodAMD|hitObjectGetObjectToWorldNV).*",
        "glslang does not ask for every extension of these",
    ),
    Departure(
        r"glsl 4.60 \w+ lacks .* (swizzleInvocationsMaskedAMD\(|gl_HitLSSPositionsNV).*",
        "glslang does not ask for their extension",
    ),
    Departure(
        r"essl 3.20 \w+ lacks \w+ texture(\w+QCOM|Footprint\w*NV)\(.*",
        "in ESSL, glslang does not ask for their extension",
    ),
    Departure(
        r".* \+ GL_(NV_shader_texture_footprint|AMD_texture_gather_bias_lod)\b.* lacks .* bias\)",
        "glslang allows these a bias outside fragment shaders",
    ),
    Departure(
        r"glsl 4.60 miss \+ GL_NV_ray_tracing lacks in vec3 gl_ObjectRay\w+",
        "the extension's text has them too, but a miss has no object, and Vulkan forbids them there",
    ),
    Departure(r".* has uint atomicCounter\w+ARB\(.*", "glslang has these in 4.50 alone"),
    Departure(r".* has in int gl_InstanceIDARB", "glslang has only gl_InstanceID"),
    # Extensions
    _unknown("ARB_cull_distance"),
    _unknown("ARB_ES3_1_compatibility"),
    _unknown("ARB_ES3_2_compatibility"),
    Departure(
        r".* lacks \w+ \w+Grad(Offset)?ClampARB\(.*",
        "the extension keeps every look-up with a clamp to fragment shaders; glslang does not",
    ),
    _unknown("ARB_fragment_layer_viewport"),
    _unknown("ARB_texture_query_levels"),
    _unknown("EXT_clip_cull_distance"),
    _unknown("OES_viewport_array"),
    _late("glsl 1.40", "ARB_enhanced_layouts"),
    _late("glsl 1.40", "ARB_shader_draw_parameters"),
    _late("glsl (1.40|4.10)", "ARB_shader_atomic_counters"),
    _late("glsl 1.30", "ARB_shader_image_load_store", r"\w+ image.*"),
    _late("glsl (1.50|4.20)", "ARB_shader_texture_image_samples"),
    _late("glsl 1.30", "EXT_shader_integer_mix"),
    _late("essl 3.00", "OES_sample_variables"),
    _late("essl 3.00", "OES_shader_multisample_interpolation"),
    _late("essl 3.10", "(EXT|OES)_tessellation_shader", r"const int gl_MaxTess\w+ImageUniforms"),
    _late("glsl 1.30", "ARB_texture_query_lod"),
    _late("glsl 4.00", "ARB_gpu_shader_int64"),
    _late("essl 3.00", "EXT_texture_shadow_lod"),
    Departure(r"glsl 4.40 .* has \w+ clockRealtime.*", "glslang has these only from 4.50"),
    Departure(r".* has \w+ halfBitsToInt16\(f16vec3 .*", "glslang misspells this one overload"),
    # What the extensions allow in ESSL, and glslang does not
    Departure(r"essl .* has .*\b([iu]64\w+|u?int64_t) .*", "glslang has no 64-bit integers in ESSL"),
    Departure(
        r"essl .* has \w+ (dFdx|dFdy|fwidth|interpolateAt\w+)\((f16|float16).*",
        "glslang has no derivatives or interpolation of half floats in ESSL",
    ),
    Departure(
        r"essl .* \+ GL_(KHR_cooperative_matrix|EXT_shader_realtime_clock) has .*",
        "glslang has these extensions only in GLSL",
    ),
    Departure(
        r"essl .* has float imageAtomicExchange\(.* int sem\)", "glslang has the scoped form only in GLSL"
    ),
    Departure(
        r"essl .* has float textureOffset\(sampler2DArrayShadow .* offset\)",
        "GL_EXT_texture_shadow_lod adds it, and glslang still refuses it",
    ),
    # Stages that the extensions name, and glslang forgets
    Departure(
        r"(essl 3.20 (mesh|task)|glsl 4.60 callable) .* has in int gl_(Device|View)Index",
        "not declared there",
    ),
    Departure(r"\w+ [\d.]+ (geometry|tess_\w+) .* has in uint gl_ViewID_OVR", "not declared there"),
    Departure(
        r".* \+ GL_(EXT_texture_shadow_lod|EXT_texture_array|OES_EGL_image_external_essl3) lacks .* bias\)",
        "glslang allows these a bias in every stage",
    ),
    Departure(
        r"glsl 4.60 (compute|task|mesh) \+ GL_ARB_(sparse_texture\w+|texture_query_lod) lacks .*",
        "glslang allows implicit derivatives in workgroups",
    ),
    # What glslang gives without the extension that the specification asks for
    Departure(
        r".* lacks const u?int gl_(Scope|Semantics|StorageSemantics|RayFlags|RayQuery|HitKind|"
        r"ShadingRateFlag|Matrix|CooperativeMatrix|MaxDualSource)\w+",
        "glslang declares these constants in every shader",
    ),
    Departure(
        r"glsl 4.60 \w+ \+ GL_ARB_gpu_shader_int64 \+ GL_KHR_memory_scope_semantics lacks .*",
        "glslang does not ask for GL_EXT_shader_atomic_int64 where an atomic has a scope",
    ),
    Departure(
        r".* lacks void hitObject\w*Motion\w*\(.*", "glslang does not ask for GL_NV_ray_tracing_motion_blur"
    ),
    Departure(
        r"glsl 4.10 \w+ lacks vec4 \w+2DRect(Proj)?\(.*", "glslang takes GL_ARB_texture_rectangle for granted"
    ),
    Departure(
        r"essl 3.20 \w+ (\+ GL_EXT_shader_(subgroup_ext|explicit_ar|quad_con)\w+ )?lacks "
        r"\w+ (subgroup\w+|assumeEXT|expectEXT)\(.*",
        "in ESSL, glslang does not ask for the extension of these",
    ),
    Departure(
        r"glsl 4.60 \w+ lacks \w+ (beginInvocationInterlockARB|sparseTexelsResidentARB|textureQueryLOD)\(.*",
        "glslang does not ask for the extension of these",
    ),
    Departure(
        r"essl 3.20 mesh \+ GL_EXT_mesh_shader lacks out int gl_PrimitiveShadingRateEXT",
        "in ESSL, glslang does not ask for GL_EXT_fragment_shading_rate there",
    ),
    Departure(
        r"glsl 4.60 (task|mesh) lacks \w+ (\w+(Fine|Coarse)|textureQueryLod)\(.*",
        "glslang allows these in workgroups, for GL_KHR_compute_shader_derivatives",
    ),
    Departure(
        r"essl 3.20 (task|mesh) has .* (barrier|\w+Barrier\w*|gl_(WorkGroup|LocalInv|GlobalInv)\w+)\b.*",
        "in ESSL, glslang ties these to GL_NV_mesh_shader alone",
    ),
)
