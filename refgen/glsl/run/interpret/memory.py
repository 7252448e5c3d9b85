"""Buffers and shared variables: bytes, read and written through a layout."""

from collections.abc import Callable, Iterator

import numpy as np

from refgen.glsl.run.data import Data, leaves
from refgen.glsl.run.layout import Layout
from refgen.glsl.run.values import Array, Memory, dtype_of


class Storage:
    def __init__(self, bytes: Array, length: int = 0) -> None:
        self.bytes = bytes
        self.length = length  # of the block's runtime-sized array
        # Told which addresses are written, and by which invocations; by None if atomically.
        self.on_write: Callable[[Array, Array | None], None] | None = None

    @property
    def words(self) -> Array:
        """The same memory as uint32."""
        return self._as(np.uint32, 4)

    def cells(self, size: int) -> Array:
        """The same memory as unsigned integers of `size` bytes."""
        return self._as(np.sctypeDict[f"uint{8 * size}"], size)

    def scalars(self, layout: Layout, address: Array) -> Memory:
        """The scalars at some addresses. Every layout aligns a scalar to its size."""
        assert layout.scalar
        dtype = np.uint32 if layout.scalar.kind == "bool" else dtype_of(layout.scalar)
        return Memory(self._as(dtype, layout.size), address >> (layout.size.bit_length() - 1))

    def load(self, layout: Layout, address: Array) -> Data:
        if layout.members:
            return tuple(self.load(member, address + offset) for offset, member in layout.members)
        if layout.element:
            return self.load(layout.element, self._elements(layout, address))
        assert layout.scalar
        memory = self.scalars(layout, address)
        return memory.cells.take(memory.index).astype(dtype_of(layout.scalar), copy=False)

    def store(self, layout: Layout, address: Array, data: Data, writers: Array | None = None) -> None:
        """`address` has an entry for each lane that writes. Of several at one address, the last stays."""
        for (scalar, addresses), value in zip(self.spread(layout, address), leaves(data), strict=True):
            memory = self.scalars(scalar, addresses)
            memory.cells[memory.index] = value
            if self.on_write and writers is not None:
                self.on_write(addresses, writers)

    def spread(self, layout: Layout, address: Array) -> Iterator[tuple[Layout, Array]]:
        """For each array of a value's data, the layout of its scalars and their addresses."""
        for offset, member in layout.members:
            yield from self.spread(member, address + offset)
        if layout.element:
            yield from self.spread(layout.element, self._elements(layout, address))
        elif layout.scalar:
            yield layout, address

    def _as(self, dtype: type[np.generic], size: int) -> Array:
        return self.bytes[: len(self.bytes) // size * size].view(dtype)

    def _elements(self, layout: Layout, address: Array) -> Array:
        length = self.length if layout.length is None else layout.length
        return address[..., None, :] + np.arange(0, length * layout.stride, layout.stride)[:, None]
