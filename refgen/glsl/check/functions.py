"""Function prototypes and definitions, and the graph of their calls."""

from graphlib import CycleError, TopologicalSorter
from typing import Literal

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Parameter
from refgen.glsl.catalog.types import VOID
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import HARMLESS, allow_only, declared_type, require_sized, resolve_type
from refgen.glsl.check.operators import holds_opaque
from refgen.glsl.check.statements import check_statements
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree

MEMORY_QUALIFIERS = ("coherent", "volatile", "restrict", "readonly", "writeonly")
_DIRECTIONS: tuple[Literal["in", "out", "inout"], ...] = ("in", "out", "inout")


def declare_function(node: syntax.Function, context: Context) -> None:
    allow_only(node.qualifiers, context, HARMLESS, "a function's result", node.line)
    returns = resolve_type(node.returns, node.qualifiers, context)
    require_sized(returns, f"that {node.name} returns", context, node.line)
    if returns != VOID and holds_opaque(returns):
        context.reject(f"a function cannot return {returns}", node.line)
    with context.for_running():
        context.reserve(returns, node.line)
    parameters = tuple(_parameter(parameter, context) for parameter in node.parameters)
    if node.name == "main" and (parameters or returns != VOID):
        context.reject("main must be declared as void main()", node.line)
    function = _registered(
        tree.UserFunction(node.name, node.line, parameters, tree.Variable(node.name, returns)), context
    )
    if node.body is None:
        return
    if function.body:
        context.reject(f"{node.name} is already defined with these parameters", node.line)
    function.line, function.parameters = node.line, parameters
    function.variables = tuple(
        tree.Variable(
            parameter.name, parameter.type, "const" if "const" in written.qualifiers.words else "private"
        )
        for parameter, written in zip(parameters, node.parameters, strict=True)
    )
    outer, context.function = context.function, function
    with context.scope():
        for variable, written in zip(function.variables, node.parameters, strict=True):
            if variable.name:
                context.define_variable(variable, written.line, access_limits(written.qualifiers))
        function.body = check_statements(node.body.statements, context)
    context.function = outer
    if returns != VOID and not _has_return(node.body):
        context.reject(f"{node.name} must return {returns}, but has no return", node.line)


def access_limits(qualifiers: syntax.Qualifiers) -> frozenset[str]:
    return frozenset(qualifiers.words).intersection(MEMORY_QUALIFIERS)


def check_calls(entry: tree.UserFunction, context: Context) -> None:
    """Refuse recursion anywhere, and a call from `entry` that leads to a function with no body."""
    try:
        TopologicalSorter({function: function.calls for function in context.functions}).prepare()
    except CycleError as error:
        cycle: list[tree.UserFunction] = error.args[1][::-1]
        path = " calls ".join(function.name for function in cycle[:10])
        raise GlslError(f"GLSL does not allow recursion: {path}", cycle[0].calls[cycle[1]]) from None
    pending, seen = [entry.calls, context.global_calls], set()
    while pending:
        for callee, line in pending.pop().items():
            if callee.body is None:
                context.reject(f"{callee.name} is declared but never defined", line)
            if callee not in seen:
                seen.add(callee)
                pending.append(callee.calls)


def _has_return(body: syntax.Compound) -> bool:
    """Most functions end with theirs, so the search starts there."""
    nodes = (node for statement in reversed(body.statements) for node in syntax.walk(statement))
    return any(isinstance(node, syntax.Jump) and node.keyword == "return" for node in nodes)


def _parameter(node: syntax.Parameter, context: Context) -> Parameter:
    words = node.qualifiers.words
    allow_only(
        node.qualifiers,
        context,
        ("const", *_DIRECTIONS, *HARMLESS, *MEMORY_QUALIFIERS),
        "a parameter",
        node.line,
    )
    type = declared_type(resolve_type(node.type, node.qualifiers, context), node, context)
    require_sized(type, node.name, context, node.line)
    with context.for_running():  # a named one is counted when it is defined
        context.reserve(type, node.line, shared_by_all=bool(node.name))
    directions = [direction for direction in _DIRECTIONS if direction in words] or ["in"]
    direction = "inout" if len(directions) > 1 else directions[0]
    if direction != "in" and ("const" in words or holds_opaque(type)):
        context.reject(
            f"a {'const' if 'const' in words else type} parameter cannot be {direction}", node.line
        )
    return Parameter(type, node.name, direction)


def _registered(function: tree.UserFunction, context: Context) -> tree.UserFunction:
    """The function that an earlier prototype declared, or else `function`, which joins the scope."""
    name, line = function.name, function.line
    overloads = context.find(name)
    if not isinstance(overloads, list):
        builtin = context.catalog.lookup(name) if context.dialect else None
        if builtin and context.dialect and context.dialect.has(builtin.support):
            context.require("overloading a built-in", line)
        overloads = []
        context.define(name, overloads, line)
    for earlier in overloads:
        if [p.type for p in earlier.parameters] == [p.type for p in function.parameters]:
            directions = [[p.direction for p in each.parameters] for each in (earlier, function)]
            if earlier.result.type != function.result.type or directions[0] != directions[1]:
                context.reject(f"{name} was declared with another result or other qualifiers", line)
            return earlier
    overloads.append(function)
    context.functions.append(function)
    return function
