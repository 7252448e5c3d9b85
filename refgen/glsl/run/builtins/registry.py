"""The register that each family adds its functions to."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Type
from refgen.glsl.run.rays.world import World
from refgen.glsl.run.values import Array, Lanes, Mask

# A function with `out` parameters returns a tuple: its result, then each of them.
Definition = Callable[..., Array | tuple[Array | None, ...] | None]
_D = TypeVar("_D", bound=Definition)

# The kind of report for the edge lanes of subgroupShuffleUp and subgroupShuffleDown. Their result is
# undefined, but that is no fault: every useful call has such lanes, and the shader ignores what they get.
PAST_EDGE = "past-edge"

PURE: dict[str, Definition] = {}
CONTEXTUAL: dict[str, Definition] = {}


class CallContext(NamedTuple):
    """What a contextual function is given before its arguments."""

    overload: Overload
    lanes: Lanes

    @property
    def resource(self) -> Type:
        """The type of the sampler or image that is the first argument."""
        return self.overload.parameters[0].type

    @property
    def world(self) -> World:
        return self.lanes.world or World(())

    def spread(self, value: Array) -> Array:
        """`value` with an entry for every lane, even if it came with one for all."""
        shape = value.shape[:-1] + self.lanes.active.shape
        return value if value.shape == shape else np.broadcast_to(value, shape)

    def report(self, faulty: Mask | np.bool_, problem: str, kind: str = "undefined") -> None:
        """Tell of the active lanes among `faulty`, with the function's name and then `problem`."""
        if faulty.any() and (affected := self.lanes.active & faulty).any():
            self.lanes.report(affected, kind, f"{self.overload.name} {problem}")


def pure(*names: str) -> Callable[[_D], _D]:
    """Register a function of its `in` arguments alone."""
    return _registrar(PURE, names)


def contextual(*names: str) -> Callable[[_D], _D]:
    """Register a function that takes a `CallContext` first, because it uses memory or other lanes."""
    return _registrar(CONTEXTUAL, names)


def _registrar(register: dict[str, Definition], names: tuple[str, ...]) -> Callable[[_D], _D]:
    def add(function: _D) -> _D:
        register.update(dict.fromkeys(names, function))
        return function

    return add


def in_double(function: np.ufunc) -> Callable[..., Array]:
    """`function`, worked out in double precision and rounded once.

    NumPy's single-precision routines are off by a few units in the last place, by amounts that depend on the
    processor, and a page must print the same digits wherever it is built.
    """

    def rounded(*operands: Array) -> Array:
        result = np.empty(np.broadcast(*operands).shape, operands[0].dtype)
        function(*operands, out=result, dtype=np.float64)
        return result

    return rounded
