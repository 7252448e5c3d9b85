"""Types that take arguments in angle brackets, above all cooperative matrices. None of them can be run."""

from collections.abc import Sequence

from refgen.glsl.catalog.types import Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.kinds import Instance
from refgen.glsl.errors import GlslError

_MATRIX = "coopmat"
_USES = ("gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator")  # by their values


def instance(keyword: Opaque, arguments: Sequence[Type | int], context: Context, line: int) -> Instance:
    context.refuse(f"the type {keyword} is not emulated", line)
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
    return Instance(name, keyword.kind, scalar, keyword=keyword.name, numbers=numbers)


def operator_type(symbol: str, left: Type, right: Type) -> Type | None:
    """Two of one type combine by component, and a scalar of the same type scales one."""
    for matrix, other in (left, right), (right, left):
        if isinstance(matrix, Instance) and matrix.kind == "cooperative":
            is_scaling = symbol == "*" and other == Basic(matrix.scalar)
            return matrix if is_scaling or (symbol in ("+", "-", "*", "/") and other == matrix) else None
    return None


def check_constructor(type: Instance, arguments: Sequence[Type], line: int) -> None:
    if type.keyword != _MATRIX:
        return
    match arguments:
        case [Basic(shape=())]:
            return
        case [Instance() as other] if other.numbers[:3] == type.numbers[:3]:
            return
    raise GlslError(f"{type} is made from one scalar, or from a matrix of the same scope and size", line)


def check_product(name: str, types: Sequence[Type], line: int) -> None:
    """The arguments of A * B + C."""
    shapes = [each.numbers for each in types if isinstance(each, Instance)]
    if [shape[3] for shape in shapes] != [0, 1, 2]:
        raise GlslError(f"the matrices of {name} must have the uses {', '.join(_USES)}", line)
    (scope, rows, inner, _), b, c = shapes
    if (b[:2], c[:3]) != ((scope, inner), (scope, rows, b[2])):
        raise GlslError(f"{name} needs matrices of one scope, with the sizes MxK, KxN and MxN", line)
