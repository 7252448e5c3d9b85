"""Evaluates expressions."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from refgen.glsl.catalog.types import Basic
from refgen.glsl.limits import STEPS_FOR_ACCESS, STEPS_FOR_CHECKED_OPERATOR
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, each_leaf, merged, share_size
from refgen.glsl.run.interpret.barriers import meet_in_workgroups
from refgen.glsl.run.interpret.bounds import within_bound
from refgen.glsl.run.interpret.machine import Machine, split
from refgen.glsl.run.interpret.places import InMemory, Location, Private, Step, Temporary
from refgen.glsl.run.interpret.unset import Copy, Partial, combined, data_of, flags_like, used
from refgen.glsl.run.operations import Operation
from refgen.glsl.run.values import Array, Mask, dtype_of, unsigned

NOTHING: Data = ()  # the value of a void call
_WORTH_SPARING = 8192  # lanes


def evaluate(node: tree.Expression, machine: Machine) -> Data:
    data: Data = _EVALUATORS[type(node)](node, machine)
    return data


def evaluate_basic(node: tree.Expression, machine: Machine) -> Array:
    """For a node whose type is known to hold no struct."""
    data: Array = _EVALUATORS[type(node)](node, machine)
    return data


def evaluate_copy(node: tree.Expression, machine: Machine) -> Copy:
    """For a value that is only copied or thrown away, so that parts which nothing has set are no fault."""
    value: Copy = _COPIERS[type(node)](node, machine)
    return value


def locate(node: tree.Access, machine: Machine) -> Location:
    machine.steps += STEPS_FOR_ACCESS
    root = node.root
    whole = NOTHING if isinstance(root, tree.StoredVariable) else evaluate_copy(root, machine)
    steps: list[Step] = []
    inside = None
    for step in node.steps:
        if isinstance(step, tree.Element):
            subscript, in_range = _subscript(step, root, machine)
            steps.append(int(subscript[0]) if len(subscript) == 1 else subscript)
            if in_range is not None:
                inside = in_range if inside is None else inside & in_range
        else:
            steps.append(step)
    if isinstance(root, tree.StoredVariable):
        if root.counted and steps and not isinstance(steps[0], tree.Member):
            inside = within_bound(root, steps[0], inside, machine, node.line)
        return (InMemory if root.layout else Private)(machine, node, steps, inside)
    place = Temporary(machine, node, steps, inside)
    place.whole = whole
    return place


def _subscript(step: tree.Element, root: object, machine: Machine) -> tuple[Array, Mask | None]:
    """Each lane's subscript, 0 where it is out of range, and the lanes where it is not."""
    subscript = evaluate_basic(step.subscript, machine)
    length = step.length
    if step.matrix:
        length = share_size(step.matrix, machine.host.holders)
    elif length is None:
        assert isinstance(root, tree.StoredVariable)
        length = machine.host.memory[root].length
    index = unsigned(subscript)  # makes a negative subscript too large
    if (index[0] if len(index) == 1 else index.max()) < length:
        return subscript, None
    inside = index < length

    def message(lane: int) -> str:
        value = subscript[lane % len(subscript)]
        return f"index {value} is out of bounds for {step.name}, whose length is {length}"

    machine.report(~inside, "out-of-bounds", message, step.line)
    # Lanes that are masked off may hold anything, and what they read is never used.
    return subscript * inside, inside if (machine.mask & ~inside).any() else None


def _constant(node: tree.Constant, machine: Machine) -> Data:
    for kind, message, line in node.faults:
        machine.report(machine.mask, kind, message, line)
    if node.nan_line and machine.host.trace_nan:
        return machine.host.trace_nan(machine, (), node.data, node.nan_line, None)
    return machine.poisoned(node.data, machine.mask) if node.faults else node.data


def _access(node: tree.Access, machine: Machine, is_copied: bool = False) -> Copy:
    root = node.root
    if (
        type(root) is tree.StoredVariable
        and type(root.type) is Basic
        and not root.layout
        and not node.swizzle
        and root not in machine.unset
    ):
        if not node.steps:
            return machine.values[root]
        if len(node.steps) == 1 and type(component := node.steps[0]) is int:
            return machine.values[root][component]
    place = locate(node, machine)
    return place.copy() if is_copied else place.load()


def _copy_access(node: tree.Access, machine: Machine) -> Copy:
    return _access(node, machine, True)


def _operate(operation: Operation, operands: list[Data], machine: Machine, line: int) -> Data:
    machine.steps += STEPS_FOR_CHECKED_OPERATOR if operation.undefined else operation.steps
    result = operation.compute(*operands)
    if operation.undefined and np.count_nonzero(undefined := operation.undefined(*operands)):
        lanes = np.asarray(undefined.reshape(-1, undefined.shape[-1]).any(0))
        machine.report(lanes, "undefined", operation.problem, line)
        result = machine.poisoned(result, undefined)
    if operation.rounds and not isinstance(result, tuple):
        if machine.host.rounding:
            return machine.host.rounding(None, result)
        if machine.host.trace_nan:
            return machine.host.trace_nan(machine, operands, result, line, None)
    return result


def _apply(node: tree.Apply, machine: Machine) -> Data:
    host = machine.host
    if machine.size >= _WORTH_SPARING and node.operation.takes_out and not (host.rounding or host.trace_nan):
        return _apply_sparingly(node, machine, None)
    if node.operation.drops:
        return used(_construct(node, machine), machine)
    operands = [_EVALUATORS[type(operand)](operand, machine) for operand in node.operands]
    return _operate(node.operation, operands, machine, node.line)


def _copy_apply(node: tree.Apply, machine: Machine) -> Copy:
    return _construct(node, machine) if _may_be_unset(node, machine) else _apply(node, machine)


def _may_be_unset(node: tree.Expression, machine: Machine) -> bool:
    if type(node) is tree.Access:
        root = node.root
        return (
            root in machine.unset if isinstance(root, tree.StoredVariable) else _may_be_unset(root, machine)
        )
    if type(node) is tree.Apply:
        return node.operation.copies and any(_may_be_unset(operand, machine) for operand in node.operands)
    return type(node) is not tree.Constant


def _construct(node: tree.Apply, machine: Machine) -> Copy:
    """A constructor copies its arguments."""
    compute = node.operation.compute

    def arrange(*flags: Data) -> Data:
        filling = compute(*(flags_like(each, is_unset=False) for each in flags))  # as of the identity matrix
        return each_leaf(np.not_equal, compute(*flags), filling)

    values = [evaluate_copy(operand, machine) for operand in node.operands]
    data = _operate(node.operation, [data_of(value) for value in values], machine, node.line)
    return combined(values, data, arrange, machine)


def _apply_sparingly(node: tree.Apply, machine: Machine, out: Array | None) -> Array:
    """Writes to `out`, or else over an operand that nothing else holds, and so moves less memory."""
    operation, operands, is_uniform = node.operation, [], True
    rows = None
    if operation.assembles and isinstance(node.type, Basic):
        out = np.empty((*node.type.shape, machine.size), dtype_of(node.type.scalar)) if out is None else out
        if len(node.type.shape) == 1 and all(each.type == node.type.shaped() for each in node.operands):
            rows = out  # each operand is worked out in its own
    for position, operand in enumerate(node.operands):
        if type(operand) is tree.Apply and operand.operation.takes_out:
            data = _apply_sparingly(operand, machine, None if rows is None else rows[position])
            if out is None and data.shape[-1] > 1 and operand.type == node.type:
                out = data
        else:
            data = evaluate_basic(operand, machine)
        is_uniform = is_uniform and data.shape[-1] == 1
        operands.append(data)
    machine.steps += operation.steps
    result = operation.compute(*operands, out=None if is_uniform else out)
    assert not isinstance(result, tuple)
    return result


def _assign(node: tree.Assign, machine: Machine) -> Copy:
    target = node.target
    root = target.root
    assert isinstance(root, tree.StoredVariable)
    place = locate(target, machine) if target.steps or target.swizzle or root.layout else None
    value: Copy
    if node.operation:
        operand = evaluate(node.value, machine)
        old = place.load() if place else evaluate(target, machine)
        value = _operate(node.operation, [old, operand], machine, node.line)
    else:
        value = evaluate_copy(node.value, machine)
    if place:
        place.store(value)
    elif isinstance(value, Partial) or root in machine.unset:
        Private(machine, target, (), None).store(value)
    else:
        machine.assign(root, value)
    if root.precision and machine.host.on_assign:
        machine.host.on_assign(machine, target, data_of(value), node.line)
    return old if node.gives_old_value else value


def _select(node: tree.Select, machine: Machine) -> Copy:
    condition = evaluate_basic(node.condition, machine)
    mask = machine.mask
    true_lanes, false_lanes = split(mask, condition)
    if true_lanes is None or false_lanes is None:
        return evaluate_copy(node.if_false if true_lanes is None else node.if_true, machine)
    machine.mask = true_lanes
    if_true = evaluate_copy(node.if_true, machine)
    machine.mask = false_lanes
    if_false = evaluate_copy(node.if_false, machine)
    machine.mask = mask
    choose = partial(merged, condition)
    return combined((if_true, if_false), choose(data_of(if_true), data_of(if_false)), choose, machine)


def _comma(node: tree.Comma, machine: Machine) -> Copy:
    evaluate_copy(node.first, machine)
    return evaluate_copy(node.second, machine)


def _distributed(node: tree.Distributed, machine: Machine) -> Data:
    return node.compute(machine, *(evaluate(operand, machine) for operand in node.operands))


def _runtime_length(node: tree.RuntimeLength, machine: Machine) -> Data:
    return np.array([machine.host.memory[node.block].length], np.int32)


def _barrier(node: tree.Barrier, machine: Machine) -> Data:
    meet_in_workgroups(machine, "barrier", node.line)
    return NOTHING


def _call(node: tree.BuiltinCall | tree.UserCall | tree.Print, machine: Machine) -> Copy:
    # The interpreter's one import cycle: a call runs statements, and they evaluate expressions. Importing
    # here also lets `refgen eval` start without the statements and the built-ins.
    import refgen.glsl.run.interpret.calls as calls

    return calls.call(node, machine)


def _use(node: tree.Expression, machine: Machine) -> Data:
    return used(_COPIERS[type(node)](node, machine), machine)


_COPIERS: dict[type, Callable[[Any, Machine], Any]] = {
    tree.Constant: _constant,
    tree.Access: _copy_access,
    tree.Apply: _copy_apply,
    tree.Assign: _assign,
    tree.Select: _select,
    tree.Comma: _comma,
    tree.RuntimeLength: _runtime_length,
    tree.Distributed: _distributed,
    tree.Barrier: _barrier,
    tree.BuiltinCall: _call,
    tree.UserCall: _call,
    tree.Print: _call,
}
_EVALUATORS: dict[type, Callable[[Any, Machine], Any]] = {
    **dict.fromkeys(_COPIERS, _use),
    tree.Constant: _constant,
    tree.Access: _access,
    tree.Apply: _apply,
}
