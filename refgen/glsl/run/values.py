"""Values of many invocations at once.

The last axis of an array is the invocation, called a lane, so a `float` has the shape (lanes,), a `vec3`
(3, lanes), a `mat2x4` (2, 4, lanes) and an `ivec2[4]` (4, 2, lanes). A value that is the same in all lanes
may have one lane. Scalars therefore broadcast against vectors, and uniform values against all others.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from refgen.glsl.catalog.types import Basic, Scalar

if TYPE_CHECKING:
    from refgen.glsl.run.rays.world import World
from refgen.glsl.run.encodings import encoded_dtype

Array = NDArray[Any]
Mask = NDArray[np.bool_]


def dtype_of(scalar: Scalar) -> type[np.generic]:
    if scalar.encoding:
        return encoded_dtype(scalar)
    return np.bool_ if scalar.kind == "bool" else np.sctypeDict[f"{scalar.kind}{scalar.bits}"]


def unsigned(values: Array) -> Array:
    """The same bits, read as unsigned."""
    return values.view(f"u{values.itemsize}")


@dataclass(frozen=True, slots=True)
class Value:
    type: Basic
    data: Array


@dataclass(frozen=True, slots=True)
class Lanes:
    """The invocations that make a call.

    Each run of `subgroup_size` lanes is a subgroup; a workgroup is padded with inactive lanes to a whole
    number of them. In a fragment shader each run of four is a quad: (0, 0), (1, 0), (0, 1), (1, 1).
    """

    active: Mask  # one for every lane
    subgroup_size: int
    stage: str
    # Tells of a fault in the lanes of a mask: its kind ("undefined" or "out-of-bounds"), then a message.
    # The kind "past-edge" marks the lanes to which a relative shuffle gives no value; that is no fault.
    report: Callable[[Mask, str, str], None]
    helpers: Mask | None = None  # fragments that run only to give derivatives
    # Told of an image access beforehand: each lane's texel, the lanes that make it, and what they store.
    on_texels: Callable[[Array, Mask, Array | None], None] | None = None
    # Told of each barrier inside a library's function: the call, its arguments, and its lanes by number.
    on_barrier: Callable[[Any, Sequence[Any], Array], None] | None = None
    world: "World | None" = None  # the scenes that rays are traced in
    takes_unset: bool = False  # a library's function may give this caller values that are only partly set


@dataclass(frozen=True, slots=True)
class Memory:
    """The operand of an atomic function: lane `i` means `cells[index[i]]`."""

    cells: Array  # one axis, of the operand's type, written in place
    index: Array  # in bounds for every active lane
