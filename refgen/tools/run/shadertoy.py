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
_OUTPUT = "fragColor"
_STAND_IN = "fragColor_"  # for any other variable that would have the output's name
CHANNELS = [f"iChannel{number}" for number in range(4)]
_DECLARATIONS = {
    _OUTPUT: "out vec4 fragColor;",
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
    **{name: f"layout(binding = {n}) uniform sampler2D {name};" for n, name in enumerate(CHANNELS)},
}


def is_shadertoy(source: Preprocessed) -> bool:
    names = _global_names(source.tokens)
    return "main" not in names and (_ENTRY in names or _ENTRY in source.macros)


def completed(source: Preprocessed) -> Preprocessed:
    """With the inputs that it does not declare itself, and a `main` at the line of `mainImage`."""
    tokens = _without_rival_of_output(source.tokens)
    names = _global_names(tokens)
    header = "precision highp float; precision highp int;"
    header += "".join(text for name, text in _DECLARATIONS.items() if name not in names)
    line = names.get(_ENTRY, 1)
    call = expanded(_at(line, f"{_ENTRY}({_STAND_IN}, gl_FragCoord.xy);"), source.macros)
    main = [
        *_at(line, f"void main() {{ vec4 {_STAND_IN} = vec4(0.0, 0.0, 0.0, 1.0);"),
        *call,
        *_at(line, f"{_OUTPUT}.rgb = {_STAND_IN}.rgb;"),
        *_at(0, f"{_OUTPUT}.a = {_STAND_IN}.a; }}"),
    ]
    # Shaders from both of Shadertoy's WebGL versions are about, so it is held to neither.
    return source._replace(tokens=[*_at(0, header), *tokens, *main], version_line=0)


def channel_hint(message: str) -> str:
    """For an error that may come of taking a cube map or a volume for a picture."""
    if "(sampler2D, vec3" not in message.partition("\n")[0]:
        return ""
    return "\nif the channel is a cube map or a volume, declare it, as in 'uniform samplerCube iChannel0;'"


def as_written(run: Run) -> Run:
    """With faults in the shader's own terms.

    Shadertoy ignores alpha, so a shader need not set it. Its store is the only code on line 0.
    """
    faults = []
    for fault in run.faults:
        message = fault.message.replace(_STAND_IN, _OUTPUT)
        if message.startswith(_OUTPUT):
            message = message.partition(f"; its value comes from {_OUTPUT},")[0]
        if fault.line:
            faults.append(replace(fault, message=message))
    return replace(run, faults=faults)


def resolutions(resources: Resources, size: tuple[int, int]) -> Iterator[tuple[str, str]]:
    """The GLSL for each uniform that follows from the picture and the textures."""
    program = resources.program
    if item := program.item("iResolution"):
        yield item.name, f"{item.type}(vec3({size[0]}, {size[1]}, 1))"
    for number, name in enumerate(CHANNELS):
        channel = program.item(name)
        if channel in resources.textures and program.item("iChannelResolution"):
            assert channel
            yield (
                f"iChannelResolution[{number}]",
                "vec3({2}, {1}, {0})".format(*np.shape(resources.textures[channel].levels[0])),
            )


def _without_rival_of_output(tokens: Sequence[Token]) -> Sequence[Token]:
    """The output has no name on Shadertoy, so a shader may have a plain global called fragColor."""
    for place, token in _globals(tokens):
        if token.text == _OUTPUT and "out" not in [each.text for each in tokens[max(0, place - 3) : place]]:
            return [each._replace(text=_STAND_IN) if each.text == _OUTPUT else each for each in tokens]
    return tokens


def _at(line: int, text: str) -> list[Token]:
    return [token._replace(line=line) for token in tokenize(text)]


def _global_names(tokens: Sequence[Token]) -> dict[str, int]:
    """Each with the last line that declares it."""
    return {token.text: token.line for _, token in _globals(tokens)}


def _globals(tokens: Sequence[Token]) -> Iterator[tuple[int, Token]]:
    """The names that follow a type or a comma outside all brackets, each with its place."""
    depth = 0
    for place, (before, token) in enumerate(pairwise(tokens), 1):
        depth += (before.text in ("(", "{")) - (before.text in (")", "}"))
        if depth == 0 and token.kind == "name" and (before.kind == "name" or before.text == ","):
            yield place, token
