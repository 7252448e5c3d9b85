"""Binds an example's interface to what its `// <=` comments give."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count

import numpy as np

from refgen.examples.errors import MarkError
from refgen.examples.fence import MAX_SIDE, Fence
from refgen.examples.marks import Mark, split_list
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import DOUBLE, FLOAT, INT, UINT, ArrayOf, Basic, Opaque, Scalar, Type
from refgen.glsl.emulator import Item, Program, Resources, evaluate_any
from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.data import Data, each_leaf
from refgen.glsl.run.values import Array, Value, dtype_of

_VEC2, _IVEC3 = FLOAT.shaped(2), INT.shaped(3)
_TEXELS = re.compile(
    r"(?P<size>[0-9]{1,9}(?:x[0-9]{1,9}){0,2})(?P<words>(?: +(?:nearest|repeat))*) *:(?P<texel>.+)"
)
_PLAIN_NUMBER = re.compile(r"-?(0x[0-9A-Fa-f]{1,16}|[0-9]{1,20}(\.[0-9]*)?)")
_MOST_TEXELS = MAX_SIDE**2


@contextmanager
def in_comment(line: int) -> Iterator[None]:
    """Blame an error in a comment's GLSL on the line of the comment."""
    try:
        yield
    except GlslError as error:
        raise GlslError(f"in the comment: {error.message}", line) from error


def item_on(program: Program, line: int) -> Item | None:
    items = [item for item in program.interface if item.line == line]
    if len(items) > 1:
        raise MarkError(f"this line declares {len(items)} things: give each a line of its own", line)
    return items[0] if items else None


def bind_inputs(program: Program, fence: Fence, marks: list[Mark], catalog: Catalog) -> Resources:
    resources = Resources(program)
    resolution = Value(_VEC2, np.array(fence.numbers["size"], np.float32)[:, None])
    if (uniform := program.item("resolution")) and uniform.kind == "uniform" and uniform.type == _VEC2:
        resources.set(uniform.name, resolution.data)
    for mark in marks:
        if mark.given is None:
            continue
        item = item_on(program, mark.line)
        if not item or item.kind == "output":
            raise MarkError("`<=` belongs on a uniform, an input or a member of a buffer", mark.line)
        with in_comment(mark.line):
            _bind(resources, item, mark.given, resolution, catalog)
    return resources


def _bind(resources: Resources, item: Item, text: str, resolution: Value, catalog: Catalog) -> None:
    def at_pixels(position: Value) -> Data:
        with in_comment(item.line):
            variables = {"gl_FragCoord": position, "resolution": resolution}
            return evaluate_any(text, variables, expected=item.type, catalog=catalog)[1]

    if item.kind in ("sampler", "image"):
        resources.set(item.name, _texture_or_image(item, text, catalog))
    elif item.kind == "input" and resources.program.stage == "fragment":
        resources.set(item.name, at_pixels)
    elif item.kind == "input":
        vertices = [constant(vertex, item.type, catalog) for vertex in split_list(text)]
        resources.set(item.name, each_leaf(lambda *lanes: np.concatenate(lanes, -1), *vertices))
    elif isinstance(item.type, ArrayOf):
        resources.set(item.name, constant(f"{{{text}}}", item.type, catalog))
    else:
        resources.set(item.name, constant(text, UINT if item.kind == "counter" else item.type, catalog))


def constant(text: str, type: Type, catalog: Catalog) -> Data:
    element = type.element if isinstance(type, ArrayOf) else type
    if isinstance(element, Basic) and not element.shape and element.scalar.bits != 32:
        if text.startswith("{") and text.endswith("}"):
            text = f"{{{', '.join(_sized(item, element.scalar) for item in split_list(text[1:-1]))}}}"
        else:
            text = _sized(text, element.scalar)
    return evaluate_any(text, expected=type, catalog=catalog)[1]


def _sized(text: str, scalar: Scalar) -> str:
    """A plain number as GLSL of this scalar type, to which it would not convert by itself."""
    if not _PLAIN_NUMBER.fullmatch(text) or scalar == DOUBLE.scalar:
        return text
    if not scalar.is_integer:
        return f"{scalar}({text})"
    if "." in text:
        return text
    number, limits = int(text, 16 if "x" in text else 10), np.iinfo(np.dtype(dtype_of(scalar)).name)
    if not limits.min <= number <= limits.max:
        raise GlslError(f"{scalar} cannot hold {text}")
    return f"{number}{scalar.suffix}" if scalar.bits > 32 else f"{scalar}({number})"


def _texture_or_image(item: Item, text: str, catalog: Catalog) -> Texture | StorageImage:
    assert isinstance(item.type, Opaque)
    match = _TEXELS.fullmatch(text)
    if not match:
        raise GlslError("write a size and a texel, as in `4x4 nearest: vec4(texel.x)`")
    target = item.type
    given = [*map(int, match["size"].split("x")), 1, 1]
    width, height, depth = (given[0], 1, given[1]) if target.dimensions == 1 else given[:3]
    if "cube" in target.flags and depth % 6:
        depth *= 6
    if not 0 < width * height * depth <= _MOST_TEXELS:
        raise GlslError(f"a texture or image has from 1 to {_MOST_TEXELS:,} texels")

    texel_type = Basic(item.type.scalar, (4,))
    has_levels = item.kind == "sampler" and not target.flags & {"rectangle", "buffer"}
    halves = np.array([1, 1, target.dimensions == 3], np.int32)  # layers do not shrink
    levels = []
    for level in count():
        size = np.maximum(np.array([width, height, depth], np.int32) >> (level * halves), 1)
        levels.append(_level(match["texel"], texel_type, size, level, target.dimensions == 1, catalog))
        if not has_levels or (size * halves).max() == 1:
            break
    if item.kind == "image":
        return StorageImage(levels[0], item.format)
    words = match["words"].split()
    return Texture(
        levels, "nearest" if "nearest" in words else "linear", "repeat" if "repeat" in words else "clamp"
    )


def _level(
    expression: str, type: Basic, size: Array, level: int, layer_is_y: bool, catalog: Catalog
) -> Array:
    axes = [0, 2, 1] if layer_is_y else [0, 1, 2]
    texel = np.indices(tuple(size[::-1]), np.int32).reshape(3, -1)[::-1]
    variables = {
        "texel": Value(_IVEC3, texel[axes]),
        "size": Value(_IVEC3, size[axes, None]),
        "level": Value(INT, np.array([level], np.int32)),
    }
    channels = np.asarray(evaluate_any(expression, variables, expected=type, catalog=catalog)[1])
    return np.broadcast_to(channels, (4, texel.shape[1])).T.reshape(*size[::-1], 4).copy()
