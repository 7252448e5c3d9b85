import json

import pytest

import refgen
from refgen.bundled import PAGES
from refgen.export.lookup import follow
from refgen.facts.devices import device_needs, instructions, spirv_names
from refgen.facts.extensions import extension_additions
from refgen.facts.names import Facts
from refgen.facts.scope import Scope
from refgen.facts.setup import Listing, page_setup, vulkan_forms
from tests.catalog import CATALOG

FACTS = Facts(CATALOG)


@pytest.fixture(scope="module")
def reference():
    return refgen.load(PAGES)


@pytest.fixture(scope="module")
def extensions():
    return extension_additions((), Scope(("glsl", "essl"), True, True), CATALOG)


def forms_of(name):
    return vulkan_forms(FACTS.of_builtin(CATALOG[name]), CATALOG)


def members_of(name):
    return [
        (need.ways[0].value or need.ways[0].member, need.when)
        for need in device_needs(forms_of(name), CATALOG)
    ]


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("mod", ["OpFMod"]),
        ("mix", ["FMix", "OpSelect"]),
        ("gl_FragCoord", ["FragCoord"]),
        ("gl_FragColor", []),
        ("gl_ScopeDevice", []),
    ],
)
def test_what_a_name_becomes(name, expected):
    assert spirv_names(forms_of(name), CATALOG) == expected


def test_instructions_say_which_overloads_they_are_for():
    assert [(each.names, each.when) for each in instructions(forms_of("texture"), CATALOG)] == [
        (("OpImageSampleImplicitLod",), ""),
        (("OpImageSampleExplicitLod",), "outside fragment shaders"),
        (("OpImageSampleDrefImplicitLod",), "for shadow sampler"),
        (("OpImageSampleDrefExplicitLod",), "for shadow sampler, outside fragment shaders"),
    ]


def test_a_device_needs_what_the_name_its_stages_and_its_types_do():
    assert members_of("traceRayEXT") == [("rayTracingPipeline", ""), ("accelerationStructure", "")]
    assert members_of("EmitMeshTasksEXT") == [("taskShader", ""), ("meshShader", "")]
    assert members_of("packDouble2x32") == [("shaderFloat64", "")]
    assert members_of("sin") == [("shaderFloat16", "with float16_t")]
    assert ("maintenance9", "for 8-bit, 16-bit or 64-bit value") in members_of("bitCount")


@pytest.mark.parametrize(
    ("name", "feature", "extension"),
    [
        ("gl_TaskCountNV", "taskShader", "VK_NV_mesh_shader"),
        ("gl_PrimitiveCountNV", "meshShader", "VK_NV_mesh_shader"),
        ("EmitMeshTasksEXT", "taskShader", "VK_EXT_mesh_shader"),
        ("coopMatReduceNV", "cooperativeMatrixReductions", "VK_NV_cooperative_matrix2"),
        ("coopMatReduceEXT", "cooperativeMatrixReductions", "VK_EXT_cooperative_matrix_maintenance1"),
        ("reorderThreadNV", "rayTracingInvocationReorder", "VK_NV_ray_tracing_invocation_reorder"),
    ],
)
def test_a_feature_that_two_extensions_have_comes_from_the_names_own(name, feature, extension):
    ways = [way for need in device_needs(forms_of(name), CATALOG) for way in need.ways]
    assert [way.extension for way in ways if way.member == feature] == [extension]


def test_only_a_task_shader_needs_the_task_feature():
    assert members_of("SetMeshOutputsEXT") == members_of("gl_PrimitiveCountNV") == [("meshShader", "")]


def test_the_lines_for_each_target(reference):
    def listings(name):
        return list(page_setup(reference.pages_by_name[name], FACTS).listings)

    assert listings("dFdx") == [
        Listing(
            "WebGL 1",
            ("#version 100", "#extension GL_OES_standard_derivatives : require"),
            ('gl.getExtension("OES_standard_derivatives");',),
        ),
        Listing("Vulkan", ("#version 460",)),
    ]
    assert listings("atomicCounter") == [Listing("GLSL 4.20", ("#version 420",))]
    assert listings("gl_CullMaskEXT")[0].lines[1:] == (
        "#extension GL_EXT_ray_cull_mask : require",
        "#extension GL_EXT_ray_tracing : require",
    )


def test_only_what_vulkan_has_gets_a_command(reference):
    def commands(name):
        return page_setup(reference.pages_by_name[name], FACTS).commands

    assert commands("traceRayEXT")[1] == "glslc --target-env=vulkan1.2 shader.rgen -o shader.spv"
    assert "vulkan1.1" in commands("subgroups")[0]
    assert commands("gl_FragColor") == commands("operators") == []


def test_every_page_of_a_name_cites_a_specification(reference):
    pages = [page for page in reference.pages if not page.is_guide]
    assert [page.stem for page in pages if not page_setup(page, FACTS).citations] == []


def test_every_extension_says_what_it_adds(extensions):
    assert [name for name, added in extensions.items() if not added.description] == []
    assert extensions["GL_EXT_buffer_reference"].layouts == ["buffer_reference", "buffer_reference_align"]


def test_a_built_in_that_needs_a_second_extension_is_marked(extensions):
    assert extensions["GL_EXT_ray_tracing_position_fetch"].also_needed == {
        "gl_HitTriangleVertexPositionsEXT": [("GL_EXT_ray_tracing",)],
        "rayQueryGetIntersectionTriangleVertexPositionsEXT": [("GL_EXT_ray_query",)],
    }
    assert list(extensions["GL_ARB_shader_clock"].also_needed) == ["clockARB"]


@pytest.mark.parametrize(
    ("term", "remark"),
    [
        ("OpTraceRayKHR", "OpTraceRayKHR is SPIR-V for traceRayEXT."),
        ("rayTracingPipeline", "Vulkan needs rayTracingPipeline for GL_EXT_ray_tracing."),
        ("rayQuery", "Vulkan needs rayQuery for GL_EXT_ray_query."),
        ("shaderClipDistance", "Vulkan needs shaderClipDistance for gl_ClipDistance."),
    ],
)
def test_show_follows_the_words_of_a_validation_message(reference, term, remark):
    assert follow(term, reference, CATALOG).remark == remark


def test_show_prints_it_for_the_target(cli):
    everywhere, in_webgl = cli("show", "dFdx").stdout, cli("show", "dFdx", "--target", "webgl1").stdout
    assert "glslc --target-env=vulkan1.0" in everywhere and "OpDPdx" in everywhere
    assert 'gl.getExtension("OES_standard_derivatives");' in in_webgl and "glslc" not in in_webgl


def test_the_site_and_the_export_have_it(cli, small_source, tmp_path):
    assert cli("build", small_source, "-o", tmp_path / "site").returncode == 0
    html = (tmp_path / "site" / "fract.html").read_text(encoding="utf-8")
    assert '<div class="code"><pre>glslang -V --target-env vulkan1.0 shader.frag -o shader.spv</pre>' in html
    assert "GLSLangSpec.4.60.html#common-functions" in html
    entry = json.loads(cli("export", small_source).stdout)["builtins"]["fract"]
    assert entry["spirv"] == entry["overloads"][0]["spirv"] == ["Fract"]
    assert [need["ways"][0]["member"] for need in entry["vulkan"]] == ["shaderFloat64", "shaderFloat16"]


def test_no_command_is_printed_for_an_extension_that_the_catalog_has_none_for(reference, tmp_path):
    def commands(text):
        (overlay := tmp_path / "vendor.def").write_text(text, encoding="utf-8")
        page = reference.pages_by_name["gl_ViewID_OVR"]
        return page_setup(page, Facts(CATALOG.overlaid(overlay))).commands

    for_vulkan = "[extensions]\nOVR_multiview | 3.30 | 3.00\n"
    assert commands(for_vulkan) == []
    assert "vulkan1.3" in commands(for_vulkan + "[needs extensions]\nOVR_multiview | vulkan1.3")[0]


def test_an_extension_s_lines_and_command_bring_what_it_cannot_do_without(extensions):
    assert len(next(iter(extensions["GL_ARB_gpu_shader_int64"].setup.listings)).lines) == 2
    setup = extensions["GL_EXT_ray_cull_mask"].setup
    assert next(iter(setup.listings)).lines[-1] == "#extension GL_EXT_ray_tracing : require"
    assert setup.commands[1] == "glslc --target-env=vulkan1.2 shader.rint -o shader.spv"
    assert [need.ways[0].member for need in setup.device][:2] == [
        "rayTracingMaintenance1",
        "rayTracingPipeline",
    ]


def test_a_name_of_some_stages_says_what_those_need():
    assert ("tessellationShader", "in tessellation control shaders") in members_of("barrier")
