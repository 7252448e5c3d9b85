"""Sets and bindings in Vulkan."""

from itertools import combinations_with_replacement

import pytest

from refgen.glsl.emulator import check_shader
from refgen.glsl.errors import GlslError

HEAD = """#version 460
#extension GL_EXT_ray_query : require
#extension GL_EXT_nonuniform_qualifier : require
layout(local_size_x = 1) in;
"""
# A declaration and a use of each, by the descriptor types that serve it
RESOURCES = {
    "storage": (") buffer B@ { int r@; }", "r@"),
    "storage ": (") buffer B@ { int x; } r@[]", "r@[0].x"),
    "uniform": (") uniform B@ { int x; } r@[2]", "r@[1].x"),
    "combined": (") uniform sampler2D r@", "textureSize(r@, 0)"),
    "combined texture": (") uniform texture2D r@[]", "r@[0]"),
    "combined sampler": (") uniform sampler r@", "r@"),
    "image": (", r32f) uniform image2D r@", "imageSize(r@)"),
    "uniform_texels": (") uniform samplerBuffer r@", "textureSize(r@)"),
    "uniform_texels ": (") uniform textureBuffer r@", "r@"),
    "storage_texels": (", r32f) uniform imageBuffer r@", "imageSize(r@)"),
    "scene": (") uniform accelerationStructureEXT r@", "r@"),
}


def shader(first, second, places=("binding = 1", "binding = 1"), main="f0(); f1();"):
    lines = [
        f"layout({place}{RESOURCES[key][0]}; void f@() {{ {RESOURCES[key][1]}; }}\n".replace("@", str(number))
        for number, (key, place) in enumerate(zip((first, second), places, strict=True))
    ]
    return f"{HEAD}{''.join(lines)}void main() {{ {main} }}"


@pytest.mark.parametrize(("first", "second"), list(combinations_with_replacement(RESOURCES, 2)))
def test_resources_share_a_binding_only_if_one_descriptor_type_serves_both(first, second):
    if set(first.split()) & set(second.split()):
        program = check_shader(shader(first, second), "compute", vulkan=True)
        assert len(program.descriptors) >= 2 and type(program.refusal) is not GlslError
    else:
        refusal = check_shader(shader(first, second), "compute", vulkan=True).refusal
        assert (type(refusal), refusal.line) == (GlslError, 6)
        assert "share set 0, binding 1" in refusal.message


@pytest.mark.parametrize(
    ("options", "vulkan"),
    [
        ({}, False),
        ({"main": "f0();"}, True),
        ({"places": ("binding = 1", "set = 1, binding = 1")}, True),
        ({"places": ("binding = 0", "binding = 1")}, True),
    ],
)
def test_opengl_unused_resources_and_other_bindings_do_not_clash(options, vulkan):
    assert check_shader(shader("uniform", "image", **options), "compute", vulkan=vulkan).refusal is None


@pytest.mark.parametrize(
    ("place", "vulkan", "second"), [("", False, (5, 0)), ("", True, (4, 1)), ("set = 0,", False, (4, 1))]
)
@pytest.mark.parametrize("declaration", ["buffer B { int x; } a[2]", "uniform sampler2D a[2]"])
def test_an_array_has_one_binding_in_vulkan(declaration, place, vulkan, second):
    source = f"{HEAD}layout({place} binding = 4) {declaration}; void main() {{}}"
    items = check_shader(source, "compute", vulkan=vulkan).interface
    assert [(item.binding, item.element) for item in items] == [(4, 0), second]


@pytest.mark.parametrize("keys", [("0", "0[1]"), ("0.0[0]", "parts[1]")])
def test_run_keeps_the_elements_of_an_array_of_blocks_apart(cli, tmp_path, keys):
    (source := tmp_path / "a.comp").write_text(f"""{HEAD}
        layout(binding = 0) buffer Part {{ uint x; }} parts[2];
        layout(binding = 1) buffer Sum {{ uint sum; }};
        void main() {{ sum = 5u; sum += 10u * parts[0].x + 100u * parts[1].x; }}""")
    options = []
    for key, value in zip(keys, (2, 3), strict=True):
        (file := tmp_path / f"{value}.bin").write_bytes(value.to_bytes(4, "little"))
        options += ["--buffer", f"{key}={file}"]
    assert "sum = 325u" in cli("run", str(source), "--groups", "1", "--vulkan", *options).stdout
