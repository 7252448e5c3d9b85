"""The words after `glsl` on a fence, which say how to run an example."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from refgen.examples.errors import OptionError
from refgen.glsl.catalog import Catalog
from refgen.glsl.run.dispatch.launch import Launch, Parameter
from refgen.glsl.run.dispatch.stages import SIZE, STAGES, SUBGROUP
from refgen.spelling import did_you_mean

_FLAGS = ("norun", "vulkan", "invalid")


class Fence(NamedTuple):
    stage: str | None  # None for a snippet
    flags: frozenset[str]
    numbers: Launch
    has_stage_option: bool = False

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
    parameters = {each.name: each for each in STAGES[stage].parameters} if stage and stage in STAGES else {}
    numbers = {each.name: each.default for each in (SIZE, SUBGROUP, *parameters.values())}
    owners, has_stage_option = _stages_by_option(), False
    for word in words[bool(stage) :]:
        name, _, value = word.partition("=")
        if word in _FLAGS:
            flags.add(word)
        elif word in stages:
            raise OptionError(f"the stage {word} must come right after glsl")
        elif name not in owners:
            raise OptionError(f"unknown option {word}{did_you_mean(name, [*stages, *owners, *_FLAGS])}")
        elif stage not in owners[name]:
            first = owners[name][0]
            raise OptionError(
                f"{name} is for a {' or '.join(owners[name])} shader: write glsl {first} {word}"
            )
        elif name in parameters:
            numbers[name] = _read_numbers(parameters[name], value)
        elif word == name:
            flags.add(word)
        else:
            raise OptionError(f"{name} takes no value")
        has_stage_option |= name in owners
    if any(at >= size for at, size in zip(numbers.get("at", ()), numbers["size"], strict=False)):
        raise OptionError("the pixel that `at` names is outside `size`")
    return Fence(stage, frozenset(flags), numbers, has_stage_option)


def _stages_by_option() -> dict[str, list[str]]:
    owners = {"live": ["fragment"]}
    for stage, row in STAGES.items():
        for parameter in row.parameters:
            owners.setdefault(parameter.name, []).append(stage)
        if row.draw:
            owners.setdefault("picture", []).append(stage)
    return owners


def _read_numbers(option: Parameter, value: str) -> tuple[int, ...]:
    parts = re.split("[,x]", value)
    if len(parts) <= len(option.default) and all(re.fullmatch("[0-9]{1,9}", part) for part in parts):
        numbers = tuple(map(int, parts))
        if all(option.least <= number <= option.most for number in numbers):
            return numbers + option.default[len(numbers) :]
    raise OptionError(f"write {option.name}={option.form}, with numbers from {option.least} to {option.most}")
