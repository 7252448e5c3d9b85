"""Moving lanes to smaller machines, and reusing arrays, are only for speed, so must change no result."""

import numpy as np
import pytest

from refgen.glsl.run.interpret import expressions, narrowing, statements
from tests.glsl.language.helpers import emulate, run_main
from tests.glsl.language.test_against_driver import HARNESS, SLOTS, random_words, random_work

GROUPS = 3


@pytest.mark.parametrize("seed", range(100, 120))
def test_taking_every_shortcut_changes_nothing(monkeypatch, seed):
    def results(fewest_lanes, steps_between_reviews):
        monkeypatch.setattr(narrowing, "_FEWEST_LANES", fewest_lanes)
        monkeypatch.setattr(statements, "_STEPS_BETWEEN_REVIEWS", steps_between_reviews)
        monkeypatch.setattr(expressions, "_WORTH_SPARING", fewest_lanes)
        buffers = {0: random_words(2 * 64 * GROUPS), 1: np.zeros(64 * GROUPS * SLOTS, np.uint32)}
        emulate(HARNESS + random_work(seed), (GROUPS, 1, 1), buffers)
        return buffers[1]

    np.testing.assert_array_equal(results(1, 0), results(10**9, 10**9))


@pytest.mark.parametrize(
    "value",
    [
        "vec2(a.x * a.x - a.y, 2.0 * a.x * a.y) + a",
        "-(a * 2.0) * (f + 1.0)",
        "(f + 1.0) * a + +a",
        "vec2(u + 1.0, f * 2.0) * vec2(u * u, u)",
        "vec4(a + 1.0, f - u, 3.0).zx + vec2(vec3(f + f, a * a))",
        "vec2(float(f * 2.0), (a + a).y) + a",
        "(mat2(f + 1.0, u, f * f, 2.0) * 2.0 + mat2(a, a - 1.0)) * a",
        "vec2(bvec2(f + 1.0 < 4.0, !(f > 2.0))) + (a += 1.0) * 2.0",
    ],
)
def test_reusing_arrays_changes_no_value_and_no_operand(monkeypatch, value):
    body = (
        f"float f = float(id), u = 3.0; vec2 a = vec2(f, 9.0 - f), r = {value};"
        "result[id] = floatBitsToUint(r.x + 100.0 * r.y + dot(a, vec2(0.5, 0.25)) + f / 8.0 + u);"
    )
    expected = run_main(body)[1]
    monkeypatch.setattr(expressions, "_WORTH_SPARING", 1)
    np.testing.assert_array_equal(run_main(body)[1], expected)


def test_a_loop_that_half_the_lanes_have_left_narrows_only_if_it_goes_on(monkeypatch):
    sizes = []
    narrowed = statements.Narrowed
    monkeypatch.setattr(
        statements,
        "Narrowed",
        lambda machine, lanes, mask: sizes.append(len(lanes)) or narrowed(machine, lanes, mask),
    )
    for passes, expected in ((3, []), (200, [512])):
        _, result = run_main(f"uint n = 0u; while (n < id % 2u * {passes}u) n++; result[id] = n;", size=1024)
        assert (sizes, result[:2].tolist()) == (expected, [0, passes])
