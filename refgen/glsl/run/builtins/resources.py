"""What samplers and images are bound to.

Texel arrays have the shape (depth or layers, height, width, 4), and hold values as a shader reads them:
float32, int32 or uint32. Each cube takes six layers, in the order +X, -X, +Y, -Y, +Z, -Z.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.values import Array, Mask, dtype_of


class Level(NamedTuple):
    """The mip level that each lane reads."""

    start: Array  # where it begins in `Texture.channels`
    extent: Array  # its width, height and depth


@dataclass(frozen=True, eq=False)
class Texture:
    """A texture with its sampler state. A shadow sampler takes the depth from the first channel."""

    levels: Sequence[Array]
    filter: Literal["linear", "nearest"] = "linear"  # within a level, and between levels
    wrap: Literal["clamp", "repeat", "mirror"] = "clamp"
    compare: Literal["<", "<=", ">", ">=", "==", "!="] = "<="  # the reference stands on the left
    missing: Sequence[Mask] | None = (
        None  # of a sparse one, by level: the texels with no memory, which hold zeros
    )

    @property
    def blends(self) -> bool:
        """Whether look-ups are linear. Integer texels can only be had unfiltered."""
        return self.filter == "linear" and self.levels[0].dtype.kind == "f"

    @cached_property
    def channels(self) -> Array:
        """All levels end to end, as (4, texels), so that each lane can read a level of its own."""
        return np.ascontiguousarray(np.concatenate([level.reshape(-1, 4) for level in self.levels]).T)

    def level(self, numbers: Array) -> Level:
        sizes = np.array([level.shape[2::-1] for level in self.levels], np.int32).T
        counts = sizes.prod(axis=0)
        return Level((counts.cumsum() - counts).take(numbers), sizes.take(numbers, axis=1))

    @cached_property
    def base(self) -> Level:
        return self.level(np.zeros(1, np.intp))


@dataclass(eq=False)
class StorageImage:
    """An image unit. `texels` is rounded to the format at once, and stores change it in place."""

    texels: Array
    format: str  # a layout qualifier; "" keeps whatever is stored
    # Told of each write: every lane's index among the texels, and the lanes that write.
    on_store: Callable[[Array, Mask], None] | None = None
    on_atomic: Callable[[Array, Mask], None] | None = None
    missing: Mask | None = (
        None  # of a sparse one: the texels with no memory, which hold zeros and take no store
    )

    def __post_init__(self) -> None:
        format = FORMATS[self.format] if self.format else None
        self.texels = np.require(self.texels, dtype_of(format.scalar) if format else None, ("C", "W"))
        if format and self.texels.size:
            rows = self.texels.reshape(-1, 4)
            with np.errstate(all="ignore"):
                for part in np.array_split(rows, 1 + len(rows) // 2**15):  # each stays in the cache
                    part[:] = format.stored(part.T).T
