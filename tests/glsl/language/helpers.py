import numpy as np

from refgen.glsl.emulator import Options, Resources, compile_shader, evaluate_any, run_compute
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.printing import literal

OUTPUT = "layout(std430, binding = 0) buffer Output { uint result[]; };"


def shown(expression):
    return literal(*evaluate_any(expression))


def compute_source(body, declarations="", size=8):
    """The declarations are on line 3, and the body starts on line 5."""
    return (
        f"#version 460\nlayout(local_size_x = {size}) in; {OUTPUT}\n{declarations}\n"
        f"void main() {{ uint id = gl_GlobalInvocationID.x;\n{body}\n}}\n"
    )


def run_main(body, declarations="", size=8, groups=1, length=None, image_size=None, **options):
    """The run, and the buffer `result`."""
    resources = Resources(compile_shader(compute_source(body, declarations, size), "compute"))
    result = np.zeros(size * groups if length is None else length, np.uint32)
    resources.bind(resources.program.blocks[0], result)
    for item in resources.program.handles:
        if item.kind == "image" and image_size:
            resources.set(item.name, StorageImage(resources.blank_texels(item, image_size), item.format))
    return run_compute(resources, (groups, 1, 1), Options(**options)), result


def emulate(source, groups, buffers=(), uniform_blocks=(), counters=(), images=(), textures=()):
    """Takes what the driver's `compute` takes, and likewise leaves the shader's writes there."""
    resources = Resources(compile_shader(source, "compute"))
    for block in resources.program.blocks:
        resources.bind(
            block, (uniform_blocks if block.is_uniform else buffers)[block.binding].view(np.uint32)
        )
    resources.counters.update(counters)
    for item in resources.program.handles:
        if item.kind != "counter":
            resources.set(item.name, (images if item.kind == "image" else textures)[item.binding][1])
    return run_compute(resources, groups)
