"""Expressions, and the type names that they use."""

import re

from refgen.glsl import syntax
from refgen.glsl.catalog.types import BOOL, FLOAT, INT, VOID, ArrayOf, Basic, Struct, Type
from refgen.glsl.check import access, operators
from refgen.glsl.check.constructors import construct, sized_like
from refgen.glsl.check.context import UNKNOWN, Context
from refgen.glsl.check.conversions import constant, converted
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_TYPE_DEPTH
from refgen.glsl.run import tree
from refgen.glsl.run.data import nesting, scalar_count

_EXTENSION_TYPE = (
    r"(u?int|float)(8|16|32|64)_t|[iuf](8|16|32|64)(vec|mat)[234](x[234])?|string|sampler(Shadow)?"
    r"|[iu]?texture(1D|2D|3D|Cube|Buffer)(Rect|MS)?(Array)?|samplerExternalOES|\w+(EXT|NV)"
)


def check_value(node: syntax.Expression, context: Context) -> tree.Expression:
    """An expression whose value is used."""
    return access.readable(check_place(node, context), context, node.line)


def check_condition(node: syntax.Expression, context: Context) -> tree.Expression:
    return converted(check_value(node, context), BOOL, context, node.line, "a condition")


def check_integer(node: syntax.Expression, context: Context, what: str) -> int:
    return access.integer_value(check_value(node, context), context, node.line, what)


def check_initializer(node: syntax.Expression, type: Type, context: Context, what: str) -> tree.Expression:
    """A value of `type`. It has the array lengths that `type` leaves out."""
    if not isinstance(node, syntax.InitializerList):
        value = check_value(node, context)
        return converted(value, sized_like(type, value.type), context, node.line, what)
    context.require("an initializer list", node.line)
    element, length = access.element_of(type)
    slots = [member for _, member in type.fields] if isinstance(type, Struct) else []
    if not (slots or element):
        context.reject(f"{type} cannot be initialized with braces", node.line)
    elif (needed := len(slots) or length or len(node.items)) != len(node.items):
        context.reject(f"{type} needs {needed} items in braces, not {len(node.items)}", node.line)
    slots += [element or UNKNOWN] * len(node.items)
    items = [
        check_initializer(item, slot, context, "an item")
        for item, slot in zip(node.items, slots, strict=False)
    ]
    return tree.Placeholder(type) if context.survey else construct(type, items, context, node.line)


def find_type(name: str, context: Context, line: int) -> Type | None:
    symbol = context.find(name)
    if symbol is not None:
        return symbol if isinstance(symbol, Struct) else None
    type = context.catalog.types.named(name)
    if isinstance(type, Basic) and context.dialect:
        context.require_support(type.scalar, context.catalog.type_support(name), line)
        if len(type.shape) == 2 and name.endswith("{}x{}".format(*type.shape)):
            context.require("a non-square matrix", line)
    return type


def refuse_extension_type(name: str, context: Context, line: int) -> None:
    if re.fullmatch(_EXTENSION_TYPE, name):
        context.reject(f"the type {name} is not emulated", line, NotEmulated)


def array_type(element: Type, sizes: syntax.Sizes, context: Context, line: int) -> Type:
    for size in reversed(sizes):
        length = None if size is None else check_integer(size, context, "an array's size")
        if length is not None and length < 1:
            context.reject(f"an array's size must be positive, not {length}", line)
            length = 1
        if element == VOID:
            context.reject("there are no arrays of void", line)
        if isinstance(element, ArrayOf):
            context.require("an array of arrays", line)
        element = require_shallow(ArrayOf(element, length), context, line)
    return element


def require_shallow(type: Type, context: Context, line: int) -> Type:
    if nesting(type) > MAX_TYPE_DEPTH:
        context.reject(
            f"arrays and structs nest past the limit of {MAX_TYPE_DEPTH} levels", line, LimitExceeded
        )
        return UNKNOWN
    return type


def check_place(node: syntax.Expression, context: Context) -> tree.Expression:
    """An expression that may be only written to, or only picked from."""
    context.depth += 1
    context.deepest = max(context.deepest, context.depth)
    try:
        checked = _check_form(node, context)
    except GlslError:
        if not context.survey:
            raise
        context.survey.mistakes += 1
        checked = tree.Placeholder(BOOL if getattr(node, "operator", "") in operators.BOOLEAN else UNKNOWN)
    context.depth -= 1
    return checked


def _check_form(node: syntax.Expression, context: Context) -> tree.Expression:
    line = node.line
    match node:
        case syntax.Name():
            return _name(node.name, context, line)
        case syntax.Literal():
            return _literal(node, context)
        case syntax.Binary():
            left, right = check_value(node.left, context), check_value(node.right, context)
            if node.operator == ",":
                return tree.Comma(right.type, left, right)
            return operators.binary(node.operator, left, right, context, line)
        case syntax.Call():
            return _call(node, context)
        case syntax.Field():
            base = check_place(node.base, context)
            if context.survey and node.name.startswith("gl_"):  # a member of a built-in block
                return _name(node.name, context, line)
            return access.field(base, node.name, context, line)
        case syntax.Subscript():
            if blocks := _array_of_blocks(node.base, context):
                return _used(_one_block(blocks, check_value(node.subscript, context), context, line), context)
            return access.subscript(
                check_place(node.base, context), check_value(node.subscript, context), context, line
            )
        case syntax.Assignment():
            return _assignment(
                node.operator,
                check_place(node.target, context),
                check_value(node.value, context),
                context,
                line,
            )
        case syntax.Increment():
            target = check_place(node.operand, context)
            if not isinstance(target.type, Basic) or target.type.scalar == "bool":
                raise GlslError(f"the operator {node.operator} does not take {target.type}", line)
            step = _assignment(
                node.operator[0] + "=", target, constant(target.type.shaped(), 1), context, line
            )
            return step._replace(gives_old_value=node.is_postfix)
        case syntax.Unary():
            return operators.unary(node.operator, check_value(node.operand, context), context, line)
        case syntax.Conditional():
            condition = check_condition(node.condition, context)
            if_true, if_false = check_value(node.if_true, context), check_value(node.if_false, context)
            return operators.conditional(condition, if_true, if_false, context, line)
        case syntax.Length():
            if blocks := _array_of_blocks(node.base, context):
                return constant(INT, len(blocks))
            return access.length(check_place(node.base, context), context, line)
    raise GlslError("values in braces can only initialize a variable", line)


def _literal(node: syntax.Literal, context: Context) -> tree.Constant:
    type = {"bool": BOOL, "int": INT, "float": FLOAT}.get(node.kind)
    if type is None:
        raise NotEmulated("the type string is not emulated", node.line)
    if node.suffix:
        scalars = context.catalog.types.scalars.values()
        scalar = next((each for each in scalars if each.suffix == node.suffix), None)
        if scalar is None or scalar.is_integer != type.scalar.is_integer:
            raise GlslError(f"{node.value}{node.suffix[:40]} is not a number", node.line)
        type = Basic(scalar)
        context.require_support(scalar, context.catalog.type_support(scalar), node.line)
    if type.scalar.is_integer and node.value >= 2**type.scalar.bits:
        raise GlslError(f"the integer {node.value} does not fit in {type.scalar.bits} bits", node.line)
    return constant(type, node.value)


def _name(name: str, context: Context, line: int) -> tree.Expression:
    context.reach(line)
    symbol = context.find(name)
    if isinstance(symbol, tree.Access):
        return _used(symbol, context)
    if isinstance(symbol, tree.Constant):
        return symbol
    if isinstance(symbol, dict):
        raise GlslError(f"{name} is an array of blocks, so it needs an index", line)
    if symbol or context.catalog.types.named(name):
        kind = "function" if isinstance(symbol, list) else "type"
        raise GlslError(f"{name} is a {kind}, so it needs arguments in brackets", line)
    from refgen.glsl.check.names import builtin_variable  # reads the table, which `1 + 1` does not need

    return builtin_variable(name, context, line)


def _used(variable: tree.Access, context: Context) -> tree.Access:
    if isinstance(variable.root, tree.Variable):
        context.used.add(variable.root)
    return variable


def _call(node: syntax.Call, context: Context) -> tree.Expression:
    arguments = [check_place(argument, context) for argument in node.arguments]
    context.reach(node.line)
    if type := find_type(node.name, context, node.line):
        if node.sizes:
            context.require("an array as a value", node.line)
        values = [access.readable(argument, context, node.line) for argument in arguments]
        type = array_type(type, node.sizes, context, node.line)
        if context.survey and not all(isinstance(value, tree.Constant) for value in values):
            return tree.Placeholder(type)  # whatever is wrong with the arguments
        return construct(type, values, context, node.line)
    if node.sizes:
        context.reject(f"{node.name} is not a type, so it makes no array", node.line)
        array_type(UNKNOWN, node.sizes, context, node.line)
    from refgen.glsl.check.calls import call

    return call(node.name, arguments, context, node.line, check_value)


def _assignment(
    symbol: str, target: tree.Expression, value: tree.Expression, context: Context, line: int
) -> tree.Assign:
    place = access.writable(target, context, line)
    if symbol == "=":
        if isinstance(place.type, ArrayOf):
            context.require("an array as a value", line)
        value = converted(value, place.type, context, line, f"a value assigned to {place.name}")
        return tree.Assign(place.type, place, value, line)
    result = operators.arithmetic(symbol[:-1], access.readable(place, context, line), value, context, line)
    if result.type != place.type:
        fits = scalar_count(result.type) == scalar_count(place.type)
        hint = f"; convert the right side with {place.type}(...)" if fits else ""
        raise GlslError(f"{symbol} gives {result.type} here, which does not fit in {place.type}{hint}", line)
    return tree.Assign(place.type, place, result.operands[1], line, result.operation)


def _array_of_blocks(node: syntax.Expression, context: Context) -> dict[int, tree.Access] | None:
    symbol = context.find(node.name) if isinstance(node, syntax.Name) else None
    return symbol if isinstance(symbol, dict) else None


def _one_block(
    blocks: dict[int, tree.Access], index: tree.Expression, context: Context, line: int
) -> tree.Access:
    if not isinstance(index, tree.Constant):
        context.refuse("indexing an array of blocks by a variable is not emulated", line)
        return blocks[0]
    number = access.integer_value(index, context, line, "an index")
    if number not in blocks:
        raise GlslError(f"index {number} is out of bounds for an array of {len(blocks)} blocks", line)
    return blocks[number]
