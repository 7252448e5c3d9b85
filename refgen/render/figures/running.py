"""Getting a figure's values from the emulator."""

from collections.abc import Mapping

import numpy as np

from refgen.glsl.emulator import evaluate
from refgen.glsl.values import Array, Lanes, Mask, Value


def watched_lanes(active: Mask, subgroup_size: int = 1, stage: str = "compute") -> tuple[Lanes, Mask]:
    """Lanes to run on, and a mask that comes to hold those whose result is undefined."""
    undefined = np.zeros_like(active)

    def report(faulty: Mask, kind: str, message: str) -> None:
        undefined[:] |= faulty

    return Lanes(active, subgroup_size, stage, report), undefined


def define(definitions: tuple[str, ...], lanes: Lanes | None = None, **given: Value) -> Mapping[str, Value]:
    """The values of lines such as `N = vec2(0, 1)`. Each may use those before it."""
    variables = dict(given)
    for definition in definitions:
        name, _, expression = definition.partition(" = ")
        variables[name] = evaluate(expression, variables, lanes=lanes)
    return variables


def short(scalar: Array | np.generic, digits: int = 3) -> str:
    """A number or a truth value, in few characters."""
    value = scalar.item()
    if isinstance(value, float):
        return f"{value + 0:.{digits}g}"
    return str(value).lower()
