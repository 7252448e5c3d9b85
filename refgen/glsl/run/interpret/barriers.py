"""Barriers. Lanes run in lockstep, so there is nothing to wait for: only the arrivals are noted."""

from typing import TYPE_CHECKING

import numpy as np

from refgen.glsl.run.interpret.machine import Machine

if TYPE_CHECKING:  # `refgen eval` starts without the built-ins
    from refgen.glsl.run.builtins.synchronization import MemoryFence


def meet_in_workgroups(machine: Machine, name: str, line: int, fence: "MemoryFence | None" = None) -> None:
    """With no fence, it is a bare `barrier()`."""
    host = machine.host
    leaders = machine.invocations[:: host.group_lanes]
    if machine.mask is not machine.everyone:
        arrivals = np.count_nonzero(machine.mask.reshape(-1, host.group_lanes), axis=1)
        leaders = leaders[arrivals > 0]

        def message(lane: int) -> str:
            arrived = f"{arrivals[lane // host.group_lanes]} of the workgroup's {host.group_size} invocations"
            return f"{name}() is under divergent control flow: only {arrived} reach it"

        if host.group_size > 1:
            machine.report(
                (arrivals < host.group_size).repeat(host.group_lanes), "divergent-barrier", message, line
            )
    if host.races:
        host.races.workgroup_barrier(fence, leaders)
