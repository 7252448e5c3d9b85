"""The shaders of a pipeline, as its shader binding table lists them, and the resources that they share."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from refgen.glsl.errors import GlslError
from refgen.glsl.limits import MAX_RAY_DEPTH
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.dispatch.resources import Resources, extent
from refgen.glsl.run.program import Block, Item


class HitGroup(NamedTuple):
    closest_hit: Resources | None = None
    any_hit: Resources | None = None
    intersection: Resources | None = None


@dataclass(frozen=True)
class RayPipeline:
    """A record of None runs nothing. So does every record of a list of misses or hit groups that is empty."""

    generation: Resources
    misses: Sequence[Resources | None] = ()
    hit_groups: Sequence[HitGroup] = ()
    callables: Sequence[Resources | None] = ()
    max_depth: int = MAX_RAY_DEPTH  # of traces within one another

    def __post_init__(self) -> None:
        if not 1 <= self.max_depth <= MAX_RAY_DEPTH:
            raise GlslError(f"the depth of a pipeline is from 1 to {MAX_RAY_DEPTH}")
        for stage, shader in self._called():
            if shader.program.stage != stage:
                raise GlslError(f"a {shader.program.stage} shader cannot be run as a {stage} shader")

    @property
    def shaders(self) -> list[Resources]:
        return list(dict.fromkeys([self.generation, *(shader for _, shader in self._called())]))

    def _called(self) -> list[tuple[str, Resources]]:
        records = [("miss", each) for each in self.misses] + [("callable", each) for each in self.callables]
        for group in self.hit_groups:
            records += group._asdict().items()
        return [(stage, shader) for stage, shader in records if shader]


@contextmanager
def within(shader: Resources) -> Iterator[None]:
    """Say which shader an error's line is in."""
    try:
        yield
    except GlslError as error:
        error.shader = error.shader or shader
        raise


def link(pipeline: RayPipeline, size: tuple[int, int, int]) -> None:
    """Give each binding one resource in all the shaders. An image that has none takes the launch's size."""
    blocks: dict[object, list[tuple[Resources, Block]]] = {}
    handles: dict[object, list[tuple[Resources, Item]]] = {}
    for shader in pipeline.shaders:
        for block in shader.program.blocks:
            if block.is_push_constant or block.binding is not None:  # a shader record is a shader's own
                key = (block.is_push_constant, block.members[0].descriptor)
                blocks.setdefault(key, []).append((shader, block))
        for item in shader.program.handles:
            place = item if item.binding is None else item.descriptor
            handles.setdefault((item.kind, place), []).append((shader, item))
    for views in blocks.values():
        _share_memory(views)
    for items in handles.values():
        _share_handle(items, size)


def _share_memory(views: Sequence[tuple[Resources, Block]]) -> None:
    given = [
        (shader, block, shader.storage(block).bytes) for shader, block in views if shader.is_bound(block)
    ]
    memory = given[0][2] if given else np.zeros(0, np.uint8)
    for shader, block, other in given[1:]:
        if not np.may_share_memory(memory, other):
            _refuse_second_value(shader, block.name, block.line)
    if (missing := max(extent(block)[0] for _, block in views) - len(memory)) > 0:
        for shader, block in views:
            with within(shader):
                shader.reserve(block, len(memory) + missing, block.name, block.line)
        memory = np.pad(memory, (0, missing))
    for shader, block in views:
        shader.bind(block, memory)


def _share_handle(items: Sequence[tuple[Resources, Item]], size: tuple[int, int, int]) -> None:
    value: Any = None
    for shader, item in items:
        own = shader.images.get(item) or shader.textures.get(item) or shader.scenes.get(item)
        if own and value and own is not value:
            _refuse_second_value(shader, item.name, item.line)
        value = value or own
    shader, item = items[0]
    with within(shader):
        if not value and item.kind == "image":
            value = StorageImage(shader.blank_texels(item, size), item.format)
        value = value or shader.handle(item)
    for shader, item in items:
        shader.set(item.name, value)


def _refuse_second_value(shader: Resources, name: str, line: int) -> None:
    with within(shader):
        raise GlslError(f"{name} has the binding of a resource that another shader gives a value", line)
