"""Binds a compute shader's interface to the files and values that a user names."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Literal

from refgen.errors import RefgenError
from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.dispatch.grid import Size, check_dispatch
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.program import Item, Program
from refgen.tools.run.array_files import suffix_of, write_arrays
from refgen.tools.run.slots import BlockSlot, CounterSlot, Note, PictureSlot, Slot
from refgen.tools.run.uniforms import set_uniform

# Each kind has bindings of its own. A number means the first kind that has it.
_KINDS = {
    "--buffer": ("buffer", "uniform block", "counter"),
    "--image": ("image", "sampler"),
    "--texture": ("sampler",),
}


class Bindings:
    def __init__(
        self,
        program: Program,
        groups: Size,
        note: Note,
        filter: Literal["linear", "nearest"] = "linear",
        wrap: Literal["clamp", "repeat", "mirror"] = "clamp",
    ) -> None:
        check_dispatch(groups, program.local_size)
        x, y, z = (count * size for count, size in zip(groups, program.local_size, strict=True))
        self.grid = x, y, z
        self.note = note
        self.resources = resources = Resources(program)
        self.slots: list[Slot] = [BlockSlot(resources, block, note) for block in program.blocks]
        counters: dict[int | None, list[Item]] = {}
        for item in program.handles:
            if item.kind == "counter":
                counters.setdefault(item.binding, []).append(item)
            else:
                self.slots.append(
                    PictureSlot(resources, item, note, lambda texels: Texture([texels], filter, wrap))
                )
        self.slots += [CounterSlot(resources, items, note) for items in counters.values()]

    def fill(
        self,
        buffers: Mapping[str, str],
        images: Mapping[str, str],
        textures: Mapping[str, str],
        uniforms: Mapping[str, str],
    ) -> None:
        """Files by binding or name, and GLSL by name. An output that is given no file starts as zeros."""
        strays = []
        for option, sources in zip(_KINDS, (buffers, images, textures), strict=True):
            for key, source in sources.items():
                if slots := self._first_kind(key, _KINDS[option]):
                    _fill_together(slots, source)
                else:
                    strays.append((option, key))
        for option, key in strays:
            message = f"{option} {key}: the shader has no such binding or name; {self._choices()}"
            if not key.isdecimal() or any(not slot.is_filled for slot in self.slots):
                raise RefgenError(message)
            self.note(0, message)
        for slot in self.slots:
            if not slot.is_filled:
                self._fill_by_default(slot)
        given = {item for slot in self.slots if slot.is_filled for item in slot.items}
        given |= {set_uniform(self.resources, name, text, self.note) for name, text in uniforms.items()}
        program = self.resources.program
        for item in program.interface:
            if (
                item.kind == "uniform"
                and item.variable in program.used
                and not (item in given or item.default)
            ):
                self.note(item.line, f"the uniform {item.name} is not set, so it is zero")

    def saver(self, saves: Iterable[tuple[str, str]]) -> Callable[[], None]:
        """Check now what is to be saved where, and give the function that will save it."""
        targets: dict[Path, Slot] = {}
        for key, name in saves:
            path = Path(name)
            is_taken = any(path.resolve() == earlier.resolve() for earlier in targets)
            if is_taken or path.is_dir() or not path.parent.is_dir():
                cause = "it is named twice" if is_taken else "it is not a file in a folder that exists"
                raise RefgenError(f"cannot save to {path}: {cause}")
            targets[path] = self._to_save(key, path)
        return lambda: write_arrays({path: slot.saved(path) for path, slot in targets.items()})

    def _first_kind(self, key: str, kinds: Sequence[str]) -> list[Slot]:
        for kind in kinds:
            if slots := [
                slot for slot in self.slots if slot.kind == kind and key in {str(slot.binding), *slot.names}
            ]:
                return slots
        return []

    def _choices(self) -> str:
        return f"it has {', '.join(map(str, self.slots)) or 'no buffers or images'}"

    def _fill_by_default(self, slot: Slot) -> None:
        if slot.is_used and not slot.is_output and slot.kind in ("buffer", "image", "sampler"):
            option = "--texture" if slot.kind == "sampler" else f"--{slot.kind}"
            raise RefgenError(f"the shader reads {slot}: give it with {option} {slot.binding}=FILE")
        model, extent = self._model(slot)
        size = slot.fill_with_zeros(extent if slot.is_used else (1, 1, 1))
        if size and slot.is_used:
            self.note(slot.line, f"{slot} has no file, so it starts as zeros, sized like {model}: {size}")

    def _model(self, output: Slot) -> tuple[str, Size]:
        """The grid, unless that is a given picture's size rounded up to whole workgroups."""
        local_size = self.resources.program.local_size
        for slot in self.slots:
            if not (output.kind == "image" and isinstance(slot, PictureSlot) and slot.is_filled):
                continue
            if tuple(map(round_up, slot.size, local_size)) == self.grid:
                return slot.name, slot.size
        return "the grid", self.grid

    def _to_save(self, key: str, path: Path) -> Slot:
        found = self._first_kind(key, _KINDS["--buffer"])[:1] + self._first_kind(key, ["image"])[:1]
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


def _fill_together(slots: Sequence[Slot], source: str) -> None:
    """Blocks at one binding are views of one buffer."""
    first, *others = slots
    first.fill(source)
    for other in others:
        if isinstance(first, BlockSlot) and isinstance(other, BlockSlot):
            other.attach(first.bytes, source)
            other.is_filled, other.form, other.padding = True, first.form, first.padding
        else:
            other.fill(source)
