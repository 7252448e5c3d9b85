import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import refgen
from tests.pipeline.pages import FORMULA_LINE, write_page


def test_load_check_and_build(small_source, tmp_path):
    assert [page.stem for page in refgen.load(str(small_source)).pages] == ["ceil", "fract"]
    assert refgen.check(small_source) == []
    write_page(small_source, "fract", formula="x")
    with pytest.raises(refgen.RefgenError, match=f"fract.xml:{FORMULA_LINE}: error formula/mismatch"):
        refgen.build(small_source, tmp_path / "site", strict=True)
    assert not (tmp_path / "site").exists()
    assert refgen.build(small_source, tmp_path / "site") == refgen.check(small_source)
    assert (tmp_path / "site/fract.html").is_file()


@pytest.mark.parametrize(
    ("expression", "variables", "expected", "dtype"),
    [
        ("mix(a, b, 0.25)", {"a": 0.0, "b": 8.0}, 2, np.float32),
        ("expr / 2", {"expr": 7}, 3, np.int32),
        ("n - 2u", {"n": np.uint32(1)}, 2**32 - 1, np.uint32),
        ("not(b)", {"b": [True, False]}, [False, True], np.bool_),
        ("m * v", {"m": [[1, 2], [3, 4]], "v": np.array([1.0, 0.0])}, [1, 2], np.float32),
        ("x / 3.0", {"x": "1.0lf"}, 1 / 3, np.float64),
        ("mat2(1, 2, 3, 4)", {}, [[1, 2], [3, 4]], np.float32),
    ],
)
def test_evaluate(expression, variables, expected, dtype):
    value = refgen.evaluate(expression, **variables)
    assert (value.tolist(), value.dtype) == (expected, dtype)


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ([1.0] * 5, "shape"),
        (2**31, "32-bit"),
        (None, "not a number"),
        ([1, [2]], "not a number"),
        (True, "sqrt"),
    ],
)
def test_evaluate_refuses(given, message):
    with pytest.raises(refgen.RefgenError, match=message):
        refgen.evaluate("sqrt(x)", x=given)


def test_evaluate_is_safe_in_threads():
    limit = sys.getrecursionlimit()
    deep = "(" * 400 + "abs(x)" + ")" * 400
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(lambda x: refgen.evaluate(deep if x % 2 else "abs(x)", x=-x), range(64)))
    assert results == list(range(64))
    assert sys.getrecursionlimit() == limit


def test_a_python_float_that_would_become_infinite_is_refused():
    with pytest.raises(refgen.RefgenError, match=r"x has the value 1e\+39, which float cannot hold"):
        refgen.evaluate("x.y", x=[1.0, 1e39])
