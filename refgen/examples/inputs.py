"""Binds an example's interface to what its `// <=` comments give."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count

import numpy as np

from refgen.examples.errors import MarkError
from refgen.examples.fence import Fence
from refgen.examples.marks import Mark, split_list
from refgen.examples.scenes import read_instance
from refgen.glsl.catalog import Catalog
from refgen.glsl.catalog.types import BOOL, FLOAT, INT, UINT, ArrayOf, Basic, Opaque, Type
from refgen.glsl.emulator import Item, Program, Resources, Scene, evaluate_any
from refgen.glsl.errors import GlslError
from refgen.glsl.run.builtins.resources import StorageImage, Texture
from refgen.glsl.run.data import Data, each_leaf, zeros
from refgen.glsl.run.dispatch.resources import extent
from refgen.glsl.run.dispatch.stages import MAX_SIDE
from refgen.glsl.run.values import Array, Lanes, Mask, Value
from refgen.spelling import did_you_mean

_VEC2, _IVEC3 = FLOAT.shaped(2), INT.shaped(3)
_TEXELS = re.compile(
    r"(?P<size>[0-9]{1,9}(?:x[0-9]{1,9}){0,2})(?P<words>(?: +(?:nearest|repeat))*) *:(?P<texel>[^;]+)"
    r"(?:; *resident *:(?P<resident>.+))?"
)
_MOST_TEXELS = MAX_SIDE**2


@contextmanager
def in_comment(line: int) -> Iterator[None]:
    """Blame an error in a comment's GLSL on the line of the comment."""
    try:
        yield
    except GlslError as error:
        raise GlslError(f"in the comment: {error.message}", line) from error


def item_on(program: Program, line: int) -> Item | None:
    items = [item for item in program.items if item.line == line]
    if len(items) > 1:
        raise MarkError(f"this line declares {len(items)} things: give each a line of its own", line)
    return items[0] if items else None


def marked_item(program: Program, mark: Mark) -> Item | None:
    """The built-in that a mark names, or else what its line declares."""
    if not mark.builtin:
        return item_on(program, mark.line)
    is_result = mark.given is None
    items = {item.name: item for item in program.builtin_items if (item.kind == "output") == is_result}
    if mark.builtin not in items:
        what = "an output of this shader" if is_result else "an input of this shader that can be set"
        hint = did_you_mean(mark.builtin, items) or (f"; those are {', '.join(items)}" if items else "")
        raise MarkError(f"{mark.builtin} is not {what}{hint}", mark.line)
    return items[mark.builtin]


def bind_inputs(program: Program, fence: Fence, marks: list[Mark], catalog: Catalog) -> Resources:
    resources = Resources(program)
    resolution = Value(_VEC2, np.array(fence.numbers["size"], np.float32)[:, None])
    if (uniform := program.item("resolution")) and uniform.kind == "uniform" and uniform.type == _VEC2:
        resources.set(uniform.name, resolution.data)
    for block in program.blocks:
        _share_with_aliases(resources, block.members[0])
    scenes, others = _instances_by_scene(program, marks)
    for scene, lines in scenes.items():
        instances = []
        for line, text in lines:
            with in_comment(line):
                instances.append(read_instance(text, partial(constant, catalog=catalog)))
        resources.set(scene.name, Scene(instances))
    for mark in others:
        if mark.given is None:
            continue
        item = marked_item(program, mark)
        if not item or item.kind == "output":
            raise MarkError("`<=` belongs on a uniform, an input or a member of a buffer", mark.line)
        with in_comment(mark.line):
            _bind(resources, item, mark.given, mark.line, resolution, catalog)
        _share_with_aliases(resources, item)
    return resources


def _instances_by_scene(
    program: Program, marks: list[Mark]
) -> tuple[dict[Item, list[tuple[int, str]]], list[Mark]]:
    """The line and text of each instance, and the marks that are not of a scene.

    A scene's comments follow its declaration. One that ends in a comma goes on in the next.
    """
    scenes: dict[Item, list[tuple[int, str]]] = {}
    others = []
    above = {item.line + 1: item for item in program.handles if item.kind == "scene"}
    for mark in marks:
        item = (item_on(program, mark.line) or above.get(mark.line)) if mark.given else None
        if not (item and item.kind == "scene" and mark.given) or mark.builtin:
            others.append(mark)
            continue
        above[mark.line + 1] = item
        lines = scenes.setdefault(item_on(program, item.line) or item, [])
        line, start = lines.pop() if lines and lines[-1][1].endswith(",") else (mark.line, "")
        lines.append((line, start + mark.given))
    return scenes, others


def _share_with_aliases(resources: Resources, item: Item) -> None:
    """Buffers with one set and binding are views of the same memory."""
    views = [
        block
        for block in resources.program.blocks
        if item.kind == "buffer" and item.binding is not None and block.members[0].kind == "buffer"
        and block.members[0].descriptor == item.descriptor
    ]  # fmt: skip
    if len(views) > 1:
        memory = next(resources.storage(block).bytes for block in views if item in block.members)
        missing = max(extent(block)[0] for block in views) - len(memory)
        memory = np.pad(memory, (0, max(missing, 0)))
        for block in views:
            resources.bind(block, memory)


def _bind(
    resources: Resources, item: Item, text: str, line: int, resolution: Value, catalog: Catalog
) -> None:
    def at_pixels(position: Value) -> Data:
        with in_comment(line):
            variables = {"gl_FragCoord": position, "resolution": resolution}
            return _evaluate(text, variables, item.type, catalog)

    if item.kind in ("sampler", "image"):
        resources.set(item.name, _texture_or_image(item, text, catalog))
    elif item.kind == "input" and resources.program.stage == "fragment" and not item.variable.counted:
        resources.set(item.name, at_pixels)
    elif item.kind == "input" and not item.variable.layout:
        type = item.type.element if item.variable.counted and isinstance(item.type, ArrayOf) else item.type
        vertices = [constant(vertex, type, catalog) for vertex in split_list(text)]
        resources.set(item.name, each_leaf(lambda *lanes: np.concatenate(lanes, -1), *vertices))
    elif isinstance(item.type, ArrayOf) and item in resources.program.builtin_items:
        resources.set(item.name, _first_elements(text, item.type, catalog))
    elif isinstance(item.type, ArrayOf):
        resources.set(item.name, constant(f"{{{text}}}", item.type, catalog))
    else:
        resources.set(item.name, constant(text, UINT if item.kind == "counter" else item.type, catalog))


def _first_elements(text: str, type: ArrayOf, catalog: Catalog) -> Data:
    """An array whose other elements are zero."""
    length = min(len(split_list(text)), type.length or 1)
    listed = constant(f"{{{text}}}", ArrayOf(type.element, length), catalog)
    return each_leaf(lambda first, whole: np.concatenate([first, whole[length:]]), listed, zeros(type))


def constant(text: str, type: Type, catalog: Catalog) -> Data:
    return _evaluate(text, {}, type, catalog)


def _evaluate(text: str, variables: Mapping[str, Value], type: Type, catalog: Catalog) -> Data:
    """The value of a comment's GLSL, which must not be undefined."""

    def refuse(lanes: Mask, kind: str, message: str) -> None:
        raise GlslError(message)

    size = max((value.data.shape[-1] for value in variables.values()), default=1)
    lanes = Lanes(np.ones(size, bool), 1, "compute", refuse)
    return evaluate_any(text, variables, lanes=lanes, expected=type, catalog=catalog)[1]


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
    levels, missing = [], []
    for level in count():
        size = np.maximum(np.array([width, height, depth], np.int32) >> (level * halves), 1)
        levels.append(_level(match["texel"], texel_type, size, level, target.dimensions == 1, catalog))
        if match["resident"]:
            resident = _level(match["resident"], BOOL, size, level, target.dimensions == 1, catalog)
            missing.append(~resident[..., 0])
            levels[-1][missing[-1]] = 0
        if not has_levels or (size * halves).max() == 1:
            break
    if item.kind == "image":
        return StorageImage(levels[0], item.format, missing=missing[0] if missing else None)
    words = match["words"].split()
    return Texture(
        levels,
        "nearest" if "nearest" in words else "linear",
        "repeat" if "repeat" in words else "clamp",
        missing=missing or None,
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
    channels = np.asarray(_evaluate(expression, variables, type, catalog))
    return np.broadcast_to(channels, (4, texel.shape[1])).T.reshape(*size[::-1], 4).copy()
