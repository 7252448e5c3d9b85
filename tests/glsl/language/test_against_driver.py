"""Whole shaders, run by the emulator and by llvmpipe on the same seeded inputs."""

import random
from copy import deepcopy
from pathlib import Path

import numpy as np
import pytest

from refgen.glsl.emulator import Resources, compile_shader, run_fragment
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from tests.glsl.language.helpers import emulate

SHADERS = sorted(Path(__file__).with_name("shaders").glob("*.glsl"))
GROUPS, SLOTS = 64, 16
INVOCATIONS = GROUPS * 64
# Each file defines `work`, which gets two random numbers and hands its results to `put`.
HARNESS = f"""#version 450
layout(local_size_x = 64) in;
layout(std430, binding = 0) readonly buffer Inputs {{ uvec2 inputs[]; }};
layout(std430, binding = 1) buffer Results {{ uint results[][{SLOTS}]; }};
uint slot = 0u;
void put(uint value) {{ results[gl_GlobalInvocationID.x][slot++] = value; }}
void put(int value) {{ put(uint(value)); }}
void put(float value) {{ put(floatBitsToUint(value == 0.0 ? 0.0 : value)); }}
void work(uint a, uint b);
void main() {{ work(inputs[gl_GlobalInvocationID.x].x, inputs[gl_GlobalInvocationID.x].y); }}
"""


def random_words(count, seed=1):
    return np.random.default_rng(seed).integers(0, 2**32, count, np.uint32)


def on_both(driver, source, groups, **resources):
    ours, theirs = deepcopy(resources), deepcopy(resources)
    assert emulate(source, groups, **ours).faults == []
    driver.compute(source, groups, **theirs)
    return ours, theirs


def assert_work_agrees(driver, work):
    buffers = {0: random_words(2 * INVOCATIONS), 1: np.zeros(INVOCATIONS * SLOTS, np.uint32)}
    ours, theirs = on_both(driver, HARNESS + work, (GROUPS, 1, 1), buffers=buffers)
    assert theirs["buffers"][1].any()
    np.testing.assert_array_equal(*(side["buffers"][1].reshape(-1, SLOTS) for side in (ours, theirs)))


@pytest.mark.parametrize("path", SHADERS, ids=lambda path: path.stem)
def test_shader_agrees(driver, path):
    assert_work_agrees(driver, path.read_text(encoding="utf-8"))


def random_statements(rng, depth, jumps):
    """Tangled control flow over a few variables."""

    def value():
        return rng.choice(["a", "b", "v.x", "v[a % 3u]", "t[b % 4u]", "g", f"{rng.randrange(1, 99)}u"])

    def test():
        return f"({value()} + a / 7u) % {rng.randrange(2, 7)}u {rng.choice(['==', '!=', '>'])} 1u"

    def inner(*allowed):
        return random_statements(rng, depth - 1, allowed)

    def statement():
        i = f"i{depth}"
        match rng.randrange(8 if depth else 3):
            case 0 | 1:
                target = rng.choice(["a", "b", "v.zx", "v[b % 3u]", "t[a % 4u]", "t[1]", "g"])
                return f"{target} {rng.choice(['+=', '^='])} {test()} ? {value()} * 31u : {value()} >> 1;"
            case 2:
                return f"if ({test()} && {test()}) {rng.choice(['return a + 1u', *jumps])};"
            case 3 | 4:
                return f"if ({test()}) {{ {inner(*jumps)} }} else {{ {inner(*jumps)} }}"
            case 5:
                body = inner("break", "continue")
                return f"for (uint {i} = 0u; {i} < {value()} % 9u; {i}++) {{ g += {i}; {body} }}"
            case 6:
                body = inner("break", "continue")
                return f"{{ uint {i} = 0u; while (++{i} < 5u && {test()}) {{ {body} }} b += {i}; }}"
        # No `continue` here: Mesa 22 mishandles one that leaves two switches.
        labels = rng.sample(["case 0u:", "case 1u:", "case 3u:", "default:"], 3)
        return f"switch ({value()} % 5u) {{ {' '.join(label + inner('break') for label in labels)} }}"

    return "\n".join(statement() for _ in range(rng.randrange(2, 4)))


def random_work(seed):
    body = random_statements(random.Random(seed), 3, ())
    return f"""uint g = 5u;
    uint tangle(inout uint a, uint b, inout uvec3 v, inout uint t[4]) {{ {body} return b; }}
    void work(uint a, uint b) {{
        uvec3 v = uvec3(1, 2, 3);
        uint t[4] = uint[](4u, 5u, 6u, 7u);
        put(tangle(a, b, v, t)); put(a); put(g); put(v.x); put(v.y); put(v.z);
        for (int i = 0; i < 4; i++) put(t[i]);
    }}"""


@pytest.mark.parametrize("seed", range(12))
def test_random_control_flow_agrees(driver, seed):
    assert_work_agrees(driver, random_work(seed))


MEMBERS = """
    float lone; vec3 three; uint packed_after; vec2 two; bool flag; float list[3]; mat3 square; mat2x3 tall;
    layout(row_major) mat3x2 wide; Inner inner; layout(row_major) Inner inners[2]; double precise_one;
    dvec3 precise_three; dmat2 precise_square; ivec2 grid[2][3]; layout(offset = 1024) int far;
    layout(align = 64) bvec3 flags;
"""
NAMES = "lone three packed_after two flag list square tall wide inner inners precise_one precise_three"
NAMES += " precise_square grid far flags"


@pytest.mark.parametrize(
    ("source", "target"),
    [
        ("layout(std140, binding = 0) buffer", "std430"),
        ("layout(std430, binding = 0) buffer", "std140, row_major"),
        ("layout(std140, row_major, binding = 0) uniform", "std430"),
    ],
)
def test_copying_between_layouts_agrees(driver, source, target):
    shader = f"""#version 450
    layout(local_size_x = 1) in;
    struct Inner {{ vec2 start; mat2 turn; uint tag; }};
    {source} From {{ {MEMBERS} }} from;
    layout({target}, binding = 1) buffer To {{ {MEMBERS} Inner rest[]; }} to;
    void main() {{
        {" ".join(f"to.{name} = from.{name};" for name in NAMES.split() if "flag" not in name)}
        to.flag = from.flag ? true : false;
        to.flags.zx = bvec2(from.flags.y, false);
        to.rest[to.rest.length() - 1].turn[1].yx = from.wide[from.packed_after % 3u];
        to.wide[1][from.packed_after % 2u] = from.inners[1].turn[0].y;
    }}"""
    data = np.random.default_rng(2).uniform(1, 2, 512).astype(np.float32)
    buffers = {0: data, 1: np.zeros(512, np.uint32)}
    ours, theirs = on_both(driver, shader, (1, 1, 1), buffers=buffers, uniform_blocks={0: data})
    assert np.count_nonzero(theirs["buffers"][1]) > 80
    # Any word but zero is true, and Mesa may write all ones.
    written = np.where(theirs["buffers"][1] == 2**32 - 1, 1, theirs["buffers"][1])
    np.testing.assert_array_equal(ours["buffers"][1], written)


def test_a_block_with_no_stated_layout_agrees(driver):
    source = """#version 450
    layout(local_size_x = 4) in;
    layout(binding = 0) buffer Data { uint values[]; };
    void main() { values[gl_LocalInvocationIndex] = uint(values.length()); }"""
    ours, theirs = on_both(driver, source, (1, 1, 1), buffers={0: np.zeros(32, np.uint32)})
    np.testing.assert_array_equal(ours["buffers"][0], theirs["buffers"][0])


def test_ids_agree_in_three_dimensions(driver):
    source = """#version 450
    layout(local_size_x = 3, local_size_y = 5, local_size_z = 2) in;
    layout(std430, binding = 0) buffer Data { uvec4 cells[6][10][12][3]; };
    void main() {
        uvec3 at = gl_GlobalInvocationID;
        cells[at.z][at.y][at.x] = uvec4[](
            uvec4(gl_LocalInvocationID, gl_LocalInvocationIndex), uvec4(gl_WorkGroupID, 1),
            uvec4(gl_NumWorkGroups * 100u + gl_WorkGroupSize, 2));
    }"""
    ours, theirs = on_both(driver, source, (4, 2, 3), buffers={0: np.zeros(720 * 12, np.uint32)})
    np.testing.assert_array_equal(ours["buffers"][0], theirs["buffers"][0])


def test_images_samplers_and_counters_as_parameters_agree(driver):
    source = """#version 450
    layout(local_size_x = 8, local_size_y = 8) in;
    layout(binding = 0) uniform sampler2D layers[2];
    layout(rgba32f, binding = 0) uniform image2D canvas;
    layout(r32ui, binding = 1) uniform uimage2D bins;
    layout(binding = 0, offset = 4) uniform atomic_uint bright[2];
    vec4 fetch(sampler2D layer, ivec2 at) { return texelFetch(layer, at, 0); }
    void paint(writeonly image2D target, ivec2 at, vec4 color) { imageStore(target, at, color); }
    void tally(atomic_uint counter) { atomicCounterIncrement(counter); }
    void main() {
        ivec2 at = ivec2(gl_GlobalInvocationID);
        if (any(greaterThanEqual(at, imageSize(canvas)))) return;
        vec4 color = fetch(layers[0], at) + fetch(layers[1], at.yx % 13);
        paint(canvas, at, color - imageLoad(canvas, at).wzyx);
        imageAtomicAdd(bins, ivec2(color.xy * 1.9), 1u);
        if (color.x > 1.0) tally(bright[1]);
    }"""
    texels = np.random.default_rng(3).random((3, 1, 13, 21, 4), np.float32)
    ours, theirs = on_both(
        driver,
        source,
        (3, 2, 1),
        textures={unit: ("sampler2D", Texture([texels[unit]])) for unit in (0, 1)},
        images={
            0: ("image2D", StorageImage(texels[2], "rgba32f")),
            1: ("uimage2D", StorageImage(np.zeros((1, 4, 4, 4), np.uint32), "r32ui")),
        },
        counters={0: np.zeros(3, np.uint32)},
    )
    for unit in (0, 1):
        np.testing.assert_array_equal(ours["images"][unit][1].texels, theirs["images"][unit][1].texels)
    assert ours["counters"][0].tolist() == theirs["counters"][0].tolist() != [0, 0, 0]


def test_discarded_fragments_still_give_derivatives(driver):
    source = """#version 330
    out vec4 color;
    void cut(vec2 p) { if (int(p.x * 3.0 + p.y * 5.0) % 7 == 0) discard; }
    void main() {
        vec2 p = gl_FragCoord.xy;
        cut(p);
        float height = p.x * p.x + 3.0 * p.y;
        color = vec4(dFdx(height), dFdy(height), p);
        for (int i = 0; i < int(p.x); i++) { if (i > 6 && p.y > 4.0) discard; color.z += 1.0; }
    }"""
    run = run_fragment(Resources(compile_shader(source, "fragment")), 11, 7)
    assert run.faults == []
    assert 0 < run.outputs["color"].reached.sum() < 77
    np.testing.assert_array_equal(
        run.outputs["color"].data.T.reshape(7, 11, 4), driver.fragment(source, 11, 7)
    )
