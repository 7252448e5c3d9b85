"""Every overload of every subgroup function, against the per-lane model."""

import numpy as np
import pytest

from refgen.glsl.catalog.types import VOID
from tests.catalog import CATALOG
from tests.glsl.builtins.calling import emulated_overloads, overload, random_values, run, seeded
from tests.glsl.builtins.subgroup_model import UNDEFINED, expected

OVERLOADS = [o for o in emulated_overloads() if o.name.startswith("subgroup") and o.returns != VOID]
NAMES = sorted({o.name for o in OVERLOADS})
SUBGROUPS = 3


def argument(rng, parameter, size):
    """The same in all lanes, in each subgroup, or in none."""
    count = rng.choice([1, SUBGROUPS, SUBGROUPS * size], p=[0.15, 0.35, 0.5])
    if parameter.name == "value":
        value = random_values(rng, parameter.type, count, -1.5, 1.5)
        value = value * (rng.random(value.shape) < rng.choice([0.3, 1]))
    elif parameter.name == "clusterSize":
        value = rng.choice([0, 1, 2, 2, 3, 4, 4, 8, 16, 32, 64, 128, 256], count).astype(np.uint32)
    else:
        value = rng.integers(-1, rng.choice([4, size + 2]), count).astype(np.uint32)
    return value.repeat(size, axis=-1) if count == SUBGROUPS else value


def check(rng, overload, size):
    """Returns how many lanes had a defined result."""
    lanes = SUBGROUPS * size
    active = rng.random(lanes) < rng.choice([0, 0.5, 0.9, 1], SUBGROUPS).repeat(size)
    args = [argument(rng, parameter, size) for parameter in overload.parameters]
    (result,), faults = run(overload, args, active, size)
    reported = {lane for faulty, _, _ in faults for lane in faulty}

    def by_lane(array):
        array = np.atleast_2d(array)
        return np.broadcast_to(array, (len(array), lanes)).T.tolist()

    given, results = [by_lane(arg) for arg in args], by_lane(result)
    for start in range(0, lanes, size):
        calls = {me: [arg[start + me] for arg in given] for me in range(size) if active[start + me]}
        # The model takes quadratic time, so it speaks for a few lanes of a wide subgroup.
        for me in rng.permutation(list(calls))[:6].tolist():
            ours = UNDEFINED if start + me in reported else results[start + me]
            model = expected(overload.name, overload.returns.scalar, size, calls, me)
            assert ours == model, f"{overload}, lane {me} of {size}, given {calls}"
    return active.sum() - len(reported)


@pytest.mark.parametrize("name", NAMES)
def test_agrees_with_the_model_at_every_size(name):
    rng, overloads = seeded(name), [o for o in CATALOG[name].overloads if not o.addition]
    defined = sum(check(rng, overloads[size % len(overloads)], size) for size in range(1, 129))
    assert defined > 500


def test_minimum_passes_over_nan_and_reports_when_there_is_nothing_else():
    value = np.array([np.nan, np.nan, 2, 1], np.float32)
    (result,), faults = run(overload("subgroupInclusiveMin", "float"), [value], [True] * 4, 4)
    assert result[2:].tolist() == [2, 1]
    assert faults == [([0, 1], "undefined", "subgroupInclusiveMin has nothing but NaN to choose from")]


def test_faults_name_their_cause():
    value, delta = np.arange(4, dtype=np.int32), np.ones(1, np.uint32)
    _, faults = run(overload("subgroupShuffleUp", "int", "uint"), [value, delta], [1, 0, 1, 1], 4)
    assert faults == [
        ([0], "past-edge", "subgroupShuffleUp reads a lane outside the subgroup of 4"),
        ([2], "undefined", "subgroupShuffleUp reads an inactive lane"),
    ]
