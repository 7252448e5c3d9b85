import pytest

from refgen.glsl.emulator import compile_shader
from refgen.glsl.errors import GlslError
from tests.glsl.language.helpers import compute_source, run_main


@pytest.mark.parametrize(
    ("declarations", "body"),
    [
        ("uint w[];", "w[3] = 5u; w[1] = 2u; result[id] = w[1] + w[3];"),
        ("", "uint w[][2]; w[2][id % 2u] = 7u; w[2][1u - id % 2u] = 0u; result[id] = w[2][0] + w[2][1];"),
        ("shared uint w[]; shared uint v[];", "w[2] = 3u; v[0] = 4u; result[id] = w[2] + v[0];"),
        ("uint w[]; void f() { w[1] = 2u; } uint w[5];", "f(); result[id] = w[id / 8u + 1u] + w.length();"),
        ("uint w[];", "w[4] = 4u; result[id] = w[4]; uint w[3]; result[id] += w.length();"),
    ],
)
def test_an_array_is_sized_by_its_use(declarations, body):
    run, result = run_main(body, declarations)
    assert (run.faults, result.tolist()) == ([], [7] * 8)


def test_the_interface_has_the_implied_lengths():
    source = compute_source("texture(maps[1], vec2(w[2]));", "uniform float w[]; uniform sampler2D maps[];")
    found = [f"{item.type} {item.name}" for item in compile_shader(source, "compute").interface[1:]]
    assert found == ["float[3] w", "sampler2D maps[0]", "sampler2D maps[1]"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("uint w[]; w[id] = 1u;", "must be a constant"),
        ("uint w[]; w.length();", "no length"),
        ("uint w[]; w[1] = 1u; uint v[2] = w;", "only its elements"),
        ("uint w[]; w[6] = 1u; uint w[5];", "needs 7 elements"),
        ("uint w[]; uint w[5]; uint w[5];", "already declared"),
        ("uint w[2][];", "needs a size"),
    ],
)
def test_what_needs_a_stated_size(body, cause):
    with pytest.raises(GlslError, match=cause) as caught:
        run_main(body)
    assert (type(caught.value), caught.value.line) == (GlslError, 5)
