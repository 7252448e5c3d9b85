"""Evaluates expressions."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgen.glsl.catalog.types import Basic
from refgen.glsl.limits import STEPS_FOR_ACCESS, STEPS_FOR_CHECKED_OPERATOR
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, merged
from refgen.glsl.run.interpret.barriers import meet_in_workgroups
from refgen.glsl.run.interpret.bounds import within_bound
from refgen.glsl.run.interpret.machine import Machine, split
from refgen.glsl.run.interpret.places import InMemory, Location, Private, Step, Temporary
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


def locate(node: tree.Access, machine: Machine) -> Location:
    machine.steps += STEPS_FOR_ACCESS
    root = node.root
    whole = NOTHING if isinstance(root, tree.StoredVariable) else evaluate(root, machine)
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
    if length is None:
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
    return machine.poisoned(node.data, machine.mask) if node.faults else node.data


def _access(node: tree.Access, machine: Machine) -> Data:
    root = node.root
    if (
        type(root) is tree.StoredVariable
        and type(root.type) is Basic
        and not root.layout
        and not node.swizzle
    ):
        if not node.steps:
            return machine.values[root]
        if len(node.steps) == 1 and type(component := node.steps[0]) is int:
            return machine.values[root][component]
    return locate(node, machine).load()


def _operate(operation: Operation, operands: list[Data], machine: Machine, line: int) -> Data:
    machine.steps += STEPS_FOR_CHECKED_OPERATOR if operation.undefined else operation.steps
    result = operation.compute(*operands)
    if operation.undefined and np.count_nonzero(undefined := operation.undefined(*operands)):
        lanes = np.asarray(undefined.reshape(-1, undefined.shape[-1]).any(0))
        machine.report(lanes, "undefined", operation.problem, line)
        result = machine.poisoned(result, undefined)
    if machine.host.rounding and operation.rounds and not isinstance(result, tuple):
        return machine.host.rounding(None, result)
    return result


def _apply(node: tree.Apply, machine: Machine) -> Data:
    if machine.size >= _WORTH_SPARING and node.operation.takes_out and not machine.host.rounding:
        return _apply_sparingly(node, machine, None)
    operands = [_EVALUATORS[type(operand)](operand, machine) for operand in node.operands]
    return _operate(node.operation, operands, machine, node.line)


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


def _assign(node: tree.Assign, machine: Machine) -> Data:
    target = node.target
    root = target.root
    is_whole = type(root) is tree.StoredVariable and not (target.steps or target.swizzle or root.layout)
    place = None if is_whole else locate(target, machine)
    value = old = evaluate(node.value, machine)
    if node.operation:
        old = place.load() if place else _access(target, machine)
        value = _operate(node.operation, [old, value], machine, node.line)
    if place:
        place.store(value)
    elif type(root) is tree.StoredVariable:
        machine.assign(root, value)
    return old if node.gives_old_value else value


def _select(node: tree.Select, machine: Machine) -> Data:
    condition = evaluate_basic(node.condition, machine)
    mask = machine.mask
    true_lanes, false_lanes = split(mask, condition)
    if true_lanes is None or false_lanes is None:
        return evaluate(node.if_false if true_lanes is None else node.if_true, machine)
    machine.mask = true_lanes
    if_true = evaluate(node.if_true, machine)
    machine.mask = false_lanes
    if_false = evaluate(node.if_false, machine)
    machine.mask = mask
    return merged(condition, if_true, if_false)


def _comma(node: tree.Comma, machine: Machine) -> Data:
    evaluate(node.first, machine)
    return evaluate(node.second, machine)


def _runtime_length(node: tree.RuntimeLength, machine: Machine) -> Data:
    return np.array([machine.host.memory[node.block].length], np.int32)


def _barrier(node: tree.Barrier, machine: Machine) -> Data:
    meet_in_workgroups(machine, "barrier", node.line)
    return NOTHING


def _call(node: tree.BuiltinCall | tree.UserCall | tree.Print, machine: Machine) -> Data:
    # The interpreter's one import cycle: a call runs statements, and they evaluate expressions. Importing
    # here also lets `refgen eval` start without the statements and the built-ins.
    import refgen.glsl.run.interpret.calls as calls

    return calls.call(node, machine)


_EVALUATORS: dict[type, Callable[[Any, Machine], Any]] = {
    tree.Constant: _constant,
    tree.Access: _access,
    tree.Apply: _apply,
    tree.Assign: _assign,
    tree.Select: _select,
    tree.Comma: _comma,
    tree.RuntimeLength: _runtime_length,
    tree.Barrier: _barrier,
    tree.BuiltinCall: _call,
    tree.UserCall: _call,
    tree.Print: _call,
}
