import re
from dataclasses import replace

import pytest

import refgen
from refgen.bundled import PAGES
from refgen.examples.fence import read_fence
from refgen.examples.run import run_example
from refgen.examples.snippet import SNIPPET_STAGE, as_shader
from tests.catalog import CATALOG
from tests.glsl import glslang

# The limits and the fixed-function state have no value that an example could show.
FAMILIES_WITHOUT_EXAMPLES = {"limits", "compatibility"}


@pytest.fixture(scope="module")
def pages():
    return refgen.load(PAGES).pages


@pytest.fixture(scope="module")
def examples(pages):
    return [example for page in pages for example in page.examples]


def fence_of(example):
    return read_fence(example.options, CATALOG)


def shader_of(example):
    fence = fence_of(example)
    source = as_shader(example.code, fence, CATALOG)
    version = "" if "#version" in source else "#version 460\n"
    return glslang.Shader(f"{version}{source}\n", fence.stage or SNIPPET_STAGE, fence.vulkan)


def test_glslang_compiles_every_example_but_the_invalid_ones(examples, missing_tool):
    glslang.require(missing_tool)
    surprises = [
        f"{example.file}:{example.line}: {result.errors[:2] or 'it is marked invalid, but it compiles'}"
        for example, result in zip(examples, glslang.compile_all(map(shader_of, examples)), strict=True)
        if result.ok == ("invalid" in fence_of(example).flags)
    ]
    assert not surprises, "\n".join(surprises)


def needs_an_example(builtin):
    """A twin is shown by the name that replaces it, and a vendor's constants by one of their set."""
    is_twin = builtin.replacement and builtin.replacement in CATALOG
    return not is_twin and not (builtin.vendor and builtin.kind == "constant")


def test_every_function_and_variable_is_used_in_an_example_on_its_page(pages):
    unused = [
        name.text
        for page in pages
        for name in page.names
        if (page.family not in FAMILIES_WITHOUT_EXAMPLES or CATALOG[name.text].kind == "function")
        and needs_an_example(CATALOG[name.text])
        and not any(re.search(rf"\b{name.text}\b", example.code) for example in page.examples)
    ]
    assert not unused


def test_an_example_marked_norun_cannot_be_run(examples):
    def runs(example):
        options = tuple(word for word in example.options if word != "norun")
        return run_example(replace(example, options=options), CATALOG)[0].ran

    assert [f"{e.file}:{e.line}" for e in examples if "norun" in e.options and runs(e)] == []
