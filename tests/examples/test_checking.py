"""Examples that are not run."""

import pytest

from tests.examples.test_run import faults, run

GEOMETRY = """#version 330
layout(points) in;
layout(points, max_vertices = 1) out;
void main() {
    gl_Position = gl_in[0].gl_Position;
    EmitVertex();
}"""
RAY_MISS = """#version 460
#extension GL_EXT_ray_tracing : require
layout(location = 0) rayPayloadInEXT vec3 colour;
void main() { colour = gl_WorldRayDirectionEXT; }"""


@pytest.mark.parametrize(
    ("code", "options", "caption"),
    [
        ("float a = mod(1.0, 2.0);", "", "It was type-checked. It asks for no result."),
        ("attribute vec4 p;\ngl_Position = p;", "", "It was type-checked. It asks"),
        ("shared uint total;\natomicAdd(total, 1u);", "", "It was type-checked. It asks"),
        (GEOMETRY, "geometry", "It was type-checked as a geometry shader. It asks for no result."),
        (RAY_MISS, "rmiss", "It was type-checked as a Vulkan miss shader."),
        ("float a;\nint b = a;", "invalid", "It is invalid, as the type checker confirms on line 2"),
    ],
)
def test_the_label_says_what_was_done(code, options, caption):
    result, diagnostics = run(code, options)
    assert (result.ran, diagnostics) == (False, [])
    assert result.caption.startswith(caption)


@pytest.mark.parametrize(
    ("code", "options", "rule", "line"),
    [
        ("float a = mod(1.0 2.0)", "", "invalid", 1),
        ("float a;\nvec3 b = mod(a, a);", "", "invalid", 2),
        ("float a = smoothstpe(0.0, 1.0, 0.5);", "", "invalid", 1),
        ("flaot a = 1.0;", "", "invalid", 1),
        ("vec4 a = gl_FragCord;", "", "invalid", 1),
        (GEOMETRY.replace("gl_in[0].gl_Position", "1.0"), "geometry", "invalid", 5),
        (GEOMETRY.replace("gl_in[0].gl_Position", "elsewhere"), "geometry", "invalid", 5),
        (RAY_MISS.replace("gl_WorldRayDirectionEXT", "gl_ObjectRayOriginEXT"), "miss", "invalid", 4),
        ("#version 330\nvoid main() { int a = 1.5; }", "vertex norun", "invalid", 2),
        ("float a = 1.0;", "invalid", "option", 0),
    ],
)
def test_a_mistake_is_found_without_running(code, options, rule, line):
    assert faults(code, options) == [(rule, line)]


@pytest.mark.parametrize("code", ["colour = mix(near, far, 0.5);", "float a = noise(0.5);", "float a = pos;"])
def test_a_snippet_that_leans_on_its_surroundings_is_noted_and_not_passed(code):
    result, (found,) = run(code)
    assert (found.rule, found.severity) == ("example/unchecked", "note")
    assert "not type-checked" in result.caption


def test_vulkan_is_defined_only_where_the_fence_says_so():
    code = "#ifdef VULKAN\n#define API 1\n#else\n#define API 0\n#endif\nint api = API; // => 1"
    assert (faults(code, "vulkan"), faults(code)) == ([], [("mismatch", 6)])


@pytest.mark.parametrize(
    ("statements", "is_faulty"),
    [
        ("slots[i] = i; barrier();", False),
        ("slots[i] = i;", True),
        ("barrier();", True),
    ],
)
def test_a_race_or_an_uninitialized_read_fails(statements, is_faulty):
    code = f"""#version 450
        layout(local_size_x = 2) in;
        shared uint slots[2];
        void main() {{
            uint i = gl_LocalInvocationIndex;
            {statements}
            uint other = slots[1u - i]; // =>
        }}"""
    assert {rule for rule, _ in faults(code, "compute")} == ({"fault"} if is_faulty else set())


@pytest.mark.parametrize("options", ["vertex", "vertex norun"])
@pytest.mark.parametrize("behaviour", ["require", "enable", "warn"])
@pytest.mark.parametrize(
    ("version", "name", "message"),
    [
        ("450", "GL_KHR_shader_subgroup_balot", "did you mean GL_KHR_shader_subgroup_ballot?"),
        ("450", "GL_ACME_teleport", "add it to the project's catalog"),
        ("300 es", "GL_ARB_gpu_shader5", "not an extension of ESSL"),
    ],
)
def test_an_unknown_extension_is_a_warning(version, name, message, behaviour, options):
    _, found = run(f"#version {version}\n#extension {name} : {behaviour}\nvoid main() {{}}", options)
    assert (found[0].rule, found[0].severity, found[0].line) == ("example/extension", "warning", 11)
    assert message in found[0].message


def test_an_extension_in_skipped_text_is_not_looked_up():
    code = "#version 450\n#ifdef GL_ACME_x\n#extension GL_ACME_x : enable\n#endif\n#extension all : warn\n"
    assert faults(code + "void main() {}", "vertex norun") == []


def test_buffers_with_one_binding_are_views_of_one_memory():
    code = """#version 450
        layout(local_size_x = 1) in;
        layout(binding = 2) buffer Bits {
            uint bits[]; // => 0x3F800000, 0x40000000
        };
        layout(binding = 2) buffer Numbers {
            float numbers[]; // <= 1, 0
        };
        void main() { numbers[1] = 2.0 * uintBitsToFloat(bits[0]); }"""
    assert faults(code, "compute vulkan") == []


def test_an_example_that_is_only_type_checked_must_still_make_a_pipeline():
    code = """#version 450
        layout(binding = 1) uniform sampler2DMS samples;
        layout(binding = 1) uniform Choice { int chosen; };
        void main() { texelFetch(samples, ivec2(0), chosen); }"""
    assert faults(code, "fragment vulkan norun") == [("invalid", 3)]
