"""The Vulkan calls behind one dispatch. They lean on lavapipe: all its memory can be mapped, every image
can be linear, and it needs neither barriers nor features switched on."""

from contextlib import ExitStack, contextmanager
from functools import partial

import numpy as np
import vulkan as vk

from refgen.glsl.run.builtins.targets import target_of
from tests.catalog import CATALOG

COMPUTE, GENERAL = vk.VK_SHADER_STAGE_COMPUTE_BIT, vk.VK_IMAGE_LAYOUT_GENERAL
EXTENSIONS = [
    "VK_KHR_acceleration_structure",
    "VK_KHR_deferred_host_operations",
    "VK_KHR_ray_query",
    "VK_KHR_ray_tracing_pipeline",
    "VK_KHR_ray_tracing_position_fetch",
    "VK_KHR_ray_tracing_maintenance1",
    "VK_EXT_mesh_shader",
    "VK_EXT_transform_feedback",
]
ENCODINGS = {"f": "SFLOAT", "i": "SINT", "u": "UINT"}
WRAPS = {"clamp": "CLAMP_TO_EDGE", "repeat": "REPEAT", "mirror": "MIRRORED_REPEAT"}
COMPARISONS = {"<": "LESS", "<=": "LESS_OR_EQUAL", ">": "GREATER", ">=": "GREATER_OR_EQUAL"}


def constant(name):
    return getattr(vk, f"VK_{name}")


class VulkanDevice:
    def __init__(self):
        application = vk.VkApplicationInfo(apiVersion=vk.VK_MAKE_VERSION(1, 3, 0))
        instance = vk.vkCreateInstance(vk.VkInstanceCreateInfo(pApplicationInfo=application), None)
        (physical,) = vk.vkEnumeratePhysicalDevices(instance)
        queues = [vk.VkDeviceQueueCreateInfo(pQueuePriorities=[1.0])]
        request = vk.VkDeviceCreateInfo(pQueueCreateInfos=queues, ppEnabledExtensionNames=EXTENSIONS)
        self.device = vk.vkCreateDevice(physical, request, None)

    def function(self, name):
        """One that an extension adds."""
        return vk.vkGetDeviceProcAddr(self.device, name)

    def dispatch(self, code, groups, buffers, textures, images):
        """Leaving the block copies the shader's writes back, and frees everything."""
        with ExitStack() as self.stack:
            contents = [
                {binding: self.storage_buffer(array) for binding, array in buffers.items()},
                {binding: self.texture(*texture) for binding, texture in textures.items()},
                {binding: self.storage_image(*image) for binding, image in images.items()},
            ]
            with self.recording("COMPUTE", partial(self.pipeline, code), contents) as commands:
                vk.vkCmdDispatch(commands, *groups)

    @contextmanager
    def recording(self, bind_point, pipeline_for, contents):
        """Gives a command buffer with a pipeline and descriptor sets bound, and then runs it."""
        set_layouts = [self.set_layout(descriptors) for descriptors in contents]
        sets = list(map(self.descriptor_set, set_layouts, contents))
        layout = self.create("PipelineLayout", pSetLayouts=set_layouts)
        point = constant(f"PIPELINE_BIND_POINT_{bind_point}")
        with self.commands() as commands:
            vk.vkCmdBindPipeline(commands, point, pipeline_for(layout))
            vk.vkCmdBindDescriptorSets(commands, point, layout, 0, len(sets), sets, 0, None)
            yield commands

    @contextmanager
    def commands(self):
        """Gives a command buffer, and then runs it."""
        pool = self.create("CommandPool")
        request = vk.VkCommandBufferAllocateInfo(commandPool=pool, commandBufferCount=1)
        (commands,) = vk.vkAllocateCommandBuffers(self.device, request)
        vk.vkBeginCommandBuffer(commands, vk.VkCommandBufferBeginInfo())
        yield commands
        vk.vkEndCommandBuffer(commands)
        queue = vk.vkGetDeviceQueue(self.device, 0, 0)
        vk.vkQueueSubmit(queue, 1, [vk.VkSubmitInfo(pCommandBuffers=[commands])], None)
        vk.vkQueueWaitIdle(queue)

    def create(self, kind, /, **fields):
        handle = getattr(vk, f"vkCreate{kind}")(
            self.device, getattr(vk, f"Vk{kind}CreateInfo")(**fields), None
        )
        self.stack.callback(getattr(vk, f"vkDestroy{kind}"), self.device, handle, None)
        return handle

    def pipeline(self, code, layout):
        module = self.create("ShaderModule", codeSize=len(code), pCode=code)
        stage = vk.VkPipelineShaderStageCreateInfo(stage=COMPUTE, module=module, pName="main")
        request = vk.VkComputePipelineCreateInfo(stage=stage, layout=layout)
        (pipeline,) = vk.vkCreateComputePipelines(self.device, None, 1, [request], None)
        self.stack.callback(vk.vkDestroyPipeline, self.device, pipeline, None)
        return pipeline

    def set_layout(self, descriptors):
        bindings = [
            vk.VkDescriptorSetLayoutBinding(
                binding, constant(f"DESCRIPTOR_TYPE_{kind}"), 1, vk.VK_SHADER_STAGE_ALL
            )
            for binding, (kind, _) in descriptors.items()
        ]
        return self.create("DescriptorSetLayout", pBindings=bindings or None)

    def descriptor_set(self, layout, descriptors):
        types = [constant(f"DESCRIPTOR_TYPE_{kind}") for kind, _ in descriptors.values()]
        sizes = [vk.VkDescriptorPoolSize(type, 1) for type in types]
        pool = self.create("DescriptorPool", maxSets=1, pPoolSizes=sizes or None)
        request = vk.VkDescriptorSetAllocateInfo(descriptorPool=pool, pSetLayouts=[layout])
        (handle,) = vk.vkAllocateDescriptorSets(self.device, request)
        for type, (binding, (_, fields)) in zip(types, descriptors.items(), strict=True):
            write = vk.VkWriteDescriptorSet(
                dstSet=handle, dstBinding=binding, descriptorCount=1, descriptorType=type, **fields
            )
            vk.vkUpdateDescriptorSets(self.device, 1, [write], 0, None)
        return handle

    def memory(self, kind, handle):
        """Gives a buffer or an image its memory, and returns that mapped."""
        size = getattr(vk, f"vkGet{kind}MemoryRequirements")(self.device, handle).size
        memory = vk.vkAllocateMemory(self.device, vk.VkMemoryAllocateInfo(allocationSize=size), None)
        self.stack.callback(vk.vkFreeMemory, self.device, memory, None)
        getattr(vk, f"vkBind{kind}Memory")(self.device, handle, memory, 0)
        return vk.vkMapMemory(self.device, memory, 0, size, 0)

    def mirror(self, array, memory, offset=0, strides=None):
        mapped = np.ndarray(array.shape, array.dtype, memory, offset, strides)
        mapped[...] = array
        self.stack.callback(np.copyto, array, mapped)

    def buffer(self, array, *usages):
        usage = sum(constant(f"BUFFER_USAGE_{usage}_BIT") for usage in usages)
        handle = self.create("Buffer", size=array.nbytes, usage=usage)
        self.mirror(array, self.memory("Buffer", handle))
        return handle

    # Each of these three gives the kind of a descriptor, and the fields that write it.

    def storage_buffer(self, array):
        whole = vk.VkDescriptorBufferInfo(self.buffer(array, "STORAGE_BUFFER"), 0, array.nbytes)
        return "STORAGE_BUFFER", {"pBufferInfo": [whole]}

    def storage_image(self, type_name, image):
        type = CATALOG.types.named(type_name)
        texels = image.texels[..., : 4 if image.format.startswith("rgba") else 1]
        if "buffer" in type.flags:
            return self.texel_buffer("STORAGE_TEXEL_BUFFER", texels)
        view = self.image_view(type, [texels], "STORAGE")
        return "STORAGE_IMAGE", {"pImageInfo": [vk.VkDescriptorImageInfo(None, view, GENERAL)]}

    def texture(self, type_name, texture):
        type = CATALOG.types.named(type_name)
        if "buffer" in type.flags:
            return self.texel_buffer("UNIFORM_TEXEL_BUFFER", texture.levels[0])
        channels = 1 if "shadow" in type.flags else 4
        view = self.image_view(type, [level[..., :channels] for level in texture.levels], "SAMPLED")
        if type.kind == "texture":
            return "SAMPLED_IMAGE", {"pImageInfo": [vk.VkDescriptorImageInfo(None, view, GENERAL)]}
        filter = "LINEAR" if texture.blends else "NEAREST"
        sampler = self.create(
            "Sampler",
            magFilter=constant(f"FILTER_{filter}"),
            minFilter=constant(f"FILTER_{filter}"),
            mipmapMode=constant(f"SAMPLER_MIPMAP_MODE_{filter}"),
            **{
                f"addressMode{axis}": constant(f"SAMPLER_ADDRESS_MODE_{WRAPS[texture.wrap]}")
                for axis in "UVW"
            },
            compareEnable="shadow" in type.flags,
            compareOp=constant(f"COMPARE_OP_{COMPARISONS[texture.compare]}"),
            maxLod=len(texture.levels),
        )
        return "COMBINED_IMAGE_SAMPLER", {"pImageInfo": [vk.VkDescriptorImageInfo(sampler, view, GENERAL)]}

    def texel_buffer(self, kind, texels):
        view = self.create(
            "BufferView", buffer=self.buffer(texels, kind), format=format_of(texels), range=texels.nbytes
        )
        return kind, {"pTexelBufferView": [view]}

    def image_view(self, type, levels, usage):
        target = target_of(type)
        format = vk.VK_FORMAT_D32_SFLOAT if target.shadow else format_of(levels[0])
        aspect = constant(f"IMAGE_ASPECT_{'DEPTH' if target.shadow else 'COLOR'}_BIT")
        depth, height, width, _ = levels[0].shape
        is_solid = target.dimensions == 3
        layers = 1 if is_solid else depth
        image = self.create(
            "Image",
            flags=vk.VK_IMAGE_CREATE_CUBE_COMPATIBLE_BIT * target.cube,
            imageType=constant(f"IMAGE_TYPE_{target.dimensions}D"),
            format=format,
            extent=vk.VkExtent3D(width, height, depth // layers),
            mipLevels=len(levels),
            arrayLayers=layers,
            samples=1,
            tiling=vk.VK_IMAGE_TILING_LINEAR,
            usage=constant(f"IMAGE_USAGE_{usage}_BIT"),
        )
        memory = self.memory("Image", image)
        for number, level in enumerate(levels):
            place = vk.vkGetImageSubresourceLayout(
                self.device, image, vk.VkImageSubresource(aspect, number, 0)
            )
            between_layers = place.depthPitch if is_solid else place.arrayPitch
            self.mirror(level, memory, place.offset, (between_layers, place.rowPitch, 4 * level.shape[-1], 4))
        shape = ("CUBE" if target.cube else f"{target.dimensions}D") + "_ARRAY" * target.arrayed
        return self.create(
            "ImageView",
            image=image,
            viewType=constant(f"IMAGE_VIEW_TYPE_{shape}"),
            format=format,
            subresourceRange=vk.VkImageSubresourceRange(aspect, 0, len(levels), 0, layers),
        )


def format_of(texels):
    channels = "".join(f"{channel}32" for channel in "RGBA"[: texels.shape[-1]])
    return constant(f"FORMAT_{channels}_{ENCODINGS[texels.dtype.kind]}")
