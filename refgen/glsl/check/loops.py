"""A pass over a function's typed tree: which variables are dead after each loop, and how the loop can end."""

from collections.abc import Iterator, Mapping, Set

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.synchronization import scope_argument_count


def analyze_loops(function: tree.UserFunction, stage: str) -> None:
    """Fill in `spent` and `is_endless` for each loop of a function."""
    assert function.body
    if any(isinstance(node, tree.Repetition) for node in tree.walk(function.body, into_expressions=False)):
        function.body = _Liveness(function, stage).body(function.body, _declared_in(function.body))


class _Liveness:
    """Visits the statements from last to first."""

    def __init__(self, function: tree.UserFunction, stage: str) -> None:
        assert function.body
        self.locals = {*function.variables, *_declared_in(function.body)}
        # There a called function may end the invocation, and so any loop.
        self.may_discard = stage in ("fragment", "any_hit", "intersection")
        self.named_later: set[tree.StoredVariable] = set()

    def body(self, body: tree.Body, fresh: Set[tree.StoredVariable]) -> tree.Body:
        """`fresh` are the variables that are declared anew before this code can run again."""
        statements = [self.statement(statement, fresh) for statement in reversed(body.statements)]
        return tree.Body(tuple(reversed(statements)))

    def statement(self, node: tree.Statement, fresh: Set[tree.StoredVariable]) -> tree.Statement:
        match node:
            case tree.Body():
                return self.body(node, fresh)
            case tree.Repetition():
                named = _named_in(node)
                spent = frozenset((named & fresh) - self.named_later)
                body = self.body(node.body, _declared_in(node.body))
                self.named_later |= named
                return node._replace(body=body, spent=spent, is_endless=self.is_endless(node))
            case tree.Branch():
                otherwise = node.otherwise and self.body(node.otherwise, fresh)
                then = self.body(node.then, fresh)
                self.named_later |= _named_in(node.condition)
                return tree.Branch(node.condition, then, otherwise)
            case tree.Selection():
                arms = [tree.Arm(arm.value, self.body(arm.body, fresh)) for arm in reversed(node.cases)]
                self.named_later |= _named_in(node.selector)
                return tree.Selection(node.selector, tuple(reversed(arms)))
        self.named_later |= _named_in(node)
        return node

    def is_endless(self, loop: tree.Repetition) -> bool:
        """Whether nothing leads out of the loop or changes its condition."""
        condition = list(tree.walk(loop.condition)) if loop.condition else []
        if self.may_discard or any(isinstance(node, tree.UserCall | tree.BuiltinCall) for node in condition):
            return False
        tested = _named_in(loop.condition) if loop.condition else set()
        if any(variable.storage in tree.WRITABLE for variable in tested - self.locals):
            return False  # a function, or another invocation, may write it
        for node in tree.walk(loop):
            if isinstance(node, tree.Exit) and node.keyword != "continue":
                return False
            if any(target.root in tested for target in _targets(node)):
                return False
        return True


def _declared_in(body: tree.Body) -> set[tree.StoredVariable]:
    statements = tree.walk(body, into_expressions=False)
    return {node.variable for node in statements if isinstance(node, tree.Declare)}


def _named_in(node: tree.Node) -> set[tree.StoredVariable]:
    roots = (each.root for each in tree.walk(node) if isinstance(each, tree.Access))
    return {root for root in roots if isinstance(root, tree.StoredVariable)}


def _targets(node: tree.Node) -> Iterator[tree.Access]:
    """What an assignment or a call writes."""
    if isinstance(node, tree.Assign):
        yield node.target
    elif isinstance(node, tree.BuiltinCall | tree.UserCall):
        callee = node.overload if isinstance(node, tree.BuiltinCall) else node.function
        for parameter, argument in zip(callee.parameters, node.arguments, strict=False):
            if parameter.direction != "in" and isinstance(argument, tree.Access):
                yield argument


def may_wait(function: tree.UserFunction, coherence: Mapping[str, str]) -> bool:
    """Whether a loop may be waiting for another workgroup, as one around a lock or a flag does."""
    statements = tree.walk(function.body, into_expressions=False) if function.body else ()
    coherent = {qualifier for qualifier, scope in coherence.items() if scope == "device"}
    return any(_polls(node, coherent) for node in statements if _has_no_step(node))


def _has_no_step(node: tree.Node) -> bool:
    return isinstance(node, tree.Repetition) and not node.step


def _polls(loop: tree.Node, coherent: Set[str]) -> bool:
    parts = list(_own_parts(loop))
    unused = {id(part.value) for part in parts if isinstance(part, tree.Evaluate)}
    calls = [part for part in parts if isinstance(part, tree.BuiltinCall) and id(part) not in unused]
    if atomics := [call for call in calls if _is_atomic(call.overload)]:
        # A loop that draws numbers from a counter shares out work, which one workgroup must not get all of.
        return all("polls" in call.overload.traits or _changes_nothing(call) for call in atomics)
    return any(isinstance(part, tree.Access) and part.qualifiers & coherent for part in parts)


def _own_parts(loop: tree.Node) -> Iterator[tree.Node]:
    """Without the inner loops that are judged by themselves."""
    pending = list(tree.children(loop))
    while pending:
        yield (part := pending.pop())
        if not _has_no_step(part):
            pending += tree.children(part)


def _is_atomic(overload: Overload) -> bool:
    return "polls" in overload.traits or overload.traits >= {"loads", "stores"}


def _changes_nothing(atomic: tree.BuiltinCall) -> bool:
    """As `atomicAdd(flag, 0u)` does."""
    operand = atomic.arguments[len(atomic.arguments) - scope_argument_count(atomic.overload) - 1]
    return isinstance(operand, tree.Constant) and not np.any(operand.data)
