"""Acceleration structures and ray tracing pipelines on lavapipe. The scene is binding 0 of set 0."""

from contextlib import ExitStack
from functools import partial

import numpy as np
import vulkan as vk

from tests.glsl.vulkan_device import constant

STAGES = {
    "ray_generation": "RAYGEN", "miss": "MISS", "callable": "CALLABLE",
    "closest_hit": "CLOSEST_HIT", "any_hit": "ANY_HIT", "intersection": "INTERSECTION",
}  # fmt: skip
UNUSED = 0xFFFFFFFF
# The package numbers these two by the wrong extension.
vk.VK_INDEX_TYPE_NONE_KHR = vk.VK_PIPELINE_BIND_POINT_RAY_TRACING_KHR = 1000165000
HANDLE_BYTES, RECORD_BYTES = 32, 64
INSTANCE = np.dtype([("transform", "f4", (3, 4)), ("index", "u4"), ("offset", "u4"), ("address", "u8")])


def trace(device, codes, size, scene, buffers):
    """`codes` is a compute shader, or the records of each stage of a pipeline, with None for no shader."""
    with ExitStack() as device.stack:
        structure = _top_level(device, scene)
        write = vk.VkWriteDescriptorSetAccelerationStructureKHR(pAccelerationStructures=[structure])
        contents = {binding: device.storage_buffer(array) for binding, array in buffers.items()}
        contents[0] = "ACCELERATION_STRUCTURE_KHR", {"pNext": write}
        if isinstance(codes, bytes):
            with device.recording("COMPUTE", partial(device.pipeline, codes), [contents]) as commands:
                vk.vkCmdDispatch(commands, *size)
            return
        tables = []
        with device.recording(
            "RAY_TRACING_KHR", partial(_pipeline, device, codes, tables), [contents]
        ) as commands:
            device.function("vkCmdTraceRaysKHR")(commands, *tables, *size)


def _address(device, array):
    """On lavapipe every buffer has one."""
    buffer = device.buffer(np.frombuffer(array.tobytes() + bytes(64), np.uint8).copy(), "STORAGE_BUFFER")
    return _returned(device, "vkGetBufferDeviceAddress", vk.VkBufferDeviceAddressInfo(buffer=buffer))


def _returned(device, name, request):
    """The package's own wrappers drop the address that such a function returns."""
    function = vk.ffi.cast(f"PFN_{name}", vk.lib.vkGetDeviceProcAddr(device.device, name.encode()))
    return function(device.device, vk.ffi.addressof(request))


def _top_level(device, scene):
    records = np.zeros(len(scene.instances), INSTANCE)
    for record, instance in zip(records, scene.instances, strict=True):
        bottom = _build(device, "BOTTOM", [_geometry(device, each) for each in instance.geometries])
        request = vk.VkAccelerationStructureDeviceAddressInfoKHR(accelerationStructure=bottom)
        flags = instance.cull_disable | instance.flip_facing << 1
        flags |= instance.force_opaque << 2 | instance.force_no_opaque << 3
        record["transform"] = instance.transform
        record["index"] = instance.custom_index | instance.mask << 24
        record["offset"] = instance.record_offset | flags << 24
        record["address"] = _returned(device, "vkGetAccelerationStructureDeviceAddressKHR", request)
    data = {"data": {"deviceAddress": _address(device, records)}}
    return _build(device, "TOP", [(_described("instances", data, 0), len(records))])


def _geometry(device, geometry):
    address, count = {"deviceAddress": _address(device, geometry.points)}, len(geometry.points)
    flags = vk.VK_GEOMETRY_NO_DUPLICATE_ANY_HIT_INVOCATION_BIT_KHR | geometry.opaque
    if geometry.has_boxes:
        return _described("aabbs", {"data": address, "stride": 24}, flags), count
    data = {
        "vertexFormat": vk.VK_FORMAT_R32G32B32_SFLOAT, "vertexData": address, "vertexStride": 12,
        "maxVertex": 3 * count - 1, "indexType": vk.VK_INDEX_TYPE_NONE_KHR,
    }  # fmt: skip
    return _described("triangles", data, flags), count


def _described(kind, data, flags):
    """As a dictionary for cffi, since the package's own constructors mishandle unions."""
    data_type = constant(f"STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_{kind.upper()}_DATA_KHR")
    return {
        "sType": vk.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_GEOMETRY_KHR,
        "geometryType": constant(f"GEOMETRY_TYPE_{kind.upper()}_KHR"),
        "geometry": {kind: {"sType": data_type, **data}},
        "flags": flags,
    }


def _build(device, level, geometries):
    type = constant(f"ACCELERATION_STRUCTURE_TYPE_{level}_LEVEL_KHR")
    described = vk.ffi.new("VkAccelerationStructureGeometryKHR[]", [each for each, _ in geometries])
    counts = [count for _, count in geometries]
    fields = {
        "sType": vk.VK_STRUCTURE_TYPE_ACCELERATION_STRUCTURE_BUILD_GEOMETRY_INFO_KHR, "type": type,
        "flags": vk.VK_BUILD_ACCELERATION_STRUCTURE_ALLOW_DATA_ACCESS_KHR,
        "geometryCount": len(counts), "pGeometries": described,
    }  # fmt: skip
    request = vk.ffi.new("VkAccelerationStructureBuildGeometryInfoKHR*", fields)
    sizes = vk.VkAccelerationStructureBuildSizesInfoKHR()
    device.function("vkGetAccelerationStructureBuildSizesKHR")(
        device.device, vk.VK_ACCELERATION_STRUCTURE_BUILD_TYPE_DEVICE_KHR, request,
        vk.ffi.new("uint32_t[]", counts), sizes,
    )  # fmt: skip
    size = sizes.accelerationStructureSize
    buffer = device.buffer(np.zeros(size, np.uint8), "STORAGE_BUFFER")
    structure = device.function("vkCreateAccelerationStructureKHR")(
        device.device, vk.VkAccelerationStructureCreateInfoKHR(buffer=buffer, size=size, type=type), None
    )
    device.stack.callback(
        device.function("vkDestroyAccelerationStructureKHR"), device.device, structure, None
    )
    request.dstAccelerationStructure = structure
    request.scratchData.deviceAddress = _address(device, np.zeros(sizes.buildScratchSize, np.uint8))
    ranges = vk.ffi.new("VkAccelerationStructureBuildRangeInfoKHR[]", [[count] for count in counts])
    with device.commands() as commands:
        build = device.function("vkCmdBuildAccelerationStructuresKHR")
        build(commands, 1, request, vk.ffi.new("VkAccelerationStructureBuildRangeInfoKHR*[]", [ranges]))
    return structure


def _pipeline(device, codes, tables, layout):
    """It also adds the four regions of the shader binding table to `tables`."""
    stages = []

    def shader(stage, code):
        if not code:
            return UNUSED
        module = device.create("ShaderModule", codeSize=len(code), pCode=code)
        bit = constant(f"SHADER_STAGE_{STAGES[stage]}_BIT_KHR")
        stages.append(vk.VkPipelineShaderStageCreateInfo(stage=bit, module=module, pName="main"))
        return len(stages) - 1

    def group(kind, general=UNUSED, closest_hit=UNUSED, any_hit=UNUSED, intersection=UNUSED):
        return vk.VkRayTracingShaderGroupCreateInfoKHR(
            type=constant(f"RAY_TRACING_SHADER_GROUP_TYPE_{kind}_KHR"), generalShader=general,
            closestHitShader=closest_hit, anyHitShader=any_hit, intersectionShader=intersection,
        )  # fmt: skip

    generation, misses, callables = (
        [group("GENERAL", shader(stage, code)) for code in codes.get(stage, [])]
        for stage in ("ray_generation", "miss", "callable")
    )
    hit_stages, hit_groups = ("closest_hit", "any_hit", "intersection"), []
    for members in zip(*(codes[stage] for stage in hit_stages), strict=True):
        kind = "PROCEDURAL_HIT_GROUP" if members[2] else "TRIANGLES_HIT_GROUP"
        hit_groups.append(group(kind, UNUSED, *map(shader, hit_stages, members)))
    groups = [*generation, *misses, *hit_groups, *callables]
    request = vk.VkRayTracingPipelineCreateInfoKHR(
        pStages=stages, pGroups=groups, maxPipelineRayRecursionDepth=4, layout=layout
    )
    (pipeline,) = device.function("vkCreateRayTracingPipelinesKHR")(
        device.device, None, None, 1, [request], None
    )
    device.stack.callback(vk.vkDestroyPipeline, device.device, pipeline, None)
    handles = np.zeros((len(groups), HANDLE_BYTES), np.uint8)
    device.function("vkGetRayTracingShaderGroupHandlesKHR")(
        device.device, pipeline, 0, len(groups), handles.nbytes, vk.ffi.from_buffer(handles)
    )
    address = _address(device, np.pad(handles, ((0, 0), (0, RECORD_BYTES - HANDLE_BYTES))))
    for region in (generation, misses, hit_groups, callables):
        tables.append(vk.VkStridedDeviceAddressRegionKHR(address, RECORD_BYTES, RECORD_BYTES * len(region)))
        address += RECORD_BYTES * len(region)
    return pipeline
