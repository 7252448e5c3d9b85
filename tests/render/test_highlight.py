import re

import pytest

from refgen.render.highlight import highlight
from refgen.render.links import Linker
from tests.catalog import CATALOG


def coloured(code, style):
    return re.findall(f'<span class="{style}">(.*?)</span>', highlight(code, Linker(), CATALOG))


def test_every_type_of_the_catalog_is_coloured():
    names = [*CATALOG.types.keywords, *CATALOG.types.generic_names]
    assert coloured("".join(f"{name} x;\n" for name in names), "t") == names


@pytest.mark.parametrize(
    ("code", "types"),
    [
        ("texture2D(s, uv) + texture(sampler, P)", []),
        ("uniform texture2D t; uniform sampler s;", ["texture2D", "sampler"]),
        ("mat4 mat; mat[0] = vec.xyzw; // vec2", ["mat4"]),
        ("coopmat<float16_t, 3>(genType(0))", ["coopmat", "float16_t", "genType"]),
    ],
)
def test_a_name_is_a_type_only_where_it_is_used_as_one(code, types):
    assert coloured(code, "t") == types


def test_a_number_keeps_its_suffix():
    numbers = ["1ul", "2UL", "0x1Fu", "3l", "4us", "5s", "1.5hf", "2.0LF", "1e-3f", ".5"]
    assert coloured(", ".join(numbers), "n") == numbers
    assert coloured("2 u + 3x", "n") == ["2", "3"]
