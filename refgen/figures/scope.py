"""Getting a figure's values from the emulator."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from refgen.figures.fence import FenceLine
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator import evaluate
from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins.registry import PAST_EDGE
from refgen.glsl.run.values import Lanes, Mask, Value


class FigureScope:
    """The names that a figure has defined, and the lanes in which its expressions are run."""

    def __init__(
        self, catalog: Catalog, active: Mask | None = None, subgroup_size: int = 1, stage: str = "compute"
    ) -> None:
        active = np.ones(1, np.bool_) if active is None else active
        self.variables: dict[str, Value] = {}
        self.undefined = np.zeros_like(active)  # the lanes in which some result was
        self.faulty = np.zeros_like(active)  # the same, less those that only shuffled past the edge
        self._fault = ""
        self._catalog = catalog
        self._active, self._subgroup_size, self._stage = active, subgroup_size, stage

    def run(self, expression: str, line: FenceLine) -> Value:
        """The value of an expression on `line`, which may be undefined in some lanes."""
        lanes = Lanes(self._active, self._subgroup_size, self._stage, self._report)
        with blaming(line):
            return evaluate(expression, self.variables, lanes=lanes, catalog=self._catalog)

    def value(self, expression: str, line: FenceLine) -> Value:
        """Like `run`, for a figure that has no way to show an undefined result."""
        value = self.run(expression, line)
        if self._fault:
            raise line.error(self._fault)
        return value

    def _report(self, faulty: Mask, kind: str, message: str) -> None:
        self.undefined |= faulty
        if kind != PAST_EDGE:
            self.faulty |= faulty
        self._fault = message


@contextmanager
def blaming(line: FenceLine) -> Iterator[None]:
    """Report an error in GLSL on this line of the fence."""
    try:
        yield
    except GlslError as error:
        raise line.error(error.message) from error


def printed(value: Value, decimals: int = 3) -> str:
    """A scalar or a vector of numbers, in few characters."""
    components = ", ".join(
        f"{round(number, decimals) + 0:.10g}" if isinstance(number, float) else str(number).lower()
        for number in value.data.ravel().tolist()
    )
    return f"({components})" if value.type.shape else components
