"""Atomic operations. Lanes that meet in one cell take their turns in lane order."""

from collections.abc import Callable
from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, contextual
from refgen.glsl.run.values import Array, Memory

# Swaps that all cells make together, before the remaining lanes go one by one.
_VECTOR_SWAP_ROUNDS = 4


class Queues:
    """Lanes that wait for their cells: sorted by cell, then by lane."""

    def __init__(self, cells: Array, index: Array) -> None:
        self.index = index
        self.first = np.flatnonzero(np.concatenate(([True], index[1:] != index[:-1])))
        self.lengths = np.diff(self.first, append=len(index))
        self.last = self.first + self.lengths - 1
        self.initial = cells[index[self.first]]

    def for_lanes(self, per_queue: Array) -> Array:
        return per_queue.repeat(self.lengths)


# An operation gives what each lane leaves in its cell.
Operation = Callable[..., Array]


def _add(queues: Queues, data: Array) -> Array:
    if data.dtype.kind == "f":
        return _add_in_turn(queues, data)
    totals = np.cumsum(data, dtype=data.dtype)
    before_queue = totals[queues.first] - data[queues.first]
    return np.asarray(totals + queues.for_lanes(queues.initial - before_queue))


def _add_in_turn(queues: Queues, data: Array) -> Array:
    """Each sum is rounded, so each queue needs a row of its own. Those of like length share a table."""
    left = data.copy()
    left[queues.first] += queues.initial
    magnitudes = np.frexp(queues.lengths - 1)[1]
    for magnitude in np.unique(magnitudes[magnitudes > 0]).tolist():
        chosen = magnitudes == magnitude
        lanes = queues.first[chosen, None] + np.arange(2**magnitude)
        in_queue = lanes <= queues.last[chosen, None]
        left[lanes[in_queue]] = np.add.accumulate(left.take(lanes, mode="clip"), axis=1)[in_queue]
    return left


def _scan(combine: np.ufunc, queues: Queues, data: Array) -> Array:
    """Doubles the reach of each lane's partial result until it spans the longest queue."""
    left = data.copy()
    left[queues.first] = combine(queues.initial, left[queues.first])
    for step in range(int(queues.lengths.max() - 1).bit_length()):
        reach = 1 << step
        same_cell = queues.index[reach:] == queues.index[:-reach]
        np.copyto(left[reach:], combine(left[reach:], left[:-reach]), where=same_cell)
    return left


def _exchange(queues: Queues, data: Array) -> Array:
    return data


def _compare_and_swap(queues: Queues, compare: Array, data: Array) -> Array:
    left = queues.for_lanes(queues.initial)
    position = np.arange(len(data))
    swaps = compare != data  # so a lane that has had its turn no longer matches what it left
    for _ in range(_VECTOR_SWAP_ROUNDS):
        matches = swaps & (compare == left)
        if not matches.any():
            return left
        winner = queues.for_lanes(np.minimum.reduceat(np.where(matches, position, len(data)), queues.first))
        left = np.where(position >= winner, data.take(winner, mode="clip"), left)
    # Each swap may enable just the next, and more rounds would then take quadratic time.
    contents = dict(zip(queues.index[queues.first].tolist(), queues.initial.tolist(), strict=True))
    results = []
    for cell, expected, new in zip(queues.index.tolist(), compare.tolist(), data.tolist(), strict=True):
        if contents[cell] == expected:
            contents[cell] = new
        results.append(contents[cell])
    return np.array(results, data.dtype)


OPERATIONS: dict[str, Operation] = {
    "Add": _add,
    "Min": partial(_scan, np.fmin),  # these two pass over a NaN
    "Max": partial(_scan, np.fmax),
    "And": partial(_scan, np.bitwise_and),
    "Or": partial(_scan, np.bitwise_or),
    "Xor": partial(_scan, np.bitwise_xor),
    "Exchange": _exchange,
    "CompSwap": _compare_and_swap,
}


def update(operation: Operation, call: CallContext, memory: Memory, *operands: Array) -> Array:
    """Apply `operation` for each active lane, and return what each found in its cell."""
    active = call.lanes.active
    found = np.zeros(active.shape, memory.cells.dtype)
    lanes = np.flatnonzero(active)
    if not lanes.size:
        return found
    # One sort of (cell, lane) pairs is several times quicker than a stable argsort.
    pairs = np.sort(call.spread(memory.index)[lanes].astype(np.int64) << 32 | lanes)
    lanes = pairs & 0xFFFFFFFF
    queues = Queues(memory.cells, pairs >> 32)
    left = operation(queues, *(call.spread(operand)[lanes] for operand in operands))
    memory.cells[queues.index[queues.last]] = left[queues.last]
    found[lanes[1:]] = left[:-1]
    found[lanes[queues.first]] = queues.initial
    return found


for _name, _operation in OPERATIONS.items():
    CONTEXTUAL[f"atomic{_name}"] = CONTEXTUAL[f"atomicCounter{_name}"] = partial(update, _operation)

_ONE = np.ones(1, np.uint32)


@contextual("atomicCounter")
def read_counter(call: CallContext, counter: Memory) -> Array:
    return counter.cells.take(counter.index, mode="clip")


@contextual("atomicLoad")
def load(call: CallContext, memory: Memory) -> Array:
    """A lane that is out of bounds is not active, and gets zero."""
    return np.where(call.lanes.active, memory.cells.take(memory.index, mode="clip"), 0)


@contextual("atomicStore")
def store(call: CallContext, memory: Memory, data: Array) -> None:
    update(_exchange, call, memory, data)


@contextual("atomicCounterSubtract")
def subtract(call: CallContext, counter: Memory, data: Array) -> Array:
    return update(_add, call, counter, -data)


@contextual("atomicCounterIncrement")
def increment(call: CallContext, counter: Memory) -> Array:
    return update(_add, call, counter, _ONE)


@contextual("atomicCounterDecrement")
def decrement(call: CallContext, counter: Memory) -> Array:
    return subtract(call, counter, _ONE) - 1  # the one atomic that returns the new value


for _name in ("Add", "Subtract", "Min", "Max", "And", "Or", "Xor", "Exchange", "CompSwap"):
    CONTEXTUAL[f"atomicCounter{_name}ARB"] = CONTEXTUAL[f"atomicCounter{_name}"]
