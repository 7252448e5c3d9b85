"""Image formats: what is left of a texel once it has been stored."""

import re
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.types import FLOAT, INT, UINT, Scalar
from refgen.glsl.run.values import Array, dtype_of

_ABSENT_CHANNELS = (0, 0, 0, 1)


class Format(NamedTuple):
    encoding: str  # "f", "unorm", "snorm", "i" or "ui"
    bits: tuple[int, ...]  # of each channel

    @property
    def scalar(self) -> Scalar:
        return {"i": INT, "ui": UINT}.get(self.encoding, FLOAT).scalar

    def stored(self, texels: Array) -> Array:
        """What a load would give after `texels`, whose first axis is the channel, were stored."""
        result = np.empty(texels.shape, dtype_of(self.scalar))
        for channel, absent in enumerate(_ABSENT_CHANNELS):
            present = channel < len(self.bits)
            result[channel] = self._narrow(texels[channel], self.bits[channel]) if present else absent
        return result

    def _narrow(self, value: Array, bits: int) -> Array:
        if bits == 32:
            return value
        signed = self.encoding in ("i", "snorm")
        largest = 2 ** (bits - signed) - 1
        if self.encoding in ("i", "ui"):
            return np.clip(value, -largest - 1 if signed else 0, largest)
        if self.encoding == "f":
            return value.astype(np.float16) if bits == 16 else _unsigned_float(value, bits - 5)
        steps: Array = np.clip(value, -1 if signed else 0, 1)
        steps[np.isnan(steps)] = 0
        steps *= largest
        np.rint(steps, out=steps)
        steps += 0  # clears the sign of -0.0
        steps /= largest
        return steps


def _unsigned_float(value: Array, fraction_bits: int) -> Array:
    """The nearest number with a half's exponent, no sign and fewer fraction bits."""
    finite = np.clip(value, 0, 2**16 - 2 ** (15 - fraction_bits))
    spacing = np.ldexp(1.0, np.maximum(np.frexp(finite)[1] - 1, -14) - fraction_bits)
    return np.where(value == np.inf, value, np.rint(finite / spacing) * spacing)


def _regular_formats() -> dict[str, Format]:
    suffixes = "32f 16f 16 8 16_snorm 8_snorm 32i 16i 8i 32ui 16ui 8ui"
    return {
        f"{channels}{bits}{suffix}": Format(suffix.lstrip("_") or "unorm", (int(bits),) * len(channels))
        for channels in ("rgba", "rg", "r")
        for bits, suffix in re.findall(r"(\d+)(\S*)", suffixes)
    }


# By layout qualifier
FORMATS = _regular_formats() | {
    "r11f_g11f_b10f": Format("f", (11, 11, 10)),
    "rgb10_a2": Format("unorm", (10, 10, 10, 2)),
    "rgb10_a2ui": Format("ui", (10, 10, 10, 2)),
}
