"""Expressions, and the type names that they use."""

from collections.abc import Sequence

from refgen.glsl import syntax
from refgen.glsl.catalog.types import BOOL, INT, VOID, ArrayOf, Basic, Opaque, Struct, Type
from refgen.glsl.check import access, operators, restrictions, templates
from refgen.glsl.check.constructors import construct, sized_like
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import constant, converted, note_conversion, with_scalar
from refgen.glsl.check.kinds import UNKNOWN, holds_opaque, kind_of
from refgen.glsl.check.literals import literal
from refgen.glsl.check.reserved import is_reserved
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_TYPE_DEPTH
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost, leaves, nesting, parts, scalar_count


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
        operators.require_whole_arrays(type, context, node.line)
        return converted(value, sized_like(type, value.type), context, node.line, what)
    if not node.items:
        context.require("a null initializer", node.line)
        if holds_opaque(type) or any(isinstance(part, ArrayOf) and not part.length for part in parts(type)):
            context.reject(f"{type} cannot be initialized with {{}}", node.line)
        with context.for_running():
            context.reserve(type, node.line, shared_by_all=True)
        return context.initial_value(type)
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


def find_type(name: str, arguments: Sequence[syntax.Expression], context: Context, line: int) -> Type | None:
    """The type that a name stands for, if any. `arguments` are those in angle brackets."""
    symbol = context.find(name)
    if symbol is not None:
        return symbol if isinstance(symbol, Struct | Opaque) else None
    if struct := context.catalog.types.structs.get(name):
        return struct
    template = context.catalog.types.templates.get(name)
    type = template.keyword if template and arguments else context.catalog.types.named(name)
    if type and type != VOID and context.dialect:
        context.require_support(name, context.catalog.type_support(name), line)
        if isinstance(type, Basic) and len(type.shape) == 2 and name.endswith("{}x{}".format(*type.shape)):
            context.require("a non-square matrix", line)
    if type and template:
        return templates.instance(
            template, [_type_argument(each, context) for each in arguments], context, line
        )
    if isinstance(type, Opaque) and type.kind == "foreign":
        context.refuse(f"the type {type} is not emulated", line)
        return Opaque(
            f"{type}({', '.join(foreign_argument(each, context) for each in arguments)})", type.kind
        )
    return type


def _type_argument(node: syntax.Expression, context: Context) -> templates.Argument:
    type = None
    if isinstance(node, syntax.Identifier):
        type = find_type(node.name, (), context, node.line)
    elif isinstance(node, syntax.Call) and node.type_arguments and not node.arguments:
        type = find_type(node.name, node.type_arguments, context, node.line)
    return type or check_value(node, context)


def foreign_argument(node: syntax.Expression, context: Context) -> str:
    """The text of a type, string or constant that describes a SPIR-V instruction."""
    value = _type_argument(node, context)
    if isinstance(value, tree.Constant):
        return " ".join(str(number) for leaf in leaves(value.data) for number in leaf.flat)
    if isinstance(value, tree.Text):
        return f'"{value.text}"'
    if not isinstance(value, Type):
        context.reject("a SPIR-V operand must be a constant, a string or a type", node.line)
    return str(value) if isinstance(value, Type) else "?"


def array_type(element: Type, sizes: syntax.Sizes, context: Context, line: int) -> Type:
    for size in reversed(sizes):
        value = size and check_value(size, context)
        if size and value and _is_unfolded_constant(size, value, context):
            value = constant(INT, 1)._replace(is_specialized=True)  # of which nothing is assumed either
        length = value and access.integer_value(value, context, line, "an array's size")
        is_specialized = isinstance(value, tree.Constant) and value.is_specialized
        if length is not None and length < 1:
            context.reject_size(f"an array's size must be positive, not {length}", value, line)
            length = 1
        if element == VOID:
            context.reject("there are no arrays of void", line)
        if isinstance(element, ArrayOf):
            context.require("an array of arrays", line)
        element = require_shallow(ArrayOf(element, length), context, line)
        if is_specialized:
            context.specialized_arrays.add(element)
    return element


def _is_unfolded_constant(node: syntax.Expression, value: tree.Expression, context: Context) -> bool:
    """Whether it is an integer made from a global const that cannot be run, such as a reference's address."""
    if not (context.refusal and access.is_integer(value.type)):
        return False
    named = {part.name for part in syntax.walk(node) if isinstance(part, syntax.Identifier)}
    is_global = all(context.find(name) is context.scopes[0].get(name) for name in named)
    has_variable = any(isinstance(context.find(name), tree.Access) for name in named)
    return is_global and has_variable and restrictions.is_constant(node, context)


def require_shallow(type: Type, context: Context, line: int) -> Type:
    if nesting(type) > MAX_TYPE_DEPTH:
        context.reject(
            f"arrays and structs nest past the limit of {MAX_TYPE_DEPTH} levels", line, LimitExceeded
        )
        return UNKNOWN
    return type


def check_place(node: syntax.Expression, context: Context) -> tree.Expression:
    """An expression that may be only written to, or only picked from."""
    context.footprint.descend()
    try:
        checked = _check_form(node, context)
    except GlslError:
        if not context.survey:
            raise
        context.survey.mistakes += 1
        checked = tree.Placeholder(BOOL if getattr(node, "operator", "") in operators.BOOLEAN else UNKNOWN)
    context.footprint.ascend(checked.type)
    return checked


def _check_form(node: syntax.Expression, context: Context) -> tree.Expression:
    line = node.line
    match node:
        case syntax.Identifier():
            return _name(node.name, context, line)
        case syntax.Literal():
            return literal(node, context)
        case syntax.Binary():
            left, right = check_value(node.left, context), check_value(node.right, context)
            if node.operator == ",":
                for operand in (left, right):
                    if operand.type == VOID or operators.holds_array(operand.type):
                        context.require("the comma operator on arrays or void", line)
                return tree.Comma(right.type, left, right)
            return operators.binary(node.operator, left, right, context, line)
        case syntax.Call():
            return _call(node, context)
        case syntax.Field():
            base = check_place(node.base, context)
            if node.name.startswith("gl_") and context.dialect:
                return _builtin_member(base, node, context)
            return access.field(base, node.name, context, line)
        case syntax.Subscript():
            if blocks := _array_of_blocks(node.base, context):
                return _used(
                    _one_block(blocks, check_value(node.subscript, context), context, line), context, line
                )
            base, index = check_place(node.base, context), check_value(node.subscript, context)
            if context.survey:
                restrictions.note_subscript(node, base, index, context)
            elif not isinstance(index, tree.Constant):
                restrictions.require_variable_index(base, context, line)
            return access.subscript(base, index, context, line)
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
            return step._replace(gives_old_value=node.is_postfix) if isinstance(step, tree.Assign) else step
        case syntax.Unary():
            return operators.unary(node.operator, check_value(node.operand, context), context, line)
        case syntax.Conditional():
            condition = check_condition(node.condition, context)
            if_true, if_false = check_value(node.if_true, context), check_value(node.if_false, context)
            return operators.conditional(condition, if_true, if_false, context, line)
        case syntax.Length():
            return _length(node, context)
    raise GlslError("values in braces can only initialize a variable", line)


def _length(node: syntax.Length, context: Context) -> tree.Expression:
    if blocks := _array_of_blocks(node.base, context):
        length: tree.Expression = constant(INT, len(blocks))
    else:
        length = access.length(check_place(node.base, context), context, node.line)
    if not node.is_wide:
        return length
    context.require("length64()", node.line)
    return with_scalar(length, context.catalog.types.scalars["int64_t"], node.line)


def _name(name: str, context: Context, line: int) -> tree.Expression:
    context.reach(line)
    symbol = context.find(name)
    if isinstance(symbol, tree.Access):
        return _used(symbol, context, line)
    if isinstance(symbol, tree.Constant):
        return symbol
    if isinstance(symbol, dict):
        raise GlslError(f"{name} is an array of blocks, so it needs an index", line)
    if symbol or (context.catalog.types.named(name) and is_reserved(name, context.catalog, context.dialect)):
        kind = "function" if isinstance(symbol, list) else "type"
        raise GlslError(f"{name} is a {kind}, so it needs arguments in brackets", line)
    from refgen.glsl.check.names import builtin_variable  # `refgen eval` of `1 + 1` starts without it

    return builtin_variable(name, context, line)


def _builtin_member(base: tree.Expression, node: syntax.Field, context: Context) -> tree.Expression:
    from refgen.glsl.check.names import builtin_member  # as for builtin_variable

    type = builtin_member(node.name, context, node.line)
    if isinstance(base.type, Struct) and node.name in dict(base.type.fields):
        return access.field(base, node.name, context, node.line)
    # The compatibility profile adds members, as in gl_in[0].gl_FrontColor, and so do extensions.
    is_compatible = context.dialect and context.dialect.target.compatibility
    if not (context.survey or is_compatible or _is_added_member(node.name, base.type, context)):
        raise GlslError(f"{base.type} has no member {node.name}", node.line)
    context.refuse(f"{node.name} is not emulated as a member of {base.type}", node.line)
    return base._replace(type=type) if isinstance(base, tree.Access) else tree.Placeholder(type)


def _is_added_member(name: str, block: Type, context: Context) -> bool:
    holders = [each.member_of for each in context.catalog[name].declarations if each.member_of]
    return str(block) in (str(innermost(context.catalog[holder].declarations[0].type)) for holder in holders)


def _used(variable: tree.Access, context: Context, line: int) -> tree.Access:
    if isinstance(variable.root, tree.StoredVariable):
        context.used.setdefault(context.function, set()).add(variable.root)
    return variable._replace(line=line)


def _call(node: syntax.Call, context: Context) -> tree.Expression:
    arguments = [_callback(each, node.name, context) or check_place(each, context) for each in node.arguments]
    context.reach(node.line)
    if node.is_cast:
        _check_cast(node, context)
    # `texture2D` is a function, though Vulkan has a type of that name.
    if node.name not in context.catalog or context.find(node.name):
        type = find_type(node.name, node.type_arguments, context, node.line)
    else:
        type = None
    if type:
        if node.sizes:
            context.require("an array as a value", node.line)
        values = [access.readable(argument, context, node.line) for argument in arguments]
        type = array_type(type, node.sizes, context, node.line)
        if _is_matrix(type) and any(_is_matrix(value.type) for value in values):
            context.require("a matrix made from a matrix", node.line)
        if context.survey and not all(isinstance(value, tree.Constant) for value in values):
            _note_conversions(type, values, context, node.line)
            return tree.Placeholder(type)  # whatever is wrong with the arguments
        return construct(type, values, context, node.line)
    if node.sizes:
        context.reject(f"{node.name} is not a type, so it makes no array", node.line)
        array_type(UNKNOWN, node.sizes, context, node.line)
    from refgen.glsl.check.calls import call  # `refgen eval` of `1 + 1` starts without the built-ins

    return call(node.name, arguments, context, node.line, check_value)


def _callback(node: syntax.Expression, callee: str, context: Context) -> tree.UserCall | None:
    """A function of the shader, named as the argument of a built-in, which gives it its arguments."""
    functions = context.find(node.name) if isinstance(node, syntax.Identifier) else None
    if not isinstance(functions, list) or not (builtin := context.catalog.lookup(callee)):
        return None
    slots = [
        each
        for overload in builtin.overloads
        for each in overload.parameter_types
        if kind_of(each) == "function"
    ]
    if not slots:
        return None
    function, result = functions[0], functions[0].result.type
    if not isinstance(result, Basic) or any(variable.storage != "const" for variable in function.variables):
        raise GlslError(
            f"{callee} needs a function that returns numbers and has only const parameters", node.line
        )
    (context.function.calls if context.function else context.global_calls).setdefault(function, node.line)
    return tree.UserCall(Opaque(str(slots[0]), "function", result.scalar), function, (), node.line)


def _check_cast(node: syntax.Call, context: Context) -> None:
    type = find_type(node.name, (), context, node.line)
    if type is None:
        raise GlslError(f"expected an operator after ({node.name})", node.line)
    if not (context.survey or context.enables("a cast")):
        raise GlslError(f"GLSL has no casts: write {node.name}(...) in place of ({node.name})", node.line)
    context.require("a cast", node.line)
    if not isinstance(type, Basic) and kind_of(type) != "reference":
        context.reject(f"a cast gives a scalar, a vector, a matrix or a reference, not {type}", node.line)


def _is_matrix(type: Type) -> bool:
    return isinstance(type, Basic) and len(type.shape) == 2


def _note_conversions(type: Type, values: Sequence[tree.Expression], context: Context, line: int) -> None:
    """The constructor of a struct or an array converts its arguments only implicitly."""
    slots = [member for _, member in type.fields] if isinstance(type, Struct) else []
    if isinstance(type, ArrayOf):
        slots = [type.element] * len(values)
    for value, slot in zip(values, slots, strict=False):
        note_conversion(value.type, slot, context, line)


def _assignment(
    symbol: str, target: tree.Expression, value: tree.Expression, context: Context, line: int
) -> tree.Assign | tree.Placeholder:
    place = access.writable(target, context, line)
    if symbol == "=":
        operators.require_whole_arrays(place.type, context, line)
        value = converted(value, place.type, context, line, f"a value assigned to {place.name}")
        return tree.Assign(place.type, place, value, line)
    value = operators.widened(value, place.type, context, line)
    result = operators.arithmetic(symbol[:-1], access.readable(place, context, line), value, context, line)
    if result.type != place.type:
        fits = scalar_count(result.type) == scalar_count(place.type)
        hint = f"; convert the right side with {place.type}(...)" if fits else ""
        raise GlslError(f"{symbol} gives {result.type} here, which does not fit in {place.type}{hint}", line)
    if isinstance(result, tree.Placeholder):
        return result
    return tree.Assign(place.type, place, result.operands[1], line, result.operation)


def _array_of_blocks(node: syntax.Expression, context: Context) -> dict[int, tree.Access] | None:
    symbol = context.find(node.name) if isinstance(node, syntax.Identifier) else None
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
