import numpy as np

from refgen.glsl.emulator import Resources, compile_shader, run_fragment

SOURCE = """#version 450
#extension GL_EXT_demote_to_helper_invocation : require
#extension GL_EXT_nonuniform_qualifier : require
layout(binding = 0) buffer Count { uint count; };
layout(location = 0) out float helpers_beside;
void main() {
    if (gl_FragCoord.x < 1.0) demote;
    atomicAdd(count, nonuniformEXT(1u));
    helpers_beside = -dFdx(float(helperInvocationEXT()));
}"""


def test_a_demoted_fragment_gives_derivatives_but_stores_nothing():
    resources = Resources(compile_shader(SOURCE, "fragment"))
    run = run_fragment(resources, 4, 2)
    output = run.outputs["helpers_beside"]
    assert run.faults == []
    assert output.reached.tolist() == [False, True, True, True] * 2
    assert output.data[output.reached].tolist() == [1, 0, 0] * 2
    np.testing.assert_array_equal(resources.get("count")[1], [6])
