"""One shader of a pipeline, and the values that pass into it and out of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.types import Type
from refgen.glsl.errors import GlslError, LimitExceeded
from refgen.glsl.limits import MAX_ATTRIBUTE_BYTES, RAY_STATE_WORDS
from refgen.glsl.run.data import Data, leaves, zeros
from refgen.glsl.run.dispatch.graphics import SINGLE_VIEW
from refgen.glsl.run.dispatch.ray_pipeline.payloads import fits, store_payload
from refgen.glsl.run.dispatch.ray_pipeline.table import within
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.runner import Inputs, Options, Runner
from refgen.glsl.run.interpret.machine import Host, Machine
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.interpret.variables import declare_unset
from refgen.glsl.run.layout import Layout, layout_of
from refgen.glsl.run.program import RayVariable
from refgen.glsl.run.rays.state import RayState
from refgen.glsl.run.values import Array


@dataclass
class Rays:
    """The rays, or the calls of a callable shader, that one built-in makes."""

    invocations: Array  # the launch of each, in ascending order
    state: RayState
    payload: list[Array]  # as `payloads` has it. The shaders change it in place
    caller: Host
    line: int
    steps: int = 0

    def report(self, rows: Array, kind: str, message: str) -> None:
        if len(rows):
            self.caller.on_fault(self.invocations[rows], kind, message, self.line)


class Attributes(NamedTuple):
    words: Array  # in the scalar layout, as (words, lanes)
    type: Array  # as `Tracer.attribute_type` numbers them


class RayShader:
    def __init__(self, resources: Resources, size: tuple[int, int, int], options: Options) -> None:
        self.resources, self.program, self.size = resources, resources.program, size
        with within(resources):
            self.runner = Runner(self.program.stage, resources, prod(size), options, self._describe)
            self.payload = self._incoming("payload") or self._incoming("callable")
            self.attributes = self._incoming("hit")
        host = self.runner.host
        host.group_lanes = host.team
        self.has_run = False
        self.scalars = self.program.private_scalars + 2 * RAY_STATE_WORDS  # that one ray needs here
        self.calls_shaders = any("acts_on_stage" in each.traits for each in self.program.overloads_called)

    def machine_for(self, rays: Rays, rows: Array) -> tuple[Machine, Array]:
        """A machine with a lane for some of the rays, and the ray of each lane."""
        team = self.runner.host.team
        padded = np.pad(rows, (0, -len(rows) % team), "edge")
        machine = Machine(self.runner.host, rays.invocations[padded], np.arange(len(padded)) < len(rows))
        machine.steps, self.has_run = rays.steps, True
        for each in self.program.ray_variables:
            declare_unset(each.variable, machine)
        return machine, padded

    def launch_inputs(self, machine: Machine) -> Inputs:
        return {
            **SINGLE_VIEW,
            **dict.fromkeys(
                ("gl_LaunchIDEXT", "gl_LaunchIDNV"), partial(self._launch_ids, machine.invocations)
            ),
            **dict.fromkeys(
                ("gl_LaunchSizeEXT", "gl_LaunchSizeNV"), np.array(self.size, np.uint32)[:, None].copy
            ),
        }

    def receive(self, payload: list[Array], rows: Array, machine: Machine) -> bool:
        """Give the shader its payload or callable data, if it has a variable that fits."""
        if not self.payload:
            return False
        variable = self.payload.variable
        if not fits(payload, variable):
            if variable in self.program.used:
                name = variable.name or variable.type
                message = f"{name} has another type than the variable that the caller passes"
                machine.report(machine.mask, "undefined", message, self.payload.line)
            machine.declare(variable, zeros(variable.type))  # one fault is enough
            return False
        store_payload(variable, machine, np.arange(len(rows)), [each.take(rows, -1) for each in payload])
        return True

    def _incoming(self, slot: str) -> RayVariable | None:
        found = [each for each in self.program.ray_variables if each.slot == slot and each.is_incoming]
        if len(found) > 1:
            message = f"a shader may have only one variable like {found[0].variable.name}"
            raise self.program.sources.located(GlslError(message, found[1].line))
        return found[0] if found else None

    def _launch_ids(self, invocations: Array) -> Array:
        return np.array(np.unravel_index(invocations, self.size[::-1])[::-1], np.uint32)

    def _describe(self, invocation: int) -> str:
        return "launch ({}, {}, {})".format(*self._launch_ids(np.array([invocation]))[:, 0])


def scalars_of(type: Type) -> Iterator[object]:
    """Attributes fit if these agree, so a `vec2` can be read as `float[2]`."""
    for leaf in leaves(zeros(type)):
        yield from [leaf.dtype] * leaf.size


def packed(variable: RayVariable, data: Data, lanes: int) -> Array:
    words = np.zeros((lanes, MAX_ATTRIBUTE_BYTES // 4), np.int32)
    Storage(words.reshape(-1).view(np.uint8)).store(_layout(variable), _addresses(lanes), data)
    return words.T


def unpacked(variable: RayVariable, words: Array) -> Data:
    storage = Storage(np.ascontiguousarray(words.T).reshape(-1).view(np.uint8))
    return storage.load(_layout(variable), _addresses(words.shape[-1]))


def _addresses(lanes: int) -> Array:
    return np.arange(lanes) * MAX_ATTRIBUTE_BYTES


def _layout(variable: RayVariable) -> Layout:
    layout = layout_of(variable.variable.type, "scalar")
    if layout.size > MAX_ATTRIBUTE_BYTES:
        limit = f"the limit of {MAX_ATTRIBUTE_BYTES}, which is all that Vulkan promises"
        raise LimitExceeded(f"the hit attributes take {layout.size} bytes, past {limit}", variable.line)
    return layout
