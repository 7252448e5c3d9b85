"""Takes rays through the shaders of a pipeline."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import numpy as np

from refgen.glsl.catalog.types import FLOAT, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_CALLABLE_DEPTH
from refgen.glsl.run.data import zeros
from refgen.glsl.run.dispatch.ray_pipeline.payloads import payload_of
from refgen.glsl.run.dispatch.ray_pipeline.shaders import Attributes, Rays, RayShader, scalars_of, unpacked
from refgen.glsl.run.dispatch.ray_pipeline.table import HitGroup, RayPipeline, within
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.interpret.machine import Machine
from refgen.glsl.run.rays import traversal
from refgen.glsl.run.rays.properties import ALL_VARIABLES, Reading
from refgen.glsl.run.rays.state import RayFlag, RayState, Status
from refgen.glsl.run.rays.world import World
from refgen.glsl.run.values import Array, Mask

_Record = TypeVar("_Record")
# Only these bits of the arguments of a trace count.
_OFFSET_BITS, _MISS_BITS = np.uint32(0xF), np.uint32(0xFFFF)


@dataclass
class Frame:
    """A shader that is running, and what its invocations have decided about their rays."""

    shader: RayShader
    rays: Rays
    group: HitGroup | None
    has_payload: bool
    ignored: Mask
    terminated: Mask

    def rows(self, machine: Machine) -> tuple[Array, Array]:
        """The live lanes of the shader's machine, or of a narrowed one, and the ray of each."""
        lanes = np.flatnonzero(machine.live)
        return lanes, np.searchsorted(self.rays.invocations, machine.invocations[lanes])

    def hand_back(self, machine: Machine) -> None:
        if self.has_payload and self.shader.payload:
            lanes, rows = self.rows(machine)
            value = payload_of(self.shader.payload.variable, machine, lanes)
            for target, source in zip(self.rays.payload, value, strict=True):
                target[..., rows] = source


class Tracer:
    def __init__(self, pipeline: RayPipeline, shaders: Mapping[Resources, RayShader], world: World) -> None:
        self.pipeline, self.shaders, self.world = pipeline, shaders, world
        self.frames: list[Frame] = []  # the innermost last
        self._attribute_types = {tuple(scalars_of(FLOAT.shaped(2))): 0}

    def attribute_type(self, type: Type | None) -> int:
        """A number that types share if they fit. A triangle's barycentrics have 0."""
        scalars = tuple(scalars_of(type)) if type else ()
        return self._attribute_types.setdefault(scalars, len(self._attribute_types))

    def attributes_of(self, state: RayState, rows: Array) -> Attributes:
        """Those of the committed hits."""
        is_box = self.world.is_box[state.committed.primitive[rows]]
        return Attributes(state.attributes[:, rows], state.attribute_type[rows] * is_box)

    def search(self, rays: Rays, offset: Array, stride: Array, miss: Array) -> None:
        """Turn the state of each ray into a hit or a miss, with the intersection and any-hit shaders."""
        state, world = rays.state, self.world
        offset, stride = offset & _OFFSET_BITS, stride & _OFFSET_BITS

        def records(primitives: Array) -> Array:
            geometry = world.geometry_index[primitives].view(np.uint32)
            return np.asarray(world.record_offset[primitives] + geometry * stride + offset)

        active = np.ones(len(rays.invocations), bool)
        if self._is_too_deep(rays):
            state.clear(active, Status.EMPTY)
            return
        while (active := traversal.proceed(world, state, active)).any():
            primitives = state.candidate.primitive
            for group, rows in self._hit_groups(rays, records(primitives), primitives, active):
                is_box = world.is_box[primitives[rows]]
                if group.intersection:
                    self.call(group.intersection, rays, rows[is_box], group=group)
                triangles = rows[~is_box]
                words = np.zeros((len(state.attributes), len(triangles)), np.int32)
                words[:2] = state.candidate.barycentrics[:, triangles].view(np.int32)
                self.offer(rays, triangles, group, Attributes(words, np.zeros(len(triangles), np.int32)))
        is_hit = state.committed.primitive != 0
        state.status[:] = np.where(is_hit, Status.HIT, Status.MISS)
        state.record[:] = np.where(is_hit, records(state.committed.primitive), miss & _MISS_BITS)
        state.has_shader[:] = True

    def offer(self, rays: Rays, rows: Array, group: HitGroup, attributes: Attributes) -> tuple[Mask, Mask]:
        """Commit the candidates that are opaque or that the any-hit shader accepts.

        Gives those among `rows`, and those with which the search is over.
        """
        state = rays.state
        is_accepted, is_over = np.ones(len(rows), bool), state.flags[rows] & RayFlag.FIRST_HIT != 0
        asks = ~traversal.is_opaque(self.world.is_opaque[state.candidate.primitive[rows]], state.flags[rows])
        if group.any_hit and asks.any():
            asked = Attributes(attributes.words[:, asks], attributes.type[asks])
            frame = self.call(group.any_hit, rays, rows[asks], asked)
            is_accepted, is_over = ~frame.ignored[rows], is_over | frame.terminated[rows]
        is_over &= is_accepted
        accepted = rows[is_accepted]
        state.commit(accepted)
        state.attributes[:, accepted] = attributes.words[:, is_accepted]
        state.attribute_type[accepted] = attributes.type[is_accepted]
        state.cursor[rows[is_over]] = state.end[rows[is_over]]
        return is_accepted, is_over

    def shade(self, rays: Rays) -> None:
        """Run the closest-hit or miss shader of each ray."""
        state = rays.state
        runs = state.has_shader != 0
        if not runs.any() or self._is_too_deep(rays):
            return
        hits = runs & state.having(Status.HIT) & ~state.has_flag(RayFlag.SKIP_CLOSEST_HIT)
        for group, rows in self._hit_groups(rays, state.record, state.committed.primitive, hits):
            if group.closest_hit:
                self.call(group.closest_hit, rays, rows, self.attributes_of(state, rows))
        misses = runs & state.having(Status.MISS) & bool(self.pipeline.misses)
        for shader, rows in _by_record(rays, "miss shader", self.pipeline.misses, state.record, misses):
            if shader:
                self.call(shader, rays, rows)

    def call_callables(self, rays: Rays, records: Array) -> None:
        everyone = np.ones(len(records), bool)
        if self._depth("callable") >= MAX_CALLABLE_DEPTH:
            message = f"callable shaders are nested more than {MAX_CALLABLE_DEPTH} deep"
            rays.report(np.flatnonzero(everyone), "undefined", message)
            return
        for shader, rows in _by_record(rays, "callable shader", self.pipeline.callables, records, everyone):
            if shader:
                self.call(shader, rays, rows)

    def call(
        self,
        resources: Resources,
        rays: Rays,
        rows: Array | None,
        attributes: Attributes | None = None,
        group: HitGroup | None = None,
    ) -> Frame:
        """Run a shader for some of the rays. With None it runs for all, and is given no ray."""
        shader, count = self.shaders[resources], len(rays.invocations)
        frame = Frame(shader, rays, group, False, np.zeros(count, bool), np.zeros(count, bool))
        if rows is not None and not len(rows):
            return frame
        machine, padded = shader.machine_for(rays, np.arange(count) if rows is None else rows)
        inputs = dict(shader.launch_inputs(machine))
        if rows is not None:
            state, stage = RayState(rays.state.words.take(padded, 1)), shader.program.stage
            if stage == "intersection":
                state.candidate.t[:] = state.committed.t
            hit = state.candidate if stage in ("intersection", "any_hit") else state.committed
            inputs |= {
                name: partial(read, Reading(self.world, state, hit)) for name, read in ALL_VARIABLES.items()
            }
        self.frames.append(frame)
        with within(resources):
            frame.has_payload = shader.receive(rays.payload, padded, machine)
            if attributes:
                self._give_attributes(shader, attributes, machine)
            shader.runner.run_batch(machine, inputs, lambda item: zeros(item.type))
        frame.hand_back(machine)
        self.frames.pop()
        rays.steps = machine.steps
        return frame

    def _give_attributes(self, shader: RayShader, attributes: Attributes, machine: Machine) -> None:
        declared = shader.attributes
        if not declared or declared.variable not in shader.program.used:
            return
        padding = (0, machine.size - len(attributes.type))
        is_other = np.pad(attributes.type, padding) != self.attribute_type(declared.variable.type)
        name = declared.variable.name or declared.variable.type
        message = (
            f"{name} has another type than the attributes of the hit, which for a triangle are two floats"
        )
        machine.report(is_other, "undefined", message, declared.line)
        try:
            machine.declare(
                declared.variable, unpacked(declared, np.pad(attributes.words, ((0, 0), padding)))
            )
        except GlslError as error:
            raise shader.program.sources.located(error) from None

    def _hit_groups(
        self, rays: Rays, records: Array, primitives: Array, chosen: Mask
    ) -> Iterator[tuple[HitGroup, Array]]:
        if not self.pipeline.hit_groups:
            yield HitGroup(), np.flatnonzero(chosen)
            return
        for group, rows in _by_record(rays, "hit group", self.pipeline.hit_groups, records, chosen):
            fits = (self.world.is_box[primitives[rows]] == bool(group.intersection)) | (not any(group))
            kind, has = ("triangle", "an") if group.intersection else ("box", "no")
            message = f"the ray meets a {kind}, but its hit group has {has} intersection shader"
            rays.report(rows[~fits], "undefined", message)
            yield group, rows[fits]

    def _depth(self, *stages: str) -> int:
        return sum(frame.shader.program.stage in stages for frame in self.frames)

    def _is_too_deep(self, rays: Rays) -> bool:
        limit = self.pipeline.max_depth
        if is_past := self._depth("closest_hit", "miss") >= limit:
            message = f"this ray has the depth {limit + 1}, past the pipeline's limit of {limit}"
            rays.report(np.arange(len(rays.invocations)), "undefined", message)
        return is_past


def _by_record(
    rays: Rays, what: str, table: Sequence[_Record], records: Array, chosen: Mask
) -> Iterator[tuple[_Record, Array]]:
    """Each record that some of the chosen rays name, with those rays."""
    for record in np.unique(records[chosen]).tolist():
        rows = np.flatnonzero(chosen & (records == record))
        if record < len(table):
            yield table[record], rows
        else:
            message = f"there is no {what} {record}: the shader binding table has {len(table)}"
            rays.report(rows, "out-of-bounds", message)
