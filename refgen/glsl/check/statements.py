"""The statements in a function."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from refgen.glsl import syntax
from refgen.glsl.catalog.entries import Accuracy, Builtin, Overload
from refgen.glsl.catalog.types import BOOL, INT, UINT, VOID
from refgen.glsl.check.access import is_integer
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import converted, with_scalar
from refgen.glsl.check.declarations import declare_precision, declare_private, lines_of
from refgen.glsl.check.expressions import check_condition, check_integer, check_value
from refgen.glsl.check.names import builtin_statement
from refgen.glsl.check.restrictions import surveyed_loop
from refgen.glsl.errors import GlslError, NotEmulated
from refgen.glsl.run import tree
from refgen.glsl.run.operations import UNARY


def check_statements(nodes: Iterable[syntax.Statement], context: Context) -> tree.Body:
    """Statements in the current scope."""
    return tree.Body(tuple([statement for node in nodes for statement in _check(node, context)]))


def check_attributes(attributes: Iterable[syntax.Attribute], context: Context) -> None:
    """They are hints that change no result, and a compiler ignores those that it does not know."""
    for line, name, arguments in attributes:
        context.require("an attribute", line, f"[[{name}]]")
        for argument in arguments:
            check_value(argument, context)


def _scoped(node: syntax.Statement, context: Context) -> tree.Body:
    with context.scope():
        return check_statements(_unbraced(node), context)


def _unbraced(node: syntax.Statement) -> tuple[syntax.Statement, ...]:
    return node.statements if isinstance(node, syntax.Compound) else (node,)


def _check(node: syntax.Statement, context: Context) -> list[tree.Statement]:
    context.reach(node.line)
    if isinstance(node, syntax.If | syntax.Loop | syntax.Switch):
        check_attributes(node.attributes, context)
    if context.survey and isinstance(
        node, syntax.ExpressionStatement | syntax.VariableDeclaration | syntax.Jump
    ):
        return context.survey.likelier_reading(lambda: _check_form(node, context))
    return _check_form(node, context)


def _check_form(node: syntax.Statement, context: Context) -> list[tree.Statement]:
    match node:
        case syntax.ExpressionStatement() if builtin := builtin_statement(node.expression, context):
            return _builtin_jump(builtin, context, node.line)
        case syntax.ExpressionStatement():
            value = check_value(node.expression, context)
            if isinstance(value, tree.Assign):  # nothing uses the old value, and a watcher wants the new
                value = value._replace(gives_old_value=False)
            return [tree.Evaluate(value, lines_of(node))]
        case syntax.VariableDeclaration():
            return list(declare_private(node, context))
        case syntax.Compound():
            return list(_scoped(node, context).statements)
        case syntax.If():
            condition, then = check_condition(node.condition, context), _scoped(node.then, context)
            return [
                tree.Branch(condition, then, _scoped(node.otherwise, context) if node.otherwise else None)
            ]
        case syntax.Loop():
            with context.scope():
                return _loop(node, context)
        case syntax.Switch():
            with context.scope():
                return _switch(node, context)
        case syntax.Jump():
            return [*_before_jump(node, context), tree.Exit(node.keyword)]
        case syntax.Precision():
            declare_precision(node, context)
        case syntax.Case():
            context.reject("a case label must stand directly inside a switch", node.line)
        case syntax.FunctionDeclaration(body=None):
            context.require("a prototype inside a function", node.line)
            context.reject(
                "a prototype inside a function is not emulated: move it outside", node.line, NotEmulated
            )
        case syntax.FunctionDeclaration():
            raise GlslError(f"{node.name} is defined inside another function; is a }} missing?", node.line)
        case _:
            context.reject("this declaration belongs outside all functions", node.line)
    return []


def _loop(node: syntax.Loop, context: Context) -> list[tree.Statement]:
    start = [
        each._replace(lines=range(0)) if isinstance(each, tree.Declare | tree.Evaluate) else each
        for each in (_check(node.start, context) if node.start else ())
    ]
    condition = None
    test: list[tree.Statement] = []
    if isinstance(node.condition, syntax.VariableDeclaration):
        test += declare_private(node.condition, context)
        declared = check_condition(syntax.Identifier(node.line, node.condition.declarators[0].name), context)
        fails = tree.Apply(BOOL, UNARY["!"], (declared,), node.line)
        test.append(tree.Branch(fails, tree.Body((tree.Exit("break"),)), None))
    elif node.condition:
        condition = check_condition(node.condition, context)
    step = check_value(node.step, context) if node.step else None
    context.jump_targets.append("loop")
    with surveyed_loop(node, context):
        # The body of a `for` or `while` shares the scope of its header.
        if node.keyword == "do":
            body = _scoped(node.body, context)
        else:
            body = check_statements(_unbraced(node.body), context)
    context.jump_targets.pop()
    body = tree.Body((*test, *body.statements))
    return [*start, tree.Repetition(node.line, condition, body, step, node.keyword != "do")]


def _switch(node: syntax.Switch, context: Context) -> list[tree.Statement]:
    context.require("switch", node.line)
    selector = check_value(node.selector, context)
    if not is_integer(selector.type):
        context.reject(f"a switch needs an int or a uint, not {selector.type}", node.line)
    elif selector.type not in (INT, UINT):
        selector = with_scalar(selector, INT.scalar, node.line)
    cases: dict[int | None, list[tree.Statement]] = {}
    body = None
    # A variable stays in scope for the later cases, so it must exist even if its own case is skipped.
    hoisted: list[tree.Statement] = []
    context.jump_targets.append("switch")
    for statement in node.body.statements:
        if isinstance(statement, syntax.Case):
            value = (
                check_integer(statement.value, context, "a case label") % 2**32 if statement.value else None
            )
            if value in cases:
                context.reject("the switch already has this label", statement.line)
            body = cases[value] = []
        else:
            if body is None:
                context.reject("a statement in a switch must follow a case label", statement.line)
                body = []
            for checked in _check(statement, context):
                if isinstance(checked, tree.Declare) and isinstance(statement, syntax.VariableDeclaration):
                    variable, type = checked.variable, checked.variable.type
                    hoisted.append(tree.Declare(variable, context.initial_value(type), is_unset=True))
                    if checked.is_unset:
                        continue
                    target = tree.Access(type, variable, variable.name)
                    checked = tree.Evaluate(
                        tree.Assign(type, target, checked.value, statement.line), checked.lines
                    )
                body.append(checked)
    context.jump_targets.pop()
    if node.body.statements and isinstance(last := node.body.statements[-1], syntax.Case):
        context.require("a switch that ends in a label", last.line)
    labelled = tuple(tree.Arm(value, tree.Body(tuple(statements))) for value, statements in cases.items())
    return [*hoisted, tree.Selection(selector, labelled)]


def _builtin_jump(builtin: Builtin, context: Context, line: int) -> list[tree.Statement]:
    for keyword in ("discard", "demote"):
        if f"acts_as_{keyword}" in builtin.traits:
            return [tree.Exit(keyword)]
    if "acts_on_stage" in builtin.traits:  # the stage takes note, and the invocation then ends
        form = Overload(builtin.name, VOID, (), builtin.support, builtin.stages, None, Accuracy())
        call = tree.BuiltinCall(VOID, replace(form, traits=builtin.traits), (), line)
        return [tree.Evaluate(call), tree.Exit("discard")]
    context.refuse(f"{builtin.name} is not emulated", line)
    return []


def _before_jump(node: syntax.Jump, context: Context) -> Iterator[tree.Statement]:
    """Check a jump, and give the assignment of a function's result."""
    line = node.line
    if node.keyword == "break" and not context.jump_targets:
        context.reject("break must be inside a loop or a switch", line)
    if node.keyword == "continue" and "loop" not in context.jump_targets:
        context.reject("continue must be inside a loop", line)
    if node.keyword == "discard" and context.stage not in ("fragment", ""):
        context.reject("discard is only in the fragment stage", line)
    if node.keyword != "return":
        return
    assert context.function
    name, result = context.function.name, context.function.result
    if (node.value is None) != (result.type == VOID):
        context.reject(
            f"{name} returns {result.type}, so return {'takes no' if node.value else 'needs a'} value", line
        )
    if node.value:
        value = converted(
            check_value(node.value, context), result.type, context, line, f"the result of {name}"
        )
        yield tree.Evaluate(
            tree.Assign(result.type, tree.Access(result.type, result, name), value, line), lines_of(node)
        )
