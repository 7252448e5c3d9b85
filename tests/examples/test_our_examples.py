import re

import pytest

import refgen
from refgen.bundled import PAGES
from refgen.examples.fence import read_fence
from refgen.examples.snippet import as_shader
from refgen.glsl.emulator import Resources, compile_shader, run_compute, run_fragment, run_vertex
from refgen.glsl.errors import NotEmulated
from tests.catalog import CATALOG
from tests.glsl import glslang

# What glslang cannot compile before a major version, and why.
GLSLANG_GAPS = {"GL_KHR_shader_subgroup_rotate": (15, "the extension is newer than Debian 12's glslang")}
# The limits and the fixed-function state have no value that an example could show.
FAMILIES_WITHOUT_EXAMPLES = {"limits", "compatibility"}


@pytest.fixture(scope="module")
def pages():
    return refgen.load(PAGES).pages


@pytest.fixture(scope="module")
def examples(pages):
    return [example for page in pages for example in page.examples]


def shader_of(example):
    fence = read_fence(example.options, CATALOG)
    source = example.code if fence.stage else f"#version 460\n{as_shader(example.code, CATALOG)}"
    return glslang.Shader(source + "\n", fence.stage or "fragment", "vulkan" in fence.flags)


def test_glslang_compiles_every_example(examples, missing_tool):
    glslang.require(missing_tool)
    gaps = [word for word, (since, _) in GLSLANG_GAPS.items() if glslang.major_version() < since]
    surprises = [
        f"{example.file}:{example.line}: {result.errors[:2] or 'a listed gap, but it compiles'}"
        for example, result in zip(examples, glslang.compile_all(map(shader_of, examples)), strict=True)
        if result.ok == any(word in example.code for word in gaps)
    ]
    assert not surprises, "\n".join(surprises)


def test_every_function_and_variable_is_used_in_an_example_on_its_page(pages):
    unused = [
        name.text
        for page in pages
        for name in page.names
        if (page.family not in FAMILIES_WITHOUT_EXAMPLES or CATALOG[name.text].kind == "function")
        and not any(re.search(rf"\b{name.text}\b", example.code) for example in page.examples)
    ]
    assert not unused


def test_an_example_that_is_not_run_is_a_whole_shader_that_cannot_be(examples):
    runners = {
        "compute": run_compute,
        "vertex": lambda r: run_vertex(r, 1),
        "fragment": lambda r: run_fragment(r, 2, 2),
    }
    needless = []
    for example in examples:
        fence = read_fence(example.options, CATALOG)
        assert fence.stage or "=>" in example.code, f"{example.file}:{example.line} asks for no result"
        if "norun" in fence.flags and fence.stage in runners:
            try:
                runners[fence.stage](Resources(compile_shader(example.code, fence.stage)))
                needless.append(f"{example.file}:{example.line}")
            except NotEmulated:
                pass
    assert not needless
