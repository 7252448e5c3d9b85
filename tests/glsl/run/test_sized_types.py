"""Operators, conversions and layouts of the sized types, against lavapipe."""

from itertools import product

import numpy as np
import pytest

from refgen.glsl.catalog.types import Basic
from refgen.glsl.emulator import Resources, compile_shader, run_compute
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import random_values, seeded
from tests.glsl.language.helpers import run_main

LANES = 64
# lavapipe lacks bfloat16 and the smaller floats, which have an `encoding`.
NUMBERS = [each for each in CATALOG.types.scalars.values() if each.kind != "bool" and not each.encoding]
SIZED = [scalar for scalar in NUMBERS if scalar not in ("float", "double", "int", "uint")]
EXTENSIONS = """
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
"""
BITS = """
uint64_t bits(double x) { return doubleBitsToUint64(x); }
uint64_t bits(float x) { return floatBitsToUint(x); }
uint64_t bits(float16_t x) { return float16BitsToUint16(x); }
uint64_t bits(bool x) { return uint64_t(x); }
""" + "".join(f"uint64_t bits({each} x) {{ return uint64_t(x); }}" for each in NUMBERS if each.is_integer)


def on_both(lavapipe, declarations, body, *arrays):
    """The last array, as the emulator and as lavapipe leave it."""
    source = f"""#version 460 {EXTENSIONS} layout(local_size_x = {LANES}) in; {declarations}
        void main() {{ uint lane = gl_LocalInvocationIndex; {body} }}"""
    theirs = [array.copy() for array in arrays]
    lavapipe.compute(source, buffers=dict(enumerate(theirs)))
    resources = Resources(compile_shader(source, "compute"))
    for block, array in zip(resources.program.blocks, arrays, strict=True):
        resources.bind(block, array.reshape(-1))
    assert run_compute(resources).faults == []
    return arrays[-1], theirs[-1]


def expressions(scalar):
    """Of `a` and `b`, each with a defined result."""
    yield from ("a + b", "a - b", "a * b", "-a", "a < b", "a == b", "a++", "a * 0.5")
    if scalar.kind == "float":
        yield from (f"{other}(abs(a))" for other in NUMBERS)
        return
    positive = f"((b & {scalar}(63)) + {scalar}(1))"
    yield from (
        "a + 1",
        "a & b",
        "a | b",
        "a ^ b",
        "~a",
        f"a / {positive}",
        f"(a & {scalar}(127)) % {positive}",
    )
    yield from (f"a {shift} (lane % {scalar.bits}u)" for shift in ("<<", ">>"))
    yield from (f"{other}(a)" for other in NUMBERS if other != "float16_t")
    yield "float16_t(int8_t(a))"
    yield from (f"a + {other}(b)" for other in NUMBERS if other.is_integer)


@pytest.mark.parametrize("scalar", SIZED)
def test_operators_and_conversions_agree_with_lavapipe(lavapipe, scalar):
    texts = [text for text in expressions(scalar) if scalar.bits < 64 or "0.5" not in text]
    declarations = f"""
        layout(std430, binding = 0) buffer Given {{ {scalar} given[2][{LANES}]; }};
        layout(std430, binding = 1) buffer Results {{ uint64_t results[][{LANES}]; }};
        {BITS}"""
    body = "".join(
        f"{{ {scalar} a = given[0][lane], b = given[1][lane]; results[{at}][lane] = bits({text}); }}"
        for at, text in enumerate(texts)
    )
    given = random_values(seeded(scalar), Basic(scalar, (2,)), LANES)
    results = on_both(lavapipe, declarations, body, given, np.zeros((len(texts), LANES), np.uint64))
    for text, ours, theirs in zip(texts, *results, strict=True):
        np.testing.assert_array_equal(ours, theirs, text)


@pytest.mark.parametrize(
    ("packing", "order"), list(product(["std140", "std430", "scalar"], ["row", "column"]))
)
def test_layouts_agree_with_lavapipe(lavapipe, packing, order):
    declarations = f"""
        struct Ragged {{ int64_t wide; u8vec3 tail; }};
        layout({packing}, {order}_major, binding = 0) buffer Mixed {{
            uint8_t first; f16vec3 halves; Ragged one; int8_t next; Ragged two[2]; int16_t shorts[3];
            f16mat2x3 matrix; vec3 triples[2]; bool flag; dvec3 doubles; uint8_t bytes[];
        }};"""
    body = """
        first = uint8_t(1); halves = f16vec3(2, 3, 4); one = Ragged(5l, u8vec3(6, 7, 8)); next = int8_t(9);
        two[1] = Ragged(10l, u8vec3(11)); shorts[2] = 12s; matrix = f16mat2x3(1, 2, 3, 4, 5, 6);
        triples[1] = vec3(13); flag = true; doubles = dvec3(14); bytes[2] = uint8_t(15);"""
    np.testing.assert_array_equal(*on_both(lavapipe, declarations, body, np.zeros(512, np.uint8)))


@pytest.mark.parametrize(
    ("expression", "problem"),
    [
        ("uint8_t(id) << 8", "by 8 or more"),
        ("uint64_t(id) << 63", None),
        ("int8_t(float(id) + 128.0)", "to int8_t"),
        ("int8_t(float(id) - 128.9)", None),
        ("int(float16_t(id) - 1e9hf)", "converting a float16_t to int"),
        ("result[1ul << 32]", "index 4294967296 is out of bounds"),
        ("result[int8_t(id) - int8_t(1)]", "index -1 is out of bounds"),
    ],
)
def test_what_is_undefined_follows_the_width(expression, problem):
    extensions = EXTENSIONS + "#extension GL_EXT_shader_64bit_indexing : enable"
    run, _ = run_main(f"result[0] = uint({expression});", extensions, size=1)
    assert [problem in fault.message for fault in run.faults] == [True] * bool(problem)
