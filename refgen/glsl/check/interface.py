"""The globals that a shader shares: uniforms, inputs, outputs, payloads and `shared` variables."""

from collections.abc import Iterator, Mapping

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Basic, Type
from refgen.glsl.catalog.words import Word
from refgen.glsl.check.block_layout import require_storable
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import declared_type, precision_of, require_sized, resolve_type
from refgen.glsl.check.expressions import check_initializer
from refgen.glsl.check.handles import declare_handles
from refgen.glsl.check.implied import sized_part, with_implied_length
from refgen.glsl.check.kinds import holds_opaque, kind_of
from refgen.glsl.check.layouts import Settings, read_layout, subject_of
from refgen.glsl.check.locations import take_locations
from refgen.glsl.check.qualifiers import HARMLESS, access_limits, allow_only, storage_of, words_of
from refgen.glsl.check.stage_variables import (
    STAGE_QUALIFIERS,
    check_stage_type,
    counted_by,
    declare_stage_variable,
    one_element,
    redeclare,
)
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_SHARED_BYTES
from refgen.glsl.run import tree
from refgen.glsl.run.data import parts
from refgen.glsl.run.layout import layout_of
from refgen.glsl.run.program import Item, ItemKind, Program, RayVariable


def declare_interface(
    node: syntax.VariableDeclaration,
    word: Word,
    defaults: Mapping[str, Settings],
    program: Program,
    context: Context,
) -> Iterator[tree.Declare]:
    """The variables of a declaration whose storage qualifier is `word`."""
    qualifiers, storage = node.qualifiers, storage_of(word, context)
    base = resolve_type(node.type, qualifiers, context)
    is_passed = storage in ("in", "out")
    allow_only(qualifiers, context, _allowed(storage, base), f"this {word.name} variable", node.line)
    if storage == "parameter":
        context.reject(f"only a parameter can be {word.name}", node.line)
    if "holds" in word.attributes:
        context.reject(f"only a block can be {word.name}", node.line)
    are_arrays = all(each.sizes for each in node.declarators)
    subject = subject_of(ArrayOf(base, None) if are_arrays else base) if node.declarators else ()
    settings = read_layout(qualifiers, storage, context, subject=subject)
    limits = access_limits(qualifiers, context)
    stream = settings.get("stream", defaults.get(storage, {}).get("stream", 0))
    for declarator in node.declarators:
        name, line = declarator.name, declarator.line
        type: Type | None = declared_type(base, declarator, context)
        if type and not (is_passed and counted_by(storage, qualifiers, context)):
            type = with_implied_length(type, declarator, context)
        if type is None:
            continue
        variable = tree.StoredVariable(name, type, storage, stream=stream)
        variable.precision = precision_of(base, qualifiers, context)
        value = _initial_value(declarator, variable, context)
        if storage == "uniform":
            _refuse_loose_data(name, type, context, line)
        if name.startswith("gl_") and not qualifiers.arguments:  # with spirv_decorate, it is the shader's own
            redeclare(name, type, context, line, stream)
            program.origin_upper_left |= "origin_upper_left" in settings
            program.pixel_center_integer |= "pixel_center_integer" in settings
        elif context.survey:
            if is_passed:
                element = one_element(name, type, storage, qualifiers, context, line)
                check_stage_type(name, element, storage, qualifiers, context, line)
            context.define_variable(variable, line)
        elif holds_opaque(type):
            if storage != "uniform" or kind_of(type) == "object":
                raise GlslError(f"{name} is {type}, so it cannot be {word.name}", line)
            if word.name != storage:  # as tileImageEXT is, which has locations of its own
                take_locations(name, type, word.name, settings, qualifiers.words, context, line)
            yield from declare_handles(variable, limits, settings, program, context, line)
        elif is_passed:
            element = one_element(name, type, storage, qualifiers, context, line)
            check_stage_type(name, element, storage, qualifiers, context, line)
            take_locations(name, element, storage, settings, qualifiers.words, context, line)
            declare_stage_variable(variable, qualifiers, program, context, line)
        else:
            _declare_data(variable, value, limits, program, context, line)
            add_ray_variable(variable, qualifiers, settings, program, context, line)
            if "passed" in word.attributes:
                kind: ItemKind = "input" if "readonly" in limits else "output"
                program.interface.append(Item(kind, name, variable.type, line, variable))


def add_ray_variable(
    variable: tree.StoredVariable,
    qualifiers: syntax.Qualifiers,
    settings: Settings,
    program: Program,
    context: Context,
    line: int,
) -> None:
    """Note a payload, or anything else that passes between the shaders of a ray tracing pipeline."""
    for word in words_of(qualifiers, context, "storage"):
        if slot := word.one("slot"):
            is_incoming = "incoming" in word.attributes
            program.ray_variables.append(
                RayVariable(variable, slot, settings.get("location"), is_incoming, line)
            )


def _allowed(storage: str, type: Type) -> tuple[str, ...]:
    """The qualifiers, and roles of qualifiers, that such a variable can have."""
    usual = (*HARMLESS, "layout", "storage")
    if storage in ("in", "out"):
        return (*usual, *STAGE_QUALIFIERS)
    return (
        *usual,
        "memory"
        if storage == "shared" or kind_of(type) in ("image", "tensor", "reference")
        else "nonprivate",
    )


def _refuse_loose_data(name: str, type: Type, context: Context, line: int) -> None:
    """Vulkan has no default uniform block."""
    if name.startswith("gl_") or not any(isinstance(part, Basic) for part in parts(type)):
        return
    if context.survey:
        context.require("a uniform outside a block", line, f"the uniform {name}, outside a block,")
    elif not context.allows("a uniform outside a block"):
        raise GlslError(f"in Vulkan the uniform {name} must be inside a block, since it is not opaque", line)


def _initial_value(
    declarator: syntax.Declarator, variable: tree.StoredVariable, context: Context
) -> tree.Expression | None:
    """A uniform's default, or the zeros of a shared variable. It gives the variable its length."""
    name, line, node = declarator.name, declarator.line, declarator.initializer
    if node is None:
        return None
    is_null = isinstance(node, syntax.InitializerList) and not node.items
    if variable.storage != ("shared" if is_null else "uniform") or holds_opaque(variable.type):
        context.reject(f"the {variable.storage} variable {name} cannot have an initial value", line)
    value = check_initializer(node, variable.type, context, f"the value of {name}")
    if not is_null:
        context.require("a uniform with an initial value", line)
        if not isinstance(value, tree.Constant):
            context.reject(f"the initial value of the uniform {name} must be a constant expression", line)
    variable.type = value.type
    return value


def _declare_data(
    variable: tree.StoredVariable,
    value: tree.Expression | None,
    limits: frozenset[str],
    program: Program,
    context: Context,
    line: int,
) -> None:
    name, type = variable.name, variable.type
    if variable.storage == "buffer":
        raise GlslError(f"the buffer variable {name} must be inside a block", line)
    require_sized(sized_part(type, name, context), name, context, line)
    if variable.storage == "uniform":
        default = value if isinstance(value, tree.Constant) else None
        program.interface.append(Item("uniform", name, type, line, variable, default=default))
    else:
        context.require_arithmetic(type, line)
    if variable.storage in ("shared", "uniform"):
        require_storable(type, context, line)
    if variable.storage == "shared" and context.can_lay_out(type):
        variable.layout = layout_of(type)
        program.shared.append(variable)
        program.zeroed |= {variable} if value else set()
        if sum(each.layout.size for each in program.shared if each.layout) > MAX_SHARED_BYTES:
            limit = f"the limit of {MAX_SHARED_BYTES:,} bytes"
            context.refuse(f"the shared variables take more than {limit}", line, LimitExceeded)
    context.define_variable(variable, line, limits)
