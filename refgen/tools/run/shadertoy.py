"""Makes a whole fragment shader of Shadertoy's `mainImage`, and gives it Shadertoy's inputs."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.dispatch.results import Run
from refgen.glsl.syntax.macros import expanded
from refgen.glsl.syntax.preprocess import Preprocessed
from refgen.glsl.syntax.tokens import Token, tokenize

VERSION = "3.00"
DEFINES: Mapping[str, str] = {"HW_PERFORMANCE": "1"}
_ENTRY = "mainImage"
_CHANNELS = [f"iChannel{number}" for number in range(4)]
_DECLARATIONS = {
    "fragColor": "out vec4 fragColor;",
    "iResolution": "uniform vec3 iResolution;",
    "iTime": "uniform float iTime;",
    "iTimeDelta": "uniform float iTimeDelta = 1.0 / 60.0;",
    "iFrame": "uniform int iFrame;",
    "iFrameRate": "uniform float iFrameRate = 60.0;",
    "iMouse": "uniform vec4 iMouse;",
    "iDate": "uniform vec4 iDate;",
    "iSampleRate": "uniform float iSampleRate = 44100.0;",
    "iChannelTime": "uniform float iChannelTime[4];",
    "iChannelResolution": "uniform vec3 iChannelResolution[4];",
    **{name: f"layout(binding = {n}) uniform sampler2D {name};" for n, name in enumerate(_CHANNELS)},
}


def is_shadertoy(source: Preprocessed) -> bool:
    names = _global_names(source.tokens)
    return "main" not in names and (_ENTRY in names or _ENTRY in source.macros)


def completed(source: Preprocessed) -> Preprocessed:
    """With the inputs that it does not declare itself, and a `main` at the line of `mainImage`."""
    names = _global_names(source.tokens)
    header = "precision highp float; precision highp int;"
    header += "".join(text for name, text in _DECLARATIONS.items() if name not in names)
    line = names.get(_ENTRY, 1)
    call = expanded(_at(line, f"{_ENTRY}(fragColor_, gl_FragCoord.xy);"), source.macros)
    main = [
        *_at(line, "void main() { vec4 fragColor_ = vec4(0.0, 0.0, 0.0, 1.0);"),
        *call,
        *_at(line, "fragColor.rgb = fragColor_.rgb;"),
        *_at(0, "fragColor.a = fragColor_.a; }"),
    ]
    # Shaders from both of Shadertoy's WebGL versions are about, so it is held to neither.
    return source._replace(tokens=[*_at(0, header), *source.tokens, *main], version_line=0)


def without_alpha_fault(run: Run) -> Run:
    """Shadertoy ignores alpha, so a shader need not set it. Its store is the only code on line 0."""
    faults = [fault for fault in run.faults if fault.line]
    return replace(
        run, faults=[replace(f, message=f.message.replace("fragColor_", "fragColor")) for f in faults]
    )


def resolutions(resources: Resources, size: tuple[int, int]) -> Iterator[tuple[str, str]]:
    """The GLSL for each uniform that follows from the picture and the textures."""
    program = resources.program
    if item := program.item("iResolution"):
        yield item.name, f"{item.type}(vec3({size[0]}, {size[1]}, 1))"
    for number, name in enumerate(_CHANNELS):
        channel = program.item(name)
        if channel in resources.textures and program.item("iChannelResolution"):
            assert channel
            yield (
                f"iChannelResolution[{number}]",
                "vec3({2}, {1}, {0})".format(*np.shape(resources.textures[channel].levels[0])),
            )


def _at(line: int, text: str) -> list[Token]:
    return [token._replace(line=line) for token in tokenize(text)]


def _global_names(tokens: Sequence[Token]) -> dict[str, int]:
    """The names that follow a type outside all brackets, each with the last line that has it."""
    names, depth = {}, 0
    for before, token in pairwise(tokens):
        depth += (before.text in ("(", "{")) - (before.text in (")", "}"))
        if depth == 0 and before.kind == token.kind == "name":
            names[token.text] = token.line
    return names
