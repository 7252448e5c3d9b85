"""What the page of an extension lists, and links to."""

import pytest

import refgen
from refgen.bundled import PAGES
from refgen.facts.extensions import extension_additions
from refgen.facts.scope import Scope
from refgen.facts.topics import topic_of
from tests.catalog import CATALOG


@pytest.fixture(scope="module")
def extensions():
    return extension_additions((), Scope(("glsl", "essl"), True, True), CATALOG)


@pytest.mark.parametrize(
    ("name", "defining", "needed"),
    [
        ("clockARB", "GL_ARB_shader_clock", "GL_ARB_gpu_shader_int64"),
        ("subgroupQuadAny", "GL_EXT_shader_quad_control", "GL_KHR_shader_subgroup_vote"),
        ("float16BitsToInt16", "GL_AMD_gpu_shader_int16", "GL_AMD_gpu_shader_half_float"),
    ],
)
def test_an_extension_does_not_claim_a_name_that_only_needs_it(extensions, name, defining, needed):
    assert name in extensions[defining].names and name not in extensions[needed].names
    assert name in extensions[needed].needed_by
    assert extensions[needed].also_needed[name] == [(defining,)]


def test_storage_alone_gives_no_matrices(extensions):
    assert "f16vec2" in extensions["GL_EXT_shader_16bit_storage"].types
    assert "f16mat2" not in extensions["GL_EXT_shader_16bit_storage"].types
    assert "f16mat2" in extensions["GL_AMD_gpu_shader_half_float"].types


def test_a_guide_explains_every_type_and_qualifier(extensions):
    reference = refgen.load(PAGES)
    words = {word for added in extensions.values() for words in added.words().values() for word in words}
    assert len(words) > 300
    assert [word for word in sorted(words) if not topic_of(word, reference, CATALOG.types)] == []


def test_the_command_is_for_a_stage_that_takes_the_extension_s_layouts(extensions):
    assert "shader.comp" in extensions["GL_KHR_compute_shader_derivatives"].setup.commands[0]
