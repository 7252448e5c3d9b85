"""Which elements of a shader's outputs were never written, and which by more than one invocation."""

from collections.abc import Iterator
from functools import partial
from math import prod
from typing import NamedTuple

import numpy as np

from refgen.glsl.catalog.types import ArrayOf
from refgen.glsl.run.builtins.targets import target_named
from refgen.glsl.run.dispatch.resources import Resources
from refgen.glsl.run.interpret.machine import Host
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.program import Block, Item
from refgen.glsl.run.values import Array, Mask

# What is known of a cell, where it is not the number of its one writer plus 1
_UNWRITTEN, _ATOMIC, _CONTESTED = 0, -1, -2


class Covered(NamedTuple):
    """The masks of a buffer's member have an axis for each level of arrays. An image's have x last."""

    item: Item
    unwritten: Mask
    contested: Mask  # plain stores by several invocations; atomics are made to be shared


class _Cells:
    def __init__(self, count: int) -> None:
        self.states = np.zeros(count, np.int32)

    def record(self, cells: Array, writers: Array | None) -> None:
        states = self.states
        before = states[cells]
        if writers is None:
            states[cells[before == _UNWRITTEN]] = _ATOMIC
            return
        marks = writers + 1
        states[cells] = marks
        rivals = (states[cells] != marks) | ((before != marks) & (before != _UNWRITTEN) & (before != _ATOMIC))
        states[cells[rivals]] = _CONTESTED


class Coverage:
    """Give one to `run_compute`, then read `results`. An output is whatever the shader has code to write."""

    def __init__(self, resources: Resources) -> None:
        self.resources = resources
        self._blocks: dict[Block, _Cells] = {}
        self._images: dict[Item, _Cells] = {}

    def attach(self, host: Host) -> None:
        resources = self.resources
        for block in resources.program.blocks:
            if any(map(resources.program.is_output, block.members)):
                storage = resources.storage(block)
                resources.reserve(
                    (self, block), storage.words.nbytes, f"the coverage of {block.name}", block.line
                )
                self._blocks[block] = _Cells(len(storage.words))
                storage.on_write = self._blocks[block].record
        for item, image in resources.images.items():
            if resources.program.is_output(item):
                resources.reserve((self, item), image.texels.size, f"the coverage of {item.name}", item.line)
                cells = self._images[item] = _Cells(image.texels.size // 4)
                image.on_store = partial(_record_texels, cells, host)
                image.on_atomic = partial(_record_texels, cells, None)

    def results(self) -> Iterator[Covered]:
        for block, cells in self._blocks.items():
            assert block.variable.layout
            for item, (offset, layout) in zip(block.members, block.variable.layout.members, strict=True):
                if self.resources.program.is_output(item):
                    states = self._by_element(cells.states[offset:], item, layout)
                    yield Covered(
                        item, ~np.asarray(states.any(-1)), np.asarray((states == _CONTESTED).any(-1))
                    )
        for item, cells in self._images.items():
            extent = np.array(self.resources.images[item].texels.shape[2::-1])
            texels = cells.states.reshape(target_named(str(item.type)).bounds(extent)[::-1])
            yield Covered(item, texels == _UNWRITTEN, texels == _CONTESTED)

    def _by_element(self, states: Array, item: Item, layout: Layout) -> Array:
        """The states of a member's words, with an axis for each level of arrays and one for an element."""
        type, lengths, stride = item.type, [], layout.size
        while isinstance(type, ArrayOf) and layout.element:
            lengths.append(type.length or self.resources.length(item))
            type, stride, layout = type.element, layout.stride, layout.element
        return states[: prod(lengths) * stride].reshape(*lengths or [1], stride)


def _record_texels(cells: _Cells, host: Host | None, texels: Array, writing: Mask) -> None:
    cells.record(texels[writing], host.running.invocations[writing] if host and host.running else None)
