"""Moving lanes to smaller machines is only for speed, so it must change no result."""

import numpy as np
import pytest

from refgen.glsl.run.interpret import narrowing, statements
from tests.glsl.language.helpers import emulate
from tests.glsl.language.test_against_driver import HARNESS, SLOTS, random_words, random_work

GROUPS = 3


@pytest.mark.parametrize("seed", range(100, 120))
def test_narrowing_at_every_chance_changes_nothing(monkeypatch, seed):
    def results(fewest_lanes, steps_between_reviews):
        monkeypatch.setattr(narrowing, "_FEWEST_LANES", fewest_lanes)
        monkeypatch.setattr(statements, "_STEPS_BETWEEN_REVIEWS", steps_between_reviews)
        buffers = {0: random_words(2 * 64 * GROUPS), 1: np.zeros(64 * GROUPS * SLOTS, np.uint32)}
        emulate(HARNESS + random_work(seed), (GROUPS, 1, 1), buffers)
        return buffers[1]

    np.testing.assert_array_equal(results(1, 0), results(10**9, 10**9))
