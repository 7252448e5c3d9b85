"""Follows the memory accesses and barriers of a dispatch, and reports what is unordered or unwritten."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from refgen.glsl.limits import MAX_WATCHED_SCALARS
from refgen.glsl.run.builtins.resources import StorageImage
from refgen.glsl.run.builtins.synchronization import (
    BARE_BARRIER,
    MemoryFence,
    MemoryScope,
    is_atomic,
    may_fence,
)
from refgen.glsl.run.dispatch.grid import DispatchGrid
from refgen.glsl.run.interpret.memory import Storage
from refgen.glsl.run.program import Block, Item, Program
from refgen.glsl.run.races import messages
from refgen.glsl.run.races.accessed import Accessed
from refgen.glsl.run.races.order import AccessOrder, invocation_of
from refgen.glsl.run.races.shadow import AccessKind, Clash, Shadow
from refgen.glsl.run.tree import StoredVariable
from refgen.glsl.run.values import Array, Mask, unsigned

Report = Callable[[Array, str, str, int], None]  # invocations, kind, message, line

# Keeps the first atomics of different memories in different rows of the clocks
_CELLS_BETWEEN_MEMORIES = 1021
_NOBODY = np.zeros(0, np.intp)


class _Bound(NamedTuple):
    """An array that the shader may write, with all the blocks or images that are bound to it."""

    storage: str
    size: int
    grain: int
    views: Sequence[Block | Item]


class RaceDetector:
    def __init__(
        self,
        program: Program,
        grid: DispatchGrid,
        memory: Mapping[StoredVariable, Storage],
        images: Mapping[Item, StorageImage],
        on_fault: Report,
        on_note: Report,
    ) -> None:
        self._program, self._memory, self._images = program, memory, images
        self._on_fault, self._on_note = on_fault, on_note
        self.items = program.handles
        self.write_only: Collection[StoredVariable] = ()  # of the shared variables
        called = program.overloads_called
        self.order = AccessOrder(grid, has_clocks=any(map(may_fence, called)) and any(map(is_atomic, called)))
        self.shadows: dict[StoredVariable | Item, Shadow] = {}  # of the memory that can be raced for
        self._scopes = {word: MemoryScope[scope.upper()] for word, scope in program.coherence.items()}
        self._numbers: dict[object, int] = {}
        self._messages: dict[tuple[int, str], str] = {}
        self._watch_resources()

    def start(self, batch: range, given: Collection[StoredVariable] = ()) -> None:
        """Call once the shared variables of these workgroups have their memory. Those `given` have values."""
        for shadow in self.shadows.values():
            if shadow.reach is MemoryScope.DEVICE:
                shadow.settle()
            else:
                shadow.forget()
        for variable in self._program.shared:
            assert variable.layout
            size, grain = len(self._memory[variable].bytes), variable.layout.grain
            storage = "output" if variable.storage == "out" else "shared"
            self.shadows[variable] = Shadow(size, grain, self.order, storage, MemoryScope.WORKGROUP)
            if variable not in self._program.zeroed and variable not in given:
                self.shadows[variable].start_unwritten()
        self.order.start(batch, {shadow.storage for shadow in self.shadows.values()})

    def written(self, variable: StoredVariable) -> Mask:
        """Whether each byte of a shared variable has been written, in the workgroups of this batch."""
        shadow = self.shadows[variable]
        cells = np.ones(len(self._memory[variable].bytes) // shadow.grain, bool)
        if shadow.has_unwritten:
            cells[shadow.unwritten(np.arange(len(cells)))] = False
        return cells.repeat(shadow.grain)

    def read(self, accessed: Accessed) -> None:
        if accessed.holder in self.write_only:
            text = f"this reads {{}}, but a {self._program.stage} shader may only write its outputs"
            self._report(accessed, np.arange(len(accessed.invocations)), "undefined", text)
            return
        self._check_written(accessed)
        self._touch(AccessKind(True, False, self._coherence(accessed)), accessed)

    def write(self, accessed: Accessed, stored: Array, present: Callable[[], Array]) -> None:
        """Call before the store. `stored`, and what `present` gives, have a value for each address."""
        bits = unsigned(stored)
        self._store(accessed, bits, lambda: unsigned(present()) != bits)

    def write_texels(self, accessed: Accessed, stored: Array) -> None:
        """Call before the store. The first axis of `stored` is the channel."""
        assert isinstance(accessed.holder, Item)
        texels, bits = unsigned(self._images[accessed.holder].texels.reshape(-1, 4)), unsigned(stored)
        self._store(accessed, bits, lambda: (bits != texels[accessed.addresses].T).any(0))

    def atomic(self, accessed: Accessed, fence: MemoryFence, *, loads: bool, stores: bool) -> None:
        holder: object = accessed.holder
        if shadow := self.shadows.get(accessed.holder):
            if loads:
                self._check_written(accessed)
            coherence = max(fence.scope, self._coherence(accessed) or fence.scope)
            kind = AccessKind(loads, stores, coherence, fence.scope)
            is_exclusive = self._touch(kind, accessed)
            if stores and not is_exclusive and fence.scope < shadow.reach:
                self._check_scope(kind, accessed)
            holder = shadow if shadow.reach is MemoryScope.DEVICE else holder
        offset = self._numbers.setdefault(holder, len(self._numbers)) * _CELLS_BETWEEN_MEMORIES
        cells = accessed.addresses // accessed.size + offset
        self.order.atomic(cells, accessed.invocations, fence, loads=loads, stores=stores)

    def workgroup_barrier(self, fence: MemoryFence | None, leaders: Array) -> None:
        """`leaders` has the first invocation of each workgroup. With no fence, it is a bare `barrier()`."""
        self.order.control_barrier(MemoryScope.WORKGROUP, fence or BARE_BARRIER, leaders)
        for shadow in self.shadows.values():
            if shadow.reach is MemoryScope.WORKGROUP and self.order.is_settled(shadow.storage):
                shadow.forget()

    def lend(self, handle: int, function: str, line: int) -> None:
        """A resource is passed to a function of the project's library, whose accesses are not followed."""
        item = self.items[handle]
        if item.kind == "image" and (item in self.shadows or "readonly" not in item.qualifiers):
            self._on_note(
                _NOBODY, "unwatched", f"{item.name} is not watched for races inside {function}", line
            )

    def _watch_resources(self) -> None:
        room = MAX_WATCHED_SCALARS
        for storage, size, grain, views in sorted(self._written_arrays(), key=lambda bound: bound.size):
            if size // grain > room:
                for view in views:
                    self._on_note(
                        _NOBODY, "unwatched", f"{view.name} is too large to be watched for races", view.line
                    )
                continue
            room -= size // grain
            shadow = Shadow(size, grain, self.order, storage, MemoryScope.DEVICE)
            for view in views:
                self.shadows[view.variable if isinstance(view, Block) else view] = shadow

    def _written_arrays(self) -> Iterator[_Bound]:
        written = self._program.written
        buffers: dict[int, list[Block]] = {}  # by the address of their array
        for block in self._program.blocks:
            buffers.setdefault(self._memory[block.variable].bytes.ctypes.data, []).append(block)
        for blocks in buffers.values():
            if any(item in written for block in blocks for item in block.members):
                size = max(len(self._memory[block.variable].bytes) for block in blocks)
                grain = min(block.variable.layout.grain for block in blocks if block.variable.layout)
                yield _Bound("buffer", size, grain, blocks)
        images: dict[int, list[Item]] = {}
        for item, image in self._images.items():
            images.setdefault(image.texels.ctypes.data, []).append(item)
        for items in images.values():
            if not written.isdisjoint(items):
                yield _Bound("image", max(self._images[item].texels.size for item in items) // 4, 1, items)

    def _coherence(self, accessed: Accessed) -> MemoryScope | None:
        return max(map(self._scopes.__getitem__, self._scopes.keys() & accessed.qualifiers), default=None)

    def _store(self, accessed: Accessed, bits: Array, changes: Callable[[], Mask]) -> None:
        if self._touch(AccessKind(False, True, self._coherence(accessed)), accessed, changes):
            return
        # Invocations that store to one place by one statement are never ordered.
        first, second = _pairs_at_one_address(accessed)
        rows = bits.reshape(-1, len(accessed.invocations))
        row, pair = np.nonzero(rows[:, first] != rows[:, second])
        if pair.size:
            stamp = self.order.stamps(accessed.invocations[first[pair[0]]], self.order.now)
            other = self._other(stamp, accessed, "writes another value")
            text = f"this writes {{}}, to which {other}, and nothing orders the two\n  {messages.ONE_WRITER}"
            self._report(accessed, row * rows.shape[1] + second[pair], "race", text)

    def _touch(self, kind: AccessKind, accessed: Accessed, changes: Callable[[], Mask] | None = None) -> bool:
        """Check and record an access. True if no other invocation has touched its cells.

        `changes` tells where a store changes the value. Where it does not, it has no race with a store.
        """
        shadow = self.shadows[accessed.holder]
        cells, invocations = self._cells(accessed)
        is_exclusive = shadow.claim(cells, invocations)
        farthest: dict[bool, tuple[int, Clash]] = {}  # a race, and what is only worth a note
        for clash in () if is_exclusive else shadow.clashes(kind, cells, invocations):
            if changes and clash.rival.is_plain_store:
                clash = clash.only(np.resize(changes(), len(cells))[clash.positions])
            if not clash.positions.size:
                continue
            # A fix for the pair that is farthest apart serves the others too.
            distances = self.order.distance(invocation_of(clash.stamps), invocations[clash.positions])
            distance = int(distances.max())
            is_race = not clash.is_ordered or distance == MemoryScope.DEVICE
            if is_race not in farthest or distance > farthest[is_race][0]:
                order = np.argsort(distances < distance, kind="stable")
                farthest[is_race] = distance, clash.only(distances == distance if clash.is_ordered else order)
        if farthest:
            self._report_clash(kind, accessed, *farthest[max(farthest)])
        shadow.record(kind, cells, invocations, self.order.tick(accessed.line), is_exclusive=is_exclusive)
        return is_exclusive

    def _check_scope(self, kind: AccessKind, accessed: Accessed) -> None:
        """The atomics of one statement race where their scope does not hold both invocations."""
        first, second = _pairs_at_one_address(accessed)
        distances = self.order.distance(accessed.invocations[first], accessed.invocations[second])
        if distances.size and (distance := int(distances.max())) > (kind.atomic_scope or 0):
            stamps = self.order.stamps(accessed.invocations[first], self.order.now)
            self._report_clash(
                kind, accessed, distance, Clash(second, kind, stamps).only(distances == distance)
            )

    def _check_written(self, accessed: Accessed) -> None:
        shadow = self.shadows[accessed.holder]
        if shadow.has_unwritten and (positions := shadow.unwritten(self._cells(accessed)[0])).size:
            self._report(accessed, positions, "uninitialized", "this reads {}, which nothing has written")

    def _cells(self, accessed: Accessed) -> tuple[Array, Array]:
        """Flat, with the invocation of each. A scalar that is larger than a cell takes several."""
        grain = self.shadows[accessed.holder].grain
        cells = accessed.addresses.ravel()
        if grain > 1:
            cells = cells // grain
        if accessed.size > grain:
            cells = np.ravel(cells + np.arange(accessed.size // grain)[:, None])
        repeats = len(cells) // len(accessed.invocations)
        return cells, np.tile(accessed.invocations, repeats) if repeats > 1 else accessed.invocations

    def _report_clash(self, kind: AccessKind, accessed: Accessed, distance: int, clash: Clash) -> None:
        storage, stamp = self.shadows[accessed.holder].storage, clash.stamps[0]
        text = f"this {kind.verb} {{}}, which {self._other(stamp, accessed, clash.rival.verb)}"
        if clash.is_ordered:
            found = "race" if distance == MemoryScope.DEVICE else "not-coherent"
            fix = messages.coherence_fix(storage, distance)
            text += f", but the {storage} is not coherent between the two\n  {fix}"
        else:
            invocation = accessed.invocations[clash.positions[0] % len(accessed.invocations)]
            has_met = self.order.has_met_since(stamp, invocation)
            fix = messages.race_fix(kind, clash.rival, storage, distance, has_met=has_met)
            found, text = "race", f"{text}, and nothing orders the two\n  {fix}"
        self._report(accessed, clash.positions, found, text)

    def _other(self, stamp: Array, accessed: Accessed, verb: str) -> str:
        """Who made an earlier access, and where."""
        there, here = map(self._program.sources.place, (self.order.line_of(stamp), accessed.line))
        file = "" if there.file == here.file else f" of {there.file or 'the shader'}"
        return f"{self.order.grid.describe(int(invocation_of(stamp)))} {verb} on line {there.line}{file}"

    def _report(self, accessed: Accessed, positions: Array, kind: str, text: str) -> None:
        """`text` has braces for the place. A run keeps only the first report of a kind on a line."""
        faulty = accessed.invocations[positions % len(accessed.invocations)]
        if (accessed.line, kind) not in self._messages:
            self._messages[accessed.line, kind] = text.replace(
                "{}", self._name(accessed, int(positions[0])), 1
            )
        lowest = faulty.min()
        distinct = np.flatnonzero(np.bincount(faulty - lowest)) + lowest  # far quicker than np.unique
        first_then_others = np.concatenate([faulty[:1], distinct[distinct != faulty[0]]])
        report = self._on_note if kind == "not-coherent" else self._on_fault
        report(first_then_others, kind, self._messages[accessed.line, kind], accessed.line)

    def _name(self, accessed: Accessed, position: int) -> str:
        holder, address = accessed.holder, int(accessed.addresses.ravel()[position % accessed.addresses.size])
        if isinstance(holder, Item):
            return messages.texel_name(holder, self._images[holder], address)
        return messages.scalar_name(holder, address)


def _pairs_at_one_address(accessed: Accessed) -> tuple[Array, Array]:
    """The positions of invocations that touch one place, each paired with the next that does."""
    addresses = accessed.addresses.reshape(-1, len(accessed.invocations))[0]
    if (addresses[1:] > addresses[:-1]).all() or np.diff(np.sort(addresses)).all():
        return _NOBODY, _NOBODY
    order = np.argsort(addresses, kind="stable")
    is_same = addresses[order[:-1]] == addresses[order[1:]]
    return order[:-1][is_same], order[1:][is_same]
