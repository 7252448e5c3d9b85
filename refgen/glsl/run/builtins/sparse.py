"""Sparse look-ups. Each is its ordinary twin, and a second look-up in a map of the missing texels."""

from dataclasses import replace
from functools import partial

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.run.builtins import image, texture
from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, Definition, contextual
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.values import Array

_RESIDENT = 0  # the code of a look-up that found all its texels
_TWINS: dict[str, Definition] = {
    "sparseTexelFetchARB": texture.fetch,
    "sparseTexelFetchOffsetARB": texture.fetch_offset,
    "sparseImageLoadARB": image.load,
}
for _end in ("", "Offset", "Offsets"):
    _TWINS[f"sparseTextureGather{_end}ARB"] = partial(texture.gather, _end)
for _first, _last in (("", ""), ("Lod", ""), ("Grad", ""), ("", "Clamp"), ("Grad", "Clamp")):
    for _suffixes in ((_first, "", _last), (_first, "Offset", _last)):
        _TWINS[f"sparseTexture{''.join(_suffixes)}ARB"] = partial(texture.look_up, _suffixes)


def look_up(
    twin: Definition, call: CallContext, resource: Texture | StorageImage, *more: Array
) -> tuple[Array, Array]:
    texel = np.asarray(twin(call, resource, *more))
    is_comparison = any(each.direction == "out" and each.type == FLOAT for each in call.overload.parameters)
    texel = texel[0] if is_comparison else texel
    if resource.missing is None:
        return np.full(1, _RESIDENT, np.int32), texel
    # The first look-up has told of any fault, and of the access.
    quiet = CallContext(call.overload, replace(call.lanes, report=lambda *fault: None, on_texels=None))
    missed = np.asarray(twin(quiet, _map_of_missing(call, resource), *more))
    is_missing = missed[0] != 0 if is_comparison else missed.any(0)
    return np.asarray(_RESIDENT + is_missing, np.int32), texel


def _map_of_missing(call: CallContext, resource: Texture | StorageImage) -> Texture | StorageImage:
    """One in which a look-up gives zeros unless a missing texel has some weight."""
    assert resource.missing is not None
    if isinstance(resource, StorageImage):
        return StorageImage(resource.missing[..., None].repeat(4, -1).astype(np.float32), "")
    missing, resident = (np.inf, -np.inf) if target_of(call.resource).shadow else (1, 0)
    levels = [
        np.where(level, missing, resident)[..., None].repeat(4, -1).astype(np.float32)
        for level in resource.missing
    ]
    return Texture(levels, "linear" if resource.blends else "nearest", resource.wrap, "<=")


@contextual("sparseTexelsResidentARB")
def is_resident(call: CallContext, code: Array) -> Array:
    return np.asarray(code == _RESIDENT)


CONTEXTUAL.update({name: partial(look_up, twin) for name, twin in _TWINS.items()})
