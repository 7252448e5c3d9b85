"""Some samples of a built-in's arguments, one in each lane."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from refgen.glsl.run.builtins.resources import Texture
from refgen.glsl.run.rays.world import World
from refgen.glsl.run.values import Array, Mask

BuiltinCaller = Callable[..., tuple[Array | None, ...]]  # as `builtins.call`


class Grade:
    """How far rounding may excuse a disagreement. It is no enum, whose members NumPy is slow to compare."""

    PLAIN = np.int8(0)  # small numbers of a few bits, on which a tie is a tie
    ORDINARY = np.int8(1)
    EXTREME = np.int8(2)  # near the ends of the type's range


@dataclass(frozen=True)
class Batch:
    # By parameter. A constant has one lane, and a counter or an image holds the lane's own cell or texel.
    values: Mapping[str, Array]
    grades: Array
    active: Mask
    stage: str = "compute"
    subgroup_size: int = 1
    together: int = 1  # each run of this many lanes can see one another
    constants: frozenset[str] = frozenset()
    textures: Mapping[str, Texture] = field(default_factory=dict)
    driver: BuiltinCaller | None = None  # runs the built-ins, in place of the emulator
    # The words of ray queries or hit objects, by parameter. `values` has the column that each lane takes.
    objects: Mapping[str, Array] = field(default_factory=dict)
    world: World | None = None  # the scenes of those, or of the variables of a hit

    def __len__(self) -> int:
        return len(self.active)

    def argument(self, name: str) -> Array:
        return self.objects[name].take(self.values[name], -1) if name in self.objects else self.values[name]

    def around(self, lanes: Mask) -> Array:
        """The numbers of `lanes`, and of those that they can see."""
        if self.together == 1:
            return np.flatnonzero(lanes)
        return np.flatnonzero(lanes.reshape(-1, self.together).any(axis=1).repeat(self.together))

    def take(self, lanes: Array) -> Batch:
        values = {
            name: value if name in self.constants else value.take(lanes, axis=-1)
            for name, value in self.values.items()
        }
        return replace(self, values=values, grades=self.grades[lanes], active=self.active[lanes])

    def changed(self, values: Mapping[str, Array]) -> Batch:
        return replace(self, values={**self.values, **values}) if values else self
