"""How much memory an invocation may hold at once, so that batches can be sized to fit."""

from math import prod

from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.errors import LimitExceeded
from refgen.glsl.limits import MAX_PRIVATE_SCALARS, MAX_VALUE_SCALARS
from refgen.glsl.run.data import scalar_count


class Footprint:
    """Everything is counted in scalars."""

    def __init__(self) -> None:
        self._private = self._all = 0
        self._depth = self._deepest = 0  # of expressions, each level of which may hold a value
        self._widest = 1  # of those values that are no array or struct

    @property
    def per_invocation(self) -> int:
        return self._private + self._deepest * self._widest

    def reserve(self, type: Type, line: int, *, shared_by_all: bool) -> None:
        """Count a variable, or a temporary array or struct."""
        count = scalar_count(type)
        if count > MAX_VALUE_SCALARS:
            limit = f"the limit of {MAX_VALUE_SCALARS:,} scalars in a value outside a buffer"
            raise LimitExceeded(f"{type} is larger than {limit}", line)
        self._private += 0 if shared_by_all else count
        self._all += count
        if self._all > MAX_PRIVATE_SCALARS:
            limit = f"the limit of {MAX_PRIVATE_SCALARS:,} scalars"
            raise LimitExceeded(f"the variables together pass {limit}", line)

    def descend(self) -> None:
        """Enter an expression."""
        self._depth += 1
        self._deepest = max(self._deepest, self._depth)

    def ascend(self, result: Type) -> None:
        """Leave an expression that gave a value of this type."""
        self._depth -= 1
        if type(result) is Basic:
            self._widest = max(self._widest, prod(result.shape))
