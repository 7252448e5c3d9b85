"""Function prototypes and definitions, and the graph of their calls."""

from collections.abc import Iterable
from graphlib import CycleError, TopologicalSorter
from typing import Literal

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import OverloadParameter
from refgen.glsl.catalog.types import VOID, Type
from refgen.glsl.check.assignment import analyze_assignments
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import declared_type, precision_of, require_sized, resolve_type
from refgen.glsl.check.kinds import holds_opaque, kind_of
from refgen.glsl.check.loops import analyze_loops
from refgen.glsl.check.operators import require_whole_arrays
from refgen.glsl.check.qualifiers import HARMLESS, access_limits, allow_only, words_of
from refgen.glsl.check.statements import check_attributes, check_statements
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.data import is_copied_back

_DIRECTIONS: tuple[Literal["in", "out", "inout"], ...] = ("in", "out", "inout")


def declare_function(node: syntax.FunctionDeclaration, context: Context) -> None:
    allow_only(node.qualifiers, context, HARMLESS, "a function's result", node.line)
    returns = resolve_type(node.returns, node.qualifiers, context, "a result")
    require_sized(returns, f"that {node.name} returns", context, node.line)
    if returns != VOID and holds_opaque(returns):
        context.reject(f"a function cannot return {returns}", node.line)
    require_whole_arrays(returns, context, node.line)
    check_attributes(node.attributes, context)
    context.require_arithmetic(returns, node.line)
    with context.for_running():
        context.reserve(returns, node.line)
    parameters = tuple(_parameter(parameter, context) for parameter in node.parameters)
    if node.name == "main" and (parameters or returns != VOID):
        context.reject("main must be declared as void main()", node.line)
    function = tree.UserFunction(node.name, node.line, parameters, tree.StoredVariable(node.name, returns))
    function.result.precision = precision_of(returns, node.qualifiers, context)
    function.variables = tuple(
        tree.StoredVariable(
            parameter.name,
            parameter.type,
            "const" if "const" in written.qualifiers.words and not is_copied_back(parameter) else "private",
            precision=precision_of(parameter.type, written.qualifiers, context),
        )
        for parameter, written in zip(parameters, node.parameters, strict=True)
    )
    for variable, written in zip(function.variables, node.parameters, strict=True):
        context.parameter_limits[variable] = access_limits(written.qualifiers, context)
    variables, function = function.variables, _registered(function, context, is_prototype=node.body is None)
    if node.body is None:
        if words_of(node.qualifiers, context, "foreign"):  # it is an instruction
            function.body = tree.Body(())
        return
    if function.body:
        context.reject(f"{node.name} is already defined with these parameters", node.line)
    function.line, function.parameters, function.variables = node.line, parameters, variables
    outer, context.function = context.function, function
    with context.scope():
        for variable, written in zip(function.variables, node.parameters, strict=True):
            if variable.name:
                context.define_variable(variable, written.line, context.parameter_limits[variable])
        function.body = check_statements(node.body.statements, context)
    context.function = outer
    if not context.survey:
        analyze_loops(function, context.stage)
        analyze_assignments(function)
    if returns != VOID and not _has_return(node.body):
        context.reject(f"{node.name} must return {returns}, but has no return", node.line)


def check_calls(entries: Iterable[tree.UserFunction], context: Context) -> set[tree.UserFunction]:
    """The functions that `entries` call, directly or not. Each needs a body, and none may recurse."""
    try:
        TopologicalSorter({function: function.calls for function in context.functions}).prepare()
    except CycleError as error:
        cycle: list[tree.UserFunction] = error.args[1][::-1]
        path = " calls ".join(function.name for function in cycle[:10])
        raise GlslError(f"GLSL does not allow recursion: {path}", cycle[0].calls[cycle[1]]) from None
    pending, seen = [*(entry.calls for entry in entries), context.global_calls], set()
    while pending:
        for callee, line in pending.pop().items():
            if callee.body is None:
                context.reject_unless_linked(f"{callee.name} is declared but never defined", line)
            if callee not in seen:
                seen.add(callee)
                pending.append(callee.calls)
    return seen


def _has_return(body: syntax.Compound) -> bool:
    """Most functions end with theirs, so the search starts there."""
    nodes = (node for statement in reversed(body.statements) for node in syntax.walk(statement))
    return any(isinstance(node, syntax.Jump) and node.keyword == "return" for node in nodes)


def _parameter(node: syntax.ParameterDeclaration, context: Context) -> OverloadParameter:
    words = node.qualifiers.words
    allow_only(
        node.qualifiers,
        context,
        ("const", *_DIRECTIONS, *HARMLESS, "memory"),
        "a parameter",
        node.line,
    )
    type = declared_type(resolve_type(node.type, node.qualifiers, context, "a parameter"), node, context)
    require_sized(type, node.name, context, node.line)
    context.require_arithmetic(type, node.line)
    with context.for_running():  # a named one is counted when it is defined
        context.reserve(type, node.line, shared_by_all=bool(node.name))
    directions = [direction for direction in _DIRECTIONS if direction in words] or ["in"]
    direction = "inout" if len(directions) > 1 else directions[0]
    if direction != "in" and ("const" in words or (holds_opaque(type) and kind_of(type) != "object")):
        context.reject(
            f"a {'const' if 'const' in words else type} parameter cannot be {direction}", node.line
        )
    return OverloadParameter(type, node.name, direction, constant="spirv_literal" in words)


def _registered(function: tree.UserFunction, context: Context, *, is_prototype: bool) -> tree.UserFunction:
    """The function that an earlier prototype declared, or else `function`, which joins the scope."""
    name, line = function.name, function.line
    types = [parameter.type for parameter in function.parameters]
    _check_against_builtin(name, types, context, line)
    overloads = context.find(name)
    if not isinstance(overloads, list):
        overloads = []
        context.define(name, overloads, line)
    for earlier in overloads:
        if [parameter.type for parameter in earlier.parameters] == types:
            if _declared_as(earlier) != _declared_as(function):
                context.reject(f"{name} was declared with another result or other qualifiers", line)
            if is_prototype:
                context.require("a repeated prototype", line)
            return earlier
    overloads.append(function)
    context.functions.append(function)
    return function


def _declared_as(function: tree.UserFunction) -> object:
    pairs = zip(function.parameters, function.variables, strict=True)
    return function.result.type, [(parameter.direction, variable.storage) for parameter, variable in pairs]


def _check_against_builtin(name: str, types: list[Type], context: Context, line: int) -> None:
    builtin = context.catalog.base.lookup(name)
    if builtin and context.dialect:
        context.require("overloading a built-in", line, only_with=[builtin.support])
        for overload in builtin.overloads:
            if overload.parameter_types == tuple(types):
                context.require("redefining a built-in", line, only_with=[overload.support_in(context.stage)])
