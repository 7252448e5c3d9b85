"""The Vulkan calls behind one draw, with any of the graphics stages."""

from contextlib import ExitStack
from functools import partial

import numpy as np
import vulkan as vk

from tests.catalog import CATALOG
from tests.glsl.vulkan_device import GENERAL, constant

STAGES = {
    "vertex": "VERTEX_BIT",
    "tess_control": "TESSELLATION_CONTROL_BIT",
    "tess_evaluation": "TESSELLATION_EVALUATION_BIT",
    "geometry": "GEOMETRY_BIT",
    "task": "TASK_BIT_EXT",
    "mesh": "MESH_BIT_EXT",
    "fragment": "FRAGMENT_BIT",
}


def draw(device, codes, count, buffers, captures, *, topology="POINT_LIST", patch_size=1, size=(1, 1)):
    """`count` is the number of vertices, or the counts of workgroups. Row 0 of the picture is at y = -1."""
    width, height = size
    colours, depths = np.zeros((1, height, width, 4), np.float32), np.ones((1, height, width, 1), np.float32)
    area = vk.VkRect2D(vk.VkOffset2D(0, 0), vk.VkExtent2D(width, height))
    with ExitStack() as device.stack:
        contents = [{binding: device.storage_buffer(array) for binding, array in buffers.items()}]
        rendering = vk.VkRenderingInfo(
            renderArea=area,
            layerCount=1,
            pColorAttachments=[_attachment(device, "sampler2D", colours, "COLOR_ATTACHMENT")],
            pDepthAttachment=_attachment(device, "sampler2DShadow", depths, "DEPTH_STENCIL_ATTACHMENT"),
        )
        pipeline = partial(_pipeline, device, codes, topology, patch_size, area)
        with device.recording("GRAPHICS", pipeline, contents) as commands:
            vk.vkCmdBeginRendering(commands, rendering)
            if captures:
                _begin_capture(device, commands, captures)
            if "mesh" in codes:
                device.function("vkCmdDrawMeshTasksEXT")(commands, *count)
            else:
                vk.vkCmdDraw(commands, count, 1, 0, 0)
            if captures:
                device.function("vkCmdEndTransformFeedbackEXT")(commands, 0, 0, None, None)
            vk.vkCmdEndRendering(commands)
    return colours[0]


def _attachment(device, type_name, texels, usage):
    view = device.image_view(CATALOG.types.named(type_name), [texels], usage)
    return vk.VkRenderingAttachmentInfo(imageView=view, imageLayout=GENERAL)


def _begin_capture(device, commands, captures):
    handles = [device.buffer(array, "TRANSFER_DST") for array in captures]
    offsets, sizes = [0] * len(captures), [array.nbytes for array in captures]
    device.function("vkCmdBindTransformFeedbackBuffersEXT")(
        commands, 0, len(handles), handles, offsets, sizes
    )
    device.function("vkCmdBeginTransformFeedbackEXT")(commands, 0, 0, None, None)


def _pipeline(device, codes, topology, patch_size, area, layout):
    stages = [
        vk.VkPipelineShaderStageCreateInfo(
            stage=constant(f"SHADER_STAGE_{STAGES[stage]}"),
            module=device.create("ShaderModule", codeSize=len(code), pCode=code),
            pName="main",
        )
        for stage, code in codes.items()
    ]
    viewport = vk.VkViewport(0, 0, area.extent.width, area.extent.height, 0, 1)
    # The structures are named, since one that holds another does not keep it alive.
    states = {
        "pNext": vk.VkPipelineRenderingCreateInfo(
            pColorAttachmentFormats=[vk.VK_FORMAT_R32G32B32A32_SFLOAT],
            depthAttachmentFormat=vk.VK_FORMAT_D32_SFLOAT,
        ),
        "pVertexInputState": vk.VkPipelineVertexInputStateCreateInfo(),
        "pInputAssemblyState": vk.VkPipelineInputAssemblyStateCreateInfo(
            topology=constant(f"PRIMITIVE_TOPOLOGY_{topology}")
        ),
        "pTessellationState": vk.VkPipelineTessellationStateCreateInfo(patchControlPoints=patch_size),
        "pViewportState": vk.VkPipelineViewportStateCreateInfo(pViewports=[viewport], pScissors=[area]),
        "pRasterizationState": vk.VkPipelineRasterizationStateCreateInfo(
            rasterizerDiscardEnable="fragment" not in codes, lineWidth=1
        ),
        "pMultisampleState": vk.VkPipelineMultisampleStateCreateInfo(rasterizationSamples=1),
        "pDepthStencilState": vk.VkPipelineDepthStencilStateCreateInfo(
            depthTestEnable=True, depthWriteEnable=True, depthCompareOp=vk.VK_COMPARE_OP_LESS_OR_EQUAL
        ),
        "pColorBlendState": vk.VkPipelineColorBlendStateCreateInfo(
            pAttachments=[vk.VkPipelineColorBlendAttachmentState(colorWriteMask=0xF)]
        ),
    }
    request = vk.VkGraphicsPipelineCreateInfo(pStages=stages, layout=layout, **states)
    (pipeline,) = vk.vkCreateGraphicsPipelines(device.device, None, 1, [request], None)
    device.stack.callback(vk.vkDestroyPipeline, device.device, pipeline, None)
    return pipeline
