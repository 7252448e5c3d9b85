"""What `refgen run` is given is taken exactly, or refused."""

import struct
import zlib

import numpy as np
import pytest

from refgen.errors import RefgenError
from refgen.glsl.emulator import Resources, compile_shader
from refgen.glsl.errors import GlslError
from refgen.tools.run.bindings import Bindings
from refgen.tools.run.uniforms import set_uniform

HEAD = """#version 460
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_scalar_block_layout : require
layout(local_size_x = 1) in;
struct Ball { vec3 centre; float radius; vec3 speed; };
"""


def compiled(declarations, body="", **options):
    return compile_shader(f"{HEAD}{declarations}\nvoid main() {{ {body} }}", "compute", **options)


def as_constant(type, text):
    program = compiled(f"layout(constant_id = 3) const {type} K = {type}(0);", constants={3: text})
    return program.specializations[0].value.data.item()


def as_uniform(type, text, suffix="", part=""):
    resources = Resources(compiled(f"layout(push_constant) uniform P {{ {type} k{suffix}; }};"))
    set_uniform(resources, f"k{part}", text, lambda line, message: pytest.fail(message))
    return resources.get("k")[1].ravel()[-1].item()


WAYS = pytest.mark.parametrize(
    "given",
    [
        as_constant,
        as_uniform,
        lambda type, text: as_uniform(type, text, "[2]", "[1]"),
        lambda type, text: as_uniform(type, f"{{0, {text}}}", "[2]"),
    ],
    ids=["constant", "uniform", "element", "list"],
)


@WAYS
@pytest.mark.parametrize(
    ("type", "text", "value"),
    [
        ("double", "0.3", 0.3),
        ("double", "-1e200", -1e200),
        ("double", "4000000001", 4000000001),
        ("float", "4000000000", 4e9),
        ("float", "50000000000", float(np.float32(5e10))),
        ("float16_t", "0.5", 0.5),
        ("uint", "4000000001", 4000000001),
        ("int", "-2147483648", -(2**31)),
        ("int", "0xFFFFFFFE", -2),
        ("int", "16777217.0", 16777217),
        ("uint8_t", "255", 255),
        ("int64_t", "-9007199254740993", -9007199254740993),
        ("uint64_t", "18446744073709551615", 2**64 - 1),
        ("float", "1 / 2", 0),
        ("uint", "1u << 31", 2**31),
    ],
)
def test_a_plain_number_is_read_as_the_declared_type(given, type, text, value):
    assert given(type, text) == value


@WAYS
@pytest.mark.parametrize(
    ("type", "text"),
    [
        ("int", "2147483648"),
        ("int", "-2147483649"),
        ("int", "0.5"),
        ("uint", "-1"),
        ("uint", "4294967296"),
        ("int8_t", "128"),
        ("int64_t", "9007199254740993.0"),
        ("float", "1e39"),
        ("float", "1e-50"),
        ("float16_t", "70000"),
        ("double", "1e999"),
    ],
)
def test_a_number_that_the_type_cannot_hold_is_refused(given, type, text):
    with pytest.raises(GlslError, match=f"{type} cannot hold"):
        given(type, text)


@pytest.mark.parametrize(("type", "text"), [("float", "1e300lf"), ("int", "1 / 0"), ("int", "4000000000u")])
def test_an_expression_must_give_a_value_of_the_constants_type(type, text):
    with pytest.raises(GlslError, match="so it cannot be"):
        as_constant(type, text)


@pytest.fixture
def notes_for(tmp_path):
    def fill(declarations, array, option=0):
        np.save(path := tmp_path / "a.npy", array)
        notes, files = [], [{}, {}, {}]
        files[option]["0"] = str(path)
        Bindings(compiled(declarations), (1, 1, 1), lambda line, note: notes.append(note)).fill(*files, {})
        return notes

    return fill


def block(members, layout="std430", name="B"):
    return f"layout({layout}, binding = 0) buffer {name} {{ {members}; }};"


def ones(*shape, dtype="f4"):
    return np.ones(shape, dtype)


BALL = [("centre", "f4", 3), ("radius", "f4"), ("speed", "f4", 3)]


@pytest.mark.parametrize(
    ("declaration", "array", "advice"),
    [
        (block("float a[]"), ones(4, dtype="f8"), r"is float64.*astype\(np.float32\)"),
        (block("double a[]"), ones(4), r"astype\(np.float64\)"),
        (block("uint n; float16_t a[]"), ones(4), r"astype\(np.float16\)"),
        (block("vec2 a[]"), ones(4, dtype="c16"), r"astype\(np.complex64\)"),
        (block("Ball a[]"), ones(2, dtype=[("centre", "f8", 4)]), "a field of float64"),
        (block("Ball a[]"), ones(8, 7), r"stride is 32 bytes.*offsets \[0, 12, 16\]"),
        (block("Ball a[]"), ones(8, dtype=BALL), "stride is 32 bytes"),
        (block("mat3 a[]"), ones(4, 9), "pad each vector in it to 16 bytes"),
    ],
)
def test_a_file_that_cannot_be_meant_is_refused(notes_for, declaration, array, advice):
    with pytest.raises(RefgenError, match=advice):
        notes_for(declaration, array)


@pytest.mark.parametrize(
    ("declaration", "array"),
    [
        (block("vec3 a[]"), ones(4, 3)),
        (block("vec3 a[4]"), ones(4, 3)),
        (block("ivec3 a[]"), ones(2, 4, 3, dtype="i4")),
        (block("dvec3 a[]"), ones(4, 3, dtype="f8")),
        (block("mat3 a[]"), ones(4, 3, 3)),
        (block("float a[]", "std140"), ones(8)),
        (block("vec2 a[]", "std140"), ones(8, 2)),
    ],
)
def test_rows_below_the_stride_are_refused_with_advice_that_works(notes_for, declaration, array):
    with pytest.raises(RefgenError, match="stride") as caught:
        notes_for(declaration, array)
    padded = eval(str(caught.value).partition("pad it with ")[2], {"np": np, "array": array})
    assert notes_for(declaration, padded) == []


@pytest.mark.parametrize(
    ("declaration", "array", "note"),
    [
        (block("uint a[]"), ones(4), "is float32, but B holds uint"),
        (block("uint a[]"), ones(4, dtype="i4"), "is int32"),
        (block("float a[]"), ones(16, dtype="u1"), "is uint8"),
        (block("float a[]"), ones(4, dtype=">f4"), "is >f4"),
        (block("vec3 a[]"), ones(12), "stride is 16"),
        (block("vec4 a[]"), ones(4, 3), "stride is 16"),
        (block("vec3 a[]", "scalar"), ones(3, 4), "stride is 12"),
        (block("float a[2]", "std140"), ones(8), "stride is 16"),
        (block("Ball a[]"), ones(2, dtype=[("c", "f4", 3), ("r", "f4", 2), ("s", "f4", 3)]), "offsets"),
    ],
)
def test_any_other_mismatch_gets_a_note(notes_for, declaration, array, note):
    (found,) = notes_for(declaration, array)
    assert note in found


@pytest.mark.parametrize(
    ("declaration", "array"),
    [
        (block("vec3 a[]"), ones(5, 4)),
        (block("vec3 a[]", "scalar"), ones(5, 3)),
        (block("vec4 a[]"), ones(8)),
        (block("float a[]"), ones(5, 3)),
        (block("vec2 a[]"), ones(5, dtype="c8")),
        (block("Ball a[]"), ones(2, dtype=[*BALL, ("padding", "V4")])),
        (block("float a[]") + block("float16_t h[]", name="Halves"), ones(4, dtype="f2")),
    ],
)
def test_a_file_that_fits_gets_no_note(notes_for, declaration, array):
    assert notes_for(declaration, array) == []


@pytest.mark.parametrize(("format", "value"), [("r32f", 1e39), ("r16f", 1e5)])
def test_a_texel_that_becomes_infinite_gets_a_note(notes_for, format, value):
    image = f"layout(binding = 0, {format}) uniform image2D picture;"
    assert notes_for(image, np.full((2, 2), value / 10), option=1) == []
    assert "become infinite" in notes_for(image, np.full((2, 2), value), option=1)[0]


@pytest.mark.parametrize(("bits", "count"), [(8, 0), (16, 1)])
def test_a_png_that_loses_bits_gets_a_note(tmp_path, bits, count):
    header = struct.pack(">IIBBBBB", 1, 1, bits, 2, 0, 0, 0)  # one RGB pixel
    chunks = [b"IHDR" + header, b"IDAT" + zlib.compress(bytes(1 + 3 * bits // 8)), b"IEND"]
    framed = [
        struct.pack(">I", len(each) - 4) + each + struct.pack(">I", zlib.crc32(each)) for each in chunks
    ]
    (path := tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))
    notes, program = [], compiled("layout(binding = 0, rgba16) uniform image2D picture;")
    Bindings(program, (1, 1, 1), lambda line, note: notes.append(note)).fill({}, {"0": str(path)}, {}, {})
    assert ["8 are read" in note for note in notes] == [True] * count
