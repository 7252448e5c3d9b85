"""Binds a shader's interface to the files and values that a user names."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import combinations
from pathlib import Path
from typing import Literal

from refgen.errors import RefgenError
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.dispatch.grid import Size, check_dispatch
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.program import Item, Program
from refgen.glsl.run.values import Array
from refgen.tools.run import shadertoy
from refgen.tools.run.array_files import IMAGE_SUFFIXES, suffix_of, write_arrays
from refgen.tools.run.picture import Picture
from refgen.tools.run.slots import (
    PUSH_CONSTANTS,
    SCENE,
    BlockSlot,
    CounterSlot,
    InterfaceSlot,
    Note,
    PictureSlot,
    SceneSlot,
)
from refgen.tools.run.uniforms import set_uniform

# Each kind has bindings of its own. A number means the first kind that has it.
_KINDS = {
    "--buffer": ("buffer", "uniform block", "counter", PUSH_CONSTANTS),
    "--image": ("image", "sampler"),
    "--texture": ("sampler",),
    "--scene": (SCENE,),
}


class Bindings:
    def __init__(
        self,
        program: Program,
        groups: Size,
        note: Note,
        filter: Literal["linear", "nearest"] = "linear",
        wrap: Literal["clamp", "repeat", "mirror"] = "clamp",
        picture: Picture | None = None,
    ) -> None:
        """For a fragment shader, `groups` is the size of its `picture`."""
        check_dispatch(groups, program.local_size)
        x, y, z = (count * size for count, size in zip(groups, program.local_size, strict=True))
        self.grid = x, y, z
        self.note = note
        self.picture = picture
        self._is_shadertoy = bool(picture and picture.shader.is_shadertoy)
        self.resources = resources = Resources(program)
        self.slots: list[InterfaceSlot] = [BlockSlot(resources, block, note) for block in program.blocks]
        counters: dict[int | None, list[Item]] = {}
        for item in program.handles:
            if item.kind == "counter":
                counters.setdefault(item.binding, []).append(item)
            elif item.kind == "scene":
                self.slots.append(SceneSlot(resources, [item], note))
            else:
                slot = PictureSlot(resources, item, note, lambda texels: Texture([texels], filter, wrap))
                slot.flips_png = self._is_shadertoy
                if self._is_shadertoy and item.name in shadertoy.CHANNELS:  # even if the shader declares it
                    slot.key = slot.number = str(shadertoy.CHANNELS.index(item.name))
                self.slots.append(slot)
        self.slots += [CounterSlot(resources, items, note) for items in counters.values()]
        for views in self._views():
            blocks = [slot for slot in views if isinstance(slot, BlockSlot)]
            for block in blocks:
                block.aliases = [other for other in blocks if other is not block]

    def fill(
        self,
        buffers: Mapping[str, str],
        images: Mapping[str, str],
        textures: Mapping[str, str],
        uniforms: Mapping[str, str],
        scenes: Mapping[str, str] | None = None,
    ) -> None:
        """Files by binding or name, and GLSL by name. An output that is given no file starts as zeros."""
        strays = []
        for option, sources in zip(_KINDS, (buffers, images, textures, scenes or {}), strict=True):
            for key, source in sources.items():
                if slots := self._first_kind(option, key, _KINDS[option]):
                    _fill_together(slots, source)
                else:
                    strays.append((option, key))
        for option, key in strays:
            message = f"{option} {key}: the shader has no such binding or name; {self._choices()}"
            if not re.fullmatch(r"\d+(\.\d+)?", key) or any(not slot.is_filled for slot in self.slots):
                raise RefgenError(message)
            self.note(0, message)
        for slots in self._views():
            if not any(slot.is_filled for slot in slots):
                self._fill_by_default(slots)
            _share_memory(slots)
        self._note_separate_views()
        given = {item for slot in self.slots if slot.is_filled for item in slot.items}
        implied = shadertoy.resolutions(self.resources, self.grid[:2]) if self._is_shadertoy else ()
        for name, text in (*implied, *uniforms.items()):
            given.add(set_uniform(self.resources, name, text, self.note))
        program = self.resources.program
        for item in program.interface:
            if (
                item.kind == "uniform"
                and item.variable in program.used
                and not (item in given or item.default)
            ):
                self.note(item.line, f"the uniform {item.name} is not set, so it is zero")

    def saver(self, saves: Iterable[tuple[str, str]]) -> Callable[[Run], None]:
        """Check now what is to be saved where, and give the function that will save it."""
        targets: dict[Path, Callable[[Run], Array]] = {}
        for key, name in saves:
            path = Path(name)
            is_taken = any(path.resolve() == earlier.resolve() for earlier in targets)
            if is_taken or path.is_dir() or not path.parent.is_dir():
                cause = "it is named twice" if is_taken else "it is not a file in a folder that exists"
                raise RefgenError(f"cannot save to {path}: {cause}")
            targets[path] = self._contents(key, path)
        return lambda run: write_arrays({path: contents(run) for path, contents in targets.items()})

    def _contents(self, key: str, path: Path) -> Callable[[Run], Array]:
        if self.picture and key in self.picture.outputs:
            suffix_of(path, IMAGE_SUFFIXES)
            return partial(self.picture.saved, key, path)
        slot = self._to_save(key, path)
        return lambda run: slot.saved(path)

    def _views(self) -> Iterable[list[InterfaceSlot]]:
        """The slots, with the buffers or images that share a binding together."""
        views: dict[object, list[InterfaceSlot]] = {}
        for slot in self.slots:
            views.setdefault(slot.memory, []).append(slot)
        return views.values()

    def _note_separate_views(self) -> None:
        images = [slot for slot in self.slots if slot.kind == "image" and slot.items[0].binding is not None]
        for first, second in combinations(images, 2):
            if (
                first.key == second.key
                and first.memory != second.memory
                and (first.is_output or second.is_output)
            ):
                cause = f"{second} has another type or format than {first.name}"
                self.note(
                    second.line, f"{cause}, so it is a separate image, and races between them are not found"
                )

    def _first_kind(self, option: str, key: str, kinds: Sequence[str]) -> list[InterfaceSlot]:
        found = [slot for kind in kinds for slot in self.slots if slot.kind == kind and slot.answers_to(key)]
        bound = [slot for slot in found if slot.kind != PUSH_CONSTANTS]
        if other := next((slot for slot in bound if slot.set != bound[0].set), None):
            raise RefgenError(f"{option} {key} could mean {bound[0]} or {other}: write SET.BINDING")
        return [slot for slot in found if slot.kind == found[0].kind]

    def _choices(self) -> str:
        return f"it has {', '.join(map(str, self.slots)) or 'no buffers or images'}"

    def _fill_by_default(self, views: Sequence[InterfaceSlot]) -> None:
        """Of one buffer or image."""
        used = [slot for slot in views if slot.is_used]
        if (
            used
            and used[0].kind in ("buffer", "image", "sampler", SCENE)
            and not any(slot.is_output for slot in views)
        ):
            option = {"sampler": "--texture", SCENE: "--scene"}.get(used[0].kind, f"--{used[0].kind}")
            is_shared = sum(slot.kind == used[0].kind and slot.key == used[0].key for slot in self.slots) > 1
            key = used[0].name if is_shared and used[0].kind == "sampler" else used[0].key
            raise RefgenError(f"the shader reads {used[0]}: give it with {option} {key}=FILE")
        model, extent = self._model(views[0])
        sizes = {slot: slot.fill_with_zeros(extent if slot.is_used else (1, 1, 1)) for slot in views}
        largest = max(views, key=lambda slot: len(slot.bytes) if isinstance(slot, BlockSlot) else 0)
        if sizes[largest] and used:
            self.note(
                largest.line,
                f"{largest} has no file, so it starts as zeros, sized like {model}: {sizes[largest]}",
            )

    def _model(self, output: InterfaceSlot) -> tuple[str, Size]:
        """The grid, unless that is a given picture's size rounded up to whole workgroups."""
        local_size = self.resources.program.local_size
        for slot in self.slots:
            if not (output.kind == "image" and isinstance(slot, PictureSlot) and slot.is_filled):
                continue
            if tuple(map(round_up, slot.size, local_size)) == self.grid:
                return slot.name, slot.size
        return "the grid", self.grid

    def _to_save(self, key: str, path: Path) -> InterfaceSlot:
        found = [
            slot
            for kinds in (_KINDS["--buffer"], ["image"])
            for slot in self._first_kind("--save", key, kinds)[:1]
        ]
        if not found and self.picture:
            others = [str(slot) for slot in self.slots if slot.kind not in ("sampler", SCENE)]
            choices = ", ".join([*self.picture.outputs, *others]) or "none"
            raise RefgenError(
                f"--save {key}: the shader has no such output, buffer or image; it has {choices}"
            )
        if not found:
            raise RefgenError(f"--save {key}: the shader has no such buffer or image; {self._choices()}")
        found = [slot for slot in found if path.suffix.lower() in slot.suffixes] or found[:1]
        found = [slot for slot in found if slot.is_output] or found
        if len(found) > 1:
            raise RefgenError(
                f"--save {key} could mean {found[0]} or {found[1]}: write its name in place of {key}"
            )
        suffix_of(path, found[0].suffixes)
        return found[0]


def _share_memory(views: Sequence[InterfaceSlot]) -> None:
    """Give the views that have no file the memory of one that has, or else the most zeros."""
    blocks = [slot for slot in views if isinstance(slot, BlockSlot)]
    if len(blocks) > 1:
        owner = max([slot for slot in blocks if slot.is_filled] or blocks, key=lambda slot: len(slot.bytes))
        for block in blocks:
            if block is not owner and not block.is_filled:
                block.share(owner, owner.name)
    images = [slot for slot in views if isinstance(slot, PictureSlot)]
    if len(images) > 1:
        source = max(images, key=lambda slot: (slot.is_filled, slot.is_used))
        for image in images:
            if image is not source and not image.is_filled:
                image.share(source)


def _fill_together(slots: Sequence[InterfaceSlot], source: str) -> None:
    """Blocks or images at one binding are views of one buffer or image."""
    first, *others = slots
    first.fill(source)
    for other in others:
        if isinstance(first, BlockSlot) and isinstance(other, BlockSlot) and other.key == first.key:
            other.share(first, source)
        elif (
            isinstance(first, PictureSlot) and isinstance(other, PictureSlot) and other.memory == first.memory
        ):
            other.share(first)
        else:
            other.fill(source)
