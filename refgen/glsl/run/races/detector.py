"""Follows the memory accesses and barriers of a dispatch, and reports what is unordered or unwritten."""

from collections.abc import Callable, Mapping

import numpy as np

from refgen.glsl.limits import MAX_WATCHED_SCALARS
from refgen.glsl.run.builtins.synchronization import MemoryFence, is_atomic, may_fence
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.layout import path_to, round_up
from refgen.glsl.run.program import Block, Program
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.races.order import AccessOrder, invocation_of
from refgen.glsl.run.races.shadow import Clash, Shadow, Touch
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array, Memory, unsigned

_CELLS_BETWEEN_MEMORIES = (
    1021  # keeps the first atomics of different memories in different rows of the clocks
)


class RaceDetector:
    def __init__(
        self,
        program: Program,
        grid: DispatchGrid,
        memory: Mapping[StoredVariable, Storage],
        on_fault: Callable[[Array, str, str, int], None],
    ) -> None:
        self._program, self._memory, self._on_fault = program, memory, on_fault
        called = program.overloads_called
        self.order = AccessOrder(grid, has_clocks=any(map(may_fence, called)) and any(map(is_atomic, called)))
        self.shadows: dict[StoredVariable, Shadow] = {}  # of the memory that can be raced for
        self.unwatched: list[Block] = []  # written, but too large to follow
        self._numbers: dict[object, int] = {}
        self._messages: dict[tuple[int, str], str] = {}
        self._watch_buffers()

    def start(self, batch: range) -> None:
        """Call once the shared variables of these workgroups have their memory."""
        for shadow in self.shadows.values():
            if shadow.storage == "buffer":
                shadow.settle()
            else:
                shadow.forget()
        self.order.start(batch)
        for variable in self._program.shared:
            assert variable.layout
            size = len(self._memory[variable].bytes)
            self.shadows[variable] = Shadow(size, variable.layout.grain, self.order, "shared")
            if variable not in self._program.zeroed:
                self.shadows[variable].start_unwritten()

    def read(self, accessed: Accessed) -> None:
        self._check_written(accessed)
        self._touch(Touch.READ, accessed)

    def write(self, accessed: Accessed, memory: Memory, data: Array) -> None:
        """Call before `data` is stored."""
        bits = unsigned(np.broadcast_to(data, memory.index.shape).astype(memory.cells.dtype, copy=False))
        self._touch(Touch.WRITE, accessed, lambda: unsigned(memory.cells.take(memory.index)) != bits)
        self._check_among_writers(accessed, bits)

    def atomic(self, accessed: Accessed, fence: MemoryFence | None, *, loads: bool, stores: bool) -> None:
        holder: object = accessed.variable
        if shadow := self.shadows.get(accessed.variable):
            if loads:
                self._check_written(accessed)
            self._touch(Touch.ATOMIC_WRITE if stores else Touch.ATOMIC_READ, accessed)
            holder = shadow if shadow.storage == "buffer" else holder
        cells = accessed.addresses // accessed.layout.size
        self.synchronize(holder, cells, accessed.invocations, fence, loads=loads, stores=stores)

    def synchronize(
        self,
        holder: object,
        cells: Array,
        invocations: Array,
        fence: MemoryFence | None,
        *,
        loads: bool,
        stores: bool,
    ) -> None:
        """What an atomic function does for order, whether `holder` is a variable, an image or a counter."""
        cells = cells + self._numbers.setdefault(holder, len(self._numbers)) * _CELLS_BETWEEN_MEMORIES
        self.order.release(fence, invocations)
        self.order.exchange(cells, invocations, loads=loads, stores=stores)
        self.order.acquire(fence, invocations)

    def meet(self, leaders: Array, *, whole_groups: bool) -> None:
        if self.order.meet(leaders, whole_groups=whole_groups):
            for variable in self._program.shared:
                self.shadows[variable].forget()

    def _watch_buffers(self) -> None:
        views: dict[int, list[Block]] = {}  # blocks that are bound to one array
        for block in self._program.blocks:
            views.setdefault(self._memory[block.variable].bytes.ctypes.data, []).append(block)
        room = MAX_WATCHED_SCALARS
        for blocks in sorted(views.values(), key=lambda blocks: len(self._memory[blocks[0].variable].bytes)):
            if not any(item in self._program.written for block in blocks for item in block.members):
                continue
            size = max(len(self._memory[block.variable].bytes) for block in blocks)
            grain = min(block.variable.layout.grain for block in blocks if block.variable.layout)
            if (room := room - size // grain) < 0:
                self.unwatched += blocks
            else:
                shadow = Shadow(size, grain, self.order, "buffer")
                self.shadows |= {block.variable: shadow for block in blocks}

    def _touch(self, touch: Touch, accessed: Accessed, changes: Callable[[], Array] | None = None) -> None:
        """`changes` tells where a store changes the value. Where it does not, it has no race with a store."""
        shadow = self.shadows[accessed.variable]
        cells, invocations = self._cells(accessed)
        reported = False
        for clash in shadow.clashes(touch, cells, invocations):
            if changes and clash.rival is Touch.WRITE:
                differs = np.resize(changes(), len(cells))[clash.positions]
                clash = Clash(clash.positions[differs], clash.rival, clash.stamps[differs])
            if clash.positions.size and not reported:
                reported, stamp = True, clash.stamps[0]
                self._report_race(accessed, clash.positions, f"{touch} {{}}, which {{}} {clash.rival}", stamp)
        shadow.record(touch, cells, invocations, self.order.tick(accessed.line))

    def _check_among_writers(self, accessed: Accessed, bits: Array) -> None:
        """Invocations that store to one place by one statement are never ordered."""
        addresses = accessed.addresses.reshape(-1, len(accessed.invocations))[0]
        if (addresses[1:] > addresses[:-1]).all() or np.diff(np.sort(addresses)).all():
            return
        order = np.argsort(addresses, kind="stable")
        first, second = order[:-1], order[1:]
        rows = bits.reshape(-1, len(addresses))
        row, pair = np.nonzero((addresses[first] == addresses[second]) & (rows[:, first] != rows[:, second]))
        if pair.size:
            stamp = self.order.stamps(accessed.invocations[first[pair[0]]], self.order.now)
            positions = row * len(addresses) + second[pair]
            self._report_race(accessed, positions, "writes {}, to which {} writes another value", stamp)

    def _check_written(self, accessed: Accessed) -> None:
        shadow = self.shadows[accessed.variable]
        if shadow.has_unwritten and (positions := shadow.unwritten(self._cells(accessed)[0])).size:
            self._report(
                accessed, positions, "uninitialized", "this reads {}, which nothing has written".format
            )

    def _cells(self, accessed: Accessed) -> tuple[Array, Array]:
        """Flat, with the invocation of each. A scalar that is larger than a cell takes several."""
        grain = self.shadows[accessed.variable].grain
        cells = accessed.addresses.ravel() // grain
        if accessed.layout.size > grain:
            cells = np.ravel(cells + np.arange(accessed.layout.size // grain)[:, None])
        repeats = len(cells) // len(accessed.invocations)
        return cells, np.tile(accessed.invocations, repeats) if repeats > 1 else accessed.invocations

    def _report_race(self, accessed: Accessed, positions: Array, deeds: str, rival: Array) -> None:
        """`deeds` has braces for the place and for the other invocation. `rival` stamps its access."""

        def message(name: str) -> str:
            there, here = map(self._program.sources.place, (self.order.line_of(rival), accessed.line))
            file = "" if there.file == here.file else f" of {there.file or 'the shader'}"
            other = self.order.grid.describe(int(invocation_of(rival)))
            return f"this {deeds.format(name, other)} on line {there.line}{file}, and nothing orders the two"

        self._report(accessed, positions, "race", message)

    def _report(self, accessed: Accessed, positions: Array, kind: str, message: Callable[[str], str]) -> None:
        """`message` is given the name of the first place. A run keeps only the first of a kind on a line."""
        faulty = accessed.invocations[positions % len(accessed.invocations)]
        if (accessed.line, kind) not in self._messages:
            self._messages[accessed.line, kind] = message(_name(accessed, int(positions[0])))
        first_then_others = np.concatenate([faulty[:1], np.unique(faulty[faulty != faulty[0]])])
        self._on_fault(first_then_others, kind, self._messages[accessed.line, kind], accessed.line)


def _name(accessed: Accessed, position: int) -> str:
    variable = accessed.variable
    assert variable.layout
    address = int(accessed.addresses.ravel()[position % accessed.addresses.size])
    if variable.storage == "shared":  # each workgroup has a copy
        address %= round_up(variable.layout.size, variable.layout.alignment)
    return (variable.name + path_to(address, variable.type, variable.layout)).lstrip(".")
