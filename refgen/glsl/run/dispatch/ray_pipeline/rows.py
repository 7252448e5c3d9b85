"""The ray stages' rows in the table of stages."""

import numpy as np

from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_RAY_DEPTH
from refgen.glsl.run.dispatch.launch import Launch, Parameter, StageRow, counted
from refgen.glsl.run.dispatch.ray_pipeline import RayPipeline, run_ray_shader, run_rays
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run, Trace
from refgen.glsl.run.dispatch.runner import Options
from refgen.glsl.run.program import Program

GENERATION = "ray_generation"
# Each with what a record of its list in the shader binding table is called
CALLED_STAGES = {
    "intersection": "hit group",
    "any_hit": "hit group",
    "closest_hit": "hit group",
    "miss": "miss index",
    "callable": "callable index",
}
DEPTH = Parameter("depth", "N", (MAX_RAY_DEPTH,), 1, MAX_RAY_DEPTH)
RECORD = Parameter("record", "N", (-1,), 0, 1023)  # by default the order of the shaders tells


def ray_rows(size: Parameter, subgroup: Parameter) -> dict[str, StageRow]:
    parameters = size._replace(default=(1, 1)), DEPTH, subgroup
    alone = StageRow(
        (RECORD,), lambda resources, _, options: run_ray_shader(resources, options), _describe_alone
    )
    return {
        GENERATION: StageRow(parameters, _launch, _describe_launches, _first_image),
        **dict.fromkeys(CALLED_STAGES, alone),
    }


def _launch(resources: Resources, launch: Launch, options: Options) -> Run:
    width, height = launch["size"]
    pipeline = RayPipeline(resources, max_depth=launch.get("depth", DEPTH.default)[0])
    return run_rays(pipeline, (width, height, 1), options)[resources]


def _describe_launches(program: Program, launch: Launch) -> str:
    return f"for {counted(launch['size'], 'launch', 'launches')}"


def _describe_alone(program: Program, launch: Launch) -> str:
    return "for one call" if program.stage == "callable" else "for one ray, from (0, 0, -2) along +z"


def _first_image(resources: Resources, launch: Launch, run: Run) -> Trace:
    """Its row 0 is at the top, as on a Vulkan screen."""
    width, height = launch["size"]
    for item in resources.program.handles:
        texels = (
            resources.images[item].texels
            if item in resources.program.written and item.kind == "image"
            else None
        )
        if texels is not None and texels.shape[:3] == (1, height, width) and texels.dtype == np.float32:
            trace = Trace(FLOAT.shaped(4), width * height)
            trace.data, trace.reached[:] = texels[0, ::-1].reshape(-1, 4).T, True
            return trace
    raise GlslError("a picture needs an image2D of the launch's size, which this shader writes")
