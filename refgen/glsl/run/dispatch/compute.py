"""Compute dispatches."""

from functools import partial

from refgen.glsl.catalog.types import INT
from refgen.glsl.run.data import zeros
from refgen.glsl.run.dispatch.coverage import Coverage
from refgen.glsl.run.dispatch.grid import Size
from refgen.glsl.run.dispatch.nans import with_first_nan
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Inputs, Options
from refgen.glsl.run.dispatch.workgroups import Workgroups


def run_compute(
    resources: Resources,
    groups: Size = (1, 1, 1),
    options: Options = DEFAULTS,
    coverage: Coverage | None = None,
) -> Run:
    dispatch = partial(_dispatch, resources, groups)
    return with_first_nan(partial(dispatch, coverage), partial(dispatch, None), resources, options)


def _dispatch(resources: Resources, groups: Size, coverage: Coverage | None, options: Options) -> Run:
    workgroups = Workgroups("compute", resources, groups, resources.program.local_size, options)
    if coverage:
        coverage.attach(workgroups.runner.host)
    for batch, machine in workgroups.machines():
        builtins: Inputs = {**workgroups.grid.inputs(batch), "gl_DeviceIndex": partial(zeros, INT)}
        workgroups.run_batch(machine, builtins)
    if coverage:
        coverage.detach()
    return workgroups.runner.finish()
