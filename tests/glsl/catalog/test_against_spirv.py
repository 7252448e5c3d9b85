"""spirv-val judges all that the catalog says Vulkan has. glslang alone accepts what Vulkan forbids."""

import re

import pytest

from tests.catalog import CATALOG
from tests.glsl import spirv
from tests.glsl.catalog.vulkan_probes import Use, all_uses, type_shaders

# The specifications have these, and glslang 16 does not: see glslang_exceptions.py.
NOT_IN_GLSLANG = (
    r"callable in int gl_DeviceIndex",
    r"\w+ const int gl_MaxInputAttachments",
    r"\w+ \w+ halfBitsToInt16\(f16vec3 .*",
)
ALLOWANCES = ("--allow-vulkan-32-bit-bitwise",)  # with the feature maintenance9


@pytest.fixture(scope="module", autouse=True)
def _tools(missing_tool):
    spirv.require(missing_tool)


def errors_of(uses):
    modules = spirv.compile_all(spirv.Job(use.source, use.stage, "vulkan1.2", (), ALLOWANCES) for use in uses)
    return {str(use): module.error for use, module in zip(uses, modules, strict=True) if module.error}


def test_every_overload_and_variable_is_valid():
    errors = errors_of(list(all_uses()))
    known = re.compile("|".join(NOT_IN_GLSLANG))
    assert {use: error for use, error in errors.items() if not known.fullmatch(use)} == {}
    assert [each for each in NOT_IN_GLSLANG if not any(re.fullmatch(each, use) for use in errors)] == []


def test_every_type_is_valid():
    shaders = list(type_shaders())
    modules = spirv.compile_all(spirv.Job(source, stage, "vulkan1.2") for _, stage, _, source in shaders)
    assert {
        shader[0]: module.error for shader, module in zip(shaders, modules, strict=True) if module.error
    } == {}


def test_a_rectangle_texture_is_refuted():
    overload = next(each for each in CATALOG["texture"].overloads if "Rect" in str(each))
    assert "SampledRect is not allowed" in errors_of([Use(overload, "fragment")])[f"fragment {overload}"]
