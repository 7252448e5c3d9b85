"""Interface blocks: buffers, uniform blocks, and blocks of inputs or outputs."""

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Struct, Type
from refgen.glsl.check.access import member
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import allow_only, members_of, require_sized
from refgen.glsl.check.expressions import array_type, check_place
from refgen.glsl.check.functions import MEMORY_QUALIFIERS, access_limits
from refgen.glsl.check.interface import INTERPOLATION, QUALIFIERS, declare_stage_variable, storage_of
from refgen.glsl.check.layouts import Settings, read_layout
from refgen.glsl.check.operators import holds_opaque
from refgen.glsl.errors import LimitExceeded, NotEmulated
from refgen.glsl.limits import MAX_BINDINGS, MAX_RESOURCE_BYTES
from refgen.glsl.run import tree
from refgen.glsl.run.layout import Layout, block_layout, layout_of, round_up
from refgen.glsl.run.program import Block, Item, ItemKind, Program

_KINDS: dict[str, ItemKind] = {"buffer": "buffer", "uniform": "uniform", "in": "input", "out": "output"}
_Member = tuple[syntax.Declaration, syntax.Declarator, Type]


def declare_block(
    node: syntax.InterfaceBlock, defaults: dict[str, Settings], program: Program, context: Context
) -> None:
    storage = storage_of(node.qualifiers, context, node.line)
    if storage not in _KINDS:
        context.reject(f"the block {node.name} must be uniform, buffer, in or out", node.line)
        storage = "uniform"
    in_memory = storage in ("buffer", "uniform")
    context.require(f"a {storage} block" if in_memory else "an in or out block", node.line)
    allowed = (
        storage,
        *QUALIFIERS,
        *(MEMORY_QUALIFIERS if storage == "buffer" else () if in_memory else INTERPOLATION),
    )
    allow_only(node.qualifiers, context, allowed, f"the block {node.name}", node.line)
    settings = read_layout(node.qualifiers, context, defaults.get(storage))
    if node.name.startswith("gl_"):
        if context.survey:
            list(members_of(node.members, context))
            if node.instance:
                array_type(
                    check_place(syntax.Name(node.instance.line, node.instance.name), context).type,
                    node.instance.sizes,
                    context,
                    node.line,
                )
        return  # a redeclaration, which only picks among the built-in members
    if any(block.name == node.name and block.variable.storage == storage for block in program.blocks):
        context.reject(f"there is already a block named {node.name}", node.line)
    members = list(members_of(node.members, context))
    for number, (declaration, declarator, type) in enumerate(members, 1):
        allow_only(declaration.qualifiers, context, allowed, f"a member of {node.name}", declaration.line)
        if holds_opaque(type):
            context.reject(f"a block cannot hold {type}", declarator.line)
        may_be_open = storage == "buffer" and number == len(members)
        if isinstance(type, ArrayOf) and not type.length:
            if storage != "buffer" and context.allows("an array sized by its use"):
                message = (
                    f"{declarator.name} needs a size: in a block, taking it from its use is not emulated"
                )
                context.reject(message, declarator.line, NotEmulated)
            type = type.element if may_be_open else type
        require_sized(type, declarator.name, context, declarator.line)
    struct = Struct(node.name, tuple((declarator.name, type) for _, declarator, type in members))
    layout = _layout(node, members, storage, settings, context) if in_memory and not context.survey else None
    limits = tuple(access_limits(node.qualifiers) | access_limits(each.qualifiers) for each, _, _ in members)
    is_portable = not settings.keys().isdisjoint(("std140", "std430", "set", "push_constant"))

    def instance(name: str, element: int) -> tree.Access:
        if len(program.blocks) == MAX_BINDINGS:
            raise LimitExceeded(f"the shader has more blocks than the limit of {MAX_BINDINGS:,}", node.line)
        variable = tree.Variable(name, struct, storage, layout, limits)
        binding = settings["binding"] + element if "binding" in settings else None
        items = tuple(
            Item(_KINDS[storage], f"{name}.{each.name}".lstrip("."), type, each.line, variable, number,
                 binding, qualifiers=limits[number])
            for number, (_, each, type) in enumerate(members)
        )  # fmt: skip
        program.interface += items
        if layout:
            program.blocks.append(Block(node.name, node.line, binding, variable, items, is_portable))
        elif not context.survey:
            context.reserve(struct, node.line)
        return tree.Access(struct, variable, name)

    if node.instance is None:
        whole = instance("", 0)
        for number, (_, declarator, _) in enumerate(members):
            context.define(declarator.name, member(whole, number), declarator.line)
        return
    name, line = node.instance.name, node.instance.line
    type = array_type(struct, node.instance.sizes, context, line)
    if context.survey:
        context.define_variable(tree.Variable(name, type, storage), line)
    elif not isinstance(type, ArrayOf):
        context.define(name, instance(name, 0), line)
    elif not in_memory:
        declare_stage_variable(tree.Variable(name, type, storage), program, context, line)
    elif type.length is None or type.element != struct:
        raise NotEmulated("an array of blocks is emulated only with one stated size", line)
    else:
        context.define(name, {i: instance(f"{name}[{i}]", i) for i in range(type.length)}, line)


def _layout(
    node: syntax.InterfaceBlock, members: list[_Member], storage: str, settings: Settings, context: Context
) -> Layout:
    if "std430" in settings and storage == "uniform" and "push_constant" not in settings:
        context.reject("std430 is for buffers: a uniform block takes std140", node.line)
    # Where the shader states neither, we take Vulkan's defaults. For buffers they are llvmpipe's too.
    std140 = "std140" in settings or (storage == "uniform" and "push_constant" not in settings)
    placed = []
    end = 0
    for declaration, declarator, type in members:
        own, line = read_layout(declaration.qualifiers, context, settings), declarator.line
        layout = layout_of(type, "std140" if std140 else "std430", row_major="row_major" in own)
        if "offset" in own:
            if own["offset"] % layout.alignment:
                context.reject(
                    f"the offset of {declarator.name} must be a multiple of {layout.alignment}", line
                )
            if own["offset"] < end:
                context.reject(f"the offset of {declarator.name} lies within the members before it", line)
            end = own["offset"]
        if own.get("align", 1).bit_count() != 1:
            context.reject("align must be a power of two", line)
        placed.append((round_up(end, max(layout.alignment, own.get("align", 0))), layout))
        end = placed[-1][0] + layout.size
        if (end + layout.stride * (layout.length is None)) > MAX_RESOURCE_BYTES:
            raise LimitExceeded(f"{node.name} is larger than the limit of {MAX_RESOURCE_BYTES:,} bytes", line)
    return block_layout(placed)
