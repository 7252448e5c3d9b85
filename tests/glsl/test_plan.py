from math import prod

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from refgen.errors import RefgenError
from refgen.glsl.emulator import Resources, compile_shader, run_compute
from refgen.glsl.errors import GlslError
from refgen.tools.plan.code import insert_defines, skeleton
from refgen.tools.plan.sizes import Device, make_plan

ONE_GROUP = make_plan((64, 64, 1), Device(max_groups=(1, 1, 1)))


def triples(*most):
    return st.tuples(*(st.integers(1, limit) for limit in most))


@settings(max_examples=60)
@given(triples(70, 20, 6), st.builds(Device, st.integers(1, 300), triples(64, 64, 8), triples(4, 4, 3)))
def test_the_printed_loops_process_every_cell_exactly_once(grid, device):
    plan = make_plan(grid, device)
    width, height, _ = grid
    # One spare cell in each row and column would catch a step past the edge.
    visit = f"atomicAdd(visits[(cell.z * {height + 1}u + cell.y) * {width + 1}u + cell.x], 1u);"
    expected = np.pad(np.ones(grid[::-1], np.uint32), (0, 1))
    source = f"#version 430\n// refgen:plan\nbuffer Counts {{ uint visits[{expected.size}]; }};\n"
    source += skeleton(plan).replace("// Process the cell here.", visit)
    resources = Resources(compile_shader(insert_defines(source, plan), "compute"))

    run = run_compute(resources, tuple(plan.per_axis("groups")))

    assert not run.faults
    assert np.array_equal(resources.get("visits")[1].ravel(), expected.ravel())


@settings(max_examples=60)
@given(
    triples(2**31, 10**5, 300),
    st.builds(Device, st.integers(1, 512), triples(1024, 1024, 64), triples(2**31, 65535, 9)),
)
def test_a_plan_keeps_within_the_device_and_has_no_group_to_spare(grid, device):
    plan = make_plan(grid, device)
    assert plan.invocations <= device.max_invocations
    for axis, cells, max_size, max_groups in zip(plan, grid, device.max_size, device.max_groups, strict=True):
        assert axis.local_size <= max_size
        assert axis.groups <= max_groups
        assert axis.reach - axis.local_size * axis.repeat < cells <= axis.reach <= 2**32


@settings(max_examples=40)
@given(triples(8000, 5000, 1))
def test_an_image_needs_no_repeats_and_wastes_little(grid):
    plan = make_plan(grid, Device())
    assert plan.per_axis("repeat") == [1, 1, 1]
    assert prod(axis.reach for axis in plan) <= 1.1 * prod(grid) + 32


@pytest.mark.parametrize(
    ("grid", "device", "local_size", "repeat"),
    [
        ((1920, 1080, 1), Device(), [32, 32, 1], [1, 1, 1]),
        ((1920, 1080, 1), Device(256), [16, 16, 1], [1, 1, 1]),
        ((1009, 1013, 1), Device(), [32, 32, 1], [1, 1, 1]),
        ((100, 100, 100), Device(), [10, 10, 10], [1, 1, 1]),
        ((17, 5, 1), Device(), [17, 5, 1], [1, 1, 1]),
        ((1024 * 65535, 1, 1), Device(), [1024, 1, 1], [1, 1, 1]),
        ((4 * 10**9, 1, 1), Device(), [1024, 1, 1], [60, 1, 1]),
        ((33, 33, 1), Device(max_groups=(1, 1, 1)), [33, 17, 1], [1, 2, 1]),
        ((10**6, 1, 1), Device(10**9, (10**9, 1, 1)), [4000, 1, 1], [1, 1, 1]),
    ],
)
def test_choices(grid, device, local_size, repeat):
    plan = make_plan(grid, device)
    assert (plan.per_axis("local_size"), plan.per_axis("repeat")) == (local_size, repeat)


def test_no_coordinate_wraps_round():
    assert make_plan((2**32 - 1, 1, 1), Device()).x.reach <= 2**32
    with pytest.raises(RefgenError, match="4,294,967,296 cells on one axis would overflow"):
        make_plan((1, 2**32, 1), Device())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_defines_take_the_markers_place_indentation_and_line_ends(line_end):
    before, after = (
        ["#version 430", "/* // refgen:plan */"],
        ["#ifndef REPEAT_X", "#define REPEAT_X 1", "#endif"],
    )
    filled = insert_defines(line_end.join([*before, "\t //refgen:plan ", *after]), ONE_GROUP)
    values = {"LOCAL_SIZE": (32, 32, 1), "REPEAT": (2, 2, 1), "REPEAT_OFFSET": (32, 32, 1)}
    defines = [
        f"\t #define {name}_{'XYZ'[axis]} {values[name][axis]}" for name in values for axis in range(3)
    ]
    assert filled == line_end.join([*before, *defines, *after])


@pytest.mark.parametrize(
    ("source", "line", "cause"),
    [
        ("", 0, "no line holds"),
        ("int a; // refgen:plan\n// refgen:planet\n", 0, "no line holds"),
        ("/*\n// refgen:plan\n*/", 0, "no line holds"),
        ("// /*\r\n// refgen:plan\r\n\r\n// refgen:plan", 4, "already on line 2"),
        ("// refgen:plan\n#version 430\n", 2, "#version must come before"),
        ("\n# define REPEAT_OFFSET_Y 1\n// refgen:plan\n", 2, "REPEAT_OFFSET_Y is defined above"),
    ],
)
def test_a_marker_that_cannot_work_is_refused(source, line, cause):
    with pytest.raises(GlslError, match=cause) as refusal:
        insert_defines(source, ONE_GROUP)
    assert refusal.value.line == line
