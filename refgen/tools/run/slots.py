"""The things in a shader's interface that a file can fill, or be saved from."""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from math import prod
from pathlib import Path

import numpy as np

from refgen.errors import RefgenError
from refgen.glsl.catalog.types import UINT, Scalar
from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.dispatch.grid import Size
from refgen.glsl.run.dispatch.resources import Resources, extent
from refgen.glsl.run.layout import layout_of, round_up
from refgen.glsl.run.program import Block, Item
from refgen.glsl.run.rays.scene import Geometry, Instance, Scene
from refgen.glsl.run.values import Array
from refgen.tools.run import pixels
from refgen.tools.run.array_files import BUFFER_SUFFIXES, IMAGE_SUFFIXES, read_array
from refgen.tools.run.fit import Mismatch, dtype_mismatch, file_dtype, stored_scalars, stride_mismatch

Note = Callable[[int, str], None]  # a line and a message
PUSH_CONSTANTS = "push constant block"
SCENE = "acceleration structure"


class InterfaceSlot(ABC):
    kind: str  # "buffer", "uniform block", "push constant block", "counter", "image", "sampler" or SCENE
    suffixes: tuple[str, ...]

    def __init__(self, resources: Resources, items: Sequence[Item], note: Note, name: str = "") -> None:
        self.resources = resources
        self.items = items
        self.note = note
        self.name = name or items[0].name
        self.names = {self.name, items[0].variable.name, *(item.name for item in items)}
        self.binding = items[0].binding or 0  # as in OpenGL
        self.set = items[0].set
        has_sets = any(item.set for item in resources.program.interface)
        self.number = f"{self.binding}[{items[0].element}]" if items[0].element else str(self.binding)
        self.key = f"{self.set}.{self.number}" if has_sets else self.number  # as an option takes it
        self.line = items[0].line
        self.is_output = any(map(resources.program.is_output, items))
        self.is_used = any(item.variable in resources.program.used for item in items)
        self.form: pixels.ArrayForm | None = None  # of the array that filled it
        self.is_filled = False

    def __str__(self) -> str:
        return f"the {self.kind} {self.name} (binding {self.key})"

    @property
    def memory(self) -> object:
        """Slots that agree in this are views of one buffer or image."""
        item = self.items[0]
        if item.binding is None or self.kind not in ("buffer", "image"):
            return self
        return (self.key, item.type, item.format) if self.kind == "image" else self.key

    def answers_to(self, key: str) -> bool:
        return key in self.names or key.removesuffix("[0]") in (self.number, f"{self.set}.{self.number}")

    def fill(self, source: str) -> None:
        if self.is_filled:
            raise RefgenError(f"{self} is given twice")
        self.is_filled = True
        if source.startswith("zeros:"):
            if not re.fullmatch(r"zeros:[1-9]\d{0,19}(x[1-9]\d{0,19}){0,2}", source):
                raise RefgenError(f"{source}: write zeros:LENGTH for a buffer, or zeros:WxH for an image")
            width, height, depth = (*map(int, source.removeprefix("zeros:").split("x")), 1, 1)[:3]
            self.fill_with_zeros((width, height, depth))
            return
        reserve = partial(self.resources.reserve, self, name=source, line=self.line)
        array = read_array(Path(source), self.suffixes, reserve, partial(self.note, self.line))
        reserve(0)  # what is made from the array is counted in its place
        if source.lower().endswith(".npy"):
            self.form = pixels.ArrayForm(array.shape, array.dtype)
        self.take(array, source)

    @abstractmethod
    def fill_with_zeros(self, size: Size) -> str:
        """Give the size that was chosen, in words, or "" if the shader fixes it."""

    @abstractmethod
    def take(self, array: Array, source: str) -> None: ...

    @abstractmethod
    def saved(self, path: Path) -> Array: ...


class MemorySlot(InterfaceSlot):
    suffixes = BUFFER_SUFFIXES
    bytes: Array
    padding = 0  # bytes added to make a whole scalar

    @property
    def scalars(self) -> set[Scalar]:
        return {scalar for item in self.items for scalar in stored_scalars(item.type)}

    def mismatches(self, array: Array) -> list[Mismatch]:
        mismatch = dtype_mismatch(array.dtype, self.name, self.scalars)
        return [mismatch] if mismatch else []

    def take(self, array: Array, source: str) -> None:
        for mismatch in self.mismatches(array) if self.form else ():
            if mismatch.is_refused:
                raise RefgenError(f"{source} {mismatch.message}")
            self.note(self.line, f"{source} {mismatch.message}")
        data = array.reshape(-1).view(np.uint8)
        self.padding = round_up(len(data), min(scalar.bits for scalar in self.scalars) // 8) - len(data)
        self.attach(np.pad(data, (0, self.padding)) if self.padding else data, source)

    @abstractmethod
    def attach(self, bytes: Array, source: str) -> None: ...

    def saved(self, path: Path) -> Array:
        data = self.bytes[: len(self.bytes) - self.padding]
        if self.form:
            return data.view(self.form.dtype).reshape(self.form.shape)
        dtype = file_dtype(self.scalars.pop() if len(self.scalars) == 1 else UINT.scalar)
        return data if len(data) % dtype.itemsize else data.view(dtype)


class BlockSlot(MemorySlot):
    def __init__(self, resources: Resources, block: Block, note: Note) -> None:
        super().__init__(resources, block.members, note, block.name)
        self.kind = (
            PUSH_CONSTANTS if block.is_push_constant else "uniform block" if block.is_uniform else "buffer"
        )
        self.block = block
        self.aliases: list[BlockSlot] = []  # the other views of its buffer

    def __str__(self) -> str:
        return f"the {self.kind} {self.name}" if self.kind == PUSH_CONSTANTS else super().__str__()

    def mismatches(self, array: Array) -> list[Mismatch]:
        """Of the blocks that are views of one buffer, the file need only suit one."""
        by_view = []
        for view in (self, *self.aliases):
            found = dtype_mismatch(array.dtype, view.name, view.scalars), stride_mismatch(array, view.block)
            by_view.append([mismatch for mismatch in found if mismatch])
        return min(by_view, key=lambda found: (any(each.is_refused for each in found), len(found)))

    def share(self, other: "BlockSlot", source: str) -> None:
        """Become another view of the memory of `other`."""
        self.attach(other.bytes, source)
        self.is_filled, self.form, self.padding = other.is_filled, other.form, other.padding

    def fill_with_zeros(self, size: Size) -> str:
        self.resources.resize(self.block, prod(size))
        self.bytes = self.resources.storage(self.block).bytes
        return f"{prod(size)} elements in {self.items[-1].name}" if extent(self.block)[1] else ""

    def attach(self, bytes: Array, source: str) -> None:
        self.resources.bind(self.block, bytes)
        self.bytes = bytes
        type = self.block.variable.type
        if not self.block.is_portable and layout_of(type).members != layout_of(type, "std140").members:
            taken = "std140" if self.block.is_uniform else "std430"
            self.note(
                self.line, f"{self.name} leaves its layout to the driver, so {source} is read as {taken}"
            )
        size, stride = extent(self.block)
        if stride and (spare := (len(bytes) - size) % stride):
            step = f"{self.items[-1].name} steps by {stride} bytes"
            self.note(self.line, f"{step}, which leaves the last {spare} bytes of {source} unused")


class CounterSlot(MemorySlot):
    kind = "counter"

    def fill_with_zeros(self, size: Size) -> str:
        self.bytes = self.resources.counters[self.binding].view(np.uint8)
        return ""

    def attach(self, bytes: Array, source: str) -> None:
        if len(bytes) < (needed := self.resources.counters[self.binding].nbytes):
            message = f"{self} needs at least {needed} bytes, but {source} has {len(bytes)}"
            raise GlslError(message, self.line)
        self.bytes, self.resources.counters[self.binding] = bytes, bytes.view(np.uint32)


class PictureSlot(InterfaceSlot):
    suffixes = IMAGE_SUFFIXES
    size: Size
    flips_png = False  # so that y = 0 is the bottom row

    def __init__(
        self, resources: Resources, item: Item, note: Note, texture: Callable[[Array], Texture]
    ) -> None:
        super().__init__(resources, [item], note)
        self.kind = item.kind
        self.item = item
        self.texture = texture

    def fill_with_zeros(self, size: Size) -> str:
        axes = pixels.axis_count(self.item)
        width, height, depth = (*size[:axes], 1, 1)[:3]
        is_cube = target_of(self.item.type).cube
        self._attach(
            self.resources.blank_texels(self.item, (width, height, round_up(depth, 6 if is_cube else 1)))
        )
        return "x".join(map(str, size[:axes])) + " texels"

    def take(self, array: Array, source: str) -> None:
        if self.flips_png and source.lower().endswith(".png"):
            array = array[::-1]
        texels = pixels.texels_from(array, self.item, source, partial(self.resources.blank_texels, self.item))
        if target_of(self.item.type).cube and (len(texels) % 6 or texels.shape[1] != texels.shape[2]):
            raise RefgenError(
                f"{source}: {self.name} is {self.item.type}, so it needs six square layers a cube"
            )
        if pixels.overflows(array, self.item):
            self.note(self.line, f"{source} has values too large for {self.name}, which become infinite")
        if pixels.exceeds_format(texels, self.item):
            self.note(
                self.line, f"{source} has values that {self.item.format} cannot hold, so they are clamped"
            )
        self._attach(texels)

    def saved(self, path: Path) -> Array:
        texels = self.resources.images[self.item].texels
        if path.suffix.lower() == ".png":
            form = pixels.png_form(texels, self.item)
        else:
            form = self.form or pixels.natural_form(texels, self.item)
        array, clamped = pixels.array_from(texels, form)
        if clamped:
            self.note(
                self.line, f"{self.name} has values that {form.dtype} cannot hold, so {path} clamps them"
            )
        return array

    def share(self, other: "PictureSlot") -> None:
        """Become another view of the image of `other`."""
        self._attach(self.resources.images[other.item].texels)
        self.is_filled, self.form = other.is_filled, other.form

    def _attach(self, texels: Array) -> None:
        depth, height, width, _ = texels.shape
        self.size = width, height, depth
        is_image = self.item.kind == "image"
        self.resources.set(
            self.name, StorageImage(texels, self.item.format) if is_image else self.texture(texels)
        )


class SceneSlot(InterfaceSlot):
    kind = SCENE
    suffixes = (".npy",)

    def fill_with_zeros(self, size: Size) -> str:
        if self.is_filled:
            raise RefgenError(f"{self} needs a .npy file of triangles, not zeros")
        return ""

    def take(self, array: Array, source: str) -> None:
        if array.shape[1:] != (3, 3) or array.dtype.kind not in "fiu":
            found = f"{array.dtype} of shape {array.shape}"
            raise RefgenError(f"{source}: a scene is numbers of shape (count, 3, 3), but this is {found}")
        try:
            self.resources.set(self.name, Scene([Instance([Geometry(array)])]))
        except GlslError as error:
            raise RefgenError(f"{source}: {error.message}") from None

    def saved(self, path: Path) -> Array:
        raise RefgenError(f"{self} cannot be saved")
