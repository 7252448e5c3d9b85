"""Interface blocks: buffers, uniform blocks, and blocks of inputs or outputs."""

from refgen.glsl import syntax
from refgen.glsl.catalog.types import ArrayOf, Opaque, Struct
from refgen.glsl.check.access import member
from refgen.glsl.check.block_layout import lay_out
from refgen.glsl.check.context import Context
from refgen.glsl.check.declarations import (
    DeclaredMember,
    declared_type,
    members_of,
    precision_of,
    require_sized,
    resolve_type,
)
from refgen.glsl.check.descriptors import add_descriptor, binding_of
from refgen.glsl.check.expressions import array_type, check_place
from refgen.glsl.check.interface import add_ray_variable
from refgen.glsl.check.kinds import holds_opaque
from refgen.glsl.check.layouts import Settings, read_layout
from refgen.glsl.check.locations import take_locations
from refgen.glsl.check.names import builtin_member
from refgen.glsl.check.qualifiers import (
    HARMLESS,
    access_limits,
    allow_only,
    storage_of,
    storage_word,
    words_of,
)
from refgen.glsl.check.references import declare_reference
from refgen.glsl.check.stage_variables import (
    STAGE_QUALIFIERS,
    check_stage_type,
    declare_stage_variable,
    one_element,
    redeclare,
    redeclare_member,
)
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_BINDINGS
from refgen.glsl.run import tree
from refgen.glsl.run.data import innermost, parts
from refgen.glsl.run.program import Block, Item, ItemKind, Program

_KINDS: dict[str, ItemKind] = {"buffer": "buffer", "uniform": "uniform", "in": "input", "out": "output"}
_FEATURES = {
    "buffer": "a buffer block", "uniform": "a uniform block", "shared": "a shared block",
    "in": "an in or out block", "out": "an in or out block",
}  # fmt: skip
_PORTABLE = ("std140", "std430", "scalar", "set", "push_constant")


def declare_block(
    node: syntax.InterfaceBlock, defaults: dict[str, Settings], program: Program, context: Context
) -> None:
    word = storage_word(node.qualifiers, context, node.line)
    storage = storage_of(word, context)
    in_memory = [each for each in words_of(node.qualifiers, context, "auxiliary") if each.one("like")]
    if in_memory and storage in ("in", "out"):
        storage = in_memory[0].one("like")
    if word and "holds" in word.attributes:
        node = _as_heap(node, program, context)
    elif not node.name:
        context.reject("the block needs a name", node.line)
    if storage in _FEATURES:
        context.require(_FEATURES[storage], node.line)
    elif storage != "private":
        context.reject(f"the block {node.name} must be uniform, buffer, in or out", node.line)
    extra = STAGE_QUALIFIERS if storage in ("in", "out") else ["memory"]
    allowed = (word.name if word else "", "layout", *HARMLESS, *extra, *(each.name for each in in_memory))
    allow_only(node.qualifiers, context, allowed, f"the block {node.name}", node.line)
    subject = ["block", *["arrays"] * bool(node.instance and node.instance.sizes)]
    settings = read_layout(node.qualifiers, storage, context, defaults.get(storage), subject)
    _check_place(node, storage, settings, context)
    for declaration in node.members:
        allow_only(declaration.qualifiers, context, allowed, f"a member of {node.name}", declaration.line)
    if node.name.startswith("gl_"):
        _redeclare(node, settings.get("stream", 0), context)
    else:
        _BlockDeclaration(node, storage, settings, program, context).declare()


def _check_place(node: syntax.InterfaceBlock, storage: str, settings: Settings, context: Context) -> None:
    """What a block cannot be or have, by its storage."""
    if context.dialect and (context.stage, storage) in (("vertex", "in"), ("fragment", "out")):
        context.reject(f"a {context.stage} shader has no {storage} blocks: declare each variable", node.line)
    if "location" in settings and storage in ("uniform", "buffer"):
        context.reject(f"a {storage} block has no location; did you mean binding?", node.line)
    if "push_constant" in settings and node.instance and node.instance.sizes:
        context.reject("a block of push constants cannot be an array", node.line)
    are_located = {any(item.name == "location" for item in each.qualifiers.layout) for each in node.members}
    if storage in ("in", "out") and "location" not in settings and len(are_located) > 1:
        context.reject(f"{node.name} needs a location, unless each of its members has one", node.line)


def _as_heap(node: syntax.InterfaceBlock, program: Program, context: Context) -> syntax.InterfaceBlock:
    """A heap with a name, and with each block within it declared as a type of its own."""
    if node.instance and node.instance.sizes:
        context.reject("a heap cannot be an array", node.line)
    name = node.name or f"heap of {(node.instance or node.members[0].declarators[0]).name}"
    members = []
    for each in node.members:
        line, qualifiers = each.line, each.qualifiers
        if each.type.members and words_of(qualifiers, context, "storage"):
            inner = f"{name}.{each.declarators[0].name}"
            layout = (*qualifiers.layout, syntax.LayoutItem(line, "buffer_type", None))
            block = syntax.InterfaceBlock(
                line, qualifiers._replace(layout=layout), inner, each.type.members, None
            )
            declare_block(block, {}, program, context)
            each = each._replace(qualifiers=syntax.Qualifiers(), type=syntax.TypeName(line, inner))
        members.append(each)
    return node._replace(name=name, members=tuple(members))


def _redeclare(node: syntax.InterfaceBlock, stream: int, context: Context) -> None:
    """A built-in block, which only picks among its members and gives them lengths."""
    members = []
    for declaration in node.members:
        base = resolve_type(declaration.type, declaration.qualifiers, context)
        for declarator in declaration.declarators:
            type = declared_type(base, declarator, context)
            members.append((declarator.name, type, declarator.line))
            if not node.instance:
                redeclare(declarator.name, type, context, declarator.line, stream)
            elif context.survey or declarator.name not in context.catalog:
                builtin_member(declarator.name, context, declarator.line)
    if node.instance:
        line, name, sizes, _ = node.instance
        instance = check_place(syntax.Identifier(line, name), context)
        array_type(innermost(instance.type), sizes, context, line)
        if isinstance(instance, tree.Access) and isinstance(instance.root, tree.StoredVariable):
            for each in members:
                redeclare_member(instance.root, *each)


class _BlockDeclaration:
    def __init__(
        self,
        node: syntax.InterfaceBlock,
        storage: str,
        settings: Settings,
        program: Program,
        context: Context,
    ) -> None:
        self.node, self.storage, self.settings = node, storage, settings
        self.program, self.context = program, context
        is_reference = "buffer_reference" in settings or "buffer_type" in settings
        self.reference = declare_reference(node.name, context, node.line) if is_reference else None
        self.members = list(members_of(node.members, context))
        fields = tuple((each.declarator.name, each.type) for each in self.members)
        precisions = [precision_of(each.type, each.declaration.qualifiers, context) for each in self.members]
        self.struct = Struct(node.name, fields, tuple(precisions))
        self.limits = access_limits(node.qualifiers, context)
        if not all(
            context.catalog.words.layouts[name].holds_for("written_in", context.stage) for name in settings
        ):
            self.limits |= {"readonly"}
        self.member_limits = tuple(
            self.limits | access_limits(each.declaration.qualifiers, context) for each in self.members
        )
        for each in self.members:
            self._check_member(each)
        if (
            context.survey
            and storage == "uniform"
            and "std430" in settings
            and "push_constant" not in settings
        ):
            context.require("std430 in a uniform block", node.line)
        self.layout = lay_out(node, self.members, storage, settings, context)

    def declare(self) -> None:
        node, context = self.node, self.context
        if (self.storage, node.name) in context.block_names:
            context.reject(f"there is already a block named {node.name}", node.line)
        context.block_names.add((self.storage, node.name))
        if self.storage == "shared":
            context.refuse("a shared block is not emulated", node.line)
        line, name, sizes, _ = node.instance or syntax.Declarator(node.line, "")
        if self.reference:
            variable = tree.StoredVariable(node.name, self.struct, self.storage, None, self.member_limits)
            context.referents[self.reference] = tree.Access(self.struct, variable, node.name)
            if name:
                context.define_variable(
                    tree.StoredVariable(name, array_type(self.reference, sizes, context, line)), line
                )
            return
        type = array_type(self.struct, sizes, context, line)
        if self.storage in ("in", "out"):
            element = one_element(name or node.name, type, self.storage, node.qualifiers, context, line)
            if not any(each.qualifiers.layout for each in node.members):
                words = [*node.qualifiers.words, *(w for each in node.members for w in each.qualifiers.words)]
                take_locations(name or node.name, element, self.storage, self.settings, words, context, line)
        elif isinstance(type, ArrayOf) and type.length is None:
            context.require_any(line, "an array sized by its use", "an array of resources with no size")
        variable = tree.StoredVariable(
            name, type, self.storage, None, self.member_limits if context.survey else ()
        )
        if not name:
            whole = self._instance("", 0)
            for number, each in enumerate(self.members):
                context.define(each.declarator.name, member(whole, number), each.declarator.line)
        elif not isinstance(type, ArrayOf):
            context.define(name, self._instance(name, 0), line)
        elif self.storage in ("in", "out"):
            variable.stream = self.settings.get("stream", 0)
            member_lines = {each.declarator.name: each.declarator.line for each in self.members}
            declare_stage_variable(variable, node.qualifiers, self.program, context, line, member_lines)
        elif self.storage == "private":
            context.define_variable(variable, line, self.limits)
            add_ray_variable(variable, node.qualifiers, self.settings, self.program, context, node.line)
        elif (
            type.element == self.struct and type.length and type.length <= MAX_BINDINGS and not context.survey
        ):
            context.define(name, {i: self._instance(f"{name}[{i}]", i) for i in range(type.length)}, line)
        else:
            limit = f"the limit of {MAX_BINDINGS:,}"
            context.refuse(f"an array of blocks is emulated only with one stated size, within {limit}", line)
            add_descriptor(variable, node.name, self.settings, self.program, context, node.line)
            context.define_variable(variable, line, frozenset.intersection(*self.member_limits))

    def _check_member(self, each: DeclaredMember) -> None:
        context, type = self.context, each.type
        line, name, _, _ = each.declarator
        for item in each.declaration.qualifiers.layout:
            if (feature := f"{item.name.lower()} on a member of a block") in context.catalog.features:
                context.require(feature, item.line)
        held = [
            kind
            for word in words_of(self.node.qualifiers, context)
            for kind in word.attributes.get("holds", ())
        ]
        if any(
            isinstance(part, Opaque) and holds_opaque(part) and part.kind not in held for part in parts(type)
        ):
            context.reject(f"{'this heap' if held else 'a block'} cannot hold {type}", line)
        if self.storage in ("in", "out"):
            words = (*self.node.qualifiers.words, *each.declaration.qualifiers.words)
            check_stage_type(name, type, self.storage, syntax.Qualifiers(words), context, line)
        if isinstance(type, ArrayOf) and not type.length:
            is_last = each is self.members[-1]
            if self.storage == "buffer" and is_last:
                type = type.element
            elif context.allows("an array sized by its use") or (
                is_last and context.enables("a uniform block that ends in an array with no size")
            ):
                context.refuse(
                    f"{name} needs a size: in a block, taking it from its use is not emulated", line
                )
                type = type.element
        require_sized(type, name, context, line)

    def _instance(self, name: str, element: int) -> tree.Access:
        node, program, settings = self.node, self.program, self.settings
        variable = tree.StoredVariable(name, self.struct, self.storage, self.layout, self.member_limits)
        variable.stream = settings.get("stream", 0)
        variable.precision = next(filter(None, self.struct.precisions), None)
        binding, element = binding_of(settings, element, self.context)
        add_descriptor(variable, node.name, settings, program, self.context, node.line)
        in_set = settings.get("set", 0)
        items = tuple(
            Item(_KINDS[self.storage], f"{name}.{each.name}".lstrip("."), type, each.line, variable, number,
                 binding, qualifiers=self.member_limits[number], set=in_set, element=element)
            for number, (_, each, type) in enumerate(self.members) if self.storage in _KINDS
        )  # fmt: skip
        program.interface += items
        add_ray_variable(variable, node.qualifiers, settings, program, self.context, node.line)
        with self.context.for_running():
            if len(program.blocks) == MAX_BINDINGS:
                raise LimitExceeded(
                    f"the shader has more blocks than the limit of {MAX_BINDINGS:,}", node.line
                )
            if self.layout:
                is_portable = not settings.keys().isdisjoint(_PORTABLE)
                is_pushed = "push_constant" in settings
                program.blocks.append(
                    Block(node.name, node.line, binding, variable, items, is_portable, in_set, is_pushed)
                )
            else:
                self.context.reserve(self.struct, node.line)
        return tree.Access(self.struct, variable, name)
