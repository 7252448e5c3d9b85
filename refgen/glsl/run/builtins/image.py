"""Image loads, stores and atomics. Outside the image, a load gives zero and a store does nothing."""

from dataclasses import replace
from functools import partial

import numpy as np

from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins import atomic
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.builtins.registry import CONTEXTUAL, CallContext, contextual
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.builtins.targets import locate, target_of
from refgen.glsl.run.values import Array, Mask, Memory

_WHOLE_TEXEL = np.dtype("V16")  # moving four channels as one item is much the quickest
_TEXELS_IN_CACHE = 2**14  # separating their channels reads them four times


def _extent(image: StorageImage) -> Array:
    return np.array(image.texels.shape[2::-1], np.int32)[:, None]


def _locate(call: CallContext, image: StorageImage, position: Array) -> tuple[Array, Mask]:
    bounds = target_of(call.resource).bounds(_extent(image))
    index, inside = locate(position, bounds)
    size = "x".join(map(str, bounds[:, 0]))
    call.report(~inside, f"is outside the image, whose size is {size}", "out-of-bounds")
    return index, inside


def _locate_writes(call: CallContext, image: StorageImage, position: Array) -> tuple[Array, Mask]:
    index, inside = _locate(call, image, position)
    if image.missing is not None:
        inside = inside & ~image.missing.take(index)
    return call.spread(index), inside & call.lanes.active


@contextual("imageSize")
def size(call: CallContext, image: StorageImage) -> Array:
    return target_of(call.resource).size(_extent(image))


@contextual("imageLoad")
def load(call: CallContext, image: StorageImage, position: Array) -> Array:
    index, inside = _locate(call, image, position)
    if call.lanes.on_texels:
        call.lanes.on_texels(call.spread(index), inside & call.lanes.active, None)
    texels = np.empty((4, len(index)), image.texels.dtype)
    for start in range(0, len(index), _TEXELS_IN_CACHE):
        part = slice(start, start + _TEXELS_IN_CACHE)
        texels[:, part] = image.texels.reshape(-1, 4).take(index[part], axis=0).T
    return texels if inside.all() else np.where(inside, texels, 0)


@contextual("imageStore")
def store(call: CallContext, image: StorageImage, position: Array, data: Array) -> None:
    index, writing = _locate_writes(call, image, position)
    if image.on_store:
        image.on_store(index, writing)
    data = call.spread(FORMATS[image.format].stored(data) if image.format else data)
    if call.lanes.on_texels:
        call.lanes.on_texels(index, writing, data)
    texels = np.stack(list(data), axis=-1).view(_WHOLE_TEXEL)[:, 0]
    if not writing.all():
        index, texels = index[writing], texels[writing]
    image.texels.reshape(-1).view(_WHOLE_TEXEL).put(index, texels)


def update(
    operation: atomic.Operation, call: CallContext, image: StorageImage, position: Array, *operands: Array
) -> Array:
    _require_atomic_format(call, image)
    index, writing = _locate_writes(call, image, position)
    if image.on_atomic:
        image.on_atomic(index, writing)
    if call.lanes.on_texels:
        call.lanes.on_texels(index, writing, None)
    writers = CallContext(call.overload, replace(call.lanes, active=writing))
    return atomic.update(operation, writers, Memory(image.texels.reshape(-1, 4)[:, 0], index), *operands)


@contextual("imageAtomicLoad")
def atomic_load(call: CallContext, image: StorageImage, position: Array) -> Array:
    _require_atomic_format(call, image)
    return np.asarray(load(call, image, position)[0])


@contextual("imageAtomicStore")
def atomic_store(call: CallContext, image: StorageImage, position: Array, data: Array) -> None:
    update(atomic.OPERATIONS["Exchange"], call, image, position, data)


def _require_atomic_format(call: CallContext, image: StorageImage) -> None:
    if not image.format or FORMATS[image.format].bits != (32,):
        raise GlslError(f"{call.overload.name} needs an image whose format is r32i, r32ui or r32f")


for _name, _operation in atomic.OPERATIONS.items():
    CONTEXTUAL[f"imageAtomic{_name}"] = partial(update, _operation)
