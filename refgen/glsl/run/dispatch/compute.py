"""Compute dispatches."""

from functools import partial
from math import prod

import numpy as np

from refgen.glsl.catalog.types import INT
from refgen.glsl.run.builtins.synchronization import may_hide_barriers
from refgen.glsl.run.data import zeros
from refgen.glsl.run.dispatch.coverage import Coverage
from refgen.glsl.run.dispatch.grid import DispatchGrid, Size, check_dispatch
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Options, Runner
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.layout import round_up
from refgen.glsl.run.races.detector import RaceDetector


def run_compute(
    resources: Resources,
    groups: Size = (1, 1, 1),
    options: Options = DEFAULTS,
    coverage: Coverage | None = None,
) -> Run:
    program = resources.program
    check_dispatch(groups, program.local_size)
    invocations = prod(groups) * prod(program.local_size)
    runner = Runner("compute", resources, invocations, options, lambda number: grid.describe(number))
    host = runner.host
    grid = DispatchGrid(groups, program.local_size, host.subgroup_size)
    host.group_size, host.group_lanes = grid.group_size, grid.lanes
    if any(
        overload.traits & {"workgroup_barrier", "scoped_barrier"} or may_hide_barriers(overload)
        for overload in program.overloads_called
    ):
        host.team = grid.lanes
    if coverage:
        coverage.attach(host)
    host.races = races = RaceDetector(
        program, grid, host.memory, resources.images, host.on_fault, runner.on_note
    )
    layouts = {variable: variable.layout for variable in program.shared if variable.layout}
    shared = {variable: round_up(layout.size, layout.alignment) for variable, layout in layouts.items()}
    scalars = sum(layout.size // layout.grain for layout in layouts.values())
    for batch in runner.batches(prod(groups), grid.lanes, scalars):
        machine = Machine(host, grid.invocations(batch), grid.active(batch))
        for variable, size in shared.items():
            host.memory[variable] = Storage(np.zeros(len(batch) * size, np.uint8))
            machine.values[variable] = (np.arange(len(batch)) * size).repeat(
                grid.lanes if len(batch) > 1 else 1
            )
        races.start(batch)
        runner.run_batch(
            machine,
            {**grid.inputs(batch), "gl_DeviceIndex": partial(zeros, INT)},
            lambda item: zeros(item.type),
        )
    return runner.finish()
