"""The built-in functions in NumPy, a module for each family. A family is imported when it is first needed."""

import re
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, TypeAlias, Union

import numpy as np

from refgen.glsl.catalog.entries import Overload
from refgen.glsl.errors import NotEmulated
from refgen.glsl.run.builtins.registry import CONTEXTUAL, PURE, Call
from refgen.glsl.run.values import Array, Lanes, Memory

if TYPE_CHECKING:
    from refgen.glsl.run.builtins.resources import Image, Texture

Argument: TypeAlias = Union[Array, Memory, "Texture", "Image", None]

# The families that use memory or other lanes, by how their names start.
_CONTEXTUAL_FAMILIES = {
    "barriers": r"\w*[bB]arrier",
    "atomic": r"atomic",
    "image": r"image",
    "texture": r"texture|texel|shadow",
    "derivatives": r"dFd|fwidth",
    "ballot": r"subgroup(Elect|All|Any|Ballot|Inverse)|(all|any)Invocation",
    "shuffle": r"subgroup(Broadcast|Shuffle|Quad|\w*Rotate)",
    "reduction": r"subgroup",
}
# The most used come first, since a name is sought in one after another.
_PURE_FAMILIES = (
    "common", "geometric", "trigonometry", "exponential",
    "integer", "relational", "packing", "matrix", "noise",
)  # fmt: skip

_LEFT_OUT = {
    r"(Emit|End)": "it needs a geometry stage",
    r"interpolateAt": "it needs a rasteriser",
    r"(texture|image)Samples": "it needs multisampling",
    r"subpassLoad": "it needs a render pass",
    r"ftransform": "it needs the fixed-function pipeline",
}


def call(overload: Overload, args: Sequence[Argument], lanes: Lanes) -> tuple[Array | None, ...]:
    """The result of a call (None for `void`), then each `out` parameter.

    `args` has one item for each parameter, of that parameter's type, and None for an `out`. An atomic
    changes its `Memory` in place and returns only its result. No array in `args` is changed, but a result may
    be a view of one.
    """
    if reason := refusal(overload):
        raise NotEmulated(reason)
    inputs = [arg for arg, p in zip(args, overload.parameters, strict=True) if p.direction != "out"]
    with np.errstate(all="ignore"):  # GLSL has no floating-point traps
        if function := PURE.get(overload.name):
            result = function(*inputs)
        else:
            result = CONTEXTUAL[overload.name](Call(overload, lanes), *inputs)
    return result if isinstance(result, tuple) else (result,)


def refusal(overload: Overload) -> str | None:
    """Why an overload cannot be run, or None if it can."""
    name = overload.name
    if not _load(name):
        reason = next((why for start, why in _LEFT_OUT.items() if re.match(start, name)), None)
        return f"{name} is not emulated" + (f": {reason}" if reason else "")
    if name in CONTEXTUAL and overload.parameters and "MS" in (kind := str(overload.parameters[0].type)):
        return f"{name} on {kind} is not emulated: it needs multisampling"
    return None


def is_pure(name: str) -> bool:
    """Whether a function's results depend on the arguments of their own lane alone."""
    return _load(name) and name in PURE


def _load(name: str) -> bool:
    """Import the family that defines `name`, and tell whether there is one."""
    if name in PURE or name in CONTEXTUAL:
        return True
    families = [family for family, start in _CONTEXTUAL_FAMILIES.items() if re.match(start, name)]
    for family in families or _PURE_FAMILIES:
        import_module(f"{__name__}.{family}")
        if name in PURE or name in CONTEXTUAL:
            return True
    return False
