"""The emulator's interface: expressions, single functions and whole shaders."""

from refgen.glsl.check.shader import compile_shader
from refgen.glsl.dispatch.compute import run_compute
from refgen.glsl.dispatch.coverage import Coverage
from refgen.glsl.dispatch.graphics import run_fragment, run_vertex
from refgen.glsl.dispatch.resources import Resources
from refgen.glsl.dispatch.results import Fault, Run, Trace
from refgen.glsl.dispatch.runner import Options
from refgen.glsl.evaluation import evaluate, evaluate_any
from refgen.glsl.function import Function, compile_function
from refgen.glsl.program import Block, Item, Program

__all__ = [
    "Block", "Coverage", "Fault", "Function", "Item", "Options", "Program", "Resources", "Run", "Trace",
    "compile_function", "compile_shader", "evaluate", "evaluate_any", "run_compute", "run_fragment",
    "run_vertex",
]  # fmt: skip
