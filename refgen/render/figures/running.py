"""Getting a figure's values from the emulator."""

from collections.abc import Mapping

import numpy as np

from refgen.glsl.emulator import evaluate
from refgen.glsl.run.values import Lanes, Mask, Value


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


def printed(value: Value, decimals: int = 3) -> str:
    """A scalar or a vector of numbers, in few characters."""
    components = ", ".join(f"{round(number, decimals) + 0:.10g}" for number in value.data.ravel().tolist())
    return f"({components})" if value.type.shape else components
