"""Atomics with inactive lanes and heavy contention, against a loop over the lanes."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from refgen.glsl.run.values import Memory
from tests.glsl.builtins.calling import overload, run

NEW_CONTENTS = {
    "atomicAdd": lambda old, data: old + data,
    "atomicMin": min,
    "atomicMax": max,
    "atomicAnd": lambda old, data: old & data,
    "atomicOr": lambda old, data: old | data,
    "atomicXor": lambda old, data: old ^ data,
    "atomicExchange": lambda old, data: data,
    "atomicCompSwap": lambda old, compare, data: data if old == compare else old,
}
small = st.integers(-2, 2)


@pytest.mark.parametrize("name", NEW_CONTENTS)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 2), small, small), min_size=1, max_size=60))
def test_lanes_take_turns_in_order(name, lanes):
    active, index, *operands = np.array(lanes, np.int32).T[: 4 if name == "atomicCompSwap" else 3]
    index[active == 0] = 99  # an inactive lane's index means nothing
    memory, model = Memory(np.array([1, 0, -2], np.int32), index), [1, 0, -2]

    (found,), _ = run(overload(name, "int", *["int"] * len(operands)), [memory, *operands], active)

    for lane in np.flatnonzero(active):
        assert found[lane] == model[index[lane]]
        model[index[lane]] = NEW_CONTENTS[name](model[index[lane]], *(operand[lane] for operand in operands))
    assert memory.cells.tolist() == model


def test_a_chain_of_swaps_that_each_enable_the_next():
    steps = np.arange(50_000, dtype=np.uint32)
    memory = Memory(np.zeros(1, np.uint32), np.zeros(1, np.intp))
    (found,), _ = run(overload("atomicCompSwap", *["uint"] * 3), [memory, steps, steps + 1], steps >= 0)
    assert np.array_equal(found, steps)
    assert memory.cells.tolist() == [50_000]


def test_a_histogram_of_a_million_lanes_hands_out_each_slot_once():
    bins = np.random.default_rng(0).integers(0, 256, 2**20)
    memory = Memory(np.zeros(256, np.uint32), bins)
    (slots,), _ = run(overload("atomicAdd", "uint", "uint"), [memory, np.ones(1, np.uint32)], bins >= 0)
    assert np.array_equal(memory.cells, np.bincount(bins))
    assert np.array_equal(slots[bins == 7], np.arange(memory.cells[7]))


def test_a_counter_wraps_and_decrement_returns_the_new_value():
    counter = Memory(np.ones(1, np.uint32), np.zeros(1, np.intp))
    (found,), _ = run(overload("atomicCounterDecrement", "atomic_uint"), [counter], [True, True])
    assert found.tolist() == [0, 2**32 - 1]
