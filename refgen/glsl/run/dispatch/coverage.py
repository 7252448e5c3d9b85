"""Which elements of a shader's outputs were never written, and which by more than one invocation."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from refgen.glsl.catalog.types import ArrayOf
from refgen.glsl.run.builtins.targets import target_of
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
    """The state of each texel of an image, or of each `grain` bytes of a buffer."""

    def __init__(self, size: int, grain: int = 1) -> None:
        self.states = np.zeros(size // grain, np.int32)
        self.grain = grain

    def record(self, addresses: Array, writers: Array | None) -> None:
        states, cells = self.states, addresses // self.grain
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
                assert block.variable.layout
                storage, grain = resources.storage(block), block.variable.layout.grain
                needed = len(storage.bytes) // grain * np.int32().itemsize
                resources.reserve((self, block), needed, f"the coverage of {block.name}", block.line)
                self._blocks[block] = _Cells(len(storage.bytes), grain)
                storage.on_write = self._blocks[block].record
        for item, image in resources.images.items():
            if resources.program.is_output(item):
                resources.reserve((self, item), image.texels.size, f"the coverage of {item.name}", item.line)
                cells = self._images[item] = _Cells(image.texels.size // 4)
                image.on_store = partial(_record_texels, cells, host)
                image.on_atomic = partial(_record_texels, cells, None)

    def detach(self) -> None:
        for block in self._blocks:
            self.resources.storage(block).on_write = None
        for item in self._images:
            self.resources.images[item].on_store = self.resources.images[item].on_atomic = None

    def results(self) -> Iterator[Covered]:
        for block, cells in self._blocks.items():
            assert block.variable.layout
            for item, (offset, layout) in zip(block.members, block.variable.layout.members, strict=True):
                if self.resources.program.is_output(item):
                    states = self._by_element(cells, offset, item, layout)
                    yield Covered(
                        item, ~np.asarray(states.any(-1)), np.asarray((states == _CONTESTED).any(-1))
                    )
        for item, cells in self._images.items():
            extent = np.array(self.resources.images[item].texels.shape[2::-1])
            texels = cells.states.reshape(target_of(item.type).bounds(extent)[::-1])
            yield Covered(item, texels == _UNWRITTEN, texels == _CONTESTED)

    def _by_element(self, cells: _Cells, offset: int, item: Item, layout: Layout) -> Array:
        """The states of a member's cells, with an axis for each level of arrays and one for an element."""
        type, starts = item.type, np.array(offset)
        while isinstance(type, ArrayOf) and layout.element:
            starts = starts[..., None] + np.arange(type.length or self.resources.length(item)) * layout.stride
            type, layout = type.element, layout.element
        if not starts.size:
            return np.zeros((*starts.shape, 1), np.int32)
        elements: Array = sliding_window_view(cells.states, layout.size // cells.grain)
        return np.asarray(elements[np.atleast_1d(starts) // cells.grain])


def _record_texels(cells: _Cells, host: Host | None, texels: Array, writing: Mask) -> None:
    cells.record(texels[writing], host.callers[writing] if host and host.callers is not None else None)
