"""Random shaders, judged against a model that keeps every access and all that happens before it."""

import random
from collections import Counter, defaultdict
from itertools import product
from typing import NamedTuple

import pytest

from refgen.glsl.run.dispatch import runner
from tests.glsl.language.helpers import run_main

SIZE, GROUPS, SUBGROUP_SIZE = 6, 2, 4
EVERYONE = range(SIZE * GROUPS)
DECLARATIONS = """#extension GL_KHR_shader_subgroup_basic : require
#extension GL_KHR_memory_scope_semantics : require
layout(binding = 1) {0} buffer Data {{ uint data[3]; }};
layout(binding = 2) buffer Flags {{ uint flags[2]; }};
layout(r32ui) {0} uniform uimage1D picture; shared uint tile[3];"""
FIRST_LINE = 5 + DECLARATIONS.count("\n")

INVOCATION, SUBGROUP, WORKGROUP, DEVICE = range(4)
SCOPES = {SUBGROUP: "gl_ScopeSubgroup", WORKGROUP: "gl_ScopeWorkgroup", DEVICE: "gl_ScopeDevice"}
COHERENCE = {"": INVOCATION, "workgroupcoherent": WORKGROUP, "coherent": DEVICE, "volatile": DEVICE}
STORAGES = ("buffer", "image", "shared")


class Barrier(NamedTuple):
    text: str
    storages: tuple
    scope: int
    releases: bool = True
    acquires: bool = True
    waits: int = INVOCATION  # its execution scope


class Access(NamedTuple):
    action: str  # "read", "write", "add", or "signal", which adds to a flag
    scope: int = INVOCATION  # within which it is atomic


MEMORY_BARRIERS = [
    Barrier("memoryBarrier();", STORAGES, DEVICE),
    Barrier("memoryBarrierBuffer();", ("buffer",), DEVICE),
    Barrier("memoryBarrierImage();", ("image",), DEVICE),
    Barrier("memoryBarrierShared();", ("shared",), DEVICE),
    Barrier("groupMemoryBarrier();", STORAGES, WORKGROUP),
    Barrier("subgroupMemoryBarrier();", STORAGES, SUBGROUP),
]
CONTROL_BARRIERS = [
    Barrier("barrier();", ("shared",), WORKGROUP, waits=WORKGROUP),
    Barrier("subgroupBarrier();", STORAGES, SUBGROUP, waits=SUBGROUP),
]


def scoped_barrier(rng, storage, waits=INVOCATION):
    storage = rng.choice([storage, storage, *STORAGES])
    scope = rng.choice(list(SCOPES))
    semantics = rng.choice(["Acquire", "Release", "AcquireRelease"])
    arguments = f"{SCOPES[scope]}, gl_StorageSemantics{storage.title()}, gl_Semantics{semantics}"
    text = f"controlBarrier({SCOPES[waits]}, {arguments});" if waits else f"memoryBarrier({arguments});"
    return Barrier(text, (storage,), scope, "Release" in semantics, "Acquire" in semantics, waits)


def random_steps(rng, storage):
    """Each is a barrier or an access, with a cell for each invocation that takes it."""
    steps = []
    for _ in range(rng.randint(2, 3)):
        action = rng.choice(["read", "write", "write", "add"])
        cells = rng.sample(range(3), rng.randint(1, 3)) if action == "write" else [0, 0, 1]
        among = rng.choice([EVERYONE, range(SIZE), range(SUBGROUP_SIZE)])
        scope = rng.choice(list(SCOPES)) if action == "add" else INVOCATION
        steps.append(
            (Access(action, scope), dict(zip(sorted(rng.sample(among, len(cells))), cells, strict=True)))
        )
        for kind in ("fence", "meet", "signal", "meet", "fence"):
            most = {id: rng.choice([0, 0, 0, 0, 1]) for id in EVERYONE if rng.random() < 0.9}
            if kind == "meet" and rng.random() < 0.4:
                scoped = scoped_barrier(rng, storage, rng.choice([SUBGROUP, WORKGROUP]))
                steps.append((rng.choice([*CONTROL_BARRIERS, scoped]), dict.fromkeys(EVERYONE, 0)))
            elif kind == "fence" and rng.random() < 0.9:
                steps.append(
                    (
                        rng.choice(
                            [*MEMORY_BARRIERS, *MEMORY_BARRIERS[:1] * 6, scoped_barrier(rng, storage)]
                        ),
                        most,
                    )
                )
            elif kind == "signal" and rng.random() < 0.7:
                steps.append((Access("signal", DEVICE), most))
    return steps


def statement(number, step, cells, storage):
    if isinstance(step, Barrier):
        text = step.text
    else:
        cell = f"int[]({', '.join(str(cells.get(id, 0)) for id in EVERYONE)})[id]"
        place = f"{'tile' if storage == 'shared' else 'data'}[{cell}]"
        relaxed = f"{SCOPES.get(step.scope)}, 0, 0"
        text = {
            "read": (f"result[id] = {place};", f"result[id] = imageLoad(picture, {cell}).x;"),
            "write": (f"{place} = {number + 1}00u;", f"imageStore(picture, {cell}, uvec4({number + 1}00u));"),
            "add": (
                f"atomicAdd({place}, 1u, {relaxed});",
                f"imageAtomicAdd(picture, {cell}, 1u, {relaxed});",
            ),
            "signal": (f"atomicAdd(flags[{cell}], 1u);",) * 2,
        }[step.action][storage == "image"]
    return f"if (({sum(1 << id for id in cells)}u >> id & 1u) != 0u) {text}"


def instance(scope, id):
    """Names the invocation, subgroup, workgroup or device that `id` is in."""
    return (id, (id // SIZE, id % SIZE // SUBGROUP_SIZE), id // SIZE, None)[scope]


def distance(first, second):
    return next(scope for scope in range(4) if instance(scope, first) == instance(scope, second))


class Made(NamedTuple):
    access: Access
    cell: object
    id: int
    number: int


class Model:
    """For one storage class. Its sets hold accesses, by invocation and, but for `known`, by scope."""

    def __init__(self, storage, coherence):
        self.storage = storage
        self.coherence = DEVICE if storage == "shared" else coherence
        self.known = defaultdict(set)  # they happen before what it does next
        self.released = defaultdict(set)  # its atomics and control barriers pass these on
        self.seen = defaultdict(set)  # its atomics observed these, and an acquire makes them known
        self.arrived = defaultdict(set)  # the same, from control barriers
        self.flags = defaultdict(set)
        self.accesses, self.races, self.notes = [], set(), set()

    def run(self, steps, batch):
        self.has_fenced = False
        for number, (step, cells) in enumerate(steps):
            ids = [id for id in cells if id in batch]
            if isinstance(step, Barrier):
                self.barrier(step, ids)
            for id in ids if isinstance(step, Access) else ():
                if step.action == "signal":
                    self.signal(id, cells[id])
                else:
                    cell = cells[id], id // SIZE if self.storage == "shared" else None
                    self.access(Made(step, cell, id, number))

    def barrier(self, barrier, ids):
        names_it = self.storage in barrier.storages
        within = list(product(ids, range(SUBGROUP, barrier.scope + 1)))
        if names_it and barrier.acquires:
            self.acquire(within, self.seen, self.arrived)
        if names_it and barrier.releases:
            for id, scope in within:
                self.released[id, scope] |= self.known[id]
        if not barrier.waits:
            self.has_fenced |= bool(ids) and names_it and barrier.acquires and barrier.releases
            return
        for scope in SCOPES:
            team = min(scope, barrier.waits)
            # One invocation may signal, or observe a signal, for all that wait with it.
            for sets in (self.released, self.seen):
                for a, b in product(ids, ids):
                    if distance(a, b) <= team:
                        sets[a, scope] |= sets[b, scope]
            for id in ids if scope <= barrier.waits else ():
                self.arrived[id, scope] |= self.released[id, scope]
        if names_it and barrier.acquires:
            self.acquire(within, self.seen, self.arrived)
        elif barrier.acquires and self.has_fenced:  # GLSL's `memoryBarrierBuffer(); barrier();`
            self.acquire(within, self.arrived)

    def acquire(self, within, *sources):
        for (id, scope), source in product(within, sources):
            self.known[id] |= source[id, scope]

    def signal(self, id, cell):
        for scope in SCOPES:
            flag = self.flags[cell, scope, instance(scope, id)]
            flag |= self.released[id, scope]
            self.seen[id, scope] |= flag

    def access(self, made):
        earlier = [each for each in self.accesses if each.cell == made.cell]
        writes = [each for each in earlier if each.access.action != "read"]
        for other in writes if made.access.action == "read" else earlier:
            apart = distance(made.id, other.id)
            if apart <= min(made.access.scope, other.access.scope):
                continue
            if other not in self.known[made.id]:
                self.races.add(made.number)
            elif other in writes and other.number == writes[-1].number:
                needed = [other] if made.access.action == "write" else [other, made]
                if any(max(self.coherence, each.access.scope) < apart for each in needed):
                    (self.races if apart == DEVICE else self.notes).add(made.number)
        self.accesses.append(made)
        self.known[made.id].add(made)


@pytest.mark.parametrize("storage", STORAGES)
@pytest.mark.parametrize("batches", [[EVERYONE], [range(SIZE), range(SIZE, 2 * SIZE)]])
def test_every_report_is_true_and_few_racing_shaders_pass(storage, batches, monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LANES", 2**16 if len(batches) == 1 else 1)
    rng, verdicts = random.Random(1), Counter()
    for _ in range(100):
        steps, qualifier = random_steps(rng, storage), rng.choice(list(COHERENCE))
        body = "\n".join(statement(number, *step, storage) for number, step in enumerate(steps))
        run, _ = run_main(
            body,
            DECLARATIONS.format(qualifier),
            size=SIZE,
            groups=GROUPS,
            subgroup_size=SUBGROUP_SIZE,
            image_size=(3, 1, 1),
        )
        model = Model(storage, COHERENCE[qualifier])
        for batch in batches:
            model.run(steps, batch)
        races = {fault.line - FIRST_LINE for fault in run.faults if fault.kind == "race"}
        notes = {note.line - FIRST_LINE for note in run.notes}
        assert races <= model.races, body
        assert notes <= model.notes | model.races, body
        verdicts[bool(model.races), bool(races)] += 1
        verdicts["missed note"] += bool(model.notes and not (notes or model.races))
    assert min(verdicts[True, True], verdicts[False, False]) > 15
    # Of several readers of a cell two are kept, and barriers or atomics can order just those two.
    assert verdicts[True, False] + verdicts["missed note"] <= 3, verdicts
