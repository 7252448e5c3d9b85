"""Runs statements. Each gives the lanes that go on to the next, or None if there are none."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgen.glsl.catalog.types import VOID
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import STEPS_FOR_CASE
from refgen.glsl.run import tree
from refgen.glsl.run.interpret.expressions import evaluate_basic, evaluate_copy
from refgen.glsl.run.interpret.leavers import Leavers
from refgen.glsl.run.interpret.machine import Machine, split, union, within
from refgen.glsl.run.interpret.narrowing import Idleness, Narrowed, first_team
from refgen.glsl.run.interpret.variables import copy_of, declare, declare_unset
from refgen.glsl.run.values import Mask

_STEPS_BETWEEN_REVIEWS = 5000


def run_block(node: tree.Body, machine: Machine, mask: Mask | None) -> Mask | None:
    machine.steps += len(node.statements)
    for statement in node.statements:
        if mask is None:
            break
        machine.mask = mask
        mask = _RUNNERS[type(statement)](statement, machine, mask)
    return mask


def _declare(node: tree.Declare, machine: Machine, mask: Mask) -> Mask:
    if node.is_unset:
        declare_unset(node.variable, machine)
        return mask
    declare(node.variable, evaluate_copy(node.value, machine), machine, node.line)
    if machine.host.watch:
        machine.host.watch(
            machine, node.lines, node.variable.type, copy_of(node.variable, machine, node.line)
        )
    return mask


def _evaluate(node: tree.Evaluate, machine: Machine, mask: Mask) -> Mask:
    machine.unused = node.value
    data = evaluate_copy(node.value, machine)
    if machine.host.watch and node.value.type != VOID:
        machine.host.watch(machine, node.lines, node.value.type, data)
    return mask


def _if(node: tree.Branch, machine: Machine, mask: Mask) -> Mask | None:
    taken, other = split(mask, evaluate_basic(node.condition, machine))
    after_then = taken if taken is None else run_block(node.then, machine, taken)
    after_else = other if other is None or not node.otherwise else run_block(node.otherwise, machine, other)
    return mask if after_then is taken and after_else is other else union(after_then, after_else)


def _switch(node: tree.Selection, machine: Machine, mask: Mask) -> Mask | None:
    machine.steps += STEPS_FOR_CASE * len(node.cases)
    selector = evaluate_basic(node.selector, machine).astype(np.uint32)
    returned, continued = machine.returned, machine.continued
    falling = None
    for value, body in node.cases:
        if value is None:
            matches = ~np.isin(selector, [case.value for case in node.cases if case.value is not None])
        else:
            matches = selector == value
        if (falling := union(falling, within(mask, matches))) is not None:
            falling = run_block(body, machine, falling)
    if machine.returned is returned and machine.continued is continued:
        return mask
    return _without(mask, union(machine.returned, machine.continued))


def _jump(node: tree.Exit, machine: Machine, mask: Mask) -> Mask | None:
    if node.keyword in ("discard", "demote"):
        machine.helpers = union(machine.helpers, mask)
        return mask
    if node.keyword == "return":
        machine.returned = union(machine.returned, mask)
    elif node.keyword == "continue":
        machine.continued = union(machine.continued, mask)
    return None


def _loop(node: tree.Repetition, machine: Machine, mask: Mask) -> Mask | None:
    if node.is_endless and (not node.condition or (mask & evaluate_basic(node.condition, machine)).any()):
        cause = "nothing in it changes its condition or leads out"
        limit = f"the limit of {machine.host.max_steps:,} steps"
        raise LimitExceeded(f"this loop is endless: {cause}, so it would pass {limit}", node.line)
    returned, continued = machine.returned, machine.continued
    _iterate(node, machine, mask, tests_first=node.tests_first)
    machine.continued = continued
    return mask if machine.returned is returned else _without(mask, machine.returned)


def _iterate(node: tree.Repetition, machine: Machine, mask: Mask, *, tests_first: bool = True) -> None:
    outer = machine.leavers
    machine.leavers = leavers = Leavers(mask, node.spent)
    _run_passes(node, machine, mask if tests_first else _one_pass(node, machine, mask))
    machine.leavers, machine.mask = outer, mask
    for variable, before in leavers.before.items():
        after, machine.values[variable] = leavers.restored(variable, machine.values[variable]), before
        machine.assign(variable, after)


def _run_passes(node: tree.Repetition, machine: Machine, mask: Mask | None) -> None:
    """Test and run a loop until no lane is left in it."""
    review_at = machine.steps + _STEPS_BETWEEN_REVIEWS
    idleness = Idleness(machine)
    while mask is not None:
        machine.mask = mask
        if machine.steps > machine.host.max_steps:
            raise machine.out_of_steps(node.line, "this loop")
        if node.condition and (mask := within(mask, evaluate_basic(node.condition, machine))) is None:
            return
        if (mask := _one_pass(node, machine, mask)) is None:
            return
        is_long = machine.steps > review_at
        if (lanes := idleness.few_teams(mask, is_long=is_long)) is not None:
            _finish_apart(node, Narrowed(machine, lanes, mask), counts_steps=True)
            return
        if is_long:
            review_at = machine.steps + _STEPS_BETWEEN_REVIEWS
            if (lanes := first_team(machine, mask)) is not None:
                # One team reaches the step limit far sooner than a whole batch would, so it goes ahead.
                review_at += 2 * _finish_apart(node, Narrowed(machine, lanes, mask), counts_steps=False)
                mask = _without(mask, np.isin(np.arange(machine.size), lanes))


def _finish_apart(node: tree.Repetition, part: Narrowed, *, counts_steps: bool) -> int:
    """Run the rest of a loop for some lanes alone, and give the steps that took."""
    _iterate(node, part, part.mask)
    part.hand_back(except_for=node.spent)
    needed = part.steps - part.parent.steps
    part.parent.steps += needed if counts_steps else 0
    return needed


def _one_pass(node: tree.Repetition, machine: Machine, mask: Mask) -> Mask | None:
    machine.steps += 1
    machine.continued = None
    machine.steps += len(node.body.statements)
    going_on: Mask | None = mask
    leavers = machine.leavers
    assert leavers
    for statement in node.body.statements:
        if going_on is None:
            break
        if machine.continued is None:
            leavers.remaining = going_on
        machine.mask = going_on
        going_on = _RUNNERS[type(statement)](statement, machine, going_on)
    if (continued := machine.continued) is not None:
        going_on = within(mask, continued if going_on is None else going_on | continued)
    if going_on is not None and machine.helpers is not None:
        # A discarded fragment may never meet the loop's condition, so it stays only while its quad needs it.
        quad = 4 if machine.host.stage == "fragment" else 1
        going_on = within(going_on, (going_on & ~machine.helpers).reshape(-1, quad).any(1).repeat(quad))
    if going_on is not None and node.step:
        machine.mask = leavers.remaining = going_on
        evaluate_copy(node.step, machine)
    return going_on


def _without(mask: Mask, gone: Mask | None) -> Mask | None:
    return mask if gone is None else within(mask, ~gone)


_RUNNERS: dict[type, Callable[[Any, Machine, Mask], Mask | None]] = {
    tree.Body: run_block,
    tree.Declare: _declare,
    tree.Evaluate: _evaluate,
    tree.Branch: _if,
    tree.Selection: _switch,
    tree.Repetition: _loop,
    tree.Exit: _jump,
}
