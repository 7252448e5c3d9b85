"""Differences between the pixels of a 2x2 quad."""

from collections.abc import Callable
from functools import partial

import numpy as np

from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, contextual
from refgen.glsl.run.values import Array

_ROW, _COLUMN = -2, -1  # the axes of a quad, after `_difference` has split the lanes


def _difference(axis: int, p: Array, *, coarse: bool) -> Array:
    if p.shape[-1] == 1:
        return np.subtract(p, p)
    quads = p.reshape(*p.shape[:-1], -1, 2, 2)
    change = np.diff(quads, axis=axis)
    # A coarse derivative is that of the quad's first pixel, for all four.
    return np.broadcast_to(change[..., :1, :1] if coarse else change, quads.shape).reshape(p.shape)


along_x = partial(_difference, _COLUMN)
along_y = partial(_difference, _ROW)


def width(p: Array, *, coarse: bool) -> Array:
    return np.add(np.abs(along_x(p, coarse=coarse)), np.abs(along_y(p, coarse=coarse)))


def require_whole_quads(call: CallContext) -> None:
    active = call.lanes.active
    if not active.all():
        broken = ~active.reshape(-1, 4).all(axis=1)
        call.report(broken.repeat(4), "needs derivatives, but only part of the 2x2 quad calls it")


def derivative(difference: Callable[..., Array], coarse: bool, call: CallContext, p: Array) -> Array:
    require_whole_quads(call)
    return difference(p, coarse=coarse)


@contextual("helperInvocationEXT")
def is_helper(call: CallContext) -> Array:
    return np.zeros(1, bool) if call.lanes.helpers is None else call.lanes.helpers


# The plain names may be either kind. Like Mesa's llvmpipe, we make them fine.
for _name, _function in (("dFdx", along_x), ("dFdy", along_y), ("fwidth", width)):
    for _kind in ("", "Fine", "Coarse"):
        CONTEXTUAL[_name + _kind] = partial(derivative, _function, _kind == "Coarse")
