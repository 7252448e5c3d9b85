"""The features that a survey tells by an expression's form: loops, indices and initial values.

A survey does not fold calls, so what is constant is read from the syntax. An unknown name counts as constant.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from refgen.glsl import syntax
from refgen.glsl.catalog.types import FLOAT, INT, ArrayOf
from refgen.glsl.check.context import Context
from refgen.glsl.check.kinds import UNKNOWN, holds_opaque, kind_of
from refgen.glsl.run import tree
from refgen.glsl.run.operations import COMPARISONS

_Source = (
    tree.StoredVariable | None
)  # None for a built-in variable, an assignment or a call of the shader's own


def is_constant(node: syntax.Expression, context: Context) -> bool:
    return not list(_sources(node, context))


def note_initializer(node: syntax.Expression, context: Context, line: int, *, is_const: bool) -> None:
    """The initial value of a local const, or of a global that is not const."""
    sources = list(_sources(node, context))
    if not sources:
        return
    if is_const:
        context.require("a const with a varying value", line)
    elif all(
        each and each.storage in ("uniform", "private") and not holds_opaque(each.type) for each in sources
    ):
        context.require("a global initialized from uniforms or other globals", line)
    else:
        context.require("a global with a varying initial value", line)


@contextmanager
def surveyed_loop(node: syntax.Loop, context: Context) -> Iterator[None]:
    """Around the check of a loop's body."""
    if not (survey := context.survey):
        yield
        return
    index, before = _note_header(node, context), len(survey.assigned)
    survey.loop_indices.append(index)
    yield
    if survey.loop_indices.pop() and index in survey.assigned[before:]:
        context.require("a for loop whose body changes its index", node.line)


def _note_header(node: syntax.Loop, context: Context) -> tree.StoredVariable | None:
    """Note how a loop's header departs from `for (int i = 0; i < N; i++)`, and give its index."""
    line = node.line
    if node.keyword != "for":
        context.require("a while or do loop", line)
        return None
    if not isinstance(node.start, syntax.VariableDeclaration) or len(node.start.declarators) != 1:
        context.require("a for loop that does not declare one int or float index", line)
        return None
    _, name, _, start = node.start.declarators[0]
    index = _variable_of(context.find(name))
    if not index or index.type not in (INT, FLOAT, UNKNOWN):
        context.require("a for loop that does not declare one int or float index", line)
    if start is None or not is_constant(start, context):
        context.require("a for loop whose index does not start at a constant", line)
    match node.condition:
        case syntax.Binary(_, operator, syntax.Identifier(_, left), bound) if left == name:
            is_bounded = operator in COMPARISONS and is_constant(bound, context)
        case _:
            is_bounded = False
    if not is_bounded:
        context.require("a for loop whose condition does not compare its index with a constant", line)
    match node.step:
        case syntax.Increment(operand=syntax.Identifier(_, stepped)):
            is_regular = stepped == name
        case syntax.Assignment(_, "+=" | "-=", syntax.Identifier(_, stepped), step):
            is_regular = stepped == name and is_constant(step, context)
        case _:
            is_regular = False
    if not is_regular:
        context.require("a for loop whose index does not change by a constant", line)
    return index


def note_subscript(
    node: syntax.Subscript, base: tree.Expression, index: tree.Expression, context: Context
) -> None:
    line, root = node.line, _variable_of(base)
    sources = list(_sources(node.subscript, context))
    builtin = context.catalog.lookup(root.name) if root and root.name in context.builtin_variables else None
    is_past_first = bool(sources) or (
        isinstance(index, tree.Constant) and index.type == INT and index.data != 0
    )
    if root and builtin and "draw_buffers" in builtin.traits and base.type == root.type and is_past_first:
        context.require("several draw buffers", line, f"{builtin.name} past its first element")
    if not sources or base.type == UNKNOWN:
        return
    require_variable_index(base, context, line)
    is_sampler = isinstance(base.type, ArrayOf) and kind_of(base.type) == "sampler"
    is_free = root and root.storage == "uniform" and context.stage != "fragment" and not is_sampler
    loop_indices = context.survey.loop_indices if context.survey else []
    if not is_free and not all(each and each in loop_indices for each in sources):
        context.require("an index that is not made of constants and loop indices", line)


def require_variable_index(base: tree.Expression, context: Context, line: int) -> None:
    """Older versions take only a constant index into some arrays."""
    if not isinstance(base.type, ArrayOf):
        return
    root = _variable_of(base)
    if kind_of(base.type) == "sampler":
        context.require_any(
            line, "a variable index into samplers", "a variable index into samplers before 1.30"
        )
    elif not root or root.name in context.builtin_variables:
        return
    elif root.storage == "out" and context.stage == "fragment":
        context.require("a variable index into fragment outputs", line)
    elif root.storage == "uniform" and root.member_qualifiers and base.type == root.type:
        context.require("a variable index into uniform blocks", line)


def _variable_of(symbol: object) -> tree.StoredVariable | None:
    root = symbol.root if isinstance(symbol, tree.Access) else None
    return root if isinstance(root, tree.StoredVariable) else None


def _sources(node: syntax.Node, context: Context) -> Iterator[_Source]:
    """What keeps an expression from being constant."""
    parameters = context.function.variables if context.function else ()
    pending = [node]
    while pending:
        part = pending.pop()
        if isinstance(part, syntax.Identifier):
            symbol, builtin = context.find(part.name), context.catalog.lookup(part.name)
            if (variable := _variable_of(symbol)) and (variable.storage != "const" or variable in parameters):
                yield variable
            elif not symbol and builtin and any(each.storage != "const" for each in builtin.declarations):
                yield None
        elif isinstance(part, syntax.Call):
            is_own = isinstance(context.find(part.name), list)
            if is_own and part.name not in context.catalog:
                yield None
        elif isinstance(part, syntax.Assignment | syntax.Increment):
            yield None
        if not isinstance(part, syntax.Length):
            pending += syntax.children(part)
