"""Declarations that have only qualifiers, such as `layout(local_size_x = 8) in;`."""

from math import prod

import numpy as np

from refgen.glsl import syntax
from refgen.glsl.catalog.types import UINT
from refgen.glsl.catalog.words import Word
from refgen.glsl.check.context import Context
from refgen.glsl.check.conversions import constant
from refgen.glsl.check.expressions import check_place
from refgen.glsl.check.kinds import kind_of
from refgen.glsl.check.layouts import Settings, chosen, read_layout
from refgen.glsl.check.qualifiers import allow_only, storage_of, storage_word
from refgen.glsl.check.references import declare_reference
from refgen.glsl.check.specialization import specialize_builtin, specialized
from refgen.glsl.check.stage_variables import check_invariant
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_GROUP_INVOCATIONS, MAX_LOCAL_SIZE
from refgen.glsl.run import tree
from refgen.glsl.run.program import Program

_AXES = ("local_size_x", "local_size_y", "local_size_z")
_GROUP_SIZE = "gl_WorkGroupSize"


class Modes:
    def __init__(self, program: Program, context: Context) -> None:
        self.program, self.context = program, context
        self.block_defaults: dict[str, Settings] = {}  # by storage
        self._stated_size: list[int] | None = None
        self._specialized_size: dict[str, int] = {}  # by axis
        self._chosen: dict[tuple[str, str], str] = {}  # by storage and group of rivals
        self._derivative_group: tuple[Word, int] | None = None  # with its line

    @property
    def has_local_size(self) -> bool:
        return bool(self._stated_size or self._specialized_size)

    def declare(self, node: syntax.QualifierStatement) -> None:
        context = self.context
        storage = storage_of(storage_word(node.qualifiers, context, node.line), context)
        subject = () if node.names else ["default"]
        settings = read_layout(node.qualifiers, storage, context, self.block_defaults.get(storage), subject)
        allowed = ("layout", "storage", "memory", "invariance", "precise", "foreign", "auxiliary")
        allow_only(node.qualifiers, context, allowed, "a declaration with no type", node.line)
        for name in node.names:
            self._qualify(name, node.qualifiers, settings)
        if node.names or context.survey:
            return
        if storage in ("uniform", "buffer"):
            self.block_defaults[storage] = settings
        elif storage == "out" and "stream" in settings:
            self.block_defaults[storage] = {"stream": settings["stream"]}
        if primitive := chosen(settings, "primitive", context):
            self.program.primitives[storage] = int(primitive.one("vertices"))
        self._note_rivals(storage, settings, node.line)
        self._note_derivative_group(settings, node.line)
        self._count_vertices(storage, settings, node.line)
        if any(name.startswith(_AXES) for name in settings):
            self._set_local_size(settings, node.line)

    def finish(self) -> None:
        """Check what needs the whole shader: the groups in which a workgroup takes derivatives."""
        context, size = self.context, self.program.local_size
        if not self._derivative_group:
            if context.first_derivative and not context.allows(
                "a derivative with no derivative_group layout"
            ):
                context.reject(
                    "a derivative here needs a layout such as derivative_group_quadsKHR",
                    context.first_derivative,
                )
            return
        word, line = self._derivative_group
        multiples = [int(each) for each in word.attributes["multiple_of"]]
        sizes = size if multiples[1:] else [prod(size)]
        if not self._specialized_size and any(map(int.__mod__, sizes, multiples)):
            needed = "x".join(map(str, multiples))
            context.reject(f"{word.name} needs a local size that is a multiple of {needed}", line)

    def _note_rivals(self, storage: str, settings: Settings, line: int) -> None:
        """A stage has one primitive, one spacing and so on."""
        for name in settings if storage in ("in", "out") else ():
            group = self.context.catalog.words.layouts[name].one("rivals")
            if group and (earlier := self._chosen.setdefault((storage, group), name)) != name:
                self.context.reject(f"{name} contradicts an earlier layout, {earlier}", line)

    def _note_derivative_group(self, settings: Settings, line: int) -> None:
        for word in map(self.context.catalog.words.layouts.__getitem__, settings):
            if multiple := word.one("multiple_of"):
                earlier, _ = self._derivative_group = self._derivative_group or (word, line)
                if earlier.one("multiple_of") != multiple:
                    self.context.reject(f"a shader cannot have both {earlier.name} and {word.name}", line)

    def _qualify(self, name: syntax.Identifier, qualifiers: syntax.Qualifiers, settings: Settings) -> None:
        context = self.context
        if "buffer_reference" in settings:
            declare_reference(name.name, context, name.line)
        elif "constant_id" in settings:
            specialize_builtin(name, settings["constant_id"], self.program, context)
        elif (type := context.catalog.types.named(name.name)) and kind_of(type) == "counter":
            if "binding" in settings and "offset" in settings:  # that of the binding's next counter
                context.counter_offsets[settings["binding"]] = settings["offset"]
        elif not {"invariant", "precise"}.issuperset(qualifiers.words):
            context.reject(f"{name.name} needs a type", name.line)
        else:
            place = check_place(name, context)
            root = place.root if isinstance(place, tree.Access) else None
            if "invariant" in qualifiers.words:
                check_invariant(
                    name.name,
                    root.storage if isinstance(root, tree.StoredVariable) else "",
                    context,
                    name.line,
                )

    def _count_vertices(self, storage: str, settings: Settings, line: int) -> None:
        """Note the lengths that the arrays of inputs and outputs must have."""
        for name, value in settings.items():
            word = self.context.catalog.words.layouts[name]
            if storage == "in" and word.one("vertices") and word.holds_for("arrays_in", self.context.stage):
                counted, value = "inputs", int(word.one("vertices"))
            elif not (counted := word.one("counts")):
                continue
            if self.context.counts.setdefault(counted, value) != value:
                self.context.reject(f"{word.name} contradicts an earlier layout", line)

    def _set_local_size(self, settings: Settings, line: int) -> None:
        context = self.context
        if any(axis in settings for axis in _AXES):
            stated = [settings.get(axis, 1) for axis in _AXES]
            if self._stated_size not in (None, stated):
                context.reject("the local size was already declared differently", line)
            self._stated_size = stated
        defaults = dict(zip(_AXES, self._stated_size or (1, 1, 1), strict=True))
        for axis, default in defaults.items():
            if (id := settings.get(f"{axis}_id")) is not None:
                value = specialized(id, axis, constant(UINT, default), self.program, context, line)
                self._specialized_size[axis] = int(np.asarray(value.data).item())
        x, y, z = size = tuple((defaults | self._specialized_size).values())
        if 0 in size:
            context.reject("a local size must be at least 1", line)
        if prod(size) > MAX_GROUP_INVOCATIONS or any(map(int.__gt__, size, MAX_LOCAL_SIZE)):
            limit = f"{MAX_GROUP_INVOCATIONS} invocations, within {'x'.join(map(str, MAX_LOCAL_SIZE))}"
            context.refuse(f"the local size {x}x{y}x{z} is past the limit of {limit}", line, LimitExceeded)
        if early := context.builtin_variables.get(_GROUP_SIZE):
            context.reject(f"{_GROUP_SIZE} is used before the local size is declared", early[1])
        self.program.local_size = x, y, z
        data = np.array(size, np.uint32)[:, None]
        context.scopes[0][_GROUP_SIZE] = tree.Constant(UINT.shaped(3), data, (), bool(self._specialized_size))
