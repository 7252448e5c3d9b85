"""The globals that a shader shares with others: uniforms, inputs, outputs and `shared` variables."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import HARMLESS, allow_only, declared_type, require_sized, resolve_type
from refgen.glsl.check.expressions import check_initializer, check_place
from refgen.glsl.check.functions import MEMORY_QUALIFIERS, access_limits
from refgen.glsl.check.implied import sized_part, with_implied_length
from refgen.glsl.check.layouts import Settings, read_layout
from refgen.glsl.check.operators import holds_opaque, is_image
from refgen.glsl.errors import GlslError, LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_BINDINGS, MAX_RESOURCE_BYTES, MAX_SHARED_BYTES
from refgen.glsl.run import tree
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.data import innermost, parts, zeros
from refgen.glsl.run.layout import COUNTER_BYTES, layout_of
from refgen.glsl.run.program import Item, ItemKind, Program

QUALIFIERS = ("layout", *HARMLESS)
INTERPOLATION = ("flat", "smooth", "noperspective", "centroid", "sample", "patch", "invariant")
_STORAGE = ("in", "out", "uniform", "buffer", "shared", "attribute", "varying")
_ONE_VERTEX_STAGES = ("vertex", "fragment", "compute")  # the others have arrays with an element a vertex


def storage_of(qualifiers: syntax.Qualifiers, context: Context, line: int) -> str | None:
    """None for an ordinary or const variable."""
    words = [word for word in qualifiers.words if word in _STORAGE]
    if len(words) > 1:
        context.reject(f"a declaration cannot be both {words[0]} and {words[1]}", line)
    if words in (["attribute"], ["varying"]):
        context.require("attribute or varying", line)
        if words == ["attribute"] and context.stage != "vertex":
            context.reject("attribute is only in the vertex stage", line)
        return "out" if words == ["varying"] and context.stage == "vertex" else "in"
    if words in (["in"], ["out"]):
        context.require("a global in or out", line)
    return words[0] if words else None


def declare_interface(
    node: syntax.Declaration, storage: str, program: Program, context: Context
) -> Iterator[tree.Declare]:
    base = resolve_type(node.type, node.qualifiers, context)
    extra = INTERPOLATION if storage in ("in", "out") else MEMORY_QUALIFIERS if is_image(base) else ()
    allow_only(
        node.qualifiers, context, (*_STORAGE, *QUALIFIERS, *extra), f"this {storage} variable", node.line
    )
    settings = read_layout(node.qualifiers, context)
    for declarator in node.declarators:
        name, line = declarator.name, declarator.line
        type: Type | None = declared_type(base, declarator, context)
        if type and (storage not in ("in", "out") or context.stage in _ONE_VERTEX_STAGES):
            type = with_implied_length(type, declarator, context)
        if type is None:
            continue
        if declarator.initializer and (storage != "uniform" or holds_opaque(type)):
            context.reject(f"the {storage} variable {name} cannot have an initial value", line)
        if storage != "uniform" and holds_opaque(type):
            context.reject(f"{name} is {type}, so it must be a uniform or a parameter", line)
        if storage == "buffer":
            context.reject(f"the buffer variable {name} must be inside a block", line)
        if name.startswith("gl_"):
            _redeclare(name, type, settings, program, context, line)
        elif context.survey:
            if declarator.initializer:
                check_initializer(declarator.initializer, type, context, name)
            context.define_variable(tree.Variable(name, type, storage), line)
        elif storage == "shared":
            _shared(tree.Variable(name, type, storage), program, context, line)
        elif storage != "uniform":
            _check_stage_variable(name, type, storage, node.qualifiers, context, line)
            declare_stage_variable(tree.Variable(name, type, storage), program, context, line)
        elif holds_opaque(type):
            yield _opaque(
                tree.Variable(name, type, storage), node.qualifiers, settings, program, context, line
            )
        else:
            _uniform(declarator, type, program, context)


def _uniform(declarator: syntax.Declarator, type: Type, program: Program, context: Context) -> None:
    name, line = declarator.name, declarator.line
    default = None
    if declarator.initializer:
        context.require("a uniform with an initial value", line)
        value = check_initializer(declarator.initializer, type, context, f"the value of {name}")
        if not isinstance(value, tree.Constant):
            raise GlslError(f"the initial value of the uniform {name} must be a constant expression", line)
        default, type = value, value.type
    require_sized(sized_part(type, name, context), name, context, line)
    variable = tree.Variable(name, type, "uniform")
    context.define_variable(variable, line)
    program.interface.append(Item("uniform", name, type, line, variable, default=default))


def declare_stage_variable(variable: tree.Variable, program: Program, context: Context, line: int) -> None:
    if context.stage in _ONE_VERTEX_STAGES:
        require_sized(sized_part(variable.type, variable.name, context), variable.name, context, line)
    context.define_variable(variable, line)
    kind: ItemKind = "input" if variable.storage == "in" else "output"
    program.interface.append(Item(kind, variable.name, variable.type, line, variable))


def _check_stage_variable(
    name: str, type: Type, storage: str, qualifiers: syntax.Qualifiers, context: Context, line: int
) -> None:
    if not context.dialect:
        return
    scalars = {part.scalar for part in parts(type) if isinstance(part, Basic)}
    if context.stage == "compute":
        context.reject("a compute shader has no in or out variables: use a buffer or an image", line)
    if "bool" in scalars:
        context.reject(f"an input or output cannot hold a bool, as {name} does", line)
    if (
        (context.stage, storage) == ("fragment", "in")
        and scalars != {"float"}
        and "flat" not in qualifiers.words
    ):
        context.reject(f"{name} cannot be interpolated, so it must be flat", line)


def _shared(variable: tree.Variable, program: Program, context: Context, line: int) -> None:
    if "workgroup" not in context.catalog.stages[context.stage].groups:
        context.reject("shared variables are only in the compute stage", line)
    require_sized(sized_part(variable.type, variable.name, context), variable.name, context, line)
    variable.layout = layout_of(variable.type)
    program.shared.append(variable)
    if sum(each.layout.size for each in program.shared if each.layout) > MAX_SHARED_BYTES:
        raise LimitExceeded(
            f"the shared variables take more than the limit of {MAX_SHARED_BYTES:,} bytes", line
        )
    context.define_variable(variable, line)


def _opaque(
    variable: tree.Variable,
    qualifiers: syntax.Qualifiers,
    settings: Settings,
    program: Program,
    context: Context,
    line: int,
) -> tree.Declare:
    """A sampler, image or counter, or an array of them. Its value is a handle for each."""
    name, type = variable.name, innermost(variable.type)
    if not isinstance(type, Opaque):
        raise NotEmulated(f"{name} is a struct with a sampler or image in it, which is not emulated", line)
    require_sized(sized_part(variable.type, name, context), name, context, line)
    limits = access_limits(qualifiers)
    context.define_variable(variable, line, limits)
    if isinstance(context.refusal, LimitExceeded):
        raise context.refusal
    kind: ItemKind = "counter" if type.kind == "counter" else "image" if type.kind == "image" else "sampler"
    format = _image_format(type, settings, limits, context, line) if kind == "image" else ""
    lengths = [part.length or 0 for part in parts(variable.type) if isinstance(part, ArrayOf)]
    handles = np.asarray(zeros(variable.type))
    if len(program.handles) + handles.size > MAX_BINDINGS:
        raise LimitExceeded(
            f"the shader has more samplers, images and counters than the limit of {MAX_BINDINGS:,}", line
        )
    for number, position in enumerate(product(*map(range, lengths))):
        binding, offset = settings.get("binding"), 0
        if kind == "counter":
            offset = _counter_offset(settings, number, program, context, line)
        elif binding is not None:
            binding += number
        label = name + "".join(f"[{subscript}]" for subscript in position)
        handles[position] = len(program.handles)
        program.handles.append(Item(kind, label, type, line, variable, None, binding, format, offset, limits))
        program.interface.append(program.handles[-1])
    return tree.Declare(variable, tree.Constant(variable.type, handles))


def _image_format(
    type: Opaque, settings: Settings, limits: frozenset[str], context: Context, line: int
) -> str:
    context.require("an image", line)
    format = next((name for name in settings if name in FORMATS), "")
    if not format and "writeonly" not in limits:
        context.reject("an image that is not writeonly needs a format, such as layout(rgba8)", line)
    if format and FORMATS[format].scalar != type.scalar:
        context.reject(f"the format {format} does not suit {type}", line)
    return format


def _counter_offset(settings: Settings, element: int, program: Program, context: Context, line: int) -> int:
    context.require("an atomic counter", line)
    if "binding" not in settings:
        context.reject("an atomic counter needs layout(binding = N)", line)
    taken = [
        item.offset
        for item in program.handles
        if item.kind == "counter" and item.binding == settings["binding"]
    ]
    following = context.counter_offsets.get(settings["binding"], 0)
    offset = settings["offset"] + element * COUNTER_BYTES if "offset" in settings else following
    context.counter_offsets[settings["binding"]] = offset + COUNTER_BYTES
    if offset % COUNTER_BYTES or offset in taken:
        context.reject(
            f"the offset {offset} is taken by another counter, or is no multiple of {COUNTER_BYTES}", line
        )
    if offset >= MAX_RESOURCE_BYTES:
        raise LimitExceeded(f"the offset {offset} is past the limit of {MAX_RESOURCE_BYTES:,} bytes", line)
    return offset


def _redeclare(
    name: str, type: Type, settings: Settings, program: Program, context: Context, line: int
) -> None:
    builtin = check_place(syntax.Name(line, name), context)
    if not isinstance(builtin, tree.Access) or innermost(builtin.type) != innermost(type):
        context.reject(f"{name} is built in as {builtin.type}, and cannot be declared so", line)
    elif isinstance(type, ArrayOf) and type.length and isinstance(builtin.root, tree.Variable):
        with context.for_running():
            context.reserve(type, line)
        builtin.root.type = type
    program.origin_upper_left |= "origin_upper_left" in settings
    program.pixel_center_integer |= "pixel_center_integer" in settings
