"""Each condition in the catalog, on both sides of its boundary."""

import re

import numpy as np
import pytest

from refgen.glsl.catalog.types import Basic
from refgen.glsl.check.undefined import undefined_mask
from refgen.glsl.emulator import evaluate
from tests.catalog import CATALOG

# For each function: calls that are defined, then calls that are not.
CASES = {
    "asin": (["1.0", "-1.0"], ["1.001", "vec2(0, -1.001)"]),
    "acos": (["1.0", "-1.0"], ["1.001", "-1.001"]),
    "atan": (["1.0, 0.0", "vec2(0, 1), vec2(1, 0)"], ["0.0, 0.0"]),
    "acosh": (["1.0"], ["0.999"]),
    "atanh": (["0.999"], ["1.0", "-1.0"]),
    "pow": (["0.0, 1.0", "1.0, -1.0"], ["-1.0, 2.0", "0.0, 0.0"]),
    "log": (["1e-30"], ["0.0"]),
    "log2": (["1e-30"], ["0.0"]),
    "sqrt": (["0.0"], ["-1e-30", "-1.0lf"]),
    "inversesqrt": (["1e-30"], ["0.0", "0.0lf"]),
    "clamp": (["0.0, 1.0, 1.0"], ["0.0, 2.0, 1.0", "uvec2(0), 2u, 1u"]),
    "smoothstep": (["0.0, 1.0, 2.0"], ["1.0, 1.0, 2.0"]),
    "frexp": (["3e38, 0"], ["uintBitsToFloat(0x7F800000u), 0"]),
    "ldexp": (["0.5, 128", "1.0, -200", "0.5lf, 1024"], ["1.0, 128", "0.0, 129", "4.0, 127", "0.5lf, 1025"]),
    "bitfieldExtract": (["1, 0, 32", "1u, 32, 0"], ["1, 1, 32", "1, -1, 1", "1, 2147483647, 1"]),
    "bitfieldInsert": (["1, 1, 31, 1"], ["1, 1, 31, 2", "1u, 1u, 0, -1"]),
    "assumeEXT": (["true"], ["false"]),
    "bitcastExtractfe2m1EXT": (["uint8_t(1), 4u"], ["uint8_t(1), 5u"]),
    "bitcastExtractfe2m3EXT": (["uint8_t(1), 2u"], ["uint8_t(1), 3u"]),
    "bitcastExtractfe3m2EXT": (["uint8_t(1), 2u"], ["u8vec2(1), 3u"]),
    "writePackedPrimitiveIndices4x8NV": (["4u, 0u"], ["6u, 0u"]),
    "inverse": (["mat2(1)"], ["mat3(0)", "dmat2(1, 2, 2, 4)"]),
}
RAYS = [
    "traceRayEXT",
    "rayQueryInitializeEXT",
    *("traceNV", "traceRayMotionNV", "hitObjectTraceRayNV", "hitObjectTraceRayMotionNV"),
    *(f"hitObjectTrace{how}EXT" for how in ("Ray", "RayMotion", "ReorderExecute", "MotionReorderExecute")),
]


def is_undefined(name, arguments):
    values = [evaluate(text) for text in split(arguments)]
    types = [value.type for value in values]
    overload = next(each for each in CATALOG[name].overloads if [p.type for p in each.parameters] == types)
    return bool(undefined_mask(overload, [value.data for value in values], CATALOG).any())


def split(arguments):
    return re.findall(r"(?:[^,(]|\([^)]*\))+", arguments)


def test_every_condition_has_cases():
    conditional = {each.name for each in CATALOG.everything() if any(o.undefined for o in each.overloads)}
    assert conditional == {*CASES, *RAYS}


def test_every_condition_is_valid_for_each_of_its_overloads():
    for overload in (o for each in CATALOG.everything() for o in each.overloads if o.undefined):
        assert undefined_mask(overload, [ones(each.type) for each in overload.parameters], CATALOG).shape == (
            1,
        )


def ones(type):
    """One lane of a type, with every component 1."""
    if not isinstance(type, Basic):
        return None
    dtype = bool if type.scalar.kind == "bool" else f"{type.scalar.kind}{type.scalar.bits}"
    return np.ones((*type.shape, 1), dtype)


@pytest.mark.parametrize("name", RAYS)
def test_a_ray_needs_an_interval_that_starts_at_zero_or_later(name):
    for overload in CATALOG[name].overloads:
        ends = {"tmin": np.float32([0, 1, -1, 2]), "tmax": np.float32([0, 9, 9, 1])}
        mask = undefined_mask(
            overload, [ends.get(each.name.lower()) for each in overload.parameters], CATALOG
        )
        assert mask.tolist() == [False, False, True, True]


@pytest.mark.parametrize("name", CASES)
def test_the_boundary_is_where_the_specification_puts_it(name):
    defined, undefined = CASES[name]
    assert [call for call in defined + undefined if is_undefined(name, call)] == undefined
