"""Types that take arguments: long vectors, cooperative matrices and vectors, and tensors."""

from collections.abc import Sequence
from dataclasses import replace

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.type_names import Template
from refgen.glsl.catalog.types import BOOL, INT, UINT, Basic, Scalar, Type
from refgen.glsl.check.access import integer_value
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import with_scalar
from refgen.glsl.check.kinds import UNKNOWN, kind_of
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_VALUE_SCALARS
from refgen.glsl.run import tree

MATRIX_USES = ("gl_MatrixUseA", "gl_MatrixUseB", "gl_MatrixUseAccumulator")  # by their values
_LANE = "gl_SubgroupInvocationID"
_TYPE = "TYPE"
_COUNTS = ("components", "rank", "dimensions")

Argument = Type | tree.Expression


def instance(template: Template, arguments: Sequence[Argument], context: Context, line: int) -> Type:
    """The type that `template` makes of its arguments."""
    keyword, parameters = template
    given = dict(zip(parameters, arguments, strict=False))
    required = [name for name, default in parameters.items() if default is None]
    is_misplaced = any(isinstance(each, Type) != (name == _TYPE) for name, each in given.items())
    if is_misplaced or not len(required) <= len(arguments) <= len(parameters):
        context.reject(f"write {keyword}<{', '.join(required)}>", line)
        return UNKNOWN
    numbers = {name: default or 0 for name, default in parameters.items() if name != _TYPE}
    for name, argument in given.items():
        if not isinstance(argument, Type):
            numbers[name] = _number(name, argument, template, context, line)
    element = given.get(_TYPE)
    scalar = _scalar(template, element if isinstance(element, Type) else None, numbers, context, line)
    if keyword.kind == "vector":
        return _vector(scalar, numbers["components"], given["components"], context, line)
    printed = [str(element) if name == _TYPE else str(numbers[name]) for name in parameters]
    name = f"{keyword}<{', '.join(printed)}>"
    return _runnable(
        Instance(name, keyword.kind, scalar, 0, keyword.flags, keyword.name, numbers), context, line
    )


def _runnable(type: Instance, context: Context, line: int) -> Instance:
    """The type with its shape, if it is a matrix that can be run."""
    if (obstacle := _obstacle(type, context)) is not None:
        context.refuse(f"the type {type.keyword} is not emulated{obstacle}", line)
        return type
    shape = type.numbers["rows"], type.numbers["columns"]
    if min(shape) < 1:
        context.refuse(f"{type} has no elements", line, GlslError)
    # A share depends on the invocation's place in its subgroup, so the shader is run in subgroups.
    context.builtin_variables.setdefault(_LANE, (tree.StoredVariable(_LANE, UINT, "in"), line))
    return replace(type, shape=shape)


def _obstacle(type: Instance, context: Context) -> str | None:
    """If the type cannot be run, the end of the sentence that says so."""
    if "rows" not in type.numbers or context.survey:
        return ""
    if context.stage != "compute":
        return " outside a compute shader"
    if (type.numbers["scope"],) != context.catalog["gl_ScopeSubgroup"].declarations[0].value:
        return " with a scope other than gl_ScopeSubgroup"
    return f" for {type.scalar}" if type.scalar.encoding else None


def _number(name: str, value: tree.Expression, template: Template, context: Context, line: int) -> int:
    if value.type == BOOL:
        value = with_scalar(value, INT.scalar, line)
    number = integer_value(value, context, line, "the argument of a type")
    if name == "use" and number not in range(len(MATRIX_USES)):
        context.reject(f"the use of a {template.keyword} is one of {', '.join(MATRIX_USES)}", line)
    if name in _COUNTS and number < 1:
        message = f"the {name} of a {template.keyword} must be at least 1, not {number}"
        context.reject_size(message, value, line)
        return 1
    return number


def _scalar(
    template: Template, element: Type | None, numbers: dict[str, int], context: Context, line: int
) -> Scalar:
    """What the type is made of, which one of its arguments gives as a type or as a number of bits."""
    keyword = template.keyword
    if "bits" in numbers:
        scalars = context.catalog.types.scalars.values()
        widths = {
            each.bits: each for each in scalars if each.kind == keyword.scalar.kind and not each.encoding
        }
        if numbers["bits"] not in widths:
            listed = " or ".join(map(str, sorted(widths)))
            context.reject(f"the components of a {keyword} have {listed} bits, not {numbers['bits']}", line)
        return widths.get(numbers["bits"], keyword.scalar)
    if element is None or kind_of(element) == "foreign":
        return keyword.scalar
    is_numeric = keyword.kind == "cooperative"
    if not isinstance(element, Basic) or element.shape or (is_numeric and element == BOOL):
        context.reject(
            f"a {keyword} is made of {'numbers' if is_numeric else 'scalars'}, not of {element}", line
        )
        return keyword.scalar
    if (feature := f"a {keyword} of {element}") in context.catalog.features:
        context.require(feature, line)
    return element.scalar


def _vector(scalar: Scalar, components: int, written: Argument, context: Context, line: int) -> Type:
    """`vector<float, 3>` is `vec3`."""
    if components > MAX_VALUE_SCALARS:
        message = f"a vector of {components:,} components passes the limit of {MAX_VALUE_SCALARS:,}"
        context.reject(message, line, LimitExceeded)
        return UNKNOWN
    type = Basic(scalar, (components,))
    if isinstance(written, tree.Constant) and written.is_specialized:
        context.specialized_arrays.add(type)
    return type
