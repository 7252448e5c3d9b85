"""A library's functions as Python callables."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.entries import Overload, OverloadParameter
from refgen.glsl.check.context import Context
from refgen.glsl.check.overloads import ambiguous, best, fitting, no_match
from refgen.glsl.emulator import Options
from refgen.glsl.emulator.neighbours import QUAD_SIZE, neighbours_of
from refgen.glsl.emulator.python import warning_lanes
from refgen.glsl.errors import GlslError
from refgen.glsl.library.arguments import Argument, read_argument
from refgen.glsl.limits import MAX_SUBGROUP_SIZE
from refgen.glsl.run import builtins
from refgen.glsl.run.data import Data, each_leaf, leaves, widened
from refgen.glsl.run.values import Array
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

    def __call__(self, *arguments: Any) -> Any:
        results = self._run(self._read(arguments, sampled=False), 1, _SUBGROUP_SIZE)
        return each_leaf(lambda leaf: leaf[..., 0][()], results)

    def map(self, *arguments: Any, subgroup_size: int = _SUBGROUP_SIZE) -> Any:
        """Call it for many samples. The first axis of each argument, and of the result, is the sample.

        A plain number or a string of GLSL stands for every sample. Consecutive samples make up the quads and
        subgroups of a function that needs them.
        """
        if not 1 <= subgroup_size <= MAX_SUBGROUP_SIZE or subgroup_size.bit_count() != 1:
            raise GlslError(f"the subgroup size must be a power of two from 1 to {MAX_SUBGROUP_SIZE}")
        values = self._read(arguments, sampled=True)
        counts = {leaf.shape[-1] for value in values for leaf in leaves(value.data)} - {1} or {1}
        if len(counts) > 1:
            raise GlslError(f"the arguments have {' and '.join(map(str, sorted(counts)))} samples")
        return each_leaf(
            lambda leaf: np.moveaxis(leaf, -1, 0), self._run(values, counts.pop(), subgroup_size)
        )

    def _read(self, arguments: Sequence[Any], *, sampled: bool) -> list[Argument]:
        overloads = map(_input_parameters, self._catalog.library.functions[self._name])
        fitting = [parameters for parameters in overloads if len(parameters) == len(arguments)]
        return [
            read_argument(
                f"argument {at + 1}",
                given,
                [each[at].type for each in fitting],
                self._catalog,
                sampled=sampled,
            )
            for at, given in enumerate(arguments)
        ]

    def _run(self, values: Sequence[Argument], count: int, subgroup_size: int) -> Data:
        overload = self._resolved(values)
        neighbours = neighbours_of([overload])
        subgroup_size = subgroup_size if neighbours.subgroup else 1
        group = max(subgroup_size, QUAD_SIZE if neighbours.quad else 1)
        width = count + -count % group
        # The last subgroup is filled with inactive lanes. A single sample stands for its whole quad.
        active = np.arange(width) < (QUAD_SIZE if neighbours.quad and count == 1 else count)
        inputs = iter(values)
        args: list[Any] = [
            None
            if parameter.direction == "out"
            else each_leaf(
                partial(_padded, width=width), next(inputs).converted(parameter.name, parameter.type)
            )
            for parameter in overload.parameters
        ]
        with warning_lanes(active, subgroup_size, neighbours.stage, stacklevel=3) as lanes:
            outputs = [
                widened(each, width) for each in builtins.call(overload, args, lanes) if each is not None
            ]
        results = [each_leaf(lambda leaf: leaf[..., :count], each) for each in outputs]
        return results[0] if len(results) == 1 else tuple(results)

    def _resolved(self, values: Sequence[Argument]) -> Overload:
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
                # GLSL would call the overload that has no `out` parameter besides.
                if (
                    len(plain := [each for each in several if len(each.overload.parameters) == len(types)])
                    == 1
                ):
                    return plain[0].overload
                raise ambiguous(several, types, 0)


def _input_parameters(overload: Overload) -> tuple[OverloadParameter, ...]:
    return tuple(
        OverloadParameter(each.type, each.name) for each in overload.parameters if each.direction != "out"
    )


def _padded(data: Array, width: int) -> Array:
    """With its last sample repeated."""
    return data if data.shape[-1] in (1, width) else data.take(np.arange(width), axis=-1, mode="clip")
