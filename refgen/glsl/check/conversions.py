"""Implicit conversions, and folding of constant expressions."""

import numpy as np

from refgen.glsl.catalog.support import is_core
from refgen.glsl.catalog.types import Basic, Scalar, Type
from refgen.glsl.check.context import Context
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree
from refgen.glsl.run.data import leaves
from refgen.glsl.run.encodings import encoded
from refgen.glsl.run.interpret.expressions import evaluate_copy
from refgen.glsl.run.interpret.machine import Host, Machine
from refgen.glsl.run.interpret.unset import Partial
from refgen.glsl.run.values import dtype_of


def constant(type: Basic, value: float) -> tree.Constant:
    """A scalar. A signed integer may be given as its bit pattern."""
    data = np.array([value], np.float64 if type.scalar.kind == "float" else np.uint64)
    if type.scalar.encoding:
        return tree.Constant(type, encoded(type.scalar, data))
    return tree.Constant(type, data.astype(dtype_of(type.scalar)))


def folded(node: tree.Expression, *operands: tree.Expression, copies_floats: bool = False) -> tree.Expression:
    """`node` worked out now, if its operands are constant. A fault counts only if the code is reached.

    `copies_floats` says that it only regroups floats or changes their width.
    """
    for operand in operands:
        if type(operand) is not tree.Constant:
            return node
    faults: dict[tuple[str, str, int], None] = {}
    host = Host(on_fault=lambda _, kind, message, line: faults.setdefault((kind, message, line)))
    data = evaluate_copy(node, Machine(host, np.zeros(1, np.intp)))
    if isinstance(data, Partial):  # from a library's function
        return node
    constants = [operand for operand in operands if isinstance(operand, tree.Constant)]
    is_specialized, nan_line = any(each.is_specialized for each in constants), 0
    if any(leaf.dtype.kind == "f" and np.isnan(leaf).any() for leaf in leaves(data)):
        takes_floats = any(leaf.dtype.kind == "f" for each in constants for leaf in leaves(each.data))
        has_nan = any(np.isnan(leaf).any() for each in constants for leaf in leaves(each.data))
        is_made_here = takes_floats and not has_nan and isinstance(node, tree.Apply | tree.BuiltinCall)
        nan_line = (
            getattr(node, "line", 0) if is_made_here else max([0, *(each.nan_line for each in constants)])
        )
    value = tree.Constant(node.type, data, tuple(faults), is_specialized, nan_line)
    if is_specialized and not (copies_floats or _is_specializable(node)):
        return tree.Access(node.type, value, f"a {node.type}")  # known, but no constant expression
    return value


def _is_specializable(node: tree.Expression) -> bool:
    """Whether SPIR-V has this operation for specialization constants."""
    if isinstance(node, tree.Apply):
        types = [node.type, *(operand.type for operand in node.operands)]
        return all(isinstance(type, Basic) and type.scalar.kind != "float" for type in types)
    return not isinstance(node, tree.BuiltinCall)


def specialization_hint(value: tree.Expression) -> str:
    """The end of a message about a value that had to be constant."""
    if any(isinstance(node, tree.Constant) and node.is_specialized for node in tree.walk(value)):
        return "; from a specialization constant, only operators on integers and bools make one"
    return ""


def applied(
    type: Type,
    operation: operations.Operation,
    line: int,
    *operands: tree.Expression,
    copies_floats: bool = False,
) -> tree.Expression:
    return folded(tree.Apply(type, operation, operands, line), *operands, copies_floats=copies_floats)


def with_scalar(value: tree.Expression, scalar: Scalar, line: int) -> tree.Expression:
    """A scalar, vector or matrix with its components converted."""
    assert isinstance(value.type, Basic)
    if value.type.scalar == scalar:
        return value
    _require_conversion(value, value.type.scalar, scalar, line)
    type, conversion = Basic(scalar, value.type.shape), operations.conversion(value.type.scalar, scalar)
    return applied(type, conversion, line, value, copies_floats=scalar.kind == value.type.scalar.kind)


def _require_conversion(value: tree.Expression, source: Scalar, target: Scalar, line: int) -> None:
    if (source.encoding or target.encoding) and "bool" in (source.kind, target.kind):
        raise GlslError(f"{source} does not convert to {target}", line)
    if source.decode_only and target.kind != "float":
        raise GlslError(f"{source} converts only to floats, not to {target}", line)
    if target.decode_only and (not isinstance(value, tree.Constant) or value.is_specialized):
        raise GlslError(f"only a constant converts to {target}; make any other from its bits", line)


def widens(source: Scalar, target: Scalar, context: Context) -> bool:
    """Whether one scalar type converts implicitly to another. A small float's conversions come with it."""
    if target not in source.widens:
        return False
    return bool(source.encoding) or context.allows(_conversion_feature(source, target, context))


def _conversion_feature(source: Scalar, target: Scalar, context: Context) -> str:
    if not (is_core(context.catalog.type_support(source)) and is_core(context.catalog.type_support(target))):
        return "converting a sized type"
    return "converting int to uint" if target.kind == "uint" else "an implicit conversion"


def note_conversion(source: Type, target: Type, context: Context, line: int) -> None:
    """A survey allows every implicit conversion, so it notes each one that is made."""
    if not (context.survey and isinstance(source, Basic) and isinstance(target, Basic)):
        return
    if source.shape == target.shape and target.scalar in source.scalar.widens and not source.scalar.encoding:
        feature = _conversion_feature(source.scalar, target.scalar, context)
        context.require(feature, line, f"an implicit conversion from {source} to {target}")


def converts(source: Type, target: Type, context: Context) -> bool:
    if not (isinstance(source, Basic) and isinstance(target, Basic)):
        return source == target
    same_shape = source.shape == target.shape
    return same_shape and (source.scalar == target.scalar or widens(source.scalar, target.scalar, context))


def common_scalar(first: Scalar, second: Scalar, context: Context) -> Scalar | None:
    if first == second or widens(second, first, context):
        return first
    return second if widens(first, second, context) else None


def converted(
    value: tree.Expression, target: Type, context: Context, line: int, what: str
) -> tree.Expression:
    """`value` where `what`, such as "the argument", must have the type `target`."""
    if not converts(value.type, target, context):
        hint = ""
        if isinstance(value.type, Basic) and isinstance(target, Basic):
            hint = f"; convert it with {target}(...)" if value.type.shape in ((), target.shape) else ""
        context.reject(f"{what} must be {target}, not {value.type}{hint}", line)
        return tree.Placeholder(target)
    note_conversion(value.type, target, context, line)
    return with_scalar(value, target.scalar, line) if isinstance(target, Basic) else value
