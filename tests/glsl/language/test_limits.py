import sys

import pytest

from refgen.glsl import limits
from refgen.glsl.errors import LimitExceeded
from tests.glsl.language.helpers import compute_source, run_main, shown

DEEP = 20 * limits.MAX_NESTING


def chain(template, count):
    return "\n".join(template.format(this=i + 1, last=i) for i in range(count))


# The body, the declarations, and what the message says
EXCESSES = {
    "source": (" " * limits.MAX_SOURCE_CHARACTERS, "", "characters"),
    "brackets": ("(" * DEEP + "1" + ")" * DEEP + ";", "", "nest past"),
    "blocks": ("{" * DEEP + "}" * DEEP, "", "nest past"),
    "operators": ("id" + " + id" * DEEP + ";", "", "nest past"),
    "prefixes": ("~" * DEEP + "id;", "", "nest past"),
    "subscripts": ("result[" * DEEP + "0" + "]" * DEEP + ";", "", "nest past"),
    "else-if": ("if (false) ; else " * DEEP + ";", "", "nest past"),
    "conditionals": ("", "#if 1\n" * DEEP, "nests past"),
    "macro-bomb": ("M40;", chain("#define M{this} M{last} M{last}", 40), "macros expand past"),
    "empty-bomb": ("M40;", "#define M0\n" + chain("#define M{this} M{last} M{last}", 40), "macros expand"),
    "argument-bomb": ("D(" * 40 + "x" + ")" * 40, "#define D(x) x x", "macros expand past"),
    "paste-bomb": ("D(" * 40 + "x" + ")" * 40, "#define P(x) x##x\n#define D(x) P(x)", "macros expand past"),
    "call-chain": ("f3000();", "void f0() {}" + chain("void f{this}() {{ f{last}(); }}", 3000), "nest past"),
    "array": ("float a[2000000000];", "", "scalars in a value"),
    "array-depth": ("float a" + "[1]" * 40 + ";", "", "nest past"),
    "structs": ("", "struct S0 { int a; };" + chain("struct S{this} {{ S{last} a, b; }};", 40), "members"),
    "variables": (chain("float a{this}[60000];", 400), "", "variables together"),
    "workgroup": ("float a[60000];", "", "run together"),
    "shared": ("", "shared vec4 tile[5000];", "shared variables take"),
    "buffer": ("", "buffer B { vec4 all[2000000000]; };", "larger than the limit"),
    "buffers": ("", "buffer B { vec4 all[16000000]; } b[3];", "together pass"),
    "bindings": ("", "uniform sampler2D s[2000];", "more samplers"),
    "endless": ("while (true) id++;", "", "endless"),
}  # fmt: skip


@pytest.mark.parametrize("name", EXCESSES)
def test_an_excess_is_refused_in_a_gibibyte(cli, tmp_path, name):
    resource = pytest.importorskip("resource")
    body, declarations, cause = EXCESSES[name]
    (path := tmp_path / "a.comp").write_text(compute_source(body, declarations, 1024), encoding="utf-8")

    def cap_memory():
        if sys.platform == "linux":
            resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    result = cli("run", path, "--groups", "64", preexec_fn=cap_memory)
    assert result.returncode == 1
    assert cause in result.stderr
    assert "limit of" in result.stderr


def test_nesting_within_the_limit_runs():
    depth = limits.MAX_NESTING - 10
    before = sys.getrecursionlimit()
    assert shown("abs(" * depth + "-1" + ")" * depth) == "1"
    assert run_main("if (id > 0u) " * depth + "result[id] = 1u;", size=2)[1].tolist() == [0, 1]
    assert run_main("result[id] = " + "min(id, " * depth + "id" + ")" * depth + ";", size=2)[1].tolist() == [
        0,
        1,
    ]
    assert sys.getrecursionlimit() == before


@pytest.mark.parametrize(
    ("body", "declarations"),
    [
        ("for (uint i = 0u; i >= 0u; i++) {}", ""),
        ("while (id == 40000u) for (int i = 0; i < 9; i++) result[id]++;", ""),
        ("while (id < 99999u) barrier();", ""),
        (
            "f40();",
            "void f0() {}" + chain("void f{this}() {{ f{last}(); f{last}(); }}", 40).replace("\n", ""),
        ),
    ],
    ids=["all", "one", "barriers", "calls"],
)
def test_endless_work_stops_at_the_step_limit(body, declarations):
    with pytest.raises(LimitExceeded, match="limit of 20,000 steps") as caught:
        run_main(body, declarations, size=64, groups=1024, max_steps=20_000)
    assert caught.value.line == (3 if declarations else 5)


def test_the_step_limit_is_for_each_invocation_not_the_dispatch():
    body = "uint sum = 0u; for (uint i = 0u; i < 3000u + id % 7u; i++) sum += id; result[id] = sum;"
    _, result = run_main(body, size=64, groups=32, max_steps=40_000)
    assert result.tolist() == [id * (3000 + id % 7) for id in range(2048)]


@pytest.mark.parametrize(
    ("size", "groups", "cause"), [(1, 65_536, "on an axis"), (2048, 1, "local size 2048x1x1")]
)
def test_an_oversized_dispatch_is_refused(size, groups, cause):
    with pytest.raises(LimitExceeded, match=cause):
        run_main("", size=size, groups=groups)


@pytest.mark.parametrize(
    "loop",
    ["uint i = 0u; while (i < 9u) result[id]++;", "for (uint i = 0u, j = 0u; i < 9u; j++) continue;",
     "do result[id]++; while (id == 3u);"],
)  # fmt: skip
def test_a_loop_whose_condition_cannot_change_is_refused_at_once(loop):
    with pytest.raises(LimitExceeded, match="this loop is endless"):
        run_main(loop)


@pytest.mark.parametrize(
    ("loop", "declarations"),
    [
        ("while (id > 99u) n++; n = 3u;", ""),
        ("do n = 3u; while (false);", ""),
        ("while (n < 3u) count(n);", "void count(inout uint n) { n++; }"),
        ("while (g < 3u) count(); n = g;", "uint g = 0u; void count() { g++; }"),
        ("while (n < 3u) { n++; uint n = 0u; }", ""),
        ("while (++n < 3u) {}", ""),
        ("while (id < 99u) if (++n == 3u) break;", ""),
    ],
)
def test_a_loop_that_can_end_is_run(loop, declarations):
    assert run_main(f"uint n = 0u; {loop} result[id] = n;", declarations)[1].tolist() == [3] * 8


@pytest.mark.parametrize("work", ["m = inverse(m);", "m[0] = texture(sky, m[0].xyz);"])
def test_slow_builtins_count_as_many_steps(work):
    with pytest.raises(LimitExceeded, match="still running"):
        body = f"mat4 m = mat4(1); for (int i = 0; i < 60; i++) {work}"
        run_main(body, "uniform samplerCube sky;", max_steps=20_000)
