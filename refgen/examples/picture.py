"""What an example draws."""

import io
import re

import numpy as np
from PIL import Image

from refgen.examples.errors import OptionError
from refgen.examples.fence import Fence
from refgen.glsl.catalog import Catalog
from refgen.glsl.emulator import Program, Resources, Run, Trace, check_shader
from refgen.glsl.errors import GlslError
from refgen.glsl.run.dispatch.stages import STAGES
from refgen.glsl.syntax.preprocess import preprocess
from refgen.glsl.syntax.tokens import tokenize

_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include\b.*", re.MULTILINE)


def colours_of(resources: Resources, fence: Fence, run: Run) -> Trace:
    draw = STAGES[fence.stage or ""].draw
    assert draw
    try:
        return draw(resources, fence.numbers, run)
    except GlslError as error:
        raise OptionError(error.message, error.line) from error


def png(trace: Trace, width: int, height: int) -> bytes:
    """As on an opaque canvas, alpha is ignored. A pixel that was not drawn is clear."""
    colour = np.nan_to_num(np.asarray(trace.data)[:3]).clip(0, 1)
    channels = colour if trace.reached.all() else np.vstack([colour, trace.reached])
    pixels = np.rint(channels * 255).astype(np.uint8).T.reshape(height, width, -1)
    file = io.BytesIO()
    Image.fromarray(pixels[::-1]).save(file, "PNG")
    return file.getvalue()


def nan_pixel(trace: Trace, width: int) -> tuple[int, int] | None:
    """The first pixel that is drawn with a colour that is not a number."""
    pixels = np.flatnonzero(np.isnan(np.asarray(trace.data)[:3]).any(axis=0) & trace.reached).tolist()
    return (pixels[0] % width, pixels[0] // width) if pixels else None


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


def library_for_browser(code: str, catalog: Catalog) -> tuple[str, str]:
    """What a live shader uses of the library. live.js puts the parts together as this does."""
    library = catalog.library
    if not library.files:
        return "", ""
    tokens = preprocess(code, catalog).tokens
    before, after = library.code_around(tokens, sorted({token.text for token in tokens}))
    names = [token.text for token in tokenize(code)]
    definitions: dict[str, str] = {}
    for name in names:  # it grows meanwhile
        if name not in definitions and (macro := library.macros.get(name)):
            parameters = "" if macro.parameters is None else f"({', '.join(macro.parameters)})"
            body = "".join(" " * token.spaced + token.text for token in macro.body)
            definitions[name] = f"#define {name}{parameters} {body.strip()}"
            names += (token.text for token in macro.body)
    if not (before or definitions or _INCLUDE.search(code)):
        return "", ""
    before = "\n".join(["precision highp float;", before, *definitions.values(), "#line 2"])
    first, _, rest = _INCLUDE.sub("", code).partition("\n")
    try:
        check_shader("\n".join([first, before, rest, after]), "fragment", catalog=catalog.base)
    except GlslError as error:
        raise OptionError(
            f"WebGL 2 cannot compile this with the library's code: {error.message}", 1
        ) from error
    return before, after
