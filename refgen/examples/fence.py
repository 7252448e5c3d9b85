"""The words after `glsl` on a fence, which say how to run an example."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from refgen.examples.errors import OptionError
from refgen.glsl.catalog import Catalog
from refgen.spelling import did_you_mean

MAX_SIDE = 1024  # of a picture or a texture


class _Numbers(NamedTuple):
    stage: str
    form: str
    default: tuple[int, ...]
    least: int
    most: int


_NUMBERS = {
    "groups": _Numbers("compute", "X,Y,Z", (1, 1, 1), 1, 64),
    "subgroup": _Numbers("compute", "N", (8,), 1, 128),
    "vertices": _Numbers("vertex", "N", (3,), 1, 1024),
    "instances": _Numbers("vertex", "N", (1,), 1, 1024),
    "size": _Numbers("fragment", "WxH", (256, 128), 1, MAX_SIDE),
    "at": _Numbers("fragment", "X,Y", (0, 0), 0, MAX_SIDE),
}
_FLAGS = {"picture": "fragment", "live": "fragment", "norun": None, "vulkan": None, "invalid": None}


class Fence(NamedTuple):
    stage: str | None  # None for a snippet
    flags: frozenset[str]
    numbers: dict[str, tuple[int, ...]]

    @property
    def vulkan(self) -> bool:
        return "vulkan" in self.flags

    @property
    def draws(self) -> bool:
        return bool(self.flags & {"picture", "live"})


def read_fence(words: Sequence[str], catalog: Catalog) -> Fence:
    stages = {word: name for name, stage in catalog.stages.items() for word in (name, *stage.suffixes[:1])}
    stage = stages.get(words[0]) if words else None
    # The stages that only extensions give are written for Vulkan.
    flags = {"vulkan"} if stage and not catalog.stages[stage].support["glsl"].added else set()
    numbers = {name: option.default for name, option in _NUMBERS.items()}
    for word in words[bool(stage) :]:
        name, _, value = word.partition("=")
        if name in _NUMBERS:
            numbers[name] = _read_numbers(name, value)
            needed: str | None = _NUMBERS[name].stage
        elif word in _FLAGS:
            flags.add(word)
            needed = _FLAGS[word]
        elif word in stages:
            raise OptionError(f"the stage {word} must come right after glsl")
        else:
            raise OptionError(f"unknown option {word}{did_you_mean(name, [*stages, *_NUMBERS, *_FLAGS])}")
        if needed not in (None, stage):
            raise OptionError(f"{name} is for a {needed} shader: write glsl {needed} {word}")
    if any(at >= size for at, size in zip(numbers["at"], numbers["size"], strict=True)):
        raise OptionError("the pixel that `at` names is outside `size`")
    return Fence(stage, frozenset(flags), numbers)


def _read_numbers(name: str, value: str) -> tuple[int, ...]:
    option = _NUMBERS[name]
    parts = re.split("[,x]", value)
    if len(parts) <= len(option.default) and all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        numbers = tuple(map(int, parts))
        if all(option.least <= number <= option.most for number in numbers):
            return numbers + option.default[len(numbers) :]
    raise OptionError(f"write {name}={option.form}, with numbers from {option.least} to {option.most}")
