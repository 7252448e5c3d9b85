"""The ray query kernel of `bench.emulator`. llvmpipe's OpenGL has no ray queries, so lavapipe runs it."""

from collections.abc import Callable

import numpy as np

from refgen.glsl.emulator import Geometry, Instance, Scene
from refgen.glsl.run.values import Array
from tests.glsl import glslang, lavapipe
from tests.glsl.rays.helpers import emulate

SIDE = 512
_STEPS = 8  # of a ball's latitude and longitude


def balls_on_a_floor() -> Scene:
    """A floor of 2 triangles, and 4 balls of 128."""
    up, around = np.meshgrid(
        np.linspace(0, np.pi, _STEPS + 1), np.linspace(0, 2 * np.pi, _STEPS + 1), indexing="ij"
    )
    grid = np.stack([np.sin(up) * np.cos(around), np.cos(up), np.sin(up) * np.sin(around)], -1)
    quads = np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], 2).reshape(-1, 4, 3)
    corners = np.array([[[-6, 0, -6], [-6, 0, 6], [6, 0, 6], [6, 0, -6]]])
    ball, floor = (Geometry(each[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3)) for each in (quads, corners))
    places = (-2.5, 1, -1), (0, 1, -3), (2.5, 1, -1), (0, 1, 1.5)
    return Scene([Instance([floor]), *(Instance([ball], np.c_[np.eye(3), place]) for place in places)])


def ray_query_work(source: str, *, on_driver: bool) -> Callable[[], Array]:
    scene, groups, light = balls_on_a_floor(), (SIDE // 16, SIDE // 16, 1), np.zeros(SIDE * SIDE, np.float32)
    if on_driver:
        # lavapipe takes seconds to compile the shaders that build a scene, which is no work of the kernel's.
        other = source.replace("float value = 1.0;", "float value = 0.5;")
        lavapipe.trace_here(glslang.spirv(other, "compute"), (1, 1, 1), scene, {1: light}, optimize=True)

    def work() -> Array:
        if on_driver:
            lavapipe.trace_here(glslang.spirv(source, "compute"), groups, scene, {1: light}, optimize=True)
        else:
            emulate(source, groups, scene, {1: light})
        return light

    return work
