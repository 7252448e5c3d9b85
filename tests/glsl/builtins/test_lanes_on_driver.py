"""Derivatives and votes, against llvmpipe or, if they are not core, lavapipe."""

import numpy as np
import pytest

from tests.glsl.builtins.calling import emulated_overloads, random_values, run, seeded
from tests.glsl.builtins.on_driver import EVERY_LANE, LANES, run_on_driver

DERIVATIVES = [o for o in emulated_overloads() if o.name.startswith(("dFd", "fwidth"))]
VOTES = [o for o in emulated_overloads() if o.family == "subgroup" and o.is_core]
OVERLOADS = DERIVATIVES + VOTES


@pytest.mark.parametrize("is_core", [True, False])
def test_derivatives_agree_with_the_driver(request, is_core):
    driver = request.getfixturevalue("driver" if is_core else "lavapipe")
    calls = [(o, [random_values(seeded(o), o.returns, LANES)]) for o in DERIVATIVES if o.is_core == is_core]
    for (overload, args), (theirs,) in zip(calls, run_on_driver(driver, calls, "fragment"), strict=True):
        (ours,), faults = run(overload, args, EVERY_LANE, stage="fragment")
        if "Coarse" in overload.name:  # llvmpipe's are fine, and ours take the quad's first pixel
            theirs = theirs[..., ::4].repeat(4, axis=-1)
        np.testing.assert_array_equal(ours, theirs, str(overload))
        assert not faults


def test_votes_agree_with_the_driver(driver):
    rng = seeded("votes")
    value = rng.random(LANES) < rng.choice([0, 0.1, 0.9, 1], LANES // 16).repeat(16)
    theirs = run_on_driver(driver, [(vote, [value]) for vote in VOTES])
    # llvmpipe's subgroup is as wide as the processor's vectors.
    agreeing = [
        size
        for size in (4, 8, 16)
        if np.array_equal([run(vote, [value], EVERY_LANE, size)[0] for vote in VOTES], theirs)
    ]
    assert len(agreeing) == 1
