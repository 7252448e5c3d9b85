"""The built-ins that locate, move, map or combine the elements of a cooperative matrix."""

from dataclasses import replace
from math import prod

import numpy as np

from refgen.glsl.catalog.types import UINT, Basic, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data
from refgen.glsl.run.interpret import shares
from refgen.glsl.run.interpret.expressions import NOTHING, evaluate, evaluate_basic, evaluate_copy, locate
from refgen.glsl.run.interpret.functions import run_function
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.unset import used
from refgen.glsl.run.operations import conversion
from refgen.glsl.run.values import Array

_BY_ROW, _BY_COLUMN, _WHOLE, _BY_BLOCK = 1, 2, 3, 4  # gl_CooperativeMatrixReduce*


def coordinate(node: tree.BuiltinCall, machine: Machine) -> Data:
    matrix, type = node.arguments[0], shares.type_of(node.arguments[0])
    evaluate_copy(matrix, machine)
    index = evaluate_basic(node.arguments[1], machine)
    message = f"{node.overload.name} is given an index that is not less than length()"
    machine.report(index >= shares.length(type, machine), "out-of-bounds", message, node.line)
    return shares.coordinates(type, index, machine)


def transpose(node: tree.BuiltinCall, machine: Machine) -> Data:
    result, source = map(shares.type_of, node.arguments)
    _require_shape(node, source.shape[::-1])
    matrices = shares.gathered(source, evaluate_basic(node.arguments[1], machine), machine)
    turned = shares.dealt(result, matrices.swapaxes(1, 2), machine)
    convert = conversion(source.scalar, result.scalar)
    converted = tree.Apply(result, convert, (tree.Constant(source, turned),), node.line)
    return _store(node, evaluate(converted, machine), machine)


def per_element(node: tree.BuiltinCall, machine: Machine) -> Data:
    _, matrix, _, *further = node.arguments
    type, passed = shares.type_of(matrix), [matrix, *further]
    _require_shape(node, type.shape)
    types = [Basic(type.scalar) if each.type == type else each.type for each in passed]
    function = _callback(node, [UINT, UINT, *types])
    values = [evaluate(each, machine) for each in passed]
    results = []
    for place in range(len(values[0])):
        own = [v[place] if each.type == type else v for each, v in zip(passed, values, strict=True)]
        row, column = shares.coordinates(type, np.array([place]), machine)
        results.append(_result_of(function, [row, column, *own], machine, node.line))
    return _store(node, np.stack(results), machine)


def reduce(node: tree.BuiltinCall, machine: Machine) -> Data:
    result, source = map(shares.type_of, node.arguments[:2])
    function = _callback(node, [Basic(source.scalar)] * 2)
    matrices = shares.gathered(source, evaluate_basic(node.arguments[1], machine), machine)
    groups = _groups(node, matrices, int(evaluate_basic(node.arguments[2], machine)[0]))
    while (half := groups.shape[-1] // 2) > 0:  # the first half is combined with the second
        first, second, odd = np.split(groups, [half, 2 * half], -1)
        pairs = replace(source, shape=(1, prod(first.shape[1:])))
        places = zip(shares.dealt(pairs, first, machine), shares.dealt(pairs, second, machine), strict=True)
        combined = np.stack([_result_of(function, list(pair), machine, node.line) for pair in places])
        groups = np.concatenate([shares.gathered(pairs, combined, machine).reshape(first.shape), odd], -1)
    filled = np.broadcast_to(groups[..., 0], (len(groups), *result.shape))
    return _store(node, shares.dealt(result, filled, machine), machine)


def _groups(node: tree.BuiltinCall, matrices: Array, mask: int) -> Array:
    """The elements that are combined into one, on the last of four axes."""
    count, rows, columns = matrices.shape
    result_rows, result_columns = shares.type_of(node.arguments[0]).shape
    if mask == _BY_ROW:
        _require_shape(node, (rows, result_columns))
        return matrices[:, :, None]
    if mask == _BY_COLUMN:
        _require_shape(node, (result_rows, columns))
        return matrices.swapaxes(1, 2)[:, None]
    if mask == _WHOLE:
        return matrices.reshape(count, 1, 1, -1)
    if mask != _BY_BLOCK:
        raise GlslError(f"{node.overload.name} has no reduceMask of {mask}", node.line)
    if rows % 2 or columns % 2:
        raise GlslError(f"{node.overload.name} cannot divide {rows}x{columns} into blocks of 2x2", node.line)
    _require_shape(node, (rows // 2, columns // 2))
    blocks = matrices.reshape(count, result_rows, 2, result_columns, 2).swapaxes(2, 3)
    return blocks.reshape(count, result_rows, result_columns, 4)


def _require_shape(node: tree.BuiltinCall, shape: tuple[int, ...]) -> None:
    if (result := shares.type_of(node.arguments[0])).shape != shape:
        message = f"{node.overload.name} needs a result of {shape[0]}x{shape[1]}, not a {result}"
        raise GlslError(message, node.line)


def _callback(node: tree.BuiltinCall, types: list[Type]) -> tree.UserFunction:
    """The function that a call names, which must take `types` and give an element of its result."""
    named = node.arguments[len(node.overload.parameters) - 1]
    assert isinstance(named, tree.UserCall)
    result, source = map(shares.type_of, node.arguments[:2])
    if result.scalar != source.scalar:
        raise GlslError(f"{node.overload.name} needs matrices of one component type", node.line)
    function, needed = named.function, Basic(result.scalar)
    if [parameter.type for parameter in function.parameters] != types or function.result.type != needed:
        prototype = f"{needed} {function.name}({', '.join(map(str, types))})"
        raise GlslError(f"{node.overload.name} needs a function such as {prototype}", node.line)
    return function


def _result_of(function: tree.UserFunction, values: list[Data], machine: Machine, line: int) -> Array:
    result = used(run_function(function, values, machine, line)[0], machine)
    return np.broadcast_to(np.asarray(result), machine.size)


def _store(node: tree.BuiltinCall, result: Data, machine: Machine) -> Data:
    target = node.arguments[0]
    assert isinstance(target, tree.Access)
    locate(target, machine).store(result)
    return NOTHING
