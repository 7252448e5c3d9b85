"""A project's `.def` file, laid over the bundled catalog."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.errors import RefgenError
from refgen.glsl.catalog.availability import availability_of
from refgen.glsl.catalog.rows import CatalogError
from refgen.glsl.emulator import check_shader
from refgen.glsl.errors import NotEmulated
from refgen.tools.scan import scan
from tests.catalog import CATALOG

VENDOR = """\
# Acmé's additions
[extensions]
ACME_tiles | 4.50 | - | only vulkan
[stages]
tile | ACME_tiles | - | title tile binning; suffixes tile; has binning
[scalars]
quarter | float 16 | ACME_tiles | - | prefix q; generic genQType; suffix qf; widens float
[opaque]
tileACME | tile | ACME_tiles | -
[structs]
gl_BinACME | uint count, vec2[4] corners
[families]
tiles | Tiles
[builtins tiles]
genQType blendACME(genQType a, float t) | ACME_tiles|-| in binning fragment; undefined if t < 0.0 || t > 1.0
in gl_BinACME gl_TileBinACME            | ACME_tiles | - | in tile
const uint gl_TileMaskACME = 0xFFu      | ACME_tiles | -
genQType abs(genQType x)                | ACME_tiles | -
[traits]
blends | blendACME mix
"""


@pytest.fixture
def overlaid(tmp_path):
    def lay(text, encoding="utf-8"):
        (path := tmp_path / "vendor.def").write_bytes(text.encode(encoding))
        return CATALOG.overlaid(path)

    return lay


def test_a_stage_a_scalar_and_a_function_are_added_by_data_alone(overlaid):
    catalog = overlaid(VENDOR)
    blend = catalog["blendACME"]
    assert str(blend.overloads[2]) == "qvec3 blendACME(qvec3 a, float t)"
    assert (blend.stages, blend.family, blend.traits) == (("fragment", "tile"), "tiles", {"blends"})
    assert blend.overloads[0].undefined == "t < 0.0 || t > 1.0"
    assert availability_of(blend.forms, catalog.target("vulkan")).extensions == ("GL_ACME_tiles",)
    assert availability_of(blend.forms, catalog.target("glsl:460")).available == "no"
    assert catalog.types.named("qmat2x3").scalar.bits == 16
    assert catalog.stages["tile"].title == "tile binning"
    assert catalog["gl_TileMaskACME"].declarations[0].value == (255,)
    assert len(catalog["abs"].overloads) == len(CATALOG["abs"].overloads) + 4
    assert catalog["abs"].support == CATALOG["abs"].support


def test_braces_and_lists_multiply_a_line(overlaid):
    catalog = overlaid(
        "[list gen by]\nfloat | EXT_multiview\n"
        "int8_t | EXT_multiview+{EXT_shader_8bit_storage,EXT_ray_query}\n"
        "[builtins]\n$gen {up,down}ACME($gen x, {int,uint} n, [bool wrap]) | $by | =@3.20\n"
    )
    up = catalog["upACME"].overloads
    assert len(up) == len(catalog["downACME"].overloads) == 8
    assert str(up[-1]) == "int8_t upACME(int8_t x, uint n, bool wrap)"
    assert [each.addition for each in up] == [False] * 4 + [True] * 4
    assert len(up[-1].support["glsl"].routes) == 2
    (in_essl,) = up[-1].support["essl"].routes  # which has no ray queries
    assert (in_essl.extensions, in_essl.since) == (("GL_EXT_multiview", "GL_EXT_shader_8bit_storage"), "3.20")


def test_a_recognised_name_gives_way_to_one_with_overloads(overlaid):
    catalog = overlaid("[recognised]\nmin3 min4 | AMD_shader_trinary_minmax")
    assert list(catalog.recognised) == ["min4"] and "min3" in catalog


def test_a_name_that_is_only_recognised_is_noted_and_not_passed(overlaid):
    catalog = overlaid("[recognised]\nmin4 | AMD_shader_trinary_minmax | min")
    source = "#version 450\n#extension GL_AMD_shader_trinary_minmax : require\nvoid main() { min4(1); }"
    noted = scan(source, catalog, "vertex", catalog.target("vulkan")).recognised
    assert noted == ((3, ("min4", "GL_AMD_shader_trinary_minmax", "min")),)
    with pytest.raises(NotEmulated, match="min4, of GL_AMD_shader_trinary_minmax, is not emulated"):
        check_shader(source, "vertex", catalog=catalog)


def test_the_catalog_underneath_is_left_as_it_was(overlaid):
    assert "blends" in overlaid(VENDOR)["mix"].traits
    assert "blendACME" not in CATALOG and "tile" not in CATALOG.stages
    assert "blends" not in CATALOG["mix"].traits and CATALOG.types.named("qvec2") is None


def test_a_worker_process_gets_the_overlay(overlaid):
    assert pickle.loads(pickle.dumps(overlaid(VENDOR)))["blendACME"].stages == ("fragment", "tile")


def test_a_new_stage_has_only_what_it_asks_for(overlaid):
    catalog = overlaid("[stages]\nbare | 4.60 | -\nplain | 4.60 | - | has common")
    assert [each.name for each in catalog.everything() if any("bare" in f.stages for f in each.forms)] == []
    assert ["plain" in catalog[name].stages for name in ("sin", "dFdx", "barrier")] == [True, False, False]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_file_reads_the_same_however_it_was_saved(overlaid, encoding, line_end):
    text = VENDOR.replace("\n", line_end).replace(" | ", "\t|\t")
    assert list(map(str, overlaid(text, encoding)["blendACME"].forms)) == list(
        map(str, overlaid(VENDOR)["blendACME"].forms)
    )
    with pytest.raises(CatalogError) as caught:
        overlaid(f"{text}blends | nothing{line_end}", encoding)
    assert caught.value.line == VENDOR.count("\n") + 1


@pytest.mark.parametrize(
    ("section", "line", "cause"),
    [
        ("builtins", "[stage]", "unknown section stage; did you mean stages?"),
        ("builtins", "float f(float x)", "has the cells: declaration | GLSL | ESSL | [attributes]"),
        ("builtins", "float f(float x) | | -", "has the cells"),
        ("builtins", "flaot f(float x) | 4.60 | -", "unknown type flaot; did you mean float?"),
        ("builtins", "float f(float) | 4.60 | -", "write the parameter 'float' as"),
        ("builtins", "float f(float x | 4.60 | -", "write a function as"),
        ("builtins", "float 2f(float x) | 4.60 | -", "'2f' is not a name"),
        ("builtins", "int sin(float x) | 4.60 | -", "only in its return type"),
        ("builtins", "in float sin | 4.60 | -", "write a function as"),
        ("builtins", "float gl_X | 4.60 | -", "write a variable as"),
        ("builtins", "in genType gl_X | 4.60 | -", "cannot have the type genType"),
        ("builtins", "in float[many] gl_X | 4.60 | -", "neither a number nor a limit"),
        ("builtins", "const int gl_X = lots | 4.60 | -", "the value lots is not made of integers"),
        ("builtins", "float f() | 4.70 | -", "unknown GLSL version 4.70"),
        ("builtins", "float f() | 1.30 4.20 | -", "has two versions"),
        ("builtins", "float f() | 4.20..1.30 | -", "ends before it begins"),
        ("builtins", "float f() | ARB_gpu_shadr5 | -", "did you mean GL_ARB_gpu_shader5?"),
        ("builtins", "float f() | - | ARB_gpu_shader5", "is not an extension of ESSL"),
        ("builtins", "float f() | 4.60 | - | in fragmnet", "unknown stage fragmnet; did you mean fragment?"),
        ("builtins", "float f() | 4.60 | - | in", "in STAGE"),
        ("builtins", "float f() | 4.60 | - | in vertex; in fragment", "given twice"),
        ("builtins", "float f() | 4.60 | - | ulp 2", "unknown attribute ulp; did you mean ulps?"),
        ("builtins", "float f() | 4.60 | - | ulps nan", "ulps needs a number"),
        ("builtins", "float f(float x) | 4.60 | - | undefined x < 0.0", "undefined if CONDITION"),
        ("builtins", "float f(float x) | 4.60 | - | undefined if", "undefined if CONDITION"),
        ("builtins", "in float gl_X | 4.60 | - | undefined if true", "on a function"),
        ("builtins", "float f(float x) | 4.60 | - | undefined if y < 1e-3", "name in the condition: y"),
        ("builtins", "float f(float x) | 4.60 | - | undefined if abs(x > 1.0", "do not match"),
        ("builtins comon", "float f() | 4.60 | -", "unknown family comon; did you mean common?"),
        ("languages", "hlsl | 6.00", "unknown language hlsl"),
        ("languages", "essl | 1 3", "write each version as D.DD"),
        ("targets", "webgl3 | WebGL 3 | essl:3.30", "unknown release essl:3.30"),
        ("extensions", "ACME_x | 5.00 | -", "unknown GLSL version 5.00"),
        ("extensions", "ACME_x | 4.60 | - | only metal", "unknown API metal"),
        ("extensions", "ACME_x | 4.60 | - | enables ACME_yonder", "unknown extension GL_ACME_yonder"),
        ("stages", "tile | 4.60 | - | has comon", "unknown group comon; did you mean common?"),
        ("stages", "tile stage | 4.60 | -", "is not a name"),
        ("scalars", "q | real 32 | 4.60 | - | prefix q", "unknown kind of scalar real"),
        ("scalars", "q | float 12 | 4.60 | - | prefix q", "has 16 or 32 or 64 bits"),
        ("scalars", "q | float 16 | 4.60 | -", "needs a prefix of its own"),
        ("scalars", "q | float 16 | 4.60 | - | prefix q; widens flaot", "unknown scalar flaot"),
        ("opaque", "thing | handle | 4.60 | - | dimensions 4", "unknown dimensions 4"),
        ("opaque", "thing | handle | 9.99 | -", "unknown GLSL version 9.99"),
        ("structs", "S | float a, S b", "holds itself"),
        ("structs", "S | float", "the type is missing"),
        ("features", "a thing | 4.60", "has the cells"),
        ("traits", "odd | sin coss", "unknown built-in coss; did you mean cos?"),
        ("replacements", "nothingAtAll | sin", "unknown built-in nothingAtAll"),
        ("equivalents", "sin | sin", "has the cells"),
        ("differences", "sin | GLSL | It differs.", "unknown language GLSL"),
        ("differences", "radians | Metal | It differs.", "radians has no equivalent in Metal"),
        ("recognised", "fooACME | ACME_foo", "unknown extension GL_ACME_foo"),
        ("recognised", "fooNV | NV_mesh_shader | nothingAtAll", "unknown built-in nothingAtAll"),
        ("list", "a | b", "name the columns in the heading"),
        ("list type ext", "float", "has the cells: type | ext"),
        ("builtins", "$type f() | 4.60 | -", "unknown column type"),
        ("builtins", "float {f,g(float x) | 4.60 | -", "is not a name"),
        ("builtins", "float f(float x) | 4.60 | - | result_like y", "unknown parameter y"),
        ("builtins", "out int gl_X | 4.60 | - | member_of gl_nowhere", "unknown built-in gl_nowhere"),
        ("builtins", "float f() | ARB_gpu_shader5 ARB_gpu_shadr5 | =", "unknown extension GL_ARB_gpu_shadr5"),
    ],
)
def test_a_bad_line_gets_its_file_line_and_cause(overlaid, tmp_path, section, line, cause):
    with pytest.raises(CatalogError) as caught:
        overlaid(f"[{section}]\n\n{line}\n")
    assert str(caught.value).startswith(f"{tmp_path / 'vendor.def'}:3: ")
    assert cause in caught.value.cause


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(RefgenError, match=r"cannot read .*absent\.def: No such file"):
        CATALOG.overlaid(tmp_path / "absent.def")


@settings(max_examples=80)
@given(st.integers(0, len(VENDOR)), st.integers(0, 9), st.text("|;[](){}=,.+@-# \n0x", max_size=2))
def test_a_damaged_file_is_read_whole_or_refused_by_line(tmp_path_factory, start, length, inserted):
    path = tmp_path_factory.getbasetemp() / "damaged.def"
    path.write_text(VENDOR[:start] + inserted + VENDOR[start + length :], encoding="utf-8")
    try:
        catalog = CATALOG.overlaid(path)
    except CatalogError as error:
        assert error.file == str(path) and 1 <= error.line <= VENDOR.count("\n") + 2
    else:
        assert all(catalog[name].forms for name in set(catalog.names) - set(CATALOG.names))
