"""The simplest use of each extension that a shader for Vulkan may need to enable."""

from tests.catalog import CATALOG
from tests.glsl.catalog.probe_shaders import LAYOUTS, source_for
from tests.glsl.catalog.vulkan_probes import NOT_IN_GLSLANG, VULKAN, all_uses, linkable

_BLOCK = "buffer Data {{ {} }};"
_REFERENCE = (
    "layout(buffer_reference) buffer Node { int value; }; layout(push_constant) uniform Root { Node root; };"
)
_TYPES = "EXT_shader_explicit_arithmetic_types"
# For an extension that no built-in shows: a stage, the globals, and the statements of main
SNIPPETS = {
    "AMD_gpu_shader_half_float": ("compute", "", "float16_t x; x *= x;"),
    "AMD_gpu_shader_int16": ("compute", "", "int16_t x; x *= x;"),
    "AMD_shader_early_and_late_fragment_tests": (
        "fragment",
        "layout(early_and_late_fragment_tests_amd) in;",
        "",
    ),
    "ARB_gpu_shader_int64": ("compute", "", "int64_t x; x *= x;"),
    "ARB_post_depth_coverage": ("fragment", "layout(post_depth_coverage) in;", ""),
    "EXT_buffer_reference": ("compute", _REFERENCE, "root.value = 1;"),
    "EXT_buffer_reference2": ("compute", _REFERENCE, "root[1].value = 1;"),
    "EXT_buffer_reference_uvec2": ("compute", _REFERENCE, "uvec2 address = uvec2(root);"),
    "EXT_control_flow_attributes": ("compute", "", "[[unroll]] for (int i = 0; i < 4; i++) {}"),
    "EXT_control_flow_attributes2": ("compute", "", "[[peel_count(2)]] for (int i = 0; i < 4; i++) {}"),
    "EXT_maximal_reconvergence": ("compute", "void main() [[maximally_reconverges]];", ""),
    "EXT_nontemporal_keyword": ("compute", "buffer Data { nontemporal int x; };", "x = 1;"),
    "EXT_nonuniform_qualifier": (
        "fragment",
        "uniform sampler2D all[];",
        "vec4 texel = texture(all[nonuniformEXT(int(gl_FragCoord.x))], vec2(0));",
    ),
    "EXT_null_initializer": ("compute", "shared int total = {};", "total++;"),
    "EXT_post_depth_coverage": ("fragment", "layout(early_fragment_tests, post_depth_coverage) in;", ""),
    "EXT_ray_query": ("compute", "", "rayQueryEXT query; rayQueryProceedEXT(query);"),
    "EXT_ray_tracing": ("ray_generation", "uniform accelerationStructureEXT scene;", "scene;"),
    "EXT_scalar_block_layout": (
        "compute",
        "layout(scalar) buffer Data { vec3 points[]; };",
        "points[1].x = 1.0;",
    ),
    "EXT_shader_16bit_storage": ("compute", _BLOCK.format("float16_t x;"), "x = float16_t(float(x) + 1.0);"),
    "EXT_shader_64bit_indexing": ("compute", "#pragma shader_64bit_indexing", ""),
    "EXT_shader_8bit_storage": ("compute", _BLOCK.format("int8_t x;"), "x = int8_t(int(x) + 1);"),
    _TYPES: ("compute", "", "int8_t a; a *= a; int16_t b; b *= b; int64_t c; c *= c; float16_t d; d *= d;"),
    **{
        f"{_TYPES}_{name}": ("compute", "", f"{name}_t x; x *= x;")
        for name in ("int8", "int16", "int32", "int64", "float16", "float32", "float64")
    },
    "EXT_bfloat16": ("compute", "", "bfloat16_t a, b = a;"),
    **{
        f"EXT_float_{name}": ("compute", "", f"float{name}_t a, b = a;")
        for name in ("e5m2", "e4m3", "e2m1", "e2m3", "e3m2", "ue8m0", "mxint8")
    },
    "EXT_shader_image_load_formatted": (
        "compute",
        "uniform image2D picture;",
        "imageLoad(picture, ivec2(0));",
    ),
    "EXT_shared_memory_block": ("compute", "shared Tile { int x; };", "x = 1;"),
    "EXT_spec_constant_composites": (
        "compute",
        "layout(constant_id = 0) const float a = 1.0; const mat2 m = mat2(a, a, a, a);",
        "",
    ),
    "EXT_subgroup_uniform_control_flow": ("compute", "void main() [[subgroup_uniform_control_flow]];", ""),
    "EXT_descriptor_heap": (
        "compute",
        "layout(descriptor_heap) buffer Data { int x; } all[];",
        "all[0].x = 1;",
    ),
    "EXT_function_control_attributes": ("compute", "void helper() [[noinline]] {}", "helper();"),
    "EXT_spirv_intrinsics": (
        "compute",
        "spirv_instruction(id = 126) int negate(int x);",
        "int x = negate(1);",
    ),
    "EXT_structured_descriptor_heap": (
        "compute",
        "#extension GL_EXT_descriptor_heap : require\nresourceheap Heap { writeonly image2D all[2]; } heap;",
        "imageSize(heap.all[1]);",
    ),
    "EXT_optional_input_attachment_index": (
        "fragment",
        "uniform subpassInput colour;",
        "subpassLoad(colour);",
    ),
    "EXT_uniform_buffer_unsized_array": (
        "compute",
        "uniform Data { vec4 x[]; };",
        "vec4 y = x[gl_WorkGroupID.x];",
    ),
    **{
        f"{vendor}_compute_shader_derivatives": (
            "compute",
            f"layout(local_size_x = 2, local_size_y = 2, derivative_group_quads{vendor}) in;",
            "float slope = dFdx(float(gl_LocalInvocationID.x));",
        )
        for vendor in ("KHR", "NV")
    },
    **{
        f"ARM_tensors_{name}": (
            "compute",
            f"#extension GL_ARM_tensors : require\n#extension GL_EXT_{name} : require\n"
            f"uniform tensorARM<{type}, 1> weights;",
            "tensorSizeARM(weights, 0u);",
        )
        for name, type in (
            ("bfloat16", "bfloat16_t"),
            ("float_e4m3", "floate4m3_t"),
            ("float_e5m2", "floate5m2_t"),
        )
    },
    "EXT_texture_offset_non_const": (
        "fragment",
        "uniform sampler2D picture;",
        "textureOffset(picture, vec2(0), ivec2(gl_FragCoord.xy));",
    ),
    "NV_geometry_shader_passthrough": (
        "geometry",
        "layout(passthrough) in gl_PerVertex { vec4 gl_Position; } gl_in[];",
        "",
    ),
    "NV_ray_tracing_motion_blur": (
        "miss",
        "#extension GL_EXT_ray_tracing : require",
        "float time = gl_CurrentRayTimeNV;",
    ),
    "NV_shader_atomic_fp16_vector": (
        "compute",
        f"#extension GL_{_TYPES}_float16 : require\n" + _BLOCK.format("f16vec2 x;"),
        "atomicAdd(x, f16vec2(1));",
    ),
    "NV_shader_atomic_int64": (
        "compute",
        "#extension GL_ARB_gpu_shader_int64 : require\n" + _BLOCK.format("int64_t x;"),
        "atomicAdd(x, 1l);",
    ),
    "QCOM_multiple_wait_queues": (
        "compute",
        "",
        "[[multiple_wait_queuesQCOM]] for (int i = 0; i < 4; i++) {}",
    ),
    "NV_explicit_typecast": ("compute", "", "int x = (int) 1.5;"),
    "NV_push_constant_bank": (
        "compute",
        "layout(push_constant, bank = 1) uniform Data { int x; };",
        "int y = x;",
    ),
    "NV_sample_mask_override_coverage": (
        "fragment",
        "layout(override_coverage) out int gl_SampleMask[];",
        "gl_SampleMask[0] = 1;",
    ),
    "KHR_memory_scope_semantics": (
        "fragment",
        "",
        "controlBarrier(gl_ScopeSubgroup, gl_ScopeSubgroup, 0, 0);",
    ),
    "KHR_shader_subgroup_basic": ("compute", "", "subgroupElect();"),
    "KHR_vulkan_glsl": ("vertex", "", "int index = gl_VertexIndex;"),
}


def extension_shaders():
    """The name, a stage, the extensions and the source of each. A snippet comes before a built-in."""
    shaders = {}
    uses = [use for use in all_uses() if not any(each.fullmatch(str(use)) for each in NOT_IN_GLSLANG)]
    for use in sorted(uses, key=_complexity):
        for name in use.extensions:
            if name not in shaders:
                shaders[name] = use.stage, use.extensions, use.source
    for short, (stage, outside, inside) in SNIPPETS.items():
        extensions = (f"GL_{short}",)
        source = source_for([], "glsl", VULKAN.version, stage, extensions)
        if "local_size" in outside:
            source = source.replace(LAYOUTS[stage], "")
        source = source.replace("void main() {", f"{outside}\nvoid main() {{ {inside}")
        shaders[extensions[0]] = stage, extensions, linkable(source)
    return [(name, *shader) for name, shader in sorted(shaders.items())]


def _complexity(use):
    """A constant shows nothing of what its extension needs."""
    is_constant = bool(getattr(use.form, "value", ()))
    return (
        is_constant,
        bool(CATALOG[use.form.name].vendor),
        len(use.extensions),
        len(CATALOG.usage.needs(*use)),
    )
