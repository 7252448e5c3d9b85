"""A pass over a function's typed tree: which variables are set on every way to each read of them.

The interpreter need not follow those. It follows all others, so a doubt here costs only time.
"""

from collections.abc import Iterator

from refgen.glsl.catalog.types import ArrayOf, Basic, Struct, Type
from refgen.glsl.run import tree
from refgen.glsl.run.data import scalar_count

_MOST_PARTS = 64  # a larger variable is one part
_MOST_VARIABLES = 128  # in a function, since the work grows with their square

_Path = tuple[int, ...]  # members, elements and components
_Unset = frozenset[tuple[tree.StoredVariable, _Path]]  # the parts that may not be set. None are, after a jump


def analyze_assignments(function: tree.UserFunction) -> None:
    """Fill in `is_plainly_set` for the `out` parameters, and the locals that have no initializer."""
    assert function.body
    pairs = zip(function.variables, function.parameters, strict=True)
    outputs = [variable for variable, parameter in pairs if parameter.direction == "out"]
    statements = tree.walk(function.body, into_expressions=False)
    variables = outputs + [
        node.variable for node in statements if isinstance(node, tree.Declare) and node.is_unset
    ]
    if not 0 < len(variables) <= _MOST_VARIABLES:
        return
    for variable in variables:
        variable.is_plainly_set = True
    unset = frozenset(part for variable in outputs for part in _parts(variable))
    _after(tree.Body((function.body, tree.Exit("return"))), unset, outputs)


def _after(node: tree.Node, unset: _Unset, outputs: list[tree.StoredVariable]) -> _Unset:
    """What may be unset after a node has run."""
    if not unset and isinstance(node, tree.Expression | tree.Evaluate):
        return unset
    match node:
        case tree.Declare(is_unset=True):
            return unset | frozenset(_parts(node.variable))
        case tree.Access():
            return _read(node, _after_subscripts(node, unset, outputs))
        case tree.Assign():
            unset = _after(node.value, _after_subscripts(node.target, unset, outputs), outputs)
            return _written(node.target, _read(node.target, unset) if node.operation else unset)
        case tree.UserCall() | tree.BuiltinCall():
            return _after_call(node, unset, outputs)
        case tree.Branch() | tree.Select():
            condition, first, *second = tree.children(node)
            unset = _after(condition, unset, outputs)
            return _after(first, unset, outputs) | (_after(second[0], unset, outputs) if second else unset)
        case tree.Repetition() | tree.Selection():  # any part of it may be skipped, or come first
            for child in tree.children(node):
                _after(child, unset, outputs)
            return unset
        case tree.Exit("return" | "break" | "continue"):
            for variable, _ in unset if node.keyword == "return" else ():
                variable.is_plainly_set &= variable not in outputs
            return frozenset()
    for child in tree.children(node):
        unset = _after(child, unset, outputs)
    return unset


def _after_subscripts(access: tree.Access, unset: _Unset, outputs: list[tree.StoredVariable]) -> _Unset:
    for child in tree.children(access):
        unset = _after(child, unset, outputs)
    return unset


def _after_call(
    node: tree.UserCall | tree.BuiltinCall, unset: _Unset, outputs: list[tree.StoredVariable]
) -> _Unset:
    callee = node.function if isinstance(node, tree.UserCall) else node.overload
    targets = []
    for parameter, argument in zip(callee.parameters, node.arguments, strict=False):
        if parameter.direction == "out" and isinstance(argument, tree.Access):
            unset = _after_subscripts(argument, unset, outputs)
            targets.append(argument)
        else:
            unset = _after(argument, unset, outputs)
    for target in targets:  # what the callee leaves unset, the interpreter hands on
        unset = _written(target, unset)
    return unset


def _read(access: tree.Access, unset: _Unset) -> _Unset:
    paths, _ = _paths(access)
    for variable, part in unset:
        if variable is access.root and any(part[: len(path)] == path[: len(part)] for path in paths):
            variable.is_plainly_set = False
    return unset


def _written(access: tree.Access, unset: _Unset) -> _Unset:
    paths, is_certain = _paths(access)
    if not is_certain:
        return unset
    return frozenset(
        (variable, part)
        for variable, part in unset
        if variable is not access.root or not any(part[: len(path)] == path for path in paths)
    )


def _paths(access: tree.Access) -> tuple[list[_Path], bool]:
    """The parts that it names, or else the one that holds them, and whether it is the former."""
    path: _Path = ()
    for step in access.steps:
        if isinstance(step, tree.Element):
            return [path], False
        path += (step.number if isinstance(step, tree.Member) else step,)
    return [(*path, component) for component in access.swizzle] or [path], True


def _parts(variable: tree.StoredVariable) -> Iterator[tuple[tree.StoredVariable, _Path]]:
    paths = _scalars(variable.type) if scalar_count(variable.type) <= _MOST_PARTS else [()]
    return ((variable, path) for path in paths)


def _scalars(type: Type) -> list[_Path]:
    inner: list[Type] = []
    if isinstance(type, Struct):
        inner = [member for _, member in type.fields]
    elif isinstance(type, ArrayOf):
        inner = [type.element] * (type.length or 0)
    elif isinstance(type, Basic) and type.shape:
        inner = [type.shaped(*type.shape[1:])] * type.shape[0]
    return [(number, *path) for number, each in enumerate(inner) for path in _scalars(each)] or [()]
