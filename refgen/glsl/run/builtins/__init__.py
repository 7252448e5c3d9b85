"""The built-in functions in NumPy. The catalog names each family's modules, imported on first use."""

from collections.abc import Sequence
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeAlias, Union

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.catalog.types import Basic, Opaque
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run.builtins.registry import CONTEXTUAL, PURE, CallContext
from refgen.glsl.run.builtins.synchronization import scope_argument_count
from refgen.glsl.run.values import Array, Lanes, Memory, dtype_of

if TYPE_CHECKING:
    from refgen.glsl.run.builtins.resources import StorageImage, Texture
    from refgen.glsl.run.rays.scene import Scene

Argument: TypeAlias = Union[Array, Memory, "Texture", "StorageImage", "Scene", None]


def call(overload: Overload, args: Sequence[Argument], lanes: Lanes) -> tuple[Array | None, ...]:
    """The result of a call (None for `void`), then each `out` parameter.

    `args` has one item for each parameter, of that parameter's type, and None for an `out`. An atomic
    changes its `Memory` in place and returns only its result. No array in `args` is changed, apart from the
    words of a ray query or a hit object, but a result may be a view of one.
    """
    if reason := refusal(overload):
        raise NotEmulated(reason)
    if overload.implementation:
        return overload.implementation.call(args, lanes)
    inputs = [
        arg
        for arg, p in zip(args, overload.parameters, strict=True)
        if p.direction != "out" or isinstance(arg, Memory)
    ]
    with np.errstate(all="ignore"):  # GLSL has no floating-point traps
        if function := PURE.get(overload.name):
            result = function(*inputs)
        else:
            operands = inputs[: len(inputs) - scope_argument_count(overload)]
            result = CONTEXTUAL[overload.name](CallContext(overload, lanes), *operands)
    results = result if isinstance(result, tuple) else (result,)
    return _as_declared(overload, results) if overload.addition else results


def _as_declared(overload: Overload, results: tuple[Array | None, ...]) -> tuple[Array | None, ...]:
    """A count or an exponent is worked out as an int, but a sized overload may declare it otherwise."""
    types = [overload.returns, *(p.type for p in overload.parameters if p.direction == "out")]
    return tuple(
        result.astype(dtype_of(type.scalar), copy=False)
        if result is not None and isinstance(type, Basic)
        else result
        for result, type in zip(results, types, strict=False)
    )


def refusal(overload: Overload) -> str | None:
    """Why an overload cannot be run, or None if it can."""
    if overload.implementation:
        return overload.implementation.refusal
    name = overload.name
    if overload.needs:
        return f"{'this form of ' * overload.addition}{name} is not emulated: it needs {overload.needs}"
    first = overload.parameters[0].type if overload.parameters else None
    needs = _resource_needs(first) if isinstance(first, Opaque) else None
    _load(overload.emulation.modules)
    if name not in PURE and name not in CONTEXTUAL:
        needs = needs or overload.emulation.needs
        return f"{name} is not emulated" + (f": it needs {needs}" if needs else "")
    return needs and f"{name} on {first} is not emulated: it needs {needs}"


def _resource_needs(type: Opaque) -> str | None:
    if "multisampled" in type.flags and type.kind != "subpass":
        return "multisampling"
    return "64-bit texels" if type.scalar.bits == 64 else None


def is_pure(overload: Overload) -> bool:
    """Whether its results depend on the arguments of their own lane alone."""
    if overload.implementation:
        return overload.implementation.is_pure
    _load(overload.emulation.modules)
    return overload.name in PURE


@cache
def _load(modules: tuple[str, ...]) -> None:
    """Fill the registry. An import waits for another thread's, so no module is used before it is whole."""
    for module in modules:
        # A project's catalog may name a module that is not here. Its functions are then not emulated.
        if module.isidentifier() and find_spec(f"{__name__}.{module}"):
            import_module(f"{__name__}.{module}")
