import numpy as np

from refgen.glsl.run.dispatch.grid import dispatch_variables
from tests.glsl.language.helpers import run_main


def test_a_short_subgroup_is_padded_with_inactive_lanes():
    variables, active = dispatch_variables((1, 2, 1), (3, 1, 1), 2)
    assert active.tolist() == [True, True, True, False] * 2
    assert variables["gl_GlobalInvocationID"][:2, active].tolist() == [[0, 1, 2, 0, 1, 2], [0, 0, 0, 1, 1, 1]]
    assert variables["gl_SubgroupID"].tolist() == [0, 0, 1, 1] * 2
    assert variables["gl_NumSubgroups"].tolist() == [2] * 8


def test_a_running_shader_sees_the_same_variables():
    variables, active = dispatch_variables((3, 1, 1), (6, 1, 1), 4)
    extension = "#extension GL_KHR_shader_subgroup_ballot : require"
    for name in ("gl_WorkGroupID", "gl_LocalInvocationIndex", "gl_SubgroupID", "gl_SubgroupLeMask"):
        _, result = run_main(f"result[id] = uint({name});", extension, size=6, groups=3, subgroup_size=4)
        assert result.tolist() == np.atleast_2d(variables[name])[0, active].tolist()
