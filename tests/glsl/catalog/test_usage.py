import subprocess
import sys

import pytest

from refgen.glsl.catalog.rows import CatalogError
from tests.catalog import CATALOG

VENDOR = """
[extensions]
ACME_tiles | 4.50 | - | only vulkan
[builtins common]
float blendACME({float,int} a) | ACME_tiles | -
[spirv]
blendACME | OpFBlendACME
blendACME | OpSBlendACME | for signed a
[needs builtins]
blendACME | TilesACME | in fragment
[needs extensions]
ACME_tiles | vulkan1.3
[vulkan]
TilesACME | VkPhysicalDeviceTilesFeaturesACME.tiles | VK_ACME_tiles | -
[descriptions https://example.org/$vendor/$name.txt]
ACME_tiles | Blends tiles.
"""


def overlaid(tmp_path, text):
    (path := tmp_path / "vendor.def").write_text(text, encoding="utf-8")
    return CATALOG.overlaid(path)


def test_a_project_says_what_its_own_built_ins_take(tmp_path):
    catalog = overlaid(tmp_path, VENDOR)
    usage, (of_float, of_int) = catalog.usage, catalog["blendACME"].overloads
    assert usage.instructions(of_float, "vertex") == ("OpFBlendACME",)
    assert usage.instructions(of_int, "vertex") == ("OpSBlendACME",)
    assert (usage.needs(of_int, "vertex"), usage.needs(of_int, "fragment")) == (set(), {"TilesACME"})
    assert usage.target_env(usage.extensions(of_int, "vertex")) == "vulkan1.3"
    assert usage.descriptions["GL_ACME_tiles"] == ("Blends tiles.", "https://example.org/ACME/ACME_tiles.txt")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[spirv]\nsine | Sin", "unknown built-in sine"),
        ("[spirv]\nabs | SAbs | for sined x", "holds for no overload of abs"),
        ("[spirv]\nabs | SAbs | for signed", "write a condition as"),
        ("[spirv]\nabs | SAbs | in fragmnet", "did you mean fragment?"),
        ("[needs]\nabs | Float64", "write the heading as"),
        ("[needs builtins]\nabs | Flaot64", "did you mean Float64?"),
        ("[needs types]\ndouble | Float64 | in vertex", "takes a condition"),
        ("[needs extensions]\nEXT_abort | Float64 | with message", "takes a condition"),
        ("[vulkan]\nTiles | tiles | VK_ACME_tiles | -", "STRUCT.MEMBER"),
        ("[vulkan]\nTiles | - | - | -", "give the version"),
        ("[descriptions javascript:alert(1)]\nEXT_multiview | Views.", "not an http or https address"),
        ("[specification]\nabs | anchor | Section 1", "not an http or https address"),
    ],
)
def test_a_bad_line_is_refused(tmp_path, text, cause):
    with pytest.raises(CatalogError, match=r"vendor\.def:2: ") as raised:
        overlaid(tmp_path, text)
    assert cause in raised.value.cause


def test_an_expression_does_not_load_it():
    code = (
        "import sys, refgen; refgen.evaluate('sin(1.0)'); print('refgen.glsl.catalog.usage' in sys.modules)"
    )
    assert (
        subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
        == "False\n"
    )
