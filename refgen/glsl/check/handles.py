"""Uniforms that stand for something outside the shader: samplers, images, counters and scenes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from refgen.glsl.catalog.types import ArrayOf, Opaque
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import require_sized
from refgen.glsl.check.descriptors import add_descriptor, binding_of
from refgen.glsl.check.implied import sized_part
from refgen.glsl.check.layouts import Settings, chosen
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_BINDINGS, MAX_RESOURCE_BYTES
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost, parts, scalar_count, zeros
from refgen.glsl.run.layout import COUNTER_BYTES
from refgen.glsl.run.program import Item, ItemKind, Program

# By the kind of type. A texture is read as the sampler that is made of it.
_ITEM_KINDS: dict[str, ItemKind] = {
    "sampler": "sampler", "texture": "sampler", "subpass": "sampler", "image": "image", "counter": "counter",
    "acceleration": "scene",
}  # fmt: skip


def declare_handles(
    variable: tree.StoredVariable,
    limits: frozenset[str],
    settings: Settings,
    program: Program,
    context: Context,
    line: int,
) -> Iterator[tree.Declare]:
    """A sampler, image or counter, or an array of them. Its value is a handle for each."""
    name, type = variable.name, innermost(variable.type)
    require_sized(sized_part(variable.type, name, context), name, context, line)
    context.define_variable(variable, line, limits)
    if not isinstance(type, Opaque):
        context.refuse(f"{name} is a struct with a sampler or image in it, which is not emulated", line)
        return
    add_descriptor(variable, name, settings, program, context, line)
    format = _image_format(type, settings, limits, context, line)
    if format:
        context.formats[variable] = format
    if type.kind == "counter" and "binding" not in settings:
        raise GlslError("an atomic counter needs layout(binding = N)", line)
    lacks_index = type.kind == "subpass" and "input_attachment_index" not in settings
    if lacks_index and not context.allows("a subpass input with no input_attachment_index"):
        raise GlslError(f"{name} needs layout(input_attachment_index = N)", line)
    with context.for_running():
        if len(program.handles) + scalar_count(variable.type) > MAX_BINDINGS:
            limit = f"the limit of {MAX_BINDINGS:,}"
            raise LimitExceeded(f"the shader has more samplers, images and counters than {limit}", line)
        handles = np.asarray(zeros(variable.type))
        if kind := _ITEM_KINDS.get(type.kind):
            first = Item(
                kind,
                name,
                type,
                line,
                variable,
                None,
                settings.get("binding"),
                format,
                0,
                limits,
                set=settings.get("set", 0),
            )
            for position, item in _elements(first, settings, program, context):
                handles[position] = len(program.handles)
                program.handles.append(item)
                program.interface.append(item)
        elif type.kind != "sampling":  # which has no memory of its own
            raise NotEmulated(f"the type {type} is not emulated", line)
        yield tree.Declare(variable, tree.Constant(variable.type, handles))


def _elements(
    first: Item, settings: Settings, program: Program, context: Context
) -> Iterator[tuple[tuple[int, ...], Item]]:
    """The item for each element of an array, with its subscripts."""
    lengths = [part.length or 0 for part in parts(first.variable.type) if isinstance(part, ArrayOf)]
    for number, position in enumerate(product(*map(range, lengths))):
        item = replace(first, name=first.name + "".join(f"[{subscript}]" for subscript in position))
        if first.kind == "counter":
            item = replace(item, offset=_counter_offset(settings, number, program, context, first.line))
        else:
            binding, element = binding_of(settings, number, context)
            item = replace(item, binding=binding, element=element)
        yield position, item


def _image_format(
    type: Opaque, settings: Settings, limits: frozenset[str], context: Context, line: int
) -> str:
    format = chosen(settings, "format", context)
    if format and (type.kind != "image" or format.one("of") != type.scalar):
        raise GlslError(f"the format {format.name} does not suit {type}", line)
    may_lack_one = "writeonly" in limits or (
        context.dialect and context.allows("reading an image that has no format")
    )
    if type.kind == "image" and not (format or may_lack_one):
        raise GlslError("an image that is not writeonly needs a format, such as layout(rgba8)", line)
    if format and "atomic" not in format.attributes and limits.isdisjoint(("readonly", "writeonly")):
        feature = "an image of any format that is both read and written"
        if not context.allows(feature):
            raise GlslError(f"here an image of the format {format.name} must be readonly or writeonly", line)
    return format.name if format else ""


def _counter_offset(settings: Settings, element: int, program: Program, context: Context, line: int) -> int:
    binding = settings["binding"]
    taken = [item.offset for item in program.handles if item.kind == "counter" and item.binding == binding]
    following = context.counter_offsets.get(binding, 0)
    offset = settings["offset"] + element * COUNTER_BYTES if "offset" in settings else following
    context.counter_offsets[binding] = offset + COUNTER_BYTES
    if offset % COUNTER_BYTES or offset in taken:
        raise GlslError(
            f"the offset {offset} is taken by another counter, or is no multiple of {COUNTER_BYTES}", line
        )
    if offset >= MAX_RESOURCE_BYTES:
        raise LimitExceeded(f"the offset {offset} is past the limit of {MAX_RESOURCE_BYTES:,} bytes", line)
    return offset
