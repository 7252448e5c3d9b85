"""Buffers and shared variables: words, read and written through a layout."""

from collections.abc import Callable

import numpy as np

from refgen.glsl.run.data import Data
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.values import Array


class Storage:
    def __init__(self, words: Array, length: int = 0) -> None:
        self.words = words
        self.length = length  # of the block's runtime-sized array
        self.cells = {
            "uint": words,
            "bool": words,
            "int": words.view(np.int32),
            "float": words.view(np.float32),
            "double": words[: len(words) // 2 * 2].view(np.float64),
        }
        # Told which words are written, and by which invocations; by None if atomically.
        self.on_write: Callable[[Array, Array | None], None] | None = None

    def load(self, layout: Layout, address: Array) -> Data:
        if layout.members:
            return tuple(self.load(member, address + offset) for offset, member in layout.members)
        if layout.element:
            return self.load(layout.element, self._elements(layout, address))
        data = self.cells[layout.scalar].take(address >> 1 if layout.size == 2 else address)
        return data != 0 if layout.scalar == "bool" else data

    def store(self, layout: Layout, address: Array, data: Data, writers: Array | None = None) -> None:
        """`address` has an entry for each lane that writes. Of several at one address, the last stays."""
        if layout.members:
            for (offset, member), value in zip(layout.members, data, strict=True):
                self.store(member, address + offset, value, writers)
        elif layout.element:
            self.store(layout.element, self._elements(layout, address), data, writers)
        else:
            self.cells[layout.scalar][address >> 1 if layout.size == 2 else address] = data
            if self.on_write and writers is not None:
                self.on_write(address, writers)

    def _elements(self, layout: Layout, address: Array) -> Array:
        length = self.length if layout.length is None else layout.length
        return address[..., None, :] + np.arange(0, length * layout.stride, layout.stride)[:, None]
