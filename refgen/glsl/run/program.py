"""A checked shader, and the interface through which it is given inputs and gives results."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError
from refgen.glsl.lines import LineMap
from refgen.glsl.run import tree

ItemKind = Literal["buffer", "uniform", "sampler", "image", "counter", "scene", "input", "output"]


@dataclass(frozen=True, eq=False)
class Item:
    """One named part of the interface. Each member of a block is one, as is each sampler in an array."""

    kind: ItemKind
    name: str  # as the shader writes it: "values", "data.values", "textures[1]"
    type: Type
    line: int
    variable: tree.StoredVariable  # for a member, its block
    member: int | None = None
    binding: int | None = None
    format: str = ""  # an image's layout qualifier
    offset: int = 0  # of a counter, in bytes
    qualifiers: frozenset[str] = frozenset()  # its memory qualifiers
    default: tree.Constant | None = None  # a uniform's initial value
    set: int = 0  # its descriptor set
    element: int = 0  # in Vulkan, where an array has one binding, its place in that array

    @property
    def descriptor(self) -> tuple[int, int | None, int]:
        """Resources that agree in this are bound to the same thing."""
        return self.set, self.binding, self.element


@dataclass(frozen=True, eq=False)
class Block:
    """A buffer or a uniform block."""

    name: str
    line: int
    binding: int | None
    variable: tree.StoredVariable
    members: tuple[Item, ...]
    is_portable: bool  # false where the shader leaves its layout to the driver
    set: int = 0
    is_push_constant: bool = False

    @property
    def is_uniform(self) -> bool:
        return self.variable.storage == "uniform"


class Descriptor(NamedTuple):
    """A resource as Vulkan binds it."""

    name: str
    set: int
    binding: int
    types: tuple[str, ...]  # the descriptor types that can serve it
    line: int


class Specialization(NamedTuple):
    """A specialization constant, or a local size with an ID."""

    id: int
    name: str
    type: Type
    line: int
    value: tree.Constant
    is_given: bool  # false where it has its default


class RayVariable(NamedTuple):
    """One that passes between the shaders of a ray tracing pipeline."""

    variable: tree.StoredVariable
    slot: str  # "payload", "callable", "hit" or "attribute", as in words.def
    location: int | None
    is_incoming: bool
    line: int


@dataclass(eq=False)
class Program:
    stage: str
    interface: list[Item] = field(default_factory=list)  # in the order of the source
    blocks: list[Block] = field(default_factory=list)
    handles: list[Item] = field(default_factory=list)  # samplers, images, counters and scenes, by handle
    shared: list[tree.StoredVariable] = field(default_factory=list)
    local_size: tuple[int, int, int] = (1, 1, 1)
    origin_upper_left: bool = False
    pixel_center_integer: bool = False
    body: tree.Body = field(default=tree.Body(()))  # initializes the globals, then calls main
    builtin_variables: dict[str, tuple[tree.StoredVariable, int]] = field(default_factory=dict)  # with a line
    builtins_called: frozenset[str] = frozenset()
    written: frozenset[Item] = frozenset()  # the images and members of buffers that some statement writes
    used: frozenset[tree.StoredVariable] = frozenset()  # those that some expression names
    may_wait: bool = False  # some loop may wait for what another workgroup writes
    private_scalars: int = 0  # in all the variables of one invocation
    specializations: list[Specialization] = field(default_factory=list)
    zeroed: frozenset[tree.StoredVariable] = frozenset()  # the shared variables that are declared with `= {}`
    functions: tuple[tree.UserFunction, ...] = ()
    sources: LineMap = field(default_factory=LineMap)  # gives the file of any line in the program
    refusal: GlslError | None = None  # why it cannot be run, though it is valid
    overloads_called: frozenset[Overload] = frozenset()
    coherence: Mapping[str, str] = field(default_factory=dict)  # the scope of each memory qualifier with one
    descriptors: dict[tree.StoredVariable, Descriptor] = field(default_factory=dict)  # only in Vulkan
    ray_variables: list[RayVariable] = field(default_factory=list)
    # The built-in outputs, and the inputs that a run may be given. A line is 0 unless it is redeclared.
    builtin_items: list[Item] = field(default_factory=list)
    counts: Mapping[str, int] = field(default_factory=dict)  # what the layouts say, by `counts` in words.def
    primitives: dict[str, int] = field(
        default_factory=dict
    )  # the vertices of the one that goes "in" or "out"
    vertex_indices: list[tree.StoredVariable] = field(default_factory=list)  # of a mesh's primitives

    @property
    def items(self) -> list[Item]:
        return [*self.builtin_items, *self.interface]

    @property
    def main_line(self) -> int:
        """Where to report what is wrong with the shader as a whole."""
        return next((function.line for function in self.functions if function.name == "main"), 0)

    def item(self, name: str) -> Item | None:
        return next((item for item in self.items if item.name == name), None)

    def is_output(self, item: Item) -> bool:
        """Whether a member of a buffer, or an image, is there to be written."""
        return item in self.written or "writeonly" in item.qualifiers
