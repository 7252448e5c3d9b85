"""What a fragment shader draws."""

import io

import numpy as np
from PIL import Image

from refgen.examples.errors import OptionError
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import FLOAT
from refgen.glsl.emulator import Program, Run, Trace
from refgen.glsl.syntax.preprocess import preprocess

_COLOUR = FLOAT.shaped(4)


def png(run: Run, width: int, height: int) -> bytes:
    """The first colour output. As on an opaque canvas its alpha is ignored; a discarded pixel is clear."""
    trace = _colour_output(run)
    colour = np.nan_to_num(np.asarray(trace.data)[:3]).clip(0, 1)
    channels = colour if trace.reached.all() else np.vstack([colour, trace.reached])
    pixels = np.rint(channels * 255).astype(np.uint8).T.reshape(height, width, -1)
    file = io.BytesIO()
    Image.fromarray(pixels[::-1]).save(file, "PNG")
    return file.getvalue()


def nan_pixel(run: Run, width: int) -> tuple[int, int] | None:
    """The first pixel that is drawn with a colour that is not a number."""
    trace = _colour_output(run)
    pixels = np.flatnonzero(np.isnan(np.asarray(trace.data)[:3]).any(axis=0) & trace.reached).tolist()
    return (pixels[0] % width, pixels[0] // width) if pixels else None


def _colour_output(run: Run) -> Trace:
    trace = next((trace for trace in run.outputs.values() if trace.type == _COLOUR), None)
    if trace is None:
        raise OptionError("a picture needs a vec4 output")
    return trace


def check_live(code: str, program: Program, catalog: Catalog) -> None:
    shader = preprocess(code, catalog)
    if (shader.language, shader.version, shader.version_line) != ("essl", "3.00", 1):
        raise OptionError("a live shader starts with #version 300 es", 1)
    for item in program.interface:
        if item.kind != "output" and (item.kind, item.name, str(item.type)) != (
            "uniform",
            "resolution",
            "vec2",
        ):
            message = f"a live shader is given only `uniform vec2 resolution`, so nothing sets {item.name}"
            raise OptionError(message, item.line)
