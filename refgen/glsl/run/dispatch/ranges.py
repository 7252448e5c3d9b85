"""Notes a value that is assigned to a `mediump` or `lowp` variable beyond the range that ESSL promises."""

from collections.abc import Callable, Iterator

import numpy as np

from refgen.glsl.catalog.types import Basic, Precision, Struct, Type
from refgen.glsl.run import tree
from refgen.glsl.run.data import Data, innermost
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array


def check_range(
    note: Callable[[Array, str, str, int], None], machine: Machine, target: tree.Access, data: Data, line: int
) -> None:
    assert isinstance(target.root, tree.StoredVariable)
    type, precision = innermost(target.root.type), target.root.precision
    for step in target.steps:
        if isinstance(step, tree.Member):
            assert isinstance(type, Struct)
            precision = type.precisions[step.number] if type.precisions else None
            type = innermost(type.fields[step.number][1])
    for name, (word, least, most), values in _limited(target.name, type, precision, data):
        if values.min() >= least and values.max() <= most:
            continue
        values = np.broadcast_to(values, (*values.shape[:-1], machine.size)).reshape(-1, machine.size)
        beyond = ((values < least) | (values > most)) & machine.live
        if (lanes := np.flatnonzero(beyond.any(0))).size:
            value = values[beyond[:, lanes[0]].argmax(), lanes[0]]
            promise = f"{word} promises only {least} to {most}"
            note(machine.invocations[lanes], "precision", f"{name} is given {value}, but {promise}", line)


def _limited(
    name: str, type: Type, precision: Precision | None, data: Data
) -> Iterator[tuple[str, Precision, Array]]:
    if isinstance(type, Struct):
        for (member, member_type), limit, part in zip(type.fields, type.precisions, data, strict=False):
            yield from _limited(f"{name}.{member}", innermost(member_type), limit, part)
    elif precision and isinstance(type, Basic):
        assert not isinstance(data, tuple)
        yield name, precision, data
