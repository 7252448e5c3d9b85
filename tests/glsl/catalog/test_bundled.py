import json
import subprocess
import sys

import pytest

from refgen.glsl.catalog.entries import Accuracy
from refgen.glsl.catalog.support import Route, Support
from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError
from tests.catalog import CATALOG

everything, lookup, expand = CATALOG.everything, CATALOG.lookup, CATALOG.types.expand


def overload(text):
    name = text.split("(")[0].split()[-1]
    return next(each for each in lookup(name).overloads if str(each) == text)


def test_has_the_names_of_the_specifications(shared):
    groups = json.loads((shared / "facts/builtin-names.json").read_text(encoding="utf-8"))
    core = {name for group in groups.values() for name in group}
    assert core <= set(CATALOG.names)
    assert {name for name in core if CATALOG[name].kind == "constant"} == set(groups["constants"])


def test_has_the_names_of_the_extensions(shared):
    facts = json.loads((shared / "facts/extension-names.json").read_text(encoding="utf-8"))
    for extension, names in (*facts["documented"].items(), *facts["recognised"].items()):
        for name in names:
            assert any(extension in support.extensions for support in CATALOG[name].support.values()), name


def test_a_vendors_name_leads_to_its_successor():
    assert (lookup("traceNV").replacement, lookup("min3").replacement) == ("traceRayEXT", None)
    assert CATALOG.replaced_by("traceRayEXT") == []  # so that no message recommends it


def test_a_name_is_a_vendors_if_only_that_vendors_extensions_give_it():
    vendors = {"traceNV": "NVIDIA", "min3": "AMD", "average": "Intel", "gl_ViewportMask": "NVIDIA"}
    shared = dict.fromkeys(("gl_Layer", "packFloat2x16", "hitObjectTraceRayMotionEXT", "abortEXT"), "")
    assert {name: lookup(name).vendor for name in vendors | shared} == vendors | shared


@pytest.mark.parametrize(
    ("text", "is_core", "addition"),
    [
        ("float min(float x, float y)", True, False),
        ("float16_t min(float16_t x, float16_t y)", False, True),
        ("double subgroupAdd(double value)", False, False),
        ("int8_t subgroupAdd(int8_t value)", False, True),
        ("void debugPrintfEXT(string format, ...)", False, False),
    ],
)
def test_an_overload_is_core_an_extensions_own_or_an_addition(text, is_core, addition):
    assert (overload(text).is_core, overload(text).addition) == (is_core, addition)


def test_additions_leave_a_name_as_it_was():
    assert lookup("subgroupAdd").support["glsl"].extensions == ("GL_KHR_shader_subgroup_arithmetic",)
    assert lookup("gl_InstanceID").stages == ("vertex",) and lookup("gl_InstanceID").opengl_only
    assert "closest_hit" in lookup("gl_InstanceID").declarations[-1].stages


def test_statements_and_generic_results():
    assert (lookup("terminateRayEXT").kind, lookup("terminateRayEXT").stages) == ("statement", ("any_hit",))
    assert [each.result_like for each in lookup("coopMatMulAdd").overloads] == [2, 2]
    assert CATALOG.types.knows("anyType") and CATALOG.types.named("anyType") is None


def test_implicit_conversions_are_transitive_and_never_narrow():
    scalars = CATALOG.types.scalars
    for scalar in scalars.values():
        for wider in map(scalars.get, scalar.widens):
            assert wider.bits >= scalar.bits and set(wider.widens) < set(scalar.widens), (scalar, wider)


def test_a_counterpart_says_how_it_differs():
    hlsl, *_, cuda = lookup("mod").counterparts
    assert (hlsl.names, cuda.language, cuda.names) == (("fmod",), "CUDA", ("fmodf",))
    assert "toward zero" in hlsl.difference and "CUDA" not in lookup("mod").equivalents


def test_every_line_is_sound():
    CATALOG.validate()


def test_every_form_is_somewhere_and_no_extension_comes_too_late():
    for form in (form for builtin in everything() for form in builtin.forms):
        assert form.stages and any(each.added or each.routes for each in form.support.values()), form
        for support in (support for stage in form.stages for support in form.support_in(stage).values()):
            if support.added and support.routes:
                assert support.extension_since < support.added, form


def test_everything_that_was_removed_has_a_replacement():
    removed = [each for each in everything() if any(support.removed for support in each.support.values())]
    assert len(removed) > 80
    assert [each.name for each in removed if not each.replacement] == []


def test_a_name_keeps_only_the_extensions_that_bring_it_earlier():
    derivatives = Route(("GL_OES_standard_derivatives",), "1.00", frozenset({"opengl", "vulkan", "webgl1"}))
    assert lookup("mix").support == {"glsl": Support("1.10"), "essl": Support("1.00")}
    assert lookup("dFdx").support["essl"] == Support("3.00", None, (derivatives,))
    vulkan = lookup("gl_VertexIndex").support["glsl"]
    assert (vulkan.added, vulkan.extensions, vulkan.extension_since) == (
        None,
        ("GL_KHR_vulkan_glsl",),
        "1.40",
    )
    assert lookup("gl_Layer").stages == ("geometry", "fragment")


def test_support_can_differ_by_stage():
    (barrier,) = lookup("barrier").overloads
    added = {
        stage: barrier.support_in(stage)["glsl"].added for stage in ("tess_control", "compute", "vertex")
    }
    assert added == {"tess_control": "4.00", "compute": "4.30", "vertex": None}
    assert overload("vec4 texture(sampler2D sampler, vec2 P)").stages == tuple(CATALOG.stages)
    assert overload("vec4 texture(sampler2D sampler, vec2 P, float bias)").stages == ("fragment",)


def test_attributes_reach_the_entries():
    assert overload("float log(float x)").undefined == "x <= 0.0"
    assert overload("float log(float x)").accuracy == Accuracy(ulps=3, absolute=2**-21)
    assert overload("float exp(float x)").accuracy == Accuracy(ulps=3, ulps_per_unit=2)
    assert overload("float sin(float angle)").accuracy == Accuracy(stated=False)
    assert overload("float floor(float x)").accuracy == Accuracy()
    assert overload("void EmitStreamVertex(int stream)").parameters[0].constant
    (size,) = lookup("gl_MaxComputeWorkGroupSize").declarations
    assert (size.value, size.essl_value) == ((1024, 1024, 64), (128, 128, 64))
    assert lookup("gl_MinProgramTexelOffset").declarations[0].value == (-8,)
    assert lookup("fract").equivalents == {"HLSL": ("frac",), "WGSL": ("fract",), "Metal": ("fract",)}


def test_a_look_up_does_not_import_numpy():
    code = "import sys; from refgen.glsl.table import lookup; lookup('mix'); print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").strip() == "False"


@pytest.mark.parametrize(
    ("printed", "expected"),
    [
        (["genType", "highp genIType"], "float int, vec2 ivec2, vec3 ivec3, vec4 ivec4"),
        (
            ["genBType", "genFType", "double"],
            "bool float double, bvec2 vec2 double, bvec3 vec3 double, bvec4 vec4 double",
        ),
        (["bvec", "genUType"], "bvec2 uvec2, bvec3 uvec3, bvec4 uvec4"),
        (["gvec4", "gimage2D"], "vec4 image2D, ivec4 iimage2D, uvec4 uimage2D"),
        (["gvec4", "gsampler2DShadow"], "vec4 sampler2DShadow"),
        (["void", "ivec2 [4]"], "void ivec2[4]"),
        (["mat2x2"], "mat2"),
        (["dmat"], "dmat2, dmat2x3, dmat2x4, dmat3x2, dmat3, dmat3x4, dmat4x2, dmat4x3, dmat4"),
    ],
)
def test_generic_names_move_together(printed, expected):
    assert ", ".join(" ".join(map(str, signature)) for signature in expand(printed)) == expected


def test_bindings_map_each_printed_name():
    assert CATALOG.types.bindings(["genType", "lowp float"])[0] == {"genType": FLOAT, "lowp float": FLOAT}


@pytest.mark.parametrize(
    ("printed", "message"),
    [
        ("gbufferImage", "unknown type gbufferImage; did you mean gimageBuffer?"),
        ("gsamplerRect", "unknown type gsamplerRect; did you mean gsampler2DRect?"),
        ("gentype", "unknown type gentype; did you mean genType?"),
        ("GLenum", "unknown type GLenum"),
        pytest.param("float" + "[1]" * 5000, "unknown type float" + "[1]" * 25 + "...", id="endless array"),
        ("", "the type is missing"),
    ],
)
def test_an_unknown_type_is_named(printed, message):
    with pytest.raises(GlslError) as caught:
        expand(["float", printed])
    assert caught.value.message == message
    assert not CATALOG.types.knows(printed) and CATALOG.types.knows("highp genType[2]")
