"""What can be told about how a loop ends, before it runs."""

from collections.abc import Iterator

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Builtin
from refgen.glsl.check.context import Context
from refgen.glsl.run import tree

_WRITTEN_ELSEWHERE = frozenset({"coherent", "volatile"})


def deciding_variables(node: syntax.Loop, context: Context) -> set[tree.StoredVariable] | None:
    """Those of which the loop itself must write one in order to end, or None if it may end another way."""
    # A fragment may also leave by a discard in a function.
    if context.stage == "fragment" or isinstance(node.condition, syntax.VariableDeclaration):
        return None
    variables = set()
    for part in syntax.walk(node.condition) if node.condition else ():
        if isinstance(part, syntax.Call):
            return None
        if isinstance(part, syntax.Identifier) and not isinstance(
            symbol := context.find(part.name), tree.Constant
        ):
            if not (isinstance(symbol, tree.Access) and isinstance(symbol.root, tree.StoredVariable)):
                return None
            if context.scopes[0].get(part.name) is symbol and symbol.root.storage in tree.WRITABLE:
                return None  # a function, or another invocation, may write it
            variables.add(symbol.root)
    return variables


def may_wait(node: syntax.Loop, context: Context) -> bool:
    """Whether a loop may be waiting for another workgroup, as one around a lock or a flag does."""
    if node.step:
        return False
    parts = list(_own_parts(node))
    unused = {id(each.expression) for each in parts if isinstance(each, syntax.ExpressionStatement)}
    calls = (each for each in parts if isinstance(each, syntax.Call) and id(each) not in unused)
    called = ((call, context.catalog.lookup(call.name)) for call in calls)
    if atomics := [(call, each.traits) for call, each in called if each and _is_atomic(each)]:
        # A loop that draws numbers from a counter shares out work, which one workgroup must not get all of.
        return all("polls" in traits or _changes_nothing(call) for call, traits in atomics)
    return any(_is_written_elsewhere(each, context) for each in parts)


def _own_parts(loop: syntax.Loop) -> Iterator[syntax.Node]:
    """Without the inner loops that are judged by themselves."""
    pending = list(syntax.children(loop))
    while pending:
        yield (part := pending.pop())
        if not isinstance(part, syntax.Loop) or part.step:
            pending += syntax.children(part)


def _is_atomic(builtin: Builtin) -> bool:
    return "polls" in builtin.traits or builtin.traits >= {"loads", "stores"}


def _changes_nothing(atomic: syntax.Call) -> bool:
    """As `atomicAdd(flag, 0u)` does."""
    return any(isinstance(each, syntax.Literal) and not each.value for each in atomic.arguments[-1:])


def _is_written_elsewhere(node: syntax.Node, context: Context) -> bool:
    symbol = context.find(node.name) if isinstance(node, syntax.Identifier) else None
    if not isinstance(symbol, tree.Access) or not isinstance(symbol.root, tree.StoredVariable):
        return False
    members = () if symbol.steps else symbol.root.member_qualifiers
    return not _WRITTEN_ELSEWHERE.isdisjoint(symbol.qualifiers.union(*members))
