import pytest

from refgen.glsl.catalog.availability import Target, availability, availability_of
from refgen.glsl.catalog.support import Route, Support
from tests.catalog import CATALOG


def answer(name, target, stage=None):
    """The routes without their `GL_`, or else "yes" or "no"."""
    target = CATALOG.target(target) if isinstance(target, str) else target
    found = availability_of(CATALOG[name].forms, target, stage)
    return " ".join("+".join(route) for route in found.routes).replace("GL_", "") or found.available


@pytest.mark.parametrize(
    ("name", "target", "stage", "expected"),
    [
        ("sin", "webgl1", None, "yes"),
        ("texture2DRect", "vulkan", None, "no"),
        ("gl_BoundingBox", "vulkan", None, "no"),
        ("sinh", "glsl:1.20", None, "no"),
        ("sinh", "glsl:1.30", None, "yes"),
        ("dFdx", "webgl1", None, "OES_standard_derivatives"),
        ("dFdx", "webgl2", "fragment", "yes"),
        ("dFdx", "webgl2", "vertex", "no"),
        ("fma", "essl:3.10", None, "EXT_gpu_shader5 OES_gpu_shader5"),
        ("fma", "essl:3.00", None, "no"),
        ("barrier", "glsl:4.00", "tess_control", "yes"),
        ("barrier", "glsl:4.20", "compute", "ARB_compute_shader"),
        ("texture3D", "essl:1.00", None, "OES_texture_3D"),
        ("texture3D", "webgl1", None, "no"),
        ("texture2DLodEXT", "essl:3.00", None, "no"),
        ("gl_FragColor", "glsl:4.10", None, "yes"),
        ("gl_FragColor", "glsl:4.20", None, "no"),
        ("gl_FragColor", Target("glsl", "4.60", compatibility=True), None, "yes"),
        ("gl_FragColor", Target("essl", "3.00", compatibility=True), None, "no"),
        ("gl_FragColor", Target("glsl", "1.40", "vulkan"), None, "yes"),
        ("gl_FragColor", Target("glsl", "4.20", "vulkan"), None, "no"),
        ("shadow2D", Target("glsl", "1.40", "vulkan"), None, "no"),
        ("gl_DrawID", "webgl1", None, "ANGLE_multi_draw"),
        ("gl_DrawID", "essl:3.20", None, "no"),
        ("gl_ClipDistance", "webgl2", None, "ANGLE_clip_cull_distance"),
        ("gl_ClipDistance", "essl:3.00", None, "EXT_clip_cull_distance"),
        ("gl_SampleID", "webgl2", None, "OES_sample_variables"),
        ("traceRayEXT", "vulkan", "miss", "EXT_ray_tracing"),
        ("traceRayEXT", "vulkan", "any_hit", "no"),
        ("traceRayEXT", "glsl:4.60", None, "no"),
        ("subgroupQuadAll", "vulkan", None, "EXT_shader_quad_control+KHR_shader_subgroup_vote"),
        ("gl_VertexID", "vulkan", None, "no"),
        ("gl_VertexIndex", "vulkan", None, "yes"),
        ("gl_VertexIndex", "glsl:4.60", None, "no"),
        ("gl_VertexIndex", Target("glsl", "4.60"), None, "KHR_vulkan_glsl"),
    ],
)
def test_what_a_target_has(name, target, stage, expected):
    assert answer(name, target, stage) == expected


def test_a_route_needs_all_its_extensions_and_any_route_will_do():
    routes = Route(("GL_A", "GL_B"), "4.00"), Route(("GL_C",), "4.00"), Route(("GL_D",), "4.60")
    found = availability(Target("glsl", "4.50"), {"glsl": Support(routes=routes)})
    assert found.extensions == ("GL_A", "GL_B")
    enabled = [{"GL_A"}, {"GL_A", "GL_B"}, {"GL_C"}, {"GL_D"}]
    assert list(map(found.is_met_by, enabled)) == [False, True, True, False]


def test_the_core_wins_over_an_extension_in_either_order():
    core, extension = {"glsl": Support("1.10")}, {"glsl": Support(routes=(Route(("GL_A",), "1.10"),))}
    target = Target("glsl", "3.30")
    assert availability(target, core, extension) == availability(target, extension, core) == ("yes", ())
    assert availability(target).available == availability(Target("essl", "3.00"), core).available == "no"


@pytest.mark.parametrize(
    ("text", "title"), [("WebGL2", "WebGL 2"), ("glsl:330", "GLSL 3.30"), ("ESSL:3.1", "ESSL 3.10")]
)
def test_a_target_is_read_as_people_write_it(text, title):
    assert str(CATALOG.target(text)) == title


@pytest.mark.parametrize(
    ("text", "message"), [("essl:2.00", "ESSL has the versions 1.00, 3.00"), ("metal", "webgl2 or vulkan")]
)
def test_an_unknown_target_gets_the_choices(text, message):
    with pytest.raises(ValueError, match=message):
        CATALOG.target(text)


@pytest.mark.parametrize(
    ("name", "type", "in_vulkan"),
    [
        ("texture", "sampler2D", True),
        ("texture", "isampler2DRect", False),
        ("texture", "sampler2DRectShadow", False),
        ("imageAtomicAdd", "u64image2DRect", False),
        ("findMSB", "int", True),
        ("findMSB", "int16_t", False),
        ("findLSB", "u64vec2", False),
    ],
)
def test_vulkan_lacks_some_overloads_of_a_name(name, type, in_vulkan):
    forms = [each for each in CATALOG[name].overloads if str(each.parameters[0].type) == type]
    assert availability_of(forms, CATALOG.target("glsl:4.60")).available != "no"
    assert (availability_of(forms, CATALOG.target("vulkan")).available != "no") == in_vulkan


@pytest.mark.parametrize("keyword", ["sampler2DRect", "uimage2DRect", "texture2DRect", "atomic_uint"])
def test_vulkan_lacks_some_types(keyword):
    assert availability(CATALOG.target("vulkan"), CATALOG.type_support(keyword)).available == "no"
