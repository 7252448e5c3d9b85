"""The emulator's interface: expressions, single functions and whole shaders."""

from refgen.glsl.check.entry import check_shader, compile_shader
from refgen.glsl.emulator.function import Function, compile_function
from refgen.glsl.evaluation import evaluate, evaluate_any
from refgen.glsl.run.dispatch.compute import run_compute
from refgen.glsl.run.dispatch.coverage import Coverage
from refgen.glsl.run.dispatch.geometry import run_geometry
from refgen.glsl.run.dispatch.graphics import run_fragment, run_vertex
from refgen.glsl.run.dispatch.mesh import run_mesh, run_task
from refgen.glsl.run.dispatch.ray_pipeline import HitGroup, RayPipeline, run_rays
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Fault, Run, Trace
from refgen.glsl.run.dispatch.runner import Options
from refgen.glsl.run.dispatch.tessellation import run_tess_control, run_tess_evaluation
from refgen.glsl.run.program import Block, Item, Program
from refgen.glsl.run.rays.scene import Geometry, Instance, Scene

__all__ = [
    "Block",
    "Coverage",
    "Fault",
    "Function",
    "Geometry",
    "HitGroup",
    "Instance",
    "Item",
    "Options",
    "Program",
    "RayPipeline",
    "Resources",
    "Run",
    "Scene",
    "Trace",
    "check_shader",
    "compile_function",
    "compile_shader",
    "evaluate",
    "evaluate_any",
    "run_compute",
    "run_fragment",
    "run_geometry",
    "run_mesh",
    "run_rays",
    "run_task",
    "run_tess_control",
    "run_tess_evaluation",
    "run_vertex",
]  # fmt: skip
