"""Subscripts, members and swizzles, and whether what they name may be read or written."""

from functools import partial

import numpy as np

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import INT, UINT, ArrayOf, Basic, Struct, Type
from refgen.glsl.check import references
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import applied, constant, folded, specialization_hint, with_scalar
from refgen.glsl.check.kinds import UNKNOWN, holds_opaque
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree
from refgen.glsl.run.data import innermost
from refgen.glsl.run.interpret import shares

_COMPONENT_SETS = ("xyzw", "rgba", "stpq")
_WHY_READ_ONLY = {"const": "const", "in": "an input", "uniform": "a uniform"}


def is_integer(type: Type) -> bool:
    """Whether it is one integer, of any width."""
    return isinstance(type, Basic) and type.scalar.is_integer and not type.shape


def integer_value(value: tree.Expression, context: Context, line: int, what: str) -> int:
    if not isinstance(value, tree.Constant) or not is_integer(value.type):
        context.reject(f"{what} must be a constant integer expression{specialization_hint(value)}", line)
        return 1
    return int(np.asarray(value.data)[0])


def subscript(base: tree.Expression, index: tree.Expression, context: Context, line: int) -> tree.Expression:
    access = _as_access(base)
    element, length = element_of(base.type)
    if not is_integer(index.type):
        context.reject(f"an index must be int or uint, not {index.type}", line)
        return tree.Placeholder(element or UNKNOWN)
    if isinstance(base.type, Instance) and base.type.kind == "cooperative":
        held = tree.Element(_as_index(index, context, line), None, access.name, line, base.type)
        return access._replace(type=Basic(base.type.scalar), steps=(*access.steps, held))
    if references.is_reference(base.type):
        context.require("arithmetic on a buffer reference", line)
        return tree.Placeholder(base.type)
    if element is None:
        raise GlslError(f"{base.type} cannot be indexed", line)
    index = _as_index(index, context, line)
    if length is None and not _is_runtime_sized(access):
        _index_unsized(access, index, context, line)
    step: tree.Element | int = tree.Element(index, length, access.name, line)
    if isinstance(index, tree.Constant):
        number = integer_value(index, context, line, "an index")
        is_inside = number >= 0 and (length is None or number < length)
        # With other values for the specialization constants it may be right, or never reached.
        if not (is_inside or index.is_specialized or base.type in context.specialized_arrays):
            context.reject(f"index {number} is out of bounds for {base.type}", line)
            return tree.Placeholder(element)
        if is_inside and length is not None and not index.faults:
            step = access.swizzle[number] if access.swizzle else number
    if access.swizzle and not isinstance(step, int):
        components = tree.Constant(ArrayOf(INT, length), np.array(access.swizzle, np.int32)[:, None])
        step = tree.Element(tree.Access(INT, components, access.name, (step,)), 4, access.name, line)
    return folded(access._replace(type=element, steps=(*access.steps, step), swizzle=()), base, index)


def _as_index(index: tree.Expression, context: Context, line: int) -> tree.Expression:
    """An integer of at least 32 bits."""
    assert isinstance(index.type, Basic)
    if index.type.scalar.bits > INT.scalar.bits:
        context.require("an index of 64 bits", line)
        return index
    return with_scalar(index, (INT if index.type.scalar.kind == "int" else UINT).scalar, line)


def _index_unsized(array: tree.Access, index: tree.Expression, context: Context, line: int) -> None:
    name = array.name
    if isinstance(array.root, tree.StoredVariable) and array.root.storage == "buffer":
        integer_value(
            index, context, line, f"{name} has no size and is not the buffer's last member, so its index"
        )
    is_resource = holds_opaque(array.type) and context.allows("an array of resources with no size")
    if name in context.found_lengths and not (is_resource and not isinstance(index, tree.Constant)):
        number = integer_value(index, context, line, f"{name} has no size, so its index")
        context.found_lengths[name] = max(context.found_lengths[name], number + 1)
    else:
        context.found_lengths.pop(name, None)  # so that no second check gives it one
        context.refuse(f"{name} has no stated size, which is not emulated", line)


def element_of(type: Type) -> tuple[Type | None, int | None]:
    """What a subscript gives, if the type takes one, and how many there are."""
    if isinstance(type, ArrayOf):
        return type.element, type.length
    if isinstance(type, Basic) and type.shape:
        return Basic(type.scalar, type.shape[1:]), type.shape[0]
    return None, None


def field(base: tree.Expression, name: str, context: Context, line: int) -> tree.Expression:
    if references.is_reference(base.type):
        base = references.target_of(base.type, context, line)
    if isinstance(base.type, Struct):
        names = [member for member, _ in base.type.fields]
        if name not in names:
            raise GlslError(f"{base.type} has no member {name}; it has {', '.join(names[:20])}", line)
        return folded(member(_as_access(base), names.index(name)), base)
    if not isinstance(base.type, Basic) or len(base.type.shape) == 2:
        hint = "; write length()" if name == "length" else ""
        raise GlslError(f"{base.type} has no member {name}{hint}", line)
    return _swizzle(base, base.type, name, context, line)


def member(access: tree.Access, number: int) -> tree.Access:
    assert isinstance(access.type, Struct)
    name, type = access.type.fields[number]
    qualifiers = access.qualifiers
    if isinstance(access.root, tree.StoredVariable) and access.root.member_qualifiers and not access.steps:
        qualifiers = access.root.member_qualifiers[number]
    return tree.Access(
        type, access.root, name, (*access.steps, tree.Member(number)), (), qualifiers, access.line
    )


def length(base: tree.Expression, context: Context, line: int) -> tree.Expression:
    element, count = element_of(base.type)
    if isinstance(base.type, Instance) and base.type.kind == "cooperative":
        if "use" in base.type.numbers:
            return tree.Distributed(INT, partial(shares.length, base.type))
        # The driver settles that of NVIDIA's matrices, as it does a specialization constant.
        return constant(INT, base.type.numbers.get("components", 1))._replace(is_specialized=True)
    if element is None:
        raise GlslError(f"{base.type} has no length()", line)
    is_array = isinstance(base.type, ArrayOf)
    context.require("an array as a value" if is_array else "the length of a vector or matrix", line)
    if count is not None:
        return constant(INT, count)._replace(is_specialized=base.type in context.specialized_arrays)
    access = _as_access(base)
    if not (_is_runtime_sized(access) and isinstance(access.root, tree.StoredVariable)):
        if access.name in context.found_lengths:
            raise GlslError(f"{access.name} has no size, so it has no length()", line)
        context.refuse(f"{access.name} has no stated size, which is not emulated", line)
        return tree.Placeholder(INT)
    return tree.RuntimeLength(INT, access.root)


def readable(value: tree.Expression, context: Context, line: int) -> tree.Expression:
    if isinstance(value, tree.Access) and (value.qualifiers or not isinstance(value.type, Basic)):
        if "writeonly" in value.qualifiers and not holds_opaque(value.type):
            context.reject(f"{value.name} is writeonly, so it cannot be read", line)
        _require_whole(value, context, line)
    return value


def writable(target: tree.Expression, context: Context, line: int, *, whole: bool = True) -> tree.Access:
    """Unless it is written `whole`, it may be an array with no fixed size."""
    if not isinstance(target, tree.Access) or not isinstance(target.root, tree.StoredVariable):
        what = "a constant" if isinstance(target, tree.Constant) else "this expression"
        raise GlslError(f"{what} cannot be written to: it is not an l-value", line)
    storage = target.root.storage
    if storage not in tree.WRITABLE:
        raise GlslError(
            f"{target.name} is {_WHY_READ_ONLY.get(storage, storage)}, so it cannot be written to", line
        )
    if "readonly" in target.qualifiers:
        raise GlslError(f"{target.name} is readonly, so it cannot be written to", line)
    if holds_opaque(target.type):
        raise GlslError(f"{target.name} is {target.type}, so it cannot be written to", line)
    if len(set(target.swizzle)) < len(target.swizzle):
        raise GlslError("a swizzle that repeats a component cannot be written to", line)
    if whole:
        _require_whole(target, context, line)
    if context.stage == "tess_control" and target.root.counted and not _is_own_vertex(target):
        context.reject(f"an invocation may write only to {target.root.name}[gl_InvocationID]", line)
    if context.survey:
        context.survey.assigned.append(target.root)
    if storage == "buffer" and target.steps and isinstance(first := target.steps[0], tree.Member):
        context.written.add((target.root, first.number))
    elif target.root.name in context.builtin_variables:
        context.written.add((target.root, None))
    return target


def _is_own_vertex(target: tree.Access) -> bool:
    index = target.steps[0].subscript if target.steps and isinstance(target.steps[0], tree.Element) else None
    return isinstance(index, tree.Access) and index.name == "gl_InvocationID"


def _require_whole(access: tree.Access, context: Context, line: int) -> None:
    root = access.root
    if isinstance(root, tree.StoredVariable) and root.member_qualifiers and not access.steps:
        context.reject(f"the block {access.name} is not a value; name one of its members", line)
    if isinstance(access.type, ArrayOf) and access.type.length is None:
        context.reject(f"{access.name} has no fixed size, so only its elements can be used", line)
    if isinstance(root, tree.StoredVariable) and root.layout and not isinstance(access.type, Basic):
        with context.for_running():
            context.reserve(access.type, line)


def _swizzle(base: tree.Expression, type: Basic, name: str, context: Context, line: int) -> tree.Expression:
    if type.is_long_vector:
        raise GlslError(f"{type} has no swizzles: index it with []", line)
    letters = next((letters for letters in _COMPONENT_SETS if set(name) <= set(letters)), None)
    if letters is None or len(name) > 4:
        raise GlslError(f".{name} is not a swizzle: use up to four of xyzw, of rgba or of stpq", line)
    components = tuple(map(letters.index, name))
    if max(components) >= (type.shape[0] if type.shape else 1):
        raise GlslError(f"{type} has no component {letters[max(components)]}", line)
    result = Basic(type.scalar, (len(name),) if len(name) > 1 else ())
    if not type.shape:
        context.require("a swizzle of a scalar", line)
        if not result.shape:
            return base
        return applied(result, operations.from_scalar(result.shape), line, readable(base, context, line))
    access = _as_access(base)
    if access.swizzle:
        components = tuple(access.swizzle[component] for component in components)
    if result.shape:
        context.require_arithmetic(type, line)
        return folded(access._replace(type=result, swizzle=components), base)
    return folded(access._replace(type=result, steps=(*access.steps, *components), swizzle=()), base)


def _as_access(value: tree.Expression) -> tree.Access:
    return value if isinstance(value, tree.Access) else tree.Access(value.type, value, f"a {value.type}")


def _is_runtime_sized(access: tree.Access) -> bool:
    """Whether an array with no size is a buffer's last member, or an array of buffers."""
    root = access.root
    if not isinstance(root, tree.StoredVariable) or root.storage != "buffer":
        return False
    block, members = innermost(root.type), [step for step in access.steps if isinstance(step, tree.Member)]
    return not members or (isinstance(block, Struct) and members[0].number == len(block.fields) - 1)
