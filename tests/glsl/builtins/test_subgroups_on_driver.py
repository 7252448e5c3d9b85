"""Every overload of every subgroup function, and the subgroup variables, against lavapipe."""

import numpy as np

from refgen.glsl.catalog.types import VOID
from refgen.glsl.emulator import Options, Resources, compile_shader, run_compute
from refgen.glsl.run.interpret.subgroup_inputs import SUBGROUP_INPUTS
from tests.glsl.builtins.calling import emulated_overloads, random_values, run, seeded
from tests.glsl.builtins.on_driver import LANES, in_batches, run_on_driver
from tests.glsl.lavapipe import SUBGROUP_SIZE

OVERLOADS = [
    o for o in emulated_overloads() if o.family == "subgroup" and o.returns != VOID and not o.is_core
]
SUBGROUPS = LANES // SUBGROUP_SIZE
ACTIVE = seeded("active").random(LANES) < np.resize([1, 0.9, 0.5, 1], SUBGROUPS).repeat(SUBGROUP_SIZE)


def argument(overload, parameter):
    type = parameter.type
    rng = seeded((parameter.name, type.scalar))
    if parameter.name == "clusterSize":
        return np.array([2 ** (len(overload.name) % 3)], np.uint32)
    if parameter.name != "value":
        is_uniform = "uniform_argument" in overload.traits or overload.name == "readInvocationARB"
        ids = rng.integers(0, 4 if "within_quad" in overload.traits else SUBGROUP_SIZE, LANES, np.uint32)
        return ids[::SUBGROUP_SIZE].repeat(SUBGROUP_SIZE) if is_uniform else ids
    values = random_values(rng, type.shaped(4), LANES, -1.5, 1.5)
    # Some subgroups agree throughout, so that each vote goes both ways.
    agreed = values[:, ::SUBGROUP_SIZE].repeat(SUBGROUP_SIZE, -1)
    is_agreed = overload.name == "subgroupInverseBallot" or np.arange(LANES) < LANES // 4
    values = np.where(is_agreed, agreed, values)
    return values[: type.shape[0]] if type.shape else values[0]


@in_batches(OVERLOADS)
def test_agrees_with_lavapipe(lavapipe, overloads):
    calls = [(overload, [argument(overload, p) for p in overload.parameters]) for overload in overloads]
    for (overload, args), (theirs,) in zip(calls, run_on_driver(lavapipe, calls, active=ACTIVE), strict=True):
        (ours,), faults = run(overload, args, ACTIVE, SUBGROUP_SIZE)
        defined = ACTIVE.copy()
        defined[[lane for lanes, _, _ in faults for lane in lanes]] = False
        assert defined.sum() > LANES // 4, overload
        if (
            ours.dtype.kind == "f" and not overload.accuracy.stated
        ):  # the order of a sum is the driver's choice
            allowed = 16 * np.finfo(ours.dtype).eps
            np.testing.assert_allclose(
                ours[..., defined], theirs[..., defined], allowed, allowed, err_msg=str(overload)
            )
        else:
            np.testing.assert_array_equal(ours[..., defined], theirs[..., defined], str(overload))


def test_the_variables_agree_with_lavapipe(lavapipe):
    stores = (
        f"values[gl_GlobalInvocationID.x][{at}] = u64vec4({name});" for at, name in enumerate(SUBGROUP_INPUTS)
    )
    source = f"""#version 460
        #extension GL_KHR_shader_subgroup_ballot : require
        #extension GL_ARB_shader_ballot : require
        #extension GL_ARB_gpu_shader_int64 : require
        #extension GL_AMD_gcn_shader : require
        layout(local_size_x = 20) in;
        layout(std430, binding = 0) buffer Values {{ u64vec4 values[40][{len(SUBGROUP_INPUTS)}]; }};
        void main() {{ {" ".join(stores)} }}"""
    ours, theirs = np.zeros((2, 40, len(SUBGROUP_INPUTS), 4), np.uint64)
    lavapipe.compute(source, (2, 1, 1), buffers={0: theirs})
    resources = Resources(compile_shader(source, "compute"))
    resources.bind(resources.program.blocks[0], ours.reshape(-1))
    run_compute(resources, (2, 1, 1), Options(SUBGROUP_SIZE))
    for at, name in enumerate(SUBGROUP_INPUTS):
        np.testing.assert_array_equal(ours[:, at], theirs[:, at], name)
