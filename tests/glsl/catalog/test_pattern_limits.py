import pytest

from refgen.glsl.catalog.rows import CatalogError
from tests.catalog import CATALOG

MANY = "{a,b}" * 26
LISTS = "".join(f"[list c{number}]\na\nb\n" for number in range(26))
COLUMNS = "".join(f"${{c{number}}}" for number in range(26))
FILES = {
    "name": f"float f{MANY}(float x) | 1.10 | 1.00",
    "parameter": f"float f(float x{MANY}) | 1.10 | 1.00",
    "both": f"float f{'{a,b}' * 8}(float x{'{a,b}' * 8}) | 1.10 | 1.00",
    "version": f"float f(float x) | {MANY} | 1.00",
    "recognised": f"[recognised]\nf{MANY} | EXT_ray_query",
    "word": f"[words]\nreserved | w{MANY} | 1.10 | 1.00",
    "groups of one": f"float f{'{a}' * 3000}(float x) | 1.10 | 1.00",
    "lists": f"{LISTS}[builtins]\nfloat f(float x{COLUMNS}) | 1.10 | 1.00",
    "braces in a list": f"[list c]\n{'{a,b}' * 9}\n[builtins]\nfloat f(float x$c$c$c) | 1.10 | 1.00",
}


@pytest.mark.parametrize("text", FILES.values(), ids=FILES)
def test_a_line_that_stands_for_too_many_is_refused(tmp_path, text):
    (tmp_path / "own.def").write_text(text)
    with pytest.raises(CatalogError, match=r"more than (1,024 choices|32 groups)") as caught:
        CATALOG.overlaid(tmp_path / "own.def")
    assert caught.value.line == text.count("\n") + 1
