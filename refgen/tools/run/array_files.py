"""Arrays in .npy, .bin and .png files."""

import os
import warnings
from collections.abc import Callable, Mapping
from pathlib import Path
from tokenize import TokenError

import numpy as np
from PIL import Image, UnidentifiedImageError

from refgen.errors import RefgenError
from refgen.glsl.run.values import Array

BUFFER_SUFFIXES = (".npy", ".bin")
IMAGE_SUFFIXES = (".npy", ".png")
_NPY_HEADER = 128  # bytes, as NumPy writes it


def suffix_of(path: Path, allowed: tuple[str, ...]) -> str:
    if path.suffix.lower() not in allowed:
        raise RefgenError(f"{path}: the file's name must end in {' or '.join(allowed)}")
    return path.suffix.lower()


def read_array(
    path: Path, allowed: tuple[str, ...], reserve: Callable[[int], None], note: Callable[[str], None]
) -> Array:
    """`reserve` is told how many bytes the array will take, before it is read. A .bin file is uint8."""
    suffix = suffix_of(path, allowed)
    if suffix == ".png":
        return _read_png(path, reserve, note)
    reserve(path.stat().st_size - (_NPY_HEADER if suffix == ".npy" else 0))
    if suffix == ".bin":
        return np.fromfile(path, np.uint8)
    try:
        # Mapping checks the header against the file's size, and never unpickles.
        return np.array(np.lib.format.open_memmap(path, "r"), order="C")
    except (ValueError, OverflowError, SyntaxError, TokenError, TypeError) as error:
        raise RefgenError(f"{path}: this is not a whole .npy file of numbers: {error}") from None


def write_arrays(arrays: Mapping[Path, Array]) -> None:
    """No file is replaced until all have been written in full."""
    drafts = {path: path.resolve().with_name(f".{path.name}.{os.getpid()}.tmp") for path in arrays}
    try:
        for path, array in arrays.items():
            try:
                _write(drafts[path], path.suffix.lower(), array)
            except OSError as error:
                raise RefgenError(f"{path}: {error.strerror or error}") from None
        for path, draft in drafts.items():
            draft.replace(path.resolve())
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


def _write(path: Path, suffix: str, array: Array) -> None:
    with path.open("wb") as file:
        if suffix == ".png":
            Image.fromarray(array).save(file, "PNG")
        elif suffix == ".npy":
            np.save(file, array, allow_pickle=False)
        else:
            file.write(array.reshape(-1).view(np.uint8).data)


def _read_png(path: Path, reserve: Callable[[int], None], note: Callable[[str], None]) -> Array:
    with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
        try:
            picture = Image.open(file, formats=["PNG"])
            reserve(picture.width * picture.height * 4)
            if picture.mode != "I;16":
                if any(";16" in str(raw_mode) for *_, raw_mode in picture.tile):
                    note(f"{path} has 16 bits a channel, of which 8 are read: give a .npy to keep them all")
                return np.asarray(picture.convert("RGBA"))
            # Pillow would cut 16-bit grey down to 8 bits.
            return np.broadcast_to(np.asarray(picture)[..., None], (picture.height, picture.width, 3))
        except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
            cause = "" if isinstance(error, UnidentifiedImageError) else f": {error}"
            raise RefgenError(f"{path}: this cannot be read as a PNG file{cause}") from None
