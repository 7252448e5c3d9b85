"""Runs compute shaders on Mesa's lavapipe, the Vulkan driver that has what llvmpipe's OpenGL lacks.

Tests get one from the `lavapipe` fixture. The driver lives in a process of its own, because its libraries
clash with those of the system's Mesa.
"""

import ctypes
import multiprocessing
import os
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache
from importlib.util import find_spec

from tests import oracles
from tests.glsl import glslang
from tests.glsl.driver import DriverMissing

SUBGROUP_SIZE = 8
SETS = {"buffers": 0, "textures": 1, "images": 2}


class Lavapipe:
    def __init__(self):
        if not _manifests() or not find_spec("vulkan"):
            raise DriverMissing(f"needs the vulkan package, and lavapipe in {oracles.FOLDER}")
        self._process = _new_process()

    def close(self):
        self._process.shutdown()

    def compute(self, source, groups=(1, 1, 1), *, buffers, textures=(), images=()):
        """Takes what `Driver.compute` does, each kind in its set of `SETS`, and leaves the writes there."""
        textures, images = dict(textures), dict(images)
        code = glslang.spirv(source, "compute")
        written, painted = self._call(_dispatch, code, groups, buffers, textures, images)
        for binding, array in buffers.items():
            array[...] = written[binding]
        for binding, (_, image) in images.items():
            image.texels[...] = painted[binding][1].texels

    def draw(self, sources, count, *, buffers=(), captures=(), **state):
        """`sources` has the shader of each stage. Gives the picture, and leaves the writes in the arrays.

        `captures` are the transform feedback buffers. `vulkan_draw.draw` says what else it takes.
        """
        codes = {stage: glslang.spirv(source, stage) for stage, source in sources.items()}
        buffers = dict(buffers)
        picture, written = self._call(_draw, codes, count, buffers, list(captures), state)
        for array, result in zip([*buffers.values(), *captures], written, strict=True):
            array[...] = result
        return picture

    def trace(self, sources, size, scene, buffers):
        """`sources` is a compute shader, or the records of each ray stage. The writes stay in the arrays."""
        if isinstance(sources, str):
            codes = glslang.spirv(sources, "compute")
        else:
            spirv = cache(glslang.spirv)
            codes = {
                stage: [each and spirv(each, stage) for each in records] for stage, records in sources.items()
            }
        written = self._call(trace_here, codes, size, scene, buffers)
        for binding, array in buffers.items():
            array[...] = written[binding]

    def _call(self, function, *arguments):
        try:
            return self._process.submit(function, *arguments).result()
        except BrokenProcessPool:  # the driver crashed, which should fail this test alone
            self._process = _new_process()
            raise


def _new_process():
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))


def _manifests():
    return list(oracles.FOLDER.glob("share/vulkan/icd.d/lvp_icd*.json"))


def _dispatch(code, groups, buffers, textures, images):
    _device().dispatch(code, groups, buffers, textures, images)
    return buffers, images


def trace_here(codes, size, scene, buffers, *, optimize=False):
    """In this process, which must not have loaded the system's Mesa."""
    device = _device(optimize=True) if optimize else _device()
    from tests.glsl.vulkan_rays import trace

    trace(device, codes, size, scene, buffers)
    return buffers


def _draw(codes, count, buffers, captures, state):
    device = _device()
    from tests.glsl.vulkan_draw import draw  # only once the loader is there

    return draw(device, codes, count, buffers, captures, **state), [*buffers.values(), *captures]


@cache
def _device(*, optimize=False):
    os.environ.update(
        VK_DRIVER_FILES=str(_manifests()[0]),
        LP_NATIVE_VECTOR_WIDTH=str(32 * SUBGROUP_SIZE),
        GALLIVM_PERF="" if optimize else "no_rho_approx,no_quad_lod,no_aos_sampling,nopt",
        MESA_SHADER_CACHE_DISABLE="true",
    )
    # The package looks for the loader by name when it is imported, and finds one that is already loaded.
    ctypes.CDLL(str(oracles.FOLDER / "lib" / "libvulkan.so.1"))
    from tests.glsl.vulkan_device import VulkanDevice

    return VulkanDevice()
