import json
import subprocess
import sys


def test_values_are_printed_as_glsl(cli):
    result = cli("eval", "-1.0", "mix(vec2(0), vec2(1, 2), 0.5)", "-vec2(1).x", "- -3u")
    assert (result.returncode, result.stdout) == (0, "-1.0\nvec2(0.5, 1.0)\n-1.0\n3u\n")


def test_a_failure_does_not_stop_the_rest(cli):
    result = cli("eval", "-x", "--json", "mat2(1, 2, 3, 4)", "", "0.0 / 0.0")
    assert result.returncode == 1
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {"error": "x is not declared"},
        {"type": "mat2", "value": [1, 2, 3, 4]},
        {"error": "expected an expression, found the end"},
        {"type": "float", "value": ["nan"]},
    ]


def test_failures_and_undefined_inputs_go_to_standard_error(cli):
    result = cli("eval", "1 +", "sqrt(-1.0)")
    assert (result.returncode, result.stdout) == (1, "nan\n")
    assert result.stderr.splitlines() == [
        "'1 +': error: expected an expression, found the end",
        "'sqrt(-1.0)': warning: sqrt is undefined if x < 0.0; here x = -1.0",
    ]


def test_a_misspelt_option_is_not_an_expression(cli):
    assert cli("eval", "1", "--jsno").returncode == 2


def test_arithmetic_needs_neither_the_table_nor_the_statements():
    code = "import sys, refgen.glsl.evaluation as e; e.evaluate('1 + 1'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "refgen.glsl.check.expressions" in modules
    assert [name for name in modules if name.endswith(("run.builtins", ".statements"))] == []
