"""A library's functions as Python callables."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.catalog.types import Basic
from refgen.glsl.check.context import Context
from refgen.glsl.check.overloads import ambiguous, best, fitting, no_match
from refgen.glsl.emulator import Options
from refgen.glsl.emulator.neighbours import QUAD_SIZE, neighbours_of
from refgen.glsl.emulator.python import require_held, value_of, warning_lanes
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_SUBGROUP_SIZE
from refgen.glsl.run import builtins
from refgen.glsl.run.data import Data, each_leaf, widened
from refgen.glsl.run.values import Array, Value, dtype_of
from refgen.spelling import did_you_mean

_SUBGROUP_SIZE = Options().subgroup_size


class Library:
    """Its attributes are the functions of a GLSL file."""

    def __init__(self, catalog: Catalog) -> None:
        vars(self).update({name: PythonFunction(name, catalog) for name in catalog.library.functions})

    def __getattr__(self, name: str) -> "PythonFunction":
        raise AttributeError(f"the library has no function {name}{did_you_mean(name, vars(self))}")


class _Inputs(NamedTuple):
    """An overload as Python sees it: its `out` parameters are results, not arguments."""

    name: str
    parameters: tuple[OverloadParameter, ...]
    overload: Overload


class PythonFunction:
    """With `out` or `inout` parameters it returns a tuple: any result, then each of them."""

    def __init__(self, name: str, catalog: Catalog) -> None:
        self._name, self._catalog = name, catalog

    def __repr__(self) -> str:
        return f"<GLSL {'; '.join(map(str, self._catalog.library.functions[self._name]))}>"

    def __call__(self, *arguments: ArrayLike) -> Any:
        values = [value_of(f"argument {n}", each, self._catalog) for n, each in enumerate(arguments, 1)]
        return each_leaf(lambda leaf: leaf[..., 0][()], self._run(arguments, values, 1, _SUBGROUP_SIZE))

    def map(self, *arguments: ArrayLike, subgroup_size: int = _SUBGROUP_SIZE) -> Any:
        """Call it for many samples. The first axis of each argument, and of the result, is the sample.

        A plain number or a string of GLSL stands for every sample. Consecutive samples make up the quads and
        subgroups of a function that needs them.
        """
        if not 1 <= subgroup_size <= MAX_SUBGROUP_SIZE or subgroup_size.bit_count() != 1:
            raise GlslError(f"the subgroup size must be a power of two from 1 to {MAX_SUBGROUP_SIZE}")
        values = [
            value_of(f"argument {n}", each, self._catalog, sampled=True)
            for n, each in enumerate(arguments, 1)
        ]
        counts = {value.data.shape[-1] for value in values} - {1} or {1}
        if len(counts) > 1:
            raise GlslError(f"the arguments have {' and '.join(map(str, sorted(counts)))} samples")
        results = self._run(arguments, values, counts.pop(), subgroup_size)
        return each_leaf(lambda leaf: np.moveaxis(leaf, -1, 0), results)

    def _run(
        self, given: Sequence[ArrayLike], values: Sequence[Value], count: int, subgroup_size: int
    ) -> Data:
        overload = self._resolved(values)
        neighbours = neighbours_of([overload])
        subgroup_size = subgroup_size if neighbours.subgroup else 1
        group = max(subgroup_size, QUAD_SIZE if neighbours.quad else 1)
        width = count + -count % group
        # The last subgroup is filled with inactive lanes. A single sample stands for its whole quad.
        active = np.arange(width) < (QUAD_SIZE if neighbours.quad and count == 1 else count)
        inputs = iter(zip(given, values, strict=True))
        args = [
            None if parameter.direction == "out" else _padded(_converted(*next(inputs), parameter), width)
            for parameter in overload.parameters
        ]
        with warning_lanes(active, subgroup_size, neighbours.stage, stacklevel=3) as lanes:
            outputs = [
                widened(each, width) for each in builtins.call(overload, args, lanes) if each is not None
            ]
        results = [each_leaf(lambda leaf: leaf[..., :count], each) for each in outputs]
        return results[0] if len(results) == 1 else tuple(results)

    def _resolved(self, values: Sequence[Value]) -> Overload:
        types, context = [value.type for value in values], Context(self._catalog)
        candidates = [
            _Inputs(self._name, _input_parameters(overload), overload)
            for overload in self._catalog.library.functions[self._name]
        ]
        match best(fitting(candidates, types, context), types):
            case []:
                raise no_match(candidates, types, context, 0)
            case [only]:
                return only.overload
            case several:
                raise ambiguous(several, types, 0)


def _input_parameters(overload: Overload) -> tuple[OverloadParameter, ...]:
    return tuple(
        OverloadParameter(each.type, each.name) for each in overload.parameters if each.direction != "out"
    )


def _padded(data: Array, width: int) -> Array:
    """With its last sample repeated."""
    return data if data.shape[-1] in (1, width) else data.take(np.arange(width), axis=-1, mode="clip")


def _converted(given: ArrayLike, value: Value, parameter: OverloadParameter) -> Array:
    """Python's floats go to a double whole, not by way of the float that `value` holds."""
    assert isinstance(parameter.type, Basic)
    require_held(parameter.name, given, parameter.type)
    dtype = dtype_of(parameter.type.scalar)
    if isinstance(given, str) or dtype != np.float64:
        return value.data.astype(dtype)
    exact = np.asarray(given, dtype)
    return np.moveaxis(exact, 0, -1) if exact.ndim == value.data.ndim else exact[..., None]
