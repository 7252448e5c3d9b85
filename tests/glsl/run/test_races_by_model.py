"""Random shaders, judged against a model that keeps every access and all that happens before it."""

import random
from collections import defaultdict

import pytest

from refgen.glsl.run.dispatch import runner
from tests.glsl.language.helpers import run_main

SIZE, GROUPS, SUBGROUP = 6, 2, 4
EVERYONE = range(SIZE * GROUPS)
FIRST_LINE = 6
DECLARATIONS = (
    "#extension GL_KHR_shader_subgroup_basic : require\n"
    "layout(binding = 1) buffer Common { uint data[12], flags[3]; };"
)
TEAMS = {"barrier": lambda id: id // SIZE, "subgroupBarrier": lambda id: (id // SIZE, id % SIZE // SUBGROUP)}


def random_steps(rng):
    """Each is an action, the invocations that take it, and a cell for each of them."""
    steps = []
    for _ in range(rng.randint(1, 3)):
        for action in (rng.choice(["read", "write"]), "fence", "meet", "signal", "meet", "fence"):
            if action == "meet" and rng.random() < 0.3:
                steps.append((rng.choice(list(TEAMS)), EVERYONE, []))
            elif action in ("read", "write"):
                cells = rng.sample(range(3), rng.randint(1, 3)) if action == "write" else [0, 0, 1]
                steps.append((action, sorted(rng.sample(EVERYONE, len(cells))), cells))
            elif action != "meet" and rng.random() < 0.9:
                who = [id for id in EVERYONE if rng.random() < 0.9]
                steps.append((action, who, [rng.choice([0, 0, 0, 0, 1]) for _ in who]))
    return steps


def statement(number, action, who, cells):
    if action in TEAMS:
        return f"{action}();"
    by_id = dict(zip(who, cells, strict=True))
    cell = f"int[]({', '.join(str(by_id.get(id, 0)) for id in EVERYONE)})[id]"
    text = {
        "read": f"result[id] = data[{cell}];",
        "write": f"data[{cell}] = {number + 1}u;",
        "signal": f"atomicAdd(flags[{cell}], 1u);",
        "fence": "memoryBarrierBuffer();",
    }[action]
    return f"if (({sum(1 << id for id in who)}u >> id & 1u) != 0u) {text}"


def racing_steps(steps, batches):
    """Each of these sets holds accesses: those that happen before an invocation, and so on."""
    known, released, seen, flags = (defaultdict(set) for _ in range(4))
    accesses, racing = [], set()
    for batch in batches:
        for number, (action, who, cells) in enumerate(steps):
            if team := TEAMS.get(action):
                for sets in (known, released, seen):
                    sets |= {a: set().union(*(sets[b] for b in batch if team(a) == team(b))) for a in batch}
                continue
            for id, cell in ((id, cell) for id, cell in zip(who, cells, strict=True) if id in batch):
                if action == "fence":
                    known[id] |= seen[id]
                    released[id] |= known[id]
                elif action == "signal":
                    flags[cell] |= released[id]
                    seen[id] |= flags[cell]
                else:
                    rivals = {each for each in accesses if each[0] == cell and "write" in (action, each[1])}
                    racing |= {number} if rivals - known[id] else set()
                    accesses.append((cell, action, id, number))
                    known[id].add(accesses[-1])
    return racing


@pytest.mark.parametrize("batches", [[EVERYONE], [range(SIZE), range(SIZE, 2 * SIZE)]])
def test_every_report_is_true_and_few_racing_shaders_pass(batches, monkeypatch):
    monkeypatch.setattr(runner, "BATCH_LANES", 2**16 if len(batches) == 1 else 1)
    rng, verdicts = random.Random(1), []
    for _ in range(150):
        steps = random_steps(rng)
        body = "\n".join(statement(number, *step) for number, step in enumerate(steps))
        run, _ = run_main(body, DECLARATIONS, size=SIZE, groups=GROUPS, subgroup_size=SUBGROUP)
        reported, racing = {fault.line - FIRST_LINE for fault in run.faults}, racing_steps(steps, batches)
        assert reported <= racing, body
        verdicts.append((bool(racing), bool(reported)))
    assert min(verdicts.count((True, True)), verdicts.count((False, False))) > 30
    # Of several readers of a cell two are kept, and atomics can order just those two before a write.
    assert verdicts.count((True, False)) <= 2
