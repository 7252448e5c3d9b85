"""The numbers that say how much of a stage to run, and what a row of the table of stages holds."""

from collections.abc import Callable, Mapping, Sequence
from math import prod
from typing import NamedTuple

from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.dispatch.runner import Options
from refgen.glsl.run.program import Program

Launch = Mapping[str, tuple[int, ...]]  # the numbers of each parameter, by its name


class Parameter(NamedTuple):
    """An option of a stage, such as `groups=X,Y,Z`."""

    name: str
    form: str
    default: tuple[int, ...]
    least: int
    most: int


class StageRow(NamedTuple):
    parameters: tuple[Parameter, ...]
    run: Callable[[Resources, Launch, Options], Run]
    describe: Callable[[Program, Launch], str]  # completes "Run by the emulator ..."
    # The vec4 of each pixel of `size`, row by row upward. None for a stage that makes no picture.
    draw: Callable[[Resources, Launch, Run], Trace] | None = None
    # Whether an example is run even if it has no input, result or option.
    always_runs: bool = False
    summarize: Callable[[Program, Run], str] | None = None  # a sentence on what the run put out


def counted(extent: Sequence[int], one: str, many: str) -> str:
    """Such as "4×2 workgroups"."""
    sides = list(extent)
    while len(sides) > 1 and sides[-1] == 1:
        sides.pop()
    return f"{'×'.join(map(str, sides))} {one if prod(sides) == 1 else many}"
