import pytest

from tests.glsl.language.helpers import run_main

SCOPES = "#extension GL_KHR_memory_scope_semantics : require\n"
FLAGS = "layout(binding = 1) {} buffer Flags {{ uint flags[8]; }}{};"


@pytest.mark.parametrize(
    ("wait", "declaration"),
    [
        ("while (atomicCompSwap(flags[id], 1u, 0u) == 0u);", FLAGS.format("", "")),
        ("uint seen; do seen = atomicOr(flags[id], 0u); while (seen == 0u);", FLAGS.format("", "")),
        ("while (flags[id] == 0u);", SCOPES + FLAGS.format("queuefamilycoherent", "")),
        ("while (atomicOr(flags[id], 0u, 1, 0x40, 2) == 0u);", SCOPES + FLAGS.format("", "")),
        ("for (;;) if (flags[id] != 0u) break;", FLAGS.format("coherent", "")),
        ("while (flags[id] == 0u);", FLAGS.format("volatile", " all_") + "\n#define flags all_.flags"),
    ],
)
def test_a_workgroup_can_wait_for_an_earlier_one(wait, declaration):
    body = f"if (id > 0u) {{ {wait} result[id] = result[id - 1u] + id; }} flags[id + 1u] = 1u;"
    assert run_main(body, declaration, size=1, groups=5, max_steps=9000)[1].tolist() == [0, 1, 3, 6, 10]


def test_a_queue_of_work_is_shared_among_workgroups():
    body = "while (atomicAdd(flags[0], 1u) < 12u) result[id]++;"
    assert run_main(body, FLAGS.format("coherent", ""), size=1, groups=4)[1].tolist() == [3] * 4
