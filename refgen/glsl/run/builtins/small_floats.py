"""Bit casts, packing and saturated conversion of bfloat16 and the floats of 8 bits or fewer."""

from itertools import product

import numpy as np

from refgen.glsl.catalog.types import Basic, Type
from refgen.glsl.run.builtins.registry import CallContext, contextual
from refgen.glsl.run.encodings import decoded, encoded, largest
from refgen.glsl.run.values import Array, dtype_of, unsigned

_BIT_CASTS = [
    name
    for type, (to, of) in product(
        ("BFloat16", "Floate5m2", "Floate4m3", "Floatue8m0", "Floatmxint8"),
        (("Int", "int"), ("Uint", "uint")),
    )
    for name in (f"{type.lower()}BitsTo{to}EXT", f"{of}BitsTo{type}EXT")
]
_FORMATS = ("fe2m1", "fe2m3", "fe3m2")
_PACKINGS = ["2xfe2m1", *(f"{count}x{format}" for count, format in product((4, 8, 16), _FORMATS))]


def _basic(type: Type) -> Basic:
    assert isinstance(type, Basic)
    return type


@contextual(*_BIT_CASTS)
def bit_cast(call: CallContext, value: Array) -> Array:
    return value.view(dtype_of(_basic(call.overload.returns).scalar))


@contextual("saturatedConvertEXT")
def saturated_convert(call: CallContext, value: Array) -> tuple[None, Array]:
    target, source = (_basic(type).scalar for type in call.overload.parameter_types)
    limit = largest(target)
    return None, encoded(target, np.clip(decoded(source, value), -limit, limit))


@contextual(*(f"bitcastExtract{format}EXT" for format in _FORMATS))
def extract(call: CallContext, value: Array, offset: Array) -> Array:
    scalar = _basic(call.overload.returns).scalar
    field = (value >> offset) & (2**scalar.bits - 1)
    return np.asarray(field, np.uint8).view(dtype_of(scalar))


@contextual(*(f"{verb}Float{packing}EXT" for verb, packing in product(("pack", "unpack"), _PACKINGS)))
def regroup(call: CallContext, value: Array) -> Array:
    """The same string of bits, lowest first, cut into components of another width."""
    source, target = _basic(call.overload.parameters[0].type), _basic(call.overload.returns)
    words = np.atleast_2d(unsigned(value)).astype(np.uint32)
    bits = words[:, None] >> np.arange(source.scalar.bits, dtype=np.uint32)[:, None] & 1
    fields = bits.reshape(*target.shape, target.scalar.bits, -1)
    joined = (fields << np.arange(target.scalar.bits, dtype=np.uint32)[:, None]).sum(axis=-2)
    dtype = np.dtype(dtype_of(target.scalar))
    return np.asarray(joined.astype(f"u{dtype.itemsize}").view(dtype))
