"""Between an array as people store a picture, and the texels that a shader sees."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from refgen.errors import RefgenError
from refgen.glsl.run.builtins.formats import FORMATS
from refgen.glsl.run.builtins.targets import target_of
from refgen.glsl.run.program import Item
from refgen.glsl.run.values import Array

_ROWS_AT_ONCE = 2**16
_AXES = ("depth or layers", "height", "width")


class ArrayForm(NamedTuple):
    """How an array held a picture, so that it can be saved in the same way."""

    shape: tuple[int, ...]
    dtype: np.dtype[np.generic]


def axis_count(item: Item) -> int:
    return len(target_of(item.type).bounds(np.ones(3, int)))


def texels_from(
    array: Array, item: Item, source: str, blank: Callable[[tuple[int, int, int]], Array]
) -> Array:
    axes = axis_count(item)
    channels = array.shape[-1] if array.ndim == axes + 1 else 1
    if array.ndim not in (axes, axes + 1) or channels > 4 or not array.size or array.dtype.kind not in "biuf":
        shape = ", ".join(_AXES[-axes:])
        raise RefgenError(
            f"{source}: {item.name} is {item.type}, so it needs numbers in the shape ({shape}) or "
            f"({shape}, 1 to 4 channels), not {array.dtype} in the shape {array.shape}"
        )
    depth, height, width = (1, 1, *array.shape[:axes])[-3:]
    texels = blank((width, height, depth))
    texels[..., 3] = 1
    given = texels[..., :channels]
    with np.errstate(all="ignore"):
        given[...] = array.reshape(given.shape)
    if full_scale := _full_scale(array.dtype, texels):
        given /= full_scale
    elif texels.dtype.kind != "f" and not np.array_equal(given, array.reshape(given.shape)):
        raise RefgenError(
            f"{source}: {item.name} is {item.type}, but the file has values that {texels.dtype} lacks"
        )
    return texels


def overflows(array: Array, item: Item) -> bool:
    """Whether a finite number is beyond the floats that the image holds."""
    format = FORMATS.get(item.format)
    if array.dtype.kind != "f" or (format and format.encoding != "f"):
        return False
    largest = np.finfo(np.float16 if format and max(format.bits) <= 16 else np.float32).max
    return bool((np.isfinite(array) & (np.abs(array) > largest)).any())


def exceeds_format(texels: Array, item: Item) -> bool:
    """Whether a format of whole or normalized numbers is too narrow for some of the texels."""
    format = FORMATS.get(item.format)
    if not format or format.encoding == "f":
        return False
    is_signed = format.encoding in ("i", "snorm")
    for channel, bits in enumerate(format.bits):
        largest = 1 if "norm" in format.encoding else 2 ** (bits - is_signed) - 1
        least = 0 if not is_signed else -1 if format.encoding == "snorm" else -largest - 1
        if texels[..., channel].max() > largest or texels[..., channel].min() < least:
            return True
    return False


def natural_form(texels: Array, item: Item) -> ArrayForm:
    channels = len(FORMATS[item.format].bits) if item.format else 4
    size = texels.shape[3 - axis_count(item) : 3]
    return ArrayForm((*size, channels) if channels > 1 else size, texels.dtype)


def png_form(texels: Array, item: Item) -> ArrayForm:
    """Grey for one channel, else RGBA. Layers follow one another downward."""
    depth, height, width, _ = texels.shape
    is_grey = bool(item.format) and len(FORMATS[item.format].bits) == 1
    return ArrayForm((depth * height, width, *[4] * (not is_grey)), np.dtype(np.uint8))


def array_from(texels: Array, form: ArrayForm) -> tuple[Array, bool]:
    """The texels in that form, and whether any had to be clamped to fit."""
    rows = texels.reshape(-1, 4)
    array = np.empty(form.shape, form.dtype)
    stored = array.reshape(len(rows), -1)
    clamped = False
    for start in range(0, len(rows), _ROWS_AT_ONCE):
        part = rows[start : start + _ROWS_AT_ONCE, : stored.shape[1]]
        with np.errstate(all="ignore"):
            if array.dtype.kind in "iu":
                exact = np.rint(part * np.float64(_full_scale(array.dtype, texels) or 1))
                part = np.nan_to_num(exact).clip(np.iinfo(array.dtype).min, np.iinfo(array.dtype).max)
                clamped |= not np.array_equal(part, exact)
            elif array.dtype.kind == "b":
                clamped |= not np.isin(part, (0, 1)).all()
            elif array.dtype.itemsize < part.dtype.itemsize:
                largest = np.finfo(array.dtype).max
                is_beyond = np.isfinite(part) & (np.abs(part) > largest)
                clamped |= bool(is_beyond.any())
                part = np.where(is_beyond, np.copysign(largest, part), part)
            stored[start : start + _ROWS_AT_ONCE] = part
    return array, clamped


def _full_scale(dtype: np.dtype[np.generic], texels: Array) -> int | None:
    """The 8-bit or 16-bit integer that stands for 1.0."""
    is_normalized = texels.dtype.kind == "f" and dtype.kind in "iu" and dtype.itemsize <= 2
    return 2 ** (8 * dtype.itemsize - (dtype.kind == "i")) - 1 if is_normalized else None
