"""A run's arrays are large and its objects few, so freeing them must not wait for the garbage collector."""

import gc
import weakref

import numpy as np
import pytest

from refgen.glsl.emulator import Resources, compile_function, compile_shader, run_compute, run_fragment
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.values import Lanes

LOOK_UP = "texelFetch(image, ivec2(0), 0)"


def in_compute(texture):
    source = f"uniform sampler2D image; buffer B {{ vec4 got; }}; void main() {{ got = {LOOK_UP}; }}"
    resources = Resources(compile_shader(f"#version 460\nlayout(local_size_x = 1) in; {source}", "compute"))
    resources.set("image", texture)
    run_compute(resources)


def in_fragment(texture):
    source = f"#version 460\nuniform sampler2D image; out vec4 got; void main() {{ got = {LOOK_UP}; }}"
    resources = Resources(compile_shader(source, "fragment"))
    resources.set("image", texture)
    run_fragment(resources, 1, 1)


def in_function(texture):
    function = compile_function(f"vec4 f(sampler2D image) {{ return {LOOK_UP}; }}", "f")
    function.call([texture], Lanes(np.ones(1, bool), 1, "compute", lambda *fault: None))


@pytest.fixture
def no_collector():
    gc.disable()
    yield
    gc.enable()


@pytest.mark.parametrize("run", [in_compute, in_fragment, in_function])
def test_what_a_run_was_given_is_freed_when_it_ends(run, no_collector):
    texture = Texture([np.zeros((1, 1, 1, 4), np.float32)], "nearest", "clamp")
    alive = weakref.ref(texture)
    run(texture)
    del texture
    assert alive() is None
