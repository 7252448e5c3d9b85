"""The emulator's side of a claim."""

from collections.abc import Callable
from typing import Any

import numpy as np

from refgen.formulas.claims import RESULT
from refgen.formulas.running.probe import Probe
from refgen.formulas.sampling.batch import Batch
from refgen.formulas.sampling.dispatch import is_dispatched
from refgen.formulas.sampling.resources import image_with, is_counter, is_image
from refgen.formulas.sampling.structs import assembled, by_member
from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Struct, Type
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.values import Array, Memory


def fresh_image(overload: Overload, batch: Batch) -> tuple[StorageImage, Callable[[], Array]]:
    """The image argument, and a function that reads each lane's texel from it."""
    image, *others = overload.parameters
    positions = batch.values[others[0].name] if others else None
    found, places = image_with(image.type, positions, batch.values[image.name])
    return found, lambda: found.texels.reshape(-1, 4)[places, 0]


def output_types(overload: Overload) -> dict[str, Type]:
    return {RESULT: overload.returns} | {parameter.name: parameter.type for parameter in overload.parameters}


def run_builtin(overload: Overload, batch: Batch, probe: Probe) -> dict[str, Array]:
    """The result, and what the call leaves in its `out` parameters and in memory."""
    if is_dispatched(overload.name):
        return {RESULT: batch.values[overload.name]}
    arguments: list[Any] = []
    written: dict[str, Callable[[], Array]] = {}
    for parameter in overload.parameters:
        if is_counter(parameter.type) or (parameter.direction == "inout" and "loads" in overload.traits):
            memory = Memory(batch.values[parameter.name].copy(), np.arange(len(batch)))
            arguments.append(memory)
            written[parameter.name] = memory.cells.view
        elif is_image(parameter.type):
            image, written[parameter.name] = fresh_image(overload, batch)
            arguments.append(image)
        elif isinstance(parameter.type, Struct) and parameter.direction != "out":
            arguments.append(assembled(parameter.name, parameter.type, batch.values))
        elif parameter.name in batch.objects:
            arguments.append(batch.argument(parameter.name))
        else:
            arguments.append(batch.textures.get(parameter.name) or batch.values.get(parameter.name))
    results = probe.call(overload, arguments, probe.lanes(of_builtin=True))
    names = [RESULT, *(p.name for p in overload.parameters if p.direction != "in" and p.name not in written)]
    found = {name: value for name, value in zip(names, results, strict=True) if value is not None}
    return by_member(found, output_types(overload)) | {name: read() for name, read in written.items()}
