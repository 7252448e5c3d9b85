"""What a shader's interface is bound to. Whatever is left unbound holds zeros."""

from collections.abc import Callable

import numpy as np

from refgen.glsl.catalog.types import UINT, ArrayOf, Opaque, Type
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_RESOURCE_BYTES, MAX_TOTAL_BYTES
from refgen.glsl.run.builtins import Argument
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.data import Data, leaves, zeros
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.layout import COUNTER_BYTES, Layout
from refgen.glsl.run.program import Block, Item, Program
from refgen.glsl.run.rays.scene import Scene
from refgen.glsl.run.values import Array, Memory, Value, dtype_of

# A fragment input may be a function of gl_FragCoord, which serves the helper pixels outside the picture too.
Input = Data | Callable[[Value], Data]


class Resources:
    """A run changes the buffers, images and counters in place."""

    def __init__(self, program: Program) -> None:
        self.program = program
        self.values: dict[Item, Input] = {}  # of plain uniforms and inputs
        self.textures: dict[Item, Texture] = {}
        self.images: dict[Item, StorageImage] = {}
        self.scenes: dict[Item, Scene] = {}
        self.counters: dict[int | None, Array] = {}  # by binding
        self._storage: dict[Block, Storage] = {}
        self._bytes: dict[object, int] = {}
        for item in sorted(program.handles, key=lambda item: -item.offset):
            if item.kind == "counter" and item.binding not in self.counters:
                self.reserve(("counters", item.binding), item.offset + COUNTER_BYTES, item.name, item.line)
                self.counters[item.binding] = np.zeros(item.offset // COUNTER_BYTES + 1, np.uint32)

    def set(self, name: str, value: Input | Texture | StorageImage | Scene) -> None:
        """Give an item its value. That of a runtime-sized array also sets its length."""
        item = self._item(name)
        if isinstance(value, Texture):
            self.textures[item] = value
        elif isinstance(value, StorageImage):
            self.images[item] = value
        elif isinstance(value, Scene):
            self.scenes[item] = value
        elif item.kind == "counter":
            self.counters[item.binding][item.offset // COUNTER_BYTES] = np.asarray(value).item()
        elif item.variable.layout and item.kind != "input" and not callable(value):
            block, offset, layout = self._member(item)
            if layout.element and layout.length is None:
                self.resize(block, len(next(leaves(value))))
            self.storage(block).store(layout, np.array([offset]), value)
        else:
            self.values[item] = value

    def get(self, name: str, *, most: int | None = None) -> tuple[Type, Data]:
        """The type and present value of a uniform, counter or member. `most` cuts a block's array short."""
        item = self._item(name)
        if item.kind == "counter":
            return UINT, self.counters[item.binding][[item.offset // COUNTER_BYTES]]
        if item.kind == "uniform" and not item.variable.layout and not callable(value := self.value(item)):
            return item.type, value
        block, offset, layout = self._member(item)
        type = item.type
        if isinstance(type, ArrayOf):
            type = ArrayOf(type.element, min(self.length(item), most or self.length(item)))
            layout = layout._replace(length=type.length)
        return type, self.storage(block).load(layout, np.array([offset]))

    def length(self, item: Item) -> int:
        """Of an array in a block."""
        block, _, layout = self._member(item)
        return layout.length or self.storage(block).length

    def bind(self, block: Block, words: Array) -> None:
        """Use a flat array, of any type, as the memory of a block."""
        bytes = words.view(np.uint8)
        size, stride = extent(block)
        if len(bytes) < size:
            message = f"{block.name} needs at least {size:,} bytes, but is given {len(bytes):,}"
            raise GlslError(message, block.line)
        self.reserve(block, len(bytes), block.name, block.line)
        self._storage[block] = Storage(bytes, (len(bytes) - size) // stride if stride else 0)

    def resize(self, block: Block, length: int) -> None:
        """Give a block's runtime-sized array `length` elements, keeping what fits."""
        size, stride = extent(block)
        self.reserve(block, size + length * stride, block.name, block.line)
        bytes = np.zeros(size + length * stride, np.uint8)
        if block in self._storage:
            kept = self._storage[block].bytes[: len(bytes)]
            bytes[: len(kept)] = kept
        self.bind(block, bytes)

    def is_bound(self, block: Block) -> bool:
        return block in self._storage

    def storage(self, block: Block) -> Storage:
        if block not in self._storage:
            self.resize(block, 0)
        return self._storage[block]

    def blank_texels(self, item: Item, size: tuple[int, int, int]) -> Array:
        """Zeros for an image or texture of this width, height and depth."""
        assert isinstance(item.type, Opaque)
        self.reserve(item, size[0] * size[1] * size[2] * 4 * item.type.scalar.bits // 8, item.name, item.line)
        return np.zeros((*size[::-1], 4), dtype_of(item.type.scalar))

    def handle(self, item: Item) -> Argument:
        """What a built-in is given for a sampler, image, counter or acceleration structure."""
        if item.kind == "scene":
            return self.scenes.setdefault(item, Scene())
        if item.kind == "counter":
            return Memory(self.counters[item.binding], np.array([item.offset // COUNTER_BYTES]))
        if item not in self.images and item not in self.textures:
            texels = self.blank_texels(item, (1, 1, 6 if target_of(item.type).cube else 1))
            self.set(
                item.name, StorageImage(texels, item.format) if item.kind == "image" else Texture([texels])
            )
        return self.images[item] if item.kind == "image" else self.textures[item]

    def value(self, item: Item) -> Input:
        if item in self.values:
            return self.values[item]
        return item.default.data if item.default else zeros(item.type)

    def reserve(self, holder: object, size: int, name: str, line: int) -> None:
        """Check that `holder` may take `size` bytes, before they are allocated."""
        self._bytes[holder] = size
        if size > MAX_RESOURCE_BYTES:
            limit = f"the limit of {MAX_RESOURCE_BYTES:,} for a buffer or image"
            raise LimitExceeded(f"{name} would take {size:,} bytes, which is past {limit}", line)
        if sum(self._bytes.values()) > MAX_TOTAL_BYTES:
            limit = f"the limit of {MAX_TOTAL_BYTES:,} bytes"
            raise LimitExceeded(f"with {name}, the buffers and images together pass {limit}", line)

    def _item(self, name: str) -> Item:
        if item := self.program.item(name):
            return item
        raise GlslError(f"the shader's interface has nothing named {name}")

    def _member(self, item: Item) -> tuple[Block, int, Layout]:
        if not item.variable.layout or item.member is None:
            raise GlslError(f"{item.name} is not in a buffer or a uniform block", item.line)
        block = next(block for block in self.program.blocks if block.variable is item.variable)
        return block, *item.variable.layout.members[item.member]


def extent(block: Block) -> tuple[int, int]:
    """In bytes, a block's fixed part, and the stride of its runtime-sized array (0 if it has none)."""
    assert block.variable.layout
    _, last = block.variable.layout.members[-1]
    return block.variable.layout.size, last.stride if last.length is None else 0
