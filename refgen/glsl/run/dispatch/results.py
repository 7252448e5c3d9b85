"""What a run found."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_RESOURCE_BYTES
from refgen.glsl.lines import Place
from refgen.glsl.run.data import Data, each_leaf, in_lanes, leaves, put_lanes, scalar_count, widened, zeros
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.values import Array, Mask


@dataclass(slots=True)
class Fault:
    """All the faults of one kind on one line. The message and invocation are those of the first."""

    kind: str  # "out-of-bounds", "divergent-barrier", "undefined", "race" or "uninitialized"
    message: str
    line: int  # of the shader: for a fault in an included file, that of its `#include`
    invocation: str
    count: int = 0
    place: Place = field(default=Place(None, 0, 0))  # the file and line of the fault itself


class Trace:
    """A value in every invocation of a run, with the invocation as its last axis."""

    def __init__(self, type: Type, invocations: int) -> None:
        if scalar_count(type) * invocations * 4 > MAX_RESOURCE_BYTES:
            limit = f"the limit of {MAX_RESOURCE_BYTES:,} bytes"
            raise LimitExceeded(f"keeping a {type} for {invocations:,} invocations passes {limit}")
        self.type = type
        self.data = zeros(type, invocations)
        self.reached: Mask = np.zeros(invocations, bool)  # the others hold zero

    @classmethod
    def joined(cls, type: Type, parts: Sequence[tuple[Data, Mask]]) -> "Trace":
        """Of some runs of values, each with whether it was reached."""
        trace = cls(type, 0)
        values = [widened(data, len(reached)) for data, reached in parts if len(reached)]
        trace.data = each_leaf(lambda *arrays: np.concatenate(arrays, -1), trace.data, *values)
        trace.reached = np.concatenate([trace.reached, *(reached for _, reached in parts)])
        return trace

    def select(self, positions: Array) -> None:
        """Keep only some of the values, in that order."""
        self.data = each_leaf(lambda leaf: leaf[..., positions], self.data)
        self.reached = self.reached[positions]

    def record(self, machine: Machine, data: Data) -> None:
        lanes = np.flatnonzero(machine.live)
        invocations = machine.invocations[lanes]
        self.reached[invocations] = True
        for target, source in zip(leaves(self.data), leaves(in_lanes(data, lanes)), strict=True):
            put_lanes(target, invocations, source)


@dataclass(slots=True)
class Run:
    """Invocations are in order: group by group, vertex by vertex in each instance, or row by row upward.

    The outputs of a geometry shader have a value for each emitted vertex. Those that a patch or workgroup
    shares have one for each vertex or primitive if they are such arrays, and else one for each group.
    """

    invocations: int
    faults: list[Fault] = field(default_factory=list)  # by line
    outputs: dict[str, Trace] = field(default_factory=dict)  # a discarded fragment has not `reached` them
    watched: dict[int, Trace] = field(default_factory=dict)  # by line; absent if no invocation got there
    # By line. No faults, but worth knowing. The kinds: "not-coherent", "unwatched", "nan" and "precision".
    notes: list[Fault] = field(default_factory=list)
    finds_races: bool = False  # whether its stage is watched for them
    # Of a geometry or mesh shader, by stream: for each primitive, the places of its vertices in `outputs`
    primitives: dict[int, Array] = field(default_factory=dict)
    vertices: int = 0  # how many it put out, in all streams
    drawn: Array | None = None  # the places in `outputs` of the primitives of a mesh that are not culled
    launched: Array | None = None  # of a task shader: each workgroup's counts of mesh workgroups
