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
    ],
)  # fmt: skip
def test_lanes_together_get_what_each_does_alone(loop):
    body = (
        f"uint n = 0u; uvec2 v = uvec2(0u); {loop} result[id] = ((n * 31u + v.x) * 31u + v.y) * 31u + calls;"
    )
    _, together = run_main(body, DECLARATIONS, size=12)
    alone = [run_main(f"id = {id}u; {body}", DECLARATIONS, size=1, length=12)[1][id] for id in range(12)]
    assert together.tolist() == alone
