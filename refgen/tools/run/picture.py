"""The rectangle that a fragment shader draws: its inputs, and its outputs as pictures and pixels."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from refgen.errors import RefgenError
from refgen.glsl.catalog.types import FLOAT, ArrayOf, Basic, Type
from refgen.glsl.errors import GlslError
from refgen.glsl.evaluation import evaluate_any
from refgen.glsl.run.data import Data
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.run.printing import literal
from refgen.glsl.run.program import Item
from refgen.glsl.run.values import Array, Value
from refgen.tools.run import pixels
from refgen.tools.run.loading import Shader
from refgen.tools.run.slots import Note


class Picture:
    def __init__(self, shader: Shader, size: tuple[int, int], note: Note) -> None:
        self.shader, self.program, self.note = shader, shader.program, note
        self.width, self.height = size
        # By the name that --save takes: the output, and the element if that is an array
        self.outputs: dict[str, tuple[str, tuple[int, ...]]] = {}
        for name, type in self._declared_outputs():
            if isinstance(type, ArrayOf):
                self.outputs |= {f"{name}[{i}]": (name, (i,)) for i in range(type.length or 0)}
            else:
                self.outputs[name] = name, ()

    def set_inputs(self, resources: Resources, expressions: Mapping[str, str]) -> None:
        """Each is GLSL, which may use gl_FragCoord."""
        inputs = {item.name: item for item in self.program.items if item.kind == "input"}
        for name in expressions.keys() - inputs.keys():
            choices = ", ".join(inputs) or "it has none"
            raise RefgenError(f"--input {name} does not name one of the shader's inputs: {choices}")
        for name, item in inputs.items():
            if name in expressions:
                resources.set(name, partial(_input, item, expressions[name]))
            elif item.variable in self.program.used and item in self.program.interface:
                effect = "is zero"
                if item.type == FLOAT.shaped(2):  # nearly always a full-screen quad's texture coordinates
                    effect = "runs from 0 to 1 across the picture"
                    coordinates = f"gl_FragCoord.xy / vec2({self.width}, {self.height})"
                    resources.set(name, partial(_input, item, coordinates))
                self.note(item.line, f"the input {name} is not given with --input, so it {effect}")

    def pixel(self, run: Run, x: int, y: int) -> Iterator[str]:
        """A line for each output."""
        row = self.height - 1 - y if self.program.origin_upper_left else y
        number = row * self.width + x
        if not all(trace.reached[number] for trace in run.outputs.values()):
            yield f"Pixel ({x}, {y}) is discarded."
            return
        for name, trace in run.outputs.items():
            yield f"{name} = {literal(trace.type, trace.data, number)}"

    def saved(self, key: str, path: Path, run: Run) -> Array:
        """In a .npy the row is the y of gl_FragCoord. A .png is upright."""
        name, element = self.outputs[key]
        trace = run.outputs[name]
        channels = np.asarray(trace.data)[element].reshape(-1, self.height, self.width)
        if path.suffix.lower() != ".png":
            rows = np.moveaxis(channels, 0, -1)[:: -1 if self.program.origin_upper_left else 1]
            return np.ascontiguousarray(rows[..., 0] if len(channels) == 1 else rows)
        texels = np.zeros((self.height, self.width, 4), channels.dtype)
        texels[..., : len(channels) if len(channels) > 1 else 3] = np.moveaxis(channels, 0, -1)
        if len(channels) < 4 or self.shader.is_shadertoy:
            opaque = 1 if channels.dtype.kind == "f" else 255
            texels[..., 3] = opaque * trace.reached.reshape(self.height, self.width)
        array, clamped = pixels.array_from(texels, pixels.ArrayForm(texels.shape, np.dtype(np.uint8)))
        if clamped:
            self.note(0, f"{key} has values that uint8 cannot hold, so {path} clamps them")
        return array if self.shader.is_vulkan else array[::-1]

    def _declared_outputs(self) -> Iterator[tuple[str, Type]]:
        for item in self.program.interface:
            if item.kind == "output" and isinstance(item.type, Basic | ArrayOf):
                yield item.name, item.type
        for name, (variable, _) in self.program.builtin_variables.items():
            if variable.storage == "out":
                yield name, variable.type


def _input(item: Item, expression: str, position: Value) -> Data:
    try:
        return evaluate_any(expression, {"gl_FragCoord": position}, expected=item.type)[1]
    except GlslError as error:
        raise GlslError(f"--input {item.name}={expression}: {error.message}", item.line) from None
