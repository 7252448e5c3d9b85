"""Ray tracing pipelines. Each shader runs on a machine of its own, with a lane for each ray that calls it."""

from collections.abc import Collection, Mapping
from dataclasses import replace

import numpy as np

from refgen.glsl.run.dispatch.ray_pipeline.actions import actions_of
from refgen.glsl.run.dispatch.ray_pipeline.payloads import zero_payload
from refgen.glsl.run.dispatch.ray_pipeline.shaders import Rays, RayShader
from refgen.glsl.run.dispatch.ray_pipeline.table import HitGroup, RayPipeline, link
from refgen.glsl.run.dispatch.ray_pipeline.tracer import Tracer
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.dispatch.runner import DEFAULTS, Options
from refgen.glsl.run.interpret.machine import running
from refgen.glsl.run.rays.rules import start_ray
from refgen.glsl.run.rays.scene import Geometry, Instance, Scene
from refgen.glsl.run.rays.state import RayState
from refgen.glsl.run.rays.world import World

__all__ = ["HitGroup", "RayPipeline", "run_ray_shader", "run_rays"]

# What a shader that runs alone is given: a ray's origin, near end, direction and far end, and what it meets
_LONE_RAY = ([[0], [0], [-2]], [0], [[0], [0], [1]], [1000])
_LONE_TRIANGLE = [[[-1, -1, 0], [-1, 3, 0], [3, -1, 0]]]
_LONE_BOX = [[[-1, -1, -1], [1, 1, 1]]]


def run_rays(
    pipeline: RayPipeline,
    size: tuple[int, int, int] = (1, 1, 1),
    options: Options = DEFAULTS,
    watch: Mapping[Resources, Collection[int]] | None = None,
) -> dict[Resources, Run]:
    """What each shader did, for each launch, row by row. One that no ray reached is left out.

    `watch` has the lines to watch in each shader.
    """
    tracer = _tracer(pipeline, size, options, {pipeline.generation: options.watch, **(watch or {})})
    generation = tracer.shaders[pipeline.generation]
    runner, team = generation.runner, generation.runner.host.team
    total = runner.run.invocations
    called = [shader for shader in tracer.shaders.values() if shader is not generation]
    scalars = sum(shader.scalars * (pipeline.max_depth if shader.calls_shaders else 1) for shader in called)
    for batch in runner.batches(-(-total // team), team, (scalars + generation.scalars) * team):
        launches = np.arange(batch.start * team, min(batch.stop * team, total))
        tracer.call(pipeline.generation, Rays(launches, RayState.blank(1), [], runner.host, 0), None)
    return {each: shader.runner.finish() for each, shader in tracer.shaders.items() if shader.has_run}


def run_ray_shader(resources: Resources, options: Options = DEFAULTS) -> Run:
    """Run an intersection, any-hit, closest-hit, miss or callable shader once, for a fixed ray."""
    stage = resources.program.stage
    group = HitGroup(*(resources if stage == each else None for each in HitGroup._fields))
    pipeline = RayPipeline(
        resources,
        misses=[resources] if stage == "miss" else [],
        hit_groups=[group] if any(group) else [],
    )
    geometry = Geometry(np.array(_LONE_BOX if group.intersection else _LONE_TRIANGLE), opaque=False)
    scene = Scene([Instance([geometry])] if any(group) else [])
    tracer = _tracer(pipeline, (1, 1, 1), options, {resources: options.watch}, scene)
    shader = tracer.shaders[resources]
    payload = zero_payload(shader.payload.variable) if shader.payload else []
    rays = Rays(np.arange(1), RayState.blank(1), payload, shader.runner.host, 0)
    with running():
        if stage == "callable":
            tracer.call(resources, rays, None)
        else:
            zero, span = np.zeros(1, np.uint32), np.array(tracer.world.span(scene), np.int32)[:, None]
            ray = (np.array(part, np.float32) for part in _LONE_RAY)
            start_ray(rays.state, np.ones(1, bool), lambda *fault: None, span, zero, ~zero, *ray)
            tracer.search(rays, zero, zero, zero)
            tracer.shade(rays)
    return shader.runner.finish()


def _tracer(
    pipeline: RayPipeline,
    size: tuple[int, int, int],
    options: Options,
    watch: Mapping[Resources, Collection[int]],
    *more_scenes: Scene,
) -> Tracer:
    link(pipeline, size)
    shaders = {
        resources: RayShader(resources, size, replace(options, watch=watch.get(resources, ())))
        for resources in pipeline.shaders
    }
    world = World([*more_scenes, *(scene for each in shaders for scene in each.scenes.values())])
    tracer = Tracer(pipeline, shaders, world)
    for shader in shaders.values():
        host = shader.runner.host
        host.world, host.actions = world, actions_of(tracer)
    return tracer
