"""Runs shaders on Mesa's llvmpipe, the real driver that the emulator is compared with.

Tests get one from the `driver` fixture. Textures and images go through ctypes, because moderngl lacks
most of their kinds.
"""

import ctypes
import os
import re
from contextlib import ExitStack

import numpy as np

from refgen.glsl.run.builtins.targets import target_of
from tests.catalog import CATALOG

ENVIRONMENT = {
    "LIBGL_ALWAYS_SOFTWARE": "1",
    "MESA_GL_VERSION_OVERRIDE": "4.6COMPAT",
    "MESA_GLSL_VERSION_OVERRIDE": "460",
    "MESA_SHADER_CACHE_DISABLE": "true",
}

# Follows the fragment shader's own #version, since the two must agree.
VERTEX_SHADER = """
#if __VERSION__ < 130
attribute vec2 corner;
#else
in vec2 corner;
#endif
void main() { gl_Position = vec4(corner, 0, 1); }
"""
LOWER_LEFT_HALF = np.array([(-1, -1), (1, -1), (-1, 1)], np.float32)

# OpenGL's numbers for things
TARGETS = {
    "1D": 0x0DE0, "2D": 0x0DE1, "3D": 0x806F, "Cube": 0x8513, "2DRect": 0x84F5, "Buffer": 0x8C2A,
    "1DArray": 0x8C18, "2DArray": 0x8C1A, "CubeArray": 0x9009,
}  # fmt: skip
INTERNAL_FORMATS = {
    "rgba32f": 0x8814, "rgba16f": 0x881A, "rg32f": 0x8230, "rg16f": 0x822F, "r32f": 0x822E, "r16f": 0x822D,
    "rgba16": 0x805B, "rgba8": 0x8058, "rg16": 0x822C, "rg8": 0x822B, "r16": 0x822A, "r8": 0x8229,
    "rgba16_snorm": 0x8F9B, "rgba8_snorm": 0x8F97, "rg16_snorm": 0x8F99, "rg8_snorm": 0x8F95,
    "r16_snorm": 0x8F98, "r8_snorm": 0x8F94, "r11f_g11f_b10f": 0x8C3A, "rgb10_a2": 0x8059,
    "rgba32i": 0x8D82, "rgba16i": 0x8D88, "rgba8i": 0x8D8E, "rg32i": 0x823B, "rg16i": 0x8239, "rg8i": 0x8237,
    "r32i": 0x8235, "r16i": 0x8233, "r8i": 0x8231, "rgb10_a2ui": 0x906F,
    "rgba32ui": 0x8D70, "rgba16ui": 0x8D76, "rgba8ui": 0x8D7C, "rg32ui": 0x823C, "rg16ui": 0x823A,
    "rg8ui": 0x8238, "r32ui": 0x8236, "r16ui": 0x8234, "r8ui": 0x8232, "depth": 0x8CAC,
}  # fmt: skip
RGBA, RGBA_INTEGER, DEPTH_COMPONENT = 0x1908, 0x8D99, 0x1902
PIXELS = {"f": (RGBA, 0x1406), "i": (RGBA_INTEGER, 0x1404), "u": (RGBA_INTEGER, 0x1405)}
FULL_FORMATS = {"f": "rgba32f", "i": "rgba32i", "u": "rgba32ui"}
MAG_FILTER, MIN_FILTER, WRAP_AXES = 0x2800, 0x2801, (0x2802, 0x2803, 0x8072)
NEAREST, LINEAR, NEAREST_MIPMAP_NEAREST, LINEAR_MIPMAP_LINEAR = 0x2600, 0x2601, 0x2700, 0x2703
WRAPS = {"clamp": 0x812F, "repeat": 0x2901, "mirror": 0x8370}
COMPARE_MODE, COMPARE_FUNC, COMPARE_REF_TO_TEXTURE = 0x884C, 0x884D, 0x884E
COMPARISONS = {"<": 0x201, "==": 0x202, "<=": 0x203, ">": 0x204, "!=": 0x205, ">=": 0x206}
CUBE_MAP_SEAMLESS, READ_WRITE, ATOMIC_COUNTER_BUFFER = 0x884F, 0x88BA, 0x92C0


class DriverMissing(Exception):
    pass


class Driver:
    """Each way to run a shader takes these, by binding, and leaves the shader's writes in them:

    buffers, uniform_blocks, counters: contiguous arrays
    images: (GLSL type, Image)
    textures: (GLSL type, Texture)

    `uniforms` maps names to numbers or flat tuples.
    """

    def __init__(self, **environment):
        os.environ.update(ENVIRONMENT | environment)
        try:
            import moderngl

            self.context = moderngl.create_context(standalone=True, backend="egl", require=450)
            self.library = ctypes.CDLL("libGL.so.1")
        except Exception as error:  # glcontext raises plain Exception
            raise DriverMissing(f"needs moderngl and Mesa's llvmpipe: {error}") from error
        self.gl("Enable", CUBE_MAP_SEAMLESS)

    def compute(self, source, groups=(1, 1, 1), **resources):
        with ExitStack() as stack:
            program = released(stack, self.context.compute_shader(source))
            self._run(program, lambda: program.run(*groups), **resources)

    def fragment(self, source, width, height, **resources):
        """What the shader draws, as (height, width, 4) floats with the bottom row first."""
        context = self.context
        vertex_shader = re.search(r"#version.*|$", source)[0] + VERTEX_SHADER
        with ExitStack() as stack:
            program = released(stack, context.program(vertex_shader=vertex_shader, fragment_shader=source))
            color = released(stack, context.renderbuffer((width, height), dtype="f4"))
            frame = released(stack, context.framebuffer(color))
            corners = released(stack, context.buffer(LOWER_LEFT_HALF))
            triangle = released(stack, context.vertex_array(program, corners, "corner"))
            frame.use()
            frame.clear()
            # A triangle that had to be clipped would be cut in two, with helper pixels along the cut.
            frame.viewport = (0, 0, 2 * width + 4, 2 * height + 4)
            self._run(program, lambda: triangle.render(vertices=3), **resources)
            return np.frombuffer(frame.read(components=4, dtype="f4"), np.float32).reshape(height, width, 4)

    def gl(self, name, *arguments):
        pointers = [a.ctypes.data_as(ctypes.c_void_p) if isinstance(a, np.ndarray) else a for a in arguments]
        getattr(self.library, f"gl{name}")(*pointers)
        error = self.context.error
        assert error == "GL_NO_ERROR", f"gl{name}: {error}"

    def _run(
        self, program, start, buffers=(), uniform_blocks=(), counters=(), images=(), textures=(), uniforms=()
    ):
        for name, value in dict(uniforms).items():
            program[name].value = value
        # The stack unwinds after the run, which reads each resource back and then frees it.
        with ExitStack() as stack:
            for binding, array in dict(buffers).items():
                self._buffer(stack, array).bind_to_storage_buffer(binding)
            for binding, array in dict(uniform_blocks).items():
                self._buffer(stack, array).bind_to_uniform_block(binding)
            for binding, array in dict(counters).items():
                self.gl("BindBufferBase", ATOMIC_COUNTER_BUFFER, binding, self._buffer(stack, array).glo)
            for unit, (type_name, image) in dict(images).items():
                self._bind_image(stack, unit, type_name, image)
            for unit, (type_name, texture) in dict(textures).items():
                self._bind_texture(stack, unit, type_name, texture)
            start()
            self.context.memory_barrier()
            self.context.finish()

    def _buffer(self, stack, array):
        buffer = released(stack, self.context.buffer(array))
        if array.flags.writeable:
            stack.callback(buffer.read_into, array)
        return buffer

    def _bind_image(self, stack, unit, type_name, image):
        texels = image.texels
        if "Buffer" in type_name and image.format.startswith("r32"):
            cells = texels[..., 0].copy()
            stack.callback(np.copyto, texels[..., 0], cells)
            name = self._upload(stack, type_name, [cells], image.format)
        else:
            name = self._upload(stack, type_name, [texels], image.format)
        if "Buffer" not in type_name:
            stack.callback(
                self.gl, "GetTextureImage", name, 0, *PIXELS[texels.dtype.kind], texels.nbytes, texels
            )
        self.gl("BindImageTexture", unit, name, 0, 1, 0, READ_WRITE, INTERNAL_FORMATS[image.format])

    def _bind_texture(self, stack, unit, type_name, texture):
        target = target_of(CATALOG.types.named(type_name))
        format = "depth" if target.shadow else FULL_FORMATS[texture.levels[0].dtype.kind]
        name = self._upload(stack, type_name, texture.levels, format)
        self.gl("BindTextureUnit", unit, name)
        if "Buffer" in type_name:
            return
        within, between = (
            (LINEAR, LINEAR_MIPMAP_LINEAR) if texture.blends else (NEAREST, NEAREST_MIPMAP_NEAREST)
        )
        state = {MAG_FILTER: within, MIN_FILTER: within if target.rectangle else between}
        if not target.rectangle:
            state |= dict.fromkeys(WRAP_AXES, WRAPS[texture.wrap])
        if target.shadow:
            state |= {COMPARE_MODE: COMPARE_REF_TO_TEXTURE, COMPARE_FUNC: COMPARISONS[texture.compare]}
        for parameter, value in state.items():
            self.gl("TextureParameteri", name, parameter, value)

    def _upload(self, stack, type_name, levels, format):
        kind = max((kind for kind in TARGETS if kind in type_name), key=len)
        names = np.zeros(1, np.uint32)
        self.gl("CreateTextures", TARGETS[kind], 1, names)
        stack.callback(self.gl, "DeleteTextures", 1, names)
        name, internal = int(names[0]), INTERNAL_FORMATS[format]
        if kind == "Buffer":
            self.gl("TextureBuffer", name, internal, self._buffer(stack, levels[0]).glo)
            return name
        bounds = target_of(CATALOG.types.named(type_name)).bounds
        sizes = [bounds(np.array(level.shape[2::-1])).tolist() for level in levels]
        stored = sizes[0][:2] if kind == "Cube" else sizes[0]
        self.gl(f"TextureStorage{len(stored)}D", name, len(levels), internal, *stored)
        for number, (level, size) in enumerate(zip(levels, sizes, strict=True)):
            layout, scalar = PIXELS[level.dtype.kind]
            layout, level = (DEPTH_COMPONENT, level[..., 0]) if format == "depth" else (layout, level)
            region = [0] * len(size) + size
            pixels = np.ascontiguousarray(level)
            self.gl(f"TextureSubImage{len(size)}D", name, number, *region, layout, scalar, pixels)
        return name


def released(stack, gl_object):
    stack.callback(gl_object.release)
    return gl_object
