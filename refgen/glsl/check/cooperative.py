"""Types that take arguments in angle brackets, above all cooperative matrices. Only those can be run."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import UINT, Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import with_scalar
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree
from refgen.glsl.run.interpret import shares

_MATRIX = "coopmat"
_USES = ("gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator")  # by their values
_LANE = "gl_SubgroupInvocationID"


def instance(keyword: Opaque, arguments: Sequence[Type | int], context: Context, line: int) -> Instance:
    numbers = tuple(each for each in arguments if isinstance(each, int))
    element = arguments[0] if arguments else None
    if keyword.name == _MATRIX:
        if not isinstance(element, Basic) or len(arguments) != 5 or len(numbers) != 4:
            context.reject(f"write {keyword}<TYPE, scope, rows, columns, use>", line)
        elif element.shape or element.scalar.kind == "bool":
            context.reject(f"a {keyword} is made of numbers, not of {element}", line)
        elif numbers[3] not in range(len(_USES)):
            context.reject(f"the use of a {keyword} is one of {', '.join(_USES)}", line)
    name = f"{keyword}<{', '.join(map(str, arguments))}>"
    scalar = element.scalar if isinstance(element, Basic) else keyword.scalar
    type = Instance(name, keyword.kind, scalar, keyword=keyword.name, numbers=numbers)
    if obstacle := _obstacle(type, context):
        context.refuse(f"the type {keyword} is not emulated{obstacle}".removesuffix("."), line)
        return type
    if min(numbers[1:3]) < 1:
        context.refuse(f"{name} has no elements", line, GlslError)
    # A share depends on the invocation's place in its subgroup, so the shader is run in subgroups.
    context.builtin_variables.setdefault(_LANE, (tree.StoredVariable(_LANE, UINT, "in"), line))
    return replace(type, shape=numbers[1:3])


def _obstacle(type: Instance, context: Context) -> str:
    """The end of a sentence, if the type cannot be run."""
    if type.keyword != _MATRIX or len(type.numbers) != 4 or context.survey:
        return "."
    if context.stage != "compute":
        return " outside a compute shader"
    if type.numbers[:1] != context.catalog["gl_ScopeSubgroup"].declarations[0].value:
        return " with a scope other than gl_ScopeSubgroup"
    return f" for {type.scalar}" if type.scalar.encoding else ""


def arithmetic(
    symbol: str, left: tree.Expression, right: tree.Expression, line: int
) -> tree.Apply | tree.Placeholder | None:
    """Two of one type combine by component, and a scalar of the same type scales one."""
    for matrix, other in (left.type, right.type), (right.type, left.type):
        if isinstance(matrix, Instance) and matrix.kind == "cooperative":
            is_scaling = symbol == "*" and other == Basic(matrix.scalar)
            if not (is_scaling or (symbol in ("+", "-", "*", "/") and other == matrix)):
                return None
            operation = operations.binary(symbol, matrix.scalar) if matrix.shape else None
            return (
                tree.Apply(matrix, operation, (left, right), line) if operation else tree.Placeholder(matrix)
            )
    return None


def construct(type: Instance, arguments: Sequence[tree.Expression], line: int) -> tree.Expression:
    match [argument.type for argument in arguments]:
        case _ if type.keyword != _MATRIX:
            return tree.Placeholder(type)
        case [Basic(shape=())]:
            scalar = with_scalar(arguments[0], type.scalar, line)
            return tree.Distributed(type, partial(shares.filled, type), (scalar,))
        case [Instance() as other] if other.numbers[:3] == type.numbers[:3]:
            return tree.Apply(type, operations.conversion(other.scalar, type.scalar), (arguments[0],), line)
    raise GlslError(f"{type} is made from one scalar, or from a matrix of the same scope and size", line)


def check_product(name: str, types: Sequence[Type], line: int) -> None:
    """The arguments of A * B + C."""
    shapes = [each.numbers for each in types if isinstance(each, Instance)]
    if [shape[3] for shape in shapes] != [0, 1, 2]:
        raise GlslError(f"the matrices of {name} must have the uses {', '.join(_USES)}", line)
    (scope, rows, inner, _), b, c = shapes
    if (b[:2], c[:3]) != ((scope, inner), (scope, rows, b[2])):
        raise GlslError(f"{name} needs matrices of one scope, with the sizes MxK, KxN and MxN", line)
