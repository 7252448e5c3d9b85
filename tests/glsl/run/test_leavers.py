# ruff: noqa: E501
"""Each lane keeps the values with which it left a loop, however it left."""

import pytest

from tests.glsl.language.helpers import run_main

DECLARATIONS = """uint calls = 0u;
uint first_above(uint n, inout uint tries) {
    for (uint i = 0u; ; i++) { tries += 1u; calls++; if (i * i > n) return i; }
}"""


@pytest.mark.parametrize(
    "loop",
    [
        "while (v.x < id) { v += uvec2(2u, id); n++; }",
        "while (n++ < id % 5u) v.y += n;",
        "do { v += n; n += 2u; } while (n < id);",
        "for (;;) { n++; if (n > id) break; v = v.yx + n; }",
        "for (uint i = 0u; i < id; i++) { n += 3u; if (i % 2u == id % 2u) continue; v += n; if (n > 9u) break; n++; }",
        "if (id % 3u != 0u) while (n < id) { n++; for (uint j = n; j < id; j += 2u) v += j; v *= 2u; }",
        "while (n < id) { switch (n++ % 3u) { case 0u: continue; case 1u: break; default: v += 5u; } v *= 3u; }",
        "while (v.x < id) v += first_above(id + v.x, n);",
        # Whether a lane reads `t` again after the loop that writes it
        "uint t = 1u; while (t < id) { t += 2u; n += t; }",
        "uint t = 1u; for (uint i = 0u; i < 3u; i++) { n += t; while (t < id * i) t += 2u; }",
        "uint t = 1u; for (uint i = 0u; i < 3u; i++) { n += t; switch (i) { default: while (t < id * i) t += 2u; } }",
        "uint t = 1u; while (t < id) t += 2u; while (t < 2u * id) { t += 3u; n += t; }",
        "for (uint i = 0u; i < 3u; i++) { uint t = i; while (t < id) { t += 2u; n += t; } }",
        "for (uint t = 0u; t < 9u; t++) { n += t; while (t < id) t += 2u; }",
        "uint t = 1u; switch (id % 2u) { case 0u: while (t < id) t += 2u; break; default: n = t; }",
        "uint t = 1u; uint a[32]; while (t < id) t += 2u; a[t] = 5u; n = a[5];",
        "uint t = id; if (id < 6u) while (t < 9u) { t += 2u; n++; } else n = t;",
        "uint t = 1u; while (t < id) t += 2u; first_above(3u, t); v.x = t;",
    ],
)  # fmt: skip
def test_lanes_together_get_what_each_does_alone(loop):
    body = (
        f"uint n = 0u; uvec2 v = uvec2(0u); {loop} result[id] = ((n * 31u + v.x) * 31u + v.y) * 31u + calls;"
    )
    _, together = run_main(body, DECLARATIONS, size=12)
    alone = [run_main(f"id = {id}u; {body}", DECLARATIONS, size=1, length=12)[1][id] for id in range(12)]
    assert together.tolist() == alone


def test_a_loop_keeps_parameters_and_globals_that_are_not_named_after_it():
    declarations = "uint total = 0u; void count(uint n, out uint i) { for (i = 0u; i < n; i++) total += 2u; }"
    _, result = run_main("uint i; count(id, i); result[id] = 10u * total + i;", declarations)
    assert result.tolist() == [21 * id for id in range(8)]
