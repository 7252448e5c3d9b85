"""The inputs and outputs of a stage."""

from collections.abc import Mapping

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Basic, Opaque, Struct, Type
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import require_sized
from refgen.glsl.check.expressions import check_place
from refgen.glsl.check.implied import sized_part
from refgen.glsl.check.kinds import scalars_in
from refgen.glsl.check.names import builtin_variable
from refgen.glsl.check.qualifiers import words_of
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost, parts
from refgen.glsl.run.layout import layout_of
from refgen.glsl.run.program import Item, ItemKind, Program

STAGE_QUALIFIERS = ("interpolation", "auxiliary", "invariance")
_KINDS: dict[str, ItemKind] = {"in": "input", "out": "output", "uniform": "uniform"}


def counted_by(storage: str, qualifiers: syntax.Qualifiers, context: Context) -> str:
    """What a variable has an element for: "inputs", "vertices" or "primitives". "" if it need be no array."""
    words = [context.catalog.words.qualifiers[storage], *words_of(qualifiers, context)]
    counts = {word.one("counts") for word in words}
    if "patches" in counts or not any(
        context.stage in word.attributes.get("arrays_in", ()) for word in words
    ):
        return ""
    return "inputs" if storage == "in" else "primitives" if "primitives" in counts else "vertices"


def declare_stage_variable(
    variable: tree.StoredVariable,
    qualifiers: syntax.Qualifiers,
    program: Program,
    context: Context,
    line: int,
    member_lines: Mapping[str, int] | None = None,
) -> None:
    """`member_lines` is for an array of blocks."""
    name, type = variable.name, variable.type
    counted = variable.counted = counted_by(variable.storage, qualifiers, context)
    if not counted:
        require_sized(sized_part(type, name, context), name, context, line)
    elif isinstance(type, ArrayOf):
        count = context.counts.get(counted)
        if count and type.length not in (None, count):
            context.reject(f"{name} must have {count} elements, as the layout says", line)
        variable.type = ArrayOf(
            type.element, type.length or count or _longest_input(counted, qualifiers, context)
        )
    context.define_variable(variable, line)
    program.interface += _items_of(variable, line, member_lines if counted else None)


def finish_stage_variables(program: Program, context: Context) -> None:
    """List the built-in inputs and outputs, and lay out the outputs that invocations share."""
    program.counts = context.counts
    _declare_sources(context)
    for name, (variable, _) in context.builtin_variables.items():
        traits = context.catalog[name].traits
        if variable.storage == "out" or "settable" in traits:
            is_block = isinstance(innermost(variable.type), Struct)
            line = variable.redeclared.get(name, 0)
            program.builtin_items += _items_of(variable, line, variable.redeclared if is_block else None)
        if "vertex_indices" in traits:
            program.vertex_indices.append(variable)
    if context.stage not in context.catalog.words.qualifiers["out"].attributes.get("shared_in", ()):
        return
    for item in (*program.interface, *program.builtin_items):
        variable = item.variable
        is_sized = all(part.length for part in parts(variable.type) if isinstance(part, ArrayOf))
        if variable.storage == "out" and is_sized and not variable.layout:
            with context.for_running():
                context.reserve(variable.type, item.line, shared_by_all=True)
            variable.layout = layout_of(variable.type)
            program.shared.append(variable)


def _declare_sources(context: Context) -> None:
    """The built-in variables from which those that the shader uses are worked out."""
    uses = [(context.catalog[name].traits, line) for name, (_, line) in context.builtin_variables.items()]
    uses += [(overload.traits, 0) for overload in context.overloads_called]
    for traits, line in uses:
        for trait in sorted(traits):
            if trait.startswith("from_"):
                builtin_variable(trait.removeprefix("from_"), context, line)


def _items_of(variable: tree.StoredVariable, line: int, member_lines: Mapping[str, int] | None) -> list[Item]:
    """With `member_lines`, one for each member, which may then be an array: `gl_in[].gl_Position`."""
    kind, block = _KINDS[variable.storage], innermost(variable.type)
    if member_lines is None or not isinstance(block, Struct):
        return [Item(kind, variable.name, variable.type, line, variable)]
    prefix = variable.name + ("[]" if isinstance(variable.type, ArrayOf) else "")
    items = []
    for number, (name, type) in enumerate(block.fields):
        whole = with_innermost(variable.type, type)
        items.append(Item(kind, f"{prefix}.{name}", whole, member_lines.get(name, line), variable, number))
    return items


def _longest_input(counted: str, qualifiers: syntax.Qualifiers, context: Context) -> int | None:
    """Where no layout gives the length of the inputs, a qualifier does, or else the built-in input."""
    for word in words_of(qualifiers, context):
        if word.one("vertices"):
            return int(word.one("vertices"))
    for declaration in context.catalog["gl_in"].declarations if counted == "inputs" else ():
        if context.stage in declaration.stages and isinstance(declaration.type, ArrayOf):
            return declaration.type.length
    return None


def with_innermost(type: Type, element: Type) -> Type:
    """An array of the same lengths as `type`, if that is one, but made of `element`."""
    return (
        ArrayOf(with_innermost(type.element, element), type.length) if isinstance(type, ArrayOf) else element
    )


def one_element(
    name: str, type: Type, storage: str, qualifiers: syntax.Qualifiers, context: Context, line: int
) -> Type:
    """What one vertex or primitive has of a variable. Checks that the stage can have the variable at all."""
    if context.dialect and not context.catalog.words.qualifiers[storage].holds_for("in", context.stage):
        hint = ": use a buffer or an image" if context.stage == "compute" else ""
        context.reject(f"a {context.stage} shader has no in or out variables such as {name}{hint}", line)
    if not counted_by(storage, qualifiers, context):
        return type
    if isinstance(type, ArrayOf):
        return type.element
    layouts = (context.catalog.words.layouts.get(item.name.lower()) for item in qualifiers.layout)
    if not any(word and word.one("counts") == "patches" for word in layouts):
        context.reject(f"{name} must be an array, with an element for each vertex or primitive", line)
    return type


def check_stage_type(
    name: str, type: Type, storage: str, qualifiers: syntax.Qualifiers, context: Context, line: int
) -> None:
    """Whether one vertex or fragment can take in or give out such a value."""
    if not context.dialect:
        return
    scalars, place = scalars_in(type), (context.stage, storage)
    if "invariant" in qualifiers.words:
        check_invariant(name, storage, context, line)
    if "bool" in scalars:
        context.reject(f"an input or output cannot hold a bool, as {name} does", line)
    for part in parts(type):
        is_unusual = isinstance(part, Basic) and (part.is_long_vector or part.scalar.encoding)
        if is_unusual or (isinstance(part, Opaque) and part.kind != "foreign"):
            context.reject(f"an input or output cannot hold a {part}, as {name} does", line)
    if any(scalar.is_integer for scalar in scalars):
        context.require("an integer input or output", line)
    if place in (("vertex", "in"), ("fragment", "out")):
        _check_end_of_pipeline(name, type, storage, qualifiers, context, line)
        return
    if isinstance(innermost(type), Struct):
        context.require("a struct as an input or output", line)
    if sum(not isinstance(part, Basic) for part in parts(type)) > 1:
        context.require("an input or output with nested arrays or structs", line)
    modes = words_of(qualifiers, context, "interpolation")
    is_flat = any("uninterpolated" in word.attributes for word in modes)
    is_interpolated = place == ("fragment", "in") or (
        place == ("vertex", "out") and not context.allows("an integer output that is not flat")
    )
    if (
        context.survey
        and place == ("vertex", "out")
        and not is_flat
        and any(each.is_integer for each in scalars)
    ):
        context.require("an integer output that is not flat", line)
    if is_interpolated and not is_flat and any(scalar.is_integer or scalar.bits > 32 for scalar in scalars):
        context.reject(f"{name} cannot be interpolated, so it must be flat", line)


def check_invariant(name: str, storage: str, context: Context, line: int) -> None:
    if storage == "in" and context.stage != "vertex":
        context.require("an invariant input", line)
    elif storage != "out":
        context.reject(f"{name} cannot be invariant, since it is not passed between stages", line)


def redeclare(name: str, type: Type, context: Context, line: int, stream: int = 0) -> None:
    """A built-in variable, which a shader may give a length or further qualifiers."""
    builtin = check_place(syntax.Identifier(line, name), context)
    if not isinstance(builtin, tree.Access) or innermost(builtin.type) != innermost(type):
        context.reject(f"{name} is built in as {builtin.type}, and cannot be declared so", line)
    elif isinstance(variable := builtin.root, tree.StoredVariable):
        variable.redeclared[name], variable.stream = line, stream
        if isinstance(type, ArrayOf) and type.length:
            with context.for_running():
                context.reserve(type, line)
            variable.type = type


def redeclare_member(variable: tree.StoredVariable, name: str, type: Type, line: int) -> None:
    """Of an array of built-in blocks. It may give the member a length."""
    variable.redeclared[name], block = line, innermost(variable.type)
    if isinstance(block, Struct) and isinstance(type, ArrayOf) and type.length:
        fields = tuple((each, type if each == name else old) for each, old in block.fields)
        variable.type = with_innermost(variable.type, Struct(block.name, fields))


def _check_end_of_pipeline(
    name: str, type: Type, storage: str, qualifiers: syntax.Qualifiers, context: Context, line: int
) -> None:
    """An input of the vertex stage, or an output of the fragment stage."""
    what = f"{name}, an {'input' if storage == 'in' else 'output'} of a {context.stage} shader,"
    element = innermost(type)
    for word in words_of(qualifiers, context, "interpolation", "auxiliary"):
        context.reject(f"{what} cannot be {word.name}", line)
    if isinstance(element, Struct) or (storage == "out" and isinstance(element, Basic) and element.shape[1:]):
        context.reject(f"{what} cannot be {element}", line)
    if storage == "in" and isinstance(type, ArrayOf):
        context.require("an array as an input of a vertex shader", line)
