from pathlib import Path

import numpy as np

from refgen.glsl.emulator import Resources, compile_shader, run_fragment

MARCHER = Path(__file__).parents[3] / "bench/kernels/march.frag"


def test_a_ray_marcher_draws_what_llvmpipe_draws(driver):
    source = MARCHER.read_text(encoding="utf-8").replace("640.0, 360.0", "160.0, 90.0")
    run = run_fragment(Resources(compile_shader(source, "fragment")), 160, 90)
    ours, theirs = run.outputs["colour"].data.T.reshape(90, 160, 4), driver.fragment(source, 160, 90)
    assert (run.faults, run.notes) == ([], [])
    assert theirs[..., 0].std() > 0.05
    assert np.mean(np.abs(ours - theirs) > 1.5 / 255) < 0.001
