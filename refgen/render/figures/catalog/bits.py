"""The bit layouts."""

from collections.abc import Iterator

from refgen.render.figures.bits import Field, Layout, Word

# For each layout: a vector to pack, a word to unpack, and what a field holds
_PACKED = {
    "Unorm2x16": ("vec2(0.25, 1.0)", "0xFFFF4000u", "0 to 65535 for 0.0 to 1.0"),
    "Snorm2x16": ("vec2(0.25, -1.0)", "0x80012000u", "−32767 to 32767 for −1.0 to 1.0"),
    "Unorm4x8": ("vec4(1.0, 0.6, 0.2, 0.0)", "0x003399FFu", "0 to 255 for 0.0 to 1.0"),
    "Snorm4x8": ("vec4(1.0, 0.25, 0.0, -1.0)", "0x8100207Fu", "−127 to 127 for −1.0 to 1.0"),
    "Half2x16": ("vec2(1.5, -2.0)", "0xC0003E00u", "a sign, 5 bits of exponent and 10 of fraction"),
}


def _components(layout: str, vector: str) -> tuple[Field, ...]:
    count, width = (2, 16) if layout.endswith("2x16") else (4, 8)
    word = "int(word)" if layout.startswith("S") else "word"
    fields = []
    for number, name in enumerate("xyzw"[:count]):
        lowest, component = number * width, f"{name} = {{{vector}.{name}}}"
        if layout.startswith("Half"):
            fields += [Field(lowest, 10, number, (component,)), Field(lowest + 10, 5, number)]
            fields.append(Field(lowest + 15, 1, number))
        else:
            stored = f"{{bitfieldExtract({word}, {lowest}, {width})}}"
            fields.append(Field(lowest, width, number, (component, stored)))
    return tuple(fields)


def _packing() -> Iterator[tuple[str, Layout]]:
    for layout, (vector, word, meaning) in _PACKED.items():
        caption = f"The first component has the lowest bits. Each field holds {meaning}."
        pack, unpack = f"pack{layout}", f"unpack{layout}"
        yield pack, Layout((f"v = {vector}",), (Word(f"{pack}(v)", _components(layout, "v")),), caption)
        fields = _components(layout, f"{unpack}(p)")
        yield unpack, Layout((f"p = {word}",), (Word("p", fields),), caption, f"{unpack}(p)")


def _floating(exponent_bits: int, fraction: str) -> tuple[Field, ...]:
    """The fields of a word that starts with a floating-point number's sign."""
    lowest, bias = 31 - exponent_bits, 2 ** (exponent_bits - 1) - 1
    exponent = f"{{bitfieldExtract(uint(word), {lowest}, {exponent_bits})}} − {bias}"
    return (
        Field(31, 1, 0, ("±",)),
        Field(lowest, exponent_bits, 1, ("exponent", exponent)),
        Field(0, lowest, 2, (fraction,)),
    )


def _bit_casts() -> Iterator[tuple[str, Layout]]:
    fields = _floating(8, "fraction")
    caption = "The bits do not change. Here they mean −1.625 × 2²; the leading 1 is not stored."
    for name in ("floatBitsToInt", "floatBitsToUint"):
        yield name, Layout(("x = -6.5",), (Word(f"{name}(x)", fields),), caption)
    for name, word in (("intBitsToFloat", "0xC0D00000"), ("uintBitsToFloat", "0xC0D00000u")):
        yield name, Layout((f"bits = {word}",), (Word("bits", fields),), caption, f"{name}(bits)")
    high, low = _floating(11, "fraction, high bits"), (Field(0, 32, 2, ("fraction, low bits",)),)
    caption = "The second component has the sign, the exponent and the top of the fraction."
    words = Word("v.y", high), Word("v.x", low)
    inputs = ("v = uvec2(0x9999999Au, 0x3FB99999u)",)
    yield "packDouble2x32", Layout(inputs, words, caption, "packDouble2x32(v)")
    yield "unpackDouble2x32", Layout(("v = unpackDouble2x32(0.1lf)",), words, caption)


_VALUE = "value = 0x00B4D2C8u"
_BYTES = tuple(Field(8 * byte, 8, byte) for byte in range(4))

LAYOUTS = [
    *_packing(),
    *_bit_casts(),
    (
        "bitfieldExtract",
        Layout(
            (_VALUE,),
            (
                Word("value", (Field(8, 8, 0),)),
                Word("bitfieldExtract(value, 8, 8)", (Field(0, 8, 0), Field(8, 24, 2, ("zeros",)))),
                Word(
                    "bitfieldExtract(int(value), 8, 8)",
                    (Field(0, 8, 0), Field(8, 24, 1, ("copies of bit 7",))),
                ),
            ),
            "The field moves down to bit 0. Above it, a uint gets zeros, and an int the field's top bit.",
        ),
    ),
    (
        "bitfieldInsert",
        Layout(
            ("base = 0xFFFF0000u", "insert = 0x00000E5Au"),
            (
                Word("base", (Field(0, 12, 0), Field(20, 12, 0))),
                Word("insert", (Field(0, 8, 1),)),
                Word(
                    "bitfieldInsert(base, insert, 12, 8)",
                    (Field(0, 12, 0), Field(12, 8, 1), Field(20, 12, 0)),
                ),
            ),
            "The lowest 8 bits of insert replace bits 12 to 19 of base. The rest of insert is ignored.",
        ),
    ),
    (
        "bitfieldReverse",
        Layout(
            (_VALUE,),
            (
                Word("value", _BYTES),
                Word("bitfieldReverse(value)", tuple(Field(24 - 8 * byte, 8, byte) for byte in range(4))),
            ),
            "Bit 0 changes places with bit 31, bit 1 with bit 30, and so on.",
        ),
    ),
    (
        "bitCount",
        Layout(
            ("value = 0x00F01C02u",),
            (Word("value", (Field(1, 1, 0), Field(10, 3, 0), Field(20, 4, 0))),),
            "Every bit that is 1 counts, wherever it stands.",
            "bitCount(value)",
        ),
    ),
    (
        "findLSB",
        Layout(
            (_VALUE,),
            (Word("value", (Field("findLSB(word)", 1, 1, ("findLSB(value) = {findLSB(word)}",)),)),),
            "The result is the number of the lowest bit that is 1.",
        ),
    ),
    (
        "findMSB",
        Layout(
            (_VALUE, "negative = -1000"),
            tuple(
                Word(name, (Field("findMSB(word)", 1, 1, (f"findMSB({name}) = {{findMSB(word)}}",)),))
                for name in ("value", "negative")
            ),
            "The result is the number of the highest bit that is 1 or, in a negative int, that is 0.",
        ),
    ),
]
