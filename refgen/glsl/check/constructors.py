"""Constructors of scalars, vectors, matrices, arrays and structs."""

from collections.abc import Sequence
from math import prod

from refgen.glsl.catalog.instances import Instance
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Struct, Type
from refgen.glsl.check import cooperative, references
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import applied, converted, with_scalar
from refgen.glsl.check.kinds import UNKNOWN, holds_opaque, number_in
from refgen.glsl.errors import GlslError
from refgen.glsl.run import operations, tree


def construct(
    type: Type, arguments: Sequence[tree.Expression], context: Context, line: int
) -> tree.Expression:
    if type == UNKNOWN:
        return tree.Placeholder(type)
    types = [argument.type for argument in arguments]
    if references.converts_address(type, types, context, line):
        context.refuse(f"the type {type if isinstance(type, Opaque) else types[0]} is not emulated", line)
        return tree.Placeholder(type)
    if isinstance(type, Instance):
        return cooperative.construct(type, arguments, line)
    if isinstance(type, Opaque) and type.kind == "sampler" and len(arguments) == 2:
        return _combined(type, arguments, line)
    if references.is_reference(type):
        raise GlslError(f"{type} is made from one uint64_t, uvec2 or other reference", line)
    if holds_opaque(type):
        raise GlslError(f"{type} has no constructor", line)
    keeps_specialized = context.enables("a composite of specialization constants")
    if not arguments:
        raise GlslError(f"the constructor of {type} needs arguments", line)
    if isinstance(type, Basic):
        if (
            len(types) == 1
            and isinstance(types[0], Instance)
            and (number_in(types[0], "components"),) == type.shape
        ):
            return tree.Placeholder(type)
        return _basic(type, arguments, line, keeps_specialized=keeps_specialized)
    if isinstance(type, ArrayOf):
        element = sized_like(type.element, arguments[0].type)
        type = ArrayOf(element, type.length or len(arguments))
        if type.length != len(arguments):
            raise GlslError(f"{type} needs {type.length} elements, not {len(arguments)}", line)
        slots = [(f"element {number}", element) for number in range(len(arguments))]
    else:
        assert isinstance(type, Struct)
        if len(type.fields) != len(arguments):
            raise GlslError(f"{type} has {len(type.fields)} members, not {len(arguments)}", line)
        slots = [(f"the member {name}", member) for name, member in type.fields]
    values = [
        converted(argument, slot, context, line, f"{name} of {type}")
        for argument, (name, slot) in zip(arguments, slots, strict=True)
    ]
    context.reserve(type, line, shared_by_all=all(isinstance(value, tree.Constant) for value in values))
    operation = operations.ARRAY if isinstance(type, ArrayOf) else operations.STRUCT
    return applied(type, operation, line, *values, copies_floats=keeps_specialized)


def sized_like(type: Type, model: Type) -> Type:
    """`type` with the array lengths that it leaves out taken from `model`."""
    if isinstance(type, ArrayOf) and isinstance(model, ArrayOf):
        return ArrayOf(sized_like(type.element, model.element), type.length or model.length)
    return type


def _combined(type: Opaque, arguments: Sequence[tree.Expression], line: int) -> tree.Access:
    """A sampler made of a texture and a `sampler`. Its handle is the texture's."""
    texture, sampling = (argument.type for argument in arguments)
    if not (
        isinstance(texture, Opaque)
        and texture.kind == "texture"
        and isinstance(sampling, Opaque)
        and sampling.kind == "sampling"
    ):
        raise GlslError(
            f"{type} is made from a texture and a sampler, not from {texture} and {sampling}", line
        )
    if (texture.scalar, texture.dimensions, texture.flags) != (
        type.scalar,
        type.dimensions,
        type.flags - {"shadow"},
    ):
        raise GlslError(f"{type} cannot be made from {texture}", line)
    return tree.Access(
        type, arguments[0], arguments[0].name if isinstance(arguments[0], tree.Access) else str(type)
    )


def _basic(
    type: Basic, arguments: Sequence[tree.Expression], line: int, *, keeps_specialized: bool
) -> tree.Expression:
    shapes, kinds = [], {type.scalar.kind}
    for argument in arguments:
        if not isinstance(argument.type, Basic):
            raise GlslError(f"{type} cannot be made from {argument.type}", line)
        shapes.append(argument.type.shape)
        kinds.add(argument.type.scalar.kind)
    if shapes == [type.shape]:
        value = with_scalar(arguments[0], type.scalar, line)
        # What a constructor gives cannot be assigned to, even when it changes nothing.
        return tree.Access(type, value, value.name) if isinstance(value, tree.Access) else value
    if shapes == [()]:
        operation = operations.from_scalar(type.shape)
    elif len(type.shape) == 2 and any(len(shape) == 2 for shape in shapes):
        if len(shapes) > 1:
            raise GlslError(f"{type} made from a matrix can have no other argument", line)
        operation = operations.from_matrix(*type.shape)
    else:
        needed, sizes = prod(type.shape), [prod(shape) for shape in shapes]
        if sum(sizes) < needed:
            raise GlslError(f"{type} needs {needed} components, but is given {sum(sizes)}", line)
        if sum(sizes[:-1]) >= needed:
            raise GlslError(f"{type} is given too many arguments: it has no room for the last", line)
        operation = operations.assembly(type.shape, drops=sum(sizes) > needed)
    values = [with_scalar(argument, type.scalar, line) for argument in arguments]
    copies_floats = kinds == {"float"} and (len(type.shape) < 2 or keeps_specialized)
    return applied(type, operation, line, *values, copies_floats=copies_floats)
