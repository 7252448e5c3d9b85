import json
import re

import numpy as np
import pytest

from refgen.glsl.emulator import evaluate
from refgen.glsl.run.printing import json_value


def test_expressions_have_mesas_values(shared):
    lines = (shared / "cases" / "expressions.jsonl").read_text(encoding="utf-8").splitlines()
    assert lines
    for case in map(json.loads, lines):
        value, expected = evaluate(case["expr"]), case["value"]
        if value.data.dtype.kind == "f":
            tolerance = case.get("tolerance", 1e-4)
            expected = pytest.approx(expected, rel=tolerance, abs=tolerance)
        assert (str(value.type), json_value(value)) == (case["type"], expected), case["expr"]


@pytest.mark.parametrize("folder", ["compute", "vulkan", "matrices"])
def test_compute_shaders_have_mesas_output(shared, cli, tmp_path, folder):
    shaders = sorted((shared / "cases" / folder).glob("*.comp"))
    assert shaders
    for shader in shaders:
        groups = re.search(r"groups ([\d,]+)", shader.read_text(encoding="utf-8"))[1]
        expected, output = np.load(shader.with_suffix(".out.npy")), tmp_path / "out.npy"
        np.save(output, np.zeros_like(expected))
        buffers = "--buffer", f"0={shader.with_suffix('.in.npy')}", "--buffer", f"1={output}"
        result = cli(
            "run", shader, "--groups", groups, "--subgroup-size", 8, *buffers, "--save", f"1={output}"
        )
        assert result.returncode == 0, result.stderr
        np.testing.assert_array_equal(np.load(output), expected, strict=True)
